"""The frame and the forms in Chromium, Firefox and WebKit, through WebDriver. One that is not installed is skipped.

REQUIRE_BROWSER makes a missing one a failure. FIREFOX names another Firefox than the one on PATH.
"""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from glob import glob

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

# Selenium's own WebKit class calls it in a way that it has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

SPACE = '<div style="height:2500px"></div>'
SIXTEEN_GAMES = "/games?rating=1500" + "&opponent=1500&result=win" * 15 + "&opponent=1500&result="
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def installed(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        stop = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        stop(f"These tests need {names[0]} on PATH")
    return found


@contextmanager
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = installed("chromium")
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    for argument in "--headless", *QUIET, *as_root:
        options.add_argument(argument)
    with webdriver.Chrome(options, webdriver.ChromeService(installed("chromedriver"))) as driver:
        yield driver


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = os.environ.get("FIREFOX") or os.path.realpath(installed("firefox-esr", "firefox"))
    options.add_argument("--headless")
    # Every name resolves to this machine, so Firefox's own services reach nobody.
    options.set_preference("network.dns.native-is-localhost", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = installed("MiniBrowser", *glob("/usr/lib/*/webkit2gtk-*/MiniBrowser"))
    options.add_argument("--automation")
    program = installed("WebKitWebDriver")
    command = [installed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with ExitStack() as stack:
        screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
        stack.callback(screen.terminate)
        environment = {**os.environ, "DISPLAY": f":{int(screen.stdout.readline())}"}
        yield stack.enter_context(webdriver.WebKitGTK(options, WebKitService(program, env=environment)))


@pytest.fixture(scope="module", params=[chromium, firefox, webkit], ids=lambda start: start.__name__)
def driver(request):
    with request.param() as driver:
        driver.set_window_size(700, 800)
        yield driver


class Visitor:
    """Someone on a club's page that has one frame."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        return WebDriverWait(self.driver, 15, 0.05, [WebDriverException]).until(lambda _: condition())

    def on_host(self, script):
        self.driver.switch_to.default_content()
        return self.driver.execute_script(f"const frame = document.querySelector('iframe'); {script}")

    def find(self, selector):
        def in_the_frame():
            self.driver.switch_to.default_content()
            self.driver.switch_to.frame(0)
            return self.driver.find_element(By.CSS_SELECTOR, selector)

        return self.until(in_the_frame)

    def top_of(self, selector):
        """In the host's window."""
        inside = self.driver.execute_script("return arguments[0].getBoundingClientRect().top", self.find(selector))
        return inside + self.on_host("return frame.getBoundingClientRect().top")

    def scroll_to(self, selector):
        # Not scrollIntoView: from inside a frame, it moves the host at some later time.
        inside = "scrollBy(0, arguments[0].getBoundingClientRect().top - innerHeight / 2)"
        self.driver.execute_script(inside, self.find(selector))
        self.on_host(f"scrollBy(0, {self.top_of(selector)} - innerHeight / 2)")

    def click(self, selector, done):
        """A click straight after a scroll can miss, so it is tried until this script says that it took effect."""

        def clicked():
            self.find(selector).click()
            return self.driver.execute_script(f"return {done}")

        self.until(clicked)

    def type(self, selector, keys):
        self.scroll_to(selector)
        self.click(selector, f"document.activeElement.matches('{selector}')")
        ActionChains(self.driver).send_keys(keys).perform()

    def fitted(self):
        def fits():
            height = self.find("html").rect["height"]
            return abs(self.on_host("return frame.clientHeight") - height) <= 1

        self.until(fits)

    def sees(self, selector, within=0.5):
        """Waits until it starts in the upper part of the window."""
        self.until(lambda: -1 <= self.top_of(selector) < within * self.on_host("return innerHeight"))


@pytest.fixture
def club(driver, club_site, address):
    def visit(path, script=True, attributes="", above=SPACE):
        source = f"{address}{path}{'&' if '?' in path else '?'}embed=1"
        size = 'width="100%" height="900" style="border:0"'
        frame = f'<iframe src="{source}" {size} {attributes} data-elo-calculator></iframe>'
        fitter = f'<script src="{address}/static/embed.js" async></script>' if script else ""
        driver.get(club_site(f"{above}{frame}{fitter}<p id=below>Below</p>{SPACE}"))
        visitor = Visitor(driver)
        if script:
            # Only roughly: out of view, Chromium measures a frame once, while it still has a scrollbar.
            visitor.until(lambda: visitor.on_host("return frame.style.height"))
        return visitor

    return visit


@pytest.mark.parametrize("script", [True, False], ids=["fitted", "fixed height"])
@pytest.mark.parametrize(
    ("typed", "shown"), [("Win", "[data-field=new-rating]"), ("", ".problems")], ids=["answer", "error"]
)
def test_after_enter_on_the_last_row_the_reply_is_in_view(club, script, typed, shown):
    visitor = club(SIXTEEN_GAMES.replace("rating=1500", "rating=1500&more=1"), script)
    if typed:
        visitor.find("#result-16 [value=win]").click()
    visitor.type("#opponent-16", "")
    # With the row near the top of the window, most of the frame is above it.
    visitor.on_host("scrollBy(0, 250)")
    visitor.find("#opponent-16")
    ActionChains(visitor.driver).send_keys(Keys.ENTER).perform()
    visitor.until(lambda: visitor.find("html").parent.execute_script("return location.hash") == "#result")
    visitor.sees(shown)


def test_an_event_lands_on_its_standings_and_a_shrinking_frame_leaves_nobody_behind(club):
    visitor = club("/event?order=start")
    visitor.type("#results", "".join(f"P{n} 1-0 Q{n}{Keys.ENTER}" for n in range(12)))
    visitor.type("#k", Keys.ENTER)
    visitor.sees("#standings")
    visitor.scroll_to("[name=next]")
    visitor.find("[name=next]").click()
    visitor.sees("#result > .note")


def test_loading_never_moves_the_host(club):
    visitor = club("/?rating=1500&opponent=1600&result=win")
    assert visitor.on_host("return scrollY") == 0
    # The visitor reads on below the frame, which then changes its height.
    visitor.on_host("document.getElementById('below').scrollIntoView({block: 'start'}); scrollBy(0, 50)")
    place = "return document.getElementById('below').getBoundingClientRect().top"
    before = visitor.on_host(place)
    visitor.on_host("frame.src = frame.src.replace('/?', '/guide?')")
    visitor.until(lambda: visitor.on_host("return frame.clientHeight") > 2000)
    assert visitor.on_host(place) == pytest.approx(before, abs=2)


def test_the_guides_anchors_work_in_a_fitted_frame(club):
    visitor = club("/guide")
    visitor.scroll_to(".contents")
    visitor.fitted()
    visitor.click("a[href='#questions']", "location.hash")
    visitor.sees("#questions")


@pytest.mark.parametrize("allowed", ["allow-forms", "allow-forms allow-scripts"])
def test_a_sandboxed_frame_is_styled_and_calculates(club, allowed):
    visitor = club("/?accent=1f6f5c", False, f'sandbox="{allowed}"', above="")
    assert "31, 111, 92" in visitor.find("[aria-current] th").value_of_css_property("background-color")
    visitor.type("#rating", "1500")
    visitor.type("#opponent", "1600" + Keys.ENTER)
    visitor.until(
        lambda: (
            visitor.find("[data-field=if-loss]").text == "−7.2"
            and visitor.find("#answer").text == "What is at stake"
        )
    )


def test_typing_in_a_frame_updates_the_answer_and_holds_the_field_still(club):
    visitor = club("/?rating=1500&opponent=1600&result=win")
    visitor.scroll_to("#k")
    visitor.fitted()
    visitor.scroll_to("#k")
    before = visitor.top_of("#k")
    # The new answer is taller, with a note that its rating is rounded.
    visitor.type("#k", "47.7")
    visitor.until(lambda: visitor.find("[data-field=new-rating]").text == "1530.5")
    visitor.fitted()
    assert visitor.top_of("#k") == pytest.approx(before, abs=2)


def test_a_much_taller_answer_above_the_form_leaves_the_field_where_it_is(club):
    visitor = club("/?system=fide&rating=1850&opponent=1900&result=win&k=2")
    visitor.on_host("frame.style.width = '360px'")
    visitor.scroll_to("#k")
    visitor.fitted()
    visitor.type("#k", Keys.END)
    before = visitor.top_of("#k")
    # With K blank there is an answer for each K.
    visitor.find("#k").send_keys(Keys.BACKSPACE)
    visitor.find(".alternatives")
    visitor.fitted()
    assert visitor.top_of("#k") == pytest.approx(before, abs=2)


def test_back_brings_the_answer_that_goes_with_the_form(driver, address):
    driver.get(f"{address}/?rating=1500&opponent=1600&result=win")
    until = Visitor(driver).until
    driver.find_element(By.ID, "k").send_keys("32" + Keys.ENTER)
    until(lambda: driver.current_url.endswith("#result"))
    driver.back()
    until(lambda: "#" not in driver.current_url)
    until(lambda: driver.find_element(By.CSS_SELECTOR, "[data-field=new-rating]").text == "1520.5")
    assert driver.find_element(By.ID, "k").get_attribute("value") == "32"


def test_the_form_is_usable(driver, address):
    driver.get(f"{address}/games")
    find = driver.find_element
    assert "41, 82, 204" in find(By.CSS_SELECTOR, "[aria-current] th").value_of_css_property("background-color")
    assert driver.find_elements(By.ID, "rd") == []
    find(By.CSS_SELECTOR, "option[value=glicko2]").click()
    Visitor(driver).until(lambda: find(By.ID, "rd").is_displayed())
    assert driver.find_elements(By.ID, "k") == []
    find(By.NAME, "more").click()
    assert find(By.ID, "opponent-6").get_attribute("aria-label") == "Game 6: opponent’s rating"
