"""Games typed one to a line."""

import pytest

from calculator.sheets.logs.typed_line import is_between_games, is_plainly_a_game, parse


@pytest.mark.parametrize(
    ("line", "game"),
    [
        ("Ann 0,5-0,5 Bob", "Ann drew with Bob"),
        ("Ann - Bob 0:1", "Bob beat Ann"),
        ("Ann vs Bob draw", "Ann drew with Bob"),
        ("Ed - Bob 11-7, 9-11, 11-5", "Ed beat Bob, 2–1"),
        ("Ann lost to Bob 11-7", "Bob beat Ann, 11–7"),
        ("Ann beat Bob 7-11", "Ann beat Bob, 11–7"),
        ("Ann drew with Bob", "Ann drew with Bob"),
        ("Ann,0-1,Bob", "Bob beat Ann"),
        ("Ann,loss,Bob", "Bob beat Ann"),
        ("3,Ann,-,Bob,0-1", "Bob beat Ann"),
        ('"Lee, Ann" 0-1 "Ray, Bob"', "Ray, Bob beat Lee, Ann"),
        ("Lee, A 1-0 Ray, D", "Lee, A beat Ray, D"),
        ("Round 2: Board 3. Ann 0-1 Bob", "Bob beat Ann"),
        ("2026-03-04 - Ann 0-1 Bob", "Bob beat Ann"),
        ("Ann 0-1 Bob (04.03.2026)", "Bob beat Ann"),
        ("Tuesday 19:30 Ann 0-1 Bob", "Bob beat Ann"),
        ("Ann = Bob > Cy", "1. Ann, 1. Bob, 3. Cy"),
        ("Ann = Bob", "Ann drew with Bob"),
        ("Catan: Ann 7, Bob 10, Cy 8", "1. Bob (10), 2. Cy (8), 3. Ann (7)"),
        ("Ann (9) > Bob (7) > Cy (2)", "1. Ann (9), 2. Bob (7), 3. Cy (2)"),
        ("Ann (2) > Bob (7) > Cy (9)", "1. Ann (2), 2. Bob (7), 3. Cy (9)"),
        ("Ann (1000) > Bob (1200) > Cy (900)", "1. Ann, 2. Bob, 3. Cy"),
    ],
)
def test_one_line(rate, line, game):
    assert rate("", f"{line}\nEd 1-0 Flo\nFlo 1-0 Ed").games()[0] == game


@pytest.mark.parametrize(
    ("line", "left_out"),
    [
        ("Ann bye", "Ann: Bye"),
        ("Ann 1 bye", "Ann: Bye"),
        ("Ann, bye", "Ann: Bye"),
        ("Ann - bye", "Ann: Bye"),
        ("Ann not paired", "Ann: Bye"),
        ("Ann - Bob forfeit", "Ann – Bob: Forfeit"),
        ("Ann beat Bob w/o", "Ann – Bob: Forfeit"),
        ("Ann +/- Bob", "Ann – Bob: Forfeit"),
        ("Ann * Bob", "Ann – Bob: No result yet"),
    ],
)
def test_a_line_that_is_not_rated(rate, line, left_out):
    assert rate("", f"{line}\nEd 1-0 Flo\nFlo 1-0 Ed").left_out() == [left_out]


@pytest.mark.parametrize(
    "line",
    ["Ann 1-0 Bob 1-0 Cy", "1-0 Bob", "Ann 1-0", "Ann - Bob - Cy 1-0", "Ann - Bob 7", "Ann > Bob forfeit", "Ann"],
)
def test_a_line_with_no_one_reading(line):
    assert parse(line) is None


@pytest.mark.parametrize(
    ("line", "rest", "day", "category"),
    [
        ("Catan: Ann > Bob", "Catan:", "", "Catan"),
        ("Round 2: Ann 1-0 Bob", "Round 2:", "", ""),
        ("4.3.2026 Go: Ann 1-0 Bob", "Go:", "4.3.2026", "Go"),
        ("Ann 1-0 Bob, 2026-03-04", "", "2026-03-04", ""),
        ("7;Ann;Bob;1-0", "7", "", ""),
    ],
)
def test_what_stands_around_a_game(line, rest, day, category):
    found = parse(line)
    assert (found.names[0].strip(), found.rest, found.date, found.category) == ("Ann", rest, day, category)


