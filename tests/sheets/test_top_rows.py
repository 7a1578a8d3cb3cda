"""Finding a table's header, telling what its columns hold, and mending rows that were copied from the web."""

from collections import Counter

import pytest

from calculator.sheets.files.tabs import text_tab
from calculator.sheets.report import Report
from calculator.sheets.tables import pinned, web_paste
from calculator.sheets.tables.profile import Kind, Profile, kind_of
from calculator.sheets.tables.table import Header, Table
from calculator.sheets.tables.top_rows import header_at, header_further_down, header_of, names_across
from tests.sheets.logs.tables import text_of

DUELS = "Ann,Bob / Bob,Cy / Cy,Ann / Ann,Cy"
SCORES = "Ann,Bob,12,7 / Bob,Cy,15,9 / Cy,Ann,11,14"


def found(text):
    """The header's line, with ! if its words are known and ? if it may be a game. With none, the table's width."""
    header = header_of(text_tab(text_of(text)))
    if header is None or not header.line:
        return header and f"{len(header.headings)} wide"
    return f"{header.line}{'!' * header.is_known}{'?' * header.may_be_a_game}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        # By its words.
        (f"Winner,Loser / {DUELS}", "1!"),
        (f"Our ladder / Winner,Loser / {DUELS}", "2!"),
        ("Title / " * 50 + f"Winner,Loser / {DUELS}", "51!"),
        ("Date,Score / 2024-01-02,5 / 2024-01-03,7", "1"),
        (f"Winner,Other / {DUELS}", "1"),
        ("White,Black,1-0 / Ann,Bob,0-1 / Bob,Ann,1-0", "3 wide"),
        ("White,Black,12 / Ann,Bob,7 / Bob,Ann,9", "3 wide"),
        ("Name,Rating,2024 / Ann,1500,7 / Bob,1400,9", "1!"),
        ("Victor,Score,12 / Victor,Bob,7 / Bob,Ann,9", "3 wide"),
        ("Player 1,Player 2 / Player 2,Player 1 / Player 1,Player 2", "2 wide"),
        ("Player 1,Player 2 / Ann,Player 1 / Ann,Bob", "1!"),
        ("Player 1,Player 2,Ann / Ann,Player 1,Cy / Ann,Bob,Cy", "3 wide"),
        ("Name,1,2,3 / Ann,x,1,0 / Bob,0,x,1", "1!"),
        ("Name,1,2,Total / Ann,x,1,1 / Bob,0,x,0", "1!"),
        ("Name,1,2 / Ann,3,1 / Bob,0,2", "3 wide"),
        ("Victor,1,2,0 / Ann,3,1,2 / Bob,0,2,1", "4 wide"),
        (",Ann,Bob / Ann,x,1 / Bob,0,x", "1!"),
        ("A round robin / ,Ann,Bob / Ann,x,1 / Bob,0,x", "2!"),
        # By contrast with the rows.
        (f"Lot,Kin,Apples,Pears / {SCORES}", "1"),
        (f"Ann,Bob,Apples,Pears / {SCORES}", "1"),
        (f"Ann,Bob,Apples,8 / {SCORES}", "4 wide"),
        (f"Di,Ed,Apples,8 / {SCORES}", "4 wide"),
        ("Lot,Kin,Apples / Ann,Bob,12 / Bob,Cy,15", "1"),
        ("Ann,Kin,Apples / Ann,Bob,12 / Bob,Cy,15", "3 wide"),
        ("#,Lot,Kin / 1,Ann,Bob / 2,Bob,Cy", "1"),
        ("Ann,Bob,draw / Di,Ed,1-0 / Fay,Gil,0-1", "3 wide"),
        ("Di,Ed,draw / Ann,Bob,12 / Bob,Cy,15", "1"),
        ("Who,2024-01-02,2024-01-09 / Ann,12,15 / Bob,7,9", "1"),
        ("Di,2024-01-02 / Ann,12 / Bob,7", "2 wide"),
        ("Wer da,1,2,3 / Ann,12,15,3 / Bob,7,9,4", "1"),
        ("Ann,1,2,3 / Ann,12,15,3 / Bob,7,9,4", "4 wide"),
        (f"Lot,Kin / {DUELS}", "1"),
        (f"Di Lane,Ed Moss / {DUELS}", "1?"),
        (f"Di Lane,Kin / {DUELS}", "1"),
        (f"Seat one,Zone 2 / {DUELS}", "1"),
        (f"Lot,Kin / {DUELS} / Di,Ed", "1?"),
        (f"Lot,Kin / {DUELS} / Di,Ann", "1"),
        ("Lot,Kin / Ann,Bob / Bob,Ann / Cy,Di / Ed,Fay", "2 wide"),
        (f"Di,12 / {DUELS}", "2 wide"),
        (f"Our,ladder,, / Lot,Kin,Apples,Pears / {SCORES}", "2"),
        (f"Lot,Kin,Apples, / {SCORES}", "1"),
        ("Title / Notes / Notes / Lot,Kin,Apples / Ann,Bob,12 / Bob,Cy,15", "4"),
        # No table, and the width of one with no header.
        ("Ann,Bob / Cy", None),
        ("Ann,Bob / Cy / Bob,Ann", "2 wide"),
        ("Ann,Bob / " * 10 + "Ann,Bob,Cy", "2 wide"),
        ("Ann,Bob / " * 8 + "Ann,Bob,Cy", "3 wide"),
        ("Ann,Bob / " * 8 + "Ann,Bob,Cy / Ann,Bob,Cy,Di", "4 wide"),
        ("Ann,Bob,Cy / " * 10 + "Ann,Bob", "3 wide"),
    ],
)
def test_the_header(text, expected):
    assert found(text) == expected


