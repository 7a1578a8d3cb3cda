"""The ways that results are laid out, one to a module, and told apart by content."""

from calculator.sheets.layouts import go_table, lines, pairings, pgn, round_robin, swiss, trf, us_chess
from calculator.sheets.layouts.context import Context
from calculator.sheets.tables.table import Header, Table, find_header, no_header
from calculator.sheets.tables.text import lines_of
from calculator.sheets.written import Results


def read_results(text: str, context: Context) -> Results:
    report = context.report
    if pgn.fits(text):
        return pgn.read(text, context)
    all_lines = lines_of(text, report)
    for fixed in (trf, us_chess, go_table):
        if fixed.fits(text):
            results: Results = fixed.read(all_lines, context)
            return results
    if header := find_header(all_lines):
        return _read_table(Table(all_lines, header, report), context)
    if (header := no_header(all_lines)) and pairings.fits_without_header(all_lines, header):
        return pairings.read(Table(all_lines, header, report), context)
    return lines.read(all_lines, context)


def has_fixed_layout(text: str) -> bool:
    return any(layout.fits(text) for layout in (pgn, trf, us_chess, go_table))


def is_event(table: Table) -> bool:
    return is_results_header(table.header) or round_robin.has_names_across(table)


def is_results_header(header: Header) -> bool:
    return swiss.fits(header) or round_robin.fits(header) or pairings.fits(header)


def _read_table(table: Table, context: Context) -> Results:
    if swiss.fits(table.header) or swiss.has_round_cells(table):
        return swiss.read(table, context)
    if round_robin.fits(table.header) or round_robin.has_names_across(table):
        return round_robin.read(table, context)
    return pairings.read(table, context)
