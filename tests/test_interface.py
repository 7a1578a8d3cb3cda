import copy
import pickle

import pytest

from calculator import Game, InputError, Player, system


@pytest.mark.parametrize(
    ("player", "game", "name"),
    [
        ({"prior_gmes": 6}, {}, "prior_gmes"),
        ({}, {"stone": 3}, "stone"),
        ({"stones": 3}, {}, "stones"),
        ({}, {"rd": 80}, "rd"),
    ],
)
def test_a_fact_that_no_system_knows_is_refused(player, game, name):
    with pytest.raises(InputError, match=f"“{name}”"):
        system("uschess").rate(Player(1500, player), [Game(1500, "win", facts=game)])


def test_another_systems_facts_are_ignored():
    game = Game(1500, "win", facts={"stones": 3, "opponent_k": 10})
    assert system().rate(Player(1500, {"rd": 80, "prior_games": 6}), iter([game])).change == 10


def test_periods_chain_through_the_player():
    us_chess = system("uschess")
    first = us_chess.rate(Player(None), [Game(1400, "draw")])
    # One prior game at 1400 and a draw against 1600 meet half-way.
    assert us_chess.rate(first.after, [Game(1600, "draw")]).after == Player(1500, {"prior_games": 2})


def test_steps_and_errors_are_english_strings():
    step = system().rate(Player(1500), [Game(1600, "win")]).explain().steps[0]
    assert step == ("Rating gap", "1600 − 1500 = 100", "")
    with pytest.raises(InputError) as refusal:
        system().rate(Player(1500), [Game(1600, "{won}")])
    for error in refusal.value, copy.deepcopy(refusal.value), pickle.loads(pickle.dumps(refusal.value)):
        assert str(error) == "A result is win, draw, loss, unplayed or pending, not “{won}”"


@pytest.mark.parametrize(
    ("key", "settings", "choices"),
    [
        ("elo", {}, "standard, chess-club"),
        ("standard", {"order": "ladder"}, "start or running"),
        ("standard", {"kk": 20}, "k, boost, order"),
        ("standard", {"k": float("nan")}, "like 20"),
        ("egf", {"class_": "E"}, "C or D"),
    ],
)
def test_a_bad_system_or_setting_is_refused_with_the_choices(key, settings, choices):
    with pytest.raises(InputError, match=choices):
        system(key, **settings)
