"""The second part of the rule for asking: no unused column may be able to change the games."""

import pytest

from calculator.sheets.logs.objections import objections, remedies
from tests.sheets.logs.tables import rows, trial_of


def speaking_against(log, plan, **options):
    trials, trial = trial_of(log, plan, **options)
    return [trials.survey.table.headings[at] for at in objections(trials, trial)]


def with_a_column(log, heading, cells):
    """Adds a column to a log. Its cells are parted by spaces, and a dot is a blank."""
    added = [heading, *(cell.strip(".").replace("_", " ") for cell in cells.split())]
    return " / ".join(f"{row},{cell}" for row, cell in zip(log.split(" / "), added, strict=True))


RESULTS = "Red,Blue,Result / Ann,Bob,1-0 / Bob,Cy,0-1 / Cy,Ann,1-0 / Ann,Cy,0-1"
WINNERS = "Winner,Loser / Ann,Bob / Cy,Bob / Cy,Ann / Bob,Ann"


@pytest.mark.parametrize(
    ("heading", "cells", "speaks"),
    [
        # It could add a player.
        ("Partner", "Di Ed Fay Gil", True),
        ("Surname", "Lee Ray Fox Day", True),
        ("Mede", "Cy Ann Bob Bob", True),
        ("Referee", "Di Ed Fay Gil", False),
        ("Host", "Cy Ann Bob Bob", False),
        ("Team", "Lions Bears Lions Bears", False),
        # It could name a winner, unless it agrees on every row.
        ("Winner", "Ann Cy Cy Cy", False),
        ("Winner", "Ann Cy Cy Ann", True),
        ("Toss winner", "Bob Bob Cy Ann", True),
        ("Kant", "red blue red blue", False),
        ("Kant", "red red red blue", True),
        ("Kant", "r r r b", True),
        ("Uitslag", "3-1 0-2 4-0 1-5", False),
        ("Uitslag", "3-1 2-0 4-0 1-5", True),
        ("Duur", "21:18 19:05 20:30 18:15", False),
        ("Outcome", "resigned mate time mate", True),
        ("Place", "1 2 2 1", True),
        ("Place", "1 2 3 1", False),
        # It could say that a game does not count.
        ("Telt", "yes no yes yes", True),
        ("Telt", "yes yes yes yes", False),
        ("Telt", "x . . .", True),
        ("Telt", "0 0.5 1 2", True),
        ("Zetten", "0 3 1 2", False),
        ("Notes", "close forfeit . .", True),
        ("Notes", "close draw . .", False),
        ("Notes", "close bye . .", False),
        ("Paid", "yes no yes yes", False),
    ],
)
def test_a_column_beside_two_sides_and_their_result(heading, cells, speaks):
    assert speaking_against(with_a_column(RESULTS, heading, cells), "first second result") == [heading] * speaks


@pytest.mark.parametrize(
    ("heading", "cells", "speaks"),
    [
        ("Notes", "close draw . .", True),
        ("Score", "21 15 19 21", False),
        ("Winner's deck", "Elves Cats Cats Owls", False),
        ("Toss winner", "Bob Bob Cy Ann", True),
        ("Winner rating", "1500 1600 1610 1400", False),
    ],
)
def test_a_column_beside_a_winner_and_a_loser(heading, cells, speaks):
    assert speaking_against(with_a_column(WINNERS, heading, cells), "winner loser") == [heading] * speaks


@pytest.mark.parametrize(
    ("log", "plan", "headings"),
    [
        ("Winner,Loser,Score 1,Score 2 / Ann,Bob,5,7 / Cy,Bob,9,4", "winner loser", ["Score 1", "Score 2"]),
        ("Red,Blue,Result,Score / Ann,Bob,1-0,7", "first second result", ["Score"]),
        ("Red,Blue,Result,Points 1,Points 2 / Ann,Bob,1-0,0,3 / Cy,Bob,1-0,4,3", "first second result", []),
        ("Red,Blue,Score,Set 1 / Ann,Bob,2-1,1-6 / Cy,Bob,2-0,6-1", "first second result", []),
        ("Red,Blue,Set 1,Set 2 / Ann,Bob,6-1,1-6 / Cy,Bob,6-0,6-1", "first second set", ["Set 2"]),
        (
            "Red,Blue,Score 1,Score 2,Doel 1,Doel 2 / Ann,Bob,3,1,4,9 / Cy,Bob,3,0,8,5",
            "first second score-a score-b",
            ["Doel 1", "Doel 2"],
        ),
        (
            "Red,Blue,Score 1,Score 2,Doel,Zet / Ann,Bob,3,1,4,9 / Cy,Bob,3,0,8,5",
            "first second score-a score-b",
            [],
        ),
        ("Red,Blue,Score 1,Score 2,R 1,R 2 / Ann,Bob,3,1,1400,1900", "first second score-a score-b", []),
        ("Red,Blue,Result,Doel 1,Doel 2 / Ann,Bob,1-0,4,9 / Cy,Bob,1-0,8,5", "first second result", []),
        ("Red,Blue,Result,Eerst / Ann,Bob,1-0,Ann / Cy,Ann,1-0,Ann", "first second result", ["Eerst"]),
        ("Red,,Blue,Result / Ann,Di,Bob,1-0", "first - second result", [""]),
        ("Red,,Blue,Result / Ann,WGM,Bob,1-0", "first - second result", []),
        ("Red,,Blue,Result / Ann,MAYA,Bob,1-0", "first - second result", []),
        ("Red,,Blue,Result / Ann,MARIA,Bob,1-0", "first - second result", [""]),
        ("Red,Blue,Result, / Ann,Bob,1-0,Di", "first second result", []),
        ("Team A,Team B,Result,Team C / Ann,Bob,1-0,Di", "first second result", ["Team C"]),
        (
            "Begin,Einde,Winner,Loser / 2026-03-04,2026-03-04,Ann,Bob / 2026-03-05,2026-03-09,Cy,Bob",
            "- - winner loser",
            ["Einde"],
        ),
        ("Begin,Einde,Winner,Loser / 2026-03-04,2026-03-04,Ann,Bob", "- - winner loser", []),
        ("Date,Einde,Winner,Loser / 2026-03-04,2026-03-09,Ann,Bob", "- - winner loser", []),
    ],
)
def test_other_logs_of_two_sides(log, plan, headings):
    assert speaking_against(log, plan) == headings


