"""A season as a club's members follow it: who stands where, who has moved, and each player's games."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from calculator.club.ranking import Ranking, Status
from calculator.club.season import Season
from calculator.club.standings import in_order, ranks_of
from calculator.model import Match, Side
from calculator.numbers import rounded


class Career(NamedTuple):
    """One player on the ladder. Ratings are whole.

    `earlier_rank` and `earlier_rating` are from before the last day of play, but a season's rating is its first.
    `numbers` are those of all the player's games, and `results` say how those of the season went.
    """

    position: int
    name: str
    status: Status
    rank: int | None
    rating: float | None
    earlier_rank: int | None
    earlier_rating: float | None
    numbers: Sequence[int]
    results: Sequence[str]

    @property
    def in_season(self) -> Sequence[int]:
        return self.numbers[len(self.numbers) - len(self.results) :]


class PlayedGame(NamedTuple):
    """One player's side of one game, with the whole ratings before and after its rating period."""

    number: int
    match: Match
    side: Side[int]
    result: str
    before: float | None
    after: float | None


class Ladder:
    """A rated season's players. `careers` go by position, and `standings` are those to show, in order."""

    def __init__(self, season: Season, ranking: Ranking) -> None:
        self.season, self.ranking = season, ranking
        event, self.first = season.event, ranking.first or 0
        self._numbers: list[list[int]] = [[] for _ in event.players]
        self._results: list[list[str]] = [[] for _ in event.players]
        for number, match in enumerate(event.matches):
            for side, result in zip(match.sides, results_of(match), strict=True):
                for position in side.players:
                    self._numbers[position].append(number)
                    self._results[position].append(result)

        games = len(event.matches)
        last_day = bisect_left(event.matches, event.last_day or date.min, key=lambda match: match.date or date.min)
        statuses, ranks, ratings = self._before(games)
        _, earlier_ranks, earlier = self._before(last_day)
        if ranking.first is not None:
            _, _, earlier = self._before(ranking.first)
        results = [
            own[bisect_left(numbers, self.first) :]
            for numbers, own in zip(self._numbers, self._results, strict=True)
        ]
        columns = (event.names, statuses, ranks, ratings, earlier_ranks, earlier, self._numbers, results)
        self.careers = [Career(position, *row) for position, row in enumerate(zip(*columns, strict=True))]
        self.games_needed = ranking.games_needed(max(map(len, results), default=0))

        by_rating = in_order([player.rating for player in season.replay.ends], event.names)
        # A name that stands only in a row that was left out may be nobody's.
        shown = [self.careers[at] for at in by_rating if self._numbers[at] or at < event.listed]
        self.standings = [career for status in Status for career in shown if career.status is status]

    def games_of(self, career: Career) -> list[PlayedGame]:
        """Returns all of a player's games. Each rating is the one after the game before, so that changes add up."""
        season, replay, games = self.season, self.season.replay, []
        period = before = after = None
        for number, result in zip(career.numbers, self._results[career.position], strict=True):
            match = season.event.matches[number]
            if season.period_of(number) != period:
                at = match.players.index(career.position)
                start = replay.before[number][at]
                before = _whole(start) if period is None else after
                after, period = _whole(replay.after[number][at], start), season.period_of(number)
            games.append(PlayedGame(number, match, match.side_of(career.position), result, before, after))
        return games

    def _before(self, stop: int) -> tuple[list[Status], list[int | None], list[float | None]]:
        """Returns everyone's status, rank and whole rating before game `stop`."""
        replay = self.season.replay
        is_the_end = stop >= len(replay.matches)
        exact = [player.rating for player in replay.ends] if is_the_end else replay.ratings_before(stop)
        ratings = [self._whole(position, rating, stop) for position, rating in enumerate(exact)]
        statuses = self.ranking.statuses(replay.matches, self._numbers, stop)
        ranked = [
            rating if status is Status.RANKED else None for rating, status in zip(ratings, statuses, strict=True)
        ]
        return statuses, ranks_of(ranked), ratings

    def _whole(self, position: int, rating: float | None, games: int) -> float | None:
        """Rounds a player's rating after so many of the season's games.

        A half goes away from their rating before.
        """
        played = bisect_left(self._numbers[position], games)
        if not played:
            return _whole(rating)
        number = self._numbers[position][played - 1]
        at = self.season.event.matches[number].players.index(position)
        return _whole(rating, self.season.replay.before[number][at])


def results_of(match: Match) -> list[str]:
    """Returns each side's result. In a finishing order only first place wins."""
    places = [side.place for side in match.sides]
    best = min(places)
    if best == max(places):
        return ["draw"] * len(places)
    return ["win" if place == best else "loss" for place in places]


def against_each(games: Sequence[PlayedGame]) -> dict[int, Counter[str]]:
    """Returns a player's results against each person, the most often met first."""
    records = defaultdict[int, Counter[str]](Counter)
    for game in games:
        for other in game.match.sides:
            for opponent in () if other is game.side else other.players:
                records[opponent][game.side.result_against(other)] += 1
    return _most_games_first(records)


def with_each(position: int, games: Sequence[PlayedGame]) -> dict[int, Counter[str]]:
    """Returns a player's results with each partner, the most frequent first."""
    records = defaultdict[int, Counter[str]](Counter)
    for game in games:
        for partner in game.side.players:
            if partner != position:
                records[partner][game.result] += 1
    return _most_games_first(records)


def _most_games_first(records: dict[int, Counter[str]]) -> dict[int, Counter[str]]:
    return dict(sorted(records.items(), key=lambda record: -record[1].total()))


def _whole(rating: float | None, old: float | None = None) -> float | None:
    return None if rating is None else rounded(rating, 0, old or 0)
