"""A whole game typed into one cell of each row, such as Ann beat Bob, with its date in another."""

from collections.abc import Iterator

from calculator.i18n.messages import Message
from calculator.sheets.layouts.log.rows import Rows
from calculator.sheets.layouts.log.survey import Guess, Survey
from calculator.sheets.limits import check_games
from calculator.sheets.logs import lines
from calculator.sheets.tables.columns import Roles
from calculator.sheets.tables.profile import Kind
from calculator.sheets.written import WrittenGame

LAYOUT = Message("A table with a game on each row")

_USUAL = 0.8


def fits(roles: Roles) -> bool:
    return "typed" in roles


def guesses(survey: Survey) -> Iterator[Guess]:
    """Where other columns hold the players or their scores, such a cell is most likely a note on their game."""
    for at in () if survey.name_groups else survey.of_kind(Kind.TEXT):
        if not survey.is_headed_as_a_name(at) and survey.profiles[at].share(_is_a_game) > _USUAL:
            yield Guess({at: "typed"}, not (survey.numbers or survey.means(at, "notes")))


def _is_a_game(cell: str) -> bool:
    # A column of finishing orders is read as seats.
    return ">" not in cell and lines.is_a_whole_game(cell)


def read(rows: Rows) -> Iterator[WrittenGame]:
    texts = rows.table.column(rows.roles.at("typed"))
    check_games(sum(map(bool, texts)))
    parsed = list(map(lines.parse_start, texts))
    reader = lines.Reader(list(filter(None, parsed)), rows.context)
    for (row, date, category, season), text, typed in zip(rows, texts, parsed, strict=True):
        if rows.is_a_sum(row):
            continue
        if not text:
            yield from rows.odd_row(row, date, has_a_name=False)
            continue
        reader.date = date
        for game in reader.games_in(row.line, text, typed):
            not_rated = rows.not_rated(row) or game.not_rated
            yield game._replace(category=category or game.category, season=season, not_rated=not_rated)
