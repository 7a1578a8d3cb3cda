"""The limits that keep reading quick. docs/event-formats.md states them."""

from calculator.i18n.messages import Message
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
MAX_PROBLEMS = 50
MAX_LEFT_OUT = 1000

TOO_MANY_PLAYERS = Message("There are more than {most} players. Split the list", most=grouped(MAX_PLAYERS))
TOO_MANY_GAMES = Message(
    "There are more than {most} games, counting byes and every pair in a finishing order. Rate them in parts",
    most=grouped(MAX_EVENT_GAMES),
)
TOO_MANY_COLUMNS = Message("The table has more than {most} columns", most=MAX_COLUMNS)
TOO_MANY_CELLS = Message(
    "The table has more than {most} cells, or {different} different ones. Leave out the columns that play no part",
    most=grouped(MAX_CELLS),
    different=grouped(MAX_DIFFERENT_CELLS),
)
