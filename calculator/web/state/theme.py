"""A club's look: embedded or not, what its frame shows, the theme, the accent, and the language."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256

from calculator.i18n.messages import Message
from calculator.inputs import Input, Tick
from calculator.presenters.theme import THEMES, Hex, accent_style
from calculator.web.state import language
from calculator.web.state.tabs import TABS, USUAL_IN_A_FRAME, PageTab

HIDE_SYSTEM = Input(
    "hide_system",
    Message("Hide the menu of rating systems"),
    Tick(),
    hint=Message("Visitors then always get the system that you chose."),
)


@dataclass(frozen=True)
class Look:
    embed: bool
    theme: str
    accent: str
    lang: str
    # These two apply only in a frame. With no `tabs` named, it has the usual ones.
    tabs: tuple[str, ...] = ()
    system_menu: bool = True

    @classmethod
    def of(cls, typed: Mapping[str, str]) -> "Look":
        """A visitor cannot fix a webmaster's typo, so a bad value leaves the usual look."""
        theme = THEMES.find(typed.get("theme", "")) or THEMES.default
        embed = Tick().is_on(typed.get("embed", ""))
        named_tabs = typed.get("tabs", "").replace(",", " ").split() if embed else ()
        return cls(
            embed=embed,
            theme="" if theme == THEMES.default else theme,
            accent=Hex().find(typed.get("accent", "")),
            lang=language.named(typed),
            tabs=tuple(key for key in TABS if key in named_tabs),
            system_menu=not (embed and Tick().is_on(typed.get(HIDE_SYSTEM.name, ""))),
        )

    def in_a_frame(self) -> "Look":
        return replace(self.outside_a_frame(), embed=True)

    def outside_a_frame(self) -> "Look":
        return replace(self, embed=False, tabs=(), system_menu=True)

    def tabs_on(self, endpoint: str | None) -> list[PageTab]:
        """Returns the tabs to show on a page. A lone tab that leads to the page itself is left out."""
        tabs = [TABS[key] for key in self.tabs or (USUAL_IN_A_FRAME if self.embed else TABS)]
        return [] if [tab.endpoint for tab in tabs] == [endpoint] else tabs

    def params(self) -> dict[str, str]:
        params = {"embed": "1" if self.embed else "", "theme": self.theme, "accent": self.accent, "lang": self.lang}
        params |= {"tabs": ",".join(self.tabs), HIDE_SYSTEM.name: "" if self.system_menu else "1"}
        return {name: value for name, value in params.items() if value}

    @cached_property
    def style(self) -> str:
        return accent_style(self.accent)

    @property
    def style_hash(self) -> str:
        return b64encode(sha256(self.style.encode()).digest()).decode()
