"""What a given plan makes of a log's rows, and what it asks. A text that ends in … is the start of a question."""

import pytest

from tests.sheets.logs.tables import run_of, told

SCORES = "first second score-a score-b"
NAMED = "first second winner"
SEATS = "seat seat-score seat seat-score seat seat-score"
SEATED = "P1,S1,P2,S2,P3,S3"


def check(log, plan, expected, *replies, **options):
    found = told(*run_of(log, plan, *replies, **options))
    assert (found[: len(expected) - 1] + "…" if expected.endswith("…") else found) == expected


@pytest.mark.parametrize(
    ("log", "plan", "expected"),
    [
        ("A,B,R / Ann,,bye / ,Bob,bye", "first second result", "Ann, bye (Bye) / Bob, bye (Bye)"),
        ("A,B,R / Ann,bye, / bye,Bob,", "first second result", "Ann, bye (Bye) / bye, Bob (Bye)"),
        ("A,B,S,T / Ann,bye,,", SCORES, "Ann, bye (Bye)"),
        ("A,B,S,T / Ann,Bob,,", SCORES, "Ann, Bob (No result yet)"),
        ("A,B,S,T / Ann,Bob,0,3 / Ann,Bob,3,0", SCORES, "Bob 3 > Ann 0 / Ann 3 > Bob 0"),
        ("A,B,S,T / Ann,Bob,ff,3", SCORES, "Ann, Bob (Forfeit)"),
        ("A,B,S,T / Ann,Bob,3,?", SCORES, "Line 2: The scores “3” and “?” are not clear…"),
        ("A,B,S,T,W / Ann,Bob,ff,3,Bob", f"{SCORES} winner", "Ann, Bob (Forfeit)"),
        ("A,B,S,T,W / Ann,Bob,-,-,Bob", f"{SCORES} winner", "Bob > Ann"),
        ("A,B,S,T,W / Ann,Bob,0,7,Bob", f"{SCORES} winner", "Bob 7 > Ann 0"),
        ("A,B,S,T,W / Ann,Bob,,,Draw", f"{SCORES} winner", "Line 2: This game is called a draw, but has no…"),
        ("A,B,S,T,W / Ann,Bob,4,4,Draw", f"{SCORES} winner", "Ann 4 = Bob 4"),
        ("A,B,S,T,W / Ann,Bob,,,forfeit", f"{SCORES} winner", "Ann, Bob (Forfeit)"),
        ("A,B,W / Ann,Bob,Draw", NAMED, "Ann = Bob"),
        ("A,B,W / Ann,Bob,Ann / Bob,Ann,Ann / Cy,Di,Di", NAMED, "Ann > Bob / Ann > Bob / Di > Cy"),
        ("A,B,W / Ann,Bob,Ann wins / Bob,Ann,Ann wins", NAMED, "Ann > Bob / Ann > Bob"),
        ("Red,Green,W / Ann,Bob,g / Ann,Bob,R", NAMED, "Bob > Ann / Ann > Bob"),
        ("Red team,Dark green team,W / Ann,Bob,g", NAMED, "Bob > Ann"),
        ("Lions,Tigers,W / Ann,Bob,L", NAMED, "Line 2: The winner “L” is neither…"),
        ("Red,Green,W / Ann,Bob,gr", NAMED, "Line 2: The winner “gr” is neither…"),
        ("A,B,R / Drew,Bob,Drew / Ann,Drew,Drew", "first second result", "Drew > Bob / Drew > Ann"),
        ("A,B,R / W,L,L", "first second result", "L > W"),
        ("A,B,R / L,Bob,L", "first second result", "Bob > L"),
        ("A,B,R / Ann,Bob,Win / Ann,Bob,3-1", "first second result-b", "Bob > Ann / Bob 3 > Ann 1"),
        ("A,B,R,Q / Ann,Bob,Win,Loss", "first second result result-b", "Ann > Bob"),
        ("Bo.,A,B,R / 1,Ann,Bob,", "- white black result", "Ann, Bob (No result yet)"),
        ("B,W,R / Ann,Bob,1-0", "black white result", "Line 2: Black…"),
        ("W,L,R / Ann,Bob,draw / Ann,Bob,forfeit", "winner loser result", "Ann = Bob / Ann, Bob (Forfeit)"),
        ("W,L,R / Ann,Bob,3-5 / Ann,Bob,5-3", "winner loser result", "Ann 5 > Bob 3 / Ann 5 > Bob 3"),
        ("A,B,W,R / Ann,Bob,Bob,5-3 / Ann,Bob,Ann,5-2", f"{NAMED} result", "Bob 5 > Ann 3 / Ann 5 > Bob 2"),
        ("A,B,W,R / Ann,Bob,Bob,5-3 / Ann,Bob,Bob,2-5", f"{NAMED} result", "Line 2: The scores do not agree…"),
        ("A,B,S,T,W / Ann,Bob,5,3,Bob", f"{SCORES} winner", "Line 2: The scores do not agree…"),
        ("A,B,S,T,R / Ann,Bob,5,3,Win", f"{SCORES} result", "Ann 5 > Bob 3"),
        ("A,B,S,T,R / Ann,Bob,5,3,Draw", f"{SCORES} result", "Line 2: The scores do not agree…"),
        ("A,B,S,T,R / Ann,Bob,5,5,Draw", f"{SCORES} result", "Ann 5 = Bob 5"),
        ("A,B,S,T / Ann,Bob,-1,5", SCORES, "Line 2: A score of −1 often marks…"),
        ("A,B,S,T / Ann,Bob,-1,5 / Ann,Bob,-2,5", SCORES, "Bob 5 > Ann -1 / Bob 5 > Ann -2"),
        ("A,B,S,T / Ann,Bob,-1,-1 / Ann,Bob,-2,5", SCORES, "Line 2: A score of −1 often marks…"),
        ("G,R / Ann vs Bob,1-0", "pairing result", "Ann > Bob"),
        ("G,R / Ann vs Bob vs Cy,1-0", "pairing result", "Line 2: A name is missing…"),
        ("A,S,B,T,R / Ann,Lee,Bob,Ray,1-0", "first surname second surname result", "Ann Lee > Bob Ray"),
        ("A,B,T,R / Ann,Bob,Ray,1-0", "first second surname result", "Ann > Bob Ray"),
        ("A,P,B,Q,R / Ann,N/A,Bob,Cy,1-0", "first partner-a second partner-b result", "Ann > Bob & Cy"),
        ("A,P,B,Q,R / Ann,-,Bob,Cy,1-0", "first partner-a second partner-b result", "Ann > Bob & Cy"),
        ("A,B,R / Ann &,Bob &,1-0 / Cy,Di,", "first second result", "Ann & Cy > Bob & Di"),
        ("A,B,R / Ann &,Bob,1-0 / Cy,Di,0-1", "first second result", "Ann & > Bob / Di > Cy"),
        ("A,B,R / Ann &,Bob &,1-0 / Cy,Di,0-1", "first second result", "Ann & > Bob & / Di > Cy"),
    ],
)
def test_two_sides(log, plan, expected):
    check(log, plan, expected)


