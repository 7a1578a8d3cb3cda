import pytest


def line(number, name, rating, *rounds):
    return f"001 {number:>4}      {name:<33} {rating:>4}".ljust(89) + "".join(f"{cell:>10}" for cell in rounds)


def trf(*lines):
    return "\n".join(["012 Spring Open", "013 A team   1    2", *lines, "XXR 5"]).encode()


FILE = trf(
    line(1, "Lee, Ann", 1600, "2 b 0", "3 w +", "0000 - H", "3 w W"),
    line(2, "Ray, Bob", 1500, "1 w 1", "", "3 b ="),
    line(3, "Ray, Bob", 0, "0000 - U", "1 b -", "2 w =", "1 b L"),
    line(4, "Idle, Di", ""),
)


def test_each_rated_game_counts_once(ratings):
    wanted = {"Lee, Ann": "1587.20", "Ray, Bob (2)": "1512.80", "Ray, Bob (3)": "1500.00", "Idle, Di": "1500.00"}
    assert ratings("", FILE) == wanted


@pytest.mark.parametrize(
    ("white", "black", "scores"), [("1", "0", "10"), ("0", "1", "01"), ("=", "=", ("0.5", "0.5"))]
)
def test_each_result_goes_to_the_right_player(ratings, white, black, scores):
    file = trf(line(1, "Ann", 1500, f"2 w {white}"), line(2, "Bob", 1500, f"1 b {black}"))
    assert ratings("", file, "Score") == dict(zip(("Ann", "Bob"), scores, strict=True))


def test_games_are_rated_round_by_round(ratings):
    file = trf(
        line(1, "Ann", 1500, "", "2 w 1"), line(2, "Bob", 1500, "3 w 1", "1 b 0"), line(3, "Cy", 1500, "2 b 0")
    )
    # Bob is on 1510 by the time that he meets Ann, who then expects 0.4856.
    assert ratings("", file, order="running")["Ann"] == "1510.29"


def test_the_table_left_in_the_box_gives_the_same_file(site):
    page = site.event("", FILE)
    assert [item.split(": ")[1] for item in page.words("#not-counted li")].count("Bye") == 3
    assert site.saved("", page.value("results"), order="running") == site.saved("", FILE, order="running")


@pytest.mark.parametrize(
    ("second", "words"),
    [
        (line(2, "Bob", 1500, "1 b 1"), "disagree about their game"),
        (line(2, "Bob", 1500, "0000 - U"), "disagree about their game"),
        (line(3, "Bob", 1500), "not among the others"),
        (line(1, "Bob", 1500), "also on line 3"),
        (line(2, "Bob", 1500, "1 b 0").replace("Bob ", "Bob"), "out of place"),
        (line(2, "Bob", 1500, "1 b X"), "result X"),
    ],
)
def test_a_file_that_contradicts_itself(rate, second, words):
    [error] = rate("", trf(line(1, "Ann", 1600, "2 w 1"), second)).errors()
    assert words in error


@pytest.mark.parametrize("codes", ["=0", "0=", "00"])
def test_an_uneven_score_is_listed_and_the_rest_is_rated(rate, codes):
    file = trf(line(1, "Ann", 1500, f"2 w {codes[0]}", "2 b 1"), line(2, "Bob", 1500, f"1 b {codes[1]}", "1 w 0"))
    rated = rate("", file)
    assert (rated.scores()["Ann"], rated.left_out()) == ("1/1", ["Ann – Bob: Not a rated game"])


@pytest.mark.parametrize("width", [72, 80, 90, 99, 100, 104, 106, 108])
def test_a_wrapped_file_is_never_rated_short(rate, width):
    rows = line(1, "Ann", 1500, "2 w 1", "2 b 1"), line(2, "Bob", 1500, "1 b 0", "1 w 0")
    errors = rate("", trf(*(f"{row[:width]}\n{row[width:]}" for row in rows))).errors()
    assert any("wrapped" in error for error in errors)


def test_near_names_in_one_file_raise_no_question_then_or_later(site):
    file = trf(
        line(1, "Berg, Jon", "", "3 w 1"), line(2, "Berg, Jan", ""), line(3, "Cy", "", "1 b 0"), "042 24/09/2026"
    )
    page = site.event("", file)
    assert site.answer(page).scores() == page.scores() == {"Berg, Jon": "1/1", "Berg, Jan": "0/0", "Cy": "0/1"}
    assert site.answer(page, format="csv").reply.headers["Content-Disposition"].endswith("ratings-2026-09-24.csv")
