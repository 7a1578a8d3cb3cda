"""Fetching a sheet. Google's rules are tested as functions of an address, and all else against loopback."""

import gzip
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from calculator.i18n.messages import InputError
from calculator.web.http.hosting import Hosting
from calculator.web.live import fetch

GAMES = "White,Black,Result\nAnn,Bob,1-0"
DOCS = "https://docs.google.com/spreadsheets/d/e/2PACX-1v_a"
DEFAULT = Hosting().sheet_origins


def leader(page):
    assert page.status == 200, page.words("#result")
    return page.select_one("[data-player]")["data-player"]


@pytest.mark.parametrize(
    ("link", "query"),
    [
        ("/pubhtml", "output=xlsx"),
        ("/pub?output=pdf&next=elsewhere", "output=xlsx"),
        ("/pubhtml?gid=12&single=true", "gid=12&single=true&output=csv"),
        ("/pubhtml#gid=0", "gid=0&single=true&output=csv"),
    ],
)
def test_a_google_address_is_rebuilt(link, query):
    assert fetch.address_of(f" {DOCS}{link} ", DEFAULT) == f"{DOCS}/pub?{query}"


@pytest.mark.parametrize(
    "link",
    [
        DOCS.removeprefix("https://") + "/pubhtml",
        DOCS.replace("/spreadsheets", "/a/club.example/spreadsheets") + "/pubhtml",
        f'<iframe src="{DOCS}/pubhtml?widget=true&amp;headers=false"></iframe>',
    ],
)
def test_other_ways_to_paste_a_google_link(link):
    assert fetch.address_of(link, DEFAULT) == f"{DOCS}/pub?output=xlsx"


def test_a_tabs_link_leads_to_its_workbook():
    assert fetch.whole_workbook(fetch.address_of(f"{DOCS}/pubhtml?gid=7", DEFAULT)) == f"{DOCS}/pub?output=xlsx"


def test_googles_throttling_is_not_unpublishing():
    assert type(fetch.redirect_failure("https://www.google.com/sorry/index?continue=x")) is fetch.SheetUnreachable
    assert type(fetch.redirect_failure("https://accounts.google.com/ServiceLogin")) is fetch.SheetUnpublished


def test_the_time_limit_does_not_wait_for_a_name_look_up(source, monkeypatch):
    may_end, ended = Event(), Event()

    def stuck(*_, **__):
        may_end.wait(30)
        ended.set()
        raise OSError

    monkeypatch.setattr(fetch, "MAX_SECONDS", 0.3)
    monkeypatch.setattr("socket.getaddrinfo", stuck)
    with pytest.raises(fetch.SheetUnreachable):
        fetch.fetch(source.publish(GAMES).replace("127.0.0.1", "localhost"), ())
    assert not ended.is_set()
    may_end.set()


@pytest.mark.parametrize(
    "link",
    [
        "https://docs.google.com/spreadsheets/d/1abc/edit#gid=0",
        f"{DOCS}/../../../url/pub",
        f"{DOCS}%2f/pub",
        DOCS.replace("https", "http") + "/pub",
        DOCS.replace(".com", ".com.example.org") + "/pub",
        DOCS.replace(".com", ".com@example.org") + "/pub",
        DOCS.replace(".com", ".com:8443") + "/pub",
        "file:///sheet.csv",
        "google",
    ],
)
def test_no_other_address_is_allowed_by_default(link):
    with pytest.raises(InputError):
        fetch.address_of(link, DEFAULT)


@pytest.mark.parametrize(
    ("hop", "allowed"),
    [
        ("https://doc-0s-4c-sheets.googleusercontent.com/pub/abc?output=xlsx", True),
        ("http://doc-0s-4c-sheets.googleusercontent.com/pub/abc", False),
        ("https://doc-0s-4c-sheets.googleusercontent.com.example.org/pub/abc", False),
        ("https://doc-0s-4c-sheets.googleusercontent.com/other", False),
        ("https://accounts.google.com/ServiceLogin", False),
        ("https://club.example/pub/", False),
    ],
)
def test_where_google_may_redirect(hop, allowed):
    assert fetch.may_follow(f"{DOCS}/pub", hop, ("google", "https://club.example")) == allowed


@pytest.mark.parametrize("origins", ["none, google", "*", "https://*.example.org", "https://club.example/sheets"])
def test_an_operators_origins_are_exact(origins):
    with pytest.raises(ValueError, match="sheet origin"):
        Hosting.read(sheet_origins=origins)


def test_a_forbidden_origin_is_never_connected_to(site, hosted, live, source, new_source):
    other = new_source()
    link = other.publish(GAMES)
    disguised = f"{source.origin}@{link.removeprefix('http://')}"
    redirected = source.publish(lambda request: request.reply(302, Location=link))
    tried = [
        (site, link),
        (hosted(sheet_origins="none"), link),
        (live, link),
        (live, disguised),
        (live, redirected),
    ]
    for server, sheet in tried:
        assert server.get("/ladder", sheet=sheet).status == 400
        assert server.get("/embed", page="ladder", sheet=sheet).status == 400
    assert other.requests == []


