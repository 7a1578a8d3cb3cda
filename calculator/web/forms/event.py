"""The form of `/event`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from werkzeug.datastructures import FileStorage, MultiDict
from wtforms import FileField

from calculator.formats.event_reader import Reading, read_event
from calculator.formats.rows import as_table
from calculator.formats.text import decode
from calculator.inputs import SETTINGS, Input, Scope, Text, Tick
from calculator.messages import InputError, Message
from calculator.systems.base import AnySystem
from calculator.web.forms.base import PageForm, Problem
from calculator.web.forms.fields import InputField
from calculator.web.presets import SYSTEM

_BOXES = ("players", "results")
_OWN = (
    Input(
        "players",
        Message("Players"),
        Text(),
        hint=Message("A name and a rating on each line, or last time’s CSV. Optional."),
        placeholder=Message("Ann Lee, 1640\nBob Ray, 1580"),
    ),
    Input(
        "results",
        Message("Results"),
        Text(),
        hint=Message("One game on each line, cells from a spreadsheet, PGN or TRF."),
        placeholder=Message("Bob Ray 1-0 Ann Lee\nAnn Lee ½-½ Bob Ray"),
    ),
    Input(
        "add_newcomers",
        Message("Add newcomers"),
        Tick(),
        hint=Message("Takes any name that is not on the list as a new player."),
    ),
)


class EventForm(PageForm):
    players_file = FileField(Message("Or choose a players file"))
    results_file = FileField(Message("Or choose a results file"))

    def __init__(self, typed: MultiDict[str, str]) -> None:
        super().__init__(typed)
        self.submitted = True
        self.notes: list[str] = []
        self.reading: Reading | None = None
        self._uploaded: list[str] = []
        self._refused: dict[str, str] = {}

    @staticmethod
    def inputs(system: AnySystem) -> list[Input]:
        return [SYSTEM, *_OWN, *map(_asked, system.inputs_for(*SETTINGS))]

    def requires(self, field: InputField) -> bool:
        return self.submitted

    @property
    def empty(self) -> bool:
        return not self._refused and not any(self.field(box).given for box in _BOXES)

    def take_files(self, files: MultiDict[str, FileStorage]) -> None:
        """Puts each file's text in its box."""
        for box in _BOXES:
            if file := files.get(f"{box}_file"):
                try:
                    self.field(box).text = self._text_of(box, file)
                    self._uploaded.append(box)
                except InputError as error:
                    self._refused[box] = error.message

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        for box, message in self._refused.items():
            self[f"{box}_file"].errors = [message]
        if self.submitted and not self._refused and not self["system"].errors:
            self._read()
        return not self.errors

    def _text_of(self, box: str, file: FileStorage) -> str:
        text, encoding = decode(file.read())
        if not text.strip():
            raise InputError(Message("The file is empty. Choose another"))
        if not text.isascii() and not encoding.lower().startswith("utf"):
            self.notes.append(_encoding_note(box, encoding))
        return text

    def _read(self) -> None:
        players, results = self.field("players"), self.field("results")
        reading = read_event(self.rating_system, players.text, results.text, bool(self["add_newcomers"].data))
        players.errors = [str(problem) for problem in reading.players.in_order()]
        results.errors = [str(problem) for problem in reading.results.in_order()]
        # While a PGN or TRF file has problems it stays as it came, so that their line numbers hold.
        if reading.exported and not results.errors and ("results" in self._uploaded or not self.errors):
            results.text = as_table(reading.exported)
        self.reading = reading

    def _problems(self) -> Iterator[Problem]:
        for box in _BOXES:
            for name in (f"{box}_file", box):
                yield from _located(self.field(box).spec.label, name, self[name].errors)
        yield from (problem for problem in super()._problems() if problem.anchor not in _BOXES)


def _asked(spec: Input) -> Input:
    """Over many games the two orders give very different ratings, so neither is a safe default."""
    if spec.scope is not Scope.SEQUENCE:
        return spec
    return replace(
        spec, missing=Message("Choose whether to rate the games as one event or as a ladder"), rare=False
    )


def _located(box: Message, anchor: str, errors: Sequence[str]) -> Iterator[Problem]:
    for error in errors:
        yield Problem(anchor, Message("{box} – {problem}", box=box, problem=error))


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
