"""Shades of a club's colours that keep text readable."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

Colour: TypeAlias = tuple[int, ...]

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
_READABLE = 4.5  # WCAG's least contrast for text
_VISIBLE = 3  # and for the edge of a control
_SHADES = 20
_GREY = (128, 132, 142)
_GREEN = (22, 163, 74)
_RED = (220, 56, 48)


class Palette(NamedTuple):
    """The stylesheet's colours, under their names there."""

    page: Colour
    card: Colour
    tint: Colour
    rule: Colour
    edge: Colour
    ink: Colour
    quiet: Colour
    faint: Colour
    link: Colour
    gain: Colour
    drop: Colour
    accent: Colour
    on_accent: Colour


def palette(page: Colour, accent: Colour) -> Palette:
    """Returns colours for a page with this background. Every text colour is readable on all three surfaces."""
    text, opposite = (WHITE, BLACK) if is_dark(page) else (BLACK, WHITE)

    def surface(colour: Colour) -> Colour:
        # A page of middling brightness has no contrast to spare, so its surfaces go the other way.
        return colour if contrast(colour, text) >= 2 * _READABLE else _mix(page, opposite, 0.3)

    card = surface(_mix(page, WHITE, 0.06 if is_dark(page) else 0.7))
    tint = surface(_mix(page, accent, 0.16) if is_dark(page) else _mix(card, accent, 0.09))

    def readable(colour: Colour, least: float = _READABLE) -> Colour:
        return _shade(colour, text, (page, card, tint), least)

    return Palette(
        page=page,
        card=card,
        tint=tint,
        rule=_mix(page, text, 0.14),
        edge=readable(_GREY, _VISIBLE),
        ink=readable(_mix(page, text, 0.9), 3 * _READABLE),
        quiet=readable(_GREY, 1.4 * _READABLE),
        faint=readable(_GREY),
        link=readable(accent),
        gain=readable(_GREEN),
        drop=readable(_RED),
        accent=accent,
        on_accent=WHITE if contrast(accent, WHITE) >= _READABLE else BLACK,
    )


def is_dark(colour: Colour) -> bool:
    return contrast(colour, WHITE) > contrast(colour, BLACK)


def contrast(one: Colour, other: Colour) -> float:
    """Returns the ratio that WCAG defines."""
    dark, light = sorted((_luminance(one), _luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (_linear(channel / 255) for channel in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(channel: float) -> float:
    if channel <= 0.04045:
        return channel / 12.92
    return float(((channel + 0.055) / 1.055) ** 2.4)


def _mix(colour: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(own + (end - own) * share) for own, end in zip(colour, other, strict=True))


def _shade(colour: Colour, towards: Colour, backgrounds: Sequence[Colour], least: float) -> Colour:
    """Returns the first shade on the way to black or white that has this contrast with every background."""
    for step in range(_SHADES):
        shade = _mix(colour, towards, step / _SHADES)
        if all(contrast(shade, background) >= least for background in backgrounds):
            return shade
    return towards
