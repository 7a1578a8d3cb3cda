"""The form of `/ladder`, which a link fills in, and the reading of the sheet that it names."""

from collections.abc import Mapping
from dataclasses import dataclass

from flask import current_app

from calculator.club.event import Event
from calculator.club.season import Season
from calculator.i18n.messages import InputError, Message
from calculator.inputs import SETTINGS, Input, Scope
from calculator.sheets.players.saved_ratings import Rated
from calculator.sheets.reading import Reading
from calculator.sheets.tables.files import size_to_read
from calculator.sheets.uploads import Boxes
from calculator.systems.base import AnySystem
from calculator.systems.declaration import Refusal
from calculator.web.forms.base import PageForm
from calculator.web.forms.event_settings import settings_in_force
from calculator.web.forms.season import DATES, PERIOD, UNTIL, dating, season_of
from calculator.web.http import work_queue
from calculator.web.live.fetch import address_of
from calculator.web.state.presets import SYSTEM


@dataclass(frozen=True)
class OneLine:
    longest: int

    def read(self, text: str, label: Message) -> str:
        if len(text) > self.longest:
            raise InputError(Message("{label} must be {most} characters or fewer", label=label, most=self.longest))
        return " ".join(text.split())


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
TITLE = Input("title", Message("Title"), OneLine(100), placeholder=Message("Club ladder"))


def title_of(form: PageForm) -> str:
    return form[TITLE.name].data or TITLE.placeholder


class LadderForm(PageForm):
    @staticmethod
    def inputs(system: AnySystem) -> list[Input]:
        return [SYSTEM, SHEET, TITLE, PERIOD, DATES, UNTIL, *system.inputs_for(*SETTINGS)]

    @property
    def refusal(self) -> Refusal | None:
        return self.plain_system.traits.no_events


class LiveSheet:
    """A sheet under a form's settings. A bad row is left out, since nobody is at hand to mend it.

    The link has every setting, so those of a ratings file in the sheet play no part.
    """

    def __init__(self, texts: Mapping[str, str], form: PageForm) -> None:
        plain = form.plain_system
        self.period: str = form["period"].data or ""
        self.reading = reading = Reading(texts["players"], texts["results"], form.typed, live=True)
        reading.saved = Rated()
        reading.read_games(plain)
        self.in_force = settings_in_force(plain, {**as_a_ladder(plain), **form.facts(*SETTINGS)}, reading)
        self.system = self.in_force.applied_to(plain)
        until = form["until"].data if "until" in form else None
        reading.dating = dating(self.system, self.period, form["dates"].data or "", until, publishing=True)
        reading.match_names(self.system, add_newcomers=True)

    def season(self, event: Event) -> Season:
        """Raises InputError for a question about the dates, and Busy."""
        work_queue.wait_to_rate(event, publishing=True)
        return season_of(self.system, self.reading, event, self.period, publishing=True)


def as_a_ladder(system: AnySystem) -> dict[str, str]:
    """The settings that rate game by game, where the system has a choice."""
    return {spec.name: "running" for spec in system.inputs_for(Scope.SEQUENCE)}


def texts_of(data: bytes) -> dict[str, str]:
    """A fetched file, by box. Raises InputError and Busy."""
    work_queue.wait_to_read(size_to_read(data))
    boxes = Boxes({"players": "", "results": ""})
    boxes.take({"results": data})
    for message in boxes.refused.values():
        raise InputError(message)
    work_queue.wait_to_read(boxes.size)
    return boxes.texts
