"""Who a written side is, which names are asked about, and the details of a players list."""

from datetime import date

import pytest

from calculator.sheets.files.tabs import text_tab
from calculator.sheets.players import ages, read_list, typed_list
from calculator.sheets.players.person_columns import looks_like_rating, person_roles
from calculator.sheets.players.roster import Member
from calculator.sheets.players.split_teams import _bare
from calculator.sheets.players.statuses import listed_statuses
from calculator.sheets.report import Report
from calculator.systems import SYSTEMS
from tests.sheets.logs.tables import survey_of, text_of

STANDARD = SYSTEMS["standard"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("GM Ann Lee", "Ann Lee"),
        ("GM", "GM"),
        ("M Lee", "M Lee"),
        ("Ann Lee (late)", "Ann Lee"),
        ("3. 19:30 Ann Lee", "Ann Lee"),
        ("Board 3 Ann", "Ann"),
        ("Ann Lee 12 7", "Ann Lee"),
        ("R2D2 Lee", "R2D2 Lee"),
        ("Ann & Lee", "Ann & Lee"),
        ("Ann won again", "Ann"),
        ("ann lee", "ann lee"),
    ],
)
def test_a_typed_name_without_what_stands_around_it(text, name):
    assert _bare(text) == name


def table(*rows):
    return "\n".join(["Winner\tLoser", *(row.replace(" > ", "\t") for row in rows)])


@pytest.mark.parametrize(
    ("rows", "question"),
    [
        (["Ann-Bob > Cy-Di", "Bob-Cy > Di-Ann"], "Is “Ann-Bob” a team"),
        (["Ann-Bob > Cy-Di", "Bob-Cy > Ed-Fay"], None),
        (["Ann-Bob > Bob-Ann", "Cy > Di"], None),
        (["Ann-Bob > Bob-Ann", "Cy > Bob-Ann"], "Is “Ann-Bob” a team"),
        (["Ann-Ann > Bob-Bob"], None),
        (["Ann & Bob > Cy & Di"], None),
        (["Ann & Bob > Cy"], "Is “Ann & Bob” a team"),
        (["Ann & Bob > bye", "Cy > Di"], "Is “Ann & Bob” a team"),
        (["Ann & Bob > Cy", "Ann > Cy"], None),
        (["Ann & > Cy"], None),
        (["Ann & bye > Cy & Di"], "A bye cannot be part of a team"),
        (["Ann, Bob > Di, Ed", "Bob, Cy > Fay, Gil"], "Is “Ann, Bob” a team"),
        (["Ann, Bob > Di, Ed", "Bob, Cy > Di, Ed"], None),
        (["Ann, > Cy"], None),
        (["Ann [late] > Cy", "Ann > Cy"], "Is all of “Ann [late]” a name?"),
        (["Ann (late) > Cy", "Ann > Cy"], "Is all of “Ann (late)” a name?"),
        (["Dr Ann > Cy", "Ann > Cy"], None),
    ],
)
def test_what_is_asked_about_a_side(rate, rows, question):
    errors = [error.removeprefix("Line 2: ") for error in rate("", table(*rows)).errors()]
    assert [error[: len(question or error)] for error in errors] == [question] * bool(question)


def test_each_mark_between_team_mates_has_its_own_question(rate):
    rows = ["Ann/Bob > Cy", "Di/Ed > Cy", "Fay + Gil > Cy", "Hal and Ivy > Cy", "Jo und Kit > Cy"]
    assert [question.line for question in rate("", table(*rows)).sheet.questions] == [2, 4, 5]


def test_a_listed_name_may_end_like_a_forfeit(rate):
    assert rate("Cy Default,1500\nAnn,1500", table("Ann > Cy Default")).games() == ["Ann beat Cy Default"]
    assert rate("", table("Ann > Bob", "Ann > Cy Default")).left_out() == ["Ann – Cy: Forfeit"]


def test_only_names_that_meet_under_two_numbers_are_numbered(rate):
    [question] = rate("", "Ant 1 > Ant 2 > Bob 7").sheet.questions
    assert "Bob 7" in question.text


