import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator import Game, InputError, Player, system

GAME = {"system": "lichess", "rating": 1500, "rd": 60, "opponent": 1500, "opponent_rd": 60, "result": "win"}
OPPOSITE = {"win": "loss", "draw": "draw", "loss": "win"}
# From the tests of github.com/lichess-org/scalachess: White and Black, and their new ratings after each result.
# Their new RDs follow. White has no edge in these.
VECTORS = [
    (
        ((1500, 350), (1500, 350)),
        {"win": (1662.21, 1337.79), "loss": (1337.79, 1662.21), "draw": (1500, 1500)},
        (290.2305, 290.2305),
    ),
    (
        ((1400, 79), (1550, 110)),
        {"win": (1422.63, 1506.32), "loss": (1389.99, 1568.90), "draw": (1406.31, 1537.61)},
        (77.4956, 105.8706),
    ),
    (
        ((1200, 60), (1850, 200)),
        {"win": (1216.73, 1635.99), "loss": (1199.29, 1855.42), "draw": (1208.01, 1745.71)},
        (59.9006, 196.9873),
    ),
]


def play(pool, own, other, result, colour=""):
    game = Game(other[0], result, facts={"opponent_rd": other[1], "colour": colour})
    return system("lichess", pool=pool).rate(Player(own[0], {"rd": own[1]}), [game])


def both(pool, white, black, result):
    return play(pool, white, black, result, "white"), play(pool, black, white, OPPOSITE[result], "black")


@pytest.mark.parametrize("result", OPPOSITE)
@pytest.mark.parametrize(("players", "ratings", "deviations"), VECTORS)
def test_lichesss_own_vectors(players, ratings, deviations, result):
    rated = both("other", *players, result)
    assert [one.new_rating for one in rated] == pytest.approx(ratings[result], abs=0.005)
    assert [one.after.facts["rd"] for one in rated] == pytest.approx(deviations, abs=0.00005)


@pytest.mark.parametrize(
    ("pool", "rating", "rd"), [("correspondence", 1658.56, 290.25), ("crazyhouse", 1655.95, 290.3)]
)
def test_its_vectors_with_whites_edge(pool, rating, rd):
    white, black = both(pool, (1500, 350), (1500, 350), "win")
    assert (white.new_rating, white.after.facts["rd"]) == pytest.approx((rating, rd), abs=0.005)
    assert black.change == pytest.approx(-white.change)


def test_a_real_game_between_two_new_accounts(site):
    """It was played before White had an edge, so no colour is given."""
    inputs = GAME | {"rd": 500, "opponent_rd": 500, "pool": "rapid"}
    assert site.get("/", **inputs).figure("change-shown") == "+245"
    page = site.get("/", **inputs | {"result": "loss"})
    assert page.figure("change-shown") == "−242"
    assert "1 game has no colour, so White’s small edge is left out of it." in page.words(".note")


@pytest.mark.parametrize(
    ("pool", "factor"),
    {
        "blitz": 1.005,
        "bullet": 1.01,
        "classical": 1.01,
        "rapid": 1.015,
        "ultrabullet": 1.013,
        "atomic": 1.02,
        "antichess": 1.02,
    }.items(),
)
def test_a_pool_multiplies_a_gain_but_never_a_loss(pool, factor):
    won, lost = (play(pool, (1500, 350), (1500, 350), result).change for result in ("win", "loss"))
    assert (won, lost) == pytest.approx((162.21 * factor, -162.21), abs=0.006)


def test_the_limits():
    assert play("rapid", (1500, 500), (2800, 45), "win").new_rating == 2200
    assert play("rapid", (2800, 500), (1500, 45), "loss").new_rating == 2100
    assert play("rapid", (405, 200), (405, 45), "loss").new_rating == 400
    assert (
        play("rapid", (1500, 20), (1500, 900), "win").after == play("rapid", (1500, 45), (1500, 500), "win").after
    )


