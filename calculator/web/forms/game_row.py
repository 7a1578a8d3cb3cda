"""One row of `/games`."""

from collections.abc import Iterator

from calculator.i18n.messages import InputError, Message, Term
from calculator.inputs import Choice, Input, Scope
from calculator.model import AnyGame, Game, Player
from calculator.presenters.figures import RESULTS
from calculator.sheets.values import names
from calculator.systems.base import AnySystem
from calculator.web.forms.base import SummaryItem, SystemForm
from calculator.web.forms.fields import InputField
from calculator.web.forms.ratings import Rating

_RESULTS = Choice(
    {
        **RESULTS,
        "draw": Term("a narrow column", "Draw"),
        "unplayed": Message("Bye/forfeit"),
        "pending": Message("Still to play"),
    }
)
# A hidden input of the rows that came from a pasted table.
FROM_TABLE = "from_table"


class GameRow(SystemForm):
    number = 0

    @staticmethod
    def inputs(system: AnySystem) -> list[Input]:
        opponent = Input(
            "opponent",
            Message("The opponent’s rating"),
            Rating(system.scale, may_be_unrated=True),
            missing=Message("Enter the opponent’s rating, or unrated"),
        )
        result = Input("result", Message("The result"), _RESULTS, missing=Message("Choose the result"))
        return [opponent, result, *system.inputs_for(Scope.GAME)]

    def requires(self, field: InputField) -> bool:
        if self._is_bye or self["result"].data == "unplayed":
            return False
        if field.name == "opponent":
            return not self.opponent_unknown
        return field.name == "result" or self["opponent"].data is not None

    def validate_opponent(self, field: InputField) -> None:
        if self._is_bye or self.opponent_unknown:
            field.errors = []

    @property
    def opponent_unknown(self) -> bool:
        """Whether this is a game still to play, with no opponent yet."""
        return self["result"].data == "pending" and self.field("opponent").text.strip() in ("", "?")

    @property
    def _is_bye(self) -> bool:
        text = self.field("opponent").text.strip()
        return text[:1].isalpha() and names.is_nobody(text)

    def check_against(self, system: AnySystem, rating: float | None) -> None:
        """Refuses a handicap that leaves the rules with no expected score."""
        game = self.game
        if not game.facts or game.opponent is None or rating is None:
            return
        try:
            system.expected(Player(rating), Game(game.opponent, game.result, facts=game.facts))
        except InputError as error:
            self.field(error.field if error.field in self else "opponent").refuse(error)

    def mark_as_from_table(self) -> None:
        self.typed[FROM_TABLE] = self._mark

    @property
    def is_from_table(self) -> bool:
        """Whether the row is still as a pasted table gave it.

        One whose opponent was typed over is the user's own.
        """
        return self.typed.get(FROM_TABLE) == self._mark

    @property
    def _mark(self) -> str:
        return f"against {self.field('opponent').text}"

    @property
    def filled(self) -> bool:
        return any(field.given for field in self.input_fields)

    @property
    def extras(self) -> list[InputField]:
        return [field for field in self.input_fields if field.spec.scope is Scope.GAME]

    @property
    def game(self) -> AnyGame:
        return Game(
            self["opponent"].data, "unplayed" if self._is_bye else self["result"].data, facts=self.facts(Scope.GAME)
        )

    def problems(self) -> Iterator[SummaryItem]:
        for field in self.input_fields:
            for error in field.errors:
                message = Message("Game {number}: {problem}", number=self.number, problem=error)
                yield SummaryItem(f"{field.name}-{self.number}", message)
