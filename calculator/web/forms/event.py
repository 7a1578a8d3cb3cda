"""The form of `/event`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Self

from werkzeug.datastructures import MultiDict
from wtforms import FileField

from calculator.i18n.messages import Message
from calculator.inputs import SETTINGS, Choice, Input, Scope, Text, Tick, YesOrNo
from calculator.sheets.options import (
    ADD_NEWCOMERS,
    BEST_SCORE,
    CATEGORY,
    CATEGORY_COLUMN,
    DATES,
    LADDER_OPTIONS,
    LOW_WINS,
    PERIOD,
    SEASON_COLUMN,
    UNTIL,
)
from calculator.sheets.rated import RatedSheet
from calculator.sheets.report import ByHand, Question, Report
from calculator.sheets.settings import shown
from calculator.sheets.sources import BOXES, Sources
from calculator.systems import DEFAULT, SYSTEM
from calculator.systems.base import AnySystem
from calculator.systems.declaration import Refusal
from calculator.web.forms.base import PageForm, SummaryItem
from calculator.web.forms.boxes import Uploads, open_boxes
from calculator.web.forms.fields import InputField
from calculator.web.forms.readings import box_errors, report_problems
from calculator.web.state.presets import named_system
from calculator.web.state.system_change import DRAWN_AS

_FOR_THE_FILE = (*LADDER_OPTIONS, CATEGORY_COLUMN, SEASON_COLUMN)
BOX_INPUTS = (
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
    ADD_NEWCOMERS,
)


class EventForm(PageForm):
    """A blank setting, or no system, leaves the choice to the ratings file."""

    results_file = FileField(Message("Or choose a file"))

    sources: Sources
    rated: RatedSheet | None = None
    submitted = True
    has_a_file = False

    @staticmethod
    def inputs(system: AnySystem) -> list[Input]:
        settings = map(left_open, system.inputs_for(*SETTINGS))
        # These are for the ladder's file, and have no place of their own on the page.
        unshown = (replace(spec, rare=False) for spec in _FOR_THE_FILE)
        return [SYSTEM, *BOX_INPUTS, *settings, PERIOD, CATEGORY, DATES, UNTIL, BEST_SCORE, LOW_WINS, *unshown]

    @classmethod
    def read_with(cls, typed: MultiDict[str, str], files: Uploads) -> Self:
        """Returns the form, with its files and boxes opened. Raises Busy."""
        sources, system, texts = open_boxes(typed, files)
        for box, text in texts.items():
            typed[box] = text
        if named_system(typed):
            typed["system"] = system.key
        form = cls.under(system.key)(typed)
        form.sources, form.has_a_file = sources, bool(files.get("results"))
        return form

    @property
    def refusal(self) -> Refusal | None:
        return self.plain_system.traits.no_events

    @property
    def drawn_for(self) -> dict[str, str]:
        return super().drawn_for | {DRAWN_AS: self.field("system").text}

    @property
    def publishing(self) -> bool:
        return self.typed.get("format") == "html"

    @property
    def fields_for_the_file(self) -> list[InputField]:
        return [self.field(spec.name) for spec in _FOR_THE_FILE]

    @property
    def empty(self) -> bool:
        return not self.sources.refused and not self.given(*BOXES)

    @property
    def reports(self) -> dict[Message, Report]:
        """How each box was read, by its label."""
        return {self.field(report.box).spec.label: report for report in (self.rated.reports if self.rated else ())}

    def section(self, name: str) -> list[InputField]:
        """Returns a section's fields, without any that is being asked about and stands among the questions."""
        return [field for field in super().section(name) if all(one.id != field.name for one in self.asked)]

    @property
    def questions(self) -> list[Question]:
        return [*(one for report in self.reports.values() for one in report.open_questions()), *self.asked]

    @property
    def by_hand(self) -> ByHand | None:
        return self.rated.reports[1].by_hand if self.rated else None

    @property
    def blank_system(self) -> Message:
        from_the_file = self.rated.reading.has_ratings_file if self.rated else self.plain_system is not DEFAULT
        if from_the_file and not self.field("system").given:
            return Message("From the ratings file: {system}", system=self.plain_system.name)
        return Message("From the ratings file, or {system}", system=DEFAULT.name)

    def requires(self, field: InputField) -> bool:
        return self.submitted

    @property
    def can_be_rated(self) -> bool:
        """Whether the sheet is worth rating. A wrong field is no bar, so that all mistakes show at once."""
        return self.submitted and not self.sources.refused and not self["system"].errors

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        self["results_file"].errors = list(self.sources.refused.values())
        return not self.problems

    def show_settings(self, sheet: RatedSheet) -> None:
        """Puts the settings in force, and the doubts about them, beside their fields."""
        self.show_doubts(sheet)
        for name, value in sheet.settings.values.items():
            self.field(name).placeholder = shown(self.field(name).spec, value)

    def show_rated(self, sheet: RatedSheet) -> None:
        """Takes the sheet that the boxes gave, and puts its problems beside them."""
        self.rated = sheet
        self.show_settings(sheet)
        for report in sheet.reports:
            self.field(report.box).errors = box_errors(report)
        # While a PGN or TRF file has problems it stays as it came, so that their line numbers hold.
        is_sound = not any(report.problems for report in sheet.reports)
        if sheet.reading.as_table and is_sound and (self.has_a_file or not self.problems):
            self.field("results").text = sheet.reading.as_table

    def _problems(self) -> Iterator[SummaryItem]:
        reports = {report.box: report for report in self.reports.values()}
        for name in BOXES:
            box, refusal = self.field(name), self.sources.refused.get(name)
            problems = [SummaryItem("results_file", refusal)] if refusal else []
            problems += report_problems(reports[name]) if reports else []
            for problem in problems:
                yield problem._replace(
                    message=Message("{box} – {problem}", box=box.spec.label, problem=problem.message)
                )
        yield from (problem for problem in super()._problems() if problem.anchor not in BOXES)


def left_open(spec: Input) -> Input:
    """Returns a setting in which any value, the usual one included, can be chosen over the ratings file's."""
    if spec.scope is Scope.SEQUENCE:
        return replace(spec, all_in_view=True, rare=False)
    kind = YesOrNo() if isinstance(spec.kind, Tick) else spec.kind
    if not isinstance(kind, Choice):
        return spec
    usual = Message("As in the files, or {usual}", usual=kind.options[kind.default])
    return replace(spec, kind=replace(kind, default=""), placeholder=usual)
