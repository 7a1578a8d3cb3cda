"""Columns that a reading does not use, but that could change a rating."""

import re

from calculator.i18n.messages import Message
from calculator.sheets.context import handicaps_of
from calculator.sheets.layouts.log.roles import PAIRS, pair_in
from calculator.sheets.layouts.log.survey import Survey
from calculator.sheets.tables import columns
from calculator.sheets.tables.columns import Doubt, Roles, name_of
from calculator.sheets.tables.profile import Kind
from calculator.sheets.values import scores
from calculator.sheets.values.headings import is_heading_of
from calculator.systems import SYSTEMS

_FORFEIT = re.compile(scores.FORFEIT_WORDS)


def doubt_about(survey: Survey, at: int, roles: Roles) -> Doubt | None:
    table, context, profile = survey.table, survey.context, survey.profiles[at]
    pair, column = pair_in(roles.by_column), name_of(table, at)
    is_a_handicap = any(
        is_heading_of(spec, table.headings[at]) for one in SYSTEMS.values() for spec in handicaps_of(one)
    )
    if is_a_handicap and not context.handicaps and profile.counts.keys() - {"0", "-"}:
        text = Message(
            "The column {column} is a handicap, which {system} does not rate. "
            "Choose another system, or do without it",
            column=column,
            system=context.system.name,
        )
        return Doubt(text, {})
    if not pair or not survey.means(at, "", "result", "input"):
        return None
    for spec in context.handicaps:
        if spec.name not in roles and columns.suit(table, at, spec) and not survey.counts_up(at):
            return columns.may_be(table, at, spec.name, spec.column)
    if "forfeit" not in roles and profile.share(lambda cell: _FORFEIT.fullmatch(scores.tidy(cell))) > 0.5:
        return Doubt(Message("Does the column {column} mark forfeits?", column=column), {"forfeit": Message("Yes")})
    # Beside a winner and a loser, only another column can say that a game was drawn.
    marks_some = profile.kind is Kind.YES_OR_NO and profile.share(lambda cell: scores.tidy(cell) in scores.YES)
    says_draw = profile.share(lambda cell: scores.own_result(cell) == "draw" and len(cell) > 1)
    if (
        pair == PAIRS[2]
        and not any(role in roles for role in ("draw", "score-a", "result"))
        and (marks_some or says_draw)
    ):
        role = "result" if says_draw else "draw"
        return Doubt(Message("Does the column {column} mark draws?", column=column), {role: Message("Yes")})
    return _about_ratings(survey, at, roles, pair)


def _about_ratings(survey: Survey, at: int, roles: Roles, pair: tuple[str, str]) -> Doubt | None:
    """Two columns of large numbers may be the two players' ratings, which matter only where the list lacks them."""
    scale = survey.context.system.scale.rating
    large = [
        other
        for other in survey.numbers
        if roles.by_column[other] in (columns.UNKNOWN, "rating-a", "rating-b")
        and survey.holds_ratings(other)
        and not survey.is_afterwards(other)
        and scale.holds(survey.profiles[other].numbers[-1])
    ]
    sides = [roles.by_column.index(side) for side in pair]
    if at not in large or len(large) != 2 or "partner-a" in roles or all(map(survey.is_listed, sides)):
        return None
    is_the_first_sides = (at == large[0]) == (sides[0] < sides[1])
    return columns.may_be_ratings(survey.table, at, "rating-a" if is_the_first_sides else "rating-b")
