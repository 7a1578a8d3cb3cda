"""Picks the games to rate out of all that were read, and the players who go with them."""

from collections.abc import Sequence
from typing import NamedTuple

from calculator.club.periods import renumbered
from calculator.i18n.messages import InputError, Message
from calculator.model import Facts, Match
from calculator.sheets.event_builder import LeftOut
from calculator.sheets.options import UNTIL
from calculator.sheets.players.roster import Member
from calculator.sheets.reading import Reading

_TOO_LATE = Message("After the last date to count")


class Selection(NamedTuple):
    """Everyone on the players list is among the `members`. A newcomer is there only with a game, rated or not."""

    members: Sequence[Member]
    matches: Sequence[Match]
    left_out: Sequence[LeftOut]


def select(games: Sequence[Match | LeftOut], reading: Reading, options: Facts) -> Selection:
    """Raises InputError for an option that the games do not allow."""
    members, later = reading.roster.members, []
    if (until := options.get(UNTIL.name)) and games:
        if games[0].date is None:
            raise InputError(
                Message("The games have no dates, so none can be left out. Leave this blank"), UNTIL.name
            )
        later = [left_out(game, members, _TOO_LATE) for game in games if (game.date or until) > until]
        games = games[: len(games) - len(later)]

    matches = [game for game in games if isinstance(game, Match)]
    others = [*(game for game in games if isinstance(game, LeftOut)), *later]
    if len(games) == len(reading.games):
        return Selection(members, matches, others)
    kept = sorted({*range(reading.listed), *(player for game in games for player in game.players)})
    if kept != list(range(len(kept))):
        positions = {old: new for new, old in enumerate(kept)}
        matches = [renumbered(match, positions) for match in matches]
    return Selection([members[position] for position in kept], matches, others)


def left_out(game: Match | LeftOut, members: Sequence[Member], reason: Message, in_doubt: bool = False) -> LeftOut:
    if isinstance(game, LeftOut):
        return game._replace(reason=reason, in_doubt=in_doubt)
    names = [" & ".join(members[player].name for player in side.players) for side in game.sides]
    return LeftOut(game.line, names, reason, in_doubt, game.date, game.category)
