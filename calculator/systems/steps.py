"""Steps that read the same under every system."""

from collections.abc import Iterator, Sequence

from calculator.model import Line, Skipped, Step, Tally
from calculator.numbers import count, enough_places, fixed, plain, rounded, signed, term
from calculator.systems.performance import games_with


def one_opponent(lines: Sequence[Line]) -> bool:
    """Whether every game had the same odds, so that the steps can follow one of them."""
    first = lines[0]
    return all((line.gap, line.expected) == (first.gap, first.expected) for line in lines)


def which_games(hit: int, lines: Sequence[Line]) -> str:
    if len(lines) == 1:
        return "this game"
    return "every game" if hit == len(lines) else f"{hit} of the {len(lines)} games"


def reasons(skipped: Sequence[Skipped]) -> str:
    """Why these games do not count."""
    each = "; ".join(dict.fromkeys(game.reason for game in skipped))
    return each and f"{count(len(skipped), 'game')} not counted: {each}."


def unchanged(rating: float, skipped: Sequence[Skipped], places: int) -> list[Step]:
    return [
        Step("Count the games", "0 games", reasons(skipped)),
        Step("Score", "0"),
        Step("Change", fixed(0, places), "With no rated game, there is nothing to win or lose."),
        Step("New rating", plain(rating)),
    ]


def games_and_score(
    lines: Sequence[Line], skipped: Sequence[Skipped], tally: Tally, draw: float = 0.5
) -> Iterator[Step]:
    """Nothing for a lone game, whose score speaks for itself."""
    if len(lines) == tally.games == 1 and not skipped:
        return
    wins, draws, losses = (games_with(result, lines) for result in ("win", "draw", "loss"))
    parts = f"{count(wins, 'win')} + {count(draws, 'draw')} + {count(losses, 'loss', 'losses')}"
    yield Step("Count the games", f"{parts} = {count(tally.games, 'game')}", reasons(skipped))
    yield Step(
        "Actual score",
        f"{plain(wins)} + {plain(draws)} × {plain(draw, 6)} = {plain(tally.score)}",
        f"A win scores 1, a draw {plain(draw)} and a loss 0.",
    )


def gap(line: Line) -> Step:
    opponent, points = line.game.opponent, line.gap or 0
    side = "higher" if points > 0 else "lower"
    why = f"The opponent is rated {plain(abs(points))} {side}." if points else "The ratings are equal."
    return Step("Rating gap", f"{plain(opponent)} − {term(opponent - points)} = {plain(points)}", why)


def expected_total(lines: Sequence[Line], tally: Tally, places: int, formula: str) -> Step:
    """`formula` says how one game's expected score is found."""
    terms = "Sum over the games"
    if len(lines) <= 12 and all(line.game.weight == 1 for line in lines):
        shown = [rounded(line.expected or 0, places) for line in lines]
        adds_up = fixed(sum(shown), places) == fixed(tally.expected, places)
        terms = " + ".join(fixed(figure, places) for figure in shown)
        if not adds_up:
            why = f"{formula} They are added before rounding, so the last digit differs."
            return Step("Expected score", f"{terms} ≈ {fixed(tally.expected, places)}", why)
    return Step("Expected score", f"{terms} = {fixed(tally.expected, places)}", formula)


def expected_alike(line: Line, tally: Tally, places: int, arithmetic: str, why: str) -> Iterator[Step]:
    """The expected score where all games have the same odds: one game's, then the total."""
    each = line.expected or 0
    if tally.games == 1:
        yield Step("Expected score", f"{arithmetic} = {fixed(each, places)}", why)
        return
    rate = fixed(each, enough_places(each, tally.games, places, places))
    yield Step("Expected score per game", f"{arithmetic} = {rate}", why)
    yield Step("Expected score in all", f"{plain(tally.games)} × {rate} = {fixed(tally.expected, places)}")


def surplus(tally: Tally, places: int) -> Step:
    difference = signed(tally.score - tally.expected, places)
    verdict = {"+": "Better than expected.", "−": "Worse than expected."}.get(difference[0], "As expected.")
    arithmetic = f"{plain(tally.score, places)} − {fixed(tally.expected, places)} = {difference}"
    return Step("Score less expected", arithmetic, verdict)


def times_k(k: float, surplus: float, places: int, change: float, change_places: int) -> Step:
    return Step("Multiply by K", f"{plain(k, 4)} × {signed(surplus, places)} = {signed(change, change_places)}")


def new_rating(start: float, new: float, places: int) -> Step:
    change = new - start
    arithmetic = f"{plain(start)} {'−' if rounded(change, places) < 0 else '+'} {fixed(abs(change), places)}"
    if rounded(start, places) != rounded(start, 3):
        # The old rating has more decimals than are shown, so the sum needs them too.
        arithmetic = f"{plain(start)} {'−' if change < 0 else '+'} {fixed(abs(change), 3)}"
    return Step("New rating", f"{arithmetic} = {fixed(new, places, start)}")
