"""A visitor wanders at random. Whatever is not an edit leaves the form, the picker and the errors as they were."""

import random

import pytest
from playwright.sync_api import expect

STEPS = 12
PAUSE_MS = 550
CROSSTABLE = """\
No,Name,Rating,1,2,3
1,Ann Lee,1800,X,1,1
2,Bob Ray,1700,0,X,1
3,Cy Young,1600,0,0,X
"""
STATE = """() => ({
  controls: [...document.querySelectorAll("#inputs [name]:is(input, select, textarea):not([type=hidden])")]
    .map((control) => [control.name, /radio|checkbox/.test(control.type) ? control.checked : control.value])
    .filter(([, value]) => value),
  picker: document.querySelectorAll(".picker").length,
  errors: [...document.querySelectorAll(".problems:not([hidden]) a")].map((link) => link.hash),
})"""
NOTE_REPLIES = """{
  const send = fetch;
  window.replies = [];
  window.fetch = (...given) => {
    const reply = send(...given);
    replies.push(reply.then((whole) => whole.clone().text()));
    return reply;
  };
}"""


def settle(page):
    """Waits for the answer that follows an edit. The page asks for it after a pause."""
    page.wait_for_timeout(PAUSE_MS)
    page.wait_for_load_state()
    page.evaluate("Promise.all(window.replies ?? [])")
    page.wait_for_timeout(50)


def press(page, locator):
    # Saving a draft counts as a navigation too, so only a load shows that the next page has come.
    with page.expect_event("load"):
        locator.first.click()


def calculate(page, chance):
    page.locator("#inputs > .actions button").click()


def type_a_rating(page, chance):
    box = chance.choice(page.locator("#rating, [name=opponent]").all()[:4])
    box.fill(chance.choice(["1500", "1725", "1890", "16o0"]))


def choose_a_result(page, chance):
    if menus := page.locator("select[name=result]").all():
        chance.choice(menus[:3]).select_option(chance.choice(["win", "loss"]))
    elif buttons := page.locator(".results input").all():
        chance.choice(buttons).click()


def paste(page, chance):
    if page.locator("#paste").count():
        page.locator("#paste-list").evaluate("fold => fold.open = true")
        page.fill("#paste", chance.choice([CROSSTABLE, CROSSTABLE, "1600 1\n1700 0"]))


def pick(page, chance):
    if players := page.locator(".picker label").all():
        chance.choice(players).click()
        press(page, page.locator(".picker button"))


def follow_an_anchor(page, chance):
    if links := page.locator("main a[href^='#']:visible").all():
        chance.choice(links).click()


def open_the_guide_and_go_back(page, chance):
    link = page.locator("header [data-go='pages.guide']")
    if page.evaluate("fitsInLink()"):
        press(page, link)
        page.go_back()
    else:
        with page.expect_popup() as opened:
            link.click()
        opened.value.close()


def change_language(page, chance):
    press(page, chance.choice(page.locator("#languages [lang]").all()))


def change_language_and_go_back(page, chance):
    change_language(page, chance)
    page.go_back()


def reload(page, chance):
    page.reload()


EDITS = [type_a_rating, type_a_rating, choose_a_result, paste, pick, pick, calculate, calculate]
DETOURS = [follow_an_anchor, open_the_guide_and_go_back, change_language, change_language_and_go_back, reload]


@pytest.mark.parametrize(("path", "seed"), [("/", 1), ("/totals", 2), *(("/games", seed) for seed in range(3, 7))])
def test_nothing_typed_is_lost(visit, path, seed):
    page, chance, walk = visit(path), random.Random(seed), []
    page.add_init_script(NOTE_REPLIES)
    page.reload()
    for _ in range(STEPS):
        edit, detour = chance.choice(EDITS), chance.choice(DETOURS)
        walk += edit.__name__, detour.__name__
        edit(page, chance)
        settle(page)
        before = page.evaluate(STATE)
        detour(page, chance)
        settle(page)
        after = page.evaluate(STATE)
        if detour is change_language and before["errors"]:
            # The form is checked afresh, so mistakes made since Calculate join the others.
            after["errors"] = [error for error in after["errors"] if error in before["errors"]]
        assert after == before, walk


def test_back_from_the_next_event_shows_the_last_one(visit):
    page = visit("/event?order=start")
    page.fill("#results", "Ann 1-0 Bob")
    press(page, page.get_by_role("button", name="Calculate"))
    press(page, page.get_by_role("button", name="Start the next event"))
    page.go_back()
    expect(page.locator("#results")).to_have_value("Ann 1-0 Bob")
    expect(page.locator("#standings")).to_be_visible()


def test_pressing_the_chosen_result_again_clears_it(visit):
    page = visit("/?rating=1500&opponent=1600&result=win")
    page.locator(".results input").first.click()
    expect(page.locator("#answer")).to_have_text("What is at stake")


def test_in_a_frame_the_tabs_stay_in_it_and_a_typed_event_waits(visit, address, club_site):
    page = visit(club_site(f'<iframe src="{address}/event?embed=1" width="720" height="900"></iframe>'))
    frame = page.frame_locator("iframe")
    frame.locator("#results").fill("Ann 1-0 Bob")
    frame.get_by_role("link", name="Totals").click()
    expect(frame.locator("#wins")).to_be_visible()
    frame.get_by_role("link", name="Whole event").click()
    expect(frame.locator("#results")).to_have_value("Ann 1-0 Bob")


def test_a_reload_of_the_clubs_page_keeps_what_its_frame_holds(visit):
    # The builder's preview is a frame on the calculator's own site, as under shared hosting.
    page = visit("/embed?page=games")
    frame = page.frame_locator("iframe")
    frame.locator("#rating").fill("1725")
    page.reload()
    expect(frame.locator("#rating")).to_have_value("1725")


def test_a_field_for_words_gets_no_number_pad(visit):
    expect(visit("/embed").locator("#accent")).not_to_have_attribute("inputmode", "decimal")
