"""Puts uploaded files into the two boxes, as text that rates exactly as the files would."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from calculator.i18n.messages import InputError, Message, quoted
from calculator.sheets.layouts import is_results_header
from calculator.sheets.players.read_list import is_players_header, with_members
from calculator.sheets.reading import Reading
from calculator.sheets.report import Report, listing
from calculator.sheets.tables import tabs
from calculator.sheets.tables.files import TextFile, read_file
from calculator.sheets.tables.table import find_header
from calculator.sheets.tables.tabs import Tab
from calculator.sheets.tables.text import unify
from calculator.systems.base import AnySystem

BOXES = ("players", "results")

_TOP_LINES = 200


@dataclass
class Boxes:
    """`texts` and `refused` are by box. `displaced` is what a file took the place of."""

    texts: dict[str, str]
    refused: dict[str, Message] = field(default_factory=dict)
    displaced: dict[str, str] = field(default_factory=dict)
    notes: list[Message] = field(default_factory=list)

    @property
    def size(self) -> int:
        return sum(map(len, self.texts.values()))

    def take(self, files: Mapping[str, bytes]) -> None:
        for box, data in files.items():
            try:
                file = read_file(data)
            except InputError as error:
                self.refused[box] = error.message
                continue
            self.displaced[box] = self.texts[box]
            if isinstance(file, TextFile):
                self._take_text(box, file)
            else:
                self._take_workbook(box, file, other_has_file=len(files) > 1)

    def keep_typed_players(self, chosen: AnySystem | None, answers: Mapping[str, str]) -> None:
        """Someone typed into the box, whom the players file lacks, is kept if they have a game."""
        typed = self.displaced.get("players", "")
        if not typed.strip():
            return
        from_box, from_file = (
            Reading(typed, "", answers),
            Reading(self.texts["players"], self.texts["results"], answers),
        )
        system = from_file.choose_system(chosen)
        from_file.read_games(system)
        from_box.read_players(system, plays=lambda name: not name[-1:].isdecimal())
        lacking = from_box.roster.positions.keys() - from_file.roster.positions.keys()
        playing = from_file.who_plays(lacking, system) if lacking else set()
        members = [from_box.roster.members[at] for key, at in from_box.roster.positions.items() if key in playing]
        if not members:
            return
        report = Report("players", answers)
        with report.reading():
            self.texts["players"] = with_members(self.texts["players"], members, system, report)
            self.notes.append(
                Message(
                    "Kept from the box, as the file lacks them: {names}.",
                    names=listing([member.name for member in members]),
                )
            )
        if report.stopped:
            self.texts["players"] = _both(typed, self.texts["players"])

    def _take_text(self, box: str, file: TextFile) -> None:
        self.texts[box] = file.text
        if not file.text.isascii() and not file.encoding.lower().startswith("utf"):
            self.notes.append(_encoding_note(box, file.encoding))

    def _take_workbook(self, box: str, book: Sequence[Tab], other_has_file: bool) -> None:
        """One workbook may fill both boxes."""
        other = BOXES[1 - BOXES.index(box)]
        kinds = [_kind(sheet) for sheet in book]
        own = [sheet for sheet, kind in zip(book, kinds, strict=True) if kind == box]
        own = own or [sheet for sheet, kind in zip(book, kinds, strict=True) if not kind] or list(book)
        others = [sheet for sheet, kind in zip(book, kinds, strict=True) if kind == other and sheet not in own]
        self.texts[box] = tabs.as_text(own)
        if others and not other_has_file:
            self.texts[other] = _both(self.texts[other], tabs.as_text(others))
            own += others
        if unused := [quoted(sheet.name) for sheet in book if sheet not in own]:
            self.notes.append(Message("These sheets were not used: {names}.", names=listing(unused)))


def _both(in_the_box: str, new: str) -> str:
    """Nothing typed is lost: if the box held something else, reading asks which to use."""
    in_the_box = unify(in_the_box).strip()
    if not in_the_box or in_the_box.startswith("[Sheet] "):
        return new
    return (
        f"{in_the_box}\n{new}"
        if new.startswith("[Sheet] ")
        else f"{in_the_box}\n{tabs.as_text([Tab('File', new)])}"
    )


def _kind(sheet: Tab) -> str:
    header = find_header(sheet.text.split("\n", _TOP_LINES)[:_TOP_LINES])
    if header and is_results_header(header):
        return "results"
    return "players" if header and is_players_header(header) else ""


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
