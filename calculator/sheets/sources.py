"""Turns what was given, as files or as text, into the tabs of the players list and the tabs of the results."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from calculator.i18n.messages import InputError, Message, quoted
from calculator.sheets.files.formats import File, read_file
from calculator.sheets.files.pins import Part, Pin
from calculator.sheets.files.records import tab_of
from calculator.sheets.files.tabs import Tab, numbered, tabs_in_box
from calculator.sheets.limits import MAX_LINE_LENGTH, MAX_LINES, MAX_TABS, TOO_MANY_TABS, check_lines
from calculator.sheets.pinned_tabs import with_pins
from calculator.sheets.report import listing
from calculator.sheets.tab_kinds import has_results_header, is_a_list, is_where_the_log_ends, may_be_current
from calculator.sheets.tables.top_rows import known_header

BOXES = ("players", "results")

_NAME_AND_RATING = re.compile(r"[^\d\t;]+[,;\t ]\s*\d{3,4}(?:[.,]\d+)?[\s,;]*")
_FILE_NAME = re.compile(r"[^\n,;\t]{1,300}\.(csv|tsv|txt|xlsx?|ods|json|pgn|trf|h9)", re.IGNORECASE)
_LINES_TO_JUDGE = 20

# A file, as a path, as bytes or opened already; a text; or one box's tabs.
Source: TypeAlias = PathLike[str] | bytes | File | str | Sequence[Tab]


@dataclass
class Sources:
    """The `tabs` of each box, and why a box's file or text was `refused`."""

    tabs: dict[str, Sequence[Tab]] = field(default_factory=lambda: dict.fromkeys(BOXES, ()))
    refused: dict[str, Message] = field(default_factory=dict)
    notes: list[Message] = field(default_factory=list)

    @property
    def characters(self) -> int:
        return sum(tab.characters for tabs in self.tabs.values() for tab in tabs)


def as_source(given: object, box: str) -> Source:
    """Returns what a program gave as a source that can be opened. Raises InputError."""
    given = given.read() if hasattr(given, "read") else given
    if isinstance(given, str) and _FILE_NAME.fullmatch(given):
        problem = Message("{name} looks like a file’s name. Give it as a pathlib.Path", name=quoted(given))
        raise InputError(problem, box)
    if isinstance(given, PathLike | bytes | File | str):
        return given
    if isinstance(given, Iterable) and not isinstance(given, Mapping):
        rows = list(islice(given, MAX_LINES + 1))
        if all(isinstance(row, Tab) for row in rows):
            return rows
        if all(isinstance(row, list | tuple) for row in rows) or all(isinstance(row, Mapping) for row in rows):
            check_lines(len(rows))
            return [tab_of(rows)]
    problem = Message(
        "Give a Path, an open file, bytes, a text, or a list of rows or of dicts, not {kind}",
        kind=type(given).__name__,
    )
    raise InputError(problem, box)


def open_sources(given: Mapping[str, Source], pins: Sequence[Pin] = ()) -> Sources:
    """Opens each box's source. One workbook may fill both boxes, as its `pins` say if a link has any."""
    sources = Sources()
    files = {box: source for box, source in given.items() if isinstance(source, PathLike | bytes | File)}
    # Texts come first, so that a workbook's tabs can join them.
    for box, source in sorted(given.items(), key=lambda item: item[0] in files):
        try:
            if isinstance(source, PathLike):
                source = Path(source).read_bytes()
            if isinstance(source, bytes):
                source = read_file(source)
            if isinstance(source, File) and pins and box == "results":
                tabs = with_pins(source.tabs, pins)
                lists = [tab for tab in tabs if tab.pin and tab.pin.part is Part.PLAYERS]
                sources.tabs = {
                    "players": numbered(lists),
                    box: numbered([tab for tab in tabs if tab not in lists]),
                }
            elif isinstance(source, File):
                _open_file(sources, box, source, fills_both=len(files) == 1)
            else:
                sources.tabs[box] = tabs_in_box(source) if isinstance(source, str) else source
        except InputError as error:
            sources.refused[box] = error.message
    return sources