@pytest.mark.parametrize(
    ("role", "cell", "expected"),
    [
        ("forfeit", "yes", "Ann, Bob (Forfeit)"),
        ("forfeit", "w/o", "Ann, Bob (Forfeit)"),
        ("forfeit", "no", "Ann > Bob"),
        ("rated", "no", "Ann, Bob (Not a rated game)"),
        ("rated", "Rated", "Ann > Bob"),
        ("rated", "", "Ann > Bob"),
        ("unrated", "x", "Ann, Bob (Not a rated game)"),
        ("unrated", "no", "Ann > Bob"),
        ("unrated", "perhaps", "Line 2: Does “perhaps” in column…"),
        ("draw", "drawn", "Ann = Bob"),
        ("remark", "ff", "Ann, Bob (Forfeit)"),
        ("remark", "D", "Ann > Bob"),
        ("remark", "a long stalemate", "Ann = Bob"),
    ],
)
def test_a_column_beside_the_winner(role, cell, expected):
    check(f"W,L,X / Ann,Bob,{cell}", f"winner loser {role}", expected)


@pytest.mark.parametrize(("cell", "questions"), [("0", 1), ("zz", 1), ("Zed", 2)])
def test_a_short_code_for_the_winner_is_asked_about_once_and_a_name_on_each_row(cell, questions):
    _, report = run_of(f"A,B,W / Ann,Bob,{cell} / Cy,Di,{cell}", NAMED)
    assert len(report.questions) == questions


