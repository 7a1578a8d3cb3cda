"""Dates and rating periods, in words."""

from datetime import date, datetime
from functools import lru_cache

from calculator.club.season import ALL, GAME, Season
from calculator.i18n.messages import NOTHING, Formula, Message, Plural, Term, sentences
from calculator.numbers import points
from calculator.presenters import figures
from calculator.systems.base import AnyResult, Step, Working
from calculator.systems.steps import count_games

_MAX_STEPS = 120
_MONTHS = (
    *(Message("Jan"), Message("Feb"), Message("Mar"), Message("Apr"), Message("May"), Message("Jun")),
    *(Message("Jul"), Message("Aug"), Message("Sep"), Message("Oct"), Message("Nov"), Message("Dec")),
)
_RATED = {
    "day": Message("Rated day by day."),
    "week": Message("Rated week by week, from Monday."),
    "month": Message("Rated month by month."),
}


def _day_number(when: date) -> Message | int:
    return Term("the first day of a month", "1") if when.day == 1 else when.day


@lru_cache(maxsize=4096)
def day(when: date) -> Message:
    return Message("{day} {month} {year}", day=_day_number(when), month=_MONTHS[when.month - 1], year=when.year)


@lru_cache(maxsize=4096)
def short_day(when: date) -> Message:
    return Message("{day} {month}", day=_day_number(when), month=_MONTHS[when.month - 1])


def month(when: date) -> Message:
    return Message("{month} {year}", month=_MONTHS[when.month - 1], year=when.year)


def read_at(when: datetime, now: datetime) -> Message:
    """Returns how long ago the sheet was read. It gives no time of day, as the visitor's time zone is not known."""
    minutes = int((now - when).total_seconds() // 60)
    if minutes < 1:
        return Message("The sheet was read less than a minute ago.")
    if minutes < 120:
        return Plural("The sheet was read {count} minute ago.", "The sheet was read {count} minutes ago.", minutes)
    return Plural("The sheet was read {count} hour ago.", "The sheet was read {count} hours ago.", minutes // 60)


def span(first: date | None, last: date | None) -> Message:
    if first is None or last is None:
        return NOTHING
    return day(first) if first == last else Message("{first} to {last}", first=day(first), last=day(last))


def summary(season: Season) -> Message:
    if season.period in (ALL, GAME):
        return NOTHING
    if season.event.last_day is None:
        return Message("The games have no dates, so they are rated as one period.")
    return _RATED[season.period]


def working(season: Season, position: int) -> Working:
    """Returns a step for each period in which the player played."""
    days: dict[int, list[date | None]] = {}
    own: dict[int, int] = {}
    for number, match in enumerate(season.event.matches):
        days.setdefault(season.period_of(number), []).append(match.date)
        if position in match.players:
            own[season.period_of(number)] = number
    if not own:
        return season.replay.result_of(position).explain()
    steps = [
        _step(span(days[period][0], days[period][-1]), season.replay.result_in(number, position))
        for period, number in list(own.items())[-_MAX_STEPS:]
    ]
    if earlier := len(own) - len(steps):
        why = Plural("{count} period is not shown.", "{count} periods are not shown.", earlier)
        steps.insert(0, Step(Message("Earlier periods"), why=why))
    note = Message("Each period starts from the rating that the one before left. Its games are in the table.")
    return Working(steps, season.system.describe(), (), notes=[note])


def _step(days: Message, result: AnyResult) -> Step:
    moved = Formula("{old} → {new}", old=figures.old_rating(result), new=figures.new_rating(result))
    scored = Message(
        "Scored {score} from {games}.", score=points(result.tally.score), games=count_games(result.tally.games)
    )
    if result.start is None:
        return Step(days, moved, scored)
    expected = Message("{expected} was expected.", expected=figures.expected_total(result))
    return Step(days, moved, sentences(scored, expected))
