"""A declared input as a WTForms field."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from wtforms import Field
from wtforms.validators import StopValidation, ValidationError

from calculator.i18n.messages import InputError, Message
from calculator.inputs import SETTINGS, Choice, Input, Scope, Text, Tick
from calculator.web.forms.keypads import Keypad, keypad

if TYPE_CHECKING:
    from calculator.web.forms.base import SystemForm

_PIECE = 100_000


class InputField(Field):
    """A field that is always text: WTForms' number fields accept nan, and browsers turn 12,5 into 125 in them."""

    def __init__(self, spec: Input, **options: Any) -> None:
        self.spec = spec
        self.text = ""
        self.placeholder = spec.placeholder
        super().__init__(spec.label, (given_once, required), **options)

    def process_formdata(self, valuelist: list[str]) -> None:
        self.text = next(filter(str.strip, valuelist), valuelist[0] if valuelist else "")
        if self.given:
            self.data = self.spec.kind.read(self.text, self.spec.label)

    @property
    def given(self) -> bool:
        return bool(self.text.strip())

    @property
    def is_untouched(self) -> bool:
        """Whether it looks the same for every visitor."""
        return not (self.text or self.errors) and self.placeholder is self.spec.placeholder

    @property
    def shape(self) -> str:
        """The kind of control that draws it."""
        kind = self.spec.kind
        if isinstance(kind, Choice):
            return "radios" if self.spec.missing or self.spec.all_in_view else "menu"
        if isinstance(kind, Tick):
            return "tick"
        return "area" if isinstance(kind, Text) else "box"

    @property
    def section(self) -> str:
        """The part of the form where it stands. A page places its own inputs itself."""
        if self.spec.rare:
            return "rare"
        if self.spec.scope is Scope.PAGE:
            return "page"
        return "settings" if self.spec.scope in SETTINGS else "facts"

    def pieces(self) -> Iterator[str]:
        """Yields a text area's text in pieces. Escaped all at once, a long one could take twenty times its size."""
        # Browsers drop a text area's first line break, which would shift every line number.
        if self.text.startswith(("\r", "\n")):
            yield "\n"
        for start in range(0, len(self.text), _PIECE):
            yield self.text[start : start + _PIECE]

    @property
    def chosen(self) -> str | None:
        """The option that the text names."""
        return self.spec.kind.find(self.text) if isinstance(self.spec.kind, Choice) else None

    @property
    def keypad(self) -> Keypad:
        return keypad(self.spec)

    @property
    def ticked(self) -> bool:
        return Tick().is_on(self.text)

    @property
    def anchor(self) -> str:
        """The id that an error links to.

        Radio buttons have one apart from their name, since #result is the answer.
        """
        return f"{self.id}-choice" if self.shape == "radios" else self.id

    def refuse(self, error: InputError | Message) -> None:
        """Adds an error that only the whole form, or the calculation, could find."""
        self.errors = [*self.errors, error.message if isinstance(error, InputError) else error]


def given_once(_: "SystemForm", field: InputField) -> None:
    if len({text.strip() for text in field.raw_data or ()} - {""}) > 1:
        field.errors = []
        raise StopValidation(Message("{label} is given more than once. Give it once", label=field.spec.label))


def required(form: "SystemForm", field: InputField) -> None:
    if field.spec.missing and not field.given and form.requires(field):
        raise ValidationError(field.spec.missing)
