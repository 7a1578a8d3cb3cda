"""The players list, in either of its forms."""

import csv
import io
from collections.abc import Callable, Sequence
from typing import NamedTuple

from calculator.i18n.messages import Message
from calculator.numbers import exact
from calculator.sheets.limits import MAX_COLUMNS, MAX_LINE_LENGTH
from calculator.sheets.players import ages, list_table, saved_ratings, typed_list
from calculator.sheets.players.roster import Member, Roster
from calculator.sheets.report import Report
from calculator.sheets.tables.table import Header, Table, find_header, no_header
from calculator.sheets.tables.tabs import chosen_sheet
from calculator.sheets.tables.text import lines_of, unify
from calculator.systems.base import AnySystem

_WHICH_SHEET = Message("More than one sheet could be the players list. Choose which")
# A ratings file adds to the widest and longest rows that a club's list may have.
_ROOM = 2


class PlayersText(NamedTuple):
    """The list before a rating system gives it meaning, since a ratings file may be what chooses the system."""

    lines: Sequence[str] = ()
    table: Table | None = None

    def roster(self, system: AnySystem, plays: Callable[[str], bool], report: Report) -> Roster:
        if self.table:
            return list_table.read(self.table, system, report)
        if any(line.strip() for line in self.lines):
            return typed_list.read(self.lines, system, plays, report)
        return Roster()


def open_list(text: str, report: Report) -> PlayersText:
    text = chosen_sheet(unify(text), _WHICH_SHEET, report)
    room = _ROOM if saved_ratings.SYSTEM in text[:MAX_LINE_LENGTH] else 1
    lines = lines_of(text, report, room * MAX_LINE_LENGTH)
    header = find_header(lines) or no_header(lines)
    if header is None:
        return PlayersText(lines)
    return PlayersText(
        lines, Table(lines, header, report, MAX_COLUMNS * (_ROOM if saved_ratings.is_saved(header) else 1))
    )


def is_players_header(header: Header) -> bool:
    meanings = {heading.meaning for heading in header.meanings}
    return bool(meanings & {"name", "surname"}) and bool(meanings & {"rating", "grade"})


def more_columns(system: AnySystem) -> list[Message]:
    """The headings that a system reads beside the name and the rating."""
    return [*(spec.column for spec in saved_ratings.carried(system)), *ages.labels_for(system).values()]


def with_members(text: str, members: Sequence[Member], system: AnySystem, report: Report) -> str:
    """The list with more players at its end, written in its own columns."""
    table = open_list(text, report).table
    if table is None:
        return "\n".join([text.rstrip(), *(_line([member.name, member.given], ";") for member in members)])
    roles = list(list_table.roles_of(table, system, report).by_column)
    name_role = next(role for role in ("name", "surname", "given_name") if role in roles)
    separator = table.header.separator.replace("  ", "\t")

    lines = unify(text).rstrip("\n").split("\n")
    headings = {"rating": "Rating"} | {spec.name: spec.column for spec in saved_ratings.carried(system)}
    rows = [_cells(member, name_role) for member in members]
    for role, heading in (headings | ages.labels_for(system)).items():
        if table.header.line and role not in roles and any(cells.get(role) for cells in rows):
            roles.append(role)
            lines[table.header.line - 1] += separator + heading
    lines += [_line([cells.get(role, "") for role in roles], separator) for cells in rows]
    return "\n".join(lines)


def _cells(member: Member, name_role: str) -> dict[str, str]:
    facts = {name: value if isinstance(value, str) else exact(value) for name, value in member.facts.items()}
    return {name_role: member.name, "rating": member.given, "age": member.age, "born": member.born, **facts}


def _line(cells: Sequence[str], separator: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="").writerow(cells)
    return text.getvalue()
