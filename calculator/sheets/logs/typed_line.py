"""The grammar of one game that is typed on a line, such as Ann 1-0 Bob or Catan: Ann > Bob > Cy."""

import re
from collections.abc import Sequence
from math import comb
from typing import NamedTuple

from calculator.sheets.files.text import split_typed, unquoted
from calculator.sheets.limits import MAX_LINE_LENGTH, MAX_SIDES
from calculator.sheets.values import names, scores
from calculator.sheets.values.dates import DATE, WEEKDAY, is_date
from calculator.sheets.values.names import VERSUS

BY_SCORE = "by score"  # in place of a result

_DASH = "[-‐‑‒–—―−－]"
_SCORE = r"(?:1/2|½|\d++(?:[.,][05](?![\d\-:])|½)?)"
_PAIR = rf"{_SCORE} ?(?:{_DASH}|:|：) ?{_SCORE}"
_FORFEIT = rf"\(?(?:{scores.FORFEIT_WORDS})\)?"
_RESULT = re.compile(
    rf"(?<![^\s,;])(?:\d-\d-\d|{_PAIR}(?:(?:\(\d\d?\))?(?:, ?| )\[?{_PAIR}\]?)*+(?:\(\d\d?\))?"
    rf"|(?:\+|{_DASH})(?:[/:]| {_DASH} )(?:\+|{_DASH})|[01]F-[01]F|\*|[BW]\+[\w.]*)"
    rf"(?: ?{_FORFEIT}| ?\(?F\)?$| unrated$)?(?![^\s,;])",
    re.IGNORECASE,
)
_COMMA_DRAW = re.compile(rf"\b0,5 ?(?:{_DASH}|:) ?0,5\b")
_FORFEITED = re.compile(rf",? {_FORFEIT}$", re.IGNORECASE)
# Each verb with the word for it that `scores` knows. The longer forms come first.
_VERBS = {
    "lost to": re.compile(
        r" (?:los(?:t|es) (?:to|against)|(?:(?:was|is) )?(?:defeated|def\.?|beat(?:en)?) by"
        r"|verliert gegen|perd contre|pierde (?:con|contra)) "
    ),
    "beat": re.compile(r" (?:beats?|defeat(?:s|ed)|def\.?|schlägt|bat|gana a) "),
    "drew with": re.compile(r" (?:drew|draws|tied)(?: with| against)? "),
}
_ROUND_WORD = r"(?:round|rd|board|bo|table|game|match|week|runde|brett|tisch|ronde|échiquier|ronda|mesa)\.?"
_LEAD = re.compile(
    rf"(?:{_ROUND_WORD} ?\d{{1,4}}[.:)]?|#?\d{{1,4}}(?:\.\d+)?[.):]?|[•*·-]) (?![\d½:-])"  # a number or a bullet
    rf"|(?:{WEEKDAY}|\d\d?:\d\d),? "
    rf"|[^\d:>=,;()]{{1,40}}\d?: (?=\D)",  # the game's name
    re.IGNORECASE,
)
_BETWEEN_ROUNDS = re.compile(
    rf"(?:{_ROUND_WORD} ?\d+|\d+\. ?{_ROUND_WORD})(?::?$|,? (?:on|am|le|el|-|–|\d).*)", re.IGNORECASE
)
_LEAD_NUMBER = re.compile(r"\d:$")
_POINT_FOR_A_BYE = re.compile(r" [10½+]$")
_DATE_LAST = rf"(?i)[ ,;\t]\(?({DATE.pattern})\)?$"  # slow to compile, and seldom needed
_YEAR = re.compile(r"[-/. ]20\d\d")
_MAX_RESULTS = 5
_MAX_LEADS = 4
_WITH_SCORE = re.compile(
    r"([^\W\d_][^:=>]{0,100}?)(?::? +|:| ?\()([-−]?\d{1,9}(?:\.\d+)?)\)?(?: (?:pts?|points|vp))?"
)


