"""Ages and years of birth, from a list's Age or Born column. The cells stay the club's own."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from calculator.i18n.messages import InputError, Message, quoted
from calculator.inputs import AGE, BORN, THOUSANDS, Input
from calculator.model import AnyPlayer, Facts
from calculator.numbers import parse, plain
from calculator.sheets.players.roster import Member, Roster
from calculator.sheets.values.dates import certain_date
from calculator.systems.base import AnySystem

LABELS = {"age": Message("Age"), "born": BORN.label}

_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")


class When(NamedTuple):
    """The `day` of the last game, and the years in which the first and the last rating period end."""

    day: date
    first_year: int
    last_year: int


def labels_for(system: AnySystem) -> dict[str, Message]:
    """Returns the labels of the columns, of Age and Born, that this system reads."""
    if _age_input(system):
        return LABELS
    return {"born": LABELS["born"]} if BORN in system.inputs else {}


def with_age(member: Member, system: AnySystem, when: When) -> Facts:
    """Returns the member's facts, with their year of birth or their age if the system needs it.

    Raises InputError.
    """
    if not (member.age or member.born):
        return member.facts
    spec = _age_input(system)
    if BORN in system.inputs:
        born = _year_of_birth(member, when)
        return {**member.facts, BORN.name: born} if born else member.facts
    if spec is None or member.rating is not None:
        return member.facts
    text = member.age or str(_years_since(member.born, when.day))
    return {**member.facts, spec.name: spec.kind.read(text, spec.label)}


def year_in(born: str) -> int | None:
    # A spreadsheet may have grouped the year as it does ratings.
    number = parse(born, groups=THOUSANDS)
    if year := _YEAR.search(born) or _YEAR.fullmatch(plain(number or 0)):
        return int(year[0])
    # Two digits leave the century open.
    birthday = certain_date(born) if born.isdecimal() else None
    return birthday.year if birthday else None


def keep_years_of_birth(roster: Roster, players: Sequence[AnyPlayer]) -> None:
    """Writes them into the club's own columns for next time. They replace ages, which would go stale."""
    years = [player.facts.get(BORN.name) for player in players]
    if not any(years):
        return
    at = roster.born_at
    if at is None:
        at = len(roster.own_headings) if roster.age_at is None else roster.age_at
        roster.own_headings = _with(roster.own_headings, at, str(LABELS["born"]))
    for position, (member, year) in enumerate(zip(roster.members, years, strict=True)):
        own = [*member.own, *[""] * (len(roster.own_headings) - len(member.own))]
        if year and (roster.born_at is None or not own[at]):
            own[at] = plain(year)
        roster.members[position] = member._replace(own=own)


def _with(cells: Sequence[str], at: int, cell: str) -> list[str]:
    return [*cells[:at], cell, *cells[at + 1 :]]


def _age_input(system: AnySystem) -> Input | None:
    return next((spec for spec in system.inputs if spec.name == "age"), None)


def _year_of_birth(member: Member, when: When) -> float | None:
    """Returns a member's year of birth, or None for an unlikely one. Lists fill the gap with 1900 or 1111."""
    year = year_in(member.born)
    if year and AGE.holds(when.last_year - year):
        return year
    if member.age:
        return when.first_year - int(AGE.read(member.age, LABELS["age"]))
    return None


def _years_since(born: str, day: date) -> int:
    if birthday := certain_date(born):
        still_to_come = (day.month, day.day) < (birthday.month, birthday.day)
        return day.year - birthday.year - still_to_come
    if year := year_in(born):
        return day.year - year
    raise InputError(Message("{text} has no year of birth. Write it in full, like 2015", text=quoted(born)))