@pytest.mark.parametrize(
    ("text", "separator"),
    [
        ("Name\tRating\tClub\tNotes, more / Ann\t1500\tA\tx", "\t"),
        ("Name,Rating,Notes\ta\tb / Ann,1500,x", ","),
        ("Lot,Apples,Pears / Ann; Bob,12,7 / Bob; Cy,15,9", ","),
    ],
)
def test_the_separator(text, separator):
    assert header_of(text_tab(text_of(text))).separator == separator


@pytest.mark.parametrize(
    ("top", "headings"),
    [
        ("Us,,Them, / Who,Apples,Who,Apples", "Us Who,Us Apples,Them Who,Them Apples"),
        ("Us,Us,Them,Them / Player,Score,Player,Score", "Us Player,Us Score,Them Player,Them Score"),
        ("Home,,Away, / Player,Score,Player,Score", "Home Player,Home Score,Away Player,Away Score"),
        ("Our ladder,,, / Player,Score,Player,Score", "Player,Score,Player,Score"),
        ("a,b,c,d / Player,Score,Player,Score", "Player,Score,Player,Score"),
        ("Spring,,2024, / Player,Score,Player,Score", "Player,Score,Player,Score"),
        ("Lot,,Kin, / Winner,Points,Loser,Score", "Winner,Points,Loser,Score"),
        ("Home,,Away,", "Home,,Away,"),
    ],
)
def test_a_header_of_two_rows(top, headings):
    tab = text_tab(text_of(f"{top} / Ann,12,Bob,7 / Bob,15,Cy,9 / Cy,11,Ann,14"))
    assert ",".join(header_of(tab).headings) == headings


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (",Ann,Bob / Ann,x,1 / Bob,0,x", True),
        ("a,b,c,Ann,Bob / Ann,x,1 / Bob,0,x", True),
        ("a,b,c,d,Ann,Bob / Ann,x,1 / Bob,0,x", False),
        ("Ann,Bob,Cy / Ann,x,1 / Bob,0,x", False),
        (",Ann,Bob / Ann,x,1", False),
        (",Ann,Bob / Ann,Cy,1 / Bob,0,x", False),
        (",Ann,Bob / Ann,q,1 / Bob,Cy,x", True),
        (",Ann,Ann / Ann,x,1 / Ann,0,x", False),
        (",Ann, / Ann,x,1 / ,0,x", False),
        (",Ann,Bob,12 / Ann,x,1 / Bob,0,x", False),
    ],
)
def test_names_down_the_side_and_along_the_top(rows, expected):
    first, *below = (row.split(",") for row in rows.split(" / "))
    assert names_across(first, below) is expected


