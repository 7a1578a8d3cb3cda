"""The two text boxes of `/event`. The server keeps no file, so an upload comes back in them as text."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from flask import request

from calculator.i18n.messages import InputError, Message
from calculator.sheets.files.formats import File, read_file, size_to_read
from calculator.sheets.files.tabs import as_text, tabs_in_box
from calculator.sheets.players.read_list import open_list, with_members
from calculator.sheets.players.roster import Roster
from calculator.sheets.reading import stands_in, system_for
from calculator.sheets.report import Report, listing
from calculator.sheets.sources import BOXES, Sources, open_sources, sort_files, together
from calculator.sheets.values import names
from calculator.systems.base import AnySystem
from calculator.web.http import work_queue
from calculator.web.state.presets import named_system

# The files that were chosen for each box, as their names and contents.
Uploads: TypeAlias = Mapping[str, Sequence[tuple[str, bytes]]]


def uploads() -> Uploads:
    """Returns this request's files. The pages have one chooser, but a program may send a players file by itself."""
    chosen = {box: filter(None, request.files.getlist(f"{box}_file")) for box in BOXES}
    return {box: [(file.filename or "", file.read()) for file in files] for box, files in chosen.items()}


def open_boxes(typed: Mapping[str, str], uploaded: Uploads) -> tuple[Sources, AnySystem, dict[str, str]]:
    """Returns what to rate, the system to rate it with, and each box's text. Raises Busy."""
    texts = {box: typed.get(box, "") for box in BOXES}
    sizes = (size_to_read(data) for own in uploaded.values() for _, data in own)
    work_queue.wait_to_read(sum(map(len, texts.values())) + sum(sizes))
    files: Mapping[str, File | bytes] = {box: own[0][1] for box, own in uploaded.items() if own}
    refused = {}
    if "results" in files and "players" not in files:
        try:
            files = sort_files([(name, read_file(data)) for name, data in uploaded["results"]])
        except InputError as error:
            files, refused = {}, {"results": error.message}
    sources = open_sources({**texts, **files})
    sources.refused |= refused
    chosen = named_system(typed)
    system = system_for(sources, chosen.key if chosen else "", typed)
    if "players" in files and texts["players"].strip() and not sources.refused:
        _keep_typed_players(texts["players"], sources, system, typed)
    if files:
        texts |= {box: as_text(sources.tabs[box]) for box in BOXES if box not in sources.refused}
    return sources, system, texts


def _keep_typed_players(typed: str, sources: Sources, system: AnySystem, answers: Mapping[str, str]) -> None:
    """Adds to the players file anyone who was typed into the box and has a game."""
    plays = stands_in(sources.tabs["results"])
    report = Report("players", answers)
    from_box = from_file = Roster()
    with report.reading():
        from_box = open_list(tabs_in_box(typed), report).roster(
            system, lambda name: not name[-1:].isdecimal(), report
        )
    with report.reading():
        from_file = open_list(sources.tabs["players"], report).roster(system, plays, report)
    listed = stands_in(tabs_in_box("\n".join(member.name for member in from_file.members)))
    lacking = (member for member in from_box.members if names.key(member.name) not in from_file.positions)
    members = [member for member in lacking if plays(member.name) and not listed(member.name)]
    if not members:
        return
    report = Report("players", answers)
    with report.reading():
        sources.tabs["players"] = tabs_in_box(
            with_members(as_text(sources.tabs["players"]), members, system, report)
        )
        kept = listing([member.name for member in members])
        sources.notes.append(Message("Kept from the box, as the file lacks them: {names}.", names=kept))
    if report.stopped:
        sources.tabs["players"] = together(tabs_in_box(typed), sources.tabs["players"])
