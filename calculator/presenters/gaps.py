"""The expected-score tables: the short one under an answer, and the full one in the guide."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from calculator.i18n.messages import InputError, Message
from calculator.model import NO_FACTS, Facts
from calculator.numbers import fixed, percent, plain, signed
from calculator.player.what_if import ALL_GAPS, GAPS, GapRow, Pairing, gap_table

_MAX_PLACES = 2  # the columns must fit a phone
_UNKNOWN = "?"


class GapLine(NamedTuple):
    """A row of a table, as text. `own` marks the player's own gap."""

    gap: str
    own: bool
    figures: Sequence[str]


def short_table(pairing: Pairing, about_opponent: Facts) -> list[GapLine]:
    """Returns a row for each gap, with both sides' expected scores and the player's three changes."""
    is_higher = pairing.player.rating >= pairing.game.opponent

    def figures(row: GapRow) -> list[str]:
        yours = row.yours.expected()
        # Some systems know too little of the opponent to rate their side.
        theirs = 1 - yours if pairing.system.traits.no_opponent_change else row.theirs.expected()
        shares = (yours, theirs) if is_higher else (theirs, yours)
        return [*(_with_sign(percent(share)) for share in shares), *_changes(row.yours)]

    return _lines(gap_table(pairing, about_opponent, GAPS), figures)


def full_table(as_higher: Pairing) -> list[GapLine]:
    """Returns a row for each gap, with the expected score and the three changes of each side."""
    rating, places = as_higher.player.rating, as_higher.system.scale.expected_places

    def figures(row: GapRow) -> list[str]:
        sides = row.yours, as_higher.against(rating + row.gap)
        return [figure for side in sides for figure in (fixed(side.expected(), places), *_changes(side))]

    return _lines(gap_table(as_higher, NO_FACTS, ALL_GAPS), figures)


def _lines(rows: Iterable[GapRow], figures: Callable[[GapRow], list[str]]) -> list[GapLine]:
    lines = []
    for row in rows:
        # A gap that leads off the system's scale has no row.
        with suppress(InputError):
            lines.append(GapLine(plain(row.gap), row.own, figures(row)))
    return lines


@cache
def _with_sign(percentage: str) -> Message:
    return Message("{percent}%", percent=percentage)


def _changes(pairing: Pairing) -> list[str]:
    places = min(pairing.system.scale.change_places, _MAX_PLACES)
    return [_UNKNOWN if change is None else signed(change, places) for change in pairing.stakes().values()]
