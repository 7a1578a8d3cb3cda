"""The ladder's page, its file, and the builder's snippet for it."""

import io
import re

import pytest
from openpyxl import load_workbook

from calculator import Player
from calculator.presenters.career import stakes_inputs
from calculator.systems import SYSTEMS
from tests.web.sheets import GAMES, ratings_on, rows, workbook

NASTY = '<b>"x"<i>'


def test_the_standings(live, source):
    page = live.get("/ladder", sheet=source.publish(workbook(Players="Name,Rating\nDi Lane,1900", Results=GAMES)))
    assert rows(page) == [
        ["1", "", "Cy Young", "1510", "", "1–0", "W", "4 Mar"],
        ["2", "▼1", "Ann Lee", "1499", "−11", "1–1", "WL", "11 Mar"],
        ["3", "", "Bob Ray", "1491", "+11", "1–2", "LLW", "11 Mar"],
        ["–", "", "Di Lane No game yet", "1900", "", "", "", ""],
    ]
    assert page.words("#latest :is(h3, li)")[:3] == ["11 Mar 2026", "Bob Ray +11 1–0 Ann Lee −11", "4 Mar 2026"]
    assert "read less than a minute ago" in page.text
    assert (page.reply.headers["Cache-Control"], page.reply.headers["X-Robots-Tag"]) == ("no-store", "noindex")


def test_moves_are_since_the_day_before_even_within_one_period(live, source):
    page = live.get("/ladder", sheet=source.publish(GAMES), order="start", period="month")
    assert [row[2:5] for row in rows(page)] == [
        ["Cy Young", "1510", ""],
        ["Ann Lee", "1500", "−10"],
        ["Bob Ray", "1490", "+10"],
    ]


def test_a_half_goes_away_from_the_old_rating(live, source):
    page = live.get("/ladder", sheet=source.publish("Ann 1-0 Bob"), k=25)
    assert page.words("[data-field=rating]") == ["1513", "1487"]


def test_a_players_page(live, source):
    standings = live.get("/ladder", sheet=source.publish(GAMES), accent="1f6f5c")
    page = live.get(standings.select_one("[data-player='Bob Ray'] a")["href"])
    assert [row[:5] for row in rows(page, ".history")] == [
        ["11 Mar 2026", "W", "Ann Lee", "1491", "+11"],
        ["4 Mar 2026", "L", "Cy Young", "1480", "−10"],
        ["", "L", "Ann Lee", "1490", "−10"],
    ]
    assert [row[:2] for row in rows(page, ".opponents")] == [["Ann Lee", "1–1"], ["Cy Young", "0–1"]]
    assert {"4 Mar", "11 Mar"} <= set(page.words("figure text"))
    steps = live.get(page.select(".history a")[-1]["href"])
    assert (steps.words("#steps .sum")[-1], "1f6f5c" in steps.style.text) == ("1500 − 10.0 = 1490.0", True)
    assert live.get("/ladder", sheet=source.publish(GAMES), player="Nobody").status == 404


@pytest.mark.parametrize("key", [key for key in list(SYSTEMS)[4:] if not SYSTEMS[key].traits.no_events])
def test_the_example_leads_to_steps_and_stakes_under_every_system(site, key):
    page = site.get("/ladder", system=key, player="ann lee", game="9")
    assert len(page.select("#steps li")) >= 4
    # A ladder keeps ages to itself, so the visitor gives their own.
    stakes = site.get(page.select_one(".opponents .link a")["href"] + "&age=40")
    assert float(stakes.figure("if-win")) > 0
    assert site.get("/ladder", system=key, player="Ivo Marsh", game="1").status == 200


def test_doubles_and_finishing_orders(live, source):
    sheet = source.publish("2026-03-04 Ann & Bob 1-0 Cy & Di\n2026-03-05 Bob > Ann > Cy")
    assert live.get("/ladder", sheet=sheet).words("#latest li") == [
        "1. Bob (+10), 2. Ann (0), 3. Cy (−9)",
        "Ann & Bob +10 1–0 Cy & Di −10",
    ]
    history = rows(live.get("/ladder", sheet=sheet, player="Ann"), ".history")
    assert [row[1:3] for row in history] == [["2", "2nd of 3"], ["W", "Cy & Di (with Bob)"]]


