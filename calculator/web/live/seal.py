"""A sealed link: a sheet's address and a ladder's settings in one encrypted token. The server stores nothing.

Clubs keep tokens on their sites, so every version must open for ever. Version 1 is "1." and a Fernet token without
its padding. Inside is the query string, deflated with `_WORDS` as a dictionary. The key is the secret's SHA-256.
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlencode

from calculator.i18n.messages import InputError, Message

if TYPE_CHECKING:
    from cryptography.fernet import MultiFernet

CLUB = "club"  # the token's name in a link

_TOKEN = re.compile(r"1\.([\w-]{1,20000})", re.ASCII)
# What most links have in them. It keeps a token short enough for a QR code, and is part of version 1.
_WORDS = (
    b"system=&dates=dmy&title=&form=https%3A%2F%2Fforms.gle%2F&category_column=&results.answer.&results.column."
    b"~timestamp.date~game.category.shown~notes.unused~winner.winner~loser.loser~white.white~black.black"
    b"~result.result~player1.first~player2.second~score1.score-a~score2.score-b~name.name~rating.rating"
    b"&period=all&k=10&boost=800&order=running&results.pin.2=players~players&results.pin.1=games~results~date.date"
    b"&sheet=https%3A%2F%2Fdocs.google.com%2Fspreadsheets%2Fd%2Fe%2F2PACX-1v%2Fpub%3Foutput%3Dxlsx"
)
UNOPENED = Message("This ladder’s link is cut short, was changed, or was made by another server")


def sealed(params: Mapping[str, str], secrets: Sequence[str]) -> str:
    """Returns a token under the first secret."""
    packer = zlib.compressobj(9, wbits=-15, zdict=_WORDS)
    packed = packer.compress(urlencode(params).encode()) + packer.flush()
    return "1." + _cipher(secrets).encrypt(packed).decode().rstrip("=")


def opened(token: str, secrets: Sequence[str]) -> dict[str, str]:
    """Returns what a token holds, under any of the secrets. Raises InputError."""
    from cryptography.fernet import InvalidToken

    found = _TOKEN.fullmatch(token.strip())
    if not (found and secrets):
        raise InputError(UNOPENED)
    padded = (found[1] + "=" * (-len(found[1]) % 4)).encode()
    try:
        # The last character has spare bits, so several spellings would decode alike.
        if urlsafe_b64encode(urlsafe_b64decode(padded)) != padded:
            raise InvalidToken
        packed = _cipher(secrets).decrypt(padded)
    except (InvalidToken, ValueError):
        raise InputError(UNOPENED) from None
    return dict(parse_qsl(zlib.decompressobj(wbits=-15, zdict=_WORDS).decompress(packed).decode()))


def _cipher(secrets: Sequence[str]) -> "MultiFernet":
    # Only a server with a secret needs this library, which is slow to load.
    from cryptography.fernet import Fernet, MultiFernet

    digests = (sha256(secret.encode(errors="surrogateescape")).digest() for secret in secrets)
    return MultiFernet([Fernet(urlsafe_b64encode(digest)) for digest in digests])
