"""Glicko-2's working, in words."""

from collections.abc import Iterator

from calculator.i18n.messages import COLON, COMMA, Formula, Message, joined
from calculator.numbers import fixed, plain, signed, term
from calculator.systems import figures, steps
from calculator.systems.base import Figure, Result, Step, Working
from calculator.systems.glicko2 import rules
from calculator.systems.glicko2.rules import Record, Settings

PLACES = 2
FINE_PLACES = 6
_EXPECTED_PLACES = 4
_SCALE = plain(rules.SCALE, 4)
_UNCERTAIN = Message("An opponent whose rating is uncertain counts for less.")


def explain(settings: Settings, result: Result[Record]) -> Working:
    record = result.record
    used = [Message("RD {rd}", rd=record.player.rd)]
    if record.player.volatility != rules.USUAL_VOLATILITY:
        used.append(Message("volatility {volatility}", volatility=_fine(record.player.volatility)))
    if settings.tau != Settings.tau:
        used.append(Message("tau {tau}", tau=settings.tau))
    performances = [figures.exact_performance(result.performance)] if record.lines else []
    return Working(
        list(_steps(settings, result)), joined(COMMA, used), performances, _notes(record), _figures(record)
    )


def _figures(record: Record) -> list[Figure]:
    low, high = record.likely_range
    likely = Message("{low} to {high}", low=fixed(low), high=fixed(high))
    return [
        Figure("new-rd", Message("New RD"), fixed(record.new_rd, PLACES)),
        Figure("new-volatility", Message("Volatility"), fixed(record.new_volatility, FINE_PLACES)),
        Figure(
            "likely-range",
            Message("Likely range"),
            likely,
            Message("Your true strength is very likely within 2 RD of your rating."),
        ),
    ]


def _notes(record: Record) -> list[Message]:
    after = record.after
    if (after.rd, after.volatility) == (record.new_rd, record.new_volatility):
        return []
    note = Message(
        "For next time, use RD {rd} and volatility {volatility}, the nearest within the limits.",
        rd=plain(after.rd, PLACES),
        volatility=_fine(after.volatility),
    )
    return [note]


def _steps(settings: Settings, result: Result[Record]) -> Iterator[Step]:
    record = result.record
    yield from steps.games_and_score(result)
    yield Step(
        Message("Change the scale"),
        Formula("φ = {rd} ÷ {scale} = {phi}", rd=record.player.rd, scale=_SCALE, phi=_fine(record.phi)),
        Message("φ is RD in Glicko-2’s units."),
    )
    if record.lines:
        yield from _expectation(record)
        yield from _update(settings, record)
        return
    yield Step(
        Message("New RD"),
        Formula("{scale} × √({grown}) = {rd}", scale=_SCALE, grown=_grown(record), rd=fixed(record.new_rd, PLACES)),
        Message("With no games the rating stays, and only its uncertainty grows."),
    )


def _expectation(record: Record) -> Iterator[Step]:
    lines, tally = record.lines, record.tally
    rd = lines[0].game.opponent_rd
    if steps.one_opponent(lines) and all(line.game.opponent_rd == rd for line in lines):
        g = _fine(rules.g(rd))
        weight = Formula("g = 1 ÷ √(1 + 3 × ({rd} ÷ {scale})² ÷ π²) = {g}", rd=rd, scale=_SCALE, g=g)
        yield Step(Message("Weigh the opponent"), weight, _UNCERTAIN)
        curve = Formula("E = 1 ÷ (1 + e^({g} × {gap} ÷ {scale}))", g=g, gap=term(lines[0].gap or 0), scale=_SCALE)
        why = Message("The gap is scaled by that weight.")
        yield from steps.expected_alike(lines, tally, _EXPECTED_PLACES, curve, why)
        return
    weights = Message("g = 1 ÷ √(1 + 3 × (RD ÷ {scale})² ÷ π²)", scale=_SCALE)
    if len(lines) <= steps.MAX_TERMS:
        each = joined(COMMA, (fixed(rules.g(line.game.opponent_rd), _EXPECTED_PLACES) for line in lines))
        weights = joined(COLON, (weights, each))
    yield Step(Message("Weigh each opponent"), weights, _UNCERTAIN)
    why = Message("Each game’s expected score is E = 1 ÷ (1 + e^(g × gap ÷ {scale})).", scale=_SCALE)
    yield steps.expected_total(lines, tally, _EXPECTED_PLACES, why)


def _update(settings: Settings, record: Record) -> Iterator[Step]:
    v, new_phi = _fine(record.v), _fine(record.new_phi)
    yield Step(
        Message("Variance"),
        Message("v = 1 ÷ sum of g² × E × (1 − E) = {v}", v=v),
        Message("The smaller v is, the more these games tell."),
    )
    yield Step(
        Message("Your score minus the expected score"),
        Message("U = sum of g × (score − E) = {surplus}", surplus=signed(record.surplus, FINE_PLACES)),
    )
    yield Step(
        Message("New volatility"),
        steps.becomes(_fine(record.player.volatility), fixed(record.new_volatility, FINE_PLACES)),
        Message(
            "Found by Glickman’s iteration from v, U and tau {tau}. Surprising results raise it.", tau=settings.tau
        ),
    )
    yield Step(
        Message("New RD"),
        Formula("φ′ = 1 ÷ √(1 ÷ ({grown}) + 1 ÷ {v}) = {phi}", grown=_grown(record), v=v, phi=new_phi),
        Message("Times {scale}, that is an RD of {rd}.", scale=_SCALE, rd=fixed(record.new_rd, PLACES)),
    )
    change = Formula(
        "{scale} × {phi}² × {surplus} = {change}",
        scale=_SCALE,
        phi=new_phi,
        surplus=term(record.surplus, FINE_PLACES),
        change=signed(record.change, PLACES),
    )
    yield Step(Message("Change"), change)
    yield steps.new_rating(record.start, record.new_rating, PLACES)


def _grown(record: Record) -> Message:
    return Formula("{phi}² + {sigma}²", phi=_fine(record.phi), sigma=fixed(record.new_volatility, FINE_PLACES))


def _fine(value: float) -> str:
    return plain(value, FINE_PLACES)
