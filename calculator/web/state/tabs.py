"""The four calculators, by the key that the embed builder uses."""

from typing import NamedTuple

from calculator.i18n.messages import Message


class Tab(NamedTuple):
    endpoint: str
    label: Message


TABS = {
    "one-game": Tab("pages.one_game", Message("One game")),
    "games": Tab("pages.games", Message("Several games")),
    "totals": Tab("pages.totals", Message("Totals")),
    "event": Tab("pages.event", Message("Whole event")),
}
