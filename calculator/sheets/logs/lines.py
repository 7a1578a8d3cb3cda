"""Games typed one to a line, with no header to say what is where."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from math import comb
from typing import NamedTuple

from calculator.i18n.messages import Message, quoted
from calculator.sheets.context import Context
from calculator.sheets.files.checks import too_long
from calculator.sheets.files.tabs import Tab
from calculator.sheets.files.text import split_typed, unquoted
from calculator.sheets.layouts.placing import Play, Seat, placed
from calculator.sheets.limits import MAX_LINE_LENGTH, MAX_SIDES, check_games
from calculator.sheets.players.split_teams import NUMBERS_TOPIC, ask_about_numbers
from calculator.sheets.tables.header import Header, cells_of
from calculator.sheets.values import names, scores
from calculator.sheets.values.dates import DATE, WEEKDAY, is_date, is_full_date
from calculator.sheets.values.headings import understand
from calculator.sheets.values.outcomes import Outcomes
from calculator.sheets.written import NOBODY, Entry, Results, WrittenGame, duel, within_limits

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
VERSUS = re.compile(rf" (?:{_DASH}|vs?\.?|versus|gegen|contre|contra) ", re.IGNORECASE)
_BEAT = re.compile(r" (?:beats?|defeat(?:s|ed)|def\.?|schlägt|bat|gana a) ")
_DREW = re.compile(r" (?:drew|draws|tied)(?: with| against)? ")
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
_DATE_LAST = re.compile(rf"[ ,;\t]\(?({DATE.pattern})\)?$", re.IGNORECASE)
_YEAR = re.compile(r"[-/. ]20\d\d")
_WEEKDAY = re.compile(rf"\b(?:{WEEKDAY})\b", re.IGNORECASE)
_MAX_RESULTS = 5
_MAX_LEADS = 4
_FEW = 5
_MAX_UNCLEAR = 200
_SAMPLE = 200
_BY_SCORE = "by score"
_LOWEST_RATING = 100
_USUAL_RATINGS_FROM = 1000
_WITH_SCORE = re.compile(
    r"([^\W\d_][^:=>]{0,100}?)(?::? +|:| ?\()([-−]?\d{1,9}(?:\.\d+)?)\)?(?: (?:pts?|points|vp))?"
)
_LOST = re.compile(r" (?:los(?:t|es) (?:to|against)|verliert gegen|perd contre|pierde (?:con|contra)) ")


class _TypedGame(NamedTuple):
    """`rest` is what stands before the game and plays no part."""

    first: str
    second: str
    result: str
    rest: str = ""
    date: str = ""
    places: Sequence[Sequence[str]] = ()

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
        if unclear > _MAX_UNCLEAR + 2 * games:
            report.stop(0, _NOT_RESULTS)
    if unclear > _FEW and unclear > 2 * (len(lines) - unclear):
        report.stop(0, _NOT_RESULTS)
    reader = Reader([line for _, _, line in lines if line], context)
    return Results(
        within_limits(game for number, text, line in lines for game in reader.games_of(number, text, line))
    )


def are_typed(tab: Tab, header: Header | None = None) -> bool:
    """Whether the lines are games in themselves, and any separators in them are not those of a table."""
    top = [text[:MAX_LINE_LENGTH] for _, text in tab.top(_SAMPLE)]
    parsed = [
        line
        for line in map(_parse, top)
        if line and (line.places or scores.outcome(line.result) or not line.result)
    ]
    if header is None:
        return bool(parsed) or len({len(text.split()) for text in top}) > 1 or len(top) < _FEW
    rows = [cells_of(text, header.separator) for text in top]
    is_dated = any(heading.meaning == "date" for heading in header.meanings)
    if is_dated and 2 * sum(len(cells) == len(header.headings) for cells in rows) > len(rows):
        return False
    # Under a header, a finishing order is one column among others.
    orders = 0 if header.line else sum(bool(line.places) for line in parsed)
    in_one_cell = sum(any(map(holds_a_game, cells)) for cells in rows) + orders
    if header.line or len(header.headings) > 3:
        return 2 * in_one_cell >= len(top)
    is_a_plain_table = (
        all(len(cells) == 3 for cells in rows)
        and len(parsed) == len(rows)
        and len({bool(scores.outcome(cells[2])) for cells in rows}) == 1
    )
    return bool(in_one_cell) or (2 * len(parsed) >= len(top) and not is_a_plain_table)


def name_and_score(text: str) -> tuple[str, float] | None:
    """Reads Ann 10, Ann: 10 or Ann (10)."""
    found = _WITH_SCORE.fullmatch(text.strip())
    score = scores.points(found[2]) if found else None
    return (found[1], score) if found and score is not None else None


def holds_a_game(text: str) -> bool:
    return " " in text and scores.outcome(text) is None and bool(_RESULT.search(text)) and not is_date(text)


def parse_start(text: str) -> _TypedGame | None:
    """Parses a text whose length has not been checked yet, as far as a line may be long."""
    return _parse(text[:MAX_LINE_LENGTH])


def is_a_whole_game(text: str) -> bool:
    """Whether a cell says both who played and who won."""
    line = parse_start(text)
    return bool(line and (line.places or scores.outcome(line.result)))


def is_plainly_a_game(text: str) -> bool:
    """Whether a line above a header is a game, and no title such as Rounds 1-3 Results."""
    line = parse_start(text)
    found = scores.outcome(line.result) if line else None
    return bool(
        line and found and not found.scores and scores.number(line.result) is None and not line.result.isalpha()
    )


class Reader:
    """`others` are the lines around, which show whether a name and a kind of score are usual here.

    `known` gives the players' names, to tell a title from a game that was mistyped. Without it, they are those
    in `others`.
    """

    def __init__(
        self, others: Sequence[_TypedGame], context: Context, known: Callable[[], Iterable[str]] | None = None
    ) -> None:
        self._context, self._report = context, context.report
        self._known = known or (lambda: [name for line in others for name in line.names])
        # That of the last line with a date, which may have stood alone above its games.
        self.date = ""
        self._outcomes = Outcomes({line.result for line in others}, context.report)
        self._appearances = Counter(name for line in others for name in (line.first, line.second))
        usual = (scores.outcome(result) for result in {line.result for line in others})
        self._match_scores_usual = bool(others) and all(found is None or found.scores for found in usual)
        self._entry = cache(lambda name: (Entry(name.strip(), typed=True),))

    def games_in(self, number: int, text: str, parsed: _TypedGame | None = None) -> Iterator[WrittenGame]:
        if len(text) > MAX_LINE_LENGTH:
            self._report.add(number, too_long(MAX_LINE_LENGTH))
        else:
            yield from self.games_of(number, text, parsed or _parse(text))

    def games_of(self, number: int, text: str, line: _TypedGame | None) -> Iterator[WrittenGame]:
        if line and line.date:
            self.date = line.date
        if line is None and is_date(alone := text.strip(" \t,;:")) and is_full_date(alone):
            self.date = alone
            self._report.account_for(number)
        elif line is None and _is_between_games(text):
            self._report.pass_over(number, text)
        elif line is None:
            self._unclear(number, text)
        elif line.places:
            yield from self._order(number, line)
        elif names.is_nobody(line.second):
            yield duel(number, self._entry(line.first), (NOBODY,), scores.BYE, self.date)
        elif self._is_a_game(number, text, line):
            outcome = self._outcomes.read(line.result, number)
            yield duel(number, self._entry(line.first), self._entry(line.second), outcome, self.date, line.category)

    def _unclear(self, number: int, text: str) -> None:
        has_a_result = _RESULT.search(text) or VERSUS.search(text) or len(split_typed(text)) > 2
        words = names.words(text)
        if (
            not has_a_result
            and self._words_of_names.isdisjoint(words)
            and not self._report.is_answered(f"line {text}")
        ):
            self._report.offer_to_pass_over_titles(number, text)
            return
        problem = Message(
            "{text} is not clear. Write a game like Ann, Bob, 1-0 or Ann 1-0 Bob, "
            "or head the columns White, Black and Result",
            text=quoted(text),
        )
        self._report.offer_to_pass_over(number, text, problem)

    @cached_property
    def _words_of_names(self) -> set[str]:
        everyone = {*self._known(), *self._context.listed}
        return {word for name in everyone for word in names.words(name) if not word.isdecimal()}

    def _order(self, number: int, line: _TypedGame) -> Iterator[WrittenGame]:
        """Reads a finishing order, or names with scores. In Ann (132) > Bob (118) the numbers are scores too."""
        by_score = line.result == _BY_SCORE
        texts = [(text, None if by_score else place) for place, tied in enumerate(line.places, 1) for text in tied]
        if len(texts) > MAX_SIDES:
            self._report.add(number, Message("A finishing order can have at most {most} players", most=MAX_SIDES))
            return
        scored = _with_scores([text for text, _ in texts])
        if scored and (by_score or self._are_scores(number, line, [score for _, score in scored])):
            seats = [
                Seat(self._entry(name), score, place)
                for (name, score), (_, place) in zip(scored, texts, strict=True)
            ]
        else:
            seats = [Seat(self._entry(text), place=place) for text, place in texts]
        yield from placed([Play(number, seats, self.date, line.category)], self._context)

    def _are_scores(self, number: int, line: _TypedGame, figures: Sequence[float]) -> bool:
        if max(figures) >= _USUAL_RATINGS_FROM:
            return False
        if figures in (sorted(figures), sorted(figures, reverse=True)) and min(figures) < _LOWEST_RATING:
            return self._report.answers.get(self._report.id_of(NUMBERS_TOPIC), "points") == "points"
        return ask_about_numbers(line.first, number, self._report) in (None, "points")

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


def _with_scores(texts: Sequence[str]) -> list[tuple[str, float]]:
    """Returns each name and score, if all have one. In Player 1, Player 2 the numbers are part of the names."""
    scored = [found for text in texts if (found := name_and_score(text))]
    return scored if len({name for name, _ in scored}) == len(texts) > 1 else []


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
        and VERSUS.search(text)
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
        clear = before and before[-1] not in ",;" and after[0] not in ",;" and not VERSUS.search(before)
        return _TypedGame(unquoted(before), unquoted(after), result) if clear else None
    before = before.rstrip(",;: ")
    if len(sides := VERSUS.split(before)) == 2:
        return _TypedGame(unquoted(sides[0]), unquoted(sides[1]), result)
    # The verb says who won, whichever way round the score is.
    for verb, order in (_BEAT, 1), (_LOST, -1):
        if len(sides := verb.split(before)[::order]) == 2:
            found = scores.outcome(result)
            figures = (
                sorted(found.scores, reverse=True) if found and found.scores and found.result != "draw" else (1, 0)
            )
            return _TypedGame(sides[0], sides[1], f"{figures[0]:g}-{figures[1]:g}")
    if len(sides := _DREW.split(before)) == 2:
        return _TypedGame(sides[0], sides[1], "½-½")
    return None


def _without_a_score(text: str, forfeited: bool) -> _TypedGame | None:
    if ">" in text or " = " in text:
        places = [place.split("=") for place in text.split(">")]
        return None if forfeited else _TypedGame(places[0][0].strip(), places[-1][-1].strip(), ">", places=places)
    for verb, result in (_BEAT, "1-0"), (_LOST, "0-1"), (_DREW, "½-½"):
        if len(sides := verb.split(text)) == 2:
            return _TypedGame(sides[0], sides[1], result)
    if _with_scores(parts := re.split(r"[,;] ?", text)) and not forfeited:
        return _TypedGame(parts[0], parts[-1], _BY_SCORE, places=[parts])
    sides = VERSUS.split(text)
    if len(sides) == 2 and (forfeited or names.is_nobody(sides[1])):
        return _TypedGame(sides[0], sides[1], "")
    for words in (1, 2):
        name, *last = text.rsplit(" ", words)
        if len(last) == words and last[-1].isalpha() and names.is_nobody(" ".join(last)):
            return _TypedGame(_POINT_FOR_A_BYE.sub("", name).rstrip(",;: "), names.BYE, "")
    return None
