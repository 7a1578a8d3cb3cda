"""A setting belongs to its system, and a ladder's settings to the ladder."""

import pytest

GAME = {"rating": "1650", "opponent": "1800", "result": "win"}


def choose(site, page, system, **more):
    return site.post(page.form["action"].partition("#")[0], **page.inputs() | {"system": system} | more)


def test_a_clubs_k_does_not_follow_a_visitor_into_fide(site):
    fide = choose(site, site.get("/?k=32&embed=1"), "fide", **GAME)
    # FIDE's table expects 0.30 at a gap of 150.
    assert (fide.figure("change"), fide.figure("change-k40")) == ("+14.00", "+28.00")


def test_each_system_gets_its_own_k_back(site):
    fide = choose(site, choose(site, site.get("/?k=32"), "fide", **GAME), "fide", k="10")
    club = choose(site, fide, "chess-club")
    assert club.value("k") == "32"
    assert choose(site, club, "fide").value("k") == "10"


def test_a_k_waits_through_another_page_and_a_third_system(site):
    go = choose(site, site.get("/?k=32"), "egf", **GAME)
    totals = site.get(go.select_one("[data-go='pages.totals']")["href"])
    assert choose(site, totals, "fide").value("k") == ""
    assert choose(site, totals, "standard").value("k") == "32"


def test_a_link_can_give_fide_a_k(site):
    assert site.get("/", system="fide", k="32", **GAME).figure("change") == "+22.40"


def test_a_clubs_floor_is_not_a_us_chess_floor(site):
    assert choose(site, site.get("/?floor=1000"), "uschess", **GAME).value("floor") == ""


def test_an_event_whose_file_names_the_system_keeps_its_k(site):
    ratings = site.saved("Ann,1500\nBob,1500", "Ann ½-½ Bob", system="fide").decode("utf-8-sig")
    page = site.event(ratings, "Ann 1-0 Bob", k="40")
    assert site.post("/event", **page.inputs()).value("k") == "40"


@pytest.mark.parametrize("path", ["/ladder/new?example=1", "/ladder?k=10&boost=800"])
def test_a_ladders_settings_stay_with_the_ladder(site, path):
    link = site.get(path).select_one("[data-go='pages.one_game']")["href"]
    page = site.post(link, rating="1500", opponent="1600", result="win")
    assert page.figure("change") == "+12.8"


def test_a_clubs_k_outlasts_a_visit_to_the_ladder(site):
    ladder = site.post("/ladder/new", **site.get("/ladder/new?k=32").inputs() | {"k": "10", "example": "1"})
    assert site.post("/ladder/new", **ladder.inputs(), go="pages.one_game").value("k") == "32"
