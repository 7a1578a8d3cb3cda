"""Excel workbooks, in and out. They are read by their values, not their formulas."""

import datetime
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.utils.escape import unescape

from calculator.i18n.messages import InputError, Message
from calculator.numbers import exact, grouped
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

_DAMAGED = Message("This file is damaged, or is not an Excel workbook. Save it as CSV, and choose that file")

_MB = 1024 * 1024
_MAX_UNZIPPED = 64 * _MB
_MAX_CHARACTERS = 16 * _MB
# openpyxl streams rows and shared strings one at a time, but holds any other XML whole, at many times its size.
_MAX_WHOLE = 2 * _MB
_STREAMED = re.compile(rb"</(?:\w{1,9}:)?(?:row|si)>|<(?:\w{1,9}:)?(?:row|c) [^<>]{0,200}/>")
_MAX_ROWS = MAX_EVENT_GAMES + 50_000
_MAX_EMPTY_ROWS = 4 * 2**20
_TOP_ROWS = 20
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
# A ratings file adds its own columns to a club's.
_WIDEST = MAX_COLUMNS + 21
_NAME_WIDTH = 28

# These tell of features that openpyxl would drop on saving, such as validation. Nothing is saved.
warnings.filterwarnings("ignore", module="openpyxl")


def read_workbook(data: bytes) -> list[Tab]:
    """Returns the tabs that hold something, hidden ones too."""
    try:
        _check_sizes(data)
        with closing(load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)) as book:
            sheets = list(_tabs(book))
    except InputError:
        raise
    except Exception:
        # openpyxl has no one error for a file that it cannot read.
        raise InputError(_DAMAGED) from None
    if not sheets:
        raise InputError(Message("The workbook is empty. Choose another"))
    return sheets


def write_workbook(title: str, rows: Iterable[Sequence[str | float]]) -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet(title)
    sheet.column_dimensions["A"].width = _NAME_WIDTH
    sheet.freeze_panes = "B2"
    for row in rows:
        sheet.append([_text_cell(sheet, value) if isinstance(value, str) else value for value in row])
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def is_unread(part: str) -> bool:
    return any(word in part for word in ("media/", "calcChain", "pivotCache"))


def _text_cell(sheet: Any, text: str) -> Any:
    if not text:
        return None
    cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", text))
    # openpyxl would take a text that starts with = for a formula.
    cell.data_type = "s"
    return cell


def _check_sizes(data: bytes) -> None:
    archive = ZipFile(BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > _MAX_UNZIPPED:
        raise InputError(_too_large())
    for part in archive.infolist():
        if part.file_size > _MAX_WHOLE and not is_unread(part.filename):
            xml = archive.read(part)
            stretches = range(0, len(xml) - _MAX_WHOLE, _MAX_WHOLE)
            if not all(_STREAMED.search(xml, start, start + _MAX_WHOLE) for start in stretches):
                raise InputError(_too_large())


def _too_large() -> Message:
    return Message(
        "This workbook is too large: the limits are {size} MB unzipped and {rows} rows. "
        "Save the sheet that you need as CSV, and choose that file",
        size=_MAX_UNZIPPED // _MB,
        rows=grouped(_MAX_ROWS),
    )


def _tabs(book: Any) -> Iterator[Tab]:
    if len(book.worksheets) > MAX_TABS:
        raise InputError(TOO_MANY_TABS)
    room = _Room()
    for sheet in book.worksheets:
        # The size that a sheet claims is often wrong.
        sheet.reset_dimensions()
        rows = room.take(sheet.iter_rows(max_col=_WIDEST, values_only=True))
        _restore_scores(sheet, rows)
        if any(map(any, rows)):
            name = " ".join(sheet.title.split())[:60] or "-"
            yield Tab(name, cells=_squared(rows), hidden=sheet.sheet_state != "visible")


class _Room:
    """Counts what has been read, since a few shared strings can stand for any amount of text."""

    rows = empty_rows = cells = characters = 0

    def take(self, sheet: Iterable[Sequence[object]]) -> list[list[str]]:
        """Returns the rows down to the last that holds something.

        One formatted cell may be a million rows below.
        """
        rows: list[list[str]] = []
        for number, values in enumerate(sheet):
            if not (cells := _cells(values)):
                self.empty_rows += 1
                if self.empty_rows > _MAX_EMPTY_ROWS:
                    raise InputError(_too_large())
                continue
            self.rows += number + 1 - len(rows)
            self.cells += len(cells)
            self.characters += sum(map(len, cells))
            if self.rows > _MAX_ROWS or self.characters > _MAX_CHARACTERS:
                raise InputError(_too_large())
            if self.cells > MAX_CELLS:
                raise InputError(TOO_MANY_CELLS)
            rows += [[] for _ in range(number - len(rows))]
            rows.append(cells)
        return rows


def _restore_scores(sheet: Any, rows: Sequence[list[str]]) -> None:
    """A spreadsheet makes a date of the score 2-3, but gives it a format that still shows it as typed."""
    top = (enumerate(row) for row in rows[:_TOP_ROWS])
    headed = {at for row in top for at, cell in row if understand(cell).meaning in ("result", "score", "set")}
    dated = [at for at in headed if any(_ISO_DATE.fullmatch(row[at]) for row in rows if at < len(row))]
    # Reading the formats is slow, so only a sheet that needs it is read again.
    for row, cells in zip(rows, sheet.iter_rows(max_col=max(dated) + 1) if dated else (), strict=False):
        for at in dated:
            if isinstance(day := cells[at].value, datetime.datetime):
                shown = re.sub(r'[\\"]|;@$', "", cells[at].number_format).lower()
                row[at] = {"m-d": f"{day.month}-{day.day}", "d-m": f"{day.day}-{day.month}"}.get(shown, row[at])


def _squared(rows: list[list[str]]) -> list[list[str]]:
    """Gives every row that holds something the same number of cells."""
    width = max(map(len, rows))
    if width * sum(map(bool, rows)) > MAX_CELLS:
        raise InputError(TOO_MANY_CELLS)
    return [row and row + [""] * (width - len(row)) for row in rows]


def _cells(values: Sequence[object]) -> list[str]:
    """Without the empty ones at the end."""
    filled = len(values) - values.count(None)
    cells = []
    for value in values:
        if not filled:
            break
        filled -= value is not None
        cells.append(_text(value))
    return cells


def _text(value: object) -> str:
    if isinstance(value, str):
        # One row stays one line, so that a line's number gives the cell.
        return " ".join((unescape(value) if "_x" in value else value).split())
    if isinstance(value, float):
        # A spreadsheet shows fifteen digits, and keeps float noise beyond them.
        return exact(float(f"{value:.15g}"))
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return "" if value is None else str(value)
