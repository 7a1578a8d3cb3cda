"""Columns that were added to a log after its link was made. They never change how the old rows are read."""

from collections.abc import Sequence

from calculator.i18n.messages import Message
from calculator.sheets.logs.cells import named
from calculator.sheets.logs.plan import GAME_FIGURES, OWN, SEAT_FIGURES, SEATS, SETS, Plan, Role, Shape
from calculator.sheets.logs.propose_players import is_unlike
from calculator.sheets.logs.survey import Survey
from calculator.sheets.report import UNUSED
from calculator.sheets.tables.columns import name_of
from calculator.sheets.tables.profile import Kind
from calculator.sheets.values import scores
from calculator.sheets.values.log_headings import LOSER, WINNER, Meaning, Topic
from calculator.sheets.written import WrittenGame

_MORE_OF_THE_SAME = (*SEATS, *SEAT_FIGURES, *SETS)


def role_of(survey: Survey, at: int) -> str:
    """Returns a new column's role. It has one only as another seat, set, player or game."""
    pinned = {other: column.role for other, column in survey.table.pinned.items()}
    for other, role in pinned.items():
        if role in _MORE_OF_THE_SAME and survey.stem(at) and survey.stem(at) == survey.stem(other):
            return role
    own = [other for other, role in pinned.items() if role in (*OWN, *GAME_FIGURES)]
    if not (own and survey.table.headings[at]) or survey.kind(at) not in (Kind.EMPTY, *map(survey.kind, own)):
        return UNUSED
    if pinned[own[0]] in GAME_FIGURES:
        return pinned[own[0]] if survey.topic(at) in map(survey.topic, own) else UNUSED
    is_a_name = survey.is_listed(survey.table.headings[at]) or not survey.meanings[at].whole
    is_a_newcomer = 2 * survey.profiles[at].filled <= len(survey.table.rows) and not is_unlike(
        survey, at, [*own, at]
    )
    return pinned[own[0]] if is_a_name and is_a_newcomer else UNUSED


def report_contradictions(survey: Survey, plan: Plan, games: Sequence[WrittenGame]) -> None:
    """Makes a problem of each row on which a new column says otherwise than the reading does."""
    table = survey.table
    added = [at for at in survey.columns if at not in table.pinned and plan.by_column[at] == UNUSED]
    for at in (at for at in added if survey.meanings[at].whole):
        cells = {line: cells[at] for line, cells in table.rows if cells[at]}
        for game in (game for game in games if game.line in cells and not game.not_rated):
            if _contradicts(survey.meanings[at], cells[game.line], game, plan):
                problem = Message(
                    "The new column {column} says otherwise than the rest of this row", column=name_of(table, at)
                )
                survey.context.report.add(game.line, problem)


def _contradicts(meaning: Meaning, cell: str, game: WrittenGame, plan: Plan) -> bool:
    places, said = [side.place for side in game.sides], scores.outcome(cell)
    is_named = named(cell, [side.players for side in game.sides])
    if meaning.topic is Topic.RATED:
        return scores.tidy(cell) in scores.NO
    if meaning.topic in (Topic.UNRATED, Topic.FORFEIT):
        return scores.tidy(cell) not in scores.NO
    if meaning.topic is Topic.DRAW:
        return scores.tidy(cell) not in scores.NO and len(set(places)) > 1
    if meaning.topic not in (Topic.NAME, Topic.PARTNER, Topic.RESULT) or plan.shape is Shape.ROWS:
        return False
    if meaning.topic is not Topic.RESULT and meaning.side not in (WINNER, LOSER):
        return not any(is_named)  # another player
    if any(is_named):
        wanted = max(places) if meaning.side == LOSER else min(places)
        return len(set(places)) == 1 or any(
            own and place != wanted for own, place in zip(is_named, places, strict=True)
        )
    if said and said.scores and Role.WINNER in plan and said.result != "draw":
        return False  # it may be written winner first
    return not (said and len(places) == 2 and said.result == game.sides[0].result_against(game.sides[1]))
