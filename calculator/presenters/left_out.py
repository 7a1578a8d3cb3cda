"""The rows that a live ladder leaves out. Anyone may read this, so it quotes nothing but the players' names."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from calculator.i18n.messages import COLON, Message, joined, quoted
from calculator.sheets.rated import RatedSheet

_MAX_SHOWN = 20


class DoubtfulRows(NamedTuple):
    total: int
    rows: Sequence[Message]


def doubtful_rows(sheet: RatedSheet) -> DoubtfulRows:
    rows = [*_players(sheet), *_results(sheet)]
    return DoubtfulRows(len(rows), rows[:_MAX_SHOWN])


def _players(sheet: RatedSheet) -> Iterator[Message]:
    report = sheet.reports[0]
    for line in sorted({problem.line for problem in report.problems} - {0}):
        yield Message("Row {row} of the players: it is not clear", row=report.place_of(line).row)


def _results(sheet: RatedSheet) -> Iterator[Message]:
    doubtful = {game.line: game for game in sheet.left_out if game.in_doubt}
    for line, game in sorted(doubtful.items()):
        names = quoted(" – ".join(game.names)) if game.names else ""
        yield sheet.reports[1].on_line(line, joined(COLON, (names, game.reason)))
