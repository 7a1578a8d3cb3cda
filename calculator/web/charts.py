"""Geometry for the two small charts, ready for a template to draw."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from calculator.analysis import curve
from calculator.model import Game, Player, Result
from calculator.numbers import fixed, plain, signed
from calculator.systems.base import System

# The plot's edges inside a 360 by 170 picture.
LEFT, RIGHT, TOP, BOTTOM = 42, 342, 12, 132


class Chart(NamedTuple):
    """Ticks are (position, label); `mark` is the point to draw the eye to."""

    description: str
    axis: str
    line: str
    mark: tuple[float, float]
    across: Sequence[tuple[float, str]]
    up: Sequence[tuple[float, str]]


def _line(points: Sequence[tuple[float, float]]) -> str:
    return " ".join([f"{x:.1f},{y:.1f}" for x, y in points])


def expected_curve(system: System, player: Player[float], game: Game[float]) -> Chart:
    lead, expected = player.rating - game.opponent, system.expected(player, game)
    reach = 800 * max(1, -int(-abs(lead) // 800))

    def place(lead: float, score: float) -> tuple[float, float]:
        return LEFT + (RIGHT - LEFT) * (lead + reach) / (2 * reach), BOTTOM - (BOTTOM - TOP) * score

    x, y = place(lead, expected)
    side = f"{plain(abs(lead))} points {'ahead' if lead > 0 else 'behind'}" if lead else "Level in rating"
    return Chart(
        f"{side}, you expect {fixed(expected * 100)}% of the points.",
        "Your rating less your opponent’s",
        _line([place(*point) for point in curve(system, player, game, reach)]),
        (round(x, 1), round(y, 1)),
        [(place(tick, 0)[0], signed(tick, 0)) for tick in range(-reach, reach + 1, reach // 2)],
        [(place(0, percent / 100)[1], f"{percent}%") for percent in (0, 50, 100)],
    )


def rating_by_game(result: Result) -> Chart | None:
    changes = [line.change for line in result.lines if line.change is not None]
    if result.start is None or result.change is None or not changes:
        return None
    ratings = list(accumulate(changes, initial=result.start))
    low, high = min(ratings), max(ratings)
    if high - low < 4:
        low, high = low - 2, high + 2
    games = len(changes)

    def place(game: int, rating: float) -> tuple[float, float]:
        x, y = LEFT + (RIGHT - LEFT) * game / games, BOTTOM - (BOTTOM - TOP) * (rating - low) / (high - low)
        return round(x, 1), round(y, 1)

    rest = result.start + result.change - ratings[-1]
    beyond = f" Rules for the whole event then add {signed(rest, 1)}." if abs(rest) >= 0.05 else ""
    return Chart(
        f"Game by game, from {fixed(result.start)} to {fixed(ratings[-1], 0, result.start)}.{beyond}",
        "Games counted",
        _line([place(*point) for point in enumerate(ratings)]),
        place(games, ratings[-1]),
        [(place(game, low)[0], str(game)) for game in range(0, games + 1, -(-games // 8))],
        [(place(0, rating)[1], fixed(rating)) for rating in (low, (low + high) / 2, high)],
    )
