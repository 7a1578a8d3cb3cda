"""An event's results as the texts that its page shows."""

from collections.abc import Sequence
from typing import Any

from calculator.event import Event, Standing, net_change
from calculator.formats.entries import NotCounted
from calculator.meaning import overshoot
from calculator.model import AnyGame
from calculator.numbers import count, fixed, plain, points, signed
from calculator.systems.base import System
from calculator.web.answer import game_lines, games_total, headline, rating_text


def summary(
    system: System, event: Event, table: Sequence[Standing], skipped: Sequence[NotCounted]
) -> dict[str, Any]:
    by_rule = [
        NotCounted(f"For {row.name}, against {_opponents(event, game)}", reason)
        for row in table
        for _, game, reason in row.result.skipped
    ]
    games = len({match.number for match in event.matches})
    overshot = next(filter(None, (overshoot(system, row.result, row.performance, row.name) for row in table)), "")
    return {
        "size": f"{count(len(table), 'player')}, {count(games, 'game')}",
        "used": system.event_settings(),
        "standings": [_row(system, standing) for standing in table],
        "not_counted": [*skipped, *by_rule],
        "net": signed(net_change(table), system.change_places),
        "overshot": overshot,
    }


def working(system: System, event: Event, standing: Standing) -> dict[str, Any]:
    result = standing.result
    lines, explained = game_lines(system, result), result.explain()
    performance = [system.performance_figure(result, standing.performance)] if result.lines else []
    return {
        "name": standing.name,
        "headline": headline(system, result),
        "figures": [*explained.figures, *performance],
        "working": explained,
        "lines": lines,
        "opponents": [_opponents(event, line.game) for line in lines],
        "total": games_total(system, result),
    }


def _opponents(event: Event, game: AnyGame) -> str:
    return " & ".join(event.names[position] for position in game.key or ())


def _row(system: System, standing: Standing) -> tuple[str, ...]:
    rank, _, name, result, performance = standing
    games, score, expected = result.tally
    return (
        str(rank or "–"),
        name,
        rating_text(system, result.start),
        plain(games),
        points(score),
        "–" if result.start is None else fixed(expected, system.expected_places),
        "–" if result.change is None else signed(result.change, system.change_places),
        rating_text(system, result.new_rating, result.start),
        "–" if performance is None else fixed(performance),
    )
