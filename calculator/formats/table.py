"""Tables with a header, however they are separated, titled or quoted."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from calculator.formats.text import Report, listing
from calculator.inputs import Input
from calculator.messages import quoted

SEPARATORS = "\t;,"
MOST_COLUMNS = 100
_MOST_TITLE_LINES = 50
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
# Separators alone, Excel's hint about them, or the fence that chat programs put around pasted text.
_BLANK = re.compile(r'[\s,;"]*+|sep=.|\s*+```\w*+\s*+')


def heading_key(heading: str) -> str:
    return _NOT_ALPHANUMERIC.sub("", unicodedata.normalize("NFKC", heading[:100]).casefold())


def headings_for(specs: Iterable[Input]) -> dict[str, list[str]]:
    """The headings that each input's column may have. One not recognised would be ignored without a word."""
    return {i.name: [heading_key(text) for text in (i.column, i.name, i.label, *i.aliases)] for i in specs}


def split(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def split_typed(line: str) -> list[str]:
    """The cells of a line that has no header to say how it is separated."""
    line = line.strip()
    outside = re.sub(r'"[^"]*"', "", line) if '"' in line else line
    separator = "\t" if "\t" in outside else ";" if ";" in outside else ","
    cells = split(line, separator) if '"' in line else [cell.strip() for cell in line.split(separator)]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def unquoted(name: str) -> str:
    return name[1:-1] if name.count('"') == 2 and name[0] == name[-1] == '"' else name


def filled(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The lines that hold something, with their numbers."""
    return ((number, line) for number, line in enumerate(lines, 1) if line and not _BLANK.fullmatch(line))


class Table(NamedTuple):
    """`columns` gives the position of each column that was looked for and found."""

    lines: Sequence[str]
    line: int
    separator: str
    headings: Sequence[str]
    columns: Mapping[str, int]

    def titles(self) -> list[tuple[int, str]]:
        return list(filled(self.lines[: self.line - 1]))

    def note_titles(self, report: Report) -> None:
        if titles := [f"line {number}, {quoted(line)}" for number, line in self.titles()]:
            report.notes.append(f"Passed over, above the header: {listing(titles, 5)}.")

    def rows(self, report: Report) -> Iterator[tuple[int, list[str]]]:
        """Each row's line number and its cells, as many as the header has."""
        width, read = len(self.headings), 0
        body = [line + "\n" for line in self.lines[self.line :]]
        reader = csv.reader(body, delimiter=self.separator, skipinitialspace=True)
        try:
            for raw in reader:
                first, read = read, reader.line_num
                number = self.line + first + 1
                if read > first + 1 and not self._closed(body[first:read], raw):
                    report.add(number, _UNCLOSED)
                    continue
                cells = [cell.strip() for cell in raw]
                if len(cells) != width:
                    if any(cells[width:]):
                        report.add(number, _TOO_WIDE)
                        continue
                    if _BLANK.fullmatch(body[first]):
                        continue
                    cells = cells[:width] + [""] * (width - len(cells))
                if any(cells) and cells != self.headings:
                    yield number, cells
        except csv.Error:
            report.stop(self.line + read + 1, _UNCLOSED)

    def _closed(self, lines: Sequence[str], cells: Sequence[str]) -> bool:
        """Whether a row over several lines is a wrapped cell, not a stray quote swallowing other rows."""
        try:
            list(csv.reader(lines, delimiter=self.separator, skipinitialspace=True, strict=True))
        except csv.Error:
            return False
        known = (cells[at] for at in self.columns.values() if at < len(cells))
        return not any("\n" in cell and self.separator in cell for cell in known)


_UNCLOSED = 'A quotation mark (") opens here and is not closed. Close it or remove it'
_TOO_WIDE = (
    "There are more cells than the header has. If one holds a comma, such as 0,5 or a name, "
    "put it in quotation marks"
)


def find_table(
    lines: Sequence[str],
    wanted: Mapping[str, Sequence[str]],
    complete: Callable[[Mapping[str, int]], bool],
    report: Report,
) -> Table | None:
    """The table under the first line that names enough columns.

    `wanted` gives each column's possible headings, best first.
    """
    for number, line in islice(filled(lines), _MOST_TITLE_LINES + 1):
        for separator in SEPARATORS:
            headings = split(line, separator)
            while headings and not headings[-1]:
                headings.pop()
            keys = [heading_key(heading) for heading in headings[: MOST_COLUMNS + 1]]
            columns = {
                column: keys.index(key)
                for column, names in wanted.items()
                if (key := next((name for name in names if name in keys), None))
            }
            if not complete(columns):
                continue
            if len(headings) > MOST_COLUMNS:
                report.stop(number, f"The table has more than {MOST_COLUMNS} columns")
            for at in columns.values():
                if keys.count(keys[at]) > 1:
                    report.stop(number, f"Two columns are headed {quoted(headings[at])}. Rename one of them")
            return Table(lines, number, separator, headings, columns)
    return None
