"""Performance ratings on Elo's curve."""

from collections.abc import Sequence
from math import fsum, log10

from calculator.model import Figure, Line, Result
from calculator.numbers import fixed, plain
from calculator.systems.curves import LN10, balance


def average_opponent(lines: Sequence[Line]) -> float:
    total = fsum([line.game.opponent * line.game.weight for line in lines])
    return total / fsum([line.game.weight for line in lines])


def games_with(result: str, lines: Sequence[Line]) -> float:
    return fsum([line.game.weight for line in lines if line.game.result == result])


def exact(result: Result, scale: float, opponents: Sequence[float] = ()) -> float | None:
    """Solved without any cap, which could leave no answer or many."""
    games, score, _ = result.tally
    if not 0 < score < games:
        return None
    opponents = opponents or [line.game.opponent for line in result.lines]
    slope = LN10 / scale
    guess = fsum(opponents) / len(opponents) + scale * log10(score / (games - score))
    return balance(result.lines, lambda rating: [(rating - opponent) * slope for opponent in opponents], guess)


def exact_figure(rating: float | None) -> Figure:
    if rating is None:
        text, note = "none", "No rating expects a perfect or a zero score."
    else:
        text, note = fixed(rating), "The rating that would have expected exactly this score."
    return Figure("performance-exact", "Exact performance", text, note)


def linear_figure(result: Result, scale: float) -> Figure:
    average, games = average_opponent(result.lines), result.tally.games
    wins, losses = games_with("win", result.lines), games_with("loss", result.lines)
    return Figure(
        "performance-linear",
        "Linear performance",
        fixed(average + scale * (wins - losses) / games),
        f"A rule of thumb: {plain(average, 2)} + {plain(scale)} × ({plain(wins)} − {plain(losses)}) ÷ "
        f"{plain(games)}. Even a win can lower it.",
    )
