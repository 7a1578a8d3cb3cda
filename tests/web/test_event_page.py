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
    assert "“3-1” counts as one game" in page.words(".note")[0]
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
        "Results – Line 1",
        "Results – Line 2",
        "K-factor must be",
    ]
    assert (page.value("players"), page.value("results")) == ("Ann,16OO\nBob,1500", "Bobb,Ann,maybe\nAnn 0-0 Bob")


def test_a_flood_of_mistakes_is_cut_short(site):
    errors = site.event(LIST, "nonsense\n" * 500).errors()
    assert (len(errors), "more problems" in errors[-1]) == (51, True)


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
    assert len(site.ratings(page.value("players"), page.value("results"))) == 5
    assert site.event(LIST, example=1).value("players") == LIST


def test_names_stay_text_and_out_of_addresses(site):
    page = site.event("", '<img src=x>Ann,"""Bob",1-0', show='"Bob')
    assert (page.words("#standings tbody th"), page.img) == (["<img src=x>Ann", '"Bob'], None)
    addresses = [tag.get("href") or tag.get("action") or tag["value"] for tag in page.select("a, form, #link")]
    assert not [address for address in addresses if "Ann" in address or "Bob" in address]
    assert site.get("/event", results="Ann 1-0 Bob", order="start").value("results") == ""
