"""How well a ladder predicts its games."""

from math import log
from types import SimpleNamespace

import pytest

from calculator import rate_sheet
from calculator.club import forecast
from calculator.model import Match, Side


def replay(results, players=""):
    return rate_sheet(results, players, order="running").season.replay


def expects(lead):
    return 1 / (1 + 10 ** (-lead / 400))


@pytest.mark.parametrize(
    ("places", "loss"), [((1, 2), -log(0.8)), ((2, 1), -log(0.2)), ((1, 1), -(log(0.8) + log(0.2)) / 2)]
)
def test_the_loss_is_the_log_of_the_chance_that_the_result_was_given(places, loss):
    assert forecast.loss(0.8, *places) == pytest.approx(loss)


def test_an_impossible_result_has_a_large_but_finite_loss():
    assert 20 < forecast.loss(1, 2, 1) < 50


def test_the_total_loss_can_start_at_a_later_game():
    played = replay("Ann 1-0 Bob\nAnn 0-1 Bob")
    assert forecast.total_loss(played) == pytest.approx(log(2) - log(expects(-20)))
    assert forecast.total_loss(played, 1) == pytest.approx(-log(expects(-20)))


@pytest.mark.parametrize(
    ("gap", "low"),
    [(1, 0), (49, 0), (50, 50), (99, 50), (100, 100), (199, 100), (200, 200), (300, 300), (900, 300)],
)
def test_a_game_goes_in_the_range_that_its_gap_has_reached(gap, low):
    assert list(forecast.favourites_by_gap(replay("Ann 1-0 Bob", f"Ann,{1500 + gap}\nBob,1500"))) == [low]


@pytest.mark.parametrize(
    ("game", "score", "wins"),
    [("Ann 1-0 Bob", 1, 1), ("Bob 0-1 Ann", 1, 1), ("Bob 1-0 Ann", 0, 0), ("Bob ½-½ Ann", 0.5, 0)],
)
def test_the_favourite_is_the_higher_rated_whoever_is_named_first(game, score, wins):
    [row] = forecast.favourites_by_gap(replay(game, "Ann,1700\nBob,1500")).values()
    assert row == pytest.approx((1, expects(200), score, wins))


def test_no_games_add_up_to_nothing():
    assert forecast.added_up([]) == (0, 0, 0, 0)


@pytest.mark.parametrize(("orders", "duels", "boost"), [(2, 2, 800), (3, 2, 200), (2, 3, 800)])
def test_the_smaller_boost_is_usual_where_most_games_are_finishing_orders(orders, duels, boost):
    sides = [Side((player,), player + 1) for player in range(3)]
    matches = [Match(tuple(sides))] * orders + [Match(tuple(sides[:2]))] * duels
    assert forecast.advice(matches, None) == (boost, boost, False)


@pytest.mark.parametrize("best", [0, 200, 400, 800, 1600])
def test_each_boost_is_tried_from_200_games(best):
    duel = Match((Side((0,), 1), Side((1,), 2)))

    def replay_with(boost):
        expected = 0.9 if boost == best else 0.5
        return SimpleNamespace(
            matches=[duel] * 200, forecasts=[(at, *duel.sides, 0, 0, expected) for at in range(200)]
        )

    assert forecast.advice([duel] * 200, replay_with) == (best, 800, True)
