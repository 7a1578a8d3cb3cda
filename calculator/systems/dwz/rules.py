"""The German DWZ for one player. Clause numbers are those of the Wertungsordnung of 8 June 2026."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import erf, fsum
from typing import NamedTuple

from calculator.model import POINTS, GameResult, RatedGame, Tally
from calculator.numbers import rounded
from calculator.systems.performance import search

SCALE = 400  # 3.3
MIN_GAMES = 5  # 3.4.1, 3.6.1
LOWEST = 1100  # 3.4.4, 3.5.2
LIFTED_UNDER, LIFT, LOW_LIFT = 2000, 0.08, 0.72  # 3.4.4
YOUNG_AGE, YOUNG_UNDER, ADULT_UNDER = 25, 2200, 2000  # 3.5.1
YOUTH_AGE, YOUTH_UNDER, YOUTH_DIVISOR = 20, 2000, 30  # 3.5.1
LOW_UNDER, LOW_BONUS, BRAKE_SHIFT = 1600, 4, 800  # 3.5.1
MAX_K = 80  # 3.5.1


class Group(Enum):
    YOUNG = auto()
    ADULT = auto()
    STRONG = auto()


# 3.5.1, by index from 1. The last holds for every higher one too.
BASIC_K = {
    Group.YOUNG: (60, 60, 48, 46, 44, 42, 40, 38, 36, 34, 32),
    Group.ADULT: (60, 60, 44, 42, 40, 38, 36, 34, 32, 30, 28),
    Group.STRONG: (60, 60, 41, 39, 37, 35, 33, 31, 29, 27, 25),
}


@dataclass(frozen=True)
class Settings:
    """The DWZ's settings. `year` is that in which the event ends."""

    year: int | None = None


class Player(NamedTuple):
    """A player. `index` counts the events rated so far, and either of `age` and `born` will do."""

    rating: float | None
    index: float | None = None  # type: ignore[assignment]  # the players' word, though tuples use it too
    age: float | None = None
    born: float | None = None


class Game(NamedTuple):
    """A game. `own_dwz` is the opponent's, where they count at their performance instead."""

    opponent: float
    result: GameResult
    weight: float = 1
    own_dwz: float | None = None


class Factor(NamedTuple):
    """K, and its parts. At most one of `bonus` and `brake` is at work."""

    group: Group
    basic: float
    youth: bool
    bonus: float
    brake: float

    @property
    def unlimited(self) -> float:
        return rounded(self.basic * self.brake + self.bonus, 1)

    @property
    def k(self) -> float:
        return min(self.unlimited, MAX_K)


class Change(NamedTuple):
    """A rated player's event. `earned` and `reached` are before the floor."""

    start: float
    old_index: float
    age_assumed: bool
    factor: Factor
    lines: Sequence[RatedGame[Game]]
    tally: Tally
    earned: float
    reached: float
    after: Player

    @property
    def change(self) -> float:
        return max(self.earned, min(0, LOWEST - self.start))

    @property
    def new_rating(self) -> float | None:
        return self.after.rating


class FirstRating(NamedTuple):
    """A newcomer's event. With too few games or no points there is no `performance`, and so no DWZ."""

    lines: Sequence[RatedGame[Game]]
    tally: Tally
    performance: float | None
    after: Player
    start: None = None
    change: None = None

    @property
    def new_rating(self) -> float | None:
        return self.after.rating


def expected_score(lead: float) -> float:
    """3.3, with no limit on the gap."""
    return (1 + erf(lead / SCALE)) / 2


def rate(settings: Settings, player: Player, games: Sequence[Game]) -> Change | FirstRating:
    if player.rating is None:
        return first_rating(player, games, performance(games))
    return change(settings, player.rating, player, games)


def change(settings: Settings, rating: float, player: Player, games: Sequence[Game]) -> Change:
    """3.5"""
    # K depends on the tally, so each game's change has to wait for it.
    before_k = [
        RatedGame(game, game.opponent - rating, expected_score(rating - game.opponent), POINTS[game.result], None)
        for game in games
    ]
    tally = Tally.of(before_k)
    age = settings.year - player.born if settings.year and player.born else player.age
    index = player.index or 1
    # Equal and opposite gaps expect half the points exactly, but for float noise.
    factor = development(rating, index, age, succeeded=rounded(tally.surplus, 9) >= 0)
    k = factor.k
    lines = [line._replace(change=k * line.game.weight * (line.score - (line.expected or 0))) for line in before_k]
    earned = k * tally.surplus
    reached = rounded(rating + earned)
    after = player._replace(rating=max(reached, LOWEST), index=index + 1) if games else player
    return Change(rating, index, age is None, factor, lines, tally, earned, reached, after)


def development(rating: float, index: float, age: float | None, succeeded: bool) -> Factor:
    """3.5.1. An unknown age is an adult's."""
    if age is not None and age <= YOUNG_AGE:
        group = Group.YOUNG if rating < YOUNG_UNDER else Group.STRONG
    else:
        group = Group.ADULT if rating < ADULT_UNDER else Group.STRONG
    by_index = BASIC_K[group]
    basic = by_index[min(int(index), len(by_index)) - 1]

    youth = age is not None and age <= YOUTH_AGE
    bonus, brake = 0.0, 1.0
    if succeeded and youth and rating < YOUTH_UNDER:
        bonus = (YOUTH_UNDER - rating) / YOUTH_DIVISOR
    elif succeeded and rating < LOW_UNDER:
        bonus = LOW_BONUS
    elif rating < LOW_UNDER:
        brake = (rating + BRAKE_SHIFT) / (LOW_UNDER + BRAKE_SHIFT)
    return Factor(group, basic, youth, bonus, brake)


def first_rating(player: Player, games: Sequence[Game], shown: float | None) -> FirstRating:
    """3.4. `shown` is the newcomer's performance."""
    lines = [RatedGame(game, None, None, POINTS[game.result], None) for game in games]
    after = player if shown is None else player._replace(rating=rounded(lifted(shown)), index=1)
    return FirstRating(lines, Tally.of(lines), shown, after)


def lifted(shown: float) -> float:
    """3.4.4. The official example starts from a whole performance."""
    shown = rounded(shown)
    if shown >= LIFTED_UNDER:
        return shown
    if shown >= LOWEST:
        return shown + LIFT * (LIFTED_UNDER - shown)
    return LOWEST + LOW_LIFT * max(shown, 0) / 11


def has_performance(games: Sequence[Game]) -> bool:
    """3.6.1"""
    return fsum([game.weight for game in games]) >= MIN_GAMES and any(game.result != "loss" for game in games)


def performance(games: Sequence[Game]) -> float | None:
    """3.6"""
    if not has_performance(games):
        return None
    at_their_dwz = [game._replace(opponent=game.own_dwz) if game.own_dwz else game for game in games]
    return balance(at_their_dwz, add_draw=all(game.result == "win" for game in games))


def balance(games: Sequence[Game], add_draw: bool) -> float:
    """The rating that expects the score made. 3.6.2 adds a draw against the average, as none expects 100%."""
    opponents = [(game.opponent, game.weight) for game in games]
    average = fsum([opponent * weight for opponent, weight in opponents]) / fsum([game.weight for game in games])
    score = fsum([game.weight * POINTS[game.result] for game in games])
    if add_draw:
        opponents.append((average, 1))
        score += POINTS["draw"]

    def surplus(rating: float) -> float:
        return score - sum([weight * expected_score(rating - opponent) for opponent, weight in opponents])

    found = search(surplus, average)
    return average if found is None else found
