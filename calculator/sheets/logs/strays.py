"""Rows of a log that are no games of their own: titles above the header, totals, standings, a wrapped line."""

from collections.abc import Sequence
from math import fsum, isclose

from calculator.i18n.messages import Message, quoted
from calculator.sheets.context import Context
from calculator.sheets.files.text import cells_of
from calculator.sheets.logs import lines
from calculator.sheets.logs.plan import NAMES, OWN_FIGURES, Plan, Shape
from calculator.sheets.logs.typed_line import is_plainly_a_game
from calculator.sheets.report import LEAVE_OUT, Report
from calculator.sheets.tables.profile import Kind, Profile, kind_of
from calculator.sheets.tables.rows import Row
from calculator.sheets.tables.table import Table
from calculator.sheets.values import names, scores
from calculator.sheets.values.log_headings import Topic, meaning_of
from calculator.sheets.written import WrittenGame

_TYPED_KINDS = (Kind.DATE, Kind.NUMBER, Kind.RESULT)
_SUMMARIES = (Topic.SCORE, Topic.POINTS, Topic.RATING, Topic.PLACE)
_JOINERS = ("&", "+", "/")
_MIN_ROWS_TO_ADD_UP = 3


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
                report.ask_about_a_line(
                    f"line {line}", number, question, {"game": Message("Yes"), "skip": LEAVE_OUT}
                )
                == "game"
            )
        if is_a_row:
            rows.append(fitting[number])
        elif number not in fitting and is_plainly_a_game(line):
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


def without_strays(table: Table, plan: Plan, report: Report) -> Table:
    """Returns the table without its totals and its footer, and with each wrapped row whole."""
    table = _without_a_footer(_unwrapped(table, plan.having(*NAMES), report), plan, report)
    # A row whose first cell is blank may have its label further along.
    starts = set(table.column(0))
    rows = table.rows if "" in starts or any(map(names.is_a_sum, starts)) else ()
    totals = {row.line: row for row in rows if names.is_a_sum(next(filter(None, row.cells), ""))}
    if plan.shape is Shape.COLUMNS:
        totals |= {row.line: row for row in _summaries(list(table.rows), plan.having(*OWN_FIGURES))}
    for row in totals.values():
        report.offer_to_pass_over(row.line, table.text_of(row), Message("This is a row of totals"))
    return table.with_rows([row for row in table.rows if row.line not in totals]) if totals else table


def _unwrapped(table: Table, name_columns: Sequence[int], report: Report) -> Table:
    """Joins a row with a name that ends in & to the next row, if that holds nothing but the partners."""
    if not any(name.endswith(_JOINERS) for at in name_columns for name in set(table.column(at))):
        return table
    whole: list[Row] = []
    for row in table.rows:
        filled = [at for at, cell in enumerate(row.cells) if cell]
        if whole and all(at in name_columns and whole[-1].cells[at].endswith(_JOINERS) for at in filled):
            joined = [f"{above} {cell}".strip() for above, cell in zip(whole[-1].cells, row.cells, strict=True)]
            whole[-1] = Row(whole[-1].line, joined)
            report.account_for(row.line)
        else:
            whole.append(row)
    return table.with_rows(whole)


def _without_a_footer(table: Table, plan: Plan, report: Report) -> Table:
    """Asks once about standings below the games. They have figures where the games have names."""
    rows, columns = table.rows, [at for at in plan.players if plan.by_column[at] in NAMES]

    def has_a_figure(row: Row) -> bool:
        return any(scores.points(row.cells[at]) is not None for at in columns)

    def is_a_heading(row: Row) -> bool:
        filled = [cell for cell in row.cells if cell]
        return len(filled) < 2 or all(meaning_of(cell).topic is not Topic.UNKNOWN for cell in filled)

    start = len(rows)
    while start and (has_a_figure(rows[start - 1]) or is_a_heading(rows[start - 1])):
        start -= 1
    if not start or sum(map(has_a_figure, rows[start:])) < 2:
        return table
    question = Message("From here on, the rows look like standings and not like games. Leave them out?")
    options = {"skip": Message("Yes"), "keep": Message("No: they are games")}
    if report.ask("footer", rows[start].line, question, options, rows[start].cells) == "keep":
        return table
    for row in rows[start:]:
        report.pass_over(row.line, table.text_of(row))
    return table.with_rows(rows[:start])


def _summaries(rows: Sequence[Row], players: Sequence[int]) -> list[Row]:
    """Returns the rows under players' names that are labelled Wins or the like, or that add up all the others."""

    def is_labelled(row: Row) -> bool:
        return 0 not in players and meaning_of(row.cells[0]).is_wholly(*_SUMMARIES)

    def adds_up(at: int) -> bool:
        *figures, last = (scores.points(row.cells[at]) or 0 for row in rows)
        return isclose(fsum(figures), last, abs_tol=0.01)

    labelled = list(filter(is_labelled, rows))
    has_sums = bool(players) and len(rows) > _MIN_ROWS_TO_ADD_UP and all(map(adds_up, players))
    return [*labelled, rows[-1]] if has_sums else labelled
