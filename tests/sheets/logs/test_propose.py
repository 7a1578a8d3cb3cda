"""The plans that are proposed. The right one must be among them, and nonsense should not crowd it out."""

import pytest

from calculator.sheets.logs.propose import lineup_of, plans_for
from calculator.sheets.logs.propose_players import is_unlike, lineups, may_hold_names
from tests.sheets.logs.tables import plan_of, roles_in, rows, survey_of, written

FOUR = "{a},{b},{c},{d}"
DAY = "2026-03-04"


def lineups_of(log, **options):
    survey = survey_of(log, **options)
    return [written(lineup_of(survey, roles)) for roles in lineups(survey)]


def plans_of(log, lineup):
    survey = survey_of(log)
    plans = plans_for(survey, plan_of(survey, lineup))
    return list(dict.fromkeys(written(plan) for plan in plans if not plan.answers))


@pytest.mark.parametrize(
    ("heading", "cells", "may"),
    [
        ("Wie", "Ann / Bob", True),
        ("Wie", "7 / 12", False),
        ("Player", "7 / 12", True),
        ("Player", "7.5 / 12.5", False),
        ("White ID", "7 / 12", True),
        ("ID 1", "7 / 12", True),
        ("ID", "7 / 12", False),
        ("Score 1", "7 / 12", False),
        ("Player", "D / W", True),
        ("Player", "1-0 / 0-1", False),
        ("Winner", "D / W", False),
        ("Winner", "yes / no", False),
        ("Winner", "Drew / Drew / Victor", True),
        ("Player", "- / -", True),
    ],
)
def test_which_columns_may_hold_names(heading, cells, may):
    assert may_hold_names(survey_of(f"{heading} / {cells}"), 0) is may


