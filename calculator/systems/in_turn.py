"""Rating game by game, for any rules: each turn starts from the players as the last one left them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Protocol, TypeVar

Player = TypeVar("Player")
Game = TypeVar("Game")
Period = TypeVar("Period")


class Leaves(Protocol):
    @property
    def after(self) -> Any: ...


Record = TypeVar("Record", bound=Leaves)


def in_turn(
    players: Sequence[Player],
    turns: Iterable[Period],
    games_in: Callable[[Period, Sequence[Player]], Mapping[int, Sequence[Game]]],
    rate: Callable[[Player, Sequence[Game]], Record],
) -> Iterator[tuple[int, Record]]:
    """Yields each record as it is made, with its player's position.

    `games_in` gives a turn's games by position, given everyone as they stand before it.
    """
    now = list(players)
    for turn in turns:
        for position, games in games_in(turn, now).items():
            record = rate(now[position], games)
            now[position] = record.after
            yield position, record
