import datetime
import io
import sys
import zipfile
from hashlib import sha256
from pathlib import Path

import pytest
from openpyxl import Workbook, load_workbook

PLAYERS = [("Name", "Rating"), ("Ann", 1600.0), ("Bob", 1500)]
RESULTS = [
    ("Club night",),
    (),
    ("Date", "White", "Black", "Result"),
    (datetime.date(2026, 3, 4), "Ann", "Bob", 0.5),
]
DRAWN = {"Ann": "½/1", "Bob": "½/1"}


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def archive(parts, data=b""):
    """A zip file, or a workbook with some parts replaced."""
    if data:
        with zipfile.ZipFile(io.BytesIO(data)) as old:
            parts = {name: old.read(name) for name in old.namelist()} | parts
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name, content in parts.items():
            new.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("field", ["players", "results"])
def test_one_workbook_fills_both_boxes_from_either_field(site, field):
    page = site.event(**{field: workbook(Notes=[("Bring milk",)], Games=RESULTS, Members=PLAYERS)})
    assert page.words("#standings .new") == ["1597.2", "1502.8"]
    assert "These sheets were not used: “Notes”." in page.words(".note")
    assert site.answer(page).words("#standings tr") == page.words("#standings tr")
    assert site.answer(page, format="csv").reply.headers["Content-Disposition"].endswith("2026-03-04.csv")


MARCH = [("Date", "Winner", "Loser"), ("2026-03-04", "Ann", "Bob"), ("2026-03-05", "Bob", "Cy")]
APRIL = [("Timestamp", "Winner", "Loser"), ("2026-04-01 19:00", "Cy", "Ann")]


def test_tabs_are_rated_together_in_date_order_and_any_can_be_left_out(rate):
    rated = rate("", workbook(April=APRIL, March=MARCH, Form=APRIL[:1]))
    assert rated.games() == ["Ann beat Bob", "Bob beat Cy", "Cy beat Ann"]
    assert rated.notes[0] == "These sheets are rated together: “April”; “March”; “Form”."
    assert rated.answer(**{"results.tab.march": "skip"}).games() == ["Cy beat Ann"]


def test_a_copy_and_the_standings_are_left_out(rate):
    standings = [("Rank", "Name", "Rating"), (1, "Ann", 1700), (2, "Bob", 1600)]
    rated = rate("", workbook(Backup=MARCH[:2], Games=MARCH, Standings=standings))
    assert len(rated.games()) == 2
    assert set(rated.starts()) == {1500}
    assert rated.notes[0] == "These sheets were not used: “Backup”; “Standings”."


def test_undated_tabs_that_look_like_copies_are_a_question(rate):
    games = [*(row[1:] for row in MARCH), ("Cy", "Ann")]
    assert len(rate("", workbook(One=games, Two=games)).games()) == 3
    asked = rate("", workbook(One=games, Two=[*games, ("Di", "Ann")]))
    assert [len(asked.answer(words).games()) for words in ("“Two”, “One”", "“One”")] == [7, 3]


def test_a_link_that_chose_one_tab_keeps_to_it_or_asks_again(rate):
    # The id is the one that earlier releases gave to the question about these two tabs.
    chose_april = {"results.answer." + sha256(b"sheet ['', 'March', 'April']").hexdigest()[:12]: "2"}
    assert rate("", workbook(March=MARCH, April=APRIL, Notes=[("x",)]), chose_april).games() == ["Cy beat Ann"]
    assert "Choose which" in rate("", workbook(March=MARCH, April=APRIL, May=APRIL), chose_april).errors()[0]


def test_a_hidden_list_gives_ratings_and_shows_nobody_else(site):
    book = load_workbook(io.BytesIO(workbook(Games=RESULTS, Members=[*PLAYERS, ("Cy", 1400)])))
    book["Members"].sheet_state = "hidden"
    book.save(file := io.BytesIO())
    page = site.event("", file.getvalue())
    assert page.words("#standings .new") == site.answer(page).words("#standings .new") == ["1597.2", "1502.8"]


