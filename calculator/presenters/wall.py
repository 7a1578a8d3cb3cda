"""A ladder on a screen across a room."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from calculator.presenters.ladder import Board, LadderRow

_ROWS = 20
_COLUMNS = 3
# The most rows that each size of type has room for, from the largest.
_SIZES = (8, 12, 16, _ROWS)


class Wall(NamedTuple):
    """What a wall screen shows. Each of the `turns` fills it, in columns of up to so many `rows`."""

    turns: Sequence[Sequence[Sequence[LadderRow]]]
    rows: int
    qr_code: Markup


def wall(board: Board, link: str) -> Wall:
    players = board.ranked or board.provisional
    turns = ceil(len(players) / (_ROWS * _COLUMNS)) or 1
    columns = ceil(len(players) / turns / _ROWS) or 1
    length = ceil(len(players) / turns / columns) or 1
    lists = [players[start : start + length] for start in range(0, len(players), length)]
    screens = [lists[start : start + columns] for start in range(0, len(lists), columns)]
    return Wall(screens, next(rows for rows in _SIZES if length <= rows), _qr_code(link))


def _qr_code(link: str) -> Markup:
    # Only a wall needs this library.
    import segno

    try:
        return Markup(segno.make_qr(link, error="l").svg_inline(omitsize=True, light="#fff"))
    except segno.DataOverflowError:
        return Markup()