def test_titles_and_games_above_a_header():
    games = ["Ann 1-0 Bob", "Ann beat Bob"]
    others = ["Rounds 1-3 Results", "Ann beat Bob 3-1", "Ann, Bob, 1", "Ann, Bob, win", "Club night"]
    assert list(filter(is_plainly_a_game, games + others)) == games


def test_lines_between_games():
    between = ["Round 3", "2. Runde", "Round 3 on 4 March", "4.3.2026:"]
    assert list(filter(is_between_games, [*between, "Round table", "Ann 3"])) == between


@pytest.mark.parametrize(
    ("results", "words", "answer", "last"),
    [
        ("Ann 2, Bob 1, Cy 3\nAnn 1, Bob 3, Cy 2", "places or scores", "Places", "1. Ann, 2. Cy, 3. Bob"),
        (
            "Ann 2, Bob 1, Cy 3\nAnn 1, Bob 3, Cy 2",
            "places or scores",
            "Scores",
            "1. Bob (3), 2. Cy (2), 3. Ann (1)",
        ),
        ("Bob > Ann > Cy\nTerra Nova Ann > Bob", "name of the game", "Yes", "Ann beat Bob"),
        ("Bob > Ann > Cy\nMary Ann > Bob", "name of the game", "No", "Mary Ann beat Bob"),
        ("Ann (132) > Bob (118)", "A number follows", "Points", "Ann beat Bob, 132–118"),
        ("Ann (132) > Bob (118)", "A number follows", "Starting", "Ann beat Bob"),
        ("Ann (9) > Bob (2) > Cy (7)", "A number follows", "Points", "1. Ann (9), 2. Bob (2), 3. Cy (7)"),
        ("Ann 1-0 Bob\nClub night 19:30 Tuesday", "a game?", "Leave", "Ann beat Bob"),
        ("Ann 11-7 Bob\nAnn 11-2 Tuesday", "a game?", "Yes", "Ann beat Tuesday, 11–2"),
        ("Ann 1-0 Bob\nCy 11-7 Di", "a game?", "Yes", "Cy beat Di, 11–7"),
        ("Ann 11-7 Bob\nRound 1-3 Results", "a game?", "Leave", "Ann beat Bob, 11–7"),
    ],
)
def test_lines_that_are_asked_about(rate, results, words, answer, last):
    assert rate("", results).after((words, answer)).games()[-1] == last


@pytest.mark.parametrize(
    ("players", "results"),
    [
        ("", "Ann 11-7 Bob\nCy 11-7 Di"),
        ("", "Cy 1-0 Bob\nCy 11-7 Di"),
        ("Cy\nDi\nAnn\nBob", "Ann 1-0 Bob\nCy 11-7 Di"),
    ],
)
def test_a_score_is_a_game_where_scores_or_its_players_are_usual(rate, players, results):
    assert rate(players, results).games()[-1] == "Cy beat Di, 11–7"


@pytest.mark.parametrize(("lines", "is_refused"), [(5, False), (6, True)])
def test_prose_is_refused_as_a_whole(rate, lines, is_refused):
    prose = "\n".join(f"Dear {'old ' * at}friends" for at in range(lines))
    assert ("does not read as results" in rate("", prose).errors()[0]) is is_refused


def test_a_column_of_whole_games_takes_its_rows_details(rate):
    results = "Date,Result,Season,Rated\n2026-03-04,Ann beat Bob,A,yes\n2026-03-05,Cy beat Bob,B,no\n"
    rated = rate("", results + "2026-03-06,Bob beat Ann,B,yes")
    assert (rated.games(), rated.left_out()) == (["Ann beat Bob", "Bob beat Ann"], ["Cy – Bob: Not a rated game"])
    assert [match.season for match in rated.sheet.reading.matches] == ["A", "B"]
