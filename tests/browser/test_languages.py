import pytest
from playwright.sync_api import expect

GAME = "rating=1500&opponent=1600&result=win"
# What is too wide for the page, or for a box that would then have to be scrolled.
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll(".scroll")]
    .filter((box) => box.checkVisibility() && box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.ariaLabel ?? "the page")"""


@pytest.mark.parametrize("lang", ["de", "fr", "es"])
def test_long_words_fit_a_phone(visit, lang):
    norms = "/games?system=fide&rating=2250" + "&opponent=2400&result=draw" * 9
    for path in f"/?{GAME}", norms, "/totals?system=glicko2", "/ladder?", "/guide?", "/embed?page=ladder":
        assert visit(f"{path}&lang={lang}", 360).evaluate(TOO_WIDE) == [], path
    page = visit(f"/event?system=fide&lang={lang}", 360)
    page.click("[name=example]")
    page.click(".card.screen .actions button")
    expect(page.locator("#standings")).to_be_visible()
    assert page.evaluate(TOO_WIDE) == []


@pytest.mark.parametrize("lang", ["en", "de", "fr", "es"])
def test_fides_gap_table_fits_a_phone(visit, lang):
    page = visit(f"/?system=fide&rating=1900&opponent=2450&result=win&lang={lang}", 360)
    assert page.evaluate(TOO_WIDE) == []


def test_what_a_pending_game_is_worth_stands_clear_of_its_row(visit):
    page = visit("/games?rating=1980&opponent=2100&result=pending&lang=de", 360)
    menu, stakes = (page.locator(part).first.bounding_box() for part in (".row select", ".row .stakes"))
    assert stakes["y"] >= menu["y"] + menu["height"]


def test_the_switch_keeps_what_was_just_typed(visit):
    page = visit(f"/?{GAME}", locale="de-AT")
    page.fill("#k", "32")
    expect(page.locator("[data-field=new-rating]")).to_have_text("1520,5")
    page.click("text=Français")
    expect(page.locator("#answer")).to_have_text("Nouvelle cote")
    expect(page.locator("[data-field=new-rating]")).to_have_text("1520,5")


@pytest.mark.parametrize("scripts", [True, False])
def test_the_switch_keeps_an_event_and_enter_does_not_press_it(visit, scripts):
    page = visit("/event?order=start&lang=de", java_script_enabled=scripts)
    page.fill("#results", "Ann 1-0 Bob")
    page.press("#k", "Enter")
    expect(page.locator("#standings .new").first).to_have_text("1510,0")
    page.fill("#k", "32")
    page.press("#k", "Enter")
    expect(page.locator("#standings .new").first).to_have_text("1516,0")
    page.click("text=English")
    expect(page.locator("#standings .new").first).to_have_text("1516.0")


def test_a_phones_key_types_a_word_that_is_read(visit):
    page = visit("/games?lang=es&rating=1800", 360)
    page.select_option("#system", "fide")
    page.focus("#opponent-1")
    page.click(".keys button")
    page.select_option("#result-1", "win")
    expect(page.locator("#games")).to_contain_text("Rival sin rating")


def test_a_frame_keeps_the_clubs_language_whatever_the_browser_asks(visit, club_site):
    snippet = visit("/embed?lang=de").input_value("#snippet")
    frame = visit(club_site(snippet), locale="fr-FR").frame_locator("iframe")
    frame.get_by_role("link", name="Bilanz").click()
    frame.get_by_label("Siege").fill("x")
    frame.get_by_role("button", name="Berechnen").click()
    expect(frame.locator("#problems")).to_have_text("Es gibt ein Problem")
