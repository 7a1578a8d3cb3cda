"""What must hold for any system, with inputs drawn from its own declared limits."""

import re
from itertools import product
from math import isfinite

import pytest
from hypothesis import assume, given, reject, settings
from hypothesis import strategies as st

from calculator import Game, InputError, Player
from calculator.inputs import Choice, Number, Scope
from calculator.player.what_if import Pairing
from calculator.systems import SYSTEMS

# The last of the five Elo profiles stands for them all.
pytestmark = pytest.mark.parametrize("plain", [SYSTEMS[key] for key in list(SYSTEMS)[4:]], ids=lambda s: s.key)
RESULTS = ("win", "draw", "loss")


def values(kind):
    if isinstance(kind, Choice):
        return st.sampled_from(list(kind.options))
    if not isinstance(kind, Number):
        return st.booleans()
    within = st.integers(kind.low, kind.high) if kind.whole else st.floats(kind.low, kind.high)
    usual = [kind.example] * 2
    edges = st.sampled_from([kind.low, kind.high, kind.high - 1, *usual])
    return (edges | within.map(lambda value: round(value, 3))).filter(kind.holds)


def facts(system, *scopes):
    specs = [spec for spec in system.inputs if spec.scope in scopes]
    required = {spec.name: values(spec.kind) for spec in specs if spec.missing}
    return st.fixed_dictionaries(required, optional={i.name: values(i.kind) for i in specs if not i.missing})


def draw_game(data, plain):
    system = plain.using(**data.draw(facts(plain, Scope.SETTING)))
    player = Player(data.draw(values(plain.scale.rating)), data.draw(facts(plain, Scope.PLAYER)))
    return (
        system,
        player,
        Game(data.draw(values(plain.scale.rating)), "win", 1, data.draw(facts(plain, Scope.GAME))),
    )


def changes(system, player, *series):
    try:
        return [system.rate(player, games).change for games in series]
    except InputError:
        reject()


@given(data=st.data())
def test_the_stakes_are_what_rating_the_game_gives(plain, data):
    system, player, game = draw_game(data, plain)
    rated = changes(system, player, *([game._replace(result=result)] for result in RESULTS))
    pairing = Pairing(system, player, game)
    assert list(pairing.stakes().values()) == pytest.approx(rated, abs=1e-9)
    assert [line.expected for line in system.rate(player, [game]).lines] in ([], [pairing.expected()])


@given(data=st.data())
def test_equal_inputs_give_equal_results_and_the_player_can_play_on(plain, data):
    system, player, game = draw_game(data, plain)
    changes(system, player, [game])
    result = system.rate(player, [game])
    assert result == system.rate(player, [game])
    assert result.after.rating == result.new_rating
    assert system.rate(result.after, []).start == result.new_rating


@given(data=st.data(), counts=st.lists(st.integers(1, 6), min_size=3, max_size=3))
def test_totals_equal_the_games_one_by_one(plain, data, counts):
    system, player, game = draw_game(data, plain)
    totals = [game._replace(result=result, weight=count) for result, count in zip(RESULTS, counts, strict=True)]
    singles = [game._replace(weight=1) for game in totals for _ in range(game.weight)]
    together, apart = changes(system, player, totals, singles)
    assert together == pytest.approx(apart, rel=1e-4, abs=1e-6)


