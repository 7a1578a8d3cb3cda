"""What a result means, in plain sentences."""

from collections.abc import Callable
from typing import NamedTuple

from calculator.model import Result
from calculator.numbers import count, fixed, plain, points, rounded
from calculator.systems.base import System
from calculator.systems.performance import games_with
from calculator.systems.steps import reasons

_OUTRATED = 0.4


class Pattern(NamedTuple):
    name: str
    meaning: str
    fits: Callable[[Result], bool]


def _upsets(result: Result) -> bool:
    as_underdog = [line for line in result.lines if (line.expected or 0) < _OUTRATED]
    return games_with("win", as_underdog) >= 2 and result.tally.score - result.tally.expected >= 1


def _draws(result: Result) -> bool:
    return games_with("draw", result.lines) > max(1, result.tally.games / 2)


def _beaten(result: Result) -> bool:
    games, _, expected = result.tally
    return expected < _OUTRATED * games and games_with("loss", result.lines) > games / 2


def _plus(result: Result) -> bool:
    return result.tally.games > 1 and games_with("win", result.lines) > games_with("loss", result.lines)


# The first that fits is the one mentioned.
PATTERNS = (
    Pattern("A run of upsets", "brings a large gain, and a larger one with a high K", _upsets),
    Pattern("Mostly drawing", "is neutral only between equals: a clear favourite loses points", _draws),
    Pattern("Being outrated and beaten", "is cheap, because little was expected", _beaten),
    Pattern("A plus score", "raises a rating only if it also beats what was expected in that field", _plus),
)


def meaning(system: System, result: Result) -> str:
    games, score, expected = result.tally
    if not games:
        return f"No game counts, so your rating stays where it was. {reasons(result.skipped)}".strip()
    scored = f"You scored {points(score)}" + f" from {count(games, 'game')}" * (games != 1)
    if result.start is None or result.new_rating is None:
        return f"{scored} against rated opposition."
    surplus, change = rounded(score - expected, 3), rounded(result.new_rating - result.start, system.rating_places)
    moves = f"{'rises' if change > 0 else 'falls'} by {fixed(abs(change), system.rating_places)}"
    link = "so" if (surplus > 0, surplus < 0) == (change > 0, change < 0) else "and"
    sentence = (
        f"{scored} where {plain(expected, 2)} was expected, "
        f"{link} your rating {moves if change else 'stays where it was'}."
    )
    pattern = next((pattern for pattern in PATTERNS if pattern.fits(result)), None)
    return f"{sentence} {pattern.name} {pattern.meaning}." if pattern else sentence


def overshoot(system: System, result: Result, performance: float | None, name: str = "") -> str:
    """A warning when the rating has moved past the level that the games showed."""
    start, new = result.start, result.new_rating
    if start is None or new is None or performance is None or not system.can_overshoot():
        return ""
    if not min(start, new) + 0.5 < performance < max(start, new) - 0.5:
        return ""
    return (
        f"The new rating{name and ' of ' + name} overshoots the performance of {fixed(performance)}. "
        "That happens when many games are all rated from one starting rating (K × games above about 700). "
        "Rate them in smaller batches."
    )


def rounding_note(start: float, new: float, places: int) -> str:
    """Explains a pair such as 1510.5 and 1510, which looks like a slip."""
    shown = rounded(new, places, start)
    if not places or shown % 1 != 0.5 or rounded(new, 0, start) > shown:
        return ""
    finer = next((n for n in range(places + 1, 9) if rounded(new, n) != shown), None)
    return f"{fixed(new, finer)} before rounding." if finer else "A half rounds away from the old rating."
