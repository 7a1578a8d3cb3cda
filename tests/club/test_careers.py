"""Each player's games and ratings, as a ladder shows them."""

from math import sqrt

import pytest

from calculator import rate_sheet

PLAYERS = "Ann,1800\nBob,1800\nCy,1800\nDi,0"


def rated(*games, players=PLAYERS, **options):
    return rate_sheet("\n".join(games), players, as_ladder=True, add_newcomers=True, **options)


@pytest.mark.parametrize(
    ("days", "options", "several"),
    [
        (["03-04", "03-04"], {}, False),
        (["03-04", "03-05", "03-05"], {}, True),
        (["03-04", "03-05", "03-05"], {"since": "2026-03-05"}, False),
        (["03-04", "03-05"], {"since": "2026-03-06"}, False),
    ],
)
def test_whether_the_games_shown_are_of_several_days(days, options, several):
    assert rated(*(f"2026-{day} Ann 1-0 Bob" for day in days), **options).ladder.has_several_days is several


def test_all_time_counts_from_the_first_game():
    assert rated("2026-03-04 Ann 1-0 Bob", "2026-03-05 Ann 1-0 Bob").ladder.first == 0


def test_a_name_that_stands_only_in_a_bye_is_not_shown_unless_it_is_listed():
    ladder = rated("Ed 1-0 bye", "Ann 1-0 Bob").ladder
    assert {career.name for career in ladder.standings} == {"Ann", "Bob", "Cy", "Di"}


def test_a_game_has_points_of_its_own_only_on_a_ladder():
    assert [rated("Ann 1-0 Bob").ladder.points_won(0, player) for player in (0, 1)] == [10, -10]
    assert rated("Ann 1-0 Bob", order="start").ladder.points_won(0, 0) is None


@pytest.mark.parametrize(("games", "ratings"), [(["Ann 1-0 Bob"], [1801, 1799]), (["Ann 0-1 Bob"], [1799, 1801])])
def test_half_a_point_is_rounded_away_from_the_rating_before(games, ratings):
    assert [career.rating for career in rated(*games, k=1).ladder.careers[:2]] == ratings


def test_a_half_goes_by_the_last_game_and_not_the_one_before():
    # Each game is between equals, so Ann goes from 1800 down to 1799.5 and 1799, and up to 1799.5.
    players = "Name,Rating,K\nAnn,1800,1\nBob,1800,1\nCy,1799.5,1\nDi,1799,1"
    ladder = rated("Ann 0-1 Bob", "Ann 0-1 Cy", "Ann 1-0 Di", players=players).ladder
    assert (ladder.season.replay.ends[0].rating, ladder.careers[0].rating) == (1799.5, 1800)


@pytest.mark.parametrize(
    ("period", "days", "several"),
    [
        ("day", ["2026-03-04", "2026-03-04"], False),
        ("day", ["2026-03-04", "2026-03-05"], True),
        ("month", ["2026-03-01", "2026-03-31"], False),
        ("month", ["2025-03-31", "2026-03-01"], True),
        ("month", ["2025-12-31", "2026-01-01"], True),
        ("all", ["2026-03-04", "2026-04-05"], False),
    ],
)
def test_whether_a_season_has_several_periods(period, days, several):
    season = rated(*(f"{day} Ann 1-0 Bob" for day in days), system="fide", period=period).season
    assert season.has_several_periods is several


@pytest.mark.parametrize(("last", "months"), [("2025-12-31", 2), ("2026-01-01", 3), ("2026-11-01", 13)])
def test_months_follow_each_other_over_the_new_year(last, months):
    # Glickman's step 6, once for each month in which Cy does not play.
    players = "Name,Rating,RD\nAnn,1500,50\nBob,1500,50\nCy,1500,50"
    sheet = rated(
        "2025-11-01 Ann 1-0 Bob", f"{last} Ann 1-0 Bob", players=players, system="glicko2", period="month"
    )
    grown = sqrt(50**2 + months * (0.06 * 173.7178) ** 2)
    assert sheet.season.replay.ends[2].facts["rd"] == pytest.approx(grown)


def test_a_season_of_periods_runs_from_the_first_rating_to_the_last():
    # FIDE's table gives Ann 0.50 against an equal, and then 0.51 against someone 10 lower.
    sheet = rated("2026-03-04 Ann 1-0 Bob", "2026-04-04 Ann 1-0 Cy", system="fide", period="month")
    result = sheet.season.replay.results[0]
    assert (result.start, result.change, result.new_rating) == (1800, 20, 1820)


def test_games_that_do_not_count_keep_their_places_in_a_season_of_periods():
    days = ["03-04 Ann 1-0 Di", "03-05 Ann 1-0 Bob", "03-06 Ann 1-0 Cy", "04-04 Ann 1-0 Bob", "04-05 Ann 1-0 Di"]
    result = rated(*(f"2026-{day}" for day in days), system="fide", period="month").season.replay.results[0]
    assert [game.position for game in result.skipped] == [0, 4]


def test_a_period_that_has_begun_is_rated_as_it_then_stood():
    days = ["03-04 Ann 1-0 Bob", "03-05 Ann 1-0 Cy", "04-04 Bob 1-0 Cy"]
    replay = rated(*(f"2026-{day}" for day in days), system="fide", period="month").season.replay
    assert [replay.ratings_before(stop)[:3] for stop in range(4)] == [
        [1800, 1800, 1800],
        [1810, 1790, 1800],
        [1820, 1790, 1790],
        [1820, 1800, 1780],
    ]
