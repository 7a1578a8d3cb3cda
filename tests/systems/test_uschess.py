import pytest

from calculator import Game, Player, system


def rate(rating, games, dual=False, **facts):
    return system("uschess", dual=dual).rate(Player(rating, facts), games)


def test_the_official_worked_example():
    """From US Chess's "Approximating Formulas", June 2015."""
    games = [Game(1400, "win"), Game(1550, "loss"), Game(1650, "draw")]
    assert rate(1500, games, prior_games=6).new_rating == pytest.approx(1511.111, abs=0.001)


def test_each_game_has_its_share_of_the_change():
    """With 50 effective games and three more, K is 800 ÷ 53. Half a point is expected against an equal."""
    games = [Game(2400, "win"), Game(2400, "loss"), Game(2400, "draw")]
    assert [line.change for line in rate(2400, games).lines] == pytest.approx([400 / 53, -400 / 53, 0])


# At 2400 there are 50 effective games, so against equals K is 800 ÷ (50 + m) and each win is worth half of it.
@pytest.mark.parametrize(
    ("opponents", "change"),
    [
        ("ab", 800 / 52),
        ("abc", 2 * 1200 / 53 - 20),
        ("aab", 1200 / 53),
        ("aabb", 2 * 1600 / 54 - 20),
        ("aaab", 1600 / 54),
        ("abcdefghi", 2 * 3600 / 59 - 30),
    ],
)
def test_the_bonus(opponents, change):
    assert rate(2400, [Game(2400, "win", against=(ord(name),)) for name in opponents]).change == pytest.approx(
        change
    )


@pytest.mark.parametrize(("rating", "share"), [(2100, 1), (2200, 1), (2201, 0.9975), (2400, 0.5), (2600, 0.25)])
def test_dual_rating_lowers_k(rating, share):
    change = rate(rating, [Game(rating, "win")], dual=True, prior_games=19).change
    assert change == pytest.approx(400 / 20 * share)


# A win 400 points up: the special formula expects nothing of it, and the standard one 1 ÷ 11.
@pytest.mark.parametrize(("prior", "change"), [(8, 800 / 9), (9, 80 * 10 / 11)])
def test_the_special_formula_ends_after_eight_prior_games(prior, change):
    result = rate(1500, [Game(1900, "win")], prior_games=prior)
    assert result.change == pytest.approx(change)
    assert any("special formula" in step.why for step in result.explain().steps) == (prior == 8)


# The description gives 20.0 effective games at 1700.
@pytest.mark.parametrize(("rating", "effective"), [(1700, 20.012), (2355, 49.989), (2356, 50)])
def test_effective_games(rating, effective):
    assert rate(rating, [Game(rating, "win")]).change == pytest.approx(400 / (effective + 1), abs=0.0005)


@pytest.mark.parametrize(
    ("before", "results", "facts"),
    [
        (Player(1500), ["win"], {}),
        (Player(1500, {"prior_games": 3, "floor": 1400}), ["win"], {"prior_games": 4, "floor": 1400}),
        (Player(None, {"age": 10}), ["win", "win"], {"prior_games": 2, "history": "all-wins"}),
        (Player(None), ["loss"], {"prior_games": 1, "history": "all-losses"}),
        (Player(None), ["draw"], {"prior_games": 1}),
        (Player(None), [], {"prior_games": 0}),
        (Player(1500, {"history": "all-losses"}), [], {"history": "all-losses"}),
        (Player(1500, {"history": "all-losses"}), ["win"], {}),
    ],
)
def test_what_a_player_takes_to_the_next_event(before, results, facts):
    assert system("uschess").rate(before, [Game(1500, result) for result in results]).after.facts == facts


@pytest.mark.parametrize(
    ("rating", "facts", "game", "new"),
    [
        (1500, {"prior_games": 3, "history": "all-wins"}, Game(1300, "win"), 1700),
        (1500, {"prior_games": 3, "history": "all-wins"}, Game(1000, "win"), 1500),
        (1500, {"prior_games": 3, "history": "all-losses"}, Game(1700, "loss"), 1300),
        (None, {}, Game(1500, "draw"), 1500),
        (None, {"age": 12}, Game(1500, "loss"), 600),
        (None, {}, Game(2600, "win"), 2700),
        (None, {}, Game(200, "loss"), 100),
        (1405, {"floor": 1400}, Game(1000, "loss"), 1400),
    ],
)
def test_the_special_formula_and_floors(rating, facts, game, new):
    assert rate(rating, [game], **facts).new_rating == pytest.approx(new)


def test_a_newcomer_counts_at_a_first_estimate(site):
    # Step 1 solves P(R, 1300) + P(R, 1300) = 1.5 at 1500, against whom the special formula takes Ann to
    # (4 × 1300 + 1500 − 400) ÷ 5 = 1260. Beating that is 1660; Ann then loses to 1700 at no cost.
    ratings = site.ratings("Name,Rating,Prior games\nAnn,1300,4\nNew,,", "New 1-0 Ann", system="uschess")
    assert ratings == {"New": "1660.00", "Ann": "1300.00"}


def test_the_csv_carries_games_history_and_floor(site):
    players = (
        "Name,Rating,Prior games,History,Floor\nAnn,1500,3,all-wins,\nBob,1500,3,all-wins,\nCy,1500,,,1400\nDi,,,,"
    )
    saved = site.saved(players, "Ann 1-0 Bob\nCy 1-0 Di", system="uschess")

    def column(name):
        ratings = site.ratings(saved, "Ann 1-0 bye", column=name, system="uschess")
        return [ratings[player] for player in ("Ann", "Bob", "Cy", "Di")]

    assert column("Prior games") == ["4", "4", "", "1"]
    assert column("History") == ["all-wins", "", "", "all-losses"]
    assert column("Floor") == ["", "", "1400", ""]


def test_one_player_gets_an_estimate_and_no_figure_for_the_opponent(site):
    page = site.get("/", system="uschess", rating=1500, opponent=1600, result="win")
    assert page.words("#answer") == ["Estimated new rating"]
    assert page.select_one("#result a")["href"].startswith("/event?system=uschess")
    assert page.figure("opponent-change") is None
    assert page.words("tr[aria-current] td")[:3] == ["64%", "36%", page.figure("change")]


@pytest.mark.parametrize(("heading", "cell"), [("Age", "10"), ("Born", "2016"), ("Date of birth", "05.03.2015")])
def test_an_unrated_child_starts_from_their_age_at_the_event(site, heading, cell):
    event = f"Name,Rating,{heading}\nAnn,,{cell}\nBob,500,unknown", "2026-03-04 Ann ½-½ Bob"
    assert site.ratings(*event, "Previous", system="uschess")["Ann"] == "500.00"
    assert site.ratings(*event, heading, system="uschess")["Ann"] == cell


def test_a_floor_above_the_rating_is_an_error_in_an_event(site):
    [error] = site.event(
        "Name,Rating,Floor\nAnn,1500,1800\nBob,1500,1500", "Ann 0-1 Bob", system="uschess"
    ).errors()
    assert "Line 2: Ann: The floor of 1800 is above" in error


def test_a_rating_saved_at_a_floor_with_decimals_reads_back(site):
    saved = site.saved("Name,Rating,Floor\nAnn,1401,1400.625\nBob,1200,", "Ann 0-1 Bob", system="uschess")
    assert site.ratings(saved, "Ann 1-0 bye")["Ann"] == "1400.62"
