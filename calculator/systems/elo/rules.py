"""Plain Elo: change = K × (score − expected), for one player or a whole event."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from math import fsum
from operator import attrgetter
from typing import NamedTuple

from calculator.model import OPPOSITE, POINTS, Match, RatedGame, Tally, Team
from calculator.systems import performance as performances
from calculator.systems.curves import LN10, logistic
from calculator.systems.in_turn import in_turn


@dataclass(frozen=True)
class Settings:
    k: float = 20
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
    rating: float
    k: float | None = None


class Game(NamedTuple):
    """In a team game `opponent` is the other side's average, and `partners` how far they lift the player's own."""

    opponent: float
    result: str
    weight: float = 1
    advantage: float = 0
    partners: float = 0
    in_teams: bool = False


class Record(NamedTuple):
    """`earned` is the change before the floor."""

    player: Player
    k: float
    lines: Sequence[RatedGame[Game]]
    tally: Tally
    earned: float
    new_rating: float

    @property
    def start(self) -> float:
        return self.player.rating

    @property
    def change(self) -> float:
        return self.new_rating - self.start

    @property
    def after(self) -> Player:
        return Player(self.new_rating, self.player.k)


def gap(rating: float, game: Game) -> float:
    return game.opponent - rating - game.partners


def capped(settings: Settings, gap: float) -> float:
    if not settings.cap:
        return gap
    return max(-settings.cap, min(settings.cap, gap))


def expected_score(settings: Settings, rating: float, game: Game) -> float:
    counted = capped(settings, gap(rating, game) - game.advantage)
    return logistic(-counted * LN10 / settings.scale)


def score_of(settings: Settings, result: str) -> float:
    return settings.draw if result == "draw" else POINTS[result]


def stakes(settings: Settings, player: Player, game: Game) -> dict[str, float]:
    """Returns the change that each result of one game would bring."""
    rating, k = player.rating, _k(settings, player)
    expected = expected_score(settings, rating, game)
    return {
        result: _moved(settings, rating, k * (score_of(settings, result) - expected)) - rating for result in POINTS
    }


def drift(settings: Settings, k: float) -> float:
    """What one draw adds to the two players' ratings together."""
    return k * (2 * settings.draw - 1)


def performance(settings: Settings, record: Record) -> float | None:
    # A stronger partner or an advantage is worth the same as a weaker opponent.
    games = [line.game for line in record.lines]
    opponents = [game.opponent - game.partners - game.advantage for game in games]
    return performances.exact(record.lines, record.tally, settings.scale, opponents)


def rate(settings: Settings, player: Player, games: Sequence[Game]) -> Record:
    if not settings.ladder:
        return _at_once(settings, player, games)
    turns = in_turn([player], games, lambda game, _: {0: [game]}, partial(_at_once, settings))
    return _ladder(settings, [player], turns)[0]


def rate_event(settings: Settings, players: Sequence[Player], matches: Sequence[Match]) -> list[Record]:
    if not settings.ladder:
        games = _games_by_player(matches, players)
        return [_at_once(settings, player, games[position]) for position, player in enumerate(players)]
    played_at_once = (group for _, group in groupby(matches, attrgetter("number")))
    turns = in_turn(players, played_at_once, _games_by_player, partial(_at_once, settings))
    return _ladder(settings, players, turns)


def _at_once(settings: Settings, player: Player, games: Sequence[Game]) -> Record:
    """Every game is rated from the same rating."""
    rating, k = player.rating, _k(settings, player)
    lines = []
    for game in games:
        expected = expected_score(settings, rating, game)
        score = score_of(settings, game.result)
        change = k * game.weight * (score - expected)
        lines.append(RatedGame(game, gap(rating, game), expected, score, change))
    tally = Tally.of(lines)
    earned = k * tally.surplus
    return Record(player, k, tuple(lines), tally, earned, _moved(settings, rating, earned))


def _ladder(settings: Settings, players: Sequence[Player], turns: Iterable[tuple[int, Record]]) -> list[Record]:
    """Each player's turns, gathered into one record."""
    lines: list[list[RatedGame[Game]]] = [[] for _ in players]
    reached = [player.rating for player in players]
    for position, turn in turns:
        lines[position] += _as_floored(turn)
        reached[position] = turn.new_rating
    records = []
    for player, own_lines, rating in zip(players, lines, reached, strict=True):
        k, tally = _k(settings, player), Tally.of(own_lines)
        records.append(Record(player, k, tuple(own_lines), tally, k * tally.surplus, rating))
    return records


def _as_floored(turn: Record) -> Sequence[RatedGame[Game]]:
    """Where the floor stopped a fall, the turn's games show what they really cost."""
    if turn.new_rating == turn.start + turn.earned:
        return turn.lines
    share = turn.change / turn.earned
    return [line._replace(change=share * (line.change or 0)) for line in turn.lines]


def _k(settings: Settings, player: Player) -> float:
    return settings.k if player.k is None else player.k


def _moved(settings: Settings, rating: float, change: float) -> float:
    """A floor stops a fall, but lifts nobody who was already below it."""
    if settings.floor is None:
        return rating + change
    return max(rating + change, min(rating, settings.floor))


def _games_by_player(matches: Iterable[Match], players: Sequence[Player]) -> dict[int, list[Game]]:
    """Each player's side of each match. A team plays at its average rating."""
    games = defaultdict(list)
    for match in matches:
        white, black = _average(match.white, players), _average(match.black, players)
        in_teams = len(match.white) + len(match.black) > 2
        for member in match.white:
            partners = white - players[member].rating
            games[member].append(Game(black, match.result, match.weight, 0, partners, in_teams))
        for member in match.black:
            partners = black - players[member].rating
            games[member].append(Game(white, OPPOSITE[match.result], match.weight, 0, partners, in_teams))
    return games


def _average(side: Team, players: Sequence[Player]) -> float:
    return fsum([players[member].rating for member in side]) / len(side)
