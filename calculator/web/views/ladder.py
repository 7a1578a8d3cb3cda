"""The ladder that a club's members see: live from a sheet, or as an example."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from flask import Response, make_response, render_template, url_for
from werkzeug.datastructures import MultiDict

from calculator.club.ladder import Career
from calculator.export import json
from calculator.export.starter_workbook import example_texts, starter_workbook
from calculator.i18n import languages
from calculator.i18n.messages import InputError, Message, quoted
from calculator.inputs import Tick
from calculator.presenters import career as career_page
from calculator.presenters import club, night, periods
from calculator.presenters.ladder import Board, board
from calculator.presenters.paging import Paging
from calculator.presenters.wall import wall
from calculator.sheets.options import SEASON, SINCE
from calculator.sheets.rate import rate_sheet
from calculator.sheets.rated import RatedSheet
from calculator.sheets.values import names
from calculator.web.forms.ladder import LadderForm, rating_options, title_of
from calculator.web.forms.readings import answers_and_pins
from calculator.web.http import work_queue
from calculator.web.http.responses import as_json, download, json_refusal
from calculator.web.live.fetch import SheetUnpublished, SheetUnreachable
from calculator.web.live.ladders import LiveLadder, SheetPaused, live_ladders, problem_of
from calculator.web.live.seal import CLUB
from calculator.web.state.presets import keep_settings_here
from calculator.web.state.request import chosen_format, read_inputs
from calculator.web.state.sealed import VIEWS, unseal
from calculator.web.views.ladder_links import LadderLinks, params_of

_BUSY = Message("The sheet is being read. This page will try again in a moment")
# Anyone may see this, so it must not say what the sheet holds.
_PAUSED = Message("The ladder is paused until its keeper has looked at the sheet")
_RETRY_SECONDS = 10


def ladder() -> Response:
    response = _ladder(read_inputs())
    response.headers["X-Robots-Tag"] = "noindex"
    return response


def _ladder(typed: MultiDict[str, str]) -> Response:
    try:
        view = unseal(typed) if CLUB in typed else {}
    except InputError as error:
        return _failed(LadderForm.read(typed), error.message, 400)
    keep_settings_here(typed, {})
    if not typed.get("sheet", "").strip() and not typed.get("period"):
        typed["period"] = "week"
    form = LadderForm.read(typed)
    if not form.validate():
        return _failed(form, form.problems[0].message, 400)
    return _live(form, view) if form["sheet"].data else _example(form)


def starter() -> Response:
    return download(starter_workbook(languages.show), "club-ladder.xlsx")


def _example(form: LadderForm) -> Response:
    texts = example_texts(form.plain_system)
    sheet = rate_sheet(texts["results"], texts["players"], as_ladder=True, **_options(form))
    return (
        _answer(form, sheet, board(sheet), honours=club.live_honours(sheet))
        if sheet.season
        else _failed(form, problem_of(sheet), 400)
    )


def _options(form: LadderForm) -> dict[str, Any]:
    """Returns the options to rate with.

    Club night is played at today's ratings, whatever season was being shown.
    """
    of_the_past = (SEASON.name, SINCE.name) if "night" in form.typed else ()
    return {name: value for name, value in rating_options(form).items() if name not in of_the_past}


def _fetched(form: LadderForm) -> LiveLadder:
    return live_ladders().for_members(
        form["sheet"].data, _options(form), answers_and_pins(form.typed), CLUB in form.typed
    )


def _with_the_visitors_view(form: LadderForm, view: Mapping[str, str]) -> LadderForm:
    """Takes only the labels that the ladder offers, or a visitor could test what a hidden column holds."""
    sealed = {name: form.typed[name] for name in VIEWS if name in form.typed and CLUB in form.typed}
    for name, label in view.items():
        sheet = _fetched(form).sheet
        offered = sheet.reading.categories if name == "category" else [*sheet.seasons, *sheet.seasons_of("")]
        if names.key(label) not in map(names.key, offered):
            raise InputError(Message("This ladder has no view called {name}", name=quoted(label)))
        form.typed[name] = label
        form = LadderForm.read(form.typed)
        form.validate()
    form.sealed_view = sealed
    return form


def _live(form: LadderForm, view: Mapping[str, str]) -> Response:
    try:
        form = _with_the_visitors_view(form, view)
        live = _fetched(form)
    except (SheetUnpublished, InputError) as error:
        return _failed(form, error.message, 400)
    except SheetUnreachable as error:
        return _failed(form, error.message, 502)
    except SheetPaused:
        return _failed(form, _PAUSED, 400)
    except work_queue.Busy:
        response = _failed(form, _BUSY, 503)
        response.headers["Retry-After"] = response.headers["Refresh"] = str(_RETRY_SECONDS)
        return response
    if live.board is None:
        return _failed(form, problem_of(live.sheet), 400)
    read_at = periods.read_at(live.copy.read_at, datetime.now(UTC))
    return _answer(form, live.sheet, live.board, honours=live.honours, read_at=read_at, failure=live.failure)


def _answer(form: LadderForm, sheet: RatedSheet, front: Board, **context: Any) -> Response:
    if chosen_format(form.typed):
        return as_json(json.of_ladder(sheet))
    links = LadderLinks(form, sheet)
    context |= {"board": front, "links": links, "player_link": links.player, "view_link": links.view}
    if Tick().is_on(form.typed.get("wall", "")):
        return _wall(form, front, context)
    if "night" in form.typed:
        return _night(form, front, context)
    context["menus"] = club.menus(sheet, club.view_of(sheet), links.view)
    if not (name := form.typed.get("player", "").strip()):
        return _page("ladder.html", form, **context)
    key = names.key(name)
    if career := next((one for one in front.ladder.standings if names.key(one.name) == key), None):
        return _page("ladder/player_page.html", form, **context, **_player(form, front, career, links))
    return _page(
        "ladder.html", form, 404, said=Message("{name} is not on this ladder.", name=quoted(name)), **context
    )


def _player(form: LadderForm, front: Board, career: Career, links: LadderLinks) -> dict[str, Any]:
    paging = Paging.chosen("page", len(career.numbers), form.typed)
    played = front.ladder.games_of(career)
    return {
        "profile": career_page.profile(front, career, played, links.player),
        "games": career_page.games(front, career, played, paging.rows),
        "paging": paging,
        "steps": career_page.steps(front, career, played, form.typed.get("game", "")),
    }


def _wall(form: LadderForm, front: Board, context: dict[str, Any]) -> Response:
    outside = {name: text for name, text in params_of(form).items() if name not in form.look.params()}
    params: dict[str, Any] = outside | form.look.outside_a_frame().params()
    link = form["form"].data or url_for(".ladder", _external=True, **params)
    return _page("ladder/wall.html", form, wall=wall(front, link), **context)


def _night(form: LadderForm, front: Board, context: dict[str, Any]) -> Response:
    def ticked(control: str) -> list[int]:
        keys = set(map(names.key, form.typed.getlist(control)))
        return [one.position for one in front.ladder.standings if names.key(one.name) in keys]

    playing = ticked("playing")
    team = tuple(player for player in ticked("team") if player in playing)
    problem = night.problem(playing)
    return _page(
        "ladder/night.html",
        form,
        400 if problem else 200,
        ticked=playing or ticked("player"),
        team=team,
        problem=problem,
        allows_teams=night.allows_teams(front.ladder, playing),
        suggestions=night.suggestions(front.ladder, playing, team),
        **context,
    )


def _failed(form: LadderForm, problem: str, status: int) -> Response:
    if chosen_format(form.typed):
        return json_refusal(problem, status)
    # This ladder is not new, so its settings must stay as they are.
    params: dict[str, Any] = params_of(form) | {"embed": None, "settled": "1"}
    return _page("ladder/failed.html", form, status, problem=problem, builder=url_for(".ladder_setup", **params))


def _page(template: str, form: LadderForm, status: int = 200, **context: Any) -> Response:
    page = render_template(
        template, title=title_of(form), is_live=form.given("sheet", CLUB), results_form=form["form"].data, **context
    )
    return make_response(page, status)
