"""A K that falls with games played, and the advice on it."""

from itertools import cycle, islice
from math import log

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator import Game, Player, rate_sheet, system
from calculator.club import forecast
from calculator.presenters.forecast import prediction
from calculator.sheets.advice import advice_for

BOOST = {"k": 10, "boost": 800}
NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"]
KINDS = ["{0} 1-0 {1}", "{0} ½-½ {1}", "{0} & {1} 0-1 {2} & {3}", "{0} > {1} = {2} > {3}"]
games = st.builds(lambda kind, names: kind.format(*names), st.sampled_from(KINDS), st.permutations(NAMES))


@pytest.mark.parametrize(
    ("facts", "k"), [({"prior_games": 0}, 170), ({"prior_games": 10}, 63.33), ({}, 32.86), ({"k": 24}, 24)]
)
def test_k_falls_with_the_games_played_unless_it_is_the_players_own(facts, k):
    assert system(**BOOST).rate(Player(1500, facts), [Game(1500, "win")]).change == pytest.approx(k / 2, abs=0.01)


def test_it_is_one_more_step_and_the_stakes_follow(site):
    page = site.get("/", rating=1500, opponent=1500, result="win", prior_games=3, opponent_prior_games=75, **BOOST)
    assert "10 + 800 ÷ (3 + 5) = 110" in page.words("#steps .sum")
    assert page.figure("change") == "+55.0"
    assert page.figure("opponent-change") == "−10.0"
    assert page.words("#expected-scores [aria-current] td")[2] == "+55.0"


def test_a_newcomer_starts_from_no_games_and_a_rated_player_from_thirty(ratings):
    options = {"order": "running", "add_newcomers": True}
    assert ratings("Ann,1500", "Ann 1-0 Bob", "Prior games", **options, **BOOST) == {"Ann": "31", "Bob": "1"}
    assert ratings("Ann,1500", "Ann 1-0 Bob", **options, **BOOST) == {"Ann": "1516.43", "Bob": "1415.00"}


def test_with_no_boost_the_file_has_no_count(rate):
    assert b"Prior" not in rate("", "Ann 1-0 Bob").saved()


@given(st.lists(st.lists(games, min_size=1, max_size=6), min_size=2, max_size=5))
def test_a_season_at_once_equals_its_weeks_through_the_ratings_file(rate, weeks):
    saved = "Name,Rating,Prior games,K\nAnn,1640,,\nBob,1580,4,\nCy,,,\nDi,1710,,24\nEd,,,"
    at_once = rate(saved, "\n".join(game for week in weeks for game in week), order="running", **BOOST).sheet
    for number, week in enumerate(weeks):
        last = rate(saved, "\n".join(week), order="running", **({} if number else BOOST))
        saved = last.saved()
    expected = {player.name: pytest.approx(player.rating, abs=0.01 * len(weeks)) for player in at_once.players}
    assert {player.name: player.rating for player in last.sheet.players} == expected


@given(st.lists(games, min_size=1, max_size=12), st.sampled_from([{}, {"floor": 1490, "draw": 0.4, "cap": 20}]))
def test_each_games_working_gives_the_ladders_figures(played, settings):
    replay = rate_sheet("\n".join(played), order="running", **BOOST, **settings).season.replay
    for position, totals in enumerate(replay.results):
        worked = replay.result_of(position)
        assert worked.after == (pytest.approx(totals.new_rating), totals.after.facts)
        assert worked.tally == pytest.approx(totals.tally)
        assert worked.performance == pytest.approx(totals.performance, abs=0.01)
    last, position = len(played) - 1, replay.matches[-1].players[0]
    assert replay.result_in(last, position).new_rating == pytest.approx(replay.after[last][0])


def test_a_ladders_link_to_the_stakes_carries_both_counts(live, source):
    page = live.get("/ladder", sheet=source.publish("Ann ½-½ Bob\nCy ½-½ Bob"), player="Ann", **BOOST)
    stakes = live.get(page.select_one(".opponents .link a")["href"] + "&result=win")
    # K is 10 + 800 ÷ 6 for Ann, and 10 + 800 ÷ 7 for Bob.
    assert (stakes.figure("change"), stakes.figure("opponent-change")) == ("+71.7", "−62.1")


def ladder(*lines, times=1):
    return rate_sheet("\n".join(islice(cycle(lines), times * len(lines))), order="running")


def test_the_loss_of_a_finishing_order_is_the_mean_over_its_pairs():
    # Ann then expects 1 ÷ (1 + 10^(−20 ÷ 400)) against Cy.
    expected = 1 / (1 + 10 ** (-20 / 400))
    replay = ladder("Ann > Bob > Cy", "Cy ½-½ Ann").season.replay
    assert forecast.total_loss(replay) == pytest.approx(log(2) - (log(expected) + log(1 - expected)) / 2)


@pytest.mark.parametrize(
    ("lines", "times", "boost"),
    [
        (["Ann 1-0 Bob", "Bob 1-0 Ann"], 99, 800),
        (["Ann > Bob > Cy", "Cy > Bob > Ann", "Ann 1-0 Bob"], 1, 200),
        # Results that only ever turn round are best met by ratings that hardly move.
        (["Ann 1-0 Bob", "Bob 1-0 Ann"], 100, 0),
        (["Ann 1-0 Bob"], 200, 1600),
    ],
)
def test_the_advice_is_the_usual_until_there_are_200_games(lines, times, boost):
    assert advice_for(ladder(*lines, times=times)).boost == boost


@pytest.mark.parametrize(("saved", "boost"), [(1.9, 800), (2, 400)])
def test_the_usual_boost_stays_unless_another_is_clearly_better(monkeypatch, saved, boost):
    monkeypatch.setattr(forecast, "total_loss", lambda boost: 100 - saved * (boost == 400))
    matches = ladder("Ann 1-0 Bob", times=200).season.event.matches
    assert forecast.advice(matches, lambda boost: boost).boost == boost


def test_the_favourites_table_and_verdict():
    # The first game is between equals. The gap is then 20, and then 38.8.
    found = prediction(ladder("Ann 1-0 Bob", "Ann 1-0 Bob", "Ann ½-½ Bob"))
    assert found.rows == [("0 to 50", "2", "54%", "75%*")]
    assert found.verdict == "The higher-rated player won 50% of 2 games."
    assert "not taken from your games" in found.reason
    assert "mostly luck" in prediction(ladder("Ann 1-0 Bob", "Bob 1-0 Ann", times=30)).verdict
    assert "luck" not in prediction(ladder("Ann 1-0 Bob", times=60)).verdict


def test_one_press_uses_the_advice(site):
    page = site.event("", "Ann 1-0 Bob", order="running")
    assert not page.select_one("#prediction").has_attr("open")
    advised = site.answer(page, use_advice=page.select_one("[name=use_advice]")["value"])
    assert advised.words("#standings .new") == ["1585.0", "1415.0"]
    assert site.event("", "Ann 1-0 Bob", order="start").select("#prediction") == []


def test_a_new_ladder_starts_with_the_advice_and_an_old_one_keeps_its_settings(live, source):
    sheet = source.publish("Ann 1-0 Bob")
    new = live.get("/ladder/new", sheet=sheet)
    assert "k=10&boost=800" in new.select_one("#link")["value"]
    assert live.answer(new, k="", boost="").words("[data-field=rating]") == ["1510", "1490"]
    assert live.post("/ladder/new", results="Ann 1-0 Bob").words("[data-field=rating]") == ["1585", "1415"]
    old = live.get("/ladder", sheet=sheet, until="2026-01-01")
    assert "settled=1" in old.select_one("#result a")["href"]
