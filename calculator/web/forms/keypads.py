"""Which keyboard a phone shows for a field."""

from typing import NamedTuple

from calculator.i18n.messages import joined
from calculator.inputs import Input, Number
from calculator.web.forms.ratings import Rating


class Keypad(NamedTuple):
    """The script shows a number pad, with buttons for the `keys` that it lacks. Otherwise `mode` decides."""

    mode: str
    keys: str = ""


def keypad(spec: Input) -> Keypad:
    kind = spec.kind
    if isinstance(kind, Rating):
        # A rating below zero is too rare to cost everyone their number pad.
        return Keypad("text" if kind.words else "decimal", joined(" ", (*kind.words, *kind.scale.rating.keys)))
    if isinstance(kind, Number):
        return Keypad("text" if kind.keys else "decimal", " ".join(kind.keys))
    return Keypad("text")
