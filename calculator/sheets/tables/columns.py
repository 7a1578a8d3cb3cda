"""Gives each column of a grid its role: the one that the user chose, or the one found, or a question."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import islice
from typing import NamedTuple, NoReturn

from calculator.i18n.messages import Message, quoted
from calculator.inputs import Input, Number
from calculator.sheets.report import SHOWN_ROWS, UNUSED, Column, Question, Report, column_letters
from calculator.sheets.tables.pinned import pinned_columns
from calculator.sheets.tables.table import Table
from calculator.sheets.values.names import key, letters_and_digits

UNKNOWN = "unknown"  # not used, unless it could change a rating
BY_NAME = "role"  # in the id of an answer that names a column by its heading or letter
NOT_USED = Message("Not used")


class Roles:
    """Where each role's column is."""

    def __init__(self, by_column: Sequence[str]) -> None:
        self.by_column = by_column
        self._columns: dict[str, list[int]] = {}
        for at, role in enumerate(by_column):
            self._columns.setdefault(role, []).append(at)

    def __contains__(self, role: str) -> bool:
        return role in self._columns

    def at(self, role: str) -> int | None:
        return self._columns[role][0] if role in self._columns else None

    def all(self, role: str) -> list[int]:
        return self._columns.get(role, [])

    def having(self, *roles: str) -> list[int]:
        """Returns the columns that have any of these roles, from left to right."""
        return sorted([at for role in self._columns.keys() & roles for at in self._columns[role]])

    def cell(self, cells: Sequence[str], role: str) -> str:
        return cells[self._columns[role][0]] if role in self._columns else ""


class Doubt(NamedTuple):
    """A question about a column that could change a rating, and the roles that it may have beside being unused."""

    text: Message
    roles: Mapping[str, Message]


def chosen_roles(table: Table, labels: Collection[str], report: Report) -> dict[int, str]:
    """Returns the roles that the user has given to columns."""
    roles = {at: report.answers.get(control_of(table, at, report), "") for at in range(len(table.headings))}
    for name, role in roles_by_name(report).items():
        if (at := column_called(name, table.headings)) is not None and (role == UNUSED or role in labels):
            roles[at] = role
            report.found_by_name.add(name)
    return {at: role for at, role in roles.items() if role == UNUSED or role in labels}


def roles_by_name(report: Report) -> dict[str, str]:
    """Returns the roles that a command or a program gave, by heading or column letter."""
    start = f"{report.box}.{BY_NAME}."
    return {name.removeprefix(start): role for name, role in report.answers.items() if name.startswith(start)}


def column_called(name: str, headings: Sequence[str]) -> int | None:
    """Returns the column with this heading, or else with this letter."""
    by_heading = [at for at, heading in enumerate(headings) if heading and key(heading) == key(name)]
    by_letter = [at for at in range(len(headings)) if column_letters(at) == name.strip().upper()]
    return next(iter(by_heading if len(by_heading) == 1 else by_letter), None)


def settle(
    table: Table,
    found: Sequence[str],
    labels: Mapping[str, Message],
    doubt: Callable[[int, Roles], Doubt | None],
    report: Report,
    repeated: Collection[str] = (),
    has_menus: bool = True,
) -> Roles:
    """Returns the roles that were `found`, overruled by the user's.

    Only `repeated` roles may have several columns.
    """
    labels = {**labels, UNUSED: NOT_USED}
    by_the_user = chosen_roles(table, labels, report)
    chosen = {**pinned_roles(table, labels), **by_the_user}
    taken = set(chosen.values()) - {UNUSED, *repeated}
    roles = Roles([chosen.get(at, UNKNOWN if role in taken else role) for at, role in enumerate(found)])

    problems_before = len(report.problems)
    for at, role in enumerate(roles.by_column):
        control, has_cells = control_of(table, at, report), bool(table.profiles[at].filled)
        cells = table.column(at)[:SHOWN_ROWS]
        if asked := doubt(at, roles) if role == UNKNOWN and not is_all_but_empty(table, at, report) else None:
            report.add(0, asked.text, control)
            options = {**asked.roles, UNUSED: Message("Leave this column out")}
            examples = list(islice(table.profiles[at].counts, SHOWN_ROWS))
            report.questions[control] = Question(control, asked.text, options, example=examples)
        elif role in taken and roles.at(role) != at:
            report.add(
                0, Message("Two columns are set to {role}. Change one of them", role=quoted(labels[role])), control
            )
        if table.headings[at] or has_cells:
            shown = None if asked else UNUSED if role == UNKNOWN else role
            is_chosen = at in by_the_user or (at in table.pinned and table.pinned[at].is_shown)
            column = Column(heading_of(table, at), cells, labels, shown, is_chosen, control, role == UNKNOWN)
            report.columns.append(
                column._replace(labels=table.profiles[at].recurring_texts(SHOWN_ROWS), has_menu=has_menus)
            )
    if len(report.problems) > problems_before:
        report.halt()
    return roles


def pinned_roles(table: Table, labels: Collection[str]) -> dict[int, str]:
    return {at: column.role if column.role in labels else UNUSED for at, column in table.pinned.items()}


def record(table: Table, roles: Roles, report: Report) -> None:
    """Puts a table's roles into the report, for a link to pin."""
    used = [UNUSED if role == UNKNOWN else role for role in roles.by_column]
    report.tables[table.tab.name] = pinned_columns(table, used)


def is_all_but_empty(table: Table, at: int, report: Report) -> bool:
    """Returns whether a column has no cells, or only such strays under no heading as the policy overlooks."""
    filled = table.profiles[at].filled
    are_strays = not table.headings[at] and filled <= report.policy.stray_cells and 2 * filled < len(table.rows)
    return not filled or are_strays


def refuse(report: Report, message: Message) -> NoReturn:
    """Ends the reading of a table that lacks a column, and leads to its menus."""
    report.stop(0, message, report.columns[0].control if report.columns else "")


def heading_of(table: Table, at: int) -> str:
    return table.headings[at] or column_letters(at)


def name_of(table: Table, at: int) -> Message:
    return quoted(heading_of(table, at))


def suit(table: Table, at: int, spec: Input) -> bool:
    """Returns whether a column's values are mostly such as this input takes."""
    if not isinstance(kind := spec.kind, Number):
        return False

    def suits(text: str) -> bool:
        value = kind.parse(text)
        return value is not None and kind.holds(value) and (value.is_integer() or not kind.whole)

    return table.profiles[at].mostly(suits)


def may_be(table: Table, at: int, role: str, label: Message) -> Doubt:
    text = Message("Is the column {column} the same as {what}?", column=name_of(table, at), what=quoted(label))
    return Doubt(text, {role: Message("Yes")})


def may_be_ratings(table: Table, at: int, role: str) -> Doubt:
    text = Message("Does the column {column} contain the players’ ratings?", column=name_of(table, at))
    return Doubt(text, {role: Message("Yes")})


def control_of(table: Table, at: int, report: Report) -> str:
    """Returns the name of a column's menu. It has the column's place and heading, so a link cannot misapply it."""
    heading = letters_and_digits(table.headings[at][:30]) or f"of{len(table.headings)}"
    return f"{report.box}.column.{at + 1}.{heading}"
