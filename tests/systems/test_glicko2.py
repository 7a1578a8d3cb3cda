from math import exp, log, pi, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator import Game, InputError, Player, system


def against(opponent, rd, result, weight=1):
    return Game(opponent, result, weight, {"opponent_rd": rd})


def test_the_papers_example():
    """Glickman, "Example of the Glicko-2 system", at full precision: the paper rounds as it goes to 1464.06."""
    games = [against(1400, 30, "win"), against(1550, 100, "loss"), against(1700, 300, "loss")]
    result = system("glicko2").rate(Player(1500, {"rd": 200}), games)
    assert (result.new_rating, result.after.facts["rd"]) == pytest.approx((1464.0507, 151.5165), abs=1e-4)
    assert result.after.facts["volatility"] == pytest.approx(0.059996, abs=1e-6)


@given(st.floats(-500, 500), st.floats(30, 350), st.floats(0.03, 0.1), st.floats(0.2, 1.2), st.integers(1, 5))
def test_the_new_volatility_solves_the_papers_equation(gap, rd, sigma, tau, wins):
    player = Player(1500, {"rd": rd, "volatility": sigma})
    x = 2 * log(
        system("glicko2", tau=tau).rate(player, [against(1500 + gap, rd, "win", wins)]).after.facts["volatility"]
    )
    phi = rd / 173.7178
    g = 1 / sqrt(1 + 3 * phi**2 / pi**2)
    e = 1 / (1 + exp(g * gap / 173.7178))
    v = 1 / (wins * g * g * e * (1 - e))
    pull = exp(x) * ((v * wins * g * (1 - e)) ** 2 - phi**2 - v - exp(x)) / (2 * (phi**2 + v + exp(x)) ** 2)
    assert x == pytest.approx(2 * log(sigma) + tau**2 * pull, abs=2e-6)


def test_the_papers_figures_along_the_way():
    games = [against(1400, 30, "win"), against(1550, 100, "loss"), against(1700, 300, "loss")]
    result = system("glicko2").rate(Player(1500, {"rd": 200}), games)
    assert [line.expected for line in result.lines] == pytest.approx([0.639, 0.432, 0.303], abs=0.001)
    assert [line.gap for line in result.lines] == [-100, 50, 200]
    assert sum(line.change for line in result.lines) == pytest.approx(1464.0507 - 1500, abs=1e-4)
    # 1464.05 ± 2 × 151.52
    assert [figure.text for figure in result.explain().figures] == ["151.52", "0.059996", "1161 to 1767"]


def test_nothing_changes_at_the_performance():
    games = [against(1400, 30, "win", 2), against(1700, 300, "loss")]
    performance = system("glicko2").rate(Player(1500, {"rd": 200}), games).performance
    assert system("glicko2").rate(Player(performance, {"rd": 200}), games).change == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize(
    ("facts", "game", "field"),
    [({}, against(1500, 80, "win"), "rd"), ({"rd": 80}, Game(1500, "win"), "opponent_rd")],
)
def test_python_needs_both_rds_too(facts, game, field):
    with pytest.raises(InputError, match="RD") as refusal:
        system("glicko2").rate(Player(1500, facts), [game])
    assert refusal.value.field == field


def test_results_that_would_give_a_wild_rating_are_refused():
    with pytest.raises(InputError, match="too far"):
        system("glicko2").rate(Player(1500, {"rd": 350}), [against(9000, 30, "win", 10_000)])


def test_in_an_event_an_idle_rd_grows_and_a_blank_one_is_new(site):
    event = "Name,Rating,RD\nAnn,1500,\nBob,1500,\nIdle,1400,50\nLost,1400,500", "Ann 1-0 Bob"
    assert site.ratings(*event, system="glicko2")["Ann"] == "1662.31"
    # √(50² + (0.06 × 173.7178)²), and 500 is held at the limit so that the file reads back.
    rds = site.ratings(*event, "RD", system="glicko2")
    assert rds == {"Ann": "290.32", "Bob": "290.32", "Idle": "51.07", "Lost": "500.00"}


def test_both_rds_are_required(site):
    errors = site.get("/", system="glicko2", rating=1500, opponent=1500, result="win").errors()
    assert [error.split(" (")[0] for error in errors] == ["Enter your RD", "Enter your opponent’s RD"]


def test_there_is_no_score_needed(site):
    page = site.get(
        "/totals", system="glicko2", rating=1500, rd=80, opponent=1500, opponent_rd=80, wins=1, target=1510
    )
    assert page.figure("needed") == "none"