@pytest.mark.parametrize(
    ("log", "lineup"),
    [
        (rows("A,B,C,D", FOUR), "first partner-a second partner-b"),
        (rows("A,B,C,D", FOUR), "first second partner-a partner-b"),
        (rows("A,B,C,D", FOUR), "seat seat seat seat"),
        (rows("A,B,C,D", FOUR), "seat seat seat -"),
        (rows("A,B,C,D", FOUR), "- seat seat seat"),
        (rows("A,B,C,D,E", "{a},{b},{c},{d},{high}"), "first partner-a second partner-b -"),
        (rows("A,B,X,C", "{a},{b},{high},{c}"), "first partner-a - second"),
        (rows("Rood een,Blauw,Rood twee", "{a},{b},{c}"), "first second partner-a"),
        (rows("Red,Blue,Red keeper", "{a},{b},{c}"), "first second partner-a"),
        (rows("A,B,C,D,E,F", "{a},k{n},l{n},m{n},o{n},{b}"), "first - - - - second"),
        (rows("Wie 1,B,C,D,E,Wie 2", "{x},k{n},l{n},m{n},o{n},{y}"), "first - - - - second"),
        (rows("A,B,C,D,E", "k{n},l{n},m{n},{x},{y}", 7), "- - - first second"),
        (rows("A,B,C,D", "{x},k{n},{y},m{n}"), "first - second -"),
        (rows("A,B,C,D", "k{n},{x},m{n},{y}"), "- first - second"),
        (rows("Team 1,Player 1,Team 2,Player 2", "k{n},{a},m{n},{b}"), "first - second -"),
        (rows("Team 1,Player 1,Team 2,Player 2", "k{n},{a},m{n},{b}"), "- first - second"),
        (rows("Wie 1,Wie 2,Wie 3,X", "{a},{b},,{high}"), "seat seat seat -"),
        (rows("A,X,B,Y,C", "{a},{high},{b},{low},{a}"), "first - second - -"),
        (rows("Winner,X,A,Y,B", "{a},{high},{a},{low},{b}"), "- - first - second"),
        (rows("Black,White", "{a},{b}"), "black white"),
        (rows("Red,Surname,Blue,Surname", "{a},Lee,{b},Ray"), "first surname second surname"),
        (rows("A,B,C", "{a} {high},{b} {low},{c} 1"), "scored-seat scored-seat scored-seat"),
        # Players who are only numbers.
        (rows("A,B,X", "{high},{low},1-0"), "first second -"),
        (rows("Nr,A,B,C,D", "{n},{high},{low},40,50"), "play first partner-a second partner-b"),
        (rows("X,A,B", "99,{high},{low}"), "- first second"),
        (rows("X,A,B,C,D", "99,{high},{low},40,50"), "- first partner-a second partner-b"),
        # All in one cell.
        (rows("A,X", "{a} > {b} > {c},5"), "place -"),
        (rows("A,X", "{a} beat {b},5"), "typed -"),
        (rows("A,X", "{a} vs {b},5"), "pairing -"),
        (rows("A,X", "{a} & {b} & {c},5"), "seat -"),
        # A row for each player.
        (rows("Potje,Wie,X", "{game},{a},{high}"), "play player -"),
        (rows("Play,Player ID,X", "{game},{low},{high}"), "play player -"),
        (rows("Date,Wie,X", DAY + ",{a},{high}"), "date player -"),
        (rows("Play,Prénom,Nom", "{game},{a},Lee"), "play player surname"),
        (rows("Play,Player,Team", "{game},{a},k{n}"), "play player team"),
        (
            rows("Play,Player,Ploeg", "{game},{a},rood", 3) + " / 2,Di,blauw / 3,Ed,rood / 3,Ann,blauw",
            "play player team",
        ),
        (rows("Round,Table,Player", "{game},{game},{a}"), "play play player"),
        (rows("Play,Game,Player", "{game},Deck{n},{a}", 9), "play - player"),
        (rows("A,B,C,D,Play,Player", "k{n},l{n},m{n},o{n},{game},{a}"), "- - - - play player"),
        # A column for each player, or for each game.
        (rows("Nr,Ann,Bob,Cy", "{n},{high},{low},"), "play own-mark own-mark own-mark"),
        (rows("Ann,Bob,Minutes", "{high},{low},45"), "own-mark own-mark -"),
        (rows("Ann,Victor,Bob,Minutes", "{high},9,{low},45"), "own-mark own-mark own-mark -"),
        (rows("Ann,Duur,Bob,Cy", "{high},450,{low},12"), "own-mark - own-mark own-mark"),
        (rows("Ann,Bob,Venue,X,Y", "{high},{low},Hall,9,12"), "own-mark own-mark - - -"),
        (rows("Ann,Bob,Cy", "x,x,yes"), "own-mark own-mark own-mark"),
        ("Player,Game 1,Game 2 / Ann,7,9 / Bob,8,4", "player game-score game-score"),
        ("Wie,Mei,Juni X,Kerst / Ann,7,9,5 / Bob,8,4,6", "player game-score game-score game-score"),
    ],
)
def test_a_lineup_that_is_proposed(log, lineup):
    assert lineup in lineups_of(log)


@pytest.mark.parametrize(
    ("log", "role"),
    [
        (rows("A,B", "{a},{b}"), "scored-seat"),
        (rows("A,B", "{a},{b}"), "partner-a"),
        (rows("A,B", "{a},{b}"), "pairing"),
        (rows("Player,X", "{a} beat {b},5"), "typed"),
        (rows("Wie,X,Y", "{a},{high},{low}"), "first"),
        (rows("A,B,C,D,E", "k{n},l{n},m{n},{x},{y}").replace("A,B,C,D,E", "Een,Twee,Drie,Vier,Vijf"), "first"),
        ("Rank,Name,Points / 1,Ann,9 / 2,Bob,7 / 3,Cy,5", "player"),
        (rows("Play,Player,Deck X", "{game},{a},k{n}"), "team"),
        (rows("Play,Player,Zaal", "{game},{a},Hall"), "team"),
        (rows("2026-03-04,2026-03-05", "{high},{low}"), "own-mark"),
        (rows("10,20", "{high},{low}"), "own-mark"),
        (rows("Score,Minutes,Ann", "{high},{low},9"), "own-mark"),
        ("/ 7,9,5 / 8,4,6", "own-mark"),
        ("Wie,Mei,Kerst / Ann,7,9 / Bob,8,4", "game-score"),
        ("Game 1,Game 2,Game 3,Player / 7,9,5,Ann / 8,4,6,Bob", "game-score"),
        ("Player,Game 1,Game 2 / Ann,7,9 / Ann,8,4", "game-score"),
        ("Player,Game 1 / Ann,7 / Bob,8", "game-score"),
    ],
)
def test_a_role_that_no_lineup_has(log, role):
    assert not any(role in lineup.split() for lineup in lineups_of(log))


