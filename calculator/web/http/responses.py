"""Replies that are not an ordinary page: a file to save, and a page too long to hold as one string."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import PurePath
from typing import Any

from flask import Response, abort

from calculator.export import json
from calculator.i18n.messages import Message

_BLOCK = 1024 * 1024
_MAX_BLOCKS = 90

_TYPES = {
    ".csv": "text/csv",
    ".html": "text/html",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def download(content: bytes | Iterable[str], name: str) -> Response:
    response = Response(content, mimetype=_TYPES[PurePath(name).suffix])
    response.headers["Content-Disposition"] = f"attachment; filename={name}"
    return response


def as_json(document: Mapping[str, Any], status: int = 200) -> Response:
    return drawn(Response(json.encoded(document), status, mimetype="application/json"))


def json_refusal(text: str, status: int) -> Response:
    return as_json({"questions": [], "problems": [json.problem(text)]}, status)


def drawn(response: Response) -> Response:
    """Returns the response with its streamed template run to the end, so that a fault still gets an error page.

    It is kept as bytes, since a single emoji makes every character of a string take four.
    """
    blocks = list(islice(_in_blocks(response.iter_encoded()), _MAX_BLOCKS + 1))
    response.close()
    if len(blocks) > _MAX_BLOCKS:
        abort(413, Message("The page would be larger than {most} MB. Go back, and send less.", most=_MAX_BLOCKS))
    response.response = blocks
    return response


def _in_blocks(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Yields the pieces joined into blocks.

    The server would send each small one by itself, and copy a whole page.
    """
    block = bytearray()
    for piece in pieces:
        block += piece
        if len(block) >= _BLOCK:
            yield bytes(block)
            block.clear()
    yield bytes(block)
