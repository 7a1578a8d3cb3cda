"""The ladder's standings and latest games, as every visitor sees them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice
from operator import attrgetter
from typing import NamedTuple

from calculator.club.event import Event
from calculator.club.ladder import Career, careers
from calculator.club.season import Season
from calculator.i18n.messages import NOTHING, Formula, InputError, Message, Plural, joined
from calculator.model import Match, Team
from calculator.numbers import fixed, grouped, plain
from calculator.presenters import figures, periods
from calculator.presenters.figures import NO_FIGURE, UNRATED, Change
from calculator.systems.steps import count_games

MAX_LADDER_PLAYERS, MAX_LADDER_GAMES = 2_000, 50_000

_FORM = 5
_LATEST = 12
_NAMED = 3
_SCORES = {"win": "1–0", "draw": "½–½", "loss": "0–1"}


class Mark(NamedTuple):
    """A short text, its class in the stylesheet, and the words that it stands for."""

    text: str
    tone: str
    words: Message


RESULTS = {
    "win": Mark(Message("W"), "win", Message("Won")),
    "draw": Mark(Message("D"), "draw", Message("Drew")),
    "loss": Mark(Message("L"), "loss", Message("Lost")),
}


class Row(NamedTuple):
    """`form` has the latest result last. A figure that has not moved is None."""

    position: int
    name: str
    rank: str
    move: Mark | None
    rating: str
    change: Change | None
    record: Message
    form: Sequence[Mark]
    last_played: Message


class Latest(NamedTuple):
    """`won` is White's result. A finishing order has its winner first, and a sign for a score."""

    white: Message
    score: str
    black: Message
    won: str


class Board(NamedTuple):
    """`careers` are by position, and `latest` by day."""

    season: Season
    careers: Sequence[Career]
    rows: Sequence[Row]
    not_yet_played: Sequence[Row]
    latest: Sequence[tuple[Message, Sequence[Latest]]]
    counts: Message
    dates: Message
    moves_since: Message
    used: Message


def check_size(event: Event) -> None:
    if len(event.players) > MAX_LADDER_PLAYERS or event.size > MAX_LADDER_GAMES:
        problem = Message(
            "A ladder shows up to {players} players and {games} games. Start a new sheet from today’s ratings",
            players=grouped(MAX_LADDER_PLAYERS),
            games=grouped(MAX_LADDER_GAMES),
        )
        raise InputError(problem)


def board(season: Season) -> Board:
    """Raises InputError for a season too large to show."""
    system, event, _ = season
    check_size(event)
    everyone = careers(season)
    in_order = sorted(everyone, key=lambda career: (career.rank or len(everyone) + 1, career.name.casefold()))
    rows = [row(career, season) for career in in_order if career.outings]
    players = Plural("{count} player", "{count} players", len(rows))
    games = count_games(len({match.number for match in event.matches}))
    used = Message("{system}: {settings}.", system=system.name, settings=system.describe())
    return Board(
        season=season,
        careers=everyone,
        rows=rows,
        # A name that stands only in a row that was left out may be nobody's.
        not_yet_played=[row(one, season) for one in in_order if not one.outings and one.position < event.listed],
        latest=[(day, [game for _, game in games]) for day, games in groupby(_latest(event), lambda game: game[0])],
        counts=joined(" · ", (players, games)),
        dates=periods.span(*event.first_and_last_day or (None, None)),
        moves_since=_moves_since(event),
        used=joined(" ", (used, periods.summary(season))),
    )


def row(career: Career, season: Season) -> Row:
    days = season.event.first_and_last_day
    last = career.outings[-1].day if career.outings else None
    shown_day = periods.short_day if last and days and last.year == days[1].year else periods.day
    change = whole_change(career.earlier_rating, career.rating)
    return Row(
        position=career.position,
        name=career.name,
        rank=NO_FIGURE if career.rank is None else plain(career.rank),
        move=_move(career, first_day=not days or days[0] == days[1]),
        rating=whole(career.rating),
        change=None if change.tone == "level" else change,
        record=record(career.results),
        form=[RESULTS[outing.result] for outing in career.outings[-_FORM:]],
        last_played=shown_day(last) if last else NOTHING,
    )


@lru_cache(maxsize=4096)
def whole(rating: float | None) -> str:
    return UNRATED if rating is None else fixed(rating)


def whole_change(before: float | None, after: float | None) -> Change:
    """Between the whole ratings, so that the figures on the page add up."""
    return figures.change(None if before is None or after is None else after - before, 0)


def record(results: Counter[str]) -> Message:
    return Formula("{wins}–{draws}–{losses}", wins=results["win"], draws=results["draw"], losses=results["loss"])


def side_name(event: Event, side: Team) -> Message:
    named = joined(" & ", (event.names[position] for position in side[:_NAMED]))
    return Message("{first} and {others} more", first=named, others=len(side) - _NAMED) if side[_NAMED:] else named


def _move(career: Career, first_day: bool) -> Mark | None:
    if first_day or career.rank is None or career.rank == career.earlier_rank:
        return None
    if career.earlier_rank is None:
        return Mark(Message("new"), "new", Message("New to the ladder"))
    places = abs(career.earlier_rank - career.rank)
    if career.rank < career.earlier_rank:
        return Mark(
            Formula("▲{places}", places=places), "gain", Plural("Up {count} place", "Up {count} places", places)
        )
    return Mark(
        Formula("▼{places}", places=places), "drop", Plural("Down {count} place", "Down {count} places", places)
    )


def _moves_since(event: Event) -> Message:
    if days := event.first_and_last_day:
        return Message("Changes in position and rating are from the games on {day}.", day=periods.day(days[1]))
    return Message("The games have no dates, so changes are since the start.") if event.matches else NOTHING


def _latest(event: Event) -> Iterator[tuple[Message, Latest]]:
    for _, at_once in islice(groupby(reversed(event.matches), attrgetter("number")), _LATEST):
        matches = list(at_once)
        day = event.day_of(matches[0])
        yield periods.span(day, day), _game(event, matches[::-1])


def _game(event: Event, matches: Sequence[Match]) -> Latest:
    first = matches[0]
    if len(matches) == 1:
        return Latest(
            side_name(event, first.white), _SCORES[first.result], side_name(event, first.black), first.result
        )
    others = sum(match.white == first.white for match in matches)
    rest = Plural("{count} other", "{count} others", others)
    return Latest(side_name(event, first.white), ">" if first.result == "win" else "≥", rest, "win")
