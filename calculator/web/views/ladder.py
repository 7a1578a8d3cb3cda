"""The ladder that a club's members see: live from a sheet, as an example, or as a file."""

from datetime import UTC, date, datetime
from typing import Any
from urllib.parse import urlencode

from flask import Response, current_app, make_response, render_template, stream_template, url_for

from calculator.club.ladder import Career
from calculator.club.season import Season
from calculator.export.starter_workbook import starter_workbook
from calculator.i18n.messages import Message, quoted
from calculator.presenters import career as career_page
from calculator.presenters import periods
from calculator.presenters.ladder import Board, board
from calculator.presenters.paging import Paging
from calculator.sheets.values import names
from calculator.web.forms.ladder import LadderForm, title_of
from calculator.web.forms.readings import given_answers
from calculator.web.http import work_queue
from calculator.web.http.responses import download
from calculator.web.live import ladders
from calculator.web.live.fetch import SheetUnpublished, SheetUnreachable
from calculator.web.state import language
from calculator.web.state.request import read_inputs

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
    return download(starter_workbook(language.show), "club-ladder.xlsx")


def as_file(season: Season, title: str) -> Response:
    """One page that needs no server. Raises InputError."""
    whole = board(season)
    careers = (whole.careers[row.position] for row in whole.rows)
    pieces = stream_template(
        "ladder/file.html",
        board=whole,
        title=title,
        styles=current_app.extensions["assets"].text_of,
        profiles=((career_page.profile(whole, career), career_page.games(whole, career)) for career in careers),
        player_link=lambda position: f"#player-{position}",
        made=Message("Made on {day}.", day=periods.day(date.today())),
    )
    return download(pieces, "ladder.html")


def _answer(form: LadderForm) -> Response:
    try:
        copy = ladders.copy_of(form["sheet"].data) if form["sheet"].data else None
        rated = ladders.rated_sheet(copy, form) if copy else ladders.rated_example(form)
    except SheetUnreachable as error:
        return _failed(form, error.message, 400 if isinstance(error, SheetUnpublished) else 502)
    except work_queue.Busy:
        response = _failed(form, _BUSY, 503)
        response.headers["Retry-After"] = response.headers["Refresh"] = str(_RETRY_SECONDS)
        return response
    if rated.board is None:
        return _failed(form, rated.problem, 400)

    names_in_order = rated.board.season.event.names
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
    for career in rated.board.careers:
        if names.key(career.name) == key:
            return _page("ladder/player_page.html", form, **context, **_player(form, rated.board, career))
    return _page(
        "ladder.html", form, 404, said=Message("{name} is not on this ladder.", name=quoted(name)), **context
    )


def _player(form: LadderForm, whole: Board, career: Career) -> dict[str, Any]:
    paging = Paging.chosen("page", len(career.outings), form.typed)
    one_game = f"{url_for('.one_game')}?"
    settings = form.settings() | form.look.outside_a_frame().params()

    def stakes_link(position: int | None = None) -> str:
        opponent = None if position is None else whole.careers[position].now
        return one_game + urlencode(settings | career_page.stakes_inputs(whole.season.system, career.now, opponent))

    return {
        "profile": career_page.profile(whole, career),
        "games": career_page.games(whole, career, paging.rows),
        "paging": paging,
        "steps": career_page.steps(whole, career, form.typed.get("game", "")),
        "stakes_link": stakes_link,
    }


def _params(form: LadderForm) -> dict[str, str]:
    return dict(form.params()) | given_answers(form.typed) | form.look.params()


def _failed(form: LadderForm, problem: str, status: int) -> Response:
    params: dict[str, Any] = _params(form) | {"page": "ladder", "embed": None}
    return _page("ladder/failed.html", form, status, problem=problem, builder=url_for(".embed", **params))


def _page(template: str, form: LadderForm, status: int = 200, **context: Any) -> Response:
    return make_response(render_template(template, title=title_of(form), **context), status)
