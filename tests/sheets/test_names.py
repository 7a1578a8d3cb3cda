import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator.sheets.players.similar_names import near_names

LIST = "Ann Lee,1640\nBob Ray,1580\nCy Young,1450"


@pytest.mark.parametrize("name", ["Lee, Ann", "Ann-Lee", "Ánn Lee", "Ann Lea", "An Lee", "Anne Lee", "Ann Ele"])
@pytest.mark.parametrize("players", ["", LIST])
def test_a_near_name_is_asked_about_once(rate, players, name):
    results = "Ann Lee\tBob Ray\t1-0\n" * 2 + f"{name}\tCy Young\t1-0\n{name}\tBob Ray\t1-0"
    rated = rate(players, results, add_newcomers=1)
    assert rated.answer("Ann Lee").scores()["Ann Lee"] == "4/4"
    assert rated.answer("A new player").scores()[name] == "2/2"


@pytest.mark.parametrize(
    ("players", "results"),
    [
        ("", "Jon Berg 1-0 Jan Berg"),
        ("Jon Berg\nJan Berg\nCy", "Jon Berg 1-0 Cy\nJan Berg 1-0 Cy"),
        ("", "White,Black,Result,White rating\nJon Berg,Cy,1-0,1500\nJan Berg,Cy,1-0,1700"),
        ("", "White,Black,Result,White ID\nJon Berg,Cy,1-0,1\nJan Berg,Cy,1-0,2"),
        ("", "Jon 1-0 Cy\nJan 1-0 Cy"),
        ("", "Player 11 1-0 Cy\nPlayer 12 1-0 Cy"),
        ("", "Jon Berg 1-0 Cy\nJan Borg 1-0 Cy"),
    ],
    ids=["met", "both listed", "ratings", "IDs", "short", "digits", "two slips"],
)
def test_names_that_are_told_apart(rate, players, results):
    assert rate(players, results).errors() == []


def test_an_unknown_name_is_asked_about_once_and_offers_whom_it_may_be(rate):
    rated = rate(LIST, "Ann 1-0 Bob Ray\nAnn 1-0 Cy Young\nDi 1-0 Ann")
    assert len(rated.errors()) == 2
    assert rated.answer("Ann Lee", "A new player").scores()["Ann Lee"] == "2/3"


def test_a_list_written_the_other_way_round_is_one_question(rate):
    rated = rate("Lee Ann\nRay Bob\nYoung Cy\nLane Di", "Ann Lee 1-0 Bob Ray\nCy Young 1-0 Di Lane")
    assert rated.answer("Yes, all").scores()["Young Cy"] == "1/1"
    assert len(rated.answer("Ask about each").errors()) == 4


@pytest.mark.parametrize("side", ["Ann & Bob", "Ann/Bob", "Ann and Bob"])
def test_an_unexplained_pair_is_a_question(rate, side):
    rated = rate("", f"{side} 1-0 Cy")
    assert set(rated.answer("A team").scores()) == {"Ann", "Bob", "Cy"}
    assert set(rated.answer("One player").scores()) == {side, "Cy"}


def slips(word):
    """Every spelling one slip away, the slow and plain way."""
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    return {
        *(left + right[1:] for left, right in cuts),
        *(left + right[1:2] + right[:1] + right[2:] for left, right in cuts),
        *(left + letter + right[skip:] for left, right in cuts for letter in "ab" for skip in (0, 1)),
    }


@given(st.lists(st.text("ab", min_size=4, max_size=7), max_size=8, unique=True))
def test_the_index_finds_just_the_names_one_slip_apart(words):
    near = near_names(words, 0)
    for later, word in enumerate(words):
        wanted = {
            at for at, other in enumerate(words[:later]) if other in slips(word) and max(len(word), len(other)) >= 6
        }
        assert set(near.get(later, ())) == wanted


def test_any_listed_player_can_be_chosen_and_the_file_remembers(rate):
    answered = rate(LIST, "Lowe, Laura\tBob Ray\t1-0").answer("Cy Young")
    assert answered.ratings("Also known as")["Cy Young"] == "Lowe, Laura;"
    assert rate(answered.saved(), "Lowe, Laura\tBob Ray\t1-0").games() == ["Cy Young beat Bob Ray"]


def test_other_names_in_the_list(rate):
    players = 'Name,Rating,Also known as\nAnn Lee,1640,"Ann Archer, Captain"\nBob Ray,1580,'
    assert rate(players, "captain 1-0 Bob Ray\nAnn Archer 1-0 Bob Ray").scores()["Ann Lee"] == "2/2"
    assert "also a name of Ann Lee" in rate(players + "Captain", "Captain 1-0 Bob Ray").errors()[0]


def test_a_newcomer_can_still_be_said_to_be_a_listed_player(rate):
    added = rate(LIST, "Zed 1-0 Bob Ray", add_newcomers=True)
    [offer] = [one for one in added.sheet.reports[1].offers.values() if "Zed" in one.text]
    assert added.answer(**{offer.id: "is cy young"}).games() == ["Cy Young beat Bob Ray"]


@pytest.mark.parametrize("name", ["Ann", "Ann Lea (1641)"])
def test_a_first_name_or_a_slip_beside_a_rating_is_a_question(rate, name):
    assert rate(LIST, f"{name} 1-0 Bob Ray", add_newcomers=True).answer("Ann Lee").scores()["Ann Lee"] == "1/1"


def test_the_spelling_with_more_games_is_the_player(rate):
    asked = rate("", "Ann Lea 1-0 Cy\nAnn Lee 1-0 Cy\nAnn Lee 1-0 Bob")
    assert asked.errors() == ["Line 1: “Ann Lea” is much like “Ann Lee”. Who is it?"]
