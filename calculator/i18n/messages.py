"""Whole sentences with named values, which need no language until they are shown.

A message is its own English text, so Python callers can treat it as the string that it is.
Babel extracts the literal arguments of `Message`, `Plural` and `Term`.
"""

from collections.abc import Iterable, Mapping
from gettext import NullTranslations
from typing import Any, Self, TypeAlias

from calculator.numbers import grouped, plain

# Another message, a numeral, a user's own text, or a number to show without trailing zeros.
Value: TypeAlias = str | float

_MAX_QUOTE_LENGTH = 60


class Message(str):
    template: str
    values: Mapping[str, str]

    def __new__(cls, template: str, /, **values: Value) -> Self:
        shown = {name: value if isinstance(value, str) else plain(value) for name, value in values.items()}
        message = super().__new__(cls, template.format_map(shown))
        message.template = template
        message.values = shown
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        # Copying must not read the finished text as a template: a name may hold braces.
        return str.__new__, (type(self), str(self)), self.__dict__

    def template_in(self, translations: NullTranslations) -> str:
        return translations.gettext(self.template)


class Plural(Message):
    """A message whose form depends on its {count}."""

    forms: tuple[str, str, int]

    def __new__(cls, one: str, many: str, count: float, /, **values: Value) -> Self:
        shown = grouped(count)
        # gettext knows whole counts only. A fraction takes the form of two.
        whole = 2 if "." in shown else round(count)
        message = super().__new__(cls, one if whole == 1 else many, count=shown, **values)
        message.forms = (one, many, whole)
        return message

    def template_in(self, translations: NullTranslations) -> str:
        return translations.ngettext(*self.forms)


class Term(Message):
    """A short text that English uses for two things. Its context tells a translator which is meant."""

    context: str

    def __new__(cls, context: str, text: str, /) -> Self:
        message = super().__new__(cls, text)
        message.context = context
        return message

    def template_in(self, translations: NullTranslations) -> str:
        return translations.pgettext(self.context, self.template)


class Formula(Message):
    """Values and signs with no words between them, so there is nothing to translate."""

    def template_in(self, translations: NullTranslations) -> str:
        return self.template


NOTHING: Message = Formula("")
COMMA = Term("between items, which may have decimals", ", ")
SEMICOLON = Term("between items, which may have commas", "; ")
COLON = Term("between a thing and what is said of it", ": ")


def joined(separator: str, parts: Iterable[Value]) -> Message:
    """Returns the terms of a sum, or the items of a list. Each is whole, and empty ones are left out."""
    values = {f"part{number}": part for number, part in enumerate(parts) if part != ""}
    return Formula("{separator}".join(f"{{{name}}}" for name in values), separator=separator, **values)


def sentences(*parts: Message) -> Message:
    return joined(" ", parts)


def quoted(text: str) -> Message:
    """Returns a label, or what someone typed, in quotation marks and short enough for a message."""
    if isinstance(text, Message):
        # Shortening would turn it into a plain string, which stays English.
        return Message("“{text}”", text=text)
    text = " ".join(text[:200].split())
    if len(text) > _MAX_QUOTE_LENGTH:
        text = text[:_MAX_QUOTE_LENGTH] + "…"
    return Message("“{text}”", text=text)


class InputError(ValueError):
    """Input that cannot be rated. The message is for the user; `field` names the input to fix."""

    def __init__(self, message: Message, field: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.field = field
