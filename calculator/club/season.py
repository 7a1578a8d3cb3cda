"""A season: periods rated one after another, each from the players as the last one left them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

from calculator.club.event import Event, Standing, ranked
from calculator.model import AnyPlayer, Match, Played, RatedGame, RatedGames, Tally, Team
from calculator.systems.base import AnyResult, AnySystem, Record, Result, Skipped

ALL = "all"
GAME = "game"  # a ladder's period

_MAX_DAYS_IN_ONE_EVENT = 31


class PeriodResult(NamedTuple):
    """One player's part in one period. `first` and `last` are the days of its play, where games are dated."""

    position: int
    period: int
    first: date | None
    last: date | None
    result: AnyResult


class Season(NamedTuple):
    """`period` is all, game, day, week or month."""

    system: AnySystem
    event: Event
    period: str = ALL

    @property
    def is_long(self) -> bool:
        """Whether it is too long to pass for one event."""
        days = self.event.first_and_last_day
        return bool(days and (days[1] - days[0]).days > _MAX_DAYS_IN_ONE_EVENT)

    @property
    def periods(self) -> int:
        """From the first game's to the last's, with the empty ones."""
        matches = self.event.matches
        return self.period_of(matches[-1].number) - self.period_of(matches[0].number) + 1 if matches else 1

    def period_of(self, number: int) -> int:
        """That of the game with this number. The calendar's periods are numbered without gaps."""
        if self.period == GAME:
            return number
        if self.period == ALL or not self.event.days:
            return 0
        day = self.event.days[number]
        if self.period == "month":
            return 12 * day.year + day.month
        # Day 1 was a Monday.
        return day.toordinal() if self.period == "day" else (day.toordinal() - 1) // 7

    def standings(self) -> list[Standing]:
        if self.period == GAME or self.periods == 1:
            system = self._system_for(self.event.matches)
            return ranked(self.event, system.rate_event(self.event.players, self.event.matches))
        chains = [_Chain() for _ in self.event.players]
        for turn in self.turns():
            chains[turn.position].add(turn)
        return ranked(self.event, [self._result(position, chain) for position, chain in enumerate(chains)])

    def turns(self) -> Iterator[PeriodResult]:
        """Only those who play in a period are rated in it, so an idle player costs nothing."""
        event = self.event
        now = list(event.players)
        last_rated: dict[int, int] = {}
        for period, group in groupby(event.matches, lambda match: self.period_of(match.number)):
            matches = list(group)
            playing = list(dict.fromkeys(member for match in matches for member in (*match.white, *match.black)))
            players = [self._rested(now[at], at, last_rated.get(at), period) for at in playing]
            results = self._system_for(matches).rate_event(players, _among(playing, matches))
            first, last = event.day_of(matches[0]), event.day_of(matches[-1])
            for position, result in zip(playing, results, strict=True):
                now[position], last_rated[position] = result.after, period
                yield PeriodResult(position, period, first, last, _in_the_whole_list(result, playing))

    def at_the_end(self, position: int, turn: PeriodResult | None) -> AnyPlayer:
        """A player after the last period, given their own last turn."""
        player = turn.result.after if turn else self.event.players[position]
        if not self.event.matches:
            return player
        return self._rested(
            player, position, turn.period if turn else None, self.period_of(self.event.matches[-1].number) + 1
        )

    def _system_for(self, matches: Sequence[Match]) -> AnySystem:
        """Games that are rated together belong to the year of the last."""
        day = self.event.day_of(matches[-1]) if matches else None
        return self.system.in_year(day.year) if day else self.system

    def _rested(self, player: AnyPlayer, position: int, last_rated: int | None, period: int) -> AnyPlayer:
        """The player as a period starts. A newcomer has missed none."""
        if self.period == GAME or (last_rated is None and position >= self.event.listed):
            return player
        since = self.period_of(self.event.matches[0].number) if last_rated is None else last_rated + 1
        return self.system.idle(player, period - since) if period > since else player

    def _result(self, position: int, chain: "_Chain") -> AnyResult:
        after = self.at_the_end(position, chain.last)
        if chain.last is None:
            unplayed = self._system_for(self.event.matches).rate(after, []).record
            return SeasonResult(self.system, unplayed, final=after, last_period=unplayed)
        record = _Whole(chain.start, after.rating, chain.lines, Tally.of(chain.lines))
        return SeasonResult(self.system, record, chain.skipped, final=after, last_period=chain.last.result.record)


class _Chain:
    """A player's turns, without the working of each, which would fill the memory."""

    def __init__(self) -> None:
        self.start: float | None = None
        self.last: PeriodResult | None = None
        self.lines: list[RatedGame[Played]] = []
        self.skipped: list[Skipped] = []

    def add(self, turn: PeriodResult) -> None:
        if self.last is None:
            self.start = turn.result.start
        before = len(self.lines) + len(self.skipped)
        self.skipped += [game._replace(position=before + game.position) for game in turn.result.skipped]
        self.lines += turn.result.lines
        self.last = turn


class _Whole(NamedTuple):
    start: float | None
    new_rating: float | None
    lines: RatedGames
    tally: Tally

    @property
    def change(self) -> float | None:
        return None if self.start is None or self.new_rating is None else self.new_rating - self.start


@dataclass(frozen=True)
class SeasonResult(Result[Any]):
    """Several periods as one. Only each period by itself can be explained."""

    final: AnyPlayer = field(kw_only=True)
    last_period: Record = field(kw_only=True)

    @property
    def latest(self) -> Record:
        return self.last_period

    @cached_property
    def after(self) -> AnyPlayer:
        return self.final


def _among(playing: Sequence[int], matches: Sequence[Match]) -> list[Match]:
    """The matches, with players numbered by their place among those playing."""
    places = {position: place for place, position in enumerate(playing)}

    def side(members: Team) -> Team:
        return tuple(places[member] for member in members)

    return [match._replace(white=side(match.white), black=side(match.black)) for match in matches]


def _in_the_whole_list(result: AnyResult, playing: Sequence[int]) -> AnyResult:
    """Games that were not counted name their opponents again by their positions."""
    if not result.skipped:
        return result
    skipped = [
        game._replace(game=game.game._replace(against=tuple(playing[place] for place in game.game.against)))
        for game in result.skipped
    ]
    return Result(result.system, result.record, skipped)
