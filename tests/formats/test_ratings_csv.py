import csv
import io

from hypothesis import assume, example, given
from hypothesis import strategies as st

from calculator import InputError
from calculator.formats import names

# A file in the first released format. It must open in every later release.
FORMAT_1 = (
    "\ufeffName,Rating,Previous,Change,Played,Score,Expected,Performance,System,K,Phone,Score (club)\r\n"
    "Zoë,1589.76,1600.00,-10.24,1,0,0.640,,standard,16,'+44 20,7\r\n"
    "'=1+1,1512.80,1500.00,12.80,1,1,0.360,,standard,,,-3\r\n"
).encode()


def test_the_file_as_written(site):
    players = "Phone,Name,Rating,K,Score\n+44 20,Zoë,1600,16,7\n,=1+1,1500,,-3"
    assert site.saved(players, "=1+1,Zoë,1-0") == FORMAT_1


def test_format_1_opens_whole(site):
    assert site.saved(FORMAT_1, "Zoë,bye").decode("utf-8-sig").splitlines() == [
        "Name,Rating,Previous,Change,Played,Score,Expected,Performance,System,K,Phone,Score (club)",
        "Zoë,1589.76,1589.76,0.00,0,0,0.000,,standard,16,'+44 20,7",
        "'=1+1,1512.80,1512.80,0.00,0,0,0.000,,standard,,,-3",
    ]


def test_a_list_from_another_system_says_how_to_go_on(site):
    [error] = site.event(FORMAT_1, "Zoë,bye", system="glicko2").errors()
    assert "Choose Standard Elo as the rating system, or delete the System column" in error


def test_a_rating_earned_past_the_limit_reads_back_but_a_typo_does_not(site):
    saved = site.saved("Ann,10000\nBob,10000", "Ann 1-0 Bob")
    assert site.ratings(saved, "Ann,bye")["Ann"] == "10010.00"
    assert "Line 2" in site.event(saved.replace(b"10010.00", b"100100.00"), "Ann,bye").errors()[0]


def is_name(text):
    try:
        return names.key(names.shown(text)) not in ("bye", "anchor")
    except InputError:
        return False


@given(st.lists(st.text("=+-@'\",;\t\n&> 1aé") | st.text(max_size=20), min_size=1, max_size=5, unique_by=names.key))
@example(["=cmd|' /C calc'!A0", "'=x", "''@x", "-5", "Total", "Name", "```"])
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
