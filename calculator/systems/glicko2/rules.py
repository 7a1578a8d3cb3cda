"""Glicko-2 for one rating period. Step numbers and Greek letters are those of Glickman's paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, fsum, log, pi, sqrt
from typing import NamedTuple

from calculator.model import POINTS, GameResult, RatedGame, Tally, average_opponent
from calculator.systems.curves import logistic, root
from calculator.systems.performance import balance

SCALE = 173.7178  # step 2
NEW_RD = 350  # step 1
USUAL_VOLATILITY = 0.06  # step 1
TOLERANCE = 1e-6  # step 5

# The paper has no limits. These keep every figure finite from one period to the next.
MIN_RD, MAX_RD = 1, 500
MIN_VOLATILITY, MAX_VOLATILITY = 0.001, 0.5
# Against far-off opponents the games' information reaches zero, and v would divide by it.
_MIN_INFORMATION = 1e-30


@dataclass(frozen=True)
class Settings:
    tau: float = 0.5
    start: float = 1500


class Player(NamedTuple):
    rating: float
    rd: float
    volatility: float = USUAL_VOLATILITY


class Game(NamedTuple):
    opponent: float
    result: GameResult
    weight: float
    opponent_rd: float


class Record(NamedTuple):
    """One player's rated games. `surplus` is the sum of g × (score − E)."""

    player: Player
    lines: Sequence[RatedGame[Game]]
    tally: Tally
    v: float
    surplus: float
    new_volatility: float
    new_phi: float
    new_rating: float

    @property
    def start(self) -> float:
        return self.player.rating

    @property
    def change(self) -> float:
        return self.new_rating - self.start

    @property
    def phi(self) -> float:
        return self.player.rd / SCALE

    @property
    def new_rd(self) -> float:
        return SCALE * self.new_phi

    @property
    def likely_range(self) -> tuple[float, float]:
        return self.new_rating - 2 * self.new_rd, self.new_rating + 2 * self.new_rd

    @property
    def after(self) -> Player:
        rd = max(MIN_RD, min(MAX_RD, self.new_rd))
        volatility = max(MIN_VOLATILITY, min(MAX_VOLATILITY, self.new_volatility))
        return Player(self.new_rating, rd, volatility)


def g(rd: float) -> float:
    """Step 3: an uncertain opponent counts for less."""
    phi = rd / SCALE
    return 1 / sqrt(1 + 3 * (phi / pi) ** 2)


def expected_score(rating: float, game: Game) -> float:
    """Step 3"""
    return logistic(_log_odds(rating, game.opponent, g(game.opponent_rd)))


def rate(settings: Settings, player: Player, games: Sequence[Game]) -> Record:
    # Steps 3 and 4
    expectations, informations, surpluses = [], [], []
    for game in games:
        trust, expected, information = _odds(player.rating, game)
        expectations.append(expected)
        informations.append(game.weight * information)
        surpluses.append(game.weight * trust * (POINTS[game.result] - expected))
    v = _variance(fsum(informations))
    surplus = fsum(surpluses)

    # Step 5. With no games only the RD changes.
    phi = player.rd / SCALE
    sigma = new_volatility(settings.tau, phi, player.volatility, v, v * surplus) if games else player.volatility

    # Steps 6 to 8
    new_phi = _new_phi(phi, sigma, v)
    per_surplus = SCALE * new_phi**2
    lines = [
        RatedGame(game, game.opponent - player.rating, expected, POINTS[game.result], per_surplus * own)
        for game, expected, own in zip(games, expectations, surpluses, strict=True)
    ]
    new_rating = player.rating + per_surplus * surplus
    return Record(player, tuple(lines), Tally.of(lines), v, surplus, sigma, new_phi, new_rating)


def stakes(settings: Settings, player: Player, game: Game) -> dict[GameResult, float]:
    """Steps 3 to 8, for each result of one game."""
    trust, expected, information = _odds(player.rating, game)
    phi, v = player.rd / SCALE, _variance(information)
    changes = {}
    for result, score in POINTS.items():
        surplus = trust * (score - expected)
        sigma = new_volatility(settings.tau, phi, player.volatility, v, v * surplus)
        changes[result] = SCALE * _new_phi(phi, sigma, v) ** 2 * surplus
    return changes


def idle_rd(player: Player, periods: int) -> float:
    """Step 6, once for each period with no game."""
    phi = sqrt((player.rd / SCALE) ** 2 + periods * player.volatility**2)
    return min(MAX_RD, SCALE * phi)


def new_volatility(tau: float, phi: float, sigma: float, v: float, delta: float) -> float:
    """Step 5"""
    a = log(sigma**2)
    spread = phi**2 + v
    excess = delta**2 - spread

    def f(x: float) -> float:
        grown = exp(x)
        return grown * (excess - grown) / (2 * (spread + grown) ** 2) - (x - a) / tau**2

    if excess > 0:
        b = log(excess)
    else:
        # The first term of f is above −½, so this ends within tau ÷ 2 turns.
        b = a - tau
        while f(b) < 0:
            b -= tau
    return exp(root(f, (a, f(a)), (b, f(b)), TOLERANCE) / 2)


def performance(record: Record) -> float | None:
    """Returns the rating that these games would have left unchanged."""
    games = [line.game for line in record.lines]
    opponents = [(game.opponent, g(game.opponent_rd)) for game in games]
    weights = [game.weight * trust for game, (_, trust) in zip(games, opponents, strict=True)]

    def log_odds(rating: float) -> list[float]:
        return [_log_odds(rating, opponent, trust) for opponent, trust in opponents]

    return balance(record.lines, log_odds, average_opponent(record.lines), weights)


def _odds(rating: float, game: Game) -> tuple[float, float, float]:
    """Step 3: g, E, and the game's term in the sum for v."""
    trust = g(game.opponent_rd)
    odds = _log_odds(rating, game.opponent, trust)
    expected = logistic(odds)
    # 1 − E is the curve's other tail. Subtracting would lose it at huge gaps.
    return trust, expected, trust * trust * expected * logistic(-odds)


def _variance(information: float) -> float:
    """Step 3"""
    return 1 / max(information, _MIN_INFORMATION)


def _new_phi(phi: float, sigma: float, v: float) -> float:
    """Steps 6 and 7"""
    return 1 / sqrt(1 / (phi**2 + sigma**2) + 1 / v)


def _log_odds(rating: float, opponent: float, trust: float) -> float:
    return trust * (rating - opponent) / SCALE
