"""Performance ratings: the level that some games showed by themselves."""

from collections.abc import Callable, Sequence
from math import exp, fsum, log10

from calculator.model import RatedGames, Tally, average_opponent, games_with
from calculator.systems.curves import LN10, root

_FIRST_STRIDE = 50.0
_MAX_STRIDES = 40
_TOLERANCE = 1e-3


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
    slope = LN10 / scale
    odds = tally.score / (tally.games - tally.score)
    guess = fsum(opponents) / len(opponents) + scale * log10(odds)
    return _solve(tally.score, weights, lambda rating: [(rating - other) * slope for other in opponents], guess)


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
    return _solve(score, weights, log_odds, guess)


def _solve(
    score: float, weights: Sequence[float], log_odds: Callable[[float], Sequence[float]], guess: float
) -> float | None:
    def surplus(rating: float) -> float:
        # Whole games and tails are summed apart, or far-off opponents would vanish in 1 − tail.
        whole, tails = score, 0.0
        for weight, odds in zip(weights, log_odds(rating), strict=True):
            if odds > 0:
                tail = exp(-odds)
                whole -= weight
                tails += weight * tail / (1 + tail)
            else:
                tail = exp(odds)
                tails -= weight * tail / (1 + tail)
        return whole + tails

    return search(surplus, guess)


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
