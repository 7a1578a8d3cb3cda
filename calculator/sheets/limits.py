"""The limits that keep reading quick. docs/event-formats.md states them."""

from calculator.i18n.messages import Message
from calculator.numbers import grouped

MOST_PLAYERS = 20_000
MOST_GAMES = 200_000
LONGEST_ORDER = 200
LONGEST_NAME = 100
MOST_COLUMNS = 100
MOST_CELLS = 3_000_000
MOST_DIFFERENT_CELLS = 600_000
MOST_LINES = 1_000_000
LONGEST_LINE = 10_000
MOST_PROBLEMS = 50
MOST_LEFT_OUT = 1000

TOO_MANY_PLAYERS = Message("There are more than {most} players. Split the list", most=grouped(MOST_PLAYERS))
TOO_MANY_GAMES = Message(
    "There are more than {most} games, counting byes and every pair in a finishing order. Rate them in parts",
    most=grouped(MOST_GAMES),
)
TOO_MANY_COLUMNS = Message("The table has more than {most} columns", most=MOST_COLUMNS)
TOO_MANY_CELLS = Message(
    "The table has more than {most} cells, or {different} different ones. Leave out the columns that play no part",
    most=grouped(MOST_CELLS),
    different=grouped(MOST_DIFFERENT_CELLS),
)
