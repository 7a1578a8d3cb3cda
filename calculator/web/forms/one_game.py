"""The form of `/`."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from calculator.i18n.messages import Message
from calculator.inputs import Choice, Input, Scope
from calculator.model import Game
from calculator.presenters.figures import RESULTS
from calculator.systems import SYSTEM
from calculator.systems.base import AnySystem
from calculator.web.forms.player import PlayerForm, own_rating
from calculator.web.forms.ratings import Rating


class OneGameForm(PlayerForm):
    EXAMPLE: ClassVar[Mapping[str, Sequence[str]]] = {
        "rating": ["1500"],
        "opponent": ["1600"],
        "result": ["win"],
    }

    @staticmethod
    def inputs(system: AnySystem) -> list[Input]:
        return [
            SYSTEM,
            own_rating(system),
            Input(
                "opponent",
                Message("Opponent’s rating"),
                Rating(system.scale, of_opponent=True),
                missing=Message("Enter your opponent’s rating"),
            ),
            Input("result", Message("Your result"), Choice(RESULTS), all_in_view=True),
            *system.inputs_for(Scope.SETTING, Scope.PLAYER, Scope.GAME, Scope.DUEL, Scope.OPPONENT),
        ]

    @property
    def game(self) -> Game[float]:
        return Game(self["opponent"].data, self["result"].data, facts=self.facts(Scope.GAME, Scope.DUEL))
