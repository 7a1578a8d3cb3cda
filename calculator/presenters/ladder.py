"""The ladder's standings and latest games, as every visitor sees them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from calculator.club.highlights import GAMES_TO_SETTLE, highlights, settled_in_season
from calculator.club.ladder import Career, Ladder
from calculator.club.ranking import Status
from calculator.i18n.messages import NOTHING, Formula, Message, Plural, Term, joined, sentences
from calculator.model import POINTS, Match
from calculator.numbers import fixed, plain, signed
from calculator.presenters import figures, games_played, periods
from calculator.presenters.figures import NO_FIGURE, UNRATED, ShownChange
from calculator.presenters.games_played import Badge, Latest, side_name
from calculator.presenters.left_out import DoubtfulRows, doubtful_rows
from calculator.sheets.options import SEASON, SINCE
from calculator.sheets.rated import RatedSheet
from calculator.systems.steps import count_games

_FORM = 5
_LATEST = 12
_FOR_MANY = (
    Badge(Message("Plays"), "", Message("Games played")),
    Badge(Message("Wins"), "", Message("Games won")),
    Badge(Term("average place", "Place"), "", Message("Average place")),
)
_NEW = Badge(Message("new"), "new", Message("New to the ladder"))
_WHY_NOT_RANKED = {
    Status.INACTIVE: Message("Inactive"),
    Status.GUEST: Message("Guest"),
    Status.UNPLAYED: Message("No game yet"),
}


class LadderRow(NamedTuple):
    """One player in the standings.

    `form` has the latest result last. A figure that has not moved is None. `note` says why there is no rank.
    `record` has a figure for each of the board's `record_headings`.
    """

    position: int
    name: str
    status: Status
    rank: str
    move: Badge | None
    rating: str
    change: ShownChange | None
    record: Sequence[str]
    form: Sequence[Badge]
    last_played: Message
    note: Message


class HighlightCard(NamedTuple):
    title: Message
    who: str
    figure: str
    since: Message = NOTHING


class Board(NamedTuple):
    """The ladder's front page. `view` names its category and season, and `latest` has the games by day."""

    ladder: Ladder
    shows_categories: bool
    has_draws: bool
    view: Message
    ranked: Sequence[LadderRow]
    provisional: Sequence[LadderRow]
    folded: Sequence[LadderRow]
    highlights: Sequence[HighlightCard]
    latest: Sequence[tuple[Message, Sequence[Latest]]]
    counts: Message
    dates: Message
    moves_since: Message
    used: Message
    left_out: DoubtfulRows

    @property
    def record_headings(self) -> Sequence[Badge]:
        return _FOR_MANY if self.ladder.is_for_many else [games_played.record_heading(self.has_draws)]

    def label_of(self, match: Match) -> str:
        return match.category if self.shows_categories else ""


def board(sheet: RatedSheet) -> Board:
    ladder, system = sheet.ladder, sheet.system
    counted = ladder.counted
    has_draws = any("draw" in results for results in ladder.results)
    rows = [row(career, ladder, has_draws) for career in ladder.standings]
    players = Plural("{count} player", "{count} players", sum(bool(career.counted) for career in ladder.careers))
    used = Message("{system}: {settings}.", system=system.name, settings=system.describe())
    # Under one category's tab, every game would have the same label.
    shows_categories = "category" in sheet.reading.shown_labels and not sheet.category
    return Board(
        ladder=ladder,
        shows_categories=shows_categories,
        has_draws=has_draws,
        view=joined(" · ", (sheet.category, sheet.options.get(SEASON.name) or since_label(sheet))),
        ranked=[one for one in rows if one.status is Status.RANKED],
        provisional=[one for one in rows if one.status is Status.PROVISIONAL],
        folded=[one for one in rows if one.status in _WHY_NOT_RANKED],
        highlights=[] if ladder.ranking.first is None else list(_highlights(ladder)),
        latest=list(_latest(ladder, shows_categories)),
        counts=joined(" · ", (players, count_games(len(counted)))),
        dates=periods.span(ladder.matches[counted[0]].date, ladder.matches[counted[-1]].date)
        if counted
        else NOTHING,
        moves_since=_moves_since(ladder) if counted else NOTHING,
        used=joined(" ", (used, periods.summary(ladder.season))),
        left_out=doubtful_rows(sheet),
    )


def since_label(sheet: RatedSheet) -> Message:
    since = sheet.options.get(SINCE.name)
    return Message("Since {day}", day=periods.day(since)) if since else NOTHING


