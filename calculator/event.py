"""Everyone's new rating from one event."""

from collections.abc import Sequence
from math import fsum, inf
from typing import NamedTuple

from calculator.model import OPPOSITE, AnyPlayer, Match, Side
from calculator.numbers import rounded
from calculator.systems.base import AnyResult, AnySystem


class Meeting(NamedTuple):
    """Those with one `number` make up one game."""

    number: int
    partners: Side
    against: Side
    result: str


class Event(NamedTuple):
    """`names` and `players` run in step; matches refer to players by position."""

    names: Sequence[str]
    players: Sequence[AnyPlayer]
    matches: Sequence[Match]

    @property
    def size(self) -> int:
        """In games between two: a match of two against two is as much to rate as two of them."""
        return sum(len(match.white) + len(match.black) for match in self.matches) // 2

    def meetings_of(self, position: int) -> list[Meeting]:
        """A player's side of each of their matches, in order."""
        meetings = []
        for match in self.matches:
            if position in match.white:
                own, against, result = match.white, match.black, match.result
            elif position in match.black:
                own, against, result = match.black, match.white, OPPOSITE[match.result]
            else:
                continue
            partners = tuple(member for member in own if member != position)
            meetings.append(Meeting(match.number, partners, against, result))
        return meetings


class Standing(NamedTuple):
    """`rank` is shared by equal ratings, and None for the unrated."""

    rank: int | None
    position: int
    name: str
    result: AnyResult


def standings(system: AnySystem, event: Event) -> list[Standing]:
    """Every player, highest new rating first."""
    results = system.rate_event(event.players, event.matches)
    ratings = [_listed_rating(result) for result in results]
    order = sorted(range(len(results)), key=lambda position: (-ratings[position], event.names[position].casefold()))
    ranks: dict[float, int | None] = {-inf: None}
    table = []
    for place, position in enumerate(order, 1):
        rank = ranks.setdefault(ratings[position], place)
        table.append(Standing(rank, position, event.names[position], results[position]))
    return table


def net_change(table: Sequence[Standing]) -> float:
    """The points that the event added to the pool, among players rated both before and after."""
    ratings = ((standing.result.start, standing.result.new_rating) for standing in table)
    return fsum(new - start for start, new in ratings if start is not None and new is not None)


def _listed_rating(result: AnyResult) -> float:
    if result.new_rating is None:
        return -inf
    return rounded(result.new_rating, result.system.scale.list_places, result.start or 0)
