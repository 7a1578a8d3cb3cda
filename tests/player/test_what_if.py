import pytest

from calculator import Game, Player
from calculator.player.target_score import score_needed
from calculator.player.what_if import ALL_GAPS, Pairing, gap_table
from calculator.systems import SYSTEMS

FIELD = (2000, 1950, 2050, 1900, 2100)


def system(key="standard", **settings):
    return SYSTEMS[key].using(**settings)


def needed(results, target, **settings):
    return score_needed(system(**settings), Player(1980), list(map(Game, FIELD, results)), target)


# The field expects 2.363 of 1980, and 1999.5 takes 19.5 ÷ 20 more: 3.338.
@pytest.mark.parametrize(
    ("results", "score"),
    [(["loss"] * 5, 3.5), (["pending"] * 5, 3.5), (["win", "win", "draw", "pending", "pending"], 1)],
)
def test_score_needed(results, score):
    assert needed(results, 2000).score == score


# 1998 takes 0.875 more than the 2.363 expected, and a win and two draws have made 1.8 of that.
@pytest.mark.parametrize(("draw", "score"), [(0.4, 2), (0.45, 1.45), (0.5, 1.5), (0.7, 1), (0.75, 0.75), (1, 1)])
def test_the_score_needed_is_one_that_wins_and_draws_can_make(draw, score):
    assert needed(["win", "draw", "draw", "pending", "pending"], 1998, draw=draw).score == pytest.approx(score)


def test_out_of_reach_gives_the_best_rating():
    assert needed(["loss"] * 5, 2100)[:3] == (None, 5, 2033)


def test_a_target_already_safe_needs_nothing():
    assert needed(["pending"] * 5, 1900).score == 0


def test_points_go_only_to_games_that_count():
    games = [Game(2000, "pending"), Game(None, "pending"), Game(2700, "pending")]
    assert score_needed(system("fide-rapid"), Player(2700), games, 2705)[:2] == (1, 1)


def test_the_gap_table_has_both_sides_and_the_own_gap():
    rows = {row.gap: row for row in gap_table(Pairing(system(), Player(1000), Game(1937, "win")), {}, ALL_GAPS)}
    assert list(rows) == [*range(0, 801, 50), 937]
    assert tuple(rows[100].theirs.stakes().values()) == pytest.approx((7.2, -2.8, -12.8), abs=0.01)
    assert tuple(rows[100].yours.stakes().values()) == pytest.approx((12.8, 2.8, -7.2), abs=0.01)
    expected = [rows[gap].theirs.expected() for gap in (0, 50, 100, 200, 300, 400, 600, 800)]
    assert expected == pytest.approx([0.50, 0.57, 0.64, 0.76, 0.85, 0.91, 0.97, 0.99], abs=0.005)
