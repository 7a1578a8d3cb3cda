"""How well a ladder's ratings predict its games, and which settings would do so best."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from math import fsum, log
from operator import itemgetter
from typing import NamedTuple

from calculator.model import Match
from calculator.systems.replay import Replay

ADVISED_K = 10
BOOSTS = (0, 200, 400, 800, 1600)
MIN_GAMES_TO_TUNE = 200  # on fewer, tuning did harm
GAP_RANGES = (0, 50, 100, 200, 300)
COIN = log(2)  # the loss of expecting ½ in every game

_USUAL_BOOST, _BOOST_FOR_FINISHING_ORDERS = 800, 200
_MIN_LOSS_SAVED = 2
_SUREST = 1e-12


class Advice(NamedTuple):
    """The boost to use with the advised K. `usual` is the one for such games, where nothing more is known."""

    boost: int
    usual: int
    was_tuned: bool


class Favourites(NamedTuple):
    """How the higher-rated sides did. Each pair in a finishing order has its share of one game."""

    games: float
    expected: float
    score: float
    wins: float


def advice(matches: Sequence[Match], replay_with: Callable[[int], Replay]) -> Advice:
    """Returns the boost that predicts the games best. `replay_with` replays them with the advised K and a boost."""
    finishing_orders = sum(len(match.sides) > 2 for match in matches)
    usual = _BOOST_FOR_FINISHING_ORDERS if 2 * finishing_orders > len(matches) else _USUAL_BOOST
    if len(matches) < MIN_GAMES_TO_TUNE:
        return Advice(usual, usual, was_tuned=False)
    losses = {boost: total_loss(replay_with(boost)) for boost in BOOSTS}
    best = min(BOOSTS, key=losses.__getitem__)
    return Advice(best if losses[usual] - losses[best] >= _MIN_LOSS_SAVED else usual, usual, was_tuned=True)


def total_loss(replay: Replay, first: int = 0) -> float:
    """Returns the log loss of the games from number `first` on. A finishing order's is the mean over its pairs."""
    forecasts = replay.forecasts[bisect_left(replay.forecasts, first, key=itemgetter(0)) :]
    losses = [loss(expected, one.place, other.place) for _, one, other, _, _, expected in forecasts]
    if len(replay.forecasts) == len(replay.matches):
        return fsum(losses)
    shares = _shares(replay)
    return fsum([shares[number] * own for (number, *_), own in zip(forecasts, losses, strict=True)])


def loss(expected: float, place: int, other_place: int) -> float:
    """Returns how surprising a result was, to ratings that expected this score of the first side."""
    if place == other_place:
        return -log(expected * (1 - expected) or _SUREST) / 2
    return -log((expected if place < other_place else 1 - expected) or _SUREST)


def favourites_by_gap(replay: Replay) -> dict[int, Favourites]:
    """Returns the higher-rated sides' results by the lowest gap of each range. Level sides have no favourite."""
    rows: dict[int, list[Favourites]] = {low: [] for low in GAP_RANGES}
    for gap, row in _favourites(replay):
        rows[max(low for low in GAP_RANGES if low <= gap)].append(row)
    return {low: added_up(own) for low, own in rows.items() if own}


def added_up(rows: Sequence[Favourites]) -> Favourites:
    return Favourites(*map(fsum, zip(*rows, strict=True))) if rows else Favourites(0, 0, 0, 0)


def _favourites(replay: Replay) -> Iterator[tuple[float, Favourites]]:
    shares = _shares(replay)
    for number, one, other, rating, other_rating, expected in replay.forecasts:
        if rating < other_rating:
            one, other, expected = other, one, 1 - expected
        won, drew, share = one.place < other.place, one.place == other.place, shares[number]
        if rating != other_rating:
            yield (
                abs(rating - other_rating),
                Favourites(share, share * expected, share * (won + drew / 2), share * won),
            )


def _shares(replay: Replay) -> list[float]:
    """Returns what each pair of sides counts for, by the game's number."""
    return [2 / (len(match.sides) * (len(match.sides) - 1)) for match in replay.matches]
