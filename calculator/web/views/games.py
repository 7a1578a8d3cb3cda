"""Several games, opponent by opponent."""

from collections.abc import Sequence
from typing import Any

from flask import redirect, request
from werkzeug import Response

from calculator.inputs import Input, Scope, Text
from calculator.systems.base import System
from calculator.web import links
from calculator.web.answer import game_lines, games_total, series
from calculator.web.calculating import respond, share_params
from calculator.web.charts import rating_by_game
from calculator.web.fields import own_rating, target
from calculator.web.forms import Layout
from calculator.web.game_rows import GamesForm
from calculator.web.pages import page, typed

_PASTE = Input(
    "paste",
    "Your games, one to a line",
    Text(),
    hint="The opponent’s rating and your result, or a table copied from a results site with its header.",
    placeholder="1620 1\n1710 ½\n1485 loss",
)
_EXAMPLE: dict[str, str | Sequence[str]] = {
    "rating": "1500",
    "opponent": ["1420", "1610", "1555", "1700", "1480"],
    "result": ["win", "draw", "win", "loss", "win"],
    "paste": "",
}


def _inputs(system: System) -> list[Input]:
    rest = system.inputs_for(Scope.SETTING, Scope.SEQUENCE, Scope.PLAYER)
    return [own_rating(system), _PASTE, target(system), *rest]


_LAYOUT = Layout(_inputs)


def view() -> Response:
    form = GamesForm(_LAYOUT, typed())
    if "more" in form.typed:
        form.errors = []
        return page("games.html", form.typed, form)
    if request.method == "POST" and not form.errors:
        params = share_params(form)
        if len(links.public("/games", params)) <= links.LONGEST_LINK:
            return redirect(links.local("/games", params) + "#result", 303)
    return respond("games.html", form, _EXAMPLE, _work, "/games")


def _work(form: GamesForm) -> dict[str, Any]:
    shown = series(form.system, form.player(), form.games, form.data["target"])
    return {
        "answer": shown,
        "lines": game_lines(form.system, shown.result),
        "total": games_total(form.system, shown.result),
        "by_game": rating_by_game(shown.result),
    }
