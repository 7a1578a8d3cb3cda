"""What reading one box turned up: problems, questions, and how it was read."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from hashlib import sha256
from typing import NamedTuple, NoReturn

from calculator.i18n.messages import NOTHING, SEMICOLON, InputError, Message, joined, quoted
from calculator.numbers import grouped
from calculator.sheets.limits import MAX_LEFT_OUT, MAX_PROBLEMS

UNUSED = "unused"  # the role of a column that plays no part
SHOWN_ROWS = 3
_SHOWN_LINES = 20
_LISTED = 10


class Problem(NamedTuple):
    """`line` is 0 for a problem with the whole text. `control` answers it, if it is a question."""

    line: int
    message: Message
    control: str = ""


class Question(NamedTuple):
    line: int
    topic: str
    control: str
    message: Message
    options: Mapping[str, str]
    answer: str | None


class Column(NamedTuple):
    """`role` is None while it is in question. With no `control`, the role cannot be changed.

    An `unknown` column is not used only because nothing in it matters so far.
    """

    heading: str
    cells: Sequence[str]
    roles: Mapping[str, Message]
    role: str | None
    chosen: bool = False
    control: str = ""
    unknown: bool = False


class _Stop(Exception):
    pass


class Report:
    """Readers add to it and carry on, so that all mistakes show at once. `answers` are by control.

    A `live` text is a sheet that nobody is at hand to mend, and that is seen as rows, not in a box.
    """

    def __init__(self, box: str, answers: Mapping[str, str], live: bool = False) -> None:
        self.live = live
        self.max_problems = MAX_LEFT_OUT if live else MAX_PROBLEMS
        self.box = box
        self.answers = answers
        self.problems: list[Problem] = []
        self.questions: dict[str, Question] = {}
        self.notes: list[Message] = []
        self.layout = NOTHING
        self.columns: list[Column] = []
        self.unused: list[Message] = []
        self.unused_count = 0
        self.stopped = False
        # Where the text is a workbook's sheet: its name, and the line before its first row.
        self.sheet = ""
        self.sheet_starts = 0

    @property
    def was_read(self) -> bool:
        """Whether there is anything to show of how."""
        return bool(self.columns or self.questions or self.unused)

    @property
    def leaves_out(self) -> bool:
        """Whether a column or a line plays no part, or an answer has settled a doubt."""
        return bool(self.unused or self.questions) or any(
            column.role == UNUSED or column.chosen for column in self.columns
        )

    @property
    def asks(self) -> bool:
        return any(problem.control for problem in self.problems)

    def add(self, line: int, message: Message | InputError, control: str = "") -> None:
        if len(self.problems) >= self.max_problems:
            more = Message(
                "There are more problems than these {most}. Fix them, then try again", most=self.max_problems
            )
            self.stop(0, more)
        if isinstance(message, InputError):
            message = message.message
        self.problems.append(Problem(line, self._on_line(line, message), control))

    def stop(self, line: int, message: Message, control: str = "") -> NoReturn:
        self.problems.append(Problem(line, self._on_line(line, message), control))
        self.halt()

    def halt(self) -> NoReturn:
        """Ends the reading, where going on would only bury the problems found so far."""
        self.stopped = True
        raise _Stop

    def reading(self) -> AbstractContextManager[None]:
        """The block that `stop` and `halt` end."""
        return suppress(_Stop)

    def ask(self, topic: str, line: int, message: Message, options: Mapping[str, str]) -> str | None:
        """The option that the user chose, or None. One topic is asked about once, wherever it comes up."""
        digest = sha256(topic.encode(errors="replace")).hexdigest()[:12]
        control = f"{self.box}.answer.{digest}"
        if control not in self.questions:
            answer = self.answers.get(control)
            if answer not in options:
                answer = None
                self.add(line, message, control)
            self.questions[control] = Question(line, topic, control, self._on_line(line, message), options, answer)
        return self.questions[control].answer

    def pass_over(self, line: int, text: str) -> None:
        """Shows a line as not used."""
        self.unused_count += 1
        if len(self.unused) < _SHOWN_LINES:
            self.unused.append(Message("Line {line}: {text}", line=line, text=quoted(text)))

    def offer_to_pass_over(self, line: int, text: str, problem: Message) -> None:
        """For a line that cannot be read, and may be a title or a remark."""
        if self.ask(f"line {text}", line, problem, {"skip": Message("Leave this line out")}):
            self.pass_over(line, text)

    def in_cell(self, line: int, column: int, problem: Message) -> Message:
        """Adds the cell's address, if the text is a workbook's sheet."""
        if not self.sheet:
            return problem
        cell = f"{column_letters(column)}{line - self.sheet_starts}"
        return Message(
            "Sheet {sheet}, cell {cell}: {problem}", sheet=quoted(self.sheet), cell=cell, problem=problem
        )

    def in_order(self) -> list[Problem]:
        return sorted(self.problems, key=lambda problem: (not problem.line, problem.line))

    def place_of(self, line: int) -> int:
        """The number by which the user finds a line."""
        return line - self.sheet_starts if self.live else line

    def _on_line(self, line: int, message: Message) -> Message:
        if line and self.live:
            return Message("Row {row}: {problem}", row=self.place_of(line), problem=message)
        return Message("Line {line}: {problem}", line=line, problem=message) if line else message


def column_letters(position: int) -> str:
    """As a spreadsheet heads it: A for the first, AA for the 27th."""
    before, last = divmod(position, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def listing(items: Sequence[str]) -> Message:
    first = joined(SEMICOLON, items[:_LISTED])
    if len(items) <= _LISTED:
        return first
    return Message("{first} and {others} more", first=first, others=grouped(len(items) - _LISTED))
