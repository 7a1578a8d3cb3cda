"""Everyone's new rating from one event."""

from collections.abc import Sequence
from math import fsum, inf
from typing import NamedTuple

from calculator.model import AnyPlayer, Match, Side
from calculator.numbers import rounded
from calculator.systems.base import AnyResult, AnySystem


class Event(NamedTuple):
    """`names` and `players` run in step; matches refer to players by position."""

    names: Sequence[str]
    players: Sequence[AnyPlayer]
    matches: Sequence[Match]

    def opponents_of(self, position: int) -> list[Side]:
        """The other side in each of a player's games, in order."""
        return [
            match.black if position in match.white else match.white
            for match in self.matches
            if position in match.white or position in match.black
        ]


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
