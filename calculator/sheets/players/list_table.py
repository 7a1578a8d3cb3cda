"""A players list in columns: a club's own, a start list, or an earlier ratings file."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from calculator.i18n.messages import InputError, Message, quoted
from calculator.inputs import COUNT, Input, Scope
from calculator.model import Facts
from calculator.sheets.players import ages, saved_ratings
from calculator.sheets.players.person_columns import (
    PERSON_LABELS,
    doubt_about_ratings,
    full_name,
    looks_like_rating,
    person_roles,
)
from calculator.sheets.players.roster import Member, Roster, listed, split_aliases
from calculator.sheets.report import UNUSED, Report
from calculator.sheets.tables import columns
from calculator.sheets.tables.columns import UNKNOWN, Roles
from calculator.sheets.tables.rows import Row
from calculator.sheets.tables.table import Table
from calculator.sheets.values import names
from calculator.sheets.values.headings import is_heading_of
from calculator.systems.base import AnySystem
from calculator.systems.declaration import given_twice

_ABOUT_THE_PERSON = {"aliases": Message("Also known as"), "status": Message("Status")}
_ENDS_IN_FIGURE = re.compile(r"[\s,;][-−]?\d{3}[^\s,;]*+$")


def _by_heading(table: Table, system: AnySystem, age_labels: Collection[str]) -> list[str]:
    carried = saved_ratings.carried(system)
    saved = saved_ratings.is_saved(table.header)
    found = saved_ratings.roles_of(table.header) if saved else person_roles(table, system)
    for at, heading in enumerate(table.headings):
        spec = next((spec for spec in carried if is_heading_of(spec, heading)), None)
        if spec and spec.name not in found and not (saved and _is_clubs_own(table, at, spec)):
            found[at] = spec.name
        elif table.meanings[at].meaning in age_labels and table.meanings[at].meaning not in found:
            found[at] = table.meanings[at].meaning
        elif found[at] == UNKNOWN and (
            saved or table.meanings[at].meaning not in ("", "rating", "grade", "games", "points", "score")
        ):
            found[at] = UNUSED
    return found


def roles_of(table: Table, system: AnySystem, report: Report) -> Roles:
    carried = saved_ratings.carried(system)
    age_labels = ages.labels_for(system) | _ABOUT_THE_PERSON
    found = _by_heading(table, system, age_labels) if table.header.line else _by_content(table, system)

    if table.pinned:
        # A column that was added since the link was made must not change anyone's starting rating.
        found = [role if role in _ABOUT_THE_PERSON else UNUSED for role in found]

    labels = {**PERSON_LABELS, **age_labels, **{spec.name: spec.column for spec in carried}}

    def doubt(at: int, roles: Roles) -> columns.Doubt | None:
        if not table.header.line:
            text = Message(
                "The list has no header. What does column {column} hold?", column=columns.name_of(table, at)
            )
            return columns.Doubt(text, labels)
        # Only what every player is asked for is missed when no column has it.
        wanted = [
            spec for spec in carried if spec.scope is Scope.PLAYER and not spec.rare and spec.name not in roles
        ]
        about_ratings = (
            None if table.meanings[at].meaning == "games" else doubt_about_ratings(table, at, roles, system)
        )
        for spec in wanted:
            if _could_hold(table, at, spec) and not about_ratings and table.meanings[at].meaning in ("", "games"):
                return columns.may_be(table, at, spec.name, spec.column)
        return about_ratings

    roles = columns.settle(table, found, labels, doubt, report)
    columns.record(table, roles, report)
    # The file's own figures are written afresh, so they are not worth showing as unused.
    if saved_ratings.is_saved(table.header):
        report.columns = [
            column
            for column in report.columns
            if not saved_ratings.is_ours(column.heading) or column.role != UNUSED
        ]
    if not any(role in roles for role in ("name", "given_name", "surname")):
        columns.refuse(report, Message("The players’ names were not found. Choose the column that holds them"))
    return roles


def read(table: Table, system: AnySystem, report: Report) -> Roster:
    saved = saved_ratings.Saved(table.header)
    report.layout = Message("A ratings file") if saved.ours else Message("A table with a player on each row")
    for number, line in table.titles():
        report.pass_over(number, line)
    roles = roles_of(table, system, report)
    own = [
        at
        for at, role in enumerate(roles.by_column)
        if role in (UNUSED, UNKNOWN, "status", *ages.LABELS)
        and not saved.writes(at)
        and (table.headings[at] or table.values[at])
    ]
    own_roles = Roles([roles.by_column[at] for at in own])
    roster = Roster(
        own_headings=[saved.text(table.headings[at]) for at in own],
        age_at=own_roles.at("age"),
        born_at=own_roles.at("born"),
    )
    carried = [(spec, at) for spec in saved_ratings.carried(system) for at in roles.all(spec.name)]
    for row in table.rows:
        name, given = saved.text(full_name(roles, row.cells)), roles.cell(row.cells, "rating")
        if not saved.ours and not _is_a_player(table, row, name, given, report):
            continue
        try:
            earned = saved.rating(row.cells, given, system)
        except InputError as error:
            report.add(row.line, error)
            earned, given = None, ""
        member = listed(row.line, name, given if earned is None else "", system, report)
        if member is None:
            continue
        facts = _facts(row, member.facts, carried, report)
        rating = member.rating if earned is None else earned
        cells = [saved.text(row.cells[at]) for at in own]
        age, born = roles.cell(row.cells, "age"), roles.cell(row.cells, "born")
        aliases, status = (
            split_aliases(saved.text(roles.cell(row.cells, "aliases"))),
            roles.cell(row.cells, "status"),
        )
        roster.add(Member(row.line, member.name, given, rating, facts, cells, age, born, aliases, status), report)
    roster.add_aliases(report)
    return roster


def _is_clubs_own(table: Table, at: int, spec: Input) -> bool:
    """Returns whether a ratings file's column is the club's own, from before the system read one of that name."""
    came_later = spec.scope is Scope.LISTED or (spec.rare and spec.kind is COUNT)
    return came_later and bool(table.values[at]) and not columns.suit(table, at, spec)


def _by_content(table: Table, system: AnySystem) -> list[str]:
    found = []
    for at in range(len(table.headings)):
        if table.profiles[at].mostly(lambda cell: looks_like_rating(system, cell)):
            found.append("rating")
        elif table.profiles[at].mostly(lambda cell: cell[0].isalpha()):
            found.append("name")
        else:
            found.append(UNKNOWN if at else UNUSED)  # a rank
    return [role if found.count(role) == 1 else UNKNOWN for role in found]


def is_no_player(name: str) -> bool:
    return names.is_a_sum(name) or names.is_nobody(name)


def not_a_player(name: str) -> Message:
    return Message("{name} is not a player. Remove this line", name=quoted(name))


def _is_a_player(table: Table, row: Row, name: str, given: str, report: Report) -> bool:
    text = table.text_of(row)
    if not name and not given:
        report.pass_over(row.line, text)
    elif not name:
        report.offer_to_pass_over(row.line, text, Message("A name is missing"))
    elif is_no_player(name):
        report.offer_to_pass_over(row.line, text, not_a_player(name))
    elif not given and table.header.separator not in text and _ENDS_IN_FIGURE.search(name):
        report.offer_to_pass_over(row.line, text, Message("Separate the name from the rating as the header does"))
    else:
        return True
    return False


def _could_hold(table: Table, at: int, spec: Input) -> bool:
    # Games may be this season's count, but is no other system's figure.
    if table.meanings[at].meaning == "games" and not getattr(spec.kind, "whole", False):
        return False
    return columns.suit(table, at, spec)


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
