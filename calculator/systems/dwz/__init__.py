"""The German DWZ."""

import re
from collections.abc import Sequence
from datetime import date
from typing import Self, TypeAlias

from calculator.i18n.messages import NOTHING, InputError, Message
from calculator.inputs import AGE, BORN, THOUSANDS, Input, Number, Scope
from calculator.model import AnyGame, AnyPlayer, Game, Match, Player
from calculator.numbers import plain
from calculator.systems.base import UNRATED_OPPONENT, Figure, Result, Skipped, System, Working
from calculator.systems.declaration import Scale, Traits
from calculator.systems.dwz import event, rules, working
from calculator.systems.dwz.about import ABOUT
from calculator.systems.sides import games_by_player

_Record: TypeAlias = rules.Change | rules.FirstRating

_WITH_INDEX = re.compile(r"(?P<rating>[\d.]{1,5}) ?[-–−] ?(?P<index>\d{1,4})")
_NO_INDEX = Message("Enter your index: the number after the dash in your DWZ on schachbund.de, like 44 in 1887-44")
_NO_AGE = Message("Enter the age you turn in the year the event ends")
_INPUTS = (
    Input(
        "index",
        Message("Index"),
        # Lists give the unrated an index of 0.
        Number(0, 9999, example=44, whole=True),
        Scope.PLAYER,
        hint=Message("The number after the dash, like 44 in 1887-44."),
        missing=_NO_INDEX,
        column=Message("Index"),
        aliases=("DWZ-Index", "Idx", "Auswertungen", "Indice"),
    ),
    Input(
        "age",
        Message("Age"),
        Number(AGE.low, AGE.high, example=40, whole=True),
        Scope.PLAYER,
        hint=Message("The age you turn in the year the event ends."),
        missing=_NO_AGE,
        private=True,
    ),
    BORN,
)
_TRAITS = Traits(
    no_opponent_change=Message("Your opponent’s change depends on their index and age, so it is not given here."),
    not_exact_alone=Message(
        "A newcomer counts at their first DWZ, and an opponent who performs over {gap} above their DWZ counts at "
        "that performance. One player’s games cannot show either.",
        gap=event.FAR_ABOVE,
    ),
)


class Dwz(System[rules.Settings, _Record]):
    about = ABOUT
    scale = Scale(
        Number(rules.LOWEST, 10_000, example=1650, groups=THOUSANDS, whole=True),
        hint=Message("Your DWZ as listed since June 2026. If you have none, type “unrated”."),
        rates_unrated=True,
        too_low=Message(
            "Since June 2026 no DWZ is under {lowest}. Look up the new one on schachbund.de", lowest=rules.LOWEST
        ),
        with_facts=_WITH_INDEX,
        rating_places=0,
        expected_places=working.EXPECTED_PLACES,
        list_places=0,
    )

    @property
    def traits(self) -> Traits:
        return _TRAITS

    def apply_rules(self, player: AnyPlayer, games: Sequence[Game[float]]) -> _Record:
        _require_facts(player, _NO_INDEX, _NO_AGE)
        own_games = [rules.Game(game.opponent, game.result, game.weight) for game in games]
        return rules.rate(self._dated, _player(player), own_games)

    def expected(self, player: Player[float], game: Game[float]) -> float:
        return rules.expected_score(player.rating - game.opponent)

    def performance(self, record: _Record) -> float | None:
        if isinstance(record, rules.FirstRating):
            return record.performance
        return rules.performance([line.game for line in record.lines])

    def explain(self, result: Result[_Record]) -> Working:
        return working.explain(result)

    def describe(self) -> Message:
        return Message("the rules of June 2026, with each first DWZ an estimate")

    def in_standings(self, result: Result[_Record]) -> list[Figure]:
        record = result.latest
        index = plain(record.after.index or 0) if record.new_rating else ""
        assumed = isinstance(record, rules.Change) and record.age_assumed
        return [Figure("index", Message("Index"), index, working.AGE_ASSUMED if assumed else NOTHING)]

    def played_on(self, day: date) -> Self:
        return self.using(year=day.year)

    def entrant(self, player: AnyPlayer) -> AnyPlayer:
        _require_facts(
            player,
            Message(
                "The index is missing. Write the DWZ as schachbund.de does, like 1887-44, or add an Index column"
            ),
            Message("The age is missing. Give the players list a header with a Born or an Age column"),
        )
        return player

    def rate_event(self, players: Sequence[AnyPlayer], matches: Sequence[Match]) -> list[Result[_Record]]:
        games = games_by_player(self.inputs, players, matches)
        try:
            records = event.rate(self._dated, [_player(player) for player in players], games)
        except event.Unsettled:
            problem = Message(
                "The newcomers have played too few rated players for their first DWZs to be found. "
                "Rate fewer games at a time"
            )
            raise InputError(problem) from None
        unrated = {(at,) for at, record in enumerate(records) if record.new_rating is None}
        return [Result(self, record, _skipped(own, unrated)) for record, own in zip(records, games, strict=True)]

    @property
    def _dated(self) -> rules.Settings:
        return rules.Settings(self.settings.year or date.today().year)


def _require_facts(player: AnyPlayer, no_index: Message, no_age: Message) -> None:
    if player.rating is not None and not player.facts.get("index"):
        raise InputError(no_index, "index")
    if player.rating is not None and not (player.facts.get("age") or player.facts.get("born")):
        raise InputError(no_age, "age")


def _player(player: AnyPlayer) -> rules.Player:
    facts = player.facts
    return rules.Player(player.rating, facts.get("index"), facts.get("age"), facts.get("born"))


def _skipped(games: Sequence[AnyGame], unrated: set[tuple[int]]) -> list[Skipped]:
    return [Skipped(at, game, UNRATED_OPPONENT) for at, game in enumerate(games) if game.against in unrated]


DWZ = Dwz("dwz", Message("German DWZ"), rules.Settings(), _INPUTS)
