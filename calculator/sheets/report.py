"""What reading the players or the results turned up: problems, questions, and how it was read."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from hashlib import sha256
from typing import NamedTuple, NoReturn

from calculator.i18n.messages import NOTHING, SEMICOLON, InputError, Message, joined, quoted
from calculator.numbers import grouped
from calculator.sheets.files.pins import PinnedColumn
from calculator.sheets.policy import ASKING, Policy

UNUSED = "unused"  # the role of a column that plays no part
SHOWN_ROWS = 3
LEAVE_OUT = Message("Leave this line out")

_SHOWN_LINES = 20
_LISTED = 10
_COLUMNS_IN_VIEW = 8


class Problem(NamedTuple):
    """Something that stops the rating.

    `line` is 0 for the whole text, and `control` is the input that settles it. One that `quotes_a_line` may hold
    cells from any column, so it is not for members to see.
    """

    line: int
    text: Message
    control: str = ""
    quotes_a_line: bool = False


class Question(NamedTuple):
    """A doubt that the user can settle, by sending one of the `options` under its `id`.

    The id is made from the `topic`. An `example` is the row that the question is about. Where that takes
    several `rows`, the first is the header. The `usual` option is the one that was taken for lack of an answer.
    """

    id: str
    text: Message
    options: Mapping[str, str]
    line: int = 0
    answer: str | None = None
    topic: str = ""
    example: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    usual: str = ""


class Column(NamedTuple):
    """A column as the page shows it. Its `role` is None while in question, and fixed if it has no `control`.

    An `unknown` column is not used only because nothing in it matters so far. `labels` are its commonest texts, if
    they recur as kinds of game do.
    """

    heading: str
    cells: Sequence[str]
    roles: Mapping[str, Message]
    role: str | None
    chosen: bool = False
    control: str = ""
    unknown: bool = False
    labels: Sequence[str] = ()
    has_menu: bool = True


class ByHand(NamedTuple):
    """The screen on which a user shows how their log is read. `games` are the first ones, as sentences.

    Its controls' names start with its `id`. It has a `reason` if the user did not ask for it.
    """

    id: str
    shape: Question
    columns: Sequence[Column]
    games: Sequence[Message]
    counts: Message
    lacking: Message
    more_roles: bool
    reason: Message = NOTHING

    @property
    def folded(self) -> list[Column]:
        """The unused columns of a wide table, once some are used."""
        unused = [column for column in self.columns if column.role == UNUSED]
        return unused if len(self.columns) > max(_COLUMNS_IN_VIEW, len(unused)) else []

    @property
    def in_view(self) -> list[Column]:
        folded = {column.control for column in self.folded}
        return [column for column in self.columns if column.control not in folded]


class LogReading(NamedTuple):
    """One log's table. `kept` are the answers that say how it is read, which links and ratings files hold."""

    id: str
    tab: str
    kept: Mapping[str, str] = {}
    by_hand: ByHand | None = None


class Place(NamedTuple):
    """Where a user finds a line: a workbook's tab and its row, or no tab and the line of a text."""

    tab: str
    row: int


class _Stop(Exception):
    pass


