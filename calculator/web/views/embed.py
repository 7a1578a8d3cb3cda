"""Builds the calculator's snippet for a club's site."""

from typing import Any
from urllib.parse import urlencode

from flask import Response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.web.forms.embed import EmbedForm
from calculator.web.state.request import DRAFT, GO_TO, go_to_another_page, read_inputs
from calculator.web.state.theme import Look
from calculator.web.views.ladder_setup import ladder_setup
from calculator.web.views.snippets import snippet

_LOOK_SECONDS = 3600


def embed() -> ResponseReturnValue:
    form = EmbedForm.read(read_inputs())
    if GO_TO in form.typed:
        return go_to_another_page(form.typed)
    if form["page"].data == "ladder":
        return ladder_setup()
    if not form.validate():
        return _page(form), 400
    return _page(form, snippet=snippet(form.endpoint, form.settings(), form.framed(), height=form.height))


def look() -> Response:
    """The stylesheet that a frame loads once it has learnt the look of the page around it."""
    response = Response(Look.of(request.args).style, mimetype="text/css")
    response.cache_control.max_age = _LOOK_SECONDS
    return response


def _page(form: EmbedForm, **context: Any) -> str:
    inputs = [
        (name, text) for name, text in form.typed.items(multi=True) if name != DRAFT and (text or name == "tabs")
    ]
    address = f"{url_for('.embed')}?{urlencode(inputs)}"
    return render_template("embed.html", form=form, address=address, **context)
