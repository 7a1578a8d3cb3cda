"""Splits a column that holds both sides, such as Ann vs Bob, into a column for each."""

from collections.abc import Sequence
from functools import cache

from calculator.sheets.layouts.log.roles import NAME_ROLES
from calculator.sheets.layouts.log.survey import Guess, Survey
from calculator.sheets.logs.lines import VERSUS, is_a_whole_game
from calculator.sheets.tables.profile import Kind
from calculator.sheets.tables.table import Table

_USUAL = 0.8
_HEADINGS = ("Player 1", "Player 2")


def with_pairings_split(survey: Survey, guesses: Sequence[Guess]) -> Table | None:
    """Returns None if the table has no such column, or some guess finds the players without it."""
    needed = [at for at in survey.of_kind(Kind.TEXT) if all(guess.roles.get(at) in NAME_ROLES for guess in guesses)]
    found = [at for at in needed if survey.profiles[at].share(_is_a_pairing) > _USUAL]
    if len(found) != 1 or (guesses and _may_be_one_name([cells[found[0]] for cells in survey.rows])):
        return None
    return survey.table.with_column_split(found[0], _HEADINGS, cache(_sides))


def _may_be_one_name(cells: Sequence[str]) -> bool:
    """Ann - Red may be a player and her colour, unless some name turns up on both sides of the dash."""
    pairings = [_sides(cell) for cell in cells if cell]
    on_both_sides = {first for first, _ in pairings} & {second for _, second in pairings}
    says_versus = any(found[0].strip()[0].isalpha() for cell in cells if (found := VERSUS.search(cell)))
    return not (on_both_sides or says_versus)


def _is_a_pairing(cell: str) -> bool:
    """Ann vs Bob 3-1 is a whole game, and no pairing."""
    return all(_sides(cell)) and not is_a_whole_game(cell)


def _sides(cell: str) -> list[str]:
    sides = VERSUS.split(cell, maxsplit=2)
    return [side.strip() for side in sides] if len(sides) == 2 else [cell, ""]
