import pytest

from calculator import Game, Player, system
from calculator.systems.fide import rules
from calculator.systems.fide.tables import difference, expected_percent

RESULTS = {"1": "win", "=": "draw", "0": "loss"}


def rate(rating, opponents, scores, key="fide", k=None, **facts):
    return system(key, k=k).rate(Player(rating, facts), map(Game, opponents, map(RESULTS.get, scores)))


def titles(result):
    return [step.title for step in result.explain().steps]


# Table 8.1.2 as the handbook prints it, from 50 percent up.
GAPS = """
    0-3 4-10 11-17 18-25 26-32 33-39 40-46 47-53 54-61 62-68 69-76 77-83 84-91 92-98 99-106 107-113 114-121
    122-129 130-137 138-145 146-153 154-162 163-170 171-179 180-188 189-197 198-206 207-215 216-225 226-235
    236-245 246-256 257-267 268-278 279-290 291-302 303-315 316-328 329-344 345-357 358-374 375-391 392-411
    412-432 433-456 457-484 485-517 518-559 560-619 620-735 736-2000
"""
# Table 8.1.1 as the handbook prints it, from 100 percent down.
DIFFERENCES = """
    800 677 589 538 501 470 444 422 401 383 366 351 336 322 309 296 284 273 262 251 240 230 220 211 202 193
    184 175 166 158 149 141 133 125 117 110 102 95 87 80 72 65 57 50 43 36 29 21 14 7 0
"""


def test_every_cell_of_the_expected_score_table():
    for percent, gaps in zip(range(50, 101), GAPS.split(), strict=True):
        for gap in map(int, gaps.split("-")):
            assert (expected_percent(-gap), expected_percent(gap)) == (percent, 100 - percent)


def test_every_cell_of_the_difference_table():
    for percent, points in zip(range(100, 49, -1), map(int, DIFFERENCES.split()), strict=True):
        assert (difference(percent), difference(100 - percent)) == (points, -points)


def test_the_guide_prints_both_tables(site):
    gaps, differences, *_ = site.get("/guide").select("#systems details details table:not(.gaps)")
    printed = [row.get_text("|", strip=True) for row in gaps.select("tbody tr")]
    wanted = [f"{gaps.replace('-', ' to ')}|{50 + n}%|{50 - n}%" for n, gaps in enumerate(GAPS.split())]
    assert printed == [*wanted[:-1], "736 or more|100%|0%"]
    assert differences.select("tbody tr")[24].get_text("|", strip=True) == "75%|+193|25%|−193"


@pytest.mark.parametrize(
    ("key", "rating", "opponent", "change", "step"),
    [
        ("fide", 2649, 1800, 0.8, "The 400-point rule"),
        ("fide", 2650, 1800, 0, "No 400-point limit"),
        ("fide", 1500, 2700, 9.2, "The 400-point rule"),
        ("fide-rapid", 2700, 2200, 0.8, "The 400-point rule"),
    ],
)
def test_the_400_point_rule(key, rating, opponent, change, step):
    result = rate(rating, [opponent], "1", key, k=10)
    assert result.change == pytest.approx(change)
    assert step in titles(result)


@pytest.mark.parametrize(
    ("rating", "opponent", "counts"),
    [(2601, 2001, False), (2001, 2601, False), (2600, 2000, True), (2601, 2002, True)],
)
def test_the_600_point_rule(rating, opponent, counts):
    assert bool(rate(rating, [opponent], "0", "fide-rapid").lines) is counts


@pytest.mark.parametrize(
    ("k", "games", "limited"), [(40, 17, 40), (40, 18, 38), (40, 20, 35), (20, 35, 20), (20, 36, 19)]
)
def test_k_is_cut_so_that_k_times_the_months_games_stays_within_700(k, games, limited):
    result = rate(1600, [1600], "1", k=k, other_games=games - 1)
    assert (result.change, result.lines[0].change) == (limited / 2, limited / 2)
    assert ("Limit K" in titles(result)) == (limited < k)


