import pytest
from axe_playwright_python.sync_playwright import Axe

GAMES = "rating=1500&target=1520&opponent=1600&result=win&opponent=unrated&result=win&opponent=1400&result=loss"
PAGES = [
    "/",
    "/?rating=1500&opponent=2637&result=win&accent=ffff00&embed=1",
    "/?rating=1500&opponent=1600&result=loss&accent=000000&system=uschess",
    "/?rating=x&opponent=&draw=9",
    f"/games?{GAMES}&accent=ffffff",
    f"/games?{GAMES}&system=glicko2&paste=1+850+0",
    "/totals?system=egf&rating=3k&opponent=1d&wins=1000000&losses=2&target=2d",
    "/totals?rating=1500&opponent=1500",
    "/?rating=1500&opponent=1600",
    "/event",
    "/guide",
    "/embed",
    "/embed?accent=red",
    "/embed?page=ladder",
    "/ladder",
    "/ladder/new?example=1",
    "/ladder?since=2026-10-01&min_games=4",
    "/ladder?night=1&playing=Ann+Lee&playing=Bob+Ray&playing=Ed+Moss&playing=Di+Lane",
    "/?system=fide&rating=2250&opponent=2300&result=win",
    "/games?system=fide&rating=2250" + "&opponent=2400&result=draw" * 9,
    "/games?system=lichess&lang=de",
    "/totals?system=lichess",
    "/ladder?accent=ffff00&system=glicko2&embed=1",
    "/ladder?player=Ann+Lee&game=2",
    "/ladder?sheet=nonsense",
    "/nowhere",
]
LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff" * 2
EVENTS = {"rated": f"{LONG_NAME} 3-1 Bob\nBob 1-0 bye", "wrong": f"{LONG_NAME} 0-0"}
schemes = pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1200)])


def check(page):
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@schemes
@pytest.mark.parametrize("path", PAGES)
def test_a_page(visit, path, scheme, width):
    check(visit(path, width, color_scheme=scheme))


@schemes
@pytest.mark.parametrize("event", EVENTS)
def test_an_event(visit, event, scheme, width):
    page = visit("/event?order=start", width, color_scheme=scheme)
    page.fill("#results", EVENTS[event])
    with page.expect_navigation():
        page.get_by_role("button", name="Calculate").click()
    if event == "rated":
        page.get_by_role("button", name="Steps for Bob").click()
        page.wait_for_selector("#player")
        check(page)
        with page.expect_navigation():
            page.get_by_role("button", name="Publish").click()
    check(page)


def test_print_keeps_the_answer_and_drops_the_form(visit):
    page = visit("/?rating=1500&opponent=1600&result=win&theme=dark")
    page.emulate_media(media="print")
    assert (page.is_visible("#steps"), page.is_visible("form"), page.is_visible(".tabs")) == (True, False, False)
    assert page.evaluate("getComputedStyle(document.documentElement).backgroundColor") == "rgb(255, 255, 255)"


@schemes
def test_an_answer_that_is_out_of_date(visit, scheme, width):
    page = visit("/?system=fide&rating=1500&opponent=1600&result=win", width, color_scheme=scheme)
    page.fill("#rating", "1")
    check(page)
