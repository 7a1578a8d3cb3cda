"""What else a calculation can tell: the score needed, and what each gap is worth."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import fsum
from typing import NamedTuple

from calculator.model import AnyGame, AnyPlayer, Game, InputError, Player, Stakes
from calculator.numbers import rounded
from calculator.systems.base import System

GAPS = range(0, 801, 50)


class Needed(NamedTuple):
    """`score` is None when even `best`, the rating after winning every game, falls short."""

    score: float | None
    games: float
    best: float | None
    remaining: bool


class GapRow(NamedTuple):
    gap: float
    higher: Stakes
    lower: Stakes


def score_needed(system: System, player: AnyPlayer, games: Sequence[AnyGame], target: float) -> Needed:
    """The least score that reaches the target: from the pending games, or from all if none is pending."""
    system = system.from_start()
    pending = [game._replace(result="win") for game in games if game.result == "pending"]
    played = games if pending else []
    to_play = [game for game in pending or games if not system.why_not(player.rating, game)]
    total = fsum(game.weight for game in to_play)

    def rating_after(score: float) -> float | None:
        result = system.rate(player, [*played, *_scoring(score, to_play)])
        return None if result.new_rating is None else rounded(result.new_rating, 0, result.start or 0)

    def reaches(halves: int) -> bool:
        rating = rating_after(halves / 2)
        return rating is not None and rating >= target

    halves = bisect_left(range(round(2 * total) + 1), True, key=reaches)
    return Needed(halves / 2 if halves <= 2 * total else None, total, rating_after(total), bool(pending))


def _scoring(score: float, games: Sequence[AnyGame]) -> Iterator[AnyGame]:
    """The games with exactly this score. A half point is half a win, whatever a draw is worth."""
    for opponent, _, weight, facts, key in games:
        won = min(weight, score)
        score -= won
        if won:
            yield Game(opponent, "win", won, facts, key)
        if won < weight:
            yield Game(opponent, "loss", weight - won, facts, key)


def typical_game(system: System, games: Sequence[AnyGame]) -> Game[float] | None:
    """One game against the average rated opponent, or None if there is no such opponent."""
    rated = [(game.opponent, game) for game in games if game.opponent is not None]
    if not rated:
        return None
    first, facts = rated[0][0], rated[0][1].facts
    if all(opponent == first and game.facts == facts for opponent, game in rated):
        return Game(first, "draw", facts=facts)
    total = fsum(game.weight for _, game in rated)
    average = fsum(opponent * game.weight for opponent, game in rated) / total
    # Handicaps belong to single games; what describes an opponent, such as an RD, can be averaged.
    facts = {
        i.name: fsum(game.facts[i.name] * game.weight for _, game in rated) / total
        for i in system.inputs
        if i.opponents and all(i.name in game.facts for _, game in rated)
    }
    return Game(rounded(average, min(1, system.rating_places)), "draw", facts=facts)


def gap_table(system: System, player: Player[float], game: Game[float]) -> list[GapRow]:
    """Both sides of this game at every usual gap and at its own, with the opponent moved to suit."""
    own = game.opponent - player.rating
    opponents: dict[float, float] = {gap: player.rating + (gap if own > 0 else -gap) for gap in GAPS}
    opponents[rounded(abs(own), 3)] = game.opponent
    other, their_game = system.other_side(player, game)
    rows = []
    for gap, opponent in sorted(opponents.items()):
        # A gap that leads off the system's scale has no row.
        with suppress(InputError):
            mine = system.stakes(player, Game(opponent, "draw", 1, game.facts))
            if system.no_opponent_change:
                theirs = Stakes(1 - mine.expected, 0, 0, 0)
            else:
                theirs = system.stakes(Player(opponent, other.facts), their_game)
            rows.append(GapRow(gap, theirs, mine) if own > 0 else GapRow(gap, mine, theirs))
    return rows


def curve(system: System, player: Player[float], game: Game[float], reach: int) -> list[tuple[float, float]]:
    """The player's expected score by their lead in rating, from −reach to +reach."""
    points = []
    for lead in sorted({*range(-reach, reach + 1, reach // 16), player.rating - game.opponent}):
        with suppress(InputError):
            points.append((lead, system.expected(player, Game(player.rating - lead, "draw", 1, game.facts))))
    return points