class TypedGame(NamedTuple):
    """One line, taken apart.

    `rest` is what stands before the game and plays no part. `score` goes with a verb, as in Ann beat Bob 3-1.
    """

    first: str
    second: str
    result: str
    rest: str = ""
    date: str = ""
    places: Sequence[Sequence[str]] = ()
    score: str = ""

    @property
    def names(self) -> list[str]:
        return [name for tied in self.places for name in tied] or [self.first, self.second]

    @property
    def category(self) -> str:
        """The game's name, in Catan: Ann > Bob."""
        return self.rest.removesuffix(":") if self.rest.endswith(":") and not _LEAD_NUMBER.search(self.rest) else ""

    @property
    def games(self) -> int:
        """Each pair in a finishing order is a game. One that is too long has its own error."""
        sides = min(sum(map(len, self.places)), MAX_SIDES)
        return comb(sides, 2) if sides else 1


def name_and_score(text: str) -> tuple[str, float] | None:
    """Reads Ann 10, Ann: 10 or Ann (10)."""
    found = _WITH_SCORE.fullmatch(text.strip())
    score = scores.points(found[2]) if found else None
    return (found[1], score) if found and score is not None else None


def has_a_result(text: str) -> bool:
    return bool(_RESULT.search(text) or VERSUS.search(text))


def holds_a_game(text: str) -> bool:
    return " " in text and scores.outcome(text) is None and bool(_RESULT.search(text)) and not is_date(text)


def is_a_whole_game(text: str) -> bool:
    """Returns whether a cell says both who played and who won."""
    line = parse(text[:MAX_LINE_LENGTH])
    return bool(line and (line.places or scores.outcome(line.result)))


def is_plainly_a_game(text: str) -> bool:
    """Returns whether a line above a header is a game, and no title such as Rounds 1-3 Results."""
    line = parse(text[:MAX_LINE_LENGTH])
    found = scores.outcome(line.result) if line else None
    if not (line and found) or found.scores or line.score:
        return False
    return line.result in _VERBS or (scores.number(line.result) is None and not line.result.isalpha())


def with_scores(texts: Sequence[str]) -> list[tuple[str, float]]:
    """Returns each name and score, if all have one. In Player 1, Player 2 the numbers are part of the names."""
    scored = [found for text in texts if (found := name_and_score(text))]
    return scored if len({name for name, _ in scored}) == len(texts) > 1 else []


def is_between_games(text: str) -> bool:
    text = text.strip(" \t,;:")
    return is_date(text) or bool(_BETWEEN_ROUNDS.fullmatch(text))


def parse(text: str) -> TypedGame | None:
    """Returns the line as a game, if there is just one way to read it."""
    if "0,5" in text:
        text = _COMMA_DRAW.sub("½-½", text)
    text = text.strip()
    date = ""
    if found := DATE.match(text):
        date, text = found[0], text[found.end() :].lstrip(" \t,;:-–")
    elif _YEAR.search(text) and (found := re.search(_DATE_LAST, text)):
        date, text = found[1], text[: found.start()]
    cells = split_typed(text)
    line = _from_cells(cells) or _from_words(cells[0] if len(cells) == 1 else text)
    if not line and len(cells) == 3 and not _RESULT.search(text) and all(cells[:2]):
        line = TypedGame(cells[0], cells[1], cells[2])  # its result will be asked about
    return line._replace(date=date) if line and date else line


def _from_cells(cells: list[str]) -> TypedGame | None:
    rest = ""
    if len(cells) > 3:
        cells = [cell for at, cell in enumerate(cells) if at == len(cells) - 1 or not re.fullmatch(_DASH, cell)]
    if len(cells) > 3 and cells[0].rstrip(".)").isdecimal():
        rest, cells = cells[0], cells[1:]
    if len(cells) == 2 and names.is_nobody(cells[1]):
        return TypedGame(cells[0], cells[1], "", rest)
    if len(cells) != 3:
        return None
    # In Lee, A 1-0 Ray, D the last cell is an initial, and in Ann - Bob 11-7, 9-11, 11-5 the cells are sets.
    if holds_a_game(cells[0]) or holds_a_game(cells[1]):
        return None
    if scores.outcome(cells[1]) and not cells[1].isalpha() and not scores.outcome(cells[2]):
        return TypedGame(cells[0], cells[2], cells[1], rest)
    if scores.outcome(cells[2]) or _RESULT.fullmatch(cells[2]):
        return TypedGame(cells[0], cells[1], cells[2], rest)
    if scores.own_result(cells[1]) or _RESULT.fullmatch(cells[1]):
        return TypedGame(cells[0], cells[2], cells[1], rest)
    return None


