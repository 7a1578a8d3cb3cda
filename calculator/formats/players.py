"""The players list: a table with a header, or a name and a rating on each line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from calculator.formats import names, ratings_csv
from calculator.formats.rows import MOST_PLAYERS, TOO_MANY_PLAYERS
from calculator.formats.table import Table, filled, find_table, heading_key, headings_for, split_typed, unquoted
from calculator.formats.text import Report, lines_of
from calculator.messages import InputError, Message, quoted
from calculator.model import NO_FACTS, Facts
from calculator.systems.base import AnySystem

_COLUMNS = {
    "name": ("name", "player", "playername", "fullname", "member"),
    "rating": ("rating", "elo", "elorating", "currentrating", "rtg", "gor", "grade"),
    "system": ("system",),
}
_SUMS = ("total", "totals", "average")
_ENDS_IN_FIGURE = re.compile(r"[\s,;][-−]?\d[^\s,;]*+$")
# Ann 1,600 may be Ann on 1600 or Ann 1 on 600.
_TWO_WAYS = re.compile(r"[^\s,;] ([1-9][, ]\d{3}|\d{3,4},\d\d?)$")
_PLAIN_HEADERS = {
    name + rating for name in (*_COLUMNS["name"], "names", "players") for rating in ("", "rating", "elo")
}
_HEADER_ADVICE = "For other columns, add a header such as Name, Rating, K"


class Member(NamedTuple):
    """`given` is the rating as written; `own` are the cells of the club's own columns."""

    line: int
    name: str
    given: str
    rating: float | None
    facts: Facts = NO_FACTS
    own: Sequence[str] = ()


@dataclass
class Roster:
    """`saved` marks an earlier ratings CSV. The first `doubtful` members may be a title rather than players."""

    members: list[Member] = field(default_factory=list)
    positions: dict[str, int] = field(default_factory=dict)
    own_headings: Sequence[str] = ()
    saved: bool = False
    doubtful: int = 0


def read_players(text: str, system: AnySystem, report: Report) -> Roster:
    roster = Roster()
    with report.reading():
        lines = lines_of(text, report)
        wanted = {**_COLUMNS, **headings_for(ratings_csv.carried(system))}
        table = find_table(lines, wanted, lambda found: "name" in found and "rating" in found, report)
        for member in _from_table(table, system, roster, report) if table else _typed(lines, system, report):
            key = names.key(member.name)
            if key in roster.positions:
                first = roster.members[roster.positions[key]].line
                report.add(member.line, f"{member.name} is also on line {first}. Keep one, or tell them apart")
            elif key == names.BYE or (key in _SUMS and not roster.saved):
                report.add(member.line, f"{quoted(member.name)} is not a player. Remove this line")
            elif len(roster.members) == MOST_PLAYERS:
                report.stop(0, TOO_MANY_PLAYERS)
            else:
                roster.positions[key] = len(roster.members)
                roster.members.append(member)
        if not table:
            roster.doubtful = next((at for at, member in enumerate(roster.members) if member.given), 0)
    return roster


def listed_rating(text: str, system: AnySystem, name: str) -> float | None:
    return (
        None
        if text in ("", "-", "–", "?")
        else system.scale.read(text, Message("The rating of {name}", name=name), listed=True)
    )


def _member(number: int, name: str, given: str, system: AnySystem, report: Report) -> Iterator[Member]:
    """A member with a bad rating is still listed, so that their games raise no second error."""
    try:
        member = Member(number, names.shown(name), given, None)
    except InputError as error:
        report.add(number, error)
        return
    try:
        member = member._replace(rating=listed_rating(given, system, member.name))
    except InputError as error:
        report.add(number, error)
    yield member


def _from_table(table: Table, system: AnySystem, roster: Roster, report: Report) -> Iterator[Member]:
    table.note_titles(report)
    columns = table.columns
    saved = ratings_csv.Saved(table)
    roster.own_headings, roster.saved = saved.own_headings, saved.ours
    carried = [(spec, columns[spec.name]) for spec in ratings_csv.carried(system) if spec.name in columns]
    for number, cells in table.rows(report):
        name, given = saved.text(cells[columns["name"]]), cells[columns["rating"]]
        if "system" in columns and (problem := ratings_csv.other_system(cells[columns["system"]], system)):
            report.stop(number, problem)
        if not given and table.separator not in table.lines[number - 1] and _ENDS_IN_FIGURE.search(name):
            separator = {"\t": "a tab", ";": "a semicolon", ",": "a comma"}[table.separator]
            report.add(number, f"Put {separator} between the name and the rating, as in the header")
            continue
        facts: dict[str, Any] = {}
        for spec, at in carried:
            try:
                if cells[at]:
                    facts[spec.name] = spec.kind.read(cells[at], spec.column)
            except InputError as error:
                report.add(number, error)
        earned = saved.rating_past_limits(cells, system)
        for member in _member(number, name, given if earned is None else "", system, report):
            rating = member.rating if earned is None else earned
            yield Member(number, member.name, given, rating, facts, saved.own_cells(cells))


def _typed(lines: Sequence[str], system: AnySystem, report: Report) -> Iterator[Member]:
    rows = []
    for number, line in filled(lines):
        rows.append((number, line.strip(" "), split_typed(line)))
        if len(rows) > MOST_PLAYERS:
            report.stop(0, TOO_MANY_PLAYERS)
    if rows and heading_key(rows[0][1]) in _PLAIN_HEADERS:
        del rows[0]
    separated = any(
        len(cells) == 2 and system.scale.is_rating(cells[1]) and not _TWO_WAYS.search(line)
        for _, line, cells in rows
    )
    for number, line, cells in rows:
        *words, last = line.split()
        ends_in_rating = (
            bool(words) and (system.scale.is_rating(last) or last[0].isdecimal()) and line[-1] not in ",;\t"
        )
        if not separated and _TWO_WAYS.search(line):
            advice = "Put a semicolon between the name and the rating"
            report.add(number, f"In {quoted(line)} it is not clear where the name ends. {advice}")
        elif len(cells) > 2 or (len(cells) == 2 and not separated and not ends_in_rating):
            advice = f"Put a name with a comma in quotation marks. {_HEADER_ADVICE}"
            report.add(number, f"{quoted(line)} is not a name and then a rating. {advice}")
        elif not separated and ends_in_rating:
            yield from _member(number, unquoted(" ".join(words).rstrip(" ,;:-–")), last, system, report)
        elif len(cells) == 1 and ends_in_rating:
            advice = "Remove it if it is a title. For a player, put a comma after the name"
            report.add(number, f"{quoted(line)} is not written like the other lines. {advice}")
        else:
            name, given, *_ = [*cells, "", ""]
            yield from _member(number, name, given, system, report)
