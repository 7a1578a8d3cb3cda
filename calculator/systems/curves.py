"""The logistic curve and the root finding that several systems share."""

from collections.abc import Callable, Sequence
from math import exp, fsum, log

from calculator.model import Line

# The steepness of Elo's curve, for a gap of one scale unit: odds of ten to one.
LN10 = log(10)


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds)) if log_odds > -700 else 0.0


def root(f: Callable[[float], float], a: tuple[float, float], b: tuple[float, float], tolerance: float) -> float:
    """Where f is zero between two points (x, f(x)) on either side, by the Illinois method."""
    (xa, fa), (xb, fb) = a, b
    for turn in range(150):
        if fb == 0 or abs(xb - xa) <= tolerance:
            break
        # Illinois crawls where f is nearly flat; halving always ends.
        x = xa + (xa - xb) * (fa / (fb - fa)) if turn < 30 else (xa + xb) / 2
        fx = f(x)
        if (fx > 0) != (fb > 0):
            xa, fa = xb, fb
        else:
            fa /= 2
        xb, fb = x, fx
    return xb


def balance(
    lines: Sequence[Line], log_odds: Callable[[float], Sequence[float]], guess: float, weights: Sequence[float] = ()
) -> float | None:
    """The rating whose expected score is the score made, or None for a perfect or zero score.

    `log_odds` gives each game's for a rating. `weights` replace the games' own.
    """
    scores, weights = [line.score for line in lines], weights or [line.game.weight for line in lines]
    if not any(scores) or min(scores) == 1:
        return None
    score = fsum([weight * points for weight, points in zip(weights, scores, strict=True)])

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

    near = (guess, surplus(guess))
    if near[1] == 0:
        return guess
    stride = 50.0 if near[1] > 0 else -50.0
    for _ in range(40):
        far = (near[0] + stride, surplus(near[0] + stride))
        if far[1] == 0 or (far[1] > 0) != (near[1] > 0):
            return root(surplus, near, far, 1e-3)
        near, stride = far, stride * 2
    return None
