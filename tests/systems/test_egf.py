import pytest

from calculator import Game, InputError, Player, system
from calculator.systems.egf import EGF, grade


def rate(rating, opponent, result, stones=0, tournament="A"):
    return system("egf", class_=tournament).rate(Player(rating), [Game(opponent, result, facts={"stones": stones})])


@pytest.mark.parametrize(
    ("game", "change"),
    [
        # European Go Database figures, saved in github.com/Jonii/go-record-parser.
        ((2705.84, 2268.985, "win", -4), 1.588),
        ((2705.84, 2057.534, "loss", -6), -4.252),
        ((1800, 2028.143, "draw", 0, "B"), 5.845),
        # Test values of github.com/barcicki/GorCalculator.
        ((408, 1613, "win", 9), 61.612),
        ((2341, 308, "win", 1), 0.096),
    ],
)
def test_published_changes(game, change):
    assert rate(*game).change == pytest.approx(change, abs=0.001)


def test_the_bonus_can_outweigh_a_loss():
    assert rate(100, 2700, "loss").change > 0


def test_no_rating_goes_below_minus_900():
    assert rate(-899, -899, "loss").new_rating == -900


def test_a_handicap_may_not_reach_3300():
    with pytest.raises(InputError, match="under 3300"):
        rate(2450, 2800, "win", 9)


@pytest.mark.parametrize(
    ("text", "rating"),
    [("1d", 2100), ("1K", 2000), ("20 kyu", 100), ("3 dan", 2300), ("2.125", 2.125), ("1,800", 1800)],
)
def test_grades_and_decimals(text, rating):
    assert EGF.read_rating(text, "Rating") == rating


def test_the_grade_shown():
    assert [grade(rating) for rating in (2049.9, 2050, 2150, 100)] == ["1 kyu", "1 dan", "2 dan", "20 kyu"]


@pytest.mark.parametrize("heading", ["Stones", "Handicap"])
def test_in_an_event_black_takes_the_stones(site, heading):
    results = f"White,Black,Result,{heading}\nAnn,Bob,1-0,4"
    assert site.ratings("Ann,2705.84\nBob,2268.985", results, "Change", system="egf")["Ann"] == "1.588"


def test_an_event_names_the_line_with_no_grade_or_too_many_stones(site):
    page = site.event("Ann,7d\nBob,8d\nCy,", "White,Black,Result,Stones\nAnn,Bob,1-0,9", system="egf")
    assert [error[:26] for error in page.errors()] == ["Players – Line 3: Cy has n", "Results – Line 2: A rating"]


def test_the_performance_follows_gors_curve():
    # Odds of three to one: 3300 − 1200 ÷ 3^(1/7), less 150 for taking two stones.
    games = [Game(2100, "win", 3, {"stones": 2}), Game(2100, "loss", 1, {"stones": 2})]
    assert EGF.performance(EGF.rate(Player(2000), games)) == pytest.approx(3150 - 1200 / 3 ** (1 / 7), abs=0.01)
