"""Names that may be one person's, found through an index so that 20,000 of them stay quick."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from calculator.sheets.values import names

_MIN_LETTERS = 6
# Names that all differ in one letter are all near each other. Each is held against the first few.
_MAX_ALIKE = 8
_NOT_DIGITS = re.compile(r"\D+")


class Spelling(NamedTuple):
    position: int
    text: str
    digits: str


def same_words(name: str) -> tuple[str, ...]:
    """Returns a key that is equal for names that differ only in order, punctuation or accents."""
    return tuple(sorted(names.words(name)))


def near_names(all_names: Sequence[str], first_new: int) -> dict[int, list[int]]:
    """Returns, for each name from `first_new` on, the earlier ones that are like it, the most alike first."""
    near: dict[int, list[int]] = defaultdict(list)
    for one, other in _near_pairs(all_names):
        earlier, later = sorted((one, other))
        if later >= first_new and earlier != later and earlier not in near[later] and len(near[later]) < _MAX_ALIKE:
            near[later].append(earlier)
    return near


def _near_pairs(all_names: Sequence[str]) -> Iterator[tuple[int, int]]:
    words = [names.words(name) for name in all_names]
    spellings = [
        Spelling(position, "".join(parts), _NOT_DIGITS.sub("", "".join(parts)))
        for position, parts in enumerate(words)
        if parts
    ]
    yield from _sharing(spellings, lambda name: (name.digits, *sorted(words[name.position])))
    yield from _sharing(spellings, lambda name: name.text)

    # One slip can move no digit, so only names with the same digits are compared.
    by_digits: dict[str, list[Spelling]] = defaultdict(list)
    for name in spellings:
        by_digits[name.digits].append(name)
    for group in by_digits.values():
        if len(group) > 1:
            pairs = _one_slip_apart(group)
            yield from (pair for pair in pairs if not _differ_in_initial(words[pair[0]], words[pair[1]]))


def _differ_in_initial(one: Sequence[str], other: Sequence[str]) -> bool:
    """Returns whether two names differ only in a last initial, as Dylan K and Dylan S do on purpose."""
    return one[:-1] == other[:-1] and len(one[-1]) == len(other[-1]) == 1


def _one_slip_apart(group: Sequence[Spelling]) -> Iterator[tuple[int, int]]:
    """Takes one place in the spelling at a time, so that the index never holds more than one entry a name."""
    whole = {name.text: name.position for name in reversed(group)}
    long_enough = [name for name in group if len(name.text) - len(name.digits) >= _MIN_LETTERS]
    for at in range(max((len(name.text) for name in long_enough), default=0)):
        first_without: dict[str, tuple[int, ...]] = {}
        for position, text, _ in long_enough:
            if at >= len(text):
                continue
            before, after = text[:at], text[at + 1 :]
            without = before + after
            swapped = before + after[:1] + text[at] + after[1:]
            if without in whole:  # a letter missing or extra
                yield position, whole[without]
            if swapped != text and swapped in whole:
                yield position, whole[swapped]
            alike = first_without.get(without, ())
            for other in alike:  # a letter wrong
                yield position, other
            if len(alike) < _MAX_ALIKE:
                first_without[without] = (*alike, position)


def _sharing(spellings: Iterable[Spelling], key: Callable[[Spelling], Hashable]) -> Iterator[tuple[int, int]]:
    first: dict[Hashable, list[int]] = defaultdict(list)
    for name in spellings:
        alike = first[key(name)]
        for other in alike:
            yield name.position, other
        if len(alike) < _MAX_ALIKE:
            alike.append(name.position)