def row(career: Career, ladder: Ladder, with_draws: bool) -> LadderRow:
    event = ladder.season.event
    last = ladder.matches[(career.counted or career.numbers)[-1]].date if career.counted or career.numbers else None
    shown_day = periods.short_day if last and event.last_day and last.year == event.last_day.year else periods.day
    change = whole_change(career.earlier_rating, career.rating)
    results = ladder.results[career.position]
    recent = zip((ladder.matches[number] for number in career.counted[-_FORM:]), results[-_FORM:], strict=True)
    return LadderRow(
        position=career.position,
        name=career.name,
        status=career.status,
        rank=rank_of(career),
        move=_move(career, ladder),
        rating=whole(career.rating),
        change=None if change.tone == "level" else change,
        record=_record(career, ladder, with_draws),
        form=[
            games_played.mark(match, match.side_of(career.position), result, ladder.is_for_many)
            for match, result in recent
        ],
        last_played=shown_day(last) if last else NOTHING,
        note=_note(career, ladder),
    )


def rank_of(career: Career) -> str:
    return NO_FIGURE if career.rank is None else plain(career.rank)


@lru_cache(maxsize=4096)
def whole(rating: float | None) -> str:
    return UNRATED if rating is None else fixed(rating)


@lru_cache(maxsize=4096)
def _change(points: float | None) -> ShownChange:
    return figures.change(points, 0)


def whole_change(before: float | None, after: float | None) -> ShownChange:
    """Returns the change between two whole ratings, so that the figures on the page add up."""
    return _change(None if before is None or after is None else after - before)


def _record(career: Career, ladder: Ladder, with_draws: bool) -> list[str]:
    results = ladder.results[career.position]
    if not results:
        return [""] * (len(_FOR_MANY) if ladder.is_for_many else 1)
    if not ladder.is_for_many:
        return [games_played.record({result: results.count(result) for result in POINTS}, with_draws)]
    return [plain(len(results)), plain(results.count("win")), fixed(ladder.average_place(career), 1)]


def _note(career: Career, ladder: Ladder) -> Message:
    if career.status is Status.PROVISIONAL:
        return Plural("{count} more game", "{count} more games", ladder.games_needed - len(career.counted))
    return _WHY_NOT_RANKED.get(career.status, NOTHING)


def _move(career: Career, ladder: Ladder) -> Badge | None:
    if career.rank is None or career.rank == career.earlier_rank or not ladder.has_several_days:
        return None
    if career.earlier_rank is None:
        return _NEW
    return _places_moved(career.earlier_rank - career.rank)


@lru_cache(maxsize=256)
def _places_moved(up: int) -> Badge:
    if up > 0:
        return Badge(Formula("▲{places}", places=up), "gain", Plural("Up {count} place", "Up {count} places", up))
    words = Plural("Down {count} place", "Down {count} places", -up)
    return Badge(Formula("▼{places}", places=-up), "drop", words)


def _moves_since(ladder: Ladder) -> Message:
    last_day = ladder.season.event.last_day
    if ladder.ranking.first is not None:
        moves = last_day and Message("Changes in position are from the games on {day}.", day=periods.day(last_day))
        return sentences(Message("Records and changes in rating are for this season."), moves or NOTHING)
    if last_day:
        return Message("Changes in position and rating are from the games on {day}.", day=periods.day(last_day))
    return Message("The games have no dates, so changes are since the start.")


def _latest(ladder: Ladder, labelled: bool) -> Iterator[tuple[Message, list[Latest]]]:
    for day, numbers in groupby(ladder.counted[: -_LATEST - 1 : -1], lambda number: ladder.matches[number].date):
        games = [games_played.latest(ladder, number, labelled) for number in numbers]
        yield periods.span(day, day), games


def _highlights(ladder: Ladder) -> Iterator[HighlightCard]:
    event = ladder.season.event
    improved, run, upset, games = highlights(ladder)
    if improved:
        since = Message("since the season began")
        if any(settled_in_season(ladder, ladder.careers[position]) for position in improved.players):
            since = Message("since their first {games} games", games=GAMES_TO_SETTLE)
        yield HighlightCard(
            Message("Most improved"), side_name(event, improved.players), signed(improved.figure, 0), since
        )
    if run:
        wins = Plural("{count} win", "{count} wins", run.figure)
        yield HighlightCard(Message("Longest winning run"), side_name(event, run.players), wins)
    if upset:
        who = Message(
            "{winner} beat {loser}", winner=side_name(event, upset.players), loser=side_name(event, upset.beaten)
        )
        gap = Message("a gap of {gap}", gap=fixed(upset.figure))
        yield HighlightCard(Message("Biggest upset"), who, gap)
    if games:
        yield HighlightCard(Message("Most games"), side_name(event, games.players), count_games(games.figure))
