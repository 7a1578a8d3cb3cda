"""The score needed to reach a target rating."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil, fsum
from typing import NamedTuple

from calculator.model import POINTS, AnyGame, AnyPlayer
from calculator.numbers import rounded
from calculator.systems.base import AnySystem

_STEPS = 1000  # to a point, which is as finely as a score is shown


class Needed(NamedTuple):
    """`score` is None when even `best`, the rating after winning all the `games`, falls short.

    `left_out` is how many of the games in question do not count.
    """

    score: float | None
    games: float
    best: float | None
    remaining: bool
    left_out: int


def score_needed(system: AnySystem, player: AnyPlayer, games: Sequence[AnyGame], target: float) -> Needed:
    """The least that wins and draws can score and reach the target: in the pending games, or in all if none is.

    It holds only for rules under which the score alone decides, however it is made up.
    """
    pending = [game._replace(result="win") for game in games if game.result == "pending"]
    played = games if pending else []
    to_play = [game for game in pending or games if not system.why_not(player.rating, game)]
    total = round(fsum(game.weight for game in to_play))

    def rating_after(wins: float, draws: float = 0) -> float | None:
        result = system.rate(player, [*played, *_with_results(to_play, wins, draws)])
        return None if result.new_rating is None else rounded(result.new_rating, 0, result.start or 0)

    def reaches(wins: float, draws: float = 0) -> bool:
        rating = rating_after(wins, draws)
        return rating is not None and rating >= target

    # Parts of a win find the least score quickly. Real results may have to go a little past it.
    least = bisect_left(range(_STEPS * total + 1), True, key=lambda steps: reaches(steps / _STEPS))
    possible = sorted(_scores_from((least - 1) / _STEPS, total, system.traits.draw_value))
    score = next((score for score, wins, draws in possible if reaches(wins, draws)), None)
    return Needed(score, total, rating_after(total), bool(pending), len(pending or games) - len(to_play))


def _scores_from(least: float, games: int, draw_value: float) -> Iterator[tuple[float, int, int]]:
    """For each number of draws, the lowest scores that are not below `least`, with their wins and draws."""
    # Once the draws make a whole number of points, wins would make it in fewer games.
    most_draws = min(games, Fraction(draw_value).limit_denominator(_STEPS).denominator - 1)
    for draws in range(most_draws + 1):
        fewest_wins = max(0, ceil(least - draws * draw_value))
        for wins in (fewest_wins, fewest_wins + 1):
            if wins + draws <= games:
                yield wins + draws * draw_value, wins, draws


def _with_results(games: Sequence[AnyGame], wins: float, draws: float) -> Iterator[AnyGame]:
    """The games with this many wins and draws, and the rest lost."""
    for game in games:
        won = min(game.weight, wins)
        drawn = min(game.weight - won, draws)
        wins -= won
        draws -= drawn
        for result, weight in zip(POINTS, (won, drawn, game.weight - won - drawn), strict=True):
            if weight:
                yield game._replace(result=result, weight=weight)
