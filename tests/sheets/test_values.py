"""Single cells and headings."""

import pytest

from calculator.sheets.limits import size_of
from calculator.sheets.logs.rank import Mark, are_places, places
from calculator.sheets.players.similar_names import near_names
from calculator.sheets.report import column_letters, listing
from calculator.sheets.tables.profile import Kind, kind_of
from calculator.sheets.values import contacts, dates, names, scores
from calculator.sheets.values.headings import colour_in, understand
from calculator.sheets.values.log_headings import Topic, meaning_of

PHONES = "0171 2345678|+44 20 7946 0958|(555) 123-4567|555-123-4567|06.12.34.56.78|5551234567|'1234567|0123456"
NO_PHONES = "2026-03-04|11-7 9-11 11-5 11-3|10-8 10-9|123456789|012345|0.12345678|1512.34567890123|1234-5678"


@pytest.mark.parametrize("text", [*PHONES.split("|"), "1" * 15, "call 0171 2345678 today", "123-456-789"])
def test_a_phone_number(text):
    assert contacts.has_phone(text)


@pytest.mark.parametrize(
    "text", [*NO_PHONES.split("|"), "1" * 16, "04.03.2026 19:05", "0-6 6-0 0-6 6-4", "12 34 56 78 90"]
)
def test_no_phone_number(text):
    assert not contacts.has_phone(text)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ann 2345678", "Ann"),
        ("Ann (ann@example.org)", "Ann"),
        ("Ann Lee, +44 20 7946 0958", "Ann Lee"),
        ("Ann 234567", None),
        ("Season 2025-2026", None),
        ("Ann 04.03.2026", None),
        ("12345678", None),
    ],
)
def test_a_contact_in_a_name(name, shown):
    assert (contacts.taken_out(name) if contacts.is_in_a_name(name) else None) == shown


@pytest.mark.parametrize(
    ("text", "result", "figures"),
    [
        ("2½-1½", "win", (2.5, 1.5)),
        ("1,5:2,5", "loss", (1.5, 2.5)),
        ("3-3", "draw", (3, 3)),
        ("2-1-1", "win", (2, 1)),
        ("0-2-0", "loss", (0, 2)),
        ("6-4 3-6 7-6(5)", "win", (2, 1)),
        ("6-6, 4-6", "loss", (0, 1)),
        ("1-2 (6-4, 3-6, 2-6)", "loss", (1, 2)),
        ("B+3.5", "loss", None),
        ("W+R", "win", None),
        ("Black wins", "loss", None),
        ("Weiß", "win", None),
        ("0.5", "draw", None),
        ("W+F", "unplayed", None),
        ("3-1 abd", "unplayed", None),
    ],
)
def test_a_result(text, result, figures):
    found = scores.outcome(text)
    assert (found.result, found.figures) == (result, figures)


@pytest.mark.parametrize("text", ["0-0", "0-0-0", "1-½", "2", "03-04", "2026-03", "1-Mar", "²-¹", "home"])
def test_no_result(text):
    assert scores.outcome(text) is None


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("4½", 4.5),
        ("-½", -0.5),
        ("- 3", -3),
        ("12 pts", 12),
        ("$40", 40),
        ("25,000", 25000),
        ("7*", 7),
        ("x", None),
    ],
)
def test_points(text, points):
    assert scores.points(text) == points


@pytest.mark.parametrize(
    ("text", "is_a_time"), [("23:59", True), ("24:00", False), ("19:60", False), ("7:05 pm", True)]
)
def test_a_time(text, is_a_time):
    assert dates.is_time(text) is is_a_time


def test_the_kinds_of_cell():
    cells = {"vs": "EMPTY", "#REF!": "EMPTY", "4.3.": "DATE", "3.": "NUMBER", "1-0": "RESULT", "19:05": "TIME"}
    cells |= {"yes": "YES_OR_NO", "bye": "TEXT"}
    assert {cell: kind_of(cell) for cell in cells} == {cell: Kind[kind] for cell, kind in cells.items()}


@pytest.mark.parametrize(
    ("heading", "meaning", "side"),
    [
        ("Elo des blancs", "rating", "white"),
        ("Score 2", "score", "second"),
        ("Player rating", "rating", "first"),
        ("Player B", "name", "second"),
        ("Winner 1", "name", "winner"),
        ("Loser 2", "partner", "loser"),
        ("Player 3", "name", ""),
        ("Rating (FIDE)", "rating", ""),
        ("3rd", "place", ""),
        ("Third place", "place", ""),
        ("1.Rd", "round", ""),
        ("R4", "round", ""),
        ("Set 2", "set", ""),
        ("RD", "input", ""),
        ("Rd.", "other", ""),
        ("Elo +/-", "other", ""),
        ("P", "other", ""),
        ("#", "number", ""),
        ("Bob", "", ""),
        ("Paid", "", ""),
        ("Won", "", ""),
    ],
)
def test_a_heading(heading, meaning, side):
    assert understand(heading) == (meaning, side)


