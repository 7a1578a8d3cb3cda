"""Chooses each request's language, and puts all that a template writes into it."""

from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from typing import Any

from flask import Flask, Response, request
from markupsafe import Markup, escape

from calculator.i18n.languages import ENGLISH, Language, languages
from calculator.i18n.messages import Message
from calculator.numbers import Numeral

# Asked for with every value that a page writes, for which Flask's g is too slow.
_current: ContextVar[Language] = ContextVar("language")


def install(app: Flask) -> None:
    """Must come before the first template is compiled."""
    jinja = app.jinja_env
    jinja.add_extension("jinja2.ext.i18n")
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.newstyle_gettext = True  # type: ignore[attr-defined]
    # Jinja's own would write a sentence's values without translating them.
    jinja.globals.update(_=_gettext, gettext=_gettext, ngettext=_ngettext, pgettext=_pgettext)
    jinja.finalize = show
    jinja.filters.update(with_fields=with_fields, number_cells=number_cells)
    app.before_request(lambda: choose(request.args))
    app.after_request(_vary)


def named(typed: Mapping[str, str]) -> str:
    """The code of the language that `lang` names, or nothing."""
    return _known(typed.get("lang", ""))


def choose(typed: Mapping[str, str]) -> None:
    _current.set(languages()[named(typed) or _browsers()])


def current() -> Language:
    return _current.get()


def show(value: Any) -> Any:
    return value if type(value) is str else _current.get().show(value)


def number_cells(figures: Iterable[str]) -> Markup:
    """Returns figures that the calculator wrote as table cells. A whole row is quicker than each cell."""
    return Markup(show(Numeral("".join(f"<td>{figure}</td>" for figure in figures))))


def _browsers() -> str:
    """By language alone, in the browser's order: Werkzeug's best_match would answer en-GB,de;q=0.7 in German."""
    wanted = (_known(tag) for tag, quality in request.accept_languages if quality)
    return next(filter(None, wanted), ENGLISH)


def _known(tag: str) -> str:
    code = tag.strip().lower().replace("_", "-").partition("-")[0]
    return code if code in languages() else ""


def _vary(response: Response) -> Response:
    if request.endpoint != "static":
        response.vary.add("Accept-Language")
    return response


def _gettext(text: str, /, **values: Any) -> Markup:
    return _filled(current().catalogue.gettext(text), values)


def _ngettext(one: str, many: str, number: int, /, **values: Any) -> Markup:
    return _filled(current().catalogue.ngettext(one, many, number), values)


def _pgettext(context: str, text: str, /, **values: Any) -> Markup:
    return _filled(current().catalogue.pgettext(context, text), values)


def _filled(text: str, values: Mapping[str, Any]) -> Markup:
    """The catalogue's text is markup, and the values are escaped."""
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
