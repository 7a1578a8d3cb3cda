"""Inputs as WTForms fields, and the controls that show them for every system at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from wtforms import Field

from calculator.inputs import Choice, Input, Text, Tick
from calculator.model import InputError
from calculator.systems import DEFAULT, SYSTEMS
from calculator.systems.base import System

SYSTEM_KEYS = Choice(tuple((key, system.name) for key, system in SYSTEMS.items()), DEFAULT.key)
SYSTEM = Input("system", "Rating system", SYSTEM_KEYS)


class InputField(Field):
    """Always text: WTForms' number fields accept nan, and browsers turn 12,5 into 125 in them."""

    def __init__(self, spec: Input, **options: Any) -> None:
        super().__init__(spec.label, **options)
        self.spec = spec

    def process_formdata(self, valuelist: list[str]) -> None:
        if len(valuelist) > 1 and len({text.strip() for text in valuelist}) > 1:
            raise InputError(f"{self.spec.label} is given more than once. Give it once")
        self.data = self.spec.read(valuelist[0] if valuelist else "")


@dataclass(frozen=True)
class RatingUnder:
    """A rating as one system reads it."""

    system: System
    may_be_unrated: bool

    def read(self, text: str, label: str) -> float | None:
        rating = self.system.read_rating(text, label)
        if rating is None and not self.may_be_unrated:
            example = self.system.rating.example
            raise InputError(f"{label} must be a rating, like {example}. Unrated cannot be used here")
        return rating


def own_rating(system: System) -> Input:
    kind, hint = RatingUnder(system, system.rates_unrated), system.rating_hint
    return Input("rating", "Your rating", kind, hint=hint, missing="Enter your rating", words=bool(hint))


def other_rating(system: System, name: str, label: str, missing: str = "", hint: str = "") -> Input:
    kind = RatingUnder(system, may_be_unrated=False)
    return Input(name, label, kind, hint=hint, missing=missing, words=bool(system.rating_hint))


def target(system: System) -> Input:
    hint = system.no_score_needed or "Optional. Shows the score you need to reach it."
    return other_rating(system, "target", "Target rating", hint=hint)


class Variant(NamedTuple):
    """How a control reads under the systems whose `keys` it lists."""

    keys: str
    hint: str
    placeholder: str
    words: bool
    slider: tuple[int, int] | None


@dataclass(frozen=True, eq=False)
class Control:
    """One named input, with each system's version of it."""

    specs: dict[str, Input]

    def under(self, system: System) -> Input:
        return self.specs.get(system.key) or self.first

    @cached_property
    def first(self) -> Input:
        return next(iter(self.specs.values()))

    @cached_property
    def keys(self) -> str:
        """The systems that use it, or nothing if all do."""
        return "" if len(self.specs) == len(SYSTEMS) else " ".join(self.specs)

    @cached_property
    def variants(self) -> list[Variant]:
        alike: dict[tuple[str, str, bool, tuple[int, int] | None], list[str]] = {}
        for key, spec in self.specs.items():
            alike.setdefault((spec.hint, spec.placeholder, spec.words, spec.slider), []).append(key)
        return [Variant(" ".join(keys), *shared) for shared, keys in alike.items()]

    @cached_property
    def widget(self) -> str:
        spec = self.first
        if spec is SYSTEM:
            return "systems"
        if isinstance(spec.kind, Choice):
            return "radios" if spec.missing else "select"
        if isinstance(spec.kind, Tick):
            return "tick"
        return "area" if isinstance(spec.kind, Text) else "text"


def controls(inputs: Callable[[System], Sequence[Input]]) -> dict[str, Control]:
    specs: dict[str, dict[str, Input]] = {}
    for key, system in SYSTEMS.items():
        for spec in inputs(system):
            specs.setdefault(spec.name, {})[key] = spec
    return {name: Control(each) for name, each in specs.items()}
