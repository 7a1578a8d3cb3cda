"""The lines above a log's header. They are titles, unless sorting has put games there."""

from collections.abc import Sequence

from calculator.i18n.messages import Message, quoted
from calculator.sheets.context import Context
from calculator.sheets.logs import lines
from calculator.sheets.report import LEAVE_OUT
from calculator.sheets.tables.header import cells_of
from calculator.sheets.tables.profile import Kind, Profile, kind_of
from calculator.sheets.tables.table import Row, Table
from calculator.sheets.written import WrittenGame

_TYPED_KINDS = (Kind.DATE, Kind.NUMBER, Kind.RESULT)


def with_rows_above(table: Table, context: Context) -> tuple[Table, list[WrittenGame]]:
    """Returns the table with the games above its header, and any that are typed there as a line."""
    report, width = context.report, len(table.headings)
    split = {number: cells_of(line, table.header.separator) for number, line in table.titles()}
    fitting = {
        number: Row(number, [*cells, *[""] * width][:width])
        for number, cells in split.items()
        if sum(map(bool, cells)) > 1 and not any(cells[width:]) and not table.is_the_header(cells)
    }
    # Most of the games may be above the header, so those lines too say what the columns hold.
    profiles = table.with_rows([*fitting.values(), *table.rows]).profiles if fitting else []
    rows: list[Row] = []
    typed: list[WrittenGame] = []
    for number, line in table.titles():
        is_a_row = number in fitting and _is_a_row(fitting[number].cells, profiles)
        if is_a_row is None:
            question = Message("Is {text} a game?", text=quoted(line))
            is_a_row = (
                report.ask(f"line {line}", number, question, {"game": Message("Yes"), "skip": LEAVE_OUT}) == "game"
            )
        if is_a_row:
            rows.append(fitting[number])
        elif number not in fitting and lines.is_plainly_a_game(line):
            typed += lines.Reader((), context).games_in(number, line)
        else:
            report.pass_over(number, line)
    return table.with_rows([*rows, *table.rows]) if rows else table, typed


def _is_a_row(cells: Sequence[str], profiles: Sequence[Profile]) -> bool | None:
    """Returns whether the cells are like those of the other rows, or None if that cannot be told."""
    pairs = [(cell, profile) for cell, profile in zip(cells, profiles, strict=True) if cell]
    kinds = [(kind_of(cell), profile.kind) for cell, profile in pairs if profile.kind in _TYPED_KINDS]
    fitting = sum(own == usual or (own, usual) == (Kind.NUMBER, Kind.RESULT) for own, usual in kinds)
    if any(profile.kind in _TYPED_KINDS for profile in profiles) and 2 * fitting <= len(kinds):
        return False
    texts = [profile for profile in profiles if profile.kind is Kind.TEXT]
    names = [cell for cell, profile in pairs if profile.kind is Kind.TEXT and kind_of(cell) is Kind.TEXT]
    if any(sum(profile.counts[name] for profile in texts) > 1 for name in names) or (not texts and len(pairs) > 2):
        return True
    return None if len(names) > 1 else False
