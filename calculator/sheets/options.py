"""The options for rating a sheet.

Links, the command and `rate_sheet` all take these, beside a system's settings.
"""

from collections.abc import Mapping
from datetime import date
from typing import Any

from calculator.club.season import ALL
from calculator.i18n.messages import Formula, InputError, Message, quoted
from calculator.inputs import SETTINGS, Choice, Input, OneLine, Tick, checked_arguments
from calculator.sheets.values.dates import certain_date
from calculator.systems import ALL_SETTINGS, SYSTEM
from calculator.systems.base import AnySystem


class Day:
    def read(self, text: str, label: Message) -> date:
        if day := certain_date(text.strip()):
            return day
        raise InputError(
            Message("{label} must be a date like 2026-03-04, not {text}", label=label, text=quoted(text))
        )


PERIOD = Input(
    "period",
    Message("Rating period"),
    Choice(
        {
            ALL: Message("All games together"),
            "day": Message("Day by day"),
            "week": Message("Week by week"),
            "month": Message("Month by month"),
        }
    ),
    hint=Message("For dated games. Each period is rated as one event. A ladder needs none."),
    placeholder=Message("Not chosen"),
    rare=True,
)
DATES = Input(
    "dates",
    Message("Dates like 04/03/2026"),
    Choice({"dmy": Message("Day first: 4 March"), "mdy": Message("Month first: April 3")}),
    placeholder=Message("As the other dates show"),
    rare=True,
)
UNTIL = Input(
    "until",
    Message("Leave out games after"),
    Day(),
    hint=Message("A date, to see the ratings as they then stood."),
    placeholder=Formula("2026-03-04"),
    rare=True,
)
ADD_NEWCOMERS = Input(
    "add_newcomers",
    Message("Add newcomers"),
    Tick(),
    hint=Message("Takes a name that is not on the list as a new player, unless it is much like another."),
)
BEST_SCORE = Input(
    "best_score",
    Message("The best score is"),
    Choice({"high": Message("The highest"), "low": Message("The lowest, as in golf")}, default="high"),
    rare=True,
)
TITLE = Input("title", Message("Title"), OneLine(100), placeholder=Message("Club ladder"))

# These decide how a sheet is read. Any other option can change without reading it again.
READING_OPTIONS = (SYSTEM, ADD_NEWCOMERS, DATES, BEST_SCORE)
RATING_OPTIONS = (PERIOD, UNTIL)
LADDER_OPTIONS = (TITLE,)


def options_for(system: AnySystem) -> list[Input]:
    return [*READING_OPTIONS, *system.inputs_for(*SETTINGS), *RATING_OPTIONS, *LADDER_OPTIONS]


def checked_options(options: Mapping[str, object], system: AnySystem) -> dict[str, Any]:
    """Raises InputError."""
    return checked_arguments(options, options_for(system), ALL_SETTINGS)
