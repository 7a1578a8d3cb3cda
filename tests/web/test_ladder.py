"""The ladder's page, its file, and the builder's snippet for it."""

import io
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from calculator import Player
from calculator.presenters.career import stakes_inputs
from calculator.systems import SYSTEMS

# At K 20 from 1500: Ann 1510 and Bob 1490; Cy 1509.7 and Bob 1480.3; then Bob 1491.1 and Ann 1499.1.
GAMES = """Date,White,Black,Result
2026-03-04,Ann Lee,Bob Ray,1-0
2026-03-04,Cy Young,Bob Ray,1-0
2026-03-11,Bob Ray,Ann Lee,1-0"""
NASTY = '<b>"x"<i>'


def workbook(hidden=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, text in sheets.items():
        sheet = book.create_sheet(name)
        for line in text.split("\n"):
            sheet.append(line.split(","))
        sheet.sheet_state = "hidden" if name == hidden else "visible"
    book.save(file := io.BytesIO())
    return file.getvalue()


def rows(page, table="#standings"):
    assert page.status == 200, page.words("#result")
    return [
        [" ".join(cell.text.split()) for cell in row.select("th, td")] for row in page.select(f"{table} tbody tr")
    ]


def snippet_inputs(page):
    assert page.status == 200, page.errors()
    address = re.search(r'src="([^"]+)"', page.select_one("#snippet").text)[1].replace("&amp;", "&")
    return {name: texts[0] for name, texts in parse_qs(urlsplit(address).query).items()}


def test_the_standings(live, source):
    page = live.get("/ladder", sheet=source.publish(workbook(Players="Name,Rating\nDi Lane,1900", Results=GAMES)))
    assert rows(page) == [
        ["1", "", "Cy Young", "1510", "", "1–0–0", "W", "4 Mar"],
        ["2", "▼1", "Ann Lee", "1499", "−11", "1–0–1", "WL", "11 Mar"],
        ["3", "", "Bob Ray", "1491", "+11", "1–0–2", "LLW", "11 Mar"],
        ["–", "", "Di Lane", "1900", "No game yet"],
    ]
    assert page.words("#latest :is(h3, li)")[:3] == ["11 Mar 2026", "Bob Ray 1–0 Ann Lee", "4 Mar 2026"]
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
        ["11 Mar 2026", "W", "Ann Lee", "1480 → 1491", "+11"],
        ["4 Mar 2026", "L", "Cy Young", "1490 → 1480", "−10"],
        ["4 Mar 2026", "L", "Ann Lee", "1500 → 1490", "−10"],
    ]
    assert [row[:2] for row in rows(page, ".opponents")] == [["Ann Lee", "1–0–1"], ["Cy Young", "0–0–1"]]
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
    assert live.get("/ladder", sheet=sheet).words("#latest li") == ["Bob > 2 others", "Ann & Bob 1–0 Cy & Di"]
    history = rows(live.get("/ladder", sheet=sheet, player="Ann"), ".history")
    assert [row[1:3] for row in history] == [["L", "Place 2 of 3"], ["W", "Cy & Di (with Bob)"]]


def test_bad_rows_are_named_and_the_rest_rated_with_no_other_column_shown(live, source):
    bad = [
        "2026-03-12,Ann Lea,Bob Ray,1-0",
        "2026-03-12,Bob Ray,Ann Lea,1-0",
        "2026-13-45,Ann Lee,Cy Young,1-0",
        "2026-03-12,Ann Lee,Cy Young,banana",
        "2026-03-12,Ann Lee,,1-0",
        "2026-03-12,Ann Lee,Ann Lee,1-0",
    ]
    header, *games = GAMES.split("\n")
    results = "\n".join([f"{header},Secret", *(f"{row},secret note" for row in games + bad), "secret remark"])
    players = "Name,Rating,Secret\nDi Lane,1x00,secret"
    sheet = source.publish(workbook(Players=players, Results=results))
    page = live.get("/ladder", sheet=sheet)
    assert [row[2:4] for row in rows(page)][:3] == [["Cy Young", "1510"], ["Ann Lee", "1499"], ["Bob Ray", "1491"]]
    assert [re.search(r"[Rr]ow (\d+)", row)[1] for row in page.words("#left-out li")] == [
        "2",
        *map(str, range(5, 12)),
    ]
    assert "Ann Lea" in page.words("#left-out li")[1]
    assert "secret" not in page.reply.text.lower()
    assert "secret" not in live.get("/embed", page="ladder", sheet=sheet).reply.text.replace(
        "column.5.secret", ""
    ).replace("column.3.secret", "")


def test_a_sheet_with_no_games_yet_lists_its_players(live, source):
    sheet = source.publish(workbook(Players="Name,Rating\nAnn,1600", Results="Date,White,Black,Result"))
    assert rows(live.get("/ladder", sheet=sheet)) == [["–", "", "Ann", "1600", "No game yet"]]


