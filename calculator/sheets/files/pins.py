"""A pin is what a live ladder's link says of one tab: its part, and the role of each column.

Published links hold pins as text, such as games~results~date.date~white.white, so that form must not change.
"""

from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from calculator.sheets.values.names import letters_and_digits

PREFIX = "results.pin."

_KEY_LENGTH = 30
_SHOWN = "shown"


class Part(StrEnum):
    GAMES = auto()
    PLAYERS = auto()
    UNUSED = auto()


class PinnedColumn(NamedTuple):
    """One column in a pin. `key` stands for the heading. With no header, it is a dash and the kind of the cells.

    A column of labels `is_shown` if the club has chosen it for members to see.
    """

    key: str
    role: str
    is_shown: bool = False


class Pin(NamedTuple):
    """How one tab is read.

    `tab` is the key of the tab's name. Typed lines, tournament formats and empty tables have no `columns`.
    """

    part: Part
    tab: str
    columns: tuple[PinnedColumn, ...] = ()

    @property
    def has_a_header(self) -> bool:
        return not any(column.key.startswith("-") for column in self.columns)


def key_of(name: str) -> str:
    return letters_and_digits(name[: 2 * _KEY_LENGTH])[:_KEY_LENGTH]


def as_params(pins: Iterable[Pin]) -> dict[str, str]:
    def text(column: PinnedColumn) -> str:
        return ".".join([column.key, column.role, *[_SHOWN] * column.is_shown])

    return {
        f"{PREFIX}{at}": "~".join([pin.part, pin.tab, *map(text, pin.columns)]) for at, pin in enumerate(pins, 1)
    }


def pins_in(params: Mapping[str, str]) -> list[Pin]:
    """Returns the pins that a link holds. Any that are not well formed are ignored."""
    pins = []
    for part, *rest in (text.split("~") for name, text in params.items() if name.startswith(PREFIX)):
        columns = [text.split(".") for text in rest[1:]]
        if rest and part in tuple(Part) and all(len(column) > 1 for column in columns):
            pinned = (PinnedColumn(key, role, more == [_SHOWN]) for key, role, *more in columns)
            pins.append(Pin(Part(part), rest[0], tuple(pinned)))
    return pins
