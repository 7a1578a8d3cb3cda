"""What rating a season's games one after another leaves behind."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from typing import Self, TypeAlias

from calculator.model import AnyPlayer, Match, Side
from calculator.systems.base import AnyResult

# The ratings of one game's players, in the order of `Match.players`.
Ratings: TypeAlias = Sequence[float | None]
# What was expected of two sides before a game: the game's number, the sides, their ratings, and the first side's
# expected score. A finishing order has one for each pair. It is a plain tuple, as a season has so many.
Forecast: TypeAlias = tuple[int, Side[int], Side[int], float, float, float]


class Replay(ABC):
    """Each game's ratings before and after. Standings, histories and forecasts are all made from it.

    Games go by their number in `matches`, and players by their position in `starts` and `ends`.
    """

    matches: Sequence[Match]
    starts: Sequence[AnyPlayer]
    ends: Sequence[AnyPlayer]

    @property
    @abstractmethod
    def before(self) -> Sequence[Ratings]:
        """The ratings that each game was rated from. The games of one rating period share them."""

    @property
    @abstractmethod
    def after(self) -> Sequence[Ratings]:
        """The ratings that each game, or its rating period, left."""

    @property
    @abstractmethod
    def results(self) -> Sequence[AnyResult]:
        """Each player's totals for the whole season."""

    @property
    def forecasts(self) -> Sequence[Forecast]:
        """What was expected before each game. Only a ladder has these."""
        return ()

    @abstractmethod
    def result_of(self, position: int) -> AnyResult:
        """Returns one player's whole season, with each of their games."""

    @abstractmethod
    def result_in(self, number: int, position: int) -> AnyResult:
        """Returns one player's result in the game, or the rating period, that holds game `number`."""

    @cached_property
    def numbers(self) -> list[list[int]]:
        """The numbers of each player's games."""
        numbers: list[list[int]] = [[] for _ in self.starts]
        for number, match in enumerate(self.matches):
            for side in match.sides:
                for position in side.players:
                    numbers[position].append(number)
        return numbers

    def ratings_before(self, stop: int) -> list[float | None]:
        """Returns everyone's rating if the season had ended before game `stop`."""
        ratings = [player.rating for player in self.starts]
        for position, own in enumerate(self.numbers):
            if played := bisect_left(own, stop):
                last = own[played - 1]
                ratings[position] = self.after[last][self.matches[last].players.index(position)]
        return ratings

    def until(self, stop: int) -> Self:
        """Returns the replay of the games before number `stop`. Only one that goes game by game is asked."""
        raise NotImplementedError
