"""Finds where a table starts: its separator, and its header, which is the first row unlike the rows below it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise, zip_longest
from weakref import WeakKeyDictionary

from calculator.sheets.files.pins import Pin, key_of
from calculator.sheets.files.tabs import Tab
from calculator.sheets.files.text import ALIGNED, cells_of
from calculator.sheets.limits import MAX_COLUMNS, MAX_LINE_LENGTH
from calculator.sheets.tables.profile import Kind, Profile, kind_of
from calculator.sheets.tables.table import Header
from calculator.sheets.values import names, scores
from calculator.sheets.values.log_headings import Topic, meaning_of

_SEPARATORS = "\t;|,"
_LONG_NUMBER = re.compile(r"\d\d")
_MAX_TITLE_LINES = 50
_TOP_LINES = 100
_PEOPLE = (Topic.NAME, Topic.SURNAME, Topic.TEAM, Topic.ORDINAL)
_DATA = (Kind.DATE, Kind.NUMBER, Kind.RESULT)

# Several readers ask about the same tab.
_found: WeakKeyDictionary[Tab, Header | None] = WeakKeyDictionary()


def header_of(tab: Tab) -> Header | None:
    """Returns a table's header, or blank headings if it has none. A text that is no table has neither."""
    if tab not in _found:
        _found[tab] = _as_pinned(tab, tab.pin) if tab.pin and tab.pin.columns else _find(tab)
    return _found[tab]


def known_header(tab: Tab) -> Header | None:
    """Returns the header, if its words show it to be one."""
    header = header_of(tab)
    return header if header and header.is_known else None


def spaced_header(tab: Tab) -> Header | None:
    """Returns the header of a table that has single spaces between its cells."""
    return _by_contrast(_top(tab), " ")


def header_further_down(tab: Tab, separator: str) -> Header | None:
    """Returns a header that sorting has moved among the rows."""
    top = {line: cells_of(line, separator) for _, line in _top(tab)}
    for number, line in tab.filled():
        # Most rows have a date or a score, and need not be taken apart.
        cells = [] if _LONG_NUMBER.search(line) else cells_of(line[:MAX_LINE_LENGTH], separator)
        if _has_known_words(cells, (row for text, row in top.items() if text != line)):
            return Header(number, separator, cells, is_known=True)
    return None


def header_at(tab: Tab, line: int, found: Header) -> Header:
    """Returns the header on a line that the user chose. Line 0 is none."""
    if line == found.line:
        return found._replace(may_be_a_game=False)
    headings = cells_of(tab.line(line), found.separator) if line else []
    return Header(line, found.separator, headings + [""] * (len(found.headings) - len(headings)))


