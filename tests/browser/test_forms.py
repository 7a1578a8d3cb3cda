import re
from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

scripts = pytest.mark.parametrize("script", [True, False], ids=["script on", "script off"])


def calculate(page):
    page.get_by_role("button", name="Calculate").click()


def test_one_game_by_keyboard_alone(visit):
    page = visit("/")
    for _ in range(12):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.id") == "rating":
            break
    for keys in "1500", "1600":
        page.keyboard.type(keys)
        page.keyboard.press("Tab")
    for key in "Space", "ArrowRight", "Enter":
        page.keyboard.press(key)
    expect(page.locator("[data-field=new-rating]")).to_have_text("1502.8")
    expect(page.locator("#result")).to_be_focused()


@scripts
def test_games_with_more_rows_and_a_paste(visit, script):
    page = visit("/games", width=360, java_script_enabled=script)
    page.fill("#rating", "1500")
    page.get_by_role("button", name="Add ").click()
    page.get_by_label("Game 6: opponent’s rating").fill("1500")
    page.get_by_label("Game 6: result").select_option("win")
    page.get_by_text("Or paste a list").click()
    page.fill("#paste", "1500 1")
    page.press("#rating", "Enter")
    page.get_by_label("Add to them").check()
    calculate(page)
    expect(page.locator("[data-field=change]")).to_have_text("+20.0")
    expect(page.locator("[data-field=change]")).to_be_in_viewport()


@scripts
def test_totals_with_a_decimal_comma(visit, script):
    page = visit("/totals", java_script_enabled=script)
    for field, text in {"rating": "1500", "opponent": "1500", "wins": "4", "k": "12,5"}.items():
        page.fill(f"#{field}", text)
    calculate(page)
    expect(page.locator("[data-field=change]")).to_have_text("+25.0")


def pick_system(page, key, script=True):
    page.select_option("#system", key)
    if not script:
        calculate(page)


@scripts
def test_picking_a_system_shows_just_its_fields(visit, script):
    page = visit("/", java_script_enabled=script)

    def shown():
        return [
            field.get_attribute("name") for field in page.locator("form :is([type=text], select):visible").all()
        ]

    assert shown() == ["rating", "opponent", "system", "k"]
    page.fill("#k", "junk")
    pick_system(page, "glicko2", script)
    page.wait_for_selector("#rd")
    assert shown() == ["rating", "opponent", "rd", "opponent_rd", "system"]
    pick_system(page, "egf", script)
    page.wait_for_selector("#stones")
    assert shown() == ["rating", "opponent", "stones", "system", "class"]
    page.fill("#rating", "3k")
    page.fill("#opponent", "1d")
    page.get_by_label("Win").check()
    calculate(page)
    expect(page.locator("[data-field=grade]")).to_have_text("3 kyu")
    assert "class=A" not in page.url


def test_the_slider_sets_k_and_the_placeholder_follows_the_system(visit):
    page = visit("/totals")
    page.get_by_role("slider").press("ArrowRight")
    expect(page.locator("#k")).to_have_value("21")
    page.select_option("#system", "fide")
    expect(page.locator("#k")).not_to_have_attribute("placeholder", "20")
    expect(page.locator("#k")).to_have_value("")


def test_copying_the_link(visit):
    page = visit("/?rating=1500&opponent=1600&result=win", permissions=["clipboard-read", "clipboard-write"])
    page.click("#share summary")
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == page.url


@scripts
def test_two_weeks_of_a_ladder(visit, script, tmp_path):
    members, saved = tmp_path / "members.csv", tmp_path / "ratings.csv"
    members.write_text("Name;Rating\nZoë;1600\nBob;1500\n", encoding="utf-8")

    def week(players, results):
        page = visit("/event?order=running", java_script_enabled=script)
        page.set_input_files("#results_file", players)
        page.fill("#results", results)
        calculate(page)
        return page

    page = week(members, "Bob 1-0 Zoë")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the CSV").click()
    download.value.save_as(saved)

    # 1587.20 beats 1512.80: a gap of 74.4 expects 0.605, so +7.9.
    page = week(saved, "Zoë 1-0 Bob")
    # With no script the steps open in a new tab, since Back could not return to a posted page.
    with nullcontext() if script else page.expect_popup() as opened:
        page.get_by_role("button", name="Steps for Zoë").click()
    expect((page if script else opened.value).locator("[data-field=new-rating]")).to_have_text("1595.1")
    with page.expect_navigation():
        page.press("#k", "Enter")
    expect(page.locator("#steps")).to_have_count(0)
    page.get_by_role("button", name="Start the next event").click()
    expect(page.locator("#results")).to_have_value("")
    assert "Zoë,1595.09" in page.input_value("#players")


GAME = "/?rating=1500&opponent=1600&result=win"


def test_the_answer_follows_the_typing_and_nothing_else_moves(visit):
    page = visit(GAME, width=360)
    page.locator("#k").focus()
    place = page.locator("#k").bounding_box()["y"]
    page.keyboard.type("32")
    expect(page.locator("[data-field=new-rating]")).to_have_text("1520.5")
    expect(page.locator("#k")).to_be_focused()
    expect(page.get_by_text("Out of date")).to_be_hidden()
    assert page.locator("#k").bounding_box()["y"] == pytest.approx(place, abs=1)
    assert page.url.endswith("/?k=32&rating=1500&opponent=1600&result=win")
    page.get_by_role("link", name="Guide", exact=True).click()
    expect(page).to_have_url(re.compile("guide.*k=32"))


