"""JSON, and a list of records in it as a table."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from calculator.i18n.messages import InputError, Message
from calculator.numbers import exact, grouped
from calculator.sheets.files.tabs import Tab
from calculator.sheets.limits import MAX_CELLS, MAX_COLUMNS, TOO_MANY_CELLS, TOO_MANY_COLUMNS

MAX_MEGABYTES = 16
MAX_OBJECTS = 500_000

_TOO_LARGE = Message(
    "This JSON is too large or too deeply nested: the limits are {size} MB and {objects} objects and lists",
    size=MAX_MEGABYTES,
    objects=grouped(MAX_OBJECTS),
)
_NO_RECORDS = Message("This JSON holds no list of games. Export the table as CSV or .xlsx, and choose that file")
_MAX_DEPTH = 4


def parsed(tab: Tab) -> Any:
    """Returns the document, or a list of them if there is one on each line. Raises InputError."""
    text = "\n".join(tab.lines())
    if len(text) > MAX_MEGABYTES * 2**20 or text.count("{") + text.count("[") > MAX_OBJECTS:
        raise InputError(_TOO_LARGE)
    try:
        try:
            return json.loads(text)
        except json.JSONDecodeError:
            return [json.loads(line) for _, line in tab.filled()]
    except RecursionError:
        raise InputError(_TOO_LARGE) from None
    except ValueError:
        raise InputError(Message("This JSON is damaged or cut short. Export it again")) from None


def as_tab(document: object) -> Tab:
    """Returns the longest list of records in a document as a table. Raises InputError."""
    records = max(_lists_in(document, _MAX_DEPTH), key=len, default=[])
    if not records:
        raise InputError(_NO_RECORDS)
    return tab_of(records)


def tab_of(records: Sequence[Any]) -> Tab:
    """Returns a table with a row for each record, which is a mapping or a list. Raises InputError."""
    if not any(isinstance(record, Mapping) for record in records):
        return Tab(cells=[[_text(cell) for cell in record[: 2 * MAX_COLUMNS]] for record in records])
    rows = [dict(_flattened(record, "", _MAX_DEPTH)) for record in records]
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    if len(headings) > MAX_COLUMNS:
        raise InputError(TOO_MANY_COLUMNS)
    if len(headings) * len(rows) > MAX_CELLS:
        raise InputError(TOO_MANY_CELLS)
    cells = [headings, *([row.get(heading, "") for heading in headings] for row in rows)]
    return Tab(cells=cells, header_line=1)


def _lists_in(value: object, depth: int) -> Iterator[Sequence[Any]]:
    """Yields each list of records. Lists or records that are filed under dates or IDs make one list."""
    if isinstance(value, list) and (_are_all(value, dict) or _are_all(value, list)):
        yield value
    elif isinstance(value, dict) and value and depth:
        parts = list(value.values())
        if _are_all(parts, list) and _are_alike([record for part in parts for record in part]) and len(parts) > 1:
            yield [{"": key, **record} for key, part in value.items() for record in part]
        elif _are_alike(parts) and len(parts) > 1:
            yield [{"": key, **record} for key, record in value.items()]
        for part in parts:
            yield from _lists_in(part, depth - 1)


def _are_all(values: Sequence[object], kind: type) -> bool:
    return all(isinstance(value, kind) for value in values)


def _are_alike(records: Sequence[Any]) -> bool:
    """Returns whether these are records, and each has most of the first one's keys."""
    return _are_all(records, dict) and all(
        2 * len(one.keys() & records[0].keys()) > len(records[0]) for one in records
    )


def _flattened(value: object, heading: str, depth: int) -> Iterator[tuple[str, str]]:
    """Yields a record's cells. What is nested gets a heading of several parts, such as players 2 score."""
    is_nested = isinstance(value, list) and any(isinstance(part, dict | list) for part in value)
    if depth and isinstance(value, Mapping | list) and (is_nested or isinstance(value, Mapping)):
        for key, part in value.items() if isinstance(value, Mapping) else enumerate(value, 1):
            yield from _flattened(part, f"{heading} {str(key)[:60]}".strip(), depth - 1)
    else:
        yield heading, _text(value)


def _text(value: object) -> str:
    if isinstance(value, list):
        return f"[{'|'.join(_text(part) for part in value if not isinstance(part, dict | list))}]" if value else ""
    if isinstance(value, float) and abs(value) < 1e15:
        return exact(value)
    return "" if value is None or isinstance(value, dict) else " ".join(str(value).split())
