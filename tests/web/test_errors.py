import logging

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator.systems import SYSTEMS

VALID = {
    "rating": "1500",
    "opponent": "1600",
    "result": "win",
    "wins": "1",
    "results": "Ann 1-0 Bob",
    "order": "start",
}


@pytest.mark.parametrize(
    ("path", "name", "text", "message"),
    [
        ("/", "rating", "", "Enter your rating"),
        ("/", "rating", "nan", "Your rating must be a number, like 1500, not “nan”"),
        ("/", "rating", "unrated", "Your rating must be a rating, like 1500. Unrated cannot be used here"),
        ("/", "opponent", "150000", "Opponent’s rating must be from −1000 to 10,000"),
        ("/", "opponent", '"><b>', 'Opponent’s rating must be a number, like 1500, not “"><b>”'),
        ("/", "k", "0", "K-factor must be above 0 and at most 400"),
        ("/games", "draw", "3", "Draw value must be from 0 to 1"),
        ("/totals", "wins", "1.5", "Wins must be a whole number, like 3, not “1.5”"),
        ("/totals", "wins", "0", "Enter at least one game: a win, a draw or a loss"),
        ("/embed", "accent", "red", "Accent colour must be six hex digits, like 1f6f5c, not “red”"),
    ],
)
def test_an_error_names_links_and_keeps_its_field(site, path, name, text, message):
    page = site.get(path, **VALID | {name: text})
    assert (page.status, page.errors(), page.value(name)) == (400, [message], text)
    assert page.title.text.startswith("Error: ")
    field = page.select_one(page.select_one("#result a")["href"])
    assert (field["name"], field["aria-invalid"]) == (name, "true")
    assert page.words(f"#{field['aria-describedby']} .error") == [message]
    assert not field.find_parent("details", open=False)
    assert page.figure("new-rating") is None


def test_a_bad_result_links_to_its_buttons(site):
    page = site.get("/", rating=1500, opponent=1600, result="won")
    assert page.select_one(page.select_one("#result a")["href"])["type"] == "radio"


@pytest.mark.parametrize(
    ("inputs", "advice"),
    [
        ({"opponent": "bye"}, "A bye is not rated, so your rating stays"),
        ({"opponent": "unrated"}, "your rating stays as it is"),
        ({"system": "fide", "rating": "1350"}, "Write unrated, or for a club or national rating choose"),
        ({"system": "uschess", "floor": "1800"}, "lower it or leave it blank"),
    ],
)
def test_an_error_says_what_to_do(site, inputs, advice):
    [error] = site.get("/", **VALID | inputs).errors()
    assert advice in error


def test_a_field_given_twice_is_not_guessed(site):
    assert site.get("/", **VALID | {"k": ["20", "32"]}).errors() == [
        "K-factor is given more than once. Give it once"
    ]


@pytest.mark.parametrize("host", ["a..b", "bad host", "", "x" * 300, "[::1", "é.example"])
def test_an_odd_host_is_no_fault(site, host):
    assert site.client.get("/", query_string=VALID, headers={"Host": host}).status_code in (200, 400)


def test_one_visitors_text_never_reaches_the_next(site):
    site.get("/", **VALID | {"k": "37"})
    assert site.get("/").value("k") == ""


NAMES = sorted(
    {spec.name for system in SYSTEMS.values() for spec in system.inputs}
    | {
        *VALID,
        "paste",
        "target",
        "draws",
        "losses",
        "players",
        "show",
        "system",
        "page",
        "theme",
        "accent",
        "embed",
    }
    | {
        "more",
        "remove",
        "clear",
        "sent",
        "kept-games",
        "paste_mode",
        "pasted",
        "pasted_as",
        "shown",
        "next",
        "example",
        "format",
        "add_newcomers",
    }
)
junk = st.text() | st.sampled_from(
    ["", "0", "-1", "unrated", "²", "1/0", "<script>", "pending", "unplayed", "1e400"]
)


@given(
    st.sampled_from(["/", "/games", "/totals", "/event", "/embed", "/guide"]),
    st.sampled_from(list(SYSTEMS)),
    st.dictionaries(st.sampled_from(NAMES), junk | st.lists(junk, max_size=3), max_size=4),
)
def test_any_text_in_any_field_is_answered_and_stays_text(site, path, key, typed):
    page = site.post(path, **VALID | {"system": key, "rd": "80", "opponent_rd": "80"} | typed)
    assert page.status in (200, 400)
    assert all(script.get("src") for script in page.select("script"))


def test_a_missing_page_keeps_the_look(site):
    page = site.get("/nowhere", embed=1)
    assert (page.status, page.words("h1"), page.header) == (404, ["Page not found"], None)


@pytest.mark.parametrize(("path", "size", "most"), [("/games", 600_000, "512 kB"), ("/event", 17_000_000, "16 MB")])
def test_too_large_a_body_is_told_the_limit(site, path, size, most):
    page = site.post(path, paste="x" * size)
    assert (page.status, most in page.words("#result")[0]) == (413, True)


def test_too_many_fields_are_refused(site):
    assert site.post("/event", a=["1"] * 13_000).status == 413


def test_a_fault_gets_a_page_and_logs_nothing_typed(site, monkeypatch, caplog):
    monkeypatch.setattr("calculator.web.forms.event.open_boxes", lambda typed, _: {}[typed["results"]])
    secret = "".join(reversed("eeL nnA"))
    with caplog.at_level(logging.ERROR):
        page = site.event("", secret)
    assert (page.status, page.words("h1")) == (500, ["Something went wrong"])
    assert "KeyError" in caplog.text
    assert secret not in caplog.text


def test_a_multipart_part_with_no_name_is_ignored(site):
    body = "--x\r\nContent-Disposition: form-data\r\n\r\nstray\r\n--x--\r\n"
    for path in "/", "/games", "/event", "/embed", "/ladder":
        assert site.client.post(path, data=body, content_type="multipart/form-data; boundary=x").status_code < 400
