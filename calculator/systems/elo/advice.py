"""Which K suits which pool."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from calculator.messages import Message


class Band(NamedTuple):
    """Every K below `under` belongs here; `usual` is the range to choose from. `names` says so of one K."""

    under: float
    usual: tuple[int, int]
    suits: Message
    moves: Message
    when: Message
    names: Callable[[str], Message]


K_BANDS = (
    Band(
        under=18,
        usual=(8, 16),
        suits=Message("a settled expert ladder"),
        moves=Message("little"),
        when=Message("players have long histories"),
        names=lambda k: Message("K {k} (for a settled expert ladder)", k=k),
    ),
    Band(
        under=30,
        usual=(18, 28),
        suits=Message("an ordinary club"),
        moves=Message("moderately"),
        when=Message("the event is an established one"),
        names=lambda k: Message("K {k} (for an ordinary club)", k=k),
    ),
    Band(
        under=45,
        usual=(30, 44),
        suits=Message("a developing pool"),
        moves=Message("a lot"),
        when=Message("ratings are still settling"),
        names=lambda k: Message("K {k} (for a developing pool)", k=k),
    ),
    Band(
        under=inf,
        usual=(45, 64),
        suits=Message("provisional ratings and fast arenas"),
        moves=Message("very much"),
        when=Message("events are short, or the ladder should react fast"),
        names=lambda k: Message("K {k} (for provisional ratings and fast arenas)", k=k),
    ),
)


def band_of(k: float) -> Band:
    return next(band for band in K_BANDS if k < band.under)
