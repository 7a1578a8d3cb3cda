"""How a live ladder's link finds its tabs and columns again in a sheet that was edited."""

import pytest

from calculator import InputError
from calculator.sheets.files.pins import Part, Pin, PinnedColumn, as_params, key_of, pins_in
from calculator.sheets.files.tabs import Tab
from calculator.sheets.logs.new_columns import role_of
from calculator.sheets.pinned_tabs import with_pins
from calculator.sheets.policy import UNATTENDED
from calculator.sheets.rate import rate_again
from calculator.sheets.reading import read_sheet
from calculator.sheets.report import Report
from calculator.sheets.sources import Sources
from calculator.sheets.tables.pinned import following_its_pin
from calculator.sheets.tables.table import Table
from calculator.sheets.tables.top_rows import header_of
from tests.sheets.logs.tables import survey_of, text_of

DUELS = "games~results~white.white~black.black~result.result~notes.unused"
GAMES = "White,Black,Result,Notes / Ann,Bob,1-0,"


def pin(text):
    return pins_in({"results.pin.1": text})[0]


def tab(log, name="Results", pinned=None):
    return Tab(name, text_of(log).split("\n"), pin=pinned and pin(pinned))


def test_the_form_that_links_hold():
    columns = PinnedColumn("game", "category", True), PinnedColumn("-text", "winner")
    pins = [Pin(Part.GAMES, "results", columns), Pin(Part.UNUSED, "notes")]
    params = {"results.pin.1": "games~results~game.category.shown~-text.winner", "results.pin.2": "unused~notes"}
    assert as_params(pins) == params
    assert pins_in(params) == pins
    assert not pins[0].has_a_header
    assert key_of("Wer hat heute Abend gewonnen, und wie hoch?") == "werhatheuteabendgewonnenundwie"


@pytest.mark.parametrize("text", ["games", "other~results", "games~results~white.white~black"])
def test_a_pin_that_is_not_well_formed_is_ignored(text):
    assert pins_in({"results.pin.1": text}) == []


@pytest.mark.parametrize(
    ("tabs", "pins", "parts"),
    [
        ({"Results": GAMES, "Other": GAMES}, [DUELS], ["games", None]),
        ({"Other": "Tea", "Renamed": GAMES}, [DUELS], [None, "games"]),
        ({"Renamed": GAMES, "Backup": GAMES}, [DUELS], ["games", None]),
        ({"Renamed": "Weiss,Schwarz,Ergebnis / Ann,Bob,1-0"}, [DUELS], ["games"]),
        ({"Results": GAMES}, [DUELS, "unused~notes"], ["games"]),
        ({"Other": "Tea", "Renamed": GAMES}, ["games~results"], [None, "games"]),
        ({"Results": GAMES, "Results!": GAMES}, [DUELS, "unused~results"], ["games", "unused"]),
        ({"Renamed": GAMES, "Other": GAMES}, [DUELS], None),
        ({"Other": "Tea", "Renamed": "Winner,Loser / Ann,Bob"}, [DUELS], None),
        ({"Results": GAMES}, [DUELS, "players~players~name.name"], None),
    ],
)
def test_a_tab_is_found_by_its_name_or_else_by_its_headings(tabs, pins, parts):
    given = [tab(log, name) for name, log in tabs.items()], list(map(pin, pins))
    if parts is None:
        with pytest.raises(InputError, match="have changed"):
            with_pins(*given)
    else:
        assert [one.pin and one.pin.part for one in with_pins(*given)] == parts


def followed(log, pinned):
    """The first row's cells under their pinned roles, or None if the sheet has changed too much."""
    own, report = tab(log, pinned=pinned), Report("results", {})
    with report.reading():
        table = following_its_pin(Table(own, header_of(own), report), report)
        roles = {at: column.role for at, column in table.pinned.items()}
        return " ".join(f"{roles.get(at, 'new')}:{cell}" for at, cell in enumerate(table.rows[0].cells))
    return None


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("White,Black,Result,Notes", "white:a black:b result:c unused:d"),
        ("White,Black,Result", "white:a black:b result:c"),
        ("White,Venue,Black,Result", "white:a new:b black:c result:d"),
        ("Result,Venue,Black,White", "white:d black:c result:a new:b"),
        ("Wit,Black,Result,Notes", "white:a black:b result:c unused:d"),
        ("White,Zwart,Uitslag,Notes", "white:a black:b result:c unused:d"),
        ("White,Black,Uitslag,Notities", "white:a black:b result:c unused:d"),
        ("White,Black,Uitslag,Notities,,", "white:a black:b result:c unused:d new:e new:f"),
        ("White,Black,Uitslag,Notities,Venue", None),
        ("White,Zwart,Venue,Result,Notes", None),
        ("White,Zwart,,Result,Notes", None),
        ("White,Result,Notes", None),
        ("White,Notes,Result", None),
        ("White,Black,Black,Result,Notes", None),
    ],
)
def test_a_column_is_found_by_its_heading_or_else_by_its_place(headings, cells):
    row = ",".join("abcdef"[: headings.count(",") + 1])
    assert followed(f"{headings} / {row}", DUELS) == cells


