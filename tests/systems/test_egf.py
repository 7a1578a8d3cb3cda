import pytest

from calculator import Game, InputError, Player, system
from calculator.systems.egf import EGF
from calculator.systems.egf.working import grade


def rate(rating, opponent, result, stones=0, tournament="A"):
    return system("egf", class_=tournament).rate(Player(rating), [Game(opponent, result, facts={"stones": stones})])


@pytest.mark.parametrize(("tournament", "weight"), [("A", 1), ("B", 0.75), ("C", 0.5), ("D", 0.25)])
def test_each_class_has_its_weight(tournament, weight):
    # At 2300, con is 5^1.6 and the bonus is ln 2 ÷ 5.
    change = weight * (13.132639 / 2 + 0.138629)
    result = rate(2300, 2300, "win", tournament=tournament)
    assert (result.change, result.lines[0].change) == pytest.approx((change, change), abs=1e-6)


@pytest.mark.parametrize(("stones", "opponent"), [(1, 2050), (2, 2150), (9, 2850), (-1, 1950), (-4, 1650)])
def test_a_handicap_evens_out_100_a_stone_less_50(stones, opponent):
    assert rate(2000, opponent, "win", stones).tally.expected == pytest.approx(0.5)


def test_the_bonus_can_outweigh_a_loss():
    assert rate(100, 2700, "loss").change > 0


def test_no_rating_goes_below_minus_900():
    assert rate(-899, -899, "loss").new_rating == -900


@pytest.mark.parametrize(
    ("game", "words", "field"),
    [
        ((2450, 2800, "win", 9), "under 3300, and this makes 3300", "stones"),
        ((2800, 2450, "win", -9), "under 3300, and this makes 3300", "stones"),
        ((-901, 100, "win"), "below −900", "rating"),
        ((100, -901, "win"), "below −900", "rating"),
    ],
)
def test_the_scale_has_ends(game, words, field):
    with pytest.raises(InputError, match=words) as refusal:
        rate(*game)
    assert refusal.value.field == field


def test_the_lowest_rating_can_play():
    assert rate(-900, -900, "win").change > 0


@pytest.mark.parametrize(
    ("text", "rating"),
    [("1d", 2100), ("1K", 2000), ("20 kyu", 100), ("3 dan", 2300), ("2.125", 2.125), ("1,800", 1800)],
)
def test_grades_and_decimals(text, rating):
    assert EGF.scale.read(text, "Rating") == rating


def test_the_grade_shown():
    grades = [grade(rating) for rating in (2049.9, 2050, 2150, 100, 3200)]
    assert grades == ["1 kyu", "1 dan", "2 dan", "20 kyu", "9 dan"]


@pytest.mark.parametrize("heading", ["Stones", "Handicap"])
def test_in_an_event_black_takes_the_stones(site, heading):
    results = f"White,Black,Result,{heading}\nAnn,Bob,1-0,4"
    assert site.ratings("Ann,2705.84\nBob,2268.985", results, "Change", system="egf")["Ann"] == "1.5880"


def test_an_event_names_the_line_with_no_grade_or_too_many_stones(site):
    page = site.event("Ann,7d\nBob,8d\nCy,", "White,Black,Result,Stones\nAnn,Bob,1-0,9", system="egf")
    assert [error[:26] for error in page.errors()] == ["Players – Line 3: Cy: Give", "Results – Line 2: A rating"]


def test_the_performance_follows_gors_curve():
    # Odds of three to one: 3300 − 1200 ÷ 3^(1/7), less 150 for taking two stones.
    games = [Game(2100, "win", 3, {"stones": 2}), Game(2100, "loss", 1, {"stones": 2})]
    assert EGF.rate(Player(2000), games).performance == pytest.approx(3150 - 1200 / 3 ** (1 / 7), abs=0.01)
