"""Who is meant by one side of a game: a player, a team, or a name with other words around it."""

import pytest

TEAM = "a team or one player"
NUMBER = "A number follows the name"
LISTED = "Name,Rating\nAnn,1500\nBob,1500\nCy,1500\nDi,1500"


def log(*games):
    return "\n".join(["Winner\tLoser", *(game.replace(" / ", "\t") for game in games)])


@pytest.mark.parametrize(
    ("players", "games", "first"),
    [
        ("", ["Ann & Bob / Cy & Di"], "Ann & Bob beat Cy & Di"),
        ("", ["[Ann|Bob] / ('Cy', 'Di')"], "Ann & Bob beat Cy & Di"),
        ("", ["[Ann] / [Cy]"], "Ann beat Cy"),
        ("", ["Ann, Bob & Cy / Di & Ed"], "Ann & Bob & Cy beat Di & Ed"),
        ("", ["Lee, Ann & Ray, Bob / Cy & Di"], "Lee, Ann & Ray, Bob beat Cy & Di"),
        ("Name;Elo\nLee, Ann;\nBob;\nCy;\nDi;", ["Lee, Ann & Bob / Cy & Di"], "Lee, Ann & Bob beat Cy & Di"),
        ("", ["Ann+Bob / Cy", "Ann / Cy"], "Ann & Bob beat Cy"),
        ("", ["Ann & Bob / Cy", "Ann / Cy"], "Ann & Bob beat Cy"),
        ("", ["Ann/Bob / Cy/Di", "Ann/Cy / Bob/Di"], "Ann & Bob beat Cy & Di"),
        ("", ["Ann, Bob / Cy, Di", "Bob, Cy / Di, Ann"], "Ann & Bob beat Cy & Di"),
        ("", ["Ortega y Gasset / Cy"], "Ortega y Gasset beat Cy"),
        ("", ["Ann & Ann / Cy & Cy"], "Ann beat Cy"),
        ("", ["Player 1 / Player 2"], "Player 1 beat Player 2"),
        ("", ["Lions 1 / Lions 2", "Lions / Cy"], "Lions 1 beat Lions 2"),
        ("", ["Guest 2 / Cy", "Guest / Cy"], "Guest 2 beat Cy"),
        ("", ["Ann 2 / Cy"], "Ann 2 beat Cy"),
        ("", ["Ann+ / Cy"], "Ann+ beat Cy"),
        ("", ["Ann (junior) / Cy"], "Ann (junior) beat Cy"),
        (LISTED, ["Ann and Bob / Cy y Di"], "Ann & Bob beat Cy & Di"),
        (LISTED, ["Ann, Bob / Cy, Di"], "Ann & Bob beat Cy & Di"),
        ("Name;Rating\nLee, Ann;1500\nSmith & Son;1500", ["Lee, Ann / Smith & Son"], "Lee, Ann beat Smith & Son"),
    ],
)
def test_a_side_that_is_clear(rate, players, games, first):
    assert rate(players, log(*games)).games()[0] == first


def test_the_slash_in_a_provisional_rating_does_not_make_a_team(rate):
    rated = rate("", log("Ann (1500/12) / Cy (1400)"), system="uschess")
    assert (rated.games(), sorted(rated.starts())) == (["Ann beat Cy"], [1400, 1500])


