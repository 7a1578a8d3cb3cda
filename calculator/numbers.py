"""Numbers as people type them, and the one rule for rounding and showing them."""

import re
from decimal import Decimal

MINUS = "−"

_TYPED = str.maketrans("−–－＋．，／⁄’\u00a0\u202f\u2009\u3000", "---+.,//'    ")
_GLYPHS = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4"}
_DECIMAL = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)")
_GROUPED = re.compile(
    r"""
    (?P<whole>
        [+-]? (?!0) (?P<lead>\d{1,3})
        (?P<mark>[.,\ ']) \d{3} (?:(?P=mark)\d{3})*
    )
    (?: (?!(?P=mark)) [.,] (?P<decimals>\d+) )?
    """,
    re.VERBOSE,
)
_SCIENTIFIC = re.compile(r"-?\d[.,](?P<decimals>\d+)E(?P<exponent>[+-]\d{2,3})")
_FRACTION = re.compile(r"(\d+) ?/ ?(\d+)")
_MAX_LENGTH = 40
_MAX_PLACES = 8


class Numeral(str):
    """A number as English shows it. The type tells it from a user's text, which no language may change."""

    __slots__ = ()


def parse(text: str, *, groups: str = "", lead: int = 2, fractions: bool = False) -> float | None:
    """Returns the number in a text, or None.

    A mark in `groups` sets off thousands when at most `lead` digits stand before it and exactly three follow, so a
    rating of 1.500 is 1500 while 408.125 keeps its decimals.
    """
    text = text.strip()
    if len(text) > _MAX_LENGTH:
        return None
    if text.isdecimal():
        return float(text)
    text = text.translate(_TYPED)
    if fractions and (fraction := _FRACTION.fullmatch(_GLYPHS.get(text, text))):
        above, below = map(int, fraction.groups())
        return above / below if below else None
    found = _GROUPED.fullmatch(text)
    if found and found["mark"] in groups and len(found["lead"]) <= lead:
        whole = found["whole"].replace(found["mark"], "")
        return float(f"{whole}.{found['decimals'] or 0}")
    if _DECIMAL.fullmatch(text) or _is_exact_scientific(text):
        return float(text.replace(",", "."))
    return None


def _is_exact_scientific(text: str) -> bool:
    """Returns whether scientific notation has every digit: 1.604E+03 has, but 1.60E+03 has lost one."""
    found = _SCIENTIFIC.fullmatch(text)
    return found is not None and len(found["decimals"]) >= int(found["exponent"])


def rounded(value: float, places: int = 0, away_from: float = 0) -> float:
    """The one rounding rule: halves go away from `away_from`.

    Python sends halves to even, and float noise can leave a true half just short. A nudge far smaller
    than any figure shown cures both.
    """
    nudge = 1e-9 + abs(value) * 1e-15
    nudged = value - nudge if value < away_from else value + nudge
    # Adding zero turns a negative zero into a plain one.
    return round(nudged, places) + 0.0


def cut(value: float) -> float:
    """Returns the whole part of a rating, even where float noise leaves it just short."""
    return rounded(value, 8) // 1


def fixed(value: float, places: int = 0, away_from: float = 0) -> Numeral:
    text = f"{rounded(value, places, away_from):.{places}f}"
    return Numeral(text.replace("-", MINUS))


def percent(share: float) -> Numeral:
    """Returns a share as a percentage. It is whole, unless that would make an uncertain thing look certain."""
    whole = rounded(100 * share)
    return plain(100 * share, 1) if whole in (0, 100) else plain(whole)


def signed(value: float, places: int) -> Numeral:
    """Returns a change, with its sign unless it shows as zero."""
    shown = rounded(value, places)
    sign = "+" if shown else ""
    return Numeral(f"{shown:{sign}.{places}f}".replace("-", MINUS))


def plain(value: float, places: int = 3) -> Numeral:
    """Returns a figure without trailing zeros."""
    if value % 1 == 0:
        return Numeral(str(int(value)).replace("-", MINUS))
    text = fixed(value, places)
    return Numeral(text.rstrip("0").rstrip(".")) if places else text


def term(value: float, places: int = 3) -> Numeral:
    """Returns a figure that follows an operator, so in brackets when it is negative."""
    text = plain(value, places)
    return Numeral(f"({text})") if rounded(value, places) < 0 else text


def grouped(value: float) -> Numeral:
    """Returns a limit or a count in a sentence. Four digits stay together, as ratings are written."""
    if abs(value) < 10_000:
        return plain(value)
    return Numeral(f"{rounded(value):,.0f}".replace("-", MINUS))


def exact(value: float) -> str:
    """Returns a number for a file or a link, which `parse` reads back as itself."""
    text = format(Decimal(repr(value + 0.0)), "f").removesuffix(".0")
    if len(text) > _MAX_LENGTH:
        return f"{value:.16E}"
    # 1.125 would be read as thousands.
    return text + "0" if _GROUPED.fullmatch(text) and len(text.lstrip("-")) <= len("12.345") else text


def points(score: float) -> Numeral:
    """Returns a score as players write it: 3½."""
    whole, part = divmod(rounded(abs(score), 3), 1)
    if part != 0.5:
        return plain(score)
    return Numeral("−" * (score < 0) + (f"{whole:.0f}½" if whole else "½"))


def enough_places(value: float, factor: float, places: int, least: int = 3) -> int:
    """Returns how many decimals of `value` someone needs to reach `value × factor`, as shown to `places`."""
    wanted = rounded(value * factor, places)
    for decimals in range(least, _MAX_PLACES):
        if rounded(rounded(value, decimals) * factor, places) == wanted:
            return decimals
    return _MAX_PLACES
