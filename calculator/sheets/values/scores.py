"""Results as players write them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from calculator.i18n.messages import NOTHING, Message
from calculator.inputs import THOUSANDS
from calculator.model import OPPOSITE, GameResult
from calculator.numbers import parse
from calculator.sheets.values.dates import MONTH
from calculator.sheets.values.headings import understand

PLAIN_RESULTS = ((1, 0), (0, 1), (0.5, 0.5))


class Outcome(NamedTuple):
    """A game's result, or the reason why it is not rated.

    Where it is written as two `figures`, the `result` is what they give if the higher wins.
    """

    result: GameResult
    reason: Message = NOTHING
    whose: str = "first"  # the first name's, or "white", or "either" where people mean both by it
    figures: tuple[float, float] | None = None

    @property
    def scores(self) -> tuple[float, float] | None:
        """The figures, if they are a score such as 11-7 and not a plain 1-0."""
        return None if self.figures in PLAIN_RESULTS else self.figures

    def turned(self) -> "Outcome":
        """Returns it as the other side has it."""
        figures = self.figures and (self.figures[1], self.figures[0])
        return self._replace(result=OPPOSITE.get(self.result, self.result), figures=figures)


WIN = Outcome("win")
DRAW = Outcome("draw")
LOSS = Outcome("loss")
BYE = Outcome("unplayed", Message("Bye"))
FORFEIT = Outcome("unplayed", Message("Forfeit"))
PENDING = Outcome("unplayed", Message("No result yet"))
UNRATED = Outcome("unplayed", Message("Not a rated game"))
UNCLEAR = Outcome("unplayed", Message("The result is missing or not clear"))
LEFT_OUT = Outcome("unplayed", Message("Left out, as you chose"))

FORFEIT_WORDS = (
    r"ff|dq|dsq|disqualified|forfeit(?:ed)?|default(?:ed)?|w/o|w\.o\.?|walkover|kampflos|forfait|incomparecencia"
)
YES = frozenset(
    ("x", "1", "y", "yes", "true", "j", "ja", "wahr", "o", "oui", "vrai", "s", "si", "sí", "verdadero", "✓", "✔")
)
NO = frozenset(("", "0", "-", "n", "no", "false", "nein", "falsch", "non", "faux", "falso"))

_SAME_MARKS = str.maketrans("‐‑‒–—―−⁄", "-------/")
_WORDS: dict[GameResult, str] = {
    "win": "w win won wins winner victory sieg gewonnen gewinn victoire gagné gagne gain victoria ganada gana",
    "draw": "= d draw drew drawn tie tied jigo remis unentschieden unent. nulle nul égalité egalite tablas empate",
    "loss": """l loss lost lose loser defeat niederlage verloren verlust défaite defaite perdu perte
        derrota perdida pierde""",
}
_BY_WORD = {word: result for result, words in _WORDS.items() for word in words.split()}
_BY_WORD |= dict.fromkeys(("beat", "beats", "defeated", "defeats"), "win")
_BY_WORD |= dict.fromkeys(("lost to", "loses to", "defeated by", "beaten by"), "loss")
_BY_WORD |= dict.fromkeys(("drew with", "tied with"), "draw")
_FRENCH_OR_SPANISH = frozenset(
    """v victoire gagné gagne nulle nul égalité egalite défaite defaite perdu perte résultat resultat adversaire
    victoria ganada gana tablas empate derrota perdida pierde resultado oponente""".split()
)
_BY_POINTS: dict[float, GameResult] = {1.0: "win", 0.5: "draw", 0.0: "loss"}

SCORE = r"1/2|\d{1,3} ?1/2|\d{0,9}[.,]\d{1,2}|\d{1,9}"
_UNIT = re.compile(r"(?<![^-−+])[$€£] ?| ?(?:pts?\.?|points?|vps?|pkt\.?|[$€£*])$", re.IGNORECASE)
_NUMBER = re.compile(rf"(?:- ?)?(?:{SCORE}|\d(?:[.,]\d+)?e[+-]0\d)")
_PAIR = re.compile(rf"({SCORE}) ?[-:] ?({SCORE})")
_SET = r"[(\[]?(\d{1,3}) ?[-:] ?(\d{1,3})(?: ?\(\d{1,2}(?:[-:]\d{1,2})?\))?[)\]]?"
_WON_LOST_DRAWN = re.compile(r"(\d)-(\d)-(\d)")
_SETS = re.compile(rf"{_SET}(?:(?: ?[,;/] ?| ){_SET})+")
_SCORE_THEN_SETS = re.compile(rf"(\d) ?[-:] ?(\d) ?\((?:{_SETS.pattern})\)")
_BY_COLOUR = re.compile(r"([bw]|black|white) ?\+ ?(r|res|resign|resignation|t|time|f|forfeit|[\d.,]*(?: ?1/2)?)")
_NOT_RATED = {
    re.compile(r"[+-](?: ?[-/:]? ?[+-])?|f|[01]f ?- ?[01]f"): FORFEIT,
    re.compile(rf"(?:(?:{SCORE}) ?[-:] ?(?:{SCORE}) ?)?\(?(?:f|{FORFEIT_WORDS})\)?"): FORFEIT,
    re.compile(r"def\.?"): FORFEIT,
    re.compile(r"\*|pending|postponed|adjourned"): PENDING,
    re.compile(r"bye|spielfrei|exempt|descansa"): BYE,
    re.compile(r"(?:\S+ )?unrated|unplayed|not played|void|cancell?ed"): UNRATED,
    re.compile(r"(?:.* )?\(?(?:abd|abn|abandoned|unfinished|abgebrochen|interrompue?|suspendido)\)?"): UNRATED,
}
_DATE_OR_TIME = re.compile(
    r"(?:.*[-:/])?0\d\b.*"  # a leading zero
    r"|(?:19|20)\d\d-\d\d?|\d\d?-(?:19|20)\d\d"
    r"|\d+(?P<mark>[-/.:])\d+(?P=mark)\d+.*"
    rf"|\d+[-. ]+{MONTH}(?:[-. ]+\d+)?|{MONTH}[-. ]+\d+"
)


def tidy(text: str) -> str:
    """Returns the text with one spelling for every dash, half, space and letter case."""
    text = text[:80]
    if not text.isascii():
        # NFKC would make digits of superscripts, which are none.
        kept = ("?" if unicodedata.category(mark) == "No" and mark != "½" else mark for mark in text)
        text = unicodedata.normalize("NFKC", "".join(kept).replace("½", " ½")).translate(_SAME_MARKS)
    return " ".join(text.casefold().split())


def number(text: str) -> float | None:
    """Returns a score or a count of points, such as 3, 4,5 or 4½."""
    return _number(text[:80])


@lru_cache(maxsize=4096)
def _number(text: str) -> float | None:
    text = tidy(text)
    if not _NUMBER.fullmatch(text):
        return None
    if text.endswith("1/2"):
        size = float(text.removesuffix("1/2").strip("- ") or 0) + 0.5
        return -size if text.startswith("-") else size
    return float(text.replace(",", ".").replace(" ", ""))


def points(text: str) -> float | None:
    """Returns a score in a game that may run to thousands or to many decimals, or have its unit."""
    text = _UNIT.sub("", text[:80])
    found = number(text)
    return parse(text, groups=THOUSANDS, lead=3) if found is None else found


def may_mean_defeat(texts: Iterable[str]) -> bool:
    """Returns whether these words are French or Spanish, where D is a défaite or a derrota, and no draw."""
    return not _FRENCH_OR_SPANISH.isdisjoint(map(tidy, texts))


def own_result(text: str) -> GameResult | None:
    """Returns win, draw or loss, from one player's own score or a word for it."""
    points = number(text)
    return _BY_WORD.get(tidy(text)) if points is None else _BY_POINTS.get(points)


