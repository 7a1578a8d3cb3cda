"""Finds a pin's columns in a table that may have been edited since: by their headings, and then by their places."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from calculator.i18n.messages import Message
from calculator.sheets.files.pins import PinnedColumn, key_of
from calculator.sheets.report import UNUSED, Report
from calculator.sheets.tables.profile import Kind
from calculator.sheets.tables.rows import Rows
from calculator.sheets.tables.table import Table

CHANGED = Message("The sheet’s tabs or columns have changed, so the club must look at its sheet")

# Without one of these, the same people still played and won.
_DISPENSABLE = (UNUSED, "category", "season", "time", "stamp", "status")
_EMPTY = f"-{Kind.EMPTY.name.lower()}"


def keys_of(table: Table) -> list[str]:
    if table.header.line:
        return list(map(key_of, table.headings))
    return [f"-{profile.kind.name.lower()}" for profile in table.profiles]


def following_its_pin(table: Table, report: Report) -> Table:
    """Returns the table with its pinned columns in their old order, and any new ones after them."""
    pin = table.tab.pin
    if pin is None or not pin.columns:
        return table
    old, now = [column.key for column in pin.columns], keys_of(table)
    places = _by_place(old, now, _by_heading(old, now)) if pin.has_a_header else _by_kind(old, now)
    if any(column.role not in _DISPENSABLE for at, column in enumerate(pin.columns) if at not in places):
        report.stop(0, CHANGED)
    kept = dict(sorted(places.items()))
    order = list(kept.values())
    # The first score goes with the first seat, so a column that was moved is put back.
    if order != sorted(order):
        table = _rearranged(table, [*order, *(at for at in range(len(now)) if at not in order)])
        kept = dict(zip(kept, range(len(kept)), strict=True))
    table.pinned = {at: pin.columns[before] for before, at in kept.items()}
    return table


def pinned_columns(table: Table, roles: Sequence[str]) -> tuple[PinnedColumn, ...]:
    """Returns what to pin. The roles of a table with no rows may still be wrong."""
    return tuple(map(PinnedColumn, keys_of(table), roles)) if table.rows else ()


def _by_heading(old: Sequence[str], now: Sequence[str]) -> dict[int, int]:
    """Returns each old column's new place, by its heading.

    Equal headings go by their turn, and blank ones have none.
    """
    positions = defaultdict[str, tuple[list[int], list[int]]](lambda: ([], []))
    for which, keys in enumerate((old, now)):
        for at, key in enumerate(keys):
            positions[key][which].append(at)
    alike = (pair for key, pair in positions.items() if key and len(pair[0]) == len(pair[1]))
    return {before: at for pair in alike for before, at in zip(*pair, strict=True)}


def _by_place(old: Sequence[str], now: Sequence[str], found: dict[int, int]) -> dict[int, int]:
    """Adds each run of renamed columns that has the same length and the same neighbours as before."""
    places = dict(found)
    for is_found, own in groupby(range(len(old)), found.__contains__):
        run = list(own)
        start, stop = found.get(run[0] - 1, -1) + 1, found.get(run[-1] + 1, len(now))
        # Cells that are typed beside the table make columns with no heading.
        while stop - start > len(run) and run[-1] == len(old) - 1 and not now[stop - 1]:
            stop -= 1
        if not is_found and stop - start == len(run) and set(found.values()).isdisjoint(range(start, stop)):
            places |= dict(zip(run, range(start, stop), strict=True))
    return places


def _by_kind(old: Sequence[str], now: Sequence[str]) -> dict[int, int]:
    are_alike = all(_EMPTY in pair or pair[0] == pair[1] for pair in zip(old, now, strict=False))
    return {at: at for at in range(min(len(old), len(now)))} if are_alike else {}


def _rearranged(table: Table, order: Sequence[int]) -> Table:
    rows = Rows(table.rows.lines, [table.column(at) for at in order])
    other = table.with_rows(rows, [table.headings[at] for at in order])
    other.meanings = [table.meanings[at] for at in order]
    return other
