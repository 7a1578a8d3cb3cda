"""What is known of a log's columns before any plan is made."""

import pytest

from tests.sheets.logs.tables import plan_of, rows, survey_of, written

DAY = "2026-03-04"


def column(cells, heading="X", first=True):
    """A survey of these cells, beside a column of names."""
    pairs = [(heading, "Wie"), *((cell.strip("_"), "Ann") for cell in cells.split())]
    return survey_of(" / ".join(",".join(pair if first else pair[::-1]) for pair in pairs))


@pytest.mark.parametrize(
    ("cells", "first", "counts"),
    [
        ("1", True, True),
        ("1. 2.", True, True),
        ("4 5", True, False),
        ("4 5 6", True, True),
        ("1 2 4", True, False),
        ("1 2 3 4 5 6 7", False, False),
        ("1 2 3 4 5 6 7 8", False, True),
        ("8 7 6 5 4 3 2 1", False, True),
        ("1 2 3 4 5 6 7 8 9 20 40", False, True),
        ("1 2 3 4 5 6 7 8 15 20 40", False, False),
    ],
)
def test_a_column_that_numbers_the_rows(cells, first, counts):
    assert column(cells, first=first).counts_up(0 if first else 1) is counts


@pytest.mark.parametrize(
    ("cells", "grows"),
    [
        ("1 1 2 2 3 3 4 4", True),
        ("4 4 3 3 2 2 1 1", True),
        ("1 1 2 2 3 3 4", False),
        ("1 1 2 2 3 3 4 6", False),
        ("0 1 2 2 3 3 4 4", False),
        ("3 3 3 3 3 3 3 3", False),
    ],
)
def test_a_column_that_numbers_groups_of_rows(cells, grows):
    assert column(cells).only_grows(0) is grows


@pytest.mark.parametrize(
    ("cells", "holds"), [("300 0 0", True), ("299", False), ("20 1500 1600", True), ("_", True)]
)
def test_ratings_are_mostly_300_or_more(cells, holds):
    assert column(cells).holds_ratings(0) is holds


def test_a_blank_is_as_steady_as_a_repeat():
    assert survey_of("X,Y,Z / p,k,l / p,k,l / ,k,l / q,k,l / r,k,l").steadiness(0) == 0.5


@pytest.mark.parametrize(("shared", "shares"), [(2, False), (3, True)])
def test_columns_share_names_where_three_in_ten_are_in_both(shared, shares):
    log = " / ".join(["A,B", *(f"k{n},{'k' if n < shared else 'm'}{n}" for n in range(10))])
    assert survey_of(log).shares_names(0, [0, 1]) is shares


@pytest.mark.parametrize(
    ("cells", "repeats"),
    [
        ("Ann Bob Ann Ann Cy", True),
        ("Ann Bob Ann Cy Cy", False),
        ("Ann draw draw", True),
        ("Ann&Bob", True),
        ("Ann&Cy", False),
        ("draw", False),
    ],
)
def test_a_column_that_repeats_one_of_its_rows_players(cells, repeats):
    survey = survey_of(" / ".join(["A,B,X", *(f"Ann,Bob,{cell}" for cell in cells.split())]))
    assert survey.repeats_a_player(2, [0, 1, 2]) is repeats


@pytest.mark.parametrize(
    ("headings", "sides"),
    [
        ("A,B", ([0], [1])),
        ("Black,Wie", ([1], [0])),
        ("Wie,White", ([1], [0])),
        ("Opponent,Player", ([1], [0])),
        ("Loser,Winner", ([1], [0])),
        ("Red 1,Blue 1,Red 2,Blue 2", ([0, 2], [1, 3])),
        ("Loser 1,Loser 2,Winner 1,Winner 2", ([2, 3], [0, 1])),
        ("Red 1,Red 2,Red 3,Blue 1", None),
        ("Front 1,Back 1,Front 2,Back 2", ([0, 1], [2, 3])),
        ("Player 1,Player 2,Player 1,Player 2", None),
        ("Player 1,Player 2,Player 3,Player 4", None),
        ("Player A1,Player A2,Player B1,Player B2", None),
        ("Player A1,Player A2,Player B1,Player B2,Score A,Score B", ([0, 1], [2, 3])),
        ("Player A1,Player A2,Player B1,Player B2,Score 1,Score 2", ([0, 2], [1, 3])),
        ("Player A1,Player A2,Player B1,Player B2,Score A,Score", None),
    ],
)
def test_the_two_sides_that_headings_show(headings, sides):
    survey = survey_of(headings)
    assert survey.headed_sides(survey.columns[:4]) == sides


