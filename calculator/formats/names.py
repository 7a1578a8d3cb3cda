"""Players' names: how they are shown, and when two are the same."""

import re
import unicodedata
from collections.abc import Sequence

from rapidfuzz import fuzz, process

from calculator.messages import InputError, quoted

LONGEST_NAME = 100
BYE = "bye"

_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\ufeff]+")
_INVISIBLE = re.compile(r"[\u00ad\u200c-\u200f\u202a-\u202e\u2060-\u2069\ufe0f]")
_SAME_MARKS = str.maketrans("’‘`“”‐‑–—", "'''\"\"----")
_SPACED_MARK = re.compile(r" ?([,.&-]) ?")


def _squeezed(text: str) -> str:
    # Cut well past the limit, since normalising a long run of accents takes quadratic time.
    return " ".join(_CONTROLS.sub("", text).split())[: 4 * LONGEST_NAME]


def shown(text: str) -> str:
    """A name with its spacing and accents in one form."""
    name = unicodedata.normalize("NFC", _squeezed(text))
    if not _INVISIBLE.sub("", name).strip():
        raise InputError("A name is missing")
    if len(name) > LONGEST_NAME:
        raise InputError(f"The name {quoted(name)} is longer than {LONGEST_NAME} characters")
    return name


def key(name: str) -> str:
    """Equal for names that differ only in case, spacing or Unicode form. Accents still tell names apart."""
    name = _squeezed(name)
    if not name.isascii():
        name = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).translate(_SAME_MARKS)
    return _SPACED_MARK.sub(r"\1", " ".join(name.casefold().split()))


def nearest(name_key: str, keys: Sequence[str]) -> int:
    """The position of the most similar name, whichever way round it is written."""
    found = process.extractOne(name_key, keys, scorer=fuzz.token_sort_ratio, processor=_words)
    return found[2] if found else 0


def _words(name_key: str) -> str:
    return name_key.replace(",", " ")
