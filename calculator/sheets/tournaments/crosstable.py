"""The columns that a Swiss and a round-robin crosstable share: a number, a name, a rating and points."""

from collections.abc import Collection, Iterator, Mapping

from calculator.i18n.messages import Message, quoted
from calculator.sheets.context import Context
from calculator.sheets.players.person_columns import PERSON_LABELS, doubt_about_ratings, full_name, person_roles
from calculator.sheets.report import UNUSED, Report
from calculator.sheets.tables import columns
from calculator.sheets.tables.columns import UNKNOWN, Roles
from calculator.sheets.tables.rows import Row
from calculator.sheets.tables.table import Table
from calculator.sheets.tournaments.numbered import Entrant, Meeting
from calculator.sheets.values import scores
from calculator.sheets.values.outcomes import looks_like_a_date

_LABELS = {
    "number": Message("Player’s number"),
    **PERSON_LABELS,
    "game": Message("Games"),
    "points": Message("Points"),
}


def _evident_roles(table: Table, games: Collection[int], context: Context) -> list[str]:
    found = person_roles(table, context.system)
    for at, heading in enumerate(table.meanings):
        if at in games:
            found[at] = "game"
        elif found[at] != "rating" and "number" not in found and at < min(games) and _numbers_the_rows(table, at):
            found[at] = "number"
        elif heading.meaning in ("points", "score") and "points" not in found:
            found[at] = "points"
        elif heading.meaning == "born" and "born" not in found and context.births:
            found[at] = "born"
        elif found[at] == UNKNOWN and heading.meaning not in ("", "rating", "grade", "name"):
            found[at] = UNUSED
    if "name" not in found and "surname" not in found:
        before = [at for at in range(min(games)) if found[at] == UNKNOWN and table.profiles[at].mostly(_is_text)]
        if len(before) == 1:
            found[before[0]] = "name"
    return found


def roles_of(table: Table, games: Collection[int], context: Context) -> Roles:
    """Returns each column's role. `games` are the positions of the columns that hold them."""
    for number, line in table.titles():
        context.report.pass_over(number, line)
    found = _evident_roles(table, games, context)

    def doubt(at: int, roles: Roles) -> columns.Doubt | None:
        return doubt_about_ratings(table, at, roles, context.system)

    roles = columns.settle(table, found, _LABELS | context.births, doubt, context.report, repeated=("game",))
    if "name" not in roles and "surname" not in roles:
        columns.refuse(
            context.report, Message("The players’ names were not found. Choose the column that holds them")
        )
    return roles


def player_rows(table: Table, roles: Roles, report: Report) -> Iterator[Row]:
    """Yields the rows of players. A row with no name, or with nothing but a name's cell, is a footnote."""
    for row in table.rows:
        if full_name(roles, row.cells) and sum(map(bool, row.cells)) > 1:
            yield row
        elif any(row.cells[at] for at in roles.all("game")):
            report.offer_to_pass_over(row.line, table.text_of(row), Message("A name is missing"))
        else:
            report.pass_over(row.line, table.text_of(row))


def entrant(row: Row, number: int, roles: Roles, rounds: Mapping[int, Meeting]) -> Entrant:
    points = scores.number(roles.cell(row.cells, "points"))
    rating, born = roles.cell(row.cells, "rating"), roles.cell(row.cells, "born")
    return Entrant(row.line, number, full_name(roles, row.cells), rating, rounds, points, born)


def refuse_cell(table: Table, row: Row, at: int, example: str, report: Report) -> None:
    text = row.cells[at]
    problem = Message(
        "{text} in column {column} is not clear. Write it like {example}",
        text=quoted(text),
        column=columns.name_of(table, at),
        example=example,
    )
    report.add(
        row.line, report.in_cell(row.line, at, looks_like_a_date(text) if scores.is_date_or_time(text) else problem)
    )


def _numbers_the_rows(table: Table, at: int) -> bool:
    counts_up = [cell.rstrip(".") for cell in table.column(at)[:3]] == ["1", "2", "3"][: len(table.rows)]
    return table.meanings[at].meaning == "number" or (counts_up and not table.meanings[at].meaning)


def _is_text(cell: str) -> bool:
    return scores.number(cell) is None and not (cell.isupper() and len(cell) <= 4)
