import pytest

from calculator.sheets.paste.one_player import read_paste
from calculator.sheets.report import Report
from calculator.systems import SYSTEMS


def read(text, key="standard"):
    report = Report("paste", {})
    return [tuple(row.values()) for row in read_paste(text, SYSTEMS[key], report).games], [
        p.line for p in report.problems
    ]


@pytest.mark.parametrize(
    "text",
    [
        "1600 1\n1700 0.5\n1800 0",
        "My games\r\n\r\n1600, Won\r\n1700,drew\r\n1800 , LOSS\r\n",
        "1600;1\n1700;0,5\n1800;0;",
        "1600,1\n1700,0,5\n1800,0",
        "W 1600\n= 1700\nL 1800",
        "1600\t1\n1700\t½\n1800\t0",
        "Open 2026\nRd.\tName\tRtg\tPts.\tRes.\n1\tAnn\t1600\t4\tw 1\n2\tBob\t1700\t5\ts ½\n3\tCy\t1800\t6\tw 0",
        "Opponent,Opponent rating,Rating,Result\nAnn,1600,1,W\nBob,1700,2,1/2\nCy,1800,3,L",
    ],
)
def test_ways_to_paste(text):
    assert read(text) == ([("1600", "win"), ("1700", "draw"), ("1800", "loss")], [])


@pytest.mark.parametrize(
    "line", ["1 850 0", "1600 0-1", "1650", "1,500", "0 1", "2,850,0", "1600 2", "win", "99999 1"]
)
def test_nothing_is_guessed(line):
    assert read(f"1700 1\n{line}")[1] == [2]


def test_rows_that_will_not_count():
    assert read("unrated win\nbye\n1600 pending")[0] == [("unrated", "win"), ("", "unplayed"), ("1600", "pending")]


def test_a_systems_own_column_and_ratings():
    assert read("Grade;Stones;Result\n3k;2;W", "egf") == ([("3k", "win", "2")], [])


def games(page):
    assert page.status == 200, page.errors()
    sent = page.inputs()
    return [game for game in zip(sent["opponent"], sent["result"], strict=True) if game[1]]


CARD = (
    "Rd.\tBo.\tSNo\t\tName\tRtg\tFED\tPts.\tRes.\tK\trtg+/-\n"
    "1\t2\t7\tFM\tRay, Bob\t2000\tGER\t4,5\t\n1\n20\t5,6\n"
    "2\t9\t-2\t\tnot paired\t0\t\t0\t- 0\t\t\n"
    "3\t4\t8\t\tLane, Di\t1900\tGER\t4\ts ½\t20\t1,0\n"
    "4\t4\t9\t\tMoss, Ed\t0\tGER\t1\t\n0\n"
    "5\t3\t3\t\tYoung, Cy\t1850\tGER\t3\t+ 1K\t\t\n"
    "6\t1\t1\t\tLee, Ann\t2100\tGER\t5\t\t\t"
)


def test_a_player_card(site):
    assert games(site.post("/games", rating=1800, paste=CARD)) == [
        ("2000", "win"),
        ("", "unplayed"),
        ("1900", "draw"),
        ("unrated", "loss"),
        ("", "unplayed"),
        ("2100", "pending"),
    ]


@pytest.mark.parametrize(
    ("paste", "answers"),
    [
        ("Date,Rating,Opponent,Result\n2026-03-04,1500,1700,win", []),
        ("Elo;Gegner Elo;Ergebnis\n1500;1700;Sieg", []),
        ("Date,Rating,Opponent,Result\n2026-03-04,1700,Bob,win", ["Yes"]),
        ("Opponent,Rating,Colour,Result\nBob,1700,Black,0-1", ["Results are White’s"]),
        ("Opponent,Rating,Result\nBob,1700,1-0", ["Yes"]),
        ("1700 1\nplayed on the 4th", ["Leave"]),
    ],
)
def test_the_players_own_rating_or_score_is_never_guessed_at(site, paste, answers):
    page = site.post("/games", rating=1500, paste=paste)
    assert games(site.answer(page, *answers)) == [("1700", "win")]


