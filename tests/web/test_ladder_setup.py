"""From a file, a paste or a published link to a ladder's file or snippet."""

import io

import pytest

from tests.web.sheets import GAMES, ratings_on, rows, snippet_inputs, workbook


def test_the_tab_is_on_the_site_but_only_in_a_frame_that_names_it(site):
    assert site.get("/").words("header nav a") == ["Event", "Ladder", "Guide", "Embed"]
    assert "Club ladder" not in site.get("/", embed=1).words(".tabs a")
    assert site.get("/", embed=1, tabs="one-game,ladder").words(".tabs a") == ["One game", "Club ladder"]


def test_publishing_an_event_shows_its_ladder_and_a_plain_table(site):
    page = site.event(results=GAMES, order="running", k="20", publish="1")
    assert ratings_on(page) == {"Cy Young": 1510, "Ann Lee": 1499, "Bob Ray": 1491}
    assert rows(page, "#plain")[1] == ["2", "Ann Lee", "1499", "−11", "1–1"]
    assert ratings_on(site.answer(page, format="html")) == ratings_on(page)


def test_a_ladder_has_a_limit(site):
    page = site.post("/ladder/new", results="\n".join(f"A{n} 1-0 B{n}" for n in range(1001)))
    assert "up to 2000 players" in page.errors()[0]


@pytest.mark.parametrize(
    "players", ["Name;Rating\nAnn Lee;1600", "Ann Lee, 1600", "Rank,Name,Rating\n1,Ann Lee,1600"]
)
def test_one_chooser_takes_the_games_and_the_list_together(site, players):
    files = [(io.BytesIO(text.encode()), "a.csv") for text in (players, "Ann Lee 1-0 Bob")]
    page = site.post("/ladder/new", results_file=files, add_newcomers=1, k=20, results="")
    assert ratings_on(page) == {"Ann Lee": 1607, "Bob": 1493}


def test_a_column_of_labels_is_offered_and_written(sealing, source):
    sheet = source.publish("Winner,Loser,Spel\n" + "Ann,Bob,Azul\nBob,Cy,Hive\n" * 3)
    page = sealing.get("/ladder/new", sheet=sheet)
    assert page.words("#category_column option")[1] == "Spel: Azul, Hive"
    assert sealing.get("/ladder", **snippet_inputs(page)).select(".views") == []
    inputs = snippet_inputs(sealing.answer(page, category_column="Spel"))
    assert sealing.get("/ladder", **inputs).words(".views > a") == ["All", "Azul", "Hive"]


def test_a_private_name_is_a_question_before_it_goes_into_a_file(site):
    asked = site.post("/ladder/new", results=f"{GAMES}\n2026-03-12,sam@example.org,Bob Ray,1-0")
    left_out, shown = (site.answer(asked, answer, format="html") for answer in ("Leave", "Yes"))
    assert "sam@" not in left_out.reply.text
    assert set(ratings_on(left_out)) == {"Ann Lee", "Bob Ray", "Cy Young"}
    assert set(ratings_on(shown)) == {"Ann Lee", "Bob Ray", "Cy Young", "sam@example.org"}


def test_an_empty_sheet_is_asked_for_its_order_of_dates(live, source):
    asked = live.get("/embed", page="ladder", sheet=source.publish("Date,Winner,Loser"))
    assert snippet_inputs(live.answer(asked, "Month first"))["dates"] == "mdy"


def test_a_fixed_sheet_is_read_again_at_once(live, source):
    sheet = source.publish("Winner,Loser,Mail\nAnn,Bob,ann@example.org")
    refused = live.get("/embed", page="ladder", sheet=sheet)
    assert refused.status == 400
    source.publish(GAMES)
    assert snippet_inputs(live.post("/ladder/new", **refused.inputs()))["sheet"] == sheet


def test_a_link_to_one_tab_is_checked_whole_and_the_workbook_offered(live, source):
    def serving(players):
        book = workbook(Results=GAMES, Players=players)
        return source.publish(lambda request: request.reply(body=GAMES.encode() if "gid" in request.path else book))

    page = live.get("/ladder/new", sheet=serving("Name,Rating\nAnn Lee,1800") + "?gid=0", k=20)
    assert ratings_on(live.get(page.select_one("#live-sheet .note a")["href"]))["Ann Lee"] == 1786
    serving("Name,Rating,Contact\nAnn Lee,1800,call 07700 900123 after six")
    assert "phone numbers" in live.answer(page, read_again=1).errors()[0]


def test_each_row_has_its_real_reason_and_a_ladder_of_none_has_no_snippet(live, source):
    book = workbook(Results=GAMES, Players="Name,Rating\nAnn Lee,1500\nBob Ray,1600")
    page = live.get("/ladder/new", sheet=source.publish(book), system="dwz", period="month")
    assert page.select("#snippet") == []
    assert "index is missing" in page.words("#left-out li")[0].lower()
    nobody_rated = live.get("/ladder/new", sheet=source.publish(GAMES, "/2"), system="dwz", period="month")
    assert "nobody has a rating" in nobody_rated.errors()[0]


def test_the_builder_writes_what_a_later_row_could_ask(live, source, later):
    sheet = source.publish("Timestamp,Winner,Loser,Remarks\n3/14/2026 20:15:09,Ann Lee,Bob Ray,")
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
        ("Winner,Loser,X\nAnn,Bob,ff", {}, "“Winner” always wins"),
        ("Date,White,Black,Result\n2026-03-04,Ann,Bob,1-0", {"system": "glicko2"}, "Month by month"),
    ],
)
def test_a_question_about_the_whole_sheet_is_asked_in_the_builder(sealing, source, results, inputs, answer):
    asked = sealing.get("/embed", page="ladder", sheet=source.publish(results), **inputs)
    assert (asked.status, asked.select("#snippet")) == (400, [])
    assert rows(sealing.get("/ladder", **snippet_inputs(sealing.answer(asked, answer))))[0][2] == "Ann"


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
        assert page.status == 200
