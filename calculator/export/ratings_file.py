"""Writes the ratings file, as CSV or as a workbook."""

import codecs
import csv
import io
import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from calculator.inputs import Input, Number
from calculator.model import Facts
from calculator.numbers import MINUS, Numeral, exact, fixed, plain, rounded
from calculator.sheets.players.roster import joined_aliases
from calculator.sheets.players.saved_ratings import (
    ALIASES,
    FIGURES,
    FORMULA,
    GUARDED,
    LAST_GAME,
    OUR_KEYS,
    SETTINGS,
    SYSTEM,
    carried,
)
from calculator.sheets.rated import RatedSheet
from calculator.sheets.values.headings import OWN_MARK, is_heading_of
from calculator.sheets.values.names import letters_and_digits
from calculator.systems.base import AnyResult, AnySystem

ENCODING = "utf-8-sig"

_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")


def as_csv(sheet: RatedSheet) -> bytes:
    """Returns the file with the byte-order mark by which Excel knows UTF-8."""
    file = io.BytesIO()
    csv.writer(codecs.getwriter(ENCODING)(file)).writerows(map(_csv_cell, row) for row in _rows(sheet))
    return file.getvalue()


def as_workbook(sheet: RatedSheet) -> bytes:
    # openpyxl is slow to load.
    from calculator.export.workbook import write_workbook

    return write_workbook("Ratings", ([_workbook_cell(cell) for cell in row] for row in _rows(sheet)))


def _rows(sheet: RatedSheet) -> Iterator[list[str]]:
    all_specs = carried(sheet.system)
    specs = [spec for spec in all_specs if any(spec.name in row.result.after.facts for row in sheet.players)]
    own_headings = [_own_heading(heading, all_specs) for heading in sheet.roster.own_headings]
    aliases = [ALIASES] if any(member.aliases for member in sheet.roster.members) else []
    yield ["Name", "Rating", *FIGURES, SYSTEM, SETTINGS, *(spec.column for spec in specs), *aliases, *own_headings]

    # Every row has them, so that sorting or deleting rows cannot lose them.
    texts = sheet.settings.texts() | ({LAST_GAME: sheet.last_game.isoformat()} if sheet.last_game else {})
    texts |= {name: quote(text, safe=",") for name, text in sheet.reading.kept.items()}
    settings = " ".join(f"{name}={text}" for name, text in texts.items())
    for row in sheet.players:
        facts = [_fact(spec, row.result.after.facts) for spec in specs]
        member = sheet.roster.members[row.position]
        own = [*(joined_aliases(member.aliases) for _ in aliases), *(member.own or [""] * len(own_headings))]
        yield [row.name, *_figures(row.result), sheet.system.key, settings, *facts, *own]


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
    """Returns the rating as saved.

    Next week it must show as it does now, which 1512.849 saved as 1512.85 would not.
    """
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
    """Returns the heading for one of the club's own columns, marked if it could be taken for one of ours."""
    clashes = letters_and_digits(heading) in OUR_KEYS or any(is_heading_of(spec, heading) for spec in specs)
    return heading + OWN_MARK if clashes else heading


def _csv_cell(cell: str) -> str:
    if isinstance(cell, Numeral):
        # A German spreadsheet would open 2100.557 as 2100557, but leaves 2100.5570 alone.
        padding = "0" if cell[-4:-3] == "." else ""
        return cell.replace(MINUS, "-") + padding
    return cell if _NUMBER.fullmatch(cell) else FORMULA.sub(r"\1'", cell)


def _workbook_cell(cell: str) -> str | float:
    if isinstance(cell, Numeral):
        return float(cell.replace(MINUS, "-"))
    # A text cell needs no guard, unless reading would take its own apostrophe for one.
    return GUARDED.sub(r"\1''", cell)
