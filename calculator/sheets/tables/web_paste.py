"""Mends a table copied from a results site, where a flag or a coloured square breaks its row."""

import re
from collections.abc import Iterable, Iterator, Sequence

from calculator.sheets.report import Report
from calculator.sheets.values.headings import understand

_TITLE = re.compile(r"[A-Z]{0,4}")
_FIGURE = re.compile(r"(?:[wbs+-] ?)?[\d½.,+-]*K?")


def is_from_the_web(headings: Sequence[str]) -> bool:
    """Returns whether a table has blank headings over flags and titles, or starts with one such as Bo. or Rd."""
    first = headings[0]
    return understand(first).meaning in ("number", "other") and ("" in headings[1:-1] or first.endswith("."))


def mended(
    rows: Iterable[tuple[int, list[str]]], headings: Sequence[str], report: Report
) -> Iterator[tuple[int, list[str]]]:
    for line, cells in _rejoined(rows, headings, report):
        yield line, _lined_up(cells, headings) if len(cells) > 1 else cells


def _rejoined(
    rows: Iterable[tuple[int, list[str]]], headings: Sequence[str], report: Report
) -> Iterator[tuple[int, list[str]]]:
    """Yields whole rows. A line that ends in a tab continues on the next, if the two fit in one row."""
    width, start = len(headings), 0
    row: list[str] = []
    broken = broke_after_number = False
    for line, cells in rows:
        number_alone = len(cells) == 2 and not cells[1] and cells[0].isdecimal()
        starts_row = not row or (number_alone and broke_after_number)
        figures = all(map(_FIGURE.fullmatch, cells))
        if not starts_row and not row[-1] and len(row) + len(cells) <= width + 1 and (len(row) < width or figures):
            row, broken = row[:-1] + cells, True
            report.account_for(line)
        elif (
            not starts_row
            and broken
            and figures
            and len(_lined_up(row, headings)) + len(cells) - (not cells[0]) <= width
        ):
            row += cells if cells[0] else cells[1:]
            report.account_for(line)
        else:
            if row:
                yield start, row
            start, row = line, cells
            broken, broke_after_number = False, number_alone
    if row:
        yield start, row


def _lined_up(cells: list[str], headings: Sequence[str]) -> list[str]:
    """Returns a row with the empty cells that copying drops beside a flag, back under the blank headings."""
    cells = list(cells)
    for at, heading in enumerate(headings):
        if len(cells) < len(headings) and at < len(cells) and not heading and not _TITLE.fullmatch(cells[at]):
            cells.insert(at, "")
    return cells
