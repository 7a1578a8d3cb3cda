"""Picks the games to rate out of all that were read, and the players who go with them."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, TypeAlias

from calculator.club.periods import renumbered
from calculator.i18n.messages import InputError, Message, quoted
from calculator.model import Facts, Match
from calculator.sheets import labels
from calculator.sheets.event_builder import LeftOut
from calculator.sheets.options import CATEGORY, SEASON, SINCE, UNTIL
from calculator.sheets.players.roster import Member
from calculator.sheets.reading import Reading
from calculator.sheets.values import names

_TOO_LATE = Message("After the last date to count")
_NO_DATES = Message("The games have no dates. Leave this blank")

_Games: TypeAlias = Sequence[Match | LeftOut]


class Selection(NamedTuple):
    """The first `listed` of the `members` are from the players list. Any other is there only with a game.

    So many of the `matches` are `earlier` than the season that was asked for.
    """

    members: Sequence[Member]
    matches: Sequence[Match]
    left_out: Sequence[LeftOut]
    listed: int
    earlier: int


def select(games: _Games, reading: Reading, options: Facts) -> Selection:
    """Raises InputError for an option that the games do not allow."""
    members, count = reading.roster.members, len(games)
    if category := options.get(CATEGORY.name):
        games = of_category(games, category)
    start, stop = _season(games, reading, options) if games else (0, 0)
    later = [left_out(game, members, _TOO_LATE) for game in games[stop:]]
    games = games[:stop] if later else games

    matches = reading.matches if games is reading.games else [game for game in games if isinstance(game, Match)]
    others = [game for game in games if isinstance(game, LeftOut)] if len(matches) < len(games) else []
    earlier = sum(isinstance(game, Match) for game in games[:start])
    if len(games) == count and not reading.list_is_hidden:
        return Selection(members, matches, others, reading.listed, earlier)
    # A hidden tab gives starting ratings, but does not make its other names public.
    always = range(0 if reading.list_is_hidden else reading.listed)
    kept = sorted({*always, *(player for game in games for player in game.players)})
    if kept != list(range(len(kept))):
        positions = {old: new for new, old in enumerate(kept)}
        matches = [renumbered(match, positions) for match in matches]
    chosen = [members[position] for position in kept]
    return Selection(chosen, matches, [*others, *later], bisect_left(kept, reading.listed), earlier)


def of_category(games: _Games, category: str) -> _Games:
    """Returns the games with this label, or else those of this size. Raises InputError if there are none."""
    key = names.key(category)
    spellings = {label for label in {game.category for game in games} if label and names.key(label) == key}
    if spellings:
        return [game for game in games if game.category in spellings]
    if key in labels.BY_SIZE:
        return [game for game in games if isinstance(game, LeftOut) or labels.size_of(game) == key]
    if games:
        raise InputError(Message("No game is of the kind {category}", category=quoted(category)), CATEGORY.name)
    return games


def _season(games: _Games, reading: Reading, options: Facts) -> tuple[int, int]:
    """Returns where the season starts among the games, and where the games to rate stop."""
    start, stop = 0, len(games)
    for spec in SINCE, UNTIL:
        if spec.name in options and games[0].date is None:
            raise InputError(_NO_DATES, spec.name)
    if season := options.get(SEASON.name):
        start, stop = _named_season(games, season, by_label="season" in reading.shown_labels)
    elif since := options.get(SINCE.name):
        start = bisect_left(games, since, key=_day)
    if until := options.get(UNTIL.name):
        stop = min(stop, bisect_right(games, until, key=_day))
    return start, stop


def _named_season(games: _Games, season: str, by_label: bool) -> tuple[int, int]:
    """A season is a label from the Season column, or a year."""
    is_a_year = len(season) == 4 and season.isdecimal() and games[0].date is not None
    labelled = {game.season for game in games if isinstance(game, Match)}
    spellings = {label for label in labelled if label and names.key(label) == names.key(season)}
    if spellings and (by_label or not is_a_year):
        own = [at for at, game in enumerate(games) if isinstance(game, Match) and game.season in spellings]
        return own[0], own[-1] + 1
    if not is_a_year:
        raise InputError(Message("No game is in the season {season}", season=quoted(season)), SEASON.name)
    years = [_day(game).year for game in games]
    return bisect_left(years, int(season)), bisect_right(years, int(season))


def _day(game: Match | LeftOut) -> date:
    return game.date or date.min


def left_out(game: Match | LeftOut, members: Sequence[Member], reason: Message, in_doubt: bool = False) -> LeftOut:
    if isinstance(game, LeftOut):
        return game._replace(reason=reason, in_doubt=in_doubt)
    sides = [" & ".join(members[player].name for player in side.players) for side in game.sides]
    return LeftOut(game.line, sides, reason, in_doubt, game.date, game.category)
