"""The players list, in either of its forms."""

import csv
import io
from collections.abc import Callable, Sequence
from typing import NamedTuple

from calculator.i18n.messages import Message, quoted
from calculator.numbers import exact
from calculator.sheets.files.checks import check_kind, check_line_lengths
from calculator.sheets.files.choose_tab import chosen_tab
from calculator.sheets.files.tabs import Tab, tabs_in_box
from calculator.sheets.files.text import unify
from calculator.sheets.limits import MAX_COLUMNS, MAX_LINE_LENGTH, MAX_ROW_LENGTH
from calculator.sheets.players import ages, list_table, saved_ratings, typed_list
from calculator.sheets.players.roster import Member, Roster
from calculator.sheets.report import Report
from calculator.sheets.tables.pinned import following_its_pin
from calculator.sheets.tables.table import Header, Table
from calculator.sheets.tables.top_rows import header_of
from calculator.systems.base import AnySystem

_WHICH_SHEET = Message("More than one sheet could be the players list. Choose which")
# A ratings file adds to the widest and longest rows that a club's list may have.
_ROOM = 2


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
    if tab.may_be_current and not _is_the_start(tab, report):
        return PlayersList()
    report.tables[tab.name] = ()
    check_kind(tab)
    header = list_header(tab)
    room = _ROOM if header and saved_ratings.is_saved(header) else 1
    # The club's own cells go into the ratings file, which must read back. A live ladder writes none.
    check_line_lengths(
        tab, MAX_ROW_LENGTH if report.policy.is_from_a_program and header else room * MAX_LINE_LENGTH, report
    )
    return PlayersList(tab, header and following_its_pin(Table(tab, header, report, room * MAX_COLUMNS), report))


def _is_the_start(tab: Tab, report: Report) -> bool:
    """Asks whether a tab's ratings are from before the games. If they are not, each game would count twice."""
    question = Message("Are the ratings in the sheet {name} from before these games?", name=quoted(tab.name))
    options = {"start": Message("Yes: start from them"), "skip": Message("No: they already include the games")}
    return (report.ask(f"start {tab.name}", 0, question, options, usual="start") or report.halt()) == "start"


def list_header(tab: Tab) -> Header | None:
    """Returns None for a name and a rating typed on each line, which may have a title above them."""
    header = header_of(tab)
    if header is None or (len(header.headings) > 2 and not header.line) or (tab.pin and tab.pin.columns):
        return header
    is_known = any(heading.meaning in ("name", "surname", "rating") for heading in header.meanings)
    is_whole = all(header.headings) and not any(heading[0].isdecimal() for heading in header.headings)
    return header if header.line and (is_known or is_whole) else None


def more_columns(system: AnySystem) -> list[Message]:
    """Returns the headings that a system reads beside the name and the rating."""
    return [*(spec.column for spec in saved_ratings.carried(system)), *ages.labels_for(system).values()]


def with_members(text: str, members: Sequence[Member], system: AnySystem, report: Report) -> str:
    """Returns the list with more players at its end, written in its own columns."""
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
