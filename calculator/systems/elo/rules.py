"""Plain Elo: change = K × (score − expected), for one player or a whole event."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import permutations
from math import fsum
from typing import NamedTuple

from calculator.model import POINTS, GameResult, Match, RatedGame, Side, Tally
from calculator.systems import performance as performances
from calculator.systems.curves import LN10, logistic
from calculator.systems.in_turn import in_turn

# K = base K + boost ÷ (games played + 5). A rating whose history is not known counts as that of 30 games.
BOOST_OFFSET = 5
ASSUMED_GAMES = 30


@dataclass(frozen=True)
class Settings:
    k: float = 20
    boost: float = 0
    draw: float = 0.5
    cap: float = 0  # none
    scale: float = 400
    floor: float | None = None
    order: str = "start"
    start: float = 1500

    @property
    def ladder(self) -> bool:
        return self.order == "running"


class Player(NamedTuple):
    """A player. Their own `k` is fixed, and takes no boost."""

    rating: float
    k: float | None = None
    prior_games: float | None = None


class Game(NamedTuple):
    """One player's side of a game.

    In a team game `opponent` is the other side's average, and `partners` how far they lift the player's own.
    """

    opponent: float
    result: GameResult
    weight: float = 1
    advantage: float = 0
    partners: float = 0
    in_teams: bool = False


class Record(NamedTuple):
    """One player's rated games.

    `earned` is the change before the floor. `k` is that of the first game, and `last_k` that of the last.
    """

    player: Player
    k: float
    lines: Sequence[RatedGame[Game]]
    tally: Tally
    earned: float
    after: Player
    last_k: float

    @property
    def start(self) -> float:
        return self.player.rating

    @property
    def change(self) -> float:
        return self.new_rating - self.start

    @property
    def new_rating(self) -> float:
        return self.after.rating


def gap(rating: float, game: Game) -> float:
    return game.opponent - rating - game.partners


def capped(settings: Settings, gap: float) -> float:
    if not settings.cap:
        return gap
    return max(-settings.cap, min(settings.cap, gap))


def expected_at(settings: Settings, gap: float) -> float:
    """Returns the expected score against an opponent who is `gap` points higher."""
    return logistic(-capped(settings, gap) * LN10 / settings.scale)


def expected_score(settings: Settings, rating: float, game: Game) -> float:
    return expected_at(settings, gap(rating, game) - game.advantage)


def score_of(settings: Settings, result: GameResult) -> float:
    return settings.draw if result == "draw" else POINTS[result]


def stakes(settings: Settings, player: Player, game: Game) -> dict[GameResult, float]:
    """Returns the change that each result of one game would bring."""
    rating, k = player.rating, k_of(settings, player)
    expected = expected_score(settings, rating, game)
    return {
        result: moved(settings, rating, k * (score_of(settings, result) - expected)) - rating for result in POINTS
    }


def drift(settings: Settings, k: float) -> float:
    """Returns what one draw adds to the two players' ratings together."""
    return k * (2 * settings.draw - 1)


def performance(settings: Settings, record: Record) -> float | None:
    # A stronger partner or an advantage is worth the same as a weaker opponent.
    games = [line.game for line in record.lines]
    opponents = [game.opponent - game.partners - game.advantage for game in games]
    return performances.against(opponents, [game.weight for game in games], record.tally, settings.scale)


def rate(settings: Settings, player: Player, games: Sequence[Game]) -> Record:
    if not settings.ladder:
        return at_once(settings, player, games)
    turns = in_turn([player], games, lambda game, _: {0: [game]}, partial(at_once, settings))
    return one_after_another(settings, player, (record for _, record in turns))


def rate_event(settings: Settings, players: Sequence[Player], matches: Sequence[Match]) -> list[Record]:
    """Rates every game from the starting ratings."""
    ratings = [player.rating for player in players]
    games: list[list[Game]] = [[] for _ in players]
    for match in matches:
        for position, game in games_in(match, ratings):
            games[position].append(game)
    return [at_once(settings, player, own) for player, own in zip(players, games, strict=True)]


def level_of(side: Side[int], ratings: Sequence[float] | Mapping[int, float]) -> float:
    """Returns the rating that a side plays at, which for a team is its average."""
    if len(side.players) == 1:
        return ratings[side.players[0]]
    return fsum([ratings[member] for member in side.players]) / len(side.players)


def games_in(match: Match, ratings: Sequence[float] | Mapping[int, float]) -> Iterator[tuple[int, Game]]:
    """Yields each player's position and their game against each other side."""
    levels = [level_of(side, ratings) for side in match.sides]
    # A finishing order is one game, shared out among the opponents.
    weight = 1 / (len(levels) - 1)
    for (own, own_level), (other, other_level) in permutations(zip(match.sides, levels, strict=True), 2):
        result = own.result_against(other)
        in_teams = len(own.players) + len(other.players) > 2
        for member in own.players:
            yield member, Game(other_level, result, weight, 0, own_level - ratings[member], in_teams)


def at_once(settings: Settings, player: Player, games: Sequence[Game]) -> Record:
    """Rates all of a player's games from the same rating."""
    rating, k = player.rating, k_of(settings, player)
    lines = []
    for game in games:
        expected = expected_score(settings, rating, game)
        score = score_of(settings, game.result)
        change = k * game.weight * (score - expected)
        lines.append(RatedGame(game, gap(rating, game), expected, score, change))
    tally = Tally.of(lines)
    earned = k * tally.surplus
    after = having_played(settings, player, round(tally.games), moved(settings, rating, earned))
    return Record(player, k, tuple(lines), tally, earned, after, k)


def one_after_another(settings: Settings, player: Player, records: Iterable[Record]) -> Record:
    """Gathers a player's games on a ladder into one record."""
    lines: list[RatedGame[Game]] = []
    earned = []
    k = last_k = k_of(settings, player)
    after = having_played(settings, player, 0, player.rating)
    for record in records:
        lines += _as_floored(record)
        earned.append(record.earned)
        after, last_k = record.after, record.k
    return Record(player, k, tuple(lines), Tally.of(lines), fsum(earned), after, last_k)


def _as_floored(turn: Record) -> Sequence[RatedGame[Game]]:
    """Returns a turn's games with what they really cost, where the floor stopped a fall."""
    if turn.new_rating == turn.start + turn.earned:
        return turn.lines
    share = turn.change / turn.earned
    return [line._replace(change=share * (line.change or 0)) for line in turn.lines]


def k_of(settings: Settings, player: Player, more_games: int = 0) -> float:
    """Returns a player's K, now or after so many more games."""
    if player.k is not None:
        return player.k
    return settings.k + settings.boost / (games_of(player) + more_games + BOOST_OFFSET)


def games_of(player: Player) -> float:
    return ASSUMED_GAMES if player.prior_games is None else player.prior_games


def is_counted(settings: Settings, player: Player) -> bool:
    """Returns whether a player's games are counted, which is only where the count matters or was given."""
    return bool(settings.boost) or player.prior_games is not None


def having_played(settings: Settings, player: Player, games: int, rating: float) -> Player:
    """Returns the player after so many more games."""
    return Player(rating, player.k, games_of(player) + games if is_counted(settings, player) else None)


def moved(settings: Settings, rating: float, change: float) -> float:
    """Returns the rating after a change. A floor stops a fall, but lifts nobody who was already below it."""
    if settings.floor is None:
        return rating + change
    return max(rating + change, min(rating, settings.floor))