def test_the_change_comes_from_the_new_rd_before_it_is_held():
    # g = 0.98995, so the new RD is 44.635, and 44.635² × g × ½ ÷ 173.7178 = 5.677. From 45 it would be 5.770.
    result = play("other", (1500, 45), (1500, 45), "win")
    assert (result.change, result.after.facts["rd"]) == (pytest.approx(5.677, abs=0.001), 45)


games = st.builds(
    Game,
    st.integers(400, 3000),
    st.sampled_from(list(OPPOSITE)),
    st.just(1),
    facts=st.fixed_dictionaries(
        {"opponent_rd": st.integers(1, 600), "colour": st.sampled_from(["white", "black"])}
    ),
)


@given(st.lists(games, max_size=8))
def test_several_games_are_one_game_after_another(played):
    lichess, start = system("lichess"), Player(1500, {"rd": 200})
    player = start
    for game in played:
        player = lichess.rate(player, [game]).after
    assert lichess.rate(start, played).after == player


def test_part_of_a_game_is_refused():
    with pytest.raises(InputError):
        system("lichess").rate(Player(1500, {"rd": 60}), [Game(1500, "win", 0.5, {"opponent_rd": 60})])


def test_a_whole_rating_is_cut_and_a_provisional_one_is_read(site):
    page = site.get(
        "/", **GAME | {"rating": "1500?", "rd": 350, "opponent_rd": 350, "pool": "other", "result": "loss"}
    )
    assert (page.figure("new-rating"), page.figure("new-rating-whole")) == ("1337.79", "1337")


def test_the_opponent_has_the_other_colour(site):
    page = site.get("/", **GAME, colour="white")
    theirs = site.get("/", **GAME | {"result": "loss"}, colour="black")
    assert page.figure("opponent-change") == theirs.figure("change")
    assert (
        f"With the other colour your change would be {site.get('/', **GAME, colour='black').figure('change')}."
        in page.text
    )


@pytest.mark.parametrize("blank", ["rd", "opponent_rd"])
def test_a_missing_rd_says_where_it_is(site, blank):
    [error] = site.get("/", **GAME | {blank: ""}).errors()
    assert "Lichess profile" in error


@pytest.mark.parametrize(
    "paste",
    [
        "Opponent,RD,Color,Result\n1600,70,b,win\n1650,80,Weiß,loss",
        '[White "Bob"]\n[Black "Ann"]\n[Result "0-1"]\n\n0-1\n\n[White "Ann"]\n[Black "Cy"]\n[Result "0-1"]\n\n0-1',
    ],
)
def test_pasted_games_keep_their_colours(site, paste):
    page = site.post("/games", system="lichess", rating=1500, rd=60, paste=paste)
    if page.select(".question"):
        page = site.answer(page, "Ann")
    assert page.inputs()["colour"][:2] == ["black", "white"]


@pytest.mark.parametrize("path", ["/totals", "/event"])
def test_totals_and_events_point_to_glicko_2(site, path):
    page = site.get(path, system="lichess", rd=60)
    assert (page.status, page.select_one("#result a")["href"]) == (200, f"{path}?system=glicko2&rd=60")
    sent = site.post(path, **GAME, wins=3, results="Ann 1-0 Bob")
    assert (sent.status, ["Glicko-2" in error for error in sent.errors()]) == (400, [True])


def test_a_ladder_and_its_snippet_are_refused_too(site):
    assert "Glicko-2" in site.get("/ladder", system="lichess").words("main")[0]
    assert "Glicko-2" in site.get("/embed", system="lichess", page="ladder").words("#result")[0]
    assert "pool=rapid" in site.get("/embed", system="lichess", pool="rapid").select_one("#snippet").text


def test_totals_say_why_there_are_none(site):
    page = site.get("/totals", system="lichess")
    assert page.select_one("#result.refusal a")["href"].endswith("system=glicko2")
