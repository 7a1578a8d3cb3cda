"""The tournament formats, in the order in which they are tried."""

from typing import Protocol

from calculator.sheets.context import Context
from calculator.sheets.files.tabs import Tab
from calculator.sheets.tables.table import Table
from calculator.sheets.tournaments import go_table, pgn, round_robin, swiss, trf, us_chess
from calculator.sheets.written import Results


class FileFormat(Protocol):
    """A module that reads a text whose form a program fixes."""

    def fits(self, top: str) -> bool: ...

    def read(self, tab: Tab, context: Context) -> Results: ...


class Crosstable(Protocol):
    """A module that reads one kind of crosstable."""

    def fits(self, table: Table) -> bool: ...

    def read(self, table: Table, context: Context) -> Results: ...


FILE_FORMATS: tuple[FileFormat, ...] = (pgn, trf, us_chess, go_table)
CROSSTABLES: tuple[Crosstable, ...] = (swiss, round_robin)
