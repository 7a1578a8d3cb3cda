"""The expected-score table and its curve."""

from collections.abc import Sequence
from typing import NamedTuple

from calculator.analysis import Pairing, Stakes, gap_table
from calculator.messages import NOTHING, Message
from calculator.model import Facts
from calculator.numbers import fixed, plain, signed
from calculator.systems.declaration import Scale
from calculator.web.presenters.charts import Chart, expected_curve

_MOST_PLACES = 2  # eight columns must fit a phone
_UNKNOWN = "?"


class Side(NamedTuple):
    expected: str
    win: str
    draw: str
    loss: str


class Row(NamedTuple):
    gap: str
    own: bool
    higher: Side
    lower: Side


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
        yours, theirs = _side(row.yours, system.scale), _side(row.theirs, system.scale)
        higher, lower = (yours, theirs) if higher_is_you else (theirs, yours)
        rows.append(Row(plain(row.gap), row.own, higher, lower))
    assumed = NOTHING if about_opponent else system.traits.opponent_assumed
    return Gaps(rows, higher_is_you, expected_curve(pairing), system.traits.no_opponent_change or assumed)


def _side(stakes: Stakes, scale: Scale) -> Side:
    places = min(scale.change_places, _MOST_PLACES)
    changes = {
        result: _UNKNOWN if change is None else signed(change, places) for result, change in stakes.changes.items()
    }
    return Side(fixed(stakes.expected, scale.expected_places), **changes)
