"""In every table Bob (1580) beats Ann (1640), Ann beats Cy (unrated), and Bob draws with Cy."""

import pytest

SCORES = {"Lee Ann": "1/2", "Ray Bob": "1½/2", "Young Cy": "½/2"}


def tabs(text):
    return text.replace("→", "\t")


SWISS = tabs(
    "No.→→Name→Rtg→FED→1.Rd→2.Rd→3.Rd→4.Rd→Pts.→Rk.→\u00a0TB1\u00a0\n"
    "1→WFM→Lee Ann→1640→ENG→2w0→3b1→-½→2b+→2,5→2→4,5\n"
    "2→→Ray Bob→1580→ENG→1b1→-1→3w½→1w-→2½→1→4\n"
    "3→→Young Cy→0→WLS→-0→1w0→2s½→→0,5→3→5"
)
ROUND_ROBIN = tabs(
    "No.→→Name→Rtg→1→2→3→Pts.\n1→→Lee Ann→1640→*→0→1→1\n2→→Ray Bob→1580→1→*→½→1,5\n3→→Young Cy→0→0→½→*→0,5"
)
PAIRINGS = tabs(
    "Bo.→\u00a0→→White→Rtg→Pts.→Result→Pts.→→Black→Rtg→\u00a0→PGN\n"
    "1→\nWFM→Lee Ann→1640→0→0 - 1→0→→Ray Bob→1580→\nPGN\n"
    "2→\nYoung Cy→0→0→0 - 1→0→WFM→Lee Ann→1640→\n"
    "3→\nRay Bob→1580→1→½ - ½→0→→Young Cy→0→\nPGN\n"
    "4→\nRay Bob→1580→1→+ - -→0→WFM→Lee Ann→1640→\n"
    "5→\nRay Bob→1580→1→→0→WFM→Lee Ann→1640→\n"
    "6→\nYoung Cy→0→½→0→→→not paired→\u00a0→\u00a0"
)
US_CHESS = """\
---------------------------------------------------------
 Pair | Player Name               |Total|Round|Round|Round|
 Num  | USCF ID / Rtg (Pre->Post) | Pts |  1  |  2  |  3  |
---------------------------------------------------------
    1 | Lee Ann                   |1.5  |L   2|W   3|H    |
   NY | 101 / R: 1640P12->1630P14 |     |W    |B    |     |
      |       Q: 1500   ->1490    |     |     |     |     |
---------------------------------------------------------
    2 | Ray Bob                   |2.5  |W   1|X    |D   3|
   NY | 102 / R: 1580   ->1600    |N:4  |B    |     |W    |
---------------------------------------------------------
    3 | Young Cy                  |0.5  |U    |L   1|D   2|
   NJ | 103 / R: Unrated->1400P2  |     |     |W    |B    |
"""
GO = """\
; CL[B]
; Pl Name     Rk Co Club MMS SOS
 1 Lee Ann    1D FR 75Ju  22  41  2-/w2  3+/b0  0=     2+!
 2 Ray Bob    2K FR 92Le  21  40  1+/b2  0+     3=/w0  1-!
 3 Young Cy   3k DE Town  20  43  0-     1-/w0  2=/b0  ?     |12345678
"""


@pytest.mark.parametrize(
    "table",
    [
        SWISS,
        SWISS.replace("1\tWFM", "1\t\nWFM").replace("2\t\tRay", "2\t\nRay"),
        ROUND_ROBIN,
        ROUND_ROBIN.replace("*", "").replace("\t", ";"),
        PAIRINGS,
        PAIRINGS.replace("\t\nPGN", "\tPGN")
        .replace("\t\nW", "\tW")
        .replace("\t\nY", "\tY")
        .replace("\t\nR", "\tR"),
        tabs(
            "Bo.→No.→Rtg→→White→Result→→Black→Rtg→No.\n1→1→1640→→Lee Ann→0 - 1→→Ray Bob→1580→2\n"
            "2→3→0→→Young Cy→0 - 1→→Lee Ann→1640→1\n3→2→1580→→Ray Bob→½ - ½→→Young Cy→0→3"
        ),
        US_CHESS,
        US_CHESS.replace("|\n   N", "|   N"),
        "#,Player,Elo,R1,R2,R3\n1,Lee Ann,1640,L2,W3,H\n2,Ray Bob,1580,W1,B,D3\n3,Young Cy,,U,L1,D2",
        "Player,Elo,Lee Ann,Ray Bob,Young Cy\nLee Ann,1640,X,0,1\nRay Bob,1580,1,X,0.5\nYoung Cy,,0,0.5,X",
    ],
)
def test_each_game_counts_once_from_the_tables_ratings(site, table):
    page = site.event("", table)
    assert page.scores() == SCORES
    assert page.words("#standings tbody .old") == ["1640.0", "1580.0", "1500.0"]