@pytest.mark.parametrize(("reply", "expected"), [("winner", "Bob 3 > Ann 5"), ("score", "Ann 5 > Bob 3")])
def test_the_answer_where_winner_and_scores_disagree(reply, expected):
    check("A,B,S,T,W / Ann,Bob,5,3,Bob", f"{SCORES} winner", expected, reply)


@pytest.mark.parametrize(("games", "is_asked"), [(2, True), (3, False)])
def test_three_duels_show_that_the_lowest_score_wins(games, is_asked):
    _, report = run_of("A,B,S,T,W" + " / Ann,Bob,5,3,Bob" * games, f"{SCORES} winner")
    assert bool(report.questions) is is_asked


def test_a_handicap_that_cannot_be_read_is_reported_on_every_row():
    _, report = run_of("W,B,R,H" + " / Ann,Bob,1-0,lots" * 2, "white black result stones", system="egf")
    assert [problem.line for problem in report.problems] == [2, 3]


@pytest.mark.parametrize(
    ("log", "plan", "expected"),
    [
        (f"{SEATED} / Ann,5,Bob,9,Cy,5", SEATS, "Bob 9 > Ann 5 = Cy 5"),
        (f"{SEATED} / Ann,5,Bob,9,Cy,7", SEATS.replace("score", "low"), "Ann 5 > Cy 7 > Bob 9"),
        (f"{SEATED} / Ann,5,Bob,-1,Cy,7", SEATS, "Cy 7 > Ann 5 > Bob -1"),
        (f"{SEATED} / Ann,2,Bob,3,Cy,4", SEATS.replace("score", "place"), "Line 2: Nobody is first…"),
        (f"{SEATED} / Ann,2nd,Bob,T1,Cy,1st", SEATS.replace("score", "place"), "Bob = Cy > Ann"),
        (f"{SEATED},W / Ann,5,Bob,9,Cy,7,Ann", f"{SEATS} winner", "Ann 5 > Cy 7 > Bob 9"),
        (f"{SEATED},W / Ann,5,Bob,9,Cy,7,Bob", f"{SEATS} winner", "Bob 9 > Cy 7 > Ann 5"),
        (f"{SEATED},W / Ann,5,Bob,9,Cy,7,Cy", f"{SEATS} winner", "Line 2: The scores do not agree…"),
        (f"{SEATED},W / Ann,9,Bob,9,Cy,7,Tie", f"{SEATS} winner", "Ann 9 = Bob 9 > Cy 7"),
        (f"{SEATED},W / Ann,9,Bob,9,Cy,,Tie", f"{SEATS} winner", "Line 2: A player in this game has no score…"),
        (f"{SEATED},W / Ann,9,Bob,9,,,Ann & Bob", f"{SEATS} winner", "Ann 9 = Bob 9"),
        ("A,B,C,W / Ann,Bob,Cy,Tie", "seat seat seat winner", "Ann = Bob = Cy"),
        ("A,B,C,W / Ann,Tie,Cy,Tie", "seat seat seat winner", "Tie > Ann = Cy"),
        ("A,B,C,W / Ann,Bob,,Ann & Bob", "seat seat seat winner", "Line 2: Everyone in this game is named…"),
        ("A,B,C,W / Ann,,,Ann", "seat seat seat winner", "Ann (A game with only one side)"),
        ("A,B,C / Ann 5,Bob 9,Cy (7)", "scored-seat scored-seat scored-seat", "Bob 9 > Cy 7 > Ann 5"),
        ("A,B,C / Ann 5,Bob 9,Cy", "scored-seat scored-seat scored-seat", "Line 2: A player in this game has no…"),
        ("O,X / Ann > Bob = Cy,x / Cy; Bob; Ann,x", "place -", "Ann > Bob = Cy / Cy > Bob > Ann"),
        ("P,W / Ann; -; Bob;,Bob", "seat winner", "Bob > Ann"),
        ("P,W / A>Z; Bob,Bob", "seat winner", "Bob > A>Z"),
        ("P,S / Unit 1; Team 2,0; 7", "seat seat-score", "Team 2 7 > Unit 1 0"),
        ("3rd,1st,2nd / Ann,Bob,Cy", "place place place", "Bob > Cy > Ann"),
        ("Loser,Winner,2nd / Ann,Bob,Cy", "place place place", "Bob > Cy > Ann"),
        ("2nd,Next,3rd / Ann,Bob,Cy", "place place place", "Ann > Bob > Cy"),
        ("2nd,1st,1st / Ann,Bob,Cy", "place place place", "Ann > Bob > Cy"),
        ("Ann,Bob,Cy / 5,9, / 5,,7", "own-low own-low own-low", "Ann 5 > Bob 9 / Ann 5 > Cy 7"),
        ("Ann score,Bob score / 5,9", "own-score own-score", "Bob 9 > Ann 5"),
        ("Ann score,Bob / 5,9", "own-score own-score", "Bob 9 > Ann score 5"),
        ("Ann,Bob,Cy / 5,9,0 / 5,8,7", "own-score own-score own-score", "Does “0” mean that someone did not…"),
        ("Ann,Bob,Cy / 5,9,0 / 5,,7", "own-score own-score own-score", "Bob 9 > Ann 5 > Cy 0 / Cy 7 > Ann 5"),
        ("Ann,Bob,Cy / 5,99,99 / 99,99,7", "own-score own-score own-score", "Does “99” mean that someone did…"),
        ("Ann,Bob,Cy / 5,99,99 / 99,8,7", "own-score own-score own-score", "Bob 99 = Cy 99 > Ann 5 / Ann 99…"),
        ("Ann,Bob,Cy / W,L,L / L,L,W", "own-score own-score own-score", "Ann > Bob = Cy / Cy > Ann = Bob"),
        ("N,G1,G2 / Ann,5,2 / Bob,3,9", "player game-low game-low", "Bob 3 > Ann 5 / Ann 2 > Bob 9"),
    ],
)
def test_several_players_on_a_row(log, plan, expected):
    check(log, plan, expected)


