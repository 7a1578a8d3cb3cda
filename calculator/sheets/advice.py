"""The settings that suit a rated sheet, found by replaying its games."""

from calculator.club.event import Event
from calculator.club.forecast import ADVISED_K, Advice, advice
from calculator.club.season import Season
from calculator.model import Player
from calculator.sheets.rated import RatedSheet


def has_advice(sheet: RatedSheet) -> bool:
    """Returns whether other settings can be advised, which takes a ladder under plain Elo."""
    return sheet.season is not None and sheet.system.traits.game_by_game


def advice_for(sheet: RatedSheet) -> Advice:
    return advice(sheet.rated_season.event.matches, lambda boost: with_boost(sheet, boost).replay)


def with_boost(sheet: RatedSheet, boost: int, part: Event | None = None) -> Season:
    """Returns the sheet's games, or a `part` of them, under the advised K and this boost."""
    system, event = sheet.system.using(k=ADVISED_K, boost=boost), part or sheet.rated_season.event
    players = [system.entrant(Player(member.rating, member.facts)) for member in sheet.roster.members]
    return Season(system, Event(event.names, players, event.matches, event.listed))