@pytest.mark.parametrize(
    ("headings", "cells", "roles"),
    [
        ("Red rating,Blue rating", "1500,1600", "rating-a rating-b"),
        ("Blue rating,Red rating", "1500,1600", "rating-b rating-a"),
        ("Rating,Rating", "1500,1600", "rating-a rating-b"),
        ("Blue rating,X", "1500,y", "rating-b -"),
        ("Rating,X", "1500,y", "- -"),
        ("Red rating,Blue rating", "15,16", "- -"),
        ("Red grade,Blue grade", "3k,1d", "rating-a rating-b"),
        ("Red grade,Blue grade,Red rating,Blue rating", "3k,1d,1800,2100", "- - rating-a rating-b"),
        ("Red ID,Blue ID,ID", "7,9,x4", "id-a id-b -"),
        ("ID,ID", "x7,x9", "id-a id-b"),
        ("Red born,Blue born", "2010,2011", "- -"),
    ],
)
def test_the_details_beside_two_players(headings, cells, roles):
    assert lineups_of(f"Red,Blue,{headings} / Ann,Bob,{cells}")[0] == f"first second {roles}"


def test_years_of_birth_are_details_only_for_a_system_that_reads_them():
    log = "White,Black,White born,Black born / Ann,Bob,2010,2011"
    assert lineups_of(log, system="fide")[0] == "white black born-a born-b"


@pytest.mark.parametrize(
    "log", ["Team 1,Team 2,{} / Ann,Bob,{}", "Red 1,Red 2,Blue 1,Blue 2,{} / Ann,Bob,Cy,Di,{}"]
)
def test_a_team_has_no_one_rating(log):
    assert lineups_of(log.format("Rating 1,Rating 2", "1500,1600"))[0].endswith("- -")


@pytest.mark.parametrize(
    ("log", "listed", "unlike"),
    [
        (rows("X,Ann,Bob", "15,{high},{low}").replace("15,20,3", "15,,3"), (), False),
        (rows("X,Ann,Bob", "31,{high},{low}", 4), (), True),
        (rows("X,Ann,Bob", "31,{high},{low}", 3), (), False),
        (rows("X,Ann,Bob", "31,{high},{low}"), ("x",), False),
        (rows("X,Ann,Bob", "2,{high},{low}"), (), True),
        (rows("X,Ann,Bob", "{high},{high},{low}"), (), False),
        (rows("X,Ann,Bob", "{low},{high},{low}"), (), False),
        (rows("X,Ann", "31,{high}"), (), False),
        ("X,Ann,Bob / 41,20,9 / 4,20,9 / 41,20,9 / 4,20,9", (), True),
        ("X,Ann,Bob / 40,20,8 / 4,20,8 / 40,20,8 / 4,20,8", (), False),
        ("X,Ann,Bob / 41,20,0 / -4,20,0 / 41,20,0 / -4,20,0", (), False),
        ("X,Ann,Bob / 9,20,5 / 9,20,5 / 9,20,5 / 21,20,5 / 21,20,5", (), False),
        ("X,Ann,Bob / 9,20,5 / 21,20,5 / 21,20,5 / 21,20,5 / 21,20,5", (), True),
        # Over many rows, few players are there every time.
        ("X,Ann,Bob / 9,20, / 9,,5 / 9,20,5 / 9,20,5", (), True),
        ("X,Ann,Bob / x,20, / x,,5 / x,20,5 / x,20,5", (), False),
        (rows("X,Ann,Bob,Cy", "15,{high},{low},9", 7) + " / 15,20,,", (), True),
        (rows("X,Ann,Bob,Cy", "15,{high},{low},9", 6) + " / 15,20,,", (), False),
        (rows("X,Ann,Bob,Cy", "15,{high},{low},9", 7) + " / 15,20,5,", (), False),
    ],
)
def test_a_column_that_is_unlike_the_players_beside_it(log, listed, unlike):
    survey = survey_of(log, listed=listed)
    assert is_unlike(survey, 0, survey.columns) is unlike