def _from_words(text: str) -> TypedGame | None:
    text = " ".join(text.split()).rstrip(",; ")
    starts = [0]
    while len(starts) <= _MAX_LEADS and (lead := _LEAD.match(text, starts[-1])):
        starts.append(lead.end())
    for start in reversed(starts):
        if line := _game_in(text[start:]):
            return line._replace(rest=text[:start].strip()) if start else line
    return None


def _game_in(text: str) -> TypedGame | None:
    text, forfeited = _FORFEITED.subn("", text)
    spans = [found.span() for found in _RESULT.finditer(text)]
    if not spans and VERSUS.search(text) and (last := _result_in_a_word(text)):
        spans = [(len(text) - len(last), len(text))]
    if not spans:
        line = _without_a_score(text, forfeited > 0)
    else:
        readings = [line for span in spans[:_MAX_RESULTS] if (line := _around(text, *span))]
        line = readings[0] if len(readings) == 1 and len(spans) <= _MAX_RESULTS else None
    return line._replace(result="forfeit") if line and forfeited else line


def _result_in_a_word(text: str) -> str:
    """Returns the last word, if it is the first side's result. In Ann vs Bob, Bob won, it is not."""
    before, _, last = text.rpartition(" ")
    found, words = scores.outcome(last), names.words(before)
    if found is None or found == scores.BYE or last.isdecimal():
        return ""
    follows_a_name_again = found.result in ("win", "loss") and words[-1:] and words[-1] in words[:-1]
    return "" if follows_a_name_again else last


def _around(text: str, start: int, end: int) -> TypedGame | None:
    """Returns the two sides, on either side of a result or both before it."""
    before, result, after = text[:start].strip(), text[start:end], text[end:].strip()
    if after:
        clear = before and before[-1] not in ",;" and after[0] not in ",;" and not VERSUS.search(before)
        return TypedGame(unquoted(before), unquoted(after), result) if clear else None
    before = before.rstrip(",;: ")
    if len(sides := VERSUS.split(before)) == 2:
        return TypedGame(unquoted(sides[0]), unquoted(sides[1]), result)
    return _with_a_verb(before, result)


def _with_a_verb(text: str, score: str = "") -> TypedGame | None:
    for word, verb in _VERBS.items():
        if len(sides := verb.split(text)) == 2:
            return TypedGame(sides[0], sides[1], word, score=score)
    return None


def _without_a_score(text: str, forfeited: bool) -> TypedGame | None:
    if ">" in text or " = " in text:
        places = [place.split("=") for place in text.split(">")]
        return None if forfeited else TypedGame(places[0][0].strip(), places[-1][-1].strip(), ">", places=places)
    if line := _with_a_verb(text):
        return line
    if with_scores(parts := re.split(r"[,;] ?", text)) and not forfeited:
        return TypedGame(parts[0], parts[-1], BY_SCORE, places=[parts])
    sides = VERSUS.split(text)
    if len(sides) == 2 and (forfeited or names.is_nobody(sides[1])):
        return TypedGame(sides[0], sides[1], "")
    for words in (1, 2):
        name, *last = text.rsplit(" ", words)
        if len(last) == words and last[-1].isalpha() and names.is_nobody(" ".join(last)):
            return TypedGame(_POINT_FOR_A_BYE.sub("", name).rstrip(",;: "), names.BYE, "")
    return None
