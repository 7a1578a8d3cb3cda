"""Finds a table's separator, and its header: a row of known headings, or one that is unlike the rows below it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from calculator.sheets.files.tabs import Tab
from calculator.sheets.files.text import split
from calculator.sheets.limits import MAX_COLUMNS, MAX_LINE_LENGTH
from calculator.sheets.tables.profile import Kind, Profile, kind_of, names_in
from calculator.sheets.values import names, scores
from calculator.sheets.values.dates import is_date
from calculator.sheets.values.headings import TEAM_WORDS, Heading, understand

ALIGNED = "  "  # columns lined up with spaces

_SEPARATORS = "\t;,|"
_SPACES = re.compile(r" {2,}")
_LONG_NUMBER = re.compile(r"\d\d")
_MAX_TITLE_LINES = 50
_TOP_LINES = 200
_NAMES = ("name", "given_name", "surname", "place")


class Header(NamedTuple):
    """A table with no header has blank `headings`, and `line` 0. One that `may_be_a_game` must be asked about."""

    line: int
    separator: str
    headings: list[str]
    may_be_a_game: bool = False

    @property
    def meanings(self) -> list[Heading]:
        return [understand(heading) for heading in self.headings]


def known_header(tab: Tab) -> Header | None:
    """Returns the first line near the top whose words are those of a header."""
    top = _top(tab, _MAX_TITLE_LINES + 3)
    for at, (number, line) in enumerate(top[: _MAX_TITLE_LINES + 1]):
        for separator in (*_SEPARATORS, ALIGNED):
            cells = cells_of(line, separator)
            if len(cells) > 1:
                below = [cells_of(text, separator) for _, text in top[at + 1 : at + 3]]
                if _has_known_words(cells[: MAX_COLUMNS + 1]) or names_across(cells, below):
                    return Header(number, separator, cells)
    return None


def find_header(tab: Tab, separators: Iterable[str] = "\t;|,") -> Header | None:
    """Returns a table's header, or blank headings if it has none. A text that is no table has neither."""
    if header := known_header(tab):
        return header
    top = _top(tab, _TOP_LINES)
    headless = None
    for separator in separators:
        rows = {
            number: cells[: MAX_COLUMNS + 1] for number, line in top if len(cells := cells_of(line, separator)) > 1
        }
        titles = sum(number < min(rows, default=0) for number, _ in top)
        if len(rows) > (len(top) - titles) / 2:
            header = _unlike_the_rest(rows, separator)
            # One separator may stand inside the cells, as in Ann; Bob, and another between them.
            if header and not (headless and (len(header.headings) < 3 or header.may_be_a_game)):
                return header
            headless = headless or Header(0, separator, [""] * _usual_width(rows.values()))
    return headless


def header_further_down(tab: Tab, separator: str) -> Header | None:
    """Returns a header that sorting has moved among the rows."""
    for number, line in tab.filled():
        # Most rows have a date or a score, and need not be taken apart.
        if not _LONG_NUMBER.search(line) and _has_known_words(cells := cells_of(line[:MAX_LINE_LENGTH], separator)):
            return Header(number, separator, cells)
    return None


def header_at(tab: Tab, line: int, found: Header) -> Header:
    """Returns the header on a line that the user chose. Line 0 is none."""
    headings = cells_of(tab.line(line), found.separator) if line else []
    width = max(len(found.headings), len(headings))
    return Header(line, found.separator, headings + [""] * (width - len(headings)))


def cells_of(line: str, separator: str) -> list[str]:
    return _SPACES.split(line.strip()) if separator == ALIGNED else split(line, separator)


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


def _top(tab: Tab, lines: int) -> list[tuple[int, str]]:
    return [(number, line[: 2 * MAX_LINE_LENGTH]) for number, line in tab.top(lines)]


