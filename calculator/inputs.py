"""Inputs as plain data. Form fields, link parameters and CSV columns all follow from these."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from typing import Any, Protocol

from calculator.i18n.messages import NOTHING, InputError, Message, quoted
from calculator.numbers import MINUS, Numeral, exact, grouped, parse, plain

THOUSANDS = "., '"


class InputKind(Protocol):
    def read(self, text: str, label: Message) -> float | str | date | None:
        """Returns the value of a text that is not blank. Raises InputError with a message that uses the label."""


@dataclass(frozen=True)
class Number:
    """An input that is a number. `also` is another way to write one, for the message that shows the `example`."""

    low: float
    high: float
    example: float
    also: str = ""
    groups: str = ""
    lead: int = 2
    whole: bool = False
    fractions: bool = False
    above_low: bool = False
    below_high: bool = False

    def parse(self, text: str) -> float | None:
        return parse(text, groups=self.groups, lead=self.lead, fractions=self.fractions)

    def read(self, text: str, label: Message) -> float:
        value = self.parse(text)
        if value is None or (self.whole and not value.is_integer()):
            raise InputError(self._not_a_number(label, text))
        if not self.holds(value):
            raise InputError(self._out_of_range(label))
        return value

    def holds(self, value: float) -> bool:
        if self.above_low and value == self.low:
            return False
        if self.below_high and value == self.high:
            return False
        return self.low <= value <= self.high

    @property
    def keys(self) -> tuple[str, ...]:
        """What it may hold that a phone's number pad lacks."""
        return (*([MINUS] if self.low < 0 else []), *(["/"] if self.fractions else []))

    @property
    def examples(self) -> Message | Numeral:
        if self.also:
            return Message("{one} or {other}", one=self.example, other=self.also)
        return plain(self.example)

    def _not_a_number(self, label: Message, text: str) -> Message:
        values = {"label": label, "example": self.examples, "text": quoted(text)}
        if self.whole:
            return Message("{label} must be a whole number, like {example}, not {text}", **values)
        return Message("{label} must be a number, like {example}, not {text}", **values)

    def _out_of_range(self, label: Message) -> Message:
        values = {"label": label, "low": grouped(self.low), "high": grouped(self.high)}
        if self.above_low:
            return Message("{label} must be above {low} and at most {high}", **values)
        if self.below_high:
            return Message("{label} must be from {low} to under {high}", **values)
        return Message("{label} must be from {low} to {high}", **values)


@dataclass(frozen=True)
class Choice:
    """An input with fixed `options`, each with its label. `default` is the value that a blank stands for."""

    options: Mapping[str, Message]
    default: str = ""

    def find(self, text: str) -> str | None:
        wanted = "-".join(text.casefold().split())
        return next((value for value in self.options if value.casefold() == wanted), None)

    def read(self, text: str, label: Message) -> str | bool:
        if (value := self.find(text)) is not None:
            return value
        *others, last = self.options
        raise InputError(
            Message(
                "{label} must be {others} or {last}, not {text}",
                label=label,
                others=", ".join(others),
                last=last,
                text=quoted(text),
            )
        )


@dataclass(frozen=True)
class Tick:
    def is_on(self, text: str) -> bool:
        return text.strip().casefold() in ("1", "on", "yes", "true")

    def read(self, text: str, label: Message) -> bool:
        if self.is_on(text):
            return True
        if text.strip().casefold() in ("0", "off", "no", "false"):
            return False
        raise InputError(
            Message("{label} must be 1 for yes or 0 for no, not {text}", label=label, text=quoted(text))
        )


@dataclass(frozen=True)
class YesOrNo(Choice):
    """A tick as a menu, for where a blank must differ from a no."""

    options: Mapping[str, Message] = field(default_factory=lambda: {"1": Message("Yes"), "0": Message("No")})
    default: str = "0"

    def find(self, text: str) -> str | None:
        return "1" if Tick().is_on(text) else "0" if text.strip() else None

    def read(self, text: str, label: Message) -> bool:
        return Tick().read(text, label)


@dataclass(frozen=True)
class Text:
    def read(self, text: str, label: Message) -> str:
        return text


