"""Geometry for the small charts, ready for a template to draw."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date
from math import ceil
from typing import NamedTuple

from calculator.club.ladder import PlayedGame
from calculator.i18n.messages import NOTHING, Message, Plural
from calculator.model import AnyGame, AnyPlayer
from calculator.numbers import fixed, percent, plain
from calculator.player.what_if import Pairing, curve, ratings_along
from calculator.presenters import periods
from calculator.systems.base import AnyResult

# The plot's edges inside a 360 by 170 picture.
LEFT, RIGHT, TOP, BOTTOM = 42, 342, 12, 132

_CURVE_FOOT = 62
_USUAL_REACH = 800
_MAX_TICKS = 8
_MAX_POINTS = 50
_MIN_SPAN = 4
_MAX_DAYS = 150
_DAYS_WITHOUT_A_YEAR = 300


class Point(NamedTuple):
    x: str
    y: str


class AxisTick(NamedTuple):
    position: str
    label: str


class Chart(NamedTuple):
    """A line chart. `mark` is the point to draw the eye to."""

    description: Message
    axis: Message
    line: str
    mark: Point
    across: Sequence[AxisTick]
    up: Sequence[AxisTick]


class Plot(NamedTuple):
    """The values at the plot's four edges. `foot` is the lower edge's place in the picture."""

    left: float
    right: float
    bottom: float
    top: float
    foot: int = BOTTOM

    def x(self, value: float) -> str:
        share = (value - self.left) / (self.right - self.left)
        return f"{LEFT + (RIGHT - LEFT) * share:.1f}"

    def y(self, value: float) -> str:
        share = (value - self.bottom) / (self.top - self.bottom)
        return f"{self.foot - (self.foot - TOP) * share:.1f}"

    def line(self, points: Iterable[tuple[float, float]]) -> str:
        return " ".join(f"{self.x(across)},{self.y(up)}" for across, up in points)


def expected_curve(pairing: Pairing) -> Chart:
    lead, expected = pairing.player.rating - pairing.game.opponent, pairing.expected()
    reach = _USUAL_REACH * max(1, ceil(abs(lead) / _USUAL_REACH))
    plot = Plot(left=-reach, right=reach, bottom=0, top=1, foot=_CURVE_FOOT)
    ends = {-reach: Message("{gap} behind", gap=reach), reach: Message("{gap} ahead", gap=reach)}
    return Chart(
        description=_standing(lead, percent(expected)),
        axis=Message("{percent}%", percent=percent(expected)),
        line=plot.line(curve(pairing, reach)),
        mark=Point(plot.x(lead), plot.y(expected)),
        across=[AxisTick(plot.x(gap), label) for gap, label in ends.items()],
        up=(),
    )


def _standing(lead: float, share: str) -> Message:
    if lead > 0:
        return Plural(
            "{count} point ahead, you expect {percent}% of the points.",
            "{count} points ahead, you expect {percent}% of the points.",
            lead,
            percent=share,
        )
    if lead < 0:
        return Plural(
            "{count} point behind, you expect {percent}% of the points.",
            "{count} points behind, you expect {percent}% of the points.",
            -lead,
            percent=share,
        )
    return Message("Level in rating, you expect {percent}% of the points.", percent=share)


def rating_by_game(result: AnyResult, player: AnyPlayer, games: Sequence[AnyGame]) -> Chart | None:
    """Returns a chart of what the games up to each one would give. A long list has a point every few games."""
    skipped = {game.position for game in result.skipped}
    counted = [game for position, game in enumerate(games) if position not in skipped]
    total = len(counted)
    if result.start is None or not counted:
        return None
    ratings = ratings_along(result.system, player, counted, [*range(0, total, ceil(total / _MAX_POINTS)), total])
    plot = _around(0, total, ratings.values())
    last, whole = ratings[total], result.system.scale.whole
    return Chart(
        description=Message(
            "Game by game, from {start} to {last}.", start=whole(result.start, 0), last=whole(last, result.start)
        ),
        axis=Message("Games counted"),
        line=plot.line(ratings.items()),
        mark=Point(plot.x(total), plot.y(last)),
        across=[AxisTick(plot.x(game), plain(game)) for game in range(0, total + 1, ceil(total / _MAX_TICKS))],
        up=_rating_ticks(plot),
    )


def rating_over_time(games: Sequence[PlayedGame], best: float | None) -> Chart | None:
    """Returns a chart with a point for the start, the `best` and each day, or each game if all are on one day."""
    rated = [(game, rating) for game in games if (rating := game.after) is not None]
    if not rated:
        return None
    days = [game.match.date.toordinal() for game, _ in rated if game.match.date]
    dated = len(set(days)) > 1
    across = days if dated else range(1, len(rated) + 1)
    day_ends = list({place: at for at, place in enumerate(across)}.values())
    peak = [at for at, (_, rating) in enumerate(rated) if rating == best][-1:]
    shown = sorted({*day_ends[:: -ceil(len(day_ends) / _MAX_DAYS)], *peak})
    points: list[tuple[float, float]] = [(across[at], rated[at][1]) for at in shown]
    first, last = across[0], across[-1]
    if (start := rated[0][0].before) is not None:
        points.insert(0, (first - max(1, (last - first) / len(points)), start))
    plot = _around(min(points[0][0], last - 1), last, [rating for _, rating in points])
    places = sorted({first, (first + last) // 2, last})
    return Chart(
        description=Message(
            "The rating went from {start} to {last}.",
            start=fixed(points[0][1]),
            last=fixed(points[-1][1]),
        ),
        axis=NOTHING if dated else periods.span(games[0].match.date, games[-1].match.date),
        line=plot.line(points),
        mark=Point(plot.x(last), plot.y(points[-1][1])),
        across=[
            AxisTick(plot.x(place), _day_label(place, last - first) if dated else plain(place)) for place in places
        ],
        up=_rating_ticks(plot),
    )


def _day_label(ordinal: int, span: int) -> Message:
    day = date.fromordinal(ordinal)
    return periods.short_day(day) if span < _DAYS_WITHOUT_A_YEAR else periods.month(day)


def _around(left: float, right: float, ratings: Collection[float]) -> Plot:
    low, high = min(ratings), max(ratings)
    margin = _MIN_SPAN / 2 if high - low < _MIN_SPAN else 0
    return Plot(left, right, bottom=low - margin, top=high + margin)


def _rating_ticks(plot: Plot) -> list[AxisTick]:
    return [
        AxisTick(plot.y(rating), fixed(rating)) for rating in (plot.bottom, (plot.bottom + plot.top) / 2, plot.top)
    ]
