import datetime
import io
import zipfile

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


def test_several_sheets_of_results_are_a_question(site):
    page = site.event("", workbook(March=RESULTS, April=[("Winner", "Loser"), ("Cy", "Di")]))
    assert site.answer(page, "March").scores() == DRAWN
    assert site.answer(page, "April").scores() == {"Cy": "1/1", "Di": "0/1"}


def test_a_workbook_does_not_overwrite_the_other_box(site):
    page = site.event("Ann,1700\nBob,1400", workbook(Games=RESULTS, Members=PLAYERS))
    assert site.answer(page, "What was already").words("#standings tbody .old") == ["1700.0", "1400.0"]
    assert site.answer(page, "Members").words("#standings tbody .old") == ["1600.0", "1500.0"]


@pytest.mark.parametrize(
    "result", [datetime.datetime(2026, 3, 1), datetime.time(21, 18), datetime.timedelta(hours=25, minutes=23)]
)
def test_a_result_made_a_date_names_its_sheet_and_cell(site, result):
    [error] = site.event("", workbook(Games=[*RESULTS, (None, "Ann", "Bob", result)])).errors()
    assert "Sheet “Games”, row 5: Cell D5" in error


def sheet_of(rows):
    xml = f'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>{rows}</sheetData></worksheet>'
    return archive({"xl/worksheets/sheet1.xml": xml}, workbook(Games=RESULTS))


def test_a_formula_is_read_by_its_value(site):
    cells = "".join(f'<c t="str"><f>Z1</f><v>{text}</v></c>' for text in ("Ann", "Bob", "½-½"))
    assert site.event("", sheet_of(f"<row>{cells}</row>")).scores() == DRAWN


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), ".xls"),
        (lambda: archive({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}), ".ods"),
        (lambda: archive({"Index/Document.iwa": "x"}), ".numbers"),
        (lambda: b'{"games": []}', "JSON"),
        (lambda: archive({"word/document.xml": "<a/>"}), "not an Excel workbook"),
        (lambda: workbook(Games=RESULTS)[:900], "damaged"),
        (lambda: workbook(Games=[]), "empty"),
        (lambda: workbook(Games=[("White", "Black", "Result", *["x"] * 98)]), "100 columns"),
        (lambda: sheet_of('<row r="1040000"><c r="A1040000"><v>1</v></c></row>'), "too large"),
        (lambda: sheet_of("<row/>" * 12_000_000), "too large"),
        (lambda: sheet_of("<row>" + "<c><v>1</v></c>" * 400_000 + "</row>"), "too large"),
    ],
)
def test_a_file_that_cannot_be_read_says_why_and_loses_nothing(site, file, words):
    page = site.event("Ann,1500", file())
    assert words in page.errors()[0]
    assert page.value("players") == "Ann,1500"


def test_in_the_ratings_workbook_names_are_text_and_ratings_are_numbers(site):
    inputs = {"players": "=1+1,1500\n007,1500", "results": "=1+1,007,1-0", "order": "start", "format": "xlsx"}
    sheet = load_workbook(io.BytesIO(site.client.post("/event", data=inputs).data)).active
    cells = [(cell.value, cell.data_type) for row in sheet["A2:B3"] for cell in row]
    assert cells == [("=1+1", "s"), (1510, "n"), ("007", "s"), (1490, "n")]
