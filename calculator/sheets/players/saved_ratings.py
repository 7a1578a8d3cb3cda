"""Reads a ratings file, which is one event's output and the next one's players list.

Format 2 adds a column of settings to format 1, and guards more cells against being run as formulas.
Format 3 adds the date of the last game to the settings, and a column for each player's other names.
Format 4 adds to the settings how the games were read: which score is best, and the answers about the columns.
"""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple
from urllib.parse import unquote

from calculator.i18n.messages import InputError, Message, quoted
from calculator.inputs import Input
from calculator.numbers import parse
from calculator.sheets.report import Report
from calculator.sheets.tables.columns import UNKNOWN
from calculator.sheets.tables.table import Header, Table
from calculator.sheets.values.dates import certain_date
from calculator.sheets.values.names import letters_and_digits
from calculator.systems import DEFAULT, SYSTEMS
from calculator.systems.base import AnySystem

SYSTEM = "System"
SETTINGS = "Settings (format 4)"
ALIASES = "Also known as"
LAST_GAME = "last_game"
_KEPT = ("best_score", "low_wins", "results.")

# Written afresh for each event, and not read from the last one's.
FIGURES = ("Previous", "Change", "Played", "Score", "Expected", "Performance")
_FIGURE_KEYS = tuple(map(letters_and_digits, FIGURES))
OUR_KEYS = (*_FIGURE_KEYS, "name", "rating", letters_and_digits(SYSTEM), letters_and_digits(SETTINGS))

# A spreadsheet runs a cell that starts so. An apostrophe stops it, and is itself escaped by another.
# One that splits on semicolons starts a new cell after each of them.
_RUNS = r"""(?=['" ]*+[=+\-@＝＋－＠])"""
FORMULA = re.compile(rf"(^|[;\t\n]){_RUNS}")
GUARDED = re.compile(rf"(^|[;\t\n])'{_RUNS}")
_GUARDED_IN_FORMAT_1 = re.compile(r"^()'(?='*[=+\-@＝＋－＠])")
_WHOLE_NUMBER = re.compile(r"-?\d{1,12}|-?\d{1,3}([.,' ]\d{3}){2,3}")
_WILDEST_RATING = 1e9


def carried(system: AnySystem) -> list[Input]:
    """Returns the inputs that have a column in the players list."""
    return [spec for spec in system.inputs if spec.column and spec.describes_player]


def _keys(header: Header) -> list[str]:
    return list(map(_key, header.headings))


def _key(heading: str) -> str:
    key = letters_and_digits(heading[:60])
    return letters_and_digits(SETTINGS) if key in ("settingsformat2", "settingsformat3") else key


def is_ours(heading: str) -> bool:
    return _key(heading) in OUR_KEYS


def is_saved(header: Header) -> bool:
    keys = _keys(header)
    return "name" in keys and "rating" in keys and ("system" in keys or all(key in keys for key in _FIGURE_KEYS))


def roles_of(header: Header) -> list[str]:
    keys = _keys(header)
    return [key if key in ("name", "rating") and keys.index(key) == at else UNKNOWN for at, key in enumerate(keys)]


class HowRated(NamedTuple):
    """How a ratings file was rated, as it is written there. Format 1 has no `settings`."""

    systems: Sequence[str] = ()
    settings: Mapping[str, str] | None = None
    last_game: date | None = None
    kept: Mapping[str, str] = {}

    @property
    def system(self) -> AnySystem | None:
        """The file's system, if all its rows name the same known one."""
        written = [letters_and_digits(text[:60]) for text in self.systems]
        named = (
            one
            for one in SYSTEMS.values()
            if written in ([letters_and_digits(one.key)], [letters_and_digits(one.name)])
        )
        return next(named, None)

    def choose_system(self, chosen: AnySystem | None, report: Report) -> AnySystem:
        """Returns the system that was chosen, or else the file's.

        Where they differ it asks, unless the sheet is live.
        """
        own = self.system
        if not self.systems or report.policy.takes_usual_answers or (own and chosen in (None, own)):
            return chosen or own or DEFAULT
        chosen = chosen or DEFAULT
        question = Message(
            "This list’s System is {written}, but the page has {chosen}. Choose the one to rate with",
            written=own.name if own else quoted(", ".join(self.systems)),
            chosen=chosen.name,
        )
        options = {system.key: system.name for system in (own, chosen) if system}
        return SYSTEMS[report.ask(f"system {self.systems} {chosen.key}", 0, question, options) or report.halt()]


def how_rated(table: Table | None) -> HowRated:
    if table is None or not is_saved(table.header):
        return HowRated()
    keys = _keys(table.header)
    systems = sorted(table.values[keys.index("system")]) if "system" in keys else []
    if letters_and_digits(SETTINGS) not in keys:
        return HowRated(systems)
    at = keys.index(letters_and_digits(SETTINGS))
    written = next(filter(None, table.column(at)), "")
    settings = {name: text for name, _, text in (pair.partition("=") for pair in written.split())}
    last_game = certain_date(settings.pop(LAST_GAME, ""))
    kept = {name: unquote(settings.pop(name)) for name in list(settings) if name.startswith(_KEPT)}
    return HowRated(systems, settings, last_game, kept)


class Saved:
    """Reads the cells of a list that may be an earlier ratings file."""

    def __init__(self, header: Header) -> None:
        self.ours = is_saved(header)
        keys = _keys(header) if self.ours else []
        self._written = {keys.index(key) for key in OUR_KEYS if key in keys}
        self._sum = [keys.index(key) for key in ("previous", "change") if key in keys]
        self._guard = GUARDED if letters_and_digits(SETTINGS) in keys else _GUARDED_IN_FORMAT_1

    def writes(self, position: int) -> bool:
        """Returns whether the next file has its own version of this column."""
        return position in self._written

    def text(self, cell: str) -> str:
        return self._guard.sub(r"\1", cell) if self.ours and "'" in cell else cell

    def rating(self, cells: Sequence[str], given: str, system: AnySystem) -> float | None:
        """Returns a rating that no other list could give: 0, or one that an event took past the limits.

        Raises InputError for one that a spreadsheet has damaged.
        """
        if self.ours and _has_lost_its_point(given, system):
            raise InputError(_lost_point(given))
        rating = parse(given) if self.ours else None
        if rating is None or abs(rating) > _WILDEST_RATING:
            return None
        if system.scale.rating.holds(rating):
            return rating if rating == 0 else None
        # Previous and Change vouch that it is no typo.
        figures = [figure for at in self._sum if (figure := parse(cells[at])) is not None]
        return rating if len(figures) == 2 and abs(sum(figures) - rating) < 1 else None


def _has_lost_its_point(given: str, system: AnySystem) -> bool:
    """Returns whether it is far out of range, but would be a rating with three of its digits as decimals."""
    if not _WHOLE_NUMBER.fullmatch(given):
        return False
    scale, value = system.scale.rating, float(re.sub(r"[^\d-]", "", given))
    return not 2 * min(scale.low, 0) <= value <= 2 * scale.high and scale.holds(value / 1000)


def _lost_point(given: str) -> Message:
    return Message(
        "The rating {rating} has lost its decimal point, as happens when a spreadsheet takes it for a thousands "
        "mark. "
        "Use the file as it was downloaded, or put the point back before the last three digits",
        rating=quoted(given),
    )