IN_ORDER = ["winner loser", "loser winner"]


@pytest.mark.parametrize(
    ("headings", "cells", "roles"),
    [
        ("X", "Hall", []),
        ("X", "Ann", ["winner", "loser"]),
        ("Loser", "Ann", ["loser", "winner"]),
        ("X", "red / Cy,Di,blue", ["winner", "loser"]),
        ("X", "a / Cy,Di,b", ["winner", "loser"]),
        ("X", "red / Cy,Di,red", []),
        ("X", "W", ["result", "result-b"]),
        ("X", "yes", ["result", "result-b"]),
        ("X", "3-1", ["result", "result-b"]),
        ("Result", "Ann", ["result", "result-b", "winner", "loser"]),
        ("Score", "", ["result", "result-b"]),
        ("Set 1", "6-1", ["set"]),
        ("X,Y", "5,7", ["score-a score-b", "score-b score-a"]),
        ("Blue score,Red score", "5,7", ["score-b score-a", "score-a score-b"]),
        (
            "Score,Score",
            ",",
            ["score-a score-b", "result -", "- result", "score-b score-a", "result-b -", "- result-b"],
        ),
        ("X,Y", "5,", []),
        ("Minutes,Rating", "5,7", []),
        ("X,Y", "6-1,6-2", ["result -", "- result", "result-b -", "- result-b", "set set"]),
    ],
)
def test_each_way_in_which_one_or_two_columns_could_say_who_won(headings, cells, roles):
    found = plans_of(f"Red,Blue,{headings} / Ann,Bob,{cells}", "first second")
    assert [plan.removeprefix("first second ") for plan in found if plan.startswith("first second")] == roles
    assert [plan[:12] for plan in found if plan.replace("-", "").strip() in IN_ORDER] == IN_ORDER


