"""FIDE's K where none is entered (Handbook B.02, 8.3.3). Between equals a win is worth half of K."""

from datetime import date

import pytest

from calculator import Game, Player, system

GAME = {"system": "fide", "opponent": 1850, "result": "win"}
TRF = (
    "042 2026/03/04\n"
    "001    1 m    Ann                               1900 ENG        9001 2011/05/17  1.0    1     2 w 1\n"
    "001    2 m    Bob                               1900 ENG        9002 1900/01/01  0.0    2     1 b 0\n"
)


def dated(*games):
    return "\n".join(["Date,White,Black,Result", *games])


def k_column(page):
    assert page.status == 200, page.errors()
    at = page.words("#standings thead th").index("K")
    return {row.th.text: row.select("th, td")[at].text for row in page.select("#standings tbody tr")}


@pytest.mark.parametrize(
    ("rating", "facts", "k"),
    [
        (1900, {"born": 2008}, 40),
        (1900, {"born": 2007}, 20),
        (2299, {"born": 2012}, 40),
        (2300, {"born": 2012}, 20),
        (2250, {"born": 2012, "peak": 2300}, 20),
        (2350, {"born": 2012, "prior_games": 29}, 40),
        (1900, {"prior_games": 0}, 40),
        (1900, {"prior_games": 30}, 20),
        (2250, {"peak": 2399}, 20),
        (2250, {"peak": 2400, "prior_games": 5, "born": 2012}, 10),
        (2400, {"peak": 2000}, 10),
        (2450, {"born": 2012, "k": 20}, 20),
    ],
)
def test_the_first_match_wins(rating, facts, k):
    assert system("fide", year=2026).rate(Player(rating, facts), [Game(rating, "win")]).change == k / 2


def test_with_no_date_it_is_this_year():
    juniors = [Player(1900, {"born": date.today().year - age}) for age in (18, 19)]
    assert [system("fide").rate(player, [Game(1900, "win")]).change for player in juniors] == [20, 10]


@pytest.mark.parametrize(
    ("rating", "shown"),
    [(2199, ["2209", "2219", None]), (2200, ["2210", "2220", "2205"]), (2400, ["2405", None, None])],
)
@pytest.mark.parametrize("path", ["/", "/games", "/totals"])
def test_one_player_sees_each_k_that_they_could_have(site, path, rating, shown):
    page = site.get(path, **GAME | {"rating": rating, "opponent": rating, "wins": 1})
    assert [page.figure(f"new-rating{suffix}") for suffix in ("", "-k40", "-k10")] == shown


def test_one_press_chooses_and_keeps_the_frame_and_the_other_pages(site):
    page = site.get("/", **GAME, rating=1850, embed=1, **{"kept-totals": "wins=3"})
    chosen = site.post("/", **page.inputs(), use=page.select(".alternatives button")[1]["value"])
    assert (chosen.figure("new-rating"), chosen.value("k"), chosen.select(".alternatives")) == ("1870", "40", [])
    assert (chosen.html["class"], chosen.value("kept-totals")) == (["embed"], "wins=3")


def test_the_stakes_before_a_game_are_at_each_k_too(site):
    page = site.get("/", system="fide", rating=1850, opponent=1850)
    assert (page.figure("if-win"), page.figure("if-loss-k40")) == ("+10.00", "−20.00")


def test_the_rapid_form_says_where_a_first_rating_starts(site):
    assert "Enter your standard FIDE rating" in site.get("/", system="fide-rapid").words("#rating-help")[0]


def test_the_standings_show_each_k_and_mark_a_guess(site):
    players = "Name,Rating,Born,K\nAnn,1900,2010,\nBob,1900,1970,\nCy,1900,1111,\nDi,1900,2010,15\nEd,,,"
    event = players, dated("2026-03-04,Ann,Bob,1-0")
    page = site.event(*event, system="fide")
    assert k_column(page) == {"Ann": "40", "Bob": "20", "Cy": "20*", "Di": "15", "Ed": ""}
    assert "These have no likely year of birth, such as 2012: Cy." in page.words(".note")
    assert k_column(site.event(*event, system="fide", k=30)) == {
        "Ann": "30",
        "Bob": "30",
        "Cy": "30",
        "Di": "15",
        "Ed": "",
    }


