"""A players list in columns: a club's own, a start list, or an earlier ratings file."""

import re
from collections.abc import Sequence
from typing import Any

from calculator.i18n.messages import InputError, Message, quoted
from calculator.inputs import Input, Scope
from calculator.model import Facts
from calculator.sheets.limits import MOST_PLAYERS, TOO_MANY_PLAYERS
from calculator.sheets.players import ages, saved_ratings
from calculator.sheets.players.person_columns import (
    PERSON_LABELS,
    doubt_about_ratings,
    full_name,
    looks_like_rating,
    person_roles,
)
from calculator.sheets.players.roster import Member, Roster, listed
from calculator.sheets.report import UNUSED, Report
from calculator.sheets.tables import columns
from calculator.sheets.tables.columns import UNKNOWN, Roles
from calculator.sheets.tables.table import Grid, Row
from calculator.sheets.values import names
from calculator.sheets.values.headings import is_heading_of
from calculator.systems.base import AnySystem
from calculator.systems.declaration import given_twice

_ENDS_IN_FIGURE = re.compile(r"[\s,;][-−]?\d{3}[^\s,;]*+$")


def roles_of(grid: Grid, system: AnySystem, report: Report) -> Roles:
    carried = saved_ratings.carried(system)
    age_labels = ages.labels_for(system)
    saved = saved_ratings.is_saved(grid.header)
    found = saved_ratings.roles_of(grid.header) if saved else person_roles(grid)
    for at, heading in enumerate(grid.headings):
        spec = next((spec for spec in carried if is_heading_of(spec, heading)), None)
        if spec and spec.name not in found and not (saved and _is_clubs_own(grid, at, spec)):
            found[at] = spec.name
        elif grid.meanings[at].meaning in age_labels and grid.meanings[at].meaning not in found:
            found[at] = grid.meanings[at].meaning
        elif found[at] == UNKNOWN and (saved or grid.meanings[at].meaning not in ("", "rating", "grade", "games")):
            found[at] = UNUSED

    if not grid.header.line:
        found = _by_content(grid, system)

    def doubt(at: int, roles: Roles) -> Message | None:
        if not grid.header.line:
            return Message(
                "The list has no header. Choose what column {column} holds", column=columns.name_of(grid, at)
            )
        # Only what every player is asked for is missed when no column has it.
        wanted = [
            spec for spec in carried if spec.scope is Scope.PLAYER and not spec.rare and spec.name not in roles
        ]
        about_ratings = (
            None if grid.meanings[at].meaning == "games" else doubt_about_ratings(grid, at, roles, system)
        )
        for spec in wanted:
            if _could_hold(grid, at, spec) and not about_ratings:
                return columns.may_be(grid, at, spec.column)
        return about_ratings

    labels = {**PERSON_LABELS, **age_labels, **{spec.name: spec.column for spec in carried}}
    roles = columns.settle(grid, found, labels, doubt, report)
    if not any(role in roles for role in ("name", "given_name", "surname")):
        columns.refuse(report, Message("The players’ names were not found. Choose the column that holds them"))
    return roles


def read(grid: Grid, system: AnySystem, report: Report) -> Roster:
    saved = saved_ratings.Saved(grid.header)
    report.layout = Message("A ratings file") if saved.ours else Message("A table with a player on each row")
    if len(grid.rows) > 2 * MOST_PLAYERS:
        report.stop(0, TOO_MANY_PLAYERS)
    for number, line in grid.titles():
        report.pass_over(number, line)
    roles = roles_of(grid, system, report)
    own = [
        at
        for at, role in enumerate(roles.by_column)
        if role in (UNUSED, UNKNOWN, *ages.LABELS)
        and not saved.writes(at)
        and (grid.headings[at] or grid.values[at])
    ]
    own_roles = Roles([roles.by_column[at] for at in own])
    roster = Roster(
        own_headings=[saved.text(grid.headings[at]) for at in own],
        age_at=own_roles.at("age"),
        born_at=own_roles.at("born"),
    )
    carried = [(spec, at) for spec in saved_ratings.carried(system) for at in roles.all(spec.name)]
    for row in grid.rows:
        name, given = saved.text(full_name(roles, row.cells)), roles.cell(row.cells, "rating")
        if not saved.ours and not _is_a_player(grid, row, name, given, report):
            continue
        earned = saved.rating(row.cells, given, system)
        member = listed(row.line, name, given if earned is None else "", system, report)
        if member is None:
            continue
        facts = _facts(row, member.facts, carried, report)
        rating = member.rating if earned is None else earned
        cells = [saved.text(row.cells[at]) for at in own]
        age, born = roles.cell(row.cells, "age"), roles.cell(row.cells, "born")
        roster.add(Member(row.line, member.name, given, rating, facts, cells, age, born), report)
    return roster


def _is_clubs_own(grid: Grid, at: int, spec: Input) -> bool:
    """A ratings file must still open if the club had a column of this name before the system read one."""
    return spec.scope is Scope.LISTED and bool(grid.values[at]) and not columns.suit(grid, at, spec)


def _by_content(grid: Grid, system: AnySystem) -> list[str]:
    found = []
    for at in range(len(grid.headings)):
        if columns.mostly(grid, at, lambda cell: looks_like_rating(system, cell)):
            found.append("rating")
        elif columns.mostly(grid, at, lambda cell: cell[0].isalpha()):
            found.append("name")
        else:
            found.append(UNKNOWN if at else UNUSED)  # a rank
    return [role if found.count(role) == 1 else UNKNOWN for role in found]


def is_no_player(name: str) -> bool:
    return names.is_a_sum(name) or names.is_nobody(name)


def not_a_player(name: str) -> Message:
    return Message("{name} is not a player. Remove this line", name=quoted(name))


def _is_a_player(grid: Grid, row: Row, name: str, given: str, report: Report) -> bool:
    text = grid.text_of(row)
    if not name and not given:
        report.pass_over(row.line, text)
    elif not name:
        report.offer_to_pass_over(row.line, text, Message("A name is missing"))
    elif is_no_player(name):
        report.offer_to_pass_over(row.line, text, not_a_player(name))
    elif not given and grid.header.separator not in text and _ENDS_IN_FIGURE.search(name):
        report.offer_to_pass_over(row.line, text, Message("Separate the name from the rating as the header does"))
    else:
        return True
    return False


def _could_hold(grid: Grid, at: int, spec: Input) -> bool:
    # Games may be this season's count, but is no other system's figure.
    if grid.meanings[at].meaning == "games" and not getattr(spec.kind, "whole", False):
        return False
    return columns.suit(grid, at, spec)


def _facts(row: Row, in_rating: Facts, carried: Sequence[tuple[Input, int]], report: Report) -> dict[str, Any]:
    facts = dict(in_rating)
    for spec, at in carried:
        try:
            if row.cells[at]:
                facts[spec.name] = spec.kind.read(row.cells[at], spec.column)
        except InputError as error:
            report.add(row.line, error)
        if spec.name in in_rating and in_rating[spec.name] != facts[spec.name]:
            report.add(row.line, given_twice(spec.column, in_rating[spec.name], facts[spec.name]))
    return facts
