"""The snippet that puts a page into a club's site."""

from collections.abc import Mapping
from dataclasses import replace
from ipaddress import ip_address
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from flask import render_template, request, url_for

from calculator.i18n import languages
from calculator.web.state.theme import Look

_LADDER_HEIGHT = 900


class Snippet(NamedTuple):
    """The code that embeds a page. `preview` is the frame's address, and `link` the same page outside a frame."""

    html: str
    preview: str
    link: str
    is_private: bool
    height: int


def snippet(
    endpoint: str, params: Mapping[str, str], look: Look, title: str = "", height: int = _LADDER_HEIGHT
) -> Snippet:
    # The club's page has one language, whatever its visitors' browsers ask for.
    look = replace(look, lang=languages.current().code)
    framed: dict[str, Any] = {**params, **look.params()}
    alone: dict[str, Any] = {**params, **look.outside_a_frame().params()}
    address = url_for(endpoint, _external=True, **framed)
    return Snippet(
        html=render_template("snippet.html", title=title, address=address, height=height),
        preview=url_for(endpoint, **framed),
        link=url_for(endpoint, _external=True, **alone),
        is_private=_is_private(urlsplit(request.host_url).hostname or ""),
        height=height,
    )


def _is_private(host: str) -> bool:
    """Returns whether a club's visitors could not reach this address."""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".localhost", ".local"))
