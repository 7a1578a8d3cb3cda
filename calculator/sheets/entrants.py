"""Turns the roster's members into the players that a system rates, with what the list leaves blank filled in."""

from collections.abc import Sequence

from calculator.i18n.messages import InputError, Message
from calculator.inputs import BORN
from calculator.model import AnyPlayer, Player
from calculator.sheets.players.ages import When, with_age
from calculator.sheets.players.roster import Member
from calculator.sheets.report import Report, listing
from calculator.systems.base import AnySystem


def entrants(
    members: Sequence[Member], listed: int, system: AnySystem, when: When, reports: Sequence[Report]
) -> tuple[list[AnyPlayer], set[int]]:
    """Returns the players, and the positions of those who cannot be rated.

    `reports` are the list's and the results'.
    """
    players, unfit = [], set()
    bad_lines = [{problem.line for problem in report.problems} for report in reports]
    for position, member in enumerate(members):
        box = 0 if position < listed else 1
        player: AnyPlayer = Player(member.rating, member.facts)
        if position < listed and member.line in bad_lines[box]:
            unfit.add(position)
        try:
            player = system.entrant(Player(member.rating, with_age(member, system, when)))
        except InputError as error:
            unfit.add(position)
            if member.line not in bad_lines[box]:
                bad_lines[box].add(member.line)
                reports[box].add(member.line, Message("{name}: {problem}", name=member.name, problem=error.message))
        players.append(player)
    return players, unfit


def notes_on(
    members: Sequence[Member], players: Sequence[AnyPlayer], listed: int, system: AnySystem
) -> list[Message]:
    """Returns what was assumed about anyone."""
    notes = []
    if listed and (added := [member.name for member in members[listed:]]):
        notes.append(Message("Added as newcomers: {names}.", names=listing(added)))

    scale = system.scale.rating
    if low := [member.name for member in members if member.rating is None and scale.parse(member.given)]:
        note = Message(
            "{system} starts at {lowest}, so these are unrated: {names}.",
            system=system.name,
            lowest=scale.low,
            names=listing(low),
        )
        notes.append(note)

    starts: dict[float, list[str]] = {}
    for member, player in zip(members, players, strict=True):
        if member.rating is None and player.rating is not None:
            starts.setdefault(player.rating, []).append(member.name)
    for start, names in starts.items():
        notes.append(Message("With no rating, these start at {start}: {names}.", start=start, names=listing(names)))

    pairs = zip(members, players, strict=True)
    unread = [member.name for member, player in pairs if member.born and BORN.name not in player.facts]
    if unread and BORN in system.inputs:
        notes.append(Message("These have no likely year of birth, such as 2012: {names}.", names=listing(unread)))
    return notes
