"""Reads a log with two sides on each row: who they are, and what its columns say of who won."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import count, repeat

from calculator.i18n.messages import InputError, Message, quoted
from calculator.model import Facts
from calculator.sheets.logs.cells import Cells, Seated, labelled, named, remark_in, side_labels
from calculator.sheets.logs.plan import NAMES, PAIRS, RESULTS, Role
from calculator.sheets.logs.rank import LEAVE_THESE_OUT, Mark, NoGame, Verdict, unless_skipped, verdict_of
from calculator.sheets.report import UNUSED
from calculator.sheets.tables.columns import UNKNOWN
from calculator.sheets.tables.rows import Row
from calculator.sheets.values import names, scores
from calculator.sheets.values.headings import colour_in, understand
from calculator.sheets.values.outcomes import ANY_RESULT, Outcomes, looks_like_a_date
from calculator.sheets.values.scores import Outcome
from calculator.sheets.written import NOBODY, Entries, Entry

_BY_NUMBER = {"1": "first", "a": "first", "2": "second", "b": "second"}
_BY_INITIAL = {"w": "white", "b": "black"}
_UNPLAYED_SET = frozenset(("", "0", "-"))
_EVEN_GAME = ("", "0", "-", "even")
# A results site heads its boards so, and leaves a result blank while the game is in play.
_BOARDS = ("bo", "br", "ech", "m")
_DETAILS = ("rating", "id", "born")
# The roles of the columns that have no bearing on a verdict.
_NO_BEARING = (UNKNOWN, UNUSED, *NAMES, Role.PLAY, Role.DATE, Role.TIME, Role.STAMP, Role.CATEGORY, Role.SEASON)


def seated(cells: Cells) -> Iterator[Seated]:
    """Yields each row's game. White's side comes first, where the colours are known."""
    plan = cells.plan
    black_first = plan.sides_as_read != plan.sides
    letters = "ba" if black_first else "ab"
    judge = _Judge(cells, letters)
    if plan.pair == PAIRS[0]:
        colours = ["black" if black_first else "white"] * len(cells.table.rows)
    else:
        colours = list(map(cache(colour_in), cells.table.column(plan.at(Role.COLOUR))))
    firsts, seconds = (_side(cells, letter) for letter in letters)
    rows, known = cells.table.rows, judge.known
    for index, key, colour, first, second in zip(count(), judge.keys(firsts, seconds), colours, firsts, seconds):
        if first and second:
            verdict = known.get(key) or judge.verdict(key, rows[index], first, second, colour)
            yield index, (second, first) if colour == "black" else (first, second), verdict
        elif (first or second) and scores.outcome(plan.cell(rows[index].cells, Role.RESULT)) == scores.BYE:
            yield index, (first or second, (NOBODY,)), verdict_of(scores.BYE)
        else:
            yield index, [side for side in (first, second) if side], None


def sides_in(pairing: str) -> list[str]:
    """Returns the two sides of a cell such as Ann vs Bob. The second is blank if there are not two."""
    sides = names.VERSUS.split(pairing, maxsplit=2)
    return [side.strip() for side in sides] if len(sides) == 2 else [pairing, ""]


def _side(cells: Cells, letter: str) -> list[Entries]:
    """Returns one side's players on each row."""
    table, plan, number = cells.table, cells.plan, "ab".index(letter)
    is_typed = not table.header.line

    @cache
    def leader(name: str, rating: str = "", id_: str = "", born: str = "") -> Entries:
        name = name if plan.pair else sides_in(name)[number]
        return (Entry(name, rating, id_, is_typed, born),) if name else ()

    @cache
    def partner(name: str) -> Entries:
        return (Entry(name),) if name and not cells.is_nobody(name) else ()

    def joined(team: Entries, other: Entries) -> Entries:
        return other if other and team and cells.is_nobody(team[0].name) else team + other

    leaders, *partners = map(cells.names, plan.sides[number])
    details = [plan.at(f"{detail}-{letter}") for detail in _DETAILS]
    teams = map(leader, leaders, *(map(table.column, details) if details.count(None) < len(details) else ()))
    for column in partners:
        teams = map(joined, teams, map(partner, column))
    return list(teams)


