"""The screen on which a user shows how their log is read: what one row is, and what each column holds."""

from collections.abc import Iterator, Mapping

from calculator.i18n.messages import NOTHING, Message, Plural, sentences
from calculator.sheets.context import Context
from calculator.sheets.logs import describe
from calculator.sheets.logs.confirm import Confirmation
from calculator.sheets.logs.plan import (
    CORE,
    GAME_FIGURES,
    OWN,
    PAIRS,
    PARTNERS,
    SEAT_FIGURES,
    Assigned,
    Plan,
    Role,
    Shape,
)
from calculator.sheets.logs.run import run
from calculator.sheets.logs.survey import Survey
from calculator.sheets.policy import UNATTENDED
from calculator.sheets.report import SHOWN_ROWS, UNUSED, ByHand, Column, Question, Report
from calculator.sheets.tables import columns
from calculator.sheets.tables.columns import NOT_USED, UNKNOWN
from calculator.sheets.tables.table import Table
from calculator.sheets.values import names
from calculator.sheets.written import WrittenGame
from calculator.systems import DEFAULT

_FOR_ALL = (Role.DATE, Role.CATEGORY)
_MENUS = {
    Shape.SIDES: (*PAIRS[1], *PARTNERS, *PAIRS[2], Role.RESULT, Role.SCORE_A, Role.SCORE_B, Role.SET, *_FOR_ALL),
    Shape.SEATS: (Role.SEAT, *SEAT_FIGURES, Role.WINNER, Role.PLACE, Role.OTHER, Role.SCORED_SEAT, *_FOR_ALL),
    Shape.ROWS: (Role.PLAYER, Role.PLAY, *SEAT_FIGURES, Role.WON, Role.WINNER, Role.TEAM, Role.SURNAME, *_FOR_ALL),
    Shape.COLUMNS: (*OWN, Role.WINNER, *_FOR_ALL),
    Shape.ACROSS: (Role.PLAYER, *GAME_FIGURES, Role.SURNAME),
}
# A shape's rarer roles, beside those that add to any game.
_RARE = {
    Shape.SIDES: (*PAIRS[0], Role.PAIRING, Role.TYPED, Role.RESULT_B, Role.SET_A, Role.SET_B, Role.SURNAME),
    Shape.SEATS: (Role.LOSER, Role.SURNAME),
    Shape.ROWS: (Role.LOSER,),
    Shape.COLUMNS: (Role.LOSER,),
    Shape.ACROSS: (),
}
_ADDED_TO_ANY = (Role.PLAY, Role.TIME, Role.STAMP, Role.SEASON, Role.FORFEIT, Role.RATED, Role.UNRATED, Role.REMARK)
_GAMES_SHOWN = 5
_NO_PLAYERS = Message("Choose the columns that hold the players")
_NO_WINNER = Message("No column says who won. Choose the winner, the result, or the scores or places")


def lacking(plan: Plan) -> Message:
    """Returns what a plan still needs before it can be run."""
    return _NO_PLAYERS if plan.shape is None else NOTHING if plan.decides else _NO_WINNER


def chosen_shape(report: Report, control: str) -> Shape | None:
    answer = report.answers.get(f"{control}.shape")
    return next((shape for shape in Shape if shape == answer), None)


def suit(shape: Shape, roles: Assigned) -> bool:
    """Returns whether these roles are all from this shape's menus."""
    return all(role in (*_MENUS[shape], *_RARE[shape]) for role in roles.values() if role in CORE)


def screen(table: Table, chosen: Assigned, control: str, context: Context) -> ByHand:
    """Returns the screen. Its menus start as the best plan of the shape, unless the user has set them."""
    shape = chosen_shape(context.report, control)
    survey = Survey(table, chosen if shape is None or suit(shape, chosen) else {}, context)
    plan = _starting_plan(survey, shape)
    shape = shape or plan.shape or Shape.SIDES
    more_roles = bool(context.report.answers.get(f"{control}.more"))
    labels = describe.role_labels(plan, context)
    menu = [*_MENUS[shape], *(_rare_roles(shape, labels) if more_roles else ())]
    shown = [
        Column(
            columns.heading_of(table, at),
            [cells[at] for cells in survey.rows[: SHOWN_ROWS + 1]],
            {UNUSED: NOT_USED, **{one: labels[one] for one in (*menu, role) if one in labels}},
            UNUSED if role == UNKNOWN else role,
            chosen=True,
            control=columns.control_of(table, at, context.report),
        )
        for at, role in enumerate(plan.by_column)
        if table.headings[at] or table.profiles[at].filled
    ]
    question = Question(f"{control}.shape", Message("What is one row?"), {**describe.SHAPES}, answer=shape)
    games, counts = _preview(table, plan, context) if not lacking(plan) else ([], NOTHING)
    return ByHand(control, question, shown, games, counts, lacking(plan), more_roles)


def all_menus() -> Iterator[tuple[Message, dict[str, Message]]]:
    """Yields each shape with its usual roles."""
    labels = describe.role_labels(Plan(()), Context(DEFAULT, (), Report("", {})))
    for shape, roles in _MENUS.items():
        yield describe.SHAPES[shape], {role: labels[role] for role in roles}


def _rare_roles(shape: Shape, labels: Mapping[str, Message]) -> list[str]:
    of_sides = (
        [role for role in labels if role not in CORE and role not in _FOR_ALL] if shape is Shape.SIDES else []
    )
    return [*_RARE[shape], *of_sides, *_ADDED_TO_ANY]


def _starting_plan(survey: Survey, shape: Shape | None) -> Plan:
    confirmation = Confirmation(survey)
    if confirmation.is_settled:
        return confirmation.as_given
    lineups = [lineup for lineup in confirmation.lineups() if shape in (None, lineup.shape)]
    readings = [one.plan for one in confirmation.readings(lineups)]
    answer = survey.context.report.answers.get(confirmation.control)
    in_use = next((plan for plan in readings if plan.value == answer), None) or confirmation.by_the_rule()
    of_the_shape = (plan for plan in (in_use, *readings) if plan and shape in (None, plan.shape))
    return Plan(next(of_the_shape, confirmation.as_given).by_column)


def _preview(table: Table, plan: Plan, context: Context) -> tuple[list[Message], Message]:
    report = Report(context.report.box, context.report.answers, UNATTENDED)
    written: list[WrittenGame] = []
    with report.reading():
        written = run(table, plan, context._replace(report=report))
    games = [game for game in written if not game.not_rated and len(set(game.names)) == len(game.names)]
    entries = {entry for game in games for side in game.sides for entry in side.players}
    players = {name for entry in entries for name in names.members(entry.name)}
    lines = {problem.line for problem in report.problems} | {game.line for game in written}
    misfits = len(table.rows) if report.stopped else len(lines - {0, *(game.line for game in games)})
    counts = sentences(
        Plural("{count} game.", "{count} games.", len(games)),
        Plural("{count} player.", "{count} players.", len(players)),
        Plural("{count} row makes no game yet.", "{count} rows make no game yet.", misfits) if misfits else NOTHING,
    )
    return list(map(describe.in_words, games[:_GAMES_SHOWN])), counts
