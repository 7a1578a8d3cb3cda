"""Performance ratings: the level that some games showed by themselves."""

from collections.abc import Callable, Sequence
from math import exp, fsum, log10

from calculator.model import RatedGames, Tally, average_opponent, games_with
from calculator.systems.curves import LN10, root

_FIRST_STRIDE = 50.0
_MAX_STRIDES = 40
_TOLERANCE = 1e-3
_MAX_STEPS = 1000
# In log odds. The error that is left after such a step is about its square.
_LAST_STEP = 1e-3


def linear(lines: RatedGames, tally: Tally, scale: float) -> float:
    lead = games_with("win", lines) - games_with("loss", lines)
    return average_opponent(lines) + scale * lead / tally.games


def exact(lines: RatedGames, tally: Tally, scale: float) -> float | None:
    return against([line.game.opponent for line in lines], [line.game.weight for line in lines], tally, scale)


def against(opponents: Sequence[float], weights: Sequence[float], tally: Tally, scale: float) -> float | None:
    """Returns the rating that expects this score on Elo's curve.

    A gap cap could leave no answer, so none applies.
    """
    if not 0 < tally.score < tally.games:
        return None
    slope, lead = LN10 / scale, scale * log10(tally.score / (tally.games - tally.score))
    low, high, rating = min(opponents) + lead, max(opponents) + lead, fsum(opponents) / len(opponents) + lead
    # Newton's method. Where the curve is so flat that a step leaves the bounds, they are halved instead.
    for _ in range(_MAX_STEPS):
        surplus, variance = _surplus(tally.score, weights, [(rating - other) * slope for other in opponents])
        if surplus == 0 or high - low < _TOLERANCE:
            break
        if abs(surplus) < variance * _LAST_STEP:
            return rating + surplus / variance / slope
        low, high = (rating, high) if surplus > 0 else (low, rating)
        rating += surplus / (variance or _TOLERANCE) / slope
        rating = rating if low < rating < high else (low + high) / 2
    return rating


def balance(
    lines: RatedGames, log_odds: Callable[[float], Sequence[float]], guess: float, weights: Sequence[float] = ()
) -> float | None:
    """Returns the rating whose expected score is the score made, or None for a perfect or zero score.

    `log_odds` gives each game's for a rating. `weights` replace the games' own.
    """
    scores = [line.score for line in lines]
    if not any(scores) or min(scores) == 1:
        return None
    weights = weights or [line.game.weight for line in lines]
    score = fsum([weight * points for weight, points in zip(weights, scores, strict=True)])
    return search(lambda rating: _surplus(score, weights, log_odds(rating))[0], guess)


def _surplus(score: float, weights: Sequence[float], log_odds: Sequence[float]) -> tuple[float, float]:
    """Returns the score minus the expected score, and how fast the expected score grows with the log odds."""
    # Whole games and tails are summed apart, or far-off opponents would vanish in 1 − tail.
    whole, tails, variance = score, 0.0, 0.0
    for weight, odds in zip(weights, log_odds, strict=True):
        long_odds = exp(-abs(odds))
        tail = weight * long_odds / (1 + long_odds)
        variance += tail / (1 + long_odds)
        if odds > 0:
            whole -= weight
            tails += tail
        else:
            tails -= tail
    return whole + tails, variance


def search(surplus: Callable[[float], float], guess: float) -> float | None:
    """Strides away from the guess until the surplus changes its sign, then closes in."""
    near, at_near = guess, surplus(guess)
    if at_near == 0:
        return guess
    stride = _FIRST_STRIDE if at_near > 0 else -_FIRST_STRIDE
    for _ in range(_MAX_STRIDES):
        far = near + stride
        at_far = surplus(far)
        if at_far == 0 or (at_far > 0) != (at_near > 0):
            return root(surplus, (near, at_near), (far, at_far), _TOLERANCE)
        near, at_near = far, at_far
        stride *= 2
    return None
