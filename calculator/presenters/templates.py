"""Jinja, set up to put all that a template writes into the current language. It needs no request."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from jinja2 import Environment
from markupsafe import Markup, escape

from calculator.i18n.languages import current, show
from calculator.i18n.messages import Message

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the templates and the static files inside the package. A checkout keeps them beside it.
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent


def set_up(jinja: Environment) -> None:
    """Gives an environment the translations and filters. It must come before the first template is compiled."""
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.add_extension("jinja2.ext.i18n")
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.newstyle_gettext = True  # type: ignore[attr-defined]
    # Jinja's own would write a sentence's values without translating them.
    jinja.globals.update(_=_gettext, gettext=_gettext, ngettext=_ngettext, pgettext=_pgettext)
    jinja.finalize = show
    jinja.filters.update(with_fields=with_fields, number_cells=number_cells, as_text=as_text)


def number_cells(figures: Iterable[str]) -> Markup:
    """Returns figures that the calculator wrote as table cells. They need no escaping, which saves time."""
    return Markup("".join([f"<td>{show(figure)}</td>" for figure in figures]))


def as_text(value: object) -> Markup:
    """Translates and escapes a value, as `{{ }}` does where autoescape is on."""
    return escape(show(value))


def _gettext(text: str, /, **values: Any) -> Markup:
    return _filled(current().catalogue.gettext(text), values)


def _ngettext(one: str, many: str, number: int, /, **values: Any) -> Markup:
    return _filled(current().catalogue.ngettext(one, many, number), values)


def _pgettext(context: str, text: str, /, **values: Any) -> Markup:
    return _filled(current().catalogue.pgettext(context, text), values)


def _filled(text: str, values: Mapping[str, Any]) -> Markup:
    """Returns a translated text with its values. The text is markup, and the values are escaped."""
    return Markup(text) % {name: show(value) for name, value in values.items()} if values else Markup(text)


def with_fields(message: Message, **fields: str) -> Markup:
    """Returns a message in the visitor's language, with some of its values marked as the page's figures.

    `fields` gives the `data-field` of each such value, by the value's name.
    """
    values = {}
    for name, value in message.values.items():
        if name in fields:
            values[name] = Markup('<b data-field="{}">{}</b>').format(fields[name], show(value))
        else:
            values[name] = with_fields(value, **fields) if isinstance(value, Message) else show(value)
    return escape(message.template_in(current().catalogue)).format(**values)
