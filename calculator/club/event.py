"""Who played which games."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from calculator.model import AnyPlayer, Match


class Event(NamedTuple):
    """Players and their games, in the order played. Either every game has a date, or none has.

    `names` and `players` go by the positions that the games use. The first `listed` are from the players list.
    """

    names: Sequence[str]
    players: Sequence[AnyPlayer]
    matches: Sequence[Match]
    listed: int = 0

    @property
    def first_day(self) -> date | None:
        return self.matches[0].date if self.matches else None

    @property
    def last_day(self) -> date | None:
        return self.matches[-1].date if self.matches else None
