"""The languages: English, and one for each file in translations/."""

from contextvars import ContextVar
from functools import cache, cached_property
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Any

from calculator.i18n.messages import Message
from calculator.numbers import Numeral

ENGLISH = "en"
FOLDER = Path(__file__).with_name("translations")


class Language:
    """One language's words and ways with numbers. Babel is slow to load, so it waits until one is needed."""

    def __init__(self, code: str) -> None:
        self.code = code

    @cached_property
    def name(self) -> str:
        from babel import Locale

        return str(Locale.parse(self.code).get_language_name()).capitalize()

    @cached_property
    def _marks(self) -> dict[int, str]:
        """What stands for the decimal point and for the comma between thousands."""
        from babel.numbers import get_decimal_symbol, get_group_symbol

        return str.maketrans({".": get_decimal_symbol(self.code), ",": get_group_symbol(self.code)})

    @cached_property
    def catalogue(self) -> NullTranslations:
        """The translations. They are compiled when first used, so that no install needs a build step."""
        from babel.messages import mofile, pofile

        compiled = BytesIO()
        with (FOLDER / f"{self.code}.po").open("rb") as file:
            mofile.write_mo(compiled, pofile.read_po(file))
        compiled.seek(0)
        return GNUTranslations(compiled)

    def show(self, value: Any) -> Any:
        """Returns a message or a figure in this language. Anything else, such as a user's text, stays as it is."""
        if isinstance(value, Message):
            template = value.template_in(self.catalogue)
            if not value.values:
                return template
            return template.format_map({name: self.show(part) for name, part in value.values.items()})
        if isinstance(value, Numeral):
            return value.translate(self._marks)
        return value


class English(Language):
    """The language that messages and figures are written in, and so needs no translating."""

    catalogue = NullTranslations()

    def show(self, value: Any) -> Any:
        return value


@cache
def languages() -> dict[str, Language]:
    codes = sorted(path.stem for path in FOLDER.glob("*.po"))
    return {ENGLISH: English(ENGLISH), **{code: Language(code) for code in codes}}


_current: ContextVar[Language] = ContextVar("language", default=languages()[ENGLISH])


def current() -> Language:
    """Returns the language of this request or command."""
    return _current.get()


def use(code: str) -> None:
    _current.set(languages()[code])


def show(value: Any) -> Any:
    """Returns a message or a figure in the current language, and anything else as it is."""
    return value if type(value) is str else _current.get().show(value)
