"""Logs in every shape, under headings that the reader knows, does not know, or lacks."""

import json

import pytest

THREE = ["1. Cy (25), 2. Ann (20), 3. Bob (19)", "Bob beat Di, 9–7"]
PLACED = ["1. Cy, 2. Ann, 3. Bob", "Bob beat Di"]
ONE_WINNER = ["1. Cy, 2. Ann, 2. Bob", "Bob beat Di"]
DOUBLES = ["Ann & Bob beat Cy & Di, 10–7", "Bob & Di beat Ann & Cy, 10–4"]
SEATS = "Player 1,Score 1,Player 2,Score 2,Player 3,Score 3"


@pytest.mark.parametrize(
    ("results", "games"),
    [
        (f"{SEATS}\nAnn,20,Bob,19,Cy,25\nDi,7,Bob,9,,", THREE),
        ("p1,p2,p3,p1_points,p2_points,p3_points\nAnn,Bob,Cy,20,19,25\nDi,Bob,-,7,9,-", THREE),
        ("Game,Ann,Bob,Cy,Di\nCatan,20,19,25,\nAzul,,9,,7", THREE),
        ("Play,Player,Score\n1,Ann,20\n1,Bob,19\n1,Cy,25\n2,Di,7\n2,Bob,9", THREE),
        ("Date,Game,Name,Points\n2026-03-04,Catan,Ann,20\n,,Bob,19\n,,Cy,25\n,Azul,Di,7\n,,Bob,9", THREE),
        ("Catan: Ann 20, Bob 19, Cy 25\nDi 7, Bob 9", THREE),
        ("Cy (25) > Ann (20) > Bob (19)\nBob 9 > Di 7", THREE),
        ('Game,Players\nCatan,"Ann 20, Bob 19, Cy 25"\nAzul,"Di 7, Bob 9"', THREE),
        ('Players,Scores\n"Ann, Bob, Cy","20, 19, 25"\n"Di, Bob","7, 9"', THREE),
        ("Player 1,Place 1,Player 2,Place 2,Player 3,Place 3\nAnn,2,Bob,3,Cy,1\nDi,2nd,Bob,1st,,", PLACED),
        ("Match,Player,Position\na,Ann,2\na,Bob,3\na,Cy,1\nb,Di,2\nb,Bob,1", PLACED),
        ("Winner,2nd,3rd\nCy,Ann,Bob\nBob,Di,", PLACED),
        (
            "Player 1,Deck 1,Player 2,Deck 2,Player 3,Deck "
            "3,Winner\nAnn,Elf,Bob,Orc,Cy,Imp,Cy\nBob,Imp,Di,Elf,,,Bob",
            ONE_WINNER,
        ),
        ('Players,Winner\n"Ann, Bob, Cy",Cy\nBob; Di,bob', ONE_WINNER),
        ("Play,Player,Won\n1,Ann,no\n1,Bob,\n1,Cy,yes\n2,Di,no\n2,Bob,yes", ONE_WINNER),
        ("Play,Player,Winner\n1,Ann,Cy\n1,Bob,Cy\n1,Cy,Cy\n2,Di,Bob\n2,Bob,Bob", ONE_WINNER),
        ("Date,Ann,Bob,Cy,Di\n2026-03-04,L,L,W,\n2026-03-05,,W,,L", ONE_WINNER),
        ("red_1,red_2,blue_1,blue_2,red_score,blue_score\nAnn,Bob,Cy,Di,10,7\nAnn,Cy,Bob,Di,4,10", DOUBLES),
        ("red_1,blue_1,red_2,blue_2,blue_score,red_score\nAnn,Cy,Bob,Di,7,10\nAnn,Bob,Cy,Di,10,4", DOUBLES),
        ("Player,Partner,Opponent 1,Opponent 2,Score\nAnn,Bob,Cy,Di,10-7\nAnn,Cy,Bob,Di,4-10", DOUBLES),
        ('Team A,Team B,Score A,Score B\n"Ann, Bob","Cy, Di",10,7\n"Ann, Cy","Bob, Di",4,10', DOUBLES),
        ("Team 1,Team 2,Score 1,Score 2\nAnn/Bob,Cy/Di,10,7\nAnn + Cy,Bob + Di,4,10", DOUBLES),
        (
            "Play,Player,Team,Score\n1,Ann,x,6\n1,Cy,y,7\n1,Bob,x,4\n1,Di,y,0\n2,Ann,x,1\n2,Cy,x,3\n2,Bob,y,6\n2,Di,y,4",
            DOUBLES,
        ),
        (
            "Red 1,Red 2,Blue 1,Blue 2,Winner\nAnn,Bob,Cy,Di,Blue\nAnn,Ann,Cy,,red",
            ["Cy & Di beat Ann & Bob", "Ann beat Cy"],
        ),
        (
            "Player 1,Player 2,Set 1,Set 2,TB\nAnn,Bob,4:3,4:3,\nAnn,Cy,4:0,3:4,5:7",
            ["Ann beat Bob, 2–0", "Cy beat Ann, 2–1"],
        ),
        ("date,finish,notes\n2026-03-04,Ann > Bob = Cy,fun", ["1. Ann, 2. Bob, 2. Cy"]),
        ("id,player1_id,player2_id,winner_id\n1,1,2,2\n2,4,3,4", ["2 beat 1", "4 beat 3"]),
        ("Winner,Loser\nDylan K,Ann\nAnn,Dylan S", ["Dylan K beat Ann", "Ann beat Dylan S"]),
        ("Home,Away,Loser\nAnn,Bob,Ann\nAnn,Cy,Cy", ["Bob beat Ann", "Ann beat Cy"]),
        ("Player 1,Team 1,Player 2,Team 2,Result\nAnn,Ajax,Bob,Porto,0-1", ["Bob beat Ann"]),
        ("winner_id,loser_id\n7,12\n12,3", ["7 beat 12", "12 beat 3"]),
        ("Jugador 1;Puntuación 1;Jugador 2;Puntuación 2\nAnn;85;Bob;72", ["Ann beat Bob, 85–72"]),
    ],
)
def test_a_shape_with_one_reading_needs_no_question(rate, results, games):
    assert rate("", results).games() == games