def _has_known_words(cells: Sequence[str]) -> bool:
    meanings = [understand(cell).meaning or ("name" if _starts_with_a_team(cell) else "") for cell in cells]
    known = [meaning for meaning in meanings if meaning]
    # Players may be called Red and Blue, so those words alone make no header.
    if not any(meaning in _NAMES for meaning in known) or not any(understand(cell).meaning for cell in cells):
        return False
    if _counts_from_one(cells, 2) and not any(map(_is_pair, cells)):
        return len(cells) > 3 and "0" not in cells
    # Players may be called Player 1, or White, but a header holds no result.
    data = [cell for cell, meaning in zip(cells, meanings, strict=True) if not meaning and _is_data(cell)]
    return len(known) > 1 and (
        not data or (not any(map(_is_pair, data)) and any(one not in _NAMES for one in known))
    )


def _starts_with_a_team(cell: str) -> bool:
    return cell[:20].casefold().replace("_", " ").partition(" ")[0] in TEAM_WORDS


def _counts_from_one(cells: Sequence[str], count: int) -> bool:
    """Whether it has the headings 1, 2 and so on, as a crosstable does."""
    numbers = [str(number) for number in range(1, count + 1)]
    return any(list(cells[at : at + count]) == numbers for at in range(len(cells)))


def _usual_width(rows: Iterable[Sequence[str]]) -> int:
    """Rows may leave off their last cells, but a few that are wider than all the others are slips."""
    widths = sorted(map(len, rows))
    is_ragged = widths[len(widths) // 10] < widths[-1 - len(widths) // 10]
    return widths[-1] if is_ragged else widths[len(widths) // 2]


def _unlike_the_rest(rows: dict[int, list[str]], separator: str) -> Header | None:
    """Returns the first row with words over dates, numbers or results, or with words that no other row has."""
    width = max(map(len, rows.values()))
    for number, cells in list(rows.items())[:_MAX_TITLE_LINES]:
        below = [row for line, row in rows.items() if line > number and row != cells]
        if not below:
            return None
        filled = sum(kind_of(cell) is not Kind.EMPTY for cell in cells)
        if 2 * filled <= max(sum(map(bool, row)) for row in below[:20]):
            continue  # a title
        columns = [Counter(row[at] for row in below if at < len(row) and row[at]) for at in range(width)]
        return _as_header(Header(number, separator, cells), [Profile(column) for column in columns], below)
    return None


def _as_header(row: Header, profiles: Sequence[Profile], below: Sequence[Sequence[str]]) -> Header | None:
    seen = Counter(name for cells in below for cell in cells for name in names_in(cell))
    words = [cell for cell in row.headings if kind_of(cell) is Kind.TEXT]
    recurs = any(name in seen for cell in words for name in names_in(cell))
    typed = [
        _is_a_heading_over(cell, profile)
        for cell, profile in zip(row.headings, profiles, strict=False)
        if cell and profile.kind not in (Kind.TEXT, Kind.EMPTY)
    ]
    if words and not recurs and _counts_from_one(row.headings, 3):
        return row
    if typed:
        return row if 2 * sum(typed) > len(typed) and (sum(typed) > 1 or not recurs) else None
    if recurs or any(_is_data(cell) and not understand(cell).meaning for cell in row.headings):
        return None
    if any(heading.meaning for heading in row.meanings):
        return row
    # Every column is text. Where players come back from row to row, the one row that nobody comes back from is odd.
    strangers = sum(all(seen[name] == 1 for cell in cells for name in names_in(cell)) for cells in below)
    if 2 * strangers >= len(below):
        return None
    like_names = all(" " in cell and not any(map(str.isdecimal, cell)) for cell in words)
    return row._replace(may_be_a_game=bool(strangers) or like_names)


def _is_a_heading_over(cell: str, profile: Profile) -> bool:
    if cell in profile.counts or kind_of(cell) in (Kind.DATE, Kind.NUMBER):
        return False
    is_a_word = any(map(str.isalpha, cell)) and (
        profile.kind is not Kind.RESULT or kind_of(cell) is not Kind.RESULT
    )
    return is_a_word or cell == "#"
