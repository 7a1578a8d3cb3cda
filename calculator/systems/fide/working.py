"""FIDE's working, in words."""

from collections.abc import Iterator
from typing import TypeAlias

from calculator.i18n.messages import NOTHING, Formula, Message, Plural, sentences
from calculator.numbers import fixed, plain, signed, term
from calculator.systems import figures, performance, steps
from calculator.systems.base import Figure, Result, Step, Working
from calculator.systems.declaration import GuideTable
from calculator.systems.fide import k_factor, rules, tables
from calculator.systems.fide.rules import Change, FirstRating, Settings

FideResult: TypeAlias = Result[Change | FirstRating]

PLACES = 2
_ELO_SCALE = 400
_OFF_THE_LIST = Message(
    "FIDE’s list starts at {lowest}. Anyone who falls below that becomes unrated.", lowest=rules.LOWEST
)
_TOO_FEW = Message(
    "A first rating takes {games} games against rated players, and a score above zero.", games=rules.FIRST_GAMES
)


def explain(settings: Settings, result: FideResult) -> Working:
    record = result.record
    if isinstance(record, FirstRating):
        return _explain_first_rating(result, record)
    notes = [_OFF_THE_LIST] if record.new_rating is None else []
    if record.lines:
        worked = list(_change_steps(settings, result, record))
    else:
        worked = steps.unchanged(record.start, result.skipped, PLACES)
    return Working(worked, k_factor.used(record), _performances(result), notes)


def _change_steps(settings: Settings, result: FideResult, record: Change) -> Iterator[Step]:
    yield from steps.games_and_score(result)
    yield from _expectation(settings, record)
    yield steps.surplus(record.tally, PLACES)
    yield from k_factor.steps(record)
    yield steps.times_k(record.k, record.surplus, PLACES, record.change, PLACES)
    yield Step(
        Message("Round the change"),
        steps.becomes(signed(record.change, PLACES), signed(record.reached - record.start, 0)),
        Message("FIDE rounds the month’s total once. A half is rounded away from zero."),
    )
    yield steps.new_rating(record.start, record.reached, 0)
    if record.new_rating is None:
        yield Step(Message("Off the list"), _too_low(record.reached), Message("The player becomes unrated."))


def _expectation(settings: Settings, record: Change) -> Iterator[Step]:
    if not steps.one_opponent(record.lines):
        yield from _gap_limit(settings, record, NOTHING)
        why = Message("Each game’s expected score is read from FIDE’s table 8.1.2.")
        yield steps.expected_total(record.lines, record.tally, PLACES, why)
        return
    line = record.lines[0]
    gap = rules.counted_gap(settings, record.start, line.game.opponent)
    yield steps.gap(line)
    yield from _gap_limit(settings, record, steps.counts_as(line.gap or 0, gap))
    gaps = _gaps(tables.expected_percent(gap))
    if gap > 0:
        looked_up = Message("A gap of {gaps}, as the lower rated", gaps=gaps)
    else:
        looked_up = Message("A gap of {gaps}, as the higher rated", gaps=gaps)
    yield from steps.expected_alike(
        record.lines, record.tally, PLACES, looked_up, Message("From FIDE’s table 8.1.2.")
    )


def _gap_limit(settings: Settings, record: Change, arithmetic: Message) -> Iterator[Step]:
    wide = sum(abs(line.gap or 0) > rules.GAP_LIMIT for line in record.lines)
    if not wide:
        return
    affected = steps.games_affected(wide, record.lines)
    if rules.has_gap_limit(settings, record.start):
        why = Message("No gap counts as more than {most}.", most=rules.GAP_LIMIT)
        yield Step(Message("The 400-point rule"), arithmetic, sentences(why, affected))
    else:
        why = Message("From {rating} up, the whole gap counts.", rating=rules.NO_LIMIT_FROM)
        yield Step(Message("No 400-point limit"), why=sentences(why, affected))


def _explain_first_rating(result: FideResult, record: FirstRating) -> Working:
    notes = []
    if record.new_rating is None:
        notes.append(_OFF_THE_LIST if record.qualifies else _TOO_FEW)
    worked = [*steps.games_and_score(result), *_first_rating_steps(record)]
    return Working(worked, Message("the rules for a first rating"), _performances(result), notes)


def _first_rating_steps(record: FirstRating) -> Iterator[Step]:
    games, score = record.games, record.score
    scored = Plural("{score} from {count} game", "{score} from {count} games", games, score=score)
    if games > record.tally.games:
        why = Message("FIDE adds up a newcomer’s games over {months} months.", months=rules.POOLED_MONTHS)
        yield Step(Message("With the earlier games"), scored, why)
    if not record.qualifies:
        yield Step(Message("No rating yet"), scored, _TOO_FEW)
        return
    average, difference = plain(record.average, 2), tables.difference(record.percent)
    yield Step(
        Message("Average opponent"),
        Formula(
            "({total} + 2 × {added}) ÷ ({games} + 2) = {average}",
            total=record.opponents_total,
            added=rules.ADDED_OPPONENT,
            games=games,
            average=average,
        ),
        Message("Two draws against {added} are added to the real games.", added=rules.ADDED_OPPONENT),
    )
    yield Step(
        Message("Percentage"),
        Message("({score} + 1) ÷ ({games} + 2) = {percent}%", score=score, games=games, percent=record.percent),
        Message("FIDE’s table 8.1.1 makes that {difference}.", difference=signed(difference, 0)),
    )
    yield Step(
        Message("First rating"),
        Formula("{average} + {added} = {rating}", average=average, added=term(difference), rating=record.earned),
    )
    if record.earned > rules.HIGHEST_FIRST:
        yield Step(Message("The highest first rating"), steps.becomes(record.earned, rules.HIGHEST_FIRST))
    if record.earned < rules.LOWEST:
        yield Step(Message("Not on the list"), _too_low(record.earned), Message("The player stays unrated."))


def _too_low(rating: float) -> Message:
    return Message("{rating} is under {lowest}", rating=fixed(rating), lowest=rules.LOWEST)


def _performances(result: FideResult) -> list[Figure]:
    if not result.lines:
        return []
    official = rules.performance(result.record)
    note = Message(
        "The average opponent, {average}, and {difference} for scoring {percent}%.",
        average=official.average,
        difference=signed(official.difference, 0),
        percent=official.percent,
    )
    return [
        Figure("performance-fide", Message("FIDE performance"), fixed(official.rating), note),
        figures.exact_performance(performance.exact(result.lines, result.tally, _ELO_SCALE)),
        figures.linear_performance(result, _ELO_SCALE),
    ]


def _gaps(percent: int) -> Message:
    least, largest = tables.gaps_for(percent)
    if largest is None:
        return Message("{least} or more", least=least)
    return Message("{low} to {high}", low=least, high=largest)


def _percentage(percent: int) -> Message:
    return Message("{percent}%", percent=percent)


def _difference_cells(percent: int) -> tuple[str, str]:
    return _percentage(percent), signed(tables.difference(percent), 0)


TABLES = (
    GuideTable(
        Message("FIDE table 8.1.2: expected score by rating gap"),
        (Message("Gap"), Message("Higher rated"), Message("Lower rated")),
        [(_gaps(percent), _percentage(percent), _percentage(100 - percent)) for percent in range(50, 101)],
    ),
    GuideTable(
        Message("FIDE table 8.1.1: rating difference by score"),
        (Message("Score"), Message("Difference"), Message("Score"), Message("Difference")),
        [(*_difference_cells(percent), *_difference_cells(100 - percent)) for percent in range(51, 101)],
    ),
)
