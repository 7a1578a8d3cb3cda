import pytest

from calculator.inputs import COUNT, K_FACTOR, RATING
from calculator.numbers import fixed, parse, points, signed


@pytest.mark.parametrize(
    "text", ["1500", " 1500 ", "1500.0", "1,500", "1.500", "1 500", "1'500", "１５００", "1.500E+03"]
)
def test_ways_to_type_a_rating(text):
    assert RATING.parse(text) == 1500


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        (RATING, "1.500,5", 1500.5),
        (RATING, "1,500.25", 1500.25),
        (RATING, "1500,5", 1500.5),
        (RATING, "408.125", 408.125),
        (RATING, "0.500", 0.5),
        (RATING, "−200", -200),
        (K_FACTOR, "12,5", 12.5),
        (K_FACTOR, "12.125", 12.125),
        (COUNT, "100,000", 100_000),
        (COUNT, "1.000.000", 1_000_000),
    ],
)
def test_marks_are_decimal_or_thousands(kind, text, value):
    assert kind.parse(text) == value


@pytest.mark.parametrize(
    "text", ["", "nan", "inf", "1e400", "15²", "1_500", "1,5,0", "15 00", "1.60E+03", "9" * 5000]
)
def test_not_numbers(text):
    assert RATING.parse(text) is None


@pytest.mark.parametrize(("text", "value"), [("½", 0.5), (".5", 0.5), ("1/4", 0.25), ("1/0", None)])
def test_fractions(text, value):
    assert parse(text, fractions=True) == value


def test_halves_go_away_from_zero_or_the_old_rating():
    assert (fixed(0.5), fixed(2.5), fixed(-2.5), fixed(0.15, 1)) == ("1", "3", "−3", "0.2")
    assert (fixed(1012.5, 0, 1000), fixed(987.5, 0, 1000)) == ("1013", "987")


def test_float_noise_hides_no_half():
    assert signed(-6.749999999999999, 1) == "−6.8"


def test_zero_has_no_sign():
    assert (signed(-0.01, 1), signed(0.01, 1), fixed(-0.01, 1)) == ("0.0", "0.0", "0.0")


def test_scores_are_written_with_halves():
    assert [points(score) for score in (0, 0.5, 3.5, 10.5, 2.25)] == ["0", "½", "3½", "10½", "2.25"]
