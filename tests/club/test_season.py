"""Dated games on the event page."""

from datetime import date, timedelta
from itertools import chain
from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculator.systems import SYSTEMS

PLAYERS = "Ann, 1800\nBob, 1800\nCy, 1800"
# As a ladder at K 20, a win and then a loss to the same equal: 1810 − 20 ÷ (1 + 10^(−20 ÷ 400)).
WIN_FIRST, LOSS_FIRST = "1799.42", "1800.58"


def sheet(*rows, header="Date,White,Black,Result"):
    return "\n".join([header, *rows])


def ann(site, results, **inputs):
    return site.ratings(PLAYERS, results, **{"order": "running", **inputs})["Ann"]


@pytest.mark.parametrize(
    "results",
    [
        sheet("2026-03-09,Ann,Bob,0-1", "2026-03-04,Ann,Bob,1-0"),
        sheet("13/03/2026,Ann,Bob,0-1", "04/03/2026,Ann,Bob,1-0"),
        sheet("2026-03-04 20:00,Ann,Bob,0-1", "2026-03-04 9:00,Ann,Bob,1-0"),
        sheet("2026-03-09,Cy,bye,1-0", "2026-03-04,Ann,Bob,0-1", ",Ann,Bob,1-0"),
        sheet("2026-03-09,,,", ",Ann,Bob,0-1", "2026-03-04,,,", ",Ann,Bob,1-0"),
        sheet(
            "2026-03-10 8:00,2026-03-09,Bob,Ann",
            "2026-03-10 9:00,2026-03-04,Ann,Bob",
            header="Timestamp,Date,Winner,Loser",
        ),
        sheet("2026-03-09,Bob,Ann", "2026-03-04,Ann,Bob", header="Date,1st,2nd"),
        sheet("2026-03-04,Ann,Bob,1-0", "Round 2,,,", ",Ann,Bob,0-1"),
        "9 March 2026 Ann 0-1 Bob\n4 March 2026 Ann 1-0 Bob",
        "9.3.2026\nAnn 0-1 Bob\n\n4.3.2026\nAnn 1-0 Bob",
    ],
)
def test_dates_order_the_games(site, results):
    assert ann(site, results) == WIN_FIRST


def test_dates_that_cannot_be_read_ask_which_way_the_games_run(rate):
    asked = rate("", sheet("Week 2,Ann,Bob,0-1", "Week 1,Ann,Bob,1-0"), order="running")
    assert asked.answer("The newest").games() == ["Ann beat Bob", "Bob beat Ann"]
    assert asked.answer("The oldest").games() == ["Bob beat Ann", "Ann beat Bob"]


def test_day_or_month_is_asked_only_if_the_ratings_would_differ(site):
    either = sheet("04/03/2026,Ann,Bob,1-0", "03/04/2026,Ann,Bob,0-1")
    asked = site.event(PLAYERS, either, order="running")
    assert site.answer(asked, "Month first", format="csv").reply.text.count(LOSS_FIRST) == 1
    assert [ann(site, either, dates=order) for order in ("dmy", "mdy")] == [WIN_FIRST, LOSS_FIRST]
    assert site.event(PLAYERS, either, order="start").status == 200
    apart = sheet("04/03/2026,Ann,Bob,1-0", "03/04/2026,Cy,Di,0-1")
    assert site.event("", apart, order="running").status == 200
    for button in {"publish": "1"}, {"format": "html"}:
        assert "month first" in site.event("", apart, order="running", **button).errors()[0]


# With the month first, the second game is 28 days after the first in one case, and 89 in the other.
@pytest.mark.parametrize(("second", "asked"), [("03/02/2026", []), ("05/02/2026", ["dates"])])
def test_day_or_month_is_asked_if_only_one_reading_needs_rating_periods(rate, second, asked):
    rated = rate(PLAYERS, sheet("02/02/2026,Ann,Bob,1-0", f"{second},Ann,Bob,0-1"), system="fide")
    assert [question.id for question in rated.sheet.questions] == asked


def test_a_bad_date_is_an_error_only_where_dates_count(rate):
    results = sheet("2026-03-04,Ann,Bob,1-0", "2026-02-30,Ann,Bob,1-0")
    for inputs in {"order": "running"}, {"period": "week"}, {"until": "2026-04-01"}:
        assert "Line 3: “2026-02-30”" in rate(PLAYERS, results, **inputs).errors()[0]
    assert rate(PLAYERS, results).scores()["Ann"] == "2/2"


