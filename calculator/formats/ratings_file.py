"""The ratings file: this event's output, and the next one's players list.

Format 2 adds a column of settings to format 1, and guards more cells against being run as formulas.
"""

import codecs
import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from calculator.event import Standing
from calculator.formats.columns import UNKNOWN
from calculator.formats.grid import Grid, Header
from calculator.formats.headings import OWN_MARK, is_heading_of
from calculator.formats.names import letters_and_digits
from calculator.formats.roster import Roster
from calculator.formats.workbook import write_workbook
from calculator.inputs import Input, Number
from calculator.model import Facts
from calculator.numbers import MINUS, Numeral, exact, fixed, parse, plain, rounded
from calculator.systems.base import AnyResult, AnySystem

ENCODING = "utf-8-sig"
SYSTEM = "System"
SETTINGS = "Settings (format 2)"

# Written afresh for each event, and not read from the last one's.
_FIGURES = ("Previous", "Change", "Played", "Score", "Expected", "Performance")
_FIGURE_KEYS = tuple(map(letters_and_digits, _FIGURES))
_OUR_KEYS = (*_FIGURE_KEYS, "name", "rating", letters_and_digits(SYSTEM), letters_and_digits(SETTINGS))

# A spreadsheet runs a cell that starts so. An apostrophe stops it, and is itself escaped by another.
# One that splits on semicolons starts a new cell after each of them.
_RUNS = r"""(?=['" ]*+[=+\-@＝＋－＠])"""
_FORMULA = re.compile(rf"(^|[;\t\n]){_RUNS}")
_GUARDED = re.compile(rf"(^|[;\t\n])'{_RUNS}")
_GUARDED_IN_FORMAT_1 = re.compile(r"^()'(?='*[=+\-@＝＋－＠])")
_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")
_WILDEST_RATING = 1e9


def carried(system: AnySystem) -> list[Input]:
    """The inputs that have a column in the players list."""
    return [spec for spec in system.inputs if spec.column and spec.describes_player]


class Ratings(NamedTuple):
    """`settings` are those that were chosen, by input name."""

    system: AnySystem
    settings: Facts
    table: Sequence[Standing]
    roster: Roster

    def as_csv(self) -> bytes:
        """With the byte-order mark by which Excel knows UTF-8."""
        file = io.BytesIO()
        csv.writer(codecs.getwriter(ENCODING)(file)).writerows(map(_csv_cell, row) for row in self._rows())
        return file.getvalue()

    def as_workbook(self) -> bytes:
        return write_workbook("Ratings", ([_workbook_cell(cell) for cell in row] for row in self._rows()))

    def settings_texts(self) -> dict[str, str]:
        return {name: value if isinstance(value, str) else exact(value) for name, value in self.settings.items()}

    def _rows(self) -> Iterator[list[str]]:
        all_specs = carried(self.system)
        specs = [spec for spec in all_specs if any(spec.name in row.result.after.facts for row in self.table)]
        own_headings = [_own_heading(heading, all_specs) for heading in self.roster.own_headings]
        yield ["Name", "Rating", *_FIGURES, SYSTEM, SETTINGS, *(spec.column for spec in specs), *own_headings]

        # Every row has them, so that sorting or deleting rows cannot lose them.
        settings = " ".join(f"{name}={text}" for name, text in self.settings_texts().items())
        for row in self.table:
            facts = [_fact(spec, row.result.after.facts) for spec in specs]
            own = self.roster.members[row.position].own or [""] * len(own_headings)
            yield [row.name, *_figures(row.result), self.system.key, settings, *facts, *own]


def _figures(result: AnyResult) -> list[str]:
    scale, start = result.system.scale, result.start
    return [
        "" if result.new_rating is None else _kept(result.new_rating, start or 0, result.system),
        "" if start is None else fixed(start, scale.list_places),
        "" if result.change is None else fixed(result.change, max(scale.list_places, scale.change_places)),
        plain(result.tally.games),
        plain(result.tally.score),
        "" if start is None else fixed(result.tally.expected, scale.expected_places),
        "" if result.performance is None else fixed(result.performance),
    ]


