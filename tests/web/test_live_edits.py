"""A live ladder stays right, private and up, whatever members do to its sheet."""

import csv
import io
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.web.sheets import GAMES, ratings_on, rows, snippet_inputs, workbook

RATINGS = {"Cy Young": 1510, "Ann Lee": 1499, "Bob Ray": 1491}


@pytest.fixture
def after_an_edit(live, source, later):
    """Shows a good ladder, then gives the page that members get a minute after the sheet has changed."""

    def edit(changed, good=GAMES):
        live.get("/ladder", sheet=source.publish(good))
        later(61)
        return live.get("/ladder", sheet=source.publish(changed))

    return edit


@pytest.mark.parametrize(
    "changed",
    [
        "",
        "Loading...",
        "Date,White,Black,Result\nLoading...",
        GAMES[:45],
        workbook(Results=GAMES)[:900],
        GAMES.replace("Result", "Result,Stones").replace("1-0", "1-0,3"),
    ],
    ids=range(6),
)
def test_a_sheet_that_cannot_be_read_leaves_the_last_good_ladder(after_an_edit, changed):
    page = after_an_edit(changed)
    assert ratings_on(page) == RATINGS
    assert "last good copy" in page.text


def test_deleting_the_last_rows_is_an_ordinary_edit(after_an_edit):
    assert ratings_on(after_an_edit("\n".join(GAMES.split("\n")[:2]))) == {"Ann Lee": 1510, "Bob Ray": 1490}


def with_column(heading, *cells):
    return "\n".join(map(",".join, zip(GAMES.split("\n"), (heading, *cells), strict=True)))


@pytest.mark.parametrize(
    "changed",
    [
        with_column("Contact", "a@example.org", "b@example.org", "none"),
        with_column("", "ring 07700 900123", "+44 20 7946 0000", ""),
        workbook("Members", Results=GAMES, Members="Name,Mobile\nAnn,5550100199\nBob,5550100198"),
    ],
    ids=range(3),
)
def test_a_column_of_private_details_pauses_it_without_saying_so(after_an_edit, changed):
    page = after_an_edit(changed)
    assert "paused" in page.words("#result")[0]
    assert not re.search("Ann Lee|e-mail|phone|example.org", page.reply.text)


@pytest.mark.parametrize(
    "changed",
    [
        with_column("Notes", "a@example.org", "b@example.org", ""),
        with_column("Other", "a@example.org", "", ""),
        with_column("Sets", "11-7 9-11 11-5", "11-2 11-3 11-4", "06-04 06-03"),
        with_column("Saved", "2026-03-04 19:05", "1772700000", "4.3.2026 19.05"),
    ],
    ids=range(4),
)
def test_nothing_less_pauses_it(after_an_edit, changed):
    assert ratings_on(after_an_edit(changed)) == RATINGS


@pytest.mark.parametrize(
    ("heading", "agrees", "contradicts"),
    [
        ("Winner", "Ann Lee", "Ann Lee"),
        ("Loser", "Bob Ray", "Bob Ray"),
        ("Rated", "yes", "no"),
        ("Forfeit", "no", "yes"),
        ("Draw", "no", "yes"),
        ("Partner", "", "Di Lane"),
    ],
)
def test_a_new_column_costs_only_the_rows_that_it_contradicts(live, source, later, heading, agrees, contradicts):
    inputs = snippet_inputs(live.get("/ladder/new", sheet=source.publish(GAMES), k=20))
    source.publish(with_column(heading, agrees, "", contradicts))
    later(61)
    page = live.get("/ladder", **inputs)
    assert ratings_on(page) == {"Ann Lee": 1510, "Cy Young": 1510, "Bob Ray": 1480}
    assert [row[:5] for row in page.words("#left-out li")] == ["Row 4"]


