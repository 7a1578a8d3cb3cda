"""A line of text as cells."""

import csv
import re

ALIGNED = "  "  # in place of a separator, for columns that are lined up with spaces

# Separators alone, a ruled line, Excel's hint about separators, or the fence that chat programs put around text.
_BLANK = re.compile(
    r'[\s,;|"]*+'
    r"|[\s|+:;,]*+[-=_]{3}[-=_\s|+:;,]*+"
    r"|\s*+\|?(?: *+:?-++:? *+\|)++(?: *+:?-++:?)?\s*+"
    r"|sep=.|\s*+```\w*+\s*+"
)
_SPACES = re.compile(r" {2,}")
_QUOTED = re.compile(r'"[^"]*"')


def unify(text: str) -> str:
    """Returns the text with one kind of line break and one kind of space."""
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")


def is_blank(line: str) -> bool:
    return not line or bool(_BLANK.fullmatch(line))


def split(line: str, separator: str) -> list[str]:
    cells = (
        next(csv.reader([line.replace("\n", " ")], delimiter=separator, skipinitialspace=True))
        if '"' in line
        else line.split(separator)
    )
    return [cell.strip() for cell in cells]


def cells_of(line: str, separator: str) -> list[str]:
    return _SPACES.split(line.strip()) if separator == ALIGNED else split(line, separator)


def separator_of(line: str) -> str:
    """Returns the mark between a line's cells, for when no header shows it."""
    outside = _QUOTED.sub("", line.strip())
    return next((separator for separator in "\t;|" if separator in outside), ",")


def split_typed(line: str) -> list[str]:
    cells = split(line.strip(), separator_of(line))
    while cells and not cells[-1]:
        cells.pop()
    return cells


def unquoted(name: str) -> str:
    return name[1:-1] if name.count('"') == 2 and name[0] == name[-1] == '"' else name
