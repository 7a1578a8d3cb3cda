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
    for key in "Space", "ArrowRight", "Tab", "Enter":
        page.keyboard.press(key)
    expect(page.locator("[data-field=new-rating]")).to_have_text("1502.8")
    expect(page.locator("#result")).to_be_focused()


@scripts
def test_games_with_more_rows_and_a_paste(visit, script):
    page = visit("/games", width=360, java_script_enabled=script)
    page.fill("#rating", "1500")
    page.get_by_role("button", name="Add").click()
    page.get_by_label("Game 6: opponent’s rating").fill("1500")
    page.get_by_label("Game 6: result").select_option("win")
    page.get_by_text("Or paste a list").click()
    page.fill("#paste", "1500 1")
    page.press("#rating", "Enter")
    expect(page.locator("[data-field=change]")).to_have_text("+20.0")
    expect(page.locator("[data-field=change]")).to_be_in_viewport()


@scripts
def test_totals_with_a_decimal_comma(visit, script):
    page = visit("/totals", java_script_enabled=script)
    for field, text in {"rating": "1500", "opponent": "1500", "wins": "4", "k": "12,5"}.items():
        page.fill(f"#{field}", text)
    calculate(page)
    expect(page.locator("[data-field=change]")).to_have_text("+25.0")


@scripts
def test_picking_a_system_shows_just_its_fields(visit, script):
    page = visit("/", java_script_enabled=script)

    def shown():
        return [
            field.get_attribute("name") for field in page.locator("form :is([type=text], select):visible").all()
        ]

    assert shown() == ["system", "rating", "opponent", "k"]
    page.fill("#k", "junk")
    page.select_option("#system", "glicko2")
    assert shown() == ["system", "rating", "opponent", "rd", "opponent_rd"]
    page.select_option("#system", "egf")
    assert shown() == ["system", "rating", "opponent", "stones", "class"]
    page.fill("#rating", "3k")
    page.fill("#opponent", "1d")
    page.get_by_label("Win").check()
    calculate(page)
    expect(page.locator("[data-field=grade]")).to_have_text("3 kyu")
    assert "class=A" not in page.url


def test_the_slider_sets_k_and_the_placeholder_follows_the_system(visit):
    page = visit("/")
    page.get_by_role("slider").press("ArrowRight")
    expect(page.locator("#k")).to_have_value("21")
    page.select_option("#system", "fide")
    expect(page.locator("#k")).to_have_attribute("placeholder", "20, or 10 from 2400")


def test_copying_the_link(visit):
    page = visit("/?rating=1500&opponent=1600&result=win", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == page.url


@scripts
def test_two_weeks_of_a_ladder(visit, script, tmp_path):
    members, saved = tmp_path / "members.csv", tmp_path / "ratings.csv"
    members.write_text("Name;Rating\nZoë;1600\nBob;1500\n", encoding="utf-8")

    def week(players, results):
        page = visit("/event?order=running", java_script_enabled=script)
        page.set_input_files("#players_file", players)
        page.fill("#results", results)
        calculate(page)
        return page

    page = week(members, "Bob 1-0 Zoë")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the CSV").click()
    download.value.save_as(saved)

    # 1587.20 beats 1512.80: a gap of 74.4 expects 0.605, so +7.9.
    page = week(saved, "Zoë 1-0 Bob")
    page.get_by_role("button", name="Steps for Zoë").click()
    expect(page.locator("[data-field=new-rating]")).to_have_text("1595.1")
    page.press("#k", "Enter")
    expect(page.locator("#steps")).to_have_count(0)
    page.get_by_role("button", name="Start the next event").click()
    expect(page.locator("#results")).to_have_value("")
    assert "Zoë,1595.09" in page.input_value("#players")
