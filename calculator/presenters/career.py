"""One player's page of the ladder."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from calculator.club.event import Event
from calculator.club.ladder import Career, PlayedGame, WinsAndLosses, against_each, with_each
from calculator.club.ranking import Status
from calculator.i18n.messages import NOTHING, Formula, Message, Plural, joined
from calculator.inputs import Scope
from calculator.model import AnyPlayer
from calculator.numbers import exact, fixed, rounded
from calculator.presenters import company, games_played, ladder, periods
from calculator.presenters.charts import Chart, rating_over_time
from calculator.presenters.games_played import Badge, side_name
from calculator.presenters.ladder import Board, LadderRow
from calculator.sheets.sentences import score_line
from calculator.systems.base import AnySystem, Working

_USUAL_TONES = (("win", "gain"), ("loss", "drop"))


class HistoryRow(NamedTuple):
    """One game on a player's page. `number` is its place among their games, from 1. `score` may have its label too.

    Only the first row of a day has the `day`, and only a rating period's last game has a `path` and `change`.
    The change has a tone only where it goes against that of the result.
    """

    number: int
    day: Message
    against: str
    score: str
    result: Badge
    path: str
    change: str
    change_tone: str


class Rival(NamedTuple):
    """An opponent or a partner, with the player's results against them or with them."""

    position: int
    name: str
    link: str
    record: Message


class Records(NamedTuple):
    """A player's results against each opponent, or with each partner."""

    heading: Badge
    rows: Sequence[Rival]


class PlayerPage(NamedTuple):
    row: LadderRow
    has_games: bool
    standing: Message
    best: str
    chart: Chart | None
    opponents: Records
    partners: Records
    note: Message


def profile(board: Board, career: Career, played: Sequence[PlayedGame], link: Callable[[str], str]) -> PlayerPage:
    """Returns all of a player's page but their games. `link` gives a player's address by their name."""
    season, row = board.ladder.season, ladder.row(career, board.ladder, board.has_draws)
    in_season = board.ladder.counted_among(career, played)
    ratings = [rating for game in in_season for rating in (game.before, game.after) if rating is not None]
    best = max(ratings, default=None)
    shares_periods = len(set(map(season.period_of, career.numbers))) < len(played)
    shared = Message("Games in one rating period are rated together, so the change stands beside the last of them.")
    return PlayerPage(
        row=row,
        has_games=bool(played),
        standing=joined(" · ", (_standing(board, career, row), board.view)),
        best="" if best is None else fixed(best),
        chart=rating_over_time(played, best),
        opponents=_records(season.event, against_each(in_season), link),
        partners=_records(season.event, with_each(career.position, in_season), link),
        note=shared if shares_periods else NOTHING,
    )


def games(
    board: Board, career: Career, played: Sequence[PlayedGame], rows: Iterable[int] | None = None
) -> Iterator[HistoryRow]:
    """Yields the latest first. `rows` picks some of them."""
    season, is_for_many, day_above = board.ladder.season, board.ladder.is_for_many, None
    for row in range(len(played)) if rows is None else rows:
        number, match, side, result, before, after = game = played[-1 - row]
        mark, change = games_played.mark(match, side, result, is_for_many), ladder.whole_change(before, after)
        ends_its_period = row == 0 or season.period_of(played[-row].number) != season.period_of(number)
        yield HistoryRow(
            len(played) - row,
            periods.day(match.date) if match.date and match.date != day_above else NOTHING,
            _against(season.event, career.position, game),
            _score(game, board.label_of(match)),
            mark,
            _path(before, after) if ends_its_period else "",
            change.text if ends_its_period else "",
            change.tone if ends_its_period and (mark.tone, change.tone) not in _USUAL_TONES else "",
        )
        day_above = match.date


def steps(
    board: Board, career: Career, played: Sequence[PlayedGame], game: str
) -> tuple[HistoryRow, Working] | None:
    """Returns the working of the period that holds a game, if the player has one of that number."""
    if not (game.isdecimal() and len(game) < 9 and 0 < int(game) <= len(played)):
        return None
    season, number = board.ladder.season, played[int(game) - 1].number
    matches = [one.match for one in played if season.period_of(one.number) == season.period_of(number)]
    working = season.replay.result_in(number, career.position).explain()
    ratings = dict(zip(board.ladder.matches[number].players, season.replay.before[number], strict=True))
    in_company = company.steps(season.event, career.position, matches, ratings if len(matches) == 1 else {})
    [row] = games(board, career, played, [len(played) - int(game)])
    return row, working._replace(steps=[*in_company, *working.steps])


def stakes_inputs(system: AnySystem, player: AnyPlayer, opponent: AnyPlayer | None = None) -> dict[str, str]:
    """Returns what the page for one game needs, to say what is at stake."""
    inputs = {"rating": _rating(system, player)}
    asked = (spec.name for spec in system.inputs_for(Scope.SETTING, Scope.PLAYER) if not spec.private)
    inputs |= {name: _text(player.facts[name]) for name in asked if name in player.facts}
    # A player's own K takes no boost, but on that page it can only be given as the setting.
    inputs |= {"boost": "0"} if "k" in inputs and "prior_games" in inputs else {}
    if opponent:
        inputs["opponent"] = _rating(system, opponent)
        for spec in system.inputs_for(Scope.GAME, Scope.OPPONENT):
            if spec.opponents in opponent.facts:
                inputs[spec.name] = _text(opponent.facts[spec.opponents])
    return inputs


def _rating(system: AnySystem, player: AnyPlayer) -> str:
    return "unrated" if player.rating is None else exact(rounded(player.rating, system.scale.list_places))


def _text(fact: float | str) -> str:
    return fact if isinstance(fact, str) else exact(rounded(fact, 6))


def _standing(board: Board, career: Career, row: LadderRow) -> Message:
    if career.rank:
        return Message("Rank {rank} of {players}", rank=career.rank, players=len(board.ranked))
    if career.status is Status.PROVISIONAL:
        needed = board.ladder.games_needed - len(career.counted)
        return Plural(
            "Provisional: {count} more game for a rank", "Provisional: {count} more games for a rank", needed
        )
    return row.note or Message("Not ranked yet")


def _records(event: Event, records: Mapping[int, WinsAndLosses], link: Callable[[str], str]) -> Records:
    has_draws = any(own["draw"] for own in records.values())
    rows = [
        Rival(at, event.names[at], link(event.names[at]), games_played.record(own, has_draws))
        for at, own in records.items()
    ]
    return Records(games_played.record_heading(has_draws), rows)


def _path(before: float | None, after: float | None) -> str:
    if before is None or after is None:
        return Formula("{old} → {new}", old=ladder.whole(before), new=ladder.whole(after))
    return ladder.whole(after)


def _score(game: PlayedGame, label: str) -> str:
    sides = game.match.sides
    if len(sides) == 2:
        score = score_line(game.side, sides[sides[0] is game.side])
    else:
        score = "" if game.side.score is None else Plural("{count} point", "{count} points", game.side.score)
    return joined(" · ", (score, label)) if score and label else score or label


def _against(event: Event, position: int, game: PlayedGame) -> str:
    sides = game.match.sides
    if len(sides) > 2:
        against: str = games_played.place_of(game.side.place, len(sides))
    else:
        against = side_name(event, sides[sides[0] is game.side].players)
    if len(game.side.players) > 1:
        partners = side_name(event, company.partners_of(position, game.match))
        return Message("{opponents} (with {partners})", opponents=against, partners=partners)
    return against
