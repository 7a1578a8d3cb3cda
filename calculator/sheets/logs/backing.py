"""The first part of the rule for asking: whether understood headings, or content with one meaning, back a plan."""

from collections.abc import Sequence

from calculator.sheets.logs.duels import sides_in
from calculator.sheets.logs.plan import OWN, PAIRS, RESULTS, SEATS, Plan, Role, Shape
from calculator.sheets.logs.propose import FIGURES
from calculator.sheets.logs.propose_players import is_headed_as_a_key, is_unlike
from calculator.sheets.logs.rank import are_places
from calculator.sheets.logs.seats import names_in, places_by_heading
from calculator.sheets.logs.survey import FEW_ROWS, PEOPLE, Survey
from calculator.sheets.logs.trial import Trial
from calculator.sheets.logs.typed_line import name_and_score
from calculator.sheets.tables.profile import Kind
from calculator.sheets.values import names, scores
from calculator.sheets.values.log_headings import LOSER, WINNER, Topic

_MAX_WORDS_IN_A_NAME = 3
_TYPED_COLUMNS = 3  # Ann, Bob, W is a typed line, whose result is the first player's


def players_are_backed(survey: Survey, plan: Plan) -> bool:
    """Returns whether the headings, the cells or the user's roles show that the plan's columns hold the players."""
    if all(at in survey.chosen for at in plan.players) and plan.shape is not Shape.ROWS:
        return True
    if Role.TYPED in plan:
        figures = [at for at in survey.of_kind(Kind.NUMBER) if not survey.meanings[at].whole]
        return survey.topic(plan.players[0]) is not Topic.ASIDE and len(figures) < 2
    if Role.PAIRING in plan:
        return _holds_pairings(survey, plan.players[0])
    checks = {Shape.SIDES: _sides, Shape.SEATS: _seats, Shape.ROWS: _rows, Shape.COLUMNS: _columns}
    return plan.shape in checks and checks[plan.shape](survey, plan)


def winners_are_backed(survey: Survey, plan: Plan) -> bool:
    by_role = {
        role: plan.all(role) for role in {plan.by_column[at] for at in plan.deciding if at not in survey.chosen}
    }
    return (
        plan.decides
        and not plan.answers
        and (not plan.is_in_order or _order(survey, plan))
        and (plan.is_in_order or bool(plan.deciding) or _has_scores_in_cells(survey, plan))
        and all(_deciding(survey, plan, role, columns) for role, columns in by_role.items())
    )


def figures_suit_their_role(survey: Survey, trial: Trial) -> bool:
    """Returns False for scores that always run 1, 2, 3, since they may be places."""
    plan = trial.plan
    if all(at in survey.chosen for at in plan.deciding) or plan.shape is Shape.SIDES or plan.naming is not None:
        return True
    figures = [[side.score for side in game.sides if side.score is not None] for game in trial.games]
    return not (are_places(figures) and (max(map(len, figures)) > 2 or plan.shape is Shape.COLUMNS))


def _is_headed_as_a_name(survey: Survey, at: int) -> bool:
    meaning = survey.meanings[at]
    if survey.kind(at) is Kind.NUMBER:
        return at in survey.chosen or meaning.is_wholly(Topic.ID)
    return at in survey.chosen or meaning.is_wholly(*PEOPLE, Topic.SURNAME, Topic.ID)


def _holds_pairings(survey: Survey, at: int) -> bool:
    """Returns whether a column has two sides in each cell. Ann - Red may only be a player and her colour."""
    cells = [cells[at] for cells in survey.rows if cells[at]]
    sides = list(map(sides_in, cells))
    says_versus = any(found[0].strip()[0].isalpha() for cell in cells if (found := names.VERSUS.search(cell)))
    return says_versus or not {first for first, _ in sides}.isdisjoint(second for _, second in sides)


def _sides(survey: Survey, plan: Plan) -> bool:
    columns = sorted((*plan.sides[0], *plan.sides[1]))
    if all(_is_headed_as_a_name(survey, at) for at in columns):
        topics = {survey.topic(at) for at in columns}
        has_sides = len(columns) == 2 and any(survey.meanings[at].side for at in columns)
        is_mixed = Topic.TEAM in topics and len(topics) > 1 and not has_sides
        # Headings such as Winner and Player 2 are not those of two sides.
        results = {survey.meanings[at].side for at in columns} & {WINNER, LOSER}
        is_whole = len(results) != 1 and (not results or plan.is_in_order or not plan.decides)
        return survey.headed_sides(columns) == plan.sides and is_whole and not is_mixed
    return len(columns) == 2 and plan.sides[0] < plan.sides[1] and _are_the_only_names(survey, plan, columns)


