"""A system needs only its own code and a line in the registry, even one that reuses an input's name."""

import sys
from dataclasses import dataclass
from typing import NamedTuple

import pytest

from calculator.i18n.messages import Message
from calculator.inputs import Choice, Input, Scope
from calculator.model import POINTS, RatedGame, Tally
from calculator.systems import KEYS, SYSTEMS, steps
from calculator.systems.base import System, Working
from calculator.systems.declaration import About, Scale

STEP = {"junior": 30, "adult": 10}
AGE = Input("age", Message("Age group"), Choice({key: Message(key) for key in STEP}, "adult"), Scope.PLAYER)


@dataclass(frozen=True)
class Settings:
    pass


class Climber(NamedTuple):
    rating: float
    age: str = "adult"


class Record(NamedTuple):
    start: float
    change: float
    new_rating: float
    lines: list
    tally: Tally
    after: Climber


class Stairs(System):
    """A win is one step up, and a loss one step down."""

    about = About(*[Message("Stairs")] * 4)
    scale = Scale()

    def apply_rules(self, player, games):
        climber = Climber(player.rating, **player.facts)
        lines = [RatedGame(game, 0, 0.5, POINTS[game.result], None) for game in games]
        change = 2 * STEP[climber.age] * Tally.of(lines).surplus
        after = climber._replace(rating=climber.rating + change)
        return Record(climber.rating, change, after.rating, lines, Tally.of(lines), after)

    def expected(self, player, game):
        return 0.5

    def performance(self, record):
        return None

    def explain(self, result):
        return Working([steps.new_rating(result.start, result.new_rating, 2)], self.describe(), ())

    def describe(self):
        return Message("one step a game")


@pytest.fixture
def site(hosted, monkeypatch):
    monkeypatch.setitem(SYSTEMS, "stairs", Stairs("stairs", Message("Stairs"), Settings(), [AGE]))
    monkeypatch.setitem(KEYS.options, "stairs", Message("Stairs"))
    # The pages read the registry once, so they are imported afresh here and put back afterwards.
    before = {name: module for name, module in sys.modules.items() if name.startswith("calculator.web")}
    for name in before:
        del sys.modules[name]
    yield hosted()
    sys.modules.update(before)
    sys.modules["calculator"].web = before["calculator.web"]


GAME = {"rating": "1500", "opponent": "1500", "result": "win", "wins": "1"}


@pytest.mark.parametrize("path", ["/", "/games", "/totals"])
def test_it_is_on_every_players_page(site, path):
    page = site.get(path, system="stairs", age="junior", **GAME)
    assert (page.figure("new-rating"), page.words("tr[aria-current] td")[2]) == ("1530.00", "+30.00")


def test_it_rates_events_and_is_in_the_guide_and_the_builder(site):
    assert site.ratings("Ann,1500\nBob,1500", "Ann 1-0 Bob", system="stairs") == {
        "Ann": "1510.00",
        "Bob": "1490.00",
    }
    assert "Stairs" in site.get("/guide").words("#systems summary")
    assert "system=stairs" in site.get("/embed", system="stairs").select_one("#snippet").text


def test_a_shared_name_is_read_as_the_chosen_system_declares_it(site):
    assert site.get("/", system="uschess").select_one("[name=age]").name == "input"
    assert site.get("/", system="stairs").select_one("[name=age]").name == "select"