@pytest.mark.parametrize("trouble", ["half typed", "no server"])
def test_an_answer_that_cannot_follow_is_marked_and_raises_no_error(visit, trouble):
    page = visit(GAME)
    if trouble == "no server":
        page.route("**/?*", lambda route: route.abort())
    with page.expect_event("requestfailed" if trouble == "no server" else "response"):
        page.fill("#opponent", "-" if trouble == "half typed" else "1700")
    expect(page.get_by_text("Out of date")).to_be_visible()
    expect(page.locator(".error, .problems")).to_have_count(0)
    expect(page.locator("[data-field=new-rating]")).to_have_text("1512.8")


@scripts
def test_a_row_is_removed_and_the_rest_cleared(visit, script):
    page = visit(
        "/games?rating=1500&opponent=1500&result=loss&opponent=1500&result=win", java_script_enabled=script
    )
    page.get_by_role("button", name="Remove game 1").click()
    expect(page.get_by_label("Game 1: result")).to_have_value("win")
    page.press("#rating", "Enter")
    expect(page.locator("[data-field=change]")).to_have_text("+10.0")
    page.get_by_role("button", name="Clear all").click()
    expect(page.get_by_label("Game 1: result")).to_have_value("")


def test_games_typed_but_not_sent_outlast_the_guide(visit):
    page = visit("/games?rating=1500")
    page.get_by_label("Game 1: opponent’s rating").fill("1600")
    page.get_by_role("link", name="Guide", exact=True).click()
    page.get_by_role("link", name="Several games").click()
    expect(page.get_by_label("Game 1: opponent’s rating")).to_have_value("1600")


@pytest.mark.parametrize(
    ("query", "field", "typed", "key", "value"),
    [
        ("system=fide", "rating", "", "unrated", "unrated"),
        ("system=egf", "stones", "", "−", "−"),
        ("system=egf", "rating", "12", "k", "12k"),
        ("draw=1", "draw", "1", "/", "1/"),
    ],
)
def test_a_phone_gets_a_number_pad_and_the_keys_that_it_lacks(visit, query, field, typed, key, value):
    page = visit(f"/?{query}", width=360, has_touch=True, is_mobile=True)
    box = page.locator(f"#{field}")
    box.clear()
    box.blur()
    # The keys appear under the finger, which must not press one.
    box.tap(position={"x": box.bounding_box()["width"] - 15, "y": 20})
    page.keyboard.type(typed)
    page.get_by_role("button", name=key, exact=True).tap()
    expect(box).to_have_value(value)
    expect(box).to_be_focused()
    expect(box).to_have_attribute("inputmode", "decimal")


@pytest.mark.parametrize("system", ["fide&k=40", "glicko2&rd=350&opponent_rd=350.5"])
def test_nothing_is_clipped_at_360_pixels(visit, system):
    page = visit(f"/games?rating=1500&opponent=2637&result=win&system={system}", width=360)
    for box in page.locator(".scroll, #expected-scores td, .row input:visible").all():
        assert box.evaluate("box => box.scrollWidth <= box.clientWidth")


@pytest.mark.parametrize("scripts", [True, False])
def test_one_press_chooses_a_k(visit, scripts):
    page = visit("/?system=fide&rating=1850&opponent=1850&result=win", 360, java_script_enabled=scripts)
    page.click("text=Use K 40")
    assert (page.inner_text("[data-field=new-rating]"), page.input_value("#k")) == ("1870", "40")


@pytest.mark.parametrize("scripts", [True, False])
def test_picking_dwz_shows_its_fields_and_plain_elo_has_no_more(visit, scripts):
    page = visit("/", java_script_enabled=scripts)
    assert page.locator("form .field:visible").count() == 5
    pick_system(page, "dwz", scripts)
    for label, text in {"Your rating": "1790-12", "Opponent’s rating": "1790", "Age": "40"}.items():
        page.get_by_role("textbox", name=label, exact=True).fill(text)
    page.check("[name=result][value=win]")
    calculate(page)
    expect(page.locator("[data-field=new-rating]")).to_have_text("1804")


@pytest.mark.parametrize("system", ["egf", "glicko2", "lichess", "fide"])
def test_no_key_covers_a_new_rows_box(visit, system):
    page = visit(f"/games?system={system}&lang=de", width=360, has_touch=True, is_mobile=True)
    page.tap("[name=more]")
    box = page.locator("#opponent-6")
    box.tap(position={"x": box.bounding_box()["width"] - 5, "y": 20})
    page.keyboard.type("1600")
    expect(box).to_have_value("1600")


def test_a_rows_change_follows_the_typing(visit):
    page = visit("/games?rating=1500")
    page.fill("#opponent-2", "1600")
    page.select_option("#result-2", "win")
    expect(page.locator("#worth-2")).to_have_text("+12.8")