@pytest.mark.parametrize(
    ("games", "words", "answer", "first"),
    [
        (["Ann and Bob / Cy"], TEAM, "A team", "Ann & Bob beat Cy"),
        (["Ann and Bob / Cy", "Ann / Cy"], TEAM, "One player", "Ann and Bob beat Cy"),
        (["Ann y Bob / Cy", "Ann / Cy"], TEAM, "A team", "Ann & Bob beat Cy"),
        (["Ann/Bob / Cy/Di"], TEAM, "One player", "Ann/Bob beat Cy/Di"),
        (["Lee, Ann / Ray, Bob"], TEAM, "One player", "Lee, Ann beat Ray, Bob"),
        (["Ann-Bob / Cy-Di", "Bob-Cy / Di-Ann"], TEAM, "A team", "Ann & Bob beat Cy & Di"),
        (["Ann Bob / Cy Di", "Bob Cy / Di Ann", "Ann Cy / Bob Di"], TEAM, "A team", "Ann & Bob beat Cy & Di"),
        (["Ann 2 / Cy", "Ann / Cy"], NUMBER, "Part of the name", "Ann 2 beat Cy"),
        (["Ann (21) / Cy"], NUMBER, "Points", "Ann beat Cy"),
        (["Ann (late) / Cy", "Ann / Cy"], "Is all of", "The name is", "Ann beat Cy"),
        (["Ann (late) / Cy", "Ann / Cy"], "Is all of", "All of it", "Ann (late) beat Cy"),
        (["Ann [late] / Cy", "Ann / Cy"], "Is all of", "The name is", "Ann beat Cy"),
    ],
)
def test_a_side_that_is_asked_about(rate, games, words, answer, first):
    assert rate("", log(*games)).after((words, answer)).games()[0] == first


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("GM Ann Lee", "Ann Lee"),
        ("Ann Lee on time", "Ann Lee"),
        ("Ann Lee - a fine game", "Ann Lee"),
        ("Ann Lee!", "Ann Lee"),
        ("Ann Lee [blitz]", "Ann Lee"),
    ],
)
def test_words_beside_a_typed_name_are_asked_about(rate, written, name):
    assert rate("", f"Cy 1-0 {written}").after(("Is all of", "The name is")).games() == [f"Cy beat {name}"]


@pytest.mark.parametrize("name", ["M Lee", "ann lee", "GM", "Ann de Witt"])
def test_a_typed_name_that_is_whole(rate, name):
    assert rate("", f"Cy 1-0 {name}").games() == [f"Cy beat {name}"]


def test_a_number_after_a_typed_name_may_be_a_rating(rate):
    assert rate("", "Ann 1640 1-0 Cy").after((NUMBER, "Starting ratings")).starts() == [1640, 1500]


@pytest.mark.parametrize(("answer", "start"), [("Ignore", 1500), ("Start", 1640)])
def test_a_rating_typed_in_a_later_game_is_asked_about(rate, answer, start):
    assert rate("", "Ann 1-0 Cy\nAnn (1640) 1-0 Cy").after(("has played before", answer)).starts() == [start, 1500]


@pytest.mark.parametrize(
    ("results", "words"),
    [
        ("Winner,Loser\nAnn & bye,Cy & Di", "A bye cannot be part of a team"),
        ("White,Elo,Black,Elo,Result\nAnn & Bob,1600,Cy & Di,,1-0", "One rating cannot stand for the team"),
        (f"Winner,Loser\n{'x' * 101},Cy", "longer than 100"),
        ("Ann > bye > Cy", "A finishing order has no byes"),
        ("Winner,Loser\nAnn & Bob,Ann & Di", "Ann is in this game twice"),
    ],
)
def test_a_side_that_cannot_be_rated(rate, results, words):
    assert words in rate("", results).errors()[0]


def test_a_name_of_a_hundred_characters_is_taken(rate):
    assert rate("", log(f"{'x' * 100} / Cy")).games() == [f"{'x' * 100} beat Cy"]


def test_a_forfeit_beside_a_name_is_not_rated(rate):
    rated = rate("", log("Ann / Cy (forfeit)", "Ann / Cy"))
    assert (rated.games(), rated.left_out()) == (["Ann beat Cy"], ["Ann – Cy: Forfeit"])


def test_chess_players_commas_part_no_team(rate):
    assert rate("", "White;Black;Result\nLee, Ann;Ray, Bob;1-0").games() == ["Lee, Ann beat Ray, Bob"]


def test_a_first_name_alone_is_asked_about_only_if_one_player_has_it(rate):
    games = ["Ann Lee / Cy", "Ann Lee / Di", "Ann / Cy"]
    assert rate("", log(*games)).after(("much like", "Ann Lee")).scores()["Ann Lee"] == "3/3"
    assert rate("", log(*games, "Ann Ray / Di", "Ann Ray / Cy")).scores()["Ann"] == "1/1"
    assert rate("", log(*games, "Ann / Di")).scores()["Ann"] == "2/2"
