"""What every reader gives: games as they are written, before their names are matched to players."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from calculator.i18n.messages import NOTHING, Message
from calculator.model import NO_FACTS, Facts, Side
from calculator.sheets import limits
from calculator.sheets.values import scores
from calculator.sheets.values.names import BYE


class Entry(NamedTuple):
    """A name in a game, with the details beside it. Until it has been split, it may stand for a team.

    A `typed` name had no cell of its own, so other words may cling to it. With `rating_is_typed`, the rating stood
    in brackets or after the name, and not in a column.
    """

    name: str
    rating: str = ""
    id: str = ""
    typed: bool = False
    born: str = ""
    rating_is_typed: bool = False


Entries: TypeAlias = tuple[Entry, ...]

NOBODY = Entry(BYE)


@dataclass(slots=True)
class WrittenGame:
    """A `Match` whose names and date are still text. `not_rated` is the reason, if it does not count.

    `number` is the club's own number for the game.
    """

    line: int
    sides: tuple[Side[Entry], ...]
    date: str = ""
    category: str = ""
    facts: Facts = field(default_factory=lambda: NO_FACTS)
    not_rated: Message = NOTHING
    season: str = ""
    number: int | None = None

    @property
    def entries(self) -> list[Entry]:
        return [entry for side in self.sides for entry in side.players]

    @property
    def names(self) -> list[str]:
        """Each side's name."""
        return [" & ".join(entry.name for entry in side.players) for side in self.sides]


class Results(NamedTuple):
    """A text's games, and any `settings` that it gives. An `exported` file comes back in its box as a table.

    Results that `may_be_mirrored` have a player and an opponent, so each game may be there from both sides.
    """

    games: Sequence[WrittenGame]
    settings: Mapping[str, str] = {}
    exported: bool = False
    has_colours: bool = True
    may_be_mirrored: bool = False


def within_limits(games: Iterable[WrittenGame]) -> list[WrittenGame]:
    """Collects the games. It stops as soon as there are too many, before they fill the memory."""
    collected, size = [], 0
    for game in games:
        collected.append(game)
        sides = len(game.sides)
        size += 1 if sides <= 2 else limits.size_of(sides, sides)
        if size > limits.MAX_EVENT_GAMES:
            limits.check_games(size)
    return collected


_SPELLINGS = {
    scores.BYE.reason: "bye",
    scores.FORFEIT.reason: "forfeit",
    scores.PENDING.reason: "*",
    scores.UNCLEAR.reason: "",
}
_PLAYED = {"win": "1-0", "draw": "1/2-1/2", "loss": "0-1"}


def as_table(games: Sequence[WrittenGame]) -> str:
    """Returns a results table that reads back as these games, which are each between two players."""
    whites, blacks = ([game.sides[at].players[0] for game in games] for at in (0, 1))
    columns = {
        "White": [entry.name for entry in whites],
        "Black": [entry.name for entry in blacks],
        "Result": [_spelling(game) for game in games],
        "White rating": [entry.rating for entry in whites],
        "Black rating": [entry.rating for entry in blacks],
    }
    if any(entry.id for entry in (*whites, *blacks)):
        columns["White ID"] = [entry.id for entry in whites]
        columns["Black ID"] = [entry.id for entry in blacks]
    if any(entry.born for entry in (*whites, *blacks)):
        columns["White born"] = [entry.born for entry in whites]
        columns["Black born"] = [entry.born for entry in blacks]
    if any(game.date for game in games):
        columns["Date"] = [game.date for game in games]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows(zip(*columns.values(), strict=True))
    return text.getvalue()


def _spelling(game: WrittenGame) -> str:
    if game.not_rated:
        return _SPELLINGS.get(game.not_rated, "unrated")
    return _PLAYED[game.sides[0].result_against(game.sides[1])]
