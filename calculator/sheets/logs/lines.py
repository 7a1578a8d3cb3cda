"""Reads games that are typed one to a line, with no header to say what is where."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property

from calculator.i18n.messages import Message, quoted
from calculator.sheets.context import Context
from calculator.sheets.files.checks import too_long
from calculator.sheets.files.tabs import Tab
from calculator.sheets.files.text import cells_of, split_typed
from calculator.sheets.limits import MAX_LINE_LENGTH, MAX_SIDES, TOO_MANY_SIDES, check_games
from calculator.sheets.logs.rank import Mark, Ranker, Verdict, are_places, verdict_of
from calculator.sheets.logs.typed_line import (
    BY_SCORE,
    TypedGame,
    has_a_result,
    holds_a_game,
    is_between_games,
    parse,
    with_scores,
)
from calculator.sheets.players.split_teams import NUMBERS_TOPIC, ask_about_numbers
from calculator.sheets.report import LEAVE_OUT
from calculator.sheets.tables.table import Header
from calculator.sheets.values import names, scores
from calculator.sheets.values.dates import WEEKDAY, is_date, is_full_date
from calculator.sheets.values.headings import understand
from calculator.sheets.values.outcomes import Outcomes
from calculator.sheets.written import NOBODY, Entry, Results, WrittenGame, within_limits

_WEEKDAY = re.compile(rf"\b(?:{WEEKDAY})\b", re.IGNORECASE)
_FEW = 5
_MAX_UNCLEAR = 200
_SAMPLE = 200
_LOWEST_RATING = 100
_USUAL_RATINGS_FROM = 1000
_NOT_RESULTS = Message(
    "This does not read as results. Write a game on each line, like Ann 1-0 Bob, "
    "or copy a table together with its header, such as White, Black, Result"
)


def read(tab: Tab, context: Context) -> Results:
    report = context.report
    report.layout = Message("A game on each line")
    lines = []
    unclear = games = 0
    for number, text in tab.filled():
        line = parse(text)
        lines.append((number, text, line))
        unclear += line is None and not is_between_games(text)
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
    """Returns whether each line is a game in itself, so that any commas in it do not make a table."""
    top = [text[:MAX_LINE_LENGTH] for _, text in tab.top(_SAMPLE)]
    parsed = [
        line for line in map(parse, top) if line and (line.places or scores.outcome(line.result) or not line.result)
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


class Reader:
    """Turns typed lines into games.

    `others` are the lines around, which show whether a name and a kind of score are usual here. `known` gives the
    players' names, to tell a title from a game that was mistyped. Without it, they are those in `others`.
    """

    def __init__(
        self, others: Sequence[TypedGame], context: Context, known: Callable[[], Iterable[str]] | None = None
    ) -> None:
        self._context, self._report = context, context.report
        self._known = known or (lambda: [name for line in others for name in line.names])
        # That of the last line with a date, which may have stood alone above its games.
        self.date = ""
        # That of the row, where the line is one cell of a table.
        self.category = ""
        self._others = others
        self._ranker = Ranker(context, winners_are_final=True)
        self._verdicts: dict[tuple[str, str], Verdict] = {}
        self._outcomes = Outcomes({line.result for line in others}, context.report)
        self._appearances = Counter(name for line in others for name in (line.first, line.second))
        usual = (scores.outcome(result) for result in {line.result for line in others})
        self._match_scores_usual = bool(others) and all(found is None or found.scores for found in usual)
        self._entry = cache(lambda name: (Entry(name.strip(), typed=True),))
        self._is_nobody = cache(names.is_nobody)

    def games_in(self, number: int, text: str, parsed: TypedGame | None = None) -> Iterator[WrittenGame]:
        if len(text) > MAX_LINE_LENGTH:
            self._report.add(number, too_long(MAX_LINE_LENGTH))
        else:
            yield from self.games_of(number, text, parsed or parse(text))

    def games_of(self, number: int, text: str, line: TypedGame | None) -> Iterator[WrittenGame]:
        if line and line.date:
            self.date = line.date
        if line is None and is_date(alone := text.strip(" \t,;:")) and is_full_date(alone):
            self.date = alone
            self._report.account_for(number)
        elif line is None and is_between_games(text):
            self._report.pass_over(number, text)
        elif line is None:
            self._unclear(number, text)
        elif line.places:
            yield from self._order(number, line)
        elif self._is_nobody(line.second):
            yield self._ranker.game(
                number, (self._entry(line.first), (NOBODY,)), verdict_of(scores.BYE), self.date, ""
            )
        elif self._is_a_game(number, text, line):
            sides = self._entry(line.first), self._entry(line.second)
            yield self._ranker.game(
                number, sides, self._verdict(number, line), self.date, self.category or line.category
            )

    def _verdict(self, number: int, line: TypedGame) -> Verdict:
        key = line.result, line.score
        if key not in self._verdicts:
            outcome = self._outcomes.read(line.result, number) or scores.UNCLEAR
            # A verb says who won, whichever way round the score is.
            self._verdicts[key] = verdict_of(outcome, scores.outcome(line.score), either_order=True)
        return self._verdicts[key]

    def _unclear(self, number: int, text: str) -> None:
        is_like_a_game = has_a_result(text) or len(split_typed(text)) > 2
        words = names.words(text)
        if (
            not is_like_a_game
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

    def _order(self, number: int, line: TypedGame) -> Iterator[WrittenGame]:
        """Reads a finishing order, or names with scores. In Ann (132) > Bob (118) the numbers are scores too."""
        by_score = line.result == BY_SCORE
        texts = [(text, None if by_score else place) for place, tied in enumerate(line.places, 1) for text in tied]
        if len(texts) > MAX_SIDES:
            self._report.add(number, TOO_MANY_SIDES)
            return
        written = [text.strip() for text, _ in texts]
        title, written[0] = self._without_a_title(number, written)
        marks = [Mark(place=place) for _, place in texts]
        scored = with_scores(written)
        if scored and (by_score or self._are_scores(number, line, [score for _, score in scored])):
            written, figures = [name for name, _ in scored], [score for _, score in scored]
            as_places = by_score and self._are_places(number)
            marks = [
                Mark(place=figure) if as_places else mark._replace(score=figure)
                for mark, figure in zip(marks, figures, strict=True)
            ]
        category = self.category or line.category or title
        yield self._ranker.game(number, list(map(self._entry, written)), Verdict(tuple(marks)), self.date, category)

    def _without_a_title(self, number: int, written: Sequence[str]) -> tuple[str, str]:
        """Parts Catan from Ann, where a line's first name is only known without the words before it."""
        first = written[0]
        bare = next(iter(with_scores(written)), (first,))[0]
        known = next((name for name in _endings(bare) if name in self._later_names), bare)
        if known == bare:
            return "", first
        question = Message("Does {text} start with the name of the game?", text=quoted(first))
        options = {"yes": Message("Yes, on all such lines"), "no": Message("No: all of it is the player’s name")}
        if self._report.ask("title first", number, question, options, usual="no") == "no":
            return "", first
        title = bare.removesuffix(known)
        return title.rstrip(" -–"), first.removeprefix(title)

    @cached_property
    def _later_names(self) -> set[str]:
        """The names that stand after the first in some line."""
        written = ([name.strip() for name in line.names] for line in self._others)
        return {name for own in written for name in ([name for name, _ in with_scores(own)] or own)[1:]}

    def _are_places(self, number: int) -> bool:
        if not self._has_only_places:
            return False
        question = Message("Are the numbers after the names places or scores?")
        options = {"places": Message("Places: 1 is the winner"), "scores": Message("Scores")}
        return self._report.ask("typed places", number, question, options, usual="scores") != "scores"

    @cached_property
    def _has_only_places(self) -> bool:
        scored = (with_scores(line.names) for line in self._others if line.result == BY_SCORE)
        return are_places([[figure for _, figure in own] for own in scored])

    def _are_scores(self, number: int, line: TypedGame, figures: Sequence[float]) -> bool:
        if max(figures) >= _USUAL_RATINGS_FROM:
            return False
        if figures in (sorted(figures), sorted(figures, reverse=True)) and min(figures) < _LOWEST_RATING:
            return self._report.answers.get(self._report.id_of(NUMBERS_TOPIC), "points") == "points"
        return ask_about_numbers(line.first, number, self._report) in (None, "points")

    def _is_a_game(self, number: int, text: str, line: TypedGame) -> bool:
        """Returns whether a line is meant as a game, and asks if in doubt.

        Club night 19:30 Tuesday has a game's form.
        """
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
        answer = self._report.ask_about_a_line(
            f"line {text}", number, question, {"game": Message("Yes"), "skip": LEAVE_OUT}
        )
        if answer == "skip":
            self._report.pass_over(number, text)
        return answer == "game"


def _endings(name: str) -> Iterator[str]:
    """Yields a name, and then what is left as each word is taken off its start."""
    words = name.split(" ")
    return (" ".join(words[start:]) for start in range(len(words)))
