import io
import os
import re
import subprocess
import sys
from contextlib import contextmanager, suppress
from csv import DictReader
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po
from bs4 import BeautifulSoup
from hypothesis import HealthCheck, settings
from jinja2 import BytecodeCache

from calculator import create_app, rate_sheet
from calculator.export.ratings_file import as_csv
from calculator.i18n import languages
from calculator.model import Side
from calculator.numbers import points
from calculator.sheets.sentences import sentence
from calculator.web.http.hosting import VARIABLES, Hosting

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=70,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("long", settings.get_profile("seeded"), derandomize=False, max_examples=2000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))


SECRET = "a-secret-that-is-only-for-these-tests"


class Page(BeautifulSoup):
    """A reply, read as a visitor would."""

    def __init__(self, reply):
        super().__init__(reply.text, "html.parser")
        self.reply, self.status = reply, reply.status_code

    def words(self, selector):
        return [" ".join(element.get_text().split()) for element in self.select(selector)]

    def figure(self, field):
        return next(iter(self.words(f"[data-field={field}]")), None)

    def errors(self):
        """What the page says is wrong, and what it asks."""
        return self.words(".problems li, #questions legend, #questions .question > label")

    def value(self, name):
        control = self.select_one(f"[name='{name}']")
        return control.get_text() if control.name == "textarea" else control["value"]

    def inputs(self):
        """What a browser would send from the form, with no button pressed."""
        sent = {}
        for control in self.select(
            "form :is(textarea, select, input:is([type=text], [type=hidden], [checked]))[name]"
        ):
            if control.name == "select":
                value = (control.select_one("[selected]") or control.option)["value"]
            else:
                value = control.get_text() if control.name == "textarea" else control["value"]
            sent.setdefault(control["name"], []).append(value)
        return sent

    def answered(self, *answers):
        """The inputs, with each question of the summary answered by the option that starts with these words."""
        sent = self.inputs()
        linked = [self.find(id=link["href"][1:]) for link in self.select(".problems a")]
        asked = [question.select_one("[id]") for question in self.select("#questions .question")]
        for control, words in zip([*linked, *asked], answers, strict=True):
            options = control.select("option") or self.find_all("input", attrs={"name": control["name"]})
            labels = {
                (option if option.name == "option" else option.parent).get_text().strip(): option
                for option in options
            }
            sent[control["name"]] = option_saying(words, {one["value"]: label for label, one in labels.items()})
        return sent

    def scores(self):
        """Each player's score and games, from the standings."""
        assert self.status == 200, self.errors()
        rows = [(row.th.text, row.select(".detail")) for row in self.select("#standings tbody tr")]
        return {name: f"{cells[1].text}/{cells[0].text}" for name, cells in rows}


def option_saying(words, labels):
    """The first option that starts with these words, or else the first that has them."""
    starting = [value for value, label in labels.items() if label.startswith(words)]
    having = [value for value, label in labels.items() if words in label]
    assert having, list(map(str, labels.values()))
    return (starting or having)[0]


class Rated:
    """A sheet as the core rates it, as one event unless an option says otherwise."""

    def __init__(self, players, results, answers=None, **options):
        self.given = players, results, answers or {}, {"order": "start", **options}
        self.sheet = rate_sheet(results, players, answers=answers, **self.given[3])
        self.notes = self.sheet.notes

    def errors(self):
        """The problems and the open questions, in the order of their lines."""
        found = [problem.text for report in self.sheet.reports for problem in report.in_order()]
        return [*found, *(one.text for one in (*self.sheet.option_problems, *self.sheet.option_questions))]

    def answer(self, *answers, **more):
        """Rates it again, with each open question answered by the option that starts with these words."""
        players, results, given, options = self.given
        chosen = {
            question.id: option_saying(words, question.options)
            for question, words in zip(self.sheet.questions, answers, strict=True)
        }
        return Rated(players, results, given | chosen | more, **options)

    def after(self, *steps):
        """Answers one question at a time. Each step is some of its words, and how the answer starts."""
        rated = self
        for words, answer in steps:
            players, results, given, options = rated.given
            assert [one for one in rated.sheet.questions[:1] if words in one.text], rated.errors()
            question = rated.sheet.questions[0]
            rated = Rated(
                players, results, given | {question.id: option_saying(answer, question.options)}, **options
            )
        return rated

    def _players(self):
        assert self.sheet.season, self.errors()
        return self.sheet.players

    def scores(self):
        return {one.name: f"{points(one.result.tally.score)}/{one.played}" for one in self._players()}

    def starts(self):
        return [one.result.start for one in self._players()]

    def games(self):
        """Each game as a sentence, in the order rated."""
        assert self.sheet.season, self.errors()
        return [
            sentence([Side(tuple(one.name for one in side.players), side.place, side.score) for side in game.sides])
            for game in self.sheet.games
        ]

    def left_out(self):
        return [f"{' – '.join(game.names)}: {game.reason}" for game in self.sheet.left_out]

    def saved(self):
        assert self.sheet.season, self.errors()
        return as_csv(self.sheet)

    def ratings(self, column="Rating"):
        rows = DictReader(io.StringIO(self.saved().decode("utf-8-sig"), newline=""))
        return {row["Name"]: row[column] for row in rows}