@pytest.mark.parametrize(
    ("rows", "replies", "expected"),
    [
        (["Ann,Bob,Cy,Di,Ann & Cy"], [], "Several players win each game together…"),
        (["Ann,Bob,Cy,Di,Ann & Cy"], ["each"], "Ann = Cy > Bob = Di"),
        (["Ann,Bob,Cy,Di,Ann & Cy"], ["teams"], "Ann & Cy > Bob & Di"),
        (["Ann,Bob,Cy,Di,Ann"], [], "Ann > Bob = Cy = Di"),
        (["Ann,Bob,Cy,Di,Bob"], [], "Bob > Ann = Cy = Di"),
        (["Ann,Bob,Cy,Di,Ann & Cy", "Ann,Bob,,,Ann"], [], "Ann = Cy > Bob = Di / Ann > Bob"),
        (["Ann,Bob,Cy,Di,Ann & Cy"] * 2 + ["Ann,Bob,,,Tie"], ["teams"], "Ann & Cy > Bob & Di / " * 2 + "Ann = Bob"),
    ],
)
def test_winners_together_are_asked_about_where_most_games_have_them(rows, replies, expected):
    check(" / ".join(["A,B,C,D,W", *rows]), "seat seat seat seat winner", expected, *replies)


@pytest.mark.parametrize(
    ("rows", "plan", "expected"),
    [
        ("1,Ann,R,5 / 1,Bob,R,5 / 1,Cy,G,7", "play player team seat-score", "Cy 7 > Ann & Bob 5"),
        (
            "1,Ann,R,5 / 1,Bob,R,5 / 1,Cy,G,7 / 2,Ann,R,1 / 2,Bob,R,2 / 2,Cy,G,7",
            "play player team seat-score",
            "Ann & Bob 10 > Cy 7 / Cy 7 > Ann & Bob 3",
        ),
        ("1,Ann,R,3 / 1,Bob,R,1 / 1,Cy,G,2", "play player team seat-place", "Ann & Bob > Cy"),
        ("1,Ann,R,no / 1,Bob,R,yes / 1,Cy,G,no", "play player team won", "Ann & Bob > Cy"),
        (
            "10,Ann,,5 / 9,Ann,,3 / 10,Bob,,4 / 9,Bob,,4",
            "play player - seat-score",
            "Ann 5 > Bob 4 / Bob 4 > Ann 3",
        ),
        (
            "1,Ann,Go,5 / ,Bob,Go,3 / 2,Ann,Go,2 / ,Bob,Go,3",
            "play player category seat-score",
            "Ann 5 > Bob 3 / Bo…",
        ),
        ("Go,Ann,,5 / ,Bob,,3 / Go,Cy,,2 / ,Di,,3", "category player - seat-score", "Ann 5 > Bob 3 / Di 3 > Cy 2"),
        (
            "Go,Ann,,5 / ,Bob,,3 / Go,Cy,,2 / ,Di,,3",
            "category player date seat-score",
            "Ann 5 > Bob 3 / Di 3 > Cy 2",
        ),
        (
            "1,Ann,2024-01-02 19:00,5 / 1,Bob,2024-01-02 19:01,3",
            "play player date seat-score",
            "Ann 5 > Bob 3",
        ),
        (
            ",Ann,2024-01-02 19:00,5 / ,Bob,2024-01-02 19:00,3 / ,Cy,2024-01-02 20:00,4 / ,Di,2024-01-02 20:00,2",
            "- player date seat-score",
            "Ann 5 > Bob 3 / Cy 4 > Di 2",
        ),
        (",Ann,,5 / ,Bob,,3 /  / ,Ann,,2 / ,Bob,,3", "- player - seat-score", "Ann 5 > Bob 3 / Bob 3 > Ann 2"),
        (",Ann,,5 / ,Bob,,3 /  / ,Cy,,2", "- player - seat-score", "Line 5: An empty row stands above…"),
        (",Ann,,5 / ,Bob,,3 / G,P,X,S / ,Cy,,2", "- player - seat-score", "Ann 5 > Bob 3 > Cy 2"),
        ("1,Ann,,5 / 1,Bob,,3 / x,Cy,,2", "play player - seat-score", "Line 4: This row has no game number…"),
        ("1,Ann,,5 / 1,Bob,,3 / x,Cy,,2 / x,Di,,1", "play player - seat-score", "Ann 5 > Bob 3 / Cy 2 > Di 1"),
    ],
)
def test_a_row_for_each_player(rows, plan, expected):
    check(f"G,P,X,S / {rows}", plan, expected)


