"""The limits that keep reading quick. docs/event-formats.md states them."""

import re
from collections.abc import Iterable, Sequence

from calculator.i18n.messages import InputError, Message
from calculator.model import Match
from calculator.numbers import grouped

MAX_PLAYERS = 20_000
MAX_EVENT_GAMES = 200_000
MAX_SIDES = 200
MAX_NAME_LENGTH = 100
MAX_COLUMNS = 100
MAX_CELLS = 3_000_000
MAX_DIFFERENT_CELLS = 600_000
MAX_LINES = 1_000_000
MAX_LINE_LENGTH = 10_000
MAX_ROW_LENGTH = 200_000  # a table may have long notes
MAX_TABS = 50
MAX_LADDER_PLAYERS = 2_000
MAX_LADDER_GAMES = 50_000
MAX_PROBLEMS = 50
MAX_LEFT_OUT = 1000

_WORDS_IN_A_NAME = 5
_WORD = re.compile(r"[^\W\d_][^\W_]*")

TOO_MANY_TABS = Message("There are more than {most} sheets. Keep those that you need", most=MAX_TABS)
TOO_MANY_SIDES = Message("A finishing order can have at most {most} players", most=MAX_SIDES)
TOO_MANY_COLUMNS = Message("The table has more than {most} columns", most=MAX_COLUMNS)
TOO_MANY_CELLS = Message(
    "The table has more than {most} cells, or {different} different ones. Leave out the columns that play no part",
    most=grouped(MAX_CELLS),
    different=grouped(MAX_DIFFERENT_CELLS),
)


def check_players(players: int) -> None:
    if players > MAX_PLAYERS:
        raise InputError(Message("There are more than {most} players. Split the list", most=grouped(MAX_PLAYERS)))


def check_names(columns: Sequence[Sequence[str]]) -> None:
    """Refuses, before any game is read, names with more different words than the most players could have."""
    if sum(map(len, columns)) > _WORDS_IN_A_NAME * MAX_PLAYERS:
        words = set(_WORD.findall(" ".join(set[str]().union(*columns))))
        check_players(len(words) // _WORDS_IN_A_NAME)


def check_lines(lines: int) -> None:
    if lines > MAX_LINES:
        raise InputError(Message("The text has more than {most} lines", most=grouped(MAX_LINES)))


def check_games(games: int) -> None:
    if games > MAX_EVENT_GAMES:
        problem = Message(
            "There are more than {most} games, counting byes and every pair in a finishing order. "
            "Rate them in parts",
            most=grouped(MAX_EVENT_GAMES),
        )
        raise InputError(problem)


def check_ladder(players: int, games: int) -> None:
    if players > MAX_LADDER_PLAYERS or games > MAX_LADDER_GAMES:
        problem = Message(
            "A ladder shows up to {players} players and {games} games. Start a new sheet from today’s ratings",
            players=grouped(MAX_LADDER_PLAYERS),
            games=grouped(MAX_LADDER_GAMES),
        )
        raise InputError(problem)


def size_of(sides: int, players: int) -> int:
    """Returns what a game counts as, in games between two players. Two against two is as much work as two."""
    return ((sides - 1) * players + 1) // 2


def total_size(matches: Iterable[Match]) -> int:
    return sum([size_of(len(match.sides), len(match.players)) for match in matches])
