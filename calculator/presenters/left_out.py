"""The rows that a live ladder leaves out. Anyone may read this, so it quotes nothing but the players' names."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from calculator.i18n.messages import Message, quoted
from calculator.sheets.reading import UNREADABLE, Reading

_MAX_SHOWN = 20


class LeftOut(NamedTuple):
    total: int
    rows: Sequence[Message]


def left_out(reading: Reading) -> LeftOut:
    rows = [*_players(reading), *_results(reading)]
    return LeftOut(len(rows), rows[:_MAX_SHOWN])


def _players(reading: Reading) -> Iterator[Message]:
    report = reading.list_report
    for line in sorted({problem.line for problem in report.problems} - {0}):
        yield Message("Row {row} of the players: it is not clear", row=report.place_of(line))


def _results(reading: Reading) -> Iterator[Message]:
    report = reading.report
    doubtful = {doubt.game.line: doubt for doubt in reading.in_doubt}
    # A row may raise a question and still count, as one with a second starting rating does.
    unread = {problem.line for problem in report.problems} - {game.line for game in reading.results.games} - {0}
    for line in sorted(unread | doubtful.keys()):
        row = report.place_of(line)
        if doubt := doubtful.get(line):
            names = quoted(" – ".join(entry.name for entry in doubt.game.entries))
            yield Message("Row {row}, {names}: {reason}", row=row, names=names, reason=doubt.reason)
        else:
            yield Message("Row {row}: {reason}", row=row, reason=UNREADABLE)
