"""This page in each language, with its calculation."""

from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from flask import request

from calculator.languages import Language, languages
from calculator.web.kept import LONGEST_LINK

# A button of the switch. It cannot be called lang, which the form already sends.
SWITCH = "switch"


class Version(NamedTuple):
    language: Language
    query: str


def versions(own_address: str) -> list[Version]:
    """`own_address` holds what the page's links keep. It stands in for inputs that were posted, or are too long."""
    query = request.query_string.decode(errors="replace")
    if request.method == "POST" or len(query) > LONGEST_LINK:
        query = urlsplit(own_address).query
    inputs = [
        (name, text) for name, text in parse_qsl(query, keep_blank_values=True) if name not in ("lang", SWITCH)
    ]
    start = f"?{urlencode(inputs)}&" if inputs else "?"
    return [Version(language, f"{start}lang={code}") for code, language in languages().items()]
