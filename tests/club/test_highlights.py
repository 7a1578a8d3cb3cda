"""A season's highlights. K is 20, so a win between equals is worth 10."""

import pytest

from calculator import rate_sheet
from calculator.club.highlights import highlights


def found(games, players="", **options):
    """The highlights, each as its figure and its players' names."""
    ladder = rate_sheet(
        "\n".join(games), players, as_ladder=True, add_newcomers=True, min_games=0, **options
    ).ladder
    names = ladder.season.event.names
    return {
        kind: one and (one.figure, *("&".join(names[at] for at in team) for team in one[1:] if team))
        for kind, one in highlights(ladder)._asdict().items()
    }


def test_one_game_between_equals_is_no_run_upset_or_improvement():
    assert found(["Ann 1-0 Bob"]) == {
        "most_improved": None,
        "longest_run": None,
        "biggest_upset": None,
        "most_games": (1, "Ann&Bob"),
    }


def test_with_nobody_ranked_there_are_none():
    assert set(found(["Ann 1-0 Bob"], "Name,Status\nAnn,guest\nBob,guest").values()) == {None}


def test_a_run_is_two_wins_or_more_and_a_draw_ends_it():
    assert found(["Ann 1-0 Bob", "Ann 1-0 Cy", "Ann ½-½ Bob", "Ann 1-0 Cy"])["longest_run"] == (2, "Ann")


@pytest.mark.parametrize(
    ("games", "upset"),
    [
        (["Ann 1-0 Bob"], (100, "Ann", "Bob")),
        (["Bob 0-1 Ann"], (100, "Ann", "Bob")),
        (["Bob 1-0 Ann"], None),
        (["Ann ½-½ Bob"], None),
        (["Bob 1-0 Cy", "Ann 1-0 Di"], (300, "Ann", "Di")),
        (["Ann 1-0 Di", "Bob 1-0 Cy"], (300, "Ann", "Di")),
        (["Ann 1-0 Bob", "Cy 1-0 Di"], (100, "Ann", "Bob")),
        (["Ann & Cy 1-0 Bob & Di"], (100, "Ann&Cy", "Bob&Di")),
        (["Ann & Di 1-0 Bob & Cy"], None),
        (["Bob > Ann > Di > Cy"], (200, "Bob", "Di")),
        (["Ann = Di > Bob"], (100, "Ann", "Bob")),
        (["Ann 1-0 Ed"], (1, "Ann", "Ed")),
        (["Ann 1-0 Fay"], None),
        (["Gil 1-0 Di"], None),
    ],
)
def test_the_biggest_upset_is_the_first_win_over_the_largest_gap(games, upset):
    ratings = "Ann,1500,\nBob,1600,\nCy,1700,\nDi,1800,\nEd,1501,\nFay,1500.5,\nGil,1000,guest"
    assert found(games, f"Name,Rating,Status\n{ratings}")["biggest_upset"] == upset


def test_a_game_against_someone_with_no_rating_is_no_upset():
    assert found(["Ann 1-0 Bob"], "Ann,1500\nBob,0", system="fide")["biggest_upset"] is None


@pytest.mark.parametrize(("k", "draws", "improved"), [(20, 9, None), (20, 10, (10, "Ann")), (2, 10, (1, "Ann"))])
def test_improvement_counts_from_the_tenth_game(k, draws, improved):
    assert found([*["Ann ½-½ Bob"] * draws, "Ann 1-0 Bob"], k=k)["most_improved"] == improved
