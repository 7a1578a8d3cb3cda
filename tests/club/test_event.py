import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator import rate_sheet
from calculator.club.standings import net_change
from calculator.systems import SYSTEMS

LIST = "Name,Rating,Index,Age\nAnn,1700,3,15\nBob,1450,40,60\nCy,1550,9,24\nDi,1550,1,33"


def table(results, players=LIST, key="standard", **settings):
    return rate_sheet(results, players, **{"system": key, "order": "start", **settings}).players


def changes(*event, **settings):
    return {row.name: row.result.change for row in table(*event, **settings)}


def test_a_ladder_moves_both_players_between_games():
    # The second game is at a gap of 20.
    second = 20 / (1 + 10 ** (20 / 400))
    assert changes("Cy 1-0 Di\nCy 1-0 Di", order="running")["Cy"] == pytest.approx(10 + second)
    assert changes("Cy 1-0 Di\nCy 1-0 Di")["Cy"] == 20


def test_doubles_play_at_their_average_with_their_own_k():
    players = "Name,Rating,K\nAnn,1700,10\nBob,1400,40\nCy,1550,\nDi,1550,"
    assert changes("Ann & Bob 1-0 Cy & Di", players) == {"Ann": 5, "Bob": 20, "Cy": -10, "Di": -10}


def test_partners_of_unequal_rating_move_alike():
    # 1575 against 1550 expects 0.536.
    rows = {row.name: row.result for row in table("Ann & Bob 1-0 Cy & Di\nAnn & Bob 0-1 Cy & Di")}
    for name, sign in ("Ann", 1), ("Bob", 1), ("Cy", -1):
        assert [line.change for line in rows[name].lines] == pytest.approx(
            [9.282 * sign, -10.718 * sign], abs=0.001
        )
        assert rows[name].lines[0].gap == -25 * sign
    # An even score needs the team at 1550, which is 25 less for each partner.
    assert (rows["Ann"].performance, rows["Bob"].performance) == pytest.approx((1675, 1425), abs=0.01)


@pytest.mark.parametrize("order", ["start", "running"])
def test_a_finishing_order_is_one_game_played_at_once(order):
    rows = table("A > B = C > D", "", k=30, order=order)
    assert [row.result.change for row in rows] == pytest.approx([15, 0, 0, -15])
    assert [(row.rank, row.result.tally.games) for row in rows] == [(1, 1), (2, 1), (2, 1), (4, 1)]


def test_a_ladders_floor_holds_after_each_game():
    assert changes("Cy 0-1 Di\nCy 1-0 Ann", floor=1550, order="running")["Cy"] == pytest.approx(14.068, abs=0.001)


def test_the_net_change_shows_a_draining_pool():
    assert net_change(table("Cy ½-½ Di", draw=0.25)) == -10


games = st.builds(
    lambda players, result: f"{players[0]} {result} {players[1]}",
    st.permutations(["Ann", "Bob", "Cy", "Di"]),
    st.sampled_from(["1-0", "0-1", "½-½"]),
)


@given(
    st.sampled_from([key for key, system in SYSTEMS.items() if not system.traits.no_events]),
    st.lists(games, min_size=1, max_size=15),
    st.data(),
)
def test_order_does_not_matter_from_the_start(key, results, data):
    shuffled = data.draw(st.permutations(results))
    assert changes("\n".join(shuffled), key=key) == changes("\n".join(results), key=key)


sides = st.lists(st.sampled_from(["Ann", "Bob", "Cy", "Di"]), min_size=2, max_size=4, unique=True)
any_game = games | sides.map(" > ".join) | sides.map(" = ".join) | st.just("Ann & Cy 1-0 Bob & Di")


@given(
    st.lists(any_game, min_size=1, max_size=12), st.sampled_from([{}, {"floor": 1545, "draw": 0.3}, {"cap": 50}])
)
def test_the_ladders_loop_equals_rating_each_game_by_the_rules(results, settings):
    season = rate_sheet("\n".join(results), LIST, order="running", **settings).season
    players = season.event.players
    for match, after in zip(season.event.matches, season.replay.after, strict=True):
        players = [result.after for result in season.system.rate_event(players, [match])]
        assert list(after) == pytest.approx([players[position].rating for position in match.players])
    for position, totals in enumerate(season.replay.results):
        worked = season.replay.result_of(position)
        assert (*totals.tally, totals.new_rating) == pytest.approx((*worked.tally, worked.new_rating))
        assert totals.performance == pytest.approx(worked.performance, abs=0.01)
