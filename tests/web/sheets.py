"""Sheets for the ladder's tests, and ways to read its pages."""

import io
import re
from urllib.parse import parse_qs, urlsplit

from openpyxl import Workbook

# At K 20 from 1500: Ann 1510 and Bob 1490; Cy 1509.7 and Bob 1480.3; then Bob 1491.1 and Ann 1499.1.
GAMES = """Date,White,Black,Result
2026-03-04,Ann Lee,Bob Ray,1-0
2026-03-04,Cy Young,Bob Ray,1-0
2026-03-11,Bob Ray,Ann Lee,1-0"""


def workbook(hidden=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, text in sheets.items():
        sheet = book.create_sheet(name)
        for line in text.split("\n"):
            sheet.append([cell or None for cell in line.split(",")])
        sheet.sheet_state = "hidden" if name == hidden else "visible"
    book.save(file := io.BytesIO())
    return file.getvalue()


def rows(page, table="#standings"):
    assert page.status == 200, page.words("#result")
    found = page.select(f"{table} tbody tr:not(.group)")
    return [[" ".join(cell.text.split()) for cell in row.select("th, td")] for row in found]


def ratings_on(page):
    assert page.status == 200, page.words("#result")
    return {
        row["data-player"]: int(row.select_one("[data-field=rating]").text) for row in page.select("[data-player]")
    }


def snippet_inputs(page):
    assert page.status == 200, page.errors()
    address = re.search(r'src="([^"]+)"', page.select_one("#snippet").text)[1].replace("&amp;", "&")
    return {name: texts[0] for name, texts in parse_qs(urlsplit(address).query).items()}
