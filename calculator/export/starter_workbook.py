"""An example season, and the workbook that a club starts its own from."""

from collections.abc import Callable, Mapping
from datetime import date, timedelta
from io import BytesIO

from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import quote_sheetname
from openpyxl.worksheet.datavalidation import DataValidation

from calculator.i18n.messages import Message, joined
from calculator.inputs import Number, Scope
from calculator.systems.base import AnySystem

_PLAYERS = {
    "Ann Lee": 1640,
    "Bob Ray": 1580,
    "Cy Young": 1510,
    "Di Lane": 1465,
    "Ed Moss": 1690,
    "Fay Wong": 1605,
    "Gus Hill": 1540,
    "Hana Ito": 1660,
    "Ivo Marsh": 1500,
}
_FIRST_NIGHT = date(2026, 9, 1)
# A club night each week. A game is its players' initials, with > for a win by White, = or <.
_NIGHTS = (
    "A>B C=D E>F G<H",
    "B>C D<E F=G H<A",
    "A=E C>G F>D H>B",
    "G>D B<F E<H A>C",
    "D>B F<A H=C E>G",
    "C>E G<A B=H",
    "F>H A>D E=B C>G",
    "H>D F>C B>G E<A",
    "A<F C>B H<E",
)
_RESULTS = {">": "1-0", "=": "½-½", "<": "0-1"}
_HEADINGS = (Message("Date"), Message("White"), Message("Black"), Message("Result"))
_LIST_HEADINGS = (Message("Name"), Message("Rating"))
_STARTER_PLAYERS = 4
_READY_ROWS = 1000


def example_games() -> list[tuple[date, str, str, str]]:
    names = {name[0]: name for name in _PLAYERS}
    return [
        (_FIRST_NIGHT + timedelta(weeks=week), names[white], names[black], _RESULTS[result])
        for week, night in enumerate(_NIGHTS)
        for white, result, black in map(tuple, night.split())
    ]


def example_list(ratings: Mapping[str, int], system: AnySystem) -> Message:
    """Returns a players list as text, with a usual value for whatever the system must know of a player."""
    needed = {
        spec.column or spec.label: spec.kind.example
        for spec in system.inputs_for(Scope.PLAYER)
        if spec.missing and isinstance(spec.kind, Number)
    }
    header = joined(", ", (*_LIST_HEADINGS, *needed))
    rows = [joined(", ", (name, rating, *needed.values())) for name, rating in ratings.items()]
    return joined("\n", (header, *rows))


def example_texts(system: AnySystem) -> dict[str, str]:
    """Returns the example's players list and results."""
    return {
        "players": example_list(_PLAYERS, system),
        "results": "\n".join(",".join(map(str, row)) for row in (_HEADINGS, *example_games())),
    }


def starter_workbook(show: Callable[[Message], str]) -> bytes:
    """Returns the workbook that a new club starts from. `show` puts a message into the club's language."""
    book = Workbook()
    results, players = book.worksheets[0], book.create_sheet(show(Message("Players")))
    results.title = show(Message("Results"))
    members = dict(list(_PLAYERS.items())[:_STARTER_PLAYERS])
    for member in tuple(map(show, _LIST_HEADINGS)), *members.items():
        players.append(member)
    for game in (
        tuple(map(show, _HEADINGS)),
        *(game for game in example_games()[:8] if {game[1], game[2]} <= members.keys()),
    ):
        results.append(list(game))

    for sheet in results, players:
        sheet.freeze_panes = "A2"
        for column, heading in zip("ABCD", sheet[1], strict=False):
            heading.font = Font(bold=True)
            sheet.column_dimensions[column].width = 22
    # As text, 1-0 is never taken for a date.
    for column, number_format in ("A", "yyyy-mm-dd"), ("D", "@"):
        results.column_dimensions[column].number_format = number_format
        for row in range(2, _READY_ROWS):
            results[f"{column}{row}"].number_format = number_format
    names = DataValidation(
        type="list", formula1=f"{quote_sheetname(players.title)}!$A$2:$A${_READY_ROWS}", showErrorMessage=True
    )
    names.error = show(Message("Add this player on the Players sheet first."))
    names.add("B2:C50000")
    outcomes = DataValidation(type="list", formula1=f'"{",".join(_RESULTS.values())}"')
    outcomes.add("D2:D50000")
    results.add_data_validation(names)
    results.add_data_validation(outcomes)

    file = BytesIO()
    book.save(file)
    return file.getvalue()
