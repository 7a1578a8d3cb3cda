"""Games that are set aside or pointed out: no player, an odd date, or there twice."""

from datetime import date, timedelta

import pytest

from tests.sheets.logs.tables import NAMES


def dated(*days):
    return "\n".join(["Date,Winner,Loser", *(f"{day},{NAMES[at % 5]},Zed" for at, day in enumerate(days))])


def doubts(rated):
    return [(game.line, game.in_doubt) for game in rated.sheet.left_out]


@pytest.mark.parametrize(("others", "is_asked"), [("Ann Bob", False), ("Ann Bob Cy", True)])
def test_a_number_for_a_name_is_odd_where_under_a_third_are(rate, others, is_asked):
    results = "\n".join(["White,Black,Result", *(f"{name},17,1-0" for name in others.split())])
    rated = rate("", results, columns={"White": "white", "Black": "black", "Result": "result"})
    assert any("does not look like a player" in error for error in rated.errors()) is is_asked


@pytest.mark.parametrize("name", ["Draw", "#REF!", "Total"])
def test_a_word_for_a_name_is_in_doubt_until_it_is_answered(rate, name):
    results = f"White,Black,Result\nAnn,Bob,1-0\nBob,Cy,1-0\nAnn,{name},1-0"
    assert doubts(rate("", results, skip_bad_rows=True)) == [(4, True)]
    assert doubts(rate("", results).answer("No")) == [(4, False)]


@pytest.mark.parametrize(("ahead", "is_asked"), [(1, False), (2, True)])
def test_tomorrow_is_not_yet_the_future(rate, ahead, is_asked):
    today = date.today()
    errors = rate("", dated(today, today + timedelta(ahead)), order="running").errors()
    assert ["in the future" in error for error in errors] == [True] * is_asked


@pytest.mark.parametrize(("gap", "others", "is_asked"), [(366, 3, False), (367, 3, True), (367, 2, False)])
def test_a_lone_game_over_a_year_from_the_others(rate, gap, others, is_asked):
    day = date(2020, 1, 1)
    errors = rate("", dated(day, *[day + timedelta(gap)] * others), order="running").errors()
    assert ["over a year" in error for error in errors] == [True] * is_asked


def test_an_odd_date_is_in_doubt_until_it_is_answered(rate):
    results = dated("2004-01-02", *["2024-01-02"] * 3)
    assert doubts(rate("", results, order="running", skip_bad_rows=True)) == [(2, True)]
    assert doubts(rate("", results, order="running").answer("Leave")) == [(2, False)]


def test_games_from_both_sides_are_no_longer_in_doubt_once_answered(rate):
    rated = rate("", "Player,Opponent,Result\nAnn,Bob,W\nBob,Ann,L\nAnn,Cy,W\nCy,Ann,L")
    assert [question.line for question in rated.sheet.questions] == [0]
    assert doubts(rated.answer("Yes")) == [(3, False), (5, False)]


@pytest.mark.parametrize(("length", "is_asked"), [(4, False), (5, True)])
def test_a_block_that_was_pasted_twice(rate, length, is_asked):
    block = [f"2024-01-0{at + 1},{NAMES[at]},Zed" for at in range(length)]
    rated = rate("", "\n".join(["Date,Winner,Loser", "2024-01-01,Zed,Tom", *block, *block, "2024-01-09,Zed,Tom"]))
    said = f"Lines {length + 3} to {2 * length + 2} repeat lines 3 to {length + 2}."
    assert said in (rated.errors() if is_asked else rated.notes)[0]
    assert [question.line for question in rated.sheet.questions] == [length + 3] * is_asked


def test_a_run_that_overlaps_itself_is_no_repeat(rate):
    assert "repeat" not in " ".join(rate("", "Winner,Loser\n" + "Ann,Bob\nBob,Cy\n" * 4).notes)
