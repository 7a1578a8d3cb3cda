"""Single cells and columns of the tournament formats."""

import pytest

from calculator.sheets.tournaments import crosstable, round_robin, swiss
from calculator.sheets.values import scores
from tests.sheets.logs.tables import survey_of
from tests.sheets.test_trf import line, trf


@pytest.mark.parametrize(
    ("cell", "opponent", "outcome", "points"),
    [
        ("21b=", 21, scores.DRAW, 0.5),
        ("21w", 21, scores.PENDING, 0),
        ("21w+", 21, scores.FORFEIT, 1),
        ("21w-", 21, scores.FORFEIT, 0),
        ("W 21", 21, scores.WIN, 1),
        ("X", 0, scores.FORFEIT, 1),
        ("F", 0, scores.FORFEIT, 0),
        *((cell, 0, scores.BYE, 1) for cell in ("-1", "B", "bye")),
        *((cell, 0, scores.BYE, 0.5) for cell in ("-½", "H")),
        *((cell, 0, scores.BYE, 0) for cell in ("-0", "0", "-", "U")),
    ],
)
def test_a_round_of_a_swiss(cell, opponent, outcome, points):
    assert swiss.meeting(cell)[:3] == (opponent, outcome, points)


def test_a_win_against_nobody_is_no_round():
    assert swiss.meeting("W") is None


@pytest.mark.parametrize(
    ("table", "fits"),
    [
        ("Name,Round 1,Round 2 / Ann,2w1,2b0 / Bob,1b0,1w1", True),
        ("Name,Round 1,Round 2 / Ann,12,15 / Bob,7,9", False),
        ("Name,Round 1,Round 2 / Ann,what,15 / Bob,ever,9", True),
        ("Name,Round 1,Round 2 / Ann,,15 / Bob,,9", True),
        ("Name,1,2 / Ann,2w1, / Bob,1b0,", True),
        ("Name,1,2 / Ann,x,1 / Bob,0,x", False),
    ],
)
def test_what_is_a_swiss(table, fits):
    assert swiss.fits(survey_of(table).table) is fits


@pytest.mark.parametrize(
    ("table", "fits"),
    [
        ("Name,1,2 / Ann,x,1 / Bob,0,x", True),
        ("Name,1,2 / Ann,xx,11 / Bob,00,xx", True),
        ("Name,1,2 / Ann,x x,1 1 / Bob,0 0,1 0", True),
        ("Name,1,Total / Ann,x,1 / Bob,0,x", False),
        ("Game,1,2 / Azul,Ann,Bob / Go,Bob,Ann", False),
        ("/ Ann,x,1,0 / Bob,0,x,1 / Cy,1,0,x", True),
        ("/ Ann,x,1,0 / Bob,0,x,1 / Cy,1,0,x / A note,,,", True),
        ("/ Ann,x,1,0 / Bob,0,1,1 / Cy,1,0,x", False),
        ("/ Ann,x,,0 / Bob,0,x,1 / Cy,1,0,x", False),
        ("/ Ann,x,12,0 / Bob,0,x,1 / Cy,1,0,x", False),
        ("/ Ann,x,1,1 / Bob,0,x,0", False),
        ("/ Ann,x,1 / Bob,0,x / Cy,1,0", False),
    ],
)
def test_what_is_a_round_robin(table, fits):
    assert round_robin.fits(survey_of(table).table) is fits


def test_a_round_robins_signs():
    assert [one[1:3] for one in round_robin._meetings(2, "+ - .")] == [
        (scores.FORFEIT, 1),
        (scores.FORFEIT, 0),
        (scores.PENDING, 0),
    ]


def test_nobody_has_two_games_in_one_made_up_round():
    for one in range(1, 5):
        rounds = [[round_robin._round(one, other, cycle, 4) for other in range(1, 5)] for cycle in (0, 1, 2)]
        assert [sorted(own) for own in rounds] == [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]


@pytest.mark.parametrize(
    ("table", "roles"),
    [
        ("Xy,Name,R1 / 1.,Ann,x / 2.,Bob,x / 3.,Cy,x / 3.,Di,x", "number name game"),
        ("Xy,Name,R1 / 1,Ann,x / 2,Bob,x / 5,Cy,x", "unknown name game"),
        ("Age,Name,R1 / 1,Ann,x / 2,Bob,x", "unused name game"),
        ("Name,Club,R1,No / Ann,A,x,1 / Bob,A,x,2", "name unused game unused"),
        ("Xy,Zz,R1,Qq / ENGL,Ann,x,Cy / GER,Bob,x,Di", "unknown name game unknown"),
        ("Xy,Zz,R1,Qq / 17,ANNIE,x,Cy / 12,BOBBY,x,Di", "unknown name game unknown"),
        ("Xy,Zz,R1 / Cy,Ann,x / Di,Bob,x", "unknown unknown game"),
        ("Xy,Surname,R1 / Cy,Lee,x / Di,Ray,x", "unknown surname game"),
        ("Xy,Name,R1 / Cy,Lee,x / Di,Ray,x", "unknown name game"),
    ],
)
def test_a_crosstables_columns(table, roles):
    survey = survey_of(table)
    assert crosstable._evident_roles(survey.table, [2], survey.context) == roles.split()


