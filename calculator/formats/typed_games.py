"""Games typed one to a line, with no header to say what is where."""

import re

from calculator.formats import names
from calculator.formats.rows import Order, Row
from calculator.formats.scores import FORFEIT, outcome, own_result
from calculator.formats.table import split_typed, unquoted
from calculator.messages import InputError, quoted

LONGEST_ORDER = 200

_DASH = "[-‐‑‒–—―−－]"
_SCORE = r"(?:1/2|½|\d++(?:[.,]\d)?)"
_RESULT = re.compile(
    rf"(?<![^\s,;])(?:{_SCORE} ?(?:{_DASH}|:|：) ?{_SCORE}|(?:\+|{_DASH})[/:](?:\+|{_DASH})|\*)"
    rf"(?: ?\(?(?:{FORFEIT})\)?)?(?![^\s,;])",
    re.IGNORECASE,
)
_COMMA_DRAW = re.compile(rf"\b0,5 ?(?:{_DASH}|:) ?0,5\b")
_FORFEITED = re.compile(r" \(?(?:ff|forfeit)\)?$", re.IGNORECASE)
_VERSUS = re.compile(rf" (?:{_DASH}|vs?\.?) ")
_BYE = re.compile(rf"(.+?)(?: {_DASH}|[,;:])? ?\b{names.BYE}", re.IGNORECASE)
_NUMBERING = re.compile(r"^\d{1,4}[.)] ")
_MOST_RESULTS = 5
_USUAL = frozenset(("1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5"))


def read_line(number: int, line: str) -> Row | Order:
    if "0,5" in line:
        line = _COMMA_DRAW.sub("½-½", line)
    cells = split_typed(line)
    # In Lee, A 1-0 Ray, D the last cell is an initial, not a draw.
    if len(cells) == 3 and _is_result(cells[2]) and not (cells[2].isalpha() and _RESULT.search(cells[1])):
        return Row(number, cells[0], cells[1], cells[2])
    if len(cells) == 3 and _is_result(cells[1]):
        return Row(number, cells[0], cells[2], cells[1])
    text = _NUMBERING.sub("", " ".join((cells[0] if len(cells) == 1 else line).split()).rstrip(",; "))
    readings = _readings(text)
    if len(readings) == 1:
        white, black, result = readings[0]
        return Row(number, unquoted(white), unquoted(black), result)
    if not readings and not _RESULT.search(text):
        if ">" in text or " = " in text:
            return _order(number, text)
        if (bye := _BYE.fullmatch(text)) and bye[1][-1] not in ",;":
            return Row(number, bye[1], names.BYE, "bye")
    if len(cells) == 3 and not readings:
        outcome(cells[2])  # says what is wrong with the result
    advice = "Write a game like Ann, Bob, 1-0 or Ann 1-0 Bob, or head the columns White, Black and Result"
    raise InputError(f"{quoted(line)} is not clear. {advice}")


def _is_result(text: str) -> bool:
    if text in _USUAL:
        return True
    try:
        outcome(text)
    except InputError:
        return False
    return True


def _readings(text: str) -> list[tuple[str, str, str]]:
    """Every way to read a line as two sides and a result."""
    readings = []
    spans = [found.span() for found in _RESULT.finditer(text)]
    last = text.rpartition(" ")[2]
    if not spans and own_result(last) and not last.isdecimal():
        spans = [(len(text) - len(last), len(text))]
    for start, end in spans if len(spans) <= _MOST_RESULTS else []:
        before, result, after = text[:start].strip(), text[start:end], text[end:].strip()
        sides = _VERSUS.split(before.rstrip(",;: "))
        if len(sides) == 2 and not after:
            readings.append((sides[0], sides[1], result))
        elif len(sides) == 1 and before and after and before[-1] not in ",;" and after[0] not in ",;":
            after, forfeited = _FORFEITED.subn("", after)
            readings.append((before, after, "forfeit" if forfeited else result))
    return readings


def _order(number: int, text: str) -> Order:
    places = [place.split("=") for place in text.split(">")]
    if sum(map(len, places)) > LONGEST_ORDER:
        raise InputError(f"A finishing order can have at most {LONGEST_ORDER} players")
    return Order(number, places)
