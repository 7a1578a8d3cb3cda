"""The program that opens one workbook. It runs by itself, since a tiny file can make calamine abort the process.

It reads the file from standard input, and writes its tabs to standard output with `marshal`. The arguments are
the folder that holds python_calamine, then the limits. It imports nothing from the calculator, so as to start fast.
"""

import datetime
import marshal
import sys
from contextlib import suppress
from io import BytesIO
from typing import Any

# The exit statuses that are refusals. Any other means that the program was killed.
DAMAGED, TOO_LARGE, TOO_MANY_TABS, TOO_MANY_CELLS, FAR_CELL = range(10, 15)


def main(library: str, memory: int, tabs: int, rows: int, width: int, cells: int, characters: int) -> None:
    _cap_memory(memory)
    sys.path.append(library)
    from python_calamine import (
        CalamineError,
        CalamineWorkbook,
        CellError,
        SheetTypeEnum,
        SheetVisibleEnum,
    )

    found, texts = [], _Texts()
    try:
        data = sys.stdin.buffer.read()
        has_merges = b"opendocument" not in data[:100]  # calamine cannot tell those of an .ods file
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        if len(book.sheets_metadata) > tabs:
            sys.exit(TOO_MANY_TABS)
        for about in (about for about in book.sheets_metadata if about.typ == SheetTypeEnum.WorkSheet):
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=has_merges)
            last_row, last_column = sheet.end or (-1, -1)
            rows -= last_row + 1
            cells -= (last_row + 1) * min(last_column + 1, width)
            if rows < 0 or cells < 0:
                sys.exit(TOO_LARGE if rows < 0 else TOO_MANY_CELLS)
            values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            # A broken formula's value is what the spreadsheet shows, such as #REF!.
            grid = [
                [cell.value if type(cell) is CellError else texts[type(cell), cell] for cell in row[:width]]
                for row in values
            ]
            _fill_merged(grid, sheet.merged_cell_ranges if has_merges else ())
            # A few shared strings can stand for any amount of text.
            if (characters := characters - sum(sum(map(len, row)) for row in grid)) < 0:
                sys.exit(TOO_LARGE)
            found.append((about.name, about.visible != SheetVisibleEnum.Visible, _trimmed(grid)))
    except (CalamineError, OverflowError, ValueError) as error:
        sys.exit(FAR_CELL if "limit exceeded" in str(error) else DAMAGED)
    sys.stdout.buffer.write(marshal.dumps(found))


def _cap_memory(size: int) -> None:
    """Windows has no such limit, and macOS may refuse it. There, only the cap on time holds."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (size, size))


class _Texts(dict[tuple[type, Any], str]):
    """Each value's text. The type is part of the key, since True is equal to 1."""

    def __missing__(self, key: tuple[type, Any]) -> str:
        self[key] = _text(key[1])
        return self[key]


def _text(value: Any) -> str:
    if isinstance(value, str):
        # One row stays one line, so that a line's number gives the cell.
        return " ".join(value.split())
    if isinstance(value, float):
        # A spreadsheet shows fifteen digits, and keeps float noise beyond them.
        shown = f"{value:.15g}"
        return f"{float(shown):.20f}".rstrip("0").rstrip(".") if "e" in shown else shown
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value)


def _fill_merged(grid: list[list[str]], ranges: Any) -> None:
    """Puts a merged cell's value into each of its cells, unless it is a title that has its row to itself."""
    for (top, left), (bottom, right) in ranges:
        value = "".join(grid[top][left : left + 1]) if top < len(grid) else ""
        if value and sum(map(bool, grid[top])) > 1:
            for row in grid[top : bottom + 1]:
                row[left : right + 1] = [value] * len(row[left : right + 1])


def _trimmed(grid: list[list[str]]) -> list[list[str]]:
    """Returns the rows without the columns at the end that hold nothing. An empty row has no cells."""
    width = len(grid[0]) if grid else 0
    while width and not any(row[width - 1] for row in grid):
        width -= 1
    return [row[:width] if any(row) else [] for row in grid]


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
