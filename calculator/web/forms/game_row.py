"""One row of `/games`."""

from collections.abc import Iterator

from calculator.inputs import Choice, Input, Scope
from calculator.messages import InputError, Message
from calculator.model import AnyGame, Game, Player
from calculator.systems.base import AnySystem
from calculator.web.forms.base import Problem, SystemForm
from calculator.web.forms.fields import InputField
from calculator.web.forms.player import RESULTS, Rating

_RESULTS = Choice({**RESULTS, "unplayed": Message("Bye or forfeit"), "pending": Message("Still to play")})


class GameRow(SystemForm):
    number = 0

    @staticmethod
    def inputs(system: AnySystem) -> list[Input]:
        opponent = Input(
            "opponent",
            Message("The opponent’s rating"),
            Rating(system.scale, may_be_unrated=True),
            missing=Message("Enter the opponent’s rating, or unrated"),
            words=bool(system.scale.hint),
        )
        result = Input("result", Message("The result"), _RESULTS, missing=Message("Choose the result"))
        return [opponent, result, *system.inputs_for(Scope.GAME)]

    def requires(self, field: InputField) -> bool:
        if field.name == "result":
            return True
        if self["result"].data == "unplayed":
            return False
        return field.name == "opponent" or self["opponent"].data is not None

    def validate_opponent(self, field: InputField) -> None:
        if self["result"].data == "unplayed" and field.text.strip().casefold() == "bye":
            field.errors = []

    def check_against(self, system: AnySystem, rating: float | None) -> None:
        """Refuses a handicap that leaves the rules with no expected score."""
        game = self.game
        if not game.facts or game.opponent is None or rating is None:
            return
        try:
            system.expected(Player(rating), Game(game.opponent, game.result, facts=game.facts))
        except InputError as error:
            self.field(error.field if error.field in self else "opponent").refuse(error)

    @property
    def filled(self) -> bool:
        return any(field.in_use and field.given for field in self.input_fields)

    @property
    def extras(self) -> list[InputField]:
        return [field for field in self.input_fields if field.spec.scope is Scope.GAME]

    @property
    def game(self) -> AnyGame:
        return Game(self["opponent"].data, self["result"].data, facts=self.facts(Scope.GAME))

    def problems(self) -> Iterator[Problem]:
        for field in self.input_fields:
            for error in field.errors:
                message = Message("Game {number}: {problem}", number=self.number, problem=error)
                yield Problem(f"{field.name}-{self.number}", message)
