"""Picks the games to rate out of all that were read, and the players who go with them."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple, TypeAlias

from calculator.club.periods import renumbered
from calculator.i18n.messages import InputError, Message, quoted
from calculator.model import Facts, Match
from calculator.sheets import labels
from calculator.sheets.event_builder import LeftOut
from calculator.sheets.named import no_such_kind, with_choices
from calculator.sheets.options import CATEGORY, SEASON, SINCE, UNTIL
from calculator.sheets.players.roster import Member
from calculator.sheets.reading import Reading
from calculator.sheets.values import names

_TOO_LATE = Message("After the last date to count")
_NO_DATES = Message("The games have no dates. Leave this blank")

_Games: TypeAlias = Sequence[Match | LeftOut]


class Selection(NamedTuple):
    """The games to rate, and their players.

    The first `listed` of the `members` are from the players list. Any other is there only with a game. So many of
    the `matches` are `earlier` than the season that was asked for. Its `label` is that of its games, if they have
    one, and the `postponed` among them were played after the next season began.
    """

    members: Sequence[Member]
    matches: Sequence[Match]
    left_out: Sequence[LeftOut]
    listed: int
    earlier: int
    label: str = ""
    postponed: Sequence[Match] = ()


class Span(NamedTuple):
    """Where a season starts among some games, and where the games to rate stop. The rest is as in `Selection`."""

    start: int
    stop: int
    label: str
    postponed: Sequence[Match]


def select(games: _Games, reading: Reading, options: Facts) -> Selection:
    """Returns the games that the options choose. Raises InputError for an option that the games do not allow."""
    members, count = reading.roster.members, len(games)
    if games and (category := options.get(CATEGORY.name)):
        games = of_category(games, category)
        if not games and names.key(category) not in labels.BY_SIZE:
            raise InputError(no_such_kind(category, _to_list(reading, "category")), CATEGORY.name)
    start, stop, label, postponed = span_of(games, reading, options)
    later = [left_out(game, members, _TOO_LATE) for game in games[stop:]]
    games = games[:stop] if later else games

    matches = reading.matches if games is reading.games else [game for game in games if isinstance(game, Match)]
    others = [game for game in games if isinstance(game, LeftOut)] if len(matches) < len(games) else []
    earlier = sum(isinstance(game, Match) for game in games[:start])
    if len(games) == count and not reading.list_is_hidden:
        return Selection(members, matches, others, reading.listed, earlier, label)
    # A hidden tab gives starting ratings, but does not make its other names public.
    always = range(0 if reading.list_is_hidden else reading.listed)
    playing = {side.players for match in (*matches, *postponed) for side in match.sides}
    kept = sorted({*always}.union(*playing, *(game.players for game in others)))
    if kept != list(range(len(kept))):
        positions = {old: new for new, old in enumerate(kept)}
        matches, postponed = ([renumbered(match, positions) for match in own] for own in (matches, postponed))
    chosen = [members[position] for position in kept]
    return Selection(
        chosen, matches, [*others, *later], bisect_left(kept, reading.listed), earlier, label, postponed
    )


def of_category(games: _Games, category: str) -> _Games:
    """Returns the games with this label, or else those of this size."""
    key = names.key(category)
    if spellings := {label for label in {game.category for game in games} if label and names.key(label) == key}:
        return [game for game in games if game.category in spellings]
    if key in labels.BY_SIZE:
        return [game for game in games if isinstance(game, LeftOut) or labels.size_of(game) == key]
    return []


def _to_list(reading: Reading, role: str) -> list[str]:
    """Returns the labels that a refusal may list. A live ladder's visitors see only those that the club chose."""
    by_label = role in reading.shown_labels or reading.results_report.policy.checks_names
    return (labels.categories if role == "category" else labels.seasons)(reading.matches, by_label)


def span_of(games: _Games, reading: Reading, options: Facts) -> Span:
    """Returns the part of the games that the options choose. Raises InputError."""
    start, stop, label = 0, len(games), ""
    for spec in SINCE, UNTIL:
        if spec.name in options and games and games[0].date is None:
            raise InputError(_NO_DATES, spec.name)
    if games and (season := options.get(SEASON.name)):
        start, stop, label = _named_season(games, season, reading)
    elif since := options.get(SINCE.name):
        start = bisect_left(games, since, key=_day)
    last = bisect_right(games, options.get(UNTIL.name, date.max), key=_day)
    after = games[stop:last] if label else ()
    postponed = [game for game in after if isinstance(game, Match) and game.season == label]
    return Span(start, min(stop, last), label, postponed)


def _named_season(games: _Games, season: str, reading: Reading) -> tuple[int, int, str]:
    """Returns where a season starts and stops, and its label. A labelled season ends where the next one starts."""
    is_a_year = len(season) == 4 and season.isdecimal() and games[0].date is not None
    if reading.season_labels and ("season" in reading.shown_labels or not is_a_year):
        places = [at for at, game in enumerate(games) if isinstance(game, Match)]
        starts = labels.season_starts([game for game in games if isinstance(game, Match)])
        if label := next((label for label in starts if names.key(label) == names.key(season)), ""):
            later = (places[at] for at in starts.values() if at > starts[label])
            return places[starts[label]], min(later, default=len(games)), label
    last_year = _year(games[-1])
    # A live ladder may be set to a year that has no game yet.
    is_coming = is_a_year and int(season) > last_year and not reading.results_report.policy.checks_names
    if not (is_a_year and (is_coming or int(season) in reading.years)):
        problem = Message("No game is in the season {season}", season=quoted(season))
        choices = _to_list(reading, "season") or [str(last_year)] * is_a_year
        raise InputError(with_choices(problem, choices), SEASON.name)
    return bisect_left(games, int(season), key=_year), bisect_right(games, int(season), key=_year), ""


def _year(game: Match | LeftOut) -> int:
    return _day(game).year


def _day(game: Match | LeftOut) -> date:
    return game.date or date.min


def left_out(game: Match | LeftOut, members: Sequence[Member], reason: Message, in_doubt: bool = False) -> LeftOut:
    if isinstance(game, LeftOut):
        return replace(game, reason=reason, in_doubt=in_doubt)
    sides = [" & ".join(members[player].name for player in side.players) for side in game.sides]
    return LeftOut(game.line, sides, reason, in_doubt, game.date, game.category)
