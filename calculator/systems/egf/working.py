"""The European Go Federation's working, in words."""

from collections.abc import Iterator

from calculator.i18n.messages import Formula, Message, Plural, sentences
from calculator.numbers import enough_places, fixed, plain, signed, term
from calculator.systems import figures, steps
from calculator.systems.base import Figure, Result, Step, Working
from calculator.systems.egf import rules
from calculator.systems.egf.rules import Record, Settings

PLACES = 3

_HANDICAP = Message("A handicap of H adds 100 × H − 50 to Black’s rating, in the expected score only.")


def explain(settings: Settings, result: Result[Record]) -> Working:
    record = result.record
    own = [Figure("grade", Message("Grade"), grade(record.new_rating))]
    if not record.lines:
        return Working(
            steps.unchanged(record.start, result.skipped, PLACES), settings_used(settings), (), figures=own
        )
    performances = [figures.exact_performance(result.performance)]
    return Working(list(_steps(settings, result)), settings_used(settings), performances, figures=own)


def settings_used(settings: Settings) -> Message:
    return Message("class {letter} (weight {weight})", letter=settings.class_, weight=settings.weight)


def grade(rating: float) -> Message:
    above = rules.grades_above_first_dan(rating)
    if above < 0:
        return Message("{grade} kyu", grade=-above)
    return Message("{grade} dan", grade=above + 1)


def _steps(settings: Settings, result: Result[Record]) -> Iterator[Step]:
    record = result.record
    places = enough_places(record.tally.surplus, record.con, PLACES)
    yield from steps.games_and_score(result)
    if steps.one_opponent(record.lines):
        yield from _one_opponent(record, places)
    else:
        yield from _many_opponents(record, places)
    yield steps.surplus(record.tally, places)
    yield from _change(record, places)
    if settings.weight != 1:
        yield Step(
            Message("Weigh for class {letter}", letter=settings.class_),
            steps.product(settings.weight, signed(record.earned, PLACES), signed(record.weighted, PLACES)),
        )
    reached = record.start + record.weighted
    if reached < rules.LOWEST:
        yield Step(Message("The lowest rating"), steps.becomes(fixed(reached, PLACES), rules.LOWEST))
    yield steps.new_rating(record.start, record.new_rating, PLACES)


def _one_opponent(record: Record, places: int) -> Iterator[Step]:
    game = record.lines[0].game
    if game.stones:
        stones = abs(game.stones)
        black = record.start if game.stones > 0 else game.opponent
        worth = rules.handicap(stones)
        yield Step(
            Plural("A handicap of {count} stone", "A handicap of {count} stones", stones),
            Formula("{black} + {worth} = {strength}", black=black, worth=worth, strength=black + worth),
            _HANDICAP,
        )
    own, theirs = rules.strengths(record.start, game)
    curve = Formula(
        "1 ÷ (1 + (({ceiling} − {own}) ÷ ({ceiling} − {theirs}))^7)",
        ceiling=rules.CEILING,
        own=term(own),
        theirs=term(theirs),
    )
    why = Message("The same gap counts for more between strong players than between weak ones.")
    yield from steps.expected_alike(record.lines, record.tally, places, curve, why)


def _many_opponents(record: Record, places: int) -> Iterator[Step]:
    if handicapped := sum(line.game.stones != 0 for line in record.lines):
        yield Step(Message("Handicaps"), why=sentences(_HANDICAP, steps.games_affected(handicapped, record.lines)))
    why = Message(
        "Each game’s expected score is 1 ÷ (1 + (({ceiling} − own rating) ÷ ({ceiling} − opponent’s))^7).",
        ceiling=rules.CEILING,
    )
    yield steps.expected_total(record.lines, record.tally, places, why)


def _change(record: Record, places: int) -> Iterator[Step]:
    start, con, bonus = term(record.start), plain(record.con, 5), plain(record.bonus, 5)
    yield Step(
        Message("The factor con"),
        Formula(
            "(({ceiling} − {start}) ÷ 200)^{power} = {con}",
            ceiling=rules.CEILING,
            start=start,
            power=rules.CON_POWER,
            con=con,
        ),
        Message("Go’s K. It is larger for weaker players."),
    )
    yield Step(
        Message("Bonus"),
        Formula("ln(1 + e^((2300 − {start}) ÷ 80)) ÷ 5 = {bonus}", start=start, bonus=bonus),
        Message("It is paid on every game, so even a loss can raise a rating."),
    )
    games = record.tally.games
    arithmetic = Formula(
        "{con} × {surplus} + {paid} = {earned}",
        con=con,
        surplus=signed(record.tally.surplus, places),
        paid=bonus if games == 1 else Formula("{games} × {bonus}", games=games, bonus=bonus),
        earned=signed(record.earned, PLACES),
    )
    yield Step(Message("Change"), arithmetic)
