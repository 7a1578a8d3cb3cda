"""US Chess ratings, after Glickman and Doan's description of the system."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import fsum, sqrt
from typing import NamedTuple

from calculator.model import OPPOSITE, POINTS, GameResult, Match, RatedGame, Tally, Team, as_duel, games_with
from calculator.systems.curves import LN10, logistic

SCALE = 400
LOWEST = 100
HIGHEST_SPECIAL = 2700
MAX_GAMES_FOR_SPECIAL = 8
ESTABLISHED = 50
ADULT_AGE = 26
PER_YEAR = 50
BONUS_THRESHOLD_SINCE_2025 = 10  # 12 before 1 January 2025
MIN_GAMES_FOR_BONUS = 3
MIN_GAMES_IN_THRESHOLD = 4
DUAL_ABOVE = 2200
HIGHEST_EARNED_FLOOR = 150
MIN_GAMES_FOR_EVENT_POINT = 3


@dataclass(frozen=True)
class Settings:
    dual: bool = False
    start: float = ADULT_AGE * PER_YEAR


class Player(NamedTuple):
    """A player. No count of prior games means an established rating, and no history a mixed one."""

    rating: float | None
    prior_games: float | None = None
    floor: float | None = None
    history: str | None = None
    age: float | None = None


class Game(NamedTuple):
    """A game. With nobody named in `against`, the opponent counts as a different person each time."""

    opponent: float
    result: GameResult
    weight: float = 1
    against: Team = ()


class Prior(NamedTuple):
    """What a player brings to an event: R0, N, N* and N′ in the description."""

    rating: float
    games: float
    most_effective: float
    effective: float
    history: str

    @property
    def special(self) -> bool:
        return self.games <= MAX_GAMES_FOR_SPECIAL or self.history != "mixed"


class NoBonus(Enum):
    TOO_FEW_GAMES = auto()
    MET_MORE_THAN_TWICE = auto()
    MET_TWICE_IN_THREE = auto()


class Standard(NamedTuple):
    """The standard formula. `share` is how much of `full_k` applies; `barred` is why a bonus earned is not paid."""

    lines: Sequence[RatedGame[Game]]
    tally: Tally
    full_k: float
    share: float
    k: float
    gain: float
    bonus: float
    barred: NoBonus | None
    rating: float


class Special(NamedTuple):
    """The special formula. Earlier games count against `earlier_opponent`, each scoring `earlier_score`."""

    lines: Sequence[RatedGame[Game]]
    tally: Tally
    earlier_opponent: float
    earlier_score: float
    target: float
    solved: float
    rating: float


class Record(NamedTuple):
    """One player's rated games. In an event's `second_pass`, opponents count at their ratings from the first."""

    player: Player
    prior: Prior
    formula: Standard | Special
    floor: float
    new_rating: float
    second_pass: bool = False

    @property
    def start(self) -> float:
        return self.prior.rating

    @property
    def change(self) -> float:
        return self.new_rating - self.start

    @property
    def lines(self) -> Sequence[RatedGame[Game]]:
        return self.formula.lines

    @property
    def tally(self) -> Tally:
        return self.formula.tally

    @property
    def after(self) -> Player:
        established = self.player.rating is not None and self.player.prior_games is None
        games = None if established else self.prior.games + self.tally.games
        # An earned floor is only worth carrying for someone who is down at it.
        floor = self.floor if self.new_rating == self.floor > LOWEST else self.player.floor
        return Player(self.new_rating, games, floor, _history_after(self.prior, self.tally))


def rate(settings: Settings, player: Player, games: Sequence[Game]) -> Record:
    """Rates one player's games in a single pass, and then applies the floor."""
    prior = prior_of(player)
    formula = _formula(settings, prior, games)
    floor = max(player.floor or LOWEST, earned_floor(formula.lines) if prior.games == 0 else LOWEST)
    new_rating = max(formula.rating, floor) if games else prior.rating
    return Record(player, prior, formula, floor, new_rating)


def earned_floor(lines: Sequence[RatedGame[Game]]) -> float:
    """Returns the floor that a first event earns.

    After any other, it depends on a history that is not known here.
    """
    played = fsum([line.game.weight for line in lines])
    earned = 4 * games_with("win", lines) + 2 * games_with("draw", lines) + (played >= MIN_GAMES_FOR_EVENT_POINT)
    return min(LOWEST + earned, HIGHEST_EARNED_FLOOR)


def rate_event(settings: Settings, players: Sequence[Player], matches: Sequence[Match]) -> list[Record]:
    priors = [prior_of(player) for player in players]
    strengths = [prior.rating for prior in priors]

    # A player with no prior games first gets an estimate, as if they had one.
    if any(prior.games == 0 for prior in priors):
        for position, games in enumerate(_games_against(strengths, matches)):
            if priors[position].games == 0:
                estimate = special_formula(priors[position]._replace(effective=1), games)
                strengths[position] = max(LOWEST, estimate.rating)

    first_pass = [
        max(LOWEST, _formula(settings, prior, games).rating) if games else prior.rating
        for prior, games in zip(priors, _games_against(strengths, matches), strict=True)
    ]
    return [
        rate(settings, player, games)._replace(second_pass=True)
        for player, games in zip(players, _games_against(first_pass, matches), strict=True)
    ]


