"""The links between the pages of one live ladder."""

from functools import cached_property
from urllib.parse import quote_plus, urlencode

from calculator.inputs import Scope
from calculator.presenters.career import stakes_inputs
from calculator.presenters.club import View
from calculator.sheets.rated import RatedSheet
from calculator.sheets.values import names
from calculator.systems import DEFAULT
from calculator.web.forms.ladder import LadderForm
from calculator.web.forms.readings import answers_and_pins
from calculator.web.http.urls import path_of
from calculator.web.live.seal import CLUB
from calculator.web.state.sealed import VIEWS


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
        self.wall = f"{self.home}&wall=1"

    def player(self, name: str) -> str:
        return f"{self.home}&player={quote_plus(name)}"

    def night_with(self, name: str) -> str:
        """Returns the link to club night, with one player ticked."""
        return f"{self.player(name)}&night=1"

    def stakes(self, position: int, opponent: int) -> str:
        """Returns the link to the page for one game between these two."""
        ends = self._sheet.rated_season.replay.ends
        inputs = stakes_inputs(self._sheet.system, ends[position], ends[opponent])
        return f"{self._one_game}?{urlencode(self._settings | inputs)}"

    def view(self, view: View) -> str | None:
        """Returns the link to a view. One that a sealed link has chosen cannot be left."""
        if (
            view.season
            and view.category
            and names.key(view.season) not in map(names.key, self._sheet.seasons_of(view.category))
        ):
            return None
        is_allowed = all(
            names.key(label) == names.key(getattr(view, name)) for name, label in self._form.sealed_view.items()
        )
        return self._with(**view._asdict()) if is_allowed else None

    @cached_property
    def _settings(self) -> dict[str, str]:
        system = self._sheet.system
        asked = {spec.name for spec in system.inputs_for(Scope.SETTING)}
        settings = {name: text for name, text in self._sheet.settings.texts().items() if name in asked}
        named = {} if system.key == DEFAULT.key else {"system": system.key}
        return named | settings | self._form.look.outside_a_frame().params()

    def _with(self, **changes: str) -> str:
        params = {name: text for name, text in (self.params | changes).items() if text}
        return f"{self.path}?{urlencode(params)}"
