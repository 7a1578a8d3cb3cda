"""The tabs, by the key that the embed builder uses."""

from typing import NamedTuple

from calculator.i18n.messages import Message, Term


class PageTab(NamedTuple):
    endpoint: str
    label: Message


TABS = {
    "one-game": PageTab("pages.one_game", Message("One game")),
    "games": PageTab("pages.games", Message("Several games")),
    "totals": PageTab("pages.totals", Message("Totals")),
    "event": PageTab("pages.event", Message("Whole event")),
    "ladder": PageTab("pages.ladder_setup", Term("a narrow tab", "Club ladder")),
}
# The site's header links to the others.
ON_THE_SITE = ("one-game", "games", "totals")
# A club that embeds the calculator has no use for a tab that sets up another club's ladder.
USUAL_IN_A_FRAME = ("one-game", "games", "totals", "event")
HEADER_LINKS = (
    PageTab("pages.event", Term("a narrow tab", "Event")),
    PageTab("pages.ladder_setup", Term("a narrow tab", "Ladder")),
    PageTab("pages.guide", Message("Guide")),
    PageTab("pages.embed", Message("Embed")),
)
