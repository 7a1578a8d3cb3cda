"""One game: both players, and all three outcomes."""

from typing import Any

from flask import Response

from calculator.inputs import Choice, Input, Scope
from calculator.model import POINTS, Figure, Game, Player
from calculator.numbers import signed
from calculator.systems.base import System
from calculator.web.answer import answer, headline
from calculator.web.calculating import respond
from calculator.web.fields import other_rating, own_rating
from calculator.web.forms import Form, Layout
from calculator.web.pages import typed

_RESULTS = Choice(tuple((result, result.title()) for result in POINTS))
_RESULT = Input("result", "Your result", _RESULTS, missing="Choose your result: win, draw or loss")
_EXAMPLE = {"rating": "1500", "opponent": "1600", "result": "win"}


def _inputs(system: System) -> list[Input]:
    opponent = other_rating(system, "opponent", "Opponent’s rating", "Enter your opponent’s rating")
    rest = system.inputs_for(Scope.SETTING, Scope.PLAYER, Scope.GAME, Scope.DUEL)
    return [own_rating(system), opponent, _RESULT, *rest]


_LAYOUT = Layout(_inputs)


def view() -> Response:
    return respond("one_game.html", Form(_LAYOUT, typed()), _EXAMPLE, _work, "/")


def _work(form: Form) -> dict[str, Any]:
    system, player = form.system, form.player()
    game = Game(form.data["opponent"], form.data["result"], facts=form.facts(Scope.GAME, Scope.DUEL))
    shown = answer(system, player, [game])
    if shown.result.start is None:
        reason = "A game against an unrated player does not count for your opponent."
        return {"answer": shown, "opponent_note": reason}
    started = Player(shown.result.start, player.facts)
    outcomes = [
        (result == game.result, Figure(f"if-{result}", result.title(), signed(change, system.change_places)))
        for result, change in zip(POINTS, system.stakes(started, game)[1:], strict=True)
    ]
    context = {"answer": shown, "outcomes": outcomes, "opponent_note": system.opponent_note(game)}
    if not system.no_opponent_change:
        opponent, their_game = system.other_side(started, game)
        context["opponent"] = headline(system, system.rate(opponent, [their_game]))
    return context
