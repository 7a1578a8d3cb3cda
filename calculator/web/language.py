"""Puts messages and templates into the page's language."""

from functools import partial
from gettext import NullTranslations

from flask import Flask

from calculator.messages import Message


def install(app: Flask, translations: NullTranslations | None) -> None:
    """Must come before the first template is compiled. With no translations, messages are English already."""
    jinja = app.jinja_env
    jinja.add_extension("jinja2.ext.i18n")
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.install_gettext_translations(translations or NullTranslations(), newstyle=True)  # type: ignore[attr-defined]
    # Jinja's own _ looks gettext up again on every call.
    jinja.globals["_"] = jinja.globals["gettext"]
    if translations:
        jinja.finalize = partial(_show, translations)


def _show(translations: NullTranslations, value: object) -> object:
    return value.translated(translations) if isinstance(value, Message) else value
