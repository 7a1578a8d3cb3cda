"""Two sides on each row: singles, doubles, or a round's pairings."""

from collections.abc import Iterator, Sequence
from functools import cache

from calculator.i18n.messages import InputError, Message
from calculator.model import NO_FACTS, Facts
from calculator.sheets.layouts.log.guess_sides import guesses
from calculator.sheets.layouts.log.roles import pair_in
from calculator.sheets.layouts.log.rows import Rows
from calculator.sheets.layouts.log.verdicts import Verdicts
from calculator.sheets.tables import columns
from calculator.sheets.tables.columns import Roles
from calculator.sheets.tables.table import Row
from calculator.sheets.values import scores
from calculator.sheets.values.headings import colour_in
from calculator.sheets.written import NOBODY, Entries, Entry, WrittenGame, duel

__all__ = ["LAYOUT", "fits", "guesses", "read"]

LAYOUT = Message("A table with a game on each row")

_EVEN = ("", "0", "-", "even")


def fits(roles: Roles) -> bool:
    return pair_in(roles.by_column) is not None


def read(rows: Rows) -> Iterator[WrittenGame]:
    roles = rows.roles
    pair = pair_in(roles.by_column) or ("", "")
    # The sides are read from left to right, as a result is. A winner comes first wherever they stand.
    black_first = pair[0] == "white" and roles.all("black") < roles.all("white")
    letters = "ba" if black_first else "ab"
    firsts, seconds = (_side(rows, pair["ab".index(letter)], letter) for letter in letters)
    verdicts = Verdicts(rows, pair, letters)
    first_colour = "black" if black_first else "white" if pair[0] == "white" else ""
    colours = (
        [first_colour] * len(firsts)
        if first_colour
        else map(cache(colour_in), rows.table.column(roles.at("colour")))
    )
    has_handicaps = any(spec.name in roles for spec in rows.context.handicaps)

    for (row, date, category, season), first, second, colour in zip(rows, firsts, seconds, colours, strict=True):
        if rows.is_a_sum(row):
            continue
        if first and second:
            outcome = verdicts.of(row, first, second, colour)
            facts = _handicaps(rows, row, colour) if has_handicaps else NO_FACTS
            if colour == "black":
                first, second, outcome = second, first, outcome and outcome.turned()
            yield duel(row.line, first, second, outcome, date, category, facts, season)
        elif (first or second) and scores.outcome(roles.cell(row.cells, "result")) == scores.BYE:
            yield duel(row.line, first or second, (NOBODY,), scores.BYE, date, category)
        else:
            yield from rows.odd_row(row, date, has_a_name=bool(first or second))


def _side(rows: Rows, role: str, letter: str) -> list[Entries]:
    """Returns one side's players on each row."""
    table, roles = rows.table, rows.roles
    typed = not table.header.line

    @cache
    def players(name: str, rating: str, id_: str, born: str, *partners: str) -> Entries:
        others = tuple(Entry(partner) for partner in partners if partner and not rows.is_nobody(partner))
        return (
            (Entry(name, rating, id_, typed, born), *others)
            if name and not (others and rows.is_nobody(name))
            else others
        )

    details: Sequence[int | None] = [roles.at(f"{detail}-{letter}") for detail in ("rating", "id", "born")]
    return list(map(players, *map(table.column, (roles.at(role), *details, *roles.all(f"partner-{letter}")))))


def _handicaps(rows: Rows, row: Row, colour: str) -> Facts:
    facts = {}
    for spec in rows.context.handicaps:
        text = rows.roles.cell(row.cells, spec.name).casefold().removeprefix("h")
        if text in _EVEN:
            continue
        if not colour:
            problem = Message("Black takes the stones, but nobody is named as Black. Choose which column is Black")
            columns.refuse(rows.report, problem)
        try:
            facts[spec.name] = spec.kind.read(text, spec.column)
        except InputError as error:
            rows.report.add(row.line, error)
    return facts
