import copy
import gc
import io
import pickle

import pytest

from calculator import Game, InputError, Player, rate_sheet, system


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


ROWS = [["Winner", "Loser"], ["Ann", "Bob"]]


@pytest.mark.parametrize(
    "source",
    [
        io.StringIO("Winner,Loser\nAnn,Bob"),
        io.BytesIO(b"Ann 1-0 Bob"),
        ROWS,
        iter(ROWS),
        [dict(zip(*ROWS, strict=True))],
    ],
    ids=["text file", "binary file", "rows", "reader", "dicts"],
)
def test_a_sheet_may_be_an_open_file_or_a_list(source):
    rated = rate_sheet(source, [{"Name": "Ann", "Rating": 1500}, {"Name": "Bob", "Rating": 1500.0}], order="start")
    assert [(one.name, one.rating) for one in rated.players] == [("Ann", 1510), ("Bob", 1490)]


@pytest.mark.parametrize(
    ("source", "words"), [(None, "NoneType"), (7, "int"), ({"a": 1}, "dict"), ([1], "list"), ("games.csv", "Path")]
)
def test_any_other_source_is_refused(source, words):
    with pytest.raises(InputError, match=words):
        rate_sheet(source)


def test_min_games_decides_who_has_a_rank():
    rated = rate_sheet("Ann 1-0 Bob\nBob 1-0 Cy", order="running", min_games=2)
    assert {one.name: one.rank for one in rated.players} == {"Ann": None, "Bob": 1, "Cy": None}


@pytest.mark.parametrize(
    "games", ["White,Black,Result\nAnn,Bob,1-0", "Ann 1-0 Bob", "Play,Player,Score\n1,Ann,9\n1,Bob,7"]
)
def test_a_rated_sheet_is_freed_without_the_garbage_collector(games):
    rate_sheet(games, order="running")
    gc.collect()
    assert len(rate_sheet(games, order="running").players) == 2
    assert gc.collect() == 0


@pytest.mark.parametrize("was_on", [True, False])
def test_the_garbage_collector_is_left_as_it_was_even_after_an_error(was_on):
    (gc.enable if was_on else gc.disable)()
    try:
        rate_sheet("Ann 1-0 Bob", order="running")
        with pytest.raises(InputError):
            rate_sheet("Ann 1-0 Bob", k="none")
        assert gc.isenabled() is was_on
    finally:
        gc.enable()