@dataclass(frozen=True)
class OneLine:
    longest: int

    def read(self, text: str, label: Message) -> str:
        if len(text) > self.longest:
            raise InputError(Message("{label} must be {most} characters or fewer", label=label, most=self.longest))
        return " ".join(text.split())


class Scope(Enum):
    """What an input describes, which decides the pages that ask for it."""

    SETTING = auto()
    SEQUENCE = auto()  # a setting that matters only where games come in order
    EVENT = auto()  # a setting for whole events
    PLAYER = auto()
    LISTED = auto()  # a fact of the player, taken only from an event's list
    GAME = auto()
    DUEL = auto()  # a fact of the game, asked only about a single one
    OPPONENT = auto()  # needed only to rate the opponent of a single game
    PAGE = auto()  # a page's own question, which no system reads


SETTINGS = (Scope.SETTING, Scope.SEQUENCE, Scope.EVENT)


@dataclass(frozen=True, eq=False)
class Input:
    name: str
    label: Message
    kind: InputKind
    scope: Scope = Scope.PAGE
    hint: Message = NOTHING
    placeholder: Message | Numeral = NOTHING
    missing: Message = NOTHING  # the error for a blank, where one is not allowed
    rare: bool = False
    all_in_view: bool = False  # a choice that shows its options even though it may be left open
    slider: tuple[int, int] | None = None
    column: Message = NOTHING  # its heading in a table; a setting that has one may differ by player
    aliases: tuple[str, ...] = ()  # other headings that people give that column
    places: int | None = None  # decimals in the ratings CSV, where they are fixed
    opponents: str = ""  # the player's input that this one gives for the opponent
    signed: bool = False  # the opponent gets the opposite
    opposites: Mapping[str, str] | None = None  # for a choice, what the opponent has
    personal: bool = False  # a setting that never stands in for the opponent's
    private: bool = False  # a ladder never shows it, even in a link

    def checked(self, value: object) -> Any:
        """Returns a Python argument's value, checked as a link's text is. Raises InputError."""
        if isinstance(value, bool):
            value = int(value) if isinstance(self.kind, Tick | YesOrNo) else str(value)
        text = exact(value) if isinstance(value, int | float) else str(value)
        try:
            return self.kind.read(text, self.label)
        except InputError as error:
            raise InputError(error.message, self.name) from None

    @property
    def describes_player(self) -> bool:
        return self.scope in (Scope.PLAYER, Scope.LISTED) or (self.scope in SETTINGS and bool(self.column))


def checked_arguments(
    arguments: Mapping[str, object], used: Iterable[Input], known: Iterable[Input]
) -> dict[str, Any]:
    """Returns the values of keyword arguments that have the links' names. Raises InputError.

    As in a link, a blank is no value, and an input that is `known` but not `used` is ignored.
    """
    specs = {spec.name: spec for spec in used}
    names = {*specs, *(spec.name for spec in known)}
    values = {}
    for argument, value in arguments.items():
        # Python reserves the word class, so it is written class_.
        name = argument.removesuffix("_")
        if name not in names:
            problem = Message(
                "There is no setting {name}. Use one of these: {known}", name=quoted(name), known=", ".join(specs)
            )
            raise InputError(problem, name)
        if name in specs and value is not None and str(value).strip():
            values[name] = specs[name].checked(value)
    return values


RATING = Number(-1000, 10_000, example=1500, groups=THOUSANDS)
COUNT = Number(0, 1_000_000, example=3, groups=THOUSANDS, lead=3, whole=True)
K_FACTOR = Number(0, 400, example=20, above_low=True)
K_HEADINGS = ("K-Faktor", "Coefficient K", "Factor K")
PRIOR_HEADINGS = (
    "Prior",
    "Previous games",
    "Rated games",
    "Career games",
    "Bisherige Partien",
    "Parties antérieures",
    "Partidas previas",
)
RD_HEADINGS = ("Rating deviation", "Deviation", "Dev", "Abweichung", "Écart", "Desviación")

AGE = Number(2, 120, example=12)
# It has no column of its own, as the club's may hold whole dates that must be kept.
BORN = Input("born", Message("Born"), Number(1500, 2200, example=2012, whole=True), Scope.LISTED)
