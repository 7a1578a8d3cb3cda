"""The second part of the rule for asking: the unused columns that could change a plan’s games."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from calculator.sheets.logs.cells import remark_in
from calculator.sheets.logs.plan import DECIDING, OWN, PAIRS, Assigned, Plan, Role, Shape
from calculator.sheets.logs.propose import FIGURES, plans_for
from calculator.sheets.logs.propose_players import is_headed_as_a_key, may_hold_names
from calculator.sheets.logs.survey import PEOPLE, Survey, share
from calculator.sheets.logs.trial import Trial, Trials, bears_out
from calculator.sheets.tables.columns import UNKNOWN
from calculator.sheets.tables.profile import USUAL, Kind
from calculator.sheets.values import names, scores
from calculator.sheets.values.log_headings import Topic

_OF_RESULTS = (Topic.RESULT, Topic.PLACE, Topic.ORDINAL)
_MARKING = (Topic.DRAW, Topic.FORFEIT, Topic.RATED, Topic.UNRATED)
_UNDERSTOOD = set(Topic) - {*PEOPLE, *FIGURES, *_OF_RESULTS, *_MARKING, Topic.SET, Topic.SURNAME, Topic.UNKNOWN}
_MAX_TITLE_LENGTH = 4  # such as GM, beside a name


def objections(trials: Trials, trial: Trial) -> Iterator[int]:
    """Yields the columns that speak against a plan."""
    survey, plan = trials.survey, trial.plan
    for at in unused(survey, plan):
        if (
            adds_a_player(survey, plan, at)
            or _parts_rows(survey, trial, at)
            or _is_another_day(survey, plan, at)
            or _has_remarks(survey, plan, at)
            or (_may_decide(survey, trial, at) and not _agrees(trials, trial, at))
        ):
            yield at


def unused(survey: Survey, plan: Plan) -> list[int]:
    """Returns the columns that hold something, but have no role. Those that the user has set aside are settled."""
    return [at for at in plan.all(UNKNOWN) if at not in survey.chosen and at not in survey.all_but_empty]


def leaves_out_a_player(survey: Survey, plan: Plan) -> bool:
    return any(adds_a_player(survey, plan, at) for at in unused(survey, plan))


def adds_a_player(survey: Survey, plan: Plan, at: int) -> bool:
    meaning, kind, players = survey.meanings[at], survey.kind(at), plan.players
    if plan.shape is Shape.COLUMNS:
        is_alike = kind in {survey.kind(other) for other in players} - {Kind.TEXT}
        is_text = kind is Kind.TEXT and not _is_something_else(survey, at) and meaning.side not in PAIRS[2]
        is_a_players_own = any(survey.words[at][:1] == survey.words[other][:1] for other in players)
        holds_names = is_text and survey.shares_names(at, survey.of_kind(Kind.TEXT))
        return (is_alike and not survey.only_grows(at)) or (is_text and not is_a_players_own) or holds_names
    if not may_hold_names(survey, at) or _is_something_else(survey, at):
        return False
    if plan.shape is Shape.ROWS:
        return (
            meaning.is_wholly(*PEOPLE, Topic.SURNAME)
            and _is_no_label(survey, plan, at)
            and meaning.side not in PAIRS[2]
        )
    if survey.repeats_a_player(at, players) or (meaning.side in PAIRS[2] and kind is not Kind.TEXT):
        return False
    is_a_title = survey.profiles[at].usually(lambda cell: len(cell) <= _MAX_TITLE_LENGTH and cell.isupper())
    # One heading may stand over two columns.
    is_beside = (
        at - 1 in players and bool(survey.table.header.line) and not survey.table.headings[at] and not is_a_title
    )
    is_headed = meaning.topic in (*PEOPLE, Topic.SURNAME) and meaning.side not in PAIRS[2]
    return (is_headed and _is_no_label(survey, plan, at)) or is_beside or survey.shares_names(at, players)


def _is_no_label(survey: Survey, plan: Plan, at: int) -> bool:
    """Returns False for a column headed Team beside the players, which only says whom they play for."""
    return survey.topic(at) is not Topic.TEAM or any(
        survey.topic(other) is not Topic.NAME for other in plan.players
    )


def _is_something_else(survey: Survey, at: int) -> bool:
    meaning = survey.meanings[at]
    return meaning.is_wholly(*_UNDERSTOOD) or (meaning.topic is Topic.ASIDE and meaning.side not in PAIRS[2])


def _parts_rows(survey: Survey, trial: Trial, at: int) -> bool:
    """Returns whether a column puts the players of one game into groups, as teams or tables do."""
    is_headed = survey.topic(at) is Topic.TEAM or is_headed_as_a_key(survey, at)
    if trial.plan.shape is not Shape.ROWS or not (is_headed or survey.topic(at) is Topic.UNKNOWN):
        return False

    def has_groups(cells: Sequence[str]) -> bool:
        sizes = [len(list(own)) for _, own in groupby(sorted(filter(None, cells)))]
        return len(sizes) > 1 and (max(sizes) if is_headed else min(sizes)) > 1

    parted = share(map(has_groups, _cells_by_game(survey, trial, at)))
    return parted > (0 if is_headed else 0.5) and (is_headed or Role.TEAM not in trial.plan)


def _cells_by_game(survey: Survey, trial: Trial, at: int) -> list[list[str]]:
    rows, starts = list(survey.sample_for(trial.plan).rows), sorted(game.line for game in trial.seated)
    ends = pairwise([*starts, rows[-1].line + 1] if rows else [])
    return [[row.cells[at] for row in rows if start <= row.line < end] for start, end in ends]


def _is_another_day(survey: Survey, plan: Plan, at: int) -> bool:
    used = plan.at(Role.DATE)
    if used is None or used in survey.chosen or at not in survey.days:
        return False
    differs = any(cells[at] != cells[used] for cells in survey.rows)
    return differs and survey.unlikeliness_as_a_day(at) == survey.unlikeliness_as_a_day(used)


def _has_remarks(survey: Survey, plan: Plan, at: int) -> bool:
    """Returns whether some cell says that its game was drawn, or does not count, where no other column could."""
    remarks = (remark_in(cell) for cell in survey.profiles[at].counts if cell[0].isalpha())
    has_results = bool(plan.deciding)
    return any(found and found != scores.BYE and (found.reason or not has_results) for found in remarks)


def _may_decide(survey: Survey, trial: Trial, at: int) -> bool:
    """Returns whether a column could name a winner, or say that a game does not count."""
    plan, meaning, profile = trial.plan, survey.meanings[at], survey.profiles[at]
    if _is_something_else(survey, at) or survey.counts_up(at):
        return False
    is_named = plan.is_in_order or bool(plan.having(*PAIRS[2], Role.WON, Role.SEAT_PLACE))
    if meaning.topic in (*FIGURES, Topic.SET) and profile.kind is not Kind.TEXT:
        return _are_rival_figures(survey, plan, at, is_named)
    if meaning.topic in (*_OF_RESULTS, *_MARKING) or meaning.side in PAIRS[2]:
        return not (
            meaning.topic is Topic.PLACE and plan.shape is Shape.SIDES and max(profile.numbers, default=0) > 2
        )
    if len(profile.counts) == 1 and profile.filled == len(survey.table.rows):
        is_a_name = profile.kind is Kind.TEXT and survey.repeats_a_player(at, plan.players)
        return plan.shape is Shape.SIDES and (is_a_name or _may_be_a_verb(survey, plan, at))
    if profile.kind is Kind.NUMBER and not set(profile.numbers) <= {0, 0.5, 1, 2}:
        return not is_named and _may_be_the_figures(survey, trial, at)
    is_a_mark = profile.kind in (Kind.YES_OR_NO, Kind.NUMBER) or (
        profile.kind is Kind.RESULT and not profile.may_be_times
    )
    return is_a_mark or _may_name_a_player(survey, plan, at)


def _may_be_a_verb(survey: Survey, plan: Plan, at: int) -> bool:
    """Returns whether a column with no heading stands between the players, as in Bob fell to Ann 3-1."""
    [word] = survey.profiles[at].counts
    is_between = plan.players[0] < at < plan.players[-1] and not survey.table.headings[at]
    return is_between and word.islower() and not names.VERSUS.search(f"a {word} b")


def _are_rival_figures(survey: Survey, plan: Plan, at: int, is_named: bool) -> bool:
    if plan.shape is not Shape.SIDES:
        has_figures = any(role in DECIDING and role != Role.WON for role in plan.by_column)
        is_a_part = not survey.meanings[at].whole and any("total" in survey.words[other] for other in plan.deciding)
        return not (is_a_part or (is_named and has_figures))
    has_a_result = any(survey.topic(other) is Topic.RESULT for other in plan.deciding)
    # Sets, and points so far, are outranked by whatever else decides. One figure alone says nothing of who won.
    is_outranked = survey.topic(at) is Topic.SET or (survey.topic(at) is Topic.POINTS and has_a_result)
    has_a_twin = sum(survey.topic(other) is survey.topic(at) for other in survey.free) > 1
    is_alone = survey.kind(at) is Kind.NUMBER and not has_a_twin and is_named
    return not (
        is_alone or (is_outranked and survey.topic(plan.deciding[0] if plan.deciding else at) is not Topic.SET)
    )


def _may_be_the_figures(survey: Survey, trial: Trial, at: int) -> bool:
    """Returns whether a column of other numbers could be places, or one of two scores."""
    if trial.plan.shape is Shape.ROWS:
        games = _cells_by_game(survey, trial, at)
        return (
            share("1" in cells and max(scores.points(cell) or 0 for cell in cells) <= len(cells) for cells in games)
            > USUAL
        )
    others = [other for other in unused(survey, trial.plan) if survey.kind(other) is Kind.NUMBER and other != at]
    has_a_twin = any(survey.stem(other) == survey.stem(at) for other in others)
    return has_a_twin and not survey.holds_ratings(at) and Role.RESULT not in trial.plan


def _may_name_a_player(survey: Survey, plan: Plan, at: int) -> bool:
    if plan.shape is Shape.COLUMNS:
        everyone = {survey.table.headings[other].casefold() for other in plan.players}
        return survey.profiles[at].mostly(lambda cell: cell.casefold() in everyone)
    if survey.shares_names(at, plan.players):
        return True
    labels = {word for other in plan.players for word in survey.words[other]}
    labels |= {label[0] for label in labels} | {"a", "b"}
    return plan.shape is Shape.SIDES and survey.profiles[at].mostly(lambda cell: cell.casefold() in labels)


def _agrees(trials: Trials, trial: Trial, at: int) -> bool:
    """Returns whether some reading of the column, by itself, gives the same winners on every row."""
    others = (plan for plan in plans_for(trials.survey, _lineup(trial.plan)) if at in plan.deciding)
    alone = (
        plan
        for plan in others
        if not (plan.is_in_order or set(plan.deciding) & set(trial.plan.deciding) - set(plan.players))
    )
    return any(not other.misfits and bears_out(trial, other) for plan in alone for other in trials.of(plan)[:1])


def _lineup(plan: Plan) -> Plan:
    """Returns a plan without what it says of who won."""
    neutral: dict[str, str] = {Role.WINNER: Role.FIRST, Role.LOSER: Role.SECOND, Role.PLACE: Role.SEAT}
    neutral |= dict.fromkeys(OWN, Role.OWN_MARK)
    roles = dict.fromkeys(plan.deciding, UNKNOWN)
    roles |= {at: neutral.get(plan.by_column[at], plan.by_column[at]) for at in plan.players}
    return Plan(plan.changed(roles).by_column)


def remedies(survey: Survey, plan: Plan, at: int) -> Iterator[Assigned]:
    """Yields the roles that would let a plan take a column in, where that column marks games or dates them."""
    profile = survey.profiles[at]
    if _is_another_day(survey, plan, at):
        yield {at: Role.DATE, **dict.fromkeys(plan.all(Role.DATE), UNKNOWN)}
    elif _has_remarks(survey, plan, at):
        yield {at: Role.REMARK}
    elif profile.usually(scores.is_yes_or_no):
        is_rare = (
            profile.share(lambda cell: scores.tidy(cell) in scores.YES) * profile.filled
            <= len(survey.table.rows) / 2
        )
        roles = [Role.DRAW] * (plan.is_in_order and plan.shape is Shape.SIDES) + [
            Role.UNRATED if is_rare else Role.RATED
        ]
        yield from ({at: role} for role in roles if role not in plan)
