"""Lichess's ratings: Glicko-2 one game at a time, with the site's own limits and nudges."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from typing import NamedTuple

from calculator.model import POINTS, GameResult, RatedGame, Tally, average_opponent
from calculator.systems.curves import logistic
from calculator.systems.glicko2.rules import SCALE, g
from calculator.systems.in_turn import in_turn
from calculator.systems.performance import balance

MIN_RD, MAX_RD = 45, 500
MAX_CHANGE = 700
LOWEST = 400

_USUAL_EDGE = 11.782457
_SIDES = {"white": 1, "black": -1, "": 0}


class Pool(NamedTuple):
    """One of Lichess's rating pools. `factor` multiplies a gain, and `edge` is what having White is worth."""

    factor: float
    edge: float


POOLS = {
    "blitz": Pool(1.005, _USUAL_EDGE),
    "bullet": Pool(1.01, _USUAL_EDGE),
    "rapid": Pool(1.015, _USUAL_EDGE),
    "classical": Pool(1.01, _USUAL_EDGE),
    "ultrabullet": Pool(1.013, _USUAL_EDGE),
    "correspondence": Pool(1, _USUAL_EDGE),
    "crazyhouse": Pool(1, 20.30966),
    "atomic": Pool(1.02, 0),
    "antichess": Pool(1.02, 0),
    "other": Pool(1, 0),
}


@dataclass(frozen=True)
class Settings:
    pool: str = "blitz"


class Player(NamedTuple):
    rating: float
    rd: float


class Game(NamedTuple):
    opponent: float
    result: GameResult
    opponent_rd: float
    colour: str = ""

    @property
    def weight(self) -> float:
        return 1


class Turn(NamedTuple):
    """One game. The change is `earned`, then `nudged` by the pool, then `limited`. `new_rd` is not yet held."""

    before: Player
    game: Game
    trust: float
    edge: float
    expected: float
    new_rd: float
    earned: float
    nudged: float
    limited: float

    @property
    def new_rating(self) -> float:
        return max(LOWEST, self.before.rating + self.limited)

    @property
    def after(self) -> Player:
        return Player(self.new_rating, held(self.new_rd))

    @property
    def change(self) -> float:
        return self.new_rating - self.before.rating


class Record(NamedTuple):
    player: Player
    turns: Sequence[Turn]
    lines: Sequence[RatedGame[Game]]
    tally: Tally
    after: Player

    @property
    def start(self) -> float:
        return self.player.rating

    @property
    def new_rating(self) -> float:
        return self.after.rating

    @property
    def change(self) -> float:
        return self.new_rating - self.start


def held(rd: float) -> float:
    return max(MIN_RD, min(MAX_RD, rd))


def edge(settings: Settings, game: Game) -> float:
    return _SIDES[game.colour] * POOLS[settings.pool].edge


def expected_score(settings: Settings, rating: float, game: Game) -> float:
    return logistic(_log_odds(settings, rating, game))


def play(settings: Settings, player: Player, game: Game) -> Turn:
    trust = g(held(game.opponent_rd))
    expected = expected_score(settings, player.rating, game)
    new_rd = 1 / sqrt(1 / held(player.rd) ** 2 + trust**2 * expected * (1 - expected) / SCALE**2)
    earned = new_rd**2 * trust * (POINTS[game.result] - expected) / SCALE
    nudged = earned * POOLS[settings.pool].factor if earned > 0 else earned
    limited = max(-MAX_CHANGE, min(MAX_CHANGE, nudged))
    return Turn(player, game, trust, edge(settings, game), expected, new_rd, earned, nudged, limited)


def rate(settings: Settings, player: Player, games: Sequence[Game]) -> Record:
    played = in_turn([player], games, lambda game, _: {0: [game]}, partial(_play_one, settings))
    turns = [turn for _, turn in played]
    lines = [
        RatedGame(
            turn.game, turn.game.opponent - turn.before.rating, turn.expected, POINTS[turn.game.result], turn.change
        )
        for turn in turns
    ]
    return Record(player, turns, lines, Tally.of(lines), turns[-1].after if turns else player)


def performance(settings: Settings, record: Record) -> float | None:
    """Returns the rating that these games, taken together, would have left unchanged."""

    def log_odds(rating: float) -> list[float]:
        return [_log_odds(settings, rating, turn.game) for turn in record.turns]

    return balance(record.lines, log_odds, average_opponent(record.lines), [turn.trust for turn in record.turns])


def _play_one(settings: Settings, player: Player, games: Sequence[Game]) -> Turn:
    return play(settings, player, games[0])


def _log_odds(settings: Settings, rating: float, game: Game) -> float:
    return g(held(game.opponent_rd)) * (rating - game.opponent + edge(settings, game)) / SCALE