def test_names_and_titles_stay_text(live, source):
    results = f"White\tBlack\tResult\n{NASTY}\tBob\t1-0"
    sheet = source.publish(results)
    for page in (
        live.get("/ladder", sheet=sheet, title=f"</title>{NASTY}"),
        live.get("/ladder", sheet=sheet, title=NASTY, player=NASTY, game="1"),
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
        "attachment; filename=ladder.html",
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


def test_publish_offers_a_plain_table_and_the_builder_with_the_settings(site):
    page = site.event(results=GAMES, order="running", k="20", publish="1")
    assert rows(page, "#plain")[1] == ["2", "Ann Lee", "1499", "−11", "1–0–1"]
    assert page.select_one("#publish a")["href"] == "/embed?page=ladder&k=20&order=running"
    assert (
        "up to 2000 players"
        in site.event(results="\n".join(f"A{n} 1-0 B{n}" for n in range(1001)), publish="1").errors()[0]
    )


def test_the_starter_workbook_rates_as_it_comes(site):
    data = site.client.get("/ladder/starter.xlsx").data
    results = load_workbook(io.BytesIO(data))["Results"]
    assert results["D500"].number_format == "@"
    assert results.data_validations.dataValidation[0].formula1.startswith("'Players'!")
    assert site.event(results=data, order="running").scores()["Ann Lee"] == "1/1"


def test_the_builder_writes_what_a_later_row_could_ask(live, source, later):
    sheet = source.publish("Timestamp,Winner,Loser,Remarks\n3/14/2026 20:15:09,Ann Lee,Bob Ray,close")
    builder = live.get("/embed", page="ladder", sheet=sheet, title="Tuesdays")
    assert "Timestamp, Winner, Loser, Remarks" in builder.words("#exposed")[0]
    inputs = snippet_inputs(builder)
    assert [inputs[name] for name in ("order", "period", "dates", "title")] == ["running", "all", "mdy", "Tuesdays"]
    source.publish("Timestamp,Winner,Loser,Remarks\n4/3/2026 20:15:09,Ann Lee,Bob Ray,Bob Ray")
    later(61)
    assert rows(live.get("/ladder", **inputs))[0][-1] == "3 Apr"


@pytest.mark.parametrize(
    ("results", "inputs", "answer"),
    [
        ("Date,White,Black,Result\n04/03/2026,Ann,Bob,1-0", {}, "Day first"),
        ("Black,White,Result\nAnn,Bob,1-0", {}, "Results are the first"),
        ("White,Black,Result,Referee\nAnn,Bob,1-0,Ann", {}, "Not used"),
        ("Date,White,Black,Result\n2026-03-04,Ann,Bob,1-0", {"system": "glicko2"}, "Month by month"),
    ],
)
def test_a_question_about_the_whole_sheet_is_asked_in_the_builder(live, source, results, inputs, answer):
    asked = live.get("/embed", page="ladder", sheet=source.publish(results), **inputs)
    assert (asked.status, asked.select("#snippet")) == (400, [])
    assert rows(live.get("/ladder", **snippet_inputs(live.answer(asked, answer))))[0][2] == "Ann"


@pytest.mark.parametrize(
    ("heading", "cell", "danger"),
    [
        ("Contact", "write to ann@example.org", "e-mail"),
        ("Handy", "1711234567", "phone"),
        ("Contact", "+44 20 7946 0000", "phone"),
        ("Notes", "555-010-0199", "phone"),
        ("Geburtsdatum", "4.3.2015", "birth"),
        ("Date of birth", "04/03/1985", "birth"),
        ("Born", "1985", None),
        ("FIDE ID", "24116068", None),
        ("Sets", "11-7 9-11 11-5", None),
        ("Paid", "2026-03-04", None),
    ],
)
@pytest.mark.parametrize("hidden", [None, "Players"])
def test_no_snippet_while_the_sheet_holds_private_details(live, source, heading, cell, danger, hidden):
    sheet = source.publish(workbook(hidden, Results=GAMES, Players=f"Name,Rating,{heading}\nAnn Lee,1500,{cell}"))
    page = live.get("/embed", page="ladder", sheet=sheet)
    assert cell not in page.text.replace("04/03/2026", "")
    if danger:
        assert (page.status, page.select("#snippet, iframe"), danger in page.errors()[-1]) == (400, [], True)
    else:
        assert page.select("#snippet")


def test_a_row_typed_one_column_too_far_makes_no_player_and_stops_nothing(live, source):
    sheet = source.publish(
        workbook(Results=f"{GAMES}\n,2026-03-12,Ann Lee,Bob Ray,1-0\n2026-03-12,Ann Lea,Bob Ray,1-0")
    )
    page = live.get("/ladder", sheet=sheet)
    assert (len(rows(page)), re.findall(r"row \d", " ".join(page.words("#left-out li")))) == (3, ["row 5", "row 6"])
    assert (
        live.get("/embed", page="ladder", sheet=sheet)
        .words(".question legend")[-1]
        .startswith("Sheet “Results”, row 6: “Ann Lea”")
    )


cells = st.sampled_from(
    ["", "Ann Lee", "Bob Ray", "Ann Lea", "A & B", "1-0", "0-0", "W", "bye", "2026-03-12", "4/3/26", "x 1", "Total"]
)


@pytest.mark.parametrize("key", ["standard", "fide", "uschess", "glicko2", "dwz"])
@settings(max_examples=30, suppress_health_check=list(HealthCheck))
@given(st.lists(st.lists(cells, min_size=1, max_size=5), max_size=4))
def test_no_later_row_takes_a_ladder_down(live, source, later, key, added):
    later(61)
    sheet = source.publish("\n".join([GAMES, *map(",".join, added)]))
    inputs = {"sheet": sheet, "system": key, "period": "week", "dates": "dmy"}
    assert len(rows(live.get("/ladder", **inputs))) >= 3
    assert live.get("/ladder", player="Ann Lee", game="1", **inputs).status == 200
    assert live.get("/embed", page="ladder", **inputs).status in (200, 400)


def test_a_childs_age_stays_out_of_the_link_to_the_stakes():
    assert stakes_inputs(SYSTEMS["uschess"], Player(None, {"age": 9, "floor": 150})) == {
        "rating": "unrated",
        "floor": "150",
    }
