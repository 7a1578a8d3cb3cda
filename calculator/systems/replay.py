"""What rating a season's games one after another leaves behind."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TypeAlias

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
        """Only a ladder forecasts each game from all those before it."""
        return ()

    @abstractmethod
    def result_of(self, position: int) -> AnyResult:
        """Returns one player's whole season, with each of their games."""

    @abstractmethod
    def result_in(self, number: int, position: int) -> AnyResult:
        """Returns one player's result in the game, or the rating period, that holds game `number`."""

    def ratings_before(self, number: int) -> list[float | None]:
        """Returns everyone's rating if the season had ended before game `number`."""
        latest: dict[int, float | None] = {}
        for at in reversed(range(min(number, len(self.matches)))):
            for position, rating in zip(self.matches[at].players, self.after[at], strict=True):
                latest.setdefault(position, rating)
            if len(latest) == len(self.starts):
                break
        return [latest.get(position, player.rating) for position, player in enumerate(self.starts)]
