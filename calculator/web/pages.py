"""What every page shares: the site's frame, and the links that keep the user's presets."""

from typing import Any

from flask import Response, abort, current_app, g, request
from werkzeug.datastructures import MultiDict

from calculator.web.forms import Form, presets
from calculator.web.links import query
from calculator.web.look import Look

MOST_FIELDS = 12_000
TABS = {"/": "One game", "/games": "Several games", "/totals": "Totals", "/event": "Whole event"}


def typed() -> MultiDict[str, str]:
    """The request's inputs. What a form posts outranks its address."""
    # Werkzeug counts the fields of a multipart body only; millions in a plain one would take long to parse.
    plain = request.method == "POST" and request.mimetype == "application/x-www-form-urlencoded"
    if (request.get_data() if plain else request.query_string).count(b"&") > MOST_FIELDS:
        abort(413)
    values = MultiDict(request.args)
    if request.method == "POST":
        for name, texts in request.form.lists():
            values.setlist(name, texts)
    return values


def page(
    template: str, values: MultiDict[str, str], form: Form | None = None, status: int = 200, **context: Any
) -> Response:
    look = g.look = Look.of(values)
    carried = presets(values) + look.params()
    shown = form.layout.controls if form else {}
    html = current_app.jinja_env.get_template(template).render(
        root=request.script_root,
        path=request.path,
        look=look,
        carried=query(carried),
        # A refused body cannot be read, so a form that posts also puts the look in its address.
        look_query=query(look.params()),
        hidden=[(name, text) for name, text in carried if name not in shown],
        form=form,
        **context,
    )
    return Response(html, 400 if form and form.errors else status)
