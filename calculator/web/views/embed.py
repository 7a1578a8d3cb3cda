"""Builds the snippet for a club's site."""

from dataclasses import replace
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlencode, urlsplit

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.i18n import languages
from calculator.i18n.messages import Message
from calculator.web.forms.embed import EmbedForm
from calculator.web.forms.ladder import title_of
from calculator.web.http import work_queue
from calculator.web.state.request import DRAFT, GO_TO, go_to_another_page, read_inputs

_HEIGHT = 900


def embed() -> ResponseReturnValue:
    form = EmbedForm.read(read_inputs())
    if GO_TO in form.typed:
        return go_to_another_page(form.typed)
    try:
        if not form.validate():
            return _page(form), 400
    except work_queue.Busy:
        form.field("sheet").refuse(Message("The calculator is busy with other sheets. Try again in half a minute"))
        return _page(form), 503, {"Retry-After": "30"}
    if form.for_a_ladder and not form.check:
        return _page(form)
    # The club's page has one language, whatever its visitors' browsers ask for.
    look = replace(form.look, lang=languages.current().code)
    framed: dict[str, Any] = form.link_params() | form.framed(look).params()
    alone: dict[str, Any] = form.link_params() | look.outside_a_frame().params()
    title = title_of(form) if form.check else None
    snippet = render_template(
        "snippet.html", title=title, address=url_for(form.endpoint, _external=True, **framed), height=_HEIGHT
    )
    return _page(
        form,
        snippet=snippet,
        private=_is_private(urlsplit(request.host_url).hostname or ""),
        height=_HEIGHT,
        preview=url_for(form.endpoint, **framed),
        link=url_for(form.endpoint, _external=True, **alone),
    )


def _page(form: EmbedForm, **context: Any) -> str:
    inputs = [
        (name, text) for name, text in form.typed.items(multi=True) if name != DRAFT and (text or name == "tabs")
    ]
    address = f"{url_for('.embed')}?{urlencode(inputs)}"
    return render_template("embed.html", form=form, address=address, **context)


def _is_private(host: str) -> bool:
    """Whether a club's visitors could not reach this address."""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".localhost", ".local"))
