"""Reads one tab of results: as a tournament format, as a club's table, or as typed lines."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from calculator.i18n.messages import InputError, Message, quoted
from calculator.sheets.context import Context
from calculator.sheets.files import records
from calculator.sheets.files.checks import check_kind, check_line_lengths, is_json
from calculator.sheets.files.pins import Pin
from calculator.sheets.files.tabs import Tab
from calculator.sheets.files.text import is_blank
from calculator.sheets.limits import MAX_LINE_LENGTH, MAX_ROW_LENGTH
from calculator.sheets.logs import bg_stats, lines, table_log
from calculator.sheets.report import Report
from calculator.sheets.tables.pinned import following_its_pin
from calculator.sheets.tables.table import Header, Table
from calculator.sheets.tables.top_rows import header_at, header_further_down, header_of, known_header, spaced_header
from calculator.sheets.tournaments import pgn, round_robin, swiss
from calculator.sheets.tournaments.registry import CROSSTABLES, FILE_FORMATS, FileFormat
from calculator.sheets.written import Results, WrittenGame

_TOP_LINES = 300
_HEADER_CHOICES = 5


def read_results(tab: Tab, context: Context) -> Results:
    is_pinned = tab.pin and tab.pin.columns and not is_json(tab)
    report, file_format = context.report, None if is_pinned else format_of(tab)
    if file_format is pgn:
        # It is not made of lines, and checks for itself that nothing is left over.
        return pgn.read(tab, context)
    if is_json(tab):
        return _read_json(records.parsed(tab), tab.pin, context)
    check_kind(tab)
    header = None if file_format else _header_of(tab, report)
    check_line_lengths(tab, MAX_ROW_LENGTH if header else MAX_LINE_LENGTH, report)
    if header:
        _refuse_two_tables(header)
        table = following_its_pin(Table(tab, header, report), report)
        crosstable = None if table.pinned else next((layout for layout in CROSSTABLES if layout.fits(table)), None)
        results = crosstable.read(table, context) if crosstable else table_log.read(table, context)
    else:
        results = (file_format or lines).read(tab, context)
    _check_every_line(tab, results.games, report)
    return results


def _read_json(document: Any, pin: Pin | None, context: Context) -> Results:
    if bg_stats.fits(document):
        context.report.lines_before_records = 0
        return bg_stats.read(document, context)
    tab = replace(records.as_tab(document), pin=pin)
    context.report.lines_before_records = tab.header_line
    return read_results(tab, context)


def format_of(tab: Tab) -> FileFormat | None:
    top = tab.top(_TOP_LINES)
    file_format = next((layout for layout in FILE_FORMATS if layout.fits(_joined(top))), None)
    # Below a table's header, a PGN is only somebody's note, or a row that cannot be read.
    header = file_format and known_header(tab)
    if file_format and header and header.separator in ",;\t" and table_log.has_known_headings(header):
        return file_format if file_format.fits(_joined([line for line in top if line[0] <= header.line])) else None
    return file_format


def is_event(table: Table) -> bool:
    return is_results_header(table.header) or round_robin.fits(table)


def is_results_header(header: Header) -> bool:
    return swiss.has_rounds(header) or round_robin.has_numbers(header) or table_log.has_known_headings(header)


def _joined(top: Sequence[tuple[int, str]]) -> str:
    return "\n".join(line[:MAX_LINE_LENGTH] for _, line in top)


def _header_of(tab: Tab, report: Report) -> Header | None:
    """Returns None for typed lines."""
    header = known_header(tab)
    if header is None:
        header = header_of(tab) or (None if lines.are_typed(tab) else spaced_header(tab))
        if header is None or lines.are_typed(tab, header):
            return None
    if not (header.line or header.is_known):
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
    """Asks about each filled line that became no game, header or problem, and is not shown as unused."""
    numbers = set(range(tab.offset + 1, tab.offset + len(tab) + 1))
    for number in sorted(numbers.difference([game.line for game in games], report.accounted)):
        if not is_blank(line := tab.line(number)):
            report.offer_to_pass_over(
                number, line, Message("{text} could not be read as a game", text=quoted(line))
            )
    report.accounted.clear()
