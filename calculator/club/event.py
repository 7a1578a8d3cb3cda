"""Everyone's new rating from one event."""

from collections.abc import Sequence
from datetime import date
from math import fsum, inf
from typing import NamedTuple

from calculator.model import OPPOSITE, AnyPlayer, Match, Team
from calculator.numbers import rounded
from calculator.systems.base import AnyResult


class Meeting(NamedTuple):
    """Those with one `number` make up one game."""

    number: int
    partners: Team
    against: Team
    result: str


class Event(NamedTuple):
    """`names` and `players` run in step; matches refer to players by position.

    Matches are in the order played. `days` go by a match's number. The first `listed` players are from the list.
    """

    names: Sequence[str]
    players: Sequence[AnyPlayer]
    matches: Sequence[Match]
    days: Sequence[date] = ()
    listed: int = 0

    @property
    def first_and_last_day(self) -> tuple[date, date] | None:
        if not (self.days and self.matches):
            return None
        return self.days[self.matches[0].number], self.days[self.matches[-1].number]

    def day_of(self, match: Match) -> date | None:
        return self.days[match.number] if self.days else None

    @property
    def size(self) -> int:
        """In games between two: a match of two against two is as much to rate as two of them."""
        return sum(len(match.white) + len(match.black) for match in self.matches) // 2

    def meetings(self, only: int | None = None) -> list[list[Meeting]]:
        """Each player's side of each of their matches, in order. With `only`, the others' stay empty."""
        meetings: list[list[Meeting]] = [[] for _ in self.players]
        for number, white, black, result, _, _ in self.matches:
            for own, against, own_result in (white, black, result), (black, white, OPPOSITE[result]):
                for position in own:
                    if only in (None, position):
                        partners = tuple(member for member in own if member != position)
                        meetings[position].append(Meeting(number, partners, against, own_result))
        return meetings


class Standing(NamedTuple):
    """`rank` is shared by equal ratings, and None for the unrated."""

    rank: int | None
    position: int
    name: str
    result: AnyResult


def ranked(event: Event, results: Sequence[AnyResult]) -> list[Standing]:
    """Every player, highest new rating first."""
    ratings = [_listed_rating(result) for result in results]
    order = sorted(range(len(results)), key=lambda position: (-ratings[position], event.names[position].casefold()))
    ranks = ranks_of(ratings)
    return [Standing(ranks[position], position, event.names[position], results[position]) for position in order]


def ranks_of(ratings: Sequence[float]) -> list[int | None]:
    """Equal ratings share a rank. Minus infinity stands for no rating, and has none."""
    ranks: dict[float, int | None] = {-inf: None}
    for place, rating in enumerate(sorted(ratings, reverse=True), 1):
        ranks.setdefault(rating, place)
    return [ranks[rating] for rating in ratings]


def net_change(table: Sequence[Standing]) -> float:
    """The points that the event added to the pool, among players rated both before and after."""
    ratings = ((standing.result.start, standing.result.new_rating) for standing in table)
    return fsum(new - start for start, new in ratings if start is not None and new is not None)


def _listed_rating(result: AnyResult) -> float:
    if result.new_rating is None:
        return -inf
    return rounded(result.new_rating, result.system.scale.list_places, result.start or 0)
