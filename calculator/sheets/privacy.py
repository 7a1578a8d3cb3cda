"""What a published sheet shows to anyone who has its link."""

import csv
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from calculator.i18n.messages import Message, quoted
from calculator.sheets.limits import MAX_COLUMNS, MAX_LINE_LENGTH
from calculator.sheets.report import column_letters
from calculator.sheets.tables.files import read_file
from calculator.sheets.tables.header import find_header
from calculator.sheets.tables.tabs import Tab
from calculator.sheets.tables.text import separator_of
from calculator.sheets.values import names, scores
from calculator.sheets.values.dates import ORDERS, is_date, moment_of
from calculator.sheets.values.headings import understand

_EMAIL = re.compile(r"\w@[\w-]{1,63}\.[\w.-]*[^\W\d]{2}")
_PHONE = re.compile(r"'?[+(]{0,2}\d[\d ()./-]{5,22}\d")
_PHONE_HEADING = re.compile(r"phone|^tel|mobil|handy|portable|movil|celular|^cell|whatsapp")
_BIRTH_HEADING = re.compile(r"birth|^geb|naissance|nacimiento")
_MIN_DIGITS, _SURE_DIGITS = 7, 10
_SAMPLE = 200
# Dates this old, under a heading that says nothing, are more likely births than games.
_OLD_YEARS = 10


class Exposure(NamedTuple):
    headings: Sequence[str]
    dangers: Sequence[Message]


def exposure(data: bytes) -> Exposure:
    """Hidden sheets count too, as they are in the file."""
    headings, dangers = [], []
    for tab in read_file(data).tabs:
        found: list[Message] = []
        for heading, cells in _columns(tab):
            headings.append(heading[:60])
            found += _dangers(heading, cells)
        if not found and any(map(_EMAIL.search, tab.lines())):
            found.append(Message("A cell holds an e-mail address"))
        dangers += found
    return Exposure(list(dict.fromkeys(headings)), list(dict.fromkeys(dangers)))


def _columns(tab: Tab) -> Iterator[tuple[str, list[str]]]:
    """Each column's heading, or else its letter, and its filled cells."""
    lines = [line[:MAX_LINE_LENGTH] for line in tab.lines()]
    header = find_header(tab)
    headings = header.headings if header else []
    separator = header.separator[0] if header else separator_of(lines[0])
    columns = defaultdict[int, list[str]](list, {at: [] for at, heading in enumerate(headings) if heading})
    for line in lines[header.line if header else 0 :]:
        for at, cell in enumerate(next(csv.reader([line], delimiter=separator), [])[: 2 * MAX_COLUMNS]):
            if cell.strip():
                columns[at].append(cell.strip())
    for at in sorted(columns):
        heading = headings[at] if at < len(headings) else ""
        yield heading if heading and "@" not in heading else column_letters(at), columns[at]


def _dangers(heading: str, cells: Sequence[str]) -> Iterator[Message]:
    column, words, meaning = quoted(heading), names.letters_and_digits(heading[:60]), understand(heading).meaning
    if any(map(_EMAIL.search, cells)):
        yield Message("Column {column} holds an e-mail address", column=column)
    named_for_phones = _PHONE_HEADING.search(words) and any(_digits(cell) >= _MIN_DIGITS for cell in cells)
    if named_for_phones or (meaning in ("", "other") and _mostly(cells, _is_phone)):
        yield Message("Column {column} holds phone numbers", column=column)
    named_for_births = (meaning == "born" or _BIRTH_HEADING.search(words)) and any(map(_year_of, cells))
    if named_for_births or (not meaning and len(heading) > 2 and _mostly(cells, _is_long_ago)):
        yield Message("Column {column} holds full dates of birth", column=column)


def _mostly(cells: Sequence[str], fits: Callable[[str], bool]) -> bool:
    return 2 * sum(map(fits, cells[:_SAMPLE])) >= len(cells[:_SAMPLE]) > 0


def _digits(cell: str) -> int:
    return sum(map(str.isdecimal, cell))


def _is_phone(cell: str) -> bool:
    """A bare number of up to nine digits is more likely a federation's ID."""
    if not _PHONE.fullmatch(cell) or _digits(cell) < _MIN_DIGITS or is_date(cell):
        return False
    if cell[0] in "+(0'" and not cell.startswith("0."):
        return True
    return (
        _digits(cell) >= _SURE_DIGITS if cell.isdecimal() else scores.number(cell) is None and not _are_sets(cell)
    )


def _are_sets(cell: str) -> bool:
    return all(len(figures) < 3 for figures in re.findall(r"\d+", cell))


def _year_of(cell: str) -> int | None:
    return next((moment.day.year for order in ORDERS if (moment := moment_of(cell, order))), None)


def _is_long_ago(cell: str) -> bool:
    return not cell.isdecimal() and (_year_of(cell) or date.max.year) < date.today().year - _OLD_YEARS
