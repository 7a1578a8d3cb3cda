"""The links between the pages of one live ladder."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote_plus, urlencode

from calculator.i18n.messages import Message
from calculator.inputs import Scope
from calculator.presenters.career import stakes_inputs
from calculator.presenters.ladder import since_label
from calculator.sheets.labels import BY_SIZE
from calculator.sheets.rated import RatedSheet
from calculator.sheets.values import names
from calculator.systems import DEFAULT
from calculator.web.forms.ladder import LadderForm
from calculator.web.forms.readings import answers_and_pins
from calculator.web.http.urls import path_of
from calculator.web.live.seal import CLUB
from calculator.web.state.sealed import VIEWS

_TABS = 4
_MAX_IN_A_MENU = 300


class Choice(NamedTuple):
    label: str
    link: str
    is_current: bool


def params_of(form: LadderForm) -> dict[str, str]:
    own = {field.name: field.text.strip() for field in form.input_fields if field.given}
    if CLUB in form.typed:
        return {CLUB: form.typed[CLUB]} | {name: own[name] for name in VIEWS if name in own} | form.look.params()
    return own | answers_and_pins(form.typed) | form.look.params()


class LadderLinks:
    def __init__(self, form: LadderForm, sheet: RatedSheet) -> None:
        self._form, self._sheet = form, sheet
        self.params = params_of(form)
        self.path = path_of("pages.ladder")
        self._one_game = path_of("pages.one_game")
        self.home = self._with()
        self.night = f"{self.home}&night=1"

    def player(self, position: int) -> str:
        return f"{self.home}&player={quote_plus(self._sheet.rated_season.event.names[position])}"

    def night_with(self, position: int) -> str:
        """Returns the link to club night, with one player ticked."""
        return f"{self.player(position)}&night=1"

    def stakes(self, position: int, opponent: int) -> str:
        """Returns the link to the page for one game between these two."""
        ends = self._sheet.rated_season.replay.ends
        inputs = stakes_inputs(self._sheet.system, ends[position], ends[opponent])
        return f"{self._one_game}?{urlencode(self._settings | inputs)}"

    @cached_property
    def category_tabs(self) -> Sequence[Choice]:
        """All, the most played kinds of game, and the one that is shown."""
        return [choice for at, choice in enumerate(self._categories) if at <= _TABS or choice.is_current]

    @cached_property
    def category_menu(self) -> Sequence[Choice]:
        others = [choice for choice in self._categories[_TABS + 1 :] if not choice.is_current]
        return sorted(others, key=lambda choice: choice.label.casefold())

    @cached_property
    def seasons(self) -> Sequence[Choice]:
        usual = since_label(self._sheet) or Message("All time")
        return self._choices("season", usual, self._sheet.seasons)

    @cached_property
    def _categories(self) -> Sequence[Choice]:
        # A kind of game may lack the season that is shown.
        dropped = {"season": ""} if "season" in self._sheet.reading.shown_labels else {}
        return self._choices("category", Message("All"), self._sheet.reading.categories, dropped)

    @cached_property
    def _settings(self) -> dict[str, str]:
        system = self._sheet.system
        asked = {spec.name for spec in system.inputs_for(Scope.SETTING)}
        settings = {name: text for name, text in self._sheet.settings.texts().items() if name in asked}
        named = {} if system.key == DEFAULT.key else {"system": system.key}
        return named | settings | self._form.look.outside_a_frame().params()

    def _choices(
        self, name: str, usual: str, labels: Sequence[str], others: dict[str, str] | None = None
    ) -> list[Choice]:
        shown = (
            {"": usual} | {label: BY_SIZE.get(label, label) for label in labels[:_MAX_IN_A_MENU]} if labels else {}
        )
        current = names.key(self.params.get(name, ""))
        return [
            Choice(text, self._with(**{name: label}, **others or {}), names.key(label) == current)
            for label, text in shown.items()
        ]

    def _with(self, **changes: str) -> str:
        params = {name: text for name, text in (self.params | changes).items() if text}
        return f"{self.path}?{urlencode(params)}"
