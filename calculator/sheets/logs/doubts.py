"""Columns that have no bearing on who won, but could change a rating: handicaps, and the players' own ratings."""

from calculator.i18n.messages import Message
from calculator.sheets.context import handicaps_of
from calculator.sheets.logs.plan import Plan, Role
from calculator.sheets.logs.survey import Survey
from calculator.sheets.tables import columns
from calculator.sheets.tables.columns import UNKNOWN, Doubt, Roles, name_of
from calculator.sheets.tables.profile import Kind
from calculator.sheets.values.headings import is_heading_of
from calculator.sheets.values.log_headings import Topic
from calculator.systems import SYSTEMS


def doubt_about(survey: Survey, at: int, roles: Roles) -> Doubt | None:
    table, context, plan = survey.table, survey.context, Plan(roles.by_column)
    handicaps = (spec for system in SYSTEMS.values() for spec in handicaps_of(system))
    is_a_handicap = any(is_heading_of(spec, table.headings[at]) for spec in handicaps)
    if is_a_handicap and not context.handicaps and survey.profiles[at].counts.keys() - {"0", "-"}:
        text = Message(
            "The column {column} is a handicap, which {system} does not rate. "
            "Choose another system, or do without it",
            column=name_of(table, at),
            system=context.system.name,
        )
        return Doubt(text, {})
    if not plan.pair or survey.topic(at) is not Topic.UNKNOWN:
        return None
    for spec in context.handicaps:
        if spec.name not in plan and columns.suit(table, at, spec) and not survey.counts_up(at):
            return columns.may_be(table, at, spec.name, spec.column)
    return _about_ratings(survey, at, plan)


def _about_ratings(survey: Survey, at: int, plan: Plan) -> Doubt | None:
    """Returns a question about two columns of large numbers, which may be ratings that the players list lacks."""
    scale = survey.context.system.scale.rating
    large = [
        other
        for other in plan.having(UNKNOWN, Role.RATING_A, Role.RATING_B)
        if survey.kind(other) is Kind.NUMBER
        and survey.topic(other) is Topic.UNKNOWN
        and survey.holds_ratings(other)
        and all(map(scale.holds, survey.profiles[other].numbers[-1:]))
    ]
    are_listed = all(survey.profiles[side[0]].mostly(survey.is_listed) for side in plan.sides)
    if at not in large or len(large) != 2 or Role.PARTNER_A in plan or are_listed:
        return None
    is_the_first_sides = (at == large[0]) == (plan.sides[0] < plan.sides[1])
    return columns.may_be_ratings(survey.table, at, Role.RATING_A if is_the_first_sides else Role.RATING_B)
