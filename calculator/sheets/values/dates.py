"""Dates as people and spreadsheets write them, in four languages."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

ORDERS = ("dmy", "mdy")

_MONTH = (
    r"(?:jan(?:uary?|vier|v)?|feb(?:ruary?|rero)?|f[ée]v(?:rier|r)?|m[aä]r(?:ch|zo?|s)?|a[pvb]r(?:il)?|ma[iy]o?"
    r"|ju(?:ne?|nio?|in)|ju(?:ly?|lio?|il|illet)|aug(?:ust)?|ao[ûu]t|ago(?:sto)?|sept?(?:i?embre|ember)?"
    r"|o[ck]t(?:ober|obre|ubre)?|nov(?:i?embre|ember)?|d[eé][cz](?:ember|embre)?|dic(?:iembre)?|ene(?:ro)?)\.?"
)
_DAY = r"\d{1,2}(?:st|nd|rd|th|er|\.)?"
_FORMS = (
    r"\d{4}[-/.]\d\d?[-/.]\d\d?",
    r"\d\d?[-/.] ?\d\d?[-/.] ?(?:\d{4}|\d\d)",
    r"\d\d?\.\d\d?\.",
    rf"{_DAY}[ -](?:de )?{_MONTH}(?:,?[ -](?:de )?(?:\d{{4}}|\d\d))?",
    rf"{_MONTH} {_DAY},? \d{{4}}",
)
WEEKDAY = (
    r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch"
    r"|(?:lun|mar|mercre|jeu|vendre|same)di|dimanche|lunes|martes|mi[ée]rcoles|jueves|viernes|s[áa]bado"
)
_TIME = r"(?:[ T]\d\d?:\d\d(?::\d\d)?(?: ?[ap]m\b)?)?"
DATE = re.compile(rf"(?:(?:{WEEKDAY}|mon|tue|wed|thu|fri|sat|sun),? )?(?:{'|'.join(_FORMS)}){_TIME}", re.IGNORECASE)

# Each month's first letters in English, German, French and Spanish.
_MONTHS = (
    *("jan jän ene", "feb fév fev", "mar mär mrz", "apr avr abr", "may mai", "jun juin"),
    *("jul juil", "aug aoû aou ago", "sep set", "oct okt", "nov", "dec dez déc dic"),
)
_BY_LETTERS = {letters: month for month, words in enumerate(_MONTHS, 1) for letters in words.split()}
_CLOCK = re.compile(
    r"(?:[ t]|, )(?:(?:at|um|à|a las|-) )?(\d\d?)[:h](\d\d)(?::(\d\d)(?:\.\d+)?)?"
    r" ?(?:([ap])\.? ?m\.?|uhr|h)? ?(?:z|[a-z]{3,4})?(?:[+-][\d:]{1,5})?$"
)
_LEADING_WEEKDAY = re.compile(rf"^(?:{WEEKDAY}|[a-zà-ÿ]{{2,4}}\.?),? (?:the |den |le )?")
_YEAR_FIRST = re.compile(r"(\d{4})([-/.]?)(\d\d?)\2(\d\d?)\.?")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)")
_IN_WORDS = (
    re.compile(
        rf"(?P<day>\d\d?)\D{{0,2}}?[ /-]?(?:de |of )?(?P<month>{_MONTH}|mrz\.?|jänner),?[ /-]?(?:del? )?"
        r"(?P<year>\d{4}|\d\d)"
    ),
    re.compile(rf"(?P<month>{_MONTH}) (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?P<year>\d{{4}})"),
)
# A cell that has lost its format shows the days since the end of 1899. These are the years 1982 to 2064.
_SERIAL = re.compile(r"([345]\d{4})(?:[.,](\d+))?")
_SERIAL_START = datetime(1899, 12, 30)
_OPEN_FORM = re.compile(r"(?<!\d)\d\d?([-/]) ?\d\d?\1 ?\d\d")
_YEARS = range(1500, 2200)
_MAX_LENGTH = 80


class Moment(NamedTuple):
    day: date
    time: time | None


def is_date(text: str) -> bool:
    return bool(DATE.fullmatch(text))


def is_full_date(text: str) -> bool:
    return any(moment_of(text, order) for order in ORDERS)


def in_either_order(text: str) -> bool:
    """Whether its form leaves open which figure is the day. With points between them, the day is first."""
    return bool(_OPEN_FORM.search(text))


def certain_date(text: str) -> date | None:
    """The date, if it can be read only one way."""
    days = {moment.day for order in ORDERS if (moment := moment_of(text, order))}
    return days.pop() if len(days) == 1 else None


def moment_of(text: str, order: str) -> Moment | None:
    """`order` settles a date such as 04/03/2026. A time zone is ignored, as one sheet has only one."""
    text = " ".join(text[:_MAX_LENGTH].casefold().split())
    if serial := _SERIAL.fullmatch(text):
        when = _SERIAL_START + timedelta(float(text.replace(",", ".")))
        return Moment(when.date(), when.time() if serial[2] else None)
    clock = _CLOCK.search(text)
    text = text[: clock.start()] if clock else text
    with suppress(ValueError):
        if day := _day(text, order) or _day(_LEADING_WEEKDAY.sub("", text), order):
            return Moment(day, _time(clock) if clock else None)
    return None


def _day(text: str, order: str) -> date | None:
    if (found := _YEAR_FIRST.fullmatch(text)) and (found[2] or len(text) == 8):
        return date(_year(found[1]), int(found[3]), int(found[4]))
    if found := _YEAR_LAST.fullmatch(text):
        day, month = int(found[1]), int(found[3])
        if order == "mdy" and found[2] != ".":
            day, month = month, day
        return date(_year(found[4]), month, day)
    for form in _IN_WORDS:
        if found := form.fullmatch(text):
            month = _BY_LETTERS.get(found["month"][:4]) or _BY_LETTERS[found["month"][:3]]
            return date(_year(found["year"]), month, int(found["day"]))
    return None


def _year(text: str) -> int:
    """Two digits stand for the latest such year up to the next one."""
    if len(text) == 2:
        next_year = date.today().year + 1
        return next_year - (next_year - int(text)) % 100
    if int(text) not in _YEARS:
        raise ValueError(text)
    return int(text)


def _time(clock: re.Match[str]) -> time:
    hour = int(clock[1])
    if clock[4]:
        hour = hour % 12 + (12 if clock[4] == "p" else 0)
    return time(hour, int(clock[2]), int(clock[3] or 0))
