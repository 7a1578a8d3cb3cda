"""A club's look: embedded or not, what its frame shows, its colours and font, and the language."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, replace
from hashlib import sha256

from calculator.i18n.messages import Message
from calculator.inputs import Input, Tick
from calculator.presenters.theme import FONTS, THEMES, Hex, club_style, tone_of
from calculator.web.state import language
from calculator.web.state.tabs import ON_THE_SITE, TABS, USUAL_IN_A_FRAME, PageTab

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
    background: str
    font: str
    # The rest apply only in a frame. With no `tabs` named, it has the usual ones.
    tabs: tuple[str, ...] = ()
    system_menu: bool = True
    # What embed.js found on the club's page. The snippet's own choices go first.
    host_background: str = ""
    host_font: str = ""

    @classmethod
    def of(cls, typed: Mapping[str, str]) -> "Look":
        """Returns the look that the inputs ask for.

        A visitor cannot fix a webmaster's typo, so a bad value is ignored.
        """
        embed = Tick().is_on(typed.get("embed", ""))
        named_tabs = typed.get("tabs", "").replace(",", " ").split() if embed else ()
        return cls(
            embed=embed,
            theme=THEMES.find(typed.get("theme", "")) or "",
            accent=Hex().find(typed.get("accent", "")),
            lang=language.named(typed),
            background=Hex().find(typed.get("background", "")),
            font=FONTS.find(typed.get("font", "")) or "",
            host_background=Hex().find(typed.get("host_background", "")) if embed else "",
            host_font=(FONTS.find(typed.get("host_font", "")) or "") if embed else "",
            tabs=tuple(key for key in TABS if key in named_tabs),
            system_menu=not (embed and Tick().is_on(typed.get(HIDE_SYSTEM.name, ""))),
        )

    def in_a_frame(self) -> "Look":
        return replace(self.outside_a_frame(), embed=True)

    def outside_a_frame(self) -> "Look":
        return replace(self, embed=False, tabs=(), system_menu=True, host_background="", host_font="")

    def tabs_on(self, endpoint: str | None) -> list[PageTab]:
        """Returns the tabs to show on a page. A lone tab that leads to the page itself is left out."""
        tabs = [TABS[key] for key in self.tabs or (USUAL_IN_A_FRAME if self.embed else ON_THE_SITE)]
        return [] if [tab.endpoint for tab in tabs] == [endpoint] else tabs

    def params(self) -> dict[str, str]:
        params = {"embed": "1" if self.embed else "", "theme": self.theme, "accent": self.accent, "lang": self.lang}
        params |= {"background": self.background, "font": self.font}
        params |= {"host_background": self.host_background, "host_font": self.host_font}
        params |= {"tabs": ",".join(self.tabs), HIDE_SYSTEM.name: "" if self.system_menu else "1"}
        return {name: value for name, value in params.items() if value}

    @property
    def tone(self) -> str:
        """The stylesheet's theme: light, dark, or auto to follow the device."""
        return self.theme or ("light" if self.embed else "auto")

    @property
    def style(self) -> str:
        background = self.background
        if not background and self.host_background and self.theme in ("", tone_of(self.host_background)):
            background = self.host_background
        return club_style(self.tone, self.accent, background, self.font or self.host_font)

    @property
    def style_hash(self) -> str:
        return b64encode(sha256(self.style.encode()).digest()).decode()
