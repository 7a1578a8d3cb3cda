"""What every system says of each single game, beside the new rating."""

import pytest

from calculator import Game, Player, system
from calculator.systems import SYSTEMS

FACTS = {"index": 9, "age": 40, "rd": 80}


def result(key, *games):
    return system(key).rate(Player(1800, FACTS), [game._replace(facts={"opponent_rd": 80}) for game in games])


@pytest.mark.parametrize("key", SYSTEMS)
def test_the_gap_is_how_far_the_opponent_is_above(key):
    assert [result(key, Game(opponent, "win")).lines[0].gap for opponent in (1700, 1950)] == [-100, 150]


@pytest.mark.parametrize("key", [key for key, one in SYSTEMS.items() if not one.traits.no_totals])
def test_a_weight_is_so_many_such_games(key):
    weighted = result(key, Game(1700, "win", 3), Game(1900, "loss", 2))
    singly = result(key, *[Game(1700, "win")] * 3, *[Game(1900, "loss")] * 2)
    assert (weighted.change, weighted.performance) == pytest.approx((singly.change, singly.performance), abs=0.01)
    if singly.lines[0].change is not None:
        assert weighted.lines[0].change == pytest.approx(3 * singly.lines[0].change)


@pytest.mark.parametrize("key", ["standard", "fide", "dwz", "egf", "lichess"])
def test_the_games_changes_add_up_to_the_whole(key):
    rated = result(key, Game(1700, "win"), Game(1950, "draw"), Game(1820, "loss"))
    assert sum(line.change for line in rated.lines) == pytest.approx(rated.change)
