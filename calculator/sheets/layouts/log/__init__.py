"""A club's own log, in whatever shape and language. Each shape guesses at the columns, and the guesses are tried.

If one reading is sure it is used. Otherwise the user is asked once, with one real row under each reading.
"""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import groupby, islice
from typing import NoReturn, Protocol

from calculator.i18n.messages import SEMICOLON, Message, joined
from calculator.model import Side
from calculator.sheets.context import Context
from calculator.sheets.layouts.log import player_columns, player_rows, seats, two_sides, typed_cell
from calculator.sheets.layouts.log.above import with_rows_above
from calculator.sheets.layouts.log.doubts import doubt_about
from calculator.sheets.layouts.log.pairings import with_pairings_split
from calculator.sheets.layouts.log.roles import PAIRS, REPEATED, labels_for, pair_in
from calculator.sheets.layouts.log.rows import Rows
from calculator.sheets.layouts.log.survey import Guess, Survey
from calculator.sheets.report import UNUSED, Report
from calculator.sheets.sentences import sentence
from calculator.sheets.tables import columns
from calculator.sheets.tables.columns import Roles
from calculator.sheets.tables.header import Header
from calculator.sheets.tables.profile import Kind
from calculator.sheets.tables.table import Table
from calculator.sheets.written import Results, WrittenGame, within_limits

SHAPE_TOPIC = "shape"

_TRIAL_ROWS = 60
_MAX_READINGS = 8
_MAX_OF_ONE_SHAPE = 6
_BY_HAND = "columns"
_NO_PART = (UNUSED, "category", "season", "date", "time")


class Shape(Protocol):
    """A module that guesses at one shape of log, and reads it."""

    LAYOUT: Message

    def guesses(self, survey: Survey) -> Iterator[Guess]: ...

    def fits(self, roles: Roles) -> bool: ...

    def read(self, rows: Rows) -> Iterator[WrittenGame]: ...


# The registry. A set of roles is read by the first shape that it fits.
SHAPES: tuple[Shape, ...] = (typed_cell, player_rows, player_columns, seats, two_sides)


def has_known_headings(header: Header) -> bool:
    """Whether the headings alone show that this is a table of games."""
    sides = [heading.side or "any" for heading in header.meanings if heading.meaning == "name"]
    places = [heading for heading in header.meanings if heading.meaning == "place"]
    unnumbered = sides.count("any") + sides.count("first") + sides.count("second") == 2 and "any" in sides
    has_a_team = any(heading.casefold() == "team" for heading in header.headings)
    return len(places) > 1 or pair_in(sides) is not None or (unnumbered and not has_a_team)


def read(table: Table, context: Context) -> Results:
    report = context.report
    table, typed_above = with_rows_above(table, context)
    survey, guesses = _survey(table, context)
    if split := with_pairings_split(survey, guesses):
        table = split
        survey, guesses = _survey(table, context)
    is_by_hand = any(role not in _NO_PART for role in _chosen_roles(table, context).values())
    sure = [] if any(guess.casts_doubt for guess in guesses) else [guess for guess in guesses if guess.sure]
    if len(sure) == 1 or is_by_hand or not guesses:
        found = _roles(survey, next(iter(sure or guesses), Guess({}, False)))
    else:
        found = _ask(survey, sure or guesses)
    roles = _settle(survey, found, ask=True)
    shape = _shape_of(roles) or _refuse(survey)
    report.layout = shape.LAYOUT
    games = within_limits(shape.read(Rows(table, roles, context)))
    pair = pair_in(roles.by_column) if shape is two_sides else None
    return Results(
        [*typed_above, *games] if typed_above else games,
        has_colours=pair == PAIRS[0],
        may_be_mirrored=pair == PAIRS[1],
    )


def _survey(table: Table, context: Context) -> tuple[Survey, list[Guess]]:
    unused = [at for at, role in _chosen_roles(table, context).items() if role == UNUSED]
    survey = Survey(table, unused, context)
    return survey, [guess for shape in reversed(SHAPES) for guess in shape.guesses(survey)]


def _chosen_roles(table: Table, context: Context) -> dict[int, str]:
    return columns.chosen_roles(table, labels_for((), context), context.report)


def _roles(survey: Survey, guess: Guess) -> list[str]:
    return [guess.roles.get(at, role) for at, role in enumerate(survey.base)]


def _settle(survey: Survey, found: Sequence[str], ask: bool) -> Roles:
    def doubt(at: int, roles: Roles) -> columns.Doubt | None:
        return doubt_about(survey, at, roles) if ask and at in survey.free else None

    return columns.settle(
        survey.table, found, labels_for(found, survey.context), doubt, survey.context.report, REPEATED
    )