@pytest.mark.parametrize(("rating", "change"), [(2399, 10), (2400, 5)])
def test_a_blank_k_follows_the_rating(rating, change):
    assert rate(rating, [rating], "1").change == change


def test_the_next_month_keeps_k_but_not_this_months_games():
    result = system("fide").rate(Player(1600, {"k": 40, "other_games": 3}), [Game(1600, "win")])
    assert result.after == Player(1620, {"k": 40})


@pytest.mark.parametrize(("score", "new"), [("0", 1495), ("=", 1501), ("1", 1506)])
def test_halves_go_away_from_zero(score, new):
    assert rate(1500, [1535], score, k=10).new_rating == new


def test_under_1400_is_unrated():
    assert rate(1405, [1405], "0").new_rating is None
    assert rate(1410, [1410], "0").new_rating == 1400


@pytest.mark.parametrize(
    ("opponents", "scores", "rating"),
    [
        ([1902, 1877, 1884, 2012, 1832], "==101", 1922),  # published by FIDE
        ([1800] * 4, "1111", None),
        ([2200] * 5, "00000", None),
        ([2400] * 5, "11111", 2200),
        ([1400] * 5, "=0000", None),  # 1514 − 230
        ([1562] * 5, "=0000", 1400),  # 1630 − 230
        ([1561] * 5, "=0000", None),
    ],
)
def test_a_first_rating(opponents, scores, rating):
    assert rate(None, opponents, scores).new_rating == rating


def test_the_opponent_does_not_inherit_k(site):
    page = site.get("/", system="fide", rating=2400, opponent=2400, result="win", k=40)
    assert (page.figure("change"), page.figure("opponent-change")) == ("+20.00", "−5.00")


def test_an_event_treats_low_ratings_as_unrated_and_says_so(site):
    event = "Ann,1600\nBob,1500\nCy,1250", "Bob,Ann,1-0\nCy,Ann,1-0"
    assert site.ratings(*event, system="fide") == {"Ann": "1587", "Bob": "1513", "Cy": ""}
    page = site.event(*event, system="fide")
    assert "FIDE standard starts at 1400, so these are unrated: Cy." in page.words(".note")
    assert page.words("#not-counted li") == ["For Ann, against Cy: Unrated opponent"]


@pytest.mark.parametrize(("other_games", "k"), [(0, 40), (16, 40), (17, 38), (34, 20), (35, 19)])
def test_the_stakes_have_k_limited_by_the_months_games(other_games, k):
    player = rules.Player(1800, k=40, other_games=other_games)
    assert rules.stakes(rules.Settings(), 1800, player, 1800) == {"win": k / 2, "draw": 0, "loss": -k / 2}


def test_the_surplus_is_the_score_less_the_tables_expectation():
    record = rules.change(rules.Settings(), 1800, rules.Player(1800), [rules.Game(1900, "win")])
    assert record.surplus == pytest.approx(1 - 0.36)


@pytest.mark.parametrize(
    ("rating", "peak", "result", "kept"),
    [
        (2289, None, "win", None),
        (2290, None, "win", 2300),
        (2300, None, "loss", 2300),
        (1800, 1900, "win", 1900),
        (1800, 1805, "win", 1810),
    ],
)
def test_the_peak_is_kept_where_it_is_known_or_could_change_k(rating, peak, result, kept):
    record = rules.change(rules.Settings(), rating, rules.Player(rating, peak=peak), [rules.Game(rating, result)])
    assert record.after.peak == kept


@pytest.mark.parametrize(("month", "games", "is_pooled"), [(3, 2, True), (None, 2, False), (3, 5, False)])
def test_only_dated_games_that_give_no_rating_yet_are_pooled(month, games, is_pooled):
    settings = rules.Settings(year=2026, month=month)
    record = rules.first_rating(settings, rules.Player(None), [rules.Game(1800, "draw", games)])
    assert (record.after.pooled is not None) is is_pooled
    assert record.opponents_total == 1800 * games