def prior_of(player: Player) -> Prior:
    if player.rating is None:
        rating = PER_YEAR * min(player.age or ADULT_AGE, ADULT_AGE)
        games: float = 0
    else:
        rating = player.rating
        games = ESTABLISHED if player.prior_games is None else player.prior_games
    history = player.history if player.history and games else "mixed"
    most = most_effective_games(rating)
    return Prior(rating, games, most, min(games, most), history)


def most_effective_games(rating: float) -> float:
    if rating > 2355:
        return 50
    return 50 / sqrt(0.662 + 0.00000739 * (2569 - rating) ** 2)


def expected_score(prior: Prior, opponent: float) -> float:
    lead = prior.rating - opponent
    return _straight(lead) if prior.special else _curved(lead)


def standard_formula(settings: Settings, prior: Prior, games: Sequence[Game]) -> Standard:
    played = fsum([game.weight for game in games])
    full_k = 800 / (prior.effective + played)
    share = _dual_share(prior.rating) if settings.dual else 1
    k = full_k * share

    lines = []
    for game in games:
        gap = game.opponent - prior.rating
        expected, score = _curved(-gap), POINTS[game.result]
        lines.append(RatedGame(game, gap, expected, score, k * game.weight * (score - expected)))
    tally = Tally.of(lines)
    gain = k * tally.surplus

    excess = gain - BONUS_THRESHOLD_SINCE_2025 * sqrt(max(played, MIN_GAMES_IN_THRESHOLD))
    barred = _no_bonus(games, played) if excess > 0 else None
    bonus = 0 if barred else max(0, excess)
    return Standard(tuple(lines), tally, full_k, share, k, gain, bonus, barred, prior.rating + gain + bonus)


def special_formula(prior: Prior, games: Sequence[Game]) -> Special:
    shift, earlier_score = _EARLIER_GAMES[prior.history]
    earlier_opponent = prior.rating + shift

    lines = []
    for game in games:
        gap = game.opponent - prior.rating
        lines.append(RatedGame(game, gap, _straight(-gap), POINTS[game.result], None))
    tally = Tally.of(lines)

    target = tally.score + prior.effective * earlier_score
    field = [(earlier_opponent, prior.effective), *((game.opponent, game.weight) for game in games)]
    solved = _nearest_solution(prior.rating, field, target)
    return Special(
        tuple(lines), tally, earlier_opponent, earlier_score, target, solved, min(solved, HIGHEST_SPECIAL)
    )


# By history: how far from the player's rating the earlier games are placed, and what each scored.
_EARLIER_GAMES = {
    "mixed": (0, 0.5),
    "all-wins": (-SCALE, 1.0),
    "all-losses": (SCALE, 0.0),
}


def _formula(settings: Settings, prior: Prior, games: Sequence[Game]) -> Standard | Special:
    return special_formula(prior, games) if prior.special else standard_formula(settings, prior, games)


def _curved(lead: float) -> float:
    return logistic(lead * LN10 / SCALE)


def _straight(lead: float) -> float:
    return max(0.0, min(1.0, 0.5 + lead / (2 * SCALE)))


def _dual_share(rating: float) -> float:
    if rating <= DUAL_ABOVE:
        return 1
    return max(0.25, 6.5 - 0.0025 * rating)


def _no_bonus(games: Sequence[Game], played: float) -> NoBonus | None:
    if played < MIN_GAMES_FOR_BONUS:
        return NoBonus.TOO_FEW_GAMES
    meetings = Counter(game.against for game in games if game.against)
    most = max(meetings.values(), default=1)
    if most > 2:
        return NoBonus.MET_MORE_THAN_TWICE
    if most == 2 and played == MIN_GAMES_FOR_BONUS:
        return NoBonus.MET_TWICE_IN_THREE
    return None


def _nearest_solution(start: float, field: Sequence[tuple[float, float]], target: float) -> float:
    """Returns the rating nearest `start` whose expected score against these (opponent, games) is the target."""

    def shortfall(rating: float) -> float:
        return target - fsum([games * _straight(rating - opponent) for opponent, games in field])

    slack = 1e-12 * (1 + target)
    short = shortfall(start)
    if abs(short) <= slack:
        return start

    # The sum is straight between corners, so find the stretch where it reaches the target and read it off.
    way = 1 if short > 0 else -1
    corners = {opponent + edge for opponent, _ in field for edge in (-SCALE, SCALE)}
    corners_ahead = [corner for corner in corners if way * (corner - start) > 0]
    stops = [start, *sorted(corners_ahead, reverse=way < 0)]
    end = bisect_left(stops, True, 1, len(stops) - 1, key=lambda rating: way * shortfall(rating) <= slack)
    near, far = stops[end - 1], stops[end]
    at_near, at_far = shortfall(near), shortfall(far)
    return near + (far - near) * at_near / (at_near - at_far)


def _history_after(prior: Prior, tally: Tally) -> str | None:
    """Returns the history after these games. It stays one-sided only while every game goes the same way."""
    first_games = prior.games == 0 and tally.games > 0
    if tally.score == tally.games and (first_games or prior.history == "all-wins"):
        return "all-wins"
    if tally.score == 0 and (first_games or prior.history == "all-losses"):
        return "all-losses"
    return None


def _games_against(strengths: Sequence[float], matches: Sequence[Match]) -> list[list[Game]]:
    """Returns each player's games, with every opponent at their strength."""
    games: list[list[Game]] = [[] for _ in strengths]
    for match in matches:
        white, black, result = as_duel(match)
        games[white].append(Game(strengths[black], result, 1, (black,)))
        games[black].append(Game(strengths[white], OPPOSITE[result], 1, (white,)))
    return games
