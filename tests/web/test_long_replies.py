"""A reply holds no more than a person can use, and one with names in it is not kept."""

import gzip
import tracemalloc

import pytest
from werkzeug.test import encode_multipart

PAIRS = "\n".join(f"Winner{number}x 1-0 Loser{number}x" for number in range(600))


def test_standings_come_in_pages_and_the_file_has_everyone(site):
    first = site.event(results=PAIRS)
    assert first.words(".pages option") == ["1 to 1000 of 1200", "1001 to 1200 of 1200"]
    second = site.answer(first, **{"page.players": "2"})
    assert (len(first.scores()), len(first.scores() | second.scores())) == (1000, 1200)
    assert len(site.ratings(results=PAIRS)) == 1200


@pytest.mark.parametrize("page", ["0", "2", "-1", "x", "9" * 5000])
def test_a_page_that_is_not_there_is_the_first(site, page):
    reply = site.event(results="Ann 1-0 Bob", **{"page.players": page})
    assert (list(reply.scores()), reply.select(".pages")) == (["Ann", "Bob"], [])


def test_a_players_games_come_in_pages_with_the_total_of_all(site):
    first = site.event(results="Ann 1-0 Bob\n" * 1001 + "Ann 0-1 Cy", show="Ann")
    assert len(first.select("#games tbody tr")) == 1000
    button = first.select_one(".answer .pages button")
    menu = first.select_one(".answer .pages select")
    second = site.answer(first, **{button["name"]: button["value"], menu["name"]: "2"})
    assert second.words("#games tbody :is(th, .words)") == ["1001", "Bob", "1002", "Cy"]
    # 20 × (1001 − 1002 × 0.5)
    assert second.words("#games tfoot td")[-1] == "+10000.0"


def test_games_not_counted_come_in_pages(site):
    results = "Ann 1-0 Bob\n" + "Ann +/- Bob\n" * 1000 + "Cy 1-0 bye"
    page = site.event(results=results, **{"page.not-counted": "2"})
    assert page.words("#not-counted :is(summary, li)") == ["Not counted: 1001", "Cy: Bye"]


def noted(players, note):
    return "Name,Rating,Notes\n" + "\n".join(f"Member{number}x,1500,{note}" for number in range(players))


def test_a_long_ratings_file_is_downloaded_and_not_shown(site):
    page = site.event(noted(600, "n" * 9000), "Member1x 1-0 Member2x", next="1")
    assert (page.select("#csv"), page.value("results")) == ([], "Member1x 1-0 Member2x")
    assert "too long for the Players box" in page.words("#result [role=alert]")[0]


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
def test_a_long_box_comes_back_whole_in_little_memory(site, encoding):
    text = "&" * 2_000_000 + "🙂"
    site.event(results="Ann 1-0 Bob")
    boundary, body = encode_multipart({"results": text})
    request = {"data": body, "content_type": f"multipart/form-data; boundary={boundary}"}
    tracemalloc.start()
    try:
        with site.client.post("/event", headers={"Accept-Encoding": encoding}, **request) as reply:
            peak = tracemalloc.get_traced_memory()[1]
            page = gzip.decompress(reply.data) if encoding == "gzip" else reply.data
    finally:
        tracemalloc.stop()
    assert f">{'&amp;' * 2_000_000}🙂</textarea>".encode() in page
    # One escaped string of it would be 40 MB.
    assert peak < 40_000_000


def test_only_the_boxes_take_a_long_text(site):
    page = site.event(results="Ann 1-0 Bob", k="&" * 600_000)
    assert (page.status, "Only the Players and Results" in page.text) == (413, True)


def test_a_plain_post_of_too_many_escapes_is_told_what_to_do(site):
    reply = site.client.post(
        "/event", data="results=" + "%26" * 1_500_001, content_type="application/x-www-form-urlencoded"
    )
    assert (reply.status_code, "multipart/form-data" in reply.text) == (413, True)


def test_a_table_of_too_many_different_cells_is_refused(site):
    rows = (",".join(f"{row}.{column}" for column in range(99)) for row in range(6100))
    assert (
        "600,000 different"
        in site.event("Name,Rating" + ",Notes" * 97 + "\n" + "\n".join(rows), "A 1-0 B").errors()[0]
    )


def test_thousands_of_blank_rows_get_a_short_refusal(site):
    page = site.post("/games", rating="1500", opponent=[""] * 11_990 + ["1600"])
    assert (page.status, page.value("paste"), len(page.reply.data) < 50_000) == (400, "1600", True)


def test_rows_far_past_the_limit_come_back_as_lines_to_paste(site):
    page = site.post("/games", rating="1500", opponent=["1600"] * 3000, result=["win"] * 3000)
    rows, lines = page.select("[name=opponent][value='1600']"), page.value("paste").splitlines()
    assert (len(rows), lines) == (1050, ["1600; win"] * 1950)
    assert "more than 1000 games" in page.errors()[0]


@pytest.mark.parametrize("inputs", [{}, {"format": "csv"}, {"format": "xlsx"}, {"k": "wrong"}, {"next": "1"}])
def test_nothing_with_members_names_may_be_stored(site, inputs):
    reply = site.client.post("/event", data={"results": "Ann 1-0 Bob", "order": "start", **inputs})
    assert reply.headers["Cache-Control"] == "no-store"


def test_a_paste_may_not_be_stored_but_a_result_may(site):
    paste = "White,Black,Result\nAnn,Bob,1-0"
    assert site.get("/games", paste=paste).reply.headers["Cache-Control"] == "no-store"
    assert site.post("/games", paste=paste).reply.headers["Cache-Control"] == "no-store"
    assert "Cache-Control" not in site.get("/", rating=1500, opponent=1600).reply.headers
