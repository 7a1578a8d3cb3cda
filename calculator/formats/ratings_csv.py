"""The ratings CSV: this event's output, and the next one's players list."""

import csv
import io
import re
from collections.abc import Sequence

from calculator.event import Standing
from calculator.formats.table import Table, heading_key
from calculator.inputs import Input, Number, Scope
from calculator.messages import quoted
from calculator.model import Facts
from calculator.numbers import MINUS, fixed, parse, plain
from calculator.systems import SYSTEMS
from calculator.systems.base import AnySystem

# Written afresh for each event, and not read from the last one's.
_FIGURES = ("Previous", "Change", "Played", "Score", "Expected", "Performance")
_FIGURE_KEYS = tuple(map(heading_key, _FIGURES))
# A spreadsheet runs a cell that starts so. An apostrophe stops it, and is itself escaped by another.
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")


def carried(system: AnySystem) -> list[Input]:
    """The inputs that have a column in the players list."""
    return [spec for spec in system.inputs if spec.column and spec.scope is not Scope.GAME]


def write(
    system: AnySystem, table: Sequence[Standing], own_headings: Sequence[str], own: Sequence[Sequence[str]]
) -> str:
    """`own` holds the cells of the club's own columns, by position in the players list."""
    specs = [spec for spec in carried(system) if any(spec.name in row.result.after.facts for row in table)]
    places = system.scale.list_places
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["Name", "Rating", *_FIGURES, "System", *(i.column for i in specs), *map(_text, own_headings)])
    for _, position, name, result in table:
        performance = result.performance
        games, score, expected = result.tally
        figures = (
            "" if result.new_rating is None else fixed(result.new_rating, places, result.start or 0),
            "" if result.start is None else fixed(result.start, places),
            "" if result.change is None else fixed(result.change, max(places, system.scale.change_places)),
            plain(games),
            plain(score),
            "" if result.start is None else fixed(expected, system.scale.expected_places),
            "" if performance is None else fixed(performance),
        )
        writer.writerow(
            [
                _text(name),
                *[figure.replace(MINUS, "-") for figure in figures],
                system.key,
                *[_fact(spec, result.after.facts) for spec in specs],
                *map(_text, own[position] or [""] * len(own_headings)),
            ]
        )
    return text.getvalue()


def _text(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell


def _fact(spec: Input, facts: Facts) -> str:
    value = facts.get(spec.name, "")
    if isinstance(value, str):
        return value
    if isinstance(spec.kind, Number):
        value = min(value, spec.kind.high)  # so that the file reads back
    return plain(value, 8) if spec.places is None else fixed(value, spec.places)


def other_system(cell: str, system: AnySystem) -> str:
    """What to tell someone whose list was made under another system, or nothing if it was not."""
    key = heading_key(cell)
    if key in ("", heading_key(system.key), heading_key(system.name)):
        return ""
    made = next((other.name for other in SYSTEMS.values() if heading_key(other.key) == key), "")
    choose = f"Choose {made} as the rating system, or delete" if made else "Delete"
    return (
        f"This list’s System is {made or quoted(cell)}, but you chose {system.name}. "
        f"{choose} the System column to use these ratings under {system.name}"
    )


class Saved:
    """Tells the columns of an earlier ratings CSV from a club's own."""

    def __init__(self, table: Table) -> None:
        keys = [heading_key(heading) for heading in table.headings]
        self._rating = table.columns["rating"]
        self.ours = "system" in table.columns or all(key in keys for key in _FIGURE_KEYS)
        self._sum = [keys.index(key) for key in ("previous", "change") if self.ours and key in keys]
        ours = {keys.index(key) for key in _FIGURE_KEYS if self.ours and key in keys}
        self._own = [at for at in range(len(keys)) if at not in ours and at not in table.columns.values()]
        # A club's own Score or Played column keeps its cells, under a heading that will not clash.
        self.own_headings = [
            self.text(table.headings[at]) + " (club)" * (keys[at] in _FIGURE_KEYS) for at in self._own
        ]

    def text(self, cell: str) -> str:
        return cell[1:] if self.ours and cell[:1] == "'" and _FORMULA.match(cell, 1) else cell

    def own_cells(self, cells: Sequence[str]) -> list[str]:
        return [self.text(cells[at]) for at in self._own]

    def rating_past_limits(self, cells: Sequence[str], system: AnySystem) -> float | None:
        """A rating that an event took past the limits. Previous and Change vouch that it is no typo."""
        rating = parse(cells[self._rating]) if len(self._sum) == 2 else None
        if rating is None or system.scale.rating.holds(rating) or abs(rating) > 1e9:
            return None
        previous, change = (parse(cells[at]) for at in self._sum)
        adds_up = previous is not None and change is not None and abs(previous + change - rating) < 1
        return rating if adds_up else None
