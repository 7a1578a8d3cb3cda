"""Finding a table's header and rows, and what its tab is for."""

import json

import pytest

from calculator.sheets import tab_kinds
from calculator.sheets.files.records import as_tab
from calculator.sheets.files.tabs import Tab, as_text, tabs_in_box
from calculator.sheets.tables.top_rows import header_of

GAMES = ["Ann beat Bob", "Cy beat Ann"]


def tab(text, name=""):
    return Tab(name, text=text.split("\n"))


@pytest.mark.parametrize(
    ("text", "line", "headings"),
    [
        ("Club night\n\nWhite|Black|Result\nAnn|Bob|1-0", 3, ["White", "Black", "Result"]),
        ("White   Black   Result\nAnn Lee   Bob   1-0", 1, ["White", "Black", "Result"]),
        ("Dag;Wit;Zwart\n2026-03-04;Lee, A;Bob\n2026-03-05;Bob;Lee, A", 1, ["Dag", "Wit", "Zwart"]),
        ("Wie,Wat\nAnn,Bob\nBob,Cy\nCy,Ann", 1, ["Wie", "Wat"]),
        ("Wie,1,2,3\nAnn,4,5,6\nBob,7,8,9", 1, ["Wie", "1", "2", "3"]),
        ("Victor,Red,1\nRed,Victor,0\nAnn,Red,1", 0, ["", "", ""]),
        ("Player 1,Player 2,1-0\nAnn,Bob,0-1", 0, ["", "", ""]),
        ("Ann,Bob\nBob,Cy\nCy,Ann", 0, ["", ""]),
        ("2026-03-04,Di,Ed,3\n2026-03-05,Bob,Cy,4\n2026-03-06,Cy,Bob,5", 0, ["", "", "", ""]),
        (
            "Date,Team 1,,Team 2,\n,Name,Goals,Name,Goals\n2026-03-04,Ann,10,Cy,4\n2026-03-05,Cy,3,Bob,10",
            2,
            ["Date", "Team 1 Name", "Team 1 Goals", "Team 2 Name", "Team 2 Goals"],
        ),
        (
            "Home,,Away,\nName,Score,Name,Score\nAnn,3,Bob,1\nBob,0,Cy,2",
            2,
            ["Home Name", "Home Score", "Away Name", "Away Score"],
        ),
        ("Spring,,2026\nWhite,Black,Result\nAnn,Bob,1-0", 2, ["White", "Black", "Result"]),
        ("Spring,,League\nWhite,Black,Result\nAnn,Bob,1-0", 2, ["White", "Black", "Result"]),
    ],
)
def test_the_header(text, line, headings):
    header = header_of(tab(text))
    assert (header.line, header.headings, header.may_be_a_game) == (line, headings, False)


@pytest.mark.parametrize(("answer", "games"), [("A game", 4), ("The header", 3)])
def test_a_first_row_of_strangers_is_asked_about(rate, answer, games):
    rated = rate("", "Di Lane,Ed Moss\nAnn Lee,Bob Ray\nBob Ray,Cy Young\nCy Young,Ann Lee")
    assert len(rated.after(("the header, or a game", answer), ("Who won", "")).games()) == games


@pytest.mark.parametrize(
    "results",
    [
        "Winner,Loser\nAnn,Bob\n---,---\n WINNER , loser\nCy,Ann,,",
        'Winner,Loser,Notes\nAnn,Bob,"long\nstory"\nCy,Ann',
        "Ann beat Bob\nWinner,Loser,Venue\nCy,Ann,Hall",
        "Ann,Bob,1-0\nWhite,Black,Result\nCy,Ann,1-0",
        "| Winner | Loser |\n|:--|--:|\n| Ann | Bob |\n| Cy | Ann |",
        "White,Black,Result\nAnn,Bob,1-0\nCy 1-0 Ann",
        "\n".join(json.dumps({"winner": one, "loser": other}) for one, other in (("Ann", "Bob"), ("Cy", "Ann"))),
    ],
)
def test_a_table_as_it_is_really_kept(rate, results):
    assert rate("", results).games() == GAMES


def test_a_team_that_wraps_onto_the_next_row_is_joined(rate):
    results = "Winners,Losers,Score\nAnn &,Cy &,10-4\nBob,Di,\nAnn & Cy,Bob & Di,10-2"
    assert rate("", results).games() == ["Ann & Bob beat Cy & Di, 10–4", "Ann & Cy beat Bob & Di, 10–2"]


@pytest.mark.parametrize(
    ("rows", "words", "answer"),
    [
        ("Total,2,", "row of totals", "Leave"),
        (",Total,2", "row of totals", "Leave"),
        ("Name,Points,\nAnn,1,\nBob,0,", "look like standings", "Yes"),
        ("Di,Ed,1-0,late", "more cells", "Leave"),
        ('"Di,Ed,1-0', "quotation mark", "Leave"),
        ("Di,,1-0", "A name is missing", "Leave"),
    ],
)
def test_rows_that_are_no_games_are_asked_about(rate, rows, words, answer):
    assert rate("", f"White,Black,Result\nAnn,Bob,1-0\nCy,Ann,1-0\n{rows}").after((words, answer)).games() == GAMES


