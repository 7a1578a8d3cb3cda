"""What kind of thing a column holds, going by its cells."""

from collections import Counter
from collections.abc import Callable
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate, islice

from calculator.sheets.values import dates, names, scores

# The share of rows or cells that makes something the rule in a column.
USUAL = 0.8

# A column is judged by so many of its commonest cells, however long it is.
_SAMPLE = 200
_MAX_NAMES = 2000
_MARKS = frozenset(("-", "–", "—", ":", "v", "vs", "vs.", "?", "n/a"))


class Kind(Enum):
    EMPTY = auto()
    DATE = auto()
    TIME = auto()
    NUMBER = auto()
    RESULT = auto()
    YES_OR_NO = auto()
    TEXT = auto()


def kind_of(cell: str) -> Kind:
    cell = cell[:100]
    if not cell or cell.casefold() in _MARKS or names.is_an_error(cell):
        return Kind.EMPTY
    if dates.is_date(cell):
        return Kind.DATE
    if scores.points(cell.rstrip(".)")) is not None:
        return Kind.NUMBER
    # 21:18 may be either. A whole column of them is settled by `Profile.may_be_times`.
    if (outcome := scores.outcome(cell)) and outcome != scores.BYE:
        return Kind.RESULT
    if dates.is_time(cell):
        return Kind.TIME
    return Kind.YES_OR_NO if scores.is_yes_or_no(cell) else Kind.TEXT


class Profile:
    """One column, from the number of times that each text stands in it."""

    def __init__(self, counts: Counter[str]) -> None:
        self.counts = counts
        self.filled = counts.total()
        self._sample = dict(counts.most_common(_SAMPLE))

    @cached_property
    def kind(self) -> Kind:
        kinds = Counter[Kind]()
        for cell, count in self._sample.items():
            kinds[kind_of(cell)] += count
        del kinds[Kind.EMPTY]
        if not kinds:
            return Kind.EMPTY
        if kinds[Kind.TIME] and self.may_be_times:
            return Kind.TIME
        # Results may be written 1, = and 0, and a spreadsheet makes dates and times of 2-1 and 21:18.
        if kinds[Kind.RESULT] and self.mostly(scores.outcome):
            return Kind.RESULT
        return kinds.most_common(1)[0][0]

    @property
    def may_be_times(self) -> bool:
        return self._more_than(0.9, dates.is_time)

    @cached_property
    def numbers(self) -> list[float]:
        """Its different numbers, from the lowest."""
        return sorted({number for cell in self._sample if (number := scores.points(cell)) is not None})

    @cached_property
    def names(self) -> Counter[str]:
        """The names that it would hold, with those of a team taken apart."""
        found = Counter[str]()
        for cell, count in islice(self.counts.items(), _MAX_NAMES):
            for name in names.members(cell):
                found[name] += count
        return found

    @cached_property
    def holds_verdicts(self) -> bool:
        """Whether most cells are one side's result, or yes or no."""
        return self.mostly(lambda cell: scores.own_result(cell) or scores.is_yes_or_no(cell))

    @cached_property
    def holds_scores(self) -> bool:
        """Whether most cells are two scores, such as 11-7."""
        return self.mostly(lambda cell: (found := scores.outcome(cell)) and found.scores)

    def recurring_texts(self, count: int) -> list[str]:
        """Returns the commonest few of its texts, if it holds several and they come up again and again."""
        recurs = self.kind is Kind.TEXT and 1 < len(self.counts) <= self.filled / 2
        return list(islice(self._sample, count)) if recurs else []

    def mostly(self, fits: Callable[[str], object]) -> bool:
        """Returns whether more than half of its filled cells fit."""
        return self._more_than(0.5, fits)

    def usually(self, fits: Callable[[str], object]) -> bool:
        """Returns whether all but a few of its filled cells fit."""
        return self._more_than(USUAL, fits)

    def share(self, fits: Callable[[str], object]) -> float:
        """Returns the share of its filled cells that fit."""
        fitting = sum(count for cell, count in self._sample.items() if fits(cell))
        return fitting / sum(self._sample.values()) if self._sample else 0

    def _more_than(self, share: float, fits: Callable[[str], object]) -> bool:
        # Most columns fail most tests, so it stops as soon as too many cells have not fitted.
        total = sum(self._sample.values())
        misfits = accumulate(count for cell, count in self._sample.items() if not fits(cell))
        return total > 0 and all((total - so_far) / total > share for so_far in misfits)
