"""Picks the games to rate out of all that were read, and the players who go with them."""

from bisect import bisect_left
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
    """The first `listed` of the `members` are from the players list. Any other is there only with a game."""

    members: Sequence[Member]
    matches: Sequence[Match]
    left_out: Sequence[LeftOut]
    listed: int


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
    if len(games) == len(reading.games) and not reading.list_is_hidden:
        return Selection(members, matches, others, reading.listed)
    # A hidden tab gives starting ratings, but does not make its other names public.
    always = range(0 if reading.list_is_hidden else reading.listed)
    kept = sorted({*always, *(player for game in games for player in game.players)})
    if kept != list(range(len(kept))):
        positions = {old: new for new, old in enumerate(kept)}
        matches = [renumbered(match, positions) for match in matches]
    return Selection([members[position] for position in kept], matches, others, bisect_left(kept, reading.listed))


def left_out(game: Match | LeftOut, members: Sequence[Member], reason: Message, in_doubt: bool = False) -> LeftOut:
    if isinstance(game, LeftOut):
        return game._replace(reason=reason, in_doubt=in_doubt)
    names = [" & ".join(members[player].name for player in side.players) for side in game.sides]
    return LeftOut(game.line, names, reason, in_doubt, game.date, game.category)
