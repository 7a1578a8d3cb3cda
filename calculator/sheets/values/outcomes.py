"""Settles a column of results, asking where one could mean two things."""

from collections.abc import Iterable
from itertools import islice

from calculator.i18n import languages
from calculator.i18n.messages import Message, quoted
from calculator.sheets.report import Report
from calculator.sheets.values import scores
from calculator.sheets.values.scores import Outcome, outcome, tidy

_ANSWERS = {
    "win": scores.WIN,
    "draw": scores.DRAW,
    "loss": scores.LOSS,
    "white": Outcome("win", whose="white"),
    "skip": scores.LEFT_OUT,
    "forfeit": scores.FORFEIT,
    "pending": scores.PENDING,
}
_YES_OR_NO = {
    word: said
    for words, said in ((scores.YES, scores.WIN), (scores.NO, scores.LOSS))
    for word in words
    if word.isalpha()
}
_LETTERS_FOR_YES_AND_NO = [{"y"}, *({yes, "n"} for yes in "yjos")]
_OPTIONS = {
    "win": Message("The first player named won"),
    "draw": Message("A draw"),
    "loss": Message("The first player named lost"),
    "white": Message("White won"),
    "skip": Message("Do not count it"),
    "forfeit": Message("A double forfeit, which is not rated"),
    "pending": Message("Not played yet"),
}
WHOSE = "whose"  # the topic of a question

_MAX_TEXTS = 1000
ANY_RESULT = ("win", "draw", "loss", "skip")


class Outcomes:
    """Gives each result as the first-named player's, or None while it is a problem."""

    def __init__(self, column: Iterable[str], report: Report, position: int | None = None) -> None:
        self._report = report
        self._position = position
        texts = list(islice(column, _MAX_TEXTS))
        self._letters = {tidy(text) for text in texts if len(text) == 1}
        on_the_page = not report.policy.is_from_a_program and languages.current().code in ("fr", "es")
        self._may_mean_defeat = on_the_page or scores.may_mean_defeat(texts)
        # Beside an L, a B is more likely a slip than a win by Black.
        self._w_is_a_win = "l" in self._letters
        # An event repeats its results thousands of times, so each is settled once.
        self._settled: dict[tuple[str, str], Outcome | None] = {}

    def read(self, text: str, line: int, first_colour: str = "") -> Outcome | None:
        if (text, first_colour) not in self._settled:
            found = self._as_written(text, line, first_colour)
            self._settled[text, first_colour] = found and self._for_first(found, text, line, first_colour)
        return self._settled[text, first_colour]

    def ask(self, topic: str, line: int, question: Message, *options: str) -> Outcome | None:
        answer = self._report.ask(topic, line, question, {option: _OPTIONS[option] for option in options})
        return _ANSWERS[answer] if answer else None

    def nil_all(self, line: int) -> Outcome | None:
        question = Message("0-0 may be a draw or a double forfeit. Choose which")
        return self.ask("0-0", line, question, "draw", "forfeit", "pending")

    def _as_written(self, text: str, line: int, first_colour: str) -> Outcome | None:
        tidied = tidy(text)
        if not tidied:
            question = Message(
                "The result is missing. Write it in, or choose to leave out the games that have none"
            )
            return self.ask("blank", line, question, "pending")
        if tidied == "w" and "b" in self._letters and first_colour == "black":
            question = Message("W may mean that White won, or that the first player did. Choose which")
            return self.ask("w", line, question, "white", "win")
        if tidied == "d" and self._may_mean_defeat:
            return self.ask("d", line, Message("D may be a draw or a defeat. Choose which"), "draw", "loss")
        if tidied == "b" and not self._w_is_a_win:
            return Outcome("loss", whose="white")
        if tidied == "v" and "d" in self._letters:
            return Outcome("win", whose="either")
        # A lone N may be a French draw, unless its column has nothing but a letter for yes beside it.
        if tidied in _YES_OR_NO and (len(tidied) > 1 or self._letters in _LETTERS_FOR_YES_AND_NO):
            return _YES_OR_NO[tidied]
        if found := outcome(text):
            return found
        if tidied.replace(" ", "") in ("0-0", "0:0"):
            return self.nil_all(line)
        if scores.is_date_or_time(text):
            self._refuse_date(text, line)
            return None
        return self._unclear(text, line)

    def _for_first(self, found: Outcome, text: str, line: int, first_colour: str) -> Outcome | None:
        if found.result not in ("win", "loss") or found.whose == "first":
            return found
        if found.whose == "white" and not first_colour:
            return self._unclear(text, line)
        if first_colour != "black":
            return found
        whose = self._whose(text, line) if found.whose == "either" else "white"
        if whose == "white":
            return found.turned()
        return found if whose else None

    def _whose(self, text: str, line: int) -> str | None:
        question = Message(
            "Black is named first here, so {result} may be White’s result, as in chess, or Black’s. Choose whose",
            result=quoted(text),
        )
        options = {"white": Message("Results are White’s"), "first": Message("Results are the first player’s")}
        return self._report.ask(WHOSE, line, question, options)

    def _unclear(self, text: str, line: int) -> Outcome | None:
        question = Message(
            "The result {result} is not clear. Choose what it means, or write 1-0, ½-½ or 0-1", result=quoted(text)
        )
        return self.ask(f"result {tidy(text)}", line, question, *ANY_RESULT)

    def _refuse_date(self, text: str, line: int) -> None:
        problem = looks_like_a_date(text)
        if self._position is not None:
            problem = self._report.in_cell(line, self._position, problem)
        self._report.add(line, problem)


def looks_like_a_date(text: str) -> Message:
    return Message(
        "The result {result} looks like a date or a time. "
        "A spreadsheet may have changed it: format the column as text, or write 1, ½ or 0",
        result=quoted(text),
    )