@pytest.mark.parametrize(
    ("heading", "owner"),
    [
        ("Red score", 1),
        ("Blue score", 0),
        ("Red blue score", None),
        ("Team score", None),
        ("Our score", 0),
        ("Their score", 1),
        ("Score 1", 1),
        ("Score 2", 0),
        ("Score A", 1),
        ("Score B", 0),
        ("Score 0", None),
        ("Score 3", None),
        ("Score 1 2", None),
    ],
)
def test_whose_column_a_heading_says_it_is(heading, owner):
    assert survey_of(f"Red team,Blue team,{heading}").owner(2, [[1], [0]]) == owner


@pytest.mark.parametrize(
    ("headings", "order"),
    [
        ("Score,Score", [3, 2]),
        ("Blue score,Score", [2, 3]),
        ("Score,Points", None),
        ("Red score,Red score", None),
        ("Red score", None),
    ],
)
def test_columns_are_shared_out_only_where_no_doubt_is_left(headings, order):
    survey = survey_of(f"Red,Blue,{headings}")
    assert survey.shared_out(survey.columns[2:], [[1], [0]]) == order


@pytest.mark.parametrize(
    ("headings", "cells", "roles"),
    [
        ("X", DAY, "date"),
        ("Date", "14-11", "date"),
        ("Date", "Week 2", "date"),
        ("Date", "21:18", "-"),
        ("Date", "12", "-"),
        ("Date of the next", "14-11", "-"),
        ("Date of the next", "46085", "date"),
        ("Born", DAY, "-"),
        ("Score", DAY, "-"),
        ("Set played", DAY, "date"),
        ("Set played", "4.3.", "-"),
        ("Timestamp,Date", f"{DAY},{DAY}", "stamp date"),
        ("Timestamp,X", f"{DAY},{DAY}", "stamp date"),
        ("Date,Timestamp", f"14-11,{DAY}", "- date"),
        ("X,Date", f"{DAY},{DAY}", "- date"),
        ("X,Gespielt am", f"{DAY},{DAY}", "- date"),
        ("Date,Time", f"{DAY},6:00", "date time"),
        ("Date,Time", f"{DAY},5:59", "date -"),
        ("Date,X", f"{DAY},7:05 pm", "date time"),
        ("Date,Duration", f"{DAY},7:05 pm", "date -"),
        ("X,Date", f"7:05 pm,{DAY}", "- date"),
        ("Time", "19:05", "-"),
        ("Draw,Forfeit,Rated,Friendly", "no,no,1,0", "draw forfeit rated unrated"),
        ("Draw", "2", "-"),
        ("Draw 1", "no", "-"),
        ("Lucky draw", "no", "-"),
        ("WO", "Ann", "-"),
        ("Colour", "W", "colour"),
        ("My colour", "white", "colour"),
        ("Colour 1", "white", "colour"),
        ("Colour 2", "white", "-"),
        ("Opponent colour", "white", "-"),
        ("Colour", "3", "-"),
        ("Game,Competition", "Azul,Cup", "category -"),
        ("Game", "3", "-"),
        ("Winner type", "mate", "-"),
        ("Season", "2026", "season"),
        ("Season 1", "2026", "-"),
    ],
)
def test_the_roles_that_every_plan_has(headings, cells, roles):
    assert written(survey_of(f"{headings},A,B / {cells},Ann,Bob").plan({})) == f"{roles} - -"


def test_a_log_with_no_games_yet_has_its_date_by_the_heading():
    assert written(survey_of("Date,A,B").plan({})) == "date - -"


def test_the_users_role_takes_the_place_of_the_one_that_was_found():
    assert written(survey_of(f"Date,X,A,B / {DAY},{DAY},Ann,Bob", chosen="- date").plan({})) == "- date - -"


def test_the_sample_leaves_out_titles_totals_and_broken_formulas():
    survey = survey_of("A,B,C / Round 1,, / Ann,Bob, / #REF!,#REF!,5 / Total,3,4 / Cy,Di,5")
    assert survey.rows == [["Ann", "Bob", ""], ["Cy", "Di", "5"]]
    assert survey_of("A,B / Round 1, / Ann,Bob").rows == [["Ann", "Bob"]]
    assert survey_of("A,B / Ann vs Bob,").rows == [["Ann vs Bob", ""]]


def test_plans_are_tried_on_the_first_60_rows():
    assert len(survey_of(rows("A,B", "{a},{b}", 61)).rows) == 60


def test_a_log_that_is_sorted_by_player_is_tried_on_whole_games():
    games = [f"{game},{name}" for name in ("Ann", "Bob") for game in range(1, 70)]
    survey = survey_of(" / ".join(["Play,Player", *games]))
    tried = survey.sample_for(plan_of(survey, "play player")).column(0)
    assert tried == [str(game) for game in range(1, 13)] * 2
