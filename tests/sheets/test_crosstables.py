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
def test_each_game_counts_once_from_the_tables_ratings(rate, table):
    rated = rate("", table)
    assert rated.scores() == SCORES
    assert rated.starts() == [1640.0, 1580.0, 1500.0]


def test_a_start_list_serves_its_crosstable(ratings):
    start_list = tabs(
        "No.→→Name→FideID→FED→Rtg\n1→→Lee, Ann→1→ENG→1700\n2→→Ray, Bob→2→ENG→1580\n3→→Young, Cy→3→WLS→0"
    )
    assert ratings(start_list, SWISS, "Previous")["Lee, Ann"] == "1700.00"


def test_a_double_round_robin(rate):
    assert rate("", "Name,Elo,1,2\nAnn,1500,**,1 ½\nBob,1500,0½,**").scores() == {"Ann": "1½/2", "Bob": "½/2"}


@pytest.mark.parametrize(
    "table", [SWISS.replace("1b1", "1b0").replace("2½", "1½"), ROUND_ROBIN.replace("1\t*\t½\t1,5", "0\t*\t½\t0,5")]
)
def test_a_pair_that_disagrees_is_a_question(rate, table):
    rated = rate("", table)
    assert "“Lee Ann” and “Ray Bob” (line 3) disagree" in rated.errors()[0]
    assert rated.answer("The entry of Lee Ann").scores() == SCORES
    assert rated.answer("The entry of Ray Bob").scores()["Lee Ann"] == "2/2"
    assert rated.answer("Do not count").scores()["Lee Ann"] == "1/1"


@pytest.mark.parametrize(
    "table", [SWISS.replace("2,5", "3"), ROUND_ROBIN.replace("1,5", "2"), US_CHESS.replace("2.5", "3.0")]
)
def test_points_that_do_not_add_up_are_a_question(rate, table):
    assert rate("", table).answer("Go by the results").scores() == SCORES


@pytest.mark.parametrize("table", [SWISS, ROUND_ROBIN, GO.rstrip()])
def test_half_a_table_gets_one_message(rate, table):
    [error] = rate("", table.rpartition("\n")[0], system="egf").errors()
    assert "Copy the whole table" in error


def test_us_chess_gives_prior_games(ratings):
    assert ratings("", US_CHESS, "Prior games", system="uschess") == {
        "Lee Ann": "14",
        "Ray Bob": "",
        "Young Cy": "2",
    }


def test_a_go_table_is_the_same_as_its_games(site):
    games = "White,Black,Result,Stones\nLee Ann,Ray Bob,0-1,2\nYoung Cy,Lee Ann,0-1,0\nRay Bob,Young Cy,jigo,0"
    grades = "Lee Ann,1d\nRay Bob,2k\nYoung Cy,3k"
    assert site.ratings("", GO, system="egf") == site.ratings(grades, games, system="egf", **{"class": "B"})
    assert site.ratings("", GO, system="egf", **{"class": "A"}) == site.ratings(grades, games, system="egf")


def test_a_list_overrides_grades_and_the_page_says_when_it_used_them(rate):
    rated = rate("Lee Ann,2133\nRay Bob,\nYoung Cy,1790", GO, system="egf")
    assert rated.starts() == [2133.000, 1900.000, 1790.000]
    assert "These start from their grades, as no players list gives their ratings: Ray Bob." in rated.notes


def test_a_go_table_under_another_system_is_a_question(rate):
    assert rate("", GO).answer("Leave out the grades").scores() == SCORES


def test_a_ladder_takes_the_rounds_by_their_numbers(ratings):
    table = "No.,Name,2.Rd,1.Rd\n1,Ann,2w0,2b1\n2,Bob,1b1,1w0"
    assert ratings("", table, order="running") == ratings("", "Ann 1-0 Bob\nAnn 0-1 Bob", order="running")


@pytest.mark.parametrize(
    "table",
    [
        "No\tName\tTotal\t1\t2\n1\tAnn\t2\t3:W\t2:W\n2\tBob\t1\t4:W\t1:L\n3\tCy\t1\t1:L\t4:W\n4\tDi\t0\t2:L\t3:L",
        "nummer,naam,r1,r2\n1,Ann,3w+,2z+\n2,Bob,4z+,1w-\n3,Cy,1z-,4w+\n4,Di,2w-,3z-",
        "1 Ann 2D FR 2 3+/w0 2+/?0\n2 Bob 2D FR 1 4+/b0 1-/?0\n  Cy 1D FR 1 1-/b0 4+/w0\n4 Di(1D,38Gr) 0 2-/w0 "
        "3-/b0",
    ],
    ids=["Swiss Perfect", "Dutch", "tied places"],
)
def test_other_notations(rate, table):
    rated = rate("Ann,2000\nBob,2000\nCy,2000\nDi,2000", table, system="egf")
    assert rated.scores() == {"Ann": "2/2", "Bob": "1/2", "Cy": "1/2", "Di": "0/2"}