def sort_files(files: Sequence[tuple[str, File]]) -> dict[str, File]:
    """Returns the file for each box, going by what each holds. Several for one box become its tabs, by name."""
    by_box: dict[str, list[tuple[str, File]]] = {}
    for name, file in files:
        is_a_list = all(_is_only_players(tab, beside_others=len(files) > 1) for tab in file.tabs if tab.top(1))
        by_box.setdefault("players" if is_a_list else "results", []).append((name, file))
    return {box: own[0][1] if len(own) == 1 else as_one(own) for box, own in by_box.items()}


def together(typed: Sequence[Tab], from_a_file: Sequence[Tab]) -> list[Tab]:
    """Returns a file's tabs below what was typed, so that reading asks which to use. An earlier file's tabs go."""
    kept = [tab for tab in typed if not tab.name and tab.top(1)]
    return numbered([*kept, *(replace(tab, name=tab.name or "File") if kept else tab for tab in from_a_file)])


def _open_file(sources: Sources, box: str, file: File, fills_both: bool) -> None:
    if file.encoding:
        sources.notes.append(_encoding_note(box, file.encoding))
    if not file.tabs[0].name:
        sources.tabs[box] = file.tabs
        return
    visible = [tab for tab in file.tabs if not tab.hidden]
    lists = [tab for tab in visible if is_a_list(tab)] or [tab for tab in file.tabs if is_a_list(tab)][:1]
    if box == "players":
        # Whatever is chosen as the players file is the list, even a table of standings.
        lists = lists or [tab for tab in visible if not has_results_header(tab)] or visible
    else:
        lists = [tab for tab in lists if not is_where_the_log_ends(tab, [one for one in visible if one is not tab])]
    games = [tab for tab in visible if tab not in lists]
    if box == "players":
        sources.tabs["players"] = numbered(lists)
        if fills_both and any(map(has_results_header, games)):
            sources.tabs["results"] = together(sources.tabs["results"], games)
            return
    else:
        sources.tabs["results"] = numbered(games or visible)
        if fills_both and games and lists:
            lists = [replace(tab, may_be_current=may_be_current(tab)) for tab in lists]
            sources.tabs["players"] = together(sources.tabs["players"], lists)
            return
    if unused := [
        quoted(tab.name) for tab in (games if box == "players" else lists if games else ()) if not tab.hidden
    ]:
        sources.notes.append(Message("These sheets were not used: {names}.", names=listing(unused)))


def _is_only_players(tab: Tab, beside_others: bool) -> bool:
    """Returns whether a file is meant as the players list. Beside a file of games, even standings are."""
    header = known_header(tab)
    if header is None:
        lines = [line[:MAX_LINE_LENGTH] for _, line in tab.top(_LINES_TO_JUDGE)]
        return 2 * sum(bool(_NAME_AND_RATING.fullmatch(line)) for line in lines) > len(lines)
    has_ratings = any(heading.meaning == "rating" for heading in header.meanings)
    is_a_log = has_results_header(tab) or any(heading.meaning == "date" for heading in header.meanings)
    return is_a_list(tab) or (beside_others and has_ratings and not is_a_log)


def as_one(files: Sequence[tuple[str, File]]) -> File:
    tabs = [
        replace(tab, name=" ".join(f"{name[:30]} {tab.name}".split())[:60])
        for name, file in files
        for tab in file.tabs
    ]
    if len(tabs) > MAX_TABS:
        raise InputError(TOO_MANY_TABS)
    return File(tabs, next((file.encoding for _, file in files if file.encoding), ""))


def _encoding_note(box: str, encoding: str) -> Message:
    if box == "players":
        return Message(
            "The players file was read as {encoding}. If an accent looks wrong, save the file as CSV UTF-8.",
            encoding=encoding,
        )
    return Message(
        "The results file was read as {encoding}. If an accent looks wrong, save the file as CSV UTF-8.",
        encoding=encoding,
    )
