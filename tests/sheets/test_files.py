"""From bytes, records and a workbook's values to tabs, and from several files to the two boxes."""

import datetime
import json

import pytest

from calculator import InputError, rate_sheet
from calculator.sheets.files import records, workbook_child
from calculator.sheets.files.formats import read_file, size_to_read
from calculator.sheets.files.text import split, unquoted
from calculator.sheets.sources import open_sources, sort_files
from tests.web.sheets import workbook

GAMES = "White,Black,Result\nAnn,Bob,1-0"
PLAYERS = "Name,Rating\nAnn,1600\nBob,1500"
FRENCH = "Gagnant;Perdant\nHélène Lefèvre;François Bénard\nAndré Gérard;Hélène Lefèvre"
ANN, BOB = {"w": "Ann", "b": "Bob"}, {"w": "Bob", "b": "Ann"}


@pytest.mark.parametrize(
    ("text", "encoding", "is_named"),
    [(GAMES, "cp1252", False), (FRENCH, "utf-8", False), (FRENCH, "utf-16", False), (FRENCH, "cp1252", True)],
)
def test_only_an_encoding_that_had_to_be_guessed_is_named(text, encoding, is_named):
    file = read_file(text.encode(encoding))
    assert (file.tabs[0].text, bool(file.encoding)) == (text.split("\n"), is_named)


@pytest.mark.parametrize("box", ["players", "results"])
def test_the_note_on_an_encoding_says_which_file(box):
    [note] = open_sources({box: FRENCH.encode("cp1252")}).notes
    assert note.startswith(f"The {box} file was read as")


@pytest.mark.parametrize("box", ["players", "results"])
def test_a_file_that_is_no_text_is_a_problem_of_its_own_box(box):
    given = {"results": GAMES, "players": PLAYERS, box: bytes(range(256)) * 4}
    [problem] = rate_sheet(**given, order="start").problems
    assert (problem.line, problem.control, problem.text[:21]) == (0, f"{box}_file", "This file is not text")


def test_a_workbook_counts_at_its_unzipped_size():
    data = workbook(Games=GAMES)
    assert size_to_read(b"Ann") == 3
    assert size_to_read(data) > 2 * len(data)


def test_a_quoted_cell_may_follow_a_space():
    assert split('Ann, "Lee, Bob" ,1-0', ",") == ["Ann", "Lee, Bob", "1-0"]


@pytest.mark.parametrize(
    ("name", "bare"), [('"Ann"', "Ann"), ('Ann "Ace"', 'Ann "Ace"'), ('"A" and "B"', '"A" and "B"')]
)
def test_only_quotation_marks_around_a_whole_name_go(name, bare):
    assert unquoted(name) == bare


@pytest.mark.parametrize(
    ("document", "rows"),
    [
        ([ANN, BOB], ["w,b", "Ann,Bob", "Bob,Ann"]),
        ([["Ann", 1.5, None]], ["Ann,1.5,"]),
        ({"club": [{"id": 1}], "games": [ANN, BOB]}, ["w,b", "Ann,Bob", "Bob,Ann"]),
        ({"a": {"b": {"c": {"games": [ANN]}}}}, ["w,b", "Ann,Bob"]),
        ({"may": [ANN], "june": [BOB]}, [",w,b", "may,Ann,Bob", "june,Bob,Ann"]),
        ({"g1": ANN, "g2": {**BOB, "x": 1}}, [",w,b,x", "g1,Ann,Bob,", "g2,Bob,Ann,1"]),
        ([{"p": [{"n": "Ann"}, "Bob"], "t": ["Cy", "Di"], "e": []}], ["p 1 n,p 2,t,e", "Ann,Bob,[Cy|Di],"]),
        ([{"a": {"b": {"c": {"d": 1, "e": {"f": 2}}}}}], ["a b c d,a b c e", "1,"]),
        ([{"n": 3.0, "far": 1e15}], ["n,far", "3,1000000000000000.0"]),
    ],
)
def test_the_longest_list_of_records_is_the_table(document, rows):
    assert [",".join(cells) for cells in records.as_tab(document).cells] == rows


@pytest.mark.parametrize(
    "document",
    [{"g1": ANN}, {"g1": ANN, "g2": {"w": "Bob", "x": 1}}, {"a": {"b": {"c": {"d": {"games": [ANN]}}}}}, [1]],
)
def test_a_document_with_no_list_of_records(document):
    with pytest.raises(InputError, match="no list of games"):
        records.as_tab(document)


def test_a_problem_in_json_names_its_record():
    games = [{"white": "Ann", "black": "Bob", "result": result} for result in ("1-0", "1-0", "1-0", "?!")]
    assert rate_sheet(json.dumps(games), order="start").questions[0].text.startswith("Record 4: ")


