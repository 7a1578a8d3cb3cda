"""A season as a club's members follow it: who stands where, who has moved, and each player's games."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from functools import cached_property
from statistics import fmean
from typing import NamedTuple, TypeAlias

from calculator.club.ranking import Ranking, Status
from calculator.club.season import GAME, Season
from calculator.club.standings import in_order, ranks_of
from calculator.model import POINTS, GameResult, Match, Side
from calculator.numbers import rounded

# The number of games with each result.
WinsAndLosses: TypeAlias = dict[GameResult, int]

_NO_GAMES = dict.fromkeys(POINTS, 0)


class Career(NamedTuple):
    """One player on the ladder. Ratings are whole.

    `earlier_rank` and `earlier_rating` are from before the last day of play, but a season's rating is its first.
    `numbers` are those of all the player's rated games, and `counted` those that make their record in this view.
    """

    position: int
    name: str
    status: Status
    rank: int | None
    rating: float | None
    earlier_rank: int | None
    earlier_rating: float | None
    numbers: Sequence[int]
    counted: Sequence[int]


class PlayedGame(NamedTuple):
    """One player's side of one game, with the whole ratings before and after its rating period.

    A postponed game has no ratings in its own season.
    """

    number: int
    match: Match
    side: Side[int]
    result: GameResult
    before: float | None
    after: float | None


class Ladder:
    """A rated season's players. `careers` go by position, and `standings` are those to show, in order.

    Games go by their number in `matches`, where any postponed ones follow those that are rated.
    """

    def __init__(self, season: Season, ranking: Ranking) -> None:
        self.season, self.ranking = season, ranking
        event, self.first = season.event, ranking.first or 0
        self.matches, rated = [*event.matches, *ranking.postponed], len(event.matches)
        self.counted = ranking.counted(self.matches)
        self._numbers = season.replay.numbers
        self._counted = self._numbers if ranking.first is None else self._counted_by_player()

        last_day = bisect_left(event.matches, event.last_day or date.min, key=lambda match: match.date or date.min)
        ratings = self._ratings_before(rated)
        statuses, ranks = self._standing(ratings, len(self.matches))
        earlier = self._ratings_before(last_day)
        _, earlier_ranks = self._standing(earlier, last_day)
        if ranking.first is not None:
            earlier = self._ratings_before(ranking.first)
        columns = (event.names, statuses, ranks, ratings, earlier_ranks, earlier, self._numbers, self._counted)
        self.careers = [Career(position, *row) for position, row in enumerate(zip(*columns, strict=True))]
        self.games_needed = ranking.games_needed(max(map(len, self._counted), default=0))

        by_rating = in_order([player.rating for player in season.replay.ends], event.names)
        # A name that stands only in a row that was left out may be nobody's.
        shown = [
            self.careers[at] for at in by_rating if self._numbers[at] or self._counted[at] or at < event.listed
        ]
        self.standings = [career for status in Status for career in shown if career.status is status]

    @cached_property
    def is_for_many(self) -> bool:
        """Whether most games have three or more sides, so that a place says more than a win or a loss."""
        return 2 * sum(len(self.matches[number].sides) > 2 for number in self.counted) > len(self.counted)

    @cached_property
    def has_several_days(self) -> bool:
        matches = self.season.event.matches
        return self.first < len(matches) and matches[self.first].date != matches[-1].date

    @cached_property
    def results(self) -> list[list[GameResult]]:
        """How each player's counted games went, by position."""
        results: list[list[GameResult]] = [[] for _ in self.careers]
        for match in map(self.matches.__getitem__, self.counted):
            for side in match.sides:
                for position in side.players:
                    results[position].append(match.result_of(side))
        return results

    def average_place(self, career: Career) -> float:
        return fmean([self.matches[number].side_of(career.position).place for number in career.counted])

    def points_won(self, number: int, position: int) -> float | None:
        """Returns the change in one game, between whole ratings. In a rating period a game has none of its own."""
        if self.season.period != GAME or number >= len(self.season.event.matches):
            return None
        start = self.season.replay.before[number][self.matches[number].players.index(position)]
        before, after = self._whole(position, start, number), self.rating_after(number, position)
        return None if before is None or after is None else after - before

    def games_of(self, career: Career) -> list[PlayedGame]:
        """Returns all of a player's games. Each rating is the one after the game before, so that changes add up."""
        season, replay, games = self.season, self.season.replay, []
        period = before = after = None
        for number in career.numbers:
            match = self.matches[number]
            if season.period_of(number) != period:
                at = match.players.index(career.position)
                start = replay.before[number][at]
                before = _whole(start) if period is None else after
                after, period = _whole(replay.after[number][at], start), season.period_of(number)
            games.append(_played(number, match, career.position, before, after))
        return games

    def counted_among(self, career: Career, played: Sequence[PlayedGame]) -> list[PlayedGame]:
        """Returns those of a player's games that make their record, with any postponed ones."""
        rated = {game.number: game for game in played}
        return [rated.get(at) or _played(at, self.matches[at], career.position) for at in career.counted]

    def rating_after(self, number: int, position: int) -> float | None:
        """Returns a player's whole rating after one of their games, or after its rating period."""
        replay, at = self.season.replay, self.matches[number].players.index(position)
        return _whole(replay.after[number][at], replay.before[number][at])

    def _ratings_before(self, stop: int) -> list[float | None]:
        replay = self.season.replay
        is_the_end = stop >= len(replay.matches)
        exact = [player.rating for player in replay.ends] if is_the_end else replay.ratings_before(stop)
        return [self._whole(position, rating, stop) for position, rating in enumerate(exact)]

    def _whole(self, position: int, rating: float | None, games: int) -> float | None:
        """Rounds a player's rating after so many games. A half goes away from their rating before."""
        played = bisect_left(self._numbers[position], games)
        if not played:
            return _whole(rating)
        number = self._numbers[position][played - 1]
        return _whole(rating, self.season.replay.before[number][self.matches[number].players.index(position)])

    def _counted_by_player(self) -> list[list[int]]:
        counted: list[list[int]] = [[] for _ in self._numbers]
        for number in self.counted:
            for side in self.matches[number].sides:
                for position in side.players:
                    counted[position].append(number)
        return counted

    def _standing(self, ratings: Sequence[float | None], stop: int) -> tuple[list[Status], list[int | None]]:
        """Returns everyone's status and rank before game `stop`."""

        def last_game(*games: Sequence[int]) -> Match | None:
            before = [own[at - 1] for own in games if (at := bisect_left(own, stop))]
            return self.matches[max(before)] if before else None

        played = [bisect_left(own, stop) for own in self._counted]
        latest = last_game(range(len(self.season.event.matches)))
        statuses = self.ranking.statuses(played, list(map(last_game, self._numbers, self._counted)), latest)
        ranked = [
            rating if status is Status.RANKED else None for rating, status in zip(ratings, statuses, strict=True)
        ]
        return statuses, ranks_of(ranked)


