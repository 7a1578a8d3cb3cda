"""The rows that a live ladder leaves out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from calculator.i18n.messages import Message
from calculator.sheets.rated import RatedSheet
from calculator.sheets.report import Problem, Report
from calculator.sheets.values.contacts import has_contact

_MAX_SHOWN = 20
_UNCLEAR_PLAYER = Message("A player’s details are not clear")


class DoubtfulRows(NamedTuple):
    """The first `rows` of the `total`, and the number of `tabs` that are not counted."""

    total: int
    rows: Sequence[Message]
    tabs: int


def doubtful_rows(sheet: RatedSheet, in_full: bool = False) -> DoubtfulRows:
    """Returns each row with a reason that quotes nothing, or `in_full` with its own problem and how to fix it."""
    players, results = sheet.reports
    of_players = dict.fromkeys({problem.line for problem in players.problems} - {0}, _UNCLEAR_PLAYER)
    of_games = {game.line: game.reason for game in sheet.left_out if game.in_doubt}
    rows = [*_rows(players, of_players, in_full), *_rows(results, of_games, in_full)]
    return DoubtfulRows(len(rows), rows[:_MAX_SHOWN], results.uncounted_tabs)


def _rows(report: Report, reasons: dict[int, Message], in_full: bool) -> Iterator[Message]:
    problems = {problem.line: problem.text for problem in report.problems if in_full and may_show(problem)}
    for line, reason in sorted(reasons.items()):
        yield problems.get(line) or report.on_line(line, reason)


def may_show(problem: Problem) -> bool:
    """Returns whether a problem quotes neither a private detail nor a whole line, with its unchosen columns."""
    return not (problem.quotes_a_line or has_contact(problem.text))
