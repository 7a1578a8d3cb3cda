import pytest

from calculator import Game
from calculator.systems.fide import norms

# The tables of Handbook B.01 for a GM norm, as score:lowest average. The other norms' are a fixed amount lower.
TABLES = {
    9: "7:2380 6.5:2434 6:2475 5.5:2520 5:2557 4.5:2600 4:2643 3.5:2680",
    10: "8:2380 7.5:2407 7:2451 6.5:2490 6:2528 5.5:2564 5:2600 4.5:2636 4:2672 3.5:2710",
    11: "9:2380 8.5:2389 8:2425 7.5:2467 7:2498 6.5:2535 6:2564 5.5:2600 5:2636 4.5:2665 4:2702",
}
LOWER = {"GM": 0, "IM": 150, "WGM": 200, "WIM": 350}
RESULTS = {"1": "win", "=": "draw", "0": "loss", "*": "pending", "+": "unplayed"}


def needed(title, average, games):
    found = norms.progress([Game(average, "pending")] * games)
    return next((one.needed for one in found if one.norm.title == title), None)


def page_for(site, opponents, scores, **inputs):
    results = [RESULTS[score] for score in scores]
    return site.get(
        "/games", **{"system": "fide", "rating": 2300, "opponent": opponents, "result": results, **inputs}
    )


@pytest.mark.parametrize("title", LOWER)
@pytest.mark.parametrize("games", TABLES)
def test_every_row_of_the_tables_at_both_its_ends(title, games):
    above = None
    for score, average in (map(float, row.split(":")) for row in TABLES[games].split()):
        assert needed(title, average - LOWER[title] - 1, games) == above
        assert needed(title, average - LOWER[title], games) == score
        above = score
    assert needed(title, 3000, games) == above


def test_only_the_lowest_is_lifted_and_the_unrated_count_at_1400(site):
    page = page_for(site, ["unrated", 1900, *[2500] * 7, 2800], "11====110+")
    # (2200 + 1900 + 17500) ÷ 9 and (1850 + 1900 + 17500) ÷ 9. 6 of 9 is 67%, which is +125.
    assert [page.figure(f"norm-{title}-average") for title in ("gm", "wim")] == ["2400", "2361"]
    assert page.figure("norm-gm-performance") == "2525"
    assert page.words("#goal-1 .sum") == [
        "1400 counts as 2200",
        "21600 ÷ 9 = 2400",
        "2400 + 125 = 2525",
        "2400 + 220 = 2620",
    ]


def test_the_performance_is_for_the_games_played_and_each_norm_has_its_verdict(site):
    page = page_for(site, [*[2400] * 7, 2500, 2500], "111==00**")
    # An average of 2422 needs 7, 5, 4½ and 3½. 4 of 7 is 57%, which is +50.
    assert page.figure("norm-im-performance") == "2450"
    assert page.words("#goals th .quiet") == [
        "Out of reach",
        "Needs 1 from the last 2 games",
        "Needs ½ from the last 2 games",
        "Meets the numbers",
    ]


def test_before_the_first_round_there_are_only_the_points_needed(site):
    page = page_for(site, [2230] * 9, "*" * 9)
    assert [page.figure(f"norm-{name}") for name in ("im-needed", "im-performance", "gm-needed")] == [
        "7",
        "none",
        "none",
    ]


@pytest.mark.parametrize(
    ("opponents", "scores", "key"),
    [([2029] * 9, "1" * 9, "fide"), ([2500] * 9, "1" * 8 + "+", "fide"), ([2500] * 9, "1" * 9, "fide-rapid")],
)
def test_nobody_else_sees_the_table(site, opponents, scores, key):
    page = page_for(site, opponents, scores, system=key)
    assert (page.status, page.select("#goals table")) == (200, [])


def test_each_norm_lifts_the_lowest_to_its_own_floor():
    found = norms.progress([Game(1500, "win"), *[Game(2700, "pending")] * 8])
    assert [one.field.total - 8 * 2700 for one in found] == [2200, 2050, 2000, 1850]
    assert {one.to_play for one in found} == {8}


def test_before_the_first_result_every_game_is_to_play():
    assert norms.progress([Game(2500, "pending")] * 9)[0].to_play == 9


@pytest.mark.parametrize(
    ("average", "games", "could"),
    [(2030, 3, True), (2029, 3, False), (2030, 2, False), (2030, 8, True), (2030, 9, False)],
)
def test_a_few_games_could_lead_to_a_norm_if_their_average_is_enough_for_one(average, games, could):
    assert norms.could_lead_to_a_norm([Game(average, "draw")] * games) is could