def _kept(rating: float, start: float, system: AnySystem) -> Numeral:
    """The rating as saved. Next week it must show as it does now, which 1512.849 saved as 1512.85 would not."""
    places, shown_places = system.scale.list_places, system.scale.rating_places
    shown = rounded(rating, shown_places, start)
    kept = rounded(rating, places, start)
    if rounded(kept, shown_places, kept) == shown:
        return fixed(kept, places)
    nudge = 10 ** -(places + 1)
    return Numeral(exact(rounded(kept + nudge if shown > kept else kept - nudge, places + 1)))


def _fact(spec: Input, facts: Facts) -> str:
    value = facts.get(spec.name, "")
    if isinstance(value, str):
        return value
    if isinstance(spec.kind, Number):
        value = min(value, spec.kind.high)  # so that the file reads back
    return Numeral(exact(value)) if spec.places is None else fixed(value, spec.places)


def _own_heading(heading: str, specs: Sequence[Input]) -> str:
    """A club's own Score or K column keeps its cells, under a heading that will not be taken for ours."""
    clashes = letters_and_digits(heading) in _OUR_KEYS or any(is_heading_of(spec, heading) for spec in specs)
    return heading + OWN_MARK if clashes else heading


def _csv_cell(cell: str) -> str:
    if isinstance(cell, Numeral):
        return cell.replace(MINUS, "-")
    return cell if _NUMBER.fullmatch(cell) else _FORMULA.sub(r"\1'", cell)


def _workbook_cell(cell: str) -> str | float:
    if isinstance(cell, Numeral):
        return float(cell.replace(MINUS, "-"))
    # A text cell needs no guard, unless reading would take its own apostrophe for one.
    return _GUARDED.sub(r"\1''", cell)


def _keys(header: Header) -> list[str]:
    return [letters_and_digits(heading[:60]) for heading in header.headings]


def is_saved(header: Header) -> bool:
    keys = _keys(header)
    return "name" in keys and "rating" in keys and ("system" in keys or all(key in keys for key in _FIGURE_KEYS))


def roles_of(header: Header) -> list[str]:
    keys = _keys(header)
    return [key if key in ("name", "rating") and keys.index(key) == at else UNKNOWN for at, key in enumerate(keys)]


class Rated(NamedTuple):
    """How a ratings file was rated, as it is written there. Format 1 has no `settings`."""

    systems: Sequence[str] = ()
    settings: Mapping[str, str] | None = None


def how_rated(grid: Grid | None) -> Rated:
    if grid is None or not is_saved(grid.header):
        return Rated()
    keys = _keys(grid.header)
    systems = sorted(grid.values[keys.index("system")]) if "system" in keys else []
    if letters_and_digits(SETTINGS) not in keys:
        return Rated(systems)
    at = keys.index(letters_and_digits(SETTINGS))
    written = next((row.cells[at] for row in grid.rows if row.cells[at]), "")
    return Rated(systems, {name: text for name, _, text in (pair.partition("=") for pair in written.split())})


class Saved:
    """Reads the cells of a list that may be an earlier ratings file."""

    def __init__(self, header: Header) -> None:
        self.ours = is_saved(header)
        keys = _keys(header) if self.ours else []
        self._written = {keys.index(key) for key in _OUR_KEYS if key in keys}
        self._sum = [keys.index(key) for key in ("previous", "change") if key in keys]
        self._guard = _GUARDED if letters_and_digits(SETTINGS) in keys else _GUARDED_IN_FORMAT_1

    def writes(self, position: int) -> bool:
        """Whether the next file has its own version of this column."""
        return position in self._written

    def text(self, cell: str) -> str:
        return self._guard.sub(r"\1", cell) if self.ours and "'" in cell else cell

    def rating(self, cells: Sequence[str], given: str, system: AnySystem) -> float | None:
        """A rating that no other list could give: 0, or one that an event took past the limits."""
        rating = parse(given) if self.ours else None
        if rating is None or abs(rating) > _WILDEST_RATING:
            return None
        if system.scale.rating.holds(rating):
            return rating if rating == 0 else None
        # Previous and Change vouch that it is no typo.
        figures = [figure for at in self._sum if (figure := parse(cells[at])) is not None]
        return rating if len(figures) == 2 and abs(sum(figures) - rating) < 1 else None
