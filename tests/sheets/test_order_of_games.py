"""The order in which a ladder's games are rated, and the games whose dates or rows are in doubt."""

from datetime import date, timedelta

import pytest

WINNERS = "Ann Bob Cy Di Ed Flo Gus Hal Ivy Jo".split()
TOMORROW = date.today() + timedelta(1)


def log(*days, header="Date"):
    return "\n".join([f"{header},Winner,Loser", *(f"{day},{WINNERS[at]},Zed" for at, day in enumerate(days))])


def order(rated):
    return [WINNERS.index(game.split()[0]) for game in rated.games()]


@pytest.fixture
def ladder(rate):
    return lambda results, **options: rate("", results, order="running", **options)


@pytest.mark.parametrize(
    ("results", "wanted"),
    [
        (log("2026-03-04", "2026-03-04", "2026-03-11"), [0, 1, 2]),
        (log("2026-03-11", "2026-03-04", "2026-03-04"), [2, 1, 0]),
        (log("2026-03-11", "2026-03-04", "2026-03-04", "2026-03-18"), [1, 2, 0, 3]),
        (log(*(f"2026-03-{day}" for day in (20, 19, 18, 17, 16, 15, 15, 21))), [6, 5, 4, 3, 2, 1, 0, 7]),
        (log(*(f"2026-03-{day}" for day in (20, 19, 18, 17, 16, 16, 21))), [4, 5, 3, 2, 1, 0, 6]),
        (log("2026-03-11", "", "2026-03-04", "2026-03-18"), [2, 0, 1, 3]),
        (log("2026-03-04 20:00", "2026-03-04 19:00", "2026-03-04"), [1, 2, 0]),
        (log("2026-03-04 12:10 am", "2026-03-04 12:05 pm", "2026-03-04 11:00 am"), [0, 2, 1]),
        (log("2026-03-04,20:00", "2026-03-04,19:00", header="Date,Time"), [1, 0]),
        (log("2026-03-04,0:40", "2026-03-04,0:25", header="Date,Time"), [0, 1]),
        (log("2026-03-04,2", "2026-03-04,3", "2026-03-04,1", header="Date,Game no"), [2, 0, 1]),
        (log("13/01/2026", "02/03/2026", "03/02/2026"), [0, 2, 1]),
        (log("01/13/2026", "02/03/2026", "03/02/2026"), [0, 1, 2]),
        (log("46090", "46085.75", "46085.5", "46091"), [2, 1, 0, 3]),
        (log("1772650000", "1772640000000", "1772660000"), [1, 0, 2]),
        (log("2026-03-20,", "2026-03-21,2026-03-04", header="Timestamp,Date played"), [1, 0]),
        ("Winner,Loser\n2026-03-11,\nAnn,Zed\n2026-03-04,\nBob,Zed\n2026-03-18,\nCy,Zed", [1, 0, 2]),
    ],
)
def test_the_order_that_the_dates_give(ladder, results, wanted):
    assert order(ladder(results)) == wanted


@pytest.mark.parametrize(
    ("days", "words", "answer", "wanted"),
    [
        (["26-03-04", "26-02-28", "26-03-11"], "year come first", "Yes", [1, 0, 2]),
        (["26-03-04", "26-02-05", "26-03-05"], "year come first", "No", [0, 1, 2]),
        (["4 March", "11 March"], "In which order", "The newest", [1, 0]),
        (["4 March", "11 March"], "In which order", "The oldest", [0, 1]),
        (["14-11", "13-11"], "In which order", "The newest", [1, 0]),
        (["14.11", "13.11"], "In which order", "The newest", [1, 0]),
        (
            ["2026-03-11", "soon 2", "2026-03-04", "2026-03-18"],
            "not a full date",
            "Use the date above",
            [2, 0, 1, 3],
        ),
        (["2026-03-11", "soon 2", "2026-03-04", "2026-03-18"], "not a full date", "Leave", [2, 0, 3]),
        ([date.today(), TOMORROW + timedelta(1)], "in the future", "Leave", [0]),
        ([date.today(), TOMORROW + timedelta(1)], "in the future", "Yes", [0, 1]),
        (["2025-03-02", "2026-03-04", "2026-03-04", "2026-03-11"], "over a year", "Leave", [1, 2, 3]),
    ],
)
def test_dates_that_are_asked_about(ladder, days, words, answer, wanted):
    assert order(ladder(log(*days)).after((words, answer))) == wanted


