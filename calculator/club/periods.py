"""Rating periods one after another, each from the players as the last one left them."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

from calculator.club.event import Event
from calculator.model import AnyPlayer, Match, Played, RatedGame, RatedGames, Side, Tally
from calculator.systems.base import AnyResult, AnySystem, Record, Result, Skipped
from calculator.systems.replay import Ratings, Replay


class _Period(NamedTuple):
    """One rating period: its games' numbers, and by position its players at the start and their two ratings."""

    numbers: range
    players: Mapping[int, AnyPlayer]
    before: Mapping[int, float | None]
    after: Mapping[int, float | None]


class PeriodReplay(Replay):
    """A season rated in periods.

    Only those who play in a period are rated in it, so an idle player costs nothing.
    """

    def __init__(self, system: AnySystem, event: Event, period_of: Callable[[Match], int]) -> None:
        self._system, self.matches, self.starts = system, event.matches, event.players
        self._periods: list[_Period] = []
        self._seasons = [_PlayersSeason() for _ in event.players]
        now = list(event.players)
        first = period_of(event.matches[0]) if event.matches else 0
        # The first period that each player has not been rated in. A newcomer has missed none.
        idle_since = dict.fromkeys(range(event.listed), first)

        def rested(position: int, period: int) -> AnyPlayer:
            missed = period - idle_since.get(position, period)
            return system.idle(now[position], missed) if missed else now[position]

        start, period = 0, first - 1
        for period, group in groupby(event.matches, period_of):
            matches = list(group)
            playing = sorted({position for match in matches for position in match.players})
            players = {position: rested(position, period) for position in playing}
            results = self._rate(players, matches)
            for position, result in results.items():
                now[position], idle_since[position] = result.after, period + 1
                self._seasons[position].add(result)
            before = {position: result.start for position, result in results.items()}
            after = {position: result.new_rating for position, result in results.items()}
            self._periods.append(_Period(range(start, start + len(matches)), players, before, after))
            start += len(matches)
        self.ends = [rested(position, period + 1) for position in range(len(now))]

    @cached_property
    def before(self) -> list[Ratings]:
        return [row for period in self._periods for row in self._by_game(period, period.before)]

    @cached_property
    def after(self) -> list[Ratings]:
        return [row for period in self._periods for row in self._by_game(period, period.after)]

    @cached_property
    def results(self) -> list[AnyResult]:
        return [self.result_of(position) for position in range(len(self.starts))]

    def result_of(self, position: int) -> AnyResult:
        season, final = self._seasons[position], self.ends[position]
        if season.last is None and len(self._periods) <= 1:
            return self._system_for(self.matches).rate(self.starts[position], [])
        if season.last is None:
            unplayed = self._system_for(self.matches).rate(final, []).record
            return SeasonResult(self._system, unplayed, final=final, last_period=unplayed)
        if len(self._periods) == 1:
            return season.last
        record = _SeasonRecord(season.start, final.rating, season.lines, Tally.of(season.lines))
        return SeasonResult(self._system, record, season.skipped, final=final, last_period=season.last.record)

    def result_in(self, number: int, position: int) -> AnyResult:
        period = self._period_with(number)
        return self._rate(period.players, self.matches[period.numbers.start : period.numbers.stop])[position]

    def ratings_before(self, stop: int) -> list[float | None]:
        if stop >= len(self.matches):
            return super().ratings_before(stop)
        period = self._period_with(stop)
        ratings = super().ratings_before(period.numbers.start)
        # A period that had begun by then is rated as it then stood.
        if begun := self.matches[period.numbers.start : stop]:
            players = {position: period.players[position] for match in begun for position in match.players}
            for position, result in self._rate(players, begun).items():
                ratings[position] = result.new_rating
        return ratings

    def _period_with(self, number: int) -> _Period:
        return self._periods[bisect_right(self._periods, number, key=lambda period: period.numbers.start) - 1]

    def _by_game(self, period: _Period, ratings: Mapping[int, float | None]) -> list[Ratings]:
        return [[ratings[position] for position in self.matches[number].players] for number in period.numbers]

    def _system_for(self, matches: Sequence[Match]) -> AnySystem:
        """Returns the system for games that are rated together, which belong to the day of the last."""
        day = matches[-1].date if matches else None
        return self._system.played_on(day) if day else self._system

    def _rate(self, players: Mapping[int, AnyPlayer], matches: Sequence[Match]) -> dict[int, AnyResult]:
        """Rates one period. The rules number players from 0, so the games are renumbered unless everyone plays."""
        system, playing = self._system_for(matches), list(players)
        if playing == list(range(len(playing))):
            return dict(enumerate(system.rate_event(list(players.values()), matches)))
        places = {position: place for place, position in enumerate(playing)}
        results = system.rate_event(list(players.values()), [renumbered(match, places) for match in matches])
        return {position: _with_positions(results[place], playing) for position, place in places.items()}


class _PlayersSeason:
    """A player's periods, without the working of each, which would fill the memory."""

    def __init__(self) -> None:
        self.start: float | None = None
        self.last: AnyResult | None = None
        self.lines: list[RatedGame[Played]] = []
        self.skipped: list[Skipped] = []

    def add(self, result: AnyResult) -> None:
        if self.last is None:
            self.start = result.start
        earlier = len(self.lines) + len(self.skipped)
        self.skipped += [game._replace(position=earlier + game.position) for game in result.skipped]
        self.lines += result.lines
        self.last = result


class _SeasonRecord(NamedTuple):
    start: float | None
    new_rating: float | None
    lines: RatedGames
    tally: Tally

    @property
    def change(self) -> float | None:
        return None if self.start is None or self.new_rating is None else self.new_rating - self.start


@dataclass(frozen=True)
class SeasonResult(Result[Any]):
    """Several periods as one result. Only each period by itself can be explained."""

    final: AnyPlayer = field(kw_only=True)
    last_period: Record = field(kw_only=True)

    @property
    def latest(self) -> Record:
        return self.last_period

    @cached_property
    def after(self) -> AnyPlayer:
        return self.final


def renumbered(match: Match, positions: Mapping[int, int]) -> Match:
    """Returns the game with its players at other positions."""
    sides = [
        Side(tuple([positions[old] for old in players]), place, score) for players, place, score in match.sides
    ]
    return Match(tuple(sides), match.line, match.date, match.category, match.facts, match.season)


def _with_positions(result: AnyResult, playing: Sequence[int]) -> AnyResult:
    """Returns a result whose uncounted games name their opponents by their positions in the whole event."""
    if not result.skipped:
        return result
    skipped = [
        game._replace(game=game.game._replace(against=tuple(playing[place] for place in game.game.against)))
        for game in result.skipped
    ]
    return Result(result.system, result.record, skipped)