@pytest.mark.parametrize(
    ("results", "answer", "games"),
    [
        ("Ann,Bob,Cy,Di,10,7\nAnn,Cy,Bob,Di,4,10", "Ann & Bob beat", DOUBLES),
        ("WO,WD,LO,LD\nAnn,Bob,Cy,Di\nBob,Di,Ann,Cy", "Ann & Bob beat", [game[:-6] for game in DOUBLES]),
        (
            "Eerste,Tweede,Derde\nCy,Ann,Bob\nBob,Di,\nAnn,Di,Cy",
            "1. Cy, 2. Ann, 3.",
            [*PLACED, "1. Ann, 2. Di, 3. Cy"],
        ),
        ("Winner,Loser 1,Loser 2\nCy,Ann,Bob\nBob,Di,", "1. Cy, 2. Ann, 2.", ONE_WINNER),
        ("Potje,Naam,Plaats\n1,Ann,2\n1,Bob,3\n1,Cy,1\n2,Di,2\n2,Bob,1", "1. Cy, 2. Ann", PLACED),
        ("Date,Ann,Bob,Cy,Di\n2026-03-04,2,3,1,\n2026-03-05,,1,,2", "1. Cy, 2. Ann", PLACED),
        (
            "Winner,Loser,,Player,Wins\nAnn,Bob,,Ann,2\nAnn,Bob,,Bob,1\nBob,Ann,,,",
            "“Winner” always wins",
            ["Ann beat Bob"] * 2 + ["Bob beat Ann"],
        ),
        ("Ann,Bob\nBob,Cy", "Bob beat Ann", ["Bob beat Ann", "Cy beat Bob"]),
        ("Ann,Bob,Bob\nBob,Cy,Bob", "Bob beat Ann", ["Bob beat Ann", "Bob beat Cy"]),
        ("Player 1,Player 2,Winner\nAnn,Bob,1\nBob,Cy,0", "Bob beat Ann", ["Bob beat Ann", "Bob beat Cy"]),
        (f"{SEATS}\nAnn,20,Bob,,Cy,25", "That player came last", ["1. Cy (25), 2. Ann (20), 3. Bob"]),
        (
            f"{SEATS},Winner\nAnn,5,Bob,3,Cy,5,Cy\nAnn,5,Bob,3,Cy,5,Ann\nAnn,5,Bob,3,Cy,5,Bob\nAnn,5,Bob,3,Cy,5,Bobby",
            "Do not",
            None,
        ),
    ],
)
def test_a_shape_with_several_readings_is_one_question(rate, results, answer, games):
    answered = rate("", results).answer(answer).games()
    assert answered == games or (games is None and len(answered) == 3)