def test_a_score_that_became_a_date_is_read_as_it_shows(rate):
    book = load_workbook(
        io.BytesIO(
            workbook(Games=[("Player 1", "Player 2", "Score"), ("Ann_x000D_", "Bob", datetime.date(2026, 2, 3))])
        )
    )
    book["Games"]["C2"].number_format = "m-d"
    book["Games"]["C1048576"].number_format = "@"
    book.save(file := io.BytesIO())
    assert rate("", file.getvalue()).games() == ["Bob beat Ann, 3–2"]


def test_a_workbook_does_not_overwrite_the_other_box(rate):
    rated = rate("Ann,1700\nBob,1400", workbook(Games=RESULTS, Members=PLAYERS))
    assert rated.answer("What was already").starts() == [1700.0, 1400.0]
    assert rated.answer("Members").starts() == [1600.0, 1500.0]


@pytest.mark.parametrize(
    "result", [datetime.datetime(2026, 3, 1), datetime.time(21, 18), datetime.timedelta(hours=25, minutes=23)]
)
def test_a_result_made_a_date_names_its_sheet_and_cell(rate, result):
    [error] = rate("", workbook(Games=[*RESULTS, (None, "Ann", "Bob", result)])).errors()
    assert "Sheet “Games”, row 5: Cell D5" in error


def sheet_of(rows):
    xml = f'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>{rows}</sheetData></worksheet>'
    return archive({"xl/worksheets/sheet1.xml": xml}, workbook(Games=RESULTS))


def test_a_formula_is_read_by_its_value(rate):
    cells = "".join(f'<c t="str"><f>Z1</f><v>{text}</v></c>' for text in ("Ann", "Bob", "½-½"))
    assert rate("", sheet_of(f"<row>{cells}</row>")).scores() == DRAWN


@pytest.mark.parametrize("error", ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?"])
def test_a_broken_formula_beside_the_games_does_no_harm(rate, error):
    assert rate("", workbook(Games=RESULTS, Sums=[("Average", error)])).scores() == DRAWN


def test_a_broken_formula_for_a_name_is_asked_about(rate):
    [error] = rate("", workbook(Games=[*RESULTS, (None, "#REF!", "Bob", 1)])).errors()
    assert "“#REF!” does not look like a player" in error


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "damaged"),
        (lambda: archive({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}), "damaged"),
        (lambda: archive({"Index/Document.iwa": "x"}), ".numbers"),
        (lambda: b'{"games": []}', "JSON"),
        (lambda: archive({"word/document.xml": "<a/>"}), "no workbook"),
        (lambda: workbook(Games=RESULTS)[:900], "damaged"),
        (lambda: workbook(Games=[]), "empty"),
        (lambda: workbook(Games=[("White", "Black", "Result", *["x"] * 98)]), "100 columns"),
        (lambda: sheet_of('<row r="1040000"><c r="A1040000"><v>1</v></c></row>'), "too large"),
        (lambda: sheet_of("<row/>" * 12_000_000), "too large"),
        (
            lambda: sheet_of(
                '<row r="1"><c r="A1"><v>1</v></c></row><row r="200000"><c r="XFD200000"><v>1</v></c></row>'
            ),
            "far from",
        ),
    ],
)
def test_a_file_that_cannot_be_read_says_why_and_loses_nothing(site, file, words):
    page = site.event("Ann,1500", file())
    assert words in page.errors()[0]
    assert page.value("players") == "Ann,1500"


def test_in_the_ratings_workbook_names_are_text_and_ratings_are_numbers(site):
    inputs = {"players": "=1+1,1500\n007,1500", "results": "=1+1 1-0 007", "order": "start", "format": "xlsx"}
    sheet = load_workbook(io.BytesIO(site.client.post("/event", data=inputs).data)).active
    cells = [(cell.value, cell.data_type) for row in sheet["A2:B3"] for cell in row]
    assert cells == [("=1+1", "s"), (1510, "n"), ("007", "s"), (1490, "n")]


