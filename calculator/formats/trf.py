"""Results from FIDE's tournament report file (TRF), whose columns are fixed."""

import re
from collections import Counter
from typing import NamedTuple

from calculator.formats import names
from calculator.formats.rows import MOST_GAMES, MOST_PLAYERS, TOO_MANY_GAMES, TOO_MANY_PLAYERS, Row
from calculator.formats.text import Report, lines_of
from calculator.messages import InputError

_PLAYER_LINE = re.compile(r"^001 [ \d]{3}\d [^\t\n]{5}[^\t\n]*\S", re.MULTILINE)
_ROUND = re.compile(r"([ \d]{4}) (.) (.)  ", re.ASCII)
_FIRST_ROUND, _ROUND_WIDTH = 91, 10
# White's code and Black's, for every pair that agrees.
_RESULTS = {
    "10": "1-0",
    "01": "0-1",
    "==": "1/2-1/2",
    "+-": "+/-",
    "-+": "-/+",
    "--": "-/-",
    "WL": "1-0 unrated",
    "LW": "0-1 unrated",
    "DD": "1/2-1/2 unrated",
    "  ": "*",
}
_BYES = "HFUZ"
_MISALIGNED = "The columns of this TRF line are out of place. Export the file again, or line it up with the others"


class _Pairing(NamedTuple):
    opponent: int
    colour: str
    code: str


class _Entrant(NamedTuple):
    line: int
    name: str
    rating: str
    rounds: dict[int, _Pairing]


def is_trf(text: str) -> bool:
    return "001 " in text and bool(_PLAYER_LINE.search(text))


def read_trf(text: str, report: Report) -> list[Row]:
    """Every game once, round by round."""
    entrants = _entrants(text, report)
    if report.problems:
        return []
    rows: list[tuple[int, Row]] = []
    for number, (line, name, rating, rounds) in entrants.items():
        bye = Row(line, name, names.BYE, "bye", rating)
        # Someone who never played still belongs on the list.
        for round_, (other, colour, code) in (rounds or {0: _Pairing(0, "", "")}).items():
            opponent = entrants.get(other)
            reply = opponent.rounds.get(round_) if opponent else None
            if not other or code in _BYES:
                rows.append((round_, bye))
            elif not opponent:
                report.add(line, f"In round {round_}, {name} meets number {other}, who is not in the file")
            elif not reply or reply.opponent != number or other == number or code + reply.code not in _RESULTS:
                if number <= other or not reply or reply.opponent != number or reply.code in _BYES:
                    pair = f"{name} and {opponent.name} (line {opponent.line})"
                    report.add(line, f"The entries of {pair} disagree about round {round_}. Make them match")
            elif (colour != "W", number) < (reply.colour != "W", other):
                result = _RESULTS[code + reply.code]
                rows.append((round_, Row(line, name, opponent.name, result, rating, opponent.rating)))
    return [row for _, row in sorted(rows, key=lambda entry: entry[0])]


def _entrants(text: str, report: Report) -> dict[int, _Entrant]:
    entrants: dict[int, _Entrant] = {}
    pairings = 0
    for line, row in enumerate(lines_of(text, report), 1):
        if not row.startswith("001"):
            continue
        try:
            number, entrant = _entrant(line, row.rstrip())
            if number in entrants:
                raise InputError(f"Start number {number} is also on line {entrants[number].line}")
        except InputError as error:
            report.add(line, error)
            continue
        entrants[number] = entrant
        pairings += len(entrant.rounds)
        if len(entrants) > MOST_PLAYERS or pairings > 2 * MOST_GAMES:
            report.stop(0, TOO_MANY_PLAYERS if len(entrants) > MOST_PLAYERS else TOO_MANY_GAMES)
    sharing = Counter(names.key(entrant.name) for entrant in entrants.values())
    return {
        number: entrant._replace(name=f"{entrant.name} ({number})")
        if sharing[names.key(entrant.name)] > 1
        else entrant
        for number, entrant in entrants.items()
    }


def _entrant(line: int, row: str) -> tuple[int, _Entrant]:
    number, rating = row[4:8].strip(), row[48:52].strip()
    if not number.isdecimal() or not (rating or "0").isdecimal() or (row[47:48] + row[52:53]).strip():
        raise InputError(_MISALIGNED)
    rounds = {}
    for round_, start in enumerate(range(_FIRST_ROUND, len(row), _ROUND_WIDTH), 1):
        if not (cell := row[start : start + _ROUND_WIDTH]).strip():
            continue
        found = _ROUND.fullmatch(cell.upper().ljust(_ROUND_WIDTH))
        if not found or " " in found[1].strip():
            raise InputError(_MISALIGNED)
        if found[3] not in "10=+-WDL " + _BYES:
            raise InputError(f"Round {round_} has the result {found[3]}. TRF uses 1, = and 0 for rated games")
        rounds[round_] = _Pairing(int(found[1].strip() or 0), found[2], found[3])
    return int(number), _Entrant(line, names.shown(row[14:47]), rating.lstrip("0"), rounds)
