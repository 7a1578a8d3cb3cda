"""The numbers of a title norm. Clause numbers are those of Handbook B.01."""

from collections.abc import Sequence
from typing import NamedTuple

from calculator.model import POINTS, AnyGame
from calculator.systems.fide.tables import difference

MIN_GAMES = 9  # 1.4.1
UNRATED_COUNTS_AS = 1400  # 1.4.6
MIN_PERCENT = 35  # 1.4.8
_MIN_TO_JUDGE = 3


class Norm(NamedTuple):
    title: str
    performance: int  # 1.4.8
    least_average: int  # 1.4.8
    floor: int  # 1.4.6


NORMS = (
    Norm("GM", 2600, 2380, 2200),
    Norm("IM", 2450, 2230, 2050),
    Norm("WGM", 2400, 2180, 2000),
    Norm("WIM", 2250, 2030, 1850),
)


class Field(NamedTuple):
    """Opponents as one norm counts them. `total` is after the `lowest` is lifted."""

    games: int
    lowest: int
    total: int

    @property
    def average(self) -> int:
        """1.4.7"""
        return _halves_up(self.total, self.games)

    def percent(self, score: float) -> int:
        """1.4.8"""
        return _halves_up(round(100 * score), self.games)

    def performance(self, score: float) -> int:
        """1.4.8, with no limit on any gap."""
        return self.average + difference(self.percent(score))


class NormProgress(NamedTuple):
    """How far some games have come towards a norm.

    `played` is None before the first result, and `needed` where the average is too low.
    """

    norm: Norm
    field: Field
    played: Field | None
    score: float
    needed: float | None

    @property
    def to_play(self) -> int:
        return self.field.games - (self.played.games if self.played else 0)


def progress(games: Sequence[AnyGame]) -> list[NormProgress]:
    """Towards each norm, or nothing if these games could make none."""
    counted = [game for game in games if game.result != "unplayed"]  # 1.4.2
    played = [game for game in counted if game.result in POINTS]
    if len(counted) < MIN_GAMES:
        return []
    score = sum(POINTS[game.result] for game in played)
    found = []
    for norm in NORMS:
        field = _field(norm, counted)
        found.append(
            NormProgress(norm, field, _field(norm, played) if played else None, score, _needed(norm, field))
        )
    return found if any(one.needed is not None for one in found) else []


def could_lead_to_a_norm(games: Sequence[AnyGame]) -> bool:
    """Returns whether these games are too few for a norm, but against opponents who are strong enough for one."""
    counted = [game for game in games if game.result != "unplayed"]
    if not _MIN_TO_JUDGE <= len(counted) < MIN_GAMES:
        return False
    return any(_field(norm, counted).average >= norm.least_average for norm in NORMS)


def _field(norm: Norm, games: Sequence[AnyGame]) -> Field:
    """1.4.6: only the single lowest opponent is lifted to the floor."""
    ratings = [round(game.opponent or UNRATED_COUNTS_AS) for game in games]
    lowest = min(ratings)
    return Field(len(ratings), lowest, sum(ratings) - lowest + max(lowest, norm.floor))


def _needed(norm: Norm, field: Field) -> float | None:
    """1.4.8"""
    if field.average < norm.least_average:
        return None
    scores = (halves / 2 for halves in range(2 * field.games + 1))
    return next(
        score
        for score in scores
        if field.percent(score) >= MIN_PERCENT and field.performance(score) >= norm.performance
    )


def _halves_up(above: int, below: int) -> int:
    """Divides and rounds halves up, in whole numbers, since a float can fall just short of a half."""
    return (2 * above + below) // (2 * below)
