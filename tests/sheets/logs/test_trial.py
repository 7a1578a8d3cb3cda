"""What trying a plan on a sample shows, and how the readings are ordered."""

import pytest

from calculator.sheets.logs import weigh
from calculator.sheets.logs.trial import Trials, bears_out
from tests.sheets.logs.tables import plan_of, rows, survey_of, trial_of, written

RESULT = "first second result"


def tried(log, *plans):
    survey = survey_of(log)
    trials = Trials(survey)
    return trials, [trials.of(plan_of(survey, plan))[0] for plan in plans]


@pytest.mark.parametrize(("games", "slips", "fits"), [(1, 2, True), (1, 3, False), (20, 4, True), (19, 4, False)])
def test_two_rows_or_a_fifth_may_be_slips(games, slips, fits):
    _, trial = trial_of("A,B,C" + " / Ann,Bob,1-0" * games + " / Ann,Ann,1-0" * slips, RESULT)
    assert (len(trial.games), trial.misfits, trial.fits) == (games, slips, fits)


@pytest.mark.parametrize(
    ("rest", "plan", "misfits", "coverage"),
    [
        ("Ann,Bob,1-0, / Ann,bye,,", RESULT, 0, 0.5),
        ("Ann,Bob,1-0, / Ann,Bob,?!,", RESULT, 1, 0.5),
        ("Ann,Bob,1-0, / Ann,,1-0,", RESULT, 1, 0.5),
        ("Ann,Bob,1-0, / Ann,Bob,,", RESULT, 1, 0.5),
        ("Ann,Bob,3,1 / Ann,Bob,,", "first second score-a score-b", 0, 1),
        ("Ann,Bob,3,1 / Ann,Bob,3,", "first second score-a score-b", 1, 0.5),
        ("Ann,Bob,3,1 / Ann,,3,", "seat seat seat-score seat-score", 1, 0.5),
        ("Ann,5,3,1 / Bob,4,2,", "player game-score game-score game-score", 1, 2 / 3),
        ("Ann,5,1,x / Bob,4,1,x / Cy,4,2,x", "player seat-score play", 1, 2 / 3),
        ('"Lee, Ann","Lee, Bob",1-0, / "Lee, Ann","Lee, Ann",1-0,', RESULT, 1, 0.5),
        ('"Ann, Bob",Ann,1-0, / Ann & Bob,Ann & Cy,1-0,', RESULT, 2, 0),
    ],
)
def test_misfits_and_coverage(rest, plan, misfits, coverage):
    _, trial = trial_of(f"A,B,C,D / {rest}", plan)
    assert (trial.misfits, trial.coverage) == (misfits, coverage)


def test_games_on_one_line_are_told_apart_by_their_turn():
    _, trial = trial_of("A,B,C,D / Ann,5,3,1 / Bob,4,2,7", "player game-score game-score game-score")
    assert list(trial.standings) == [(1, 0), (1, 1), (1, 2)]


@pytest.mark.parametrize(
    ("row", "is_borne_out"), [("9,5,3,Ann", True), ("9,5,3,Bob", False), ("9,9,3,Ann", False), ("9,5,3,", False)]
)
def test_a_winner_bears_out_a_whole_order(row, is_borne_out):
    _, (scored, named) = tried(
        f"Ann,Bob,Cy,W / {row}", "own-score own-score own-score -", "own-mark own-mark own-mark winner"
    )
    assert bears_out(scored, named) is is_borne_out


SCORED = "first second score-a score-b"
DUELS = rows("A,B,C,D", "{a},{b},{high},{low}")


