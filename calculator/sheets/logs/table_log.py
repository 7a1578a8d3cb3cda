"""Reads a club's log that is a table: finds its plan, or asks for it, and runs it."""

from collections.abc import Collection
from functools import partial
from typing import NoReturn

from calculator.i18n.messages import NOTHING, Message
from calculator.sheets.context import Context
from calculator.sheets.logs import by_hand, describe, new_columns
from calculator.sheets.logs.confirm import BY_HAND, Confirmation
from calculator.sheets.logs.doubts import doubt_about
from calculator.sheets.logs.plan import PAIRS, REPEATED, Assigned, Plan, Shape
from calculator.sheets.logs.run import run
from calculator.sheets.logs.strays import with_rows_above
from calculator.sheets.logs.survey import Survey
from calculator.sheets.report import UNUSED, LogReading
from calculator.sheets.tables import columns
from calculator.sheets.tables.profile import Kind
from calculator.sheets.tables.table import Header, Table
from calculator.sheets.written import Results

_STANDINGS = Message(
    "This looks like a table of standings, which holds no games. Use the sheet that lists the games"
)
_NOT_FOUND = Message("The games were not found. Choose the columns that hold the players and the results")


def has_known_headings(header: Header) -> bool:
    """Returns whether the headings alone show that this is a table of games."""
    sides = [heading.side or "any" for heading in header.meanings if heading.meaning == "name"]
    places = [heading for heading in header.meanings if heading.meaning == "place"]
    unnumbered = sides.count("any") + sides.count("first") + sides.count("second") == 2 and "any" in sides
    has_a_team = any(heading.casefold() == "team" for heading in header.headings)
    return len(places) > 1 or Plan(sides).pair is not None or (unnumbered and not has_a_team)


def read(table: Table, context: Context) -> Results:
    report = context.report
    table, typed_above = with_rows_above(table, context)
    labels = describe.role_labels(Plan(()), context)
    chosen = columns.chosen_roles(table, labels, report)
    if table.pinned:
        chosen = _with_its_pin(table, labels, context) | chosen
    survey = Survey(table, chosen, context)
    confirmation = Confirmation(survey)
    control = confirmation.control
    shape = by_hand.chosen_shape(report, control)
    is_wanted = report.answers.get(control) == BY_HAND and not confirmation.is_settled
    if is_wanted or report.answers.get(f"{control}.show") or (shape and not by_hand.suit(shape, chosen)):
        _show_by_hand(table, chosen, control, context)
    plan = confirmation.plan()
    if confirmation.is_asked:
        report.logs.append(LogReading(control, table.tab.name))
        report.halt()
    if plan is None or by_hand.lacking(plan):
        _show_by_hand(table, chosen, control, context, _why_not(survey, confirmation.as_given))
    plan = _shown(survey, plan, control)
    games = run(table, plan, context)
    if table.pinned:
        new_columns.report_contradictions(survey, plan, games)
    return Results(
        [*typed_above, *games] if typed_above else games,
        has_colours=plan.pair == PAIRS[0],
        may_be_mirrored=plan.pair == PAIRS[1],
    )


def _with_its_pin(table: Table, labels: Collection[str], context: Context) -> dict[int, str]:
    """Returns a role for every column, so that nothing is left to guess."""
    pinned = columns.pinned_roles(table, labels)
    survey = Survey(table, pinned, context)
    return {at: pinned.get(at) or new_columns.role_of(survey, at) for at in survey.columns}


def _shown(survey: Survey, plan: Plan, control: str) -> Plan:
    """Puts the plan into the report, and returns it with any answer about a column of ratings or handicaps."""
    context, report = survey.context, survey.context.report
    report.layout = Message("One row is: {shape}", shape=describe.SHAPES[plan.shape or Shape.SIDES])
    labels, doubt = describe.role_labels(plan, context), partial(doubt_about, survey)
    found = plan.changed({at: role for at, role in survey.chosen.items() if role == UNUSED}).by_column
    roles = columns.settle(survey.table, found, labels, doubt, report, REPEATED, has_menus=False)
    columns.record(survey.table, roles, report)
    kept = {column.control: column.role or "" for column in report.columns if column.chosen}
    if control in report.questions:
        kept[control] = plan.value
    report.logs.append(LogReading(control, survey.table.tab.name, kept))
    return Plan(roles.by_column, plan.answers)


def _show_by_hand(
    table: Table, chosen: Assigned, control: str, context: Context, why: Message = NOTHING
) -> NoReturn:
    report = context.report
    screen = by_hand.screen(table, chosen, control, context)._replace(reason=why)
    report.logs.append(LogReading(control, table.tab.name, by_hand=screen))
    report.columns += [column._replace(has_menu=False) for column in screen.columns]
    report.stop(0, why or Message("Choose what each column holds"), control)


def _why_not(survey: Survey, as_given: Plan) -> Message:
    if as_given.shape:
        return by_hand.lacking(as_given) or _NOT_FOUND
    lists = [
        at for at in survey.of_kind(Kind.TEXT) if survey.profiles[at].filled == len(survey.profiles[at].counts)
    ]
    is_standings = (
        len(lists) == 1 and survey.of_kind(Kind.NUMBER) and not survey.shares_names(lists[0], survey.free)
    )
    return _STANDINGS if is_standings else _NOT_FOUND
