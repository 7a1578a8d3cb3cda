"""The name and the rating in a table that has a row for each player."""

from collections.abc import Sequence

from calculator.i18n.messages import Message
from calculator.sheets.report import UNUSED
from calculator.sheets.tables import columns
from calculator.sheets.tables.columns import UNKNOWN, Roles
from calculator.sheets.tables.profile import Kind
from calculator.sheets.tables.table import Table
from calculator.sheets.values.headings import words_of
from calculator.sheets.values.names import letters_and_digits
from calculator.systems.base import AnySystem

PERSON_LABELS = {
    "name": Message("Name"),
    "given_name": Message("First name"),
    "surname": Message("Surname"),
    "rating": Message("Rating"),
}
_MIN_RATING = 100
_NEW = {"new", "current", "after", "neu", "neue", "aktuell", "nouveau", "nuevo", "actual"}
_GROUPS = ("team", "mannschaft", "equipe", "equipo")


def person_roles(table: Table, system: AnySystem) -> list[str]:
    """Returns the roles of the name and rating columns. The rest are unknown, and so are ratings that disagree."""
    found = [UNKNOWN] * len(table.headings)
    for meaning in ("name", "given_name", "surname"):
        candidates = _headed(table, meaning)
        # A team's name stands for a player only where there is no other.
        candidates.sort(key=lambda at: letters_and_digits(table.headings[at]) in _GROUPS)
        for at in candidates:
            found[at] = UNUSED if meaning in found else meaning
    # A number says more than a grade.
    ratings = [at for at in _headed(table, "rating") if not _holds_ranks(table, at)]
    ratings = [at for at in ratings if not _NEW.isdisjoint(words_of(table.headings[at]))] or ratings
    ratings = (
        ratings
        or _headed(table, "grade")
        or [at for at in _headed(table, "number") if _holds_grades(table, at, system)]
    )
    if not {"name", "surname"} & set(found):
        texts = [
            at
            for at, profile in enumerate(table.profiles)
            if profile.kind is Kind.TEXT and not table.meanings[at].meaning
        ]
        unique = [at for at in texts if at not in ratings and table.profiles[at].filled == len(table.values[at])]
        if len(unique) == 1:
            found[unique[0]] = "name"
    filled = [at for at in ratings if table.values[at] - {"0"}] or ratings
    if len({tuple(table.column(at)) for at in filled}) == 1:
        for at in (*_headed(table, "grade"), *_headed(table, "rating"), *ratings):
            found[at] = "rating" if at == filled[0] else UNUSED
    return found


def full_name(roles: Roles, cells: Sequence[str]) -> str:
    """Returns a row's whole name. Beside a first name, Name is the surname, and beside a surname the first name."""
    parts = (roles.cell(cells, role) for role in ("given_name", "name", "surname"))
    return " ".join(filter(None, parts))


def looks_like_rating(system: AnySystem, cell: str) -> bool:
    rating = system.scale.rating
    value = rating.parse(cell)
    return value is not None and _MIN_RATING <= value <= rating.high


def doubt_about_ratings(table: Table, at: int, roles: Roles, system: AnySystem) -> columns.Doubt | None:
    if "rating" in roles:
        return None
    headed = table.meanings[at].meaning in ("rating", "grade") and not _holds_ranks(table, at)
    if headed or table.profiles[at].mostly(lambda cell: looks_like_rating(system, cell)):
        return columns.may_be_ratings(table, at, "rating")
    return None


def _holds_ranks(table: Table, at: int) -> bool:
    """Returns whether a column holds places in the standings. Classement means both that and a rating."""
    numbers = table.profiles[at].numbers
    return bool(numbers) and numbers[0] == 1 and numbers[-1] <= len(table.rows)


def _holds_grades(table: Table, at: int, system: AnySystem) -> bool:
    return table.profiles[at].mostly(
        lambda cell: cell[-1].isalpha() and system.scale.rating.parse(cell) is not None
    )


def _headed(table: Table, meaning: str) -> list[int]:
    return [
        at
        for at, heading in enumerate(table.meanings)
        if heading.meaning == meaning and heading.side in ("", "first")
    ]
