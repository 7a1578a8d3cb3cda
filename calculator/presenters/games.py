"""The table of one player's games."""

from collections.abc import Mapping, Sequence
from math import fsum
from typing import NamedTuple

from calculator.i18n.messages import NOTHING, Message
from calculator.model import GameResult, Played, RatedGame
from calculator.numbers import fixed, plain, points
from calculator.presenters import figures
from calculator.presenters.figures import NO_FIGURE, ShownChange, Stake
from calculator.systems.base import AnyResult, Skipped
from calculator.systems.declaration import Scale


class GameLine(NamedTuple):
    """A game that does not count has the reason, and no figures. One still to play may have `outcomes`."""

    number: int
    name: str
    opponent: str
    not_counted: Message = NOTHING
    gap: str = ""
    expected: str = ""
    score: str = ""
    change: ShownChange | None = None
    outcomes: Sequence[Stake] = ()


class GameTable(NamedTuple):
    named: bool
    lines: Sequence[GameLine]
    expected: str
    score: str
    change: ShownChange


def game_table(result: AnyResult, names: Mapping[int, str] | None = None) -> GameTable:
    """Returns the games in the order given, counted or not.

    In an event, `names` has the opponent of each one to show.
    """
    scale = result.system.scale
    skipped = {game.position: game for game in result.skipped}
    counted = iter(result.lines)
    lines = []
    for position in range(len(result.lines) + len(skipped)):
        game = skipped.get(position) or next(counted)
        if names is None or position in names:
            name = names[position] if names else ""
            if isinstance(game, Skipped):
                lines.append(_skipped(name, game))
            else:
                lines.append(_counted(position + 1, name, game, scale))
    changes = [line.change for line in result.lines if line.change is not None]
    return GameTable(
        named=bool(names),
        lines=lines,
        expected=figures.expected_total(result),
        score=points(result.tally.score),
        change=figures.change(fsum(changes) if changes else None, scale.change_places),
    )


def with_stakes(table: GameTable, stakes: Mapping[int, Mapping[GameResult, float]], scale: Scale) -> GameTable:
    """Returns the table with what each result would give in the games still to play. `stakes` go by position."""
    lines = list(table.lines)
    for position, changes in stakes.items():
        outcomes = [
            Stake(result, figures.change(change, scale.change_places)) for result, change in changes.items()
        ]
        lines[position] = lines[position]._replace(outcomes=outcomes)
    return table._replace(lines=lines)


def _skipped(name: str, skipped: Skipped) -> GameLine:
    opponent = skipped.game.opponent
    reason = skipped.reason
    if skipped.game.result != "pending":
        reason = Message("Not counted: {reason}", reason=reason)
    return GameLine(skipped.position + 1, name, NO_FIGURE if opponent is None else plain(opponent), reason)


def _counted(number: int, name: str, line: RatedGame[Played], scale: Scale) -> GameLine:
    return GameLine(
        number,
        name,
        opponent=plain(line.game.opponent, scale.list_places),
        gap=NO_FIGURE if line.gap is None else plain(line.gap, scale.rating_places),
        expected=NO_FIGURE if line.expected is None else fixed(line.expected, scale.expected_places),
        score=points(line.score),
        change=figures.change(line.change, scale.change_places),
    )
