"""A result as the texts that a page shows. Templates only place them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple

from calculator.analysis import gap_table, score_needed, typical_game
from calculator.meaning import meaning, overshoot, rounding_note
from calculator.model import AnyGame, AnyPlayer, Figure, Game, Player, Result, Stakes, Working
from calculator.numbers import count, fixed, plain, points, rounded, signed
from calculator.systems.base import System
from calculator.web.charts import Chart, expected_curve


class Headline(NamedTuple):
    """`change` and `whole` are empty where there is no such figure."""

    start: str
    new: str
    whole: str
    change: str
    rounding: str


class Gaps(NamedTuple):
    """Each row is (whether it is the user's own, the gap, both sides' figures)."""

    rows: Sequence[tuple[bool, str, Sequence[str]]]
    higher_is_you: bool
    curve: Chart
    opponent_note: str


class GameLine(NamedTuple):
    """`figures` are gap, expected, score and change; a game with none has a `reason`."""

    number: int
    game: AnyGame
    opponent: str
    figures: Sequence[str]
    reason: str = ""


@dataclass
class Answer:
    system: System
    result: Result
    headline: Headline
    meaning: str
    working: Working
    figures: list[Figure]
    notes: list[str]
    gaps: Gaps | None


def rating_text(system: System, rating: float | None, start: float | None = None) -> str:
    return "unrated" if rating is None else fixed(rating, system.rating_places, start or 0)


def headline(system: System, result: Result) -> Headline:
    start, new = result.start, result.new_rating
    return Headline(
        "unrated" if start is None else plain(start),
        rating_text(system, new, start),
        "" if new is None else fixed(new, 0, start or 0),
        "" if result.change is None else signed(result.change, system.change_places),
        "" if new is None else rounding_note(start or 0, new, system.rating_places),
    )


def answer(system: System, player: AnyPlayer, games: Sequence[AnyGame]) -> Answer:
    result = system.rate(player, games)
    working = result.explain()
    expected = "none" if result.start is None else fixed(result.tally.expected, system.expected_places)
    figures = [Figure("score", "Score", points(result.tally.score)), Figure("expected", "Expected", expected)]
    game = typical_game(
        system, [line.game for line in result.lines] or [g for g in games if g.result != "unplayed"]
    )
    gaps = None
    if game and result.start is not None:
        gaps = _gaps(system, Player(result.start, player.facts), game)
    return Answer(
        system,
        result,
        headline(system, result),
        meaning(system, result),
        working,
        [*working.figures, *figures],
        [*working.notes],
        gaps,
    )


def series(system: System, player: AnyPlayer, games: Sequence[AnyGame], target: float | None) -> Answer:
    """An answer for several games, with their performance and the score needed."""
    shown = answer(system, player, games)
    result = shown.result
    if result.lines:
        performance = system.performance(result)
        shown.figures += [system.performance_figure(result, performance), *system.other_performances(result)]
        if warning := overshoot(system, result, performance):
            shown.notes.append(warning)
    if target is not None:
        shown.figures.insert(0, _needed(system, player, games, target))
    return shown


def _needed(system: System, player: AnyPlayer, games: Sequence[AnyGame], target: float) -> Figure:
    label = f"Score needed for {plain(target)}"
    if system.no_score_needed:
        return Figure("needed", label, "none", system.no_score_needed)
    needed = score_needed(system, player, games, target)
    source = f"the {count(needed.games, 'game')}" + " still to play" * needed.remaining
    if needed.score is None:
        best = "no rating" if needed.best is None else fixed(needed.best)
        return Figure("needed", label, "out of reach", f"A perfect score from {source} gives {best}.")
    note = f"From {source}, rated from the starting rating." if needed.score else "Any score is enough."
    return Figure("needed", label, points(needed.score), note)


def _gaps(system: System, player: Player[float], game: Game[float]) -> Gaps:
    own, higher_is_you = rounded(abs(game.opponent - player.rating), 3), player.rating >= game.opponent
    chance, places, both = system.expected_places, min(system.change_places, 2), not system.no_opponent_change

    def cells(stakes: Stakes, yours: bool) -> tuple[str, ...]:
        expected, win, draw, loss = stakes
        if not (yours or both):
            return fixed(expected, chance), "?", "?", "?"
        return fixed(expected, chance), signed(win, places), signed(draw, places), signed(loss, places)

    rows = [
        (gap == own, plain(gap), cells(higher, higher_is_you) + cells(lower, not higher_is_you))
        for gap, higher, lower in gap_table(system, player, game)
    ]
    return Gaps(rows, higher_is_you, expected_curve(system, player, game), system.opponent_note(game))


def game_lines(system: System, result: Result) -> list[GameLine]:
    """Every game in the order given, counted or not."""
    skipped = {game.position: game for game in result.skipped}
    counted = iter(result.lines)
    lines = []
    for position in range(len(result.lines) + len(skipped)):
        if position in skipped:
            _, game, reason = skipped[position]
            opponent = "–" if game.opponent is None else plain(game.opponent)
            lines.append(GameLine(position + 1, game, opponent, (), reason))
            continue
        game, gap, expected, score, change = next(counted)
        figures = (
            "–" if gap is None else plain(gap, system.rating_places),
            "–" if expected is None else fixed(expected, system.expected_places),
            points(score),
            "–" if change is None else signed(change, system.change_places),
        )
        lines.append(GameLine(position + 1, game, plain(game.opponent, system.list_places), figures))
    return lines


def games_total(system: System, result: Result) -> tuple[str, str, str]:
    """The sums of the expected, score and change columns."""
    changes = [line.change for line in result.lines if line.change is not None]
    return (
        "–" if result.start is None else fixed(result.tally.expected, system.expected_places),
        points(result.tally.score),
        signed(fsum(changes), system.change_places) if changes else "–",
    )
