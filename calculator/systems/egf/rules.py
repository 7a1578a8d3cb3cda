"""European Go Federation ratings (GoR), by the formula in force since April 2021."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, inf, log, log1p
from typing import NamedTuple

from calculator.model import POINTS, GameResult, RatedGame, Tally, average_opponent
from calculator.numbers import rounded
from calculator.systems.curves import logistic
from calculator.systems.performance import balance

CEILING = 3300
LOWEST = -900
FIRST_DAN = 2100
PER_GRADE = 100
HIGHEST_DAN = 9
CON_POWER = 1.6
WEIGHTS = {"A": 1.0, "B": 0.75, "C": 0.5, "D": 0.25}


@dataclass(frozen=True)
class Settings:
    class_: str = "A"

    @property
    def weight(self) -> float:
        return WEIGHTS[self.class_]


class Player(NamedTuple):
    rating: float


class Game(NamedTuple):
    """A game. `stones` are positive when the player takes them as Black, and negative when giving them."""

    opponent: float
    result: GameResult
    weight: float = 1
    stones: float = 0


class Record(NamedTuple):
    """One player's rated games.

    `earned` is the change in a class A tournament, and `weighted` in this one, before the lowest rating.
    """

    start: float
    con: float
    bonus: float
    lines: Sequence[RatedGame[Game]]
    tally: Tally
    earned: float
    weighted: float
    new_rating: float

    @property
    def change(self) -> float:
        return self.new_rating - self.start

    @property
    def after(self) -> Player:
        return Player(self.new_rating)


class OffTheScale(ValueError):
    """The formula has no value for this rating, which includes any handicap."""

    def __init__(self, rating: float) -> None:
        super().__init__(rating)
        self.rating = rating


def rate(settings: Settings, player: Player, games: Sequence[Game]) -> Record:
    start = player.rating
    # Someone off the scale can still sit a tournament out.
    own_con = con(min(start, CEILING))
    own_bonus = bonus(max(start, LOWEST))

    lines = []
    for game in games:
        expected, score = expected_score(start, game), POINTS[game.result]
        change = game.weight * settings.weight * (own_con * (score - expected) + own_bonus)
        lines.append(RatedGame(game, game.opponent - start, expected, score, change))
    tally = Tally.of(lines)

    earned = own_con * tally.surplus + own_bonus * tally.games
    weighted = settings.weight * earned
    return Record(start, own_con, own_bonus, tuple(lines), tally, earned, weighted, max(LOWEST, start + weighted))


def stakes(settings: Settings, rating: float, expected: float) -> dict[GameResult, float]:
    """Returns the change that each result of one game would bring."""
    own_con, own_bonus = con(rating), bonus(rating)
    return {
        result: max(LOWEST, rating + settings.weight * (own_con * (score - expected) + own_bonus)) - rating
        for result, score in POINTS.items()
    }


def con(rating: float) -> float:
    return float(((CEILING - rating) / 200) ** CON_POWER)


def bonus(rating: float) -> float:
    return log1p(exp((2300 - rating) / 80)) / 5


def handicap(stones: float) -> float:
    """Returns what taking these stones adds to Black's rating. Giving them adds nothing."""
    return PER_GRADE * stones - 50 if stones > 0 else 0


def strengths(rating: float, game: Game) -> tuple[float, float]:
    """Returns the player's rating and the opponent's, with the handicap."""
    return rating + handicap(game.stones), game.opponent + handicap(-game.stones)


def expected_score(rating: float, game: Game) -> float:
    own, theirs = strengths(rating, game)
    if rating < LOWEST or game.opponent < LOWEST:
        raise OffTheScale(min(rating, game.opponent))
    if own >= CEILING or theirs >= CEILING:
        raise OffTheScale(max(own, theirs))
    return logistic(_log_odds(own, theirs))


def performance(record: Record) -> float | None:
    """Returns the performance on GoR's own curve, without the bonus."""
    pairs = [strengths(0, line.game) for line in record.lines]

    def log_odds(rating: float) -> list[float]:
        return [_log_odds(rating + own_handicap, theirs) for own_handicap, theirs in pairs]

    return balance(record.lines, log_odds, average_opponent(record.lines))


def dan_rating(dan: int) -> float:
    return float(FIRST_DAN + PER_GRADE * (dan - 1))


def kyu_rating(kyu: int) -> float:
    return float(FIRST_DAN - PER_GRADE * kyu)


def grades_above_first_dan(rating: float) -> int:
    """Returns a grade as a number: 0 is 1 dan and −1 is 1 kyu. Half-way belongs to the higher grade."""
    grades = rounded((rating - FIRST_DAN) / PER_GRADE, away_from=-inf)
    return min(HIGHEST_DAN - 1, int(grades))


def _log_odds(rating: float, opponent: float) -> float:
    """beta(rating) − beta(opponent), where beta(x) = −7 ln(3300 − x)."""
    # The search for a performance may try a rating past the ceiling.
    room = max(CEILING - rating, 1e-12)
    return 7 * log((CEILING - opponent) / room)
