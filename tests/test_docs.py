"""What the docs show must keep working."""

import re
from pathlib import Path

DOCS = Path(__file__).parent.parent / "docs"


def blocks(name):
    return re.findall(r"```text\n(.*?)```", (DOCS / name).read_text(encoding="utf-8"), re.DOTALL)


def test_the_example_links(site):
    pages = [site.get(link) for link in blocks("links.md")[0].split()]
    assert [page.figure("new-rating") for page in pages] == ["1520.5", "1991", "1528.6"]


def test_the_ladders_sheet(site):
    played = site.ratings(*blocks("ladder.md"), "Played", order="running")
    assert played == {"Ann Lee": "1", "Bob Ray": "2", "Cy Young": "1"}