def test_a_column_that_the_user_has_settled_says_nothing():
    log = "Begin,Einde,Winner,Loser,Partner / 2026-03-04,2026-03-09,Ann,Bob,Cy"
    assert speaking_against(log, "- - winner loser", chosen="date - - - unused") == []


ROWS = "Play,Player,Score / 1,Ann,9 / 1,Bob,7 / 1,Cy,5 / 1,Di,3 / 2,Ann,4 / 2,Bob,6 / 2,Cy,8 / 2,Di,10"


@pytest.mark.parametrize(
    ("heading", "cells", "speaks"),
    [
        ("Opponent", "Ed Ed Fay Fay Gil Hal Ivy Jo", True),
        ("Deck", "Elf Elf Orc Orc Elf Orc Elf Orc", False),
        ("Team", "p q r s p q r r", True),
        ("Team", "p q r s p q r s", False),
        ("Table", "5 5 6 6 5 5 5 5", True),
        ("Table", "5 5 5 5 6 6 6 6", False),
        ("Ploeg", "Elf Elf Orc Orc Elf Orc Elf Orc", True),
        ("Ploeg", "Elf Elf Orc Orc Elf Elf Elf Orc", False),
        ("Plaats", "1 2 3 4 4 3 2 1", False),
        ("Plaats", "4 2 3 1 4 3 2 1", True),
        ("Plaats", "5 2 3 1 4 3 2 1", False),
        ("Plaats", "4 2 3 3 4 3 2 2", False),
        ("Points", "3 5 7 9 4 6 8 10", True),
        ("Points", "19 17 15 13 14 16 18 20", False),
    ],
)
def test_a_column_beside_a_row_for_each_player(heading, cells, speaks):
    assert speaking_against(with_a_column(ROWS, heading, cells), "play player seat-score") == [heading] * speaks


@pytest.mark.parametrize(
    ("headings", "plan", "speaks"),
    [
        ("Total score,Bird points", "seat-score", False),
        ("Score,Bird points", "seat-score", True),
        ("Total score,Points", "seat-score", True),
        ("Place,Points", "seat-place", False),
        ("Won,Points", "won", True),
    ],
)
def test_other_figures_are_outranked_by_a_total_or_by_places(headings, plan, speaks):
    first, second = {"seat-score": (9, 7), "seat-place": (1, 2), "won": ("yes", "no")}[plan]
    log = f"Play,Player,{headings} / 1,Ann,{first},3 / 1,Bob,{second},5 / 2,Ann,{first},8 / 2,Bob,{second},4"
    assert bool(speaking_against(log, f"play player {plan}")) is speaks


@pytest.mark.parametrize(
    ("heading", "cells", "speaks"),
    [
        ("Di", "{high}", True),
        ("Nr", "{n}", False),
        ("Avond", "{game}", False),
        ("Di", "Elves", True),
        ("Ann deck", "Elves", False),
        ("Ann tegen", "Bob", True),
        ("Venue", "Hall", False),
    ],
)
def test_a_column_beside_a_column_for_each_player(heading, cells, speaks):
    log = rows(f"Ann,Bob,{heading}", "{high},{low}," + cells) + " / 3,9," + cells.format(high=5, n=9, game=5)
    log = log.replace("3,9,Bob", "9,3,Ann")
    assert speaking_against(log, "own-score own-score") == [heading] * speaks


@pytest.mark.parametrize(
    ("log", "plan", "roles"),
    [
        (with_a_column(RESULTS, "Telt", "yes no no yes"), "first second result", [{3: "unrated"}]),
        (with_a_column(RESULTS, "Telt", "x x . ."), "first second result", [{3: "unrated"}]),
        (with_a_column(RESULTS, "Telt", "yes no yes yes"), "first second result", [{3: "rated"}]),
        (with_a_column(WINNERS, "Gelijk", "x . . ."), "winner loser", [{2: "draw"}, {2: "unrated"}]),
        (with_a_column(WINNERS, "Notes", "close draw . ."), "winner loser", [{2: "remark"}]),
        (with_a_column(WINNERS, "Mede", "Di Ed Fay Gil"), "winner loser", []),
        ("Begin,Winner,Loser,Einde / 2026-03-04,Ann,Bob,2026-03-09", "- winner loser", [{0: "unknown", 3: "date"}]),
    ],
)
def test_the_roles_that_would_take_a_column_in(log, plan, roles):
    trials, trial = trial_of(log, plan)
    assert list(remedies(trials.survey, trial.plan, trials.survey.columns[-1])) == roles
