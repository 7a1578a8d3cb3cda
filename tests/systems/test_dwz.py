from datetime import date
from itertools import combinations
from statistics import NormalDist

import pytest

from calculator import Game, Player, system
from calculator.systems.dwz import rules

# The example event in Anhang 3.1 of the Wertungsordnung 2026, as github.com/sebastian-hanisch/dwz-demo reports it.
# DWZ, index, age; then the published We, K, change and performance.
RATED = {
    "A": (2220, 31, 40, 5.990, 25, 25, 2331),
    "B": (2100, 55, 22, 3.088, 32, -19, 1857),
    "C": (2000, 25, 55, 1.873, 25, -22, None),
    "D": (1950, 15, 16, 3.818, 33.7, 23, 2007),
    "E": (1800, 6, 20, 4.160, 42, -49, 1580),
    "F": (1700, 8, 43, 3.241, 34, -8, 1574),
    "G": (1640, 3, 24, 1.630, 48, 90, 1961),
    "H": (1300, 77, 66, 1.308, 24.5, -8, 1227),
}
FIRST = {"J": 1476, "K": 1179, "L": 2329, "M": 1436, "N": 1494}
PLAYED = """A>B A>C A>D A>E A>F A>G A>J B=E B>G B>K L>B D>C L>C C>N D>E D=G D>H D>J L>D F>E G>E E>H E=J L>E E>N
    G>F F>H F=K L>F F=N G>J J>H H=K H=N J=M M>K N>K L>N M=N"""
# Games that the newcomers had saved stand in as games against further players, named by their DWZ.
SAVED = "1500>J K=1300 1250>K 1400>K 1300>K L>1400 M>1300 1500>M 1600>M M=1300"
ONE = {"system": "dwz", "rating": 1790, "index": 12, "age": 40, "opponent": 1790, "result": "win"}

NORMAL = NormalDist(sigma=200 * 2**0.5)


def table(games):
    sides = (game.replace(">", ",").replace("=", ",").split(",") for game in games.split())
    results = ("1/2-1/2" if "=" in game else "1-0" for game in games.split())
    return "\n".join(f"P{one},P{other},{result}" for (one, other), result in zip(sides, results, strict=True))


def listed(rated, newcomers=""):
    rows = [f"P{name},{dwz}-{index},{age}" for name, (dwz, index, age, *_) in rated.items()]
    return "\n".join(["Name,DWZ,Age", *rows, *(f"P{name},," for name in newcomers)])


def column(site, players, games, name="Rating"):
    cells = site.ratings(players, f"White,Black,Result\n{table(games)}", name, system="dwz")
    return {player[1:]: float(cell) if cell else None for player, cell in cells.items()}


def equals(names, dwz=1800):
    return dict.fromkeys(names, (dwz, 20, 40))


def test_the_official_example(site):
    earlier = {str(dwz): (dwz, 20, 40) for dwz in (1250, 1300, 1400, 1500, 1600)}
    event = listed(RATED | earlier, FIRST), f"{PLAYED} {SAVED}"
    new, expected, performances = (column(site, *event, name) for name in ("Rating", "Expected", "Performance"))
    assert {name: new[name] - RATED[name][0] for name in RATED} == {name: row[5] for name, row in RATED.items()}
    # The example iterates in whole points, from a table with three decimals.
    assert {name: new[name] for name in FIRST} == pytest.approx(FIRST, abs=3)
    assert sum(new[name] == FIRST[name] for name in FIRST) == 4
    for name, (*_, we, _, _, performance) in RATED.items():
        assert expected[name] == pytest.approx(we, abs=0.006)
        assert performances[name] == pytest.approx(performance, abs=1)
    assert column(site, *event, "Index").items() >= {"A": 32, "H": 78, "J": 1}.items()


@pytest.mark.parametrize(
    ("dwz", "index", "age", "result", "k"),
    [
        *(
            (dwz, index, age, "win" if change > 0 else "loss", k)
            for dwz, index, age, _, k, change, _ in RATED.values()
        ),
        (2199, 4, 25, "loss", 46),
        (2200, 4, 25, "loss", 39),
        (1999, 4, 26, "loss", 42),
        (2000, 4, 26, "loss", 39),
        (1700, 11, 20, "win", 42),
        (1700, 11, 21, "win", 32),
        (1599, 10, 21, "win", 38),
        (1600, 10, 21, "win", 34),
        (1400, 2, 12, "loss", 55),
        (1200, 1, 12, "win", 80),
    ],
)
def test_k(dwz, index, age, result, k):
    rated = system("dwz").rate(Player(dwz, {"index": index, "age": age}), [Game(dwz, result)])
    assert abs(rated.change) == pytest.approx(k / 2)


