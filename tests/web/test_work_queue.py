"""Large events take turns. Nothing here is timed: an event is held in the middle of its rating."""

import io
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import pytest

from calculator.club.season import Season
from calculator.export.workbook import write_workbook
from calculator.web.http import work_queue

# Under 3 kB, which come to 39,800 games.
HUGE = "\n".join([" > ".join(f"P{number}" for number in range(200))] * 2)
LARGE = "Ann 1-0 Bob\n" * 3000
CLUB_NIGHT = "Ann 1-0 Bob\n" * 60


@pytest.fixture
def site(hosted):
    return hosted()


@pytest.fixture
def at_work(site, monkeypatch):
    """Holds one request in its turn for as long as the block lasts."""

    @contextmanager
    def hold(results):
        started, may_end = Event(), Event()
        rate = Season.rate

        def held_up(*arguments):
            if not started.is_set():
                started.set()
                may_end.wait(60)
            return rate(*arguments)

        monkeypatch.setattr(Season, "rate", held_up)
        with ThreadPoolExecutor(1) as pool:
            held = pool.submit(site.saved, results=results)
            try:
                assert started.wait(60)
                yield
            finally:
                may_end.set()
        assert held.result()

    return hold


@pytest.fixture
def no_patience(monkeypatch):
    monkeypatch.setattr(work_queue, "MAX_WAIT_SECONDS", 0)


def with_a_picture(workbook):
    file = io.BytesIO(workbook)
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/media/logo.png", bytes(3_000_000))
    return file.getvalue()


def test_a_huge_event_holds_up_no_smaller_one(site, at_work, no_patience):
    workbook = with_a_picture(write_workbook("Results", [["White", "Black", "Result"], ["Ann", "Bob", "1-0"]]))
    with at_work(HUGE):
        assert site.get("/?rating=1500&opponent=1600&result=win").status == 200
        assert [site.event(results=results).status for results in (CLUB_NIGHT, workbook, LARGE)] == [200] * 3


def test_a_large_event_holds_up_no_club_night(site, at_work, no_patience):
    with at_work(LARGE):
        assert [site.event(results=results).status for results in (CLUB_NIGHT, LARGE)] == [200, 503]
    assert site.event(results=LARGE).status == 200


def test_heaviness_goes_by_the_work_and_not_the_bytes(site, at_work, no_patience):
    teams = " > ".join("&".join(f"{letter}x{number}" for letter in "ABCDEF") for number in range(110))
    zipped = write_workbook("Results", [["White", "Black", "Result"], *[["Ann", "Bob", "1-0"]] * 12_000])
    with at_work(HUGE):
        assert [site.event(results=results).status for results in (HUGE, teams, zipped)] == [503] * 3


def test_one_that_is_put_off_comes_back_as_typed(site, at_work, no_patience):
    typed = {"players": "P1, 1600", "results": HUGE, "k": "32", "results.answer.0123456789ab": "skip"}
    with at_work(HUGE):
        page = site.event(add_newcomers="1", **typed)
    assert (page.status, page.reply.headers["Retry-After"]) == (503, "30")
    assert "busy" in page.words("#result")[0]
    assert {name: page.value(name) for name in typed} == typed
    assert len(site.answer(page).scores()) == 200


def test_a_file_that_is_put_off_is_asked_for_by_name(site, at_work, no_patience):
    with at_work(HUGE):
        page = site.post("/event", order="start", results_file=(io.BytesIO(HUGE.encode()), "league.txt"))
    assert "choose “league.txt” again" in page.words("#result")[0]


def test_a_few_wait_their_turn_and_the_rest_are_told_at_once(site, at_work, monkeypatch):
    monkeypatch.setattr(work_queue, "MAX_WAIT_SECONDS", 60)
    first_reply = Event()
    with ThreadPoolExecutor(6) as pool, at_work(LARGE):
        others = [pool.submit(site.event, results=LARGE) for _ in range(6)]
        for other in others:
            other.add_done_callback(lambda _: first_reply.set())
        assert first_reply.wait(60)
    assert sorted(other.result().status for other in others) == [200] * 5 + [503]


def test_a_fault_gives_up_its_turn(site, monkeypatch, no_patience):
    with monkeypatch.context() as patch:
        patch.setattr(Season, "rate", lambda *_: 1 / 0)
        assert site.event(results=LARGE).status == 500
    assert site.event(results=LARGE).status == 200
