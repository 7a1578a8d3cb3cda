"""Text as numbered lines, and a line as cells."""

import csv
import re
from collections.abc import Iterator, Sequence

from calculator.i18n.messages import Message
from calculator.numbers import grouped
from calculator.sheets.limits import MAX_LINE_LENGTH, MAX_LINES
from calculator.sheets.report import Report
from calculator.sheets.tables.files import is_json

# Separators alone, a ruled line, Excel's hint about separators, or the fence that chat programs put around text.
_BLANK = re.compile(r'[\s,;|"]*+|[\s|+:]*+[-=_]{3}[-=_\s|+:]*+|sep=.|\s*+```\w*+\s*+')
_QUOTED = re.compile(r'"[^"]*"')


def unify(text: str) -> str:
    """With one kind of line break and one kind of space."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")


def lines_of(text: str, report: Report, longest: int = MAX_LINE_LENGTH) -> list[str]:
    """The lines as an editor numbers them."""
    if is_json(text):
        report.stop(0, Message("This is JSON. Export the same table as CSV or .xlsx, and choose that file"))
    if text.count("\n") > MAX_LINES:
        report.stop(0, Message("The text has more than {most} lines", most=grouped(MAX_LINES)))
    lines = text.split("\n")
    if len(line := max(lines, key=len)) > longest:
        problem = Message(
            "This line has more than {most} characters. Give each entry its own line", most=grouped(longest)
        )
        report.stop(lines.index(line) + 1, problem)
    return lines


def is_blank(line: str) -> bool:
    return not line or bool(_BLANK.fullmatch(line))


def filled(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The lines that hold something, with their numbers."""
    return ((number, line) for number, line in enumerate(lines, 1) if not is_blank(line))


def split(line: str, separator: str) -> list[str]:
    cells = (
        next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        if '"' in line
        else line.split(separator)
    )
    return [cell.strip() for cell in cells]


def separator_of(line: str) -> str:
    """How a line is separated, when no header says."""
    outside = _QUOTED.sub("", line.strip())
    return next((separator for separator in "\t;|" if separator in outside), ",")


def split_typed(line: str) -> list[str]:
    cells = split(line.strip(), separator_of(line))
    while cells and not cells[-1]:
        cells.pop()
    return cells


def unquoted(name: str) -> str:
    return name[1:-1] if name.count('"') == 2 and name[0] == name[-1] == '"' else name
