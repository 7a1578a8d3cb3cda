"""A plan says how to read a log: the role of each column. It is plain data, and links hold it."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from hashlib import sha256
from typing import TypeAlias

from calculator.sheets.tables.columns import UNKNOWN, Roles


class Role(StrEnum):
    """What a column is for. Clubs' published links hold these values, which must not change."""

    # Two sides. A role that ends in -a belongs to White, the first player or the winner.
    WHITE, BLACK = "white", "black"
    FIRST, SECOND = "first", "second"
    WINNER, LOSER = "winner", "loser"  # a side of its own, or one of the players that other columns give
    PARTNER_A, PARTNER_B = "partner-a", "partner-b"
    PAIRING = "pairing"
    RESULT, RESULT_B = "result", "result-b"
    SCORE_A, SCORE_B = "score-a", "score-b"
    SET, SET_A, SET_B = "set", "set-a", "set-b"
    RATING_A, RATING_B = "rating-a", "rating-b"
    ID_A, ID_B = "id-a", "id-b"
    BORN_A, BORN_B = "born-a", "born-b"
    COLOUR = "colour"
    DRAW = "draw"
    # Several players on a row. The first score or place goes with the first of them, and so on.
    SEAT, SCORED_SEAT, PLACE, OTHER = "seat", "scored-seat", "place", "other"
    SEAT_SCORE, SEAT_LOW, SEAT_PLACE = "seat-score", "seat-low", "seat-place"
    # One player on a row.
    PLAYER, TEAM, WON = "player", "team", "won"
    GAME_SCORE, GAME_LOW, GAME_PLACE = "game-score", "game-low", "game-place"
    # A player's name as the heading.
    OWN_SCORE, OWN_LOW, OWN_PLACE, OWN_MARK = "own-score", "own-low", "own-place", "own-mark"
    TYPED = "typed"
    # Any shape.
    SURNAME = "surname"
    PLAY = "play"
    DATE, TIME, STAMP = "date", "time", "stamp"
    CATEGORY, SEASON = "category", "season"
    FORFEIT, RATED, UNRATED, REMARK = "forfeit", "rated", "unrated", "remark"


class Shape(StrEnum):
    """What one row is."""

    SIDES = "sides"
    SEATS = "seats"
    ROWS = "rows"
    COLUMNS = "columns"
    ACROSS = "across"


# The roles of some columns, by position.
Assigned: TypeAlias = Mapping[int, str]
# Answers that a plan takes for granted, each with its question's topic.
Answers: TypeAlias = tuple[tuple[str, str], ...]

PAIRS = ((Role.WHITE, Role.BLACK), (Role.FIRST, Role.SECOND), (Role.WINNER, Role.LOSER))
PARTNERS = (Role.PARTNER_A, Role.PARTNER_B)
SEATS = (Role.SEAT, Role.SCORED_SEAT, Role.PLACE, Role.OTHER)
SEAT_FIGURES = (Role.SEAT_SCORE, Role.SEAT_LOW, Role.SEAT_PLACE)
OWN_FIGURES = (Role.OWN_SCORE, Role.OWN_LOW, Role.OWN_PLACE)
GAME_FIGURES = (Role.GAME_SCORE, Role.GAME_LOW, Role.GAME_PLACE)
OWN = (*OWN_FIGURES, Role.OWN_MARK)
SETS = (Role.SET, Role.SET_A, Role.SET_B)
DUEL_FIGURES = (Role.SCORE_A, Role.SCORE_B, *SETS)
RESULTS = (Role.RESULT, Role.RESULT_B)
NAMES = (*(role for pair in PAIRS for role in pair), *PARTNERS, Role.PAIRING, *SEATS, Role.PLAYER, Role.SURNAME)
DECIDING = (*RESULTS, *DUEL_FIGURES, *SEAT_FIGURES, *OWN_FIGURES, *GAME_FIGURES, Role.WON, Role.TYPED)
# These say who played or who won. The others only add to a game.
CORE = frozenset((*NAMES, *DECIDING, Role.OWN_MARK, Role.TEAM))
REPEATED = (*PARTNERS, *SETS, *SEATS, *SEAT_FIGURES, *OWN, *GAME_FIGURES, Role.PLAY, Role.SURNAME)


