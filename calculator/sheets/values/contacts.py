"""Finds e-mail addresses and phone numbers in a cell, which a ladder must never show."""

import re

from calculator.numbers import parse
from calculator.sheets.values import scores
from calculator.sheets.values.dates import DATE, is_date

EMAIL = re.compile(r"\w@[\w-]{1,63}\.[\w.-]{0,200}[^\W\d]{2}")

_FIGURES = re.compile(r"(?<![\w/=.-])'?[+(]{0,2}\d[\d ()./-]{5,22}\d(?!\w)")
# The start of a French number, 06.12.34.56.78, has the form of a date.
_WHOLE_DATE = rf"(?i)(?<![\d./-])(?:{DATE.pattern})(?![./-]\d)"  # slow to compile, and seldom needed
_RUN_OF_DIGITS = re.compile(r"\d[\d ()./-]{5,22}\d")
_YEARS = re.compile(r"(?:19|20)\d\d ?[-/] ?(?:19|20)\d\d")
_ANY_ADDRESS = re.compile(r"\S{0,100}@\S+")
_MIN_DIGITS = 7
_MIN_DIGITS_WITHOUT_A_PREFIX = 9
_MAX_DIGITS_OF_AN_ID = 9
_MAX_DIGITS = 15
_MAX_LENGTH = 1000


def has_contact(text: str) -> bool:
    return has_email(text) or has_phone(text)


def is_in_a_name(name: str) -> bool:
    """Returns whether a name holds a contact detail. Beside words, any long run of digits is a phone number."""
    if has_contact(name):
        return True
    if not (_RUN_OF_DIGITS.search(name) and any(map(str.isalpha, name))):
        return False
    runs = _RUN_OF_DIGITS.findall(re.sub(_WHOLE_DATE, ";", name[:_MAX_LENGTH]))
    return any(has_enough_digits(run) and not _YEARS.fullmatch(run) for run in runs)


def taken_out(name: str) -> str:
    """Returns a name without its e-mail addresses and phone numbers."""
    words = [
        word for word in _RUN_OF_DIGITS.sub(" ", _ANY_ADDRESS.sub(" ", name)).split() if any(map(str.isalnum, word))
    ]
    return " ".join(words).strip(" ,;:-(")


def has_email(text: str) -> bool:
    return "@" in text and bool(EMAIL.search(text))


def has_phone(text: str) -> bool:
    """Returns whether it holds a phone number, with or without words beside it."""
    text = text[:_MAX_LENGTH]
    if not _FIGURES.search(text):
        return False
    return any(map(_is_phone, _FIGURES.findall(re.sub(_WHOLE_DATE, ";", text))))


def has_enough_digits(text: str) -> bool:
    """Returns whether it could be a phone number, under a heading that says so."""
    return _digits(text) >= _MIN_DIGITS


def _is_phone(figures: str) -> bool:
    digits = _digits(figures)
    if not _MIN_DIGITS <= digits <= _MAX_DIGITS or is_date(figures):
        return False
    if figures.lstrip("(").isdecimal() and figures.lstrip("(")[0] != "0":
        return digits > _MAX_DIGITS_OF_AN_ID
    if scores.outcome(figures) and " " in figures and "-" in figures and _are_short(figures):
        return False  # the sets of a match
    if figures[0] in "+(0'" and not figures.startswith("0."):
        return True
    return digits >= _MIN_DIGITS_WITHOUT_A_PREFIX and parse(figures) is None and not _are_short(figures)


def _digits(text: str) -> int:
    return sum(map(str.isdecimal, text))


def _are_short(figures: str) -> bool:
    return all(len(group) < 3 for group in re.findall(r"\d+", figures))
