"""What every layout gives: games as they are written, before their names are matched to players."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from calculator.model import NO_FACTS, Facts
from calculator.sheets.values import scores
from calculator.sheets.values.names import BYE
from calculator.sheets.values.scores import Outcome


class Entry(NamedTuple):
    """One side of a game. A `typed` name had no cell of its own, so other words may cling to it."""

    name: str
    rating: str = ""
    id: str = ""
    partner: str = ""
    typed: bool = False
    born: str = ""


NOBODY = Entry(BYE)


class Pairing(NamedTuple):
    """The outcome is White's, and None while it is in question. The facts are Black's.

    Where nobody has a colour, White is whoever is named first.
    """

    line: int
    white: Entry
    black: Entry
    outcome: Outcome | None
    facts: Facts = NO_FACTS
    date: str = ""

    @property
    def entries(self) -> Sequence[Entry]:
        return self.white, self.black


class Order(NamedTuple):
    """A finishing order: those in each place, best first."""

    line: int
    places: Sequence[Sequence[Entry]]
    date: str = ""

    @property
    def entries(self) -> Sequence[Entry]:
        return [entry for place in self.places for entry in place]


class Results(NamedTuple):
    """`settings` are those that the text itself gives. An `exported` file comes back in its box as a table."""

    games: Sequence[Pairing | Order]
    settings: Mapping[str, str] = {}
    exported: bool = False


_SPELLINGS = {
    scores.BYE: "bye",
    scores.FORFEIT: "forfeit",
    scores.PENDING: "*",
    scores.UNRATED: "unrated",
    scores.LEFT_OUT: "unrated",
}
_PLAYED = {"win": "1-0", "draw": "1/2-1/2", "loss": "0-1"}


def as_table(games: Sequence[Pairing | Order]) -> str:
    """A results table that reads back as these games."""
    pairings = [game for game in games if isinstance(game, Pairing)]
    columns = {
        "White": [game.white.name for game in pairings],
        "Black": [game.black.name for game in pairings],
        "Result": [_spelling(game.outcome) for game in pairings],
        "White rating": [game.white.rating for game in pairings],
        "Black rating": [game.black.rating for game in pairings],
    }
    if any(game.white.id or game.black.id for game in pairings):
        columns["White ID"] = [game.white.id for game in pairings]
        columns["Black ID"] = [game.black.id for game in pairings]
    if any(game.white.born or game.black.born for game in pairings):
        columns["White born"] = [game.white.born for game in pairings]
        columns["Black born"] = [game.black.born for game in pairings]
    if any(game.date for game in pairings):
        columns["Date"] = [game.date for game in pairings]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows(zip(*columns.values(), strict=True))
    return text.getvalue()


def _spelling(outcome: Outcome | None) -> str:
    if outcome is None:
        return ""
    return _PLAYED.get(outcome.result) or _SPELLINGS[outcome]