@pytest.mark.parametrize(
    ("row", "problems"), [(",,2w1,", ["Line 4: A name is missing"]), (",,,", []), ("3,,,", []), (",Arbiter,,", [])]
)
def test_a_crosstables_row_with_no_name_matters_only_if_it_has_games(rate, row, problems):
    rated = rate("", f"No,Name,1.Rd,2.Rd\n1,Ann,2w1,2b1\n2,Bob,1b0,1w0\n{row}")
    assert [error[:25] for error in rated.errors()] == problems
    assert problems or len(rated.scores()) == 2


def test_rounds_are_counted_from_one(rate):
    assert "In round 2," in rate("", "No,Name,1.Rd,2.Rd\n1,Ann,2w1,7b1\n2,Bob,1b0,").errors()[0]
    assert "In round 2," in rate("", trf(line(1, "Ann", 1500, "", "7 w 1"))).errors()[0]
    assert "In round 2," in rate("", "1 Lee Ann 1k 2+/w 7+/b\n2 Ray Bob 1k 1-/b 0-", system="egf").errors()[0]


@pytest.mark.parametrize(
    ("cells", "white"),
    [
        (("2 w 1", "1 - 0"), "Ann"),
        (("2 - 1", "1 w 0"), "Bob"),
        (("2 b 1", "1 - 0"), "Bob"),
        (("2 w 1", "1 w 0"), "Ann"),
        (("2 - 1", "1 b 0"), "Ann"),
    ],
)
def test_either_players_line_may_give_the_colours(rate, cells, white):
    [game] = rate("", trf(line(1, "Ann", 1500, cells[0]), line(2, "Bob", 1500, cells[1]))).sheet.games
    assert game.sides[0].players[0].name == white


def test_a_reports_games_have_its_last_day(rate):
    file = trf("042 2024/01/02", "052 2024/02/03", line(1, "Ann", 1500, "2 w 1"), line(2, "Bob", 1500, "1 b 0"))
    assert [str(game.date) for game in rate("", file).sheet.games] == ["2024-02-03"]


@pytest.mark.parametrize("spoil", [(47, "x"), (52, "x"), (50, "x"), (7, "x"), (92, "1")])
def test_a_character_out_of_place_in_a_report(rate, spoil):
    at, character = spoil
    first = line(1, "Ann", 1500, "2 w 1")
    file = trf(first[:at] + character + first[at + 1 :], line(2, "Bob", 1500, "0000 - U"))
    assert "out of place" in rate("", file).errors()[0]


def test_a_report_gives_the_longest_name_and_the_highest_number(rate):
    file = trf(line(1001, "A" * 33, 1500, "2 w 1"), line(2, "Bob", 1500, "1001 b 0"))
    assert rate("", file).games() == [f"{'A' * 33} beat Bob"]


@pytest.mark.parametrize(
    ("cells", "is_asked"),
    [(("2+/w 0-", "1-/b 0-"), True), (("2+/w2 0-", "1-/b2 0-"), False), (("2+/w2 2+/w", "1-/b2 1-/b"), True)],
)
def test_a_go_table_with_handicaps_must_give_the_stones(rate, cells, is_asked):
    rated = rate("", f"; HA[h1]\n1 Lee Ann 1k {cells[0]}\n2 Ray Bob 3k {cells[1]}", system="egf")
    assert any("give no stones" in error for error in rated.errors()) is is_asked


def test_a_go_tables_own_numbers_and_its_last_day(rate):
    table = "A title\n; DT[2024-01-02,2024-01-03]\n7 Lee Ann 1k 9+/w\n; a note\n9 Ray Bob 1k 7-/b"
    [game] = rate("", table, system="egf").sheet.games
    assert (str(game.date), game.sides[0].players[0].name) == ("2024-01-03", "Lee Ann")


def pgn(*games):
    return "\n\n".join(
        f'[White "{name}"]\n[Black "Bob"]\n[WhiteElo "{rating}"]\n[WhiteFideId "{fide_id}"]\n[Result "1-0"]\n\n1-0'
        for name, rating, fide_id in games
    )


@pytest.mark.parametrize(
    ("ids", "starts"),
    [
        (("", ""), [1600]),
        (("7", "7"), [1600]),
        (("", "7"), [1600]),
        (("7", ""), [1600]),
        (("7", "8"), [1600, 1700]),
    ],
)
def test_only_a_players_first_rating_in_pgn_counts(rate, ids, starts):
    rated = rate("", pgn(("Ann", 1600, ids[0]), ("Ann", 1700, ids[1])))
    assert sorted(rated.starts()) == [1500, *starts]


def test_a_quotation_mark_in_a_pgn_name(rate):
    assert rate("", pgn((r"Ann \"Ace\" Lee", 1600, ""))).games() == ['Ann "Ace" Lee beat Bob']
