import pytest

from calculator import Game, Player, system
from calculator.systems.fide_tables import difference, expected_percent

RESULTS = {"1": "win", "=": "draw", "0": "loss"}


def rate(rating, opponents, scores, key="fide", k=None, **facts):
    return system(key, k=k).rate(Player(rating, facts), map(Game, opponents, map(RESULTS.get, scores)))


def titles(result):
    return [step.title for step in result.explain().steps]


# Event changes published by FIDE, as collected and dated in
# github.com/zugzwang-foundation/Chess-ELO-Rating.
@pytest.mark.parametrize(
    ("rating", "k", "opponents", "scores", "change"),
    [
        pytest.param(2813, 10, [1787, 2025, 2310, 2400, 2505], "1111=", -2.5, id="2025-11-07"),
        pytest.param(2499, 10, [2099, 2322, 2422, 2325, 2255], "111==", 2.1, id="2025-10-31"),
        pytest.param(2054, 17, [2217, 1743, 1947, 2266, 2189, 2186], "111==1", 39.78, id="2026-09-05"),
        pytest.param(1617, 20, [1651, 1525], "01", -1.6, id="2025-10-01"),
    ],
)
def test_published_changes(rating, k, opponents, scores, change):
    assert rate(rating, opponents, scores, k=k).change == pytest.approx(change)


# An arbiter's report of 2025-08-30, in github.com/samuraitruong/vegashare. K is inferred.
@pytest.mark.parametrize(
    ("rating", "k", "opponents", "scores", "new", "performance"),
    [
        (2416, 10, [1613, 1671, 1930, 2087, 2082], "11111", 2421, 2677),
        (1641, 20, [1930, 1557, 1861, 1446], "0101", 1646, 1699),
        (1723, 20, [1500, 1459, 1855, 1930], "11=0", 1730, 1781),
    ],
)
def test_reported_ratings_and_performances(rating, k, opponents, scores, new, performance):
    result = rate(rating, opponents, scores, k=k)
    assert (result.new_rating, system("fide").performance(result)) == (new, performance)


def test_the_tables_edges():
    assert [expected_percent(-gap) for gap in (0, 3, 4, 391, 392, 735, 736)] == [50, 50, 51, 91, 92, 99, 100]
    assert (expected_percent(4), difference(0), difference(25), difference(100)) == (49, -800, -193, 800)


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


def test_k_times_games_counts_the_whole_month():
    result = rate(1600, [1600], "1", k=40, other_games=19)
    assert (result.change, "Limit K" in titles(result)) == (17.5, True)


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
