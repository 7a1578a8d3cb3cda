"""A file's contents as tabs: each of a workbook's sheets, or the whole of a text."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from calculator.i18n.messages import InputError
from calculator.sheets.files.pins import Pin
from calculator.sheets.files.text import is_blank, unify
from calculator.sheets.limits import MAX_TABS, TOO_MANY_TABS, check_lines

# The server keeps no file, so a workbook comes back in a text box, with this line above each tab.
_MARK = re.compile(r"^\[Sheet\] (.{1,60}?)( \(hidden\))?( \(\?\))?$", re.MULTILINE)


@dataclass(frozen=True, eq=False)
class Tab:
    """One sheet. A workbook's has `cells` for each row, and any other has `text`.

    Lines are numbered as they would be in the page's box, where `offset` of them stand above this tab.
    `header_line` is given where the file itself says which line that is. A tab of names and ratings that
    `may_be_current` does not say whether they are from before the games. Its `pin` comes from a link.
    """

    name: str = ""
    text: Sequence[str] = ()
    cells: Sequence[list[str]] = ()
    hidden: bool = False
    offset: int = 0
    header_line: int = 0
    may_be_current: bool = False
    pin: Pin | None = None

    def __len__(self) -> int:
        return len(self.cells or self.text)

    @property
    def characters(self) -> int:
        return sum(map(len, self.text)) + sum(len(cell) + 1 for row in self.cells for cell in row)

    def line(self, number: int) -> str:
        at = number - self.offset - 1
        return _as_line(self.cells[at]) if self.cells else self.text[at]

    def lines(self) -> Iterator[str]:
        return map(_as_line, self.cells) if self.cells else iter(self.text)

    def filled(self) -> Iterator[tuple[int, str]]:
        """Yields the lines that hold something, with their numbers."""
        numbered = enumerate(self.lines(), self.offset + 1)
        return ((number, line) for number, line in numbered if not is_blank(line))

    def top(self, lines: int) -> list[tuple[int, str]]:
        return list(islice(self.filled(), lines))


def text_tab(text: str) -> Tab:
    check_lines(text.count("\n"))
    return Tab(text=text.split("\n"))


def tabs_in_box(text: str) -> list[Tab]:
    """Returns the tabs of a text that `as_text` may have written.

    Text above the first mark is a tab with no name.
    """
    text = unify(text)
    tabs, marked, start = [], Tab(), 0
    for count, mark in enumerate(_MARK.finditer(text) if "[Sheet]" in text else ()):
        if count > MAX_TABS:
            raise InputError(TOO_MANY_TABS)
        # Inside quotation marks it is only a line of somebody's note.
        if text.count('"', start, mark.start()) % 2 == 0:
            if mark.start():
                tabs.append(replace(marked, text=text_tab(text[start : mark.start() - 1]).text))
            marked, start = Tab(mark[1].strip(), hidden=bool(mark[2]), may_be_current=bool(mark[3])), mark.end() + 1
    return numbered([*tabs, replace(marked, text=text_tab(text[start:]).text)])


def numbered(tabs: Sequence[Tab]) -> list[Tab]:
    """Returns the tabs with their offsets in the text that `as_text` writes."""
    placed, lines = [], 0
    for tab in tabs:
        lines += bool(tab.name)
        placed.append(replace(tab, offset=lines))
        lines += len(tab)
    return placed


def as_text(tabs: Sequence[Tab]) -> str:
    return "\n".join(_mark(tab) + "\n".join(tab.lines()) for tab in tabs)


def _mark(tab: Tab) -> str:
    return f"[Sheet] {tab.name}{' (hidden)' * tab.hidden}{' (?)' * tab.may_be_current}\n" if tab.name else ""


def _as_line(cells: Sequence[str]) -> str:
    line = "\t".join(cells)
    if '"' not in line and not line.startswith("[Sheet]"):
        return line
    quoted = io.StringIO()
    csv.writer(quoted, delimiter="\t", lineterminator="", quoting=csv.QUOTE_ALL).writerow(cells)
    return quoted.getvalue()
