"""A page that may be too long to hold as one string, where a single emoji makes every character take four bytes."""

from collections.abc import Iterable, Iterator

from flask import Response

_BLOCK = 1024 * 1024


def drawn(response: Response) -> Response:
    """The response with its streamed template run to the end, so that a fault still gets an error page."""
    response.response = list(_in_blocks(response.iter_encoded()))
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