@pytest.mark.parametrize(
    ("log", "lineup", "plan"),
    [
        ("Red,Blue,Red rating,X / Ann,Bob,1500,y", "first second rating-a", "loser winner rating-b -"),
        ("Red,Blue,X,Y / Ann,Bob,5,7", "first second", "winner loser score-a score-b"),
        ("Blue,Red,X,Y / Ann,Bob,5,7", "second first", "second first score-b score-a"),
        ("Loser,Winner,X,Y / Ann,Bob,5,7", "first second", "loser winner score-b score-a"),
        ("Red,Blue,Winner,Score / Ann,Bob,Bob,3-1", "first second", "first second winner result"),
        ("Red,Blue,Result,Score / Ann,Bob,W,3-1", "first second", "first second result set"),
        ("Red,Blue,Result,Score 1,Score 2 / Ann,Bob,W,3,5", "first second", "first second result score-a score-b"),
        (
            "Red,Blue,Winner,Points 1,Points 2 / Ann,Bob,Bob,3,5",
            "first second",
            "first second winner score-a score-b",
        ),
        ("Red,X,Y,Blue,Z,Q / Ann,5,6,Bob,7,8", "first - - second", "first - score-a second - score-b"),
        ("Red,Blue,K,L,M,N / Ann,Bob,5,6,7,8", "first second", "first second score-a - - score-b"),
        ("Red,Blue,K,L,M,N,O,P / Ann,Bob,5,6,7,8,9,4", "first second", "first second - - - - score-a score-b"),
        ("Red,Blue,K,L,M,N / Ann,Bob,5,6,7,8", "first second", "first second set-a set-b set-a set-b"),
        ("Red,Blue,K,L,M,N / Ann,Bob,5,6,7,8", "first second", "first second set-a set-a set-b set-b"),
        ("Blue,Red,K,L,M,N / Ann,Bob,5,6,7,8", "second first", "second first set-b set-a set-b set-a"),
        ("Red,Blue,K,L,M,N,O / Ann,Bob,5,6,7,8,9", "first second", "first second - set-a set-b set-a set-b"),
        ("Red,Blue,K,L,M,N,O / Ann,Bob,5,6,7,8,9", "first second", "first second set-a set-b set-a set-b -"),
        ("Red,Blue,K,L,M,N,O,P / Ann,Bob,5,6,7,8,9,4", "first second", "first second - - set-a set-b set-a set-b"),
        ("Red,Blue,K,L,M,N,O,P / Ann,Bob,5,6,7,8,9,4", "first second", "first second set-a set-b set-a set-b - -"),
        ("X,Red,Blue,K,L,M,N / 9,Ann,Bob,5,6,7,8", "- first second", "- first second set-a set-b set-a set-b"),
        ("Red,Blue,Set 1,Set 2,X / Ann,Bob,6-1,,3-2", "first second", "first second set set -"),
        ("Match,X / Ann vs Bob,Cy", "pairing", "pairing winner"),
        ("A,B,C / Ann,Bob,Cy", "seat seat seat", "place place place"),
        ("A,B,C / Ann,Bob,Cy", "seat seat seat", "winner other other"),
        ("A,B,Winner / Ann,Bob,Cy", "seat seat seat", "other other winner"),
        ('X,Y / Cy,"Ann, Bob"', "- seat", "winner other"),
        ('X,Y / "Ann, Bob","5, 7"', "seat", "seat seat-score"),
        ('X,Y / "Ann, Bob","5, 7"', "seat", "seat seat-low"),
        ("A,B,C,X,Y,Z / Ann,Bob,Cy,2,1,3", "seat seat seat", "seat seat seat seat-place seat-place seat-place"),
        ("A,B,Place 1,Place 2 / Ann,Bob,2nd,1st", "seat seat", "seat seat seat-place seat-place"),
        ("A,B,X,Y / Ann,Bob,5,7", "seat seat", "seat seat seat-low seat-low"),
        (
            "X,A,M,Y,B,N,Z,C / 5,Ann,9,6,Bob,9,7,Cy",
            "- seat - - seat - - seat",
            "seat-score seat - seat-score seat - seat-score seat",
        ),
        ("Play,Wie,X / 1,Ann,5 / 1,Bob,7", "play player", "play player seat-score"),
        ("Play,Wie,Score / 1,Ann,5 / 1,Bob,5", "play player", "play player seat-score"),
        ("Play,Wie,X / 1,Ann,yes / 1,Bob,no", "play player", "play player won"),
        ("Play,Wie,Won / 1,Ann, / 1,Bob,", "play player", "play player won"),
        ("Play,Wie,Team,X / 1,Ann,Owls,Owls / 1,Bob,Cats,Owls", "play player team", "play player team winner"),
        ("Ann,Bob,X / 5,7,bob", "own-mark own-mark", "own-mark own-mark winner"),
        ("Ann,Bob,X / Elf,Orc,Orc", "own-mark own-mark", "own-mark own-mark winner"),
        ("Ann,Bob / 5,7", "own-mark own-mark", "own-place own-place"),
        ("Wie,X,Y / Ann,5,7", "player game-score game-score", "player game-low game-low"),
        ("Wie,X,Y / Ann,5,7", "player game-score game-score", "player game-place game-place"),
    ],
)
def test_a_plan_that_is_proposed(log, lineup, plan):
    assert plan in plans_of(log, lineup)


