"""A column for each player, under their name, with their score or place in each game that they played."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from calculator.i18n.messages import Message
from calculator.model import POINTS
from calculator.sheets.layouts.log.guess_seats import are_places
from calculator.sheets.layouts.log.rows import Rows, UnclearRow
from calculator.sheets.layouts.log.survey import Guess, Survey
from calculator.sheets.layouts.placing import Play, Seat, placed
from calculator.sheets.tables.columns import Roles, heading_of
from calculator.sheets.tables.profile import Kind, names_in
from calculator.sheets.tables.table import Row
from calculator.sheets.values import names, scores
from calculator.sheets.written import WrittenGame

LAYOUT = Message("A table with a column for each player")

_ROLES = ("own-score", "own-place", "own-mark")


def fits(roles: Roles) -> bool:
    return any(role in roles for role in _ROLES)


def guesses(survey: Survey) -> Iterator[Guess]:
    if survey.table.header.line:
        yield from _with_marks(survey)
    if survey.table.header.line and all(len(group) < 2 for group in survey.name_groups):
        yield from _with_figures(survey)


def _with_marks(survey: Survey) -> Iterator[Guess]:
    """Each player's cell has a cross or their deck, and the winner is one of those headings or decks."""
    winner = next((at for at in survey.of_kind(Kind.TEXT) if survey.hints[at].side == "winner"), None)
    headed = [at for at in survey.of_kind(Kind.TEXT, Kind.YES_OR_NO, Kind.EMPTY) if survey.table.headings[at]]
    headed = [at for at in headed if not survey.is_headed_as_a_name(at)]
    marks = _with_those_between(survey, [at for at in headed if at != winner and not survey.hints[at].meaning])
    if winner is None or len(marks) < 3 or len({survey.stem(at) for at in marks}) < 3:
        return

    def names_a_player(cells: Sequence[str]) -> bool:
        return any(cells[winner] in (cells[at], survey.table.headings[at]) for at in marks if cells[at])

    # Seats fill up from the left, but here anyone may be absent.
    has_gaps = any(cells[later] and not cells[at] for cells in survey.rows for at, later in pairwise(marks))
    if has_gaps and survey.share_of_rows(map(names_a_player, survey.rows)) > 0.7:
        yield Guess(dict.fromkeys(marks, "own-mark") | {winner: "winner"}, False, casts_doubt=True)


def _with_figures(survey: Survey) -> Iterator[Guess]:
    table = survey.table
    is_listed = [names.key(heading) in survey.context.listed for heading in table.headings]
    filled = [
        at for at in survey.of_kind(Kind.NUMBER, Kind.RESULT) if table.headings[at] and not survey.counts_up(at)
    ]
    figures = [
        at for at in filled if is_listed[at] or (not table.meanings[at].meaning and not survey.hints[at].meaning)
    ]
    figures = _with_those_between(survey, [at for at in figures if len(table.headings[at]) > 1 or is_listed[at]])
    if len(figures) < 2 or any(
        survey.is_headed_as_a_name(at) and survey.hints[at].side != "winner" for at in survey.of_kind(Kind.TEXT)
    ):
        return
    # Someone who has not played yet has an empty column among the others, or after them.
    figures += [
        at
        for at in survey.of_kind(Kind.EMPTY)
        if at > figures[0] and table.headings[at] and not survey.hints[at].meaning and at - 1 in figures
    ]
    headings = {table.headings[at].casefold() for at in figures}
    winners = [
        at
        for at in survey.of_kind(Kind.TEXT)
        if survey.profiles[at].share(lambda cell: headings.issuperset(names_in(cell))) > 0.7
    ]
    winner = {at: "winner" for at in winners if survey.hints[at].side == "winner"}

    # A column that is never blank, beside others that often are, may be the minutes or the like.
    always = [at for at in figures if all(cells[at] for cells in survey.rows) and not is_listed[at]]
    sometimes = [at for at in figures if at not in always]
    has_absences = len(sometimes) > 1 or any(is_listed)
    as_places = are_places([[cells[at] for at in sometimes or figures] for cells in survey.rows])
    is_clear = (
        not as_places
        and (has_absences or bool(winner))
        and (not always or len(survey.rows) < 8 or not has_absences)
    )
    for columns in [figures, sometimes] if always and len(sometimes) > 1 else [figures]:
        if as_places:
            yield Guess(dict.fromkeys(columns, "own-place") | winner, False)
        yield Guess(dict.fromkeys(columns, "own-score") | winner, is_clear and columns is figures)


def _with_those_between(survey: Survey, players: Sequence[int]) -> list[int]:
    """Among players' columns, Brett is one more player, though it is also the German for a board."""
    between = [at for at in survey.free if players and players[0] < at < players[-1] and survey.means(at, "other")]
    return sorted({*players, *between})


def read(rows: Rows) -> Iterator[WrittenGame]:
    players = [at for role in _ROLES for at in rows.roles.all(role)]
    absent = _absent_marks(rows, players)
    plays = []
    others: list[WrittenGame] = []
    for row, date, category, season in rows:
        present = [at for at in players if row.cells[at].casefold() not in absent]
        if rows.is_a_sum(row):
            continue
        if not present or sum(map(bool, row.cells)) == 1:
            others += rows.odd_row(row, date, has_a_name=False)
            continue
        try:
            seats, not_rated = [_seat(rows, row, at) for at in present], rows.not_rated(row)
        except UnclearRow as unclear:
            seats, not_rated = [Seat((rows.entry(heading_of(rows.table, at)),)) for at in present], unclear.reason
        plays.append(Play(row.line, seats, date, category, season, not_rated))
    return iter(sorted([*placed(plays, rows.context), *others], key=lambda game: game.line))


def _seat(rows: Rows, row: Row, at: int) -> Seat:
    name, cell = heading_of(rows.table, at), row.cells[at]
    players = (rows.entry(name),)
    winner = rows.roles.cell(row.cells, "winner")
    won = name.casefold() in names_in(winner)
    if rows.roles.by_column[at] == "own-mark":
        return Seat(players, won=won or cell == winner)
    if rows.number(cell) is None and (result := scores.own_result(cell)):
        return Seat(players, place=2 - POINTS[result])
    if rows.roles.by_column[at] == "own-place":
        return Seat(players, place=rows.figure(row, at), won=won)
    return Seat(players, rows.figure(row, at), won=won)


def _absent_marks(rows: Rows, players: Sequence[int]) -> set[str]:
    """Returns what stands for someone who did not play. Where nothing is blank, that may be a 0."""
    marks = {"", "-", "–", "—", "x", "n/a", "na", "dnp"}
    if "own-mark" in rows.roles:
        return marks - {"x"} | {"0", "no", "false"}
    games = [row for row in rows.table.rows if any(row.cells[at] for at in players)]
    zeros = [row for row in games if any(row.cells[at] == "0" for at in players)]
    if len(players) < 3 or not zeros or any(row.cells[at].casefold() in marks for row in games for at in players):
        return marks
    question = Message("Does a 0 mean that someone did not play?")
    options = {"absent": Message("Yes, they did not play"), "score": Message("No, they scored 0")}
    answer = rows.report.ask("zeros", 0, question, options, zeros[0].cells)
    return marks if answer == "score" else marks | {"0"}
