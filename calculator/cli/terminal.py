"""What the commands print for a person to read."""

import re
import shlex
import sys
import unicodedata
from collections.abc import Iterator, Sequence

from calculator.cli.options import option_name
from calculator.club.forecast import ADVISED_K
from calculator.i18n.languages import show
from calculator.i18n.messages import Message, Plural
from calculator.numbers import grouped
from calculator.presenters import club, event, forecast
from calculator.presenters.left_out import doubtful_rows
from calculator.sheets.advice import has_advice
from calculator.sheets.logs.by_hand import all_menus
from calculator.sheets.rate import Progress
from calculator.sheets.rated import RatedSheet
from calculator.sheets.report import ByHand, Question, column_letters

# A name or a cell must not be able to move the cursor, retitle the window or reverse the line.
CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")

_LARGE_GAMES = 10_000
_LARGE_CHARACTERS = 400_000
_MAX_OPTIONS = 12
_CLEAR_LINE = "\r\x1b[K"


def tell(text: str) -> None:
    """Prints to standard error, which keeps it out of a redirected table or file."""
    if sys.stderr:
        print(CONTROLS.sub("", show(text)), file=sys.stderr)


class ProgressLine:
    """One line on a terminal that says what is being done, for a sheet that is large enough to wait for."""

    _is_shown = False

    def __call__(self, work: Progress) -> None:
        if work.games > _LARGE_GAMES:
            self.say(Message("Rating {games} games…", games=grouped(work.games)))
        elif work.characters > _LARGE_CHARACTERS:
            self.say(Message("Reading the games…"))

    def say(self, text: Message) -> None:
        if sys.stderr and sys.stderr.isatty():
            self._is_shown = True
            print(_CLEAR_LINE + show(text), end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._is_shown:
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)


def standings_table(sheet: RatedSheet) -> str:
    headings = [Message("Rank"), Message("Name"), Message("Old rating"), Message("Games"), Message("Score")]
    rows: list[Sequence[str]] = [[*headings, Message("Change"), Message("New rating")]]
    for row in map(event.row, sheet.players):
        rows.append([row.rank, row.name, row.old_rating, row.games, row.score, row.change.text, row.new_rating])
    heading = event.heading(sheet.rated_season, len(sheet.rated_season.event.matches))
    return "\n".join([show(heading), "", *_table(rows, names_at=1), ""])


def advice(sheet: RatedSheet) -> Iterator[str]:
    """Yields the lines that say how well a ladder predicts its games."""
    if not has_advice(sheet):
        yield Message("There is advice only for a ladder under plain Elo. Add --order running.")
        return
    found = forecast.prediction(sheet)
    yield from ("", forecast.TITLE, found.verdict, "")
    yield from _table([forecast.HEADINGS, *found.rows], names_at=0)
    yield from (found.too_few, found.advice, found.reason, found.effect)
    if found.use:
        yield f"  --k {ADVISED_K} --boost {found.use}"


def remarks(sheet: RatedSheet, verbose: bool, is_a_page: bool) -> Iterator[str]:
    """Yields what there is to say of a rated sheet. Cron mails any output, so a good run has none unless asked."""
    doubtful = doubtful_rows(sheet, in_full=True)
    yield from doubtful.rows
    if doubtful.tabs:
        yield Plural(
            "{count} tab that may hold games is not counted.",
            "{count} tabs that may hold games are not counted.",
            doubtful.tabs,
        )
    for question in (question for report in sheet.reports for question in report.open_offers):
        yield question.text
        yield from _options(question)
    if is_a_page and (left_out := club.other_views(sheet)[1]):
        yield left_out
    if not verbose:
        yield from (note for report in sheet.reports for note in report.assumed)
        return
    yield from sheet.notes
    if not_counted := len(sheet.left_out):
        yield Plural("{count} game was not counted.", "{count} games were not counted.", not_counted)
    for report in (report for report in sheet.reports if report.unused):
        yield Plural("{count} line was not used:", "{count} lines were not used:", report.unused_count)
        yield from report.unused


def doubts(sheet: RatedSheet) -> Iterator[str]:
    """Yields the lines that say what is wrong, and which option answers each question."""
    for problem in sheet.problems:
        yield problem.text
        if ".column." in problem.control:
            yield from _column_help(sheet)
        elif (screen := sheet.reports[1].by_hand) and problem.control == screen.id:
            yield from _by_hand(screen)
        elif problem.control and "." not in problem.control and not problem.control.endswith("_file"):
            yield f"  {option_name(problem.control)}"
    for question in sheet.questions:
        yield question.text
        yield from ("    " + " | ".join(cells) for cells in (question.example, *question.rows) if any(cells))
        yield from _options(question)
    if any(question.topic.startswith("who ") for question in sheet.questions):
        yield Message("To take every new name as a new player, add --add-newcomers.")


def _options(question: Question) -> Iterator[str]:
    options = list(question.options.items())
    for value, label in options[:_MAX_OPTIONS] if question.topic else options:
        given = (
            f"--answer {shlex.quote(f'{question.id}={value}')}"
            if "." in question.id
            else f"{option_name(question.id)} {value}"
        )
        yield f"  {given}    {show(label)}"
    if question.topic and len(options) > _MAX_OPTIONS:
        yield "  " + show(Message("For all the choices, add --format json."))


def _by_hand(screen: ByHand) -> Iterator[str]:
    """Yields the by-hand screen as options: the columns as they now stand, then every shape's roles."""
    headings = [column.heading for column in screen.columns]
    for column in screen.columns:
        letter = column_letters(int(column.control.split(".")[2]) - 1)
        name = column.heading if headings.count(column.heading) == 1 else letter
        yield f"  --column {shlex.quote(f'{name}={column.role}')}    {', '.join(column.cells)[:60]}"
    yield from (f"    {show(game)}" for game in screen.games)
    for shape, roles in all_menus():
        yield ""
        yield shape
        yield from (f"  {role:12} {show(label)}" for role, label in roles.items())


def _column_help(sheet: RatedSheet) -> Iterator[str]:
    columns = [column for report in sheet.reports if report.stopped for column in report.columns if column.control]
    for column in columns:
        yield f"  --answer {column.control}=ROLE    {column.heading}: {', '.join(column.cells)[:60]}"
    for column in columns[:1]:
        yield from (f"    {role}: {show(label)}" for role, label in column.roles.items())


def _table(rows: Sequence[Sequence[str]], names_at: int) -> list[str]:
    cells = [[CONTROLS.sub("", show(cell)) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(_aligned(row, widths, names_at)) for row in cells]


def _aligned(cells: Sequence[str], widths: Sequence[int], names_at: int) -> Iterator[str]:
    """Yields a row's cells at their columns' widths, with the name on the left and figures on the right."""
    for at, (cell, width) in enumerate(zip(cells, widths, strict=True)):
        padding = " " * (width - _width(cell))
        yield cell + padding if at == names_at else padding + cell


def _width(text: str) -> int:
    letters = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)
