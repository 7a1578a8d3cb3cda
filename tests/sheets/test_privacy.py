"""What a published sheet would give away, and the names that a ladder shows."""

from datetime import date

import pytest

from calculator import rate_sheet
from calculator.sheets.files.formats import read_file
from calculator.sheets.files.tabs import Tab
from calculator.sheets.players.roster import Member
from calculator.sheets.privacy import beyond_the_ladder, exposure, has_contact_column
from calculator.sheets.publishing import public, public_names
from calculator.sheets.report import Report
from calculator.sheets.values import contacts
from tests.web.sheets import workbook

THIS_YEAR = date.today().year
MAIL, PHONE = "ann@example.org", "+44 7700 900123"


def beside_games(heading, *cells):
    return [Tab(text=[f"White,Black,Result,{heading}", *(f"Ann,Bob,1-0,{cell}" for cell in cells)])]


@pytest.mark.parametrize(
    ("text", "is_a_phone"),
    [
        ("+44 7700 900123", True),
        ("call 07700 900123 first", True),
        ("06.12.34.56.78", True),
        ("(555) 0123", True),
        ("(55) 0123", False),
        ("555-123-456", True),
        ("55-123-456", False),
        ("5551234567", True),
        ("555123456", False),
        ("+123456789012345", True),
        ("+1234567890123456", False),
        ("2026-03-04", False),
        ("04.03.2026 19:05", False),
        ("0.123456789", False),
        ("1234.567891", False),
        ("11-7 11-9 11-5", False),
        ("0-11 11-9 11-5", False),
        ("12 34 56 78 90", False),
    ],
)
def test_a_phone_number_is_told_from_dates_ids_and_scores(text, is_a_phone):
    assert contacts.has_phone(text) is is_a_phone


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ann Lee", "Ann Lee"),
        (f"Ann ({MAIL})", "Ann"),
        (MAIL, "?"),
        ("Ann - 555 0123", "Ann"),
        ("Ann 555 012", "Ann 555 012"),
        ("5550123", "5550123"),
        ("Winter 2025-2026", "Winter 2025-2026"),
        ("Cup 2026-03-04", "Cup 2026-03-04"),
    ],
)
def test_a_name_is_shown_without_contact_details(name, shown):
    assert public(name) == shown


def test_namesakes_are_numbered_and_a_name_that_stands_as_it_is_keeps_it():
    members = [
        Member(0, "Ann (7)", id="7"),
        Member(0, "Ann"),
        Member(0, f"Ann {MAIL}"),
        Member(0, "Bob (9)", id="9"),
    ]
    assert list(public_names(members, Report("results", {})).values()) == ["Ann (2)", "Ann", "Ann (3)", "Bob"]


@pytest.mark.parametrize(
    ("heading", "cell", "danger"),
    [
        ("Notes", "close", ""),
        ("Notes", f"write to {MAIL}", "Column “Notes” holds an e-mail address"),
        ("", MAIL, "Column “D” holds an e-mail address"),
        (MAIL, "x", "A cell holds an e-mail address"),
        ("Notes", PHONE, "Column “Notes” holds phone numbers"),
        ("Mobile", "5550123", "Column “Mobile” holds phone numbers"),
        ("Mobile", "555012", ""),
        ("FIDE ID", "0123456789", ""),
        ("DOB", f"{THIS_YEAR - 8}-03-04", "Column “DOB” holds full dates of birth"),
        ("Birthday party", f"{THIS_YEAR - 8}-03-04", "Column “Birthday party” holds full dates of birth"),
        ("DOB", "2012", ""),
        ("Wie", f"{THIS_YEAR - 11}-03-04", "Column “Wie” holds full dates of birth"),
        ("Wie", f"{THIS_YEAR - 10}-03-04", ""),
        ("Wie", "30000", ""),
        ("Wi", "1990-03-04", ""),
        ("When", "1990-03-04", ""),
        ("Notes", "1990-03-04", ""),
    ],
)
def test_the_private_details_in_a_column(heading, cell, danger):
    assert exposure(beside_games(heading, cell)).dangers == [danger] * bool(danger)


@pytest.mark.parametrize(
    ("heading", "cells", "pauses"),
    [
        ("Contact", [MAIL, PHONE], True),
        ("Contact", [MAIL, MAIL, "none"], True),
        ("Contact", [MAIL, MAIL, "none", "none"], False),
        ("Contact", [MAIL], False),
        ("Notes", [MAIL, MAIL], False),
        ("Partner", [MAIL, MAIL], False),
        ("Any other comments", [MAIL, MAIL], False),
        ("Wie", [MAIL, MAIL], False),
    ],
)
def test_only_a_column_that_is_meant_for_contact_details_pauses_a_ladder(heading, cells, pauses):
    assert has_contact_column(beside_games(heading, *cells), player_headings=["Wie"]) is pauses


def test_what_a_workbook_holds_beyond_its_ladder():
    data = workbook(
        hidden="Players",
        Games="Tuesday club\nWinner,Loser,Venue,Notes,Game\nAnn,Bob,Hall,,Azul",
        Players="Members\nName,Rating\nAnn,1600\nBob,1500",
        Accounts="Tea",
    )
    assert beyond_the_ladder(read_file(data).tabs, rate_sheet(data, as_ladder=True)) == [
        "the column “Venue”",
        "the column “Game”",
        "the tab “Players”",
        "the tab “Accounts”",
        "2 lines that are no games",
    ]


@pytest.mark.parametrize(("skip", "answer", "in_doubt"), [(True, "", True), (False, "skip", False)])
def test_a_game_with_a_private_name_is_in_doubt_until_somebody_says(skip, answer, in_doubt):
    answers = {Report("results", {}).id_of("private names"): answer}
    sheet = rate_sheet(f"Ann 1-0 Bob\n{MAIL} 1-0 Bob", as_ladder=True, skip_bad_rows=skip, answers=answers)
    assert [(game.line, game.in_doubt) for game in sheet.left_out] == [(2, in_doubt)]


def test_a_private_name_in_a_live_players_list_is_left_out():
    sheet = rate_sheet("Ann 1-0 Bob", f"Name,Rating\nAnn,1600\n{MAIL},1700", as_ladder=True, skip_bad_rows=True)
    assert [player.name for player in sheet.players] == ["Ann", "Bob"]
