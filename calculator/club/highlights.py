"""The few things that a season is remembered for."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from statistics import fmean
from typing import NamedTuple

from calculator.club.ladder import Career, Ladder
from calculator.model import Team

# A newcomer who is only finding their level has not improved.
_GAMES_TO_SETTLE = 10
_MIN_RUN = 2


class Highlight(NamedTuple):
    """`figure` is in rating points or in games. Only an upset has players who were `beaten`."""

    figure: float
    players: Team
    beaten: Team = ()


class Highlights(NamedTuple):
    most_improved: Highlight | None
    longest_run: Highlight | None
    biggest_upset: Highlight | None
    most_games: Highlight | None


def highlights(ladder: Ladder) -> Highlights:
    careers = [career for career in ladder.standings if career.results]
    return Highlights(
        most_improved=_best({career.position: _improvement(ladder, career) for career in careers}, 1),
        longest_run=_best({career.position: _longest_run(career) for career in careers}, _MIN_RUN),
        biggest_upset=max(_upsets(ladder), key=attrgetter("figure"), default=None),
        most_games=_best({career.position: len(career.results) for career in careers}, 1),
    )


def _best(figures: dict[int, float], least: int) -> Highlight | None:
    """Those who are level share it."""
    best = max(figures.values(), default=0)
    return Highlight(best, tuple(at for at, own in figures.items() if own == best)) if best >= least else None


def _improvement(ladder: Ladder, career: Career) -> float:
    if len(career.numbers) <= _GAMES_TO_SETTLE:
        return 0
    start = career.earlier_rating
    if career.numbers[_GAMES_TO_SETTLE - 1] >= ladder.first:
        start = ladder.games_of(career)[_GAMES_TO_SETTLE - 1].after
    return 0 if start is None or career.rating is None else career.rating - start


def _longest_run(career: Career) -> float:
    return max((len(list(run)) for result, run in groupby(career.results) if result == "win"), default=0)


def _upsets(ladder: Ladder) -> Iterator[Highlight]:
    """Yields each win over a side that was rated higher before the game."""
    replay = ladder.season.replay
    for match, before in zip(replay.matches[ladder.first :], replay.before[ladder.first :], strict=True):
        if None in before:
            continue
        ratings = dict(zip(match.players, before, strict=True))
        levels = {side: fmean([ratings[player] or 0 for player in side.players]) for side in match.sides}
        winner = min(match.sides, key=attrgetter("place"))
        for side, level in levels.items():
            if side.place > winner.place and level - levels[winner] >= 1:
                yield Highlight(level - levels[winner], winner.players, side.players)
