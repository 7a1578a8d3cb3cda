"""The ladder that a club's members see: live from a sheet, as an example, or as a file."""

from datetime import UTC, datetime
from typing import Any
from urllib.parse import urlencode

from flask import Response, make_response, render_template, url_for

from calculator.club.ladder import Career
from calculator.export import json
from calculator.export.starter_workbook import example_texts, starter_workbook
from calculator.i18n import languages
from calculator.i18n.messages import Message, quoted
from calculator.presenters import career as career_page
from calculator.presenters import periods
from calculator.presenters.ladder import Board
from calculator.presenters.paging import Paging
from calculator.sheets.values import names
from calculator.web.forms.ladder import LadderForm, title_of
from calculator.web.forms.readings import given_answers
from calculator.web.http import work_queue
from calculator.web.http.responses import as_json, download, json_refusal
from calculator.web.live import ladders
from calculator.web.live.fetch import SheetUnpublished, SheetUnreachable
from calculator.web.state.request import chosen_format, read_inputs

_BUSY = Message("The sheet is being read. This page will try again in a moment")
_RETRY_SECONDS = 10


def ladder() -> Response:
    typed = read_inputs()
    if not typed.get("sheet", "").strip() and not typed.get("period"):
        typed["period"] = "week"
    form = LadderForm.read(typed)
    response = _answer(form) if form.validate() else _failed(form, form.problems[0].message, 400)
    response.headers["X-Robots-Tag"] = "noindex"
    return response


def starter() -> Response:
    return download(starter_workbook(languages.show), "club-ladder.xlsx")


def _answer(form: LadderForm) -> Response:
    options = {name: value for name, value in form.options().items() if name != "title"}
    answers = given_answers(form.typed)
    try:
        copy = ladders.copy_of(form["sheet"].data) if form["sheet"].data else None
        if copy:
            rated = ladders.rated((form["sheet"].data, copy.read_at), copy.data, "", options, answers)
        else:
            texts = example_texts(form.plain_system)
            rated = ladders.rated("example", texts["results"], texts["players"], options, answers)
    except SheetUnreachable as error:
        return _failed(form, error.message, 400 if isinstance(error, SheetUnpublished) else 502)
    except work_queue.Busy:
        response = _failed(form, _BUSY, 503)
        response.headers["Retry-After"] = response.headers["Refresh"] = str(_RETRY_SECONDS)
        return response
    if rated.board is None:
        return _failed(form, rated.problem, 400)
    if chosen_format(form.typed):
        return as_json(json.of_ladder(rated.sheet))

    names_in_order = rated.board.ladder.season.event.names
    address = f"{url_for('.ladder')}?{urlencode(_params(form))}"
    context: dict[str, Any] = {
        "board": rated.board,
        "left_out": rated.left_out,
        "copy": copy,
        "read_at": copy and periods.read_at(copy.read_at, datetime.now(UTC)),
        "home": address,
        "player_link": lambda position: f"{address}&{urlencode({'player': names_in_order[position]})}",
    }
    if not (name := form.typed.get("player", "").strip()):
        return _page("ladder.html", form, **context)
    key = names.key(name)
    for career in rated.board.ladder.careers:
        if names.key(career.name) == key:
            return _page("ladder/player_page.html", form, **context, **_player(form, rated.board, career))
    return _page(
        "ladder.html", form, 404, said=Message("{name} is not on this ladder.", name=quoted(name)), **context
    )


def _player(form: LadderForm, whole: Board, career: Career) -> dict[str, Any]:
    paging = Paging.chosen("page", len(career.numbers), form.typed)
    played, now = whole.ladder.games_of(career), whole.ladder.season.replay.ends
    one_game = f"{url_for('.one_game')}?"
    settings = form.settings() | form.look.outside_a_frame().params()

    def stakes_link(position: int | None = None) -> str:
        opponent = None if position is None else now[position]
        return one_game + urlencode(
            settings | career_page.stakes_inputs(whole.ladder.season.system, now[career.position], opponent)
        )

    return {
        "profile": career_page.profile(whole, career, played),
        "games": career_page.games(whole, career, played, paging.rows),
        "paging": paging,
        "steps": career_page.steps(whole, career, played, form.typed.get("game", "")),
        "stakes_link": stakes_link,
    }


def _params(form: LadderForm) -> dict[str, str]:
    return dict(form.params()) | given_answers(form.typed) | form.look.params()


def _failed(form: LadderForm, problem: str, status: int) -> Response:
    if chosen_format(form.typed):
        return json_refusal(problem, status)
    params: dict[str, Any] = _params(form) | {"page": "ladder", "embed": None}
    return _page("ladder/failed.html", form, status, problem=problem, builder=url_for(".embed", **params))


def _page(template: str, form: LadderForm, status: int = 200, **context: Any) -> Response:
    return make_response(render_template(template, title=title_of(form), **context), status)
