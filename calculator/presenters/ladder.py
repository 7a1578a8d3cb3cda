"""The ladder's standings and latest games, as every visitor sees them."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from calculator.club.event import Event
from calculator.club.ladder import Career, Ladder
from calculator.club.season import Season
from calculator.i18n.messages import NOTHING, Formula, Message, Plural, joined
from calculator.model import Match, Team
from calculator.numbers import fixed, plain
from calculator.presenters import figures, periods
from calculator.presenters.figures import NO_FIGURE, UNRATED, Change
from calculator.systems.steps import count_games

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
    """The ladder's front page. `latest` has the games by day."""

    ladder: Ladder
    rows: Sequence[Row]
    not_yet_played: Sequence[Row]
    latest: Sequence[tuple[Message, Sequence[Latest]]]
    counts: Message
    dates: Message
    moves_since: Message
    used: Message


def board(ladder: Ladder) -> Board:
    season = ladder.season
    system, event = season.system, season.event
    rows = [row(career, season) for career in ladder.standings if career.numbers]
    players = Plural("{count} player", "{count} players", len(rows))
    used = Message("{system}: {settings}.", system=system.name, settings=system.describe())
    latest = groupby(event.matches[: -_LATEST - 1 : -1], attrgetter("date"))
    return Board(
        ladder=ladder,
        rows=rows,
        # A name that stands only in a row that was left out may be nobody's.
        not_yet_played=[
            row(one, season) for one in ladder.standings if not one.numbers and one.position < event.listed
        ],
        latest=[(periods.span(day, day), [_game(event, match) for match in matches]) for day, matches in latest],
        counts=joined(" · ", (players, count_games(len(event.matches)))),
        dates=periods.span(event.first_day, event.last_day),
        moves_since=_moves_since(event),
        used=joined(" ", (used, periods.summary(season))),
    )


def row(career: Career, season: Season) -> Row:
    event = season.event
    last = event.matches[career.numbers[-1]].date if career.numbers else None
    shown_day = periods.short_day if last and event.last_day and last.year == event.last_day.year else periods.day
    change = whole_change(career.earlier_rating, career.rating)
    return Row(
        position=career.position,
        name=career.name,
        rank=NO_FIGURE if career.rank is None else plain(career.rank),
        move=_move(career, first_day=event.first_day == event.last_day),
        rating=whole(career.rating),
        change=None if change.tone == "level" else change,
        record=record(Counter(career.results)),
        form=[RESULTS[result] for result in career.results[-_FORM:]],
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
    if event.last_day:
        return Message(
            "Changes in position and rating are from the games on {day}.", day=periods.day(event.last_day)
        )
    return Message("The games have no dates, so changes are since the start.") if event.matches else NOTHING


def _game(event: Event, match: Match) -> Latest:
    first, second, *others = match.sides
    if not others:
        result = first.result_against(second)
        return Latest(side_name(event, first.players), _SCORES[result], side_name(event, second.players), result)
    rest = Plural("{count} other", "{count} others", len(match.sides) - 1)
    return Latest(side_name(event, first.players), ">" if first.place < second.place else "≥", rest, "win")