def test_a_header_that_was_sorted_among_the_rows():
    header = header_further_down(text_tab(text_of("Ann,Bob / Winner,Loser / Zed,Ann")), ",")
    assert (header.line, header.is_known) == (2, True)


def test_the_header_on_a_line_that_the_user_chose():
    tab, guessed = text_tab("a,b,c\nLot,Kin"), Header(1, ",", ["a", "b", "c"], may_be_a_game=True)
    assert header_at(tab, 1, guessed) == guessed._replace(may_be_a_game=False)
    assert header_at(tab, 2, guessed).headings == ["Lot", "Kin", ""]
    assert header_at(tab, 0, guessed).headings == ["", "", ""]


def profile(cells):
    return Profile(Counter(cells.split(",")))


@pytest.mark.parametrize("cell", ["", "VS", "#N/A"])
def test_cells_that_say_nothing(cell):
    assert kind_of(cell) is Kind.EMPTY


@pytest.mark.parametrize(
    ("cells", "kind"),
    [
        ("Ann,Ann,Ann,12,13", Kind.TEXT),
        ("Ann,Bob,12,12,12", Kind.NUMBER),
        ("-,-,-,Ann", Kind.TEXT),
        ("-,-", Kind.EMPTY),
        ("1,0,1,=", Kind.RESULT),
        ("1,0,1,0", Kind.NUMBER),
        ("12,17,14,1-0", Kind.NUMBER),
        ("21:18,19:30", Kind.RESULT),
        ("21:18," * 9 + "7:30 pm", Kind.TIME),
        ("Ann,Bob,7:30 pm", Kind.TEXT),
    ],
)
def test_what_a_column_holds(cells, kind):
    assert profile(cells).kind is kind


@pytest.mark.parametrize(
    ("fitting", "mostly", "usually", "times"),
    [
        (10, False, False, False),
        (11, True, False, False),
        (16, True, False, False),
        (17, True, True, False),
        (18, True, True, False),
        (19, True, True, True),
    ],
)
def test_shares_of_twenty_cells(fitting, mostly, usually, times):
    column = Profile(Counter({"7:30 pm": fitting, "Ann": 20 - fitting}))
    fits = "7:30 pm".__eq__
    assert (column.mostly(fits), column.usually(fits), column.may_be_times) == (mostly, usually, times)
    assert column.share(fits) == fitting / 20


def test_nothing_fits_an_empty_column():
    assert (Profile(Counter()).mostly(bool), Profile(Counter()).share(bool)) == (False, 0)


def test_a_columns_numbers_and_names():
    assert profile("7,Ann,3,7").numbers == [3, 7]
    assert profile("Ann & Bob,Ann,Ann").names == {"ann": 3, "bob": 1}


@pytest.mark.parametrize(
    ("cells", "texts"),
    [
        ("Go,Azul,Azul,Go,Go", ["Go"]),
        ("Go,Azul,Azul,Azul", ["Azul"]),
        ("Go,Azul,Go", []),
        ("Go,Go", []),
        ("1,2,1,2", []),
    ],
)
def test_texts_that_recur_as_kinds_of_game_do(cells, texts):
    assert profile(cells).recurring_texts(1) == texts


@pytest.mark.parametrize(
    ("headings", "expected"),
    [("Bo.,White,Black", True), ("No,,Name,Rating", True), ("No,Name,Rating,", False), ("Name.,,Rating", False)],
)
def test_a_table_from_a_results_site(headings, expected):
    assert web_paste.is_from_the_web(headings.split(",")) is expected


