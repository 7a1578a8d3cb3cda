"""The builder, and a frame on a club's page, in Chromium."""

import pytest
from playwright.sync_api import expect

SPACE = '<div style="height:1500px"></div>'
FITS = "([n, height]) => Math.abs(document.querySelectorAll('iframe')[n].clientHeight - height) <= 1"


@pytest.fixture
def club(visit, club_site):
    return lambda body, **options: visit(club_site(body), width=700, **options)


@pytest.fixture
def snippet(visit):
    return visit("/embed?k=32&accent=1f6f5c").input_value("#snippet")


def play(frame, rating):
    frame.locator("#rating").fill(rating)
    frame.locator("#opponent").fill("1500")
    frame.get_by_label("Win").check()
    frame.locator("#opponent").press("Enter")


def fitted(page, number):
    """Waits until a frame is as tall as its content, and gives that height."""
    frame = page.locator("iframe").nth(number).element_handle().content_frame()
    frame.wait_for_load_state()
    height = frame.evaluate("document.documentElement.getBoundingClientRect().height")
    page.wait_for_function(FITS, arg=[number, height])
    return height


def test_the_builder_follows_the_form(visit):
    page = visit("/embed")
    page.select_option("#page", "totals")
    page.fill("#k", "32")
    page.get_by_label("Pick the accent colour").fill("#aa0000")
    expect(page.locator("#snippet")).to_contain_text("/totals?k=32&amp;embed=1&amp;accent=aa0000")
    own_gap = page.frame_locator("iframe").locator("[aria-current] th")
    expect(own_gap).to_have_css("background-color", "rgb(170, 0, 0)")


def test_loading_neither_scrolls_the_host_nor_takes_its_focus(club, snippet):
    page = club(f"<input autofocus>{SPACE}{snippet}")
    expect(page.frame_locator("iframe").locator("#rating")).to_be_attached()
    assert page.evaluate("[scrollY, document.activeElement.tagName]") == [0, "INPUT"]


def test_each_frame_grows_and_shrinks_by_itself(club, snippet):
    page = club(snippet * 2)
    first = fitted(page, 0)
    frame = page.frame_locator("iframe >> nth=0")
    frame.get_by_text("More settings").click()
    assert fitted(page, 0) > first
    play(frame, "oops")
    expect(frame.locator(".problems")).to_be_in_viewport()
    assert fitted(page, 0) < first
    assert page.locator("iframe").nth(1).evaluate("frame => frame.clientHeight") == pytest.approx(first, abs=1)


def test_a_message_from_elsewhere_resizes_nothing(club, snippet):
    page = club(snippet)
    height = fitted(page, 0)
    page.evaluate("new Promise(done => { onmessage = done; postMessage({eloCalculatorHeight: 5}) }).then(() => 0)")
    assert page.locator("iframe").evaluate("frame => frame.clientHeight") == pytest.approx(height, abs=1)


@pytest.mark.parametrize("setup", ["as given", "script off", "sandboxed"])
def test_the_answer_is_in_view_and_presets_last(club, snippet, setup):
    if setup == "sandboxed":
        snippet = snippet.replace("<iframe", '<iframe sandbox="allow-forms"')
    page = club(SPACE + snippet + SPACE, java_script_enabled=setup != "script off")
    frame = page.frame_locator("iframe")
    play(frame, "1500")
    expect(frame.locator("[data-field=new-rating]")).to_have_text("1516.0")
    assert 0 <= frame.locator("[data-field=new-rating]").bounding_box()["y"] < 650
    frame.get_by_role("link", name="Several games").click()
    frame.get_by_label("Game 1: opponent’s rating").fill("1500")
    frame.get_by_label("Game 1: result").select_option("loss")
    frame.get_by_role("button", name="Calculate").click()
    expect(frame.locator("[data-field=new-rating]")).to_have_text("1484.0")
    expect(frame.locator("header")).to_have_count(0)
    expect(frame.locator("[aria-current] th")).to_have_css("background-color", "rgb(31, 111, 92)")
    assert page.context.cookies() == []


def test_a_sandboxed_frame_rates_an_event_and_shows_its_csv(club, visit):
    snippet = visit("/embed?page=event&order=running").input_value("#snippet")
    frame = club(snippet.replace("<iframe", '<iframe sandbox="allow-forms"')).frame_locator("iframe")
    frame.locator("#results").fill("Ann 1-0 Bob")
    frame.get_by_role("button", name="Calculate").click()
    expect(frame.locator("#standings")).to_be_in_viewport()
    expect(frame.locator("#csv")).to_contain_text("Ann,1510.00")


def test_copy_never_takes_an_old_snippet_and_a_fixed_error_goes(visit):
    page = visit("/embed?k=x")
    page.fill("#k", "32")
    expect(page.locator("#snippet")).to_contain_text("k=32")
    expect(page.locator(".error, [aria-invalid]")).to_have_count(0)
    page.route("**/embed?*", lambda route: route.fulfill(status=502, body="Bad gateway"))
    with page.expect_response("**/embed?*"):
        page.fill("#k", "40")
    expect(page.get_by_role("button", name="Copy").first).to_be_disabled()
    expect(page.get_by_text("Out of date")).to_be_visible()


def test_a_frame_is_printed_at_its_height_on_paper(club, visit):
    snippet = (
        visit("/embed")
        .input_value("#snippet")
        .replace("?embed=1", "?embed=1&amp;rating=1500&amp;opponent=1600&amp;result=win")
    )
    page = club(snippet)
    on_screen = fitted(page, 0)
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    needed = page.frames[1].evaluate("document.documentElement.getBoundingClientRect().height")
    assert needed <= page.locator("iframe").bounding_box()["height"] < min(needed + 100, on_screen)