def _ask(survey: Survey, guesses: Sequence[Guess]) -> list[str]:
    """Returns the roles of the reading that the user chooses.

    Readings that the first rows do not bear are left out.
    """
    report, table = survey.context.report, survey.table
    readings = _tried(survey, guesses)
    if not readings or (len(readings) == 1 and guesses[0].sure):
        return next((roles for roles, _ in readings), _roles(survey, guesses[0]))
    # The row to show is the one on which the readings differ most.
    line = max(readings[0][1], key=lambda line: _variety(readings, line))
    # Readings that this row does not tell apart need a second row.
    lines = [line, max(readings[0][1], key=lambda other: _variety(readings, line, other))]
    lines = lines[: 1 + (_variety(readings, *lines) > _variety(readings, line))]
    by_value = {sha256(" ".join(roles).encode()).hexdigest()[:8]: (roles, games) for roles, games in readings}
    options: dict[str, str] = {
        value: joined(SEMICOLON, [games[line] for line in lines if line in games] or [next(iter(games.values()))])
        for value, (_, games) in by_value.items()
    }
    options[_BY_HAND] = Message("Something else: let me choose each column")
    example = [cell for row in table.rows if row.line in lines for cell in row.cells if cell]
    answer = report.ask(
        f"{SHAPE_TOPIC} {table.headings}", 0, Message("How should this row be read?"), options, example
    )
    if answer and answer in by_value:
        return by_value[answer][0]
    _settle(survey, readings[0][0], ask=False)
    if answer == _BY_HAND:
        # The menus send their roles even if the user leaves them as they are.
        report.columns = [column._replace(chosen=True) for column in report.columns]
        columns.refuse(report, Message("Choose what each column holds"))
    return report.halt()


def _variety(readings: Sequence[tuple[list[str], dict[int, Message]]], *lines: int) -> int:
    """Returns in how many different ways these rows are read."""
    return len({tuple(games[line] for line in lines) for _, games in readings if games.keys() >= set(lines)})


def _tried(survey: Survey, guesses: Sequence[Guess]) -> list[tuple[list[str], dict[int, Message]]]:
    """Returns the different readings that make games of the first rows, each with its sentences by line."""
    sample = survey.table.with_rows(survey.table.rows[:_TRIAL_ROWS])
    readings: list[tuple[list[str], dict[int, Message]]] = []
    for guess in _a_few_of_each_shape(survey, guesses):
        roles = _roles(survey, guess)
        games = {game.line: sentence(_named(game)) for game in _trial(sample, Roles(roles), survey.context)}
        if games and all(games != other for _, other in readings):
            readings.append((roles, games))
    most = max((len(games) for _, games in readings), default=0)
    # With a row for each player, the same rows make fewer games.
    enough = [(roles, games) for roles, games in readings if len(games) >= 0.6 * most or "player" in roles]
    return enough[:_MAX_READINGS]


def _a_few_of_each_shape(survey: Survey, guesses: Sequence[Guess]) -> Iterator[Guess]:
    """Many readings of one shape must not crowd out the best of another."""
    for _, own in groupby(guesses, lambda guess: _shape_of(Roles(_roles(survey, guess)))):
        yield from islice(own, _MAX_OF_ONE_SHAPE)


def _shape_of(roles: Roles) -> Shape | None:
    return next((shape for shape in SHAPES if shape.fits(roles)), None)


def _trial(sample: Table, roles: Roles, context: Context) -> list[WrittenGame]:
    """Returns the sound games that these roles give. Any question that they raise is thrown away."""
    report = Report(context.report.box, context.report.answers, live=True)
    games: list[WrittenGame] = []
    with report.reading():
        if shape := _shape_of(roles):
            games += shape.read(Rows(sample, roles, context._replace(report=report)))
    return [game for game in games if not game.not_rated and _has_nobody_twice(game)]


def _has_nobody_twice(game: WrittenGame) -> bool:
    sides = [{entry.name.casefold() for entry in side.players} for side in game.sides]
    return len(set().union(*sides)) == sum(map(len, sides))


def _named(game: WrittenGame) -> list[Side[str]]:
    return [Side(tuple(entry.name for entry in side.players), side.place, side.score) for side in game.sides]


def _refuse(survey: Survey) -> NoReturn:
    people = [at for at in survey.plain_texts if survey.profiles[at].filled == len(survey.profiles[at].counts)]
    if len(people) == 1 and survey.of_kind(Kind.NUMBER) and not survey.name_groups:
        problem = Message(
            "This looks like a table of standings, which holds no games. Use the sheet that lists the games"
        )
    else:
        problem = Message("The games were not found. Choose the columns that hold the players and the results")
    columns.refuse(survey.context.report, problem)
