"""An event's standings, and one player's working in it."""

from collections.abc import Sequence
from typing import NamedTuple

from calculator.event import Event, Standing, net_change
from calculator.formats.entries import NotCounted
from calculator.meaning import overshoot
from calculator.messages import NOTHING, Message, Plural, joined
from calculator.model import Side
from calculator.numbers import fixed, plain, points, signed
from calculator.systems.base import AnySystem, Figure, Working
from calculator.systems.steps import count_games
from calculator.web.presenters import figures
from calculator.web.presenters.figures import NO_FIGURE, Change, Headline
from calculator.web.presenters.games import GameTable, game_table


class Row(NamedTuple):
    rank: str
    name: str
    old_rating: str
    games: str
    score: str
    expected: str
    change: Change
    new_rating: str
    performance: str


class Summary(NamedTuple):
    heading: Message
    rows: Sequence[Row]
    not_counted: Sequence[Message]
    net_change: str
    overshoot: Message


class PlayerWorking(NamedTuple):
    name: str
    headline: Headline
    figures: Sequence[Figure]
    working: Working
    games: GameTable


def summary(system: AnySystem, event: Event, table: Sequence[Standing], skipped: Sequence[NotCounted]) -> Summary:
    heading = Message(
        "{players}, {games}. {system}: {settings}.",
        players=Plural("{count} player", "{count} players", len(table)),
        games=count_games(len({match.number for match in event.matches})),
        system=system.name,
        settings=system.describe(),
    )
    not_counted = [joined(": ", game) for game in skipped]
    for standing in table:
        for game in standing.result.skipped:
            not_counted.append(
                Message(
                    "For {name}, against {opponent}: {reason}",
                    name=standing.name,
                    opponent=_names(event, game.game.against),
                    reason=game.reason,
                )
            )
    warnings = (overshoot(standing.result, standing.name) for standing in table)
    return Summary(
        heading=heading,
        rows=[_row(standing) for standing in table],
        not_counted=not_counted,
        net_change=signed(net_change(table), system.scale.change_places),
        overshoot=next(filter(None, warnings), NOTHING),
    )


def player_working(event: Event, standing: Standing) -> PlayerWorking:
    working = standing.result.explain()
    opponents = [_names(event, side) for side in event.opponents_of(standing.position)]
    return PlayerWorking(
        name=standing.name,
        headline=figures.headline(standing.result),
        figures=[*working.figures, *working.performances[:1]],
        working=working,
        games=game_table(standing.result, opponents),
    )


def _names(event: Event, side: Side) -> str:
    return " & ".join(event.names[position] for position in side)


def _row(standing: Standing) -> Row:
    result = standing.result
    return Row(
        rank=NO_FIGURE if standing.rank is None else plain(standing.rank),
        name=standing.name,
        old_rating=figures.old_rating(result),
        games=plain(result.tally.games),
        score=points(result.tally.score),
        expected=figures.expected_total(result),
        change=figures.change(result.change, result.system.scale.change_places),
        new_rating=figures.new_rating(result),
        performance=NO_FIGURE if result.performance is None else fixed(result.performance),
    )
