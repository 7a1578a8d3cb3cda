"""A season: an event's games, rated game by game or in rating periods."""

from datetime import date
from functools import cached_property

from calculator.club.event import Event
from calculator.club.periods import PeriodReplay
from calculator.memory import collection_paused
from calculator.model import Match
from calculator.systems.base import AnySystem
from calculator.systems.replay import Replay

ALL = "all"
GAME = "game"  # a ladder's period

_MAX_DAYS_IN_ONE_EVENT = 31


class Season:
    """An event under a system. `period` is all, game, day, week or month."""

    def __init__(self, system: AnySystem, event: Event, period: str = ALL) -> None:
        self.system, self.event = system, event
        self.period = GAME if system.traits.game_by_game else period or ALL

    @cached_property
    @collection_paused()
    def replay(self) -> Replay:
        if self.period == GAME:
            return self.system.rate_ladder(self.event.players, self.event.matches)
        return PeriodReplay(self.system, self.event, self._calendar_period)

    def rate(self) -> Replay:
        """Rates the games now, if that is not done yet. Raises InputError where the rules have no answer."""
        return self.replay

    def until(self, stop: int) -> "Season":
        """Returns the games before number `stop`, with the ratings that they have here. They go game by game."""
        part = Season(self.system, self.event._replace(matches=self.event.matches[:stop]))
        part.replay = self.replay.until(stop)
        return part

    @property
    def is_long(self) -> bool:
        """Whether it is too long to pass for one event."""
        first, last = self.event.first_day, self.event.last_day
        return bool(first and last and (last - first).days > _MAX_DAYS_IN_ONE_EVENT)

    @property
    def has_several_periods(self) -> bool:
        """Whether it is rated by the calendar, and its games are not all in one day, week or month."""
        games = len(self.event.matches)
        return self.period != GAME and games > 0 and self.period_of(0) != self.period_of(games - 1)

    def period_of(self, number: int) -> int:
        """Returns a number that game `number` shares with the games that it is rated together with."""
        return number if self.period == GAME else self._calendar_period(self.event.matches[number])

    def _calendar_period(self, match: Match) -> int:
        return 0 if self.period == ALL or match.date is None else _period_number(match.date, self.period)


def _period_number(day: date, period: str) -> int:
    """Days, weeks and months are numbered without gaps."""
    if period == "month":
        return 12 * day.year + day.month
    # Day 1 was a Monday.
    return day.toordinal() if period == "day" else (day.toordinal() - 1) // 7
