"""Results in any form, told apart by content."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from operator import itemgetter

from calculator.formats.pgn import is_pgn, read_pgn
from calculator.formats.rows import Order, Row
from calculator.formats.scores import outcome, tidy
from calculator.formats.table import Table, filled, find_table, heading_key, headings_for
from calculator.formats.text import Report, lines_of, unify
from calculator.formats.trf import is_trf, read_trf
from calculator.formats.typed_games import read_line
from calculator.inputs import Scope
from calculator.messages import InputError
from calculator.systems.base import AnySystem

_SIDES = (("white", "black"), ("player1", "player2"), ("player", "opponent"), ("winner", "loser"))
_RATING = ("rating", "elo", "rtg", "gor", "grade")
_COLUMNS = {
    "result": ("result", "score", "res", "outcome"),
    **{side: (side, f"{side}name", f"{side}player") for pair in _SIDES for side in pair},
    **{f"{side} rating": tuple(side + word for word in _RATING) for pair in _SIDES for side in pair},
}


def read_export(text: str, report: Report) -> list[Row] | None:
    """The games of a PGN or TRF file, or None if the text is neither."""
    text = unify(text).replace("\u00a0", " ")
    if is_pgn(text):
        return read_pgn(text, report)
    return read_trf(text, report) if is_trf(text) else None


def read_results(text: str, system: AnySystem, report: Report) -> Iterable[Row | Order]:
    """The games of a table, or of typed lines."""
    lines = lines_of(text, report)
    extras = headings_for(i for i in system.inputs_for(Scope.GAME) if i.signed)
    if table := find_table(lines, {**_COLUMNS, **extras}, lambda found: bool(_sides(found)), report):
        return _from_table(table, [name for name in extras if name in table.columns], report)
    return _typed(filled(lines), report)


def _sides(columns: Mapping[str, int]) -> tuple[str, str] | None:
    """The two name columns, if there is also a way to tell who won."""
    present = (pair for pair in _SIDES if pair[0] in columns and pair[1] in columns)
    return next((pair for pair in present if "result" in columns or "winner" in pair), None)


def _typed(lines: Iterable[tuple[int, str]], report: Report) -> Iterator[Row | Order]:
    for number, line in lines:
        try:
            yield read_line(number, line)
        except InputError as error:
            report.add(number, error)


def _from_table(table: Table, extras: list[str], report: Report) -> Iterator[Row | Order]:
    for number, line in table.titles():
        if _is_game(line):
            report.add(number, "This game stands above the header. Move it below")
    table.note_titles(report)
    columns, sides = table.columns, _sides(table.columns) or _SIDES[0]
    # A column that is not there reads from one more, blank cell.
    blank = len(table.headings)
    wanted = [columns.get(name, blank) for name in (*sides, "result")]
    pick = itemgetter(*wanted, *(blank if at is None else at for at in _rating_columns(table, sides)))
    for number, cells in table.rows(report):
        cells.append("")
        white, black, result, white_rating, black_rating = pick(cells)
        if not (white and black) and len(alone := [cell for cell in cells if cell]) == 1:
            yield from _typed([(number, alone[0])], report)
            continue
        if sides[0] == "winner":
            result = _winners_result(result)
        given = [(name, cells[columns[name]]) for name in extras] if extras else ()
        yield Row(number, white, black, result, white_rating, black_rating, given)


def _rating_columns(table: Table, sides: tuple[str, str]) -> list[int | None]:
    """Columns named for their side, or two plain ones in the order of the names."""
    named = [table.columns.get(f"{side} rating") for side in sides]
    plain = [at for at, heading in enumerate(table.headings) if heading_key(heading) in _RATING]
    if named != [None, None] or len(plain) != 2:
        return named
    return [*plain] if table.columns[sides[0]] < table.columns[sides[1]] else [*reversed(plain)]


def _winners_result(score: str) -> str:
    """The winner is named, so a score beside them matters only if it denies a rated win."""
    with suppress(InputError):
        if outcome(score).result in ("draw", "unplayed"):
            return score
    return "1-0"


def _is_game(line: str) -> bool:
    try:
        game = read_line(0, line)
        return isinstance(game, Row) and not outcome(game.result).match_score and "-" in tidy(game.result)
    except InputError:
        return False