@pytest.mark.parametrize(
    ("row", "cells"),
    [
        ("Ann,Bob,1-0", "first:Ann second:Bob result:1-0"),
        ("Ann,Bob,1-0,late,tea", "first:Ann second:Bob result:1-0 unused:late new:tea"),
        ("Ann,Bob,,late", "first:Ann second:Bob result: unused:late"),
        ("Ann,1-0,Bob", None),
        ("Ann,Bob", None),
    ],
)
def test_with_no_header_the_columns_must_hold_the_same_kinds(row, cells):
    pinned = "games~results~-text.first~-text.second~-result.result~-empty.unused"
    assert followed(f"{row} / {row}", pinned) == cells


OWN = "own-score own-score"


@pytest.mark.parametrize(
    ("log", "roles", "role"),
    [
        ("Player 1,Player 2,Player 3 / Ann,Bob,Cy", "seat seat", "seat"),
        ("Player 1,Player 2,Player 3 / Ann,Bob,Cy", "first second", "unused"),
        ("Player 1,Player 2,Host / Ann,Bob,Cy", "seat seat", "unused"),
        ("Ann,Bob,Cy / 5,7, / 4,6,9", OWN, "own-score"),
        ("Ann,Bob,Cy / 5,7, / 4,6,", OWN, "own-score"),
        ("Ann,Bob,Cy / 5,7,8 / 4,6,9 / 3,2,", OWN, "unused"),
        ("Ann,Bob,Minutes / 5,7, / 4,6,9", OWN, "unused"),
        ("Ann,Bob, / 5,7, / 4,6,9", OWN, "unused"),
        ("Ann,Bob,Cy / 5,7, / 4,6,Hall", OWN, "unused"),
        ("Ann,Bob,Cy" + " / 5,7, / 4,6,900" * 4, OWN, "unused"),
        ("Player,Game 1,Game 2 / Ann,5,7", "player game-score", "game-score"),
        ("Player,Game 1,Minutes / Ann,5,7", "player game-score", "unused"),
    ],
)
def test_a_new_column_has_a_role_only_as_another_seat_player_or_game(log, roles, role):
    survey = survey_of(log)
    survey.table.pinned = {at: PinnedColumn("", own) for at, own in enumerate(roles.split())}
    assert role_of(survey, 2) == role


@pytest.mark.parametrize(
    ("heading", "cell", "counts"),
    [
        ("Rated", "yes", True),
        ("Rated", "no", False),
        ("Forfeit", "no", True),
        ("Forfeit", "x", False),
        ("Draw", "no", True),
        ("Draw", "yes", False),
        ("Partner", "Cy", False),
        ("Player", "Bob", True),
        ("Result", "Ann", True),
        ("Result", "Bob", False),
        ("Result", "1-0", True),
        ("Result", "0-1", False),
        ("Result", "1-3", True),
        ("Result", "2-2", False),
        ("Lost by", "Bob", True),
        ("Lost by", "Ann", False),
        ("Venue", "Bob", True),
        ("Wie", "Cy", True),
    ],
)
def test_a_row_on_which_a_new_column_says_otherwise_is_left_out(heading, cell, counts):
    own = tab(f"Winner,Loser,{heading} / Cy,Di, / Ann,Bob,{cell}", pinned="games~results~winner.winner~loser.loser")
    reading = read_sheet(Sources({"players": (), "results": [own]}), {}, {}, UNATTENDED, as_ladder=True)
    assert [game.line for game in rate_again(reading, as_ladder=True).games] == [2, 3][: 1 + counts]
