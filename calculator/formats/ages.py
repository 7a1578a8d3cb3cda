"""A newcomer's age, from a list's Age or Born column. The cells stay the club's own, as an age would go stale."""

import re
from datetime import date

from calculator.formats.dates import certain_date
from calculator.formats.roster import Member
from calculator.inputs import Input
from calculator.messages import InputError, Message, quoted
from calculator.model import Facts
from calculator.systems.base import AnySystem

LABELS = {"age": Message("Age"), "born": Message("Born")}

_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")


def age_input(system: AnySystem) -> Input | None:
    return next((spec for spec in system.inputs if spec.name == "age"), None)


def with_age(member: Member, system: AnySystem, day: date) -> Facts:
    """The member's facts, with their age on this day if the system needs it. Raises InputError."""
    spec = age_input(system) if member.age or member.born else None
    if spec is None or member.rating is not None:
        return member.facts
    text = member.age or str(_years_since(member.born, day))
    return {**member.facts, spec.name: spec.kind.read(text, spec.label)}


def _years_since(born: str, day: date) -> int:
    if birthday := certain_date(born):
        still_to_come = (day.month, day.day) < (birthday.month, birthday.day)
        return day.year - birthday.year - still_to_come
    if year := _YEAR.search(born):
        return day.year - int(year[0])
    raise InputError(Message("{text} has no year of birth. Write it in full, like 2015", text=quoted(born)))
