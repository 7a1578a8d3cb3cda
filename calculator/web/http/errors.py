"""The page for a request that has no answer."""

import traceback

from flask import Response, current_app, g, make_response, render_template, request
from werkzeug.exceptions import BadHost, HTTPException, InternalServerError, MethodNotAllowed

from calculator.i18n.messages import Message
from calculator.numbers import grouped
from calculator.web.http.responses import json_refusal

MAX_FIELDS = 12_000


def refusal(error: HTTPException) -> Response:
    if isinstance(error, BadHost):
        # With no usable host, the site's own page could not write its links.
        return make_response(error)
    title, advice = _words(error.code)
    if isinstance(error.description, Message):
        advice = error.description
    if g.get("typed", request.args).get("format") == "json":
        return json_refusal(advice, error.code or 500)
    response = make_response(render_template("error.html", title=title, advice=advice), error.code or 500)
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response


def fault(error: Exception) -> Response:
    # An exception's message can quote what the user typed, so only its type and place are logged.
    where = "".join(traceback.format_tb(error.__traceback__))
    current_app.logger.error("%s on %s\n%s", type(error).__name__, request.url_rule, where)
    return refusal(InternalServerError())


def _words(status: int | None) -> tuple[Message, Message]:
    if status == 404:
        return Message("Page not found"), Message("There is no page at this address. Check it for a typo.")
    if status == 413:
        return Message("That is too much to send"), Message(
            "This page takes up to {size} and {fields} fields at a time. Go back, where your browser should "
            "still have what you typed, and send it in smaller parts.",
            size=_size(request.max_content_length or 0),
            fields=grouped(MAX_FIELDS),
        )
    if status == 500:
        return Message("Something went wrong"), Message(
            "The fault is ours, not yours. Go back, where your browser should still have what you typed, "
            "and try again."
        )
    return Message("That request cannot be answered"), Message(
        "The calculator’s pages answer links and forms only."
    )


def _size(size: int) -> Message:
    kilobytes = size / 1024
    if kilobytes < 1024:
        return Message("{size} kB", size=kilobytes)
    return Message("{size} MB", size=kilobytes / 1024)
