import re
from base64 import b64encode
from hashlib import sha256
from itertools import product
from urllib.parse import parse_qsl, urlsplit

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from calculator.presenters.colours import contrast
from calculator.presenters.theme import club_style

PRESETS = {"system": "go-club", "k": "32", "order": "running", "embed": "1", "theme": "dark", "accent": "1f6f5c"}


def test_the_snippet(site):
    page = site.get(
        "/embed", page="games", system="uschess", dual=1, accent="#1F6F5C", rating=1700, floor=1500, k=32
    )
    snippet = BeautifulSoup(page.select_one("#snippet").get_text(), "html.parser")
    assert snippet.iframe["src"] == "http://localhost/games?system=uschess&dual=1&embed=1&accent=1f6f5c&lang=en"
    assert snippet.iframe["title"] == "Rating calculator"
    assert site.client.get(snippet.script["src"]).mimetype == "text/javascript"
    assert page.select_one("#link")["value"] == "http://localhost/games?system=uschess&dual=1&accent=1f6f5c&lang=en"


@pytest.mark.parametrize("path", ["/", "/games", "/totals", "/event"])
@pytest.mark.parametrize("rating", ["1700", "oops"])
def test_presets_survive_in_every_tab_and_the_form(site, path, rating):
    wanted = PRESETS | {"rating": rating}
    page = site.get(path, **wanted)
    assert (page.header, page.footer, page.html["data-theme"]) == (None, None, "dark")
    assert [dict(parse_qsl(urlsplit(tab["href"]).query)) for tab in page.select(".tabs a")] == [wanted] * 4
    sent = page.select("form input:is([type=text], [type=hidden], [checked]), form option[selected]")
    assert {
        (tag.get("name") or tag.find_parent("select")["name"]): tag["value"]
        for tag in sent
        if tag["value"] and not tag.get("name", "").startswith("drawn_")
    } == wanted | {"sent": "1"}
    assert page.form["action"].endswith("#result")


def test_the_accent_passes_the_policy_by_its_hash(site):
    page = site.get("/", accent="ffd400")
    digest = b64encode(sha256(page.style.string.encode()).digest()).decode()
    assert f"style-src 'self' http://localhost 'sha256-{digest}'" in page.reply.headers["Content-Security-Policy"]


@pytest.mark.parametrize("name", ["accent", "theme", "background", "font", "host_background", "host_font"])
@pytest.mark.parametrize("value", ["f00}body{", '"x', "ffffff;color:red", "</style>", "fff", "\uff11" * 6])
def test_a_bad_look_never_reaches_a_style(site, name, value):
    page = site.get("/", embed=1, **{name: value})
    assert (page.status, page.style, page.html["data-theme"]) == (200, None, "light")
    assert site.client.get("/look.css", query_string={"embed": 1, name: value}).text == ""


@pytest.mark.parametrize(
    ("look", "background"),
    [
        ({"host_background": "f6efdc"}, "f6efdc"),
        ({"host_background": "f6efdc", "background": "102030"}, "102030"),
        ({"host_background": "f6efdc", "theme": "light"}, "f6efdc"),
        ({"host_background": "f6efdc", "theme": "dark"}, None),
    ],
)
def test_what_the_snippet_says_goes_before_the_hosts_look(site, look, background):
    css = site.client.get("/look.css", query_string={"embed": 1, **look}).text
    assert re.findall(r"--page:#(\w+)", css) == ([background] if background else [])


def test_contrast_matches_known_ratios():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((118, 118, 118), (255, 255, 255)) == pytest.approx(4.54, abs=0.005)


@given(st.binary(min_size=3, max_size=3), st.binary(min_size=3, max_size=3))
def test_text_is_readable_with_any_accent_on_any_background(accent, background):
    css = club_style("light", accent.hex(), background.hex())
    colours = {name: tuple(bytes.fromhex(digits)) for name, digits in re.findall(r"--([\w-]+):#(\w+)", css)}
    pairs = [*product(("ink", "quiet", "faint", "link", "gain", "drop"), ("page", "card", "tint"))]
    pairs.append(("on-accent", "accent"))
    assert min(contrast(colours[text], colours[behind]) for text, behind in pairs) >= 4.5


@pytest.mark.parametrize(
    ("host", "private"),
    [
        ("127.0.0.1:8000", True),
        ("localhost", True),
        ("192.168.1.4", True),
        ("[::1]", True),
        ("club.example", False),
    ],
)
def test_the_builder_warns_of_an_address_that_visitors_cannot_reach(site, host, private):
    assert ("Only this computer" in site.client.get("/embed", headers={"Host": host}).text) == private


def test_a_link_copied_in_a_frame_opens_the_whole_page(site):
    game = site.get("/", rating=1500, opponent=1600, result="win", embed=1, accent="1f6f5c")
    for page in game, site.event("", "Ann 1-0 Bob", embed=1, accent="1f6f5c"):
        link = page.select_one("#link")["value"]
        assert (site.get(link).header is not None, "accent=1f6f5c" in link) == (True, True)


@pytest.mark.parametrize(("path", "size"), [("/games", 600_000), ("/event", 17_000_000)])
def test_a_body_too_large_keeps_the_presets_and_the_look(site, path, size):
    page = site.answer(site.get(path, **PRESETS), paste="x" * size)
    assert (page.status, page.header) == (413, None)
    assert dict(parse_qsl(urlsplit(page.select_one("#result a")["href"]).query)) == PRESETS


def test_a_preset_tick_can_be_taken_off(site):
    form = site.get("/games", system="uschess", dual=1, rating=2400, opponent=2400, result="win")
    sent = {name: texts for name, texts in form.inputs().items() if name != "dual"}
    assert "dual" not in site.post(form.form["action"].partition("#")[0], **sent).words(".used")[0]


def framed(site, **choices):
    return site.get(site.get("/embed", **choices).select_one("#result iframe")["src"])


def test_a_club_chooses_the_tabs_and_they_follow_the_visitor(site):
    page = framed(site, tabs=["", "totals"])
    assert page.words(".tabs a") == ["One game", "Totals"]
    assert site.get(page.select(".tabs a")[1]["href"]).words(".tabs a") == ["One game", "Totals"]


def test_a_lone_tab_is_shown_only_as_the_way_back_from_the_guide(site):
    page = framed(site, page="games", tabs="")
    assert page.select(".tabs") == []
    assert site.get(page.select_one("[data-go='pages.guide']")["href"]).words(".tabs a") == ["Several games"]


def test_a_hidden_menu_still_sends_its_system(site):
    page = framed(site, system="fide", hide_system=1)
    assert page.select("select[name=system]") == []
    answered = site.answer(page, rating=1500, opponent=1500, result="win", k=10)
    assert answered.words(".used") == ["FIDE standard: K 10."]
    assert answered.select("select[name=system]") == []
    assert site.get(answered.select_one("#link")["value"]).select("select[name=system]") != []