@pytest.mark.parametrize(
    "born", ["2011", "2.011", "05.2011", "17.05.2011", "05/06/2011", "2011/00/00", "May 17, 2011", "40680"]
)
def test_a_birth_date_as_clubs_write_it_is_read_and_kept(site, born):
    event = f"Name;Elo;Geb.\nAnn;1900;{born}\nBob;1900;", dated("2026-03-04,Ann,Bob,1-0")
    assert site.ratings(*event, system="fide") == {"Ann": "1920", "Bob": "1890"}
    assert site.ratings(*event, "Geb.", system="fide") == {"Ann": born, "Bob": ""}


def test_a_trfs_birth_dates_survive_the_box_and_the_file(site):
    page = site.event("", TRF.encode(), system="fide")
    assert k_column(page) == k_column(site.answer(page)) == {"Ann": "40", "Bob": "20*"}
    saved = site.saved("Name,Rating,Club\nBob,1900,Leeds\nAnn,1900,York", TRF, system="fide")
    assert k_column(site.event(saved, dated("2026-04-01,Ann,Bob,1-0"))) == {"Ann": "40", "Bob": "20*"}


def test_a_crosstable_may_give_them_too(site):
    table = f"No.\tName\tRtg\tBorn\t1.Rd\n1\tAnn\t1900\t{date.today().year - 12}\t2w1\n2\tBob\t1900\t1960\t1b0"
    assert k_column(site.event("", table, system="fide")) == {"Ann": "40", "Bob": "20"}


def test_a_juniors_k_ends_with_the_year(site):
    games = dated("2026-12-01,Ann,Bob,1-0", "2027-01-01,Ann,Cy,1-0")
    players = "Name,Rating,Born\nAnn,1900,2008\nBob,1900,\nCy,1920,"
    assert site.ratings(players, games, system="fide", period="month")["Ann"] == "1930"


@pytest.mark.parametrize(
    ("row", "opponents", "new"),
    [
        ("2395,,", (2395, 2405, 2400), 2395),  # +10 at K 20, then −5 twice, as K 10 is for good
        ("2290,2012,", (2290, 2310, 2300), 2290),  # +20 as a junior, then −10 twice
        ("1900,,28", (1900, 1920, 1900), 1890),  # +20 and −20 as a newcomer, then −10
    ],
)
def test_what_k_rests_on_carries_between_periods_and_in_the_file(site, row, opponents, new):
    players = "\n".join([f"Name,Rating,Born,Prior games\nAnn,{row}", *map("{},{},,".format, "BCD", opponents)])
    games = ["2026-03-04,Ann,B,1-0", "2026-04-04,Ann,C,0-1", "2026-05-04,Ann,D,0-1"]
    assert site.ratings(players, dated(*games), system="fide", period="month")["Ann"] == str(new)
    for game in games[:-1]:
        players = site.saved(players, dated(game), system="fide")
    assert site.ratings(players, dated(games[-1]))["Ann"] == str(new)


def test_a_first_rating_starts_the_count_of_games():
    first = system("fide").rate(Player(None), [Game(1800, "draw")] * 5)
    assert first.after == Player(1800, {"prior_games": 5})


def test_a_clubs_own_peak_column_in_an_earlier_file_still_opens(site):
    earlier = "Name,Rating,Previous,Change,Played,Score,Expected,Performance,System,Peak\n" + (
        "Ann,1900,1900,0,1,0.5,0.5,1900,fide,May 2019\nBob,1900,1900,0,1,0.5,0.5,1900,fide,never"
    )
    assert site.ratings(earlier, "Ann 1-0 Bob", "Peak (club)") == {"Ann": "May 2019", "Bob": "never"}