@pytest.mark.parametrize(("hops", "status"), [(3, 200), (4, 502)])
def test_three_redirects_are_followed_with_no_cookie(live, source, hops, status):
    link = source.publish(GAMES, "/0")
    for hop in range(hops):
        link = source.publish(
            lambda request, to=f"/{hop}": request.reply(307, Location=to, Set_Cookie="a=b"), f"/{hop + 1}"
        )
    assert live.get("/ladder", sheet=link).status == status
    assert [request.headers["Cookie"] for request in source.requests] == [None] * 4


def endless(request):
    request.reply()
    while True:
        request.wfile.write(b"Ann,Bob,1-0\n" * 10_000)


def compressed(body):
    return lambda request: request.reply(body=gzip.compress(body), Content_Encoding="gzip")


@pytest.mark.parametrize(
    ("page", "status", "words"),
    [
        (endless, 502, "larger than 5 MB"),
        (compressed(bytes(6_000_000)), 502, "larger than 5 MB"),
        (compressed(GAMES.encode()), 200, "Ann"),
        (lambda request: request.reply(500), 502, "error 500"),
        (lambda request: request.reply(body=b"Ann", Content_Length="100"), 502, "could not be reached"),
        (lambda request: request.reply(body=b"Ann", Content_Encoding="gzip"), 502, "could not be reached"),
        (lambda request: None, 502, "could not be reached"),
        (b"\n<!DOCTYPE html><p>Sign in", 400, "Publish to web"),
        (b"PK\x03\x04 broken", 400, "damaged"),
        (b"", 400, "empty"),
    ],
)
def test_what_a_source_may_send(live, source, page, status, words):
    reply = live.get("/ladder", sheet=source.publish(page))
    assert (reply.status, words in reply.words("#result")[0]) == (status, True)


@pytest.mark.parametrize(
    "start", [b"HTTP/1.0 200 OK\r\nSlow: ", b"HTTP/1.0 200 OK\r\n\r\n"], ids=["headers", "body"]
)
def test_a_source_that_drips_is_cut_off(live, source, monkeypatch, start):
    def drip(request):
        request.wfile.write(start)
        while not Event().wait(0.02):
            request.wfile.write(b"a")

    monkeypatch.setattr(fetch, "MAX_SECONDS", 0.3)
    assert "more than 0.3 seconds" in live.get("/ladder", sheet=source.publish(drip)).text


def test_one_fetch_a_minute_and_then_the_edit_shows(live, source, later):
    sheet = source.publish(GAMES)
    with ThreadPoolExecutor(10) as pool:
        assert set(pool.map(lambda k: leader(live.get("/ladder", sheet=sheet, k=20 + k % 2)), range(30))) == {"Ann"}
    source.publish(GAMES.replace("1-0", "0-1"))
    later(59)
    assert (leader(live.get("/ladder", sheet=sheet)), len(source.requests)) == ("Ann", 1)
    later(2)
    assert (leader(live.get("/ladder", sheet=sheet)), len(source.requests)) == ("Bob", 2)


def test_the_last_good_copy_is_shown_for_a_day(live, source, later):
    sheet = source.publish(GAMES)
    live.get("/ladder", sheet=sheet)
    source.publish(lambda request: request.reply(503))
    later(23 * 3600)
    for _ in range(2):
        page = live.get("/ladder", sheet=sheet)
        assert (leader(page), "last good copy" in page.text, len(source.requests)) == ("Ann", True, 2)
    later(3601)
    assert live.get("/ladder", sheet=sheet).status == 502


@pytest.mark.parametrize("gone", [401, 403, 404, 410, "a page"])
def test_a_sheet_that_is_unpublished_is_dropped_at_once(live, source, later, gone):
    sheet = source.publish(GAMES)
    live.get("/ladder", sheet=sheet)
    source.publish("<html>Sign in" if gone == "a page" else lambda request: request.reply(gone))
    later(61)
    assert live.get("/ladder", sheet=sheet).status == 400
    source.publish(lambda request: request.reply(500))
    later(61)
    assert live.get("/ladder", sheet=sheet).status == 502


def test_fetches_are_capped_by_the_minute(live, source, later):
    sheet = source.publish(GAMES)
    statuses = [live.get("/ladder", sheet=f"{sheet}?{number}").status for number in range(62)]
    assert (statuses, len(source.requests)) == ([200] * 60 + [503] * 2, 60)
    later(61)
    assert live.get("/ladder", sheet=f"{sheet}?61").status == 200


def test_slow_sources_are_capped_and_hold_up_nobody_who_has_a_copy(live, source, later):
    sheet = source.publish(GAMES)
    live.get("/ladder", sheet=sheet)
    later(61)
    arrived, may_answer = {f"/sheet{query}": Event() for query in ("", "?1", "?2", "?3", "?4")}, Event()

    def slow(request):
        arrived[request.path].set()
        may_answer.wait(60)
        request.reply(body=GAMES.encode())

    source.publish(slow)
    with ThreadPoolExecutor(5) as pool:
        try:
            waiting = [pool.submit(live.get, "/ladder", sheet=source.origin + path) for path in arrived]
            assert all(event.wait(60) for event in arrived.values())
            assert leader(live.get("/ladder", sheet=sheet)) == "Ann"
            fifth = live.get("/ladder", sheet=f"{sheet}?5")
            assert (fifth.status, fifth.reply.headers["Retry-After"]) == (503, "10")
        finally:
            may_answer.set()
    assert [leader(visitor.result()) for visitor in waiting] == ["Ann"] * 5
