import pytest

GAME = {"rating": "1500", "opponent": "1600", "result": "win"}


def test_the_figures(site):
    page = site.get("/", **GAME, k=40, opponent_k=20)
    wanted = {
        "new-rating": "1525.6",
        "new-rating-whole": "1526",
        "change": "+25.6",
        "score": "1",
        "expected": "0.360",
        "if-win": "+25.6",
        "if-draw": "+5.6",
        "if-loss": "−14.4",
        "opponent-change": "−12.8",
        "opponent-new-rating": "1587.2",
    }
    assert {field: page.figure(field) for field in wanted} == wanted
    assert "K-factor 40" in page.words(".used")[0]


def test_the_steps_can_be_redone_by_hand(site):
    assert site.get("/", **GAME).words("#steps .sum") == [
        "1600 − 1500 = 100",
        "1 ÷ (1 + 10^(100 ÷ 400)) = 0.360",
        "1 − 0.360 = +0.640",
        "20 × +0.640 = +12.8",
        "1500 + 12.8 = 1512.8",
    ]


def test_the_steps_show_more_decimals_where_three_would_not_multiply_out(site):
    # 400 × 0.571 is 228.4.
    assert "400 × +0.5715 = +228.6" in site.get("/", **GAME | {"opponent": 1550}, k=400).words("#steps .sum")


def test_a_rule_is_a_step_only_when_it_bites(site):
    def titles(**settings):
        return set(site.get("/", **GAME | {"result": "loss"}, **settings).words("#steps b"))

    assert titles(cap=100, floor=1000) == titles()
    assert titles(cap=50, floor=1499) - titles() == {"Cap the gap", "Apply the floor"}


@pytest.mark.parametrize(("opponent", "gap", "rows"), [(1600, "100", 8), (1362.5, "137.5", 9), (2700, "1200", 9)])
def test_the_own_gap_is_marked_unsigned_and_uncapped(site, opponent, gap, rows):
    page = site.get("/", **GAME | {"opponent": opponent}, system="chess-club")
    assert page.words("#expected-scores tr[aria-current] th") == [gap]
    assert len(page.select("#expected-scores tbody tr")) == rows


def test_the_curve_marks_the_own_gap(site):
    svg = site.get("/", **GAME).select_one("svg.curve")
    assert svg["aria-label"] == "100 points behind, you expect 36% of the points."
    assert f"{svg.circle['cx']},{svg.circle['cy']}" in svg.polyline["points"].split()


def test_a_half_that_looks_like_a_slip_is_explained(site):
    assert "1520.48 before rounding" in site.get("/", **GAME, k=32).words("#working")[0]


def test_an_odd_draw_value_shows_its_effect(site):
    assert "takes 10.0 points" in site.get("/", **GAME, draw="1/4").words(".note")[0]


def test_settings_alone_show_an_example_that_fills_no_field(site):
    page = site.get("/", k=40)
    assert (page.status, page.figure("change"), len(page.select(".example"))) == (200, "+25.6", 1)
    assert (page.value("rating"), page.value("k")) == ("", "40")


def test_a_rating_alone_shows_the_form_ready_to_finish(site):
    page = site.get("/", rating=1700)
    assert (page.status, page.value("rating"), page.figure("new-rating")) == (200, "1700", None)


def test_the_link_reproduces_the_page_and_holds_no_default(site):
    page = site.post("/", **GAME, system="standard", k="", draw="", advantage=35, rd=80)
    link = page.select_one("#link")["value"]
    assert link == "http://localhost/?rating=1500&opponent=1600&result=win&advantage=35"
    assert site.get(link).words("#result") == page.words("#result")
    assert (page.value("k"), page.select_one("#k")["placeholder"]) == ("", "20")


def test_two_ratings_and_no_result_give_the_stakes(site):
    page = site.get("/", rating=1500, opponent=1600)
    assert [page.figure(field) for field in ("if-win", "if-draw", "if-loss", "expected")] == [
        "+12.8",
        "+2.8",
        "−7.2",
        "0.360",
    ]
    assert (page.status, page.figure("new-rating"), page.select(".actual")) == (200, None, [])


def test_an_unrated_players_stakes_are_their_real_results(site):
    page = site.get("/", system="uschess", rating="unrated", opponent=1400, result="loss")
    assert page.words(".results [data-field]") == ["+500.00", "+100.00", "−300.00"]
    assert "cheap" not in page.words("#result")[0]


def test_a_form_that_is_sent_leads_to_an_address_with_no_blanks(site):
    reply = site.client.get("/", query_string=site.get("/").inputs() | GAME)
    assert reply.location == "/?rating=1500&opponent=1600&result=win#result"


def test_a_floor_that_the_example_cannot_have_leaves_the_bare_form(site):
    page = site.get("/", system="uschess", floor=1800)
    assert (page.status, page.value("floor")) == (200, "1800")


@pytest.mark.parametrize(
    ("address", "title"),
    [("/games?system=fide", "FIDE rating calculator: several games"), ("/", "Elo rating calculator: one game")],
)
def test_the_title_names_the_job(site, address, title):
    assert site.get(address).title.text == title


@pytest.mark.parametrize(
    ("key", "field", "mode", "keys"),
    [
        ("fide", "rating", "text", "unrated"),
        ("fide", "opponent", "decimal", None),
        ("standard", "rating", "decimal", "−"),
        ("standard", "advantage", "text", "−"),
        ("standard", "draw", "text", "/"),
        ("egf", "opponent", "text", "k d −"),
    ],
)
def test_a_phone_can_type_all_that_a_field_allows(site, key, field, mode, keys):
    box = site.get("/", system=key).select_one(f"#{field}")
    assert (box["inputmode"], box.get("data-keys")) == (mode, keys)


def test_the_table_leaves_out_gaps_beyond_the_scale(site):
    page = site.get("/", system="egf", rating=2800, opponent=2900, result="win")
    assert page.words("#expected-scores tbody th") == ["0", "50", "100", "200", "300", "400"]


def test_other_systems_are_mentioned_only_while_the_menu_is_untouched(site):
    assert "FIDE, US Chess and others" in site.get("/", **GAME).words("#result")[0]
    assert "and others" not in site.get("/", **GAME, system="chess-club").words("#result")[0]
