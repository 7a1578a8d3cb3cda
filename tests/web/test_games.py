import pytest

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


def chart(page):
    """The ratings that the line passes through, read off its axis."""
    low, _, high = ((float(label["y"]), float(label.text)) for label in page.select_one("figure").select(".up"))
    heights = [float(point.split(",")[1]) for point in page.select_one("polyline")["points"].split()]
    return [low[1] + (height - low[0]) * (high[1] - low[1]) / (high[0] - low[0]) for height in heights]


def test_the_chart_and_the_table_follow_a_floor(site):
    games = {"opponent": [1500] * 3, "result": ["loss", "loss", "win"]}
    page = site.get("/games", rating=1500, k=32, floor=1490, order="running", **games)
    assert chart(page) == pytest.approx([1500, 1490, 1490, 1506.5], abs=0.5)
    assert page.words("#games tbody td:last-child") == ["−10.0", "0.0", "+16.5"]


def test_opponents_not_yet_known_are_taken_at_the_average(site):
    games = {"opponent": [2000, 1950, 2050, "", ""], "result": ["win", "draw", "draw", "pending", "pending"]}
    page = site.get("/games", rating=1980, target=1998, **games)
    assert page.figure("needed") == "1½"
    assert "taken at 2000" in page.words(".note")[0]
    assert "even a guess" in site.get("/games", rating=1980, opponent="", result="pending").errors()[0]


def test_the_score_needed_says_why_there_is_none(site):
    games = {"rating": 1500, "target": 1520, "opponent": [1500, "unrated"], "result": ["win", "pending"]}
    assert "will not count, as its opponent is unrated" in site.get("/games", **games).words(".figures")[0]
    assert "order of the results matters" in site.get("/games", **games, order="running").words(".figures")[0]


@pytest.mark.parametrize("result", ["win", ""])
def test_a_bye_needs_no_result(site, result):
    page = site.get("/games", rating=1500, opponent=[1500, "Bye"], result=["win", result])
    assert (page.figure("change"), page.words("#games td.quiet")) == ("+10.0", ["Not counted: Bye or forfeit"])


@pytest.mark.parametrize(("answer", "score"), [("Replace", "½"), ("Add", "2½")])
def test_a_second_paste_asks_whether_it_replaces_the_rows(site, answer, score):
    asked = site.answer(site.get("/games", **ROWS), paste="1600 ½")
    assert (asked.status, asked.value("paste")) == (400, "1600 ½")
    page = site.answer(asked, answer)
    assert (page.figure("score"), page.select("[name=paste_mode][checked]")) == (score, [])


def test_rows_are_removed_and_cleared_with_no_script(site):
    page = site.get("/games", **ROWS, k=32)
    assert site.answer(page, remove=2).inputs()["opponent"][:3] == ["1200", "2400", ""]
    cleared = site.answer(page, clear=1)
    assert (cleared.status, set(cleared.inputs()["opponent"]), cleared.value("k")) == (200, {""}, "32")


def test_trying_another_system_loses_nothing(site):
    page = site.get(
        "/games", system="glicko2", k=32, rating=1500, rd=80, opponent=1600, result="win", opponent_rd=70
    )
    for key in "uschess", "standard", "glicko2":
        page = site.answer(page, system=key)
    assert [page.value(name) for name in ("elo.k", "rd", "opponent_rd")] == ["32", "80", "70"]
    assert "k=" not in page.select_one("#link")["value"]


def follow(site, page, *labels):
    for label in labels:
        page = site.get(page.find("a", string=label)["href"])
    return page


def test_typed_games_outlast_a_visit_to_other_pages(site):
    page = site.get("/games", **ROWS, target=1810)
    one_game = follow(site, page, "Guide", "Embed", "Event", "Totals", "One game")
    assert one_game.value("opponent") == ""
    one_game = site.answer(one_game, opponent=1900, result="draw")
    back = follow(site, one_game, "Several games")
    assert back.words("#result") == page.words("#result")
    assert follow(site, back, "One game").value("opponent") == "1900"


def test_what_no_link_can_hold_stays_open_in_its_own_tab(site):
    for page in site.post("/games", rating=1500, paste="1500 1\n" * 500), site.event("", "Ann 1-0 Bob"):
        assert page.find("a", string="Guide")["target"] == "_blank"
    assert not site.get("/games", **ROWS).select("nav [target]")


def test_one_performance_leads(site):
    page = site.get("/games", system="fide", rating=1500, opponent=[1600, 1700], result=["win", "loss"])
    assert [figure["data-field"] for figure in page.select("#performances [data-field]")] == [
        "performance-exact",
        "performance-linear",
    ]
    assert not page.select_one("#performances").has_attr("open")


def test_the_example_rates_all_its_games_whatever_a_link_presets(site):
    assert site.get("/games", system="glicko2", opponent_rd=50).figure("score") == "3½"


def test_a_fide_month_goes_in_together(site):
    assert "all of a month’s games together" in site.get("/games", system="fide").words("#other_games-help")[0]


SWISS = "No.\tName\tRtg\t1.Rd\n1\tAnn\t2000\t2w1\n2\tBob\t1800\t1b0\n3\tCy\t1600\t4w1\n4\tDi\t1600\t3b0"


def pick(site, page, name):
    option = next(radio for radio in page.select(".question input") if radio.parent.get_text().strip() == name)
    return site.answer(page, **{option["name"]: option["value"]})


def test_a_rating_that_the_table_filled_in_follows_the_pick(site):
    ann = site.answer(site.post("/games", system="fide", k=20, paste=SWISS), "Ann")
    cy = pick(site, ann, "Cy")
    assert cy.value("rating") == "1600"
    assert cy.figure("change") == "+10.00"


