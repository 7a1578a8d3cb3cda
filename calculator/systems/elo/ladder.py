"""A whole ladder under plain Elo. It keeps only numbers, and builds a player's working when that is asked for."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property
from itertools import combinations
from math import fsum
from operator import itemgetter, mul
from typing import NamedTuple, Self, cast

from calculator.model import AnyPlayer, Match, Player, RatedGames, Side, Tally
from calculator.systems.base import AnyResult, AnySystem, Result
from calculator.systems.elo import rules
from calculator.systems.replay import Forecast, Replay


class Totals(NamedTuple):
    """A player's season on a ladder, without the `lines` of each game."""

    start: float
    after: rules.Player
    tally: Tally
    opponents: Sequence[float]
    weights: Sequence[float]
    lines: RatedGames = ()

    @property
    def new_rating(self) -> float:
        return self.after.rating

    @property
    def change(self) -> float:
        return self.new_rating - self.start


class LadderReplay(Replay):
    """A ladder, rated by the sums of `rules.at_once` without its records. A property test holds the two equal."""

    def __init__(self, system: AnySystem, players: Sequence[rules.Player], matches: Sequence[Match]) -> None:
        self._system, self._players, self.matches = system, players, matches
        self._settings = settings = system.settings
        self._ratings = [player.rating for player in players]
        self._counts_games = any(rules.is_counted(settings, player) for player in players)
        self._played = [0] * len(players)
        self._factors = [rules.k_of(settings, player) for player in players]
        self._before: list[Sequence[float]] = []
        self._after: list[Sequence[float]] = []
        self._forecasts: list[Forecast] = []
        self.starts = list(map(_as_entered, players))
        self._play()
        self._finish(self._played, self._ratings)

    @property
    def before(self) -> Sequence[Sequence[float]]:
        return self._before

    @property
    def after(self) -> Sequence[Sequence[float]]:
        return self._after

    @property
    def forecasts(self) -> Sequence[Forecast]:
        return self._forecasts

    @cached_property
    def results(self) -> list[AnyResult]:
        return [Result(self._system, self._totals(position, own)) for position, own in enumerate(self._meetings())]

    def until(self, stop: int) -> Self:
        part = copy(self)
        vars(part).pop("results", None)
        part.matches, part._before, part._after = self.matches[:stop], self._before[:stop], self._after[:stop]
        part._forecasts = self._forecasts[: bisect_left(self._forecasts, stop, key=itemgetter(0))]
        part.numbers = [own[: bisect_left(own, stop)] for own in self.numbers]
        part._finish(map(len, part.numbers), cast("list[float]", self.ratings_before(stop)))
        return part

    def result_of(self, position: int) -> AnyResult:
        records = (self._record(number, position, played) for played, number in enumerate(self.numbers[position]))
        return Result(self._system, rules.one_after_another(self._settings, self._players[position], records))

    def result_in(self, number: int, position: int) -> AnyResult:
        played = bisect_left(self.numbers[position], number)
        return Result(self._system, self._record(number, position, played))

    def _play(self) -> None:
        """Rates every game.

        Most are between two players, and skip the averages and the pairs of `_play_in_company`.
        """
        settings, ratings, factors = self._settings, self._ratings, self._factors
        for number, match in enumerate(self.matches):
            sides = match.sides
            first, second = sides[0], sides[1]
            if len(sides) + len(first.players) + len(second.players) > 4:
                self._play_in_company(number, match)
                continue
            one, other = first.players[0], second.players[0]
            before = rating, opponent = ratings[one], ratings[other]
            expected = rules.expected_at(settings, opponent - rating)
            score, opponents_score = self._scores(first, second)
            after = ratings[one], ratings[other] = (
                rules.moved(settings, rating, factors[one] * (score - expected)),
                rules.moved(settings, opponent, factors[other] * (opponents_score - (1 - expected))),
            )
            self._forecasts.append((number, first, second, rating, opponent, expected))
            self._before.append(before)
            self._after.append(after)
            if self._counts_games:
                self._count_game((one, other))

    def _play_in_company(self, number: int, match: Match) -> None:
        """Rates a team game or a finishing order, which is one game shared out among the opponents."""
        settings, ratings, sides, players = self._settings, self._ratings, match.sides, match.players
        levels = [rules.level_of(side, ratings) for side in sides]
        surplus = [0.0] * len(sides)
        for one, other in combinations(range(len(sides)), 2):
            expected = rules.expected_at(settings, levels[other] - levels[one])
            score, opponents_score = self._scores(sides[one], sides[other])
            surplus[one] += score - expected
            surplus[other] += opponents_score - (1 - expected)
            self._forecasts.append((number, sides[one], sides[other], levels[one], levels[other], expected))
        self._before.append([ratings[position] for position in players])
        for side, own in zip(sides, surplus, strict=True):
            for position in side.players:
                change = self._factors[position] * own / (len(sides) - 1)
                ratings[position] = rules.moved(settings, ratings[position], change)
        self._after.append([ratings[position] for position in players])
        if self._counts_games:
            self._count_game(players)

    def _scores(self, first: Side[int], second: Side[int]) -> tuple[float, float]:
        if first.place == second.place:
            return self._settings.draw, self._settings.draw
        return (1, 0) if first.place < second.place else (0, 1)

    def _count_game(self, players: Sequence[int]) -> None:
        for position in players:
            self._played[position] += 1
            self._factors[position] = rules.k_of(self._settings, self._players[position], self._played[position])

    def _finish(self, played: Iterable[int], ratings: Sequence[float]) -> None:
        ends = zip(self._players, played, ratings, strict=True)
        self._final = [rules.having_played(self._settings, *end) for end in ends]
        self.ends = list(map(_as_entered, self._final))

    def _record(self, number: int, position: int, played: int) -> rules.Record:
        """Returns the working of one game, for a player who has `played` so many of the ladder's before it."""
        match = self.matches[number]
        ratings = dict(zip(match.players, self._before[number], strict=True))
        games = [game for member, game in rules.games_in(match, ratings) if member == position]
        player = rules.having_played(self._settings, self._players[position], played, ratings[position])
        return rules.at_once(self._settings, player, games)

    def _meetings(self) -> list[list[float]]:
        """Returns four figures for each side that a player met: its rating, the weight, the score and the expected.

        They follow each other in one list, as a record for each would take several times as long.
        """
        meetings: list[list[float]] = [[] for _ in self._players]
        for number, first, second, level, other_level, expected in self._forecasts:
            match, one, other = self.matches[number], first.players, second.players
            weight = 1 / (len(match.sides) - 1)
            score, opponents_score = self._scores(first, second)
            if len(one) + len(other) == 2:
                meetings[one[0]] += other_level, weight, score, expected
                meetings[other[0]] += level, weight, opponents_score, 1 - expected
                continue
            # In a team, the opponent is as far above each member as the other team is above their own.
            ratings, gap = dict(zip(match.players, self._before[number], strict=True)), other_level - level
            for position in one:
                meetings[position] += ratings[position] + gap, weight, score, expected
            for position in other:
                meetings[position] += ratings[position] - gap, weight, opponents_score, 1 - expected
        return meetings

    def _totals(self, position: int, meetings: Sequence[float]) -> Totals:
        opponents, weights, scores, expected = (meetings[at::4] for at in range(4))
        tally = Tally(fsum(weights), fsum(map(mul, weights, scores)), fsum(map(mul, weights, expected)))
        return Totals(self._players[position].rating, self._final[position], tally, opponents, weights)


def _as_entered(player: rules.Player) -> AnyPlayer:
    facts = {"k": player.k, "prior_games": player.prior_games}
    return Player(player.rating, {name: value for name, value in facts.items() if value is not None})
