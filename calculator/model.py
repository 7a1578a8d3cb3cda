"""Players, games, and the result that carries its own working."""

from collections.abc import Callable, Mapping, Sequence
from math import fsum
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

# What a system knows beyond ratings, by input name: {"k": 40}, {"stones": 3}.
Facts: TypeAlias = Mapping[str, Any]
NO_FACTS: Facts = MappingProxyType({})

POINTS = {"win": 1.0, "draw": 0.5, "loss": 0.0}
OPPOSITE = {"win": "loss", "draw": "draw", "loss": "win"}

Rating_co = TypeVar("Rating_co", bound=float | None, covariant=True)


class Player(NamedTuple, Generic[Rating_co]):
    """A rating of None is an unrated player."""

    rating: Rating_co
    facts: Facts = NO_FACTS


class Game(NamedTuple, Generic[Rating_co]):
    """One player's side of a game. `weight` is how many such games; `key` tells opponents apart."""

    opponent: Rating_co
    result: str
    weight: float = 1
    facts: Facts = NO_FACTS
    key: tuple[int, ...] | None = None


AnyPlayer: TypeAlias = Player[float | None]
AnyGame: TypeAlias = Game[float | None]


class Match(NamedTuple):
    """A game in an event. Sides hold positions in the players list.

    `result` is White's and `facts` are Black's. Matches with one `number` were played at once.
    """

    number: int
    white: tuple[int, ...]
    black: tuple[int, ...]
    result: str
    weight: float = 1
    facts: Facts = NO_FACTS


class Line(NamedTuple):
    """A counted game. `expected` and `score` are for one such game, `change` for its whole weight."""

    game: Game[float]
    gap: float | None
    expected: float | None
    score: float
    change: float | None


class Skipped(NamedTuple):
    position: int
    game: AnyGame
    reason: str


class Tally(NamedTuple):
    games: float
    score: float
    expected: float

    @classmethod
    def of(cls, lines: Sequence[Line]) -> "Tally":
        # fsum is exact, so the order of the games cannot move a figure.
        return cls(
            fsum([line.game.weight for line in lines]),
            fsum([line.game.weight * line.score for line in lines]),
            fsum([line.game.weight * (line.expected or 0) for line in lines]),
        )


class Step(NamedTuple):
    title: str
    arithmetic: str
    why: str = ""


class Figure(NamedTuple):
    field: str
    label: str
    text: str
    note: str = ""


class Working(NamedTuple):
    """A result in words: its steps, the settings used, remarks, and a system's extra figures."""

    steps: Sequence[Step]
    used: str
    notes: Sequence[str] = ()
    figures: Sequence[Figure] = ()


class Result(NamedTuple):
    """`explain` puts into words the very numbers that made the answer, and only when asked.

    `carry` holds the player's facts for the next event.
    """

    start: float | None
    new_rating: float | None
    change: float | None
    tally: Tally
    lines: Sequence[Line]
    skipped: Sequence[Skipped]
    carry: Facts
    explain: Callable[[], Working]


class Stakes(NamedTuple):
    """One game's expected score, and the change that each result would bring."""

    expected: float
    win: float
    draw: float
    loss: float

    @classmethod
    def at(cls, k: float, expected: float, draw: float = 0.5) -> "Stakes":
        return cls(expected, k * (1 - expected), k * (draw - expected), k * -expected)


class InputError(ValueError):
    """Input that cannot be rated. The message is for the user; `field` names the input to fix."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field