def test_a_sheet_with_no_games_yet_lists_its_players(live, source):
    sheet = source.publish(workbook(Players="Name,Rating\nAnn,1600", Results="Date,White,Black,Result"))
    assert rows(live.get("/ladder", sheet=sheet)) == [["–", "", "Ann No game yet", "1600", "", "", "", ""]]


def test_names_and_titles_stay_text(live, source):
    results = f"White\tBlack\tResult\n{NASTY}\tBob\t1-0"
    labelled = f"White\tBlack\tResult\tGame\nAnn\tBob\t1-0\t{NASTY}\nAnn\tBob\t1-0\tGo"
    sheet = source.publish(results)
    for page in (
        live.get("/ladder", sheet=sheet, title=f"</title>{NASTY}"),
        live.get("/ladder", sheet=sheet, title=NASTY, player=NASTY, game="1"),
        live.get("/ladder", sheet=sheet, player="Bob"),
        live.get("/ladder", sheet=source.publish(labelled, "/kinds"), player="Bob", category_column="Game"),
        live.event(results=results, title=f"</title>{NASTY}", format="html"),
        live.event(results=results, title=NASTY, publish="1"),
        live.get("/embed", page="ladder", sheet=sheet, title=NASTY),
    ):
        assert (page.status, '<b>"x"' in page.reply.text, "&lt;b&gt;" in page.reply.text.replace("&amp;", "&")) == (
            200,
            False,
            True,
        )


def test_the_file_needs_nothing_else_and_has_the_pages_standings(live, source):
    file = live.event(results=GAMES, order="running", format="html", title="Tuesdays")
    assert (file.title.text, file.reply.headers["Content-Disposition"]) == (
        "Tuesdays",
        "attachment; filename=tuesdays.html",
    )
    assert rows(file) == rows(live.get("/ladder", sheet=source.publish(GAMES)))
    assert (file.select("script, link, img, [src]"), re.findall(r"url\(|@import|https?:", file.reply.text)) == (
        [],
        [],
    )
    assert {link["href"][0] for link in file.select("a")} == {"#"}
    bob = file.select_one("[data-player='Bob Ray'] a")["href"]
    assert len(rows(file, f"{bob} .history")) == 3


def test_the_file_of_a_usual_club_is_small(site):
    names = [f"Firstname Surname{number}" for number in range(25)]
    games = (
        f"2026-{n % 12 + 1}-{n % 28 + 1},{names[n % 25]},{names[(n + 1 + n // 25) % 25]},1-0" for n in range(150)
    )
    file = site.event(results="\n".join(["Date,White,Black,Result", *games]), order="running", format="html")
    assert (len(rows(file)), len(file.reply.data) < 250_000) == (25, True)


def test_the_starter_workbook_rates_as_it_comes(site):
    data = site.client.get("/ladder/starter.xlsx").data
    results = load_workbook(io.BytesIO(data))["Results"]
    assert results["D500"].number_format == "@"
    assert results.data_validations.dataValidation[0].formula1.startswith("'Players'!")
    assert site.event(results=data, order="running").scores()["Ann Lee"] == "1/1"


def test_a_childs_age_stays_out_of_the_link_to_the_stakes():
    assert stakes_inputs(SYSTEMS["uschess"], Player(None, {"age": 9, "floor": 150})) == {
        "rating": "unrated",
        "floor": "150",
    }


SEASONS = """Date,Season,Game,Winner,Loser,Score
2025-10-01,Autumn,Blitz,Cy,Ann,11-5
2026-02-01,Spring,blitz,Ann,Bob,11-9
2026-02-08,Spring,<b>League,Bob,Ann,11-2
2026-02-09,Spring,sam@example.org,Bob,Ann,11-7"""


def test_labels_are_shown_only_once_their_column_is_named(live, source):
    sheet = source.publish(SEASONS)
    for unnamed in live.get("/ladder", sheet=sheet), live.get("/ladder", sheet=sheet, format="json"):
        assert not re.search("Blitz|League|Spring", unnamed.reply.text)
    page = live.get("/ladder", sheet=sheet, category_column="game", season_column="Season")
    assert page.words(".views > a") == ["All", "Blitz", "<b>League"]
    assert page.words("#seasons a") == ["All time", "Spring", "Autumn"]
    assert "example.org" not in page.reply.text