def test_scoring_just_what_was_expected_counts_as_success():
    games = [Game(1500 + gap, "draw") for gap in (-170, 170, -30, 30)]
    assert system("dwz").rate(Player(1500, {"index": 20, "age": 40}), games).explain().used == "index 20, K 32"


def test_the_floor(site):
    page = site.get("/", **ONE | {"rating": 1105, "opponent": 1105, "result": "loss"})
    assert (page.figure("new-rating"), page.figure("change"), page.figure("new-index")) == ("1100", "−5.00", "13")


@pytest.mark.parametrize(
    ("opponent", "scores", "first"),
    [
        (2100, "wwdll", 2100),
        (1500, "wwdll", 1540),
        (1100, "dllll", 1100 + 0.72 * (1100 + NORMAL.inv_cdf(0.1)) / 11),
        (2000, "wwwww", 2000 + NORMAL.inv_cdf(5.5 / 6)),
        (1500, "wwww", None),
        (1500, "lllll", None),
    ],
)
def test_a_first_dwz(opponent, scores, first):
    games = [Game(opponent, {"w": "win", "d": "draw", "l": "loss"}[score]) for score in scores]
    assert system("dwz").rate(Player(None), games).new_rating == (first and round(first))


def test_newcomers_cannot_qualify_through_each_other_alone(site):
    event = listed(equals("abcd"), "XY"), " ".join(f"{one}={other}" for one, other in combinations("abcdXY", 2))
    assert column(site, *event) == dict.fromkeys("abcd", 1800) | {"X": None, "Y": None}
    page = site.event(event[0], table(event[1]), system="dwz")
    assert "For Pa, against PX: Unrated opponent" in page.words("#not-counted li")


def test_two_newcomers_who_beat_everyone_else_do_not_rise_for_ever(site):
    games = " ".join(f"{new}>{old}" for new in "XY" for old in "abcde") + " X=Y"
    new = column(site, listed(equals("abcde"), "XY"), games)
    # With a draw added against the average, at 1800 + lead ÷ 6, they drop as much as is expected.
    lead = new["X"] - 1800
    assert (new["Y"], 5 * NORMAL.cdf(lead) + NORMAL.cdf(5 * lead / 6)) == (new["X"], pytest.approx(5.5, abs=0.005))


def test_newcomers_whose_level_cannot_be_found_are_refused(site, monkeypatch):
    monkeypatch.setattr("calculator.systems.dwz.event._MAX_ROUNDS", 20)
    games = " ".join(f"X={old} Y>{old}" for old in "abcde") + " X>Y" * 100 + " X=Y" * 100
    [error] = site.event(listed(equals("abcde"), "XY"), table(games), system="dwz").errors()
    assert "too few rated players" in error


@pytest.mark.parametrize(("dwz", "counted"), [(1500, 1500), (1499, 1800)])
def test_an_opponent_counts_at_a_performance_more_than_300_above(site, dwz, counted):
    event = listed(equals("abcde") | equals("X", dwz)), " ".join(f"X={other}" for other in "abcde")
    expected = column(site, *event, "Expected")
    assert expected["a"] == pytest.approx(NORMAL.cdf(1800 - counted), abs=0.0005)
    assert expected["X"] == pytest.approx(5 * NORMAL.cdf(dwz - 1800), abs=0.0005)


@pytest.mark.parametrize("rating", ["1790-12", "1790 - 12", "1790–12", "1.790-12"])
def test_the_index_may_follow_a_dash(site, rating):
    page = site.get("/", **ONE | {"rating": rating, "index": "", "opponent": "1790-55"})
    assert (page.figure("new-rating"), page.figure("new-index")) == ("1804", "13")


@pytest.mark.parametrize(
    ("inputs", "field", "words"),
    [
        ({"index": ""}, "index", "after the dash"),
        ({"index": "0"}, "index", "after the dash"),
        ({"age": ""}, "age", "the age you turn"),
        ({"age": "1985"}, "age", "from 2 to 120"),
        ({"rating": "950"}, "rating", "Look up the new one"),
        ({"rating": "1790-11"}, "rating", "Index is 12, but the rating has 11"),
    ],
)
def test_an_error_is_on_its_field(site, inputs, field, words):
    [link] = site.get("/", **ONE | inputs).select("#result.problems a")
    assert (link["href"], words in link.text) == (f"#{field}", True)


def test_a_newcomer_needs_neither_index_nor_age(site):
    page = site.get("/totals", system="dwz", rating="unrated", opponent=1500, draws=5)
    assert (page.figure("new-rating"), page.figure("new-index")) == ("1540", "1")


