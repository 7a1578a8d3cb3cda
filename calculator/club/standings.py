"""Everyone's new rating, in order."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import fsum, inf

from calculator.club.season import Season
from calculator.numbers import rounded
from calculator.systems.base import AnyResult
from calculator.systems.replay import Replay


@dataclass(frozen=True)
class Standing:
    """One row of the standings. Someone with no `rating` has no `rank`."""

    name: str
    rating: float | None
    rank: int | None
    position: int = field(repr=False)
    replay: Replay = field(repr=False)

    @property
    def result(self) -> AnyResult:
        return self.replay.results[self.position]

    @property
    def played(self) -> int:
        """The number of games that counted."""
        return round(self.result.tally.games)


def standings(season: Season) -> list[Standing]:
    """Returns every player, the highest new rating first."""
    replay, names, scale = season.replay, season.event.names, season.system.scale
    ranks = ranks_of(_rounded(replay, scale.rating_places))
    order = in_order(_rounded(replay, scale.list_places), names)
    return [Standing(names[at], replay.ends[at].rating, ranks[at], at, replay) for at in order]


def in_order(ratings: Sequence[float | None], names: Sequence[str]) -> list[int]:
    """Returns the positions, by rating and then by name."""

    def key(position: int) -> tuple[float, str]:
        rating = ratings[position]
        return inf if rating is None else -rating, names[position].casefold()

    return sorted(range(len(names)), key=key)


def ranks_of(ratings: Sequence[float | None]) -> list[int | None]:
    """Returns each rating's rank. They are the ratings as shown, so that those who look equal share a rank."""
    ranks: dict[float | None, int] = {}
    for place, rating in enumerate(sorted((rating for rating in ratings if rating is not None), reverse=True), 1):
        ranks.setdefault(rating, place)
    return [ranks.get(rating) for rating in ratings]


def net_change(table: Sequence[Standing]) -> float:
    """Returns the points that the event added to the pool, among players rated both before and after."""
    ratings = ((standing.result.start, standing.result.new_rating) for standing in table)
    return fsum(new - start for start, new in ratings if start is not None and new is not None)


def _rounded(replay: Replay, places: int) -> list[float | None]:
    pairs = zip(replay.starts, replay.ends, strict=True)
    return [None if end.rating is None else rounded(end.rating, places, start.rating or 0) for start, end in pairs]
