"""The screen on which a user shows how their table is read, with JavaScript off."""

import pytest

LOG = "Wie,Tegen,Duur,X,Y\nAnn,Bob,40,3,5\nCy,Ann,35,7,2"


def menus(page):
    return {menu["aria-label"].split()[-1]: menu for menu in page.select("#by-hand select")}


def changed(site, page, button="", **choices):
    """Sends the form with these columns' roles, or another shape."""
    names = {heading: menu["name"] for heading, menu in menus(page).items()}
    names |= {name: page.select_one(f"#by-hand [name$='.{name}']")["name"] for name in ("shape", "more")}
    pressed = {page.select_one(button)["name"]: "1"} if button else {}
    return site.post("/event", **page.inputs() | {names[name]: role for name, role in choices.items()} | pressed)


@pytest.fixture
def page(site):
    return site.answer(site.event("", LOG), "None of these")


def test_it_is_no_error_and_starts_as_the_best_reading(page):
    assert page.select(".problems, .error") == []
    assert not page.title.text.startswith("Error")
    assert page.words("#first-games li") == ["Bob beat Ann, 5–3", "Cy beat Ann, 7–2"]
    assert page.words("#first-games .quiet") == ["2 games. 3 players."]
    assert page.value("results").strip() == LOG
    assert max(len(menu.select("option")) for menu in menus(page).values()) <= 13


def test_the_first_games_follow_a_change_and_the_reading_is_kept(site, page):
    tried = changed(site, page, "#try", X="score-b", Y="score-a")
    assert tried.words("#first-games li") == ["Ann beat Bob, 5–3", "Ann beat Cy, 7–2"]
    rated = changed(site, tried)
    assert rated.scores() == {"Ann": "2/2", "Bob": "0/1", "Cy": "0/1"}
    assert site.post("/event", **rated.inputs()).scores() == rated.scores()


def test_another_shape_has_its_own_menus(site, page):
    rows = changed(site, page, shape="rows")
    assert "Won or lost" in [option.text for option in menus(rows)["X"].select("option")]


def test_what_is_lacking_is_said(site, page):
    lacking = changed(site, page, X="unused", Y="unused")
    assert lacking.status == 400
    assert lacking.words("#first-games p")[0].startswith("No column says who won")


def test_longer_menus_have_the_rare_roles(site, page):
    assert "white" in [
        option["value"] for option in menus(changed(site, page, "#try", more="1"))["Wie"].select("option")
    ]


def test_how_this_was_read_leads_to_it(site):
    rated = site.event("", "Winner,Loser\nAnn,Bob")
    button = rated.select_one("#reading [name$='.show']")
    assert site.post("/event", **rated.inputs() | {button["name"]: "1"}).words("#first-games li") == [
        "Ann beat Bob"
    ]


def test_a_wide_table_folds_its_unused_columns(site):
    junk = [f"Note {number}" for number in range(10)]
    rated = site.event("", ",".join(["Winner", "Loser", *junk]) + "\nAnn,Bob" + ",fine" * 10)
    shown = site.post("/event", **rated.inputs() | {rated.select_one("#reading [name$='.show']")["name"]: "1"})
    assert shown.words("#unused-columns b") == junk
