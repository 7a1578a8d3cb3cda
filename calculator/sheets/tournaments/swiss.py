"""A Swiss crosstable: a row for each player, and a cell such as 21b½ for each round."""

import re

from calculator.i18n.messages import Message
from calculator.sheets.context import Context
from calculator.sheets.logs.table_log import has_known_headings
from calculator.sheets.tables.table import Header, Table
from calculator.sheets.tournaments import crosstable
from calculator.sheets.tournaments.numbered import Headcount, Meeting, games_of
from calculator.sheets.values import scores
from calculator.sheets.written import Results

_RESULTS = {
    "1": (scores.WIN, 1.0),
    "1/2": (scores.DRAW, 0.5),
    "=": (scores.DRAW, 0.5),
    "0": (scores.LOSS, 0.0),
    "+": (scores.FORFEIT, 1.0),
    "-": (scores.FORFEIT, 0.0),
    "": (scores.PENDING, 0.0),
}
_LETTERS = {"w": "1", "d": "1/2", "l": "0", "x": "+", "f": "-"}
_NO_OPPONENT = {"-1": 1.0, "-1/2": 0.5, "-0": 0.0, "0": 0.0, "-": 0.0, "b": 1.0, "bye": 1.0, "h": 0.5, "u": 0.0}
_COLOURS = {"w": "white", "b": "black", "s": "black", "z": "black"}
_NUMBER_FIRST = re.compile(r"(\d{1,5})([wbsz])(1/2|[10=+-]|)")
_SWISS_PERFECT = re.compile(r"(\d{1,5}):([wdl+-]|)")
_SIGNS = {"+": "1", "-": "0"}
_LETTER_FIRST = re.compile(r"([wdlxf])(\d{0,5})")


def has_rounds(header: Header) -> bool:
    return any(heading.meaning == "round" for heading in header.meanings)


def fits(table: Table) -> bool:
    """Returns whether a table is a Swiss crosstable.

    Its rounds may be headed 1, 2, 3, as a round robin's players are.
    """
    named = [at for at, heading in enumerate(table.meanings) if heading.meaning == "round"]
    # In a log of a card game, Round 1 holds a score.
    holds_games = any(table.profiles[at].mostly(_is_a_round) or not table.values[at] for at in named)
    return (holds_games and not has_known_headings(table.header)) or bool(_round_columns(table))


def read(table: Table, context: Context) -> Results:
    report = context.report
    report.layout = Message("A Swiss crosstable")
    named = [at for at, heading in enumerate(table.meanings) if heading.meaning == "round"]
    roles = crosstable.roles_of(table, named or _round_columns(table), context)
    rounds_at = sorted(roles.all("game"), key=lambda at: _number_in(table.headings[at]))
    # Dutch tables write a win as 37z+. Anywhere that has 1, 0 or ½ for that, + is a forfeit.
    games = (_NUMBER_FIRST.fullmatch(_tidied(cell)) for at in rounds_at for cell in table.values[at])
    signs_are_results = not any(found and found[3] in ("1", "0", "1/2") for found in games)
    entrants = []
    headcount = Headcount()
    number = 0
    for row in crosstable.player_rows(table, roles, report):
        # Players who share a rank have it only on their first row.
        written = roles.cell(row.cells, "number").rstrip(".")
        number = int(written) if written.isdecimal() and len(written) < 9 and int(written) != number else number + 1
        rounds = {}
        for round_, at in enumerate(rounds_at, 1):
            if found := meeting(row.cells[at], signs_are_results):
                rounds[round_] = found
            elif row.cells[at]:
                crosstable.refuse_cell(table, row, at, "21w1", report)
        headcount.add_player(len(rounds))
        entrants.append(crosstable.entrant(row, number, roles, rounds))
    return Results(games_of(entrants, report))


def meeting(cell: str, signs_are_results: bool = False) -> Meeting | None:
    """Returns a round as chess-results writes it (21b½), or US Chess (W 21), or Swiss Perfect (21:W)."""
    text = _tidied(cell)
    if text in _NO_OPPONENT:
        return Meeting(0, scores.BYE, _NO_OPPONENT[text])
    if found := _NUMBER_FIRST.fullmatch(text):
        result = _SIGNS.get(found[3], found[3]) if signs_are_results else found[3]
        return Meeting(int(found[1]), *_RESULTS[result], _COLOURS[found[2]])
    if found := _SWISS_PERFECT.fullmatch(text):
        return Meeting(int(found[1]), *_RESULTS[_LETTERS.get(found[2], found[2])])
    if (found := _LETTER_FIRST.fullmatch(text)) and (found[2] or found[1] in "xf"):
        return Meeting(int(found[2] or 0), *_RESULTS[_LETTERS[found[1]]])
    return None


def _tidied(cell: str) -> str:
    return scores.tidy(cell).replace(" ", "").replace("0,5", "1/2").replace("0.5", "1/2")


def _number_in(heading: str) -> int:
    found = re.search(r"\d{1,3}", heading)
    return int(found[0]) if found else 0


def _round_columns(table: Table) -> list[int]:
    numbered = [at for at, heading in enumerate(table.headings) if heading.isdecimal()]
    has_opponents = any(table.profiles[at].mostly(_names_an_opponent) for at in numbered)
    return numbered if has_opponents else []


def _is_a_round(cell: str) -> bool:
    return meeting(cell) is not None or scores.points(cell) is None


def _names_an_opponent(cell: str) -> bool:
    found = meeting(cell)
    return found is not None and found.opponent > 0
