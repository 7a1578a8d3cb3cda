"""A season as a club's members follow it: who stands where, who has moved, and each player's games."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from calculator.club.season import Season
from calculator.club.standings import in_order, ranks_of
from calculator.model import Match, Side, Team
from calculator.numbers import rounded


class Career(NamedTuple):
    """One player on the ladder. Ratings are whole, and the `earlier` figures are from before the last day of play.

    `numbers` are those of the player's games, and `results` say how each went.
    """

    position: int
    name: str
    rank: int | None
    rating: float | None
    earlier_rank: int | None
    earlier_rating: float | None
    numbers: Sequence[int]
    results: Sequence[str]


class PlayedGame(NamedTuple):
    """One player's side of one game, with the whole ratings before and after its rating period."""

    number: int
    match: Match
    side: Side[int]
    result: str
    before: float | None
    after: float | None


class Ladder:
    """A rated season's players. `careers` go by position, and `standings` are the same in order."""

    def __init__(self, season: Season) -> None:
        self.season = season
        event = season.event
        self._numbers: list[list[int]] = [[] for _ in event.players]
        results: list[list[str]] = [[] for _ in event.players]
        for number, match in enumerate(event.matches):
            for side, result in zip(match.sides, results_of(match), strict=True):
                for position in side.players:
                    self._numbers[position].append(number)
                    results[position].append(result)

        exact = [player.rating for player in season.replay.ends]
        ratings = [self._whole(position, rating, len(event.matches)) for position, rating in enumerate(exact)]
        ranks = self._ranks(ratings, len(event.matches))
        last_day = bisect_left(event.matches, event.last_day or date.min, key=lambda match: match.date or date.min)
        exact_earlier = season.replay.ratings_before(last_day)
        earlier = [self._whole(position, rating, last_day) for position, rating in enumerate(exact_earlier)]
        columns = (event.names, ranks, ratings, self._ranks(earlier, last_day), earlier, self._numbers, results)
        self.careers = [Career(position, *row) for position, row in enumerate(zip(*columns, strict=True))]
        self.standings = [self.careers[position] for position in in_order(exact, event.names)]

    def games_of(self, career: Career) -> list[PlayedGame]:
        """Each rating shown is the one after the game before, so that the changes add up."""
        season, replay, games = self.season, self.season.replay, []
        period = before = after = None
        for number, result in zip(career.numbers, career.results, strict=True):
            match = season.event.matches[number]
            if season.period_of(number) != period:
                at = match.players.index(career.position)
                start = replay.before[number][at]
                before = _whole(start) if period is None else after
                after, period = _whole(replay.after[number][at], start), season.period_of(number)
            games.append(PlayedGame(number, match, match.side_of(career.position), result, before, after))
        return games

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

    def _ranks(self, ratings: Sequence[float | None], games: int) -> list[int | None]:
        """Ranks those who played in the season's first so many games."""
        played = (bool(own) and own[0] < games for own in self._numbers)
        return ranks_of(
            [rating if has_played else None for rating, has_played in zip(ratings, played, strict=True)]
        )


def results_of(match: Match) -> list[str]:
    """Returns each side's result. In a finishing order only first place wins."""
    places = [side.place for side in match.sides]
    best = min(places)
    if best == max(places):
        return ["draw"] * len(places)
    return ["win" if place == best else "loss" for place in places]


def against_each(games: Sequence[PlayedGame]) -> dict[Team, Counter[str]]:
    """Returns a player's results against each opponent, the most often met first."""
    records = defaultdict[Team, Counter[str]](Counter)
    for game in games:
        for other in game.match.sides:
            if other is not game.side:
                records[tuple(sorted(other.players))][game.side.result_against(other)] += 1
    return dict(sorted(records.items(), key=lambda record: -record[1].total()))


def _whole(rating: float | None, old: float | None = None) -> float | None:
    return None if rating is None else rounded(rating, 0, old or 0)
