"""The ways that results are laid out, one to a module, and told apart by content."""

from typing import Protocol

from calculator.sheets.layouts import go_table, lines, pairings, pgn, round_robin, swiss, trf, us_chess
from calculator.sheets.layouts.context import Context
from calculator.sheets.limits import MAX_LINE_LENGTH, MAX_ROW_LENGTH
from calculator.sheets.tables.checks import check_kind, check_line_lengths
from calculator.sheets.tables.header import Header, find_header, no_header
from calculator.sheets.tables.table import Table
from calculator.sheets.tables.tabs import Tab
from calculator.sheets.written import Results

_TOP_LINES = 300


class FileFormat(Protocol):
    """A module that reads a text whose form a program fixes."""

    def fits(self, top: str) -> bool: ...

    def read(self, tab: Tab, context: Context) -> Results: ...


class TableLayout(Protocol):
    """A module that reads one shape of table."""

    def fits(self, table: Table) -> bool: ...

    def read(self, table: Table, context: Context) -> Results: ...


# The registry. Each is tried in this order. Any other table is a club's log, and any other text is typed lines.
FILE_FORMATS: tuple[FileFormat, ...] = (pgn, trf, us_chess, go_table)
CROSSTABLES: tuple[TableLayout, ...] = (swiss, round_robin)


def read_results(tab: Tab, context: Context) -> Results:
    report, file_format = context.report, format_of(tab)
    if file_format is pgn:
        return pgn.read(tab, context)
    check_kind(tab)
    header = None if file_format else _header_of(tab)
    check_line_lengths(tab, MAX_ROW_LENGTH if header else MAX_LINE_LENGTH, report)
    if header is None:
        return (file_format or lines).read(tab, context)
    table = Table(tab, header, report)
    return next((layout for layout in CROSSTABLES if layout.fits(table)), pairings).read(table, context)


def format_of(tab: Tab) -> FileFormat | None:
    top = "\n".join(line[:MAX_LINE_LENGTH] for _, line in tab.top(_TOP_LINES))
    return next((layout for layout in FILE_FORMATS if layout.fits(top)), None)


def is_event(table: Table) -> bool:
    return is_results_header(table.header) or round_robin.fits(table)


def is_results_header(header: Header) -> bool:
    return swiss.has_rounds(header) or round_robin.has_numbers(header) or pairings.fits(header)


def _header_of(tab: Tab) -> Header | None:
    if header := find_header(tab):
        return header
    blank = no_header(tab)
    return blank if blank and pairings.fits_without_header(tab, blank) else None
