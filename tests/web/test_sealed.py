"""Links that hold a sheet's whole reading, and keep its address off the club's page."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from calculator import rate_sheet
from calculator.export import json
from calculator.export.ladder_page import ladder_page
from calculator.web.http.hosting import Hosting
from calculator.web.live.seal import opened, sealed
from tests.web.sheets import ratings_on, snippet_inputs, workbook

SECRET, OTHER = "a-secret-that-is-only-for-these-tests", "another-secret-that-replaces-the-first"
HEADER = "Date,Player 1,Player 2,Score 1,Score 2"
ROWS = ["2026-03-04,Ann,Bob,3,1", "2026-03-04,Cy,Bob,3,2", "2026-03-11,Bob,Ann,3,0"]
# At K 20 from 1500: Ann 1510 and Bob 1490; Cy 1509.7 and Bob 1480.3; then Bob 1491.1 and Ann 1499.1.
RATINGS = {"Ann": 1499, "Bob": 1491, "Cy": 1510}
# Then Cy beats Ann, and gains 20 × 0.485.
WITH_ONE_MORE = {"Ann": 1489, "Bob": 1491, "Cy": 1519}


def log(header=HEADER, row="{}", more=()):
    return "\n".join([header, *map(row.format, ROWS), *more])


@pytest.fixture
def club(hosted, source):
    """Makes a sealed link for a workbook. Each visit is to a new server, which has no good copy to fall back on."""

    class Club:
        def __init__(self, settings=None, **tabs):
            self.address = source.publish(workbook(**tabs), "/the-sheet")
            self.link = snippet_inputs(self.site().get("/ladder/new", sheet=self.address, k=20, **settings or {}))

        def site(self, secret=SECRET):
            return hosted(sheet_origins=source.origin, secret=secret)

        def visit(self, secret=SECRET, **inputs):
            return self.site(secret).get("/ladder", **self.link | inputs)

        def edited(self, **tabs):
            source.publish(workbook(**tabs), "/the-sheet")
            return self.visit()

    return Club


@pytest.mark.parametrize(
    "tabs",
    [
        {"Spring": log()},
        {"Results": log(f"Table,{HEADER}", "2,{}")},
        {"Results": log(HEADER.replace("Player 1", "Playe"))},
        {"Results": log(f"{HEADER},Toss winner", "{},Bob")},
        {"Results": "\n".join(",".join(line.split(",")[::-1]) for line in log().split("\n"))},
        {"Backup": log(more=["2026-03-12,Cy,Ann,3,0"]), "Results": log()},
        {"Results": log(), "Ratings": "Name,Rating\nAnn,1900"},
        {"Results": log(more=["2026-03-12,Loading...,Ann,3,0"])},
    ],
    ids=["renamed", "inserted", "mistyped", "toss", "moved", "backup", "ratings", "placeholder"],
)
def test_an_ordinary_edit_changes_no_old_game(club, tabs):
    assert ratings_on(club(Results=log()).edited(**tabs)) == RATINGS


@pytest.mark.parametrize(
    "tabs",
    [
        {"Results": log(f"{HEADER},Winner", more=["2026-03-12,Cy,Ann,3,0,Cy"])},
        {"Results": log(more=["2026-03-12,Cy,Ann,2,0,11-7 11-5"])},
        {"Results": log(), "April": f"{HEADER}\n2026-04-01,Cy,Ann,3,0"},
        {
            "Results": log(),
            "Form": "Timestamp,Who played White?,Who played Black?,Who won?\n2026-04-01 19:00,Ann,Cy,Cy",
        },
    ],
    ids=["winner", "sets", "same headings", "form"],
)
def test_a_new_game_counts(club, tabs):
    assert ratings_on(club(Results=log()).edited(**tabs)) == WITH_ONE_MORE


@pytest.mark.parametrize(
    ("heading", "cell"), [("Winner", "Ann"), ("Result", "0-1"), ("Rated", "no"), ("Partner", "Di")]
)
def test_a_row_that_a_new_column_contradicts_is_left_out_and_named(club, heading, cell):
    page = club(Results=log()).edited(Results=log(f"{HEADER},{heading}", more=[f"2026-03-12,Cy,Ann,3,0,{cell}"]))
    assert ratings_on(page) == RATINGS
    assert "row 5" in page.words("#left-out li")[0]


@pytest.mark.parametrize(("heading", "cell"), [("Winner", "Cy"), ("Loser", "Ann"), ("Result", "1-0")])
def test_a_row_that_a_new_column_agrees_with_counts(club, heading, cell):
    page = club(Results=log()).edited(Results=log(f"{HEADER},{heading}", more=[f"2026-03-12,Cy,Ann,3,0,{cell}"]))
    assert ratings_on(page) == WITH_ONE_MORE


def test_another_tab_is_not_published_but_members_hear_of_it(club):
    page = club(Results=log()).edited(Results=log(), Juniors="Winner,Loser\nKim,Lou")
    assert ratings_on(page) == RATINGS
    assert page.words("#tabs-left-out summary") == ["1 tab of the sheet is not counted yet"]
    assert "Juniors" not in page.reply.text


def test_a_newcomers_column_and_another_seat_count(club):
    columns = "Date,Ann,Bob,Cy\n2026-03-04,9,5,\n2026-03-05,,7,8"
    assert "Di" in ratings_on(
        club(Results=columns).edited(Results=columns.replace("Cy", "Cy,Di") + "\n2026-03-06,4,,,6")
    )
    seats = "Player 1,Player 2,Player 3,Winner\nAnn,Bob,Cy,Ann"
    assert "Di" in ratings_on(
        club(Results=seats).edited(Results=seats.replace("Winner", "Winner,Player 4") + "\nAnn,Bob,Cy,Di,Di")
    )


def test_starting_ratings_stay_when_their_heading_changes(club):
    ladder = club(Results=log(), Players="Name,Rating\nAnn,1700\nBob,1500\nCy,1500")
    before = ratings_on(ladder.visit())
    assert before["Ann"] > 1680
    assert ratings_on(ladder.edited(Results=log(), Players="Name,Seed\nAnn,1700\nBob,1500\nCy,1500")) == before


def test_a_column_that_is_gone_gets_a_plain_message(club):
    page = club(Results=log()).edited(Results="Date,Player 1,Player 2,Score 1\n2026-03-04,Ann,Bob,1")
    assert page.status == 400
    assert "the club must look at its sheet" in page.reply.text


@pytest.mark.parametrize(
    "inputs",
    [{}, {"player": "Ann"}, {"night": "1"}, {"wall": "1"}, {"format": "json"}, {"category": "x"}, {"embed": ""}],
)
def test_no_page_holds_the_address_or_a_column_that_was_not_chosen(club, inputs):
    ladder = club(
        Results=log(f"{HEADER},Notes", "{},owes subs"), Contacts="Who,Number\nAnn,07700 900123\nCy,07700 900456"
    )
    extra = {
        "category_column": "Notes",
        "results.column.6.notes": "category",
        "results.tab.contacts": "use",
        "k": "99",
    }
    text = ladder.visit(**extra | inputs).reply.text
    assert not re.search("the-sheet|owes subs|900123|Contacts", text + str(ladder.link))
    assert ratings_on(ladder.visit(**extra)) == RATINGS


def test_a_visitor_can_pick_only_a_view_that_is_offered_and_not_sealed(club):
    games = "Game,Winner,Loser\nGo,Ann,Bob\nHive,Cy,Di"
    assert club(Results=games).visit(category="Go").status == 400
    assert set(ratings_on(club({"category_column": "Game"}, Results=games).visit(category="go"))) == {"Ann", "Bob"}
    only_go = club({"category_column": "Game", "category": "Go"}, Results=games)
    assert set(ratings_on(only_go.visit(category="Hive"))) == {"Ann", "Bob"}


def test_a_bad_token_gets_a_message_and_fetches_nothing(club, source):
    ladder = club(Results=log())
    token, fetches = ladder.link["club"], len(source.requests)
    altered = token[:40] + ("A" if token[40] != "A" else "B") + token[41:]
    for page in (
        *(ladder.visit(club=bad) for bad in (token[:-5], altered, "", "2.é")),
        ladder.visit(OTHER),
        ladder.visit(""),
    ):
        assert (page.status, "cut short" in page.reply.text) == (400, True)
    assert len(source.requests) == fetches


def test_a_secret_can_be_replaced(club):
    assert ratings_on(club(Results=log()).visit(f"{OTHER} {SECRET}")) == RATINGS
    assert opened(sealed({"k": "20"}, [OTHER, SECRET]), [OTHER]) == {"k": "20"}


def test_a_short_secret_is_refused_and_not_repeated():
    with pytest.raises(ValueError, match="at least 32") as refusal:
        Hosting.read(secret="hunter2")
    assert "hunter2" not in str(refusal.value)


def test_a_token_of_version_1_opens():
    token = (
        "1.gAAAAABrO9leE9VoCWkbcxPlxvZlGvU3OEYGwmkvnoTw4KOTNo3zpcM_iW9bvNdOTNrZ5HFaPO4Ag1"
        "SyUQeFeS0O5ddL2FG1wTgevcjxDTziHfZc0Un2u5M"
    )
    assert opened(token, [SECRET]) == {"sheet": "https://club.example/games.csv", "k": "20"}


def test_a_usual_token_fits_a_qr_code(club):
    held = opened(club(Results=log(), Players="Name,Rating\nAnn,1600").link["club"], [SECRET])
    key = "2PACX-1vQm7Hk2Zr9tXb4LwN8cYp0sJd6FgA3eUoV5iTq1xKnBzRyW-MlC_hD7jS2aE9fG4uP8oI6vXt0kZbNrLwYcQ"
    held |= {
        "sheet": f"https://docs.google.com/spreadsheets/d/e/{key}/pub?output=xlsx",
        "title": "Tuesday night club",
    }
    assert len(sealed(held | {"form": "https://forms.gle/Zr9tXb4LwN8cYp0sJ"}, [SECRET])) < 600


def test_the_token_and_the_address_together_open_the_builder(club):
    ladder = club({"title": "Tuesdays"}, Results=log())
    alone = ladder.site().get("/ladder/new", club=ladder.link["club"])
    assert not re.search("Tuesdays|the-sheet", alone.reply.text)
    assert "Tuesdays" not in ladder.site().answer(alone, sheet=f"{ladder.address}-other").reply.text
    reopened = ladder.site().answer(alone, sheet=ladder.address)
    assert (reopened.value("title"), reopened.value("k")) == ("Tuesdays", "20")


def test_with_no_secret_a_snippet_is_given_only_if_it_exposes_nothing(live, source):
    plain = live.get("/ladder/new", sheet=source.publish(workbook(Results=log())))
    assert "sheet" in dict(parse_qsl(urlsplit(plain.select_one("#link")["value"]).query))
    more = workbook(Results=log(f"{HEADER},Notes", "{},owes subs"), Subs="Who,Paid\nAnn,no")
    refused = live.get("/ladder/new", sheet=source.publish(more, "/more"))
    assert refused.select("#snippet") == []
    assert refused.words("#exposed li") == ["the column “Notes”", "the tab “Subs”"]


@pytest.mark.parametrize("kind", ["html", "json"])
def test_a_ladder_shows_no_id_and_no_contact(kind):
    games = "White,Black,Result,White ID,Black ID\nAnn,Bob,1-0,ann@example.org,7\nAnn,Bob,0-1,9876,7"
    players = "Name,Rating\nBob,1500\nKen Adams 07700 900777,1500\nEd 612345678,1500\nFay 555-0123,1500"
    sheet = rate_sheet(games, players, as_ladder=True, add_newcomers=True)
    text = "".join(ladder_page(sheet) if kind == "html" else json.encoded(json.of_ladder(sheet)))
    assert not re.search("example.org|9876|900777|612345678|555-0123", text)
    assert sorted(one.name for one in sheet.players) == ["Ann", "Ann (2)", "Bob", "Ed", "Fay", "Ken Adams"]
