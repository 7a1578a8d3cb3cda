import io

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
        "Name;Vorname;DWZ\nLee;Ann;1600\nBob;;0",
        "No.\t\tName\tFideID\tFED\tRtg\n1\t\nWIM\tAnn Lee\t1234\tENG\t1600\n2\t\nBob\t5678\tWLS\t1500",
        "Rank,Player,Start rating,W,D,L\n1,Ann Lee,1600,1,0,0\n2,Bob,1500,0,0,1",
        "Name,Old rating,New rating\nAnn Lee,1400,1600\nBob,1400,1500",
        "Classement;Nom;Elo\n1;Ann Lee;1600\n2;Bob;1500",
        "1. Ann Lee (1600)\n2. Bob (1500)",
        "1\tAnn Lee\t1600\n2\tBob\t1500",
        "Ann Lee, 1600\nBob 1500",
    ],
)
def test_ways_to_write_a_list(ratings, players):
    assert ratings(players, GAME) == AFTER


@pytest.mark.parametrize(
    ("players", "line", "words"),
    [
        ("Club list 2026\nAnn Lee,1600\nBob,1500", 1, "title"),
        ("Club list,\nAnn Lee,1600\nBob,1500", 1, "title"),
        ("Ann Lee 1,600\nBob 1,500", 1, "where the name ends"),
        ("Ann Lee,1600\nBob,150000", 2, "from −1000 to 10,000"),
        ("Ann Lee,1600\nBob,1500\nann  LEE,1650", 3, "also on line 1"),
        ("Ann Lee,1600\nBob,1500\nTotal,3100", 3, "not a player"),
        ("Name,Rating\nAnn Lee,1600\nBob 1500", 3, "as the header does"),
        ("Name,Rating,K\nAnn Lee,1600,0\nBob,1500", 2, "above 0"),
    ],
)
def test_a_bad_line_is_named(rate, players, line, words):
    error = rate(players, GAME, add_newcomers=1).errors()[0]
    assert error.startswith(f"Line {line}: ")
    assert words in error


def test_names_match_in_any_case_spacing_or_unicode_form(site):
    ratings = site.ratings('"Weiß, Zoë",1500\nO’Neil,1500', "WEISS,Zoe\u0308\to'neil\t1")
    assert ratings == {"Weiß, Zoë": "1510.00", "O’Neil": "1490.00"}


def test_a_column_may_be_headed_like_its_field(ratings):
    assert ratings("Player,Rating,K-factor\nAnn Lee,1500,40\nBob,1500,", GAME)["Ann Lee"] == "1520.00"


def test_an_accent_tells_names_apart(rate):
    assert "nearest name is “Zoë”" in rate("Zoë,1500\nBob,1500", "Zoe 1-0 Bob").errors()[0]


def test_a_file_that_is_not_unicode_has_its_encoding_named(site):
    page = site.event(
        "Name;Rating\r\nMüller, Jörg;1600\r\nWeiß, Anna;1500\r\n".encode("cp1252"), "Weiß, Anna 1-0 bye"
    )
    assert page.words("#standings tbody th") == ["Müller, Jörg", "Weiß, Anna"]
    assert "read as Windows-1252" in page.words(".note")[0]


def test_too_many_players(rate):
    players = "\n".join(f"P{number},1500" for number in range(20_001))
    assert "20,000 players" in rate(players, "P1 1-0 P2").errors()[0]


@pytest.mark.parametrize(
    ("players", "answers"),
    [
        ("Club list 2026\nAnn Lee 1600\nBob 1500", ["A title"]),
        ("Ann Lee,1600\nBob,1500\nTotal,3100", ["Leave"]),
        ("Name,Elo,DWZ\nAnn Lee,1700,1600\nBob,1400,1500", ["Leave this column", "Yes"]),
        ("Name,Strength\nAnn Lee,1600\nBob,1500", ["Yes"]),
        ("Name,Points\nAnn Lee,1600\nBob,1500", ["Yes"]),
        ("Ann Lee,1600,20\nBob,1500,20", ["K"]),
    ],
)
def test_a_doubt_about_the_list_is_a_question_with_an_answer(site, players, answers):
    page = site.answer(site.event(players, GAME), *answers)
    assert page.words("#standings .new") == ["1607.2", "1492.8"]


def test_a_first_player_may_be_rated_like_a_year_or_named_like_a_heading(ratings):
    assert ratings("Ann Lee 2026\nBob 1500", GAME, "Previous")["Ann Lee"] == "2026.00"
    assert len(ratings("Player 1,1500\nPlayer 2,1500\nPlayer 3,1500", "Player 2 1-0 Player 3")) == 3


@pytest.mark.parametrize(("key", "start"), [("standard", "1500.00"), ("uschess", "1300.00"), ("egf", "0.0000")])
def test_a_rating_of_0_is_unrated_except_in_go(ratings, key, start):
    assert ratings("Ann Lee,0\nBob,500", GAME, "Previous", system=key)["Ann Lee"] == start


@pytest.mark.parametrize(
    "players",
    ["Ann Lee,1200P4\nBob,1500", "Ann Lee 1200/4\nBob 1500", "Name,Rating,Prior\nAnn Lee,1200,4\nBob,1500,"],
)
def test_prior_games_under_us_chess(ratings, players):
    assert ratings(players, GAME, "Prior games", system="uschess")["Ann Lee"] == "5"


@pytest.mark.parametrize(
    ("key", "heading", "role", "after"),
    [("uschess", "Games", "Yes", "5"), ("glicko2", "Spread", "Yes", "11.1")],
)
def test_a_column_that_would_suit_the_system_is_a_question(site, key, heading, role, after):
    players = f"Name,Rating,{heading}\nAnn Lee,1200,4\nBob,3500,"
    saved = site.answer(site.event(players, GAME, system=key), role).select_one("#csv").text
    # √(4² + (0.06 × 173.7178)²) is 11.16, and one game moves that little.
    assert site.event(players, GAME).status == 200
    assert f",{after}" in next(line for line in saved.splitlines() if line.startswith("Ann Lee"))


@pytest.mark.parametrize("file", [b"Name;Club;Rating\nAnn Lee;Town;1600\n", b"Ann Lee 1600\n", b"Ann Lee, 1600"])
def test_a_typed_player_with_a_game_is_kept_beside_a_file(site, file):
    typed = "Bob, 1400\nIdle, 1300\nAnn Lee, 999"
    page = site.post("/event", order="start", players=typed, players_file=(io.BytesIO(file), "list"), results=GAME)
    assert page.words("#standings tbody .old") == ["1600.0", "1400.0"]
    assert site.answer(page).words("#standings tr") == page.words("#standings tr")


def test_a_list_without_names_says_so(rate):
    errors = rate("Rating,Games\n1600,10\n1500,12", GAME).errors()
    assert errors == ["The players’ names were not found. Choose the column that holds them"]
