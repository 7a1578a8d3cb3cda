"""Builds the snippet for a club's site."""

from dataclasses import replace
from html import escape

from flask import Response

from calculator.inputs import SETTINGS, Choice, Input
from calculator.systems.base import System
from calculator.web import links
from calculator.web.forms import Form, Layout
from calculator.web.look import ACCENT, THEME, Look
from calculator.web.pages import TABS, page, typed

_PATHS = {path.strip("/") or "one-game": path for path in TABS}
_PAGE = Input("page", "Opening page", Choice(tuple((key, TABS[path]) for key, path in _PATHS.items()), "one-game"))
_HEIGHT = 900


def _preset(spec: Input) -> Input:
    """A blank choice presets nothing, which for a whole event leaves the question to the visitor."""
    if isinstance(spec.kind, Choice):
        return replace(spec, kind=replace(spec.kind, default=""), placeholder="Let the visitor choose")
    return spec


def _inputs(system: System) -> list[Input]:
    return [_PAGE, THEME, ACCENT, *map(_preset, system.inputs_for(*SETTINGS))]


_LAYOUT = Layout(_inputs)


def view() -> Response:
    form = Form(_LAYOUT, typed())
    if form.errors:
        return page("embed.html", form.typed, form)
    path, look = _PATHS[form.data["page"] or "one-game"], Look.of(form.typed)
    settings = form.settings()
    framed = settings + look._replace(embed=True).params()
    snippet = (
        f'<iframe src="{escape(links.public(path, framed))}" title="Rating calculator" '
        f'width="100%" height="{_HEIGHT}" style="border:0" data-elo-calculator></iframe>\n'
        f'<script src="{escape(links.public("/static/embed.js"))}" async></script>'
    )
    return page(
        "embed.html",
        form.typed,
        form,
        snippet=snippet,
        height=_HEIGHT,
        preview=links.local(path, framed),
        link=links.public(path, settings + look._replace(embed=False).params()),
    )
