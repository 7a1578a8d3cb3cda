"""The ways that results are laid out, one to a module, and told apart by content."""

from collections.abc import Sequence
from itertools import groupby
from typing import Protocol

from calculator.i18n.messages import InputError, Message, quoted
from calculator.sheets.context import Context
from calculator.sheets.files.checks import check_kind, check_line_lengths
from calculator.sheets.files.tabs import Tab
from calculator.sheets.files.text import is_blank
from calculator.sheets.layouts import log
from calculator.sheets.limits import MAX_LINE_LENGTH, MAX_ROW_LENGTH
from calculator.sheets.logs import bg_stats, lines
from calculator.sheets.report import Report
from calculator.sheets.tables.header import (
    Header,
    find_header,
    header_at,
    header_further_down,
    known_header,
)
from calculator.sheets.tables.table import Table
from calculator.sheets.tournaments import go_table, pgn, round_robin, swiss, trf, us_chess
from calculator.sheets.written import Results, WrittenGame

_TOP_LINES = 300
_HEADER_CHOICES = 5


class FileFormat(Protocol):
    """A module that reads a text whose form a program fixes."""

    def fits(self, top: str) -> bool: ...

    def read(self, tab: Tab, context: Context) -> Results: ...


class Crosstable(Protocol):
    """A module that reads one kind of crosstable."""

    def fits(self, table: Table) -> bool: ...

    def read(self, table: Table, context: Context) -> Results: ...


# The registry, in the order tried. Any other table is a club's log, and any other text is typed lines.
FILE_FORMATS: tuple[FileFormat, ...] = (bg_stats, pgn, trf, us_chess, go_table)
_NOT_BY_LINES: tuple[FileFormat, ...] = (bg_stats, pgn)
CROSSTABLES: tuple[Crosstable, ...] = (swiss, round_robin)


def read_results(tab: Tab, context: Context) -> Results:
    report, file_format = context.report, format_of(tab)
    if file_format is not None and file_format in _NOT_BY_LINES:
        # These are not made of lines, and check for themselves that nothing is left over.
        return file_format.read(tab, context)
    check_kind(tab)
    header = None if file_format else _header_of(tab, report)
    check_line_lengths(tab, MAX_ROW_LENGTH if header else MAX_LINE_LENGTH, report)
    if header:
        _refuse_two_tables(header)
        table = Table(tab, header, report)
        crosstable = next((layout for layout in CROSSTABLES if layout.fits(table)), None)
        results = crosstable.read(table, context) if crosstable else log.read(table, context)
    else:
        results = (file_format or lines).read(tab, context)
    _check_every_line(tab, results.games, report)
    return results


def format_of(tab: Tab) -> FileFormat | None:
    top = tab.top(_TOP_LINES)
    file_format = next((layout for layout in FILE_FORMATS if layout.fits(_joined(top))), None)
    # Below a table's header, a PGN is only somebody's note, or a row that cannot be read.
    header = file_format and known_header(tab)
    if file_format and header and header.separator in ",;\t" and log.has_known_headings(header):
        return file_format if file_format.fits(_joined([line for line in top if line[0] <= header.line])) else None
    return file_format


def is_event(table: Table) -> bool:
    return is_results_header(table.header) or round_robin.fits(table)


def is_results_header(header: Header) -> bool:
    return swiss.has_rounds(header) or round_robin.has_numbers(header) or log.has_known_headings(header)


def _joined(top: Sequence[tuple[int, str]]) -> str:
    return "\n".join(line[:MAX_LINE_LENGTH] for _, line in top)


def _header_of(tab: Tab, report: Report) -> Header | None:
    """Returns None for typed lines."""
    header = known_header(tab)
    if header is None:
        header = find_header(tab) or (None if lines.are_typed(tab) else find_header(tab, " "))
        if header is None or lines.are_typed(tab, header):
            return None
    if not header.line:
        header = header_further_down(tab, header.separator) or header
    # The choices go by their place among the lines, so that they hold in every tab.
    top = dict(enumerate(tab.top(_HEADER_CHOICES), 1))
    choices: dict[str, str] = {str(place): quoted(line) for place, (_, line) in top.items()}
    chosen = report.offer(
        f"{report.box}.header",
        Message("Which line is the header?"),
        choices | {"none": Message("There is no header")},
    )
    if chosen:
        return header_at(tab, 0 if chosen == "none" else top[int(chosen)][0], header)
    if header.may_be_a_game:
        options = {"header": Message("The header"), "game": Message("A game")}
        question = Message("Is this line the header, or a game?")
        answer = report.ask(f"header {header.headings}", 0, question, options, header.headings) or report.halt()
        return header if answer == "header" else header_at(tab, 0, header)
    return header


def _refuse_two_tables(header: Header) -> None:
    parts = [list(part) for is_headed, part in groupby(header.headings, bool) if is_headed]
    half = len(header.headings) // 2
    if header.headings[:half] == header.headings[half:] and half > 2:
        parts = [header.headings[:half]] * 2
    tables = [part for part in parts if len(part) > 1 and is_results_header(header._replace(headings=part))]
    if len(tables) > 1 and tables[0] == tables[1]:
        raise InputError(
            Message("There are two tables side by side. Put one below the other, or rate each by itself")
        )


def _check_every_line(tab: Tab, games: Sequence[WrittenGame], report: Report) -> None:
    """Each line that holds something must have become a game, a header, a problem, or be shown as not used."""
    numbers = set(range(tab.offset + 1, tab.offset + len(tab) + 1))
    for number in sorted(numbers.difference([game.line for game in games], report.accounted)):
        if not is_blank(line := tab.line(number)):
            report.offer_to_pass_over(
                number, line, Message("{text} could not be read as a game", text=quoted(line))
            )
    report.accounted.clear()
