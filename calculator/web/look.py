"""A club's look: embedded or not, the theme, and an accent that text stays readable with."""

import re
from base64 import b64encode
from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from calculator.inputs import Choice, Input, Tick, quoted
from calculator.model import InputError

Colour = tuple[int, ...]
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
# The least favourable backgrounds that accented text stands on, in the light and the dark theme.
_DARKEST_LIGHT, _LIGHTEST_DARK = (220, 220, 222), (60, 64, 72)
_READABLE = 4.5


class Hex:
    def find(self, text: str) -> str:
        found = re.fullmatch(r"#?([0-9a-f]{6})", text.strip().lower())
        return found[1] if found else ""

    def read(self, text: str, label: str) -> str:
        if not (digits := self.find(text)):
            raise InputError(f"{label} must be six hex digits, like 1f6f5c, not {quoted(text)}")
        return digits


_THEMES = Choice((("auto", "Follow the visitor’s device"), ("light", "Light"), ("dark", "Dark")), "auto")
THEME = Input("theme", "Theme", _THEMES)
ACCENT = Input("accent", "Accent colour", Hex(), hint="Six hex digits.", placeholder="2952cc", words=True)


class Look(NamedTuple):
    embed: bool
    theme: str
    accent: str

    @classmethod
    def of(cls, values: Mapping[str, str]) -> "Look":
        """A visitor cannot mend a webmaster's typo, so a bad value leaves the usual look."""
        if not ("embed" in values or "theme" in values or "accent" in values):
            return cls(False, "", "")
        theme = _THEMES.find(values.get("theme", ""))
        embed, accent = bool(Tick().find(values.get("embed", ""))), Hex().find(values.get("accent", ""))
        return cls(embed, theme if theme and theme != "auto" else "", accent)

    def params(self) -> list[tuple[str, str]]:
        pairs = ("embed", "1" * self.embed), ("theme", self.theme), ("accent", self.accent)
        return [(name, value) for name, value in pairs if value]

    @property
    def style(self) -> str:
        return _style(self.accent) if self.accent else ""

    @property
    def style_hash(self) -> str:
        return b64encode(sha256(self.style.encode()).digest()).decode()


def contrast(one: Colour, other: Colour) -> float:
    """The ratio that WCAG defines."""

    def luminance(colour: Colour) -> float:
        red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    dark, light = sorted((luminance(one), luminance(other)))
    return light / dark


def _readable(colour: Colour, background: Colour, towards: Colour) -> str:
    shades = (
        tuple(round(own + (end - own) * step / 20) for own, end in zip(colour, towards, strict=True))
        for step in range(21)
    )
    return bytes(next(shade for shade in shades if contrast(shade, background) >= _READABLE)).hex()


@lru_cache(maxsize=256)
def _style(accent: str) -> str:
    colour = tuple(bytes.fromhex(accent))
    on_accent = "fff" if contrast(colour, WHITE) >= _READABLE else "000"
    light, dark = _readable(colour, _DARKEST_LIGHT, BLACK), _readable(colour, _LIGHTEST_DARK, WHITE)
    return f":root{{--accent:#{accent};--on-accent:#{on_accent};--link:light-dark(#{light},#{dark})}}"