def test_json_is_no_players_list():
    assert "This is JSON" in rate_sheet(GAMES, '[{"name": "Ann"}]', order="start").problems[0].text


@pytest.mark.parametrize("rows", [[["Ann", "Bob", "1-0"], ANN], [ANN, "Ann 1-0 Bob"], ANN])
def test_rows_must_be_all_of_one_kind(rows):
    with pytest.raises(InputError, match="list of rows or of dicts"):
        rate_sheet(rows)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (" Ann\n Lee ", "Ann Lee"),
        (1500.0, "1500"),
        (0.1 + 0.2, "0.3"),
        (1e-7, "0.0000001"),
        (True, "True"),
        (datetime.datetime(2026, 3, 4), "2026-03-04"),
        (datetime.datetime(2026, 3, 4, 19, 5, 0, 9), "2026-03-04 19:05:00"),
        (datetime.timedelta(hours=25, minutes=18, seconds=7), "25:18:07"),
    ],
)
def test_a_workbooks_value_as_text(value, text):
    assert workbook_child._text(value) == text


@pytest.mark.parametrize(
    ("merged", "rows"),
    [
        (((1, 0), (1, 1)), ["T...", "aab.", "...c"]),
        (((1, 0), (2, 1)), ["T...", "aab.", "aa.c"]),
        (((1, 2), (2, 2)), ["T...", "a.b.", "..bc"]),
        (((1, 2), (1, 9)), ["T...", "a.bb", "...c"]),
        (((0, 0), (0, 3)), ["T...", "a.b.", "...c"]),
        (((1, 1), (1, 2)), ["T...", "a.b.", "...c"]),
        (((3, 0), (4, 1)), ["T...", "a.b.", "...c"]),
    ],
)
def test_a_merged_cell_is_filled_unless_it_is_empty_or_a_title(merged, rows):
    grid = [[cell.strip(".") for cell in row] for row in ("T...", "a.b.", "...c")]
    workbook_child._fill_merged(grid, [merged])
    assert ["".join(cell or "." for cell in row) for row in grid] == rows


def test_empty_columns_at_the_end_are_dropped():
    assert workbook_child._trimmed([["", "a", "", "", ""], [""] * 5, ["b", "", "", "", ""]]) == [
        ["", "a"],
        [],
        ["b", ""],
    ]
    assert workbook_child._trimmed([["", ""]]) == [[]]
    assert workbook_child._trimmed([]) == []


@pytest.mark.parametrize(
    ("text", "alone", "beside_games"),
    [
        (GAMES, "results", "results"),
        (PLAYERS, "players", "players"),
        ("Ann 1600\nBob 1500\nCy", "players", "players"),
        ("Ann 1600\nAnn 1-0 Bob", "results", "results"),
        ("Rank,Name,Rating,Played\n1,Ann,1600,4", "results", "players"),
        ("Date,Name,Rating,Score\n2026-03-04,Ann,1600,4", "results", "results"),
        ("White,Black,Result,Rating\nAnn,Bob,1-0,1600", "results", "results"),
        ("Play,Name,Score\n1,Ann,4", "results", "results"),
    ],
)
def test_a_file_goes_to_the_box_for_what_it_holds(text, alone, beside_games):
    own, games = ("own.csv", read_file(text.encode())), ("games.csv", read_file(GAMES.encode()))
    assert list(sort_files([own])) == [alone]
    assert next(iter(sort_files([own, games]))) == beside_games


@pytest.mark.parametrize(
    ("given", "players", "results", "unused"),
    [
        ({"results": {"Games": GAMES, "Players": PLAYERS}}, ["Players"], ["Games"], ""),
        ({"players": {"Games": GAMES, "Players": PLAYERS}}, ["Players"], ["Games"], ""),
        ({"players": {"Notes": "Tea at nine", "Players": PLAYERS}}, ["Players"], [], "Notes"),
        ({"players": {"Games": GAMES, "Notes": "Ann 1600"}}, ["Notes"], ["Games"], ""),
        ({"results": {"Players": PLAYERS}}, [], ["Players"], ""),
        ({"players": {"Own": PLAYERS}, "results": {"Games": GAMES, "Old": PLAYERS}}, ["Own"], ["Games"], "Old"),
        ({"players": {"Own": PLAYERS, "Old": GAMES}, "results": {"Games": GAMES}}, ["Own"], ["Games"], "Old"),
    ],
)
def test_a_workbook_fills_both_boxes_unless_each_has_a_file(given, players, results, unused):
    sources = open_sources({box: workbook(**tabs) for box, tabs in given.items()})
    assert [[tab.name for tab in sources.tabs[box]] for box in ("players", "results")] == [players, results]
    assert sources.notes == [f"These sheets were not used: “{unused}”."] * bool(unused)
