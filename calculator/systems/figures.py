"""The performance figures that several systems show."""

from calculator.i18n.messages import Message
from calculator.model import average_opponent, games_with
from calculator.numbers import fixed, plain
from calculator.systems import performance
from calculator.systems.base import AnyResult, Figure


def exact_performance(rating: float | None) -> Figure:
    label = Message("Exact performance")
    if rating is None:
        note = Message("This can’t be worked out if you won or lost every game.")
        return Figure("performance-exact", label, Message("none"), note)
    note = Message("A player with this rating would be expected to score just what you did.")
    return Figure("performance-exact", label, fixed(rating), note)


def linear_performance(result: AnyResult, scale: float) -> Figure:
    note = Message(
        "A rule of thumb: {average} + {scale} × ({wins} − {losses}) ÷ {games}. Even a win can lower it.",
        average=plain(average_opponent(result.lines), 2),
        scale=scale,
        wins=games_with("win", result.lines),
        losses=games_with("loss", result.lines),
        games=result.tally.games,
    )
    rating = performance.linear(result.lines, result.tally, scale)
    return Figure("performance-linear", Message("Linear performance"), fixed(rating), note)


def exact_and_linear(result: AnyResult, scale: float) -> list[Figure]:
    if not result.lines:
        return []
    return [exact_performance(result.performance), linear_performance(result, scale)]
