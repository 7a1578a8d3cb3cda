"""Dates as people and spreadsheets write them, in four languages. One grammar both finds and reads them."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

ORDERS = ("dmy", "mdy")
YEAR_FIRST = "ymd"  # as in 26-03-04

MONTH = (
    r"(?:jan(?:uary?|vier|v)?|jänner|feb(?:ruary?|rero)?|f[ée]v(?:rier|r)?|m[aä]r(?:ch|zo?|s)?|mrz|a[pvb]r(?:il)?"
    r"|ma[iy]o?|ju(?:ne?|nio?|in)|ju(?:ly?|lio?|il|illet)|aug(?:ust)?|ao[ûu]t|ago(?:sto)?|sept?(?:i?embre|ember)?"
    r"|o[ck]t(?:ober|obre|ubre)?|nov(?:i?embre|ember)?|d[eé][cz](?:ember|embre)?|dic(?:iembre)?|ene(?:ro)?)(?![^\W\d])\.?"
)
# Each month's first letters in English, German, French and Spanish.
_MONTHS = (
    *("jan jän ene", "feb fév fev", "mar mär mrz", "apr avr abr", "may mai", "jun juin"),
    *("jul juil", "aug aoû aou ago", "sep set", "oct okt", "nov", "dec dez déc dic"),
)
_BY_LETTERS = {letters: month for month, words in enumerate(_MONTHS, 1) for letters in words.split()}
WEEKDAY = (
    r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch"
    r"|(?:lun|mar|mercre|jeu|vendre|same)di|dimanche|lunes|martes|mi[ée]rcoles|jueves|viernes|s[áa]bado|domingo"
)
_ORDINAL = r"(?:st|nd|rd|th|er|º|\.)?"
_YEAR = r"(?P<year>\d{4}|\d\d(?![\d:]))"
# In the second form, `day` and `month` change places if the month comes first.
_FORMS = (
    r"(?P<year>\d{4})[-/._](?P<month>\d\d?)[-/._](?P<day>\d\d?)\.?",
    rf"(?P<day>\d\d?)(?P<mark>[-/.]) ?(?P<month>\d\d?)[-/.] ?{_YEAR}",
    r"(?P<year>(?:19|20)\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)",
    rf"(?P<day>\d\d?){_ORDINAL}[ /-]?(?:de |of )?(?P<month>{MONTH})(?:,?[ /-]?(?:del? )?{_YEAR})?",
    rf"(?P<month>{MONTH})[ -](?P<day>\d\d?){_ORDINAL},?[ -](?P<year>\d{{4}})",
    rf"(?P<year>\d{{4}})[ /-](?P<month>{MONTH})[ /-](?P<day>\d\d?)",
    r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.",
)
# In a line, Di or Sam before a date is a player. In a date's own cell it can only be the weekday.
_BEFORE = rf"(?:(?:{WEEKDAY}|mon|tue|wed|thu|fri|sat|sun),? (?:the |den |le )?)?"
_BEFORE_IN_A_CELL = rf"(?:(?:{WEEKDAY}|[a-zà-ÿ]{{2,5}}\.?),? (?:the |den |le )?)??"
# Some programs write a time with dashes, as in 2026-03-04_19-05-00. Anywhere else, 19-05 is a score.
_AFTER_HOUR = r"(?:[:h]|(?<=[t_]\d\d)-(?=\d\d-\d\d)|(?<=\d)\.(?=\d\d\.\d\d(?![\d.])))"
_AFTER_MINUTE = r"(?::|(?<=-\d\d)-|(?<=\.\d\d)\.)"
_CLOCK = (
    rf"(?P<hour>\d\d?){_AFTER_HOUR}(?P<minute>\d\d)(?:{_AFTER_MINUTE}(?P<second>\d\d)(?:[.,]\d+)?)?"
    r"(?: ?(?P<half>[ap])\.? ?m\b\.?| ?uhr\b|h\b)?"
)
_ZONE_NAME = r"utc|gmt|[ecmpb][sd]t|[cewmo]es?[tz]|hn?a?ec|a[ecw][sd]t|[ijk]st|nz[sd]t"
_ZONE = rf"(?:z\b| ?(?:{_ZONE_NAME})\b)?(?: ?[+-]\d\d?(?::?\d\d)?\b)?(?: \([a-z ]+ time\))?"
_AFTER = rf"(?:(?:[ t_]|, )(?:(?:at|um|à|a las|-) )?{_CLOCK}{_ZONE})?"


def _unnamed(pattern: str) -> str:
    return re.sub(r"\?P<\w+>", "?:", pattern)


# Finds a date in a line, even one with no year.
DATE = re.compile(_unnamed(f"{_BEFORE}(?:{'|'.join(_FORMS)}){_AFTER}") + r"(?!\d)", re.IGNORECASE)
# In a date's own cell, any short word after the time is a zone.
# These are slow to compile, and most sheets need only one of them.
_READERS = [rf"{_BEFORE_IN_A_CELL}{form}{_AFTER}(?:(?<=[\dm]) [a-z]{{3,5}})?" for form in _FORMS]
_QUOTES = "'\"‘’“”"
_TIME = re.compile(_CLOCK, re.IGNORECASE)
# A cell that has lost its format shows the days since the end of 1899. These are the years 1982 to 2064.
_SERIAL = re.compile(r"[345]\d{4}([.,]\d+)?")
# Programs write the seconds or milliseconds since 1970. These are the years 2001 to 2033.
_UNIX = re.compile(r"(1\d{9})(?:\d{3}|\.\d+)?")
_OPEN_FORM = re.compile(r"(?<![\d:/-])\d\d?([-/]) ?\d\d?\1 ?\d\d")
_SHORT_YEAR = re.compile(r"\d\d([-/.])\d\d?\1\d\d(?!\d)")
_YEARS = range(1500, 2200)
_MAX_LENGTH = 80


class Moment(NamedTuple):
    day: date
    time: time | None


def is_date(text: str) -> bool:
    """Returns whether a text has the form of a date. It may lack a year, or be impossible."""
    return bool(DATE.fullmatch(text.strip(_QUOTES)) or _UNIX.fullmatch(text))


def is_full_date(text: str) -> bool:
    return any(moment_of(text, order) for order in ORDERS)


def is_time(text: str) -> bool:
    found = _TIME.fullmatch(text)
    return found is not None and int(found["hour"]) < 24 and int(found["minute"]) < 60


def in_either_order(text: str) -> bool:
    """Returns whether its form leaves open which figure is the day. With points between them, the day is first."""
    return bool(_OPEN_FORM.search(text))


def has_a_short_year(text: str) -> bool:
    """Returns whether its three figures have two digits each, so that the year could be at either end."""
    return bool(_SHORT_YEAR.match(text))


def certain_date(text: str) -> date | None:
    """Returns the date, if it can be read only one way."""
    days = {moment.day for order in ORDERS if (moment := moment_of(text, order))}
    return days.pop() if len(days) == 1 else None


def moment_of(text: str, order: str) -> Moment | None:
    """Returns a text's date and time.

    `order` settles 04/03/2026. A time zone is ignored, as a sheet has only one.
    """
    text = " ".join(text[:_MAX_LENGTH].strip(_QUOTES).casefold().split())
    for reader in _READERS:
        if found := re.fullmatch(reader, text):
            with suppress(ValueError):
                return Moment(_day(found.groupdict(), order), _time(found) if found["hour"] else None)
            return None
    if serial := _SERIAL.fullmatch(text):
        when = datetime(1899, 12, 30) + timedelta(float(text.replace(",", ".")))
        return Moment(when.date(), when.time() if serial[1] else None)
    if unix := _UNIX.fullmatch(text):
        when = datetime(1970, 1, 1) + timedelta(seconds=int(unix[1]))
        return Moment(when.date(), when.time())
    return None


def _day(parts: dict[str, str], order: str) -> date:
    """Returns the date that these parts make. Raises ValueError if it has no year, or does not exist."""
    day, month = parts["day"], parts["month"]
    if order == "mdy" and parts.get("mark") in ("/", "-"):
        day, month = month, day
    year = parts.get("year") or ""
    if order == YEAR_FIRST and parts.get("mark") and len(year) == 2:
        day, year = year, day
    number = int(month) if month.isdecimal() else _BY_LETTERS.get(month[:4]) or _BY_LETTERS.get(month[:3], 0)
    return date(_year(year), number, int(day))


def _year(text: str) -> int:
    """Returns the full year. Two digits stand for the latest such year, up to next year."""
    if len(text) == 2:
        next_year = date.today().year + 1
        return next_year - (next_year - int(text)) % 100
    if int(text) not in _YEARS:
        raise ValueError(text)
    return int(text)


def _time(clock: re.Match[str]) -> time:
    hour = int(clock["hour"])
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    return time(hour, int(clock["minute"]), int(clock["second"] or 0))
