import pytest

LIST, RESULTS = "Ann,1600\nBob,1500\nIdle,1550", "Bob 3-1 Ann\nAnn +/- Bob"


def test_the_table_and_what_is_said_below_it(site):
    page = site.event(LIST, RESULTS)
    assert [
        [cell.get_text() for cell in row.select("td, th")][:9] for row in page.select("#standings tbody tr")
    ] == [
        ["1", "Ann", "1600.0", "1", "0", "0.640", "−12.8", "1587.2", "–"],
        ["2", "Idle", "1550.0", "0", "0", "0.000", "0.0", "1550.0", "–"],
        ["3", "Bob", "1500.0", "1", "1", "0.360", "+12.8", "1512.8", "–"],
    ]
    assert page.words("#not-counted li") == ["Ann – Bob: Forfeit"]
    assert page.words("#first-games li") == ["Bob beat Ann, 3–1"]
    assert page.select_one("#csv").get_text().encode("utf-8-sig") == site.saved(LIST, RESULTS)


def test_a_players_working_is_that_of_the_one_game_page(site):
    page = site.event(LIST, RESULTS, show="bob")
    assert page.words("#steps li") == site.get("/", rating=1500, opponent=1600, result="win").words("#steps li")
    assert page.words("#games tbody td")[0] == "Ann"


def test_event_or_ladder_must_be_chosen_under_elo_only(site):
    assert "ladder" in site.event(LIST, RESULTS, order="").errors()[0]
    assert site.event(LIST, RESULTS, order="", system="fide").status == 200


def test_all_mistakes_show_at_once_and_uploads_come_back(site):
    page = site.event(b"Ann,16OO\nBob,1500", b"Bobb,Ann,maybe\nAnn 0-0 Bob", k="x")
    assert [error[:16] for error in page.errors()] == [
        "Players – Line 1",
        "K-factor must be",
        "Line 1: The resu",
        "Line 1: “Bobb” i",
        "Line 2: 0-0 may ",
    ]
    assert (page.value("players"), page.value("results")) == ("Ann,16OO\nBob,1500", "Bobb,Ann,maybe\nAnn 0-0 Bob")


def test_a_flood_of_mistakes_is_cut_short(site):
    assert len(site.event(LIST, "nonsense\n" * 500).errors()) == 1
    errors = site.event(LIST, "".join(f"P{number} 1-0 P{number}\n" for number in range(500))).errors()
    assert (len(errors), "more problems" in errors[0]) == (51, True)


def test_a_newcomer_is_added_only_when_asked(site):
    assert site.event(LIST, "New 1-0 Bob").status == 400
    assert site.ratings(LIST, "New 1-0 Bob", "Previous", add_newcomers=1, start=1200)["New"] == "1200.00"
    assert "Added as newcomers: New." in site.event(LIST, "New 1-0 Bob", add_newcomers=1).words(".note")


def test_doubles_are_refused_where_they_have_no_meaning(site):
    assert "only games between two players" in site.event("", "A & B 1-0 C & D", system="fide").errors()[0]


def test_the_next_event_starts_from_the_new_ratings(site):
    page = site.event(LIST, RESULTS, next=1, add_newcomers=1)
    assert (page.status, page.value("results"), page.select("#add_newcomers[checked]")) == (200, "", [])
    assert site.ratings(page.value("players"), "Ann,bye")["Ann"] == "1587.20"


def test_the_example_fills_empty_boxes_only(site):
    page = site.event(example=1, order="")
    assert page.status == 200
    assert len(site.answer(page).scores()) == 5
    assert site.event(LIST, example=1).value("players") == LIST


def test_names_stay_text_and_out_of_addresses(site):
    page = site.event("", 'White,Black,Result\n<img src=x>Ann,"""Bob",1-0', show='"Bob')
    assert (page.words("#standings tbody th"), page.img) == (["<img src=x>Ann", '"Bob'], None)
    addresses = [tag.get("href") or tag.get("action") or tag["value"] for tag in page.select("a, form, #link")]
    assert not [address for address in addresses if "Ann" in address or "Bob" in address]
    assert site.get("/event", results="Ann 1-0 Bob", order="start").value("results") == ""


def test_how_it_was_read_adds_up_and_is_folded(site):
    results = "Club night\nBoard,White,Black,Result,Opening\n1,Ann,Bob,1-0,French\n2,Ann,New,1-0,\n3,Bob,bye,1,"
    page = site.event("Ann,1600\nBob,1500\nNew,", results, system="fide")
    assert not page.select_one("#reading").has_attr("open")
    assert page.words("#reading > p")[0] == "3 players and 3 games: 1 counted, 2 not counted."
    assert len(page.select("#not-counted li")) == 2
    assert page.words(".columns em") == ["Not used", "White", "Black", "Result, such as 3-1 or Win", "Not used"]
    assert "Line 1: “Club night”" in page.words("#reading li")


def test_a_game_left_out_for_both_players_is_listed_once(site):
    page = site.event("", "Ann 1-0 Bob", system="fide")
    assert page.words("#not-counted li") == ["Ann – Bob: Unrated opponent"]


def test_a_changed_role_rates_again_and_travels_in_the_link(site):
    results = "Winner,Loser\nAnn,Bob"
    page = site.event("", results)
    assert "column" not in page.select_one("#link")["value"]
    page = site.answer(page, **{page.select_one("[name$='.show']")["name"]: "1"})
    left, right = (menu["name"] for menu in page.select(".columns select"))
    page = site.answer(page, **{left: "loser", right: "winner"})
    assert page.scores()["Bob"] == "1/1"
    next_week = site.get(page.select_one("#link")["value"])
    assert site.answer(next_week, results=results).scores()["Bob"] == "1/1"
    assert site.answer(next_week, results="White,Black,Result\nAnn,Bob,1-0").scores()["Bob"] == "0/1"
    assert site.answer(page, **{left: "winner"}).words("#first-games p") == [
        "Choose the columns that hold the players."
    ]


@pytest.mark.parametrize("button", [{"format": "csv"}, {"format": "xlsx"}, {"next": "1"}, {"show": "Bob"}])
@pytest.mark.parametrize("change", [{"k": "40"}, {"results": "Ann 1-0 Bob"}])
def test_a_button_acts_only_on_the_table_that_was_shown(site, button, change):
    page = site.answer(site.event(LIST, RESULTS), **change, **button)
    assert "have changed" in page.words("[role=alert]")[0]
    assert (page.select("#steps"), len(page.scores())) == ([], 3)
    pressed = site.client.post("/event", data=page.inputs() | button)
    assert (pressed.status_code, b"have changed" in pressed.data) == (200, False)


def test_glicko_standings_show_rd(site):
    page = site.event("", "Ann 1-0 Bob", system="glicko2")
    first_row = page.words("#standings tbody tr:first-child > *")
    assert first_row[page.words("#standings thead th").index("RD")] == "290.32"


def test_steps_say_who_finished_above_whom_and_who_played_with_whom(site):
    page = site.event("", "Ed > Ann = Bob > Cy > Di\nAnn & Di 1-0 Bob & Cy", show="Ann")
    assert page.words("#steps .quiet")[:2] == [
        "Ann finished above Cy; Di. Ann finished level with Bob. Ann finished below Ed.",
        "Ann played with Di. Ann played against Bob & Cy.",
    ]
    assert page.words("#steps .sum")[0] == "(2 + 1 × 0.5) ÷ 4 + (1 + 0 × 0.5) ÷ 1 = 1.625"
    assert page.words("#games td.words")[-1] == "Bob & Cy (with Di)"
