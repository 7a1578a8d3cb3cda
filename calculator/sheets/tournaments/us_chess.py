"""A US Chess crosstable: cells between bars, and two lines for each player."""

import re
from collections.abc import Sequence

from calculator.i18n.messages import Message, quoted
from calculator.sheets.context import Context
from calculator.sheets.files.tabs import Tab
from calculator.sheets.tournaments import numbered, swiss
from calculator.sheets.tournaments.numbered import Entrant, Meeting
from calculator.sheets.values import scores
from calculator.sheets.written import Results

_PLAYER = re.compile(
    r"^ *+(\d{1,5}) *+\|([^|\n]{1,200})\| *+(\d+\.\d) *+\|( *+[WLDHBUXF][ \d]*+\|.*)", re.MULTILINE
)
# The rating before the arrow, with its count of games while it is provisional.
_RATING = re.compile(r"/ *[A-Z]{1,2}: *(?P<rating>\d+|Unrated)(?: *(?P<games>P\d+))?", re.IGNORECASE)
_STATE = re.compile(r"[A-Z]{2}")


def fits(top: str) -> bool:
    return bool(_PLAYER.search(top))


def read(tab: Tab, context: Context) -> Results:
    report = context.report
    report.layout = Message("A US Chess crosstable")
    entrants: list[Entrant] = []
    written = []
    headcount = numbered.Headcount()
    for number, line in tab.filled():
        player, rating = _PLAYER.match(line), _RATING.search(line)
        if player:
            cells = [cell.strip() for cell in player[4].split("|")]
            rounds = _rounds(number, cells, context)
            headcount.add_player(len(rounds))
            entrants.append(
                Entrant(number, int(player[1]), player[2].strip(), "", rounds, scores.number(player[3]))
            )
            written.append(player[4])
        # A dual-rated event adds a line for the quick rating. The first is the one that counts here.
        if rating and entrants and not entrants[-1].rating:
            provisional = rating["rating"] + (rating["games"] or "")
            text = provisional if context.system.scale.is_rating(provisional) else rating["rating"]
            entrants[-1] = entrants[-1]._replace(rating=text)
            report.account_for(number)
        elif not player:
            report.pass_over(number, line)
    report.columns = numbered.preview(entrants, written)
    for entrant in entrants:
        if not entrant.rating:
            problem = Message(
                "The line with the rating of {name} is missing. Copy both lines", name=quoted(entrant.name)
            )
            report.stop(entrant.line, problem)
    return Results(numbered.games_of(entrants, report))


def _rounds(line: int, cells: Sequence[str], context: Context) -> dict[int, Meeting]:
    # Where a player's two lines have become one, the second starts with a state and an ID.
    end = next((at for at, cell in enumerate(cells) if _RATING.search(cell) or _STATE.fullmatch(cell)), len(cells))
    rounds = {}
    for round_, cell in enumerate(cells[:end], 1):
        if found := swiss.meeting(cell):
            rounds[round_] = found
        elif cell:
            problem = Message(
                "{text} in round {round} is not clear. Write it like W 21", text=quoted(cell), round=round_
            )
            context.report.add(line, problem)
    return rounds
