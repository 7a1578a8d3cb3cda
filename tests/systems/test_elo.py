"""Expected values are worked by hand from the formula."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from calculator import Game, InputError, Player, system
from calculator.player.what_if import Pairing
from calculator.systems import SYSTEMS
from calculator.systems.elo import PROFILES

ratings = st.floats(-1000, 10_000)
results = st.sampled_from(["win", "draw", "loss"])
settings = st.fixed_dictionaries(
    {"key": st.sampled_from([p.key for p in PROFILES]), "k": st.floats(0.1, 400), "scale": st.floats(50, 2000)}
)


def change(rating, games, **settings):
    return system(**settings).rate(Player(rating), games).change


@pytest.mark.parametrize(("result", "wanted"), [("win", 12.8013), ("draw", 2.8013), ("loss", -7.1987)])
def test_one_game(result, wanted):
    assert change(1500, [Game(1600, result)]) == pytest.approx(wanted, abs=1e-4)


@pytest.mark.parametrize(
    ("key", "gap"),
    [("standard", 700), ("chess-club", 400), ("go-club", 600), ("tabletop", 500), ("online-arena", 350)],
)
def test_a_profile_caps_both_ways(key, gap):
    upset = 20 - 20 / (1 + 10 ** (gap / 400))
    assert change(1400, [Game(2100, "win")], key=key) == pytest.approx(upset)
    assert change(2100, [Game(1400, "loss")], key=key) == pytest.approx(-upset)


def test_advantage_comes_before_the_cap():
    game = Game(2100, "win", facts={"advantage": 300})
    assert change(1400, [game], cap=400) == pytest.approx(20 * 10 / 11)


@pytest.mark.parametrize(("rating", "wanted"), [(1005, -5), (900, 0), (1100, -10)])
def test_a_floor_stops_a_fall_and_lifts_nobody(rating, wanted):
    assert change(rating, [Game(rating, "loss")], floor=1000) == wanted


def test_a_ladder_weighs_recent_games_more():
    games = [Game(1500, "win")] * 5 + [Game(1500, "loss")] * 5
    assert change(1500, games, k=32) == 0
    assert change(1500, games, k=32, order="running") == pytest.approx(-15.2, abs=0.05)


def test_games_that_do_not_count_keep_their_reasons():
    games = [Game(1500, "unplayed"), Game(1500, "win"), Game(None, "win"), Game(1500, "pending")]
    result = system().rate(Player(1500), games)
    assert result.change == 10
    reasons = [(game.position, game.reason) for game in result.skipped]
    assert reasons == [(0, "Bye or forfeit"), (2, "Unrated opponent"), (3, "Still to play")]


def test_an_unknown_result_is_refused():
    with pytest.raises(InputError):
        change(1500, [Game(1500, "won")])


@pytest.mark.parametrize(
    ("games", "settings", "wanted"),
    [
        ([Game(1500, "win", 3), Game(1500, "loss")], {}, 1690.849),  # 400 × log10(3)
        ([Game(1500, "win", 99), Game(1500, "loss")], {"cap": 100}, 2298.254),  # 400 × log10(99)
        ([Game(-1000, "win"), Game(0, "win"), Game(10_000, "loss")], {"scale": 50}, 5000),
        ([Game(1500, "win")], {}, None),
        ([Game(1500, "draw")], {"draw": 0}, None),
    ],
)
def test_exact_performance(games, settings, wanted):
    assert system(**settings).rate(Player(1500), games).performance == pytest.approx(wanted, abs=0.01)


@given(settings, ratings, ratings, results, st.floats(-1000, 1000))
def test_equal_k_is_zero_sum(settings, rating, opponent, result, advantage):
    game = Game(opponent, result, facts={"advantage": advantage})
    mine = Pairing(SYSTEMS[settings.pop("key")].using(**settings), Player(rating), game)
    assert mine.rate().change + mine.other_side({}).rate().change == pytest.approx(0, abs=1e-9)


@given(settings, ratings, ratings, st.none() | ratings)
def test_a_win_never_costs_points(settings, rating, opponent, floor):
    assert change(rating, [Game(opponent, "win")], floor=floor, **settings) >= 0


@given(
    settings, ratings, st.lists(st.tuples(ratings, results).map(lambda game: Game(*game)), min_size=1, max_size=12)
)
def test_nothing_changes_at_the_exact_performance(settings, rating, games):
    result = system(**settings).rate(Player(rating), games)
    assume(0 < result.tally.score < len(games))
    uncapped = settings | {"cap": 0, "k": 20}
    assert change(result.performance, games, **uncapped) == pytest.approx(0, abs=0.01)


def test_an_advantage_lowers_the_performance_by_as_much():
    games = [Game(1500, "draw", facts={"advantage": 70})]
    assert system().rate(Player(1500), games).performance == pytest.approx(1430, abs=0.01)


def test_a_players_own_k_holds_through_a_ladder_and_after_it():
    result = system(order="running").rate(Player(1500, {"k": 40}), [Game(1500, "win"), Game(1520, "loss")])
    assert [line.change for line in result.lines] == [20, -20]
    assert result.after == Player(1500, {"k": 40})
