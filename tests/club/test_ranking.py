"""Who is ranked, categories, seasons and highlights, in the core."""

from datetime import date, timedelta

import pytest

from calculator import rate_sheet
from calculator.club.highlights import highlights


def log(*games, start=date(2025, 1, 1)):
    """Each game is its day's number, its winner and its loser."""
    rows = (f"{start + timedelta(day)},{winner},{loser}" for day, winner, loser in games)
    return "\n".join(["Date,Winner,Loser", *rows])


def statuses(results, players="", **options):
    ladder = rate_sheet(results, players, as_ladder=True, add_newcomers=True, **options).ladder
    return {career.name: career.status for career in ladder.standings}


@pytest.mark.parametrize(
    ("last", "options", "status"),
    [
        (180, {}, "ranked"),
        (181, {}, "inactive"),
        (181, {"active_days": 0}, "ranked"),
        (8, {"active_days": 7}, "inactive"),
    ],
)
def test_inactive_counts_back_from_the_last_game(last, options, status):
    assert statuses(log((0, "Ann", "Bob"), (last, "Bob", "Cy")), **options)["Ann"] == status


@pytest.mark.parametrize(
    ("most", "own", "options", "status"),
    [
        (3, 1, {}, "ranked"),
        (4, 1, {}, "provisional"),
        (20, 4, {}, "provisional"),
        (20, 5, {}, "ranked"),
        (3, 1, {"min_games": 2}, "provisional"),
        (20, 1, {"min_games": 0}, "ranked"),
    ],
)
def test_the_games_needed_are_five_or_half_of_the_most(most, own, options, status):
    games = [(day, "Bob", "Ann" if day < own else "Cy") for day in range(most)]
    assert statuses(log(*games), **options)["Ann"] == status


def test_the_lists_status_comes_first():
    players = "Name,Rating,Status\nAnn,1500,Invité\nBob,1500,left in May\nCy,1500,active\nDi,1500,Guest"
    assert statuses(log((0, "Ann", "Bob")), players) == {
        "Bob": "inactive",
        "Ann": "guest",
        "Di": "guest",
        "Cy": "unplayed",
    }


def test_only_the_ranked_have_a_rank_and_equals_share_it():
    sheet = rate_sheet(log((0, "Ann", "Bob"), (200, "Cy", "Di"), (200, "Ed", "Fay")), as_ladder=True)
    assert [(one.name, one.rank) for one in sheet.ladder.standings] == [
        ("Cy", 1),
        ("Ed", 1),
        ("Di", 3),
        ("Fay", 3),
        ("Ann", None),
        ("Bob", None),
    ]


def test_a_season_is_a_view_that_changes_no_rating():
    results = log((0, "Ann", "Bob"), (365, "Bob", "Ann"), (731, "Ann", "Bob"), start=date(2023, 1, 1))
    bob, _ = rate_sheet(results, as_ladder=True, season="2024").ladder.standings
    # 1490 beats 1510, and gains 20 × 0.529.
    assert (bob.name, bob.earlier_rating, bob.rating) == ("Bob", 1490, 1501)
    assert bob.counted == [1]


@pytest.mark.parametrize("options", [{"category": "chess"}, {"season": "Spring"}])
def test_a_label_that_no_game_has_is_a_problem(options):
    [problem] = rate_sheet(log((0, "Ann", "Bob")), as_ladder=True, **options).problems
    assert problem.control in options


def test_highlights_leave_out_a_newcomers_first_ten_games():
    # Ann wins twelve against newcomers, then loses to Bob, who has one game.
    games = [(day, "Ann", f"P{day}") for day in range(12)] + [(12, "Bob", "Ann")]
    ladder = rate_sheet(log(*games[:12]), as_ladder=True, since="2025-01-01").ladder
    ann = [1500]
    for _ in range(12):
        ann.append(ann[-1] + 20 / (1 + 10 ** ((ann[-1] - 1500) / 400)))
    assert highlights(ladder).most_improved.figure == round(ann[12]) - round(ann[10])
    found = highlights(rate_sheet(log(*games), as_ladder=True, since="2025-01-09", min_games=1).ladder)
    assert found.longest_run.figure == 4
    assert found.most_games.figure == 5
    assert found.biggest_upset.figure == pytest.approx(ann[12] - 1500)
