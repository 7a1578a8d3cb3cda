"""A workbook's sheets in a text box. The server keeps no file, so the box must hold all that may be wanted."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from calculator.i18n.messages import Message
from calculator.sheets.report import Report

MAX_TABS = 50
TOO_MANY_TABS = Message("There are more than {most} sheets. Keep those that you need", most=MAX_TABS)

_MARK = re.compile(r"^\[Sheet\] (.{1,60})$", re.MULTILINE)


class Tab(NamedTuple):
    """The text has a line for every row, with tabs between the cells."""

    name: str
    text: str


def as_text(sheets: Sequence[Tab]) -> str:
    return "\n".join(f"[Sheet] {sheet.name}\n{sheet.text}" for sheet in sheets)


def chosen_sheet(text: str, question: Message, report: Report) -> str:
    """The text with all but one sheet blanked out, so that its line numbers hold."""
    marks = list(islice(_MARK.finditer(text), MAX_TABS + 2))
    if not marks:
        return text
    if len(marks) > MAX_TABS + 1:
        report.stop(0, TOO_MANY_TABS)
    # Text above the first mark was typed, and is a choice like any sheet.
    starts = [0, *(mark.end() for mark in marks)]
    ends = [*(mark.start() for mark in marks), len(text)]
    names = ["", *(mark[1].strip() for mark in marks)]
    options = {
        str(at): name or Message("What was already in the box")
        for at, name in enumerate(names)
        if text[starts[at] : ends[at]].strip()
    }
    choice = next(iter(options), "0")
    if len(options) > 1:
        choice = report.ask(f"sheet {names}", 0, question, options) or report.halt()
    at = int(choice)
    lines_before = text.count("\n", 0, starts[at])
    report.sheet, report.sheet_starts = names[at], lines_before + 1
    return "\n" * lines_before + text[starts[at] : ends[at]]
