"""A long list, one page at a time."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple, TypeVar

from calculator.i18n.messages import Message
from calculator.numbers import grouped

ROWS_TO_A_PAGE = 1000

Item = TypeVar("Item")


class Paging(NamedTuple):
    """One page of a list of `total` rows. `control` is the menu that chooses it, and the first page is 1."""

    control: str
    total: int
    page: int

    @classmethod
    def chosen(cls, control: str, total: int, typed: Mapping[str, str]) -> "Paging":
        """Returns the first page, unless the form names another that the list still has."""
        pages = {str(page): page for page in _pages(total)}
        return cls(control, total, pages.get(typed.get(control, ""), 1))

    @property
    def rows(self) -> range:
        start = (self.page - 1) * ROWS_TO_A_PAGE
        return range(start, min(start + ROWS_TO_A_PAGE, self.total))

    @property
    def options(self) -> dict[int, Message]:
        return {page: self._replace(page=page).label for page in _pages(self.total)}

    @property
    def label(self) -> Message:
        first, last = grouped(self.rows.start + 1), grouped(self.rows.stop)
        return Message("{first} to {last} of {total}", first=first, last=last, total=grouped(self.total))

    def of(self, items: Iterable[Item]) -> Iterator[Item]:
        return islice(items, self.rows.start, self.rows.stop)


def _pages(total: int) -> range:
    return range(1, len(range(0, total, ROWS_TO_A_PAGE)) + 1)
