"""Ann (1600) loses to Bob (1500), and Bob draws with Cy (1400): by hand, at K 20, these three ratings."""

import pytest

LIST = "Ann Lee,1600\nBob Ray,1500\nCy,1400"
AFTER = {"Ann Lee": "1587.20", "Bob Ray": "1510.00", "Cy": "1402.80"}


@pytest.mark.parametrize(
    "results",
    [
        "Bob Ray, Ann Lee, 1-0\nBob Ray, Cy, 1/2-1/2",
        "bob  ray 1–0 ANN LEE\r\rBob Ray 0,5-0,5 Cy",
        "Ann Lee - Bob Ray 0:1\nBob Ray vs Cy ½",
        "1. Bob Ray 21:18 Ann Lee\n2. Cy 2-2 Bob Ray",
        "Ann Lee;Bob Ray;L\nCy;Bob Ray;0,5;",
        "Bob Ray\t1-0\tAnn Lee\nCy\t=\tBob Ray",
        "Bob Ray > Ann Lee\nBob Ray = Cy",
        'Club night\n\nRESULT;White;Black ;Note\n0-1;Ann Lee;Bob Ray;"two\nlines"\n;;;\ndraw;Cy;Bob Ray',
        "Player 1,Player 2,Score\nBob Ray,Ann Lee,1\nPlayer 1,Player 2,Score\nBob Ray ½-½ Cy",
        "Loser,Winner,Score\nAnn Lee,Bob Ray,6-4 6-3\nCy,Bob Ray,draw",
        "Bob Ray 1-0 Ann Lee\nBob Ray ½-½ Cy\nCy +/- Ann Lee\nCy,Bob Ray,1-0 ff\nCy * Bob Ray\nCy,BYE\nbye 0-1 Cy",
    ],
)
def test_ways_to_write_results(ratings, results):
    assert ratings(LIST, results) == AFTER


@pytest.mark.parametrize("header", ["White,White rating,Black,BlackElo,Result", "White,Elo,Black,Elo,Result"])
def test_ratings_in_the_results(ratings, header):
    results = f"{header}\nBob Ray,1500,Ann Lee,1600,1-0\nBob Ray,,Cy,1400,="
    assert ratings("", results) == AFTER
    assert ratings("Ann Lee,1500\nBob Ray,\nCy,", results)["Ann Lee"] == "1490.00"


@pytest.mark.parametrize(
    "results",
    [
        "White,Black,Result,White rating,Black rating\nAnn,Bob,1-0,1700,1400",
        "Black rating,White rating,White,Black,Result\n1400,1700,Ann,Bob,1-0",
        "White,Elo,Black,Elo,Result\nAnn,1700,Bob,1400,1-0",
        "Loser,Elo,Winner,Elo\nBob,1400,Ann,1700",
    ],
)
def test_each_rating_column_belongs_to_its_own_side(ratings, results):
    assert ratings("", results, "Previous") == {"Ann": "1700.00", "Bob": "1400.00"}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Cy,Bob Ray,0-0", "double forfeit"),
        ("Cy,Bob Ray,01-03", "date or a time"),
        ("Cy,Bob Ray,1:00", "date or a time"),
        ("Cy,Bob Ray,2026-11", "date or a time"),
        ("Cy,Bob Ray,1-Jan", "date or a time"),
        ("Cy,Bob Ray,2½-1", "not clear"),
        ("Cy,Bob Ray,", "result is missing"),
        ("Cy,Bob Ray,0,5", "more cells"),
        ("Cy,Cy,1-0", "twice"),
        ("Cy,Lee Ann,1-0", "nearest name is “Ann Lee”"),
        ('Cy,"Bob Ray,1-0\nCy,Ann Lee,1-0', "not closed"),
        ("Cy > Ann Lee > Cy", "twice"),
        ("Cy 1-0 Ann Lee 0-1 Bob Ray", "not clear"),
        (" > ".join(map(str, range(201))), "at most 200"),
        ("x" * 10_001, "10,000 characters"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_line_is_named(rate, line, words):
    [error] = rate(LIST, f"White,Black,Result\n\n{line}").errors()
    assert error.startswith("Line 3: ")
    assert words in error


def test_a_game_above_the_header_counts(rate):
    assert len(rate(LIST, "Cy,Bob Ray,1-0\nWhite,Black,Result\nCy,Ann Lee,1-0").games()) == 2


def test_two_ratings_for_one_player(rate):
    [error] = rate("", "White,Black,Result,White rating\nA,B,1-0,1500\nA,B,1-0,1510").errors()
    assert "Line 3: A is rated 1510 here, but 1500 on line 2" in error


def test_an_initial_is_no_result(ratings):
    assert ratings("", "Lee, A 1-0 Ray, D") == {"Lee, A": "1510.00", "Ray, D": "1490.00"}


@pytest.mark.parametrize(
    ("players", "results", "names"),
    [
        ("", "A & B 1-0 C & D", {"A", "B", "C", "D"}),
        ("", "A & B 1-0 C\nA 1-0 D", {"A", "B", "C", "D"}),
        ("A\nB\nC", "A & B 1-0 C", {"A", "B", "C"}),
        ("A & B\nC & D", "A&B 1-0 C & D", {"A & B", "C & D"}),
    ],
)
def test_an_ampersand_is_a_team_or_a_name(ratings, players, results, names):
    assert set(ratings(players, results)) == names


def test_too_many_games_counts_the_pairs_of_finishing_orders(rate):
    order = " > ".join(f"P{number}" for number in range(200)) + "\n"
    [error] = rate("", order * 11).errors()
    assert "200,000 games" in error


@pytest.mark.parametrize("games", [20_001, 50_010])
def test_too_many_names_are_refused_before_any_is_asked_about(rate, games):
    [error] = rate(LIST, "".join(f"Home{number},Away{number},1-0\n" for number in range(games))).errors()
    assert "20,000 players" in error
