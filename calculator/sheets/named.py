"""Refuses an option that names something which the sheet lacks. A typo must not publish the wrong page."""

from collections.abc import Collection, Iterable, Sequence

from calculator.i18n.messages import COMMA, InputError, Message, quoted
from calculator.model import Facts
from calculator.sheets.options import CATEGORY_COLUMN, LOW_WINS, SEASON_COLUMN
from calculator.sheets.report import Report, listing
from calculator.sheets.tables.columns import roles_by_name
from calculator.sheets.values import names
from calculator.sheets.written import Results


def check_columns(options: Facts, report: Report) -> None:
    """Raises InputError if an option names a column or a role that the sheet lacks."""
    headings = [column.heading for column in report.columns]
    for spec in CATEGORY_COLUMN, SEASON_COLUMN:
        if spec.name in options and not _is_among(options[spec.name], headings):
            raise InputError(_no_column(options[spec.name], headings), spec.name)
    roles = {role for column in report.columns for role in column.roles}
    for name, role in roles_by_name(report).items():
        if name not in report.found_by_name:
            is_a_role = role in roles or not roles
            problem = Message("{role} is not a role that a column can have", role=quoted(role))
            raise InputError(_no_column(name, headings) if is_a_role else problem, "columns")


def check_kinds_of_game(kinds: Iterable[str], tabs: Sequence[Results]) -> None:
    """Raises InputError if no game is of one of these kinds."""
    for kind in kinds:
        played = {game.category for results in tabs for game in results.games} - {""}
        if not _is_among(kind, played):
            raise InputError(no_such_kind(kind, sorted(played)), LOW_WINS.name)


def no_such_kind(kind: str, played: Sequence[str]) -> Message:
    return with_choices(Message("No game is of the kind {category}", category=quoted(kind)), played)


def with_choices(problem: Message, choices: Sequence[str]) -> Message:
    if not choices:
        return problem
    listed = listing(list(map(quoted, choices)), COMMA)
    return Message("{problem}. Choose from: {choices}", problem=problem, choices=listed)


def _is_among(name: str, choices: Collection[str]) -> bool:
    return names.key(name) in map(names.key, choices)


def _no_column(name: str, headings: Sequence[str]) -> Message:
    return with_choices(Message("No one column is headed {heading}", heading=quoted(name)), headings)
