"""Does each printed sum again, as a reader with a calculator would, under every system."""

import math
import re

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from calculator import Game, InputError, Player
from calculator.inputs import Choice, Number, Scope
from calculator.systems import SYSTEMS

NUMBER = re.compile(r"\d+(?:\.\d+)?")
AS_PYTHON = [
    (r"The smaller of (\S+) and (\S+)", r"min(\1, \2)"),
    (r"(.*), rounded down", r"floor(\1)"),
    (r"(?<=\d) (wins?|draws?|loss(es)?|games?)", ""),
    (r"√([\d.]+)", r"√(\1)"),
    *{"−": "-", "×": "*", "÷": "/", r"\^": "**", "²": "**2", "√": "sqrt", "π": "pi", "%": "/100"}.items(),
]
# These describe a look-up or a sum in words, and have no figures to redo.
IN_WORDS = re.compile(r"Sum over|A gap of|At most|.*sum of|g = .*RD|.*…|\S+ from \S+ games?$|\S+( games)?$")


def number(text):
    return float(text.replace("−", "-"))


def evaluate(text, rating=0):
    for pattern, python in AS_PYTHON:
        text = re.sub(pattern, python, text)
    names = {"P": lambda opponent: max(0, min(1, 0.5 + (rating - opponent) / 800)), "ln": math.log}
    return eval(text, vars(math) | names)


def half_a_last_digit(text):
    return 0.5 * 10 ** -len(text.partition(".")[2].removesuffix("%"))


def slack(left, rounded_before, rating):
    """How far the sum can move when each rounded figure in it is out by half of its last digit."""
    total = 0
    for found in NUMBER.finditer(left):
        error = half_a_last_digit(found[0])
        if error < 0.001 or (found[0] in rounded_before and "." in found[0]):
            nudged = f"{left[: found.start()]}{float(found[0]) + error:.12f}{left[found.end() :]}"
            total += abs(evaluate(nudged, rating) - evaluate(left, rating))
    return total


def check(arithmetic, rounded_before):
    if found := re.fullmatch(r"(\S+) is under (\S+)", arithmetic):
        assert number(found[1]) < number(found[2])
    elif found := re.fullmatch(r"(\S+) counts as (\S+)", arithmetic):
        assert 0 < number(found[2]) / number(found[1]) < 1
    elif not IN_WORDS.match(arithmetic) and " becomes " not in arithmetic:
        sum_, _, rating = arithmetic.partition(" at R = ")
        *_, left, right = re.split(" [=≈] ", sum_)
        at = number(rating or "0")
        allowed = half_a_last_digit(right) / (100 if "%" in right else 1)
        if rating:
            # R is rounded, and so are the opponents.
            allowed = 0.002 + abs(evaluate(left, at + 0.01) - evaluate(left, at - 0.01))
        elif "." not in right and "%" not in right and not re.match(r"[\d.]+ \+ \S+$", left):
            allowed = 0.0005
        assert (
            abs(evaluate(left, at) - evaluate(right)) <= allowed + 1.01 * slack(left, rounded_before, at) + 1e-9
        ), arithmetic


def usual(spec):
    """Values near those that people enter, where a slip of a sign or a term is not lost in rounding."""
    if isinstance(spec.kind, Choice):
        return st.sampled_from(list(spec.kind.options))
    if not isinstance(spec.kind, Number):
        return st.booleans()
    near = [round(spec.kind.example * factor, 0 if spec.kind.whole else 3) for factor in (1, 0, 0.3, 1.5, -1, 7)]
    return st.sampled_from([value for value in near if spec.kind.holds(value)])


def facts(system, *scopes):
    specs = system.inputs_for(*scopes)
    required = {spec.name: usual(spec) for spec in specs if spec.missing}
    return st.fixed_dictionaries(required, optional={spec.name: usual(spec) for spec in specs if not spec.missing})


@pytest.mark.parametrize("key", ["chess-club", *list(SYSTEMS)[5:]])
@settings(max_examples=3 * settings().max_examples)
@given(data=st.data())
def test_every_printed_sum_is_true(key, data):
    plain = SYSTEMS[key]
    ratings = st.integers(1400, 2800)
    game = st.builds(
        Game,
        ratings,
        st.sampled_from(["win", "draw", "loss"]),
        st.sampled_from([1, 1, 1, 4]),
        facts(plain, Scope.GAME, Scope.DUEL),
    )
    rating = data.draw(ratings | st.none() if plain.scale.rates_unrated else ratings)
    player = Player(rating, data.draw(facts(plain, Scope.PLAYER)))
    system = plain.using(**data.draw(facts(plain, Scope.SETTING, Scope.SEQUENCE)))
    try:
        result = system.rate(player, data.draw(st.lists(game, max_size=6)))
    except InputError:
        reject()
    rounded_before = set()
    for step in result.explain().steps:
        if step.arithmetic:
            check(step.arithmetic, rounded_before)
            rounded_before.add(["", *NUMBER.findall(step.arithmetic)][-1])
        if step.title == "New rating" and result.new_rating is not None:
            shown = step.arithmetic.split()[-1]
            assert abs(number(shown) - result.new_rating) <= half_a_last_digit(shown) + 1e-6


@pytest.mark.parametrize(
    "arithmetic",
    [
        "1500 + 7.2 = 1492.8",
        "20 × +0.640 = −12.8",
        "1 ÷ (1 + 10^(100 ÷ 400)) = 0.362",
        "700 ÷ 18, rounded down = 39",
        "2 wins + 1 draw + 0 losses = 4 games",
        "6 × P(1500) + P(1400) = 4 at R = 1520.00",
    ],
)
def test_a_false_sum_is_noticed(arithmetic):
    with pytest.raises(AssertionError):
        check(arithmetic, set())
