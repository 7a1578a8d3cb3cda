"""The form of `/ladder`, which a link fills in."""

from collections.abc import Mapping
from typing import Any

from flask import current_app

from calculator.i18n.messages import Message
from calculator.inputs import Input, OneLine
from calculator.sheets.options import TITLE, options_for
from calculator.systems.base import AnySystem
from calculator.systems.declaration import Refusal
from calculator.web.forms.base import PageForm
from calculator.web.live.fetch import address_of, form_address


class SheetLink(OneLine):
    def read(self, text: str, label: Message) -> str:
        """Returns the address to fetch."""
        return address_of(super().read(text, label), current_app.config["HOSTING"].sheet_origins)


class FormLink(OneLine):
    def read(self, text: str, label: Message) -> str:
        return form_address(super().read(text, label), current_app.config["HOSTING"].sheet_origins)


FORM = Input(
    "form",
    Message("Link to a form for results"),
    FormLink(500),
    hint=Message("A Google Form that writes to the sheet. The ladder gets a button for it."),
    rare=True,
)
SHEET = Input(
    "sheet",
    Message("Or a Google sheet’s published link"),
    SheetLink(1000),
    hint=Message("In Google Sheets, choose File, Share, Publish to web. That makes the whole sheet public."),
)


def title_of(form: PageForm) -> str:
    return form[TITLE.name].data or TITLE.placeholder


class LadderForm(PageForm):
    # The kind of game and the season, where a sealed link has chosen them.
    sealed_view: Mapping[str, str] = {}

    @staticmethod
    def inputs(system: AnySystem) -> list[Input]:
        return [SHEET, FORM, *options_for(system)]

    @property
    def refusal(self) -> Refusal | None:
        return self.plain_system.traits.no_events


def rating_options(form: PageForm) -> dict[str, Any]:
    """Returns the options that change a ladder's figures, and so belong in a cache's key."""
    return {name: value for name, value in form.options().items() if name != TITLE.name}
