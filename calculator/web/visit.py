"""What this visitor sent, and what every page needs to know of it."""

from typing import Any

from flask import abort, g, request
from werkzeug.datastructures import MultiDict

from calculator.web.look import Look
from calculator.web.presets import presets

MOST_FIELDS = 12_000


def read_inputs() -> MultiDict[str, str]:
    """The request's inputs. What a form posts outranks its address."""
    # Werkzeug counts the fields of a multipart body only; millions in a plain one would take long to parse.
    plain_post = request.method == "POST" and request.mimetype == "application/x-www-form-urlencoded"
    encoded = request.get_data() if plain_post else request.query_string
    if encoded.count(b"&") > MOST_FIELDS:
        abort(413)
    typed: MultiDict[str, str] = MultiDict(request.args)
    if request.method == "POST":
        for name, texts in request.form.lists():
            typed.setlist(name, texts)
    g.typed = typed
    return typed


def page_context() -> dict[str, Any]:
    # A refused body was never read, which leaves the address.
    typed = g.get("typed", request.args)
    g.look = Look.of(typed)
    return {"look": g.look, "carried": presets(typed) | g.look.params()}
