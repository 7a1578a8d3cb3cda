"""Refuses a tab that no reader should start on, and says why."""

import re

from calculator.i18n.messages import InputError, Message
from calculator.numbers import grouped
from calculator.sheets.files.tabs import Tab
from calculator.sheets.report import Report

_JSON = re.compile(r'\s*(\[\s*[\[{"]|\{\s*")')
_XML = re.compile(r"\s*<(?:\?xml|!doctype|html|table|[\w:]+ xmlns)", re.IGNORECASE)


def is_json(tab: Tab) -> bool:
    return not tab.cells and bool(_JSON.match("".join(line[:100] for _, line in tab.top(3))))


def check_kind(tab: Tab) -> None:
    if is_json(tab):
        raise InputError(Message("This is JSON. Export the same table as CSV or .xlsx, and choose that file"))
    if any(_XML.match(line) for _, line in tab.top(1)):
        raise InputError(
            Message("This is XML or a web page. Export the same table as CSV or .xlsx, and choose that file")
        )


def check_line_lengths(tab: Tab, longest: int, report: Report) -> None:
    if max(map(len, tab.lines()), default=0) > longest:
        number = next(number for number, line in enumerate(tab.lines(), tab.offset + 1) if len(line) > longest)
        report.stop(number, too_long(longest))


def too_long(longest: int) -> Message:
    return Message("This line has more than {most} characters. Give each entry its own line", most=grouped(longest))
