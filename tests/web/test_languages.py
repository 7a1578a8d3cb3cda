import io
import re

import pytest
from openpyxl import load_workbook

GAME = {"rating": "1500", "opponent": "1600", "result": "win"}
EVENT = "Ann,1500\nBob,1600", "2026-03-04 Ann 1-0 Bob"
OTHERS = ["de", "fr", "es"]
OWN = {"rd": "80", "opponent_rd": "80", "index": "3", "age": "15"}
SYSTEMS = ["standard", "fide", "uschess", "dwz", "egf", "lichess", "glicko2"]


@pytest.mark.parametrize(
    ("asked", "lang", "chosen"),
    [
        ("de-DE,de;q=0.9,en;q=0.8", "", "de"),
        ("en-GB,de;q=0.7", "", "en"),
        ("fr-BE,en;q=0.5", "", "fr"),
        ("ja,es-419;q=0.3,de;q=0.2", "", "es"),
        ("de;q=0,*", "", "en"),
        ("", "", "en"),
        ("de", "en", "en"),
        ("de", "FR-ca", "fr"),
        ("de", "../xx", "de"),
    ],
)
def test_the_link_outranks_the_browser_and_an_unknown_one_is_ignored(site, asked, lang, chosen):
    reply = site.client.get("/", query_string={"lang": lang}, headers={"Accept-Language": asked})
    assert f'<html lang="{chosen}"' in reply.text
    assert {"accept-language", "accept-encoding"} <= reply.vary.as_set()


@pytest.mark.parametrize("lang", OTHERS)
@pytest.mark.parametrize("key", SYSTEMS)
def test_figures_take_the_comma_and_are_otherwise_the_same(site, key, lang):
    inputs = {"system": key, **GAME, **OWN, "target": "1510"}
    for path in "/", "/games":
        english, page = site.get(path, **inputs), site.get(path, **inputs, lang=lang)
        changes = "#expected-scores td:nth-child(n+4)"
        figures = f"[data-field=new-rating], [data-field=change], [data-field=expected], {changes}"
        assert page.words(figures) == [text.replace(".", ",") for text in english.words(figures)]
        # Clause numbers such as 8.1.2 keep their points.
        assert re.findall(r"(?<![\d.])\d+\.\d+(?![\d.])", page.main.get_text(" ")) == []
        assert page.select("polyline") == english.select("polyline")


def test_lists_of_figures_take_semicolons_and_ratings_are_not_grouped(site):
    page = site.get("/", **GAME, k="16,5", cap=300, lang="de")
    assert "K-Faktor 16,5; " in page.words(".used")[0]
    assert page.words("#steps .sum")[-1] == "1500 + 10,6 = 1510,6"
    assert "zwischen 0 und 1.000.000" in site.get("/totals", **GAME, wins="-1", lang="de").errors()[0]


def test_what_a_user_typed_is_never_translated(site):
    page = site.event("Draw,1500\nSt. 1.5,1600", "Weiß,Schwarz,Ergebnis\nDraw,St. 1.5,1-0", lang="de")
    assert page.words("#standings tbody th") == ["St. 1.5", "Draw"]
    assert "„1.2.3“" in site.get("/", **GAME | {"rating": "1.2.3"}, lang="de").errors()[0]


@pytest.mark.parametrize("path", ["/", "/games", "/totals", "/event", "/ladder", "/guide", "/embed", "/nowhere"])
def test_every_link_and_form_keeps_it(site, path):
    page = site.get(path, lang="fr")
    links = [link["href"] for link in page.select("body a:not([href^='#'], [hreflang])")]
    assert [link for link in links if "lang=fr" not in link] == []
    assert not page.form or page.inputs()["lang"] == ["fr"]
    assert [link["hreflang"] for link in page.select("head [rel=alternate]")] == ["en", "de", "es", "fr"]
    assert page.words("#languages > *") == ["English", "Deutsch", "Español", "Français"]


def test_it_survives_a_redirect_and_a_refused_body(site):
    assert site.post("/games", **GAME, lang="es", sent="1").figure("new-rating") == "1512,8"
    assert site.post("/games?lang=de", paste="1" * 600_000).h1.text == "Das ist zu viel auf einmal"


@pytest.mark.parametrize("method", ["get", "post"])
def test_the_switch_keeps_the_calculation(site, method):
    page = getattr(site, method)("/", **GAME, k="32", lang="de", accent="1f6f5c")
    french = site.get(page.select_one("#languages [hreflang=fr]")["href"])
    assert (french.html["lang"], french.figure("new-rating"), "1f6f5c" in french.style.text) == (
        "fr",
        "1520,5",
        True,
    )


def test_where_no_link_may_hold_it_the_switch_sends_the_form(site):
    page = site.event(*EVENT, lang="de")
    button = page.select_one("#languages button[lang=es]")
    assert (button["form"], "Ann" in str(page.head), page.select("#languages a")) == (page.form["id"], False, [])
    spanish = site.answer(page, **{button["name"]: button["value"]})
    assert (spanish.words("#standings .new"), spanish.inputs()["lang"]) == (["1587,2", "1512,8"], ["es"])


def test_the_builder_always_writes_the_language(site):
    assert "lang=en" in site.get("/embed").select_one("#snippet").text
    reply = site.client.get("/embed", headers={"Accept-Language": "de"})
    assert "lang=de&#34; title=&#34;Wertungsrechner" in reply.text


@pytest.mark.parametrize("lang", OTHERS)
def test_the_ratings_file_is_the_same_in_every_language(site, lang):
    assert site.saved(*EVENT, system="glicko2", lang=lang) == site.saved(*EVENT, system="glicko2")


@pytest.mark.parametrize(("lang", "day"), [("de", "4. März 2026"), ("fr", "4 mars 2026"), ("es", "4 mar 2026")])
def test_one_sheet_is_shown_in_each_visitors_language(site, live, source, lang, day):
    sheet = source.publish(EVENT[1])
    assert live.get("/ladder", sheet=sheet).words("#latest h3") == ["4 Mar 2026"]
    assert live.get("/ladder", sheet=sheet, lang=lang).words("#latest h3") == [day]
    file = site.event(*EVENT, format="html", lang=lang)
    assert (file.html["lang"], file.words("#latest h3")) == (lang, [day])


@pytest.mark.parametrize(("lang", "sheet"), [("de", "Spieler"), ("fr", "Joueurs"), ("es", "Jugadores")])
def test_the_starter_workbook_is_translated_and_reads_the_same(site, lang, sheet):
    english, own = (site.client.get(f"/ladder/starter.xlsx?lang={code}").data for code in ("en", lang))
    book = load_workbook(io.BytesIO(own))
    assert book.worksheets[0].data_validations.dataValidation[0].formula1.startswith(f"'{book[sheet].title}'!")
    assert site.ratings("", own) == site.ratings("", english)


@pytest.mark.parametrize("lang", OTHERS)
def test_each_languages_examples_are_read_on_an_english_page(site, lang):
    for key in "standard", "dwz":
        english, own = (site.post("/event", example="1", system=key, lang=code) for code in ("en", lang))
        boxes = [[page.value("players"), page.value("results")] for page in (english, own)]
        assert boxes[0] != boxes[1]
        assert site.ratings(*boxes[0], system=key) == site.ratings(*boxes[1], system=key)
    paste = site.get("/games", lang=lang).select_one("#paste")["placeholder"]
    assert site.post("/games", rating="1500", paste=paste).figure("score") == "1½"
