"""A European Go table, as OpenGotha writes it: place, name, grade, and a cell such as 15+/w4 for each round."""

import re
from collections.abc import Sequence
from itertools import takewhile

from calculator.i18n.messages import Message, quoted
from calculator.model import NO_FACTS
from calculator.sheets.context import Context
from calculator.sheets.files.tabs import Tab
from calculator.sheets.tournaments import numbered
from calculator.sheets.tournaments.numbered import Entrant, Meeting
from calculator.sheets.values import scores
from calculator.sheets.written import Results

_ROUND = re.compile(
    r"(?P<opponent>\d{1,5})(?P<result>[-+=?])(?P<default>!?)(?:/?(?P<colour>[wb?])(?P<stones>\d?))?(!?)|\?|--?"
)
# Players who share a place have it only on their first row. Some programs write Lee Ann(4D,38Gr).
_ROW = re.compile(
    r"[ \t]*+(?:(\d{1,5})\.?[ \t]++)?([^;\n]{1,200}?)(?:[ \t]++|[ \t]*+\()(\d\d?[kdp])[ \t,)]([^;\n]*)",
    re.IGNORECASE,
)
_LOOKS_LIKE = re.compile(
    r"^[ \t]*+\d{1,5}\.?[ \t][^;\n]{1,200}[ \t(]\d\d?[kdpKDP](?:[ \t,)][^;\n]{0,200})?[ \t]\d{1,5}[-+=][/!\s]",
    re.MULTILINE,
)
_CLASS = re.compile(r"; *CL\[([A-D])\]", re.IGNORECASE)
_DATE = re.compile(r"; *DT\[(?:[\d-]+,)?([\d-]+)\]")
_HANDICAPS = re.compile(r"; *HA\[h[0-8]\]", re.IGNORECASE)
_RESULTS = {"+": scores.WIN, "=": scores.DRAW, "-": scores.LOSS, "?": scores.PENDING}
_COLOURS = {"w": "white", "b": "black", "?": "", None: ""}


def fits(top: str) -> bool:
    return bool(_LOOKS_LIKE.search(top + "\n"))


def read(tab: Tab, context: Context) -> Results:
    report = context.report
    report.layout = Message("A European Go table")
    rows: list[tuple[int, re.Match[str], list[str]]] = []
    comments = []
    headcount = numbered.Headcount()
    for number, line in tab.filled():
        if (row := _ROW.match(line)) and (row[1] or rows):
            cells = row[4].partition("|")[0].lower().split()
            played = list(takewhile(_ROUND.fullmatch, reversed(cells)))[::-1]
            headcount.add_player(len(played))
            rows.append((number, row, played))
        elif line.lstrip().startswith(";") or not rows:
            comments.append(line)
            if _CLASS.search(line):
                report.account_for(number)
            else:
                report.pass_over(number, line)
        else:
            problem = Message("{text} is not a place, a name, a grade and results", text=quoted(line))
            report.offer_to_pass_over(number, line, problem)
    header = "\n".join(comments)
    _check_rounds(rows, bool(_HANDICAPS.search(header)), context)

    graded = _rates_grades(context)
    entrants = []
    # Where places are shared, an opponent's number is that of their row.
    by_row = len({row[1] for _, row, _ in rows} - {None}) < len(rows)
    for position, (number, row, cells) in enumerate(rows, 1):
        rounds = {round_: _meeting(cell, graded) for round_, cell in enumerate(cells, 1)}
        entrants.append(
            Entrant(
                number,
                position if by_row else int(row[1]),
                " ".join(row[2].split()),
                row[3] if graded else "",
                rounds,
            )
        )
    report.columns = numbered.preview(entrants, [" ".join(cells) for _, _, cells in rows])
    date, tournament_class = _DATE.search(header), _CLASS.search(header)
    settings = {"class": tournament_class[1].upper()} if tournament_class else {}
    return Results(numbered.games_of(entrants, report, date[1] if date else ""), settings)


def _rates_grades(context: Context) -> bool:
    if context.handicaps:
        return True
    question = Message(
        "This Go table has grades and handicaps, which {system} does not rate. "
        "Choose another system, or do without them",
        system=context.system.name,
    )
    context.report.ask("grades", 0, question, {"without": Message("Leave out the grades and the handicaps")})
    return False


def _check_rounds(
    rows: Sequence[tuple[int, re.Match[str], list[str]]], handicapped: bool, context: Context
) -> None:
    most = max((len(cells) for _, _, cells in rows), default=0)
    for number, _, cells in rows:
        if len(cells) < most:
            problem = Message(
                "This row has fewer rounds than the others, or one is not clear. Write each like 15+/w4"
            )
            context.report.add(number, problem)
        elif handicapped and any(cell[0] in "123456789" and not cell.rstrip("!")[-1].isdecimal() for cell in cells):
            question = Message(
                "The tournament had handicaps, but these results give no stones. Add them, like 15+/w4"
            )
            context.report.ask("stones", number, question, {"even": Message("Rate such games as even")})


def _meeting(cell: str, with_stones: bool) -> Meeting:
    found = _ROUND.fullmatch(cell)
    if not found or not int(found["opponent"] or 0):
        return Meeting(0, scores.BYE)
    outcome = scores.FORFEIT if "!" in cell else _RESULTS[found["result"]]
    stones = int(found["stones"] or 0) if with_stones else 0
    facts = {"stones": stones} if stones else NO_FACTS
    return Meeting(int(found["opponent"]), outcome, colour=_COLOURS[found["colour"]], facts=facts)