@pytest.mark.parametrize(("count", "asked"), [(3, 3), (4, 1)])
def test_more_than_three_reordered_names_are_one_question(rate, count, asked):
    names = ["Ann Lee", "Bob Ray", "Cy Young", "Di Lane"][:count]
    players = "\n".join(["Zed,1500", *(f"{' '.join(name.split()[::-1])},1500" for name in names)])
    assert len(rate(players, table(*(f"{name} > Zed" for name in names))).errors()) == asked


@pytest.mark.parametrize(
    ("listed", "nearest"),
    [
        ("Ann Lee", "Ann Lee"),
        ('"Lee, Ann"', "Lee, Ann"),
        ('"Lee, Di Ann"', "Lee, Di Ann"),
        ("Ann 2", None),
        ("Lee Ann", None),
    ],
)
def test_a_first_name_alone_may_be_a_listed_player(rate, listed, nearest):
    errors = rate(f"Name,Rating\n{listed},1500\nZed,1500", table("Ann > Zed"), add_newcomers=True).errors()
    assert [error.split("“")[2].split("”")[0] for error in errors] == [nearest] * bool(nearest)


def test_at_most_four_who_share_a_word_stand_before_a_new_player(rate):
    players = [f"{first} Lee" for first in ("Abe", "Bobby", "Cynthia", "Dora", "Edmund")]
    [question] = rate("\n".join([*players, "Z Moss"]), table("Z Lee > Abe Lee")).sheet.questions
    assert list(question.options.values()) == [*players[:4], "A new player", players[4], "Z Moss"]


def test_the_first_twenty_newcomers_may_be_matched_to_the_list(rate):
    rows = [f"Guest {number} > Ann" for number in range(25)]
    offers = rate("Ann,1500", table(*rows), add_newcomers=True).sheet.reports[1].offers
    assert sum("added as a newcomer" in offer.text for offer in offers.values()) == 20


@pytest.mark.parametrize(
    ("players", "rows", "is_offered"),
    [
        ("", ["Ann > Bob"], False),
        ("", ["Ann > Bob", "Ann > Cy"], True),
        ("Ann\nBob\nCy", ["Ann > Bob", "Ann > Cy"], False),
    ],
)
def test_two_names_can_be_merged_where_there_is_no_list(rate, players, rows, is_offered):
    offers = rate(players, table(*rows)).sheet.reports[1].offers.values()
    assert any("under two names" in offer.text for offer in offers) is is_offered


def test_a_typed_rating_is_late_if_the_player_has_played_before(rate):
    assert rate("", "Ann (1600) 1-0 Bob\nAnn 1-0 Bob\nAnn (1600) 1-0 Bob").errors() == []
    later = "Date,White,Black,Result\n2024-02-02,Ann (1600),Bob,1-0\n2024-01-02,Ann,Bob,1-0"
    assert "has played before" in rate("", later, order="running").errors()[0]


@pytest.mark.parametrize(
    ("players", "asked"),
    [
        ("Spring list / Ann,1500 / Bob,1400", "Spring list"),
        ("Ann,1500 / Spring list / Bob,1400", None),
        ("Spring list / Ann / Bob", None),
        ("Club 2024 / Ann 1500 / Bob 1400", "Club 2024"),
        ("Ann,1500 / Bob,1400 / Room 101", "Room 101"),
        ("Ann (1500) / Bob (1400) / Room 101", "Room 101"),
        ("Ann 1500 / Bob 1400 / Room 101", None),
        ("Ann / Bob / Room 101", None),
    ],
)
def test_a_line_of_a_typed_list_that_may_be_a_title(rate, players, asked):
    questions = rate(text_of(players), "Ann 1-0 Bob").sheet.questions
    assert [question.text.split("“")[1].split("”")[0] for question in questions] == [asked] * bool(asked)


