"""Typed lines: whether a text is such, and what is asked about a line. And the rows above a table's header."""

import pytest

from calculator.sheets.files.tabs import text_tab
from calculator.sheets.logs import lines, strays
from calculator.sheets.logs.typed_line import is_plainly_a_game, parse
from calculator.sheets.tables.table import Header, Table
from tests.sheets.logs.tables import answering, survey_of, text_of, told


def read(text, *replies):
    context, tab = survey_of("A,B").context, text_tab(text_of(text))
    return answering(lambda report: lines.read(tab, context._replace(report=report)).games, replies)


@pytest.mark.parametrize(
    ("games", "others", "is_refused"), [(0, 5, False), (0, 6, True), (3, 6, False), (3, 7, True), (150, 300, False)]
)
def test_a_text_with_two_other_lines_to_each_game_is_still_results(games, others, is_refused):
    _, report = read(" / ".join(["Ann 1-0 Bob"] * games + ["some words"] * others))
    assert any("does not read as results" in one.text and not one.line for one in report.problems) is is_refused


@pytest.mark.parametrize(("others", "is_refused"), [(200, False), (201, True)])
def test_a_text_that_starts_with_too_many_other_lines_is_refused_at_once(others, is_refused):
    _, report = read(" / ".join(["some words"] * others + ["Ann 1-0 Bob"] * 150))
    assert report.stopped is is_refused


@pytest.mark.parametrize(
    ("line", "start"),
    [
        ("Club night", "“Club night” is not a game"),
        ("Tea, cake", "“Tea, cake” is not a game"),
        ("Cy vs Di", "“Cy vs Di” is not clear"),
        ("Tea, cake, 1-0, jam", "“Tea, cake, 1-0, jam” is not clear"),
        ("Ann is away", "“Ann is away” is not clear"),
        ("Club night 19:30 Tuesday", "Is “Club night 19:30 Tuesday” a game?"),
        ("Round 3-1 Cy", "Is “Round 3-1 Cy” a game?"),
    ],
)
def test_a_line_among_games(line, start):
    assert told(*read(f"Ann 1-0 Bob / {line}")).startswith(f"Line 2: {start}")


@pytest.mark.parametrize(("reply", "games", "unused"), [("game", 2, 0), ("skip", 1, 1)])
def test_a_line_that_is_no_game_is_listed_as_unused(reply, games, unused):
    found, report = read("Ann 1-0 Bob / Cy 3-1 Di", reply)
    assert (len(found), report.unused_count) == (games, unused)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann 5-2 Bob / Cy 3-1 Di", "Ann 5 > Bob 2 / Cy 3 > Di 1"),
        ("Ann beat Bob 1-3 / Ann lost to Bob 3-1", "Ann 3 > Bob 1 / Bob 3 > Ann 1"),
        ("Ann (132) > Bob (99)", "Ann 132 > Bob 99"),
        ("Ann (99) > Bob (132)", "Ann 99 > Bob 132"),
        ("Ann (1000) > Bob (99)", "Ann (1000) > Bob (99)"),
    ],
)
def test_figures_on_a_line(text, expected):
    assert told(*read(text)) == expected


@pytest.mark.parametrize("line", ["Ann (132) > Bob (100)", "Ann (999) > Bob (900)", "Ann (5) > Bob (9) > Cy (7)"])
def test_figures_that_may_be_ratings_or_parts_of_names_are_asked_about(line):
    assert len(read(line)[1].open_questions()) == 1


