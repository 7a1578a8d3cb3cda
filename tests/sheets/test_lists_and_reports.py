"""The less usual lines of players lists and of tournament reports."""

import pytest

GAME = "Ann 1-0 Bob"
PGN = '[White "Ann"]\n[Black "Bob"]\n[Result "{}"]\n\n1. e4 e5 {}\n'


@pytest.mark.parametrize(
    "players",
    [
        "Name Rating\nAnn 1600\nBob 1400",
        "1. Ann (1600)\n2) Bob - 1400",
        '"Ann" 1600\nBob: 1400',
        "Ann;1,600\nBob;1400",
        "1,Ann,1600\n2,Bob,1400",
        "Team,Name,Old rating,New rating\nA,Ann,1500,1600\nB,Bob,1500,1400",
        "Classement,Nom,Elo\n1,Ann,1600\n2,Bob,1400",
        "Wer,Rating\nAnn,1600\nBob,1400",
        "Name,Rating,Elo\nAnn,1600,1600\nBob,1400,1400",
        "Name,RtgI,RtgN\nAnn,0,1600\nBob,0,1400",
        "Name,Rating,Club\n,,Town\nAnn,1600,Town\nBob,1400,Town",
    ],
)
def test_a_list_as_it_is_really_kept(rate, players):
    assert rate(players, GAME).starts() == [1600, 1400]


@pytest.mark.parametrize(
    ("players", "words", "answer"),
    [
        ("Name,Rating\nAnn,1600\nBob,1400\n,1500", "A name is missing", "Leave"),
        ("Name,Rating\nAnn,1600\nBob,1400\nAverage,1500", "is not a player", "Leave"),
        ("Ann,1600\nBob,1400\nAverage,1500", "is not a player", "Leave"),
        ("Name;Rating\nAnn;1600\nBob;1400\nCy 1500", "as the header does", "Leave"),
        ("Spring 2026\nAnn 1600\nBob 1400", "may be a title", "A title"),
        ("Ann,1600\nBob,1400\nSpring 2026", "may be a title", "A title"),
        ("Our club\nAnn 1600\nBob 1400", "may be a title", "A title"),
        ("Ann 1600\nBob 1400\nCy 1,500", "where the name ends", "Leave"),
        ("Name,Sterkte\nAnn,1600\nBob,1400", "contain the players’ ratings", "Yes"),
    ],
)
def test_a_line_of_a_list_that_is_asked_about(rate, players, words, answer):
    assert rate(players, GAME).after((words, answer)).starts() == [1600, 1400]


@pytest.mark.parametrize(
    ("answer", "last"), [("The player", ("Cy", 1300)), ("A player with no rating", ("Cy 1300", 1500))]
)
def test_a_line_with_no_game_may_be_a_player(rate, answer, last):
    rated = rate("Ann,1600\nBob,1550\nCy 1300", GAME).after(("may be a title", answer))
    assert (rated.sheet.players[-1].name, rated.starts()[-1]) == last


def test_someone_unrated_further_down_is_no_title(rate):
    assert rate("Ann 1600\nBob 1550\nCy", GAME).starts() == [1600, 1550, 1500]


def test_two_ratings_for_one_player_are_asked_about(rate):
    results = "White,Elo,Black,Elo,Result\nAnn,1600,Bob,1400,1-0\nAnn,1610,Bob,1400,1-0"
    assert rate("", results).after(("1610 here, but 1600 on line 2", "Start")).starts() == [1600, 1400]
    assert rate("Ann,1700\nBob,", results).starts() == [1700, 1400]


@pytest.mark.parametrize(("count", "questions"), [(3, 3), (4, 1)])
def test_many_names_the_other_way_round_are_one_question(rate, count, questions):
    names = ["Ann Lee", "Bob Ray", "Cy Young", "Di Lane"][:count]
    games = [f"{' '.join(name.split()[::-1])},Zed" for name in names]
    rated = rate("\n".join([*names, "Zed"]), "\n".join(["Winner,Loser", *games]))
    assert len(rated.sheet.questions) == questions
    assert list(rated.answer(*(names if questions > 1 else ["Yes"])).scores()) == [*names, "Zed"]


