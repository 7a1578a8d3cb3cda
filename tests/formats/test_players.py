import io
import zipfile

import pytest

GAME = "Ann Lee 1-0 Bob"
AFTER = {"Ann Lee": "1607.20", "Bob": "1492.80"}


@pytest.mark.parametrize(
    "players",
    [
        "Ann Lee, 1600\nBob, 1500",
        "Ann Lee 1600\nBob: 1500",
        "Name Rating\nAnn Lee 1600\nBob",
        "sep=;\nAnn Lee;1.600,0\r\nBob;1 500;\r\n;;",
        "Club list, 2026\n\nRATING\tName\n1600\tAnn Lee\n1500\tBob",
        '"Name","Elo"\n"Ann Lee", "1,600"\n"Bob",""',
        "Ann Lee\t1600\nBob\t1500".encode("utf-16"),
    ],
)
def test_ways_to_write_a_list(site, players):
    assert site.ratings(players, GAME) == AFTER


@pytest.mark.parametrize(
    ("players", "line", "words"),
    [
        ("Club list 2026\nAnn Lee,1600\nBob,1500", 1, "title"),
        ("Club list,\nAnn Lee,1600\nBob,1500", 1, "title"),
        ("Ann Lee 1,600\nBob 1,500", 1, "where the name ends"),
        ("Ann Lee,1600,32\nBob,1500", 1, "header"),
        ("Ann Lee,1600\nBob,150000", 2, "from −1000 to 10,000"),
        ("Ann Lee,1600\nBob,1500\nann  LEE,1650", 3, "also on line 1"),
        ("Ann Lee,1600\nBob,1500\nTotal,3100", 3, "not a player"),
        ("Name,Rating\nAnn Lee,1600\nBob 1500", 3, "a comma"),
        ("Name,Rating,K\nAnn Lee,1600,0\nBob,1500", 2, "above 0"),
        ("Name,Rating,Rating\nAnn Lee,1,2", 1, "Two columns"),
    ],
)
def test_a_bad_line_is_named(site, players, line, words):
    error = site.event(players, GAME, add_newcomers=1).errors()[0]
    assert error.startswith(f"Players – Line {line}: ")
    assert words in error


def test_names_match_in_any_case_spacing_or_unicode_form(site):
    ratings = site.ratings('"Weiß, Zoë",1500\nO’Neil,1500', "WEISS,Zoe\u0308\to'neil\t1")
    assert ratings == {"Weiß, Zoë": "1510.00", "O’Neil": "1490.00"}


def test_a_column_may_be_headed_like_its_field(site):
    assert site.ratings("Player,Rating,K-factor\nAnn Lee,1500,40\nBob,1500,", GAME)["Ann Lee"] == "1520.00"


def test_an_accent_tells_names_apart(site):
    assert "nearest name is “Zoë”" in site.event("Zoë,1500\nBob,1500", "Zoe 1-0 Bob").errors()[0]


def test_a_file_that_is_not_unicode_has_its_encoding_named(site):
    page = site.event(
        "Name;Rating\r\nMüller, Jörg;1600\r\nWeiß, Anna;1500\r\n".encode("cp1252"), "Weiß, Anna 1-0 bye"
    )
    assert page.words("#standings tbody th") == ["Müller, Jörg", "Weiß, Anna"]
    assert "read as Windows-1252" in page.words(".note")[0]


def test_a_workbook_is_refused_with_advice(site):
    workbook = io.BytesIO()
    with zipfile.ZipFile(workbook, "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
    page = site.event(workbook.getvalue(), GAME)
    assert "save it as CSV" in page.errors()[0]
    assert page.value("results") == GAME


def test_too_many_players(site):
    players = "\n".join(f"P{number},1500" for number in range(20_001))
    assert "20,000 players" in site.event(players, "P1 1-0 P2").errors()[0]
