"""The players list, in either of its forms."""

import csv
import io
from collections.abc import Callable, Sequence
from typing import NamedTuple

from calculator.i18n.messages import Message
from calculator.numbers import exact
from calculator.sheets.files.checks import check_kind, check_line_lengths
from calculator.sheets.files.choose_tab import chosen_tab
from calculator.sheets.files.tabs import Tab, tabs_in_box
from calculator.sheets.files.text import unify
from calculator.sheets.limits import MAX_COLUMNS, MAX_LINE_LENGTH, MAX_ROW_LENGTH
from calculator.sheets.players import ages, list_table, saved_ratings, typed_list
from calculator.sheets.players.roster import Member, Roster
from calculator.sheets.report import Report
from calculator.sheets.tables.table import Header, Table
from calculator.sheets.tables.top_rows import header_of
from calculator.sheets.values.headings import words_of
from calculator.systems.base import AnySystem

_WHICH_SHEET = Message("More than one sheet could be the players list. Choose which")
# A ratings file adds to the widest and longest rows that a club's list may have.
_ROOM = 2
_STANDINGS = {"rank", "pos", "position", "place", "platz", "puesto", "played", "change", "wins", "won", "losses"}


class PlayersList(NamedTuple):
    """The list before a rating system gives it meaning, since a ratings file may be what chooses the system."""

    tab: Tab = Tab()
    table: Table | None = None

    def roster(self, system: AnySystem, plays: Callable[[str], bool], report: Report) -> Roster:
        if self.table:
            return list_table.read(self.table, system, report)
        return typed_list.read(self.tab, system, plays, report) if self.tab.top(1) else Roster()


def open_list(tabs: Sequence[Tab], report: Report) -> PlayersList:
    tab = chosen_tab(tabs, _WHICH_SHEET, report)
    check_kind(tab)
    header = list_header(tab)
    room = _ROOM if header and saved_ratings.is_saved(header) else 1
    # The club's own cells go into the ratings file, which must read back. A live ladder writes none.
    check_line_lengths(
        tab, MAX_ROW_LENGTH if report.policy.is_from_a_program and header else room * MAX_LINE_LENGTH, report
    )
    return PlayersList(tab, header and Table(tab, header, report, room * MAX_COLUMNS))


def list_header(tab: Tab) -> Header | None:
    """Returns None for a name and a rating typed on each line, which may have a title above them."""
    header = header_of(tab)
    if header is None or (len(header.headings) > 2 and not header.line):
        return header
    is_known = any(heading.meaning in ("name", "surname", "rating") for heading in header.meanings)
    is_whole = all(header.headings) and not any(heading[0].isdecimal() for heading in header.headings)
    return header if header.line and (is_known or is_whole) else None


def is_players_header(header: Header) -> bool:
    """Standings have names and ratings too, but are no list to start from unless they are a ratings file."""
    meanings = {heading.meaning for heading in header.meanings}
    is_standings = "games" in meanings or any(
        _STANDINGS.intersection(words_of(text)) or "±" in text or "+/-" in text for text in header.headings
    )
    has_details = bool(meanings & {"rating", "grade", "status", "aliases"})
    return saved_ratings.is_saved(header) or (
        bool(meanings & {"name", "surname"}) and has_details and not is_standings
    )


def more_columns(system: AnySystem) -> list[Message]:
    """The headings that a system reads beside the name and the rating."""
    return [*(spec.column for spec in saved_ratings.carried(system)), *ages.labels_for(system).values()]


def with_members(text: str, members: Sequence[Member], system: AnySystem, report: Report) -> str:
    """The list with more players at its end, written in its own columns."""
    table = open_list(tabs_in_box(text), report).table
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