class _Judge:
    """Gathers what a row says of the first side. `letters` are those of the first and the second side's roles."""

    def __init__(self, cells: Cells, letters: str) -> None:
        table, plan = cells.table, cells.plan
        self._cells, self._plan, self._report = cells, plan, cells.report
        self._result_at = next(iter(plan.having(*RESULTS)), None)
        self._scores = [at for letter in letters for at in plan.all(f"score-{letter}")]
        # Each set has one column, or one for each side.
        split_sets = zip(*(plan.all(f"set-{letter}") for letter in letters), strict=False)
        self._sets = [*((at,) for at in plan.all(Role.SET)), *split_sets]
        self._headings = [[table.headings[at] for at in plan.sides["ab".index(letter)]] for letter in letters]
        self._in_play = any(heading.rstrip(".").casefold() in _BOARDS for heading in table.headings)
        results = () if self._result_at is None else set(table.column(self._result_at))
        self._outcomes = Outcomes([*table.headings, *results], self._report, self._result_at)
        # The verdicts so far, by their rows' keys.
        self.known: dict[Hashable, Verdict] = {}
        self._is_this_rows_own = False

    def keys(self, firsts: Sequence[Entries], seconds: Sequence[Entries]) -> Iterator[Hashable]:
        """Yields what each row's verdict depends on, which is the same all down a log for each kind of result."""
        table, plan = self._cells.table, self._plan
        roles = enumerate(plan.by_column)
        bearing = [table.column(at) for at, role in roles if role not in _NO_BEARING and role[:-2] not in _DETAILS]
        sides = () if plan.naming is None else (firsts, seconds)
        is_named = [map(_is_named, table.column(plan.naming), side) for side in sides]
        return zip(*bearing, *is_named, strict=True) if bearing or is_named else repeat(())

    def verdict(self, key: Hashable, row: Row, first: Entries, second: Entries, colour: str) -> Verdict:
        self._is_this_rows_own = False
        try:
            verdict = self._worked_out(row, first, second, colour)
        except NoGame as no_game:
            return Verdict((Mark(), Mark()), no_game.reason)
        marks = verdict.marks[::-1] if colour == "black" else verdict.marks
        verdict = replace(verdict, marks=marks, facts=self._handicaps(row, colour))
        # The same cells give the same verdict, unless it took the players' names to read them.
        if not self._is_this_rows_own:
            self.known[key] = verdict
        return verdict

    def _worked_out(self, row: Row, first: Entries, second: Entries, colour: str) -> Verdict:
        plan = self._plan
        if reason := self._cells.not_rated(row):
            raise NoGame(reason)
        beside = self._scored(row)
        is_flagged = Role.DRAW in plan and self._cells.flag(row, Role.DRAW)
        if (is_flagged and self._is_drawn_despite(row, beside)) or remark_in(plan.cell(row.cells, Role.REMARK)):
            return verdict_of(scores.DRAW, beside)
        if plan.is_in_order:
            return self._beside_a_winner(row, beside)
        if plan.naming is not None:
            return self._winner_named(row, first, second, colour, beside)
        return self._by_result(row, first, second, colour)

    def _is_drawn_despite(self, row: Row, beside: Outcome | None) -> bool:
        """Returns whether a game that is marked as a draw is one. If its scores differ, it asks."""
        if not (beside and beside.figures) or beside.result == "draw":
            return True
        question = Message("This game is marked as a draw, but its scores differ. What decides such games?")
        options = {"score": Message("Go by the score"), "draw": Message("A draw")}
        return unless_skipped(self._report.ask("draw or score", row.line, question, options)) == "draw"

    def _written_score(self, row: Row) -> str:
        """Returns the two scores or the sets as one text, or else the result."""
        if self._scores:
            return "-".join(row.cells[at] for at in self._scores).strip("-")
        if self._result_at is not None and not self._sets:
            return row.cells[self._result_at]
        sets = ([row.cells[at].removesuffix(".0") for at in own] for own in self._sets)
        return ", ".join("-".join(texts) for texts in sets if not _UNPLAYED_SET.issuperset(texts))

    def _scored(self, row: Row) -> Outcome | None:
        """Returns what the scores say, if they can be read."""
        texts = [row.cells[at] for at in self._scores]
        one, other = list(map(self._cells.number, texts)) if len(texts) == 2 else (None, None)
        if one is not None and other is not None and (one or other):
            return scores.higher_wins(one, other)
        if any(scores.outcome(text) == scores.FORFEIT for text in texts if text != "-"):
            return scores.FORFEIT
        text = self._written_score(row)
        return None if text == "-" else scores.outcome(text)

    @cached_property
    def _runs_one_way(self) -> bool:
        """Whether the same figure is the higher on every row, as when a score is written winner first."""
        found = map(self._scored, self._cells.table.rows)
        return not self._scores and len({one.result for one in found if one and one.scores} - {"draw"}) < 2

    def _by_result(self, row: Row, first: Entries, second: Entries, colour: str) -> Verdict:
        """Reads a row that has no column for the winner."""
        if self._result_at is None and not (self._scores or self._sets):
            raise NoGame(scores.PENDING.reason)
        is_a_bye = self._cells.is_nobody(first[0].name) or self._cells.is_nobody(second[0].name)
        if self._result_at is None and self._scores:
            return self._two_scores(row, is_a_bye)
        text = self._written_score(row) if self._result_at is None else row.cells[self._result_at]
        found = scores.outcome(text)
        # A player may be called Drew.
        if found is None or found.whose == "white" or (len(text) > 1 and text.isalpha()):
            self._is_this_rows_own = True
            if is_a_bye:
                raise NoGame(scores.BYE.reason)
            if said := _one_of(named(text, (first, second))) or (None if found else self._by_label(text)):
                return self._with_scores(row, said)
            if not text and self._in_play:
                raise NoGame(scores.PENDING.reason)
        is_seconds = Role.RESULT not in self._plan and Role.RESULT_B in self._plan
        # Beside a column for the player's colour, a win is the player's own.
        is_own = is_seconds or (Role.COLOUR in self._plan and scores.own_result(text))
        outcome = _answered(self._outcomes.read(text, row.line, "" if is_own else colour))
        return self._with_scores(row, outcome.turned() if is_seconds else outcome)

    def _with_scores(self, row: Row, outcome: Outcome) -> Verdict:
        if self._result_at is None or not (self._scores or self._sets):
            return verdict_of(outcome)
        return verdict_of(outcome, self._scored(row), self._runs_one_way)

    def _two_scores(self, row: Row, is_a_bye: bool) -> Verdict:
        texts = [row.cells[at] for at in self._scores]
        figures = list(map(self._cells.number, texts))
        if None not in figures and any(figures):
            return Verdict(tuple(map(Mark, figures)))
        if is_a_bye or not any(texts):
            raise NoGame(scores.BYE.reason if is_a_bye else scores.PENDING.reason)
        if None not in figures:
            return verdict_of(_answered(self._outcomes.nil_all(row.line)))
        if scores.FORFEIT in map(scores.outcome, texts):
            raise NoGame(scores.FORFEIT.reason)
        for at, text, figure in zip(self._scores, texts, figures, strict=True):
            if figure is None and scores.is_date_or_time(text):
                self._report.add(row.line, self._report.in_cell(row.line, at, looks_like_a_date(text)))
                raise NoGame
        question = Message(
            "The scores {one} and {other} are not clear. Choose what they mean",
            one=quoted(texts[0]),
            other=quoted(texts[-1]),
        )
        return verdict_of(_answered(self._outcomes.ask(f"scores {texts}", row.line, question, *ANY_RESULT)))

    def _beside_a_winner(self, row: Row, beside: Outcome | None) -> Verdict:
        """Reads a row whose first side is the winner, so that a score matters only if it denies a rated win."""
        if beside and beside.result == "draw" and beside.scores:
            score = quoted(self._written_score(row))
            question = Message("The score {score} is level, but a winner is named. Choose the result", score=score)
            return verdict_of(_answered(self._outcomes.ask("level", row.line, question, "win", "draw")), beside)
        if beside and beside.result in ("draw", "unplayed"):
            return verdict_of(beside)
        return verdict_of(scores.WIN, beside, either_order=not self._scores)

    def _winner_named(
        self, row: Row, first: Entries, second: Entries, colour: str, beside: Outcome | None
    ) -> Verdict:
        naming = self._plan.naming or 0
        winner = row.cells[naming]
        self._is_this_rows_own = winner not in (first[0].name, second[0].name)
        if beside and beside.reason:
            raise NoGame(beside.reason)
        if not winner or names.is_nobody(winner):
            return self._with_no_winner(row, first, second, colour, beside)
        outcome = _one_of(named(winner, (first, second))) or self._by_label(winner) or _by_side(winner, colour)
        if outcome and self._plan.by_column[naming] == Role.LOSER:
            outcome = outcome.turned()
        outcome = outcome or self._no_players_win(row, winner, first, second)
        text = self._written_score(row)
        is_plain = beside and not (beside.scores or self._scores or scores.own_result(text))
        if beside and is_plain and colour != "black" and beside.result != outcome.result and not outcome.reason:
            self._is_this_rows_own = True
            question = Message(
                "The result is {result}, but the winner is {winner}. Which is right?",
                result=quoted(text),
                winner=quoted(winner),
            )
            topic = f"disagree {text} {winner} {first[0].name} {second[0].name}"
            return verdict_of(_answered(self._outcomes.ask(topic, row.line, question, *ANY_RESULT)))
        return verdict_of(outcome, beside, bool(beside) and self._runs_one_way)

    def _with_no_winner(
        self, row: Row, first: Entries, second: Entries, colour: str, beside: Outcome | None
    ) -> Verdict:
        if beside is None:
            raise NoGame(scores.PENDING.reason)
        if beside.result == "draw" and not self._report.is_answered("no winner"):
            return verdict_of(beside)
        question = Message("This game has a score but no winner. Choose what to do with such games")
        options = {"score": Message("Go by the score"), "skip": Message("Not played yet")}
        answer = self._report.ask("no winner", row.line, question, options)
        if answer != "score":
            raise NoGame(scores.PENDING.reason if answer else scores.UNCLEAR.reason)
        return self._by_result(row, first, second, colour)

    def _no_players_win(self, row: Row, winner: str, first: Entries, second: Entries) -> Outcome:
        """Reads a winner's cell that names neither side."""
        said = scores.outcome(winner)
        if said and said.result == "draw" and self._scores and not self._written_score(row):
            # A formula that compares two empty cells calls them level.
            question = Message("This game is called a draw, but has no scores. Were such games played?")
            options = {"draw": Message("Yes: they were draws"), "skip": LEAVE_THESE_OUT}
            unless_skipped(self._report.ask("draw with no score", row.line, question, options))
        if said and said.result in ("draw", "unplayed"):
            return said
        question = Message(
            "The winner {winner} is neither {first} nor {second}. Choose the result",
            winner=quoted(winner),
            first=quoted(first[0].name),
            second=quoted(second[0].name),
        )
        topic = f"winner {winner} {first[0].name} {second[0].name}"
        # A code such as 0 or X means the same on every row.
        if len(winner) < 3 and not self._report.is_answered(topic):
            topic = f"winner {winner}"
        return _answered(self._outcomes.ask(topic, row.line, question, *ANY_RESULT))

    def _by_label(self, text: str) -> Outcome | None:
        return _one_of(labelled(text, side_labels(self._headings)))

    def _handicaps(self, row: Row, colour: str) -> Facts:
        facts = {}
        for spec in self._cells.context.handicaps:
            text = self._plan.cell(row.cells, spec.name).casefold().removeprefix("h")
            if text in _EVEN_GAME:
                continue
            if not colour:
                problem = Message(
                    "Black takes the stones, but nobody is named as Black. Choose which column is Black"
                )
                self._report.stop(0, problem)
            try:
                facts[spec.name] = spec.kind.read(text, spec.column)
            except InputError as error:
                self._is_this_rows_own = True
                self._report.add(row.line, error)
        return facts


def _is_named(winner: str, side: Entries) -> bool:
    return bool(side) and winner == side[0].name


def _answered(outcome: Outcome | None) -> Outcome:
    """Returns the outcome. Raises NoGame while it is in question."""
    if outcome is None:
        raise NoGame
    return outcome


def _one_of(is_named: Sequence[bool]) -> Outcome | None:
    """Returns a win for the one side that is named."""
    return None if is_named[0] == is_named[1] else scores.WIN if is_named[0] else scores.LOSS


def _by_side(text: str, first_colour: str) -> Outcome | None:
    """Reads a winner given as White, Player 2 or the like."""
    side = (_BY_INITIAL if first_colour else _BY_NUMBER).get(text.casefold()) or understand(text).side
    if side in ("first", "second"):
        return scores.WIN if side == "first" else scores.LOSS
    if first_colour and side in ("white", "black"):
        return scores.WIN if side == first_colour else scores.LOSS
    return None