@pytest.mark.parametrize(
    ("lines", "rows"),
    [
        ("1,,Ann,1500,3 / 2,GM,Bob,1400,2", "1,,Ann,1500,3 / 2,GM,Bob,1400,2"),
        ("1,Ann,1500,3 / Round two", "1,,Ann,1500,3 / Round two"),
        ("1, / Ann,1500,3 / 2, / GM,Bob,1400,2", "1,,Ann,1500,3 / 2,GM,Bob,1400,2"),
        ("1, / Ann / 1500,3", "1,,Ann,1500,3"),
        ("1, / Ann / ,1500,3", "1,,Ann,1500,3"),
        ("1, / Ann / 1500,3,4", "1,,Ann / 1500,,3,4"),
        ("1, / Ann / 1500,Bob", "1,,Ann / 1500,,Bob"),
        ("1,Ann / 1500,3", "1,,Ann / 1500,,3"),
        ("1, / Ann,1500,3 / 2,Bob / 7", "1,,Ann,1500,3 / 2,,Bob / 7"),
        ("1,,Ann,1500, / 3", "1,,Ann,1500,3"),
        ("1,,Ann,1500, / Notes", "1,,Ann,1500, / Notes"),
        ("1,,Ann,1500, / 3,4", "1,,Ann,1500, / 3,,4"),
        ("1, / Ann,1500, / 2, / Bob,1400,2", "1,,Ann,1500, / 2,,Bob,1400,2"),
    ],
)
def test_rows_that_copying_has_broken(lines, rows):
    numbered = enumerate(line.split(",") for line in lines.split(" / "))
    mended = web_paste.mended(numbered, ["No", "", "Name", "Rtg", "Pts"], Report("results", {}))
    assert " / ".join(",".join(cells) for _, cells in mended) == rows


@pytest.mark.parametrize(
    ("rows", "lines", "problems"),
    [
        ('Ann,Bob,"one\ntwo"\nCy,Di,x', [2, 4], []),
        ('Ann,Bob,"one\ntwo, three, four"', [2], []),
        ('Ann,Bob,x\nCy,Di,"one\nAnn,Di,two"', [2, 4], [3]),
        ('Ann,Bob,x\nCy,Di,"one\nAnn,two"', [2, 3], []),
        ('Ann,Bob,"one', [], [2]),
        ('Ann, "Bob","one\ntwo"', [2], []),
        ('Ann,Bob, "one\ntwo"', [2], []),
        ('Ann,Bob, "one\ntwo" and more', [3], [2]),
    ],
)
def test_a_quotation_goes_on_to_the_next_line_unless_that_is_a_row(rows, lines, problems):
    report = Report("results", {})
    table = Table(text_tab(f"A,B,C\n{rows}"), Header(1, ",", ["A", "B", "C"]), report)
    assert (list(table.rows.lines), [problem.line for problem in report.problems]) == (lines, problems)
    assert report.accounted | set(lines) >= set(range(1, rows.count("\n") + 3))


@pytest.mark.parametrize(
    ("old", "now", "places"),
    [
        ("a b c", "a x c", "0 1 2"),
        ("a b c", "x y c", "0 1 2"),
        ("a b c", "a b x", "0 1 2"),
        ("a b c", "a x y c", "0 - 3"),
        ("a b c", "a b x _ _", "0 1 2"),
        ("a b c", "a b _ _", "0 1 2"),
        ("a b c", "a b x y", "0 1 -"),
        ("a b c", "a x _ c", "0 - 3"),
        ("a b c d", "a d c x", "0 - 2 1"),
    ],
)
def test_a_renamed_column_is_known_by_its_neighbours(old, now, places):
    old, now = old.split(), [key.strip("_") for key in now.split()]
    found = pinned._by_place(old, now, pinned._by_heading(old, now))
    assert " ".join(str(found.get(at, "-")) for at in range(len(old))) == places
