"""Files as text, text as numbered lines, and the problems found on them."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from typing import NamedTuple, NoReturn

import chardet

from calculator.messages import InputError
from calculator.numbers import grouped

MOST_PROBLEMS = 50
MOST_LINES = 1_000_000
LONGEST_LINE = 10_000


class Problem(NamedTuple):
    """`line` is 0 for a problem with the whole text."""

    line: int
    message: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}" if self.line else self.message


class _Stop(Exception):
    pass


class Report:
    """What reading one text turned up. Readers add to it and carry on, so that all mistakes show at once."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.notes: list[str] = []
        self.stopped = False

    def add(self, line: int, message: object) -> None:
        if len(self.problems) >= MOST_PROBLEMS:
            self.stop(0, f"There are more problems than these {MOST_PROBLEMS}. Fix them, then try again")
        self.problems.append(Problem(line, str(message)))

    def stop(self, line: int, message: str) -> NoReturn:
        self.problems.append(Problem(line, message))
        self.stopped = True
        raise _Stop

    def reading(self) -> AbstractContextManager[None]:
        """The block that `stop` ends."""
        return suppress(_Stop)

    def in_order(self) -> list[Problem]:
        return sorted(self.problems, key=lambda problem: (not problem.line, problem.line))


def decode(data: bytes) -> tuple[str, str]:
    """A file's text, and the name of its encoding."""
    found = chardet.detect(
        data,
        max_bytes=len(data) or 1,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        exclude_encodings=["utf-7"],
        prefer_superset=True,
    )
    if not found["encoding"]:
        raise InputError(
            "This is a spreadsheet workbook or another binary file. "
            "Copy its cells into the box, or save it as CSV and choose that file"
        )
    return data.decode(found["encoding"], "replace"), found["encoding"]


def unify(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def lines_of(text: str, report: Report) -> list[str]:
    """The lines as an editor numbers them, within the limits that keep reading quick."""
    text = unify(text)
    if text.count("\n") > MOST_LINES:
        report.stop(0, f"The text has more than {grouped(MOST_LINES)} lines")
    lines = text.split("\n")
    if len(longest := max(lines, key=len)) > LONGEST_LINE:
        message = f"This line has more than {grouped(LONGEST_LINE)} characters. Give each entry its own line"
        report.stop(lines.index(longest) + 1, message)
    return lines


def listing(items: Sequence[str], most: int = 10) -> str:
    more = f" and {grouped(len(items) - most)} more" if len(items) > most else ""
    return "; ".join(items[:most]) + more
