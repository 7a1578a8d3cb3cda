"""Shades of a club's accent that text stays readable with."""

from typing import NamedTuple, TypeAlias

Colour: TypeAlias = tuple[int, ...]

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
# The least favourable backgrounds that accented text stands on, in the light and the dark theme.
_DARKEST_LIGHT = (220, 220, 222)
_LIGHTEST_DARK = (60, 64, 72)
_READABLE = 4.5
_SHADES = 20


class Palette(NamedTuple):
    """Each is six hex digits."""

    on_accent: str
    link_on_light: str
    link_on_dark: str


def palette(accent: str) -> Palette:
    colour = tuple(bytes.fromhex(accent))
    on_accent = WHITE if contrast(colour, WHITE) >= _READABLE else BLACK
    return Palette(
        bytes(on_accent).hex(),
        bytes(_readable(colour, _DARKEST_LIGHT, towards=BLACK)).hex(),
        bytes(_readable(colour, _LIGHTEST_DARK, towards=WHITE)).hex(),
    )


def contrast(one: Colour, other: Colour) -> float:
    """The ratio that WCAG defines."""
    dark, light = sorted((_luminance(one), _luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (_linear(channel / 255) for channel in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(channel: float) -> float:
    if channel <= 0.04045:
        return channel / 12.92
    return float(((channel + 0.055) / 1.055) ** 2.4)


def _readable(colour: Colour, background: Colour, towards: Colour) -> Colour:
    for step in range(_SHADES):
        shade = tuple(round(own + (end - own) * step / _SHADES) for own, end in zip(colour, towards, strict=True))
        if contrast(shade, background) >= _READABLE:
            return shade
    return towards
