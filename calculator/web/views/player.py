"""The three one-player pages. Each shows an example, an unfinished form, errors or the answer."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import urlencode

from flask import Response, g, redirect, render_template, request
from flask.typing import ResponseReturnValue

from calculator.export import json
from calculator.i18n.messages import InputError
from calculator.inputs import Scope
from calculator.player.what_if import pending_stakes
from calculator.presenters import answer
from calculator.presenters.charts import rating_by_game
from calculator.presenters.games import game_table, with_stakes
from calculator.systems import DEFAULT
from calculator.web.forms.games import GamesForm
from calculator.web.forms.one_game import OneGameForm
from calculator.web.forms.player import PlayerForm
from calculator.web.forms.readings import doubts_as_json
from calculator.web.forms.totals import TotalsForm
from calculator.web.http.responses import as_json
from calculator.web.http.urls import path_of
from calculator.web.state.carried_inputs import MAX_LINK_LENGTH, kept_from_other_pages
from calculator.web.state.presets import presets
from calculator.web.state.request import (
    CHECKED,
    DRAFT,
    FROM_FORM,
    GO_TO,
    chosen_format,
    go_to_another_page,
    is_draft,
    read_inputs,
)
from calculator.web.state.switch import SWITCH

AnyForm = TypeVar("AnyForm", bound=PlayerForm)


def one_game() -> ResponseReturnValue:
    def present(form: OneGameForm) -> dict[str, Any]:
        show = answer.one_game if form["result"].data else answer.before_a_game
        shown = show(form.rating_system, form.player, form.game, form.facts(Scope.OPPONENT))
        return {"answer": shown}

    return _page("one_game.html", OneGameForm.read(read_inputs()), present)


def games() -> ResponseReturnValue:
    def present(form: GamesForm) -> dict[str, Any]:
        system, player, played = form.rating_system, form.player, form.games
        shown = answer.several_games(system, player, played, form["target"].data)
        shown.notes += form.notes
        table = with_stakes(game_table(shown.result), pending_stakes(system, player, played), system.scale)
        return {
            "answer": shown,
            "only_pending": not shown.result.lines and any(line.outcomes for line in table.lines),
            "goals": system.goals(played),
            "games": table,
            "line_of_row": dict(zip((row.number for row in form.rows if row.filled), table.lines, strict=True)),
            "chart": rating_by_game(shown.result, player, played),
        }

    return _page("games.html", GamesForm.read(read_inputs()), present)


def totals() -> ResponseReturnValue:
    def present(form: TotalsForm) -> dict[str, Any]:
        shown = answer.several_games(form.rating_system, form.player, form.games, form["target"].data)
        shown.notes += form.notes
        return {"answer": shown}

    return _page("totals.html", TotalsForm.read(read_inputs()), present)


def _page(template: str, form: AnyForm, present: Callable[[AnyForm], dict[str, Any]]) -> ResponseReturnValue:
    """Draws the page. `present` turns a valid form into the template's context."""
    if GO_TO in form.typed:
        return go_to_another_page(form.typed, form.entered())
    if chosen_format(form.typed):
        return _as_json(form, present)
    # Another language must not bring up errors that the user has not asked to see.
    if form.unfinished or (SWITCH in form.typed and CHECKED not in form.typed and not _is_valid(form)):
        return _render(template, form)
    if form.validate() and _belongs_at_its_address(form) and (address := _address(form, form.entered())):
        return redirect(address if is_draft(form.typed) else f"{address}#result", 303)
    context: dict[str, Any] = {}
    if form.submitted and not form.problems:
        try:
            context = {**present(form), "link": _link(form)}
        except InputError as error:
            form.refuse(error)
    elif not (form.problems or form.refusal or form.given("rating")):
        # The user's settings may not suit the example's player. That leaves the bare form.
        with suppress(InputError):
            context = {**present(form.example()), "example": True}
    return _render(template, form, **context), form.status


def _is_valid(form: PlayerForm) -> bool:
    return type(form)(form.typed.copy()).validate()


def _as_json(form: AnyForm, present: Callable[[AnyForm], dict[str, Any]]) -> Response:
    if form.validate() and form.submitted:
        try:
            return as_json(json.of_answer(present(form)["answer"]))
        except InputError as error:
            form.refuse(error)
    reports = form.reports.values() if isinstance(form, GamesForm) else ()
    asked = [question for report in reports for question in report.open_questions()]
    return as_json({"system": form.plain_system.key, **doubts_as_json(form, asked)}, form.status)


def _belongs_at_its_address(form: PlayerForm) -> bool:
    """Returns whether a sent form should lead to its own link. A link holds games, but not how a paste was read."""
    sent = FROM_FORM in form.typed or (request.method == "POST" and "paste" in form)
    return sent and DRAFT not in form.typed and not form.keeps_table


def _render(template: str, form: PlayerForm, **context: Any) -> str:
    g.entered = form.entered()
    if form.keeps_table or ("paste" in form and form.field("paste").given):
        context["links_keep_input"] = False
    address = _address(form, g.entered)
    return render_template(
        template,
        form=form,
        is_usual_system=form.plain_system is DEFAULT,
        address=address or path_of(str(request.endpoint)),
        **context,
    )


def _address(form: PlayerForm, entered: Sequence[tuple[str, str]]) -> str:
    """Returns this page with all that is typed, even for other systems and pages, and no blanks."""
    others = presets(form.typed) | form.look.params() | kept_from_other_pages(form.typed, request.endpoint)
    return _with_query([*others.items(), *entered])


def _link(form: PlayerForm) -> str:
    """Returns the link to share, which has only what makes this answer, on a page with its header."""
    return _with_query([*form.params(), *form.look.outside_a_frame().params().items()], external=True)


def _with_query(params: Sequence[tuple[str, str]], external: bool = False) -> str:
    """Returns this page's address with these inputs, or nothing if it would be too long."""
    page = (request.host_url.rstrip("/") if external else "") + path_of(str(request.endpoint))
    # Not left to url_for, which would gather all opponents before all results.
    address = f"{page}?{urlencode(params)}" if params else page
    return address if len(address) <= MAX_LINK_LENGTH else ""
