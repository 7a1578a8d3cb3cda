"""Every form holds every system's fields, and most are blank. A blank one looks the same on every visit."""

from collections.abc import Callable, Hashable

from calculator.web import language
from calculator.web.forms.fields import InputField


class BlankFields:
    """It holds one entry for each field of each form, system and language."""

    def __init__(self) -> None:
        self._drawn: dict[Hashable, str] = {}

    def draw(self, macro: Callable[[InputField], str], field: InputField) -> str:
        if not field.untouched:
            return macro(field)
        key = field.control, field.spec, field.name, language.current()
        if key not in self._drawn:
            self._drawn[key] = macro(field)
        return self._drawn[key]
