"""The form of `/embed`."""

from dataclasses import replace

from calculator.inputs import SETTINGS, Choice, Input
from calculator.messages import Message
from calculator.systems.base import AnySystem
from calculator.web.forms.base import PageForm
from calculator.web.look import ACCENT, THEME
from calculator.web.presets import SYSTEM
from calculator.web.tabs import TABS

_PAGES = Choice({key: tab.label for key, tab in TABS.items()}, default="one-game")


class EmbedForm(PageForm):
    @staticmethod
    def inputs(system: AnySystem) -> list[Input]:
        page = Input("page", Message("Opening page"), _PAGES)
        return [SYSTEM, page, THEME, ACCENT, *map(_preset, system.inputs_for(*SETTINGS))]

    @property
    def endpoint(self) -> str:
        return TABS[self["page"].data or _PAGES.default].endpoint


def _preset(spec: Input) -> Input:
    """A blank choice presets nothing, which for a whole event leaves the question to the visitor."""
    if not isinstance(spec.kind, Choice):
        return spec
    return replace(spec, kind=Choice(spec.kind.options), placeholder=Message("Let the visitor choose"))