@pytest.mark.parametrize(
    ("old", "answer", "new"),
    [
        (
            "Player 1,Player 2,Player 3\nAnn,Bob,Cy",
            "finished",
            "Player 1,Player 2,Player 3,Player 4\nAnn,Bob,Cy,Di",
        ),
        ("Ann,Bob,Cy\n3,2,1", "highest score", "Ann,Bob,Cy,Di\n3,2,1,\n,9,,4"),
    ],
    ids=["a seat", "a player"],
)
def test_a_new_column_for_one_more_player_counts(live, source, later, old, answer, new):
    inputs = snippet_inputs(live.answer(live.get("/ladder/new", sheet=source.publish(old), k=20), answer))
    source.publish(new)
    later(61)
    # Di comes last among equals, which costs half of K.
    assert ratings_on(live.get("/ladder", **inputs))["Di"] == 1490


def test_a_date_that_could_be_either_costs_only_its_row(after_an_edit):
    page = after_an_edit(f"{GAMES}\n4/3/2026,Ann Lee,Cy Young,1-0")
    assert ratings_on(page) == RATINGS
    assert page.words("#left-out li") == ["Row 5: The date is not clear"]


def test_dead_links_do_not_use_up_a_good_sheets_fetches(live, source, later):
    sheet = source.publish(GAMES)
    live.get("/ladder", sheet=sheet)
    later(61)
    dead = source.publish(lambda request: request.reply(404), "/dead")
    assert {live.get("/ladder", sheet=f"{dead}?{number}").status for number in range(61)} == {400, 503}
    source.publish(GAMES.replace("Cy Young", "Di Lane"))
    assert "Di Lane" in ratings_on(live.get("/ladder", sheet=sheet))


LOG = [
    ["Date", "Winner", "Loser", "Notes"],
    *(["2026-03-04", "Ann Lee", "Bob Ray", ""], ["2026-03-05", "Bob Ray", "Cy Young", "close"]),
    *(["2026-03-06", "Ann Lee", "Cy Young", ""], ["2026-03-07", "Cy Young", "Bob Ray", ""]),
    ["2026-03-08", "Bob Ray", "Ann Lee", ""],
]
PLAYERS = ["Ann Lee", "Bob Ray", "Cy Young"]
PRIVATE = ["sam@example.org", "07700 900123", "Sam +44 20 7946 0000"]
TYPED = st.sampled_from(
    [
        *PLAYERS * 3,
        *PRIVATE,
        *("", "Ann Lea", "Ann", "Ann Lee (3000)", "Draw", "#REF!", "Total", "1-0", "42", "yes", "Winner", "bye"),
        *("2026-03-09", "2062-03-09", "2006-03-09", "9/3/2026", "yesterday", "2026-13-45"),
    ]
)
NOTES = TYPED | st.sampled_from(['"', "x" * 20_000, "a\n[Sheet] b\nc", '[White "A"]\n[Black "B"]\n1-0'])


def by_hand(games):
    """Plain Elo at K 20, for the three regular players."""
    ratings = {}
    for winner, loser in games:
        gain = 20 / (1 + 10 ** ((ratings.setdefault(winner, 1500) - ratings.setdefault(loser, 1500)) / 400))
        ratings[winner] += gain
        ratings[loser] -= gain
    return {name: round(ratings[name]) for name in PLAYERS}


def as_csv(table):
    csv.writer(text := io.StringIO()).writerows(table)
    return text.getvalue()


