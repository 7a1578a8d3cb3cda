"""Who has a rank on a ladder. This never changes a rating."""

from collections.abc import Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from calculator.model import Match

USUAL_MIN_GAMES = 5
USUAL_ACTIVE_DAYS = 180


class Status(StrEnum):
    """A player's standing on a ladder. They are listed in this order."""

    RANKED = auto()
    PROVISIONAL = auto()
    INACTIVE = auto()
    GUEST = auto()
    UNPLAYED = auto()


class Ranking(NamedTuple):
    """A club's rules. `listed_as` has the statuses that the players list gives, by position.

    In a season, `first` is the number of its first game. It is None for all time. Only games with its `label` count
    for it, if it has one. So do its `postponed` games, which were played after the ratings that it ends on.
    """

    min_games: int | None = None
    active_days: int = USUAL_ACTIVE_DAYS
    listed_as: Mapping[int, Status] = {}
    first: int | None = None
    label: str = ""
    postponed: Sequence[Match] = ()

    def counted(self, matches: Sequence[Match]) -> Sequence[int]:
        """Returns the numbers of the games that make the players' records."""
        numbers = range(self.first or 0, len(matches))
        return [number for number in numbers if matches[number].season == self.label] if self.label else numbers

    def games_needed(self, most_played: int) -> int:
        """Returns the games that a rank takes.

        A new ladder asks for fewer, so that its first night has a ranking.
        """
        return min(USUAL_MIN_GAMES, most_played // 2) if self.min_games is None else self.min_games

    def statuses(
        self, played: Sequence[int], last_games: Sequence[Match | None], latest: Match | None
    ) -> list[Status]:
        """Returns everyone's status, from how many games count for them, and the last that they played."""
        needed = self.games_needed(max(played, default=0))

        def status(position: int) -> Status:
            if position in self.listed_as:
                return self.listed_as[position]
            if (last := last_games[position]) is None:
                return Status.UNPLAYED
            if not played[position] or self._is_long_before(last, latest or last):
                return Status.INACTIVE
            return Status.PROVISIONAL if played[position] < needed else Status.RANKED

        return list(map(status, range(len(played))))

    def _is_long_before(self, own: Match, latest: Match) -> bool:
        """Returns whether a game was long before the ladder's last.

        Counting from today would empty it each summer.
        """
        return bool(
            self.active_days and own.date and latest.date and (latest.date - own.date).days > self.active_days
        )
