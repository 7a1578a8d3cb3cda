"""The form of `/totals`."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from calculator.i18n.messages import Message
from calculator.inputs import COUNT, Input, Scope
from calculator.model import Game, GameResult
from calculator.numbers import plain
from calculator.systems import SYSTEM
from calculator.systems.base import AnySystem
from calculator.systems.declaration import Refusal
from calculator.web.forms.player import PlayerForm, own_rating, target
from calculator.web.forms.ratings import Average

_COUNTS: dict[GameResult, Input] = {
    "win": Input("wins", Message("Wins"), COUNT, placeholder=plain(0)),
    "draw": Input("draws", Message("Draws"), COUNT, placeholder=plain(0)),
    "loss": Input("losses", Message("Losses"), COUNT, placeholder=plain(0)),
}


class TotalsForm(PlayerForm):
    EXAMPLE: ClassVar[Mapping[str, Sequence[str]]] = {
        "rating": ["1500"],
        "opponent": ["1550"],
        "wins": ["3"],
        "draws": ["2"],
        "losses": ["1"],
    }

    @staticmethod
    def inputs(system: AnySystem) -> list[Input]:
        missing = Message("Enter your opponents’ average rating")
        # A system that has no totals asks for nothing of its own.
        own = [] if system.traits.no_totals else system.inputs_for(Scope.SETTING, Scope.PLAYER, Scope.GAME)
        return [
            SYSTEM,
            own_rating(system),
            Input("opponent", Message("Average opponent"), Average(system.scale), missing=missing),
            *_COUNTS.values(),
            target(system),
            *own,
        ]

    @property
    def refusal(self) -> Refusal | None:
        return self.plain_system.traits.no_totals

    def validate(self, extra_validators: Any = None) -> bool:
        if not super().validate(extra_validators):
            return False
        if self.submitted and not self.games:
            self.field("wins").refuse(Message("Enter at least one game: a win, a draw or a loss"))
            return False
        return True

    @property
    def games(self) -> list[Game[float]]:
        """The totals as three weighted games."""
        opponent, facts = self["opponent"].data, self.facts(Scope.GAME)
        counts = {result: self[spec.name].data for result, spec in _COUNTS.items()}
        return [Game(opponent, result, count, facts) for result, count in counts.items() if count]

    @property
    def notes(self) -> list[Message]:
        average = self["opponent"].data
        if average == self.plain_system.scale.rating.parse(self.field("opponent").text):
            return []
        return [Message("Ratings are whole here, so the average counts as {average}.", average=average)]
