"""A reading in words, as the question "Who won?" offers it."""

import pytest

from calculator.sheets.logs import describe
from calculator.sheets.logs.trial import Trials
from tests.sheets.logs.tables import plan_of, survey_of


def options(log, *plans):
    survey = survey_of(log)
    trials = Trials(survey)
    labels, lines = describe.options(survey.table, [trials.of(plan_of(survey, plan))[0] for plan in plans])
    return [label.replace("“", "").replace("”", "") for label in labels.values()], lines


@pytest.mark.parametrize(
    ("log", "plan", "label"),
    [
        ("A,B / Ann,Bob", "loser winner", "B always wins: Bob beat Ann"),
        ("A,B / Ann,Bob; Cy", "winner other", "A always wins: 1. Ann, 2. Bob, 2. Cy"),
        ("A,B / Ann,Bob", "place place", "They stand in the order in which they finished: Ann beat Bob"),
        ("A,B,C / Ann,Bob,Bob", "first second winner", "C names the winner: Bob beat Ann"),
        ("A,B,C / Ann,Bob,Bob", "first second loser", "C names the loser: Ann beat Bob"),
        ("A,B,C / Ann,Bob,1-0", "first second result", "C is the result for A: Ann beat Bob"),
        ("A,B,C / Ann,Bob,1-0", "first second result-b", "C is the result for B: Bob beat Ann"),
        ("A,B,C / Ann,Bob,3-1", "winner loser result", "A always wins: Ann beat Bob, 3–1"),
        ("A,B,C,D / Ann,Bob,3-1,Ann", "first second result winner", "D names the winner: Ann beat Bob, 3–1"),
        ("A,B,C,D / Ann,Bob,3,5", "first second score-b score-a", "A scored D against C: Ann beat Bob, 5–3"),
        (
            "A,B,C / Ann,Bob,11-7",
            "first second set",
            "The sets are in C, with the score of A first: Ann beat Bob, 11–7",
        ),
        ("A,B / Ann beat Bob,x", "typed -", "A holds the whole game: Ann beat Bob"),
        ("A,B,C / Ann,Bob,yes", "winner loser draw", "A always wins. C marks draws: Ann drew with Bob"),
        ("A,B / Ann 3,Bob 5", "scored-seat scored-seat", "The highest score is best: Bob beat Ann, 5–3"),
        ("A,B / Ann; Bob,Bob", "seat winner", "B names the winner: Bob beat Ann"),
        ("A,B / Ann; Bob,3; 5", "seat seat-low", "The lowest score in B is best: Ann beat Bob, 3–5"),
        ("Ann,Bob / 2,1", "own-place own-place", "The figures are places: Bob beat Ann"),
        (
            "A,B / Ann,3 / Bob,5",
            "player game-low",
            "Each of B is a game. The lowest score is best: Ann beat Bob, 3–5",
        ),
        ("A,A / Ann,Bob", "winner loser", "A (A) always wins: Ann beat Bob"),
        ("/ Ann,Bob", "loser winner", "column B always wins: Bob beat Ann"),
    ],
)
def test_the_rule_and_a_game(log, plan, label):
    assert options(log, plan)[0] == [label]


@pytest.mark.parametrize(
    ("plan", "start"),
    [
        ("- loser - winner", "B plays D. D always wins"),
        ("- place - place", "The players are named in B, D. They stand"),
        ("- player seat-score", "Each row is one player, named in B. The highest"),
        (
            "play player seat-score",
            "Each row is one player, named in B. Rows that agree on A are one game. The high",
        ),
        ("- player seat-score team", "Each row is one player, named in B. D gives the teams. The highest"),
        ("own-score - own-score", "The players are A, C. The highest"),
    ],
)
def test_who_plays_is_said_where_the_readings_differ_on_it(plan, start):
    labels, _ = options("A,B,C,D,E / 1,Ann,5,Cy,Ed / 1,Bob,3,Di,Fay", plan, "- winner - - loser")
    assert labels[0].startswith(start)


def test_the_day_is_said_where_the_readings_differ_on_it():
    log = "A,B,C,D / Ann,Bob,x,y"
    labels, _ = options(log, "winner loser date -", "winner loser - date")
    assert labels == [f"A always wins. {column} is the day of play: Ann beat Bob" for column in "CD"]


BY_C, BY_D, BY_E = "first second result - -", "first second - result -", "first second - - result"


@pytest.mark.parametrize(
    ("results", "plans", "lines"),
    [
        (["W,W,W", "W,L,W", "L,W,W"], [BY_C, BY_D], [3]),
        (["W,W,W", "W,L,W", "W,W,L"], [BY_C, BY_D, BY_E], [3, 4]),
        (["W,W,W", "W,L,W", "W,D,L"], [BY_C, BY_D, BY_E], [4]),
        (["W,*,W", "W,L,W"], [BY_C, BY_D], [3]),
    ],
)
def test_the_rows_shown_are_those_that_tell_the_readings_apart(results, plans, lines):
    assert options(" / Ann,Bob,".join(["A,B,C,D,E", *results]), *plans)[1] == lines


def test_a_game_on_several_rows_is_shown_for_any_of_them():
    log = "A,B,C,D / 1,Ann,5,Cy / 1,Bob,3,Di / 2,Ed,1,Cy / 2,Fay,2,Di"
    survey = survey_of(log)
    [trial] = Trials(survey).of(plan_of(survey, "play player seat-score"))
    assert [describe._game_on(trial, line).line for line in range(2, 6)] == [2, 2, 4, 4]
