"""A season as a club's members follow it: who stands where, who has moved, and each player's games."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby
from math import inf
from operator import attrgetter
from typing import NamedTuple

from calculator.club.event import Meeting, ranks_of
from calculator.club.season import PeriodResult, Season
from calculator.model import AnyPlayer, Team
from calculator.numbers import rounded


class PlayedGame(NamedTuple):
    """One player's side of one game, which in a finishing order is a meeting with everyone else.

    `before` and `after` are the whole ratings on either side of its period.
    """

    number: int
    day: date | None
    meetings: Sequence[Meeting]
    turn: PeriodResult
    before: float | None
    after: float | None

    @property
    def result(self) -> str:
        """In a finishing order only first place wins."""
        results = {meeting.result for meeting in self.meetings}
        return next(result for result in ("loss", "win", "draw") if result in results)


class Career(NamedTuple):
    """`rank` is None without a game or a rating. The `earlier` figures are from before the last day of play.

    Both ratings are whole.
    """

    position: int
    name: str
    now: AnyPlayer
    rank: int | None
    rating: float | None
    earlier_rating: float | None
    earlier_rank: int | None
    outings: Sequence[PlayedGame]

    @property
    def results(self) -> Counter[str]:
        return Counter(outing.result for outing in self.outings)

    @property
    def turns(self) -> list[PeriodResult]:
        return list({outing.turn.period: outing.turn for outing in self.outings}.values())

    def against_each(self) -> dict[Team, Counter[str]]:
        """The results against each opponent, the most often met first."""
        records: dict[Team, Counter[str]] = {}
        for outing in self.outings:
            for meeting in outing.meetings:
                records.setdefault(tuple(sorted(meeting.against)), Counter())[meeting.result] += 1
        return dict(sorted(records.items(), key=lambda record: -record[1].total()))


def careers(season: Season) -> list[Career]:
    """By position."""
    event = season.event
    turns = _turns_by_player(season)
    now = [season.at_the_end(position, own[-1] if own else None) for position, own in enumerate(turns)]
    ranks, earlier_turns = _ranks(season, turns), _before_the_last_day(season, turns)
    earlier_ranks = _ranks(season, earlier_turns)
    return [
        Career(
            position=position,
            name=event.names[position],
            now=now[position],
            rank=ranks[position],
            rating=_whole_after(turns[position], event.players[position]),
            earlier_rating=_whole_after(earlier_turns[position], event.players[position]),
            earlier_rank=earlier_ranks[position],
            outings=list(_outings(season, meetings, turns[position])),
        )
        for position, meetings in enumerate(event.meetings())
    ]


def _turns_by_player(season: Season) -> list[list[PeriodResult]]:
    turns: list[list[PeriodResult]] = [[] for _ in season.event.players]
    for turn in season.turns():
        turns[turn.position].append(turn)
    return turns


def _before_the_last_day(season: Season, turns: Sequence[Sequence[PeriodResult]]) -> list[list[PeriodResult]]:
    """With no dates, all games are on one day."""
    event = season.event
    last_day = event.day_of(event.matches[-1]) if event.matches else None
    if not any(turn.first != turn.last == last_day for own in turns for turn in own[-1:]):
        return [[turn for turn in own if turn.last != last_day] for own in turns]
    # The last period began on an earlier day, and has to be rated as it then stood.
    earlier = [match for match in event.matches if event.day_of(match) != last_day]
    return _turns_by_player(season._replace(event=event._replace(matches=earlier)))


def _whole_after(turns: Sequence[PeriodResult], player: AnyPlayer) -> float | None:
    return _whole(turns[-1].result.new_rating, turns[-1].result.start) if turns else _whole(player.rating)


def _whole(rating: float | None, old: float | None = None) -> float | None:
    return None if rating is None else rounded(rating, 0, old or 0)


def _ranks(season: Season, turns: Sequence[Sequence[PeriodResult]]) -> list[int | None]:
    latest = (own[-1].result.new_rating if own else None for own in turns)
    ratings = [-inf if rating is None else rounded(rating, season.system.scale.list_places) for rating in latest]
    return ranks_of(ratings)


def _outings(season: Season, meetings: Sequence[Meeting], turns: Sequence[PeriodResult]) -> Iterator[PlayedGame]:
    by_period = {}
    before = _whole(turns[0].result.start) if turns else None
    for turn in turns:
        after = _whole(turn.result.new_rating, turn.result.start)
        by_period[turn.period] = turn, before, after
        before = after
    for number, at_once in groupby(meetings, attrgetter("number")):
        day = season.event.days[number] if season.event.days else None
        yield PlayedGame(number, day, list(at_once), *by_period[season.period_of(number)])
