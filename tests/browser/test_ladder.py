"""A new secretary's whole way: the starter workbook, the file, and a live sheet on the club's site."""

import io
from datetime import date
from itertools import pairwise

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from calculator import rate_sheet
from calculator.export.ladder_page import ladder_page


def with_games(path, *games):
    book = load_workbook(path)
    for row, game in enumerate(games, 10):
        for column, value in enumerate(game, 1):
            book["Results"].cell(row, column, value)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.fixture
def starter(visit, tmp_path):
    page = visit("/ladder/new")
    with page.expect_download() as download:
        page.get_by_role("link", name="starter workbook").click()
    download.value.save_as(tmp_path / "club.xlsx")
    return tmp_path / "club.xlsx"


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).last.click()


@pytest.mark.parametrize("script", [True, False], ids=["script on", "script off"])
def test_from_the_starter_workbook_to_a_file(visit, starter, tmp_path, script):
    book = with_games(starter, (date(2026, 9, 15), "Di Lane", "Ann Lee", "1-0"))
    page = visit("/", 360, java_script_enabled=script)
    with page.expect_navigation():
        page.get_by_role("link", name="Ladder").click()
    page.set_input_files("#results_file", {"name": "club.xlsx", "mimeType": "application/zip", "buffer": book})
    press(page, "Show the ladder")
    page.fill("#title", "Tuesday club")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the page").click()
    download.value.save_as(tmp_path / "ladder.html")

    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "ladder.html").as_uri())
    assert page.locator("h1:visible").all_inner_texts() == ["Tuesday club"]
    page.click("[data-player='Di Lane'] a")
    assert (page.locator("h1:visible").all_inner_texts(), page.is_visible("#standings")) == (["Di Lane"], False)
    assert "Ann Lee" in page.locator(".history:visible tbody tr").first.inner_text()
    page.click(".back:visible")
    assert (page.is_visible("#standings"), len(requests)) == (True, 1)


def test_from_a_served_sheet_to_the_clubs_site(visit, starter, source, serving, club_site):
    sheet = source.publish(with_games(starter))
    with serving("--sheet-origins", source.origin) as (_, address):
        page = visit(f"{address}/embed")
        with page.expect_navigation():
            page.select_option("#page", "ladder")
        page.fill("#sheet", sheet)
        press(page, "Show the ladder")
        page.fill("#title", "Tuesday club")
        page.fill("#k", "20")
        page.fill("#boost", "")
        press(page, "Update the ladder")
        page.goto(club_site(page.input_value("#snippet")))
        frame = page.frame_locator("iframe")
        frame.locator("[data-player='Ann Lee'] a").click()
        frame.get_by_role("link", name="Steps").click()
        assert frame.locator("#steps li").last.inner_text().endswith("= 1648.3")
        frame.get_by_role("link", name="Tuesday club").click()
        assert frame.locator("[data-field=rating]").first.inner_text() == "1648"
    assert len(source.requests) == 1


def test_the_ladder_prints_as_a_table(visit):
    page = visit("/ladder?theme=dark", 360)
    page.emulate_media(media="print")
    assert page.locator("#standings").evaluate("table => getComputedStyle(table).display") == "table"
    assert not page.is_visible("#result nav")


def test_those_with_no_rank_are_folded_without_a_script(visit):
    page = visit("/ladder", 360, java_script_enabled=False)
    assert not page.is_visible("[data-status=unplayed]")
    page.click("#not-ranked summary")
    assert page.is_visible("[data-status=unplayed]")


def test_an_open_ladder_follows_its_sheet_in_place(visit, source, serving):
    sheet = source.publish("Ann 1-0 Bob")
    with serving("--sheet-origins", source.origin) as (_, address):
        page = visit("/healthz")
        page.clock.install()
        page.goto(f"{address}/ladder?sheet={sheet}")
        source.publish("Ann 1-0 Bob\nCy 1-0 Bob")
        page.request.get(f"{address}/ladder/new?read_again=1&sheet={sheet}")
        page.clock.fast_forward(61_000)
        expect(page.locator("[data-player]")).to_have_count(3)


def test_a_wall_shows_many_players_by_turns_and_says_when_it_is_stale(visit, source, serving):
    sheet = source.publish("\n".join(["Winner,Loser", *(f"Player {at},Player {at + 40}" for at in range(40))]))
    with serving("--sheet-origins", source.origin) as (_, address):
        page = visit("/healthz", 1920)
        page.clock.install()
        page.goto(f"{address}/ladder?wall=1&sheet={sheet}")
    ratings = page.locator("[data-field=rating]:visible")
    expect(ratings).to_have_text(["1510"] * 40)
    page.clock.fast_forward(16_000)
    expect(ratings).to_have_text(["1490"] * 40)
    expect(page.locator("#stale")).to_be_hidden()
    # The server has stopped.
    page.clock.fast_forward(61_000)
    expect(page.locator("#stale")).to_be_visible()
    expect(ratings).to_have_count(40)


def test_a_wall_follows_its_sheet_even_while_something_has_the_focus(visit, source, serving):
    sheet = source.publish("Ann 1-0 Bob")
    with serving("--sheet-origins", source.origin) as (_, address):
        page = visit("/healthz", 1920)
        page.clock.install()
        page.goto(f"{address}/ladder?wall=1&sheet={sheet}")
        page.locator("#result h1").evaluate("title => { title.tabIndex = 0; title.focus({ focusVisible: true }) }")
        expect(page.locator("#result :focus-visible")).to_have_count(1)
        source.publish("Ann 1-0 Bob\nCy 1-0 Bob")
        page.request.get(f"{address}/ladder/new?read_again=1&sheet={sheet}")
        page.clock.fast_forward(61_000)
        expect(page.locator("[data-player]")).to_have_count(3)


@pytest.fixture
def club_file(tmp_path):
    rows = [f"2026-03-{day:02},Catan,Cy,Ann,Bob" for day in range(1, 11)]
    rows += [f"2026-04-{day:02},Azul,Ann,Bob,Cy" for day in range(1, 21)]
    sheet = rate_sheet("\n".join(["Date,Game,First,Second,Third", *rows]), order="running", category_column="Game")
    (tmp_path / "club.html").write_text("".join(ladder_page(sheet)), encoding="utf-8")
    return (tmp_path / "club.html").as_uri()


@pytest.mark.parametrize("width", [360, 1000])
def test_no_figure_of_a_board_game_ladder_covers_another(visit, club_file, width):
    page = visit("/", width)
    page.goto(club_file)
    boxes = [cell.bounding_box() for cell in page.locator("#standings tbody tr").first.locator(".record").all()]
    assert len(boxes) == 3
    assert all(left["x"] + left["width"] <= right["x"] + 1 for left, right in pairwise(boxes))
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_files_tabs_work_by_keyboard_with_no_script(visit, club_file):
    page = visit("/", java_script_enabled=False)
    page.goto(club_file)
    leader = page.locator(".standings tbody th:visible").first
    expect(leader).to_contain_text("Ann")
    page.get_by_role("link", name="Catan").first.press("Enter")
    expect(leader).to_contain_text("Cy")
    page.go_back()
    expect(leader).to_contain_text("Ann")
