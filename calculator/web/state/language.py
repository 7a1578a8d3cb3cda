"""Chooses each request's language."""

from collections.abc import Mapping

from flask import Flask, Response, request

from calculator.i18n.languages import ENGLISH, languages, use


def install(app: Flask) -> None:
    app.before_request(lambda: choose(request.args))
    app.after_request(_vary)


def named(typed: Mapping[str, str]) -> str:
    """Returns the code of the language that `lang` names, or nothing."""
    return _known(typed.get("lang", ""))


def choose(typed: Mapping[str, str]) -> None:
    use(named(typed) or _browsers())


def _browsers() -> str:
    """Returns the browser's first language that we have. Werkzeug would answer en-GB,de;q=0.7 in German."""
    wanted = (_known(tag) for tag, quality in request.accept_languages if quality)
    return next(filter(None, wanted), ENGLISH)


def _known(tag: str) -> str:
    code = tag.strip().lower().replace("_", "-").partition("-")[0]
    return code if code in languages() else ""


def _vary(response: Response) -> Response:
    if request.endpoint != "static":
        response.vary.add("Accept-Language")
    return response
