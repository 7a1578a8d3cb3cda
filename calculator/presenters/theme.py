"""A club's theme and accent colour."""

import re

from calculator.i18n.messages import Formula, InputError, Message, quoted
from calculator.inputs import Choice, Input
from calculator.presenters.colours import palette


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


THEMES = Choice(
    {"auto": Message("Follow the visitor’s device"), "light": Message("Light"), "dark": Message("Dark")},
    default="auto",
)
THEME = Input("theme", Message("Theme"), THEMES)
ACCENT = Input(
    "accent",
    Message("Accent colour"),
    Hex(),
    hint=Message("Six hex digits."),
    placeholder=Formula("2952cc"),
)


def accent_style(accent: str) -> str:
    """Returns the CSS for an accent of six hex digits."""
    shades = palette(accent)
    declarations = (
        f"--accent-on-light:#{accent}",
        f"--accent-on-dark:#{accent}",
        f"--on-accent:#{shades.on_accent}",
        f"--link-on-light:#{shades.link_on_light}",
        f"--link-on-dark:#{shades.link_on_dark}",
        f"--tint:#{accent}1c",
    )
    return f":root{{{';'.join(declarations)}}}"
