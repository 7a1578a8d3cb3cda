"""Parts of a page that are the same for every visitor who has the same language, and so are cached."""

from functools import cache

from flask import Flask, get_template_attribute
from markupsafe import Markup

from calculator.i18n import languages
from calculator.i18n.languages import Language
from calculator.inputs import Input
from calculator.player.commentary import PATTERNS
from calculator.web.forms.fields import InputField

_untouched_fields: dict[tuple[Input, Language], Markup] = {}


def install(app: Flask) -> None:
    pattern_rows = [(pattern.name, pattern.effect) for pattern in PATTERNS]
    app.jinja_env.globals.update(fragment=fragment, drawn_field=drawn_field, pattern_rows=pattern_rows)


def fragment(template: str, macro: str, *arguments: str | bool) -> Markup:
    """Returns what a macro writes, in the visitor's language. No argument may be text that a user typed."""
    return _render(template, macro, arguments, languages.current())


@cache
def _render(template: str, macro: str, arguments: tuple[str | bool, ...], _language: Language) -> Markup:
    return Markup(get_template_attribute(template, macro)(*arguments))


def drawn_field(field: InputField) -> Markup:
    """Returns a field's markup. Most of a form's fields are rare settings that nobody has touched."""
    if not field.is_untouched:
        return _draw(field)
    key = field.spec, languages.current()
    if key not in _untouched_fields:
        _untouched_fields[key] = _draw(field)
    return _untouched_fields[key]


def _draw(field: InputField) -> Markup:
    return Markup(get_template_attribute("parts/forms.html", "field")(field))
