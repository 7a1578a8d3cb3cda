import gzip
import re

import pytest

from calculator import create_app
from calculator.web.http.hosting import Hosting

PAGES = ["/", "/games", "/totals", "/event", "/guide", "/embed"]


@pytest.mark.parametrize("path", [*PAGES, "/nowhere", "/healthz", "/static/embed.js"])
def test_every_reply_is_protected_and_sets_no_cookie(site, path):
    headers = site.client.get(path).headers
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert not [word for word in ("unsafe", "frame-ancestors") if word in policy]
    assert set(re.findall(r"http[^ ;]*", policy)) == {"http://localhost"}
    assert (headers["X-Content-Type-Options"], headers["Referrer-Policy"]) == ("nosniff", "no-referrer")
    assert "Set-Cookie" not in headers


def test_an_operator_can_list_the_sites_that_may_frame_it(hosted):
    headers = hosted(frame_origins="https://a.example/, https://*.b.example").client.get("/").headers
    assert headers["Content-Security-Policy"].endswith(
        "frame-ancestors 'self' https://a.example https://*.b.example"
    )


def test_replies_are_compressed_when_that_is_accepted(site):
    packed, refused = (site.client.get("/", headers={"Accept-Encoding": value}) for value in ("gzip", "gzip;q=0"))
    assert gzip.decompress(packed.data) == refused.data
    assert "Accept-Encoding" in packed.vary


def test_only_versioned_assets_are_cached_for_long(site):
    address = site.get("/").select_one("[rel=stylesheet]")["href"]
    assert site.client.get(address).cache_control.max_age == 31_536_000
    assert site.client.get(address + "stale").cache_control.max_age == 3600


@pytest.mark.parametrize("kept", ["/elo", ""], ids=["prefix kept", "prefix stripped"])
@pytest.mark.parametrize("path", PAGES)
def test_every_address_is_under_the_prefix(hosted, kept, path):
    page = hosted(url_prefix="elo/").get(kept + path)
    addresses = [tag[name] for name in ("href", "src", "action", "formaction") for tag in page.select(f"[{name}]")]
    assert page.status == 200
    assert [
        address for address in addresses if not address.startswith(("/elo/", "#", "http://localhost/elo/"))
    ] == []


@pytest.mark.parametrize("prefix", ["/games", "/guide", "/static"])
@pytest.mark.parametrize("strips", [True, False])
def test_a_prefix_may_be_the_name_of_a_page(hosted, prefix, strips):
    site = hosted(url_prefix=prefix)
    home = site.get("/" if strips else f"{prefix}/")
    assert home.words(".tabs [aria-current]") == ["One game"]
    for link in home.select(".tabs a, header nav a"):
        page = site.get(link["href"].removeprefix(prefix if strips else ""))
        assert page.words("nav [aria-current]") == [link.text]
    stylesheet = home.select_one("[rel=stylesheet]")["href"].removeprefix(prefix if strips else "")
    assert site.client.get(stylesheet).mimetype == "text/css"


def test_the_public_address_is_in_snippets_and_redirects_stay_on_it(hosted):
    site = hosted(public_url="https://club.example/elo/")
    assert site.get("/elo/embed").select_one("#snippet").get_text().count('"https://club.example/elo/') == 2
    reply = site.client.post("/elo/games", data={"rating": 1500, "paste": "1600 1"})
    assert reply.location.startswith("/elo/games?")


def test_the_factory_reads_the_environment(monkeypatch):
    monkeypatch.setenv("ELO_URL_PREFIX", "/elo")
    assert create_app().test_client().get("/elo/healthz").text == "ok\n"


@pytest.mark.parametrize(
    "options",
    [
        {"url_prefix": "/a b"},
        {"public_url": "club.example"},
        {"public_url": "https://club.example/a", "url_prefix": "/b"},
        {"frame_origins": "https://a.example; script-src *"},
    ],
)
def test_bad_hosting_is_refused(options):
    with pytest.raises(ValueError, match=r"must be|ends in"):
        Hosting.read(**options)