def _played(
    number: int, match: Match, position: int, before: float | None = None, after: float | None = None
) -> PlayedGame:
    side = match.side_of(position)
    return PlayedGame(number, match, side, match.result_of(side), before, after)


def against_each(games: Sequence[PlayedGame]) -> dict[int, WinsAndLosses]:
    """Returns a player's results against each person, the most often met first."""
    records = defaultdict[int, WinsAndLosses](_NO_GAMES.copy)
    for game in games:
        for other in game.match.sides:
            for opponent in () if other is game.side else other.players:
                records[opponent][game.side.result_against(other)] += 1
    return _most_games_first(records)


def with_each(position: int, games: Sequence[PlayedGame]) -> dict[int, WinsAndLosses]:
    """Returns a player's results with each partner, the most frequent first."""
    records = defaultdict[int, WinsAndLosses](_NO_GAMES.copy)
    for game in games:
        for partner in game.side.players:
            if partner != position:
                records[partner][game.result] += 1
    return _most_games_first(records)


def _most_games_first(records: dict[int, WinsAndLosses]) -> dict[int, WinsAndLosses]:
    return dict(sorted(records.items(), key=lambda record: -sum(record[1].values())))


def _whole(rating: float | None, old: float | None = None) -> float | None:
    return None if rating is None else rounded(rating, 0, old or 0)
