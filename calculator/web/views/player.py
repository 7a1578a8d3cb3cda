"""The three one-player pages. Each shows an example, an unfinished form, errors or the answer."""

from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import urlencode

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.inputs import Scope
from calculator.messages import InputError
from calculator.web.forms.games import GamesForm
from calculator.web.forms.one_game import OneGameForm
from calculator.web.forms.player import RESULTS, PlayerForm
from calculator.web.forms.totals import TotalsForm
from calculator.web.look import Look
from calculator.web.presenters import answer
from calculator.web.presenters.charts import rating_by_game
from calculator.web.presenters.games import game_table
from calculator.web.visit import read_inputs

# gunicorn, the strictest server in the docs, refuses a link over 4,081 bytes.
LONGEST_LINK = 4000

AnyForm = TypeVar("AnyForm", bound=PlayerForm)


def one_game() -> ResponseReturnValue:
    def present(form: OneGameForm) -> dict[str, Any]:
        shown = answer.one_game(form.rating_system, form.player, form.game, form.facts(Scope.OPPONENT))
        return {"answer": shown, "result_names": RESULTS}

    form = OneGameForm.read(read_inputs())
    form.validate()
    return _page("one_game.html", form, present)


def games() -> ResponseReturnValue:
    def present(form: GamesForm) -> dict[str, Any]:
        shown = answer.several_games(form.rating_system, form.player, form.games, form["target"].data)
        return {"answer": shown, "games": game_table(shown.result), "chart": rating_by_game(shown.result)}

    form = GamesForm.read(read_inputs())
    if "more" in form.typed:
        return render_template("games.html", form=form)
    # A link holds the games, but not how a paste was read.
    if form.validate() and form.submitted and request.method == "POST" and not form.pasted and _link(form):
        return redirect(f"{url_for('.games')}?{_query(form)}#result", 303)
    return _page("games.html", form, present)


def totals() -> ResponseReturnValue:
    def present(form: TotalsForm) -> dict[str, Any]:
        return {"answer": answer.totals(form.rating_system, form.player, form.games, form["target"].data)}

    form = TotalsForm.read(read_inputs())
    form.validate()
    return _page("totals.html", form, present)


def _page(template: str, form: AnyForm, present: Callable[[AnyForm], dict[str, Any]]) -> ResponseReturnValue:
    """`present` turns a valid form into the template's context."""
    context: dict[str, Any] = {}
    try:
        if form.problems:
            pass
        elif form.submitted:
            context = {**present(form), "link": _link(form)}
        elif not form.given("rating"):
            context = {**present(form.example()), "example": True}
    except InputError as error:
        form.refuse(error)
    return render_template(template, form=form, **context), form.status


def _query(form: PlayerForm) -> str:
    # Not left to url_for, which would gather all opponents before all results.
    return urlencode([*form.params(), *Look.of(form.typed).params().items()])


def _link(form: PlayerForm) -> str:
    """The public address of this answer, or nothing if that would be too long."""
    link = f"{url_for(str(request.endpoint), _external=True)}?{_query(form)}"
    return link if len(link) <= LONGEST_LINK else ""