def test_zeros_with_no_blanks_are_a_question(rate):
    asked = rate("", "Date,Ann,Bob,Cy,Di\n2026-03-04,20,19,25,0\n2026-03-05,0,9,0,7")
    assert asked.answer("did not play").games() == THREE
    assert asked.answer("like any other").games()[1] == "1. Bob (9), 2. Di (7), 3. Ann (0), 3. Cy (0)"


@pytest.mark.parametrize(
    "results", [f"{SEATS}\nAnn,3,Bob,9,,", "Player 1,Player 2,Score 1,Score 2\nAnn,Bob,3,9", "Ann 3, Bob 9"]
)
def test_the_lowest_score_can_win(rate, results):
    assert rate("", results, best_score="low").games() == ["Ann beat Bob, 3–9"]


def test_below_the_winner_scores_count_as_most_winners_did_in_that_game(rate):
    rows = "Golf,Ann,20,Bob,31,Cy,12,Cy\nAzul,Ann,20,Bob,31,Cy,40,Cy\nAzul,Ann,9,Bob,5,Cy,9,Cy"
    assert rate("", f"Game,{SEATS},Winner\n{rows}").games() == [
        "1. Cy (12), 2. Ann (20), 3. Bob (31)",
        "1. Cy (40), 2. Bob (31), 3. Ann (20)",
        "1. Cy (9), 2. Ann (9), 3. Bob (5)",
    ]


def test_a_game_with_one_side_or_marked_unrated_is_listed(rate):
    rated = rate("", f"{SEATS},Rated\nAnn,44,,,,,\nAnn,1,Bob,2,Cy,3,no\nAnn,1,Bob,2,,,yes")
    assert rated.left_out() == ["Ann: A game with only one side", "Ann – Bob – Cy: Not a rated game"]


def test_the_kind_of_game_stays_with_it(rate):
    logs = ("Competition,Winner,Loser\nBlitz,Ann,Bob", "Blitz: Ann 1-0 Bob", "Blitz: Ann > Bob > Cy")
    assert [rate("", log).sheet.games[0].category for log in logs] == ["Blitz"] * 3


def test_commas_in_names_make_no_teams_unless_the_names_show_it(rate):
    results = "Winner\tLoser\nLee, Ann\tLee, Bob\nRay, Ann\tLee, Ann"
    assert rate("", results).answer("One player").games()[0] == "Lee, Ann beat Lee, Bob"
    assert (
        rate(
            "",
            results.replace("Winner\tLoser", "White\tBlack\tResult")
            .replace("n\n", "n\t1-0\n")
            .replace("b\n", "b\t1-0\n")
            + "\t1-0",
        ).errors()
        == []
    )


def test_the_user_can_say_which_line_is_the_header(rate):
    results = "Cy,Di,1-0\nAnn,Bob,1-0"
    assert len(rate("", results, {"results.header": "none"}).games()) == 2
    assert rate("", results, {"results.header": "1"}).games() == ["Ann beat Bob"]