@settings(max_examples=settings().max_examples // 2)
@given(data=st.data(), path=st.sampled_from(["/", "/games", "/totals"]))
def test_the_limits_give_an_answer_or_a_field_error(site, plain, data, path):
    ratings, counts = values(plain.scale.rating), st.sampled_from([0, 1, 5, 1_000_000])
    inputs = data.draw(facts(plain, *Scope)) | data.draw(
        st.fixed_dictionaries(
            {"rating": ratings | st.just("unrated"), "opponent": ratings, "result": st.sampled_from(RESULTS)},
            optional={"wins": counts, "draws": counts, "losses": counts, "target": ratings},
        )
    )
    page = site.get(path, system=plain.key, **inputs)
    if page.status == 400:
        assert all(page.select_one(link["href"]) for link in page.select("#result li a"))
        return
    assert page.status == 200
    assert not re.search(r"\b(nan|inf)\b", page.select_one("main").get_text(" "))
    assert len(page.select("tr[aria-current]")) == len(page.select("#expected-scores"))
    assert page.figure("new-rating") == "unrated" or isfinite(float(page.figure("new-rating").replace("−", "-")))


@settings(max_examples=settings().max_examples // 4)
@given(data=st.data())
def test_an_event_at_the_limits_reads_back(site, plain, data):
    columns = [spec for spec in plain.inputs if spec.scope is not Scope.GAME and (spec.column or spec.missing)]
    kinds = [plain.scale.rating, *(spec.kind for spec in columns)]
    # Four decimals, since 1.125 would be a thousands group.
    cells = ([data.draw(values(kind)) for kind in kinds] for _ in "ABC")
    rows = [";".join(cell if isinstance(cell, str) else f"{cell:.4f}" for cell in row) for row in cells]
    players = "\n".join(
        [
            ";".join(["Name", "Rating", *(spec.column or spec.label for spec in columns)]),
            *map(";".join, zip("ABC", rows, strict=True)),
        ]
    )
    results = "\n".join(data.draw(st.lists(st.sampled_from(["A 1-0 B", "B ½-½ C", "A 0-1 C"]), min_size=1)))
    page = site.event(players, results, system=plain.key)
    assert page.status in (200, 400)
    if page.status == 200:
        saved = site.saved(players, results, system=plain.key)
        assert site.ratings(saved, "A 1-0 bye", system=plain.key) == site.ratings(
            players, results, system=plain.key
        )


def number(text):
    return float(text.replace("−", "-").replace("½", ".5"))


@settings(max_examples=settings().max_examples // 10)
@given(data=st.data())
def test_each_figure_is_what_entering_that_result_would_give(site, plain, data):
    ratings = st.integers(1400, 2700)
    inputs = data.draw(facts(plain, Scope.SETTING, Scope.PLAYER, Scope.GAME, Scope.DUEL))
    rating = data.draw(ratings | st.just("unrated") if plain.scale.rates_unrated else ratings)
    inputs |= {"system": plain.key, "rating": rating, "opponent": data.draw(ratings)}
    before = site.get("/", **inputs)
    assume(before.status == 200)
    for column, result in enumerate(RESULTS, 2) if before.figure("if-win") else ():
        after = site.get("/", **inputs, result=result)
        if after.status == 200:
            assert before.figure(f"if-{result}") == after.figure(f"if-{result}") == after.figure("change")
            in_table = before.words("tr[aria-current] td")[column]
            assert number(in_table) == pytest.approx(number(after.figure("change")), abs=0.0056)

    # The score needed is the least that reaches the target, however wins and draws make it up.
    target = data.draw(st.integers(-30, 60)) + (1500 if rating == "unrated" else rating)
    shown = site.get("/totals", **inputs, wins=3, target=target)
    if shown.status != 200 or plain.traits.no_score_needed:
        return
    reaches = {}
    for wins, draws in (counts for counts in product(range(4), repeat=2) if sum(counts) <= 3):
        entered = site.get("/totals", **inputs, wins=wins, draws=draws, losses=3 - wins - draws)
        reaches[wins, draws] = (
            number(entered.figure("score")),
            number(entered.figure("new-rating-whole") or "0") >= target,
        )
    enough = [score for score, reached in reaches.values() if reached]
    if not enough:
        assert shown.figure("needed") == "out of reach"
    else:
        assert number(shown.figure("needed")) == min(enough)
        assert all(reached for score, reached in reaches.values() if score > min(enough))


@pytest.mark.parametrize("path", ["/", "/games", "/totals"])
def test_the_example_is_worked_in_steps(site, plain, path):
    page = site.get(path, system=plain.key)
    if path == "/totals" and plain.traits.no_totals:
        assert (page.status, page.figure("new-rating")) == (200, None)
        return
    assert (page.status, len(page.select(".example")), len(page.select("tr[aria-current]"))) == (200, 1, 1)
    steps = page.words("#steps li")
    assert len(steps) >= 4
    assert steps[-1].endswith("= " + page.figure("new-rating"))


def test_a_value_in_another_systems_field_changes_nothing(site, plain):
    own = {spec.name for spec in plain.inputs}
    others = {spec.name: "junk" for system in SYSTEMS.values() for spec in system.inputs if spec.name not in own}
    game = {
        "system": plain.key,
        "rating": 1500,
        "opponent": 1600,
        "result": "win",
        "wins": 1,
        "rd": 80,
        "opponent_rd": 80,
        "index": 7,
        "age": 30,
    }
    for path in ("/", "/games") if plain.traits.no_totals else ("/", "/games", "/totals"):
        clean, littered = site.get(path, **game), site.get(path, **game | others)
        assert (littered.status, littered.words("#result")) == (200, clean.words("#result"))
    event = "Name,Rating,Index,Age\nAnn,1500,7,30\nBob,1600,7,30", "Ann 1-0 Bob"
    if not plain.traits.no_events:
        assert site.saved(*event, system=plain.key, **others) == site.saved(*event, system=plain.key)


def test_drawing_with_equals_performs_at_their_rating(site, plain):
    games = {"opponent": [1800] * 5, "opponent_rd": [80] * 5, "result": ["draw"] * 5}
    page = site.get("/games", system=plain.key, rating=1500, rd=80, index=7, age=30, **games)
    assert page.figure("performance-exact") == "1800"
