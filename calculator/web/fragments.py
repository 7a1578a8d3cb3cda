"""Parts of a page that are the same for every visitor who has the same language, and so are cached."""

from functools import cache

from flask import Flask, get_template_attribute
from markupsafe import Markup

from calculator.i18n import languages
from calculator.i18n.languages import Language
from calculator.player.commentary import PATTERNS


def install(app: Flask) -> None:
    app.jinja_env.globals.update(
        fragment=fragment, pattern_rows=[(pattern.name, pattern.effect) for pattern in PATTERNS]
    )


def fragment(template: str, macro: str, *arguments: str | bool) -> Markup:
    """Returns what a macro writes, in the visitor's language. No argument may be text that a user typed."""
    return _render(template, macro, arguments, languages.current())


@cache
def _render(template: str, macro: str, arguments: tuple[str | bool, ...], _language: Language) -> Markup:
    return Markup(get_template_attribute(template, macro)(*arguments))