def _are_the_only_names(survey: Survey, plan: Plan, columns: Sequence[int]) -> bool:
    if any(
        survey.kind(at) is not Kind.TEXT or survey.meanings[at].side in (WINNER, LOSER, "black") for at in columns
    ):
        return False
    if any(survey.shares_names(at, columns) for at in columns):
        return True
    others = [at for at in survey.of_kind(Kind.TEXT) if at not in columns and survey.topic(at) is Topic.UNKNOWN]
    is_open = all(survey.topic(at) in (Topic.UNKNOWN, *PEOPLE) for at in columns)
    return _is_like_typed_lines(survey) or (
        len(survey.rows) < FEW_ROWS and is_open and not set(others) - set(plan.deciding)
    )


def _is_like_typed_lines(survey: Survey) -> bool:
    return not survey.table.header.line and sum(bool(one.filled) for one in survey.profiles) == _TYPED_COLUMNS


def _seats(survey: Survey, plan: Plan) -> bool:
    columns = [at for at in plan.having(*SEATS) if at not in survey.chosen]
    if Role.PLACE in plan and len(plan.players) == 1:
        return survey.profiles[plan.players[0]].usually(lambda cell: ">" in cell) or columns == []
    is_doubles = len(plan.players) > 2 and survey.headed_sides(plan.players) and not plan.is_in_order
    are_said = plan.decides and not plan.is_in_order and any(survey.meanings[at].side in PAIRS[2] for at in columns)
    # Beside Player 1 and Player 2, a bare Name may be that of the match.
    bare = [at for at in columns if not (survey.meanings[at].marks or survey.meanings[at].side)]
    has_a_stranger = len(bare) < len(columns) and not all(survey.shares_names(at, plan.players) for at in bare)
    are_headed = all(_is_headed_as_a_name(survey, at) for at in columns)
    return are_headed and not (is_doubles or are_said or has_a_stranger)


def _rows(survey: Survey, plan: Plan) -> bool:
    def is_headed(at: int) -> bool:
        role, meaning = plan.by_column[at], survey.meanings[at]
        if role == Role.PLAY:
            return is_headed_as_a_key(survey, at) or survey.counts_up(at)
        return (
            meaning.is_wholly(Topic.TEAM)
            if role == Role.TEAM
            else _is_headed_as_a_name(survey, at) and not meaning.side
        )

    columns = plan.having(Role.PLAYER, Role.PLAY, Role.TEAM)
    return bool(plan.having(Role.PLAY, Role.DATE)) and all(at in survey.chosen or is_headed(at) for at in columns)


def _columns(survey: Survey, plan: Plan) -> bool:
    columns = plan.having(*OWN)
    headings = names_in([survey.table.headings[at] for at in columns])

    def is_a_name(at: int, heading: str) -> bool:
        words = names.words(heading)
        is_plain = len(words) <= _MAX_WORDS_IN_A_NAME and not any(map(str.isdecimal, words)) and "(" not in heading
        is_unknown = not survey.meanings[at].whole and (
            heading != survey.table.headings[at] or survey.topic(at) is Topic.UNKNOWN
        )
        return survey.is_listed(heading) or (is_plain and is_unknown and not is_unlike(survey, at, columns))

    # A column for each player's rating, or for each of one player's figures, is never blank.
    has_absences = any(not cells[at] for cells in survey.rows for at in columns)
    has_more = len(plan.having(Role.DATE, Role.CATEGORY, Role.PLAY, Role.WINNER)) > 0
    is_plain = has_absences or (has_more and not any(map(survey.holds_ratings, columns)))
    has_names_in_cells = Role.OWN_MARK in plan and plan.decides and Kind.TEXT in map(survey.kind, columns)
    are_names = all(
        at in survey.chosen or is_a_name(at, heading) for at, heading in zip(columns, headings, strict=True)
    )
    return are_names and not has_names_in_cells and (is_plain or all(map(survey.is_listed, headings)))


