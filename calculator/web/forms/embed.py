"""The form of `/embed`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from calculator.i18n.messages import InputError, Message
from calculator.inputs import SETTINGS, Choice, Input
from calculator.presenters.theme import ACCENT, THEME
from calculator.sheets.options import DATES, PERIOD, TITLE
from calculator.systems import SYSTEM
from calculator.systems.base import AnySystem
from calculator.systems.declaration import Refusal
from calculator.web.forms.base import PageForm, Problem
from calculator.web.forms.fields import InputField
from calculator.web.forms.ladder import SHEET
from calculator.web.forms.sheet_check import SheetCheck, check_sheet
from calculator.web.live import ladders
from calculator.web.live.fetch import SheetUnreachable
from calculator.web.state.request import DRAFT
from calculator.web.state.tabs import TABS, PageTab
from calculator.web.state.theme import HIDE_SYSTEM, Look

_OPENING = {**TABS, "ladder": PageTab("pages.ladder", Message("Your club’s ladder"))}
_PAGES = Choice({key: tab.label for key, tab in _OPENING.items()}, default="one-game")
_OF_A_LADDER = (SHEET, TITLE, replace(PERIOD, rare=False), replace(DATES, rare=False))


class EmbedForm(PageForm):
    check: SheetCheck | None = None

    @staticmethod
    def inputs(system: AnySystem) -> list[Input]:
        page = Input("page", Message("Opening page"), _PAGES)
        return [
            SYSTEM,
            page,
            *_OF_A_LADDER,
            HIDE_SYSTEM,
            THEME,
            ACCENT,
            *map(_preset, system.inputs_for(*SETTINGS)),
        ]

    @property
    def endpoint(self) -> str:
        return _OPENING[self["page"].data or _PAGES.default].endpoint

    @property
    def refusal(self) -> Refusal | None:
        traits = self.plain_system.traits
        return {"totals": traits.no_totals, "event": traits.no_events, "ladder": traits.no_events}.get(
            self["page"].data
        )

    @property
    def for_a_ladder(self) -> bool:
        return bool(self["page"].data == "ladder")

    @property
    def ladder_fields(self) -> list[InputField]:
        return [self.field(spec.name) for spec in _OF_A_LADDER]

    @property
    def tab_choices(self) -> list[tuple[str, Message, bool]]:
        """Each tab's key and label, and whether it is ticked. The opening page always is."""
        if "tabs" not in self.typed:
            return [(key, tab.label, True) for key, tab in TABS.items()]
        ticked = ",".join(self.typed.getlist("tabs")).split(",")
        return [(key, tab.label, key in ticked or tab.endpoint == self.endpoint) for key, tab in TABS.items()]

    def framed(self, look: Look) -> Look:
        """Returns the look with what was chosen for the frame. A snippet with all the tabs names none."""
        tabs = tuple(key for key, _, ticked in self.tab_choices if ticked)
        named = () if len(tabs) == len(TABS) or self.for_a_ladder else tabs
        return replace(look, embed=True, tabs=named, system_menu=not self[HIDE_SYSTEM.name].data)

    def validate(self, extra_validators: Any = None) -> bool:
        """Raises Busy."""
        super().validate(extra_validators)
        if not self.for_a_ladder:
            for field in self.ladder_fields:
                field.errors = []
        elif self["sheet"].data and not self.problems and DRAFT not in self.typed:
            self._check_sheet()
        return not self.problems

    def link_params(self) -> dict[str, str]:
        if self.check is None:
            return self.settings()
        own = {field.name: field.text.strip() for field in self.ladder_fields if field.given}
        return self.check.params | self.settings() | own

    def _check_sheet(self) -> None:
        try:
            copy = ladders.copy_of(self["sheet"].data)
            self.check = check_sheet(copy, self)
        except (SheetUnreachable, InputError) as error:
            self.field("sheet").refuse(error.message)

    def _problems(self) -> Iterator[Problem]:
        yield from super()._problems()
        if self.check:
            yield from self.check.problems


def _preset(spec: Input) -> Input:
    """A blank choice presets nothing, which for a whole event leaves the question to the visitor."""
    if not isinstance(spec.kind, Choice):
        return spec
    return replace(spec, kind=Choice(spec.kind.options), placeholder=Message("Let the visitor choose"))
