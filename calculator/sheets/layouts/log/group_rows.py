"""Finds which rows make one game, in a log with a row for each player."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import TypeAlias

from calculator.sheets.values import names

# The cells that tell a row's game, with the game's number first if it has one.
_Key: TypeAlias = tuple[str, ...]


def game_keys(rows: Sequence[Sequence[str]], columns: Sequence[int]) -> Iterator[_Key]:
    """Yields each row's key. A game's number and date may stand only on its first row."""
    plain = cache(lambda cell: " ".join(names.words(cell)))
    key: _Key = ("",) * len(columns)
    for cells in rows:
        key = tuple([plain(cells[at]) or above for at, above in zip(columns, key, strict=True)])
        yield key


def neighbours(keys: Sequence[_Key]) -> list[list[int]]:
    """Returns the positions of each run of rows with one key."""
    return [list(run) for _, run in groupby(range(len(keys)), keys.__getitem__)]


def sorted_apart(runs: Sequence[Sequence[int]], keys: Sequence[_Key], players: Sequence[str]) -> list[list[int]]:
    """Returns the positions of each game's rows, by game number, if sorting has parted them into several `runs`.

    The sign of that is a row alone, away from the rest of its game. Without it the list is empty.
    It is also empty if a player has one key twice, since the club then reuses its numbers, as it would for tables.
    """
    alone = {keys[run[0]] for run in runs if len(run) == 1}
    games = defaultdict[_Key, list[int]](list)
    for at, key in enumerate(keys if alone else ()):
        games[key].append(at)
    if not any(len(games[key]) > 1 for key in alone) or len(set(zip(keys, players, strict=True))) < len(keys):
        return []
    return [games[key] for key in sorted(games, key=_game_number)]


def _game_number(key: _Key) -> float:
    """Games that have a name and no number keep the order of their first rows."""
    return float(key[0]) if key[0].isdecimal() else 0
