"""The DWZ's working, in words. It names an age only by its band, since a ladder shows these steps to anyone."""

from collections.abc import Iterator
from typing import TypeAlias

from calculator.i18n.messages import NOTHING, Formula, Message, Plural, Value, sentences
from calculator.numbers import fixed, plain, signed
from calculator.systems import steps
from calculator.systems.base import Figure, Result, Step, Working
from calculator.systems.declaration import GuideTable
from calculator.systems.dwz import event, rules
from calculator.systems.dwz.rules import Change, FirstRating, Group

DwzResult: TypeAlias = Result[Change | FirstRating]

PLACES = 2
EXPECTED_PLACES = 3
AGE_ASSUMED = Message(
    "With no age known, a newcomer counts as an adult after their first DWZ. Add a Born column to the players list."
)

_GROUPS = {
    Group.YOUNG: Message("Up to age {age}, under {dwz}", age=rules.YOUNG_AGE, dwz=rules.YOUNG_UNDER),
    Group.ADULT: Message("Over age {age}, under {dwz}", age=rules.YOUNG_AGE, dwz=rules.ADULT_UNDER),
    Group.STRONG: Message("A higher DWZ for the age"),
}
_TOO_FEW = Message("It takes {games} games against rated players, and half a point.", games=rules.MIN_GAMES)
_ESTIMATE = Message("A first DWZ is an estimate, as games saved from earlier events are not known.")
_LAST_INDEX = len(rules.BASIC_K[Group.YOUNG])

BASIC_K = GuideTable(
    Message("Which K to use"),
    (Message("Index"), *_GROUPS.values()),
    [
        (plain(index) if index < _LAST_INDEX else Message("{least} or more", least=index), *map(plain, by_group))
        for index, by_group in enumerate(zip(*rules.BASIC_K.values(), strict=True), 1)
    ],
    intro=Message("You do not choose K. It follows from your index, age and DWZ, and may get a bonus or a brake."),
)


def explain(result: DwzResult) -> Working:
    record, index = result.record, result.record.after.index
    shown = [Figure("new-index", Message("New index"), plain(index))] if index and result.new_rating else []
    if isinstance(record, FirstRating):
        worked = [*steps.games_and_score(result), *_first_rating(record)]
        note = _ESTIMATE if record.new_rating else sentences(Message("There is no first DWZ yet."), _TOO_FEW)
        return Working(worked, Message("the rules for a first DWZ"), _performances(result), [note], shown)
    if not record.lines:
        used = Message("index {index}", index=record.old_index)
        return Working(steps.unchanged(record.start, result.skipped, PLACES), used, (), figures=shown)
    worked = [*steps.games_and_score(result), *_expectation(record), *_factor(record), *_change(record)]
    used = Message("index {index}, K {k}", index=record.old_index, k=record.factor.k)
    return Working(worked, used, _performances(result), [AGE_ASSUMED] if record.age_assumed else [], shown)


def _expectation(record: Change) -> Iterator[Step]:
    lines, tally = record.lines, record.tally
    replaced = dict.fromkeys((line.game.own_dwz, line.game.opponent) for line in lines if line.game.own_dwz)
    for own_dwz, level in list(replaced)[: steps.MAX_TERMS]:
        yield Step(
            Message("An opponent far above their DWZ"),
            steps.becomes(own_dwz, level),
            Message("They performed over {gap} above it, so their performance counts.", gap=event.FAR_ABOVE),
        )
    if steps.one_opponent(lines):
        curve = Message("(1 − erf({gap} ÷ {scale})) ÷ 2", gap=lines[0].gap or 0, scale=rules.SCALE)
        why = Message("The DWZ uses the normal curve, with no limit on the gap.")
        yield steps.gap(lines[0])
        yield from steps.expected_alike(lines, tally, EXPECTED_PLACES, curve, why)
    else:
        why = Message(
            "Each game’s expected score is (1 − erf(gap ÷ {scale})) ÷ 2, from the normal curve.", scale=rules.SCALE
        )
        yield steps.expected_total(lines, tally, EXPECTED_PLACES, why)
    yield steps.surplus(tally, EXPECTED_PLACES)


