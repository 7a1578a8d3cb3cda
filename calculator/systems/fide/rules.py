"""FIDE standard, rapid and blitz ratings. Clause numbers are those of Handbook B.02."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import fsum
from typing import NamedTuple

from calculator.model import POINTS, GameResult, RatedGame, Tally, average_opponent
from calculator.numbers import rounded
from calculator.systems.fide.tables import difference, expected_percent

FIRST_GAMES = 5  # 7.1.4
POOLED_MONTHS = 26  # 7.1.4
LOWEST = 1400  # 7.1.4, 7.2.1
ADDED_DRAWS = 2  # 8.2
ADDED_OPPONENT = 1800  # 8.2
HIGHEST_FIRST = 2200  # 8.2
GAP_LIMIT = 400  # 8.3.1
NO_LIMIT_FROM = 2650  # 8.3.1
USUAL_K = 20  # 8.3.3
MASTERS_K = 10  # 8.3.3
MASTERS_FROM = 2400  # 8.3.3
FAST_K = 40  # 8.3.3
JUNIOR_AGE = 18  # 8.3.3
JUNIOR_UNDER = 2300  # 8.3.3
NEWCOMER_GAMES = 30  # 8.3.3
MAX_K_TIMES_GAMES = 700  # 8.3.3
LOPSIDED_GAP = 600  # rapid and blitz only
LOPSIDED_ABOVE = 2600  # rapid and blitz only


@dataclass(frozen=True)
class Settings:
    """FIDE's settings.

    `year` and `month` are those of the games. Without a month, a newcomer's games are not pooled.
    """

    rapid: bool = False
    k: float | None = None
    year: int | None = None
    month: int | None = None


class Pooled(NamedTuple):
    """A newcomer's games in one rating period, which wait for enough others. Months are counted from year 0."""

    month: int
    games: float
    score: float
    opponents_total: float


class Player(NamedTuple):
    """A player. `other_games` were played elsewhere in the same month. `peak` is the highest rating published.

    `pooled` is None until a newcomer's first event.
    """

    rating: float | None
    k: float | None = None
    other_games: float | None = None
    peak: float | None = None
    prior_games: float | None = None
    born: float | None = None
    pooled: tuple[Pooled, ...] | None = None


class Ground(Enum):
    """What a K rests on."""

    GIVEN = auto()
    MASTER = auto()
    JUNIOR = auto()
    NEWCOMER = auto()
    ESTABLISHED = auto()
    RATING_ALONE = auto()


class Game(NamedTuple):
    opponent: float
    result: GameResult
    weight: float = 1


class Change(NamedTuple):
    """A rated player's month. `k` is what the limit leaves of `own_k`; `reached` may be off the list."""

    start: float
    own_k: float
    ground: Ground
    months_games: float
    k: float
    lines: Sequence[RatedGame[Game]]
    tally: Tally
    surplus: float
    change: float
    reached: float
    after: Player

    @property
    def new_rating(self) -> float | None:
        return self.after.rating


class FirstRating(NamedTuple):
    """An unrated player's games. `games` and `score` include pooled ones, and `earned` is before any limit."""

    lines: Sequence[RatedGame[Game]]
    tally: Tally
    games: float
    score: float
    qualifies: bool
    opponents_total: float
    average: float
    percent: int
    earned: float
    after: Player
    start: None = None
    change: None = None

    @property
    def new_rating(self) -> float | None:
        return self.after.rating


class Performance(NamedTuple):
    average: float
    percent: int
    difference: int

    @property
    def rating(self) -> float:
        return self.average + self.difference


def rate(settings: Settings, player: Player, games: Sequence[Game]) -> Change | FirstRating:
    if player.rating is None:
        return first_rating(settings, player, games)
    return change(settings, player.rating, player, games)


def is_lopsided(settings: Settings, rating: float, opponent: float) -> bool:
    """Returns whether a gap is so large that rapid and blitz do not rate the game, for either side."""
    return settings.rapid and abs(rating - opponent) >= LOPSIDED_GAP and max(rating, opponent) > LOPSIDED_ABOVE


def has_gap_limit(settings: Settings, rating: float) -> bool:
    """8.3.1. Only the player's own rating lifts the limit, and never in rapid or blitz."""
    return settings.rapid or rating < NO_LIMIT_FROM


def counted_gap(settings: Settings, rating: float, opponent: float) -> float:
    """8.3.1"""
    gap = opponent - rating
    if has_gap_limit(settings, rating):
        return max(-GAP_LIMIT, min(GAP_LIMIT, gap))
    return gap


def percent_expected(settings: Settings, rating: float, opponent: float) -> int:
    """8.3.1, by table 8.1.2"""
    return expected_percent(counted_gap(settings, rating, opponent))