@pytest.mark.parametrize(
    ("text", "are_typed"),
    [
        ("/ Ann,Bob,1-0 / Cy,Di,0-1", False),
        ("/ Ann,Bob,1-0 / Cy,0-1,Di", True),
        ("/ Ann,Bob,1-0 / tea,cake", True),
        ("/ Ann,Bob,1-0 / tea,cake / jam,milk", False),
        ("/ Ann > Bob,x / a,b / c,d", True),
        ("/ Lee,Ann 1-0 Ray,Bob / a,b,c / d,e,f", True),
        ("/ x,y,z,Ann 1-0 Bob / a,b,c,d", True),
        ("/ x,y,z,Ann 1-0 Bob / a,b,c,d / a,b,c,d", False),
        ("Game,Notes / Ann 1-0 Bob,x", True),
        ("Game,Notes / Ann > Bob,x", False),
        ("Date,Game / 2024-01-02,Ann 1-0 Bob / 2024-01-02,Ann 1-0 Cy", False),
        ("Date,Game / 2024-01-02,Ann 1-0 Bob / Ann 1-0 Cy / Ann 1-0 Di", True),
    ],
)
def test_commas_do_not_always_make_a_table(text, are_typed):
    table = survey_of(text).table
    assert lines.are_typed(table.tab, table.header) is are_typed


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("1, Ann, Bob, 1-0", ("Ann", "Bob", "1-0")),
        ("Ann, -, Bob, 1-0", ("Ann", "Bob", "1-0")),
        ("1., Ann, -, Bob, -", ("Ann", "Bob", "-")),
        ("Ann, bye", ("Ann", "bye", "")),
        ("Ann, win, Bob", ("Ann", "Bob", "win")),
        ("Ann, 1, 0", ("Ann", "1", "0")),
        ("Ann, W, L", ("Ann", "W", "L")),
        ("Ann, Bob, soon", ("Ann", "Bob", "soon")),
        ("Ann, , soon", None),
        ("Ann vs Bob draw", ("Ann", "Bob", "draw")),
        ("Ann vs Bob 1", None),
        ("Ann vs Bob w/o", ("Ann", "Bob", "forfeit")),
        ("Ann > Bob w/o", None),
        ("Ann 5, Bob 3 w/o", None),
        ("Ann vs bye", ("Ann", "bye", "")),
        ("Ann 1 bye", ("Ann", "bye", "")),
        ("Ann no opponent", ("Ann", "bye", "")),
        ("Ann = Bob > Cy = Di", ("Ann", "Di", ">")),
        ("Ann 5, Bob 3, Cy 4", ("Ann 5", "Cy 4", "by score")),
        ("Ann 1-0 Bob 0-1 Cy", None),
        ("Ann vs Bob 1-0 late", None),
        ("1-0 Bob", None),
        ("Monday 19:30 Round 1 Azul: Ann 1-0 Bob", ("Ann", "Bob", "1-0")),
        ("Lee, A 1-0 Ray, D", ("Lee, A", "Ray, D", "1-0")),
    ],
)
def test_the_sides_and_the_result_of_a_line(line, parts):
    found = parse(line)
    assert (found and found[:3]) == parts


@pytest.mark.parametrize(("line", "games"), [("Ann 1-0 Bob", 1), ("Ann > Bob = Cy > Di", 6)])
def test_what_a_line_counts_as(line, games):
    assert parse(line).games == games


@pytest.mark.parametrize(
    ("line", "is_a_game"),
    [
        ("Ann 1-0 Bob", True),
        ("Ann beat Bob", True),
        ("Ann beat Bob 3-1", False),
        ("Rounds 1-3 Results", False),
        ("Ladder, Spring, 1", False),
        ("Ladder, Spring, Draw", False),
        ("Ladder", False),
    ],
)
def test_a_line_above_the_header_is_a_game_only_if_plainly_so(line, is_a_game):
    assert is_plainly_a_game(line) is is_a_game


DATED = "Date,White,Black,Result / 2024-01-02,Ann,Bob,1-0 / 2024-01-03,Bob,Cy,0-1"
NAMES_ALONE = "Winner,Loser / Ann,Bob / Bob,Cy"
FIGURES_ALONE = "Ann,Bob,Cy / 12,30,7 / 15,22,9"


@pytest.mark.parametrize(
    ("above", "table", "becomes"),
    [
        ("2024-01-01,Ann,Di,1-0", DATED, "row"),
        ("2024-01-01,Ann,Di,1", DATED, "row"),
        (",Ann,Di,1-0", DATED, "row"),
        ("2024-01-01,Ann,Di,1-0,,", DATED, "row"),
        ("2024-01-01,Di,Ed,1-0", DATED, "question"),
        ("2024-01-01,Di,,1-0", DATED, "title"),
        ("2024-01-01,Ann,Di,soon", DATED, "title"),
        ("Captains,Ann,Bob,", DATED, "title"),
        ("Ann,Di", NAMES_ALONE, "row"),
        ("Ann,", NAMES_ALONE, "title"),
        ("Ann,Di,more", NAMES_ALONE, "title"),
        ("Our,Ladder", NAMES_ALONE, "question"),
        ("11,20,8", FIGURES_ALONE, "row"),
        ("11,20,", FIGURES_ALONE, "title"),
    ],
)
def test_a_row_above_the_header(above, table, becomes):
    context = survey_of(table).context
    header = Header(2, ",", table.partition(" / ")[0].split(","))
    whole, _ = strays.with_rows_above(
        Table(text_tab(text_of(f"{above} / {table}")), header, context.report), context
    )
    assert ("question" if context.report.questions else {2: "title", 3: "row"}[len(whole.rows)]) == becomes
