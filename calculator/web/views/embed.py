"""Builds the calculator's snippet for a club's site."""

from typing import Any
from urllib.parse import urlencode

from flask import render_template, url_for
from flask.typing import ResponseReturnValue

from calculator.web.forms.embed import EmbedForm
from calculator.web.state.request import DRAFT, GO_TO, go_to_another_page, read_inputs
from calculator.web.views.ladder_setup import ladder_setup
from calculator.web.views.snippets import snippet


def embed() -> ResponseReturnValue:
    form = EmbedForm.read(read_inputs())
    if GO_TO in form.typed:
        return go_to_another_page(form.typed)
    if form["page"].data == "ladder":
        return ladder_setup()
    if not form.validate():
        return _page(form), 400
    return _page(form, snippet=snippet(form.endpoint, form.settings(), form.framed()))


def _page(form: EmbedForm, **context: Any) -> str:
    inputs = [
        (name, text) for name, text in form.typed.items(multi=True) if name != DRAFT and (text or name == "tabs")
    ]
    address = f"{url_for('.embed')}?{urlencode(inputs)}"
    return render_template("embed.html", form=form, address=address, **context)
