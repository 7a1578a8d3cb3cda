import pytest


def test_the_figures_and_steps(site):
    page = site.get("/totals", rating=1500, opponent=1550, wins=3, draws=2, losses=1, k=24, target=1540)
    fields = ("games", "score", "expected", "change", "performance-exact", "performance-linear", "needed")
    assert [page.figure(field) for field in fields] == ["6", "4", "2.571", "+34.3", "1670", "1683", "4½"]
    assert "6 × 0.4285 = 2.571" in page.words("#steps .sum")
    assert page.select_one("#result a")["href"].startswith("/games?k=24&rating=1500")


@pytest.mark.parametrize(
    ("opponent", "counts", "words"),
    [
        (1500, {"wins": 2, "losses": 1}, "Winning more than you lose"),
        (1300, {"wins": 1, "draws": 5}, "A draw gains points"),
        (1900, {"losses": 3}, "Losing to stronger"),
        (1900, {"wins": 3}, "Beating stronger"),
        (1500, {"wins": 70, "losses": 30}, "gone past 1647"),
        (1500, {"wins": 1}, "if you won or lost every game"),
    ],
)
def test_what_the_result_means(site, opponent, counts, words):
    assert words in site.get("/totals", rating=1500, opponent=opponent, **counts).words("#result")[0]


def test_an_average_with_decimals_is_rounded_under_fide(site):
    page = site.get("/totals", system="fide", rating=1984, opponent="1987,5", wins=1)
    # A gap of 4 expects 0.49.
    assert (page.figure("change"), "counts as 1988" in page.words("#result")[0]) == ("+10.20", True)


def test_lichess_is_refused_without_asking_for_any_rd(site):
    page = site.get("/totals", system="lichess", rating=1500, opponent=1500, wins=1)
    assert ["totals have no meaning" in error for error in page.errors()] == [True]
    assert not page.select("#rd, #opponent_rd")
