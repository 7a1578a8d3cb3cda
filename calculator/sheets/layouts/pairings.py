"""A table with a game on each row: a club's sheet, or a round's pairings."""

from collections.abc import Iterator, Sequence
from functools import cache

from calculator.i18n.messages import InputError, Message
from calculator.model import NO_FACTS, Facts
from calculator.sheets.layouts import lines
from calculator.sheets.layouts.context import Context
from calculator.sheets.layouts.pairing_roles import RoleGuesser, is_result, name_roles, pair_in
from calculator.sheets.layouts.verdicts import Verdicts
from calculator.sheets.tables import columns
from calculator.sheets.tables.columns import Roles
from calculator.sheets.tables.header import Header
from calculator.sheets.tables.table import Row, Table
from calculator.sheets.tables.tabs import Tab
from calculator.sheets.tables.text import split
from calculator.sheets.values import names, scores
from calculator.sheets.values.dates import is_full_date
from calculator.sheets.values.headings import colour_in
from calculator.sheets.written import (
    NOBODY,
    Entries,
    Entry,
    Results,
    WrittenGame,
    duel,
    finishing_order,
    within_limits,
)

_EVEN = ("", "0", "-", "even")


def fits(header: Header) -> bool:
    places = [heading for heading in header.meanings if heading.meaning == "place"]
    return len(places) > 1 or pair_in(name_roles(header.meanings)) is not None


def fits_without_header(tab: Tab, header: Header) -> bool:
    """Whether lines that are separated alike are columns, and not names with commas in them."""
    rows = [split(line, header.separator) for _, line in tab.top(200)]
    rows = [cells for cells in rows if len(cells) == len(header.headings)]
    if any(lines.holds_a_game(cell) for cells in rows for cell in cells):
        return False
    if len(header.headings) > 3:
        return True
    return any(all(is_result(cells[at]) for cells in rows) for at in (1, 2))


def read(table: Table, context: Context) -> Results:
    report = context.report
    report.layout = Message("A table with a game on each row")
    for number, line in table.titles():
        lines.pass_over_title(number, line, report)
    roles = RoleGuesser(table, context).roles()
    if "place" in roles:
        report.layout = Message("A table with a finishing order on each row")
        return Results(within_limits(_orders(table, roles, context)))
    return Results(within_limits(_Reader(table, roles, context).games()))


def _orders(table: Table, roles: Roles, context: Context) -> Iterator[WrittenGame]:
    places = roles.all("place")
    date = ""
    for row in table.rows:
        date = roles.cell(row.cells, "date") or date
        cells = [row.cells[at] for at in places if row.cells[at] and not names.is_nobody(row.cells[at])]
        order = [[Entry(name.strip()) for name in cell.split("=")] for cell in cells]
        if sum(map(len, order)) > 1:
            yield finishing_order(row.line, order, date)
        elif order:
            problem = Message("A finishing order needs two players or more")
            context.report.offer_to_pass_over(row.line, table.text_of(row), problem)
        else:
            context.report.pass_over(row.line, table.text_of(row))


class _Reader:
    def __init__(self, table: Table, roles: Roles, context: Context) -> None:
        self._grid, self._roles, self._context, self._report = table, roles, context, context.report
        pair = pair_in(roles.by_column)
        if not pair:
            problem = Message("The players’ names were not found. Choose the two columns that hold them")
            columns.refuse(self._report, problem)
        # The reader goes from left to right, as a result does. A winner comes first wherever they stand.
        black_first = pair[0] == "white" and roles.all("black") < roles.all("white")
        self._first, self._second = (
            _Side(roles, pair[at], "ab"[at], typed=not table.header.line)
            for at in ((1, 0) if black_first else (0, 1))
        )
        self._first_colour = "black" if black_first else "white" if pair[0] == "white" else ""
        self._verdicts = Verdicts(table, roles, pair, black_first, self._report)
        self._handicaps = [(spec, at) for spec in context.handicaps for at in roles.all(spec.name)]
        self._colour_at, self._date_at = roles.at("colour"), roles.at("date")
        self._typed = lines.Reader((), context)

    def games(self) -> Iterator[WrittenGame]:
        for row in self._grid.rows:
            first, second = self._first.entry(row.cells), self._second.entry(row.cells)
            date = "" if self._date_at is None else row.cells[self._date_at]
            # A row such as Round 2 is no game, and says nothing of the dates below it.
            if date and (first[0].name or second[0].name or is_full_date(date)):
                self._typed.date = date
            if names.is_a_sum(row.cells[0]):
                self._report.offer_to_pass_over(
                    row.line, self._grid.text_of(row), Message("This is a row of totals")
                )
            elif first[0].name and second[0].name:
                yield self._pairing(row, first, second)
            else:
                yield from self._odd_row(row, first, second)

    def _pairing(self, row: Row, first: Entries, second: Entries) -> WrittenGame:
        colour = self._first_colour or ("" if self._colour_at is None else colour_in(row.cells[self._colour_at]))
        outcome = self._verdicts.of(row, first[0].name, second[0].name, colour)
        facts = self._facts(row, colour) if self._handicaps else NO_FACTS
        date = self._typed.date
        if colour != "black":
            return duel(row.line, first, second, outcome, date, facts=facts)
        return duel(row.line, second, first, outcome and outcome.turned(), date, facts=facts)

    def _odd_row(self, row: Row, first: Entries, second: Entries) -> Iterator[WrittenGame]:
        """A row that lacks a name: a bye, a line between rounds, a game typed into one cell, or a slip."""
        text, cells = self._grid.text_of(row), [cell for cell in row.cells if cell]
        result = self._roles.cell(row.cells, "result")
        named = first if first[0].name else second
        if named[0].name and scores.outcome(result) == scores.BYE:
            yield duel(row.line, named, (NOBODY,), scores.BYE, self._typed.date)
        elif len(cells) == 1 and row.cells[0]:
            yield from self._typed.games_in(row.line, cells[0] if self._grid.header.line else text)
        elif not named[0].name and not result:
            self._report.pass_over(row.line, text)
        else:
            self._report.offer_to_pass_over(row.line, text, Message("A name is missing"))

    def _facts(self, row: Row, colour: str) -> Facts:
        facts = {}
        for spec, at in self._handicaps:
            text = row.cells[at].casefold().removeprefix("h")
            if text in _EVEN:
                continue
            if not colour:
                problem = Message(
                    "Black takes the stones, but nobody is named as Black. Choose which column is Black"
                )
                columns.refuse(self._report, problem)
            try:
                facts[spec.name] = spec.kind.read(text, spec.column)
            except InputError as error:
                self._report.add(row.line, error)
        return facts


class _Side:
    """Where one side's cells are."""

    def __init__(self, roles: Roles, role: str, letter: str, typed: bool) -> None:
        self._name = roles.by_column.index(role)
        self._details = [roles.at(f"{detail}-{letter}") for detail in ("rating", "id", "partner", "born")]
        self._typed = typed
        # A player is on many rows, and needs only one entry.
        self._entry = cache(Entry)

    def entry(self, cells: Sequence[str]) -> Entries:
        rating, id_, partner, born = self._details
        entry = self._entry(
            cells[self._name],
            "" if rating is None else cells[rating],
            "" if id_ is None else cells[id_],
            self._typed,
            "" if born is None else cells[born],
        )
        return (entry, Entry(cells[partner])) if partner is not None and cells[partner] else (entry,)