class Plan(Roles):
    """The role of every column of a table, and the `answers` that go with this reading."""

    def __init__(self, by_column: Sequence[str], answers: Answers = ()) -> None:
        super().__init__(tuple(by_column))
        self.answers = answers

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Plan) and (self.by_column, self.answers) == (other.by_column, other.answers)

    def __hash__(self) -> int:
        return hash((self.by_column, self.answers))

    def changed(self, roles: Assigned, answers: Answers = ()) -> "Plan":
        return Plan([roles.get(at, role) for at, role in enumerate(self.by_column)], self.answers + answers)

    def is_part_of(self, other: "Plan") -> bool:
        """Returns whether the other plan has all of this one's roles, and more."""
        pairs = zip(self.by_column, other.by_column, strict=True)
        return self.by_column != other.by_column and all(own in (UNKNOWN, its) for own, its in pairs)

    @cached_property
    def pair(self) -> tuple[Role, Role] | None:
        """The roles of the two sides, if each has a column."""
        return next((pair for pair in PAIRS if pair[0] in self and pair[1] in self), None)

    @cached_property
    def shape(self) -> Shape | None:
        if Role.TYPED in self:
            return Shape.SIDES
        if Role.PLAYER in self:
            return Shape.ACROSS if self.having(*GAME_FIGURES) else Shape.ROWS
        if self.having(*OWN):
            return Shape.COLUMNS
        if self.having(*SEATS):
            return Shape.SEATS
        return Shape.SIDES if self.pair or Role.PAIRING in self else None

    @cached_property
    def sides(self) -> tuple[list[int], list[int]]:
        """The name columns of two sides. Both sides of a pairing have the same one."""
        first, second = self.pair or (Role.PAIRING, Role.PAIRING)
        return [*self.all(first), *self.all(Role.PARTNER_A)], [*self.all(second), *self.all(Role.PARTNER_B)]

    @cached_property
    def sides_as_read(self) -> tuple[list[int], list[int]]:
        """The first and the second side, as a result or a set speaks of them. Colours go from left to right."""
        one, other = self.sides
        return (other, one) if self.pair == PAIRS[0] and other < one else (one, other)

    @cached_property
    def naming(self) -> int | None:
        """The column that names the winner or the loser among players whom other columns give."""
        is_a_side = self.pair == PAIRS[2] and self.shape is Shape.SIDES
        return None if is_a_side or Role.OTHER in self else next(iter(self.having(*PAIRS[2])), None)

    @cached_property
    def players(self) -> list[int]:
        """The columns that say who played."""
        return [at for at in self.having(*NAMES, *OWN, Role.TYPED) if at != self.naming]

    @cached_property
    def deciding(self) -> list[int]:
        """The columns that say who won, apart from the order of the names."""
        return sorted([*self.having(*DECIDING), *([] if self.naming is None else [self.naming])])

    @cached_property
    def is_in_order(self) -> bool:
        """Whether the column that a name stands in says how that player did."""
        return (self.pair == PAIRS[2] and self.naming is None) or bool(self.having(Role.PLACE, Role.OTHER))

    @property
    def decides(self) -> bool:
        # One list of players may have their scores in it.
        may_hold_scores = Role.SCORED_SEAT in self or len(self.all(Role.SEAT)) == 1
        is_scored = self.is_in_order or may_hold_scores or bool(self.deciding)
        return is_scored and (Role.SCORE_A in self) == (Role.SCORE_B in self)

    @property
    def value(self) -> str:
        """The answer that chooses this plan. Published links hold these, so roles that came later are left out."""
        later = (Role.STAMP,) if self.shape is Shape.ROWS else (Role.STAMP, Role.PLAY)
        roles = [UNKNOWN if role in later else role for role in self.by_column]
        text = " ".join([*roles, *map("=".join, self.answers)])
        return sha256(text.encode(errors="replace")).hexdigest()[:8]
