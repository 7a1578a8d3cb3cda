import os
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


# Playwright keeps an event loop running in this thread, where the tests of other folders must start their own.
@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if not chromium:
        stop = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        stop("The browser tests need chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="session")
def address(serving):
    with serving() as (_, address):
        yield address


@pytest.fixture
def visit(browser, address):
    """Opens a page, and fails the test on any script error or breach of the content policy."""
    contexts, faults = [], []

    def open_page(path, width=1200, **options):
        contexts.append(browser.new_context(base_url=address, viewport={"width": width, "height": 700}, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def club_site(tmp_path):
    """Serves a club's page on 127.0.0.2: another port would still count as the same site."""
    try:
        server = ThreadingHTTPServer(("127.0.0.2", 0), partial(Quiet, directory=tmp_path))
    except OSError:
        pytest.skip("This machine has no loopback address 127.0.0.2")
    Thread(target=server.serve_forever, args=[0.01], daemon=True).start()

    def publish(body):
        (tmp_path / "index.html").write_text(f"<!doctype html><title>Club</title>{body}", encoding="utf-8")
        return f"http://127.0.0.2:{server.server_port}/"

    yield publish
    server.shutdown()
    server.server_close()
