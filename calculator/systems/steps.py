"""Steps that read the same under every system."""

from collections.abc import Iterator, Sequence

from calculator.i18n.messages import NOTHING, SEMICOLON, Formula, Message, Plural, Value, joined, sentences
from calculator.model import Played, RatedGame, RatedGames, Tally, games_with
from calculator.numbers import enough_places, fixed, plain, rounded, signed, term
from calculator.systems.base import AnyResult, Skipped, Step

# A longer sum is not written out.
MAX_TERMS = 12


def one_opponent(lines: RatedGames) -> bool:
    """Returns whether every game had the same odds, so that the steps can follow one of them."""
    first = lines[0]
    return all((line.gap, line.expected) == (first.gap, first.expected) for line in lines)


def games_affected(affected: int, lines: RatedGames) -> Message:
    if len(lines) == 1:
        return Message("This affects this game.")
    if affected == len(lines):
        return Message("This affects every game.")
    return Plural(
        "This affects {count} of the {games} games.",
        "This affects {count} of the {games} games.",
        affected,
        games=len(lines),
    )


def count_games(games: float) -> Message:
    return Plural("{count} game", "{count} games", games)


def not_counted(skipped: Sequence[Skipped]) -> Message:
    if not skipped:
        return NOTHING
    return Plural(
        "{count} game not counted: {reasons}.",
        "{count} games not counted: {reasons}.",
        len(skipped),
        reasons=joined(SEMICOLON, dict.fromkeys(game.reason for game in skipped)),
    )


def equals(left: Value, right: Value) -> Message:
    return Formula("{left} = {right}", left=left, right=right)


def becomes(before: Value, after: Value) -> Message:
    return Message("{before} becomes {after}", before=before, after=after)


def counts_as(gap: float, limited: float) -> Message:
    return Message("{gap} counts as {limited}", gap=gap, limited=limited)


def unchanged(rating: float, skipped: Sequence[Skipped], places: int) -> list[Step]:
    return [
        Step(Message("Count the games"), count_games(0), not_counted(skipped)),
        Step(Message("Score"), Formula("0")),
        Step(
            Message("Change"),
            Formula("{change}", change=fixed(0, places)),
            Message("With no rated game, there is nothing to win or lose."),
        ),
        Step(Message("New rating"), Formula("{rating}", rating=rating)),
    ]


def games_and_score(result: AnyResult, draw: float = 0.5) -> Iterator[Step]:
    """Yields the step that counts the games and the score, or none for a lone game."""
    lines, tally = result.lines, result.tally
    if len(lines) == tally.games == 1 and not result.skipped:
        return
    wins = games_with("win", lines)
    draws = games_with("draw", lines)
    losses = games_with("loss", lines)
    counted = Formula(
        "{wins} + {draws} + {losses} = {games}",
        wins=Plural("{count} win", "{count} wins", wins),
        draws=Plural("{count} draw", "{count} draws", draws),
        losses=Plural("{count} loss", "{count} losses", losses),
        games=count_games(tally.games),
    )
    yield Step(Message("Count the games"), counted, not_counted(result.skipped))
    yield Step(
        Message("Actual score"),
        Formula(
            "{wins} + {draws} × {draw} = {score}", wins=wins, draws=draws, draw=plain(draw, 6), score=tally.score
        ),
        Message("A win scores 1, a draw {draw} and a loss 0.", draw=draw),
    )


def gap(line: RatedGame[Played]) -> Step:
    opponent, points = line.game.opponent, line.gap or 0
    arithmetic = Formula("{opponent} − {own} = {gap}", opponent=opponent, own=term(opponent - points), gap=points)
    return Step(Message("Rating gap"), arithmetic)


def elo_curve(gap: float, scale: float) -> Message:
    return Formula("1 ÷ (1 + 10^({gap} ÷ {scale}))", gap=gap, scale=scale)


def expected_total(lines: RatedGames, tally: Tally, places: int, why: Message) -> Step:
    """Returns the step that adds up the expected scores. `why` says how one game's is found."""
    title, total = Message("Expected score"), fixed(tally.expected, places)
    if len(lines) > MAX_TERMS or any(line.game.weight != 1 for line in lines):
        return Step(title, Message("Sum over the games = {total}", total=total), why)
    shown = [rounded(line.expected or 0, places) for line in lines]
    terms = joined(" + ", (fixed(figure, places) for figure in shown))
    if rounded(sum(shown), places) == rounded(tally.expected, places):
        return Step(title, equals(terms, total), why)
    rounding = Message("They are added before rounding, so the last digit differs.")
    return Step(title, Formula("{terms} ≈ {total}", terms=terms, total=total), sentences(why, rounding))


def expected_alike(
    lines: RatedGames, tally: Tally, places: int, arithmetic: Message, why: Message = NOTHING
) -> Iterator[Step]:
    """Yields the expected score where all games have the same odds: one game's, then the total."""
    expected = lines[0].expected or 0
    if tally.games == 1:
        yield Step(Message("Expected score"), equals(arithmetic, fixed(expected, places)), why)
        return
    each = fixed(expected, enough_places(expected, tally.games, places, places))
    yield Step(Message("Expected score per game"), equals(arithmetic, each), why)
    yield Step(Message("Expected score in all"), product(tally.games, each, fixed(tally.expected, places)))


def surplus(tally: Tally, places: int) -> Step:
    arithmetic = Formula(
        "{score} − {expected} = {surplus}",
        score=plain(tally.score, places),
        expected=fixed(tally.expected, places),
        surplus=signed(tally.surplus, places),
    )
    return Step(Message("Your score minus the expected score"), arithmetic)


def product(one: Value, other: Value, result: Value) -> Message:
    return Formula("{one} × {other} = {result}", one=one, other=other, result=result)


def times_k(k: float, surplus: float, places: int, change: float, change_places: int) -> Step:
    arithmetic = product(plain(k, 4), signed(surplus, places), signed(change, change_places))
    return Step(Message("Multiply by K"), arithmetic)


def new_rating(start: float, new: float, places: int) -> Step:
    # Where the old rating has more decimals than are shown, the sum needs them too.
    change_places = places if rounded(start, places) == rounded(start, 3) else 3
    change = new - start
    arithmetic = Formula(
        "{start} {sign} {change} = {new}",
        start=start,
        sign="−" if rounded(change, change_places) < 0 else "+",
        change=fixed(abs(change), change_places),
        new=fixed(new, places, start),
    )
    return Step(Message("New rating"), arithmetic)
