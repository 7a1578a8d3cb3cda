"""The expected-score table and its curve."""

from collections.abc import Sequence
from typing import NamedTuple

from calculator.i18n.messages import NOTHING, Message
from calculator.model import Facts
from calculator.numbers import fixed, plain, signed
from calculator.player.what_if import Pairing, Stakes, gap_table
from calculator.presenters.charts import Chart, expected_curve
from calculator.systems.declaration import Scale

_MAX_PLACES = 2  # eight columns must fit a phone
_UNKNOWN = "?"


class Row(NamedTuple):
    """A row of the table. Its `figures` are the expected score and three changes, the higher-rated side's first."""

    gap: str
    own: bool
    figures: Sequence[str]


class Gaps(NamedTuple):
    rows: Sequence[Row]
    higher_is_you: bool
    curve: Chart
    opponent_note: Message


def gaps(pairing: Pairing, about_opponent: Facts) -> Gaps:
    system = pairing.system
    higher_is_you = pairing.player.rating >= pairing.game.opponent
    rows = []
    for row in gap_table(pairing, about_opponent):
        higher, lower = (row.yours, row.theirs) if higher_is_you else (row.theirs, row.yours)
        rows.append(Row(plain(row.gap), row.own, _figures(higher, system.scale) + _figures(lower, system.scale)))
    assumed = NOTHING if about_opponent else system.traits.opponent_assumed
    return Gaps(rows, higher_is_you, expected_curve(pairing), system.traits.no_opponent_change or assumed)


def _figures(stakes: Stakes, scale: Scale) -> list[str]:
    places = min(scale.change_places, _MAX_PLACES)
    changes = [_UNKNOWN if change is None else signed(change, places) for change in stakes.changes.values()]
    return [fixed(stakes.expected, scale.expected_places), *changes]
