"""One player's page of the ladder."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from calculator.club.event import Event
from calculator.club.ladder import Career, PlayedGame, against_each
from calculator.i18n.messages import NOTHING, Message
from calculator.inputs import Scope
from calculator.model import AnyPlayer
from calculator.numbers import exact, fixed, rounded
from calculator.presenters import company, ladder, periods
from calculator.presenters.charts import Chart, rating_over_time
from calculator.presenters.figures import Change
from calculator.presenters.ladder import Board, Mark, Row
from calculator.systems.base import AnySystem, Working


class GameRow(NamedTuple):
    """`number` is the game's place among the player's own, from 1."""

    number: int
    day: Message
    against: Message
    result: Mark
    before: str
    after: str
    change: Change


class Opponent(NamedTuple):
    """`position` is None for a team."""

    position: int | None
    name: Message
    record: Message


class Profile(NamedTuple):
    row: Row
    standing: Message
    best: str
    chart: Chart | None
    opponents: Sequence[Opponent]
    note: Message


def profile(board: Board, career: Career, played: Sequence[PlayedGame]) -> Profile:
    season = board.ladder.season
    ratings = [game.after for game in played if game.after is not None]
    standing = Message("Not ranked yet")
    if career.rank:
        standing = Message("Rank {rank} of {players}", rank=career.rank, players=len(board.rows))
    shares_periods = len(set(map(season.period_of, career.numbers))) < len(played)
    shared = Message("Games in one rating period are rated together, and share their figures.")
    return Profile(
        row=ladder.row(career, season),
        standing=standing,
        best=fixed(max(ratings)) if ratings else "",
        chart=rating_over_time(played),
        opponents=[
            Opponent(
                side[0] if len(side) == 1 else None, ladder.side_name(season.event, side), ladder.record(results)
            )
            for side, results in against_each(played).items()
        ],
        note=shared if shares_periods else NOTHING,
    )


def games(
    board: Board, career: Career, played: Sequence[PlayedGame], rows: Iterable[int] | None = None
) -> Iterator[GameRow]:
    """Yields the latest first. `rows` picks some of them."""
    for row in range(len(played)) if rows is None else rows:
        game = played[-1 - row]
        yield GameRow(
            number=len(played) - row,
            day=periods.span(game.match.date, game.match.date),
            against=_against(board.ladder.season.event, career.position, game),
            result=ladder.RESULTS[game.result],
            before=ladder.whole(game.before),
            after=ladder.whole(game.after),
            change=ladder.whole_change(game.before, game.after),
        )


def steps(board: Board, career: Career, played: Sequence[PlayedGame], game: str) -> tuple[GameRow, Working] | None:
    """Returns the working of the period that holds a game, if the player has one of that number."""
    if not (game.isdecimal() and len(game) < 9 and 0 < int(game) <= len(played)):
        return None
    season, number = board.ladder.season, played[int(game) - 1].number
    matches = [one.match for one in played if season.period_of(one.number) == season.period_of(number)]
    working = season.replay.result_in(number, career.position).explain()
    in_company = company.steps(season.event, career.position, matches)
    [row] = games(board, career, played, [len(played) - int(game)])
    return row, working._replace(steps=[*in_company, *working.steps])


def stakes_inputs(system: AnySystem, player: AnyPlayer, opponent: AnyPlayer | None = None) -> dict[str, str]:
    """What the page for one game needs, to say what is at stake."""
    inputs = {"rating": _rating(system, player)}
    asked = (spec.name for spec in system.inputs_for(Scope.SETTING, Scope.PLAYER) if not spec.private)
    inputs |= {name: _text(player.facts[name]) for name in asked if name in player.facts}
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


def _against(event: Event, position: int, game: PlayedGame) -> Message:
    sides = game.match.sides
    if len(sides) > 2:
        against = Message("Place {place} of {sides}", place=game.side.place, sides=len(sides))
    else:
        against = ladder.side_name(event, sides[sides[0] is game.side].players)
    if partners := company.partners_of(position, game.match):
        return Message(
            "{opponents} (with {partners})", opponents=against, partners=ladder.side_name(event, partners)
        )
    return against
