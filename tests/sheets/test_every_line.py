"""No game is lost, and none is made up, whatever people do to a sheet."""

from collections import Counter
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculator.sheets.logs import lines

NAMES = ["Ann Lee", "Bob Ray", "Cy Young", "Di Lane", "Ed Moss"]
SHAPES = {
    "Date,Winner,Loser": "{day},{winner},{loser}",
    "Player 1,Player 2,Score 1,Score 2,Date": "{loser},{winner},5,11,{day}",
    "Dag,Wit,Zwart,Uitslag": "{day},{winner},{loser},1-0",
    "Date,1st,2nd,3rd": "{day},{winner},{loser},",
    "": "{day} {winner} 1-0 {loser}",
}
NOISE = [
    "Club night",
    "Spring 2026",
    "",
    ",,,",
    "Total:,,60",
    "HEADER",
    "\ufeffheader",
    "bring more clocks",
    "#REF!,#REF!,#REF!",
]


def skipping_every_question(rated):
    for _ in range(3):
        skips = {one.id: "skip" for one in rated.sheet.questions if "skip" in one.options}
        rated = rated.answer(*[""] * len(rated.sheet.questions), **skips)
    return rated


@pytest.mark.parametrize("header", SHAPES)
@settings(max_examples=settings().max_examples // 2)
@given(st.randoms(use_true_random=True), st.lists(st.sampled_from(NOISE), max_size=70), st.booleans())
def test_a_disturbed_sheet_keeps_every_game(rate, header, chance, noise, is_sorted):
    games = [(date(2026, 1, 5) + timedelta(at), *chance.sample(NAMES, 2)) for at in range(80)]
    rows = [SHAPES[header].format(day=day, winner=winner, loser=loser) for day, winner, loser in games]
    for line in noise:
        line = {"HEADER": header.upper(), "\ufeffheader": header and f"\ufeff{header}"}.get(line, line)
        rows.insert(chance.randint(0, len(rows)), line)
    # Sorting moves the header, which is then only found again by its words.
    rows = sorted([header, *rows]) if is_sorted and not header.startswith("Dag") else [header, *rows]
    read = skipping_every_question(rate("", "\n".join(rows))).games()
    assert Counter(game.partition(",")[0] for game in read) == Counter(
        f"{one} beat {other}" for _, one, other in games
    )


def test_a_line_that_a_reader_forgets_is_asked_about(rate, monkeypatch):
    monkeypatch.setattr(lines.Reader, "_is_a_game", lambda _, number, *__: number != 2)
    assert rate("", "Ann 1-0 Bob\nCy 1-0 Di").errors() == ["Line 2: “Cy 1-0 Di” could not be read as a game"]


def test_titles_are_one_question_and_a_mistyped_game_is_another(rate):
    nights = "".join(f"Night number {'x' * night}\nAnn 1-0 Bob\n" for night in range(60))
    assert len(rate("", nights).answer("Yes").games()) == 60
    assert len(rate("", nights + "Ann won against Bob").sheet.questions) == 2


@pytest.mark.parametrize(
    "results",
    [
        "Match date,Winner,Loser\n2026-03-05,Bob,Ann\n2026-03-04,Ann,Bob",
        "Wanneer,Winner,Loser\n1772700000,Bob,Ann\n1772600000,Ann,Bob",
        "Date,Time,Winner,Loser\n2026-03-04,17:05,Bob,Ann\n2026-03-04,9:05,Ann,Bob",
        "Date,Duration,Winner,Loser\n2026-03-04,17:05,Ann,Bob\n2026-03-04,09:05,Bob,Ann",
        "At,Winner,Loser\nThu Mar 05 2026 00:00:00 GMT+0100 (Central European Time),Bob,Ann\n4 March 2026,Ann,Bob",
        "20260305,Bob,Ann,1-0\n20260304,Ann,Bob,1-0",
        "2026-03-04T19:25:00Z Bob 1-0 Ann\n2026-03-04T19:05:00Z Ann 1-0 Bob",
        "Winner,Loser\n5 March 2026\nBob,Ann\n4 March 2026\nAnn,Bob",
    ],
)
def test_dates_are_found_by_their_content(rate, results):
    assert rate("", results, order="running").games() == ["Ann beat Bob", "Bob beat Ann"]


NIGHTS = [f"2026-03-1{day},{winner},{loser}" for day, (winner, loser) in enumerate(["AB", "BC", "CA", "AE", "EB"])]


@pytest.mark.parametrize(
    ("more", "counted", "left_out"),
    [
        (["2162-03-04,A,C"], "Yes", "Leave"),
        (["2016-03-04,A,C"], "Yes", "Leave"),
        (NIGHTS, "No: they are different", "Yes: count them once"),
        (["2026-03-15,Draw,C"], "Yes", "No"),
        (["2026-03-15,Games,44"], "Yes", "No"),
    ],
)
def test_a_suspect_game_is_a_question(rate, more, counted, left_out):
    asked = rate("", "\n".join(["Date,Winner,Loser", *NIGHTS, *more]), order="running")
    assert len(asked.answer(counted).games()) == 5 + len(more)
    assert set(asked.answer(left_out).scores()) == {"A", "B", "C", "E"}
    assert len(asked.answer(left_out).games()) == 5


def test_each_game_from_both_sides_is_a_question_but_a_rematch_is_not(rate):
    mirrored = "Player,Opponent,Result\nAnn,Bob,W\nBob,Ann,L\nCy,Ann,W\nAnn,Cy,L"
    assert rate("", mirrored).answer("Yes").games() == ["Ann beat Bob", "Cy beat Ann"]
    assert len(rate("", mirrored).answer("No").games()) == 4
    assert len(rate("", mirrored + "\nCy,Bob,W\nCy,Bob,W").games()) == 6
    assert len(rate("", mirrored.replace("Player,Opponent", "White,Black")).games()) == 4


@pytest.mark.parametrize(
    ("results", "answer"),
    [
        ("Winner,Loser,Score\nAnn,Bob,2-1\nAnn,Bob,DQ", ()),
        ("Player 1,Player 2,Score 1,Score 2\nAnn,Bob,2,1\nAnn,Bob,0,-1", ["Leave"]),
        ("White,Black,Result,Winner\nAnn,Bob,1-0,Ann\nAnn,Bob,1-0,Bob", ["Do not"]),
        ("Winner,Loser\nAnn,Bob\nBob,Bob", ["Leave"]),
    ],
)
def test_a_game_that_is_no_plain_win(rate, results, answer):
    assert rate("", results).answer(*answer).scores() == {"Ann": "1/1", "Bob": "0/1"}


def test_a_score_may_be_written_winner_first(rate):
    assert rate("", "White,Black,Result,Winner\nAnn,Bob,3-1,Bob").games() == ["Bob beat Ann, 3–1"]


def test_a_rating_in_a_later_game_is_a_question(rate):
    asked = rate("", "Ann 1-0 Bob\nBob 0-1 Ann (3000)")
    assert asked.answer("Ignore").starts() == [1500, 1500]
    assert asked.answer("Start").starts() == [3000, 1500]
    assert rate("", "Ann (3000) 1-0 Bob\nBob 0-1 Ann").starts() == [3000, 1500]


def test_games_that_the_ratings_file_includes_are_a_question(rate):
    saved = rate("", "2026-03-04 Ann 1-0 Bob").saved()
    asked = rate(saved, "2026-03-04 Ann 1-0 Bob\n2026-03-05 Bob 1-0 Ann")
    assert asked.answer("No").games() == ["Bob beat Ann"]
    assert len(asked.answer("Yes").games()) == 2
    assert b"last_game=2026-03-04" in rate(saved, "Bob 1-0 Ann").saved()


def test_d_is_a_question_beside_french_or_on_a_french_page(rate, site):
    assert rate("", "Ann;Bob;victoire\nCy;Bob;D").answer("The first player named lost").scores()["Cy"] == "0/1"
    assert site.event("", "Cy;Bob;D", lang="fr").status == 400
    assert site.post("/games", rating=1500, paste="1600 victoire\n1600 D").status == 400
