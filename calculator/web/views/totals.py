"""Wins, draws and losses against an average opponent."""

from typing import Any

from flask import Response

from calculator.inputs import COUNT, Input, Scope
from calculator.model import Figure, Game, InputError
from calculator.numbers import plain
from calculator.systems.base import System
from calculator.web.answer import series
from calculator.web.calculating import respond
from calculator.web.fields import other_rating, own_rating, target
from calculator.web.forms import Form, Layout
from calculator.web.pages import typed

_COUNTS = {"wins": "win", "draws": "draw", "losses": "loss"}
_EXAMPLE = {"rating": "1500", "opponent": "1550", "wins": "3", "draws": "2", "losses": "1"}


def _inputs(system: System) -> list[Input]:
    return [
        own_rating(system),
        other_rating(system, "opponent", "Average opponent", "Enter your opponents’ average rating"),
        *(Input(name, name.title(), COUNT, placeholder="0") for name in _COUNTS),
        target(system),
        *system.inputs_for(Scope.SETTING, Scope.PLAYER, Scope.GAME),
    ]


_LAYOUT = Layout(_inputs)


def view() -> Response:
    return respond("totals.html", Form(_LAYOUT, typed()), _EXAMPLE, _work, "/totals")


def _work(form: Form) -> dict[str, Any]:
    opponent, facts = form.data["opponent"], form.facts(Scope.GAME)
    games = [Game(opponent, result, form.data[name], facts) for name, result in _COUNTS.items() if form.data[name]]
    if not games:
        raise InputError("Enter at least one game: a win, a draw or a loss", "wins")
    shown = series(form.system, form.player(), games, form.data["target"])
    score = next(at for at, figure in enumerate(shown.figures) if figure.field == "score")
    shown.figures.insert(score, Figure("games", "Games", plain(shown.result.tally.games)))
    return {"answer": shown}