def names_across(cells: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Returns whether the names down the side of a table also run along its top."""
    if len(below) < 2 or len(cells) < 3 or not all(below[:2]):
        return False
    down = names.key(below[0][0]), names.key(below[1][0])
    has_other_names = any(kind_of(cell) is Kind.TEXT and len(cell) > 1 and cell.isalpha() for cell in below[0][1:])
    runs_along = down in pairwise(names.key(cell) for cell in cells[1:5])
    return all(down) and down[0] != down[1] and runs_along and not has_other_names and not any(map(_is_data, cells))


def _top(tab: Tab) -> list[tuple[int, str]]:
    return [(number, line[: 2 * MAX_LINE_LENGTH]) for number, line in tab.top(_TOP_LINES)]


def _as_pinned(tab: Tab, pin: Pin) -> Header | None:
    """Returns the header that has most of the pin's headings, whatever the rows have come to look like."""
    found, keys = _find(tab), {column.key for column in pin.columns} - {""}
    if found and not pin.has_a_header:
        return header_at(tab, 0, found)._replace(is_known=True)
    separator = found.separator if found else "\t" if tab.cells else ","
    lines = (Header(number, separator, cells_of(line, separator)) for number, line in _top(tab)[:_MAX_TITLE_LINES])
    headers = [*filter(None, [found]), *lines]
    best = max(headers, key=lambda header: len(keys.intersection(map(key_of, header.headings))), default=None)
    return best and best._replace(is_known=True, may_be_a_game=False)


def _find(tab: Tab) -> Header | None:
    if tab.header_line:
        return Header(tab.offset + tab.header_line, "\t", tab.cells[tab.header_line - 1], is_known=True)
    top = _top(tab)
    header = _by_its_words(top)
    for separator in () if header else _SEPARATORS:
        found = _by_contrast(top, separator)
        # One separator may stand inside the cells, as in Ann; Bob, and another between them.
        if found and found.line and not (header and _is_inside_cells(found, header, tab)):
            return _with_a_second_row(found, top)
        header = header or found
    return _with_a_second_row(header, top) if header and header.line else header


def _is_inside_cells(found: Header, other: Header, tab: Tab) -> bool:
    """Returns whether a header was found only by cutting up the cells that the other's separator gives."""
    others_cells = cells_of(tab.line(found.line)[:MAX_LINE_LENGTH], other.separator)
    return found.may_be_a_game or len(found.headings) <= max(2, len(others_cells))


def _by_its_words(top: Sequence[tuple[int, str]]) -> Header | None:
    for at, (number, line) in enumerate(top[: _MAX_TITLE_LINES + 1]):
        # Between tabs, any other mark is part of a cell.
        possible = "\t" if line.count("\t") > 2 else ("\t", ";", ",", "|", ALIGNED)
        for separator in (separator for separator in possible if separator in line):
            cells = cells_of(line, separator)
            others = (cells_of(text, separator) for _, text in top if text != line)
            if len(cells) > 1 and _has_known_words(cells[: MAX_COLUMNS + 1], others):
                return Header(number, separator, cells, is_known=True)
            if names_across(cells, [cells_of(text, separator) for _, text in top[at + 1 : at + 3]]):
                return Header(number, separator, cells, is_known=True)
    return None


def _has_known_words(cells: Sequence[str], others: Iterable[Sequence[str]]) -> bool:
    meanings = list(map(meaning_of, cells))
    if not any(meaning.is_wholly(*_PEOPLE) for meaning in meanings):
        return False
    data = [cell for cell, meaning in zip(cells, meanings, strict=True) if not meaning.whole and _is_data(cell)]
    if any(
        scores.number(cell) is None and len(cell) > 1 and scores.outcome(cell)
        for cell in data
        if not cell.isalpha()
    ):
        return False
    if _counts_from_one(cells, 2):
        return len(cells) > 3 and "0" not in cells
    known = [meaning for meaning in meanings if meaning.whole]
    if len(known) < 2 or (data and all(meaning.topic in _PEOPLE for meaning in known)):
        return False
    # Players may be called Victor, Red or Player 1. Then they come up on other lines too.
    elsewhere = {cell for row in others for cell in row}
    again = {cell: cell in elsewhere for cell in cells if cell and cell not in data}
    known_again = [is_again for cell, is_again in again.items() if meaning_of(cell).whole]
    if data:
        return not any(known_again) and 2 * sum(again.values()) < len(again)
    return not all(known_again) and not (any(known_again) and 2 * sum(again.values()) > len(again))


def _by_contrast(top: Sequence[tuple[int, str]], separator: str) -> Header | None:
    """Returns the first row that is no title, or blank headings if it is like the others."""
    rows = {number: cells[: MAX_COLUMNS + 1] for number, line in top if len(cells := cells_of(line, separator)) > 1}
    titles = sum(number < min(rows, default=0) for number, _ in top)
    if len(rows) <= (len(top) - titles) / 2:
        return None
    for number, cells in list(rows.items())[:_MAX_TITLE_LINES]:
        below = [row for line, row in rows.items() if line > number and row != cells]
        fullest = max((sum(map(bool, row)) for row in below[:20]), default=0)
        if 2 * sum(kind_of(cell) is not Kind.EMPTY for cell in cells) > fullest:
            is_a_header = bool(below) and _is_unlike(cells, below)
            if is_a_header is not False:
                return Header(number, separator, cells, may_be_a_game=is_a_header is None)
            break
    # Rows may leave off their last cells, but a few that are wider than all the others are slips.
    widths = sorted(map(len, rows.values()))
    is_ragged = widths[len(widths) // 10] < widths[-1 - len(widths) // 10]
    return Header(0, separator, [""] * (widths[-1] if is_ragged else widths[len(widths) // 2]))


def _is_unlike(cells: Sequence[str], below: Sequence[Sequence[str]]) -> bool | None:
    """Returns whether a row has words over dates and figures, or words that no other row has. None is a doubt."""
    seen = Counter(name for row in below for cell in row for name in names.members(cell))
    words = [cell for cell in cells if kind_of(cell) is Kind.TEXT]
    comes_again = any(name in seen for cell in words for name in names.members(cell))
    if words and not comes_again and _counts_from_one(cells, 3):
        return True
    if over_data := _words_over_data(cells, below):
        # Dates as headings stand over each day's figures.
        has_dates = sum(kind_of(cell) is Kind.DATE for cell in cells) > len(over_data) / 2 > 0.5
        return (2 * sum(over_data) > len(over_data) and (sum(over_data) > 1 or not comes_again)) or has_dates
    if comes_again or any(_is_data(cell) and not meaning_of(cell).whole for cell in cells):
        return False
    if any(meaning_of(cell).whole for cell in cells):
        return True
    # Every column is text. Where players come back from row to row, the one row that nobody comes back from is odd.
    strangers = sum(all(seen[name] == 1 for cell in row for name in names.members(cell)) for row in below)
    are_like_names = all(" " in cell and not any(map(str.isdecimal, cell)) for cell in words)
    return 2 * strangers < len(below) and (None if strangers or are_like_names else True)


def _words_over_data(cells: Sequence[str], below: Sequence[Sequence[str]]) -> list[bool]:
    """Returns, for each column of dates, figures or results, whether the cell above it is a word."""
    columns = (Profile(Counter(filter(None, column))) for column in zip_longest(*below, fillvalue=""))
    return [
        cell not in column.counts and (cell == "#" or any(map(str.isalpha, cell))) and _is_no(column.kind, cell)
        for cell, column in zip(cells, columns, strict=False)
        if cell and column.kind not in (Kind.TEXT, Kind.EMPTY)
        if not (column.kind is Kind.DATE and kind_of(cell) is Kind.NUMBER)
    ]


def _is_no(kind: Kind, cell: str) -> bool:
    return kind_of(cell) not in (Kind.DATE, Kind.NUMBER) and not (kind is kind_of(cell) is Kind.RESULT)


def _with_a_second_row(header: Header, top: Sequence[tuple[int, str]]) -> Header:
    """Joins a header of two rows. The upper one spans several columns, as Team 1 does over Front and Back."""
    rows = {number: cells_of(line, header.separator) for number, line in top[: _MAX_TITLE_LINES + 20]}
    for upper in header.line, header.line - 1:
        spans, lower = rows.get(upper, []), rows.get(upper + 1, [])
        below = [cells for number, cells in rows.items() if number > upper + 1]
        filled = [cell for cell in lower if cell]
        has_spans = len(set(spans) - {""}) > 1 and any(own in ("", left) for left, own in pairwise(spans))
        is_needed = upper == header.line or len(set(filled)) < len(filled)
        if not (has_spans and is_needed and len(filled) > 2 and below) or any(map(_is_data, (*spans, *lower))):
            continue
        if upper != header.line or (_is_unlike(lower, below) and any(_words_over_data(lower, below))):
            return header._replace(line=upper + 1, upper_line=upper, headings=_joined(spans, lower))
    return header


def _joined(upper: Sequence[str], lower: Sequence[str]) -> list[str]:
    pairs = list(zip_longest(upper, lower, fillvalue=""))
    spread: Iterable[str] = accumulate([own for own, _ in pairs], lambda left, own: own or left)
    return [
        " ".join(dict.fromkeys(filter(None, (span if below else own, below))))
        for span, (own, below) in zip(spread, pairs, strict=True)
    ]


def _is_data(cell: str) -> bool:
    return kind_of(cell) in _DATA


def _counts_from_one(cells: Sequence[str], count: int) -> bool:
    """Returns whether it has the headings 1, 2 and so on, as a crosstable does."""
    numbers = [str(number) for number in range(1, count + 1)]
    return any(list(cells[at : at + count]) == numbers for at in range(len(cells)))
