"""How each row of a log is read, once its columns are known."""

import pytest

ROWS = "Date,Player,Score\n2026-03-04,Ann,5\n2026-03-04,Bob,9\n{}2026-03-04,{},8\n2026-03-04,Di,7"
SEATS = "P1,P2,P3,Score 1,Score 2,Score 3\nAnn,Bob,Cy,5,9,7\n"
NAMED = "Player 1,Player 2,Winner,Score\nAnn,Bob,Ann,11-4\nAnn,Bob,Bob,4-11\nAnn,Bob,Bob,5-11\n"
SCORES = "Home,Away,Home goals,Away goals\nAnn,Bob,3,1\nBob,Ann,3,2\n"
OWN = "Date,Ann,Bob,Cy\n2026-03-04,5,9,\n2026-03-05,,4,6\n"


@pytest.mark.parametrize(
    ("results", "last"),
    [
        (SEATS + "Ann,,Cy,5,,7", "Cy beat Ann, 7–5"),
        (SEATS + "Ann,bye,Cy,5,,7", "Cy beat Ann, 7–5"),
        (SEATS + "Ann,Bob,Cy,-1,2,-5", "1. Bob (2), 2. Ann (−1), 3. Cy (−5)"),
        ("P1,P2,P3,Place 1,Place 2,Place 3\nAnn,Bob,Cy,2nd,T2,1st", "1. Cy, 2. Ann, 2. Bob"),
        ("2nd,1st,3rd\nAnn,Bob,Cy=Di", "1. Bob, 2. Ann, 3. Cy, 3. Di"),
        ("Winner,2nd,Loser\nAnn,Bob,Cy", "1. Ann, 2. Bob, 3. Cy"),
        ("P1,P2,P3,Winner\nAnn,Bob,Cy,Ann & Cy", "1. Ann, 1. Cy, 3. Bob"),
        ("P1,P2,P3,Winner\nAnn,Bob,Cy,Ann\nAnn,Bob,Cy,draw", "1. Ann, 1. Bob, 1. Cy"),
        ("P1,P2,P3,Winner\nAnn,Bob,Cy,Ann\nAnn,Bob,Cy,Player 2", "1. Bob, 2. Ann, 2. Cy"),
        ("P1,P2,P3,Loser\nAnn,Bob,Cy,bob", "1. Ann, 1. Cy, 3. Bob"),
        ("Players\tScores\nAnn & Di, Bob & Cy\t5-9", "Bob & Cy beat Ann & Di, 9–5"),
        ("Players\tScores\nAnn, Bob, Cy\tCy7, Ann5, Bob9", "1. Bob (9), 2. Cy (7), 3. Ann (5)"),
        (OWN + "2026-03-06,8*,8,2", "1. Ann (8), 2. Bob (8), 3. Cy (2)"),
        (OWN + "2026-03-06,dnp,0,2", "Cy beat Bob, 2–0"),
        ("Date,Ann,Bob,Cy\n2026-03-04,W,L,\n2026-03-05,,L,W", "Cy beat Bob"),
        ("Date,Ann's score,Bob's score\n2026-03-04,5,9\n2026-03-05,8,4", "Ann beat Bob, 8–4"),
        ("Match,Player,Score\n1,Ann,5\n,Bob,9\n2,Cy,8\n,Di,7", "Cy beat Di, 8–7"),
        ("Match,Player,Score\n2,Ann,5\n1,Ann,3\n2,Bob,9\n1,Cy,8", "Bob beat Ann, 9–5"),
        ("Date,Player,Score\n2026-03-04,Ann,5\n,Bob,9\n2026-03-04,Cy,8\n,Di,7", "Cy beat Di, 8–7"),
        (ROWS.format("\n", "Ann"), "Ann beat Di, 8–7"),
        ("Match,Player,Team,Score\n1,Ann,x,5\n1,Bob,x,4\n1,Cy,y,8\n1,Di,y,0", "Ann & Bob beat Cy & Di, 9–8"),
        ("Match,Player,Team,Score\n1,Ann,x,5\n1,Bob,x,5\n1,Cy,y,8\n1,Di,y,", "Cy & Di beat Ann & Bob, 8–5"),
        ("Match,Player,Team,Place\n1,Ann,x,2\n1,Bob,x,\n1,Cy,,1\n1,Di,,3", "1. Cy, 2. Ann & Bob, 3. Di"),
        ("Match,Player,Result\n1,Ann,draw\n1,Bob,draw\n1,Cy,loss", "1. Ann, 1. Bob, 3. Cy"),
        (NAMED + "Ann,Bob,Bob wins,3-11", "Bob beat Ann, 11–3"),
        (NAMED + "Ann,Bob,2,3-11", "Bob beat Ann, 11–3"),
        (NAMED + "Ann,Bob,,7-7", "Ann drew with Bob, 7–7"),
        (NAMED + "Ann,Bob,draw,7-7", "Ann drew with Bob, 7–7"),
        ("Player 1,Player 2,Winner,Score\nAnn,Bob,Ann,11-4\nAnn,Bob,Bob,11-4", "Bob beat Ann, 11–4"),
        ("Black,White,Winner\nAnn,Bob,White\nAnn,Bob,B", "Ann beat Bob"),
        ("Black,White,Winner\nAnn,Bob,Ann\nAnn,Bob,W", "Bob beat Ann"),
        ("Winner,Loser,Score\nAnn,Bob,11-4\nAnn,Bob,4-11", "Ann beat Bob, 11–4"),
        ("Winner,Loser,Result\nAnn,Bob,1-0\nAnn,Bob,½-½", "Ann drew with Bob"),
        ("Winner,Loser,Draw\nAnn,Bob,\nAnn,Bob,=", "Ann drew with Bob"),
        ("Player,Opponent,Colour,Result\nAnn,Bob,white,L\nAnn,Bob,black,win", "Ann beat Bob"),
        ("Player 1,Player 2,Result\nAnn,Drew,1-0\nAnn,Drew,Drew", "Drew beat Ann"),
        ("Player 1,Player 2,Set 1,Set 2,Set 3\nAnn,Bob,6-1,6-2,\nAnn,Bob,1-6,6-2,3-6", "Bob beat Ann, 2–1"),
        ("Match,Result\nAnn vs Bob,0-1", "Bob beat Ann"),
        ("Red 1,Red 2,Blue 1,Blue 2,Winner\nAnn,Bob,Cy,Di,red\n-,Ann,Cy,n/a,B", "Cy beat Ann"),
        (SCORES + "Ann,Bob,0,0.5", "Bob beat Ann, ½–0"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_row_that_is_clear(rate, results, last):
    assert rate("", results).games()[-1] == last


def test_an_empty_row_and_a_player_who_comes_again_start_a_game_without_a_question(rate):
    assert rate("", ROWS.format("\n", "Ann")).games() == ["Bob beat Ann, 9–5", "Ann beat Di, 8–7"]


@pytest.mark.parametrize(
    ("results", "words", "answer", "last"),
    [
        (SEATS + "Ann,,Cy,5,3,7", "no name beside it", "Rate", "Cy beat Ann, 7–5"),
        (SEATS + "Ann,Bob,Cy,5,,7", "has no score", "That player", "1. Cy (7), 2. Ann (5), 3. Bob"),
        (SEATS + "Ann,Bob,Cy,-1,-1,-1", "−1", "Go by", "1. Ann (−1), 1. Bob (−1), 1. Cy (−1)"),
        ("P1,P2,P3,Place 1,Place 2,Place 3\nAnn,Bob,Cy,1,2,3\nAnn,Bob,Cy,3,2,4", "Nobody is first", "Go", "1. Bob"),
        ("P1,P2,P3,Winner\nAnn,Bob,Cy,Ann\nAnn,Bob,Cy,Bobby", "not among this game", "Bob", "1. Bob, 2. Ann"),
        ("P1,P2,P3,Winner\nAnn,Bob,Cy,Ann\nAnn,Bob,Cy,Ann & Bob & Cy", "Everyone", "A draw", "1. Ann, 1. Bob"),
        (OWN + "2026-03-06,3,5,2\nTotal,8,18,8", "row of totals", "Leave", "1. Bob (5), 2. Ann (3)"),
        (OWN + "2026-03-06,3,,2\n,8,13,8", "row of totals", "Leave", "Ann beat Cy, 3–2"),
        (OWN + "2026-03-06,3,,2\nWins,1,1,1", "row of totals", "Leave", "Ann beat Cy, 3–2"),
        (ROWS.format("\n", "Cy"), "Who won", "An empty row starts", "Cy beat Di, 8–7"),
        (ROWS.format("\n", "Cy"), "Who won", "Empty rows mean nothing", "1. Bob (9), 2. Cy (8)"),
        (ROWS.format("", "Ann"), "new game start here", "A new game", "Ann beat Di, 8–7"),
        ("Match,Player,Score\n1,Ann,5\n1,Bob,9\nx,Cy,8", "no game number", "Leave", "Bob beat Ann, 9–5"),
        ("Match,Player,Won\n1,Ann,yes\n1,Bob,no\n2,Ann,no\n2,Bob,wow", "wow", "A win", "Bob beat Ann"),
        (NAMED + "Ann,Bob,,3-11", "no winner", "Go by", "Bob beat Ann, 11–3"),
        (NAMED + "Ann,Bob,Cy,3-11", "neither “Ann” nor “Bob”", "The first player named lost", "Bob beat Ann"),
        ("Winner,Loser,Score\nAnn,Bob,11-4\nAnn,Bob,7-7", "is level", "A draw", "Ann drew with Bob, 7–7"),
        ("Winner,Loser,Score\nAnn,Bob,11-4\nCy,Bob,7-7", "is level", "The first player named won", "Cy beat Bob"),
        (SCORES + "Ann,Bob,0,0", "0-0", "A draw", "Ann drew with Bob"),
        (SCORES + "Ann,Bob,2,", "are not clear", "The first player named won", "Ann beat Bob"),
        (SCORES + "Ann,Bob,2,-1", "−1", "Go by", "Ann beat Bob, 2–−1"),
        ("Black,White,Result\nAnn,Bob,W\nAnn,Bob,B\nCy,Bob,W", "White won, or", "White won", "Bob beat Cy"),
        ("Player,Opponent,Result\nAnn,Bob,V\nAnn,Cy,D", "draw or a defeat", "The first player", "Cy beat Ann"),
        ("Winner,Loser,Rated\nAnn,Bob,yes\nCy,Bob,maybe", "mean yes or no", "Yes", "Cy beat Bob"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_row_that_is_asked_about(rate, results, words, answer, last):
    assert rate("", results).after((words, answer)).games()[-1].startswith(last)


@pytest.mark.parametrize(
    ("results", "reason"),
    [
        (SCORES + "Ann,Bob,,", "No result yet"),
        (SCORES + "Ann,Bob,3,ff", "Forfeit"),
        (SCORES + "Ann,bye,,", "Bye"),
        (NAMED + "Ann,Bob,,", "No result yet"),
        (NAMED + "Ann,Bob,Ann,w/o", "Forfeit"),
        (NAMED + "Ann,Bob,postponed,", "No result yet"),
        (SEATS + "Ann,Bob,Cy,,,", "No result yet"),
        (SEATS + "Ann,,,5,,", "A game with only one side"),
        ("White,Black,Result\nAnn,Bob,1-0\nCy,,bye", "Bye"),
        ("Bo.,White,Black,Result\n1,Ann,Bob,1-0\n2,Cy,Di,", "No result yet"),
        ("Winner,Loser,Forfeit\nAnn,Bob,\nCy,Di,w/o", "Forfeit"),
        ("Winner,Loser,Friendly\nAnn,Bob,no\nCy,Di,x", "Not a rated game"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_row_that_is_not_rated(rate, results, reason):
    assert [game.reason for game in rate("", results).sheet.left_out] == [reason]


def test_scores_count_the_way_that_the_winners_show(rate):
    header = "Game,P1,P2,P3,Score 1,Score 2,Score 3,Winner\n"
    games = rate("", header + "Golf,Ann,Bob,Cy,9,5,7,Bob\nCatan,Ann,Bob,Cy,9,5,7,Ann").games()
    assert games == ["1. Bob (5), 2. Cy (7), 3. Ann (9)", "1. Ann (9), 2. Cy (7), 3. Bob (5)"]


def test_players_down_the_side_and_games_across(rate):
    results = "Name,2026-03-04,2026-03-11,2026-03-18\nAnn,5,9,\nBob,7,4,6\nCy,,8,12"
    rated = rate("", results).answer("The highest score is best")
    assert rated.games() == ["Bob beat Ann, 7–5", "1. Ann (9), 2. Cy (8), 3. Bob (4)", "Cy beat Bob, 12–6"]
    assert [game.date.day for game in rated.sheet.games] == [4, 11, 18]


def test_stones_need_a_column_for_black(rate):
    players = "Ann,2000\nBob,1900"
    assert "nobody is named as Black" in rate(players, "Winner,Loser,Stones\nAnn,Bob,2", system="egf").errors()[0]
    assert (
        "Line 3"
        in rate(players, "White,Black,Result,Stones\nAnn,Bob,1-0,2\nAnn,Bob,1-0,19", system="egf").errors()[0]
    )
