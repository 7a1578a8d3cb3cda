"""Keeps what was typed on one page while the user visits another, in the links between them."""

from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import parse_qsl, urlencode

from flask import url_for

from calculator.web.tabs import TABS

# gunicorn, the strictest server in the docs, refuses a link over 4,081 bytes.
LONGEST_LINK = 4000
LINK_ROOM = LONGEST_LINK - 600  # the rest is for the address and the presets

_NAMES = {tab.endpoint: f"kept-{key}" for key, tab in TABS.items()}


class Kept:
    """`entered` are the inputs of the page at `endpoint` that no other page shares."""

    def __init__(self, typed: Mapping[str, str], endpoint: str | None, entered: Sequence[tuple[str, str]]) -> None:
        self.elsewhere = {
            name: typed[name] for page, name in _NAMES.items() if page != endpoint and typed.get(name)
        }
        own = {_NAMES[endpoint]: urlencode(entered)} if entered and endpoint in _NAMES else {}
        if len(urlencode(self.elsewhere)) > LINK_ROOM:
            self.elsewhere = {}
        self.fits = len(urlencode(self.elsewhere | own)) <= LINK_ROOM
        self._all = self.elsewhere | own if self.fits else self.elsewhere

    def address(self, endpoint: str, presets: Mapping[str, str]) -> str:
        """A page gets its own inputs back under their names, and passes on the others'."""
        params: dict[str, Any] = {**presets, **self._all}
        own = urlencode(parse_qsl(params.pop(_NAMES.get(endpoint, ""), ""), keep_blank_values=True))
        address = url_for(endpoint, **params)
        return f"{address}{'&' if params else '?'}{own}" if own else address
