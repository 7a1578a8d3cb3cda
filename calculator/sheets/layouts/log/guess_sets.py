"""Guesses which columns hold the sets of a match between two sides."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from calculator.sheets.layouts.log.survey import MIN_ROWS_TO_JUDGE, Guess, Survey
from calculator.sheets.tables.profile import Kind
from calculator.sheets.values import scores

_USUAL = 0.9
_MAX_SETS = 9


def headed_sets(survey: Survey) -> dict[int, str]:
    """Returns the columns that are headed as sets, and a tie-break that follows them."""
    sets = [at for at in survey.of_kind(Kind.RESULT, Kind.EMPTY, Kind.DATE) if survey.means(at, "set")]
    tie_breaks = [
        at
        for at in survey.of_kind(Kind.RESULT, Kind.TIME)
        if sets and at == sets[-1] + 1 and survey.profiles[at].filled < survey.profiles[sets[0]].filled
    ]
    return dict.fromkeys([*sets, *tie_breaks], "set")


def sets_by_content(survey: Survey) -> Iterator[Guess]:
    """Several columns of scores may be a match's sets."""
    columns = survey.of_kind(Kind.RESULT)
    if len(columns) > 1:
        yield Guess(dict.fromkeys(columns, "set"), False)


def sets_in_two_columns(survey: Survey, letters: str) -> list[Guess]:
    """Returns the ways to pair off a run of numbers as sets. `letters` are the sides', from left to right.

    A reading is sure if it alone fits, and some matches ended before their last set.
    """
    run = _longest_run(survey)
    half = len(run) // 2
    if len(run) % 2 or not 1 < half <= _MAX_SETS:
        return []
    pairings = [(run[::2], run[1::2]), (run[:half], run[half:])]
    fitting = [pairing for pairing in pairings if _are_sets(survey, *pairing)]
    some_ended_early = survey.profiles[run[-1]].filled < survey.profiles[run[0]].filled
    sure = len(fitting) == 1 and half > 2 and some_ended_early and len(survey.rows) >= MIN_ROWS_TO_JUDGE
    left_role, right_role = (f"set-{letter}" for letter in letters)
    return [
        Guess(dict.fromkeys(left, left_role) | dict.fromkeys(right, right_role), sure) for left, right in fitting
    ]


def _longest_run(survey: Survey) -> list[int]:
    """A set that no match has needed yet is part of the run, if it is headed like the others."""
    stems = set(map(survey.stem, survey.numbers))
    usable = {*survey.numbers, *(at for at in survey.of_kind(Kind.EMPTY) if survey.stem(at) in stems)}
    runs = [list(run) for is_usable, run in groupby(range(len(survey.base)), usable.__contains__) if is_usable]
    return max(runs, key=len, default=[])


def _are_sets(survey: Survey, left: Sequence[int], right: Sequence[int]) -> bool:
    """Whether nearly every set has a winner, and so has nearly every match."""

    def has_a_winner(cells: Sequence[str]) -> bool:
        figures = [
            (scores.points(cells[one]), scores.points(cells[other])) for one, other in zip(left, right, strict=True)
        ]
        lead = 0
        for own, others in filter(any, figures):
            if own is None or others is None or own == others:
                return False
            lead += 1 if own > others else -1
        return lead != 0

    played = [cells for cells in survey.rows if cells[left[0]]]
    return survey.share_of_rows(map(has_a_winner, played)) >= _USUAL
