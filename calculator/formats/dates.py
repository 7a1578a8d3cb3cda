"""Dates, as far as reading needs them: to tell one from a name, and to name the ratings file."""

import re
from contextlib import suppress
from datetime import date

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
_TIME = r"(?:[ T]\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?)?"
DATE = re.compile(rf"(?:(?:{WEEKDAY}|mon|tue|wed|thu|fri|sat|sun),? )?(?:{'|'.join(_FORMS)}){_TIME}", re.IGNORECASE)

_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})")


def is_date(text: str) -> bool:
    return bool(DATE.fullmatch(text))


def certain_date(text: str) -> date | None:
    """The date, if it is in figures and can be read only one way."""
    with suppress(ValueError):
        if found := _YEAR_FIRST.match(text):
            year, month, day = map(int, found.groups())
            return date(year, month, day)
        if found := _YEAR_LAST.match(text):
            first, second, year = int(found[1]), int(found[3]), int(found[4])
            if found[2] == "." or first > 12 or first == second:
                return date(year, second, first)
            if second > 12:
                return date(year, first, second)
    return None
