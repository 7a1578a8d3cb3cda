"""Finds the tabs that a link has pinned, and makes the pins for a new link."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from calculator.i18n.messages import InputError
from calculator.sheets.files.pins import Part, Pin, key_of
from calculator.sheets.files.tabs import Tab
from calculator.sheets.report import Report
from calculator.sheets.tab_kinds import has_results_header, is_called_a_copy
from calculator.sheets.tables.pinned import CHANGED
from calculator.sheets.tables.top_rows import header_of


def with_pins(tabs: Sequence[Tab], pins: Sequence[Pin]) -> list[Tab]:
    """Returns the tabs, each with its pin if it has one. Raises InputError if one that counts is gone."""
    found: dict[Tab, Pin] = {}
    renamed = []
    for pin in pins:
        if (
            tab := next((tab for tab in tabs if key_of(tab.name) == pin.tab and tab not in found), None)
        ) is not None:
            found[tab] = pin
        elif pin.part is not Part.UNUSED:
            renamed.append(pin)
    for pin in renamed:
        others = [tab for tab in tabs if tab not in found]
        alike = [
            tab for tab in others if has_the_headings(tab, pin) or (not pin.columns and has_results_header(tab))
        ]
        alike = [tab for tab in alike if not is_called_a_copy(tab)] or (others if len(tabs) == len(pins) else [])
        if len(alike) != 1:
            raise InputError(CHANGED)
        found[alike[0]] = pin
    return [replace(tab, pin=found.get(tab)) for tab in tabs]


def has_the_headings(tab: Tab, pin: Pin) -> bool:
    header = header_of(tab)
    keys = {column.key for column in pin.columns} - {""}
    return bool(header and keys) and header is not None and keys <= set(map(key_of, header.headings))


def pins_for(tabs: Sequence[Tab], reports: Sequence[Report], shown: Collection[str]) -> list[Pin]:
    """Returns how each tab was read. `reports` are those of the players and the results.

    `shown` are the roles whose labels members may see.
    """
    players, results = reports
    pins = []
    for tab in tabs:
        part = (
            Part.GAMES
            if tab.name in results.tables
            else Part.PLAYERS
            if tab.name in players.tables
            else Part.UNUSED
        )
        columns = results.tables.get(tab.name, players.tables.get(tab.name, ()))
        pinned = (column._replace(is_shown=column.role in shown) for column in columns)
        pins.append(Pin(part, key_of(tab.name), tuple(pinned)))
    return pins
