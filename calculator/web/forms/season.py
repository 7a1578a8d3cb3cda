"""How dated games become a season: the inputs, and the two questions that dates can raise."""

from datetime import date

from calculator.club.event import Event
from calculator.club.season import ALL, GAME, Season
from calculator.i18n.messages import Formula, InputError, Message, quoted
from calculator.inputs import Choice, Input
from calculator.sheets.reading import Reading
from calculator.sheets.timeline import Dating
from calculator.sheets.values.dates import certain_date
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

WHICH_PERIOD = Message(
    "The games span more than 31 days. Choose a rating period: "
    "month by month, as a federation would, or all together"
)
_WHICH_DATES = Message("The dates can be read with the day or the month first. Choose which")


def dating(system: AnySystem, period: str, order: str, until: date | None, publishing: bool) -> Dating:
    in_periods = period not in ("", ALL)
    matter = publishing or system.traits.game_by_game or in_periods or until is not None
    return Dating(order, until, matter, in_periods)


def season_of(system: AnySystem, reading: Reading, event: Event, period: str, publishing: bool) -> Season:
    """Raises InputError, naming the field that answers it, where the dates leave the ratings in doubt."""
    season = Season(system, event, GAME if system.traits.game_by_game else period or ALL)
    if reading.dating.until and not event.days:
        raise InputError(Message("The games have no dates, so none can be left out. Leave this blank"), UNTIL.name)
    needs_period = system.traits.has_periods and not period
    other_event = reading.other_way_round(event)
    if len(reading.timelines) > 1:
        other = other_event and season._replace(event=other_event)
        if publishing or not other or (needs_period and other.is_long != season.is_long) or _differ(season, other):
            raise InputError(_WHICH_DATES, DATES.name)
    if needs_period and season.is_long:
        raise InputError(WHICH_PERIOD, PERIOD.name)
    return season


def _differ(one: Season, other: Season) -> bool:
    def ratings(season: Season) -> dict[int, object]:
        return {standing.position: standing.result.after for standing in season.standings()}

    return one.period != ALL and ratings(one) != ratings(other)
