"""What a published sheet shows to anyone who has its link."""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from calculator.i18n.messages import Message, Plural, quoted
from calculator.sheets.files.tabs import Tab
from calculator.sheets.files.text import separator_of
from calculator.sheets.limits import MAX_COLUMNS, MAX_LINE_LENGTH
from calculator.sheets.rated import RatedSheet
from calculator.sheets.report import UNUSED, column_letters
from calculator.sheets.tables.profile import Profile
from calculator.sheets.tables.top_rows import header_of
from calculator.sheets.values import contacts, names
from calculator.sheets.values.dates import ORDERS, moment_of
from calculator.sheets.values.headings import understand, words_of
from calculator.sheets.values.log_headings import Topic, meaning_of

_PHONE_HEADING = re.compile(r"phone|^tel|mobil|handy|portable|movil|celular|^cell|whatsapp")
_BIRTH_HEADING = re.compile(r"birth|^geb|naissance|nacimiento")
# Members type into these, so nothing in them may stop the ladder.
_FREE_TEXT = ("notes", "name", "partner", "place", "given_name", "surname")
# Dates this old, under a heading that says nothing, are more likely births than games.
_OLD_YEARS = 10
_DATES = (Topic.DATE, Topic.STAMP)


class _Column(NamedTuple):
    """A column to check for private details. `heading` is its letter if it has none."""

    at: int
    heading: str
    profile: Profile

    @property
    def meaning(self) -> str:
        return understand(self.heading).meaning

    def is_headed_as(self, pattern: re.Pattern[str]) -> bool:
        return bool(pattern.search(names.letters_and_digits(self.heading[:60])))

    def holds(self, fits: Callable[[str], object]) -> bool:
        return any(map(fits, self.profile.counts))

    def is_a_phone(self, cell: str) -> bool:
        if self.is_headed_as(_PHONE_HEADING):
            return contacts.has_enough_digits(cell)
        return self.meaning in ("", "other", *_FREE_TEXT) and contacts.has_phone(cell)


class Exposure(NamedTuple):
    headings: Sequence[str]
    dangers: Sequence[Message]


def exposure(tabs: Sequence[Tab]) -> Exposure:
    """Returns every column's heading, and the private details among them.

    Hidden tabs count, as the file has them.
    """
    headings, dangers = [], []
    for tab in tabs:
        found: list[Message] = []
        for column in _columns(tab):
            headings.append(column.heading[:60])
            found += _dangers(column)
        if not found and any(map(contacts.has_email, tab.lines())):
            found.append(Message("A cell holds an e-mail address"))
        dangers += found
    return Exposure(list(dict.fromkeys(headings)), list(dict.fromkeys(dangers)))


def has_contact_column(tabs: Sequence[Tab], player_headings: Collection[str]) -> bool:
    """Returns whether a column is mostly e-mail addresses or phone numbers. One stray cell makes no such column."""
    for column in (column for tab in tabs for column in _columns(tab)):
        is_for_notes = column.meaning in _FREE_TEXT or any(
            understand(word).meaning == "notes" for word in words_of(column.heading)
        )
        if not is_for_notes and column.heading not in player_headings and _is_mostly_contacts(column):
            return True
    return False


def _is_mostly_contacts(column: _Column) -> bool:
    share = column.profile.share(lambda cell: contacts.has_email(cell) or column.is_a_phone(cell))
    return share > 0.5 and round(share * column.profile.filled) > 1


def _columns(tab: Tab) -> Iterator[_Column]:
    header = header_of(tab)
    headings = header.headings if header else []
    separator = header.separator[0] if header else separator_of(next(tab.lines(), "")[:MAX_LINE_LENGTH])
    cells = defaultdict[int, Counter[str]](Counter, {at: Counter() for at, text in enumerate(headings) if text})
    for number, line in tab.filled():
        if header is None or number != header.line:
            row = next(csv.reader([line[:MAX_LINE_LENGTH]], delimiter=separator), [])
            for at, cell in enumerate(map(str.strip, row[: 2 * MAX_COLUMNS])):
                if cell:
                    cells[at][cell] += 1
    for at in sorted(cells):
        heading = headings[at] if at < len(headings) else ""
        is_safe = heading and not contacts.has_contact(heading)
        yield _Column(at, heading if is_safe else column_letters(at), Profile(cells[at]))


def _dangers(column: _Column) -> Iterator[Message]:
    name = quoted(column.heading)
    if column.holds(contacts.has_email):
        yield Message("Column {column} holds an e-mail address", column=name)
    if column.holds(column.is_a_phone):
        yield Message("Column {column} holds phone numbers", column=name)
    is_for_births = column.meaning == "born" or column.is_headed_as(_BIRTH_HEADING)
    is_unknown = not column.meaning and len(column.heading) > 2 and meaning_of(column.heading).topic not in _DATES
    if (is_for_births and column.holds(_year_of)) or (is_unknown and column.profile.mostly(_is_long_ago)):
        yield Message("Column {column} holds full dates of birth", column=name)


def _year_of(cell: str) -> int | None:
    return next((moment.day.year for order in ORDERS if (moment := moment_of(cell, order))), None)


def _is_long_ago(cell: str) -> bool:
    return not cell.isdecimal() and (_year_of(cell) or date.max.year) < date.today().year - _OLD_YEARS


def beyond_the_ladder(tabs: Sequence[Tab], sheet: RatedSheet) -> list[Message]:
    """Returns what a workbook holds that its ladder does not show or use. Its address would give that away."""
    players, results = sheet.reports
    found = []
    for tab in tabs:
        columns = results.tables.get(tab.name, players.tables.get(tab.name))
        if columns is None or tab.hidden:
            found.append(Message("the tab {name}", name=quoted(tab.name)))
            continue
        hidden_labels = {"category", "season"}.difference(sheet.reading.shown_labels)
        unused = {at for at, column in enumerate(columns) if column.role in (UNUSED, *hidden_labels)}
        filled = (column for column in _columns(tab) if column.at in unused and column.profile.filled)
        found += [Message("the column {name}", name=quoted(column.heading)) for column in filled]
    if lines := players.unused_count + results.unused_count:
        found.append(Plural("{count} line that is no game", "{count} lines that are no games", lines))
    return list(dict.fromkeys(found))
