"""The form of `/ladder`, which a link fills in."""

from flask import current_app

from calculator.i18n.messages import Message
from calculator.inputs import SETTINGS, Input, OneLine
from calculator.sheets.options import BEST_SCORE, DATES, PERIOD, TITLE, UNTIL
from calculator.systems import SYSTEM
from calculator.systems.base import AnySystem
from calculator.systems.declaration import Refusal
from calculator.web.forms.base import PageForm
from calculator.web.live.fetch import address_of


class SheetLink(OneLine):
    def read(self, text: str, label: Message) -> str:
        """The address to fetch."""
        return address_of(super().read(text, label), current_app.config["HOSTING"].sheet_origins)


SHEET = Input(
    "sheet",
    Message("The sheet’s published link"),
    SheetLink(1000),
    hint=Message("In Google Sheets: File, Share, Publish to web."),
)


def title_of(form: PageForm) -> str:
    return form[TITLE.name].data or TITLE.placeholder


class LadderForm(PageForm):
    @staticmethod
    def inputs(system: AnySystem) -> list[Input]:
        return [SYSTEM, SHEET, TITLE, PERIOD, DATES, UNTIL, BEST_SCORE, *system.inputs_for(*SETTINGS)]

    @property
    def refusal(self) -> Refusal | None:
        return self.plain_system.traits.no_events