def test_a_title_that_is_left_out_is_listed_as_unused(rate):
    rated = rate("Spring list\nAnn,1500\nBob,1400", "Ann 1-0 Bob")
    assert [rated.answer(answer).sheet.reports[0].unused_count for answer in ("A title", "A player")] == [1, 0]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Ann, ?", ("Ann", "?")),
        ("Ann, 15x", ("Ann", "15x")),
        ("Ann 15x", ("Ann", "15x")),
        ("Ann x5", ("Ann x5", "")),
        ("Lee, Ann 1500", ("Lee, Ann", "1500")),
        ("Lee, Ann, Di 1500", None),
        ("Ann, x5", None),
    ],
)
def test_a_typed_line_of_the_list(line, expected):

    found = typed_list._parse(1, line, False, STANDARD)
    assert (None if isinstance(found, str) else (found.name, found.rating)) == expected


@pytest.mark.parametrize(("unclear", "clear", "is_stopped"), [(5, 0, False), (6, 5, True), (6, 6, False)])
def test_a_list_that_is_mostly_unclear_gets_one_message(unclear, clear, is_stopped):
    lines = [f"Guest {number};1500" for number in range(clear)] + [f"Lee{number}, Ann" for number in range(unclear)]
    report = Report("players", {})

    with report.reading():
        typed_list.read(text_tab("\n".join(lines)), STANDARD, bool, report)
    assert [problem.line for problem in report.problems] == list(
        range(clear + 1, clear + 1 + (is_stopped or unclear))
    )


@pytest.mark.parametrize(
    ("text", "member", "expected"),
    [
        ("Ann,1500", Member(0, "Cy", "1600"), "Ann,1500 / Cy;1600"),
        ("Name,Rating / Ann,1500", Member(0, "Cy", "1600"), "Name,Rating / Ann,1500 / Cy,1600"),
        (
            "Spring list / Name,Club / Ann,A",
            Member(0, "Cy", "1600"),
            "Spring list / Name,Club,Rating / Ann,A / Cy,,1600",
        ),
        ("Name,Club / Ann,A", Member(0, "Cy"), "Name,Club / Ann,A / Cy,"),
    ],
)
def test_a_player_is_added_in_the_lists_own_columns(text, member, expected):
    members = [member, Member(0, "Di")]
    added = read_list.with_members(text_of(text), members, STANDARD, Report("players", {}))
    assert added.rpartition("\n")[0] == text_of(expected)


@pytest.mark.parametrize(
    ("players", "roles"),
    [
        ("Xy,Zz,Rating / Ann,Kent,1500 / Bob,Kent,1400", "name unknown rating"),
        ("Xy,Club,Rating / Ann,Kent,1500 / Bob,York,1400", "name unknown rating"),
        ("Xy,Zz,Rating / Ann,12,1500 / Bob,17,1400", "name unknown rating"),
        ("Name,Classement / Ann,1 / Bob,2", "name unknown"),
        ("Name,Classement / Ann,1 / Bob,3", "name rating"),
        ("Name,Classement / Ann,2 / Bob,2", "name rating"),
    ],
)
def test_the_columns_of_a_list(players, roles):
    assert person_roles(survey_of(players).table, STANDARD) == roles.split()


def test_a_column_headed_rank_holds_ratings_if_they_are_grades():
    table = survey_of("Name,Rank / Ann,3k / Bob,1d").table
    assert person_roles(table, SYSTEMS["egf"]) == ["name", "rating"]


def test_what_looks_like_a_rating():
    most = STANDARD.scale.rating.high
    cells = [f"{figure:g}" for figure in (99, 100, most, most + 1)]
    assert [looks_like_rating(STANDARD, cell) for cell in cells] == [False, True, True, False]


@pytest.mark.parametrize(("born", "age"), [("2010-03-04", 14), ("2010-03-05", 13), ("2010", 14)])
def test_an_age_on_the_day(born, age):
    assert ages._years_since(born, date(2024, 3, 4)) == age


def test_statuses_that_take_a_rank_away():
    cells = ["", "Member", "ex-member", "Guest", "ann@example.org", *(f"code{letter}" for letter in "abcdefghijkl")]
    report = Report("players", {})
    found = listed_statuses([Member(1, "Ann", status=cell) for cell in cells], report)
    assert {position: status.value for position, status in found.items()} == {2: "inactive", 3: "guest"}
    assert [offer.topic and offer.text.split("“")[1][4] for offer in report.offers.values()] == list("abcdefghij")