@pytest.mark.parametrize(
    ("results", "words"),
    [
        ("Rank,Username,Rating,Score\n1,Ann,1800,5\n2,Bob,1700,3\n3,Cy,1650,1", "holds no games"),
        ("White,Black,Result,,White,Black,Result\nAnn,Bob,1-0,,Cy,Di,0-1", "side by side"),
        ('[White "Ann"]\n[Black "Bob"]\n[Result "1-0"]\n\n1-0\n\nCy,Di,1-0', "among these PGN games"),
        ('<?xml version="1.0"?><games/>', "XML"),
        ('{"plays": ' + "[" * 100_000, "too deeply nested"),
        ('{"plays": 3, "players": [1]}', "damaged"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_says_what_the_file_is(rate, results, words):
    assert words in rate("", results).errors()[0]


def test_a_bg_stats_export(rate):
    def play(game, *players, **more):
        seats = [
            dict(zip(("playerRefId", "score", "winner", "rank", "team"), one, strict=False)) for one in players
        ]
        return {"playDate": "2026-03-04 20:00:00", "gameRefId": game, "playerScores": seats, **more}

    export = {
        "players": [
            *({"id": at, "name": name} for at, name in enumerate(["Ann", "Bob", "Cy"])),
            {"id": 9, "name": "?", "isAnonymous": True},
        ],
        "games": [
            {"id": 1, "name": "Azul"},
            {"id": 2, "name": "Golf", "highestWins": False},
            {"id": 3, "cooperative": True},
        ],
        "plays": [
            play(1, (0, "10+5", False, 0), (1, "12", False, 0), (9, "99", False, 0)),
            play(2, (0, "15"), (1, "12")),
            play(1, (0, None, False, 2), (1, None, False, 1)),
            play(1, (0, None, True, 0, "0"), (1, None, False, 0, "1"), (2, None, True, 0, "0"), usesTeams=True),
            play(3, (0, None, True), (1, None, True)),
            play(1, (0, "1"), (1, "2"), ignored=True),
        ],
    }
    rated = rate("", json.dumps(export).encode())
    assert rated.games() == ["Ann beat Bob, 15–12", "Bob beat Ann, 12–15", "Bob beat Ann", "Ann & Cy beat Bob"]
    assert rated.left_out() == ["Ann – Bob: A cooperative game", "Ann – Bob: Not a rated game"]


@pytest.mark.parametrize("rows", ["Elves,Cats,Elves,Dogs,\nCats,Cats,,Owls,Bats", "Bob,x,x,x,\nAnn,x,,x,x"])
def test_a_mark_or_a_deck_under_each_player(rate, rows):
    read = rate("", f"Winner,Ann,Bob,Cy,Di\n{rows}")
    games = read.answer(*["“Di”. “Winner” names the winner" for _ in read.sheet.questions]).games()
    assert games == ["1. Bob, 2. Ann, 2. Cy", "1. Ann, 2. Cy, 2. Di"]


@pytest.mark.parametrize(
    "results",
    [
        "Date,Match,Score\n2026-03-05,Cy vs Ann,0-2\n2026-03-04,Ann vs Bob,3-1",
        "Datum;Paarung;Tore 1;Tore 2\n15.03.2026;Cy - Ann;0;2\n14.03.2026;Ann - Bob;3;1",
        "Date,Players,Winner,Score\n2026-03-05,Cy v Ann,Ann,0-2\n2026-03-04,Ann v Bob,Ann,3-1",
        "Date,Result,Notes\n2026-03-05,Cy 0-2 Ann,close\n2026-03-04,Ann 3-1 Bob,",
        'Date,Results\n2026-03-05,"Cy 0, Ann 2"\n2026-03-04,"Ann 3, Bob 1"',
        "When,Winner,Loser,Score\n2026-03-04_19-05-00,Ann,Cy,2-0\n2026-03-04_09-30-00,Ann,Bob,3-1",
    ],
)
def test_a_pairing_a_game_or_a_date_with_its_time_in_one_cell(rate, results):
    assert rate("", results).games() == ["Ann beat Bob, 3–1", "Ann beat Cy, 2–0"]


def test_a_typed_game_keeps_its_rows_kind_and_season(rate):
    [game] = rate("", "Date,Season,Competition,Result\n2026-03-04,Spring,Blitz,Ann beat Bob").sheet.reading.games
    assert (str(game.date), game.season, game.category) == ("2026-03-04", "Spring", "Blitz")


@pytest.mark.parametrize(
    "results",
    [
        "Play,Player,Score,Map\n1,Ann,3,North - South\n1,Bob,1,North - South",
        "White,Black,Score,Opening\nAnn,Bob,3-1,Sicilian - Najdorf",
        "White,Black,Score,Summary\nAnn,Bob,3-1,Bob beat Ann",
    ],
)
def test_a_label_or_a_note_is_not_taken_for_the_game(rate, results):
    assert rate("", results).games() == ["Ann beat Bob, 3–1"]


def test_a_typed_game_beside_a_column_for_each_player_is_a_question(rate):
    read = rate("", "Date,Ann,Bob,Summary\n2026-03-04,3,1,Bob beat Ann")
    assert read.answer("Ann beat Bob, 3–1").games() == ["Ann beat Bob, 3–1"]


@pytest.mark.parametrize(
    ("results", "games"),
    [
        ("Players,Winner\nAnn vs Bob,Bob", ["Bob beat Ann"]),
        ("Players,Winner\nAnn - Bob,Bob\nCy - Ann,Cy", ["Bob beat Ann", "Cy beat Ann"]),
        ("Play,Player,Score\n1,Ann - Red,3\n1,Bob - Blue,1", ["Ann - Red beat Bob - Blue, 3–1"]),
    ],
)
def test_a_column_of_players_is_split_only_where_it_shows_two_of_them(rate, results, games):
    assert rate("", results).games() == games


@pytest.mark.parametrize(
    "results",
    [
        "Name,Played,Points\nAnn,1,4\nBob,1,3\nCy,1,1",
        "Name,Division,Played,Points\nAnn,East,5,4\nBob,East,4,3\nCy,West,5,1\nDi,West,3,0",
        "Player,MP,Points\nAnn,5,4\nBob,5,3\nCy,4,1\nDi,4,0",
        "Name,Previous,Score,System\nAnn,1500,4,standard\nBob,1500,3,standard\nCy,1500,1,standard",
    ],
)
def test_standings_are_not_taken_for_one_game(rate, results):
    [error] = rate("", results).errors()
    assert "table of standings" in error


@pytest.mark.parametrize(
    "results",
    [
        "Play,Player,Score\n57,Ann,3\n57,Bob,1\n58,Cy,2\n58,Di,0",
        "Play,Date,Player,Score\n57,2026-03-04,Ann,3\n57,2026-03-04,Bob,1\n60,2026-03-04,Cy,2\n60,2026-03-04,Di,0",
    ],
)
def test_a_few_games_in_which_nobody_comes_twice(rate, results):
    assert rate("", results).games() == ["Ann beat Bob, 3–1", "Cy beat Di, 2–0"]


# Each match's sets, with the points of the player who is named first.
MATCHES = [
    ("Ann", "Bob", [(5, 11), (11, 9), (11, 9)]),
    ("Cy", "Bob", [(11, 1), (9, 11), (9, 11)]),
    ("Cy", "Ann", [(11, 4), (11, 3)]),
    ("Bob", "Ann", [(4, 11), (8, 11)]),
    ("Bob", "Cy", [(12, 10), (2, 11), (11, 7)]),
]
SETS_WON = ["Ann beat Bob, 2–1", "Bob beat Cy, 2–1", "Cy beat Ann, 2–0", "Ann beat Bob, 2–0", "Bob beat Cy, 2–1"]


def _sets_log(header, by_player=False, blank="", matches=MATCHES):
    rows = [header]
    for one, other, sets in matches:
        sets = [*sets, (blank, blank)][:3]
        points = [str(figure) for group in (zip(*sets, strict=True) if by_player else sets) for figure in group]
        rows.append(",".join([one, other, *points]))
    return "\n".join(rows)


@pytest.mark.parametrize(
    "results",
    [
        _sets_log("A,B,G1 A,G1 B,G2 A,G2 B,G3 A,G3 B"),
        _sets_log("Heim,Gast,Satz 1,,Satz 2,,Satz 3,"),
        _sets_log("p1,p2,p1_score_1,p2_score_1,p1_score_2,p2_score_2,p1_score_3,p2_score_3"),
        _sets_log("p1,p2,p1_game1,p1_game2,p1_game3,p2_game1,p2_game2,p2_game3", by_player=True),
    ],
)
def test_sets_with_a_column_for_each_side(rate, results):
    assert rate("", results).answer(", 2–").games() == SETS_WON


def test_sets_that_may_be_other_figures_are_a_question(rate):
    read = rate("", _sets_log("A,B,G1 A,G1 B,G2 A,G2 B,G3 A,G3 B", blank=0))
    assert read.sheet.questions
    assert read.answer("Bob beat Cy, 2–1").games() == SETS_WON


def test_two_scores_outrank_the_sets_beside_them(rate):
    results = "Home,Away,Score 1,Score 2,a1,b1,a2,b2\n" + "Ann,Bob,3,1,7,2,,\nBob,Cy,4,0,9,1,5,2\n" * 3
    assert rate("", results).games()[:2] == ["Ann beat Bob, 3–1", "Bob beat Cy, 4–0"]
