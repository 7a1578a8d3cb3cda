"""Inputs as plain data. Form fields, link parameters and CSV columns all follow from these."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from calculator.model import InputError
from calculator.numbers import limit, parse

THOUSANDS = "., '"


def quoted(text: str) -> str:
    """What someone typed, short enough for a message."""
    text = " ".join(text[:200].split())
    return f"“{text[:60]}…”" if len(text) > 60 else f"“{text}”"


class Kind(Protocol):
    def read(self, text: str, label: str) -> float | str | None:
        """The value of a text that is not blank. Raises InputError with a message that uses the label."""


@dataclass(frozen=True)
class Number:
    low: float
    high: float
    example: str
    groups: str = ""
    lead: int = 2
    whole: bool = False
    fractions: bool = False
    above_low: bool = False
    below_high: bool = False

    def parse(self, text: str) -> float | None:
        return parse(text, groups=self.groups, lead=self.lead, fractions=self.fractions)

    def read(self, text: str, label: str) -> float:
        value = self.parse(text)
        if value is None or (self.whole and not value.is_integer()):
            kind = "a whole number" if self.whole else "a number"
            raise InputError(f"{label} must be {kind}, like {self.example}, not {quoted(text)}")
        if not self.holds(value):
            low, high = limit(self.low), limit(self.high)
            if self.above_low:
                raise InputError(f"{label} must be above {low} and at most {high}")
            raise InputError(f"{label} must be from {low} to {'under ' * self.below_high}{high}")
        return value

    def nearest(self, value: float) -> float:
        return max(self.low, min(self.high, value))

    def holds(self, value: float) -> bool:
        excluded = (self.above_low and value == self.low) or (self.below_high and value == self.high)
        return self.low <= value <= self.high and not excluded


@dataclass(frozen=True)
class Choice:
    """`options` pairs each value with its label; `default` is the one that a blank stands for."""

    options: tuple[tuple[str, str], ...]
    default: str = ""

    def find(self, text: str) -> str | None:
        wanted = "-".join(text.casefold().split())
        return next((value for value, _ in self.options if value.casefold() == wanted), None)

    def read(self, text: str, label: str) -> str:
        if (value := self.find(text)) is None:
            *others, last = (value for value, _ in self.options)
            raise InputError(f"{label} must be {', '.join(others)} or {last}, not {quoted(text)}")
        return value


@dataclass(frozen=True)
class Tick:
    def find(self, text: str) -> str | None:
        return "1" if text.strip().casefold() in ("1", "on", "yes", "true") else None

    def read(self, text: str, label: str) -> bool:
        if not self.find(text) and text.strip().casefold() not in ("0", "off", "no", "false"):
            raise InputError(f"{label} must be 1 for yes or 0 for no, not {quoted(text)}")
        return bool(self.find(text))


@dataclass(frozen=True)
class Text:
    def read(self, text: str, label: str) -> str:
        return text


class Scope(Enum):
    """What an input describes, which decides the pages that ask for it."""

    SETTING = auto()
    SEQUENCE = auto()  # a setting that matters only where games come in order
    EVENT = auto()  # a setting for whole events
    PLAYER = auto()
    GAME = auto()
    DUEL = auto()  # asked only about a single game
    PAGE = auto()  # a page's own question, which no system reads


SETTINGS = (Scope.SETTING, Scope.SEQUENCE, Scope.EVENT)


@dataclass(frozen=True, eq=False)
class Input:
    name: str
    label: str
    kind: Kind
    scope: Scope = Scope.PAGE
    hint: str = ""
    placeholder: str = ""
    missing: str = ""  # the message for a blank, where one is not allowed
    rare: bool = False
    words: bool = False  # may need letters, so a phone must not offer digits alone
    slider: tuple[int, int] | None = None
    column: str = ""  # its heading in a pasted table or a file
    aliases: tuple[str, ...] = ()  # other headings that people give that column
    places: int | None = None  # decimals in the ratings CSV, where they are fixed
    opponents: str = ""  # the player's input that this one gives for the opponent
    signed: bool = False  # the opponent gets the opposite

    def read(self, text: str, label: str = "") -> float | str | None:
        if text.strip():
            return self.kind.read(text, label or self.label)
        if self.missing:
            raise InputError(self.missing)
        return None


RATING = Number(-1000, 10_000, "1500", THOUSANDS)
COUNT = Number(0, 1_000_000, "3", THOUSANDS, lead=3, whole=True)
K_FACTOR = Number(0, 400, "20", above_low=True)
