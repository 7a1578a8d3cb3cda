import csv
import io
import re
from pathlib import Path

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from calculator import InputError
from calculator.sheets.values import names

# A file in each released format. They must open in every later release.
SAVED = Path(__file__).parent / "saved"
FORMAT_1, FORMAT_2, WORKBOOK_2, FORMAT_3, FORMAT_4 = (
    (SAVED / f"format-{name}").read_bytes() for name in ("1.csv", "2.csv", "2.xlsx", "3.csv", "4.csv")
)
HEADER = (
    "Name,Rating,Previous,Change,Played,Score,Expected,Performance,System,Settings (format 4),K,Phone,Score (club)"
)


def test_the_file_as_written(site):
    players = "Phone,Name,Rating,K,Score,AKA\n+44 20,Zoë,1600,16,7,Zed\na;=4,=1+1,1500,,-3,"
    results = "Date,White,Black,Result\n2026-03-04,=1+1,Zoë,3-7"
    reading = {"best_score": "low", "results.column.4.result": "result"}
    page = site.event(players, results, k=32, order="running", format="csv", **reading)
    assert page.reply.data == FORMAT_4
    assert re.fullmatch(
        r"attachment; filename=ratings-\d{4}-\d\d-\d\d\.csv", page.reply.headers["Content-Disposition"]
    )


def test_format_1_opens_whole(rate):
    assert rate(FORMAT_1, "Zoë,bye").saved().decode("utf-8-sig").splitlines() == [
        HEADER,
        "Zoë,1589.76,1589.76,0.00,0,0,0.0000,,standard,order=start,16,'+44 20,7",
        "'=1+1,1512.80,1512.80,0.00,0,0,0.0000,,standard,order=start,,,-3",
    ]


def test_format_1_keeps_what_no_new_list_could_hold(rate):
    file = b"Name,Rating,System,Settings,Games\nspielfrei,0.00,standard,a;'=b,4\nAnn,1500.00,standard,,"
    rows = rate(file, "Ann,bye").saved().decode().splitlines()
    assert rows[2] == "spielfrei,0.00,0.00,0.00,0,0,0.0000,,standard,order=start,a;''=b,4"


@pytest.mark.parametrize("file", [FORMAT_2, WORKBOOK_2], ids=["csv", "xlsx"])
def test_format_2_opens_whole(rate, file):
    assert rate(file, "Zoë,bye", order="").saved().decode("utf-8-sig").splitlines() == [
        HEADER,
        "Zoë,1589.76,1589.76,0.00,0,0,0.0000,,standard,k=32 order=running,16,'+44 20,7",
        "'=1+1,1520.48,1520.48,0.00,0,0,0.0000,,standard,k=32 order=running,,a;'=4,-3",
    ]


def test_format_3_opens_whole(rate):
    assert rate(FORMAT_3, "Zed,bye", order="").saved().decode().splitlines()[1:] == [
        "Zoë,1589.76,1589.76,0.00,0,0,0.0000,,standard,k=32 order=running last_game=2026-03-04,16,Zed,'+44 20,7",
        "'=1+1,1520.48,1520.48,0.00,0,0,0.0000,,standard,k=32 order=running last_game=2026-03-04,,,a;'=4,-3",
    ]


def test_format_4_opens_whole_and_week_two_is_read_as_week_one_was(rate):
    rated = rate(FORMAT_4, "Date,Player 1,Player 2,Score\n2026-03-11,Zed,=1+1,70-72", order="")
    assert rated.games() == ["Zoë beat =1+1, 70–72"]
    assert rated.starts() == [1589.76, 1520.48]
    assert (
        ",standard,k=32 order=running last_game=2026-03-11 best_score=low,16,Zed,'+44 20,7"
        in rated.saved().decode()
    )


def test_the_file_alone_gives_the_system_and_its_settings(site):
    file = site.saved("Ann,1500\nBob,1500", "Ann ½-½ Bob", system="go-club", k=32, order="running")
    page = site.event(file, "Ann 1-0 Bob", order="")
    assert page.words("#standings .new") == ["1516.0", "1484.0"]
    assert page.words("#system [selected]") == ["From the ratings file: Go club preset"]
    assert (page.value("k"), page.select_one("#k")["placeholder"]) == ("", "32")
    assert page.select_one("#link")["value"].endswith("/event?system=go-club&k=32&order=running")


def test_a_setting_on_the_page_wins_and_the_page_says_so(site):
    file = site.saved("Ann,1500\nBob,1500", "Ann ½-½ Bob", k=32)
    page = site.event(file, "Ann 1-0 Bob", k=10, draw=0.5, scale=200)
    assert page.words("#standings .new") == ["1505.0", "1495.0"]
    assert page.words(".note") == [
        "K-factor: 10 is used, where the ratings file has 32.",
        "Scale: 200 is used, where the ratings file has the usual value.",
    ]