@pytest.mark.parametrize(
    ("row", "words"),
    [("1800,,40", "The index is missing"), ("1800,9,", "The age is missing"), ("1800-8,9,40", "the rating has 8")],
)
def test_a_list_names_the_line(site, row, words):
    [error] = site.event(f"Name,DWZ,Index,Alter\nAnn,{row}\nBob,1800,9,40", "Ann 1-0 Bob", system="dwz").errors()
    assert ("Line 2" in error, words in error) == (True, True)


def test_the_index_rises_and_players_age_between_periods_and_files(site):
    # Ann has K 48 at 25 with index 3, and K 42 at 26 with index 4.
    players = "Name,DWZ,Index,Age\nAnn,1800,3,25\nBob,1800,20,40\nCy,1824,20,40"
    games = ["2026-12-01,Ann,Bob,1-0", "2027-01-01,Ann,Cy,1-0"]
    season = site.ratings(players, "\n".join(["Date,White,Black,Result", *games]), system="dwz", period="month")
    saved = site.saved(players, f"Date,White,Black,Result\n{games[0]}", system="dwz")
    assert season["Ann"] == site.ratings(saved, f"Date,White,Black,Result\n{games[1]}")["Ann"] == "1845"
    assert site.ratings(saved, "Ann 1-0 bye", "Born")["Ann"] == "2001"


def test_an_age_is_that_in_the_year_when_one_event_ends(site):
    games = "Date,White,Black,Result\n2026-12-29,Ann,Bob,1-0\n2027-01-02,Bob,Cy,1-0"
    players = "Name,DWZ,Age\nAnn,1800-3,25\nBob,1800-20,40\nCy,1800-20,40"
    assert site.ratings(players, games, system="dwz")["Ann"] == "1824"


def test_a_newcomer_of_unknown_age_plays_on_and_is_marked(site):
    games = [f"2026-09-01,PX,P{other},1/2-1/2" for other in "abcde"] + ["2026-10-01,PX,Pa,1-0"]
    results = "\n".join(["Date,White,Black,Result", *games])
    page = site.event(listed(equals("abcde"), "X"), results, system="dwz", period="month")
    assert "2*" in page.words("#standings td")


@pytest.mark.parametrize("key", ["dwz", "fide"])
def test_a_ladder_keeps_ages_to_itself(site, key):
    born = date.today().year - 77
    players = f"Name,Rating,Index,Born\nAnn,1800,3,{born}\nBob,1800,20,{born}"
    file = site.event(players, "Ann 1-0 Bob", system=key, format="html").words("body")[0]
    assert ("Ann" in file, str(born) in file, "77" in file) == (True, False, False)
    example = site.get("/ladder", system=key, player="Ann Lee", game="1")
    assert [name for name in ("age=", "born=") if name in example.select_one(".opponents .link a")["href"]] == []


@pytest.mark.parametrize(
    ("rating", "age", "row"),
    [
        (2199, 25, "60 60 48 46 44 42 40 38 36 34 32 32"),
        (1999, 26, "60 60 44 42 40 38 36 34 32 30 28 28"),
        (2000, 26, "60 60 41 39 37 35 33 31 29 27 25 25"),
    ],
)
def test_the_whole_table_of_k_by_index(rating, age, row):
    assert [rules.development(rating, index, age, succeeded=False).k for index in range(1, 13)] == [
        int(k) for k in row.split()
    ]


@pytest.mark.parametrize(("rating", "brake"), [(1600, 1), (1599, 2399 / 2400), (1200, 2000 / 2400)])
def test_the_brake_is_for_a_poor_event_under_1600(rating, brake):
    assert rules.development(rating, 11, 40, succeeded=False).brake == pytest.approx(brake)


@pytest.mark.parametrize(
    ("performance", "first"),
    [(2000, 2000), (1999, 1999.08), (1100, 1172), (1099, 1171.935), (0, 1100), (-50, 1100)],
)
def test_a_first_rating_is_lifted_by_its_band(performance, first):
    assert rules.lifted(performance) == pytest.approx(first, abs=0.001)


@pytest.mark.parametrize(("rating", "change"), [(1105, -5), (1100, 0)])
def test_the_change_stops_at_1100(rating, change):
    record = rules.change(rules.Settings(), rating, rules.Player(rating, 1, 40), [rules.Game(1100, "loss")])
    assert (record.change, record.new_rating) == (change, 1100)


def test_scoring_just_what_was_expected_counts_as_a_success():
    record = rules.change(rules.Settings(), 1500, rules.Player(1500, 11, 40), [rules.Game(1500, "draw")])
    assert record.factor.k == 28 + 4