@pytest.mark.parametrize(
    ("heading", "meaning"),
    [
        ("homescore", (Topic.SCORE, "first", (), True)),
        ("Team B player 1", (Topic.NAME, "b", ("b", "1"), True)),
        ("Team two score", (Topic.SCORE, "2", ("2",), True)),
        ("Red team 1", (Topic.TEAM, "red", ("1",), True)),
        ("Runner-up", (Topic.ORDINAL, "", ("2",), True)),
        ("3rd place", (Topic.ORDINAL, "", ("3",), True)),
        ("2nd score", (Topic.SCORE, "", ("2",), True)),
        ("Game 1", (Topic.SET, "", ("1",), True)),
        ("Name 2", (Topic.NAME, "", ("2",), True)),
        ("Match name", (Topic.CATEGORY, "", (), True)),
        ("Score (out of ten)", (Topic.SCORE, "", (), False)),
        ("Score (final)", (Topic.SCORE, "", (), True)),
        ("Win %", (Topic.ASIDE, "", (), True)),
        ("#", (Topic.PLAY, "", (), True)),
        ("Toss winner", (Topic.NAME, "winner", (), False)),
        ("White winner", (Topic.NAME, "white", (), False)),
        ("Place points", (Topic.POINTS, "", (), False)),
        ("Losses", (Topic.UNKNOWN, "", (), False)),
        ("K", (Topic.UNKNOWN, "", (), False)),
    ],
)
def test_a_logs_heading(heading, meaning):
    assert meaning_of(heading) == meaning


def test_colours():
    assert list(map(colour_in, ["W", "s", "Noirs", "Home", "x"])) == ["white", "black", "black", "", ""]


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("A. Lee", "a.lee", True),
        ("Ann - Marie", "Ann-Marie", True),
        ("Ｏ’Neil", "o'neil", True),
        ("José", "Jose", False),
    ],
)
def test_two_spellings(one, other, is_same):
    assert (names.key(one) == names.key(other)) is is_same


@pytest.mark.parametrize(
    ("one", "other", "is_near"),
    [
        ("Martin", "Marten", True),
        ("Martin", "Matrin", True),
        ("Martin", "Martn", True),
        ("Martin", "Martni", True),
        ("Maria", "Mario", False),
        ("Martin", "Merten", False),
        ("Dylan K", "Dylan S", False),
        ("Dylan K", "Dilan K", True),
        ("Dylan Ko", "Dylan So", True),
        ("Martin 1", "Martin 2", False),
        ("Maria 1", "Mario 1", False),
        ("Lee Ann", "Ann Lee", True),
        ("AnnLee", "Ann Lee", True),
    ],
)
def test_names_one_slip_apart(one, other, is_near):
    assert near_names([one, other], 0) == ({1: [0]} if is_near else {})
    assert not any(near_names([one, other], 2).values())


@pytest.mark.parametrize(
    ("marks", "lowest_wins", "wanted"),
    [
        ([Mark(3), Mark(9), Mark(9), Mark()], False, [3, 1, 1, 4]),
        ([Mark(3), Mark(9), Mark()], True, [1, 2, 3]),
        ([Mark(9), Mark(3, won=True), Mark(5)], False, [2, 1, 3]),
        ([Mark(9, 2), Mark(3, 1), Mark(20)], False, [2, 1, 3]),
        ([Mark(place=1), Mark(place=1, won=True), Mark(place=2)], False, [2, 1, 3]),
        ([Mark(place=1), Mark(won=True), Mark(place=2)], False, [2, 1, 3]),
    ],
)
def test_places(marks, lowest_wins, wanted):
    assert places(marks, lowest_wins) == wanted


def test_figures_are_places_if_three_games_in_four_run_from_one():
    assert are_places([[1, 2], [2, 1, 3], [1, 1], [5, 2], [7]])
    assert not any(map(are_places, [[[1, 2], [2, 1], [5, 2]], [[1, 3]], [[2, 2]], [[1]], []]))


def test_what_a_game_counts_as():
    # A pair is one game. Two against one is as much work as two against two.
    assert [size_of(*game) for game in ((2, 2), (2, 3), (2, 4), (3, 3), (4, 4))] == [1, 2, 2, 3, 6]


def test_a_columns_letters():
    assert list(map(column_letters, (0, 25, 26, 27, 701, 702))) == ["A", "Z", "AA", "AB", "ZZ", "AAA"]


def test_a_long_list_is_cut_at_ten():
    assert listing("abcdefghij") == "a; b; c; d; e; f; g; h; i; j"
    assert listing("abcdefghijkl") == "a; b; c; d; e; f; g; h; i; j and 2 more"


@pytest.mark.parametrize(("text", "expected"), [("23:59", True), ("24:00", False), ("12:60", False)])
def test_the_last_minute_of_a_day(text, expected):
    assert dates.is_time(text) is expected


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("1700000000", "2023-11-14 22:13:20"),
        ("2024-01-02 12:30 am", "2024-01-02 00:30:00"),
        ("2024-01-02 9:30 am", "2024-01-02 09:30:00"),
    ],
)
def test_the_day_and_the_time(text, moment):
    found = dates.moment_of(text, "")
    assert f"{found.day} {found.time}" == moment
