"""What a BG Stats export says of each play."""

import pytest

from calculator.sheets.logs import bg_stats
from tests.sheets.logs.tables import answering, survey_of, told

PLAYERS = [{"id": number, "name": name} for number, name in enumerate(["Ann", "Bob", "Cy", "Di"])]


def read(*plays, **game):
    export = {"players": PLAYERS, "games": [{"id": 7, "name": "Azul", **game}], "plays": list(plays)}
    context = survey_of("A,B").context
    return answering(lambda report: bg_stats.read(export, context._replace(report=report)).games, [])


def play(*players, **more):
    seats = [{"playerRefId": number, **player} for number, player in enumerate(players)]
    return {"gameRefId": 7, "playerScores": seats, **more}


@pytest.mark.parametrize(
    ("setting", "game", "expected"),
    [
        (0, {}, "Bob 9 > Ann 5"),
        (0, {"highestWins": False}, "Ann 5 > Bob 9"),
        (0, {"cooperative": True}, "Ann, Bob (A cooperative game)"),
        (1, {"highestWins": False, "cooperative": True}, "Bob 9 > Ann 5"),
        (2, {}, "Ann 5 > Bob 9"),
        (3, {}, "Bob 9 > Ann 5"),
        (4, {}, "Ann, Bob (A cooperative game)"),
        (6, {}, "Ann, Bob (A cooperative game)"),
    ],
)
def test_a_plays_way_of_scoring_overrules_its_games(setting, game, expected):
    assert told(*read(play({"score": "2+3"}, {"score": "10-1"}, scoringSetting=setting), **game)) == expected


def test_a_marked_winner_stands_whatever_the_scores():
    assert told(*read(play({"score": 5, "winner": True}, {"score": 9}))) == "Ann 5 > Bob 9"


def test_each_play_has_its_number_its_date_and_its_games_name():
    games, _ = read(
        play({"rank": 2}, {"rank": 1}, playDate="2024-01-02"), play({"rank": 1}, {"rank": 2}, gameRefId=8)
    )
    assert [(game.line, game.date, game.category) for game in games] == [(1, "2024-01-02", "Azul"), (2, "", "")]


@pytest.mark.parametrize(
    ("scores", "uses_teams", "expected"),
    [
        ((5, 5, 7, 7), True, "Cy & Di 7 > Ann & Bob 5"),
        ((5, None, 7, 7), True, "Cy & Di 7 > Ann & Bob 5"),
        ((5, 4, 4, 4), True, "Ann & Bob 9 > Cy & Di 8"),
        ((5, 4, 3, 2), False, "Ann 5 > Bob 4 > Cy 3 > Di 2"),
    ],
)
def test_team_mates_scores_add_up_only_where_some_differ(scores, uses_teams, expected):
    players = [{"team": number // 2, "score": score} for number, score in enumerate(scores)]
    assert told(*read(play(*players, usesTeams=uses_teams))) == expected