@pytest.mark.parametrize(
    ("log", "plan", "dates"),
    [
        ("A,B,R / 2024-01-02,, / Ann,Bob,1-0 / Ann,Bob,0-1", "first second result", ["2024-01-02"] * 2),
        ("X,A,B,R / 2024-01-02,Ann,Bob,1-0", "- first second result", [""]),
        ("X,A,B,R / 2024-01-02,Ann,Bob,", "- winner loser -", [""]),
        ("D,W,L / 2024-01-02,Ann,Bob / ,Ann,Bob", "date winner loser", ["2024-01-02"] * 2),
        (
            "D,S,W,L / 2024-01-02,2024-01-05,Ann,Bob / ,2024-01-06,Ann,Bob",
            "date stamp winner loser",
            ["2024-01-02", "2024-01-06"],
        ),
        (
            "D,T,W,L / 2024-01-02,19:30,Ann,Bob / 2024-01-02,late,Ann,Bob",
            "date time winner loser",
            ["2024-01-02 19:30", "2024-01-02"],
        ),
        ("N,2024-01-02,Final / Ann,5,2 / Bob,3,9", "player game-score game-score", ["2024-01-02", "Final"]),
        ("N,One,Two / Ann,5,2 / Bob,3,9", "player game-score game-score", ["", ""]),
    ],
)
def test_each_games_date(log, plan, dates):
    games, _ = run_of(log, plan)
    assert [game.date for game in games] == dates


