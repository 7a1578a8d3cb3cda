"""The way from a sheet to a published ladder: give the games, see the ladder, then take its file or its snippet."""

from datetime import UTC, datetime
from typing import Any
from urllib.parse import urlencode

from flask import Response, current_app, request, stream_template, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from calculator.export.ladder_page import contents, file_name, ladder_page
from calculator.export.starter_workbook import example_texts
from calculator.i18n import languages
from calculator.i18n.messages import NOTHING, InputError, Message
from calculator.presenters import club, periods
from calculator.presenters.forecast import prediction
from calculator.sheets.advice import advice_for, has_advice
from calculator.sheets.rate import rate_again
from calculator.sheets.rated import RatedSheet
from calculator.sheets.sources import BOXES
from calculator.web.forms.boxes import uploads
from calculator.web.forms.ladder import title_of
from calculator.web.forms.ladder_setup import SetupForm
from calculator.web.forms.readings import answers_without_a_control, given_answers
from calculator.web.http import responses, work_queue
from calculator.web.live import seal
from calculator.web.live.fetch import address_of
from calculator.web.live.seal import CLUB
from calculator.web.state.presets import keep_settings_here, presets
from calculator.web.state.request import DRAFT, GO_TO, chosen_format, go_to_another_page
from calculator.web.state.sealed import for_a_link, secrets
from calculator.web.state.theme import Look
from calculator.web.views.again import again
from calculator.web.views.long_forms import BUSY, RETRY_SECONDS, read_boxes, take_advice, unread
from calculator.web.views.rating import rate_link, validate_and_rate
from calculator.web.views.snippets import snippet


def ladder_setup() -> ResponseReturnValue:
    typed = read_boxes()
    return go_to_another_page(typed) if GO_TO in typed else set_up(typed)


def set_up(typed: MultiDict[str, str]) -> Response:
    """Answers the builder's form. `/event` and `/embed` lead here too, with what they were sent."""
    said = _reopen(typed) if CLUB in typed else NOTHING
    # A link with `settled` holds a ladder's own settings.
    keep_settings_here(typed, {} if "settled" in typed else presets(typed))
    typed["format"] = chosen_format(typed, "html", with_json=False)
    try:
        response = _page(unread(SetupForm, typed), said=said) if said else _answer(typed)
    except work_queue.Busy:
        response = _page(unread(SetupForm, typed), said=BUSY, waiting=given_answers(typed))
        response.status_code, response.headers["Retry-After"] = 503, str(RETRY_SECONDS)
    return responses.drawn(response)


def _reopen(typed: MultiDict[str, str]) -> Message:
    """Fills in what a token holds, if the sheet's address comes with it. Otherwise returns what is needed."""
    try:
        held = seal.opened(typed[CLUB], secrets())
        is_the_keeper = (
            address_of(typed.get("sheet", ""), current_app.config["HOSTING"].sheet_origins) == held["sheet"]
        )
    except InputError as error:
        held, is_the_keeper = {}, False
        if "sheet" in typed and error.message == seal.UNOPENED:
            del typed[CLUB]
    if not is_the_keeper:
        return Message("To change this ladder, give the published link of its sheet.") if CLUB in typed else NOTHING
    look = Look.of(typed).params()
    typed.clear()
    typed.update(held | look | {"settled": "1"})
    return NOTHING


def _answer(typed: MultiDict[str, str]) -> Response:
    form = SetupForm.read_with(typed, uploads())
    if "example" in typed and form.empty:
        for box, text in example_texts(form.plain_system).items():
            typed[box] = languages.show(text)
        form = SetupForm.read_with(typed, {})
    form.submitted = DRAFT not in typed and not (
        form.empty and ("results" not in request.form or "switch" in typed)
    )
    if not (validate_and_rate(form) and form.rated and form.rated.season):
        return _page(form)
    advice = advice_for(form.rated) if has_advice(form.rated) and (form.is_new or not typed["format"]) else None
    if advice and form.is_new:
        take_advice(typed, str(advice.boost))
        _rate_again(form, form.rated)
    if typed["format"]:
        return responses.download(ladder_page(form.rated, form.look.theme, form.look.accent), file_name(form.rated))
    return _page(form, prediction=advice and prediction(form.rated, advice), **_preview(form, form.rated))


def _rate_again(form: SetupForm, sheet: RatedSheet) -> None:
    """Rates the same games after the form's settings were changed. Raises Busy."""
    form.reread_settings()
    if form.is_live:
        rate_link(form)
    else:
        form.rated = rate_again(sheet.reading, as_ladder=True, **form.options())
        form.show_settings(form.rated)


def _preview(form: SetupForm, sheet: RatedSheet) -> dict[str, Any]:
    if form.check is None:
        return contents(sheet) | {"again": again(form, sheet), "left_out_views": club.other_views(sheet)[1]}
    shown = {
        "board": form.check.ladder.board,
        "honours": form.check.ladder.honours,
        "left_out_views": club.other_views(sheet)[1],
    }
    if form.check.beyond:
        return shown
    framed = snippet(
        ".ladder", for_a_link(form.link_params() | form.check.pins), form.look.in_a_frame(), title_of(form)
    )
    return shown | {"snippet": framed, "player_link": lambda name: f"{framed.link}&{urlencode({'player': name})}"}


def _page(form: SetupForm, **context: Any) -> Response:
    check = form.check
    if check:
        context["read_at"] = periods.read_at(check.ladder.copy.read_at, datetime.now(UTC))
    if check and check.whole:
        others: dict[str, Any] = form.link_params() | form.look.params() | {"sheet": check.whole}
        context["whole_link"] = url_for(".ladder_setup", **others)
    # Answers with no control on this page must wait in the form, or they would be lost.
    shown = {one.id for one in (*check.questions, *check.offers)} | check.menus if check else set()
    waiting = answers_without_a_control(form.typed, form.reports.values())
    waiting |= {CLUB: form.typed[CLUB]} if CLUB in form.typed else {}
    context.setdefault("waiting", {name: text for name, text in waiting.items() if name not in shown})
    context["title"] = title_of(form)
    pieces = stream_template(
        "ladder/setup.html",
        form=form,
        open_offers=[
            one for report in (check.reports if check else form.reports.values()) for one in report.open_offers
        ],
        is_sealed=bool(secrets()),
        takes_links=bool(current_app.config["HOSTING"].sheet_origins),
        links_keep_input=not any(form.field(name).given for name in (*BOXES, "sheet")),
        **context,
    )
    return Response(pieces, form.status)