@pytest.mark.parametrize(("answer", "game"), [("1-0", "Ann beat Bob"), ("0-1", "Bob beat Ann")])
def test_a_pgn_whose_tag_and_moves_disagree_is_asked_about(rate, answer, game):
    assert rate("", PGN.format("1-0", "0-1")).after(("the moves end in 0-1", answer)).games() == [game]


@pytest.mark.parametrize(
    ("results", "words"),
    [
        (PGN.format("1-0", "1-0\nCy,Di,1-0"), "Other results stand among"),
        (PGN.format("1-0", "{ oops 1-0"), "is not closed"),
        (PGN.format("1-0", "1-0") + '[White "Cy', "not complete"),
        ("No.,Name,1.Rd\n1,Ann,2w1\n2,Bob,1b0\n2,Cy,-1\n1,Di,-1", "also on line"),
        ("No.,Name,1.Rd\n1,Ann,2w1\n2,Bob,1b0\n3,,-1", "A name is missing"),
        ("No.,Name,1.Rd\n1,Ann,2w1\n2,Bob,1b0\n3,Cy,3w1", "not among the others"),
        ("No.,Name,1,2\n1,Ann,x,1\n2,Bob,0,x\n3,Cy,0,0", "3 players and 2 columns"),
        ("No.,Name,1,2\n1,Ann,1,x\n2,Bob,x,0", "against themself"),
        ("No.,Name,1,2,3\n1,Ann,x,1,1\n2,Bob,0,x,?!\n3,Cy,0,0,x", "Write it like 1, ½, 0"),
        ("1 Ann Lee 2k 2+/w 3+/b\n2 Bob Ray 3k 1-/b 0+\n3 Cy Young 4k 1-/w", "fewer rounds"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_report_that_cannot_be_right_says_why(rate, results, words):
    assert words in " ".join(rate("", results).errors())


@pytest.mark.parametrize(
    ("results", "scores"),
    [
        (",Ann,Bob,Cy\nAnn,x,1,½\nBob,0,x,1\nCy,½,0,x", {"Ann": "1½/2", "Bob": "1/2", "Cy": "½/2"}),
        ("Ann,x,1,½\nBob,0,x,1\nCy,½,0,x", {"Ann": "1½/2", "Bob": "1/2", "Cy": "½/2"}),
        ("No.,Name,1,2,3\n1,Ann,x,3-1,+\n2,Bob,1-3,x,.\n3,Cy,-,.,x", {"Ann": "1/1", "Bob": "0/1", "Cy": "0/0"}),
        ("No.,Name,1,2\n1,Ann,x,1½\n2,Bob,0½,x", {"Ann": "1½/2", "Bob": "½/2"}),
        ("Plaats,Wie,R1\n1,Ann,2w+\n2,Bob,1z-", {"Ann": "1/1", "Bob": "0/1"}),
        ("No.,Name,R1,R2\n1,Ann,2w+,2b1\n2,Bob,1b-,1w0", {"Ann": "1/1", "Bob": "0/1"}),
        ("No.,Name,R1,R2\n1,Ann,2:W,X\n2,Bob,1:L,H", {"Ann": "1/1", "Bob": "0/1"}),
        ("Rank,Name,1,2\n1,Ann,D2,W3\n,Bob,D1,B\n3,Cy,U,L1", {"Ann": "1½/2", "Bob": "½/1", "Cy": "0/1"}),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_crosstable(rate, results, scores):
    assert rate("", results).scores() == scores


@pytest.mark.parametrize(
    ("answer", "games"), [("Ann", ["Ann beat Bob"]), ("Bob", ["Bob beat Ann"]), ("Do not", [])]
)
def test_two_rows_that_disagree_are_asked_about(rate, answer, games):
    rated = rate("", "No.,Name,1.Rd\n1,Ann,2w1\n2,Bob,1b1").after(("“Ann” and “Bob” (line 3) disagree", answer))
    assert rated.games() == games


def test_problems_come_by_their_lines_and_those_of_the_whole_text_last(rate):
    report = rate("", GAME).sheet.reports[1]
    for line in 0, 7, 2:
        report.add(line, "wrong")
    assert [problem.line for problem in report.in_order()] == [2, 7, 0]