def test_a_tab_that_needs_a_question_is_asked_about_once_for_the_whole_workbook(rate):
    asked = rate("", workbook(Results=MARCH, Cup=[["Een", "Twee"], ["Cy", "Di"], ["Di", "Ed"]]))
    assert len(asked.answer("“Results”").games()) == 2
    assert asked.answer("“Results”, “Cup”").answer("“Een” always").games()[:2] == ["Cy beat Di", "Di beat Ed"]
    assert len(asked.answer("Let me say").answer("Rate", "Leave").games()) == 2


def test_the_shorter_tab_counts_if_the_longer_is_called_a_backup(rate):
    assert len(rate("", workbook(Backup=[*MARCH, ("2026-03-06", "Cy", "Di")], Games=MARCH)).games()) == 2


def test_a_form_is_never_a_copy(rate):
    assert len(rate("", workbook(Games=MARCH, Form=[APRIL[0], ("2026-03-05 21:00", "Bob", "Cy")])).games()) == 3


def test_ratings_are_the_start_only_if_the_tab_or_the_user_says_so(rate, site):
    book = workbook(Games=RESULTS, Sheet2=PLAYERS)
    assert rate("", book).answer("Yes").starts() == [1600, 1500]
    assert site.answer(site.event("", book), "No").words("#standings .new") == ["1500.0", "1500.0"]
    assert rate("", workbook(Games=RESULTS, Leaderboard=PLAYERS)).starts() == [1500, 1500]


def test_ratings_that_the_log_ends_on_are_not_the_start(rate):
    games = [
        ("Winner", "Loser", "Winner Elo after", "Loser Elo after"),
        ("Ann", "Bob", 1510, 1490),
        ("Ann", "Bob", 1519, 1481),
    ]
    assert rate("", workbook(Players=[PLAYERS[0], ("Ann", 1519), ("Bob", 1481)], Games=games)).starts() == [
        1500,
        1500,
    ]


def test_a_merged_cell_holds_its_value_in_every_cell_but_a_title_stays_one(rate):
    rows = [("Our games",), ("Match", "Player", "Place"), (1, "Ann", 1), (None, "Bob", 2), (None, "Cy", None)]
    book = load_workbook(io.BytesIO(workbook(Games=rows)))
    for cells in "A1:C1", "A3:A5", "C4:C5":
        book.active.merge_cells(cells)
    book.save(file := io.BytesIO())
    assert rate("", file.getvalue()).games() == ["1. Ann, 2. Bob, 2. Cy"]


@pytest.mark.parametrize("name", ["club.ods", "club.xls"])
def test_other_kinds_of_workbook_as_libreoffice_saves_them(rate, name):
    rated = rate("", Path(__file__).parent / "saved" / name)
    assert (rated.games(), rated.starts()) == (["Ann drew with Bob"], [1600, 1500])
    assert str(rated.sheet.games[0].date) == "2026-03-04"


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory holds only there")
@pytest.mark.parametrize("cap", [("_MAX_MEMORY", 2**20), ("_MAX_SECONDS", 0.001)])
def test_a_child_that_is_killed_is_a_refusal_and_the_server_goes_on(site, monkeypatch, cap):
    with monkeypatch.context() as patch:
        patch.setattr(f"calculator.sheets.files.workbook.{cap[0]}", cap[1])
        assert "too large to open" in site.event("", workbook(Games=RESULTS)).errors()[0]
    assert site.event("", workbook(Games=RESULTS)).scores() == DRAWN


def test_the_child_does_not_depend_on_what_runs_the_server(rate, monkeypatch):
    monkeypatch.setattr("sys.executable", "/usr/sbin/apache2")
    assert rate("", workbook(Games=RESULTS)).scores() == DRAWN
