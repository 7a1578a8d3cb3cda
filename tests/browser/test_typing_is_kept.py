"""What is typed outlasts links, reloads and a change of system, and is never counted twice."""

import pytest
from playwright.sync_api import expect

TWO_GAMES = "/games?rating=1500&opponent=1600&result=win&opponent=1400&result=draw"


def paste(page, text):
    page.click("details:has(#paste) summary")
    page.fill("#paste", text)


def test_a_paste_asks_about_games_that_were_typed_since_the_page_was_drawn(visit):
    page = visit("/games?rating=1500")
    page.fill("#opponent-1", "1500")
    page.select_option("#result-1", "win")
    expect(page.locator("[data-field=change]")).to_have_text("+10.0")
    paste(page, "1500 1")
    expect(page.get_by_label("Replace them")).to_be_visible()
    page.get_by_role("button", name="Calculate").click()
    expect(page.locator(".problems")).to_contain_text("replace the games above or add to them")


def test_a_link_followed_at_once_takes_what_was_just_typed(visit):
    page = visit("/?rating=1500")
    page.fill("#opponent", "1725")
    page.get_by_role("link", name="Totals").click()
    page.get_by_role("link", name="One game").click()
    expect(page.locator("#opponent")).to_have_value("1725")


@pytest.mark.parametrize("path", [TWO_GAMES, f"{TWO_GAMES}&embed=1"])
def test_with_a_paste_in_its_box_another_page_opens_beside_this_one(visit, path):
    page = visit(path)
    paste(page, "Ann Lee 1500 1")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Totals").click()
    assert "Ann" not in opened.value.url
    expect(page.locator("#paste")).to_have_value("Ann Lee 1500 1")


def test_another_language_leaves_a_paste_in_its_box(visit):
    page = visit(TWO_GAMES)
    paste(page, "1700 0")
    page.get_by_role("link", name="Deutsch").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("#paste")).to_have_value("1700 0")
    expect(page.locator("#opponent-2")).to_have_value("1400")


def test_more_games_than_a_link_holds_outlast_a_reload(visit):
    page = visit("/games?rating=1500")
    paste(page, "1500 1\n1500 0\n" * 100)
    page.get_by_role("button", name="Calculate").click()
    page.select_option("#result-200", "win")
    expect(page.locator("[data-field=change]")).to_have_text("+20.0")
    page.reload()
    expect(page.locator("#result-200")).to_have_value("win")
    expect(page.locator("[data-field=change]")).to_have_text("+20.0")


def test_an_error_that_is_fixed_leaves_the_summary(visit):
    page = visit("/?rating=x&opponent=y&result=win")
    page.fill("#rating", "1500")
    expect(page.locator(".problems li")).to_have_count(1)
    expect(page.locator(".error")).to_contain_text("Opponent’s rating")


def test_what_a_row_holds_for_one_system_comes_back_with_it(visit):
    page = visit(f"{TWO_GAMES}&system=glicko2&rd=80&opponent_rd=60&opponent_rd=70")
    page.select_option("#system", "standard")
    page.wait_for_selector("#k")
    page.get_by_role("button", name="Remove game 1").click()
    page.select_option("#system", "glicko2")
    expect(page.locator("#opponent_rd-1")).to_have_value("70")
    expect(page.locator("#rd")).to_have_value("80")
