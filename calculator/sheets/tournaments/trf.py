"""FIDE's tournament report file (TRF), whose columns are fixed."""

import re
from collections.abc import Iterator, Sequence

from calculator.i18n.messages import InputError, Message
from calculator.sheets.context import Context
from calculator.sheets.files.tabs import Tab
from calculator.sheets.players.ages import year_in
from calculator.sheets.report import Report
from calculator.sheets.tournaments import numbered
from calculator.sheets.tournaments.numbered import Entrant, Meeting
from calculator.sheets.values import scores
from calculator.sheets.values.dates import certain_date
from calculator.sheets.written import Results

_PLAYER_LINE = re.compile(r"^001 [ \d]{3}\d [^\t\n]{5}[^\t\n]*\S", re.MULTILINE)
_OTHER_RECORD = re.compile(r"(?:\d\d[1-3]|[A-Z]{3}|###)(?: (?! *[wb-] )|$)")
_LEFT_OVER_ROUNDS = re.compile(r"(?:\s*+(?:\d{1,4} [wb-](?: \S)?|[wb-] \S|[-10=+WDLHFUZ]))++\s*+", re.IGNORECASE)
_ROUND = re.compile(r"([ \d]{4}) (.) (.)  ", re.ASCII)
_NUMBER, _NAME, _RATING, _BORN = slice(4, 8), slice(14, 47), slice(48, 52), slice(69, 79)
_DATE_RECORDS = ("042", "052")
_FIRST_ROUND, _ROUND_WIDTH = 91, 10
_CODES = {
    "1": scores.WIN,
    "=": scores.DRAW,
    "0": scores.LOSS,
    " ": scores.PENDING,
    **dict.fromkeys("+-", scores.FORFEIT),
    **dict.fromkeys("WDL", scores.UNRATED),
    **dict.fromkeys("HFUZ", scores.BYE),
}
# Legal scores after an arbiter's penalty. How FIDE rates them is not confirmed.
_UNEVEN = ({"draw", "loss"}, {"loss"})
_COLOURS = {"W": "white", "B": "black"}
_MISALIGNED = Message(
    "The columns of this TRF line are out of place. Export the file again, or line it up with the others"
)
_WRAPPED = Message(
    "This line holds rounds of the player above, so the file’s lines were wrapped. "
    "Choose the file as it was exported, or join the lines again"
)


def fits(top: str) -> bool:
    return bool(_PLAYER_LINE.search(top))


def read(tab: Tab, context: Context) -> Results:
    report = context.report
    report.layout = Message("A FIDE tournament report (TRF)")
    entrants = list(_entrants(tab, report))
    written = [tab.line(entrant.line)[_FIRST_ROUND:] for entrant in entrants[:10]]
    report.columns = numbered.preview(entrants, written)
    # The rating period, and so a junior's age, goes by the day that the event ends.
    days = (certain_date(line[4:].strip()) for line in tab.lines() if line.startswith(_DATE_RECORDS))
    date = max(filter(None, days), default=None)
    games = numbered.games_of(_without_uneven_scores(entrants), report, date.isoformat() if date else "")
    return Results(games, exported=True)


def _entrants(tab: Tab, report: Report) -> Iterator[Entrant]:
    headcount = numbered.Headcount()
    after_player = False
    for number, line in tab.filled():
        if line.startswith("001"):
            try:
                entrant = _entrant(number, line.rstrip())
            except InputError as error:
                report.add(number, error)
            else:
                headcount.add_player(len(entrant.rounds))
                yield entrant
        elif after_player and (_LEFT_OVER_ROUNDS.fullmatch(line) or re.search(r"\d [wb] [10=]( |$)", line)):
            # Wrapping drops the spaces that say which round a game was in, so the lines cannot be rejoined safely.
            report.stop(number, _WRAPPED)
        elif line.startswith(_DATE_RECORDS):
            report.account_for(number)
        else:
            report.pass_over(number, line)
        after_player = line.startswith("001") or (after_player and not _OTHER_RECORD.match(line))


def _entrant(number: int, line: str) -> Entrant:
    start_number, rating = line[_NUMBER].strip(), line[_RATING].strip()
    around_rating = line[_RATING.start - 1 : _RATING.start] + line[_RATING.stop : _RATING.stop + 1]
    if not start_number.isdecimal() or not (rating or "0").isdecimal() or around_rating.strip():
        raise InputError(_MISALIGNED)
    rounds = {}
    for round_, start in enumerate(range(_FIRST_ROUND, len(line), _ROUND_WIDTH), 1):
        cell = line[start : start + _ROUND_WIDTH]
        if cell.strip():
            rounds[round_] = _meeting(round_, cell.upper().ljust(_ROUND_WIDTH))
    born = str(year_in(line[_BORN].strip()) or "")
    return Entrant(number, int(start_number), line[_NAME].strip(), rating.lstrip("0"), rounds, born=born)


def _meeting(round_: int, cell: str) -> Meeting:
    found = _ROUND.fullmatch(cell)
    if not found or " " in found[1].strip():
        raise InputError(_MISALIGNED)
    opponent, colour, code = found.groups()
    if code not in _CODES:
        problem = Message(
            "Round {round} has the result {code}. TRF uses 1, = and 0 for rated games", round=round_, code=code
        )
        raise InputError(problem)
    if _CODES[code] == scores.BYE:
        return Meeting(0, scores.BYE)
    return Meeting(int(opponent.strip() or 0), _CODES[code], colour=_COLOURS.get(colour, ""))


def _without_uneven_scores(entrants: Sequence[Entrant]) -> list[Entrant]:
    by_number = {entrant.number: entrant for entrant in entrants}

    def settled(entrant: Entrant, round_: int, meeting: Meeting) -> Meeting:
        opponent = by_number.get(meeting.opponent)
        reply = opponent.rounds.get(round_) if opponent else None
        if reply and reply.opponent == entrant.number and {meeting.outcome.result, reply.outcome.result} in _UNEVEN:
            return meeting._replace(outcome=scores.UNRATED)
        return meeting

    return [
        entrant._replace(rounds={at: settled(entrant, at, meeting) for at, meeting in entrant.rounds.items()})
        for entrant in entrants
    ]
