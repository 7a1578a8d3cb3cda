"""The first part of the rule for asking: headings, or content with one meaning, must back a plan."""

import pytest

from calculator.sheets.logs.backing import figures_suit_their_role, players_are_backed, winners_are_backed
from tests.sheets.logs.tables import plan_of, rows, survey_of, trial_of

DAY = "2026-03-04"


def backed(check, log, plan, **options):
    survey = survey_of(log, **options)
    return bool(check(survey, plan_of(survey, plan)))


@pytest.mark.parametrize(
    ("log", "plan", "is_backed"),
    [
        ("White,Black / Ann,Bob", "white black", True),
        ("White,Black / Ann,Bob", "black white", False),
        ("Player,Venue / Ann,Hall", "first second", False),
        ("Team,Player / Lions,Ann", "first second", False),
        ("Home team,Player / Lions,Ann", "first second", True),
        ("Team 1,Team 2 / Lions,Bears", "first second", True),
        ("Red team,Red 2,Blue team,Blue 2 / Ann,Bob,Cy,Di", "first partner-a second partner-b", False),
        ("Winner,Player 2 / Ann,Bob", "winner loser", False),
        ("Winner,Loser / Ann,Bob", "winner loser", True),
        ("Winner,Loser,Result / Ann,Bob,0-1", "first second result", False),
        ("White ID,Black ID / 7,12", "white black", True),
        ("White,Black / 7,12", "white black", False),
        # With no headings to go by, there must be just two columns of names.
        ("Een,Twee / Ann,Bob", "first second", True),
        ("Een,Twee / Ann,Bob", "second first", False),
        ("Een,Twee / Ann,7", "first second", False),
        ("Black,Twee / Ann,Bob", "first second", False),
        ("Een,Twee,Drie / Ann,Bob,Cy", "first second", False),
        ("Een,Twee,Drie / Ann,Bob,Bob", "first second winner", True),
        ("Een,Twee,Venue / Ann,Bob,Hall", "first second", True),
        ("Een,Twee,Drie,Vier / Ann,Bob,Cy,Di", "first partner-a second partner-b", False),
        (rows("Een,Twee", "{x},{y}", 7), "first second", True),
        (rows("Een,Twee", "{x},{y}", 8), "first second", False),
        (rows("Een,Twee", "{a},{b}"), "first second", True),
        (rows("Een,Twee", "Ann,{y}") + " / Bob,Ann", "first second", True),
        (rows("", "{x},{y},1-0"), "first second", True),
        (rows("", "{x},{y},1-0,3"), "first second", False),
        # Both sides, or the whole game, in one cell.
        ("Match / Ann vs Bob / Cy - Di", "pairing", True),
        ("Match / Ann - Bob / Bob - Cy", "pairing", True),
        ("Match / Ann - Red / Bob - Blue", "pairing", False),
        ("Result,X / Ann beat Bob,3", "typed", True),
        ("Result,X,Y / Ann beat Bob,3,1", "typed", False),
        ("Result,Round,Table / Ann beat Bob,3,1", "typed", True),
        ("Notes,X / Ann beat Bob,3", "typed", False),
    ],
)
def test_two_sides(log, plan, is_backed):
    assert backed(players_are_backed, log, plan) is is_backed


