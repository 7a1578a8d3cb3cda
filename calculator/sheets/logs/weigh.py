"""Tries the proposed plans, drops nonsense, and orders the rest. The order only decides which options are shown."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

from calculator.sheets.logs.backing import players_are_backed, winners_are_backed
from calculator.sheets.logs.objections import adds_a_player, objections, remedies, unused
from calculator.sheets.logs.plan import (
    DUEL_FIGURES,
    GAME_FIGURES,
    OWN_FIGURES,
    PAIRS,
    RESULTS,
    SETS,
    Plan,
    Role,
    Shape,
)
from calculator.sheets.logs.propose import FIGURES, plans_for
from calculator.sheets.logs.rank import WINNER_OR_SCORE, are_places
from calculator.sheets.logs.survey import PEOPLE, Survey, share
from calculator.sheets.logs.trial import Trial, Trials, bears_out
from calculator.sheets.tables.profile import Kind
from calculator.sheets.values import scores
from calculator.sheets.values.log_headings import Topic

WEIGHTS = {
    "fit": 12,  # the share of rows that make games
    "recur": 4,  # names come up again, and in each other's columns
    "clash": -4,  # understood headings that say something else
    "backed": 3,  # the headings back who played, and again who won
    "unusual": -2.5,  # the lowest wins, the second side's result, partners who stand apart
    "left out": -2.5,  # unused columns that could hold players
    "left over": -3,  # unused figures that are like those which decide
    "results ignored": -6,  # mere names or words decide, beside an unused column of results
    "decisive": 2.5,  # few ties
    "places": 2.5,  # figures that look like places are read as places
    "hints": 2,  # a word in the heading suits the role
    "balanced": 1.5,  # sides are of one size
    "agree": 1.5,  # other columns give the same games
    "alike": 1.5,  # headings that go together are worded alike
    "race": 1.5,  # the winner's score is mostly the same
    "overruled": -4,  # scores that a simpler reading would do without, as they contradict the order or the winner
    "detail": 0.5,  # scores stand beside a named winner
}
_SUITS: dict[str, Sequence[Topic]] = {
    **dict.fromkeys((*RESULTS, Role.WON), (Topic.RESULT, *FIGURES, Topic.NAME)),
    **dict.fromkeys((*DUEL_FIGURES, Role.SEAT_SCORE, Role.SEAT_LOW), FIGURES),
    **dict.fromkeys(SETS, (Topic.SET, *FIGURES)),
    **dict.fromkeys((*OWN_FIGURES, Role.OWN_MARK), (Topic.UNKNOWN, *FIGURES)),
    **dict.fromkeys(GAME_FIGURES, (Topic.SET, Topic.PLAY)),
    **dict.fromkeys(PAIRS[2], (*PEOPLE, Topic.RESULT, Topic.ID)),
    Role.SEAT_PLACE: (Topic.PLACE, Topic.RESULT, Topic.RATING),
    Role.PLAY: (Topic.PLAY, Topic.ID, Topic.CATEGORY),
    Role.TEAM: (Topic.TEAM,),
    Role.TYPED: (Topic.RESULT, Topic.PLAY, Topic.CATEGORY),
    Role.PAIRING: (Topic.NAME, Topic.PLAY, Topic.CATEGORY),
}
_UNUSUAL = (Role.RESULT_B, Role.SEAT_LOW, Role.OWN_LOW, Role.GAME_LOW)
_PLACES = (Role.SEAT_PLACE, Role.OWN_PLACE, Role.GAME_PLACE)
_MIN_COVERAGE = 0.4
_MANY_UNUSED = 8  # columns, of which some will look like marks by chance
_MAX_LINEUPS = 6
_MAX_PLANS = 60  # for the likeliest lineup. The second gets half as many, the third a third, and so on.


def weighed(trials: Trials, lineups: Iterable[Plan], plans: Iterable[Plan] = ()) -> list[Trial]:
    """Returns the trials that make sense, the likeliest first. `plans` are whole ones to try as well."""
    survey = trials.survey
    tried = [trials.of(lineup)[0] for lineup in lineups]
    seated = [(_total(_of_the_players(survey, one)), one) for one in tried if _is_seated(one)]
    found = [(_total(_of_the_winners(survey, one, [])), one) for plan in plans for one in trials.of(plan)]
    for rank, (weight, lineup) in enumerate(_likeliest(seated)):
        whole = islice(plans_for(survey, Plan(lineup.plan.by_column)), _MAX_PLANS // (rank + 1))
        sound = [one for plan in dict.fromkeys(whole) for one in trials.of(plan) if _makes_sense(one)]
        found += [(weight + _total(_of_the_winners(survey, one, sound)), one) for one in sound]
    in_order = [one for _, one in sorted(found, key=lambda pair: -pair[0]) if _makes_sense(one)]
    return [*in_order[:1], *_remedied(trials, in_order[0]), *in_order[1:]] if in_order else []


def distinct(trials: Iterable[Trial]) -> list[Trial]:
    """Returns the first of each set of trials that give the same games."""
    by_outcome: dict[object, Trial] = {}
    for trial in trials:
        by_outcome.setdefault(trial.outcome, trial)
    return list(by_outcome.values())


def varied(trials: Iterable[Trial]) -> list[Trial]:
    """Returns the trials with those last that only try the same roles on yet other columns."""
    seen = Counter[object]()

    def is_more_of_the_same(trial: Trial) -> bool:
        seen[kind := (tuple(trial.plan.players), frozenset(trial.plan.by_column))] += 1
        return seen[kind] > 2

    return sorted(trials, key=is_more_of_the_same)


def _is_seated(trial: Trial) -> bool:
    return len(trial.seated) > 0 and (trial.coverage >= _MIN_COVERAGE or trial.plan.decides)


def _makes_sense(trial: Trial) -> bool:
    return bool(trial.games) and trial.coverage >= _MIN_COVERAGE and trial.misfits <= len(trial.games)


def _likeliest(lineups: Sequence[tuple[float, Trial]]) -> list[tuple[float, Trial]]:
    """Returns the best few, and the best of each shape, so that many of one shape cannot crowd out another."""
    in_order = sorted(lineups, key=lambda pair: -pair[0])
    shapes = [lineup.plan.shape for _, lineup in in_order]
    return [pair for at, pair in enumerate(in_order) if at < _MAX_LINEUPS or shapes.index(shapes[at]) == at]


def _remedied(trials: Trials, best: Trial) -> list[Trial]:
    """Returns the best reading again, with a column that speaks against it taken in."""
    columns = islice(objections(trials, best), 2 if len(unused(trials.survey, best.plan)) < _MANY_UNUSED else 0)
    plans = [best.plan.changed(roles) for at in columns for roles in remedies(trials.survey, best.plan, at)]
    return [one for plan in plans for one in trials.of(plan)[:1] if _makes_sense(one)]


def _total(evidence: dict[str, float]) -> float:
    return sum(WEIGHTS[name] * value for name, value in evidence.items())


def _of_headings(survey: Survey, plan: Plan, columns: Sequence[int]) -> dict[str, float]:
    suits = [
        survey.topic(at) in _SUITS.get(plan.by_column[at], (*PEOPLE, Topic.ID, Topic.SURNAME)) for at in columns
    ]
    is_a_heading = plan.shape is Shape.COLUMNS  # and so should be no word that is known
    # A column that is often blank, as a player's is, may have a name such as Victor over it.
    with_absences = [at for at in plan.players if is_a_heading and share(not row[at] for row in survey.rows) > 0.25]
    clashes = (
        survey.meanings[at].whole and (not own or (is_a_heading and at in plan.players)) and at not in with_absences
        for at, own in zip(columns, suits, strict=True)
    )
    return {"hints": share(suits), "clash": share(clashes)}


def _of_the_players(survey: Survey, trial: Trial) -> dict[str, float]:
    plan, columns = trial.plan, trial.plan.players
    everyone = [name for game in trial.seated for entry in game.entries for name in survey.members(entry.name)]
    if plan.shape is Shape.COLUMNS:
        recur = 0.5 + 0.5 * share(not all(cells[at] for cells in survey.rows) for at in columns)
    elif len(columns) > 1 and plan.shape is not Shape.ROWS:
        filled = [at for at in columns if survey.profiles[at].filled]
        recur = sum(survey.overlap(at, columns) for at in filled) / len(filled)
    else:
        # Colours and decks recur too, but no other column repeats them, as that of the winner repeats names.
        is_repeated = any(survey.shares_names(at, columns) for at in survey.of_kind(Kind.TEXT))
        recur = 1 - len(set(everyone)) / (len(everyone) or 1) + is_repeated / 4
    one, other = plan.sides
    stand_apart = bool(one and other) and one[-1] > other[0] and other[-1] > one[0]
    has_teams = len({survey.table.headings[at] for at in one}) > 1 and all(
        set.intersection(*(set(survey.words[at]) for at in side)) for side in plan.sides
    )
    teams = [at for at in survey.free if survey.topic(at) is Topic.TEAM and at not in columns]
    has_odd_teams = plan.shape is Shape.ROWS and plan.all(Role.TEAM) != teams[:1]
    grouping = plan.having(Role.TEAM, Role.PLAY) if plan.shape is Shape.ROWS else []
    return {
        **_of_headings(survey, plan, [*columns, *grouping]),
        "fit": trial.coverage / 2,
        "recur": recur,
        "backed": players_are_backed(survey, plan),
        "left out": min(2, sum(adds_a_player(survey, plan, at) for at in unused(survey, plan))),
        "balanced": share(len({len(side.players) for side in game.sides}) == 1 for game in trial.seated),
        "alike": has_teams and survey.stem(one[0]) != survey.stem(other[0]),
        "unusual": (stand_apart + len(plan.answers) + has_odd_teams + (plan.shape is Shape.ACROSS)) / 2,
    }


def _of_the_winners(survey: Survey, trial: Trial, others: Sequence[Trial]) -> dict[str, float]:
    plan = trial.plan
    is_backed = winners_are_backed(survey, Plan(plan.by_column))
    columns = [at for at in plan.deciding if at not in plan.players]
    figures = [[side.score for side in game.sides if side.score is not None] for game in trial.games]
    has_scores = any(figures)
    is_named = plan.is_in_order or plan.naming is not None or Role.WON in plan
    goes_by_words = plan.naming is None and all(survey.kind(at) is Kind.TEXT for at in plan.deciding)
    best = Counter(max(own) for own in figures if own)
    independent = (
        other for other in others if not (other.plan.is_in_order or set(other.plan.deciding) & set(plan.deciding))
    )
    return {
        **_of_headings(survey, plan, columns),
        "fit": trial.coverage - trial.misfits / (2 * len(trial.games) or 1),
        "backed": is_backed,
        "unusual": 0 if is_backed else _unusual(survey, plan),
        "decisive": share(
            len({side.place for side in game.sides}) >= (len(game.sides) if has_scores else 2)
            for game in trial.games
        ),
        "places": _likeness_to_places(survey, trial, figures),
        "agree": len(trial.games) > 3
        and any(
            not other.plan.answers and _is_usual(survey, other.plan) and bears_out(trial, other)
            for other in independent
        ),
        "alike": len(columns) > 1 and len({survey.stem(at) for at in columns if at != plan.naming}) == 1,
        "race": len(trial.games) > 3 and max(best.values(), default=0) > 0.6 * len(trial.games),
        "left over": min(1, sum(_is_like(survey, at, columns) for at in unused(survey, plan)) / 2),
        "results ignored": goes_by_words and Kind.RESULT in map(survey.kind, unused(survey, plan)),
        "overruled": dict(plan.answers).get(WINNER_OR_SCORE) in ("score", plan.is_in_order and "winner"),
        "detail": is_named and has_scores and not plan.answers,
    }


def _is_like(survey: Survey, at: int, figures: Sequence[int]) -> bool:
    """Returns whether a column stands among the figures or beside them, and has numbers of their size."""
    own, theirs = survey.profiles[at].numbers, [one for other in figures for one in survey.profiles[other].numbers]
    if len(figures) < 2 or not (own and theirs) or survey.counts_up(at):
        return False
    is_near = min(abs(at - other) for other in figures) <= 2
    return is_near and max(theirs) / 2 <= max(own) <= 2 * max(theirs)


def _is_usual(survey: Survey, plan: Plan) -> bool:
    return not _unusual(survey, plan)


def _unusual(survey: Survey, plan: Plan) -> float:
    scored = [*plan.having(Role.SCORE_A, Role.SET_A)[:1], *plan.having(Role.SCORE_B, Role.SET_B)[:1]]
    is_left_to_right = plan.sides[0] <= plan.sides[1]
    usual_order = (scored and survey.shared_out(scored, plan.sides)) or sorted(scored, reverse=not is_left_to_right)
    return (
        bool(plan.having(*_UNUSUAL))
        + (plan.naming is not None and plan.by_column[plan.naming] == Role.LOSER)
        + (scored != usual_order)
        + (Role.SET in plan and Role.FIRST in plan and not is_left_to_right)
        + plan.is_in_order * (0.5 + (not is_left_to_right) + (Role.OTHER in plan) / 2)
        + len(plan.answers) / 5
    )


def _likeness_to_places(survey: Survey, trial: Trial, scored: Sequence[Sequence[float]]) -> float:
    """Returns more than 0 for places that look like places, and less for any that do not, or for scores that do."""
    columns = trial.plan.having(*_PLACES)
    if not columns:
        return -0.5 * are_places(scored)
    most = max(len(game.entries) for game in trial.games)
    figures = {
        figure for at in columns for cells in survey.rows if (figure := scores.points(cells[at])) is not None
    }
    return 1 if min(figures, default=1) >= 1 and max(figures, default=1) <= most else -2
