"""The calculator fits a club's page, and takes its look."""

import pytest
from playwright.sync_api import expect

from calculator.i18n.languages import languages
from calculator.systems import SYSTEMS

GAME = "rating=1650&opponent=1800&result=win&rd=80&opponent_rd=90&index=12"


def height(page):
    return page.evaluate("document.documentElement.getBoundingClientRect().height")


@pytest.mark.parametrize(("system", "most"), [("standard", 850), ("fide", 1100)])
def test_the_height_of_a_frame(visit, system, most):
    assert height(visit(f"/?{GAME}&embed=1&system={system}", 720)) <= most


@pytest.mark.parametrize("lang", languages())
def test_no_system_is_much_taller(visit, lang):
    page = visit("/", 720)
    for system in SYSTEMS:
        page.goto(f"/?{GAME}&embed=1&system={system}&lang={lang}" + ("&age=30" if system == "dwz" else ""))
        expect(page.locator("#steps")).to_be_visible()
        assert height(page) <= 1500, system


@pytest.mark.parametrize("system", ["standard", "fide"])
def test_on_a_phone_the_answer_is_in_view_while_typing(visit, system):
    page = visit(f"/?rating=1650&result=win&system={system}", 390)
    page.fill("#opponent", "1800")
    box = page.locator("#result [data-field=new-rating]").bounding_box()
    assert box["y"] + box["height"] <= 640


@pytest.mark.parametrize("system", ["standard", "fide", "uschess", "glicko2"])
@pytest.mark.parametrize("opening", ["one-game", "games", "totals"])
def test_the_snippets_height_fits_a_result(visit, opening, system):
    page = visit(f"/embed?page={opening}&system={system}", 720)
    stated = int(page.input_value("#snippet").split('height="')[1].split('"')[0])
    path = "/" if opening == "one-game" else f"/{opening}"
    page.goto(f"{path}?{GAME}&wins=1&embed=1&system={system}")
    assert height(page) <= stated <= 2 * height(page)


@pytest.mark.parametrize(
    ("site_style", "background", "scheme", "is_serif"),
    [
        ("background:#f6efdc;font-family:Georgia,serif", "rgb(246, 239, 220)", "light", True),
        ("background:#1b2230;color:#eee;font-family:sans-serif", "rgb(27, 34, 48)", "dark", False),
    ],
)
def test_a_frame_takes_the_look_of_the_page_around_it(
    visit, address, club_site, site_style, background, scheme, is_serif
):
    snippet = f'<iframe src="{address}/?embed=1" data-elo-calculator></iframe>'
    script = f'<script src="{address}/static/embed.js"></script>'
    page = visit(club_site(f'<body style="{site_style}">{snippet}{script}'), color_scheme="dark")
    frame = page.frame_locator("iframe")
    for tab in "Totals", "One game":
        expect(frame.locator("html")).to_have_css("background-color", background)
        expect(frame.locator("html")).to_have_css("color-scheme", scheme)
        assert (
            "Charter" in frame.locator("html").evaluate("root => getComputedStyle(root).fontFamily")
        ) == is_serif
        frame.get_by_role("link", name=tab).click()


def test_without_the_script_a_frame_is_white_on_a_dark_device(visit):
    page = visit("/?embed=1", color_scheme="dark")
    expect(page.locator("html")).to_have_css("background-color", "rgb(255, 255, 255)")
