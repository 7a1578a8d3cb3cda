"""The options for rating a sheet.

Links, the command and `rate_sheet` all take these, beside a system's settings.
"""

from collections.abc import Mapping
from datetime import date
from typing import Any

from calculator.club.ranking import USUAL_ACTIVE_DAYS, USUAL_MIN_GAMES
from calculator.club.season import ALL
from calculator.i18n.messages import Formula, InputError, Message, quoted
from calculator.inputs import COUNT, SETTINGS, Choice, Input, OneLine, Tick, checked_arguments
from calculator.numbers import plain
from calculator.sheets.limits import MAX_NAME_LENGTH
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
LOW_WINS = Input(
    "low_wins",
    Message("The lowest score wins only in"),
    OneLine(500),
    hint=Message("Kinds of game, with commas between, such as Hearts, Golf."),
    rare=True,
)
TITLE = Input("title", Message("Title"), OneLine(100), placeholder=Message("Club ladder"))
CATEGORY = Input(
    "category",
    Message("Only this kind of game"),
    OneLine(MAX_NAME_LENGTH),
    hint=Message("A label from a column such as Game or Competition, or singles or doubles."),
    placeholder=Message("All games"),
    rare=True,
)
CATEGORY_COLUMN = Input(
    "category_column",
    Message("A ladder for each kind of game"),
    OneLine(MAX_NAME_LENGTH),
    hint=Message("Members will see what this column holds."),
    placeholder=Message("No, one ladder for all games"),
)
SEASON_COLUMN = Input(
    "season_column",
    Message("Seasons"),
    OneLine(MAX_NAME_LENGTH),
    hint=Message("Members will see what this column holds."),
    placeholder=Message("By calendar year"),
)
SEASON = Input(
    "season",
    Message("Season"),
    OneLine(MAX_NAME_LENGTH),
    hint=Message("A year, or a label from the Season column."),
    placeholder=Message("All time"),
)
SINCE = Input(
    "since",
    Message("The season starts on"),
    Day(),
    hint=Message("Ratings carry on from before. Records and changes count from this date."),
    placeholder=Formula("2026-09-01"),
    rare=True,
)
MIN_GAMES = Input(
    "min_games",
    Message("Games needed for a rank"),
    COUNT,
    hint=Message("Fewer are needed while the ladder is new."),
    placeholder=plain(USUAL_MIN_GAMES),
)
ACTIVE_DAYS = Input(
    "active_days",
    Message("Inactive after this many days without a game"),
    COUNT,
    hint=Message("Enter 0 to keep everyone ranked."),
    placeholder=plain(USUAL_ACTIVE_DAYS),
)

# These decide how a sheet is read. Any other option can change without reading it again.
READING_OPTIONS = (SYSTEM, ADD_NEWCOMERS, DATES, BEST_SCORE, LOW_WINS, CATEGORY_COLUMN, SEASON_COLUMN)
RATING_OPTIONS = (PERIOD, UNTIL, CATEGORY)
LADDER_OPTIONS = (TITLE, SEASON, SINCE, MIN_GAMES, ACTIVE_DAYS)


def options_for(system: AnySystem) -> list[Input]:
    return [*READING_OPTIONS, *system.inputs_for(*SETTINGS), *RATING_OPTIONS, *LADDER_OPTIONS]


def checked_options(options: Mapping[str, object], system: AnySystem) -> dict[str, Any]:
    """Returns the options' values by name. Raises InputError for a bad one."""
    return checked_arguments(options, options_for(system), ALL_SETTINGS)
