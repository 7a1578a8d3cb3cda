"""Club night: pairings, teams and stakes."""

import pytest

from calculator import rate_sheet
from calculator.club import night
from calculator.club.night import Matchup


def season(*ratings, **options):
    """The players have these ratings, and are known by their positions. Two others have played a game."""
    listed = [
        f"{name},{rating}"
        for name, rating in zip("Ann Bob Cy Di Ed Fay Gil Hal Ivy".split(), ratings, strict=False)
    ]
    players = "\n".join(["Name,Rating", *listed, "Yan,1500", "Zoe,1500"])
    return rate_sheet("Yan ½-½ Zoe", players, as_ladder=True, **options).season


@pytest.mark.parametrize(
    ("ratings", "pairs", "resting"),
    [
        ((1500, 1900, 1510, 1890), [(1, 3), (2, 0)], None),
        ((1500, 1900, 1510), [(2, 0)], 1),
        ((1500, 1900, 1890), [(1, 2)], 0),
        ((1900, 1890, 1700, 1510, 1500), [(0, 1), (3, 4)], 2),
    ],
)
def test_pairs_have_the_least_total_gap(ratings, pairs, resting):
    matchups = [Matchup((one,), (other,)) for one, other in pairs]
    assert night.closest_pairings(season(*ratings), range(len(ratings))) == (matchups, resting)


def test_someone_with_no_rating_is_paired_as_the_weakest():
    pairs, _ = night.closest_pairings(season(1900, 1500, 1800, "", system="fide"), range(4))
    assert pairs == [((0,), (2,)), ((1,), (3,))]


@pytest.mark.parametrize(
    ("ratings", "teams"),
    [
        ((1400, 1500, 1600, 1700), [((0, 3), (1, 2)), ((0, 2), (1, 3)), ((0, 1), (2, 3))]),
        ((1400, 1500, 1700), [((0, 2), (1,)), ((1, 2), (0,)), ((0, 1), (2,))]),
    ],
)
def test_each_way_to_make_two_teams_comes_once_and_the_fairest_first(ratings, teams):
    assert night.fairest_teams(season(*ratings), range(len(ratings))) == teams


def test_six_make_ten_pairs_of_teams():
    assert len(night.fairest_teams(season(*[1500] * 6), range(6))) == 10


@pytest.mark.parametrize(("present", "games"), [(7, 1), (8, 2), (9, 2)])
def test_in_doubles_the_strongest_of_four_plays_with_the_weakest(present, games):
    rated = season(*range(2000, 1100, -100))
    assert night.doubles_games(rated, range(present)) == [((0, 3), (1, 2)), ((4, 7), (5, 6))][:games]


def test_each_side_has_its_own_stakes():
    expected = 1 / (1 + 10 ** (-200 / 400))
    stakes = night.stakes(season(1700, 1500), Matchup((0,), (1,)))
    for player, own in (0, expected), (1, 1 - expected):
        changes = {"win": 20 * (1 - own), "draw": 20 * (0.5 - own), "loss": -20 * own}
        assert stakes[player] == (pytest.approx(own), pytest.approx(changes))


def test_nothing_is_expected_of_a_game_that_would_not_be_rated():
    stakes = night.stakes(season(1700, "", system="fide"), Matchup((0,), (1,)))
    assert [stake.expected for stake in stakes.values()] == [None, None]
