"""A whole ladder under plain Elo. It keeps only numbers, and builds a player's working when that is asked for."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from math import fsum
from operator import mul
from typing import NamedTuple, TypeAlias

from calculator.model import AnyPlayer, Match, Player, RatedGames, Tally
from calculator.systems.base import AnyResult, AnySystem, Result
from calculator.systems.elo import rules
from calculator.systems.replay import Replay

# One player against one other side: the opponent's rating, the weight, the score and the expected score.
# It is a plain tuple, which takes a tenth of the time to make.
_Meeting: TypeAlias = tuple[float, float, float, float]


class Totals(NamedTuple):
    """A player's season on a ladder, without the `lines` of each game."""

    start: float
    after: rules.Player
    tally: Tally
    opponents: Sequence[float] = ()
    weights: Sequence[float] = ()
    lines: RatedGames = ()

    @property
    def new_rating(self) -> float:
        return self.after.rating

    @property
    def change(self) -> float:
        return self.new_rating - self.start


class Ladder(Replay):
    def __init__(self, system: AnySystem, players: Sequence[rules.Player], matches: Sequence[Match]) -> None:
        self._system, self._players, self.matches = system, players, matches
        self._settings: rules.Settings = system.settings
        self._ratings = [player.rating for player in players]
        self._before: list[Sequence[float]] = []
        self._after: list[Sequence[float]] = []
        self._meetings: list[list[_Meeting]] = [[] for _ in players]
        self._play()
        self._final = [
            player._replace(rating=rating) for player, rating in zip(players, self._ratings, strict=True)
        ]
        self.starts = list(map(_as_entered, players))
        self.ends = list(map(_as_entered, self._final))

    @property
    def before(self) -> Sequence[Sequence[float]]:
        return self._before

    @property
    def after(self) -> Sequence[Sequence[float]]:
        return self._after

    @cached_property
    def results(self) -> list[AnyResult]:
        return [Result(self._system, self._totals(position)) for position in range(len(self._players))]

    def result_of(self, position: int) -> AnyResult:
        numbers = (number for number, match in enumerate(self.matches) if position in match.players)
        records = (self._record(number, position) for number in numbers)
        return Result(self._system, rules.one_after_another(self._settings, self._players[position], records))

    def result_in(self, number: int, position: int) -> AnyResult:
        return Result(self._system, self._record(number, position))

    def _play(self) -> None:
        """Most games are between two players.

        They skip the records of `_play_in_company`, which do the same sums.
        """
        settings, ratings, meetings = self._settings, self._ratings, self._meetings
        factors = [rules.k_of(settings, player) for player in self._players]
        for match in self.matches:
            first, second = match.sides[:2]
            if len(match.sides) + len(first.players) + len(second.players) > 4:
                self._play_in_company(match)
                continue
            one, other = first.players[0], second.players[0]
            rating, opponent = ratings[one], ratings[other]
            expected = rules.expected_at(settings, opponent - rating)
            score = settings.draw if first.place == second.place else float(first.place < second.place)
            opponents_score = score if first.place == second.place else 1 - score
            ratings[one] = rules.moved(settings, rating, factors[one] * (score - expected))
            ratings[other] = rules.moved(settings, opponent, factors[other] * (opponents_score - (1 - expected)))
            meetings[one].append((opponent, 1, score, expected))
            meetings[other].append((rating, 1, opponents_score, 1 - expected))
            self._before.append((rating, opponent))
            self._after.append((ratings[one], ratings[other]))

    def _play_in_company(self, match: Match) -> None:
        """Rates a team game or a finishing order."""
        ratings, players = self._ratings, match.players
        self._before.append([ratings[position] for position in players])
        games = defaultdict(list)
        for position, game in rules.games_in(match, ratings):
            games[position].append(game)
        for position in players:
            player = self._players[position]._replace(rating=ratings[position])
            record = rules.at_once(self._settings, player, games[position])
            ratings[position] = record.new_rating
            self._meetings[position] += [
                (game.opponent - game.partners, game.weight, score, expected or 0)
                for game, _, expected, score, _ in record.lines
            ]
        self._after.append([ratings[position] for position in players])

    def _record(self, number: int, position: int) -> rules.Record:
        match = self.matches[number]
        ratings = dict(zip(match.players, self._before[number], strict=True))
        games = [game for member, game in rules.games_in(match, ratings) if member == position]
        return rules.at_once(self._settings, self._players[position]._replace(rating=ratings[position]), games)

    def _totals(self, position: int) -> Totals:
        start, final = self._players[position].rating, self._final[position]
        if not self._meetings[position]:
            return Totals(start, final, Tally(0, 0, 0))
        opponents, weights, scores, expected = zip(*self._meetings[position], strict=True)
        tally = Tally(fsum(weights), fsum(map(mul, weights, scores)), fsum(map(mul, weights, expected)))
        return Totals(start, final, tally, opponents, weights)


def _as_entered(player: rules.Player) -> AnyPlayer:
    facts = {name: value for name, value in player._asdict().items() if name != "rating" and value is not None}
    return Player(player.rating, facts)
