ROWS = {"rating": "1800", "opponent": ["1200", "1200", "2400"], "result": ["win", "win", "loss"]}


def test_a_line_for_each_game_and_the_total(site):
    opponents, results = ["1600", "", "unrated", "1400", ""], ["win", "unplayed", "win", "draw", ""]
    page = site.get("/games", rating=1500, opponent=opponents, result=results)
    assert [[cell.get_text() for cell in row.select("td")] for row in page.select("#games tr")[1:]] == [
        ["1600", "100", "0.360", "1", "+12.8"],
        ["–", "Not counted: Bye or forfeit"],
        ["–", "Not counted: Unrated opponent"],
        ["1400", "−100", "0.640", "½", "−2.8"],
        ["1.000", "1½", "+10.0"],
    ]
    assert len(page.select_one("figure polyline")["points"].split()) == 3


def test_both_performances_and_the_gap_to_the_average(site):
    page = site.get("/games", **ROWS)
    assert [page.figure(f) for f in ("change", "performance-exact", "performance-linear")] == [
        "+0.6",
        "1862",
        "1733",
    ]
    assert page.words("tr[aria-current] th") == ["200"]


def test_the_score_still_needed(site):
    games = {"opponent": [1500] * 3, "result": ["win", "pending", "pending"]}
    assert site.get("/games", rating=1500, target=1520, **games).figure("needed") == "1½"
    assert site.get("/games", rating=1500, target=1600, **games).figure("needed") == "out of reach"


def test_a_post_goes_to_its_own_link_with_the_paste_as_rows(site):
    reply = site.client.post("/games", data={"rating": 1500, "opponent": 1400, "result": "draw", "paste": "1600 1"})
    link = "/games?rating=1500&opponent=1400&result=draw&opponent=1600&result=win#result"
    assert (reply.status_code, reply.location) == (303, link)


def test_a_list_too_long_for_a_link_is_answered_in_place(site):
    page = site.post("/games", rating=1500, paste="1500 1\n1500 0\n" * 500)
    assert (page.reply.history, page.figure("score"), page.select_one("#link")) == ((), "500", None)
    assert (len(page.select("[name=opponent]")), page.value("paste")) == (1002, "")


def test_one_game_too_many_is_refused_and_kept(site):
    page = site.post("/games", **ROWS, paste="1500 1\n" * 998)
    assert "more than 1000 games" in page.errors()[0]
    assert page.value("paste").count("\n") == 998


def test_more_rows_need_no_script_and_lose_nothing(site):
    page = site.post("/games", rating="", opponent=["16oo", *[""] * 4], result=[""] * 5, more=1)
    assert (page.status, len(page.select("[name=opponent]")), page.value("opponent")) == (200, 10, "16oo")


def test_errors_name_the_game_and_the_line(site):
    page = site.post("/games", rating=1500, opponent=["1600", "", "x"], result=["", "", "win"], paste="\n1 850 0")
    assert [error[:7] for error in page.errors()] == ["Game 1:", "Game 3:", "Line 2:"]
    assert page.value("paste") == "\n\n1 850 0"  # a browser drops the first line break


def test_pasted_games_become_rows_that_ask_for_what_they_lack(site):
    page = site.post("/games", system="glicko2", rating=1500, rd=80, paste="1600 1")
    assert page.errors()[0].startswith("Game 1: Enter your opponent’s RD")
    assert page.value("opponent") == "1600"
