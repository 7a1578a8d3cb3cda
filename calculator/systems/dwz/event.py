"""A whole event under the DWZ rules: newcomers first, then everyone else."""

from collections.abc import Mapping, Sequence

from calculator.model import POINTS, AnyGame
from calculator.numbers import rounded
from calculator.systems.dwz import rules
from calculator.systems.dwz.rules import Change, FirstRating, Game, Player, Settings

FAR_ABOVE = 300  # 3.6.3

_SETTLED = 0.01
# A real event settles in a few dozen rounds. These bound one that was built not to.
_MAX_ROUNDS = 500
_MAX_GAMES_SOLVED = 2_000_000

# By position. Anyone absent has no rating to count at.
Ratings = Mapping[int, float]


class Unsettled(Exception):
    """The newcomers played each other so much more than rated players that their level cannot be found."""


def rate(
    settings: Settings, players: Sequence[Player], games: Sequence[Sequence[AnyGame]]
) -> list[Change | FirstRating]:
    """Rates a whole event. `games` are each player's own."""
    rated = {at: player.rating for at, player in enumerate(players) if player.rating is not None}
    shown = _performances_of_newcomers(rated, games)
    for_newcomers = {**rated, **shown}
    records: dict[int, Change | FirstRating] = {
        at: rules.first_rating(player, _against(for_newcomers, games[at]), shown.get(at))
        for at, player in enumerate(players)
        if player.rating is None
    }

    # The others count a newcomer at the first DWZ.
    listed = rated | {at: first.new_rating for at, first in records.items() if first.new_rating is not None}
    far_above = {
        at: level for at, rating in rated.items() if (level := _if_far_above(rating, _against(listed, games[at])))
    }
    for at, rating in rated.items():
        records[at] = rules.change(settings, rating, players[at], _against(listed, games[at], far_above))
    return [records[at] for at in range(len(players))]


def _against(ratings: Ratings, games: Sequence[AnyGame], far_above: Ratings | None = None) -> list[Game]:
    counted = []
    for game in games:
        (opponent,) = game.against
        if far_above and opponent in far_above:
            counted.append(Game(far_above[opponent], game.result, game.weight, ratings[opponent]))
        elif opponent in ratings:
            counted.append(Game(ratings[opponent], game.result, game.weight))
    return counted


def _if_far_above(rating: float, games: Sequence[Game]) -> float | None:
    """3.6.3: the performance, where opponents count the player at it."""
    bar = rating + FAR_ABOVE
    # Whoever scored less than a player at the bar would expect has not performed above it.
    if sum([POINTS[game.result] - rules.expected_score(bar - game.opponent) for game in games]) <= 0:
        return None
    level = rounded(rules.performance(games) or 0)
    return level if level > bar else None


def _performances_of_newcomers(rated: Ratings, games: Sequence[Sequence[AnyGame]]) -> dict[int, float]:
    """3.4.1: each depends on the others', so they are solved in turn until they settle."""
    levels = _admitted(rated, games)
    newcomers = [at for at in levels if at not in rated]
    held = _held_down(rated, newcomers, games)
    in_a_round = sum(len(games[at]) for at in newcomers)
    for _ in range(min(_MAX_ROUNDS, _MAX_GAMES_SOLVED // max(in_a_round, 1))):
        moved = 0.0
        for at in newcomers:
            level = rules.balance(_against(levels, games[at]), add_draw=at not in held)
            moved = max(moved, abs(level - levels[at]))
            levels[at] = level
        if moved < _SETTLED:
            return {at: levels[at] for at in newcomers}
    raise Unsettled


def _admitted(rated: Ratings, games: Sequence[Sequence[AnyGame]]) -> dict[int, float]:
    """3.4.1: the rated, then each newcomer with enough games against those before, at a first estimate."""
    levels = dict(rated)
    met = [0] * len(games)
    scored = [False] * len(games)
    queue = list(rated)
    for known in queue:
        for game in games[known]:
            (at,) = game.against
            if at in levels:
                continue
            met[at] += 1
            scored[at] = scored[at] or game.result != "win"
            if met[at] >= rules.MIN_GAMES and scored[at]:
                levels[at] = rules.performance(_against(levels, games[at])) or 0
                queue.append(at)
    return levels


def _held_down(rated: Ratings, newcomers: Sequence[int], games: Sequence[Sequence[AnyGame]]) -> set[int]:
    """Those who dropped a point to a rated player, or to someone who did.

    The rest scored 100%, alone or between them, and would rise for ever without the added draw.
    """
    held, admitted = set(rated), set(newcomers)
    queue = list(rated)
    for known in queue:
        for game in games[known]:
            (at,) = game.against
            if game.result != "loss" and at in admitted and at not in held:
                held.add(at)
                queue.append(at)
    return held
