import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator.sheets.players.similar_names import near_names

LIST = "Ann Lee,1640\nBob Ray,1580\nCy Young,1450"


@pytest.mark.parametrize("name", ["Lee, Ann", "Ann-Lee", "Ánn Lee", "Ann Lea", "An Lee", "Anne Lee", "Ann Ele"])
@pytest.mark.parametrize("players", ["", LIST])
def test_a_near_name_is_asked_about_once(site, players, name):
    results = f"Ann Lee\tBob Ray\t1-0\n{name}\tCy Young\t1-0\n{name}\tBob Ray\t1-0"
    page = site.event(players, results, add_newcomers=1)
    assert site.answer(page, "Ann Lee").scores()["Ann Lee"] == "3/3"
    assert site.answer(page, "A new player").scores()[name] == "2/2"


@pytest.mark.parametrize(
    ("players", "results"),
    [
        ("", "Jon Berg 1-0 Jan Berg"),
        ("Jon Berg\nJan Berg\nCy", "Jon Berg 1-0 Cy\nJan Berg 1-0 Cy"),
        ("", "Jon Berg (1500) 1-0 Cy\nJan Berg (1700) 1-0 Cy"),
        ("", "White,Black,Result,White ID\nJon Berg,Cy,1-0,1\nJan Berg,Cy,1-0,2"),
        ("", "Jon 1-0 Cy\nJan 1-0 Cy"),
        ("", "Player 11 1-0 Cy\nPlayer 12 1-0 Cy"),
        ("", "Jon Berg 1-0 Cy\nJan Borg 1-0 Cy"),
    ],
    ids=["met", "both listed", "ratings", "IDs", "short", "digits", "two slips"],
)
def test_names_that_are_told_apart(site, players, results):
    assert site.event(players, results).status == 200


def test_an_unknown_name_is_asked_about_once_and_offers_whom_it_may_be(site):
    page = site.event(LIST, "Ann 1-0 Bob Ray\nAnn 1-0 Cy Young\nDi 1-0 Ann")
    assert len(page.errors()) == 2
    assert site.answer(page, "Ann Lee", "A new player").scores()["Ann Lee"] == "2/3"


def test_a_list_written_the_other_way_round_is_one_question(site):
    page = site.event("Lee Ann\nRay Bob\nYoung Cy\nLane Di", "Ann Lee 1-0 Bob Ray\nCy Young 1-0 Di Lane")
    assert site.answer(page, "Yes, all").scores()["Young Cy"] == "1/1"
    assert len(site.answer(page, "Ask about each").errors()) == 4


@pytest.mark.parametrize("side", ["Ann & Bob", "Ann/Bob", "Ann and Bob"])
def test_an_unexplained_pair_is_a_question(site, side):
    page = site.event("", f"{side} 1-0 Cy")
    assert set(site.answer(page, "A team").scores()) == {"Ann", "Bob", "Cy"}
    assert set(site.answer(page, "One player").scores()) == {side, "Cy"}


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
