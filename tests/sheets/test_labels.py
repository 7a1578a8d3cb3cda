"""Kinds of game and seasons: which there are, and where a season starts and stops."""

from datetime import date

import pytest

from calculator.model import Match, Side
from calculator.sheets import labels


def matches(*games):
    """Each game is its day in January, and its season."""
    duel = Side((0,), 1), Side((1,), 2)
    return [Match(duel, 1, day and date(2024, 1, day), season=season, category=season) for day, season in games]


@pytest.mark.parametrize(("kinds", "expected"), [("a", []), ("abb", ["b", "a"])])
def test_one_kind_or_season_is_no_choice(kinds, expected):
    games = matches(*((1, kind) for kind in kinds))
    assert labels.categories(games, True) == labels.seasons(games, True) == expected


@pytest.mark.parametrize(
    ("games", "starts"),
    [
        ([(1, "a"), (2, "a"), (2, "b")], {"a": 0, "b": 1}),
        ([(1, "a"), (1, "a"), (1, "b")], {"a": 0, "b": 2}),
        ([(1, ""), (1, "a")], {"a": 0}),
        ([(1, "a"), (2, "b"), (2, "b"), (2, "c")], {"a": 0, "b": 1, "c": 3}),
        ([(None, "a"), (None, "a"), (None, "b")], {"a": 0, "b": 2}),
    ],
)
def test_a_season_starts_on_the_morning_of_its_first_game_unless_another_did(games, starts):
    assert labels.season_starts(matches(*games)) == starts


def test_a_game_with_no_season_takes_that_of_its_day():
    games = matches((1, ""), (2, "a"), (3, ""), (4, ""), (4, "b"), (5, ""))
    labels.fill_seasons(games)
    assert "".join(game.season for game in games) == "aaabbb"


SEASONS = """Date,Winner,Loser,Season
2023-01-02,Ann,Bob,Spring
2023-06-02,Bob,Cy,Summer
2023-06-03,Di,Cy,Spring
2024-01-02,Ed,Ann,Winter"""


@pytest.mark.parametrize(("season", "played"), [("Spring", 1), ("summer", 3), ("Winter", 4), ("2023", 3)])
def test_a_season_ends_where_the_next_starts(rate, season, played):
    assert len(rate("", SEASONS, season=season, order="running").games()) == played


def test_a_game_that_was_put_off_stays_with_its_season(rate):
    ranking = rate("", SEASONS, season="Spring", order="running").sheet.ranking
    assert [game.line for game in ranking.postponed] == [4]


@pytest.mark.parametrize("season", ["2023", "2025"])
def test_a_year_with_no_game_is_refused_with_the_one_that_has_them(rate, season):
    [error] = rate("", "Date,Winner,Loser\n2024-01-02,Ann,Bob", season=season).errors()
    assert season in error
    assert "2024" in error


def test_a_kind_of_game_keeps_every_listed_player_and_only_its_own_newcomers(rate):
    results = "Game,Winner,Loser\nGo,Cy,Di\nAzul,Ed,Bob\nGo,Cy,Di"
    rated = rate("Ann,1500\nBob,1500", results, category="Azul", add_newcomers=True)
    assert rated.scores() == {"Ann": "0/0", "Bob": "0/1", "Ed": "1/1"}
