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
    total: int
    rows: Sequence[Message]


def doubtful_rows(sheet: RatedSheet, in_full: bool = False) -> DoubtfulRows:
    """Returns each row with a reason that quotes nothing, or `in_full` with its own problem and how to fix it."""
    players, results = sheet.reports
    of_players = dict.fromkeys({problem.line for problem in players.problems} - {0}, _UNCLEAR_PLAYER)
    of_games = {game.line: game.reason for game in sheet.left_out if game.in_doubt}
    rows = [*_rows(players, of_players, in_full), *_rows(results, of_games, in_full)]
    return DoubtfulRows(len(rows), rows[:_MAX_SHOWN])


def _rows(report: Report, reasons: dict[int, Message], in_full: bool) -> Iterator[Message]:
    problems = {problem.line: problem.text for problem in report.problems if in_full and may_show(problem, report)}
    for line, reason in sorted(reasons.items()):
        yield problems.get(line) or report.on_line(line, reason)


def may_show(problem: Problem, report: Report) -> bool:
    """Whether a problem quotes neither a private detail, nor a whole line with the columns that nobody chose."""
    question = report.questions.get(problem.control)
    is_about_a_line = question is not None and question.topic.startswith(("line ", "title"))
    return not has_contact(problem.text) and not (is_about_a_line and "“" in _without_its_place(problem.text))


def _without_its_place(text: Message) -> str:
    return text.values.get("problem", text)
