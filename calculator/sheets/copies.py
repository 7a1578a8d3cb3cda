"""Tells a tab that repeats another's games from one that has games of its own."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import cache
from itertools import pairwise

from calculator.sheets.values import names
from calculator.sheets.values.dates import moment_of
from calculator.sheets.written import WrittenGame

# Fewer equal games than this may be rematches, unless they are all that a tab has, or it is suspected anyway.
_MIN_REPEATED = 3


class Fingerprint:
    """A tab's games, in forms that can be compared with another's however either is written."""

    def __init__(self, games: Sequence[WrittenGame]) -> None:
        day_of = cache(lambda text: (moment := moment_of(text, "dmy") or moment_of(text, "mdy")) and moment.day)
        members = cache(lambda players: frozenset(name for entry in players for name in names.members(entry.name)))
        played = [game for game in games if not game.not_rated]
        self.games = [frozenset((members(side.players), side.place) for side in game.sides) for game in played]
        self.days = [day_of(game.date) for game in played]
        self.is_dated = any(self.days)

    def is_mostly_in(self, other: "Fingerprint", is_suspected: bool = False) -> bool:
        """Returns whether the other tab holds most of these games.

        With no dates to go by, games must also follow each other as they do there, since clubs repeat them.
        """
        by_date = self.is_dated and other.is_dated
        own = self._counts(by_date)
        repeated = (own & other._counts(by_date)).total()
        return 2 * repeated > own.total() and (is_suspected or repeated >= min(_MIN_REPEATED, own.total()))

    def _counts(self, by_date: bool) -> Counter[Hashable]:
        return Counter(zip(self.days, self.games, strict=True) if by_date else map(frozenset, pairwise(self.games)))