@pytest.mark.parametrize(
    ("log", "lineup", "roles"),
    [
        ("Red,Blue,Result,Points 1,Points 2 / Ann,Bob,W,3,5", "first second", "result score-a"),
        ("Red,Blue,K,L,M / Ann,Bob,5,6,7", "first second", "set-a"),
        ("Red,Blue,X / Ann,Bob,3-1", "first second", "set"),
        ("A,B / Ann,Bob", "seat seat", "place"),
        ("A,B,X / Ann,Bob,Ann", "seat seat", "winner"),
        ("A,B,X,Y / Ann,Bob,5,7", "seat seat", "seat-score"),
        ("A,B,C,X,Y,Z / Ann,Bob,Cy,2,4,3", "seat seat seat", "seat-place"),
        ("Play,Wie,X / 1,Ann,5 / 1,Bob,5", "play player", "seat-score"),
        ("Play,Wie,X / 1,Ann, / 1,Bob,", "play player", "won"),
        ("Ann,Bob,X / 5,7,Hall", "own-mark own-mark", "winner"),
        ("Ann,Bob,X / 5,7,bob", "own-mark own-mark", "winner own-low"),
        ("X,Y / Ann beat Bob,W", "typed", "result"),
    ],
)
def test_roles_that_no_plan_has_together(log, lineup, roles):
    assert not any(set(roles.split()) <= set(plan.split()) for plan in plans_of(log, lineup))


@pytest.mark.parametrize(
    ("log", "lineup", "first"),
    [
        ("Winner,Loser,X / Ann,Bob,W", "first second", "winner loser -"),
        ("Red,Blue,X,Result / Ann,Bob,W,W", "first second", "first second - result"),
        ("Red,Blue,X,Big result / Ann,Bob,W,W", "first second", "first second - result"),
        ("Red,Blue,Big result,Result / Ann,Bob,W,W", "first second", "first second - result"),
        ("Play,Wie,Score,Final score / 1,Ann,5,6 / 1,Bob,7,8", "play player", "play player - seat-score"),
    ],
)
def test_the_column_whose_heading_says_most_is_tried_first(log, lineup, first):
    assert plans_of(log, lineup)[0] == first


@pytest.mark.parametrize(
    ("cells", "lineup", "answers"),
    [
        ("zege zege nederlaag", "first second", [["zege win", "nederlaag loss"], ["nederlaag win", "zege loss"]]),
        ("p p p q q r", "first second", [["p win", "q loss", "r draw"], ["q win", "p loss", "r draw"]]),
        ("zege zege L", "first second", [["zege win", "l loss"], ["l win", "zege loss"]]),
        ("zege zege pech", "play player", [["zege yes", "pech no"], ["pech yes", "zege no"]]),
        ("zege zege pech", "seat seat", []),
        ("zege zege", "first second", []),
        ("p q r t", "first second", []),
        ("W L", "first second", []),
        ("yes no", "first second", []),
        ("zege overwinningsroes", "first second", []),
    ],
)
def test_two_or_three_unknown_words_are_tried_as_results(cells, lineup, answers):
    survey = survey_of(" / ".join(["A,B,X", *(f"Ann,Bob,{cell}" for cell in cells.split())]))
    coded = [plan.answers for plan in plans_for(survey, plan_of(survey, lineup)) if plan.answers]
    assert [[f"{topic.split()[1]} {answer}" for topic, answer in own] for own in coded] == answers


@pytest.mark.parametrize(
    ("log", "roles", "lineup"),
    [
        ("Red,Blue,Game no / Ann,Bob,4 / Cy,Di,5", "first second", "first second play"),
        ("Red,Blue,Game no / Ann,Bob,4 / Cy,Di,4", "first second", "first second -"),
        ("Red,Blue,Game no / Ann,Bob,4 / Cy,Di,5a", "first second", "first second -"),
        ("Red,Blue,Table / Ann,Bob,4 / Cy,Di,5", "first second", "first second -"),
        ("Wie,X,Game no / Ann,y,4 / Cy,z,5", "player", "player - -"),
    ],
)
def test_a_number_of_its_own_orders_each_rows_game(log, roles, lineup):
    assert written(lineup_of(survey_of(log), roles_in(roles))) == lineup
