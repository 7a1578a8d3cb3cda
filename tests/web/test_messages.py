"""Every word on a page comes from a message that Babel can extract."""

import re
from gettext import NullTranslations

import pytest
from bs4 import BeautifulSoup

from calculator.i18n.languages import Language, languages
from calculator.i18n.messages import Message, Plural, joined, quoted
from calculator.systems import SYSTEMS
from calculator.web.app import build
from calculator.web.http.hosting import Hosting

SPOKEN = ("aria-label", "title", "placeholder", "label", "data-label", "data-done", "data-failed", "data-picker")
NOT_WORDS = {"ln", "cc"}  # a logarithm, and a colour's digits
GAMES = {
    "rating": "1500",
    "opponent": ["1600", "2700", "1450", "unrated", "1500"],
    "result": ["win", "win", "draw", "win", "pending"],
    "target": "1530",
    "rd": "80",
    "opponent_rd": ["80"] * 5,
    "stones": ["2"],
}
ONE = {"rating": "1500", "opponent": "2000", "result": "win", "rd": "80", "opponent_rd": "80", "wins": "70"}
STRONG = GAMES | {"opponent": ["1500", *["2400"] * 8], "result": ["win"] * 9, "opponent_rd": ["80"] * 9}
OWN = {"index": "3", "age": "15"}
EVENT = {
    "players": "NAME,RATING,INDEX,AGE\nA,1500,3,15\nB,1600,9,30\nC,1700,20,60",
    "results": "A 1-0 B\nA 0-1 C",
    "order": "start",
    "show": "A",
}


class Shouting(NullTranslations):
    """A language that is English in capitals, and knows only what Babel extracted."""

    def __init__(self, catalogue):
        super().__init__()
        self.catalogue = catalogue

    def gettext(self, message):
        assert message in self.catalogue, f"not extracted: {message}"
        return re.sub(r"(\{\w+\}|%\(\w+\)s|<[^>]*>)|[a-z]", lambda found: found[1] or found[0].upper(), message)

    def pgettext(self, context, message):
        assert self.catalogue.get(message, context), f"not extracted: {message}"
        return message.upper()

    def ngettext(self, one, many, count):
        assert self.catalogue[one].id == (one, many)
        return self.gettext(one)


@pytest.fixture
def shouting(extracted, monkeypatch):
    language = Language("en")
    language.catalogue = Shouting(extracted)
    monkeypatch.setitem(languages(), "en", language)
    return build(Hosting()).test_client()


def english_left(reply, status=200):
    assert reply.status_code == status
    page = BeautifulSoup(reply.text, "html.parser")
    for as_typed in page.select("textarea, code, style, #languages"):
        as_typed.clear()
    texts = [*page.html.stripped_strings, *(tag[name] for name in SPOKEN for tag in page.select(f"[{name}]"))]
    return [text for text in texts if set(re.findall(r"[a-z]{2,}", text)) - NOT_WORDS]


@pytest.mark.parametrize("key", list(SYSTEMS)[4:])
def test_answers(shouting, key):
    status = 400 if SYSTEMS[key].traits.no_events else 200
    for path, inputs in (
        ("/", {}),
        ("/", ONE),
        ("/totals", {}),
        ("/games", GAMES),
        ("/games", STRONG),
        ("/embed", {}),
    ):
        assert english_left(shouting.get(path, query_string={"system": key, **OWN, **inputs})) == []
    assert english_left(shouting.get("/totals", query_string={"system": key, **OWN, **ONE}), status) == []
    assert english_left(shouting.post("/event", data={"system": key, **EVENT}), status) == []


@pytest.mark.parametrize(
    ("results", "status"),
    [
        ("WHITE,BLACK,RESULT,X\nA,B,1-0,FF", 400),
        ("A 0-0 B\nZ 1-0 A\n???\nA 1-0 A", 400),
        ("NO.\tNAME\t1.RD\n1\tA\t2W1\n2\tB\t1B1", 400),
        ("TITLE\nWINNER,LOSER,DATE\nA,B,\nA,BYE,", 200),
        ("A > B = C\nA & B 3-1 C", 200),
    ],
)
def test_reading(shouting, results, status):
    assert english_left(shouting.post("/event", data=EVENT | {"results": results}), status) == []


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("/guide", 200),
        ("/event", 200),
        ("/nowhere", 404),
        ("/?rating=X&opponent=&k=0&draw=X", 400),
        ("/games?rating=1500&opponent=X&result=", 400),
        ("/games?rating=1500&opponent=", 400),
        ("/games?system=fide&rating=0&opponent=1500&result=win", 200),
        ("/totals?system=uschess&rating=0&opponent=1500&wins=1", 200),
    ],
)
def test_other_pages(shouting, address, status):
    assert english_left(shouting.get(address), status) == []


@pytest.mark.parametrize(
    ("count", "text"),
    [(1, "1 game"), (0, "0 games"), (1.5, "1.5 games"), (0.9999, "1 game"), (20_000, "20,000 games")],
)
def test_plural_forms(count, text):
    assert Plural("{count} game", "{count} games", count) == text


def test_a_users_braces_stay_text():
    name = Message("The rating of {name}", name="{name} {0}")
    assert languages()["de"].show(joined(", ", [name, "", "{part0}"])) == "Die Wertungszahl von {name} {0}, {part0}"


@pytest.mark.parametrize("key", [key for key in list(SYSTEMS)[4:] if not SYSTEMS[key].traits.no_events])
def test_a_season_and_its_ladder(shouting, key):
    season = EVENT | {"system": key, "period": "day", "results": "2026-03-04 A 1-0 B\n2026-03-09 A 0-1 C"}
    for button in {}, {"publish": "1"}, {"format": "html"}:
        assert english_left(shouting.post("/event", data=season | button)) == []
    assert english_left(shouting.get("/embed?page=ladder")) == []
    for address in "/ladder?", "/ladder?player=Ann+Lee&game=1&":
        left = english_left(shouting.get(f"{address}system={key}"))
        assert [text for text in left if not re.fullmatch(r"[A-Z -:]*[A-Z][a-z]+ [A-Z][a-z]+[A-Z –]*", text)] == []


def test_a_label_in_quotation_marks_is_translated():
    assert languages()["de"].show(quoted(Message("Result"))) == "„Ergebnis“"