def _order(survey: Survey, plan: Plan) -> bool:
    """Returns whether the headings say that the names stand in the order in which they finished."""
    if all(at in survey.chosen for at in plan.players):
        return True
    sides = [survey.meanings[at].side for at in plan.players]
    if Role.OTHER in plan:
        said = [side for at, side in zip(plan.players, sides, strict=True) if plan.by_column[at] == Role.WINNER]
        return said == [WINNER] and len(plan.players) == 2 and LOSER not in sides
    if Role.PLACE in plan:
        ordinals = [at for at in plan.players if survey.topic(at) is Topic.ORDINAL]
        places = sorted(places_by_heading([survey.table.headings[at] for at in plan.players]))
        is_headed = len(ordinals) + sides.count(WINNER) + (LOSER in sides) == len(sides) and bool(ordinals)
        return (len(sides) == 1 and players_are_backed(survey, plan)) or (is_headed and places[0] == 1)
    first, second = (survey.meanings[side[0]] for side in plan.sides)
    topics = list(map(survey.topic, survey.columns))
    are_ordinals = first.topic is second.topic is Topic.ORDINAL and (first.marks, second.marks) == (("1",), ("2",))
    return (first.side, second.side) == (WINNER, LOSER) or (are_ordinals and topics.count(Topic.ORDINAL) == 2)


def _has_scores_in_cells(survey: Survey, plan: Plan) -> bool:
    cells = [cells[at] for cells in survey.rows for at in plan.players if cells[at]]
    return Role.SCORED_SEAT in plan or all(name_and_score(name) for cell in cells for name in survey.members(cell))


def _deciding(survey: Survey, plan: Plan, role: str, columns: Sequence[int]) -> bool:
    """Returns whether the columns that have this role are headed so."""
    meanings = [survey.meanings[at] for at in columns]
    if role in RESULTS:
        return _result(survey, plan, columns[0])
    if role in PAIRS[2]:
        return _naming(survey, plan, columns[0])
    if role in (Role.SCORE_A, Role.SCORE_B):
        both = [*plan.all(Role.SCORE_A), *plan.all(Role.SCORE_B)]
        is_own = meanings[0].is_wholly(*FIGURES) and not (
            meanings[0].marks and _is_conceded(survey, plan, columns[0])
        )
        return is_own and survey.shared_out(both, plan.sides) == both
    if role in (Role.SEAT_SCORE, Role.SEAT_PLACE):
        topics = FIGURES if role == Role.SEAT_SCORE else (Topic.PLACE,)
        seats = [[at] for at in plan.having(*SEATS)]
        is_in_turn = len(columns) == 1 or survey.shared_out(columns, seats) == list(columns)
        are_own = not any(_is_conceded(survey, plan, at) for at in columns)
        return all(meaning.is_wholly(*topics) for meaning in meanings) and is_in_turn and are_own
    if role == Role.WON:
        is_a_result = meanings[0].is_wholly(Topic.RESULT) and not _is_conceded(survey, plan, columns[0])
        return is_a_result or (meanings[0].is_wholly(Topic.NAME) and meanings[0].side == WINNER)
    if role == Role.SET:
        return _sets(survey, plan, columns)
    has_figures = {Kind.TEXT, Kind.YES_OR_NO}.isdisjoint(map(survey.kind, columns))
    return role == Role.TYPED or (role == Role.OWN_SCORE and has_figures)


def _is_conceded(survey: Survey, plan: Plan, at: int) -> bool:
    """Returns whether a column may count against its player, as under Goals against or Points lost."""
    side = survey.meanings[at].side
    return side in ("second", LOSER) and all(survey.meanings[other].side != side for other in plan.players)


def _sets(survey: Survey, plan: Plan, columns: Sequence[int]) -> bool:
    are_sets = all(survey.meanings[at].is_wholly(Topic.SET, *FIGURES) for at in columns)
    are_the_seconds = all(survey.named_first(at, plan.sides_as_read) == 1 for at in columns)
    return are_sets and not (are_the_seconds or _runs_backwards(plan) or _is_numbered_backwards(survey, plan))


