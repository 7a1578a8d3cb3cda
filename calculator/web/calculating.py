"""The course that the three one-player pages share: example, unfinished form, errors or answer."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from flask import Response
from werkzeug.datastructures import MultiDict

from calculator.inputs import Number
from calculator.model import InputError
from calculator.web import links
from calculator.web.forms import Error, Form
from calculator.web.look import Look
from calculator.web.pages import page


def share_params(form: Form) -> list[tuple[str, str]]:
    return form.params() + Look.of(form.typed).params()


def respond(
    template: str,
    form: Form,
    example: Mapping[str, str | Sequence[str]],
    work: Callable[[Any], dict[str, Any]],
    path: str,
) -> Response:
    """`work` turns a valid form into the template's context. `example` holds the page's main inputs."""
    context: dict[str, Any] = {}
    asked = form.given(*(name for name in example if name != "rating"))
    submitted = asked or (form.given("rating") and "opponent" in form.typed)
    if not submitted:
        form.forgive_blanks()
    try:
        if submitted and not form.errors:
            link = links.public(path, share_params(form))
            context = work(form) | {"link": link if len(link) <= links.LONGEST_LINK else ""}
        elif not form.errors and not form.given("rating"):
            context = work(_example(form, example)) | {"example": True}
    except InputError as error:
        form.errors.append(Error(error.field or "rating", str(error)))
    return page(template, form.typed, form, **context)


def _example(form: Form, example: Mapping[str, str | Sequence[str]]) -> Form:
    """The example under the user's settings. It never fills the form, where it would pass for theirs."""
    values = MultiDict(form.typed)
    for spec in form.system.inputs:
        if spec.missing and isinstance(spec.kind, Number) and not form.given(spec.name):
            texts = example["opponent"]
            values.setlist(spec.name, [spec.kind.example] * (1 if isinstance(texts, str) else len(texts)))
    for name, texts in example.items():
        values.setlist(name, [texts] if isinstance(texts, str) else texts)
    return type(form)(form.layout, values)
