"""The event page as a club secretary uses it."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from openpyxl import Workbook
from playwright.sync_api import expect

scripts = pytest.mark.parametrize("script", [True, False], ids=["script on", "script off"])
SWISS = "No.\tName\tRtg\t1.Rd\tPts.\n1\tAnn\t1500\t2w0\t0\n2\tBob\t1500\t1b1\t1"
REORDERED = "Lee Ann\nRay Bob\nYoung Cy\nLane Di", "Ann Lee 0-1 Bob Ray\nCy Young ½-½ Di Lane"
GO = "1 Lee Ann 1d DE Town 2-/w\n2 Ray Bob 1d DE Town 1+/b"
# The players, the results, and the label of the answer after which Bob leads.
QUESTIONS = {
    "an unclear result": ("", "White,Black,Result\nAnn,Bob,beaten", "The first player named lost"),
    "0-0": ("", "Ann 0-1 Bob\nAnn 0-0 Bob", "A double forfeit"),
    "no result": ("", "White,Black,Result\nAnn,Bob,0-1\nAnn,Bob,", "Not played yet"),
    "Black first": ("", "Black,White,Result\nAnn,Bob,1-0", "Results are White’s"),
    "W beside B": ("", "Black,White,Result\nAnn,Bob,W\nBob,Ann,B", "White won"),
    "D beside V": ("", "Player,Opponent,Result\nAnn,Bob,D\nBob,Ann,V", "The first player named lost"),
    "yes or no": ("", "Winner,Loser,Draw\nBob,Ann,hardly", "No"),
    "a level score": ("", "Winner,Loser,Score\nBob,Ann,2-2", "The first player named won"),
    "two scores": (
        "",
        "Home,Away,Score 1,Score 2\nAnn,Bob,1,3\nAnn,Bob,2,3\nAnn,Bob,ret,3",
        "The first player named lost",
    ),
    "an unknown winner": ("", "White,Black,Winner\nAnn,Bob,Rob", "The first player named lost"),
    "no winner": ("", "White,Black,Winner,Score\nAnn,Bob,,1-3", "Go by the score"),
    "an unclear line": ("", "Ann 0-1 Bob\nsee you next week", "Yes: leave out"),
    "a game or not": ("", "Ann 0-1 Bob\nClub night 19:30 Tuesday", "Leave this line out"),
    "the shape": ("", "Ann,Bob\nCy,Bob", "Bob beat Ann"),
    "words after a name": ("", "Ann 0-1 Bob on time", "The name is"),
    "a pair": ("", "Ann & Cy 0-1 Bob", "A team"),
    "an unknown name": ("Ann,1500", "Ann 0-1 Bob", "A new player"),
    "a near name": ("Ann,1500\nBob Rayner,1500", "Ann 0-1 Bob Raynor", "Bob Rayner"),
    "reordered names": (*REORDERED, "Yes, all of them"),
    "two ratings": ("", "Ann (1500) 0-1 Bob\nAnn (1490) 0-1 Bob", "Ignore them"),
    "a title": ("Club list 2026\nAnn 1500\nBob 1500", "Ann 0-1 Bob", "A title"),
    "a disagreement": ("", SWISS.replace("2w0\t0", "2w1\t1"), "The entry of Bob"),
    "points": ("", SWISS.replace("1b1\t1", "1b1\t3"), "Go by the results"),
    "grades": ("", GO, "Leave out the grades"),
}


def press(page, name):
    # Saving a draft counts as a navigation too, so only a load shows that the next page has come.
    with page.expect_event("load"):
        page.get_by_role("button", name=name).first.click()


def rate(visit, players, results, settings="", **options):
    page = visit(f"/event?order=start{settings}", **options)
    page.fill("#players", players)
    page.fill("#results", results)
    press(page, "Calculate")
    return page


def answer(page, label):
    page.locator("#questions .options label", has_text=label).last.click()
    press(page, "Continue")


def leader(page):
    return page.locator("#standings tbody th").first


@pytest.mark.parametrize("question", QUESTIONS)
def test_each_question_is_answered_in_place_with_no_script(visit, question):
    players, results, label = QUESTIONS[question]
    page = rate(visit, players, results, width=360, java_script_enabled=False)
    answer(page, label)
    expect(leader(page)).to_contain_text("Bob")


def test_a_go_table_with_no_stones(visit):
    page = rate(visit, "", f"; HA[h1]\n{GO}", "&system=egf")
    answer(page, "Rate such games as even")
    expect(leader(page)).to_contain_text("Bob")


def test_a_file_from_another_system(visit):
    page = rate(visit, "Name,Rating,System\nAnn,1500,glicko2\nBob,1500,glicko2", "Ann 0-1 Bob", "&system=fide")
    answer(page, "Glicko-2")
    expect(page.get_by_role("columnheader", name="RD")).to_be_visible()
    expect(page.locator("#k")).to_be_hidden()


@scripts
def test_a_columns_role_is_chosen_and_then_changed(visit, script):
    page = rate(visit, "", "Winner,Loser,Level\nBob,Ann,yes\nCy,Di,no", java_script_enabled=script)
    answer(page, "marks draws")
    bob = page.locator("#standings tr", has_text="Bob").locator(".new")
    expect(bob).to_have_text("1500.0")
    page.get_by_text("How this was read").click()
    press(page, "Show it how to read this table")
    page.get_by_label("Role of column Level").select_option(label="Not used")
    press(page, "Read it this way")
    expect(bob).to_have_text("1510.0")


def test_a_sheet_is_left_out_and_the_ratings_workbook_serves_next_week(visit, tmp_path):
    book = Workbook()
    for month, winner, loser in ("March", "Ann", "Bob"), ("April", "Bob", "Ann"):
        sheet = book.create_sheet(month)
        sheet.append(["Winner", "Loser"])
        sheet.append([winner, loser])
    book.save(tmp_path / "club.xlsx")
    page = visit("/event?order=running&k=32")
    page.set_input_files("#results_file", tmp_path / "club.xlsx")
    press(page, "Calculate")
    page.get_by_text("How this was read").click()
    page.get_by_label("The sheet “March”").select_option(label="Leave this sheet out")
    press(page, "Read it this way")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download for Excel").click()
    download.value.save_as(tmp_path / "ratings.xlsx")

    page = visit("/event")
    page.set_input_files("#results_file", tmp_path / "ratings.xlsx")
    page.fill("#results", "Ann ½-½ Bob")
    press(page, "Calculate")
    # 1516 against 1484 expects 0.546, so a draw at K 32 costs 1.5.
    expect(page.locator("#standings .new").first).to_have_text("1514.5")


@scripts
def test_which_player_are_you(visit, script):
    rows = [f"{n}\tPlayer {n}\t{1500 + n}\t{9 - n}{'w1' if n < 5 else 'b0'}" for n in range(1, 9)]
    page = visit("/games", java_script_enabled=script)
    page.get_by_text("Or paste a list").click()
    page.fill("#paste", "\n".join(["No.\tName\tRtg\t1.Rd", *rows]))
    press(page, "Calculate")
    page.get_by_role("group", name="Which player are you?").get_by_label("Player 4").check()
    press(page, "Show")
    expect(page.locator("#answer")).to_contain_text("Player 4")
    expect(page.locator("[data-field=new-rating]")).to_have_text("1514.0")


def test_an_errors_link_selects_its_line(visit):
    page = rate(visit, "", "\n" + "Ann 1-0 Bob\n" * 40 + "Ann 1-0 ann\n" + "Ann 1-0 Bob\n" * 40)
    page.locator("#result a").click()
    box = page.locator("#results")
    assert box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == "Ann 1-0 ann"
    assert box.evaluate("box => (box.scrollTop + box.clientHeight / 2) / box.scrollHeight") == pytest.approx(
        0.5, abs=0.03
    )
    expect(box).to_be_in_viewport()


def test_the_example_rates_at_once_and_its_steps_close_and_stay_off_paper(visit):
    page = visit("/event")
    press(page, "Show an example")
    page.get_by_role("button", name="Steps for Bob Ray").click()
    expect(page.locator("#steps")).to_be_visible()
    page.emulate_media(media="print")
    assert (page.is_visible("#steps"), page.is_visible("#standings")) == (False, True)
    page.emulate_media(media="screen")
    page.go_back()
    expect(page.locator("#steps")).to_have_count(0)
    expect(page.locator("#standings")).to_be_visible()


def test_a_printout_keeps_its_table_and_dates_after_a_field_is_touched(visit):
    page = rate(visit, "", "2026-03-04 Ann 1-0 Bob")
    page.fill("#k", "3")
    page.emulate_media(media="print")
    expect(page.locator("#standings")).to_be_visible()
    expect(page.locator(".paper")).to_have_text("4 Mar 2026")


def test_a_long_name_leaves_the_new_rating_on_a_phones_screen(visit):
    page = rate(visit, "", "Wolfeschlegelsteinhausenbergerdorff 1-0 Bob", width=360)
    expect(page.locator("#standings .new").first).to_be_in_viewport(ratio=1)


def test_a_name_does_not_break_within_a_word_on_a_phone(visit):
    page = rate(visit, "", "Nepomniachtchi 1-0 Praggnanandhaa", "&system=glicko2", width=320)
    lines = (
        "cell => { const text = new Range(); text.selectNodeContents(cell); return text.getClientRects().length }"
    )
    assert leader(page).evaluate(lines) == 1


@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1200)])
def test_questions_are_accessible(visit, scheme, width):
    results = "White,Black,Result,Umpire\nAnn,Bob,1-0,Ann"
    page = rate(visit, "Club list 2026\nAnn 1500\nBob 1500", results, width=width, color_scheme=scheme)
    report = Axe().run(page)
    assert report.violations_count == 0, report.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("width", [360, 600, 760, 900, 1200])
def test_no_column_of_a_players_games_is_cut_off(visit, width):
    page = visit("/event", width)
    press(page, "Show an example")
    page.click("[name=show][value='Ann Lee']")
    assert page.locator("#games").evaluate("table => table.offsetWidth <= table.parentNode.clientWidth")


def test_choosing_a_page_leaves_the_standings_current(visit):
    page = visit("/event?order=start")
    page.fill("#results", "\n".join(f"Winner{number}x 1-0 Loser{number}x" for number in range(501)))
    page.press("#k", "Enter")
    page.select_option(".pages select", "2")
    assert not page.is_visible(".stale")
    with page.expect_navigation():
        page.click(".pages button")
    assert page.locator("#standings tbody tr").count() == 2