def _naming(survey: Survey, plan: Plan, at: int) -> bool:
    meaning, numbers = survey.meanings[at], set(survey.profiles[at].numbers)
    is_said = (
        meaning.is_wholly(Topic.NAME, Topic.TEAM, Topic.ID)
        and meaning.side == plan.by_column[at]
        and not meaning.marks
    )
    is_a_result = meaning.is_wholly(Topic.RESULT) and plan.by_column[at] == Role.WINNER and _holds_words(survey, at)
    # Under Winner, 0 and 1 may be the first side's score, or the winner's number counted from 0.
    is_a_side = plan.shape is Shape.SIDES and (0 not in numbers or 2 in numbers)
    are_ids = survey.kind(plan.players[0]) is Kind.NUMBER
    is_clear = are_ids or is_a_side if survey.kind(at) is Kind.NUMBER else survey.kind(at) is not Kind.YES_OR_NO
    return (is_said or is_a_result) and is_clear


def _holds_words(survey: Survey, at: int) -> bool:
    return survey.kind(at) is Kind.TEXT and survey.profiles[at].mostly(lambda cell: cell[0].isalpha())


def _result(survey: Survey, plan: Plan, at: int) -> bool:
    meaning, profile = survey.meanings[at], survey.profiles[at]
    if plan.is_in_order:
        return plan.by_column[at] == Role.RESULT and meaning.is_wholly(Topic.RESULT, *FIGURES)
    owner = survey.owner(at, plan.sides_as_read) if meaning.side not in PAIRS[2] or meaning.marks else None
    if (plan.by_column[at] == Role.RESULT_B) != (owner == 1 and meaning.whole):
        return False
    if owner != 1 and survey.named_first(at, plan.sides_as_read) == 1:
        return False
    outcomes = [scores.outcome(cell) for cell in profile.counts]
    has_figures = any(found and found.figures for found in outcomes)
    is_yes_or_no = profile.kind is Kind.YES_OR_NO
    has_an_opponent = (
        survey.meanings[plan.sides[1][0]].side == "second" and survey.topic(plan.sides[0][0]) is not Topic.TEAM
    )
    if has_figures and _runs_backwards(plan):
        return False
    if owner is None and _is_numbered_backwards(survey, plan):
        return False
    if meaning.whole and meaning.side == WINNER and not has_figures:
        return (owner is not None or has_an_opponent) and profile.kind is not Kind.TEXT
    if meaning.is_wholly(Topic.RESULT, *FIGURES):
        has_a_twin = meaning.topic in FIGURES and sum(survey.topic(other) in FIGURES for other in survey.free) > 1
        is_a_figure = profile.kind is Kind.NUMBER and (has_a_twin or not set(profile.numbers) <= {0, 0.5, 1})
        return not is_a_figure and (not is_yes_or_no or owner is not None or has_an_opponent)
    return not meaning.whole and meaning.side not in PAIRS[2] and _speaks_for_itself(survey, plan, at)


def _runs_backwards(plan: Plan) -> bool:
    """Returns whether the first side stands on the right, so that 3-1 may be its own, or from left to right."""
    return Role.FIRST in plan and plan.sides[1] < plan.sides[0]


def _is_numbered_backwards(survey: Survey, plan: Plan) -> bool:
    """Returns whether Player 2 stands to the left of Player 1, so that a result may be either one's."""
    marks = [min(survey.meanings[at].marks[:1] for at in side) for side in sorted(plan.sides) if side]
    return Role.FIRST in plan and marks in ([("2",), ("1",)], [("b",), ("a",)])


def _speaks_for_itself(survey: Survey, plan: Plan, at: int) -> bool:
    """Returns whether a column under an unknown heading can only be the result, as 1-0 beside two names is."""
    profile = survey.profiles[at]
    if _is_like_typed_lines(survey):
        return profile.mostly(scores.outcome) or profile.kind is Kind.RESULT
    is_plain = profile.usually(lambda cell: (found := scores.outcome(cell)) and not found.scores and len(cell) > 2)
    are_sides_alike = len({survey.stem(side[0]) for side in plan.sides}) == 1
    are_headed = all(_is_headed_as_a_name(survey, side[0]) for side in plan.sides)
    return (
        profile.kind is Kind.RESULT
        and not profile.may_be_times
        and (is_plain or ((are_sides_alike or are_headed) and any(map(_is_a_score, profile.counts))))
    )


def _is_a_score(cell: str) -> bool:
    found = scores.outcome(cell)
    return bool(found and found.figures)