def test_a_row_that_does_not_line_up_is_asked_about(rate):
    results = "Winner   Loser   Round\nAnn   Bob   1\nDi   Ed\nCy   Ann   2"
    assert rate("", results).after(("do not line up", "Leave")).games() == GAMES


@pytest.mark.parametrize(
    ("results", "words"),
    [
        ("White,Black,Result,,White,Black,Result\nAnn,Bob,1-0,,Cy,Di,0-1", "two tables side by side"),
        ("White,Black,Result,White,Black,Result\nAnn,Bob,1-0,Cy,Di,0-1", "two tables side by side"),
        ('{"games": 3}', "holds no list of games"),
        ('[{"white": "Ann"', "damaged or cut short"),
        ("<?xml version='1.0'?><games/>", "XML or a web page"),
        (json.dumps([{f"c{at}": 1 for at in range(101)}]), "more than 100 columns"),
        ("Name,Points\nAnn,3\nBob,2\nCy,1", "table of standings"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_no_table_of_games_says_why(rate, results, words):
    assert words in rate("", results).errors()[0]


@pytest.mark.parametrize(
    ("document", "rows"),
    [
        (
            {"meta": [{"v": 1}], "data": {"games": [{"a": 1}, {"a": 2.5, "b": None}]}},
            [["a", "b"], ["1", ""], ["2.5", ""]],
        ),
        ({"mon": [{"a": 1}, {"a": 2}], "tue": [{"a": 3}]}, [["", "a"], ["mon", "1"], ["mon", "2"], ["tue", "3"]]),
        ({"x": {"a": 1}, "y": {"a": 2}}, [["", "a"], ["x", "1"], ["y", "2"]]),
        ({"x": [{"a": 1}, {"a": 2}], "y": [{"b": 3}]}, [["a"], ["1"], ["2"]]),
        (
            [{"p": [{"n": "Ann"}, {"n": "Bob"}], "t": ["Cy", "Di"]}],
            [["p 1 n", "p 2 n", "t"], ["Ann", "Bob", "[Cy|Di]"]],
        ),
        ([["Ann", " Bob\nRay ", 1.0]], [["Ann", "Bob Ray", "1"]]),
    ],
)
def test_json_as_a_table(document, rows):
    assert as_tab(document).cells == rows


def test_tabs_come_back_from_the_box_as_they_went_in():
    tabs = [Tab("One", cells=[['say "hi"', "b"], ["[Sheet] x", "c"]]), Tab("Two", cells=[["d"]], hidden=True)]
    back = tabs_in_box("typed\n" + as_text(tabs))
    assert [(one.name, one.hidden, one.offset, len(one)) for one in back] == [
        ("", False, 0, 1),
        ("One", False, 2, 2),
        ("Two", True, 5, 1),
    ]
    assert len(tabs_in_box('a,"note\n[Sheet] One\nends"')) == 1


@pytest.mark.parametrize(
    ("name", "header", "kind"),
    [
        ("Sheet1", "Name,Rating", "list"),
        ("Sheet1", "Name,Status", "list"),
        ("Sheet1", "Name,Rating,Date", "list"),
        ("Sheet1", "Name,Club", ""),
        ("Sheet1", "Rank,Name,Rating", ""),
        ("Sheet1", "Name,Rating,Date,Score", ""),
        ("Sheet1", "White,Black,Result,Rating", ""),
        ("Sheet1", "Name,Rating,Wins", "standings"),
        ("Sheet1", "Name,Rating,+/-", "standings"),
        ("Leaderboard", "Name,Rating", "standings"),
        ("Leaderboard", "White,Black,Result", ""),
        ("Sheet1", "Date,Winner,Loser,Rating,Wins", ""),
        ("Sheet1", "Home,Away,Home rating,Won", ""),
        ("Ranking", "Name,Rating,Played,System", "list"),
    ],
)
def test_what_a_tab_is(name, header, kind):
    one = tab(f"{header}\nAnn{',1' * header.count(',')}\nBob{',2' * header.count(',')}", name)
    assert (tab_kinds.is_a_list(one), tab_kinds.is_standings(one)) == (kind == "list", kind == "standings")


@pytest.mark.parametrize(
    ("name", "header", "is_open"),
    [
        ("Sheet1", "Name,Rating", True),
        ("Members", "Name,Rating", False),
        ("Sheet1", "Name,Start rating", False),
        ("Sheet1", "Name,Status", False),
        ("Sheet1", "Name,Rating,System", False),
    ],
)
def test_whether_a_lists_ratings_may_include_the_games(name, header, is_open):
    assert tab_kinds.may_be_current(tab(f"{header}\nAnn,1500", name)) is is_open


@pytest.mark.parametrize(
    ("ann", "bob", "is_the_end"), [(1519, 1481, True), (1510, 1490, False), (1519, 1400, False)]
)
def test_a_list_of_the_ratings_in_each_players_last_game(ann, bob, is_the_end):
    rows = ["Winner,Loser,Winner rating,Loser rating", "Ann,Bob,1510,1490", "Ann,Bob,1519,1481"]
    log = Tab("Games", cells=[row.split(",") for row in rows])
    assert tab_kinds.is_where_the_log_ends(tab(f"Name,Rating\nAnn,{ann}\nBob,{bob}"), [log]) is is_the_end