def test_a_tab_and_a_season_are_a_link_away_and_need_no_second_reading(live, source, monkeypatch):
    page = live.get("/ladder", sheet=source.publish(SEASONS), category_column="Game")
    monkeypatch.delattr("calculator.web.live.ladders.read_sheet")
    blitz = live.get(page.select(".views > a")[1]["href"])
    assert ratings_on(blitz) == {"Cy": 1510, "Ann": 1500, "Bob": 1490}
    this_year = live.get(blitz.select("#seasons a")[1]["href"])
    assert rows(this_year)[0][2:6] == ["Ann", "1500", "+10", "1–0"]
    assert this_year.select_one("[data-player=Cy]")["data-status"] == "inactive"
    assert this_year.words("#latest li") == ["Ann +10 11–9 Bob −10"]


def test_scores_and_places_are_shown_as_played(live, source):
    sheet = source.publish("Catan: Ann 10, Bob 8, Cy 7\nCy 11-5 Bob")
    assert live.get("/ladder", sheet=sheet).words("#latest li") == [
        "Cy +10 11–5 Bob −10",
        "Catan: Ann 10 (+10), Bob 8 (0), Cy 7 (−10)",
    ]
    history = rows(live.get("/ladder", sheet=sheet, player="Bob"), ".history")
    assert [row[1:3] for row in history] == [["L", "Cy 5–11"], ["2", "2nd of 3 8 points · Catan"]]


def test_records_are_by_person_and_best_includes_the_start(live, source):
    page = live.get("/ladder", sheet=source.publish("Ann & Bob 0-1 Cy & Di\nAnn & Cy 0-1 Bob & Di"), player="Ann")
    assert [row[:2] for row in rows(page, ".opponents")] == [["Di", "0–2"], ["Cy", "0–1"], ["Bob", "0–1"]]
    assert rows(page, ".partners") == [["Bob", "0–1"], ["Cy", "0–1"]]
    assert "Best1500" in page.words(".figures div")


def test_a_periods_change_is_shown_once(live, source):
    page = live.get("/ladder", sheet=source.publish(GAMES), order="start", period="day", player="Bob Ray")
    assert [row[4] for row in rows(page, ".history")] == ["+11", "−20", ""]


def test_club_night(live, source):
    players = "Name,Rating\nAnn,1600\nBob,1500\nCy,1400\nDi,1450\nEd,1000"
    sheet = source.publish(workbook(Players=players, Results="Date,White,Black,Result"))
    night = live.get(live.get("/ladder", sheet=sheet).select_one("#result header nav a")["href"])

    def games(*playing, **more):
        return rows(live.get("/ladder", **night.inputs(), playing=playing, **more), ".suggestion")

    # At a gap of 100 and K 20, the favourite expects 0.64.
    assert games("Ann", "Bob") == [["Ann 1600", "0.64", "+7.2", "−12.8"], ["Bob 1500", "0.36", "+12.8", "−7.2"]]
    names = [row[0].split()[0] for row in games("Ann", "Bob", "Cy", "Di")]
    assert names[:4] == ["Ann", "Bob", "Di", "Cy"]
    assert names[4:8] == ["Ann", "Cy", "Bob", "Di"]
    assert games("Ann", "Bob", "Cy", team=["Ann", "Cy"])[2] == ["Bob 1500", "0.50", "+10.0", "−10.0"]
    assert "Ed sits out" in live.get("/ladder", **night.inputs(), playing=["Ann", "Bob", "Ed"]).text
    assert live.get("/ladder", **night.inputs(), playing="Ann").status == 400


@pytest.mark.parametrize(
    ("link", "allowed"),
    [
        ("https://forms.gle/abc", True),
        ("docs.google.com/forms/d/e/abc/viewform?usp=sf_link", True),
        ("https://docs.google.com/forms/../url?q=x", False),
        ("https://docs.google.com/document/d/abc", False),
        ("https://forms.gle.example.org/abc", False),
        ("javascript:alert(1)", False),
    ],
)
def test_a_form_for_results_is_googles(live, source, link, allowed):
    page = live.get("/ladder", sheet=source.publish(GAMES), form=link)
    assert ("Add a result" in page.words("header nav a")) == allowed
