"""A whole event: everyone's new rating, from a players list and the results."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from flask import Response, request, stream_template, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from calculator.export import json, ratings_file
from calculator.export.ladder_page import file_name, ladder_page
from calculator.export.starter_workbook import example_list
from calculator.i18n import languages
from calculator.i18n.messages import NOTHING, Message, quoted
from calculator.inputs import Scope
from calculator.presenters import event as presenter
from calculator.presenters.forecast import prediction
from calculator.sheets.advice import has_advice
from calculator.sheets.players.read_list import more_columns
from calculator.sheets.rated import RatedSheet
from calculator.sheets.sources import BOXES
from calculator.sheets.values import names
from calculator.systems import DEFAULT, SYSTEMS
from calculator.web.forms.boxes import uploads
from calculator.web.forms.event import EventForm
from calculator.web.forms.readings import answers_without_a_control, chosen_roles, doubts_as_json, given_answers
from calculator.web.http import responses, work_queue
from calculator.web.http.responses import as_json, download, json_refusal
from calculator.web.state.request import GO_TO, chosen_format, go_to_another_page, is_draft
from calculator.web.views.ladder_setup import set_up
from calculator.web.views.long_forms import BUSY, RETRY_SECONDS, read_boxes, unread
from calculator.web.views.rating import validate_and_rate

# Of the ratings file, in bytes: in a box to copy from, and as the next players list.
_MAX_BYTES_TO_COPY = 500_000
_MAX_BYTES_TO_CARRY = 5_000_000
_EXAMPLE_PLAYERS = {"Ann Lee": 1640, "Bob Ray": 1580, "Cy Young": 1510, "Di Lane": 1465, "Ed Moss": 1720}
_EXAMPLE_RESULTS = Message(
    "Bob Ray 1-0 Ann Lee\nCy Young ½-½ Di Lane\nEd Moss 1-0 bye\nAnn Lee 1-0 Cy Young\nDi Lane 0-1 Ed Moss"
)
_CHANGED = Message(
    "The boxes, files or settings have changed since the last table, so here is the new one. "
    "Check it, then press the button again."
)
_TOO_LONG_TO_CARRY = Message(
    "The new ratings are too long for the Players box. Download them, and choose that file next time."
)


def event() -> ResponseReturnValue:
    typed = read_boxes()
    if GO_TO in typed:
        return go_to_another_page(typed)
    if "publish" in typed:
        return set_up(typed)
    typed["format"] = chosen_format(typed, "csv", "xlsx", "html")
    try:
        response = _answer(typed)
    except work_queue.Busy:
        response = json_refusal(BUSY, 503) if typed["format"] == "json" else _put_off(typed)
        response.headers["Retry-After"] = str(RETRY_SECONDS)
    # The page is drawn only now, while this request still has its place in the queue.
    return responses.drawn(response)


def _answer(typed: MultiDict[str, str]) -> Response:
    form = EventForm.read_with(typed, uploads())
    if typed["format"] == "json":
        return _as_json(form)
    if "example" in typed and form.empty:
        form = _example(form)
    elif "example" in typed:
        return _unsubmitted(form, {}, Message("What you typed is kept. Empty both boxes to load the example."))
    if form.empty and ("results" not in request.form or is_draft(typed)):
        return _unsubmitted(form, {}, NOTHING)
    if validate_and_rate(form) and form.rated:
        return _rated(form, form.rated)
    return _page(form)


def _as_json(form: EventForm) -> Response:
    if validate_and_rate(form) and form.rated:
        return as_json(json.of_sheet(form.rated))
    document = json.of_sheet(form.rated) if form.rated else {}
    # With a field wrong, any ratings are not those that were asked for.
    document |= {"players": [], "games": []}
    fields = doubts_as_json(form, form.rated.questions if form.rated else ())
    if form.rated:
        sheets_own = {*BOXES, *(problem.control for problem in form.rated.problems)}
        fields["problems"] = document["problems"] + [
            one for one in fields["problems"] if one["field"] not in sheets_own
        ]
    return as_json(document | fields, 400)


def _put_off(typed: MultiDict[str, str]) -> Response:
    response = _page(unread(EventForm, typed), given_answers(typed), said=BUSY)
    response.status_code = 503
    return response


def _rated(form: EventForm, sheet: RatedSheet) -> Response:
    typed = form.typed
    saved = ratings_file.as_csv(sheet)

    # The buttons act on the table that the user saw, which the form remembers by its digest.
    digest = sha256(saved).hexdigest()[:16]
    pressed = typed["format"] or typed["show"].strip() or "next" in typed
    to_copy = saved.decode(ratings_file.ENCODING) if len(saved) <= _MAX_BYTES_TO_COPY else ""
    if pressed and typed.get("shown", digest) != digest:
        return _standings(form, sheet, to_copy=to_copy, digest=digest, said=_CHANGED)

    if typed["format"] == "csv":
        return download(saved, f"ratings-{sheet.day}.csv")
    if typed["format"] == "xlsx":
        return download(ratings_file.as_workbook(sheet), f"ratings-{sheet.day}.xlsx")
    if typed["format"] == "html":
        return download(ladder_page(sheet, form.look.theme, form.look.accent), file_name(sheet))
    if "next" in typed and len(saved) > _MAX_BYTES_TO_CARRY:
        return _standings(form, sheet, digest=digest, said=_TOO_LONG_TO_CARRY)
    if "next" in typed:
        said = Message("The new ratings are now the players list. Enter the next results. Nothing is stored here.")
        players = saved.decode(ratings_file.ENCODING)
        return _unsubmitted(form, {"players": players, "results": "", "add_newcomers": "", "until": ""}, said)
    player = None
    if key := names.key(typed["show"]):
        standing = next((row for row in sheet.players if names.key(row.name) == key), None)
        if standing is None:
            problem = Message(
                "There is no working for {name}, who is not in this event", name=quoted(typed["show"])
            )
            sheet.reports[1].add(0, problem)
            return _page(form)
        player = presenter.player_working(sheet.rated_season, standing, typed)
    return _standings(form, sheet, to_copy=to_copy, digest=digest, player=player)


def _standings(form: EventForm, sheet: RatedSheet, **context: Any) -> Response:
    system = sheet.system
    params: dict[str, Any] = (
        {} if system.key == DEFAULT.key and not form.field("system").given else {"system": system.key}
    )
    params |= (
        sheet.settings.texts()
        | chosen_roles(form.typed)
        | dict(sheet.reading.kept)
        | form.look.outside_a_frame().params()
    )
    if form.field("dates").given:
        params["dates"] = form["dates"].data
    summary = presenter.summary(sheet.rated_season, sheet.players, sheet.left_out, form.typed)
    if has_advice(sheet) and sheet.rated_season.event.matches and not context.get("player"):
        context["prediction"] = prediction(sheet)
    return _page(form, summary=summary, link=url_for(".event", _external=True, **params), **context)


def _example(form: EventForm) -> EventForm:
    typed, system = form.typed, form.plain_system
    typed["players"] = languages.show(example_list(_EXAMPLE_PLAYERS, system))
    typed["results"] = languages.show(_EXAMPLE_RESULTS)
    for spec in system.inputs_for(Scope.SEQUENCE):
        typed[spec.name] = typed.get(spec.name) or "running"
    return EventForm.read_with(typed, {})


def _unsubmitted(form: EventForm, texts: dict[str, str], said: Message, **context: Any) -> Response:
    for name, text in texts.items():
        form.field(name).text = text
    form.submitted, form.rated = False, None
    form.validate()
    return _page(form, said=said, **context)


def _page(form: EventForm, waiting: Mapping[str, str] | None = None, **context: Any) -> Response:
    """Draws the page. `waiting` are inputs to keep although the page has no control for them."""
    pieces = stream_template(
        "event.html",
        form=form,
        list_columns={system.about.title: more_columns(system) for system in SYSTEMS.values()},
        waiting=waiting or answers_without_a_control(form.typed, form.reports.values()),
        # Names never enter a link.
        links_keep_input=not any(form.field(box).given for box in BOXES),
        **context,
    )
    return Response(pieces, form.status)