@pytest.mark.parametrize(
    "days",
    [
        [date.today(), TOMORROW],
        ["2025-03-03", "2026-03-04", "2026-03-04", "2026-03-11"],
        ["2020-03-04", "2020-03-04", "2026-03-04", "2026-03-11", "2026-03-18"],
        ["2020-03-04", "2022-03-04", "2024-03-04", "2026-03-04"],
        ["2020-03-04", "2026-03-04", "2026-03-11"],
        ["4 March", "4 March"],
        ["13-03-26", "20-03-26"],
    ],
)
def test_dates_that_raise_no_question(ladder, days):
    assert order(ladder(log(*days))) == list(range(len(days)))


def test_games_above_the_first_date_are_pointed_out(ladder):
    rated = ladder(log("", "2026-03-04", "2026-03-11"))
    assert rated.sheet.games[0].date == date(2026, 3, 4)
    assert any("above the first date" in note for note in rated.notes)
    assert not any("above the first date" in note for note in ladder(log("2026-03-04", "")).notes)


def test_with_nobody_to_ask_a_few_open_dates_cost_only_their_rows(ladder):
    assert order(ladder(log("2026-03-04", "03/04/2026"), skip_bad_rows=True)) == [0]
    assert ladder(log("2026-03-04", "03/04/2026", "05/04/2026"), skip_bad_rows=True, as_ladder=True).errors()


def twice(rows, between=0, day="2026-03-04"):
    block = [f"{day},{name},Zed" for name in WINNERS[:rows]]
    return "\n".join(["Date,Winner,Loser", *block, *[f"{day},Zed,Kim"] * between, *block])


@pytest.mark.parametrize(("rows", "between"), [(5, 0), (7, 2)])
def test_a_block_that_stands_twice_is_asked_about(ladder, rows, between):
    again = rows + between + 2
    words = f"Lines {again} to {again + rows - 1} repeat lines 2 to {rows + 1}. Were"
    rated = ladder(twice(rows, between))
    assert len(rated.after((words, "Yes")).games()) == rows + between
    assert len(rated.after((words, "No")).games()) == 2 * rows + between


@pytest.mark.parametrize(
    ("rows", "day", "notes"), [(2, "2026-03-04", 0), (3, "2026-03-04", 1), (4, "", 1), (6, "", 1)]
)
def test_a_short_or_undated_block_is_counted_twice(ladder, rows, day, notes):
    rated = ladder(twice(rows, day=day))
    assert (len(rated.games()), sum("repeat lines" in note for note in rated.notes)) == (2 * rows, notes)


def test_rematches_are_not_taken_for_a_block(ladder):
    rated = ladder("Winner,Loser\n" + "Ann,Bob\nBob,Ann\n" * 6)
    assert not any("repeat" in note for note in rated.notes)


MIRRORED = "Player,Opponent,Result\nAnn,Bob,W\nBob,Ann,L\nCy,Ann,D\nAnn,Cy,D"


def test_games_told_from_both_sides(ladder):
    assert ladder(MIRRORED).after(("twice", "Yes")).games() == ["Ann beat Bob", "Cy drew with Ann"]
    assert len(ladder(MIRRORED).after(("twice", "No")).games()) == 4
    assert len(ladder(MIRRORED + "\nAnn,Di,W\nBob,Di,W").games()) == 6


@pytest.mark.parametrize(("until", "seasons"), [("2026-03-04", ["2026", "2025"]), ("2026-03-03", [])])
def test_a_season_is_offered_from_the_day_of_its_first_game(ladder, until, seasons):
    assert ladder(log("2025-12-01", "2026-03-04"), until=until).sheet.seasons == seasons
