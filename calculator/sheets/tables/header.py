"""Finds a table's header and its separator."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from calculator.sheets.limits import (
    MAX_COLUMNS,
    MAX_LINE_LENGTH,
)
from calculator.sheets.tables.tabs import Tab
from calculator.sheets.tables.text import separator_of, split, split_typed
from calculator.sheets.values import names, scores
from calculator.sheets.values.dates import is_date
from calculator.sheets.values.headings import Heading, understand

_SEPARATORS = "\t;,|"
ALIGNED = "  "  # columns lined up with spaces
_SPACES = re.compile(r" {2,}")
_MAX_TITLE_LINES = 50
_NAMES = ("name", "given_name", "surname", "place")


class Header(NamedTuple):
    """A table with no header has blank `headings`, and `line` 0."""

    line: int
    separator: str
    headings: list[str]

    @property
    def meanings(self) -> list[Heading]:
        return [understand(heading) for heading in self.headings]


def find_header(tab: Tab) -> Header | None:
    """The first line that surely is a header, or failing that the first that may be."""
    top = [(number, line[: 2 * MAX_LINE_LENGTH]) for number, line in tab.top(_MAX_TITLE_LINES + 2)]
    likely = None
    for at, (number, line) in enumerate(top[: _MAX_TITLE_LINES + 1]):
        below = [text for _, text in top[at + 1 : at + 3]]
        for separator in (*_SEPARATORS, ALIGNED):
            cells = cells_of(line, separator)
            if len(cells) < 2:
                continue
            rows = [cells_of(text, separator) for text in below]
            if _is_surely_header(cells[: MAX_COLUMNS + 1], rows):
                return Header(number, separator, cells)
            if not likely and _may_be_header(cells, rows):
                likely = Header(number, separator, cells)
    return likely


def no_header(tab: Tab) -> Header | None:
    """Blank headings, if most lines are separated alike into three cells or more."""
    top = [line[:MAX_LINE_LENGTH] for _, line in tab.top(200)]
    shapes = Counter(
        (separator_of(line), len(split(line, separator_of(line)))) for line in top if len(split_typed(line)) >= 3
    )
    for (separator, width), count in shapes.most_common(1):
        if count > len(top) / 2:
            return Header(0, separator, [""] * width)
    return None


def cells_of(line: str, separator: str) -> list[str]:
    return _SPACES.split(line.strip()) if separator == ALIGNED else split(line, separator)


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
