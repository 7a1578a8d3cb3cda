"""What the docs show must keep working."""

import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parent.parent / "docs"


def blocks(name):
    return re.findall(r"```text\n(.*?)```", (DOCS / name).read_text(encoding="utf-8"), re.DOTALL)


def test_the_example_links(site):
    pages = [site.get(link) for link in blocks("links.md")[0].split()]
    assert [page.figure("new-rating") for page in pages] == ["1520.5", "1991", "1528.6"]


def test_the_ladders_sheet(site):
    played = site.ratings(*blocks("ladder.md"), "Played", order="running")
    assert played == {"Ann Lee": "1", "Bob Ray": "2", "Cy Young": "1"}


@pytest.mark.parametrize("example", blocks("event-formats.md"))
def test_each_shape_reads_with_no_question(rate, example):
    assert re.match(r"(1\. )?Ann", rate("", example).games()[0])


def test_the_advised_form_gives_wins_and_draws(rate):
    games = "Timestamp,White,Black,Winner\n3/14/2026 20:15:09,Ann,Bob,Black\n3/14/2026 21:00:00,Ann,Cy,Draw"
    for text in games, games.replace("White", "Player 1").replace("Black", "Player 2"):
        assert rate("", text).games() == ["Bob beat Ann", "Ann drew with Cy"]


@pytest.mark.parametrize(
    ("games", "change"),
    [("Ann 1-0 Bob\n" * 70 + "Ann 0-1 Bob\n" * 30, -103), ("Ann 0-1 Bob\n" * 30 + "Ann 1-0 Bob\n" * 70, 217)],
    ids=["losses last", "losses first"],
)
def test_the_order_of_a_70_30_season(ratings, games, change):
    assert float(ratings("", games, "Change", order="running")["Ann"]) == pytest.approx(change, abs=0.5)


def test_links_between_the_pages_lead_somewhere():
    for page in (DOCS.parent / "README.md", *DOCS.glob("*.md")):
        for path, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE) if anchor else []
            assert not anchor or anchor in [
                re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings
            ]
