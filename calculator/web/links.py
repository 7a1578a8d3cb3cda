"""Addresses within the site, and the public form of them."""

from collections.abc import Sequence
from urllib.parse import urlencode

from flask import current_app, request

Params = Sequence[tuple[str, str]]

# gunicorn, the strictest server in the docs, refuses a link over 4,081 bytes.
LONGEST_LINK = 4000


def query(params: Params) -> str:
    return f"?{urlencode(params)}" if params else ""


def local(path: str, params: Params = ()) -> str:
    return f"{request.script_root}{path}{query(params)}"


def public(path: str, params: Params = ()) -> str:
    origin = current_app.config["HOSTING"].origin or f"{request.scheme}://{request.host}"
    return origin + local(path, params)
