"""The limits that docs/event-formats.md states. Each allows just so much, and no more."""

import json

import pytest

from calculator import InputError, rate_sheet
from calculator.sheets import limits
from calculator.sheets.files import records, workbook
from calculator.sheets.files.tabs import Tab, tabs_in_box
from calculator.sheets.sources import as_one, read_file
from tests.web.sheets import workbook as book

GAMES = "White,Black,Result\nAnn,Bob,1-0"


def refusal(results, players="", **options):
    """The first problem, or nothing."""
    problems = rate_sheet(results, players, order="running", **options).problems
    return problems[0].text if problems else ""


@pytest.mark.parametrize(
    ("check", "most"),
    [
        (limits.check_players, 20_000),
        (limits.check_games, 200_000),
        (limits.check_lines, 1_000_000),
        (lambda players: limits.check_ladder(players, 0), 2_000),
        (lambda games: limits.check_ladder(0, games), 50_000),
        (lambda files: as_one([("games", read_file(b"x"))] * files), 50),
        (lambda columns: records.tab_of([dict.fromkeys(range(columns))]), 100),
        (lambda objects: records.parsed(Tab(text=[json.dumps([[]] * (objects - 2) + [{}])])), 500_000),
        (lambda size: records.parsed(Tab(text=["[]".ljust(size)])), 16 * 1024 * 1024),
    ],
)
def test_a_stated_limit(check, most):
    check(most)
    with pytest.raises(InputError):
        check(most + 1)


def test_the_box_takes_fifty_tabs():
    assert len(tabs_in_box("[Sheet] Games\n" * 50)) == 50
    with pytest.raises(InputError, match="more than 50 sheets"):
        tabs_in_box("[Sheet] Games\n" * 52)


def test_the_figures_in_the_messages():
    assert "3,000,000 cells, or 600,000 different" in limits.TOO_MANY_CELLS
    with pytest.raises(InputError, match="64 MB unzipped and 250,000 rows"):
        workbook.read_workbook(b"", 64 * 1024 * 1024 + 1)
    with pytest.raises(InputError, match="damaged"):
        workbook.read_workbook(b"", 64 * 1024 * 1024)


@pytest.mark.parametrize(
    ("results", "most", "words"),
    [
        (lambda size: GAMES.replace("Result", "Result" + ",Notes" * (size - 3)), 100, "100 columns"),
        (lambda size: "White,Black,Result,Notes\n" + "Ann,Bob,1-0,".ljust(size, "x"), 200_000, "Line 2: This line"),
        (lambda size: "Ann 1-0 Bob\n" * 2 + "Ann 1-0 Bob".ljust(size), 10_000, "Line 3: This line has more"),
        (lambda size: " > ".join(f"P{n}x" for n in range(size)), 200, "at most 200 players"),
        (
            lambda size: "Play,Player,Score\n" + "".join(f"1,P{n}x,{9 * n}\n" for n in range(size)),
            200,
            "at most 200",
        ),
    ],
)
def test_a_limit_within_a_sheet(results, most, words):
    assert refusal(results(most)) == ""
    assert words in refusal(results(most + 1))


@pytest.mark.parametrize(
    ("results", "size"),
    [
        ("Ann 1-0 Bob\nAnn 1-0 Cy", 2),
        ("Ann 1-0 Bob\nCy 1-0 bye", 2),
        ("Ann > Bob > Cy > Di", 6),
        ("Ann & Bob 1-0 Cy & Di\nAnn & Bob 1-0 Cy", 4),
        ("No,Name,1.Rd,2.Rd\n1,Ann,2w1,2b0\n2,Bob,1b0,1w1", 2),
        ('[White "Ann"]\n[Black "Bob"]\n[Result "1-0"]\n' * 3, 3),
    ],
)
def test_byes_pairs_and_teams_count_towards_the_limit_on_games(monkeypatch, results, size):
    monkeypatch.setattr(limits, "MAX_EVENT_GAMES", size)
    assert refusal(results) == ""
    monkeypatch.setattr(limits, "MAX_EVENT_GAMES", size - 1)
    assert "more than" in refusal(results)


