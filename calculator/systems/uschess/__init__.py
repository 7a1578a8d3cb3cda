"""US Chess ratings."""

import re
from collections.abc import Sequence

from calculator.i18n.messages import COMMA, InputError, Message, joined
from calculator.inputs import AGE, COUNT, PRIOR_HEADINGS, THOUSANDS, Choice, Input, Number, Scope, Tick
from calculator.model import AnyPlayer, Game, Match, Player
from calculator.systems import performance
from calculator.systems.base import Result, System, Working
from calculator.systems.declaration import Scale, Traits, start_input
from calculator.systems.uschess import rules, working
from calculator.systems.uschess.about import ABOUT

_RATING = Number(rules.LOWEST, 10_000, example=1500, groups=THOUSANDS)
_PROVISIONAL = re.compile(r"(?P<rating>[\d.]{3,7}) ?[Pp/] ?(?P<prior_games>\d{1,3})")
_HISTORIES = {
    "mixed": Message("Mixed results"),
    "all-wins": Message("All wins"),
    "all-losses": Message("All losses"),
}
_INPUTS = (
    Input(
        "prior_games",
        Message("Prior games"),
        COUNT,
        Scope.PLAYER,
        hint=Message("Rated games before this event."),
        placeholder=Message("{least} or more", least=rules.ESTABLISHED),
        column=Message("Prior games"),
        aliases=PRIOR_HEADINGS,
    ),
    start_input(rules.Settings.start, _RATING),
    Input(
        "floor",
        Message("Rating floor"),
        Number(rules.LOWEST, rules.HIGHEST_SPECIAL, example=1400, groups=THOUSANDS),
        Scope.PLAYER,
        hint=Message(
            "Your highest established rating minus 200, rounded down to a hundred. A floor is from 1200 to 2100."
        ),
        placeholder=Message("none"),
        rare=True,
        column=Message("Floor"),
        aliases=("Untergrenze", "Plancher", "Mínimo"),
    ),
    Input(
        "history",
        Message("History"),
        Choice(_HISTORIES, default="mixed"),
        Scope.PLAYER,
        hint=Message("Whether every earlier rated game went the same way."),
        rare=True,
        column=Message("History"),
        aliases=("Vorgeschichte", "Historique", "Historial"),
    ),
    Input(
        "age",
        Message("Age"),
        AGE,
        Scope.PLAYER,
        hint=Message("Only if you are unrated."),
        placeholder=Message("{age} or over", age=rules.ADULT_AGE),
        rare=True,
        private=True,
    ),
    Input(
        "dual",
        Message("Dual-rated event"),
        Tick(),
        Scope.SETTING,
        hint=Message("This lowers K above {rating}.", rating=rules.DUAL_ABOVE),
        rare=True,
    ),
)
_TRAITS = Traits(
    no_opponent_change=Message("Your opponent’s change depends on their own history, so it cannot be given here."),
    not_exact_alone=Message(
        "US Chess rates everyone twice, so the official figure depends on your opponents’ other games. It is "
        "usually within a few points of this one. Here every opponent counts as a different person."
    ),
)


class UsChess(System[rules.Settings, rules.Record]):
    about = ABOUT
    scale = Scale(
        _RATING, hint=Message("If you have none, type “unrated”."), rates_unrated=True, with_facts=_PROVISIONAL
    )

    @property
    def traits(self) -> Traits:
        return _TRAITS

    def apply_rules(self, player: AnyPlayer, games: Sequence[Game[float]]) -> rules.Record:
        own_games = [rules.Game(game.opponent, game.result, game.weight, game.against) for game in games]
        return rules.rate(self.settings, _player(player), own_games)

    def expected(self, player: Player[float], game: Game[float]) -> float:
        return rules.expected_score(rules.prior_of(_player(player)), game.opponent)

    def performance(self, record: rules.Record) -> float | None:
        return performance.exact(record.lines, record.tally, rules.SCALE)

    def explain(self, result: Result[rules.Record]) -> Working:
        return working.explain(self.settings, result)

    def describe(self) -> Message:
        assumed = Message("ratings count as established unless the list gives prior games")
        return joined(COMMA, (working.settings_used(self.settings), assumed))

    def entrant(self, player: AnyPlayer) -> AnyPlayer:
        if player.rating is None and "age" not in player.facts:
            player = Player(self.settings.start, {**player.facts, "prior_games": 0})
        _player(player)  # refuses a floor above the rating
        return player

    def rate_event(self, players: Sequence[AnyPlayer], matches: Sequence[Match]) -> list[Result[rules.Record]]:
        records = rules.rate_event(self.settings, [_player(player) for player in players], matches)
        return [Result(self, record) for record in records]


def _player(player: AnyPlayer) -> rules.Player:
    own = rules.Player(player.rating, **player.facts)
    # A rating that stopped at its floor may have been saved a rounding below it.
    if own.floor and own.floor - (rating := rules.prior_of(own).rating) >= 0.01:
        message = Message(
            "The floor of {floor} is above the rating of {rating}. "
            "No rating is below its floor, so lower it or leave it blank",
            floor=own.floor,
            rating=rating,
        )
        raise InputError(message, "floor")
    return own


US_CHESS = UsChess("uschess", Message("US Chess"), rules.Settings(), _INPUTS)
