"""Players and games as they are entered, and the figures that all rules give for games."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import fsum
from types import MappingProxyType
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

# What was entered beyond ratings, by input name: {"k": 40}, {"stones": 3}.
# Each system turns these into its own typed records before any rule sees them.
Facts: TypeAlias = Mapping[str, Any]
NO_FACTS: Facts = MappingProxyType({})

# A game that is unplayed or pending does not count.
GameResult: TypeAlias = Literal["win", "draw", "loss", "unplayed", "pending"]

POINTS: Mapping[GameResult, float] = {"win": 1.0, "draw": 0.5, "loss": 0.0}
OPPOSITE: Mapping[GameResult, GameResult] = {"win": "loss", "draw": "draw", "loss": "win"}
OTHER_COLOUR = {"white": "black", "black": "white"}

Rating_co = TypeVar("Rating_co", bound=float | None, covariant=True)
Person_co = TypeVar("Person_co", covariant=True)

# Those who play together, by their positions in an event's players list.
Team: TypeAlias = tuple[int, ...]


class Player(NamedTuple, Generic[Rating_co]):
    """A rating of None is an unrated player."""

    rating: Rating_co
    facts: Facts = NO_FACTS


class Game(NamedTuple, Generic[Rating_co]):
    """One player's side of a game. `weight` is how many such games; `against` tells opponents apart."""

    opponent: Rating_co
    result: GameResult
    weight: float = 1
    facts: Facts = NO_FACTS
    against: Team = ()


AnyPlayer: TypeAlias = Player[float | None]
AnyGame: TypeAlias = Game[float | None]


class Side(NamedTuple, Generic[Person_co]):
    """One side of a game: a player or a team, with its place from 1, and its score if one was kept."""

    players: tuple[Person_co, ...]
    place: int
    score: float | None = None

    def result_against(self, other: "Side[object]") -> GameResult:
        if self.place == other.place:
            return "draw"
        return "win" if self.place < other.place else "loss"


@dataclass(slots=True)
class Match:
    """A game in an event: a duel, a team game or a finishing order.

    Players are known by their positions in the event. Where there are colours, White's side is first and the
    `facts`, such as handicap stones, are Black's. `line` is where the game starts in its sheet.
    """

    sides: tuple[Side[int], ...]
    line: int = 0
    date: datetime.date | None = None
    category: str = ""
    facts: Facts = field(default_factory=lambda: NO_FACTS)
    season: str = ""

    @property
    def players(self) -> list[int]:
        players: list[int] = []
        for side in self.sides:
            players += side.players
        return players

    def side_of(self, player: int) -> Side[int]:
        for side in self.sides:
            if player in side.players:
                return side
        raise ValueError(player)

    def result_of(self, side: Side[int]) -> GameResult:
        """Returns win, draw or loss. In a finishing order only first place wins."""
        result: GameResult = "draw"
        for other in self.sides:
            if other.place < side.place:
                return "loss"
            if other.place > side.place:
                result = "win"
        return result


class Played(Protocol):
    """What every system's own record of a game has."""

    @property
    def opponent(self) -> float: ...

    @property
    def result(self) -> GameResult: ...

    @property
    def weight(self) -> float: ...


Played_co = TypeVar("Played_co", bound=Played, covariant=True)


class RatedGame(NamedTuple, Generic[Played_co]):
    """A counted game. `expected` and `score` are for one such game, `change` for its whole weight."""

    game: Played_co
    gap: float | None
    expected: float | None
    score: float
    change: float | None


RatedGames: TypeAlias = Sequence[RatedGame[Played]]


class Tally(NamedTuple):
    games: float
    score: float
    expected: float

    @classmethod
    def of(cls, lines: RatedGames) -> "Tally":
        games, scores, expected = [], [], []
        for line in lines:
            weight = line.game.weight
            games.append(weight)
            scores.append(weight * line.score)
            expected.append(weight * (line.expected or 0))
        # fsum is exact, so the order of the games cannot move a figure.
        return cls(fsum(games), fsum(scores), fsum(expected))

    @property
    def surplus(self) -> float:
        return self.score - self.expected


def games_with(result: GameResult, lines: RatedGames) -> float:
    return fsum([line.game.weight for line in lines if line.game.result == result])


def average_opponent(lines: RatedGames) -> float:
    total = fsum([line.game.opponent * line.game.weight for line in lines])
    return total / fsum([line.game.weight for line in lines])


def as_duel(match: Match) -> tuple[int, int, GameResult]:
    """Returns White, Black and White's result, for rules that rate only games between two players."""
    first, second = match.sides
    (white,), (black,) = first.players, second.players
    return white, black, first.result_against(second)
