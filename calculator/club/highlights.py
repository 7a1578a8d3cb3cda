"""The few things that a season is remembered for."""

from collections.abc import Sequence
from itertools import groupby
from statistics import fmean
from typing import NamedTuple, cast

from calculator.club.ladder import Career, Ladder
from calculator.model import Team

# A newcomer who is only finding their level has not improved.
GAMES_TO_SETTLE = 10
_MIN_RUN = 2


class Highlight(NamedTuple):
    """A figure, in points or games, and the players who earned it. Only an upset has some who were `beaten`."""

    figure: float
    players: Team
    beaten: Team = ()


class Highlights(NamedTuple):
    most_improved: Highlight | None
    longest_run: Highlight | None
    biggest_upset: Highlight | None
    most_games: Highlight | None


def highlights(ladder: Ladder) -> Highlights:
    """Returns a season's highlights. Only those who are ranked in this view can have one."""
    careers = [career for career in ladder.standings if career.rank and career.counted]
    return Highlights(
        most_improved=_best({career.position: _improvement(ladder, career) for career in careers}, 1),
        longest_run=_best(
            {career.position: _longest_run(ladder.results[career.position]) for career in careers}, _MIN_RUN
        ),
        biggest_upset=_biggest_upset(ladder, {career.position for career in careers}),
        most_games=_best({career.position: len(career.counted) for career in careers}, 1),
    )


def _best(figures: dict[int, float], least: int) -> Highlight | None:
    """Returns the highest figure with all who share it, if it is at least `least`."""
    best = max(figures.values(), default=0)
    return Highlight(best, tuple(at for at, own in figures.items() if own == best)) if best >= least else None


def settled_in_season(ladder: Ladder, career: Career) -> bool:
    """Returns whether a player's improvement counts from a game within the season, and not from its start."""
    return career.numbers[GAMES_TO_SETTLE - 1] >= ladder.first


def _improvement(ladder: Ladder, career: Career) -> float:
    if len(career.numbers) <= GAMES_TO_SETTLE:
        return 0
    start = career.earlier_rating
    if settled_in_season(ladder, career):
        start = ladder.rating_after(career.numbers[GAMES_TO_SETTLE - 1], career.position)
    return 0 if start is None or career.rating is None else career.rating - start


def _longest_run(results: Sequence[str]) -> float:
    return max((len(list(run)) for result, run in groupby(results) if result == "win"), default=0)


def _biggest_upset(ladder: Ladder, ranked: set[int]) -> Highlight | None:
    """Returns the win by ranked players over the side that was rated furthest above them."""
    replay, biggest = ladder.season.replay, Highlight(0, ())
    for number in ladder.counted[: len(ladder.counted) - len(ladder.ranking.postponed)]:
        before = cast("Sequence[float]", replay.before[number])
        # No two sides are further apart than the highest and the lowest player.
        if None in before or max(before) - min(before) <= biggest.figure:
            continue
        sides, ratings = replay.matches[number].sides, iter(before)
        levels = [fmean([next(ratings) for _ in side.players]) for side in sides]
        winner, own = min(zip(sides, levels, strict=True), key=lambda pair: pair[0].place)
        for side, level in zip(sides, levels, strict=True):
            if side.place > winner.place and level - own > biggest.figure and ranked.issuperset(winner.players):
                biggest = Highlight(level - own, winner.players, side.players)
    return biggest if biggest.figure >= 1 else None
