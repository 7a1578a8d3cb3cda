"""The one table type: a tab's rows of cells under its header, however they were separated or quoted."""

import csv
from collections import Counter
from collections.abc import Iterator, KeysView, Mapping, Sequence
from copy import copy
from functools import cached_property
from itertools import takewhile
from operator import itemgetter
from typing import NamedTuple

from calculator.i18n.messages import InputError, Message
from calculator.sheets.files.pins import PinnedColumn
from calculator.sheets.files.tabs import Tab
from calculator.sheets.files.text import ALIGNED, cells_of, is_blank
from calculator.sheets.limits import MAX_CELLS, MAX_COLUMNS, MAX_DIFFERENT_CELLS, TOO_MANY_CELLS, TOO_MANY_COLUMNS
from calculator.sheets.report import Report
from calculator.sheets.tables import web_paste
from calculator.sheets.tables.profile import Profile
from calculator.sheets.values.headings import Heading, understand

_UNCLOSED = Message('A quotation mark (") opens here and is not closed. Close it or remove it')
_TOO_WIDE = Message(
    "There are more cells than the table has columns. If one holds a comma, such as 0,5 or a name, "
    "put it in quotation marks"
)
_NOT_ALIGNED = Message("These cells do not line up with the header. Put tabs or commas between them")