class Report:
    """The problems, questions and notes about one box.

    Readers add to it and carry on, so that all mistakes show at once. `answers` go by a question's id.
    """

    def __init__(self, box: str, answers: Mapping[str, str], policy: Policy = ASKING) -> None:
        self.box, self.answers, self.policy = box, answers, policy
        self.problems: list[Problem] = []
        self.questions: dict[str, Question] = {}
        self.offers: dict[str, Question] = {}
        self.notes: list[Message] = []
        self.layout = NOTHING
        self.columns: list[Column] = []
        self.unused: list[Message] = []
        self.unused_count = 0
        self.stopped = False
        # JSON has no lines to speak of. Its records are numbered as lines, after so many that are none.
        self.lines_before_records: int | None = None
        self.logs: list[LogReading] = []
        self.found_by_name: set[str] = set()
        # The tabs that count, by name, each with what a link would pin of its columns.
        self.tables: dict[str, Sequence[PinnedColumn]] = {}
        # So many tabs may hold games, but are left out until somebody answers for them.
        self.uncounted_tabs = 0
        # The lines that are no game, but are known to be a header, unused, part of another line, or a problem.
        self.accounted: set[int] = set()
        # Lines are numbered through all the tabs. This has each tab's name, after the line before its first row.
        self.tabs: Sequence[tuple[int, str]] = ()

    def copy(self) -> "Report":
        """Returns a report that can be added to without changing this one."""
        other = copy(self)
        other.problems, other.questions, other.notes = [*self.problems], {**self.questions}, [*self.notes]
        other.offers = {**self.offers}
        return other

    def blank(self) -> "Report":
        """Returns an empty report on the same text, for a reading that may be thrown away."""
        other = Report(self.box, self.answers, self.policy)
        other.tabs = self.tabs
        return other

    def absorb(self, other: "Report") -> None:
        """Adds what was found in one tab. Tabs with the same headings share their questions and columns."""
        self.problems += [problem for problem in other.problems if problem.control not in self.questions]
        self.questions = other.questions | self.questions
        self.offers = other.offers | self.offers
        self.notes += [note for note in other.notes if note not in self.notes]
        shown = {column.control for column in self.columns}
        self.columns += [column for column in other.columns if column.control not in shown]
        self.found_by_name |= other.found_by_name
        self.tables |= other.tables
        self.layout = self.layout or other.layout
        self.unused = [*self.unused, *other.unused][:_SHOWN_LINES]
        self.unused_count += other.unused_count
        self.logs += [log for log in other.logs if all(log.id != own.id for own in self.logs)]
        if other.lines_before_records is not None:
            self.lines_before_records = other.lines_before_records
        self.stopped |= other.stopped

    def account_for(self, *lines: int) -> None:
        self.accounted.update(lines)

    @property
    def was_read(self) -> bool:
        """Whether there is anything to show of how."""
        return bool(self.columns or self.questions or self.offers or self.unused)

    @property
    def leaves_out(self) -> bool:
        """Whether a column or a line plays no part, or an answer has settled a doubt."""
        return bool(self.unused or self.questions) or any(
            column.role == UNUSED or column.chosen for column in self.columns
        )

    @property
    def asks(self) -> bool:
        return any(problem.control for problem in self.problems)

    @property
    def needs_columns(self) -> bool:
        """Whether only the columns' menus can settle a problem."""
        menus = {column.control for column in self.columns if column.has_menu} - self.questions.keys()
        return any(problem.control in menus for problem in self.problems if problem.control)

    @property
    def by_hand(self) -> ByHand | None:
        return next((log.by_hand for log in self.logs if log.by_hand), None)

    @property
    def controls(self) -> set[str]:
        """The answers that the page has a control for."""
        by_hand = self.by_hand.columns if self.by_hand else ()
        menus = (column.control for column in (*self.columns, *by_hand) if column.has_menu)
        return {*menus, *self.questions, *self.offers}

    def is_asked(self, problem: Problem) -> bool:
        """Returns whether a problem is put to the user as a question, and not as a mistake."""
        return problem.control in self.questions or problem.control in (log.id for log in self.logs if log.by_hand)

    @property
    def blocks_rating(self) -> bool:
        return self.stopped or any(
            not (self.policy.leaves_out_bad_rows and problem.line) for problem in self.problems
        )

    def add(self, line: int, message: Message | InputError, control: str = "") -> None:
        if len(self.problems) >= self.policy.max_problems:
            more = Message(
                "There are more problems than these {most}. Fix them, then try again", most=self.policy.max_problems
            )
            self.stop(0, more)
        if isinstance(message, InputError):
            message = message.message
        self.problems.append(Problem(line, self.on_line(line, message), control))
        self.account_for(line)

    def stop(self, line: int, message: Message, control: str = "") -> NoReturn:
        self.problems.append(Problem(line, self.on_line(line, message), control))
        self.halt()

    def halt(self) -> NoReturn:
        """Ends the reading, where going on would only bury the problems found so far."""
        self.stopped = True
        raise _Stop

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Runs a block that `stop` and `halt` can end. So can an InputError, such as that of a limit."""
        try:
            yield
        except _Stop:
            pass
        except InputError as error:
            self.problems.append(Problem(0, error.message, error.field))
            self.stopped = True

    def ask(
        self,
        topic: str,
        line: int,
        text: Message,
        options: Mapping[str, str],
        example: Sequence[str] = (),
        usual: str = "",
        rows: Sequence[Sequence[str]] = (),
    ) -> str | None:
        """Returns the option that the user chose, or None. One topic is asked about once, wherever it comes up.

        Where nobody can answer, it takes the `usual` option if there is one, and says so.
        """
        control, usual = self.id_of(topic), usual if self.policy.takes_usual_answers else ""
        if control not in self.questions:
            answer = self._answer_among(control, options)
            if answer is None and usual:
                self.notes.append(_taken_as(text, options[usual]))
            elif answer is None:
                self.add(line, text, control)
            self.questions[control] = Question(
                control, self.on_line(line, text), options, line, answer, topic, example, rows, usual
            )
        if self.questions[control].answer is None:
            self.account_for(line)
        return self.questions[control].answer or usual or None

    def assume(self, answers: Iterable[tuple[str, str]]) -> None:
        """Takes these answers, by topic, to the questions that the user has not answered otherwise."""
        self.answers = {**{self.id_of(topic): answer for topic, answer in answers}, **self.answers}

    def offer(self, control: str, text: Message, options: Mapping[str, str], topic: str = "") -> str | None:
        """Returns the option that the user chose, if any, for a choice that nothing waits for.

        One with a `topic` is put to the user, and any other waits until it is looked for.
        """
        answer = self._answer_among(control, options)
        self.offers[control] = Question(control, text, options, answer=answer, topic=topic)
        return answer

    def _answer_among(self, control: str, options: Collection[str]) -> str | None:
        given = self.answers.get(control)
        if given is None or given in options:
            return given
        return next((value for value in options if without_names(value) == given), None)

    @property
    def assumed(self) -> list[Message]:
        """The notes that say which usual answers were taken."""
        unanswered = (one for one in self.questions.values() if one.usual and one.answer is None)
        return [_taken_as(one.text, one.options[one.usual]) for one in unanswered]

    @property
    def open_offers(self) -> list[Question]:
        return [one for one in self.offers.values() if one.topic and one.answer is None]

    def id_of(self, topic: str) -> str:
        """Returns a question's id. Clubs' published snippets hold these, so neither this nor a topic may change."""
        return f"{self.box}.answer.{sha256(topic.encode(errors='replace')).hexdigest()[:12]}"

    def is_answered(self, topic: str) -> bool:
        return bool(self.answers.get(self.id_of(topic)))

    def pass_over(self, line: int, text: str) -> None:
        """Shows a line as not used."""
        self.account_for(line)
        self.unused_count += 1
        if len(self.unused) < _SHOWN_LINES:
            self.unused.append(self.on_line(line, quoted(text)))

    def offer_to_pass_over(self, line: int, text: str, problem: Message) -> None:
        """Asks about a line that cannot be read, and may be a title or a remark."""
        if self.ask_about_a_line(f"line {text}", line, problem, {"skip": LEAVE_OUT}):
            self.pass_over(line, text)

    def ask_about_a_line(self, topic: str, line: int, text: Message, options: Mapping[str, str]) -> str | None:
        """Asks as `ask` does, with a question that quotes a line which could not be read."""
        count, answer = len(self.problems), self.ask(topic, line, text, options)
        self.problems[count:] = [one._replace(quotes_a_line=bool(text.values)) for one in self.problems[count:]]
        return answer

    def offer_to_pass_over_titles(self, line: int, text: str) -> None:
        """Asks once about all the lines that name no player."""
        problem = Message("{text} is not a game. Is it a title or a note?", text=quoted(text))
        options = {"skip": Message("Yes: leave out every line that names no player")}
        if self.is_answered(f"line {text}") or self.ask_about_a_line("titles", line, problem, options):
            self.pass_over(line, text)

    def in_cell(self, line: int, column: int, problem: Message) -> Message:
        """Adds the cell's address, if the text is a workbook's tab."""
        tab, row = self.place_of(line)
        cell = f"{column_letters(column)}{row}"
        return Message("Cell {cell}: {problem}", cell=cell, problem=problem) if tab else problem

    def open_questions(self) -> list[Question]:
        return sorted((one for one in self.questions.values() if one.answer is None), key=lambda one: one.line)

    def in_order(self) -> list[Problem]:
        return sorted(self.problems, key=lambda problem: (not problem.line, problem.line))

    def place_of(self, line: int) -> Place:
        if not self.tabs:
            return Place("", line)
        offset, name = self.tabs[max(0, bisect_left(self.tabs, (line, "")) - 1)]
        return Place(name, line - offset)

    def on_line(self, line: int, message: Message) -> Message:
        """Returns the message with its place in front."""
        if not line:
            return message
        tab, row = self.place_of(line)
        if tab:
            return Message("Sheet {sheet}, row {row}: {problem}", sheet=quoted(tab), row=row, problem=message)
        if self.lines_before_records is not None:
            return Message("Record {number}: {problem}", number=line - self.lines_before_records, problem=message)
        if self.policy.is_from_a_program:
            return Message("Row {row}: {problem}", row=row, problem=message)
        return Message("Line {line}: {problem}", line=line, problem=message)


def _taken_as(question: Message, answer: str) -> Message:
    return Message("{question} It was taken as: {answer}.", question=question, answer=answer)


def without_names(answer: str) -> str:
    """Returns an answer in a form that a link may hold. One that names a player becomes a digest."""
    is_a_name = answer.startswith("is ")
    return f"is-{sha256(answer.encode(errors='replace')).hexdigest()[:8]}" if is_a_name else answer


def column_letters(position: int) -> str:
    """Returns a column's name in a spreadsheet: A for the first, AA for the 27th."""
    before, last = divmod(position, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def listing(items: Sequence[str], separator: Message = SEMICOLON) -> Message:
    first = joined(separator, items[:_LISTED])
    if len(items) <= _LISTED:
        return first
    return Message("{first} and {others} more", first=first, others=grouped(len(items) - _LISTED))
