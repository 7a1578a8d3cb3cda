"""Numbers as people type them, and the one rule for rounding and showing them."""

import re

MINUS = "−"

_TYPED = str.maketrans("−–－＋．，／⁄’\u00a0\u202f\u2009\u3000", "---+.,//'    ")
_GLYPHS = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4"}
_DECIMAL = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)")
_GROUPED = re.compile(r"([+-]?(?!0)(\d{1,3}))(([., '])\d{3}(?:\4\d{3})*)(?:(?!\4)[.,](\d+))?")
_SCIENTIFIC = re.compile(r"-?\d[.,](\d+)E([+-]\d\d)")
_FRACTION = re.compile(r"(\d+) ?/ ?(\d+)")
_LONGEST = 40
_FIXED = [f"z.{places}f" for places in range(10)]
_ZERO = [format(0, spec) for spec in _FIXED]


def parse(text: str, *, groups: str = "", lead: int = 2, fractions: bool = False) -> float | None:
    """The number in a text, or None.

    A mark in `groups` sets off thousands when at most `lead` digits stand before it and exactly three
    follow, so a rating of 1.500 is 1500 while 408.125 keeps its decimals.
    """
    text = text.strip()
    if len(text) > _LONGEST:
        return None
    if text.isdecimal():
        return float(text)
    text = text.translate(_TYPED)
    if fractions and (found := _FRACTION.fullmatch(_GLYPHS.get(text, text))):
        return int(found[1]) / int(found[2]) if int(found[2]) else None
    if (found := _GROUPED.fullmatch(text)) and found[4] in groups and len(found[2]) <= lead:
        return float(f"{found[1]}{found[3].replace(found[4], '')}.{found[5] or 0}")
    # A spreadsheet's 1.604E+03 is exact, but its 1.60E+03 has lost a digit.
    exact = (found := _SCIENTIFIC.fullmatch(text)) and len(found[1]) >= int(found[2])
    return float(text.replace(",", ".")) if exact or _DECIMAL.fullmatch(text) else None


def _nudged(value: float, away_from: float) -> float:
    """The one rounding rule: halves go away from `away_from`.

    Python sends halves to even, and float noise can leave a true half just short. A nudge far smaller
    than any figure shown cures both.
    """
    nudge = 1e-9 + abs(value) * 1e-15
    return value - nudge if value < away_from else value + nudge


def rounded(value: float, places: int = 0, away_from: float = 0) -> float:
    return round(_nudged(value, away_from), places) + 0.0


def fixed(value: float, places: int = 0, away_from: float = 0) -> str:
    return format(_nudged(value, away_from), _FIXED[places]).replace("-", MINUS)


def signed(value: float, places: int) -> str:
    """A change, with its sign unless it shows as zero."""
    text = format(_nudged(abs(value), 0), _FIXED[places])
    return text if text == _ZERO[places] else "+" + text if value > 0 else MINUS + text


def plain(value: float, places: int = 3) -> str:
    """A figure without trailing zeros."""
    text = fixed(value, places)
    return text.rstrip("0").rstrip(".") if places else text


def term(value: float, places: int = 3) -> str:
    """A figure that follows an operator, so in brackets when it is negative."""
    text = plain(value, places)
    return f"({text})" if text[0] == MINUS else text


def limit(value: float) -> str:
    """A limit or a count in a sentence. Four digits stay together, as ratings are written."""
    return f"{value:,.0f}".replace("-", MINUS) if abs(value) >= 10_000 else plain(value)


def points(score: float) -> str:
    """A score as players write it: 3½."""
    text = plain(score)
    return text.removesuffix(".5").lstrip("0") + "½" if text.endswith(".5") else text


def count(number: float, one: str, many: str = "") -> str:
    """A count with its noun: 1 game, 3 games."""
    text = limit(number)
    return f"{text} {one if text == '1' else many or one + 's'}"


def enough_places(value: float, factor: float, places: int, least: int = 3) -> int:
    """How many decimals of `value` someone needs to reach `value × factor`, as shown to `places`."""
    wanted = rounded(value * factor, places)
    return next((n for n in range(least, 8) if rounded(rounded(value, n) * factor, places) == wanted), 8)