@pytest.mark.parametrize(
    ("header", "between"),
    [("1st,2nd,3rd," + ",".join(f"{place}th" for place in range(4, 91)), ","), ("Order", " > ")],
    ids=["a column for each place", "one cell"],
)
def test_a_log_that_passes_the_limit_on_games_in_its_first_rows_is_told_so(header, between):
    names = [f"P{number}x" for number in range(90)]
    # 60 orders of 90 players are 240,300 pairs.
    rows = ["2024-01-02," + between.join(names[turn:] + names[:turn]) for turn in range(60)]
    assert "more than 200,000 games" in refusal("\n".join([f"Date,{header}", *rows]))


@pytest.mark.parametrize(
    ("results", "players"),
    [
        ("Ann 1-0 Bob\nCy 1-0 Ann", ""),
        ("Ann 1-0 Bob", "Ann,1500\nBob,1500\nCy,1500"),
        ("Ann 1-0 Bob", "Name,Rating\nAnn,1500\nBob,1500\nCy,1500"),
        ("No,Name,1.Rd\n1,Ann,2w1\n2,Bob,1b0\n3,Cy,-1", ""),
    ],
)
def test_the_limit_on_players_holds_wherever_they_are_named(monkeypatch, results, players):
    monkeypatch.setattr(limits, "MAX_PLAYERS", 3)
    assert refusal(results, players) == ""
    monkeypatch.setattr(limits, "MAX_PLAYERS", 2)
    assert "more than 2 players" in refusal(results, players)


def test_too_many_different_words_in_the_names_are_refused_before_the_games_are_read(monkeypatch):
    monkeypatch.setattr(limits, "MAX_PLAYERS", 2)
    words = [f"word{number}" for number in range(15)]
    limits.check_names([words[:14]])
    limits.check_names([[" ".join(words)] * 10])
    with pytest.raises(InputError):
        limits.check_names([[" ".join(words)] * 11])


@pytest.mark.parametrize(
    "results", [f"{GAMES}\nAnn,Bob,0-1", [{"White": "Ann", "Black": "Bob", "Result": "1-0"}] * 2]
)
def test_the_limit_on_cells(monkeypatch, results):
    for module in "tables.table", "files.records":
        monkeypatch.setattr(f"calculator.sheets.{module}.MAX_CELLS", 6)
    assert refusal(results) == ""
    monkeypatch.setattr("calculator.sheets.tables.table.MAX_CELLS", 5)
    assert refusal(results) == limits.TOO_MANY_CELLS


@pytest.mark.parametrize(
    ("limit", "most", "words"),
    [
        ("MAX_TABS", 2, "sheets"),
        ("_MAX_ROWS", 4, "too large"),
        ("MAX_CELLS", 12, "cells"),
        ("_MAX_CHARACTERS", 50, "large"),
    ],
)
def test_a_workbooks_limits_are_for_all_its_tabs_together(monkeypatch, limit, most, words):
    data = book(One=GAMES, Two=GAMES)
    monkeypatch.setattr(workbook, limit, most)
    assert len(read_file(data).tabs) == 2
    monkeypatch.setattr(workbook, limit, most - 1)
    with pytest.raises(InputError, match=words):
        read_file(data)


def test_nothing_beyond_a_workbooks_column_121_is_looked_at():
    [tab] = read_file(book(One=",".join(map(str, range(1, 130))))).tabs
    assert tab.cells[0][-1] == "121"


@pytest.mark.parametrize(("lines", "listed"), [(50, 50), (51, 51), (60, 51)])
def test_fifty_problems_are_listed(lines, listed):
    players = "\n".join(["Name,Rating", *(f"P{number}x,99999" for number in range(lines))])
    problems = rate_sheet("P1x 1-0 P2x", players, order="running").problems
    assert len(problems) == listed
    assert ("more problems than these 50" in problems[-1].text) is (lines > 50)
    assert problems[-1].line == (0 if lines > 50 else 51)


def test_the_size_of_each_stage_is_announced_before_it_starts():
    announced = []
    rate_sheet(GAMES, order="running", on_progress=announced.append)
    sizes = [(work.characters, work.games, work.players) for work in announced]
    assert sizes == [(len(GAMES.replace("\n", "")), 0, 0), (0, 1, 2)]
