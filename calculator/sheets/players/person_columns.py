"""The name and the rating in a table that has a row for each player."""

from collections.abc import Sequence

from calculator.i18n.messages import Message
from calculator.sheets.report import UNUSED
from calculator.sheets.tables import columns
from calculator.sheets.tables.columns import UNKNOWN, Roles
from calculator.sheets.tables.table import Table
from calculator.sheets.values.names import letters_and_digits
from calculator.systems.base import AnySystem

PERSON_LABELS = {
    "name": Message("Name"),
    "given_name": Message("First name"),
    "surname": Message("Surname"),
    "rating": Message("Rating"),
}
_MIN_RATING = 100
_GROUPS = ("team", "mannschaft", "equipe", "equipo")


def person_roles(table: Table) -> list[str]:
    """Every other column is unknown, and so are ratings that disagree."""
    found = [UNKNOWN] * len(table.headings)
    for meaning in ("name", "given_name", "surname"):
        candidates = _headed(table, meaning)
        # A team's name stands for a player only where there is no other.
        candidates.sort(key=lambda at: letters_and_digits(table.headings[at]) in _GROUPS)
        for at in candidates:
            found[at] = UNUSED if meaning in found else meaning
    # A number says more than a grade.
    ratings = _headed(table, "rating") or _headed(table, "grade")
    filled = [at for at in ratings if table.values[at] - {"0"}] or ratings
    if len({tuple(row.cells[at] for row in table.rows) for at in filled}) == 1:
        for at in (*_headed(table, "grade"), *ratings):
            found[at] = "rating" if at == filled[0] else UNUSED
    return found


def full_name(roles: Roles, cells: Sequence[str]) -> str:
    """Beside a first name, Name is the surname; beside a surname, it is the first name."""
    parts = (roles.cell(cells, role) for role in ("given_name", "name", "surname"))
    return " ".join(filter(None, parts))


def looks_like_rating(system: AnySystem, cell: str) -> bool:
    rating = system.scale.rating
    value = rating.parse(cell)
    return value is not None and _MIN_RATING <= value <= rating.high


def doubt_about_ratings(table: Table, at: int, roles: Roles, system: AnySystem) -> Message | None:
    if "rating" in roles:
        return None
    headed = table.meanings[at].meaning in ("rating", "grade")
    if headed or columns.mostly(table, at, lambda cell: looks_like_rating(system, cell)):
        return columns.may_be(table, at, PERSON_LABELS["rating"])
    return None


def _headed(table: Table, meaning: str) -> list[int]:
    return [
        at
        for at, heading in enumerate(table.meanings)
        if heading.meaning == meaning and heading.side in ("", "first")
    ]
