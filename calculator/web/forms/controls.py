"""Every system's inputs are in every form, so that picking one needs no script. Those alike share a control."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from calculator.inputs import SETTINGS, Choice, Input, Scope, Text, Tick
from calculator.systems import SYSTEMS
from calculator.systems.base import AnySystem
from calculator.web.forms.keypads import Keypad, keypad


class Variant(NamedTuple):
    """How a control reads under the systems whose `keys` it lists."""

    keys: str
    spec: Input
    keypad: Keypad


@dataclass(frozen=True, eq=False)
class Control:
    """One control, with the input that it stands for under each system that uses it."""

    specs: dict[str, Input]

    def under(self, system: AnySystem) -> Input:
        return self.specs.get(system.key, self.first)

    @cached_property
    def first(self) -> Input:
        return next(iter(self.specs.values()))

    @cached_property
    def alias(self) -> str:
        """Its name in a form where another control, for other systems, has the input's own."""
        return f"{self.first.name}.{next(iter(self.specs))}"

    @cached_property
    def keys(self) -> str:
        """The systems that use it, or nothing if all do."""
        return "" if len(self.specs) == len(SYSTEMS) else " ".join(self.specs)

    @cached_property
    def variants(self) -> list[Variant]:
        alike: dict[Hashable, list[str]] = {}
        for key, spec in self.specs.items():
            alike.setdefault((spec.hint, spec.placeholder, keypad(spec), spec.slider), []).append(key)
        return [
            Variant(" ".join(keys), self.specs[keys[0]], keypad(self.specs[keys[0]])) for keys in alike.values()
        ]

    @cached_property
    def shape(self) -> str:
        return _shape(self.first)

    @cached_property
    def section(self) -> str:
        return _section(self.first)


def controls_for(inputs: Callable[[AnySystem], Sequence[Input]]) -> list[Control]:
    alike: dict[Hashable, dict[str, Input]] = {}
    for key, system in SYSTEMS.items():
        for spec in inputs(system):
            options = tuple(spec.kind.options.items()) if isinstance(spec.kind, Choice) else ()
            looks = (spec.name, spec.label, _shape(spec), _section(spec), options)
            alike.setdefault(looks, {})[key] = spec
    return [Control(specs) for specs in alike.values()]


def _shape(spec: Input) -> str:
    if isinstance(spec.kind, Choice):
        return "radios" if spec.missing or spec.all_in_view else "menu"
    if isinstance(spec.kind, Tick):
        return "tick"
    if isinstance(spec.kind, Text):
        return "area"
    return "box"


def _section(spec: Input) -> str:
    """Where on the page it stands. A page places its own inputs itself."""
    if spec.rare:
        return "rare"
    if spec.scope is Scope.PAGE:
        return "page"
    return "settings" if spec.scope in SETTINGS else "facts"