def k_of(settings: Settings, rating: float, player: Player) -> tuple[float, Ground]:
    """8.3.3. A K that was entered wins, as FIDE's own does not always follow the rule."""
    if given := player.k or settings.k:
        return given, Ground.GIVEN
    peak = max(rating, player.peak or 0)
    if peak >= MASTERS_FROM:
        return MASTERS_K, Ground.MASTER
    if player.born and settings.year and settings.year - player.born <= JUNIOR_AGE and peak < JUNIOR_UNDER:
        return FAST_K, Ground.JUNIOR
    if player.prior_games is not None and player.prior_games < NEWCOMER_GAMES:
        return FAST_K, Ground.NEWCOMER
    if not (player.peak or player.prior_games or player.born):
        return USUAL_K, Ground.RATING_ALONE
    return USUAL_K, Ground.ESTABLISHED


def limited_k(k: float, months_games: float) -> float:
    """8.3.3: the largest whole K that keeps K × games within the limit."""
    if k * months_games > MAX_K_TIMES_GAMES:
        return MAX_K_TIMES_GAMES // months_games
    return k


def change(settings: Settings, rating: float, player: Player, games: Sequence[Game]) -> Change:
    """8.3"""
    own_k, ground = k_of(settings, rating, player)
    months_games = fsum([game.weight for game in games]) + (player.other_games or 0)
    k = limited_k(own_k, months_games)

    # 8.3.2. Whole hundredths add up without float noise.
    lines = []
    hundredths = 0.0
    for game in games:
        percent = percent_expected(settings, rating, game.opponent)
        score = POINTS[game.result]
        surplus = game.weight * (100 * score - percent)
        hundredths += surplus
        lines.append(RatedGame(game, game.opponent - rating, percent / 100, score, k * surplus / 100))
    exact = k * hundredths / 100

    reached = rating + rounded(exact)  # 8.3.4
    listed = reached if reached >= LOWEST else None  # 7.2.1
    tally = Tally.of(lines)
    return Change(
        start=rating,
        own_k=own_k,
        ground=ground,
        months_games=months_games,
        k=k,
        lines=tuple(lines),
        tally=tally,
        surplus=hundredths / 100,
        change=exact,
        reached=reached,
        after=_afterwards(player, listed, tally.games),
    )


def stakes(settings: Settings, rating: float, player: Player, opponent: float) -> dict[GameResult, float]:
    """8.3, for each result of one game."""
    own_k, _ = k_of(settings, rating, player)
    k = limited_k(own_k, 1 + (player.other_games or 0))
    percent = percent_expected(settings, rating, opponent)
    return {result: k * (100 * score - percent) / 100 for result, score in POINTS.items()}


def first_rating(settings: Settings, player: Player, games: Sequence[Game]) -> FirstRating:
    """8.2"""
    lines = tuple(RatedGame(game, None, None, POINTS[game.result], None) for game in games)
    tally = Tally.of(lines)
    month = 12 * (settings.year or 0) + (settings.month or 0)
    earlier = [period for period in player.pooled or () if month - period.month < POOLED_MONTHS]  # 7.1.4
    pool = [
        *earlier,
        Pooled(month, tally.games, tally.score, fsum([game.opponent * game.weight for game in games])),
    ]
    played = fsum([period.games for period in pool])
    score = fsum([period.score for period in pool])
    qualifies = played >= FIRST_GAMES and score > 0  # 7.1.4

    opponents_total = fsum([period.opponents_total for period in pool])
    average = (opponents_total + ADDED_DRAWS * ADDED_OPPONENT) / (played + ADDED_DRAWS)
    percent = _percent(score + ADDED_DRAWS / 2, played + ADDED_DRAWS)
    earned = rounded(average + difference(percent))

    listed = min(earned, HIGHEST_FIRST) if qualifies and earned >= LOWEST else None
    after = _afterwards(player, listed, played)
    if listed is None and settings.month:
        # 8.2.1: a first event with no points is dropped. Later ones count, whatever they score.
        is_first_event = player.pooled is None
        if is_first_event and not score:
            pool = []
        after = after._replace(pooled=tuple(pool) if games else player.pooled)
    return FirstRating(lines, tally, played, score, qualifies, opponents_total, average, percent, earned, after)


def _afterwards(player: Player, listed: float | None, games: float) -> Player:
    """Returns the player after the games, with all that next month's K will rest on."""
    highest = max(player.peak or 0, player.rating or 0, listed or 0)
    # Where the real peak is not known, a lower one than this settles nothing.
    peak = highest if player.peak or highest >= JUNIOR_UNDER else None

    played = player.prior_games
    if listed is not None and player.rating is None:
        played = (played or 0) + games
    elif player.rating is not None and played is not None:
        played += games
    return Player(listed, player.k, peak=peak, prior_games=played, born=player.born)


def performance(record: Change | FirstRating) -> Performance:
    """Returns the performance by the average opponent and table 8.1.1, with no limit on any gap."""
    percent = _percent(record.tally.score, record.tally.games)
    return Performance(rounded(average_opponent(record.lines)), percent, difference(percent))


def _percent(score: float, games: float) -> int:
    return int(rounded(100 * score / games))
