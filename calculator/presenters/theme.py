"""A club's theme, colours and kind of font."""

import re
from functools import lru_cache

from calculator.i18n.messages import Formula, InputError, Message, quoted
from calculator.inputs import Choice, Input
from calculator.presenters.colours import Colour, is_dark, palette


class Hex:
    def find(self, text: str) -> str:
        found = re.fullmatch(r"#?([0-9a-f]{6})", text.strip().lower())
        return found[1] if found else ""

    def read(self, text: str, label: Message) -> str:
        if digits := self.find(text):
            return digits
        raise InputError(
            Message("{label} must be six hex digits, like 1f6f5c, not {text}", label=label, text=quoted(text))
        )


_LIKE_THE_SITE = Message("Like the page around it")
THEMES = Choice(
    {"light": Message("Light"), "dark": Message("Dark"), "auto": Message("Follow the visitor’s device")}
)
FONTS = Choice({"serif": Message("Serif"), "sans": Message("Sans-serif")})
THEME = Input("theme", Message("Theme"), THEMES, placeholder=_LIKE_THE_SITE)
FONT = Input("font", Message("Font"), FONTS, placeholder=_LIKE_THE_SITE)
BACKGROUND = Input("background", Message("Background colour"), Hex(), placeholder=_LIKE_THE_SITE)
ACCENT = Input(
    "accent",
    Message("Accent colour"),
    Hex(),
    hint=Message("Six hex digits."),
    placeholder=Formula("2952cc"),
)

# As in the stylesheet.
_LIGHT_PAGE, _DARK_PAGE = "ffffff", "15171c"
_LIGHT_ACCENT, _DARK_ACCENT = "2952cc", "3f66dd"
_SERIF = ":root{font-family:Charter,'Bitstream Charter',Cambria,'Times New Roman',serif}"


def tone_of(background: str) -> str:
    """Returns the theme that suits a background of six hex digits."""
    return "dark" if is_dark(_colour(background)) else "light"


@lru_cache(maxsize=256)
def club_style(theme: str, accent: str, background: str = "", font: str = "") -> str:
    """Returns the CSS that overrules the stylesheet, if any must. The values have been checked."""
    css = _SERIF if font == "serif" else ""
    if accent:
        css += _colours(_LIGHT_PAGE, accent)
    # Paper stays white.
    if background:
        css += f"@media screen{{{_colours(background, accent)}}}"
    elif accent and theme != "light":
        device = "" if theme == "dark" else " and (prefers-color-scheme:dark)"
        css += f"@media screen{device}{{{_colours(_DARK_PAGE, accent)}}}"
    return css


def _colours(background: str, accent: str) -> str:
    tone = tone_of(background)
    usual_accent = _DARK_ACCENT if tone == "dark" else _LIGHT_ACCENT
    shades = palette(_colour(background), _colour(accent or usual_accent))._asdict()
    declarations = "".join(f"--{name.replace('_', '-')}:#{bytes(shade).hex()};" for name, shade in shades.items())
    # The selector must weigh as much as the stylesheet's dark theme.
    return f":root[lang]{{{declarations}color-scheme:{tone}}}"


def _colour(digits: str) -> Colour:
    return tuple(bytes.fromhex(digits))
