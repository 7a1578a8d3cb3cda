"""A page that may be too long to hold as one string, where a single emoji makes every character take four bytes."""

from collections.abc import Iterable, Iterator
from itertools import islice

from flask import Response, abort

from calculator.messages import Message

_BLOCK = 1024 * 1024
_MOST_BLOCKS = 90


def drawn(response: Response) -> Response:
    """The response with its streamed template run to the end, so that a fault still gets an error page."""
    blocks = list(islice(_in_blocks(response.iter_encoded()), _MOST_BLOCKS + 1))
    response.close()
    if len(blocks) > _MOST_BLOCKS:
        abort(413, Message("The page would be larger than {most} MB. Go back, and send less.", most=_MOST_BLOCKS))
    response.response = blocks
    return response


def _in_blocks(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """The server would send each small piece by itself, and copy a whole page."""
    block = bytearray()
    for piece in pieces:
        block += piece
        if len(block) >= _BLOCK:
            yield bytes(block)
            block.clear()
    yield bytes(block)