@pytest.mark.parametrize(
    ("log", "plan", "is_backed"),
    [
        ("Player 1,Player 2,Player 3 / Ann,Bob,Cy", "seat seat seat", True),
        ("Player 1,Player 2 / Ann,Bob", "seat seat", True),
        ("Player 1,Player 2,Drie / Ann,Bob,Cy", "seat seat seat", False),
        ("Red 1,Red 2,Blue 1,Blue 2 / Ann,Bob,Cy,Di", "seat seat seat seat", False),
        ("Name,Player 1,Player 2 / Final,Ann,Bob", "seat seat seat", False),
        (rows("Player,Player 2,Player 3", "{a},{b},{c}"), "seat seat seat", True),
        ("Player,Player,Player / Ann,Bob,Cy", "seat seat seat", True),
        ("Winner,Player 2,Player 3,A,B,C / Ann,Bob,Cy,1,2,3", "seat seat seat" + " seat-score" * 3, False),
        ("Winner,2nd,3rd / Ann,Bob,Cy", "place place place", True),
        ("Finish,X / Ann > Bob,3", "place", True),
        ('Finish,X / "Ann, Bob",3', "place", False),
        # A row for each player needs something that tells games apart.
        ("Play,Player / 4,Ann / 4,Bob", "play player", True),
        (f"Date,Player / {DAY},Ann / {DAY},Bob", "- player", True),
        ("Score,Player / 4,Ann / 5,Bob", "- player", False),
        ("Potje,Player / 4,Ann / 4,Bob", "play player", False),
        ("Play,Naam / 4,Ann / 4,Bob", "play player", False),
        ("Play,Winner / 4,Ann / 4,Bob", "play player", False),
        ("Play,Player,Team / 4,Ann,x / 4,Bob,y", "play player team", True),
        ("Play,Player,Ploeg / 4,Ann,x / 4,Bob,y", "play player team", False),
        ("Player,Game 1,Game 2 / Ann,4,5 / Bob,3,6", "player game-score game-score", False),
    ],
)
def test_seats_and_rows(log, plan, is_backed):
    assert backed(players_are_backed, log, plan) is is_backed


@pytest.mark.parametrize(
    ("log", "listed", "is_backed"),
    [
        (f"Date,Ann,Bob / {DAY},4,5", (), True),
        (f"Date,Ann,Bob / {DAY},1504,5", (), False),
        ("Round,Ann,Bob / 7,4,5", (), False),
        ("Round,Ann,Bob / 7,4,5", ("ann",), False),
        ("Round,Ann,Bob / 7,4,5", ("ann", "bob"), True),
        ("Round,Ann,Bob / 7,4,5 / 9,,5", (), True),
        (f"Date,Ann,Mary Jo Lee / {DAY},4,5", (), True),
        (f"Date,Ann,Mary Jo Lee Ray / {DAY},4,5", (), False),
        (f"Date,Ann,Bob 2 / {DAY},4,5", (), False),
        (f"Date,Ann,Bob (net) / {DAY},4,5", (), False),
        (f"Date,Ann,Minutes / {DAY},4,5", (), False),
        (f"Date,Ann,Victor / {DAY},4,5", ("victor",), True),
        (f"Date,Ann score,Bob score / {DAY},4,5", (), True),
        (f"Date,Ann,Bob score / {DAY},4,5", (), False),
    ],
)
def test_names_as_headings(log, listed, is_backed):
    assert backed(players_are_backed, log, "- own-score own-score", listed=listed) is is_backed


@pytest.mark.parametrize(("cells", "is_backed"), [("x,", True), ("Elves,", False)])
def test_words_under_names_may_be_the_players_themselves(cells, is_backed):
    assert backed(players_are_backed, f"Winner,Ann,Bob / Ann,{cells}", "winner own-mark own-mark") is is_backed


@pytest.mark.parametrize(
    ("log", "plan", "chosen", "is_backed"),
    [
        ("A,B,C,D / 1,2,3,4", "first partner-a second partner-b", "first partner-a second partner-b", True),
        ("A,B,C,D / 1,2,3,4", "first partner-a second partner-b", "first partner-a second", False),
        ("Een,Player 2,Player 3 / Ann,Bob,Cy", "seat seat seat", "seat", True),
        ("Potje,Naam / 4,Ann / 4,Bob", "play player", "- player", False),
        ("Potje,Naam / 4,Ann / 4,Bob", "play player", "play player", True),
    ],
)
def test_the_users_roles_back_the_players(log, plan, chosen, is_backed):
    assert backed(players_are_backed, log, plan, chosen=chosen) is is_backed