def test_until_lists_later_games_and_makes_no_player_of_them(rate):
    rated = rate("", sheet("2026-03-04,Ann,Bob,1-0", "2026-03-05,Ann,Cy,1-0"), until="4.3.2026")
    assert (list(rated.scores()), rated.left_out()) == (
        ["Ann", "Bob"],
        ["Ann – Cy: After the last date to count"],
    )
    assert "no dates" in rate("", "Ann 1-0 Bob", until="2026-03-04").errors()[0]
    assert rate("", sheet("2026-03-04,Ann,Bob,1-0"), until="2020-01-01", period="day").scores() == {}


@pytest.mark.parametrize(("last", "status"), [("2026-04-01", 200), ("2026-04-02", 400)])
def test_an_official_system_asks_about_more_than_31_days(site, last, status):
    results = sheet("2026-03-01,Ann,Bob,1-0", f"{last},Ann,Bob,1-0")
    assert [site.event(PLAYERS, results, system=key).status for key in ("egf", "standard")] == [status, 200]


def test_weeks_start_on_monday(site):
    def week_by_week(second):
        return ann(site, sheet("2026-03-02,Ann,Bob,1-0", f"{second},Ann,Bob,0-1"), order="start", period="week")

    assert (week_by_week("2026-03-08"), week_by_week("2026-03-09")) == ("1800.00", WIN_FIRST)


def test_rd_grows_in_empty_periods_but_not_before_a_newcomer_joins(ratings):
    results = sheet("2026-01-05,Ann,Bob,1-0", "2026-12-05,Di,Ed,1-0")
    listed = "Name,Rating,RD\nAnn,1500,50\nBob,1500,50\nCy,1500,50"
    inputs = {"system": "glicko2", "add_newcomers": "1"}
    rd = ratings(listed, results, "RD", period="month", **inputs)
    assert float(rd["Cy"]) == pytest.approx(sqrt(50**2 + 12 * (0.06 * 173.7178) ** 2), abs=0.005)
    assert rd["Di"] == ratings("", "Di 1-0 Ed", "RD", **inputs)["Di"]


games = st.lists(
    st.tuples(st.permutations(["Ann", "Bob", "Cy"]), st.sampled_from(["1-0", "½-½", "0-1"])), max_size=3
)


@pytest.mark.parametrize("key", [key for key in list(SYSTEMS)[4:] if not SYSTEMS[key].traits.no_events])
@settings(max_examples=8)
@given(st.lists(games.filter(bool), min_size=2, max_size=3))
def test_a_season_equals_carrying_the_file_from_week_to_week(site, key, weeks):
    start = "Name,Rating,Prior games,RD,Index,Age\nAnn,1800,3,60,2,14\nBob,1750,,200,9,25\nCy,1900,28,90,50,61"
    rows = [
        [
            f"{date(2026, 3, 2) + timedelta(weeks=week)},{white},{black},{result}"
            for (white, black, _), result in played
        ]
        for week, played in enumerate(weeks)
    ]
    season = site.ratings(start, sheet(*chain(*rows)), system=key, period="week")
    carried = start
    for week in rows[:-1]:
        carried = site.saved(carried, sheet(*week), system=key)
    for name, rating in site.ratings(carried, sheet(*rows[-1]), system=key).items():
        assert float(season[name]) == pytest.approx(float(rating), abs=0.05)


def test_steps_go_period_by_period_and_the_file_keeps_the_period(site):
    results = sheet("2026-03-02,Ann,Bob,1-0", "2026-04-09,Ann,Bob,0-1")
    page = site.event(PLAYERS, results, period="month", show="Ann")
    assert page.words("#steps :is(b, .sum)") == ["2 Mar 2026", "1800.0 → 1810.0", "9 Apr 2026", "1810.0 → 1799.4"]
    saved = site.saved(PLAYERS, results, period="month")
    assert "Rated month by month" in site.event(saved, sheet("2026-05-02,Ann,Bob,1-0")).text
    assert site.event(PLAYERS, results, period="month", show="Cy").status == 200


def test_a_game_that_the_rules_skip_names_its_players_in_any_period(site):
    results = sheet("2026-03-02,Ann,Bob,1-0", "2026-04-09,Di,Cy,0-1")
    page = site.event(PLAYERS + "\nDi", results, system="fide", period="month")
    assert page.words("#not-counted li") == ["For Cy, against Di: Unrated opponent"]


def test_rows_pasted_twice_are_pointed_out(site):
    night = ["2026-03-04,Ann,Bob,1-0", "2026-03-04,Bob,Cy,1-0", "2026-03-04,Cy,Ann,1-0", "2026-03-04,Bob,Ann,1-0"]
    assert "Lines 6 to 9 repeat lines 2 to 5" in site.event(PLAYERS, sheet(*night, *night)).text
    for innocent in night[:1] * 8, night[:2] * 4, night + [row.replace("04", "11") for row in night]:
        assert "repeat lines" not in site.event(PLAYERS, sheet(*innocent)).text
