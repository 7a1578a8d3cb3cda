"""What every results reader gives: games as text, before names are matched or results understood."""

import csv
import io
from collections.abc import Sequence
from typing import NamedTuple

from calculator.numbers import grouped

MOST_PLAYERS = 20_000
MOST_GAMES = 200_000
TOO_MANY_PLAYERS = f"There are more than {grouped(MOST_PLAYERS)} players. Split the list"
TOO_MANY_GAMES = (
    f"There are more than {grouped(MOST_GAMES)} games, counting byes and every pair in a finishing order. "
    "Rate them in parts"
)


class Row(NamedTuple):
    """`extras` are the cells of the system's own per-game columns, by input name."""

    line: int
    white: str
    black: str
    result: str
    white_rating: str = ""
    black_rating: str = ""
    extras: Sequence[tuple[str, str]] = ()


class Order(NamedTuple):
    """A finishing order: the names in each place, best first."""

    line: int
    places: Sequence[Sequence[str]]


def as_table(rows: Sequence[Row]) -> str:
    """A results table that reads back as these rows."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(("White", "Black", "Result", "White rating", "Black rating"))
    writer.writerows(row[1:6] for row in rows)
    return text.getvalue()