@pytest.mark.parametrize(
    ("log", "plan", "is_backed"),
    [
        ("Winner,Loser / Ann,Bob", "winner loser", True),
        ("Winner,Loser / Ann,Bob", "loser winner", False),
        ("Player 1,Player 2 / Ann,Bob", "winner loser", False),
        ("Player 1,Player 2 / Ann,Bob", "first second", False),
        ("1st,2nd / Ann,Bob", "winner loser", True),
        ("1st,2nd / Ann,Bob", "loser winner", False),
        ("1st,Player 2 / Ann,Bob", "winner loser", False),
        ("1st,2nd,3rd / Ann,Bob,Cy", "winner loser", False),
        ("1st,2nd,3rd / Ann,Bob,Cy", "place place place", True),
        ("Winner,2nd,Loser / Ann,Bob,Cy", "place place place", True),
        ("2nd,3rd,4th / Ann,Bob,Cy", "place place place", False),
        ("1st,2nd,Player / Ann,Bob,Cy", "place place place", False),
        ("Winner,Loser / Ann,Bob", "place place", False),
        ("Finish,X / Ann > Bob,3", "place", True),
        ('Winner,Others / Ann,"Bob, Cy"', "winner other", True),
        ('Host,Others / Ann,"Bob, Cy"', "winner other", False),
        ("Winner,Player 2,Player 3 / Ann,Bob,Cy", "winner other other", False),
        ('Players,X / "Ann 5, Bob 3",y', "seat", True),
        ('Players,X / "Ann 5, Bob",y', "seat", False),
        ("Player 1,Player 2 / Ann 5,Bob", "scored-seat scored-seat", True),
        ("Winner,Loser,Score / Ann,Bob,3-1", "winner loser result", True),
        ("Winner,Loser,Score / Ann,Bob,3-1", "winner loser result-b", False),
        ("Winner,Loser,Stand / Ann,Bob,3-1", "winner loser result", False),
    ],
)
def test_winners_by_where_the_names_stand(log, plan, is_backed):
    assert backed(winners_are_backed, log, plan) is is_backed


@pytest.mark.parametrize(
    ("headings", "cells", "roles", "is_backed"),
    [
        ("Winner", "Ann", "winner", True),
        ("Winner", "Ann", "loser", False),
        ("Loser", "Ann", "loser", True),
        ("Toss winner", "Ann", "winner", False),
        ("Winner 1", "Ann", "winner", False),
        ("Result", "Ann", "winner", True),
        ("Result", "Ann", "loser", False),
        ("Result", "1", "winner", False),
        ("Result", "#7", "winner", False),
        ("Winner", "1", "winner", True),
        ("Winner", "0", "winner", False),
        ("Winner", "0 / Ann,Bob,2", "winner", True),
        ("Winner", "yes", "winner", False),
        ("Result", "1-0", "result", True),
        ("Result", "1-0", "result-b", False),
        ("Result 2", "W", "result-b", True),
        ("Result 2", "W", "result", False),
        ("Result", "1 / Cy,Di,0.5 / Di,Cy,0", "result", True),
        ("Result", "3", "result", False),
        ("Result", "yes", "result", False),
        ("Result 1", "yes", "result", True),
        ("Won", "yes", "result", False),
        ("Player 1 won", "yes", "result", True),
        ("Score", "1", "result", True),
        ("Score,Points", "1,0", "result", False),
        ("Result,Score,Points", "1,3,0", "result", True),
        ("Uitslag", "1-0", "result", True),
        ("Uitslag", "11-7", "result", True),
        ("Uitslag", "W", "result", False),
        ("Uitslag", "21:18", "result", False),
        ("Toss winner", "1-0", "result", False),
        ("Score 1,Score 2", "3,1", "score-a score-b", True),
        ("Score 1,Score 2", "3,1", "score-b score-a", False),
        ("Score 1,Y", "3,1", "score-a score-b", False),
        ("Set 1,Set 2", "6-1,6-2", "set set", True),
        ("Set 1,Y", "6-1,6-2", "set set", False),
    ],
)
def test_what_decides_between_two_sides(headings, cells, roles, is_backed):
    log = f"Player 1,Player 2,{headings} / Ann,Bob,{cells}"
    assert backed(winners_are_backed, log, f"first second {roles}") is is_backed