def test_a_games_own_number_has_nine_digits_at_most():
    games, _ = run_of(
        "N,W,L / 7,Ann,Bob / 123456789,Ann,Bob / 1234567890,Ann,Bob / 7a,Ann,Bob", "play winner loser"
    )
    assert [game.number for game in games] == [7, 123456789, None, None]


def test_games_across_the_top_are_on_the_headers_line():
    games, _ = run_of("N,One / Ann,5 / Bob,3", "player game-score")
    assert [game.line for game in games] == [1]


@pytest.mark.parametrize(
    ("last", "expected"),
    [
        ("Total,6,9", "Line 5: This is a row of totals…"),
        ("Wins,0,3", "Line 5: This is a row of totals…"),
        ("x,6,9", "Line 5: This is a row of totals…"),
        ("x,6.0051,9", "Line 5: This is a row of totals…"),
        ("x,6.02,9", "Bob 2 > Ann 1 / Bob 3 > Ann 2 / Bob 4 > Ann 3 / Bob 9 > Ann 6.02"),
    ],
)
def test_a_last_row_that_adds_up_the_others(last, expected):
    check(f"G,Ann,Bob / x,1,2 / x,2,3 / x,3,4 / {last}", "- own-score own-score", expected)


def test_two_games_may_add_up_to_the_third_by_chance():
    check("Ann,Bob / 1,2 / 2,3 / 3,5", "own-score own-score", "Bob 2 > Ann 1 / Bob 3 > Ann 2 / Bob 5 > Ann 3")


@pytest.mark.parametrize(
    ("footer", "expected"),
    [
        ("Ann,12, / Bob,9,", "Line 3: From here on, the rows look like standings…"),
        ("Our table,, / Player,Points, / Ann,12, / Bob,9,", "Line 3: From here on…"),
        ("Player,Cy,1-0 / Ann,12, / Bob,9,", "Line 4: From here on…"),
        ("Player,Cy, / Ann,12, / Bob,9,", "Line 4: From here on…"),
        ("Ann,12,1-0", "Ann > Bob / Ann > 12"),
        (",Total,1", "Line 3: This is a row of totals…"),
        ("Total,,1", "Line 3: This is a row of totals…"),
    ],
)
def test_a_footer(footer, expected):
    check(f"A,B,R / Ann,Bob,1-0 / {footer}", "first second result", expected)


@pytest.mark.parametrize(
    ("row", "is_asked"), [("Autumn league,,", False), ("Cy is away,,", True), ("Di is away,,", True)]
)
def test_a_lone_cell_that_names_a_player_may_be_a_game(row, is_asked):
    _, report = run_of(f"A,B,R / Di,Bob,1-0 / Di,Cy,1-0 / {row}", "first second result")
    assert any("is not clear" in problem.text for problem in report.problems) is is_asked
