"""The logistic curve and the root finding that several systems share."""

from collections.abc import Callable
from math import exp, log

# The steepness of Elo's curve, for a gap of one scale unit: odds of ten to one.
LN10 = log(10)

_LOWEST_LOG_ODDS = -700  # e^710 overflows
_SECANT_ITERATIONS = 30
_MAX_ITERATIONS = 150


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds)) if log_odds > _LOWEST_LOG_ODDS else 0.0


def root(f: Callable[[float], float], a: tuple[float, float], b: tuple[float, float], tolerance: float) -> float:
    """Returns where f is zero between two points (x, f(x)) on either side, by the Illinois method."""
    xa, fa = a
    xb, fb = b
    for turn in range(_MAX_ITERATIONS):
        if fb == 0 or abs(xb - xa) <= tolerance:
            break
        # Illinois crawls where f is nearly flat; halving always ends.
        x = xa + (xa - xb) * (fa / (fb - fa)) if turn < _SECANT_ITERATIONS else (xa + xb) / 2
        fx = f(x)
        if (fx > 0) != (fb > 0):
            xa, fa = xb, fb
        else:
            fa /= 2
        xb, fb = x, fx
    return xb