@pytest.mark.parametrize(
    ("key", "name", "saved", "usual"), [("egf", "class", "C", "A"), ("uschess", "dual", "1", "0")]
)
def test_the_usual_value_can_be_chosen_over_the_files(site, key, name, saved, usual):
    file = site.saved("Ann,2400\nBob,2400", "Ann,bye", system=key, **{name: saved})
    page = site.event(file, "Ann 1-0 Bob")
    assert page.select_one(f"#{name} option[value='{usual}']")
    fresh = site.event("Ann,2400\nBob,2400", "Ann 1-0 Bob", system=key).words("#standings .new")
    assert page.words("#standings .new") != fresh == site.answer(page, **{name: usual}).words("#standings .new")


@pytest.mark.parametrize(("answer", "key"), [("Standard Elo", "standard"), ("Glicko-2", "glicko2")])
def test_another_system_is_a_question(site, answer, key):
    page = site.answer(site.event(FORMAT_2, "Zoë,bye", system="glicko2", order=""), answer)
    assert f",{key}," in page.select_one("#csv").text
    assert page.select_one("#system [selected]")["value"] == key


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize(
    ("players", "settings"),
    [
        ("Name,,Rating,\nAnn,captain,1500,x\nBob,,1500,", {}),
        ("Name,Rating," + ",".join(f"C{n}" for n in range(98)) + "\nAnn,1500" + ",x" * 98 + "\nBob,1500", {}),
        (
            "Name,Rating,K\nAnn,1500,0.0000000001\nBob,1500,",
            {"k": "0.000000000001", "draw": "1/3", "floor": "1.1250"},
        ),
        ("Name,Rating,Note\nAnn,1500," + "=;" * 4900 + "\nBob,1500,", {}),
    ],
    ids=["unnamed columns", "100 columns", "small numbers", "a long line"],
)
def test_every_file_reads_back_as_itself(site, players, settings, kind):
    file = site.client.post(
        "/event", data={"players": players, "results": "Ann,bye", "order": "start", "format": kind, **settings}
    )
    assert site.saved(file.data, "Ann,bye", order="") == site.saved(players, "Ann,bye", **settings)


@given(st.integers(1400, 1600), st.sampled_from(["1-0", "0-1", "½-½"]), st.sampled_from([14.5, 16.5, 20, 25.7]))
@example(1500, "0-1", 14.5)
@example(1500, "1-0", 25.698)
def test_someone_who_did_not_play_shows_last_weeks_rating(site, opponent, result, k):
    page = site.event(f"Ann,1500\nBob,{opponent}", f"Ann {result} Bob", k=k)
    idle = site.event(page.select_one("#csv").text, "Ann,bye")
    assert page.words("#standings .new") == idle.words("#standings .new") == idle.words("#standings tbody .old")


def test_a_rating_earned_past_the_limit_reads_back_but_a_typo_does_not(rate, ratings):
    saved = rate("Ann,10000\nBob,10000", "Ann 1-0 Bob").saved()
    assert ratings(saved, "Ann,bye")["Ann"] == "10010.00"
    assert "Line 2" in rate(saved.replace(b"10010.00", b"100100.00"), "Ann,bye").errors()[0]


def is_name(text):
    try:
        return names.key(names.shown(text)) != "anchor" and not names.is_nobody(names.shown(text))
    except InputError:
        return False


@given(st.lists(st.text("=+-@'\",;\t\n&> 1aé") | st.text(max_size=20), min_size=1, max_size=5, unique_by=names.key))
@example(["=cmd|' /C calc'!A0", "'=x", "''@x", "-5", "Name", "```", "a;=4+4", "b;'=4"])
def test_the_csv_reads_back_as_itself_whatever_the_names(site, listed):
    listed = [name for name in listed if is_name(name)]
    assume(listed)
    results = io.StringIO()
    rows = [(" ".join(name.split()), "bye", "*") for name in ["Anchor", *listed]]
    csv.writer(results, quoting=csv.QUOTE_ALL).writerows([("White", "Black", "Result"), *rows])
    first = site.event("", results.getvalue(), format="csv")
    assume(first.status == 200)  # names joined by & are a team, which may be incomplete
    saved = first.reply.data
    assert site.saved(saved, "Anchor,bye") == saved
    for name, *_ in csv.reader(io.StringIO(saved.decode("utf-8-sig"))):
        assert name[0] not in "=+-@" or name[1:].replace(",", "").replace(".", "").isdecimal()
    for line in saved.decode("utf-8-sig").splitlines():
        assert not [cell for cell in line.split(";")[1:] if cell.lstrip('" ')[:1] in tuple("=+-@")]
