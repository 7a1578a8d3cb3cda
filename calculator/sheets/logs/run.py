"""Carries out a plan: turns a log's rows into games, or says why a row is none. It guesses nothing."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

from calculator.i18n.messages import Message
from calculator.sheets import limits
from calculator.sheets.context import Context
from calculator.sheets.logs import duels, lines
from calculator.sheets.logs.cells import Cells, Seated
from calculator.sheets.logs.plan import GAME_FIGURES, NAMES, OWN_FIGURES, Plan, Role, Shape
from calculator.sheets.logs.player_rows import RowReader
from calculator.sheets.logs.rank import Mark, NoGame, Ranker, Verdict
from calculator.sheets.logs.seats import ColumnReader, SeatReader
from calculator.sheets.logs.strays import without_strays
from calculator.sheets.logs.typed_line import parse
from calculator.sheets.tables.columns import UNKNOWN
from calculator.sheets.tables.rows import Row
from calculator.sheets.tables.table import Table
from calculator.sheets.values import dates
from calculator.sheets.written import Entries, WrittenGame, within_limits

WINNERS_TOGETHER = "winners together"  # the topic of a question

_READERS: dict[Shape | None, Callable[[Cells], Iterable[Seated]]] = {
    Shape.SIDES: duels.seated,
    Shape.SEATS: lambda cells: _in_teams(SeatReader(cells).seated(), cells),
    Shape.ROWS: lambda cells: _in_teams(RowReader(cells).seated(), cells),
    Shape.COLUMNS: lambda cells: _in_teams(ColumnReader(cells).seated(), cells),
}


def run(table: Table, plan: Plan, context: Context) -> list[WrittenGame]:
    """Returns the games of a table. The plan must have a shape."""
    context.report.assume(plan.answers)
    table = without_strays(table, plan, context.report)
    if plan.shape is Shape.ACROSS:
        table, plan = _turned_round(table, plan, context)
    if plan.shape is Shape.SIDES and plan.pair:
        limits.check_names([table.column(at) for at in plan.players])
    cells = Cells(table, plan, context)
    return within_limits(_typed_games(cells) if Role.TYPED in plan else _games(cells))


def _games(cells: Cells) -> Iterator[WrittenGame]:
    table, plan = cells.table, cells.plan
    seated = list(_READERS[plan.shape](cells))
    days, numbers = _dates(table, plan), _game_numbers(table, plan)
    categories, seasons = table.column(plan.at(Role.CATEGORY)), table.column(plan.at(Role.SEASON))
    ranker = Ranker(cells.context, [(categories[index], verdict) for index, _, verdict in seated if verdict])
    typed = lines.Reader((), cells.context, known=lambda: _names_in(table, plan))
    row_lines = table.rows.lines
    for index, teams, verdict in seated:
        line, category = row_lines[index], categories[index]
        if verdict is None:
            typed.date = days[index]
            yield from _short_row(cells, table.rows[index], bool(teams), typed)
            continue
        sides, not_rated = ranker.sides(line, teams, verdict, category)
        yield WrittenGame(
            line, sides, days[index], category, verdict.facts, not_rated, seasons[index], numbers[index]
        )


def _typed_games(cells: Cells) -> Iterator[WrittenGame]:
    """Reads a column that has a whole game in each cell, written as a typed line is."""
    table, plan = cells.table, cells.plan
    texts = table.column(plan.at(Role.TYPED))
    limits.check_games(sum(map(bool, texts)))
    parsed = [parse(text[: limits.MAX_LINE_LENGTH]) for text in texts]
    reader = lines.Reader(list(filter(None, parsed)), cells.context)
    for row, text, typed, day in zip(table.rows, texts, parsed, _dates(table, plan), strict=True):
        reader.date, reader.category = day, plan.cell(row.cells, Role.CATEGORY)
        try:
            not_rated = cells.not_rated(row)
        except NoGame as no_game:
            not_rated = no_game.reason
        for game in reader.games_in(row.line, text, typed) if text else _short_row(cells, row, False, reader):
            game.season, game.not_rated = plan.cell(row.cells, Role.SEASON), not_rated or game.not_rated
            yield game


def _short_row(cells: Cells, row: Row, has_a_name: bool, typed: lines.Reader) -> Iterator[WrittenGame]:
    """Reads a row that is short of players: a date, a title, a game typed into one cell, or a slip."""
    text, filled = cells.table.text_of(row), [cell for cell in row.cells if cell]
    if len(filled) == 1 and dates.is_full_date(filled[0]):
        cells.report.account_for(row.line)
    elif len(filled) == 1 and row.cells[0]:
        yield from typed.games_in(row.line, filled[0] if cells.table.header.line else text)
    elif has_a_name or cells.plan.cell(row.cells, Role.RESULT):
        cells.report.offer_to_pass_over(row.line, text, Message("A name is missing"))
    else:
        cells.report.pass_over(row.line, text)


def _names_in(table: Table, plan: Plan) -> list[str]:
    """Returns the names in the games. One that stands alone in the first column may be a title."""
    columns = ((at, table.profiles[at].counts) for at in plan.having(*NAMES))
    return [name for at, counts in columns for name, count in counts.items() if count > 1 or at]


def _in_teams(games: Iterable[Seated], cells: Cells) -> list[Seated]:
    """Returns the games in row order. Where most have two groups of equals, it asks if those are teams."""
    seated, size = [], 0
    for game in games:
        seated.append(game)
        size += limits.size_of(len(game[1]), len(game[1])) if len(game[1]) <= limits.MAX_SIDES else 1
        limits.check_games(size)
    seated.sort(key=lambda game: game[0])
    marked = [verdict.marks for _, _, verdict in seated if verdict and not verdict.not_rated]
    if 2 * sum(map(_are_two_groups, marked)) <= len(marked):
        return seated
    question = Message("Several players win each game together. Were they a team?")
    options = {
        "teams": Message("The winners were one team, and the others another"),
        "each": Message("Everyone played alone"),
    }
    if cells.report.ask(WINNERS_TOGETHER, 0, question, options, usual="each") != "teams":
        return seated
    return list(map(_as_teams, seated))


def _are_two_groups(marks: Sequence[Mark]) -> bool:
    return len(set(marks)) == 2 and 1 < marks.count(marks[0]) < len(marks) - 1


def _as_teams(game: Seated) -> Seated:
    index, sides, verdict = game
    if verdict is None or len(set(verdict.marks)) != 2:
        return game
    teams = defaultdict[Mark, Entries](tuple)
    for mark, players in zip(verdict.marks, sides, strict=True):
        teams[mark] += players
    return index, list(teams.values()), Verdict(tuple(teams), verdict.not_rated, lowest_wins=verdict.lowest_wins)


def _turned_round(table: Table, plan: Plan, context: Context) -> tuple[Table, Plan]:
    """Turns players down the side into a column for each. A game's heading may be its date."""
    games, players = plan.having(*GAME_FIGURES), Cells(table, plan, context).names(plan.all(Role.PLAYER)[0])
    named = [(name, row) for name, row in zip(players, table.rows, strict=True) if name]
    context.report.account_for(*(row.line for _, row in named))
    line = table.header.line or next((row.line for row in table.rows), 0)
    rows = [Row(line, [table.headings[at], *(row.cells[at] for _, row in named)]) for at in games]
    own = OWN_FIGURES[GAME_FIGURES.index(Role(plan.by_column[games[0]]))]
    is_dated = any(dates.is_date(row.cells[0]) for row in rows)
    turned = table.with_rows(rows, ["", *(name for name, _ in named)])
    return turned, Plan([Role.DATE if is_dated else UNKNOWN, *[own] * len(named)], plan.answers)


