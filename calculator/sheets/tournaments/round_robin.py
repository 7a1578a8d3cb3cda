"""A round robin: a row and a column for each player, with the row's score where they cross."""

import re

from calculator.i18n.messages import Message
from calculator.model import POINTS
from calculator.sheets.context import Context
from calculator.sheets.limits import MAX_COLUMNS
from calculator.sheets.tables.table import Header, Table
from calculator.sheets.tables.top_rows import names_across
from calculator.sheets.tournaments import crosstable
from calculator.sheets.tournaments.numbered import Headcount, Meeting, games_of
from calculator.sheets.values import names, scores
from calculator.sheets.written import Results

_DIAGONAL = re.compile(r"[*xX×#■/\\\-– ]*")
_GLYPHS = re.compile(r"[01½=+-]{2,4}")
_NOT_PLAYED = {"+": (scores.FORFEIT, 1.0), "-": (scores.FORFEIT, 0.0), ".": (scores.PENDING, 0.0)}


def has_numbers(header: Header) -> bool:
    return len(_numbered_columns(header)) > 1


def fits(table: Table) -> bool:
    numbered = _numbered_columns(table.header)
    # Under 1, 2 and 3, a log has the players who took those places.
    holds_names = bool(numbered) and table.profiles[numbered[-1]].mostly(
        lambda cell: len(cell) > 2 and cell[:2].isalpha()
    )
    is_headed = len(numbered) > 1 and not holds_names
    return is_headed or names_across(table.headings, [row.cells for row in table.rows[:2]]) or bool(_square(table))


def read(table: Table, context: Context) -> Results:
    report = context.report
    report.layout = Message("A round-robin crosstable")
    roles = crosstable.roles_of(
        table, _numbered_columns(table.header) or _named_columns(table) or _square(table), context
    )
    rows, opponents = list(crosstable.player_rows(table, roles, report)), roles.all("game")
    if len(rows) != len(opponents):
        problem = Message(
            "A round robin has a column for each player, but this table has {players} players and {columns} "
            "columns "
            "of results. Copy the whole table",
            players=len(rows),
            columns=len(opponents),
        )
        report.stop(0, problem)

    entrants = []
    headcount = Headcount()
    for number, row in enumerate(rows, 1):
        rounds = {}
        for opponent, at in enumerate(opponents, 1):
            if opponent == number:
                if not _DIAGONAL.fullmatch(row.cells[at]):
                    report.stop(row.line, _OUT_OF_ORDER)
                continue
            meetings = _meetings(opponent, row.cells[at])
            if meetings is None:
                crosstable.refuse_cell(table, row, at, "1, ½, 0", report)
            for cycle, meeting in enumerate(meetings or ()):
                rounds[_round(number, opponent, cycle, len(rows))] = meeting
        headcount.add_player(len(rounds))
        entrants.append(crosstable.entrant(row, number, roles, rounds))
    return Results(games_of(entrants, report))


_OUT_OF_ORDER = Message("This player has a result against themself. Put the rows in the same order as the columns")


def _meetings(opponent: int, cell: str) -> list[Meeting] | None:
    """Returns the games in one cell, which are two in a double round robin, or None if it is unclear."""
    meetings = []
    for text in list(cell) if _GLYPHS.fullmatch(cell) else cell.split() or ["."]:
        if result := scores.own_result(text):
            meetings.append(Meeting(opponent, scores.Outcome(result), POINTS[result]))
        elif (found := scores.outcome(text)) and found.figures:
            meetings.append(Meeting(opponent, scores.Outcome(found.result), POINTS[found.result]))
        elif scores.tidy(text) in _NOT_PLAYED:
            meetings.append(Meeting(opponent, *_NOT_PLAYED[scores.tidy(text)]))
        else:
            return None
    return meetings


def _round(one: int, other: int, cycle: int, players: int) -> int:
    """Returns a made-up round for a game, as the table has none. It gives nobody two games at once."""
    return cycle * players + (one + other) % players


def _numbered_columns(header: Header) -> list[int]:
    found: list[int] = []
    for at, heading in enumerate(header.headings):
        if heading == str(len(found) + 1):
            found.append(at)
    return found


def _named_columns(table: Table) -> list[int]:
    down = set(map(names.key, table.column(0)))
    return [at for at, heading in enumerate(table.headings) if at and heading and names.key(heading) in down]


def _square(table: Table) -> list[int]:
    """Returns the columns of a round robin that has no header. Its diagonal shows it."""
    rows = [] if table.header.line else [cells for _, cells in table.rows[: MAX_COLUMNS + 1] if any(cells[1:])]
    if not 2 < len(rows) < len(table.headings):
        return []
    has_a_diagonal = all(_DIAGONAL.fullmatch(cells[at]) for at, cells in enumerate(rows, 1))
    return list(range(1, len(rows) + 1)) if has_a_diagonal and _meetings(2, rows[0][2]) and rows[0][2] else []
