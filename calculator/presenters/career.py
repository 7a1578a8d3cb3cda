"""One player's page of the ladder."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from calculator.club.event import Event
from calculator.club.ladder import Career, PlayedGame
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


def profile(board: Board, career: Career) -> Profile:
    event, turns = board.season.event, career.turns
    ratings = [outing.after for outing in career.outings if outing.after is not None]
    standing = Message("Not ranked yet")
    if career.rank:
        standing = Message("Rank {rank} of {players}", rank=career.rank, players=len(board.rows))
    shared = Message("Games in one rating period are rated together, and share their figures.")
    return Profile(
        row=ladder.row(career, board.season),
        standing=standing,
        best=fixed(max(ratings)) if ratings else "",
        chart=rating_over_time(turns),
        opponents=[
            Opponent(side[0] if len(side) == 1 else None, ladder.side_name(event, side), ladder.record(results))
            for side, results in career.against_each().items()
        ],
        note=shared if len(turns) < len(career.outings) else NOTHING,
    )


def games(board: Board, career: Career, rows: Iterable[int] | None = None) -> Iterator[GameRow]:
    """The latest first. `rows` picks some of them."""
    total = len(career.outings)
    for row in range(total) if rows is None else rows:
        outing = career.outings[total - 1 - row]
        yield GameRow(
            number=total - row,
            day=periods.span(outing.day, outing.day),
            against=_against(board.season.event, outing),
            result=ladder.RESULTS[outing.result],
            before=ladder.whole(outing.before),
            after=ladder.whole(outing.after),
            change=ladder.whole_change(outing.before, outing.after),
        )


def steps(board: Board, career: Career, game: str) -> tuple[GameRow, Working] | None:
    """The working of the period that holds a game, if the player has one of that number."""
    if not (game.isdecimal() and len(game) < 9 and 0 < int(game) <= len(career.outings)):
        return None
    turn = career.outings[int(game) - 1].turn
    meetings = [meeting for outing in career.outings if outing.turn is turn for meeting in outing.meetings]
    working = turn.result.explain()
    in_company = company.steps(board.season.event, career.position, meetings)
    [row] = games(board, career, [len(career.outings) - int(game)])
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


def _against(event: Event, outing: PlayedGame) -> Message:
    first = outing.meetings[0]
    against = ladder.side_name(event, first.against)
    if len(outing.meetings) > 1:
        place = 1 + sum(meeting.result == "loss" for meeting in outing.meetings)
        against = Message("Place {place} of {sides}", place=place, sides=len(outing.meetings) + 1)
    if first.partners:
        return Message(
            "{opponents} (with {partners})", opponents=against, partners=ladder.side_name(event, first.partners)
        )
    return against