def is_yes_or_no(text: str) -> bool:
    return (tidied := tidy(text)) in YES or tidied in NO


def is_date_or_time(text: str) -> bool:
    return bool(_DATE_OR_TIME.fullmatch(tidy(text)))


def higher_wins(first: float, second: float) -> Outcome:
    result: GameResult = "draw" if first == second else "win" if first > second else "loss"
    return Outcome(result, figures=(first, second))


def outcome(text: str) -> Outcome | None:
    """Returns what a result says, or None if it is unreadable or could mean two things."""
    return _outcome(text[:80])


@lru_cache(maxsize=4096)
def _outcome(text: str) -> Outcome | None:
    text = tidy(text)
    if result := own_result(text):
        return Outcome(result, whose="either")
    for pattern, not_rated in _NOT_RATED.items():
        if pattern.fullmatch(text):
            return not_rated
    if found := _BY_COLOUR.fullmatch(text):
        white_won = found[1].startswith("w")
        return FORFEIT if found[2].startswith("f") else Outcome("win" if white_won else "loss", whose="white")
    if colour := _colour_named(text):
        return Outcome("win" if colour == "white" else "loss", whose="white")
    if (found := _WON_LOST_DRAWN.fullmatch(text)) and text != "0-0-0":
        return higher_wins(int(found[1]), int(found[2]))._replace(whose="either")
    if found := _SCORE_THEN_SETS.fullmatch(text):
        return _pair(float(found[1]), float(found[2]))
    if _SETS.fullmatch(text):
        return _sets(text)
    if (found := _PAIR.fullmatch(text)) and not is_date_or_time(text):
        return _pair(number(found[1]) or 0, number(found[2]) or 0)
    return None


def _colour_named(text: str) -> str:
    """Returns the colour in a result such as White or Black wins."""
    heading = understand(re.sub(r" (wins?|won|gewinnt|gagnent|ganan)$", "", text))
    return heading.side if heading in (("name", "white"), ("name", "black")) else ""


def _pair(first: float, second: float) -> Outcome | None:
    # 0-0 may be a double forfeit, and halves that make no whole number of games are a slip.
    if first == second == 0 or not (first + second).is_integer():
        return None
    return higher_wins(first, second)._replace(whose="either")


def _sets(text: str) -> Outcome:
    sets = [(int(first), int(second)) for first, second in re.findall(_SET, text)]
    won = sum(first > second for first, second in sets)
    lost = sum(first < second for first, second in sets)
    return higher_wins(won, lost)._replace(whose="either")