@pytest.mark.parametrize("pinned", [False, True])
@settings(suppress_health_check=list(HealthCheck))
@given(row=st.tuples(TYPED, TYPED, TYPED, NOTES), stray=st.lists(TYPED, max_size=1), at=st.integers(1, len(LOG)))
def test_one_more_row_is_one_more_game_or_none(hosted, source, pinned, row, stray, at):
    hosting = {"sheet_origins": source.origin, "secret": "x" * 32}
    live, sheet = hosted(**hosting), source.publish(as_csv(LOG))
    inputs = snippet_inputs(live.get("/ladder/new", sheet=sheet, k=20)) if pinned else {"sheet": sheet}
    source.publish(as_csv([*LOG[:at], [*row, *stray], *LOG[at:]]))
    # A new server has no good copy to fall back on.
    page = hosted(**hosting).get("/ladder", **inputs)
    assert not any(text in page.reply.text for text in PRIVATE)
    games = [cells[1:3] for cells in LOG[1:]]
    added = [name.removesuffix(" (3000)") for name in row[1:3]]
    allowed = [games, *([*games[:place], added, *games[place:]] for place in range(len(games) + 1))]
    assert {name: ratings_on(page)[name] for name in PLAYERS} in list(map(by_hand, allowed))


def test_bad_rows_are_named_and_the_rest_rated_with_no_other_column_shown(live, source):
    bad = [
        "2026-03-12,Ann Lea,Bob Ray,1-0",
        "2026-03-12,Bob Ray,Ann Lea,1-0",
        "2026-13-45,Ann Lee,Cy Young,1-0",
        "2026-03-12,Ann Lee,Cy Young,banana",
        "2026-03-12,Ann Lee,,1-0",
        "2026-03-12,Ann Lee,Ann Lee,1-0",
    ]
    header, *games = GAMES.split("\n")
    results = "\n".join([f"{header},Secret", *(f"{row},secret note" for row in games + bad), "secret remark"])
    players = "Name,Rating,Secret\nDi Lane,1x00,secret"
    sheet = source.publish(workbook(Players=players, Results=results))
    page = live.get("/ladder", sheet=sheet)
    assert [row[2:4] for row in rows(page)][:3] == [["Cy Young", "1510"], ["Ann Lee", "1499"], ["Bob Ray", "1491"]]
    assert [re.search(r"[Rr]ow (\d+)", row)[1] for row in page.words("#left-out li")] == [
        "2",
        *map(str, range(5, 12)),
    ]
    assert not page.select_one("#left-out").has_attr("open")
    assert "secret" not in page.reply.text.lower()
    assert "secret" not in live.get("/embed", page="ladder", sheet=sheet).reply.text.replace(
        "column.5.secret", ""
    ).replace("column.3.secret", "")


def test_a_row_typed_one_column_too_far_makes_no_player_and_stops_nothing(live, source):
    sheet = source.publish(
        workbook(Results=f"{GAMES}\n,2026-03-12,Ann Lee,Bob Ray,1-0\n2026-03-12,Ann Lea,Bob Ray,1-0")
    )
    page = live.get("/ladder", sheet=sheet)
    assert (len(rows(page)), re.findall(r"row \d", " ".join(page.words("#left-out li")))) == (3, ["row 5", "row 6"])
    assert (
        live.get("/embed", page="ladder", sheet=sheet)
        .words(".question legend")[-1]
        .startswith("Sheet “Results”, row 6: “Ann Lea”")
    )


cells = st.sampled_from(
    ["", "Ann Lee", "Bob Ray", "Ann Lea", "A & B", "1-0", "0-0", "W", "bye", "2026-03-12", "4/3/26", "x 1", "Total"]
)


@pytest.mark.parametrize("key", ["standard", "fide", "uschess", "glicko2", "dwz"])
@settings(max_examples=30, suppress_health_check=list(HealthCheck))
@given(st.lists(st.lists(cells, min_size=1, max_size=5), max_size=4))
def test_no_later_row_takes_a_ladder_down(live, source, later, key, added):
    later(61)
    sheet = source.publish("\n".join([GAMES, *map(",".join, added)]))
    inputs = {"sheet": sheet, "system": key, "period": "week", "dates": "dmy"}
    assert len(rows(live.get("/ladder", **inputs))) >= 3
    assert live.get("/ladder", player="Ann Lee", game="1", **inputs).status == 200
    assert live.get("/embed", page="ladder", **inputs).status in (200, 400)
