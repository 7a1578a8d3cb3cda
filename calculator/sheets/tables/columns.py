"""Gives each column of a grid its role: the one that the user chose, or the one found, or a question."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import islice
from typing import NoReturn

from calculator.i18n.messages import Message, quoted
from calculator.inputs import Input, Number
from calculator.sheets.report import SHOWN_ROWS, UNUSED, Column, Question, Report, column_letters
from calculator.sheets.tables.table import Table
from calculator.sheets.values.names import letters_and_digits

UNKNOWN = "unknown"  # not used, unless it could change a rating
NOT_USED = Message("Not used")

_SAMPLE = 200


class Roles:
    """Where each role's column is."""

    def __init__(self, by_column: Sequence[str]) -> None:
        self.by_column = by_column

    def __contains__(self, role: str) -> bool:
        return role in self.by_column

    def at(self, role: str) -> int | None:
        return self.by_column.index(role) if role in self.by_column else None

    def all(self, role: str) -> list[int]:
        return [at for at, found in enumerate(self.by_column) if found == role]

    def cell(self, cells: Sequence[str], role: str) -> str:
        at = self.at(role)
        return "" if at is None else cells[at]


Doubt = Callable[[int, Roles], Message | None]


def settle(
    table: Table,
    found: Sequence[str],
    labels: Mapping[str, Message],
    doubt: Doubt,
    report: Report,
    repeated: Collection[str] = (),
) -> Roles:
    """`doubt` says why an unknown column could change a rating. Only `repeated` roles may have several columns."""
    labels = {**labels, UNUSED: NOT_USED}
    controls = [_control(table, at, report) for at in range(len(found))]
    chosen = {at: report.answers[name] for at, name in enumerate(controls) if report.answers.get(name) in labels}
    taken = set(chosen.values()) - {UNUSED, *repeated}
    roles = Roles([chosen.get(at, UNKNOWN if role in taken else role) for at, role in enumerate(found)])

    problems_before = len(report.problems)
    for at, role in enumerate(roles.by_column):
        # One cell typed beside a live table must not stop the whole ladder.
        stray = report.live and table.header.line and not table.headings[at]
        question = doubt(at, roles) if role == UNKNOWN and table.values[at] and not stray else None
        if role in taken and roles.at(role) != at:
            question = Message("Two columns are set to {role}. Change one of them", role=quoted(labels[role]))
        if table.headings[at] or table.values[at]:
            cells = [row.cells[at] for row in table.rows[:SHOWN_ROWS]]
            shown = None if question else UNUSED if role == UNKNOWN else role
            column = Column(
                heading_of(table, at), cells, labels, shown, at in chosen, controls[at], role == UNKNOWN
            )
            report.columns.append(column)
        if question:
            report.add(0, question, controls[at])
            report.questions[controls[at]] = Question(controls[at], question, labels)
    if len(report.problems) > problems_before:
        report.halt()
    return roles


def refuse(report: Report, message: Message) -> NoReturn:
    """Ends the reading of a table that lacks a column, and leads to its menus."""
    report.stop(0, message, report.columns[0].control if report.columns else "")


def heading_of(table: Table, at: int) -> str:
    return table.headings[at] or column_letters(at)


def name_of(table: Table, at: int) -> Message:
    return quoted(heading_of(table, at))


def mostly(table: Table, at: int, fits: Callable[[str], object]) -> bool:
    """Whether more than half of a column's first filled cells fit."""
    cells = list(islice((row.cells[at] for row in table.rows if row.cells[at]), _SAMPLE))
    return 2 * sum(bool(fits(cell)) for cell in cells) > len(cells)


def suit(table: Table, at: int, spec: Input) -> bool:
    """Whether a column's values are mostly such as this input takes."""
    if not isinstance(kind := spec.kind, Number):
        return False

    def suits(text: str) -> bool:
        value = kind.parse(text)
        return value is not None and kind.holds(value) and (value.is_integer() or not kind.whole)

    return mostly(table, at, suits)


def may_be(table: Table, at: int, what: Message) -> Message:
    return Message("Column {column} may hold {what}. Choose its role", column=name_of(table, at), what=quoted(what))


def _control(table: Table, at: int, report: Report) -> str:
    """A role holds only for a column in the same place under the same heading, so a link can carry it safely."""
    heading = letters_and_digits(table.headings[at][:30]) or f"of{len(table.headings)}"
    return f"{report.box}.column.{at + 1}.{heading}"
