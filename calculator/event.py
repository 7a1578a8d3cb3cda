"""Everyone's new rating from one event."""

from collections.abc import Sequence
from math import fsum, inf
from typing import NamedTuple

from calculator.model import AnyPlayer, Match, Result
from calculator.numbers import rounded
from calculator.systems.base import System


class Event(NamedTuple):
    """`names` and `players` run in step; matches refer to players by position."""

    names: Sequence[str]
    players: Sequence[AnyPlayer]
    matches: Sequence[Match]


class Standing(NamedTuple):
    """`rank` is shared by equal ratings, and None for the unrated."""

    rank: int | None
    position: int
    name: str
    result: Result
    performance: float | None


def standings(system: System, event: Event) -> list[Standing]:
    """Every player, highest new rating first."""
    results = system.rate_event(event.players, event.matches)
    ratings = [
        -inf if result.new_rating is None else rounded(result.new_rating, system.list_places, result.start or 0)
        for result in results
    ]
    table: list[Standing] = []
    order = sorted(range(len(results)), key=lambda at: (-ratings[at], event.names[at].casefold()))
    for place, at in enumerate(order, 1):
        result = results[at]
        tied = table and ratings[table[-1].position] == ratings[at]
        rank = None if result.new_rating is None else table[-1].rank if tied else place
        performance = system.performance(result) if result.lines else None
        table.append(Standing(rank, at, event.names[at], result, performance))
    return table


def net_change(table: Sequence[Standing]) -> float:
    """The points that the event added to the pool, among players rated both before and after."""
    results = (standing.result for standing in table)
    return fsum(r.new_rating - r.start for r in results if r.new_rating is not None and r.start is not None)
