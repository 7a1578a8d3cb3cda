"""One player's games, pasted one to a line or as a table from a results site."""

import re
from collections.abc import Iterator

from calculator.formats.scores import own_result
from calculator.formats.table import Table, filled, find_table, headings_for
from calculator.formats.text import Report, lines_of
from calculator.inputs import Scope
from calculator.messages import InputError, Message, quoted
from calculator.numbers import grouped
from calculator.systems.base import AnySystem

MOST_GAMES = 1000
TOO_MANY = f"There are more than {grouped(MOST_GAMES)} games. Rate them in batches, or use totals"

_COLUMNS = {
    "opponent": (
        *("opponentrating", "opponentsrating", "opprating", "opponentelo", "oppelo", "opprtg"),
        *("rating", "rtg", "elo", "gor", "grade", "opponent", "opp"),
    ),
    "result": ("result", "res", "score", "outcome", "points", "pts"),
}
_NOT_PLAYED = {"bye": "unplayed", "forfeit": "unplayed", "unplayed": "unplayed", "pending": "pending"}
_GAP = re.compile(r"[\s,;]+")
_WITH_COLOUR = re.compile(r"[wbs] +([01½])", re.IGNORECASE)


def read_paste(text: str, system: AnySystem, report: Report) -> list[dict[str, str]]:
    """The games as form rows: each input's name and its text."""
    rows: list[dict[str, str]] = []
    with report.reading():
        lines = lines_of(text, report)
        wanted = {**_COLUMNS, **headings_for(system.inputs_for(Scope.GAME))}
        table = find_table(lines, wanted, lambda found: found.keys() >= _COLUMNS.keys(), report)
        for number, row in _from_table(table, system, report) if table else _from_lines(lines, system, report):
            if len(rows) == MOST_GAMES:
                report.stop(0, TOO_MANY)
            try:
                if row["opponent"] or row["result"] != "unplayed":
                    system.scale.read(row["opponent"], Message("The opponent’s rating"))
                rows.append(row)
            except InputError as error:
                report.add(number, error)
    return rows


def _result(text: str) -> str | None:
    return own_result(text) or _NOT_PLAYED.get(text.casefold())


def _from_table(table: Table, system: AnySystem, report: Report) -> Iterator[tuple[int, dict[str, str]]]:
    for number, line in table.titles():
        if _readings(line, system):
            report.add(number, "This game stands above the header. Move it into the table")
    for number, cells in table.rows(report):
        row = {name: cells[at] for name, at in table.columns.items()}
        # Results sites put the colour played in front of the score.
        coloured = _WITH_COLOUR.fullmatch(row["result"])
        result = _result(coloured[1] if coloured else row["result"])
        if result is None:
            report.add(number, f"The result must be 1, ½, 0, W, D, L or bye, not {quoted(row['result'])}")
        elif not row["opponent"] and result != "unplayed":
            report.add(number, "The opponent’s rating is missing. Enter it, or write unrated")
        else:
            yield number, row | {"result": result}


def _from_lines(lines: list[str], system: AnySystem, report: Report) -> Iterator[tuple[int, dict[str, str]]]:
    for position, (number, line) in enumerate(filled(lines)):
        readings = _readings(line, system)
        if len(readings) == 1:
            yield number, dict(zip(("opponent", "result"), readings.pop(), strict=True))
        elif position or any(mark.isnumeric() for mark in line):
            advice = "Give the opponent’s rating, then your own result: 1600 1, 1600 ½ or 1600 loss"
            report.add(number, f"{quoted(line)} is not clear. {advice}")


def _readings(line: str, system: AnySystem) -> set[tuple[str, str]]:
    """Every way to read a line as a rating and a result. Only a line with just one is safe."""
    line = line.replace('"', "").strip().strip(",;").strip()
    if _NOT_PLAYED.get(line.casefold()) == "unplayed":
        return {("", "unplayed")}
    readings = set()
    for gap in _GAP.finditer(line if len(line) < 100 else ""):
        before, after = line[: gap.start()], line[gap.end() :]
        # 1,500 is a rating that lacks its result, not a win against 500.
        for rating, score in [(before, after)] + [(after, before)] * (not system.scale.is_rating(line)):
            # In 1 850 0 the same gap would have to mean two things.
            twice = (gap[0].strip(" ") or " ") in rating and gap[0] != ", "
            if not twice and system.scale.is_rating(rating) and (result := _result(score)):
                readings.add((rating, result))
    return readings
