"""A page's form: what was typed, what it means under the chosen system, and what is wrong with it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from flask import get_template_attribute
from markupsafe import Markup, escape
from werkzeug.datastructures import MultiDict
from wtforms.fields.core import UnboundField
from wtforms.form import BaseForm

from calculator.inputs import SETTINGS, Choice, Input, Scope, Tick
from calculator.model import AnyPlayer, Facts, Player
from calculator.systems import DEFAULT, SYSTEMS
from calculator.systems.base import System
from calculator.web.fields import SYSTEM, SYSTEM_KEYS, Control, InputField, controls

_LONGEST_CARRIED = 40


class Error(NamedTuple):
    """`field` is the control to fix; `where` goes before the message in the summary."""

    field: str
    message: str
    where: str = ""


class Layout:
    """The inputs of one page, worked out once for every system."""

    def __init__(self, inputs: Callable[[System], Sequence[Input]]) -> None:
        self.controls = controls(lambda system: [SYSTEM, *inputs(system)])
        # Only the chosen system's fields are bound, so a value left in a hidden one is never read.
        self.fields = {
            key: [
                (name, UnboundField(InputField, control.specs[key]))
                for name, control in self.controls.items()
                if key in control.specs
            ]
            for key in SYSTEMS
        }
        specs = [control.first for control in self.controls.values()]
        self.rare = [spec.name for spec in specs if spec.rare]
        usual = [spec for spec in specs if not spec.rare]
        self.settings = [spec.name for spec in usual if spec.scope in SETTINGS]
        self.facts = [spec.name for spec in usual if spec.scope in (Scope.PLAYER, Scope.GAME, Scope.DUEL)]
        self.rare_keys = " ".join({key: 0 for name in self.rare for key in self.controls[name].specs})
        self.drawn: dict[tuple[str, str, str | None], str] = {}


def chosen_system(typed: MultiDict[str, str]) -> System:
    return SYSTEMS[SYSTEM_KEYS.find(typed.get("system", "")) or DEFAULT.key]


def presets(typed: MultiDict[str, str]) -> list[tuple[str, str]]:
    """What follows the user from page to page, as typed. A blank stays out, and so keeps its default."""
    system = chosen_system(typed)
    names = [spec.name for spec in system.inputs_for(*SETTINGS, Scope.PLAYER)]
    pairs = [(name, typed[name].strip()) for name in (*names, "rating") if name in typed]
    chosen = [("system", system.key)] if system is not DEFAULT else []
    return chosen + [(name, text) for name, text in pairs if 0 < len(text) <= _LONGEST_CARRIED]


class Form:
    def __init__(self, layout: Layout, typed: MultiDict[str, str]) -> None:
        self.layout, self.typed = layout, typed
        self._plain = chosen_system(typed)
        self.key = self._plain.key
        fields = BaseForm(layout.fields[self.key])
        fields.process(typed)
        self.specs = [layout.controls[field.name].specs[self.key] for field in fields]
        self.data: dict[str, Any] = fields.data
        self.errors = [Error(field.name, message) for field in fields for message in field.process_errors]
        self.system = self._plain.using(**self.facts(*SETTINGS))

    def text(self, name: str) -> str:
        return self.typed[name] if name in self.typed else ""  # noqa: SIM401 (get raises inside, slowly)

    def given(self, *names: str) -> bool:
        return any(text.strip() for name in names for text in self.typed.getlist(name))

    def facts(self, *scopes: Scope) -> Facts:
        chosen = ((spec.name, self.data[spec.name]) for spec in self.specs if spec.scope in scopes)
        return {name: value for name, value in chosen if value is not None}

    def player(self) -> AnyPlayer:
        return Player(self.data["rating"], self.facts(Scope.PLAYER))

    def forgive_blanks(self) -> None:
        """For a form that has not been submitted yet."""
        self.errors = [error for error in self.errors if self.given(error.field)]

    def params(self) -> list[tuple[str, str]]:
        """The presets and this page's own inputs: what a link needs to reproduce it."""
        own = ((spec.name, self.text(spec.name).strip()) for spec in self.specs if spec is not SYSTEM)
        return list((dict(presets(self.typed)) | {name: text for name, text in own if text}).items())

    def settings(self) -> list[tuple[str, str]]:
        """The presets that this form asks for, without the user's own rating or history."""
        return [(name, text) for name, text in presets(self.typed) if name in self.data]

    def anchor(self, field: str) -> str:
        """Radio buttons have an id apart from their name, since #result is the answer."""
        control = self.layout.controls.get(field)
        return f"{field}-choice" if control and control.widget == "radios" else field

    def messages(self, field: str) -> list[str]:
        return [error.message for error in self.errors if error.field == field]

    def unfolded(self) -> bool:
        """Whether the rare settings hold something that the user should see."""
        return self.given(*self.layout.rare) or any(error.field in self.layout.rare for error in self.errors)

    def show(self, *names: str) -> Markup:
        return Markup("".join([self._control(name) for name in names]))

    def _control(self, name: str) -> str:
        control, text = self.layout.controls[name], self.text(name)
        spec, messages = control.under(self._plain), self.messages(name) if self.errors else []
        if messages or (text and control.widget == "area"):
            return self._render(control, spec, text, messages)
        # Rendering is most of a page's cost, so each sound control is drawn once, without typed text.
        choice = spec.kind.find(text) if text and isinstance(spec.kind, Choice | Tick) else None
        key = (name, self.key, choice)
        if key not in self.layout.drawn:
            self.layout.drawn[key] = self._render(control, spec, choice or "", [])
        html = self.layout.drawn[key]
        return html.replace(' value=""', f' value="{escape(text)}"') if text and control.widget == "text" else html

    def _render(self, control: Control, spec: Input, text: str, messages: list[str]) -> str:
        macro = get_template_attribute("controls.html", control.widget)
        return str(macro(control, spec, text, messages, self.key))