def test_a_start_list_serves_its_crosstable(site):
    start_list = tabs(
        "No.→→Name→FideID→FED→Rtg\n1→→Lee, Ann→1→ENG→1700\n2→→Ray, Bob→2→ENG→1580\n3→→Young, Cy→3→WLS→0"
    )
    assert site.ratings(start_list, SWISS, "Previous")["Lee, Ann"] == "1700.00"


def test_a_double_round_robin(site):
    assert site.event("", "Name,Elo,1,2\nAnn,1500,**,1 ½\nBob,1500,0½,**").scores() == {"Ann": "1½/2", "Bob": "½/2"}


@pytest.mark.parametrize(
    "table", [SWISS.replace("1b1", "1b0").replace("2½", "1½"), ROUND_ROBIN.replace("1\t*\t½\t1,5", "0\t*\t½\t0,5")]
)
def test_a_pair_that_disagrees_is_a_question(site, table):
    page = site.event("", table)
    assert "“Lee Ann” and “Ray Bob” (line 3) disagree" in page.errors()[0]
    assert site.answer(page, "The entry of Lee Ann").scores() == SCORES
    assert site.answer(page, "The entry of Ray Bob").scores()["Lee Ann"] == "2/2"
    assert site.answer(page, "Do not count").scores()["Lee Ann"] == "1/1"


@pytest.mark.parametrize(
    "table", [SWISS.replace("2,5", "3"), ROUND_ROBIN.replace("1,5", "2"), US_CHESS.replace("2.5", "3.0")]
)
def test_points_that_do_not_add_up_are_a_question(site, table):
    assert site.answer(site.event("", table), "Go by the results").scores() == SCORES


@pytest.mark.parametrize("table", [SWISS, ROUND_ROBIN, GO.rstrip()])
def test_half_a_table_gets_one_message(site, table):
    [error] = site.event("", table.rpartition("\n")[0], system="egf").errors()
    assert "Copy the whole table" in error


def test_us_chess_gives_prior_games(site):
    assert site.ratings("", US_CHESS, "Prior games", system="uschess") == {
        "Lee Ann": "14",
        "Ray Bob": "",
        "Young Cy": "2",
    }


def test_a_go_table_is_the_same_as_its_games(site):
    games = "White,Black,Result,Stones\nLee Ann,Ray Bob,0-1,2\nYoung Cy,Lee Ann,0-1,0\nRay Bob,Young Cy,jigo,0"
    grades = "Lee Ann,1d\nRay Bob,2k\nYoung Cy,3k"
    assert site.ratings("", GO, system="egf") == site.ratings(grades, games, system="egf", **{"class": "B"})
    assert site.ratings("", GO, system="egf", **{"class": "A"}) == site.ratings(grades, games, system="egf")


def test_a_list_overrides_grades_and_the_page_says_when_it_used_them(site):
    page = site.event("Lee Ann,2133\nRay Bob,\nYoung Cy,1790", GO, system="egf")
    assert page.words("#standings tbody .old") == ["2133.000", "1900.000", "1790.000"]
    assert "These start from their grades, as no players list gives their ratings: Ray Bob." in page.words(".note")


def test_a_go_table_under_another_system_is_a_question(site):
    assert site.answer(site.event("", GO), "Leave out the grades").scores() == SCORES


def test_a_ladder_takes_the_rounds_by_their_numbers(site):
    table = "No.,Name,2.Rd,1.Rd\n1,Ann,2w0,2b1\n2,Bob,1b1,1w0"
    assert site.ratings("", table, order="running") == site.ratings("", "Ann 1-0 Bob\nAnn 0-1 Bob", order="running")
