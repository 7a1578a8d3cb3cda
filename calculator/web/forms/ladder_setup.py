"""The form of `/ladder/new`. It takes a file or a paste as `/event` does, or else a published link."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from calculator.i18n.messages import COLON, COMMA, NOTHING, Message, joined
from calculator.inputs import SETTINGS, Choice, Input, Scope
from calculator.presenters.theme import ACCENT, THEME
from calculator.sheets.labels import BY_SIZE
from calculator.sheets.options import CATEGORY, DATES, PERIOD, SEASON, options_for
from calculator.sheets.rate import WHICH_DATES, option_question
from calculator.sheets.report import UNUSED, ByHand, Question, Report
from calculator.sheets.sources import BOXES
from calculator.sheets.values.contacts import has_contact
from calculator.systems import DEFAULT
from calculator.systems.base import AnySystem
from calculator.web.forms.base import SummaryItem
from calculator.web.forms.event import BOX_INPUTS, EventForm, left_open
from calculator.web.forms.ladder import FORM, SHEET
from calculator.web.forms.sheet_check import SheetCheck

# A menu shows what there is to choose from, and needs no hint.
_AS_MENUS = [replace(spec, hint=NOTHING, rare=False) for spec in (CATEGORY, SEASON)]
_BOTH = Message("Give either a link or the games themselves. Empty this field, or the boxes")
_PERIOD_NEEDED = Message("Choose a rating period, such as month by month, since the sheet will grow")
_DATES_NEEDED = Message("When someone types a date like 04/03/2026, does the day or the month come first?")


class SetupForm(EventForm):
    check: SheetCheck | None = None

    @staticmethod
    def inputs(system: AnySystem) -> list[Input]:
        changed = [*BOX_INPUTS, *map(_for_a_ladder, system.inputs_for(*SETTINGS)), *_AS_MENUS]
        specs = {spec.name: spec for spec in (*options_for(system), *changed, SHEET, FORM, ACCENT)}
        return [*specs.values(), replace(THEME, rare=True)]

    @property
    def publishing(self) -> bool:
        return True

    @property
    def is_live(self) -> bool:
        return self.field(SHEET.name).given

    @property
    def empty(self) -> bool:
        return super().empty and not self.is_live

    @property
    def reports(self) -> dict[Message, Report]:
        """How each box was read. A live sheet's reports are shown only in part, by its `check`."""
        return {} if self.is_live else super().reports

    @property
    def questions(self) -> list[Question]:
        in_the_way = {problem.anchor for problem in self.problems if problem.is_a_question}
        own = [one for one in self.check.questions if one.id in in_the_way] if self.check else []
        return [*own, *super().questions]

    @property
    def by_hand(self) -> ByHand | None:
        return (
            next((report.by_hand for report in self.check.reports if report.by_hand), None)
            if self.check
            else super().by_hand
        )

    @property
    def other_questions(self) -> list[Question]:
        """A live sheet's questions that are answered, or that cost only a few rows."""
        in_the_way = self.questions
        return [one for one in self.check.questions if one not in in_the_way] if self.check else []

    @property
    def is_new(self) -> bool:
        """Whether nobody has chosen its K or boost, or seen it with others: on this page, or in a ratings file."""
        has_a_file = self.rated is not None and self.rated.reading.has_ratings_file
        return not (has_a_file or self.given("k", "boost", "settled", "publish"))

    @property
    def has_wrong_settings(self) -> bool:
        return any(field.errors for field in self.input_fields if field.name not in (*BOXES, SHEET.name))

    def label_columns(self, role: str) -> dict[str, str]:
        """Returns the columns that could give the categories or the seasons, each with some of its cells."""
        options: dict[str, str] = {}
        for column in self.rated.reports[1].columns if self.rated else ():
            could_be = role == "category" and column.role == UNUSED and column.labels
            if not column.chosen and (column.role == role or could_be):
                cells = [cell[:20] for cell in column.labels or column.cells[:1] if not has_contact(cell)]
                options[column.heading] = joined(COLON, (column.heading, joined(COMMA, cells)))
        return options

    @property
    def categories(self) -> dict[str, str]:
        labels = self.rated.reading.categories if self.rated else ()
        return {label: BY_SIZE.get(label, label) for label in labels}

    @property
    def seasons(self) -> dict[str, str]:
        return {label: label for label in self.rated.seasons} if self.rated and self.rated.season else {}

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        if self.can_be_rated and self.is_live and self.given(*BOXES):
            self.field(SHEET.name).refuse(_BOTH)
        return not self.problems

    def reread_settings(self) -> None:
        """Takes in the settings in `typed`, after they were changed."""
        for field in self.input_fields:
            if field.spec.scope in SETTINGS:
                field.process(self.typed)

    def link_params(self) -> dict[str, str]:
        """Returns all that a link to this live ladder must say, apart from its look."""
        skipped = {*BOXES, "system", THEME.name, ACCENT.name}
        own = {
            field.name: field.text.strip()
            for field in self.input_fields
            if field.given and field.name not in skipped
        }
        own |= {spec.name: self[spec.name].data for spec in (SHEET, FORM) if self[spec.name].data}
        is_named = self.field("system").given or self.plain_system is not DEFAULT
        system = {"system": self.rated.system.key} if self.rated and is_named else {}
        return system | (self.check.params if self.check else {}) | own

    def show_checked(self, check: SheetCheck) -> None:
        """Takes what a published sheet gave, and asks what its link must settle."""
        self.check = check
        if self.check.problems:
            return
        self.rated = sheet = self.check.ladder.sheet
        if sheet.system.key != self.plain_system.key:
            # A ratings file in the sheet chose it, so this form has another system's fields.
            self.show_doubts(sheet)
        else:
            self.show_settings(sheet)
        # The link must settle now what a later row would otherwise leave open.
        if not self.given(DATES.name) and (sheet.reading.has_open_dates or not sheet.reading.games):
            self._ask(option_question(DATES, WHICH_DATES if sheet.reading.games else _DATES_NEEDED))
        if sheet.system.traits.has_periods and not sheet.settings.period:
            self._ask(option_question(PERIOD, _PERIOD_NEEDED))

    def _ask(self, question: Question) -> None:
        self.asked = [*(one for one in self.asked if one.id != question.id), question]

    def _problems(self) -> Iterator[SummaryItem]:
        yield from super()._problems()
        yield from self.check.problems if self.check else ()


def _for_a_ladder(spec: Input) -> Input:
    if spec.name == "boost":
        return replace(spec, rare=False)
    if spec.scope is Scope.SEQUENCE and isinstance(spec.kind, Choice):
        return replace(spec, kind=Choice(spec.kind.options), placeholder=spec.kind.options["running"])
    return left_open(spec)
