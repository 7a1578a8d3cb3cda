"""The one table type: a tab's rows of cells under its header, however they were separated or quoted."""

import csv
from collections import Counter
from collections.abc import Iterator, KeysView, Mapping, Sequence
from copy import copy
from functools import cached_property
from itertools import compress, takewhile
from typing import NamedTuple

from calculator.i18n.messages import InputError, Message
from calculator.sheets.files.pins import PinnedColumn
from calculator.sheets.files.tabs import Tab
from calculator.sheets.files.text import ALIGNED, cells_of, is_blank
from calculator.sheets.limits import MAX_CELLS, MAX_COLUMNS, MAX_DIFFERENT_CELLS, TOO_MANY_CELLS, TOO_MANY_COLUMNS
from calculator.sheets.report import Report
from calculator.sheets.tables import web_paste
from calculator.sheets.tables.profile import Profile
from calculator.sheets.tables.rows import Row, Rows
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


class Table:
    """A header and its rows.

    Every row has a cell for each heading. `profiles` say what the columns hold, and a link has `pinned` some.
    """

    def __init__(self, tab: Tab, header: Header, report: Report, widest: int = MAX_COLUMNS) -> None:
        if any(header.headings[widest:]):
            report.stop(header.line, TOO_MANY_COLUMNS)
        self.tab, self._report = tab, report
        self.header = header = header._replace(headings=header.headings[:widest])
        self.headings = header.headings
        self.meanings = header.meanings
        self.pinned: Mapping[int, PinnedColumn] = {}
        self._texts = _CellTexts(self.headings)
        report.account_for(header.line, header.upper_line)
        self.rows = self._read_rows()

    def with_rows(self, rows: Sequence[Row], headings: list[str] | None = None) -> "Table":
        other = copy(self)
        other.headings = headings or self.headings
        other.rows = rows if isinstance(rows, Rows) else Rows.of(rows, len(other.headings))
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
        return [""] * len(self.rows) if at is None else self.rows.columns[at]

    @cached_property
    def profiles(self) -> list[Profile]:
        """What each column holds. A row with one cell is a title or a date, and says nothing of its column."""
        columns = self.rows.columns
        if sum("" not in column for column in columns) < 2:
            telling = [cells.count("") < len(columns) - 1 for cells in zip(*columns, strict=True)]
            columns = [list(compress(column, telling)) for column in columns] if any(telling) else columns
        return [Profile(Counter(filter(None, column))) for column in columns]

    @property
    def values(self) -> list[KeysView[str]]:
        """The different texts in each column, without blanks."""
        return [profile.counts.keys() for profile in self.profiles]

    def _read_rows(self) -> Rows:
        width, clean, usual_starts = len(self.headings), self._texts.__getitem__, self._texts.usual_starts
        lines, cells = [], list[str]()
        for line, written in self._records():
            if len(written) == width and written[0] in usual_starts:
                lines.append(line)
                cells += map(clean, written)
            elif row := self._fitted(line, list(map(clean, written))):
                lines.append(line)
                cells += row
            if len(cells) > MAX_CELLS:
                raise InputError(TOO_MANY_CELLS)
        return Rows(lines, [cells[at::width] for at in range(width)])

    def _fitted(self, line: int, cells: list[str]) -> list[str]:
        """Returns the cells, padded or trimmed to the table's width, or none if they make no row."""
        width = len(self.headings)
        if not any(cells) or is_blank(self.tab.line(line)):
            return []
        if any(cells[width:]):
            self._report.offer_to_pass_over(line, self.tab.line(line), _TOO_WIDE)
            return []
        cells = cells[:width] + [""] * (width - len(cells))
        if self.is_the_header(cells):
            self._report.account_for(line)
            return []
        return cells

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
        """Yields each row's cells.

        A line that leaves a quotation open may go on, or be a slip that costs its row.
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
        # A row that starts with one of these is neither a ruled line nor the header again.
        self.usual_starts: set[str] = set()

    def __missing__(self, written: str) -> str:
        if len(self) > MAX_DIFFERENT_CELLS:
            raise InputError(TOO_MANY_CELLS)
        self[written] = text = written.strip()
        if text[:1].isalnum() and _plain(text) != self.plain_headings[0]:
            self.usual_starts.add(written)
        return text


def _plain(heading: str) -> str:
    return heading[:100].strip().casefold()