def _factor(record: Change) -> Iterator[Step]:
    factor = record.factor
    values: dict[str, Value] = {"basic": factor.basic, "dwz": record.start, "k": fixed(factor.unlimited, 1)}
    yield Step(
        Message("The basic K is {k}", k=factor.basic),
        why=Message("{group}, with index {index}.", group=_GROUPS[factor.group], index=record.old_index),
    )
    if factor.bonus and factor.youth:
        bonus = Formula(
            "{basic} + ({under} − {dwz}) ÷ {divisor} = {k}",
            under=rules.YOUTH_UNDER,
            divisor=rules.YOUTH_DIVISOR,
            **values,
        )
        why = Message(
            "Up to age {age} and under {dwz}, for scoring at least what was expected.",
            age=rules.YOUTH_AGE,
            dwz=rules.YOUTH_UNDER,
        )
        yield Step(Message("Success bonus"), bonus, why)
    elif factor.bonus:
        why = Message("Under {dwz}, for scoring at least what was expected.", dwz=rules.LOW_UNDER)
        yield Step(Message("Success bonus"), Formula("{basic} + {bonus} = {k}", bonus=factor.bonus, **values), why)
    elif factor.brake < 1:
        whole = rules.LOW_UNDER + rules.BRAKE_SHIFT
        brake = Formula(
            "{basic} × ({dwz} + {shift}) ÷ {whole} = {k}", shift=rules.BRAKE_SHIFT, whole=whole, **values
        )
        yield Step(Message("Brake"), brake, Message("Under {dwz}, a fall is slowed.", dwz=rules.LOW_UNDER))
    if factor.k < factor.unlimited:
        yield Step(Message("Limit K"), steps.becomes(factor.unlimited, factor.k))


def _change(record: Change) -> Iterator[Step]:
    yield steps.times_k(record.factor.k, record.tally.surplus, EXPECTED_PLACES, record.earned, PLACES)
    yield Step(
        Message("Round the change"),
        steps.becomes(signed(record.earned, PLACES), signed(record.reached - record.start, 0)),
    )
    if record.reached < rules.LOWEST:
        yield Step(Message("The lowest rating"), steps.becomes(record.reached, rules.LOWEST))
    yield steps.new_rating(record.start, record.new_rating or 0, 0)


def _first_rating(record: FirstRating) -> Iterator[Step]:
    tally, shown = record.tally, record.performance
    scored = Plural("{score} from {count} game", "{score} from {count} games", tally.games, score=tally.score)
    if shown is None:
        yield Step(Message("No rating yet"), scored, _TOO_FEW)
        return
    why = Message("A player of {level} would expect that score.", level=fixed(shown))
    yield Step(Message("Performance"), scored, sentences(why, _added_draw(tally.score == tally.games)))
    values = {"level": fixed(max(shown, 0)), "dwz": fixed(rules.lifted(shown), PLACES)}
    if shown < rules.LOWEST:
        lift = Formula(
            "{lowest} + {lift} × {level} ÷ 11 = {dwz}", lowest=rules.LOWEST, lift=rules.LOW_LIFT, **values
        )
        yield Step(
            Message("Raise it to a first DWZ"), lift, Message("No DWZ is under {lowest}.", lowest=rules.LOWEST)
        )
    elif shown < rules.LIFTED_UNDER:
        lift = Formula(
            "{level} + {lift} × ({under} − {level}) = {dwz}", lift=rules.LIFT, under=rules.LIFTED_UNDER, **values
        )
        yield Step(
            Message("Raise it to a first DWZ"),
            lift,
            Message("Newcomers under {dwz} start a little higher.", dwz=rules.LIFTED_UNDER),
        )
    yield Step(
        Message("First rating"), steps.becomes(values["dwz"], record.new_rating or 0), Message("The index is 1.")
    )


def _added_draw(perfect: bool) -> Message:
    return Message("At 100%, a draw against the average opponent is added.") if perfect else NOTHING


def _performances(result: DwzResult) -> list[Figure]:
    if not result.lines:
        return []
    label = Message("DWZ performance")
    if result.performance is None:
        return [Figure("performance-exact", label, Message("none"), _TOO_FEW)]
    note = Message("A player with this rating would be expected to score just what you did.")
    perfect = result.tally.score == result.tally.games
    return [Figure("performance-exact", label, fixed(result.performance), sentences(note, _added_draw(perfect)))]
