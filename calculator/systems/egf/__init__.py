"""European Go Federation ratings (GoR)."""

import re
from collections.abc import Mapping, Sequence

from calculator.i18n.messages import InputError, Message
from calculator.inputs import Choice, Input, Number, Scope
from calculator.model import AnyPlayer, Game, GameResult, Player
from calculator.numbers import plain
from calculator.systems.base import Result, System, Working, rated
from calculator.systems.declaration import Scale
from calculator.systems.egf import rules, working
from calculator.systems.egf.about import ABOUT

_KYU = re.compile(r"([1-9]|[12][0-9]|30) ?(?:k|kyu)")
_DAN = re.compile(r"([1-9]) ?(?:d|dan)")


class _Gor(Number):
    """A rating, or a grade standing for one."""

    def parse(self, text: str) -> float | None:
        grade = text.strip().lower()
        if kyu := _KYU.fullmatch(grade):
            return rules.kyu_rating(int(kyu[1]))
        if dan := _DAN.fullmatch(grade):
            return rules.dan_rating(int(dan[1]))
        return super().parse(text)


def _class_label(letter: str) -> Message:
    weight = rules.WEIGHTS[letter]
    if letter == "D":
        return Message("{letter} (online): weight {weight}", letter=letter, weight=weight)
    return Message("{letter}: weight {weight}", letter=letter, weight=weight)


_INPUTS = (
    Input(
        "stones",
        Message("Handicap stones"),
        Number(-9, 9, example=3, whole=True),
        Scope.GAME,
        hint=Message("Stones: 3 if you took three as Black, −3 if you gave them."),
        placeholder=plain(0),
        column=Message("Stones"),
        aliases=(
            "Handicap",
            "H",
            "Ha",
            "Hc",
            "Hd",
            "Hcp",
            "Hcap",
            "Hdcp",
            "Handi",
            "Vorgabe",
            "Vorgabesteine",
            "Steine",
            "Pierres",
            "Pierres de handicap",
            "Piedras",
            "Piedras de hándicap",
        ),
        signed=True,
    ),
    Input(
        "class",
        Message("Tournament class"),
        Choice({letter: _class_label(letter) for letter in rules.WEIGHTS}, default=rules.Settings.class_),
        Scope.SETTING,
    ),
)


class Egf(System[rules.Settings, rules.Record]):
    about = ABOUT
    scale = Scale(
        # Ratings have three decimals, so a point never sets off thousands.
        _Gor(rules.LOWEST, rules.CEILING, example=1850, also="3k", groups=", '", below_high=True),
        hint=Message("Or a grade: 3k, 2d."),
        letters=("k", "d"),
        lists_zero=True,
        rating_places=working.PLACES,
        change_places=working.PLACES,
        list_places=working.PLACES,
    )

    def apply_rules(self, player: AnyPlayer, games: Sequence[Game[float]]) -> rules.Record:
        try:
            return rules.rate(self.settings, rules.Player(rated(player)), [_game(game) for game in games])
        except rules.OffTheScale as error:
            raise _refusal(error.rating) from None

    def expected(self, player: Player[float], game: Game[float]) -> float:
        try:
            return rules.expected_score(player.rating, _game(game))
        except rules.OffTheScale as error:
            raise _refusal(error.rating) from None

    def stakes(self, player: Player[float], game: Game[float]) -> Mapping[GameResult, float]:
        return rules.stakes(self.settings, player.rating, self.expected(player, game))

    def performance(self, record: rules.Record) -> float | None:
        return rules.performance(record)

    def explain(self, result: Result[rules.Record]) -> Working:
        return working.explain(self.settings, result)

    def describe(self) -> Message:
        return working.settings_used(self.settings)

    def entrant(self, player: AnyPlayer) -> AnyPlayer:
        if player.rating is None:
            raise InputError(Message("Give a rating or a grade, such as 12k, in the players list"))
        return player


def _game(game: Game[float]) -> rules.Game:
    return rules.Game(game.opponent, game.result, game.weight, **game.facts)


def _refusal(rating: float) -> InputError:
    if rating < rules.LOWEST:
        return InputError(Message("No EGF rating is below {lowest}", lowest=rules.LOWEST), "rating")
    message = Message(
        "A rating with its handicap must stay under {ceiling}, and this makes {rating}. "
        "Check the stones, and who took them",
        ceiling=rules.CEILING,
        rating=rating,
    )
    return InputError(message, "stones")


EGF = Egf("egf", Message("European Go (GoR)"), rules.Settings(), _INPUTS)