def test_a_changed_role_reads_the_paste_again_in_place_of_its_rows(site):
    paste = "Rating,Opponent,Result\n1500,1700,win"
    page = site.post("/games", rating=1500, opponent=1400, result="draw", paste=paste)
    assert page.words("#reading option[selected]") == ["Not used", "Opponent’s rating", "Your result"]
    page = site.answer(page, **{page.select_one("#reading select")["name"]: "opponent"})
    assert games(page) == games(site.answer(page)) == [("1400", "draw"), ("1500", "win")]


def test_a_crosstable_asks_who_you_are_and_fills_in_the_rest(site):
    table = "No.\tName\tRtg\t1.Rd\t2.Rd\n1\tAnn\t1640\t2w0\t3b1\n2\tBob\t1580\t1b1\t-1\n3\tCy\t0\t-1\t1w0"
    page = site.post("/games", rating="", paste=table)
    assert page.errors() == ["Which player are you?"]
    page = site.answer(page, "Ann")
    assert (page.value("rating"), games(page)) == ("1640", [("1580", "loss"), ("unrated", "win")])


def test_a_go_table_gives_each_side_its_own_stones(site):
    page = site.post("/games", system="egf", paste="1 Lee Ann 1d DE Town 2+/w3\n2 Ray Bob 3k DE Town 1-/b3")
    assert [site.answer(page, name).inputs()["stones"][0] for name in ("Lee Ann", "Ray Bob")] == ["-3", "3"]


@pytest.mark.parametrize(
    ("table", "games", "problems"),
    [
        ("Player,Opponent,Result\nAnn,1600,W", [("1600", "win")], []),
        ("SNo,Rtg,Res.\n4,1600,", [("1600", "pending")], []),
        ("Rd.,Rtg,Res.\n1,1600,w 1\n2,1700,b", [("1600", "win"), ("1700", "pending")], []),
        ("Rd.,Rtg,Res.\n1,1600,1\n2,1700,", [("1600", "win")], [3]),
        ("Rd.,Rtg,Res.\n1,1600,1\n2,bye,1", [("1600", "win"), ("", "unplayed")], []),
        ("Rd.,Rtg,Res.\n1,1600,1\n2,,", [("1600", "win")], []),
        ("Rd.,Rtg,Res.\n1,1600,1\n2,,0", [("1600", "win")], [3]),
        ("Rd.,Rtg,Res.\n1,1600,1\n2,,forfeit", [("1600", "win"), ("unrated", "unplayed")], []),
        ("Name,Rtg,Res.\nAnn,1600,1\nBob,,0", [("1600", "win"), ("unrated", "loss")], []),
        ("Rating,Points\n1600,1", [("1600", "win")], []),
        ("Rtg,Points\n1600,1", [], [0]),
        ("Rating,Result,Result\n1600,1,0", [], [0, 0]),
        ("Rating,Notes\n1600,good", [], [0]),
        ("Result,Notes\n1,good", [], [0]),
        ("Rating,Xy,Result\n1600,1700,1", [], [0, 0]),
        ("Rating,Result,Xy\n1600,1,0", [("1600", "win")], []),
        ("1600 unrated", [], [1]),
    ],
)
def test_a_card_of_games(table, games, problems):
    assert read(table) == (games, problems)


@pytest.mark.parametrize(("lines", "problems"), [(5, [1, 2, 3, 4, 5]), (6, [0])])
def test_more_than_five_lines_with_no_game_get_one_message(lines, problems):
    assert read("".join(f"{count} apples\n" for count in range(lines)))[1] == problems


@pytest.mark.parametrize(("games", "problems"), [(1000, []), (1001, [0])])
def test_a_thousand_games_at_most(games, problems):
    assert read("1600 1\n" * games)[1] == problems


def test_an_event_with_a_game_for_three_is_not_for_one_player():
    report = Report("paste", {})
    read_paste("Winner,2nd,3rd\nAnn,Bob,Cy\nAnn,Bob,", SYSTEMS["standard"], report)
    assert [(problem.line, "no games between two" in problem.text) for problem in report.problems] == [(0, True)]


def test_one_players_games_in_an_event_that_do_not_count():
    report = Report("paste", {})
    report.answers = {report.id_of("you"): "ann"}
    pasted = read_paste("White,Black,Result\nAnn,Bob,*\nAnn,Bob,forfeit", SYSTEMS["standard"], report)
    assert [game["result"] for game in pasted.games] == ["pending", "unplayed"]
