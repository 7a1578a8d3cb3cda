"""A page that may be too long to hold as one string, where a single emoji makes every character take four bytes."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from flask import Response, abort

from calculator.messages import Message

_BLOCK = 1024 * 1024
_MOST_BLOCKS = 90
_INDENT = re.compile(r"\n\s+")


def drawn(response: Response) -> Response:
    """The response with its streamed template run to the end, so that a fault still gets an error page."""
    blocks = list(islice(_in_blocks(response.iter_encoded()), _MOST_BLOCKS + 1))
    response.close()
    if len(blocks) > _MOST_BLOCKS:
        abort(413, Message("The page would be larger than {most} MB. Go back, and send less.", most=_MOST_BLOCKS))
    response.response = blocks
    return response


def unindented(pieces: Iterable[str]) -> Iterator[str]:
    """For a file, which nothing compresses. It must have no text area, where spaces count."""
    starts_a_line = True
    for piece in pieces:
        if text := _INDENT.sub("\n", piece.lstrip() if starts_a_line else piece):
            starts_a_line = text.endswith("\n")
            yield text


def _in_blocks(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """The server would send each small piece by itself, and copy a whole page."""
    block = bytearray()
    for piece in pieces:
        block += piece
        if len(block) >= _BLOCK:
            yield bytes(block)
            block.clear()
    yield bytes(block)
