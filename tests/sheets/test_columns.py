"""What the reader makes of a column or a header by its content, before any game is read."""

from collections import Counter

import pytest

from calculator.sheets.files.tabs import text_tab
from calculator.sheets.logs.rank import are_places
from calculator.sheets.logs.table_log import has_known_headings
from calculator.sheets.tables.profile import Kind, Profile
from calculator.sheets.tables.table import Header
from calculator.sheets.tables.top_rows import header_of, known_header

DUELS = ["Ann,Bob", "Cy,Ann", "Bob,Cy", "Ann,Cy", "Bob,Ann", "Cy,Bob", "Ann,Bob", "Cy,Ann", "Bob,Cy", "Ann,Cy"]


@pytest.mark.parametrize(
    ("cells", "kind"),
    [
        (["19:05", "9:30", "20:15"], Kind.TIME),
        (["19:05", "11:3", "11:7", "4:11"], Kind.RESULT),
        (["1", "=", "0", "1-0"], Kind.RESULT),
        (["12", "7", "Ann"], Kind.NUMBER),
        (["2026-03-04", "5 March 2026"], Kind.DATE),
        ([], Kind.EMPTY),
    ],
)
def test_a_columns_kind(cells, kind):
    assert Profile(Counter(cells)).kind is kind


@pytest.mark.parametrize(
    ("cells", "labels"),
    [
        (["Rapid", "Blitz", "Blitz", "Blitz"], ["Blitz", "Rapid"]),
        (["Rapid", "Blitz", "Blitz"], []),
        (["Blitz"] * 4, []),
        (["12", "12", "30", "30"], []),
    ],
)
def test_labels_are_texts_that_come_up_again(cells, labels):
    assert Profile(Counter(cells)).recurring_texts(3) == labels


@pytest.mark.parametrize(
    ("fitting", "others", "mostly", "usually"),
    [(0, 0, False, False), (2, 2, False, False), (3, 2, True, False), (8, 2, True, False), (9, 2, True, True)],
)
def test_most_cells_are_over_half_and_the_usual_over_four_fifths(fitting, others, mostly, usually):
    profile = Profile(Counter([*"a" * fitting, *"12"[:others]]))
    assert (profile.mostly(str.isalpha), profile.usually(str.isalpha)) == (mostly, usually)


@pytest.mark.parametrize(
    ("line", "is_a_log"),
    [
        ("Player,Opponent", True),
        ("Player 1,Player", True),
        ("Name,Name", True),
        ("Name,Team", False),
        ("Name,Rating", False),
        ("1st,2nd", True),
    ],
)
def test_headings_that_show_a_log(line, is_a_log):
    assert has_known_headings(Header(1, ",", line.split(","))) is is_a_log


@pytest.mark.parametrize(
    ("line", "is_a_header"),
    [
        ("White,Black,Result", True),
        ("White,Black,Result,2026", True),
        ("White,Black,2026", False),
        ("White,Black,Round,1-0", False),
    ],
)
def test_a_row_of_known_words_is_no_header_if_it_holds_a_result(line, is_a_header):
    assert (known_header(text_tab(line)) is not None) is is_a_header


def test_a_header_is_found_below_more_titles_than_there_are_rows():
    text = "Club night\n" * 5 + "Dag;Wit;Zwart;Uitslag\n2026-03-04;Ann;Bob;1-0\n2026-03-05;Bob;Ann;0-1"
    assert header_of(text_tab(text)) == Header(6, ";", ["Dag", "Wit", "Zwart", "Uitslag"])


@pytest.mark.parametrize(("wider_rows", "width"), [(1, 3), (8, 4)])
def test_a_few_wider_rows_do_not_widen_a_table_without_a_header(wider_rows, width):
    rows = ["Ann,Bob,1-0"] * (20 - wider_rows) + ["Ann,Bob,1-0,close"] * wider_rows
    assert len(header_of(text_tab("\n".join(rows))).headings) == width


@pytest.mark.parametrize(
    "numbers", [range(1, 11), range(10, 0, -1), range(90, 0, -9), [1, 2, 3, 4, 5, 4, 3, 2, 1, 2]]
)
def test_a_column_that_numbers_the_games_is_no_score(rate, numbers):
    points = ["11,5", "4,11"] * 5
    rows = [f"{number},{duel},{score}" for number, duel, score in zip(numbers, DUELS, points, strict=True)]
    asked = rate("", "\n".join(["Volgnr,Thuis,Uit,Voor,Tegen", *rows]))
    [question] = asked.sheet.questions
    assert "“Thuis” scored “Voor” against “Tegen”" in next(iter(question.options.values()))


def test_seats_that_fill_from_the_left_are_not_players_with_marks(rate):
    results = "Winner,North,East,South\nAnn,Ann,Bob,Cy\nCy,Bob,Cy,\nAnn,Cy,Ann,Bob"
    asked = rate("", results)
    assert asked.answer(*["1. Ann" for _ in asked.sheet.questions]).games()[1] == "Cy beat Bob"


def test_one_stray_name_column_beside_two_sides_is_not_dropped_unasked(rate):
    results = "White,Black,Player,Result\nAnn,Bob,Cy,1-0\nCy,Ann,Bob,0-1\nBob,Cy,Ann,1-0"
    assert rate("", results).sheet.questions


def test_rows_pasted_twice_are_in_doubt_only_until_that_is_answered(rate):
    block = [f"2026-03-1{day},{duel}" for day, duel in enumerate(DUELS[:5])]
    asked = rate("", "\n".join(["Date,Winner,Loser", *block, *block]))
    assert [game.in_doubt for game in asked.sheet.left_out] == [True] * 5
    assert [game.in_doubt for game in asked.answer("Yes").sheet.left_out] == [False] * 5


@pytest.mark.parametrize(
    ("figures", "expected"),
    [([2, 1, 3], True), ([1, 1, 3], True), ([1, 12, 7], False), ([2, 3, 3], False)],
)
def test_places_start_at_one_and_end_with_the_players(figures, expected):
    assert are_places([figures]) is expected


def test_a_crosstables_header_may_count_from_one():
    assert known_header(text_tab("Name,1,2,3")) is not None


def test_a_column_for_each_player_is_not_mixed_with_other_figures(rate):
    results = "Ann,Bob,Cy,Total points\n10,8,7,25\n9,12,,21\n,6,14,20"
    asked = rate("", results)
    assert asked.answer(*["1. Ann" for _ in asked.sheet.questions]).games()[1] == "Bob beat Ann, 12–9"


def test_any_column_may_be_named_for_the_kind_of_game(rate):
    results = "Winner,Loser,Room,Clock\nAnn,Bob,East,Quick\nBob,Ann,West,Slow"
    read = rate("", results, category_column="clock")
    assert [game.category for game in read.sheet.reading.games] == ["Quick", "Slow"]
