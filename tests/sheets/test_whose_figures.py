"""Headings that say whose a result is, or which way a figure counts. In every log here, Ann beats Bob."""

from itertools import permutations

import pytest


def log(columns):
    """Twelve games, since a short log's first doubts are asked about row by row."""
    return "\n".join([",".join(columns), *[",".join(columns.values())] * 12])


def winners(rated):
    return {game.partition(",")[0] for game in rated.games()}


@pytest.mark.parametrize(("one", "other"), [("White", "Black"), ("Home", "Away"), ("Player 1", "Player 2")])
@pytest.mark.parametrize(
    "result",
    [
        {"{one} result": "Win"},
        {"{other} result": "Loss"},
        {"{other} score": "3-11"},
        {"Score ({other}-{one})": "3-11"},
        {"{other} set 1": "3-11", "{other} set 2": "5-11"},
        {"{one} goals conceded": "3", "{other} goals conceded": "11"},
        {"{one} points lost": "3", "{other} points lost": "11"},
        {"{one} score (lowest wins)": "3", "{other} score (lowest wins)": "11"},
    ],
    ids=" ".join,
)
def test_no_order_of_the_columns_gives_the_game_to_the_loser_unasked(rate, one, other, result):
    columns = {one: "Ann", other: "Bob"} | {key.format(one=one, other=other): cell for key, cell in result.items()}
    for order in permutations(columns.items()):
        rated = rate("", log(dict(order)))
        assert rated.sheet.questions or winners(rated) == {"Ann beat Bob"}


@pytest.mark.parametrize(
    ("columns", "answer"),
    [
        ({"Black": "Ann", "White": "Bob", "Black result": "Win"}, "Results are the first player’s"),
        ({"Black": "Bob", "White": "Ann", "Result": "1-0"}, "Results are White’s"),
        ({"Black": "Bob", "White": "Ann", "Set 1": "11-3", "Set 2": "11-5"}, "Results are White’s"),
        ({"Black": "Bob", "White": "Ann", "Apples": "3-1", "Pears": "4-4"}, "“Apples” is the result for “White”"),
        ({"Black": "Ann", "White": "Bob", "Apples": "3-1", "Pears": "4-4"}, "“Apples” is the result for “Black”"),
        ({"Away": "Ann", "Home": "Bob", "Set 1": "11-3", "Set 2": "11-5"}, "with the score of “Away” first"),
        ({"Away": "Bob", "Home": "Ann", "Set 1": "11-3", "Set 2": "11-5"}, "with the score of “Home” first"),
        ({"Player 2": "Bob", "Player 1": "Ann", "Set 1": "11-3", "Set 2": "11-5"}, "score of “Player 1” first"),
        ({"Challenger": "Bob", "Defender": "Ann", "Result for Defender": "W"}, "is the result for “Defender”"),
        (
            {
                "Home": "Ann",
                "Away": "Bob",
                "Set 1 Away": "3",
                "Set 1 Home": "11",
                "Set 2 Away": "5",
                "Set 2 Home": "11",
            },
            "“Home” scored “Set 1 Home”, “Set 2 Home”",
        ),
    ],
)
def test_the_right_reading_is_offered_in_the_right_words(rate, columns, answer):
    assert winners(rate("", log(columns)).answer(answer)) == {"Ann beat Bob"}


def test_whites_own_result_needs_no_question_where_black_comes_first(rate):
    assert winners(rate("", log({"Black": "Bob", "White": "Ann", "White result": "Win"}))) == {"Ann beat Bob"}


def test_partners_stay_together_when_the_sets_are_the_right_hand_sides(rate):
    columns = {"Away 1": "Bob", "Away 2": "Di", "Home 1": "Ann", "Home 2": "Cy", "Set 1": "3-11", "Set 2": "5-11"}
    rated = rate("", log(columns)).answer("the score of “Away 1” & “Away 2” first")
    assert winners(rated) == {"Ann & Cy beat Bob & Di"}


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        *((heading, (34, 57)) for heading in ("Score (golf)", "Points lost", "Goals against", "Points before")),
        *((heading, (2, 1)) for heading in ("Start position", "Rank before", "Seat position")),
        ("Opponent result", "LW"),
    ],
)
def test_a_players_figure_that_may_not_be_their_result_is_not_taken_unasked(rate, heading, cells):
    rows = [
        f"{game},{name},{cell}" for game in range(1, 9) for name, cell in zip(("Ann", "Bob"), cells, strict=True)
    ]
    assert rate("", "\n".join([f"Game,Player,{heading}", *rows])).errors()


PAIRS = [("Ann", "Bob"), ("Cy", "Di"), ("Bob", "Cy"), ("Di", "Ann")] * 3


def typed(form):
    return "\n".join(form.format(winner=winner, loser=loser) for winner, loser in PAIRS)


@pytest.mark.parametrize("form", ["{loser} fell to {winner} 3-1", "{loser} unterliegt {winner} 3:1"])
def test_an_unknown_verb_between_the_names_is_asked_about(rate, form):
    assert rate("", typed(form)).errors() == ["Who won?"]


@pytest.mark.parametrize(
    "form",
    ["{loser} vs {winner}, {winner} won", "{winner} vs {loser} {loser} lost", "{winner} v {loser}: {winner} wins"],
)
def test_a_word_after_a_name_that_comes_again_is_not_the_first_sides_result(rate, form):
    rated = rate("", "Cy 1-0 Di\nDi 1-0 Cy\n" + typed(form).partition("\n")[0])
    assert ["is not clear" in error for error in rated.errors()] == [True]


@pytest.mark.parametrize(
    "form",
    [
        "{loser} beat by {winner}",
        "{loser} def. by {winner}",
        "{winner} vs {loser} win",
        "7,{winner},vs,{loser},3-1",
    ],
)
def test_forms_that_leave_no_doubt(rate, form):
    assert rate("", typed(form)).games()[0].startswith("Ann beat Bob")
