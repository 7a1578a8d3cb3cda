"""Lines as a grid of cells under a header, however they are separated, titled or quoted."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from calculator.i18n.messages import Message
from calculator.sheets.limits import (
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_DIFFERENT_CELLS,
    TOO_MANY_CELLS,
    TOO_MANY_COLUMNS,
)
from calculator.sheets.report import Report
from calculator.sheets.tables import web_paste
from calculator.sheets.tables.text import filled, is_blank, separator_of, split, split_typed
from calculator.sheets.values import names, scores
from calculator.sheets.values.dates import is_date
from calculator.sheets.values.headings import Heading, understand

_SEPARATORS = "\t;,|"
_ALIGNED = "  "  # columns lined up with spaces
_SPACES = re.compile(r" {2,}")
_MAX_TITLE_LINES = 50
_NAMES = ("name", "given_name", "surname", "place")

_UNCLOSED = Message('A quotation mark (") opens here and is not closed. Close it or remove it')
_TOO_WIDE = Message(
    "There are more cells than the table has columns. If one holds a comma, such as 0,5 or a name, "
    "put it in quotation marks"
)
_NOT_ALIGNED = Message("These cells do not line up with the header. Put tabs or commas between them")


class Row(NamedTuple):
    line: int
    cells: list[str]


class Header(NamedTuple):
    """A table with no header has blank `headings`, and `line` 0."""

    line: int
    separator: str
    headings: list[str]

    @property
    def meanings(self) -> list[Heading]:
        return [understand(heading) for heading in self.headings]


class Table:
    """Every row has a cell for each heading."""

    def __init__(self, lines: Sequence[str], header: Header, report: Report, widest: int = MAX_COLUMNS) -> None:
        if any(header.headings[widest:]):
            report.stop(header.line, TOO_MANY_COLUMNS)
        self.lines = lines
        self.header = header = header._replace(headings=header.headings[:widest])
        self.headings = header.headings
        self.meanings = header.meanings
        self.rows: list[Row] = []
        # Names and results repeat all down a table, and one copy of each is enough.
        texts: dict[str, str] = {}
        for line, cells in self._rows(report):
            self.rows.append(Row(line, [texts.setdefault(cell, cell) for cell in cells]))
            if len(self.rows) * len(self.headings) > MAX_CELLS or len(texts) > MAX_DIFFERENT_CELLS:
                report.stop(0, TOO_MANY_CELLS)

    def titles(self) -> Iterator[tuple[int, str]]:
        """The lines above the header."""
        return filled(self.lines[: max(0, self.header.line - 1)])

    def text_of(self, row: Row) -> str:
        return self.lines[row.line - 1]

    @cached_property
    def values(self) -> list[set[str]]:
        """The different texts in each column, without blanks."""
        return [{row.cells[at] for row in self.rows} - {""} for at in range(len(self.headings))]

    def _rows(self, report: Report) -> Iterator[tuple[int, list[str]]]:
        width = len(self.headings)
        rows = self._aligned(report) if self.header.separator == _ALIGNED else self._separated(report)
        if self.header.separator == "\t" and web_paste.is_from_the_web(self.headings):
            rows = web_paste.mended(rows, self.headings)
        for line, cells in rows:
            if len(cells) != width:
                if any(cells[width:]):
                    report.add(line, _TOO_WIDE)
                    continue
                cells = cells[:width] + [""] * (width - len(cells))
            if any(cells) and cells != self.headings:
                yield line, cells

    def _separated(self, report: Report) -> Iterator[tuple[int, list[str]]]:
        separator, above = self.header.separator, self.header.line
        body = self.lines[above:]
        reader = csv.reader((line + "\n" for line in body), delimiter=separator, skipinitialspace=True)
        read = 0
        try:
            for cells in reader:
                first, read = read, reader.line_num
                if read > first + 1 and not _is_wrapped_cell(body[first:read], cells, separator):
                    report.add(above + first + 1, _UNCLOSED)
                elif not is_blank(self.lines[above + first]):
                    yield above + first + 1, [cell.strip() for cell in cells]
        except csv.Error:
            report.stop(above + read + 1, _UNCLOSED)

    def _aligned(self, report: Report) -> Iterator[tuple[int, list[str]]]:
        for number, line in filled(self.lines):
            cells = _cells(line, _ALIGNED)
            # Spaces cannot show which cell is empty.
            if number > self.header.line and len(cells) not in (1, len(self.headings)):
                report.add(number, _NOT_ALIGNED)
            elif number > self.header.line:
                yield number, cells


def find_header(lines: Sequence[str]) -> Header | None:
    """The first line that surely is a header, or failing that the first that may be."""
    top = list(islice(filled(lines), _MAX_TITLE_LINES + 2))
    likely = None
    for at, (number, line) in enumerate(top[: _MAX_TITLE_LINES + 1]):
        below = [text for _, text in top[at + 1 : at + 3]]
        for separator in (*_SEPARATORS, _ALIGNED):
            cells = _cells(line, separator)
            if len(cells) < 2:
                continue
            rows = [_cells(text, separator) for text in below]
            if _is_surely_header(cells[: MAX_COLUMNS + 1], rows):
                return Header(number, separator, cells)
            if not likely and _may_be_header(cells, rows):
                likely = Header(number, separator, cells)
    return likely


def no_header(lines: Sequence[str]) -> Header | None:
    """Blank headings, if most lines are separated alike into three cells or more."""
    top = [line for _, line in islice(filled(lines), 200)]
    shapes = Counter(
        (separator_of(line), len(split(line, separator_of(line)))) for line in top if len(split_typed(line)) >= 3
    )
    for (separator, width), count in shapes.most_common(1):
        if count > len(top) / 2:
            return Header(0, separator, [""] * width)
    return None


def _cells(line: str, separator: str) -> list[str]:
    return _SPACES.split(line.strip()) if separator == _ALIGNED else split(line, separator)


def _is_surely_header(cells: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    meanings = [understand(cell).meaning for cell in cells]
    known = [meaning for meaning in meanings if meaning]
    if ["1", "2"] in [list(cells[at : at + 2]) for at in range(len(cells))] and not any(map(_is_pair, cells)):
        return any(meaning in _NAMES for meaning in known) and len(cells) > 3 and "0" not in cells
    if names_across(cells, below):
        return True
    if len(known) < 2 or not any(meaning in _NAMES for meaning in known):
        return False
    # Players may be called Player 1, or White, but a header holds no result.
    data = [cell for cell, meaning in zip(cells, meanings, strict=True) if not meaning and _is_data(cell)]
    return not data or (not any(map(_is_pair, data)) and any(meaning not in _NAMES for meaning in known))


def _may_be_header(cells: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    if not below or len(below[0]) != len(cells) or any(map(_is_data, cells)):
        return False
    return any(understand(cell).meaning in ("name", "surname", "result", "score", "rating") for cell in cells)


def names_across(cells: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Whether the names down the side of a table also run along its top."""
    if len(below) < 2 or len(cells) < 3 or not all(below):
        return False
    first, second = (names.key(row[0]) for row in below[:2])
    top = [names.key(cell) for cell in cells[1:5]]
    no_other_name = not any(
        understand(cell) == ("", "") and cell.isalpha() and len(cell) > 1 for cell in below[0][1:]
    )
    runs = [first, second] in [top[at : at + 2] for at in range(len(top))]
    return bool(first) and first != second and runs and no_other_name and not any(map(_is_data, cells))


def _is_data(cell: str) -> bool:
    return scores.number(cell) is not None or is_date(cell) or scores.outcome(cell) is not None


def _is_pair(cell: str) -> bool:
    return scores.number(cell) is None and scores.outcome(cell) is not None and not understand(cell).meaning


def _is_wrapped_cell(lines: Sequence[str], cells: Sequence[str], separator: str) -> bool:
    """Whether a row over several lines is a wrapped cell, not a stray quote swallowing other rows."""
    try:
        list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    wrapped = (cell for cell in cells if "\n" in cell)
    return not any(cell.count(separator) >= max(2, len(cells) - 1) for cell in wrapped)
