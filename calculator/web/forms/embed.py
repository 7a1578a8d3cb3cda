"""The form of `/embed`."""

from dataclasses import replace

from calculator.i18n.messages import Message
from calculator.inputs import SETTINGS, Choice, Input
from calculator.presenters.theme import ACCENT, BACKGROUND, FONT, THEME
from calculator.systems import DEFAULT, SYSTEM
from calculator.systems.base import AnySystem
from calculator.systems.declaration import Refusal
from calculator.web.forms.base import PageForm
from calculator.web.state.tabs import TABS, USUAL_IN_A_FRAME
from calculator.web.state.theme import HIDE_SYSTEM, Look

_PAGES = Choice({key: tab.label for key, tab in TABS.items()}, default="one-game")
# In pixels, for a column 720 wide. Other systems than plain Elo have more steps and notes.
_HEIGHTS = {"one-game": 850, "games": 1700, "totals": 1200, "event": 2500}
_MORE_HEIGHT = 650


class EmbedForm(PageForm):
    @staticmethod
    def inputs(system: AnySystem) -> list[Input]:
        page = Input("page", Message("Opening page"), _PAGES)
        return [
            SYSTEM,
            page,
            HIDE_SYSTEM,
            THEME,
            FONT,
            BACKGROUND,
            ACCENT,
            *map(_preset, system.inputs_for(*SETTINGS)),
        ]

    @property
    def endpoint(self) -> str:
        return TABS[self["page"].data or _PAGES.default].endpoint

    @property
    def height(self) -> int:
        """The height that a frame needs for a result, if no script fits it."""
        own_rules = 0 if self.plain_system.family == DEFAULT.family else _MORE_HEIGHT
        return _HEIGHTS[self["page"].data or _PAGES.default] + own_rules

    @property
    def refusal(self) -> Refusal | None:
        traits = self.plain_system.traits
        return {"totals": traits.no_totals, "event": traits.no_events}.get(self["page"].data)

    @property
    def tab_choices(self) -> list[tuple[str, Message, bool]]:
        """Each tab's key and label, and whether it is ticked. The opening page always is."""
        ticked = ",".join(self.typed.getlist("tabs")).split(",") if "tabs" in self.typed else USUAL_IN_A_FRAME
        return [(key, tab.label, key in ticked or tab.endpoint == self.endpoint) for key, tab in TABS.items()]

    def framed(self) -> Look:
        """Returns the look with what was chosen for the frame. A snippet with the usual tabs names none."""
        tabs = tuple(key for key, _, ticked in self.tab_choices if ticked)
        named = () if tabs == USUAL_IN_A_FRAME else tabs
        return replace(self.look, embed=True, tabs=named, system_menu=not self[HIDE_SYSTEM.name].data)


def _preset(spec: Input) -> Input:
    """Returns an input as the builder offers it. A blank choice presets nothing, and leaves it to the visitor."""
    if not isinstance(spec.kind, Choice):
        return spec
    return replace(spec, kind=Choice(spec.kind.options), placeholder=Message("Let the visitor choose"))
