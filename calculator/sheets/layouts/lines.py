"""Games typed one to a line, with no header to say what is where."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from math import comb
from typing import NamedTuple

from calculator.i18n.messages import Message, quoted
from calculator.sheets.layouts.context import Context
from calculator.sheets.limits import MAX_LINE_LENGTH, MAX_SIDES, check_games
from calculator.sheets.report import SHOWN_ROWS, UNUSED, Column, Report
from calculator.sheets.tables.checks import too_long
from calculator.sheets.tables.columns import NOT_USED
from calculator.sheets.tables.tabs import Tab
from calculator.sheets.tables.text import split_typed, unquoted
from calculator.sheets.values import names, scores
from calculator.sheets.values.dates import DATE, WEEKDAY, is_date, is_full_date
from calculator.sheets.values.headings import understand
from calculator.sheets.values.outcomes import Outcomes
from calculator.sheets.written import NOBODY, Entry, Results, WrittenGame, duel, finishing_order, within_limits

_DASH = "[-‐‑‒–—―−－]"
_SCORE = r"(?:1/2|½|\d++(?:[.,][05](?![\d\-:])|½)?)"
_PAIR = rf"{_SCORE} ?(?:{_DASH}|:|：) ?{_SCORE}"
_FORFEIT = rf"\(?(?:{scores.FORFEIT_WORDS})\)?"
_RESULT = re.compile(
    rf"(?<![^\s,;])(?:{_PAIR}(?:(?:\(\d\d?\))?(?:, ?| ){_PAIR})*+(?:\(\d\d?\))?"
    rf"|(?:\+|{_DASH})(?:[/:]| {_DASH} )(?:\+|{_DASH})|[01]F-[01]F|\*|[BW]\+[\w.]*)"
    rf"(?: ?{_FORFEIT}| ?\(?F\)?$| unrated$)?(?![^\s,;])",
    re.IGNORECASE,
)
_COMMA_DRAW = re.compile(rf"\b0,5 ?(?:{_DASH}|:) ?0,5\b")
_FORFEITED = re.compile(rf",? {_FORFEIT}$", re.IGNORECASE)
_VERSUS = re.compile(rf" (?:{_DASH}|vs?\.?|versus|gegen|contre|contra) ", re.IGNORECASE)
_BEAT = re.compile(r" (?:beats?|defeat(?:s|ed)|def\.?|schlägt|bat|gana a) ")
_DREW = re.compile(r" (?:drew|draws)(?: with)? ")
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
_POINT_FOR_A_BYE = re.compile(r" [10½+]$")
_DATE_LAST = re.compile(rf"[ ,;\t]\(?({DATE.pattern})\)?$", re.IGNORECASE)
_YEAR = re.compile(r"[-/. ]20\d\d")
_WEEKDAY = re.compile(rf"\b(?:{WEEKDAY})\b", re.IGNORECASE)
_MAX_RESULTS = 5
_MAX_LEADS = 4
_FEW = 5
_ROLES = {
    "first": Message("Player 1"),
    "second": Message("Player 2"),
    "result": Message("Result"),
    "date": Message("Date"),
    UNUSED: NOT_USED,
}


class _TypedGame(NamedTuple):
    """`rest` is what stands before the game and plays no part."""

    first: str
    second: str
    result: str
    rest: str = ""
    date: str = ""
    places: Sequence[Sequence[str]] = ()

    @property
    def games(self) -> int:
        """Each pair in a finishing order is a game. One that is too long has its own error."""
        sides = min(sum(map(len, self.places)), MAX_SIDES)
        return comb(sides, 2) if sides else 1


def read(tab: Tab, context: Context) -> Results:
    report = context.report
    report.layout = Message("A game on each line")
    lines = []
    unclear = games = 0
    for number, text in tab.filled():
        line = _parse(text)
        lines.append((number, text, line))
        unclear += line is None and not _is_between_games(text)
        games += line.games if line else 0
        check_games(games)
        if unclear > report.max_problems:
            break
    if unclear > _FEW and 2 * unclear > len(lines):
        report.stop(0, _NOT_RESULTS)
    parsed = [line for _, _, line in lines if line]
    report.columns = _preview(parsed[:SHOWN_ROWS])
    reader = Reader(parsed, context)
    return Results(
        within_limits(game for number, text, line in lines for game in reader.games_of(number, text, line))
    )


def holds_a_game(text: str) -> bool:
    return " " in text and scores.outcome(text) is None and bool(_RESULT.search(text)) and not is_date(text)


def pass_over_title(number: int, text: str, report: Report) -> None:
    """A line above a header is a title, unless it reads as a game."""
    line = _parse(text)
    found = scores.outcome(line.result) if line else None
    if line and found and not found.scores and scores.number(line.result) is None and not line.result.isalpha():
        report.offer_to_pass_over(number, text, Message("This game stands above the header. Move it below"))
    else:
        report.pass_over(number, text)


class Reader:
    """`others` are the lines around, which show whether a name and a kind of score are usual here."""

    def __init__(self, others: Sequence[_TypedGame], context: Context) -> None:
        self._context = context
        self._report = context.report
        # That of the last line with a date, which may have stood alone above its games.
        self.date = ""
        self._outcomes = Outcomes({line.result for line in others}, context.report)
        self._appearances = Counter(name for line in others for name in (line.first, line.second))
        usual = (scores.outcome(result) for result in {line.result for line in others})
        self._match_scores_usual = bool(others) and all(found is None or found.scores for found in usual)

    def games_in(self, number: int, text: str) -> Iterator[WrittenGame]:
        if len(text) > MAX_LINE_LENGTH:
            self._report.add(number, too_long(MAX_LINE_LENGTH))
        else:
            yield from self.games_of(number, text, _parse(text))

    def games_of(self, number: int, text: str, line: _TypedGame | None) -> Iterator[WrittenGame]:
        if line and line.date:
            self.date = line.date
        if line is None and is_date(alone := text.strip(" \t,;:")) and is_full_date(alone):
            self.date = alone
        elif line is None and _is_between_games(text):
            self._report.pass_over(number, text)
        elif line is None:
            problem = Message(
                "{text} is not clear. Write a game like Ann, Bob, 1-0 or Ann 1-0 Bob, "
                "or head the columns White, Black and Result",
                text=quoted(text),
            )
            self._report.offer_to_pass_over(number, text, problem)
        elif line.places:
            yield from self._order(number, line)
        elif names.is_nobody(line.second):
            yield duel(number, (Entry(line.first, typed=True),), (NOBODY,), scores.BYE, self.date)
        elif self._is_a_game(number, text, line):
            first, second = Entry(line.first, typed=True), Entry(line.second, typed=True)
            yield duel(number, (first,), (second,), self._outcomes.read(line.result, number), self.date)

    def _order(self, number: int, line: _TypedGame) -> Iterator[WrittenGame]:
        if sum(map(len, line.places)) > MAX_SIDES:
            self._report.add(number, Message("A finishing order can have at most {most} players", most=MAX_SIDES))
        else:
            yield finishing_order(
                number, [[Entry(name.strip(), typed=True) for name in place] for place in line.places], self.date
            )

    def _is_a_game(self, number: int, text: str, line: _TypedGame) -> bool:
        """Club night 19:30 Tuesday has the form of a game, so it takes more than that."""
        found = scores.outcome(line.result)
        if found and not found.scores:
            return True
        sides = (line.first, line.second)
        known = any(self._appearances[name] > 1 or names.key(name) in self._context.listed for name in sides)
        has_weekday = any(map(_WEEKDAY.search, sides))
        if known and not has_weekday:
            return True
        wordy = has_weekday or any(understand(name).meaning not in ("", "name") for name in sides)
        if not wordy and (found is None or self._match_scores_usual):
            return True
        question = Message("Is {text} a game?", text=quoted(text))
        answer = self._report.ask(
            f"line {text}", number, question, {"game": Message("Yes"), "skip": Message("Leave this line out")}
        )
        if answer == "skip":
            self._report.pass_over(number, text)
        return answer == "game"


_NOT_RESULTS = Message(
    "This does not read as results. Write a game on each line, like Ann 1-0 Bob, "
    "or copy a table together with its header, such as White, Black, Result"
)


def _preview(lines: Sequence[_TypedGame]) -> list[Column]:
    dated = any(is_full_date(line.date) for line in lines)
    cells = {
        "date": [line.date if dated else "" for line in lines],
        "first": [line.first for line in lines],
        "second": [line.second for line in lines],
        "result": [line.result for line in lines],
        UNUSED: [line.rest if dated else f"{line.date} {line.rest}".strip() for line in lines],
    }
    return [Column("", texts, _ROLES, role) for role, texts in cells.items() if any(texts)]


def _is_between_games(text: str) -> bool:
    text = text.strip(" \t,;:")
    return is_date(text) or bool(_BETWEEN_ROUNDS.fullmatch(text))


def _parse(text: str) -> _TypedGame | None:
    """The line as a game, if there is just one way to read it."""
    if "0,5" in text:
        text = _COMMA_DRAW.sub("½-½", text)
    text = text.strip()
    date = ""
    if found := DATE.match(text):
        date, text = found[0], text[found.end() :].lstrip(" \t,;:-–")
    elif _YEAR.search(text) and (found := _DATE_LAST.search(text)):
        date, text = found[1], text[: found.start()]
    cells = split_typed(text)
    line = _from_cells(cells) or _from_words(cells[0] if len(cells) == 1 else text)
    if not line and len(cells) == 3 and not _RESULT.search(text) and all(cells[:2]):
        line = _TypedGame(cells[0], cells[1], cells[2])  # its result will be asked about
    return line._replace(date=date) if line and date else line


def _from_cells(cells: list[str]) -> _TypedGame | None:
    rest = ""
    if len(cells) > 3:
        cells = [cell for at, cell in enumerate(cells) if at == len(cells) - 1 or not re.fullmatch(_DASH, cell)]
    if len(cells) > 3 and cells[0].rstrip(".)").isdecimal():
        rest, cells = cells[0], cells[1:]
    if len(cells) == 2 and names.is_nobody(cells[1]):
        return _TypedGame(cells[0], cells[1], "", rest)
    if len(cells) != 3:
        return None
    # In Lee, A 1-0 Ray, D the last cell is an initial, and in Ann - Bob 11-7, 9-11, 11-5 the cells are sets.
    if holds_a_game(cells[0]) or holds_a_game(cells[1]):
        return None
    if scores.outcome(cells[1]) and not cells[1].isalpha() and not scores.outcome(cells[2]):
        return _TypedGame(cells[0], cells[2], cells[1], rest)
    if scores.outcome(cells[2]) or _RESULT.fullmatch(cells[2]):
        return _TypedGame(cells[0], cells[1], cells[2], rest)
    if scores.own_result(cells[1]) or _RESULT.fullmatch(cells[1]):
        return _TypedGame(cells[0], cells[2], cells[1], rest)
    return None


def _from_words(text: str) -> _TypedGame | None:
    text = " ".join(text.split()).rstrip(",; ")
    starts = [0]
    while len(starts) <= _MAX_LEADS and (lead := _LEAD.match(text, starts[-1])):
        starts.append(lead.end())
    for start in reversed(starts):
        if line := _game_in(text[start:]):
            return line._replace(rest=text[:start].strip()) if start else line
    return None


def _game_in(text: str) -> _TypedGame | None:
    text, forfeited = _FORFEITED.subn("", text)
    spans = [found.span() for found in _RESULT.finditer(text)]
    last = text.rpartition(" ")[2]
    if (
        not spans
        and _VERSUS.search(text)
        and scores.outcome(last) not in (None, scores.BYE)
        and not last.isdecimal()
    ):
        spans = [(len(text) - len(last), len(text))]
    if not spans:
        line = _without_a_score(text, forfeited > 0)
    else:
        readings = [line for span in spans[:_MAX_RESULTS] if (line := _around(text, *span))]
        line = readings[0] if len(readings) == 1 and len(spans) <= _MAX_RESULTS else None
    return line._replace(result="forfeit") if line and forfeited else line


def _around(text: str, start: int, end: int) -> _TypedGame | None:
    """The two sides, on either side of a result or both before it."""
    before, result, after = text[:start].strip(), text[start:end], text[end:].strip()
    if after:
        clear = before and before[-1] not in ",;" and after[0] not in ",;" and not _VERSUS.search(before)
        return _TypedGame(unquoted(before), unquoted(after), result) if clear else None
    before = before.rstrip(",;: ")
    if len(sides := _VERSUS.split(before)) == 2:
        return _TypedGame(unquoted(sides[0]), unquoted(sides[1]), result)
    if len(sides := _BEAT.split(before)) == 2:
        return _TypedGame(sides[0], sides[1], "1-0")
    return None


def _without_a_score(text: str, forfeited: bool) -> _TypedGame | None:
    if ">" in text or " = " in text:
        places = [place.split("=") for place in text.split(">")]
        return None if forfeited else _TypedGame(places[0][0].strip(), places[-1][-1].strip(), ">", places=places)
    for verb, result in (_BEAT, "1-0"), (_DREW, "½-½"):
        if len(sides := verb.split(text)) == 2:
            return _TypedGame(sides[0], sides[1], result)
    sides = _VERSUS.split(text)
    if len(sides) == 2 and (forfeited or names.is_nobody(sides[1])):
        return _TypedGame(sides[0], sides[1], "")
    for words in (1, 2):
        name, *last = text.rsplit(" ", words)
        if len(last) == words and last[-1].isalpha() and names.is_nobody(" ".join(last)):
            return _TypedGame(_POINT_FOR_A_BYE.sub("", name).rstrip(",;: "), names.BYE, "")
    return None
