"""Rules that only show in a whole event or season."""

import pytest

from calculator import rate_sheet
from calculator.export.ratings_file import as_csv

FIDE_LIST = "Name,Rating\nAnn,\nBob,1700"


def anns_rating(*games):
    rows = "\n".join(f"{month}-05,Ann,Bob,{result}" for month, results in games for result in results.split())
    rated = rate_sheet(f"Date,White,Black,Result\n{rows}", FIDE_LIST, system="fide", period="month")
    return next(player.rating for player in rated.players if player.name == "Ann")


def test_fide_pools_a_newcomers_games():
    # (6 × 1700 + 2 × 1800) ÷ 8, and 50% adds nothing.
    assert anns_rating(("2026-03", "1-0 0-1"), ("2026-04", "1-0 0-1"), ("2026-05", "1-0 0-1")) == 1725


def test_fide_drops_a_first_event_with_no_points():
    assert anns_rating(("2026-02", "0-1 0-1 0-1"), ("2026-03", "1-0 0-1 1-0"), ("2026-04", "0-1 1-0 0-1")) == 1725


def test_fide_keeps_a_second_event_with_no_points():
    # (5 × 1700 + 2 × 1800) ÷ 7 = 1728.6, and 3 of 7 is 43%, which table 8.1.1 makes −50.
    assert anns_rating(("2026-01", "0-1 0-1"), ("2026-02", "0-1 0-1 0-1"), ("2026-03", "1-0 1-0")) == 1679


@pytest.mark.parametrize(("later", "rating"), [("2026-04", 1725), ("2026-05", None)])
def test_fide_pools_for_26_months(later, rating):
    assert anns_rating(("2024-03", "1-0 0-1 1-0"), (later, "0-1 1-0 0-1")) == rating


def test_a_us_chess_newcomer_who_loses_three_games_is_rated_101():
    # As US Chess published for such a player in August 2026.
    players = "Name,Rating,Age\nAnn,,6\nBob,300,\nCy,280,\nDi,250,"
    assert rate_sheet("Bob 1-0 Ann\nCy 1-0 Ann\nDi 1-0 Ann", players, system="uschess").players[-1].rating == 101


@pytest.mark.parametrize(("day", "is_said"), [("2021-03-31", True), ("2021-04-01", False)])
def test_games_from_before_the_rules_are_pointed_out(day, is_said):
    notes = rate_sheet(f"{day} Ann 1-0 Bob", "Ann,1d\nBob,1d", system="egf").notes
    assert any("before 2021-04-01" in note for note in notes) == is_said


def test_no_figure_in_the_csv_has_three_decimals():
    text = as_csv(rate_sheet("Ann 1-0 Bob", "Ann,2100.557\nBob,2000", system="egf")).decode()
    assert ",2100.5570," in text
    assert not [cell for cell in text.split(",") if cell[-4:-3] == "."]


@pytest.mark.parametrize("damaged", ["2100557", "2.100.557", "-500250"])
def test_a_rating_that_lost_its_point_is_refused_with_the_cause(damaged):
    file = f"Name,Rating,Previous,Change,System\nAnn,{damaged},2090000,10557,egf\nBob,1800,1800,0,egf"
    assert "lost its decimal point" in rate_sheet("Ann 1-0 Bob", file).problems[0].text