@pytest.mark.parametrize(
    ("log", "plan", "name", "value"),
    [
        (DUELS, SCORED, "fit", 1),
        (f"{DUELS} / Ann,Ann,1,2 / Ann,Ann,1,2", SCORED, "fit", 8 / 10 - 2 / 16),
        (DUELS, SCORED, "decisive", 1),
        (rows("A,B,C,D", "{a},{b},7,7"), SCORED, "decisive", 0),
        (rows("Ann,Bob,Cy,Di", "9,7,7,"), "own-score own-score own-score own-score", "decisive", 0),
        (rows("Ann,Bob,Cy,Di", "1,2,2,"), "own-place own-place own-place own-place", "decisive", 1),
        (DUELS, SCORED, "unusual", 0),
        (DUELS, "first second score-b score-a", "unusual", 1),
        (DUELS, "second first score-b score-a", "unusual", 0),
        (DUELS, "winner loser - -", "unusual", 0.5),
        (DUELS, "loser winner - -", "unusual", 1.5),
        (DUELS, "winner other - -", "unusual", 1),
        (DUELS, "seat seat seat-low seat-low", "unusual", 1),
        (rows("A,B,C", "{a},{b},{a}"), "first second loser", "unusual", 1),
        (rows("A,B,C", "{a},{b},{a}"), "first second winner", "unusual", 0),
        (rows("Winner,Loser", "{a},{b}"), "winner loser", "unusual", 0),
        (DUELS, SCORED, "places", 0),
        (rows("Ann,Bob,Cy", "1,3,2"), "own-score own-score own-score", "places", -0.5),
        (rows("Ann,Bob,Cy", "1,3,2"), "own-place own-place own-place", "places", 1),
        (rows("Ann,Bob,Cy", "1,4,2"), "own-place own-place own-place", "places", -2),
        (rows("Ann,Bob", "0,1"), "own-place own-place", "places", -2),
        (DUELS, SCORED, "race", False),
        (rows("A,B,C,D", "{a},{b},21,{low}", 4), SCORED, "race", True),
        (rows("A,B,C,D", "{a},{b},21,{low}", 3), SCORED, "race", False),
        (rows("A,B,C,D", "{a},{b},21,{low}", 3) + " / Ann,Bob,30,2 / Ann,Bob,31,2", SCORED, "race", False),
        (rows("A,B,Pts 1,Pts 2", "{a},{b},{high},{low}"), SCORED, "alike", True),
        (rows("A,B,Pts,Fouls", "{a},{b},{high},{low}"), SCORED, "alike", False),
        (rows("A,B,C", "{a},{b},1-0"), RESULT, "alike", False),
        (rows("A,B,C,D,E", "{a},{b},{high},{low},{low}"), SCORED, "left over", 0.5),
        (rows("A,B,C,D,E,F", "{a},{b},{high},{low},{low},{high}"), SCORED, "left over", 1),
        (rows("A,B,C,D,E,F,G", "{a},{b},{high},{low},x,y,{high}"), SCORED, "left over", 0),
        (rows("A,B,C,D,E", "{a},{b},20,{low},40"), SCORED, "left over", 0.5),
        (rows("A,B,C,D,E", "{a},{b},20,{low},41"), SCORED, "left over", 0),
        (rows("A,B,C,D,E", "{a},{b},20,{low},10"), SCORED, "left over", 0.5),
        (rows("A,B,C,D,E", "{a},{b},20,{low},9"), SCORED, "left over", 0),
        (rows("A,B,C,D,E", "{a},{b},10,3,{n}"), SCORED, "left over", 0),
        (rows("A,B,C", "{a},{b},1-0"), "winner loser -", "results ignored", True),
        (rows("A,B,C,D", "{a},{b},1-0,{a}"), "first second - winner", "results ignored", False),
        (DUELS, "winner loser - -", "results ignored", False),
        (DUELS, "winner loser score-a score-b", "detail", True),
        (DUELS, "winner loser - -", "detail", False),
        (DUELS, SCORED, "detail", False),
        (DUELS, SCORED, "overruled", False),
        (DUELS, "winner loser score-b score-a", "backed", False),
        (rows("A,B,Score,Rating", "{a},{b},{high},{low}"), SCORED, "hints", 0.5),
        (rows("A,B,Score,Rating", "{a},{b},{high},{low}"), SCORED, "clash", 0.5),
    ],
)
def test_the_evidence_on_who_won(log, plan, name, value):
    trials, [trial] = tried(log, plan)
    assert weigh._of_the_winners(trials.survey, trial, [])[name] == value


@pytest.mark.parametrize(
    ("winner", "games", "other", "agrees"),
    [
        ("{a}", 4, "first second - - winner", True),
        ("{a}", 3, "first second - - winner", False),
        ("{b}", 4, "first second - - winner", False),
        ("{b}", 4, "first second - - loser", False),
        ("{a}", 4, "winner loser - - -", False),
        ("{a}", 4, f"{SCORED} winner", False),
    ],
)
def test_only_a_usual_reading_of_other_columns_can_agree(winner, games, other, agrees):
    trials, (trial, second) = tried(rows("A,B,C,D,E", "{a},{b},{high},{low}," + winner, games), SCORED, other)
    assert weigh._of_the_winners(trials.survey, trial, [second])["agree"] is agrees


