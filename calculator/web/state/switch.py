"""This page in each language, with its calculation."""

from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from flask import request

from calculator.i18n.languages import Language, languages
from calculator.web.http.urls import path_of
from calculator.web.state.carried_inputs import MAX_LINK_LENGTH

# A button of the switch. It cannot be called lang, which the form already sends.
SWITCH = "switch"
_LEFT_OUT = ("", "lang", "draft", SWITCH)


class Version(NamedTuple):
    language: Language
    link: str


def versions(link_to: Callable[[str], str]) -> list[Version]:
    endpoint = str(request.endpoint) if request.blueprint else "pages.one_game"
    query = quote(request.query_string, safe="%&=+")
    if request.method == "POST" or len(query) > MAX_LINK_LENGTH:
        # A link to the page itself holds all of its inputs that a link may.
        query = urlsplit(link_to(endpoint)).query
    inputs = "".join(f"{pair}&" for pair in query.split("&") if pair.partition("=")[0] not in _LEFT_OUT)
    page = path_of(endpoint)
    return [Version(language, f"{page}?{inputs}lang={code}") for code, language in languages().items()]
