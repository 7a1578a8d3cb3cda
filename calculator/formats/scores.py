"""Results as players write them."""

import re
import unicodedata
from typing import NamedTuple

from calculator.messages import InputError, quoted

_SAME_MARKS = str.maketrans("‐‑‒–—―−⁄", "-------/")
_OWN = {
    "win": ("1", "1.0", "1,0", "1.00", "1,00", "w", "win", "won"),
    "draw": ("0.5", "0,5", ".5", ",5", "0.50", "0,50", "1/2", "=", "d", "draw", "drew", "drawn", "jigo"),
    "loss": ("0", "0.0", "0,0", "0.00", "0,00", "l", "loss", "lost"),
}
_OWN_RESULT = {text: result for result, texts in _OWN.items() for text in texts}


def tidy(text: str) -> str:
    """One spelling for every dash, half and letter case."""
    text = text[:60]
    if not text.isascii():
        # NFKC would make digits of superscripts, which are none.
        kept = ("?" if unicodedata.category(mark) == "No" and mark != "½" else mark for mark in text)
        text = unicodedata.normalize("NFKC", "".join(kept).replace("½", " ½")).translate(_SAME_MARKS)
    return text.casefold().strip()


def own_result(text: str) -> str | None:
    """Win, draw or loss, from one player's own score or a word for it."""
    return _OWN_RESULT.get(tidy(text))


class Outcome(NamedTuple):
    """The first player's result, or the reason why the game is not rated."""

    result: str
    reason: str = ""
    match_score: bool = False


FORFEIT = r"ff|f|forfeit|default|w/o|walkover"
_SCORE = r"1/2|0?[.,]50?|\d{1,9}(?:[.,]0)?"
_PAIR = re.compile(rf"({_SCORE}) ?[-:] ?({_SCORE})")
_NOT_RATED = (
    (
        re.compile(rf"[+-](?: ?[-/:]? ?[+-])?|[01]f-[01]f|(?:[01] ?[-:] ?[01] ?)?\(?(?:{FORFEIT})\)?"),
        "Forfeit",
    ),
    (re.compile(r"\*"), "No result yet"),
    (re.compile(r"bye"), "Bye"),
    (re.compile(r"(?:\S+ )?unrated"), "Not a rated game"),
)
_DATE_OR_TIME = re.compile(
    r"(.*[-:/])?0\d\b.*|(19|20)\d\d-\d\d?|\d\d?-(19|20)\d\d|\d+(?P<mark>[-/.:])\d+(?P=mark)\d+.*"
    r"|(\d+[-. ]+)?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*([-. ]+\d+)?"
)


def outcome(text: str) -> Outcome:
    """What a game's result says. Raises InputError for one that is unreadable or could mean two things."""
    tidied = " ".join(tidy(text).split())
    if not tidied:
        raise InputError("The result is missing. Write 1-0, ½-½ or 0-1, or * for a game not yet played")
    if result := _OWN_RESULT.get(tidied):
        return Outcome(result)
    for pattern, reason in _NOT_RATED:
        if pattern.fullmatch(tidied):
            return Outcome("unplayed", reason)
    if _DATE_OR_TIME.fullmatch(tidied):
        advice = "A spreadsheet may have changed it: format the column as text, or write 1, ½ or 0"
        raise InputError(f"The result {quoted(text)} looks like a date or a time. {advice}")
    if found := _PAIR.fullmatch(tidied):
        first, second = (0.5 if part == "1/2" else float(part.replace(",", ".")) for part in found.groups())
        if first == second == 0:
            raise InputError("0-0 may be a draw or a double forfeit. Write ½-½ or -/-")
        if first == second or (first.is_integer() and second.is_integer()):
            result = "win" if first > second else "loss" if first < second else "draw"
            return Outcome(result, match_score=first + second != 1)
    raise InputError(f"The result {quoted(text)} is not clear. Write 1-0, ½-½ or 0-1")
