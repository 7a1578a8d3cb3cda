"""A table's rows. They are kept as columns, since most of the work on a long table goes column by column."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, overload


class Row(NamedTuple):
    line: int
    cells: list[str]


class Rows(Sequence[Row]):
    """Each row's line, and each column's cells. A `Row` is made only when it is asked for."""

    def __init__(self, lines: Sequence[int], columns: Sequence[list[str]]) -> None:
        self.lines, self.columns = lines, columns

    @classmethod
    def of(cls, rows: Sequence[Row], width: int) -> "Rows":
        return cls([row.line for row in rows], [[row.cells[at] for row in rows] for at in range(width)])

    def __len__(self) -> int:
        return len(self.lines)

    def __iter__(self) -> Iterator[Row]:
        return map(Row, self.lines, map(list, zip(*self.columns, strict=True)))

    @overload
    def __getitem__(self, at: int) -> Row: ...

    @overload
    def __getitem__(self, at: slice) -> "Rows": ...

    def __getitem__(self, at: int | slice) -> "Row | Rows":
        if isinstance(at, slice):
            return Rows(self.lines[at], [column[at] for column in self.columns])
        return Row(self.lines[at], [column[at] for column in self.columns])