DOUBLES = "{a},{b},{c},{d}"


@pytest.mark.parametrize(
    ("log", "plan", "name", "value"),
    [
        (DUELS, "first second", "fit", 0.5),
        (DUELS, "first second", "recur", 1),
        (rows("A,B", "{x},{y}"), "first second", "recur", 0),
        ("Ann,Bob,Cy,Di / 1,2,3, / 3,2,,1", "own-mark own-mark own-mark own-mark", "recur", 0.75),
        ("A,B / 1,Ann / 1,Bob / 2,Ann / 2,Cy", "play player", "recur", 0.25),
        ("A,B,C / 1,Ann,Ann / 1,Bob,Ann / 2,Ann,Cy / 2,Cy,Cy", "play player", "recur", 0.5),
        (rows("A,B,C,D", DOUBLES), "first second", "left out", 2),
        (rows("A,B,C", "{a},{b},{c}"), "first second", "left out", 1),
        (rows("A,B,C,D", DOUBLES), "first partner-a second partner-b", "balanced", 1),
        (rows("A,B,C,D", DOUBLES), "first partner-a second", "balanced", 0),
        (rows("A,B,C,D", DOUBLES), "first partner-a second partner-b", "unusual", 0),
        (rows("A,B,C,D", DOUBLES), "first second partner-a partner-b", "unusual", 0.5),
        ("A,B,C / Ann,5,3 / Bob,4,7", "player game-score game-score", "unusual", 0.5),
        ("A,B,Team / 1,Ann,Red / 1,Bob,Blue", "play player", "unusual", 0.5),
        ("A,B,Team / 1,Ann,Red / 1,Bob,Blue", "play player team", "unusual", 0),
        (
            rows("Red back,Red front,Blue back,Blue front", DOUBLES),
            "first partner-a second partner-b",
            "alike",
            True,
        ),
        (
            rows("Red back,Blue front,Blue back,Red front", DOUBLES),
            "first partner-a second partner-b",
            "alike",
            False,
        ),
        (rows("Red,Blue", "{a},{b}"), "first second", "alike", False),
        (rows("Player,Rating", "{a},{b}"), "first second", "hints", 0.5),
        (rows("Player,Rating", "{a},{b}"), "first second", "clash", 0.5),
        (rows("Ann,Points", "{high},{low}"), "own-score own-score", "clash", 0.5),
        ("Ann,Bob,Victor / 1,2,3 / 1,2,3 / 1,2,3 / 1,2,", "own-mark own-mark own-mark", "clash", 1 / 3),
        ("Ann,Bob,Victor / 1,2,3 / 1,2,3 / 1,2,", "own-mark own-mark own-mark", "clash", 0),
    ],
)
def test_the_evidence_on_who_played(log, plan, name, value):
    trials, [trial] = tried(log, plan)
    assert weigh._of_the_players(trials.survey, trial)[name] == value


@pytest.mark.parametrize(
    ("games", "fixtures", "slips", "makes_sense"),
    [(2, 3, 0, True), (3, 5, 0, False), (2, 0, 2, True), (2, 0, 3, False)],
)
def test_a_reading_needs_games_on_two_rows_in_five_and_no_more_misfits(games, fixtures, slips, makes_sense):
    trials, [trial] = tried(
        "A,B,C" + " / Ann,Bob,1-0" * games + " / Ann,Bob,*" * fixtures + " / Cy,Cy,1-0" * slips, RESULT
    )
    assert weigh.weighed(trials, (), [trial.plan])[:1] == [trial] * makes_sense


def test_a_third_reading_of_the_same_kind_comes_after_other_kinds():
    plans = [f"first second {'- ' * at}result{' -' * (2 - at)}" for at in range(3)]
    _, found = tried("A,B,C,D,E / Ann,Bob,W,L,D", *plans, "winner loser - - -")
    assert [written(one.plan) for one in weigh.varied(found)] == [*plans[:2], "winner loser - - -", plans[2]]


def test_readings_that_give_the_same_games_count_once():
    _, found = tried("A,B,C / Ann,Bob,W", RESULT, "winner loser -", "loser winner -")
    assert weigh.distinct(found) == [found[0], found[2]]