@pytest.mark.parametrize(
    ("log", "plan", "is_backed"),
    [
        ("Player,Opponent,Result / Ann,Bob,yes", "first second result", True),
        ("Team,Opponent,Result / Ann,Bob,yes", "first second result", False),
        ("Opponent,Player,Result / Ann,Bob,W", "second first result", True),
        ("Opponent,Player,Result / Ann,Bob,W / Ann,Bob,3-1", "second first result", False),
        ("Black,White,Result / Ann,Bob,3-1", "black white result", True),
        ("Een,Twee,Uitslag / Ann,Bob,11-7", "first second result", False),
        ("Player,Twee,Uitslag / Ann,Bob,11-7", "first second result", False),
        ("Speler 1,Speler 2,Uitslag / Ann,Bob,11-7", "first second result", True),
        ("/ Ann,Bob,W", "first second result", True),
        ("/ Ann,Bob,Hall", "first second result", False),
        ("White ID,Black ID,Winner ID / 0,12,0", "white black winner", True),
        ("Player 1,Player 2,Player 3,Winner / Ann,Bob,Cy,2", "seat seat seat winner", False),
        ("Play,Player,Result / 1,Ann,yes", "play player won", True),
        ("Play,Player,Won / 1,Ann,yes", "play player won", True),
        ("Play,Player,Lost / 1,Ann,yes", "play player won", False),
        ("Play,Player,Toss winner / 1,Ann,yes", "play player won", False),
        ("Play,Player,Place / 1,Ann,2", "play player seat-place", True),
        ("Play,Player,Place / 1,Ann,2", "play player seat-score", False),
        ("Play,Player,Score / 1,Ann,2", "play player seat-low", False),
        ("P1,P2,Score 1,Y 2 / Ann,Bob,4,5", "seat seat seat-score seat-score", False),
        ("P1,P2,Score 2,Score 1 / Ann,Bob,4,5", "seat seat seat-score seat-score", False),
        ("Ann,Bob / 4,5", "own-score own-score", True),
        ("Ann,Bob / 4,5", "own-place own-place", False),
        ("Ann,Bob / Elves,5", "own-score own-score", False),
    ],
)
def test_what_decides_in_other_logs(log, plan, is_backed):
    assert backed(winners_are_backed, log, plan) is is_backed


@pytest.mark.parametrize(("chosen", "is_backed"), [("winner loser", True), ("winner", False)])
def test_the_users_roles_back_the_winner(chosen, is_backed):
    assert backed(winners_are_backed, "Een,Twee / Ann,Bob", "winner loser", chosen=chosen) is is_backed


@pytest.mark.parametrize(
    ("log", "plan", "chosen", "suit"),
    [
        ("Ann,Bob / 1,2 / 2,1", "own-score own-score", "", False),
        ("Ann,Bob / 1,2 / 2,1", "own-score own-score", "own-score", False),
        ("Ann,Bob / 1,2 / 2,1", "own-score own-score", "own-score own-score", True),
        ("Ann,Bob / 5,2 / 2,7", "own-score own-score", "", True),
        ("Ann,Bob,Winner / 1,2,Bob / 2,1,Ann", "own-score own-score winner", "", True),
        ("Play,Player,Score / 1,Ann,1 / 1,Bob,2", "play player seat-score", "", True),
        ("Play,Player,Score / 1,Ann,1 / 1,Bob,2 / 2,Ann,1 / 2,Bob,2 / 2,Cy,3", "play player seat-score", "", False),
        ("Home,Away,Score / Ann,Bob,1-2", "first second result", "", True),
    ],
)
def test_scores_that_always_run_from_one_may_be_places(log, plan, chosen, suit):
    trials, trial = trial_of(log, plan, chosen=chosen)
    assert figures_suit_their_role(trials.survey, trial) is suit