class Header(NamedTuple):
    """A table's headings. With no header they are blank, and `line` is 0. A header of two rows has an `upper_line`.

    It `is_known` if its words show it to be a header. One that `may_be_a_game` must be asked about.
    """

    line: int
    separator: str
    headings: list[str]
    may_be_a_game: bool = False
    is_known: bool = False
    upper_line: int = 0

    @property
    def meanings(self) -> list[Heading]:
        return [understand(heading) for heading in self.headings]


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table:
    """Every row has a cell for each heading. `profiles` say what the columns hold, and a link has `pinned` some."""

    def __init__(self, tab: Tab, header: Header, report: Report, widest: int = MAX_COLUMNS) -> None:
        if any(header.headings[widest:]):
            report.stop(header.line, TOO_MANY_COLUMNS)
        self.tab, self._report = tab, report
        self.header = header = header._replace(headings=header.headings[:widest])
        self.headings = header.headings
        self.meanings = header.meanings
        self.rows: list[Row] = []
        self.pinned: Mapping[int, PinnedColumn] = {}
        self._texts = _CellTexts(self.headings)
        report.account_for(header.line, header.upper_line)
        width, clean, heading_like = len(self.headings), self._texts.__getitem__, self._texts.heading_like
        max_rows = MAX_CELLS // width
        for line, written in self._records():
            cells = list(map(clean, written))
            is_usual = len(cells) == width and cells[0][:1].isalnum() and cells[0] not in heading_like
            if is_usual or self._fit(line, cells):
                self.rows.append(Row(line, cells))
                if len(self.rows) > max_rows:
                    raise InputError(TOO_MANY_CELLS)

    def with_rows(self, rows: list[Row], headings: list[str] | None = None) -> "Table":
        if rows is self.rows:
            return self
        other = copy(self)
        other.rows, other.headings = rows, headings or self.headings
        vars(other).pop("profiles", None)
        return other

    def is_the_header(self, cells: Sequence[str]) -> bool:
        return list(map(_plain, cells)) == self._texts.plain_headings

    def titles(self) -> Iterator[tuple[int, str]]:
        """Yields the lines above the header."""
        return takewhile(lambda line: line[0] < (self.header.upper_line or self.header.line), self.tab.filled())

    def text_of(self, row: Row) -> str:
        return self.tab.line(row.line)

    def column(self, at: int | None) -> list[str]:
        """Returns a column's cells. No column has a blank for each row."""
        return [""] * len(self.rows) if at is None else [cells[at] for _, cells in self.rows]

    @cached_property
    def profiles(self) -> list[Profile]:
        """A row with one cell is a title or a date, and says nothing of its column."""
        width = len(self.headings)
        rows = [cells for _, cells in self.rows if cells.count("") < width - 1] or [cells for _, cells in self.rows]
        return [Profile(Counter(filter(None, map(itemgetter(at), rows)))) for at in range(width)]

    @property
    def values(self) -> list[KeysView[str]]:
        """The different texts in each column, without blanks."""
        return [profile.counts.keys() for profile in self.profiles]

    def _fit(self, line: int, cells: list[str]) -> bool:
        """Pads or trims the cells to the table's width. Returns whether they make a row."""
        width = len(self.headings)
        if not any(cells) or is_blank(self.tab.line(line)):
            return False
        if any(cells[width:]):
            self._report.offer_to_pass_over(line, self.tab.line(line), _TOO_WIDE)
            return False
        cells[:] = cells[:width] + [""] * (width - len(cells))
        is_the_header_again = self.is_the_header(cells)
        if is_the_header_again:
            self._report.account_for(line)
        return not is_the_header_again

    def _records(self) -> Iterator[tuple[int, list[str]]]:
        """Yields each line below the header with its cells."""
        start = max(0, self.header.line - self.tab.offset)
        if self.header.separator == ALIGNED:
            return self._aligned()
        if self.tab.cells and self.header.separator == "\t":
            records: Iterator[tuple[int, list[str]]] = enumerate(
                self.tab.cells[start:], self.tab.offset + start + 1
            )
        else:
            records = self._separated(list(self.tab.lines()), start)
        if self.header.separator == "\t" and web_paste.is_from_the_web(self.headings):
            stripped = (
                (line, [cell.strip() for cell in cells]) for line, cells in records if "".join(cells).strip()
            )
            return web_paste.mended(stripped, self.headings, self._report)
        return records

    def _separated(self, lines: Sequence[str], start: int) -> Iterator[tuple[int, list[str]]]:
        """Most lines are a row each.

        One that leaves a quotation open may go on, or be a slip that costs its row.
        """
        separator, offset = self.header.separator, self.tab.offset + 1
        taken = start
        for at in range(start, len(lines)):
            line = lines[at]
            if at < taken:
                continue
            if '"' not in line and separator != " ":
                yield at + offset, line.split(separator)
            elif record := self._quoted_record(lines, at):
                cells, taken = record
                self._report.account_for(*range(at + offset + 1, taken + offset))
                yield at + offset, cells
            else:
                self._report.offer_to_pass_over(at + offset, line, _UNCLOSED)

    def _quoted_record(self, lines: Sequence[str], at: int) -> tuple[list[str], int] | None:
        """Returns the row that starts at this line, and the line after it, if its quotes are closed."""
        separator = self.header.separator
        onwards = (lines[index] + "\n" for index in range(at, len(lines)))
        reader = csv.reader(onwards, delimiter=separator, skipinitialspace=True)
        try:
            cells = next(reader)
            own_lines = lines[at : at + reader.line_num]
            if len(own_lines) > 1 or cells[-1].endswith("\n"):
                list(csv.reader(own_lines, delimiter=separator, skipinitialspace=True, strict=True))
        except csv.Error:
            return None
        if not self._report.policy.is_from_a_program and any(map(self._looks_like_a_row, own_lines[1:])):
            return None
        return cells, at + len(own_lines)

    def _looks_like_a_row(self, line: str) -> bool:
        cells = line.split(self.header.separator)
        return len(cells) >= len(self.headings) and any(cell in self._texts for cell in cells if cell)

    def _aligned(self) -> Iterator[tuple[int, list[str]]]:
        for number, line in self.tab.filled():
            cells = cells_of(line, ALIGNED)
            # Spaces cannot show which cell is empty.
            if number > self.header.line and len(cells) not in (1, len(self.headings)):
                self._report.offer_to_pass_over(number, line, _NOT_ALIGNED)
            elif number > self.header.line:
                yield number, cells


class _CellTexts(dict[str, str]):
    """Each cell without the spaces around it. Names and results repeat all down a table, and one copy is enough."""

    def __init__(self, headings: Sequence[str]) -> None:
        self.plain_headings = list(map(_plain, headings))
        # The texts that the header may start with when it comes again.
        self.heading_like: set[str] = set()

    def __missing__(self, written: str) -> str:
        if len(self) > MAX_DIFFERENT_CELLS:
            raise InputError(TOO_MANY_CELLS)
        self[written] = written.strip()
        if _plain(written) == self.plain_headings[0]:
            self.heading_like.add(self[written])
        return self[written]


def _plain(heading: str) -> str:
    return heading[:100].strip().casefold()
