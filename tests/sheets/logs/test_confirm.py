"""When a log is read with no question, given the roles that the user has set, and the screen for setting them."""

import pytest

from calculator import rate_sheet
from calculator.sheets.logs import by_hand
from calculator.sheets.logs.confirm import Confirmation
from calculator.sheets.logs.doubts import doubt_about
from calculator.sheets.logs.plan import Shape
from calculator.sheets.logs.table_log import has_known_headings
from calculator.sheets.tables.table import Header
from tests.sheets.logs.tables import NAMES, plan_of, roles_in, rows, survey_of, text_of, written

UNKNOWN = rows("Us,Them,Apples,Pears", "{a},{b},{high},{low}")
KNOWN = rows("White,Black,Result", "{a},{b},1-0")


@pytest.mark.parametrize(
    ("log", "chosen", "plan"),
    [
        (KNOWN, "", "white black result"),
        (KNOWN, "white", "white black result"),
        (KNOWN, "loser winner unused", "loser winner -"),
        (UNKNOWN, "", None),
        (UNKNOWN, "first second", None),
        (UNKNOWN, "first second score-b", "first second score-b score-a"),
        (UNKNOWN, "- - score-b score-a", "first second score-b score-a"),
        (rows("Us,Them,Apples,Pears", "{a},{b},,"), "winner loser", "winner loser - -"),
    ],
)
def test_the_users_roles_may_leave_one_plan(log, chosen, plan):
    confirmation = Confirmation(survey_of(log, chosen))
    found = confirmation.plan()
    assert (found and written(found), confirmation.is_asked) == (plan, plan is None)


def test_every_reading_agrees_with_the_users_roles():
    readings = Confirmation(survey_of(UNKNOWN, "- - score-b")).readings()
    assert {one.plan.by_column[2] for one in readings} == {"score-b"}


def test_a_role_that_nothing_proposes_takes_the_place_of_the_proposed_one():
    log = rows("White,Black,Result,Notes", "{a},{b},1-0,{n}-0")
    [first, *_] = Confirmation(survey_of(log, "- - - result-b")).readings()
    assert first.plan.by_column[3] == "result-b"


def test_at_most_six_readings_are_offered_beside_showing_it_by_hand():
    log = rows("Us,Them,Apples,Pears,Plums,Figs", "{a},{b},{high},{low},1{n},{game}9", 12)
    [question] = rate_sheet(text_of(log), order="running").questions
    assert len(question.options) == 7


def screen(log, chosen="", **answers):
    survey = survey_of(log)
    survey.context.report.answers = {f"log.{name}": answer for name, answer in answers.items()}
    return by_hand.screen(survey.table, roles_in(chosen), "log", survey.context)


def test_the_screen_shows_five_games_and_counts_the_rest():
    shown = screen(f"{KNOWN} / Ann,Ann,1-0 / Ann,Bob,*", "white black result")
    assert len(shown.games) == 5
    assert shown.counts == "8 games. 6 players. 2 rows make no game yet."


def test_the_screen_has_every_column_with_a_heading_or_a_cell():
    shown = screen("White,Black,Result,,,Notes / Ann,Bob,1-0,x,,")
    assert [column.control.split(".")[2] for column in shown.columns] == ["1", "2", "3", "4", "6"]


@pytest.mark.parametrize(
    ("shape", "more", "role", "is_offered"),
    [
        ("sides", "", "rating-a", False),
        ("sides", "1", "rating-a", True),
        ("sides", "1", "colour", True),
        ("sides", "1", "own-score", False),
        ("seats", "1", "rating-a", False),
        ("seats", "1", "season", True),
    ],
)
def test_the_rarer_roles_of_a_shape(shape, more, role, is_offered):
    assert (role in screen(KNOWN, shape=shape, more=more).columns[0].roles) is is_offered


def test_roles_suit_a_shape_only_if_all_of_them_do():
    assert by_hand.suit(Shape.SIDES, roles_in("white black result season"))
    assert not by_hand.suit(Shape.SIDES, roles_in("white black seat-score"))


def test_the_screen_starts_from_the_reading_that_was_chosen():
    survey = survey_of(UNKNOWN)
    plan = plan_of(survey, "first second score-b score-a")
    survey.context.report.answers = {Confirmation(survey).control: plan.value}
    shown = by_hand.screen(survey.table, {}, "log", survey.context)
    assert [column.role for column in shown.columns] == list(plan.by_column)


RATINGS = "Player 1,Player 2,Result,Apples,Pears"


@pytest.mark.parametrize(
    ("log", "plan", "listed", "roles"),
    [
        (rows(RATINGS, "{a},{b},1-0,15{high},14{high}"), "first second result", (), ["rating-a", "rating-b"]),
        (rows(RATINGS, "{a},{b},1-0,15{high},14{high}"), "second first result", (), ["rating-b", "rating-a"]),
        (rows(RATINGS, "{a},{b},1-0,15{high},14{high}"), "first second result", NAMES, []),
        (rows(RATINGS, "Ann,{y},1-0,15{high},14{high}"), "first second result", ["Ann"], ["rating-a", "rating-b"]),
        (rows(RATINGS, "{a},{b},1-0,15{high},{high}"), "first second result", (), []),
        (
            rows(RATINGS, "{a},{b},1-0,15{high},14{high}") + " / Ann,Bob,1-0,1500,99999",
            "first second result",
            (),
            [],
        ),
    ],
)
def test_two_columns_of_large_numbers_may_be_the_sides_ratings(log, plan, listed, roles):
    survey = survey_of(log, listed=[name.casefold() for name in listed])
    doubts = [doubt_about(survey, at, plan_of(survey, plan)) for at in (3, 4)]
    assert [role for doubt in doubts if doubt for role in doubt.roles] == roles


@pytest.mark.parametrize(
    ("headings", "are_known"),
    [
        ("White,Black", True),
        ("Player,Player", True),
        ("Player,Opponent", True),
        ("Player 1,Player", True),
        ("1st,2nd", True),
        ("1st,Notes", False),
        ("Player,Notes", False),
        ("Player,Player,Player", False),
        ("Player,Team", False),
    ],
)
def test_headings_that_show_a_table_of_games(headings, are_known):
    assert has_known_headings(Header(1, ",", headings.split(","))) is are_known