@pytest.mark.parametrize(
    ("answer", "rating", "k"), [("1600, from the table, and", "1600", ""), ("1650, from the form", "1650", "40")]
)
def test_a_typed_rating_that_differs_from_the_table_is_a_question(site, answer, rating, k):
    asked = site.answer(site.post("/games", system="fide", rating=1650, k=40, paste=SWISS), "Cy")
    assert "the table has 1600 for Cy, but the form has 1650" in asked.errors()[0]
    page = site.answer(asked, answer)
    assert page.status == 200
    assert page.value("rating") == rating
    assert page.value("k") == k


def test_a_filled_in_rating_that_the_user_changed_is_asked_about_at_the_next_pick(site):
    ann = site.answer(site.post("/games", system="fide", paste=SWISS), "Ann")
    ann.select_one("#rating")["value"] = "2010"
    assert "the form has 2010" in pick(site, ann, "Cy").errors()[0]


def test_each_row_shows_its_change_and_a_pending_game_its_stakes(site):
    page = site.get("/games", rating=1500, opponent=[1500, "", 1600], result=["win", "", "pending"])
    assert page.words(".row:not(.heads) .worth")[:3] == ["+10.0", "", "Win +12.8 Draw +2.8 Loss −7.2"]
    assert page.words("#games .stakes") == ["Win +12.8 Draw +2.8 Loss −7.2"]


def test_a_pending_games_stakes_follow_from_the_games_before_it(site):
    # After the win the rating is 1516, so the next game is between equals.
    games = {"opponent": [1500, 1516], "result": ["win", "pending"]}
    page = site.get("/games", rating=1500, k=32, order="running", **games)
    assert page.words("#games .stakes") == ["Win +16.0 Draw 0.0 Loss −16.0"]


def test_the_example_puts_no_figure_beside_an_empty_row(site):
    assert set(site.get("/games").words(".worth")) == {""}


@pytest.mark.parametrize(("opponent", "notes"), [(2400, 1), (1900, 0)])
def test_seven_strong_rounds_point_to_the_norms(site, opponent, notes):
    page = site.get("/games", system="fide", rating=2300, opponent=[opponent] * 7, result=["draw"] * 7)
    assert ["Add the remaining rounds" in text for text in page.words("#goals")] == [True] * notes


def test_with_k_blank_each_k_has_its_own_score_needed(site):
    # Two wins over equals give 2 × 0.5 × K: 20 points at K 20, and 40 at K 40.
    page = site.get("/games", system="fide", rating=1500, target=1540, opponent=[1500] * 2, result=["pending"] * 2)
    assert page.figure("needed") == "out of reach"
    assert page.figure("needed-k40") == "2"


FOUR_PLAYERS = """[White "Ann"] [Black "Bob"] [Result "1-0"] [WhiteElo "2000"] [BlackElo "2000"]

1-0

[White "Cy"] [Black "Di"] [Result "1-0"] [WhiteElo "1800"] [BlackElo "1800"]

1-0

[White "Ed"] [Black "Di"] [Result "1-0"] [WhiteElo "-"] [BlackElo "1800"]

1-0
""".replace("] [", "]\n[")


def picked(site, name, **inputs):
    return site.answer(site.post("/games", paste=FOUR_PLAYERS, system="fide", **inputs), name)


def sent_again(site, page, **changes):
    return site.post("/games", **page.inputs() | changes)


def test_a_k_leaves_with_its_player(site):
    ann = sent_again(site, picked(site, "Ann"), k="40")
    assert ann.figure("change") == "+20.00"
    assert pick(site, ann, "Cy").figure("change") == "+10.00"


def test_a_clubs_k_stays_for_the_next_player(site):
    ann = sent_again(site, picked(site, "Ann"), system="standard", drawn_for="standard", k="40")
    assert pick(site, ann, "Cy").figure("change") == "+20.0"


def test_the_picker_outlasts_calculate_and_a_choice_of_k(site):
    ann = sent_again(site, sent_again(site, picked(site, "Ann")), use="k=40")
    assert ann.value("k") == "40"
    assert pick(site, ann, "Cy").value("rating") == "1800"


def test_a_typed_row_outlasts_another_pick(site):
    inputs = picked(site, "Ann").inputs()
    inputs["opponent"][1], inputs["result"][1] = "1999", "loss"
    cy = pick(site, site.post("/games", **inputs), "Cy")
    assert cy.inputs()["opponent"][:3] == ["1999", "1800", ""]
    assert "1 game that is not from the table" in cy.words("#result")[0]


@pytest.mark.parametrize("change", [{"clear": "1"}, {"paste": "1500 1", "paste_mode": "replace"}], ids=str)
def test_a_picked_players_values_leave_with_their_games(site, change):
    page = sent_again(site, picked(site, "Ann"), k="40", **change)
    assert (page.value("rating"), page.value("k")) == ("", "")


def test_a_rating_typed_with_a_new_paste_is_kept(site):
    page = sent_again(site, picked(site, "Ann"), rating="1500", k="40", paste="1500 1", paste_mode="replace")
    assert page.figure("change") == "+20.00"


def test_a_filled_in_unrated_is_in_the_pages_language(site):
    assert picked(site, "Di", lang="fr").inputs()["opponent"][1] == "non classé"


def test_games_that_are_all_pending_lead_with_the_stakes(site):
    page = site.get("/games", rating=1500, opponent=1600, result="pending")
    assert (page.words("#answer"), page.figure("if-win")) == (["What is at stake"], "+12.8")