@pytest.fixture(scope="session")
def rate():
    return Rated


@pytest.fixture(scope="session")
def ratings():
    return lambda players, results, column="Rating", **options: Rated(players, results, **options).ratings(column)


@pytest.fixture(autouse=True)
def _english():
    """A request leaves its language behind in this thread."""
    languages.use("en")


class CompiledTemplates(BytecodeCache):
    """Tests make hundreds of apps, and each would compile the same templates again."""

    def __init__(self):
        self._code = {}

    def load_bytecode(self, bucket):
        bucket.code = self._code.get(bucket.key)

    def dump_bytecode(self, bucket):
        self._code[bucket.key] = bucket.code


TEMPLATES = CompiledTemplates()


class Site:
    def __init__(self, hosting=None):
        app = create_app(hosting or Hosting())
        app.jinja_env.bytecode_cache = TEMPLATES
        self.client = app.test_client()

    def get(self, path, **inputs):
        return Page(self.client.get(path, query_string=inputs or None))

    def post(self, path, **inputs):
        return Page(self.client.post(path, data=inputs, follow_redirects=True))

    def event(self, players="", results="", **inputs):
        """Bytes are sent as an uploaded file."""
        for box, content in ("players", players), ("results", results):
            inputs |= (
                {f"{box}_file": (io.BytesIO(content), "file")} if isinstance(content, bytes) else {box: content}
            )
        return self.post("/event", **{"order": "start", **inputs})

    def answer(self, page, *answers, **inputs):
        """Sends a page's form back, as its user would."""
        path = page.form["action"].partition("#")[0]
        return self.post(path, **page.answered(*answers) | inputs)

    def saved(self, players="", results="", **inputs):
        page = self.event(players, results, format="csv", **inputs)
        assert page.status == 200, page.errors()
        return page.reply.data

    def ratings(self, players="", results="", column="Rating", **inputs):
        rows = DictReader(io.StringIO(self.saved(players, results, **inputs).decode("utf-8-sig"), newline=""))
        return {row["Name"]: row[column] for row in rows}


@pytest.fixture(scope="session")
def site():
    return Site()


@pytest.fixture(scope="session")
def hosted():
    return lambda **options: Site(Hosting.read(**options))


@pytest.fixture(scope="session")
def extracted(tmp_path_factory):
    """Every message in the code and the templates."""
    root, template = Path(__file__).parents[1], tmp_path_factory.mktemp("messages") / "messages.pot"
    CommandLineInterface().run(
        ["pybabel", "-q", "extract", "-F", str(root / "babel.cfg"), "-o", str(template), str(root)]
    )
    with template.open("rb") as file:
        return read_po(file)


@pytest.fixture(scope="session")
def command():
    return str(Path(sys.executable).with_name("elo-calculator"))


@pytest.fixture(scope="session")
def serving(command):
    """Runs the real command on a free port, and gives the process and its address."""

    @contextmanager
    def serve(*arguments, **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        with subprocess.Popen([command, "--port", "0", *arguments], **pipes, **options) as process:
            try:
                yield process, re.search(r"http://\S+(?=/ )", process.stdout.readline())[0]
            finally:
                process.terminate()

    return serve


@pytest.fixture(scope="session", autouse=True)
def _no_hosting_from_the_shell():
    with pytest.MonkeyPatch.context() as patch:
        for variable in (*VARIABLES.values(), "ELO_HOST", "PORT"):
            patch.delenv(variable, raising=False)
        yield


class Source(ThreadingHTTPServer):
    """A site on loopback that serves sheets. A path's page is bytes, or a function that writes the reply itself."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), SourceHandler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.pages, self.requests = {}, []

    def publish(self, page, path="/sheet"):
        self.pages[path] = page.encode() if isinstance(page, str) else page
        return self.origin + path


class SourceHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self)
        page = self.server.pages[self.path.partition("?")[0]]
        with suppress(ConnectionError):
            page(self) if callable(page) else self.reply(body=page)

    def reply(self, status=200, body=b"", **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def new_source():
    started = []

    def start():
        started.append(Source())
        Thread(target=started[-1].serve_forever, args=[0.01], daemon=True).start()
        return started[-1]

    yield start
    for source in started:
        source.shutdown()
        source.server_close()


@pytest.fixture
def source(new_source):
    return new_source()


@pytest.fixture
def live(hosted, source):
    """A site that may fetch sheets from `source` alone."""
    return hosted(sheet_origins=source.origin)


@pytest.fixture
def sealing(hosted, source):
    """As `live`, with a secret to seal its links."""
    return hosted(sheet_origins=source.origin, secret=SECRET)


@pytest.fixture
def later(monkeypatch):
    """Moves on the clock by which copies of sheets age. It stands still otherwise."""
    now = [0]
    monkeypatch.setattr("calculator.web.live.cache.monotonic", lambda: now[0])
    return lambda seconds: now.append(now.pop() + seconds)
