"""Keeps what was typed on one page while the user visits another, in the links between them."""

from collections.abc import Mapping, Sequence
from urllib.parse import parse_qsl, urlencode

from calculator.web.http.urls import path_of
from calculator.web.state.tabs import TABS

# gunicorn, the strictest server in the docs, refuses a link over 4,081 bytes.
MAX_LINK_LENGTH = 4000
LINK_ROOM = MAX_LINK_LENGTH - 600  # the rest is for the address and the presets
_NAMES = {tab.endpoint: f"kept-{key}" for key, tab in TABS.items()}


def kept_from_other_pages(typed: Mapping[str, str], endpoint: str | None) -> dict[str, str]:
    kept = {name: typed[name] for page, name in _NAMES.items() if page != endpoint and typed.get(name)}
    return kept if len(urlencode(kept)) <= LINK_ROOM else {}


class Links:
    """The links from one page to the others.

    `presets` go to every page as they are. `entered` are this page's own inputs, which the others only pass on.
    """

    def __init__(
        self,
        endpoint: str | None,
        presets: Mapping[str, str],
        elsewhere: Mapping[str, str],
        entered: Sequence[tuple[str, str]],
    ) -> None:
        own = {_NAMES[endpoint]: urlencode(entered)} if entered and endpoint in _NAMES else {}
        everything = {**elsewhere, **own}
        encoded = {name: urlencode({name: text}) for name, text in everything.items()}
        self.keep_input = len("&".join(encoded.values())) <= LINK_ROOM
        self._kept = everything if self.keep_input else elsewhere
        self._encoded = {name: encoded[name] for name in self._kept}
        self._presets = urlencode(presets)

    def to(self, endpoint: str) -> str:
        """Returns the link to a page. It gets its own inputs back under their names, and passes on the others'."""
        own_name = _NAMES.get(endpoint, "")
        parts = [self._presets, *(encoded for name, encoded in self._encoded.items() if name != own_name)]
        if own_name in self._kept:
            parts.append(urlencode(parse_qsl(self._kept[own_name], keep_blank_values=True)))
        query = "&".join(filter(None, parts))
        return f"{path_of(endpoint)}?{query}" if query else path_of(endpoint)