def _dates(table: Table, plan: Plan) -> list[str]:
    """Returns each row's date as written. A blank takes the row's own timestamp, or else the date above."""
    is_a_date = cache(dates.is_full_date)
    written = table.column(plan.at(Role.DATE))
    if Role.DATE not in plan:
        # The date may still stand alone above its games.
        rows = zip(*table.rows.columns, strict=True)
        written = [cells[0] if not any(cells[1:]) and is_a_date(cells[0]) else "" for cells in rows]
    if Role.STAMP in plan:
        written = [text or stamp for text, stamp in zip(written, table.column(plan.at(Role.STAMP)), strict=True)]
    if "" in written and any(written):
        above, written = "", written.copy()
        for index, text in enumerate(written):
            above = text if text and is_a_date(text) else above
            written[index] = text or above
    if Role.TIME not in plan:
        return written
    with_time = cache(lambda day, time: f"{day} {time}" if dates.is_date(f"{day} {time}") else day)
    return list(map(with_time, written, table.column(plan.at(Role.TIME))))


def _game_numbers(table: Table, plan: Plan) -> Sequence[int | None]:
    if len(plan.all(Role.PLAY)) != 1:
        return [None] * len(table.rows)
    return [int(text) if text.isdecimal() and len(text) < 10 else None for text in table.column(plan.at(Role.PLAY))]
