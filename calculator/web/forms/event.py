"""The form of `/event`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from werkzeug.datastructures import MultiDict
from wtforms import FileField

from calculator.club.event import Event
from calculator.club.season import Season
from calculator.i18n.messages import InputError, Message
from calculator.inputs import SETTINGS, Choice, Input, Scope, Text, Tick, YesOrNo
from calculator.sheets.reading import Reading
from calculator.sheets.report import Report
from calculator.sheets.tables.files import size_to_read
from calculator.sheets.uploads import BOXES, Boxes
from calculator.sheets.written import as_table
from calculator.systems import DEFAULT
from calculator.systems.base import AnySystem
from calculator.systems.declaration import Refusal
from calculator.web.forms.base import PageForm, Problem
from calculator.web.forms.event_settings import Settings, settings_in_force, shown
from calculator.web.forms.fields import InputField
from calculator.web.forms.ladder import TITLE
from calculator.web.forms.readings import box_errors, report_problems
from calculator.web.forms.season import DATES, PERIOD, UNTIL, dating, season_of
from calculator.web.http import work_queue
from calculator.web.state.presets import SYSTEM, named_system

_OWN = (
    Input(
        "players",
        Message("Players"),
        Text(),
        hint=Message("A name and a rating on each line, or last time’s ratings file. Optional."),
        placeholder=Message("Ann Lee, 1640\nBob Ray, 1580"),
    ),
    Input(
        "results",
        Message("Results"),
        Text(),
        hint=Message("One game on each line, cells from a spreadsheet, a crosstable, PGN or TRF."),
        placeholder=Message("Bob Ray 1-0 Ann Lee\nAnn Lee ½-½ Bob Ray"),
    ),
    Input(
        "add_newcomers",
        Message("Add newcomers"),
        Tick(),
        hint=Message("Takes a name that is not on the list as a new player, unless it is much like another."),
    ),
)


class EventForm(PageForm):
    """A blank setting, or no system, leaves the choice to the ratings file."""

    players_file = FileField(Message("Or choose a players file"))
    results_file = FileField(Message("Or choose a results file"))

    boxes: Boxes
    reading: Reading
    in_force: Settings
    submitted = True

    @staticmethod
    def inputs(system: AnySystem) -> list[Input]:
        return [SYSTEM, *_OWN, *map(_left_open, system.inputs_for(*SETTINGS)), PERIOD, DATES, UNTIL, TITLE]

    @classmethod
    def read_with(cls, typed: MultiDict[str, str], files: Mapping[str, bytes]) -> "EventForm":
        """`files` are by box. Raises Busy."""
        chosen = named_system(typed)
        boxes = Boxes({box: typed.get(box, "") for box in BOXES})
        work_queue.wait_to_read(boxes.size + sum(map(size_to_read, files.values())))
        boxes.take(files)
        # A workbook's cells may share their text, and so hold more than its size shows.
        work_queue.wait_to_read(boxes.size)
        boxes.keep_typed_players(chosen, typed)
        reading = Reading(boxes.texts["players"], boxes.texts["results"], typed)
        system = reading.choose_system(chosen)
        for box, text in boxes.texts.items():
            typed[box] = text
        if chosen:
            typed["system"] = system.key
        form = cls.under(system.key)(typed)
        form.boxes, form.reading = boxes, reading
        form.in_force = Settings({}, ())
        return form

    @property
    def refusal(self) -> Refusal | None:
        return self.plain_system.traits.no_events

    @property
    def publishing(self) -> bool:
        return "publish" in self.typed or self.typed.get("format") == "html"

    @property
    def empty(self) -> bool:
        return not self.boxes.refused and not self.given(*BOXES)

    @property
    def reports(self) -> dict[Message, Report]:
        """By the label of their box."""
        return (
            {self.field(report.box).spec.label: report for report in self.reading.reports} if self.submitted else {}
        )

    @property
    def notes(self) -> list[Message]:
        of_reports = (note for report in self.reports.values() for note in report.notes)
        return [*self.boxes.notes, *self.in_force.notes, *of_reports]

    @property
    def blank_system(self) -> Message:
        if self.reading.saved.systems and not self.field("system").given:
            return Message("From the ratings file: {system}", system=self.plain_system.name)
        return Message("From the ratings file, or {system}", system=DEFAULT.name)

    def requires(self, field: InputField) -> bool:
        return (
            self.submitted
            and not self.reading.system_in_question
            and field.name not in (self.reading.saved.settings or ())
        )

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        for box, message in self.boxes.refused.items():
            self[f"{box}_file"].errors = [message]
        if self.submitted and not self.boxes.refused and not self["system"].errors:
            self._read()
        return not self.problems

    def season(self, event: Event) -> Season:
        """Raises InputError for a question about the dates."""
        return season_of(self.rating_system, self.reading, event, self.in_force.period, self.publishing)

    def _read(self) -> None:
        reading = self.reading
        if not reading.system_in_question:
            reading.read_games(self.plain_system)
            on_page = dict(self.facts(*SETTINGS))
            if self["period"].data:
                on_page["period"] = self["period"].data
            self.in_force = settings_in_force(self.plain_system, on_page, reading)
            self.rating_system = self.in_force.applied_to(self.plain_system)
            reading.dating = dating(
                self.rating_system,
                self.in_force.period,
                self["dates"].data or "",
                self["until"].data,
                self.publishing,
            )
            reading.match_names(self.rating_system, bool(self["add_newcomers"].data))
        for name, value in self.in_force.values.items():
            self.field(name).placeholder = shown(self.field(name).spec, value)
        for report in reading.reports:
            self.field(report.box).errors = box_errors(report)
        # While a PGN or TRF file has problems it stays as it came, so that their line numbers hold.
        uploaded = "results" in self.boxes.displaced
        if reading.results.exported and reading.event and (uploaded or not self.problems):
            self.field("results").text = as_table(reading.results.games)
        reading.let_go_of_the_text()

    def _problems(self) -> Iterator[Problem]:
        for report in self.reading.reports:
            box, file = self.field(report.box), self[f"{report.box}_file"]
            problems = [Problem(file.id, message) for message in file.errors]
            if self.submitted:
                problems += report_problems(report)
            for problem in problems:
                yield problem._replace(
                    message=Message("{box} – {problem}", box=box.spec.label, problem=problem.message)
                )
        yield from (problem for problem in super()._problems() if problem.anchor not in BOXES)

    def refuse(self, error: InputError) -> None:
        """Shows an error that only the calculation could find."""
        if error.field in ("period", "dates", "until"):
            self.field(error.field).refuse(error)
        else:
            self.reading.report.add(0, error)
            self.field("results").refuse(error)


def _left_open(spec: Input) -> Input:
    """Every value must be one that can be chosen over the ratings file's, the usual one included."""
    if spec.scope is Scope.SEQUENCE:
        # Over many games the two orders give very different ratings, so neither is a safe default.
        return replace(
            spec, missing=Message("Choose whether to rate the games as one event or as a ladder"), rare=False
        )
    kind = YesOrNo() if isinstance(spec.kind, Tick) else spec.kind
    if not isinstance(kind, Choice):
        return spec
    usual = Message("As in the files, or {usual}", usual=kind.options[kind.default])
    return replace(spec, kind=replace(kind, default=""), placeholder=usual)
