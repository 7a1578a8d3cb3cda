"""Reads workbooks (.xlsx, .ods and .xls) by their values, in a child process with a cap on memory and time."""

import datetime
import marshal
import re
import subprocess
import sys
import warnings
from contextlib import closing, suppress
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from calculator.i18n.messages import InputError, Message
from calculator.numbers import grouped
from calculator.sheets.files import workbook_child as child
from calculator.sheets.files.tabs import Tab
from calculator.sheets.limits import (
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_EVENT_GAMES,
    MAX_TABS,
    TOO_MANY_CELLS,
    TOO_MANY_TABS,
)
from calculator.sheets.values.headings import understand

_MB = 1024 * 1024
_MAX_UNZIPPED = 64 * _MB
_MAX_CHARACTERS = 16 * _MB
_MAX_MEMORY = 450 * _MB
_MAX_SECONDS = 15
_MAX_ROWS = MAX_EVENT_GAMES + 50_000
# A ratings file adds its own columns to a club's.
_WIDEST = MAX_COLUMNS + 21
# openpyxl runs in this process, and may hold a workbook at many times its size.
_MAX_UNZIPPED_FOR_FORMATS = 4 * _MB
_TOP_ROWS = 20
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")

_TOO_LARGE = Message(
    "This workbook is too large: the limits are {size} MB unzipped and {rows} rows. "
    "Save the sheet that you need as CSV, and choose that file",
    size=_MAX_UNZIPPED // _MB,
    rows=grouped(_MAX_ROWS),
)
_REFUSALS = {
    child.DAMAGED: Message(
        "This file is damaged, has a password, or is no workbook. Save it as CSV, and choose that file"
    ),
    child.TOO_LARGE: _TOO_LARGE,
    child.TOO_MANY_TABS: TOO_MANY_TABS,
    child.TOO_MANY_CELLS: TOO_MANY_CELLS,
}
_KILLED = Message(
    "This workbook is too large to open, perhaps because of one cell far from the others. "
    "Save the sheet that you need as CSV, and choose that file"
)


def read_workbook(data: bytes, unzipped: int) -> list[Tab]:
    """Returns the tabs that hold something, hidden ones too. Raises InputError."""
    if unzipped > _MAX_UNZIPPED:
        raise InputError(_TOO_LARGE)
    tabs = []
    for name, hidden, rows in _in_a_child(data):
        if unzipped <= _MAX_UNZIPPED_FOR_FORMATS:
            _restore_scores(data, name, rows)
        if any(rows):
            tabs.append(Tab(" ".join(name.split())[:60] or "-", cells=rows, hidden=hidden))
    if not tabs:
        raise InputError(Message("The workbook is empty. Choose another"))
    return tabs


def _in_a_child(data: bytes) -> list[tuple[str, bool, list[list[str]]]]:
    spec = find_spec("python_calamine")
    library = Path(spec.origin).parents[1] if spec and spec.origin else ""
    limits = (_MAX_MEMORY, MAX_TABS, _MAX_ROWS, _WIDEST, MAX_CELLS, _MAX_CHARACTERS)
    command = [_interpreter(), "-I", "-S", child.__file__, *map(str, (library, *limits))]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise InputError(_KILLED) from None
    if done.returncode:
        raise InputError(_REFUSALS.get(done.returncode, _KILLED))
    tabs: list[tuple[str, bool, list[list[str]]]] = marshal.loads(done.stdout)
    return tabs


def _interpreter() -> str:
    """Returns the path of Python. Under a host such as Passenger, `sys.executable` may be another program."""
    name = "python.exe" if sys.platform == "win32" else "bin/python{}.{}".format(*sys.version_info)
    installed = Path(sys.base_exec_prefix, name)
    return str(installed) if installed.is_file() else sys.executable


def _restore_scores(data: bytes, name: str, rows: list[list[str]]) -> None:
    """Puts back each score such as 2-3 that a spreadsheet made a date of. Its cell's format still shows it."""
    top = (enumerate(row) for row in rows[:_TOP_ROWS])
    headed = {at for row in top for at, cell in row if understand(cell).meaning in ("result", "score", "set")}
    dated = [at for at in headed if any(map(_ISO_DATE.fullmatch, {row[at] for row in rows if row}))]
    if not dated:
        return
    # Only openpyxl has the formats. It is slow to load, and opens only .xlsx; without it the date is pointed out.
    from openpyxl import load_workbook

    warnings.filterwarnings("ignore", module="openpyxl")
    with suppress(Exception), closing(load_workbook(BytesIO(data), read_only=True, data_only=True)) as book:
        book[name].reset_dimensions()
        for row, cells in zip(rows, book[name].iter_rows(max_col=max(dated) + 1), strict=False):
            for at in dated:
                if isinstance(day := cells[at].value, datetime.datetime):
                    shown = re.sub(r'[\\"]|;@$', "", cells[at].number_format).lower()
                    row[at] = {"m-d": f"{day.month}-{day.day}", "d-m": f"{day.day}-{day.month}"}.get(shown, row[at])
