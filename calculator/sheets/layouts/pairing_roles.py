"""Which column of a club's sheet or a list of pairings holds what."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from calculator.i18n.messages import Message
from calculator.sheets.layouts.context import Context, handicaps_of
from calculator.sheets.players.person_columns import looks_like_rating
from calculator.sheets.report import UNUSED
from calculator.sheets.tables import columns
from calculator.sheets.tables.columns import UNKNOWN, Roles, may_be, mostly, name_of
from calculator.sheets.tables.table import Table
from calculator.sheets.values import names, scores
from calculator.sheets.values.dates import is_date, is_full_date
from calculator.sheets.values.headings import Heading, is_heading_of
from calculator.systems import SYSTEMS

PAIRS = (("white", "black"), ("first", "second"), ("winner", "loser"))

_NAMES = {
    "white": Message("White"),
    "black": Message("Black"),
    "first": Message("Player 1"),
    "second": Message("Player 2"),
    "winner": Message("Winner"),
    "loser": Message("Loser"),
}
_DETAILS = {
    "score": Message("Score"),
    "rating": Message("Rating"),
    "partner": Message("Partner"),
    "id": Message("ID"),
}
_OTHERS = {
    "result": Message("Result"),
    "draw": Message("Draw, yes or no"),
    "forfeit": Message("Forfeit, yes or no"),
    "rated": Message("Rated, yes or no"),
    "set": Message("One set"),
    "place": Message("Next place in a finishing order"),
    "colour": Message("Player 1’s colour"),
    "date": Message("Date"),
}
_DETAIL_OF = {
    "score": "score",
    "points": "score",
    "rating": "rating",
    "grade": "rating",
    "partner": "partner",
    "id": "id",
    "born": "born",
}
_CLOCK = re.compile(r"\d\d?:[0-5]\d")
_FORFEIT = re.compile(scores.FORFEIT_WORDS)
_STAMPS = ("timestamp", "zeitstempel", "horodateur", "marcatemporal")


def pair_in(roles: Sequence[str]) -> tuple[str, str] | None:
    """The roles of the two sides. Their details have the roles score-a, score-b and so on."""
    return next((pair for pair in PAIRS if pair[0] in roles and pair[1] in roles), None)


def name_roles(meanings: Sequence[Heading]) -> list[str]:
    roles = [heading.side if heading.meaning == "name" and heading.side else UNKNOWN for heading in meanings]
    # Player and Opponent, or Player twice.
    plain = [at for at, heading in enumerate(meanings) if heading == ("name", "")]
    missing = [side for side in ("first", "second") if side not in roles]
    if len(plain) == len(missing) and not pair_in(roles):
        for at, side in zip(plain, missing, strict=True):
            roles[at] = side
    return [UNKNOWN if roles.count(role) > 1 else role for role in roles]


class RoleGuesser:
    def __init__(self, table: Table, context: Context) -> None:
        self._grid = table
        self._context = context
        self._keys = _Keys(table)
        self._details = _DETAILS | context.births

    def roles(self) -> Roles:
        found = self._by_heading() if self._grid.header.line else self._by_content()
        self._choose_date(found)
        pair = pair_in(found) or PAIRS[1]
        labels = {**_NAMES, **_OTHERS}
        for detail, label in self._details.items():
            for letter, side in zip("ab", pair, strict=True):
                labels[f"{detail}-{letter}"] = Message("{detail} ({side})", detail=label, side=_NAMES[side])
        labels |= {spec.name: spec.column for spec in self._context.handicaps}
        return columns.settle(self._grid, found, labels, self._doubt, self._context.report, ("place", "set"))

    def _by_heading(self) -> list[str]:
        meanings = self._grid.meanings
        found = name_roles(meanings)
        pair = pair_in(found)
        for at, heading in enumerate(meanings):
            if found[at] == UNKNOWN:
                found[at] = self._lone_role(at, heading)
        if not pair:
            # In a finishing order the winner's column is the first place.
            return [{"winner": "place"}.get(role, role) if "place" in found else role for role in found]
        for detail in self._details:
            self._share_out(detail, pair, found)
        for at, role in enumerate(found):
            stray_name = role in _NAMES and role not in (*pair, "winner", "loser")
            if stray_name or role == "place":
                found[at] = UNKNOWN
        self._choose_result(found)
        repeats = [role for role in found if found.count(role) > 1 and role not in (UNUSED, "set", "date")]
        return [UNKNOWN if role in repeats else role for role in found]

    def _choose_date(self, found: list[str]) -> None:
        """A form stamps when it was filled in, so a column for the day of play outranks that."""
        table = self._grid
        offered = [at for at, role in enumerate(found) if role == "date"]
        dated = [at for at in offered if any(map(is_full_date, table.values[at]))]
        chosen = min(dated, key=lambda at: names.letters_and_digits(table.headings[at]) in _STAMPS, default=None)
        for at in offered:
            found[at] = "date" if at == chosen else UNUSED

    def _lone_role(self, at: int, heading: Heading) -> str:
        for spec in self._context.handicaps:
            if is_heading_of(spec, self._grid.headings[at]):
                return spec.name
        if heading.meaning in _OTHERS:
            return (
                UNUSED if heading.side == "second" and heading.meaning in ("result", "colour") else heading.meaning
            )
        if heading.meaning in (
            "number",
            "other",
            "age",
            "born",
            "games",
            "system",
            "round",
            "id",
            "points",
            "score",
        ):
            return UNUSED
        return UNKNOWN

    def _share_out(self, detail: str, pair: tuple[str, str], found: list[str]) -> None:
        """Gives each side its column: the one named for it, or else a plain one in the order of the names."""
        meanings = self._grid.meanings
        candidates = [at for at, heading in enumerate(meanings) if _DETAIL_OF.get(heading.meaning) == detail]
        # A number says more than a grade, and a score more than the points so far.
        better = [at for at in candidates if meanings[at].meaning not in ("grade", "points")]
        if len(better) >= 2:
            for at in set(candidates) - set(better):
                found[at] = UNUSED
            candidates = better
        sides = sorted(pair, key=found.index)
        owners = {at: _side_in(pair, sides, meanings[at].side) for at in candidates}
        plain = [at for at in candidates if not meanings[at].side]
        left = [side for side in sides if side not in owners.values()]
        if len(plain) == len(left):
            owners.update(zip(plain, left, strict=True))
        both = set(owners.values()) >= set(pair)
        for at, side in owners.items():
            if side and (both or detail in ("rating", "id", "born")):
                found[at] = f"{detail}-{'ab'[pair.index(side)]}"

    def _choose_result(self, found: list[str]) -> None:
        """A result outranks scores, and scores outrank sets."""
        if "result" not in found and "score-a" not in found:
            for meaning in ("score", "points"):
                lone = [at for at, heading in enumerate(self._grid.meanings) if heading.meaning == meaning]
                decided = "winner" in found and meaning == "points"
                if len(lone) == 1 and "result" not in found and not decided:
                    found[lone[0]] = "result"
        outranked = ("score-a", "score-b", "set") if "result" in found else ("set",) if "score-a" in found else ()
        found[:] = [UNUSED if role in outranked else role for role in found]

    def _by_content(self) -> list[str]:
        table = self._grid
        found = [self._content_role(at) for at in range(len(table.headings))]
        if len(found) == 3:
            return ["first", "second", "result"] if found[2] == "result" else ["first", "result", "second"]
        texts = [at for at, role in enumerate(found) if role == "text"]
        if len(texts) > 2:
            texts = [at for at in texts if self._holds_names(at, [other for other in texts if other != at])]
        if len(texts) == 2:
            found[texts[0]], found[texts[1]] = "first", "second"
        # A board number first is no result, even where it happens to be 1.
        if texts and texts[0] > 0 and mostly(table, 0, lambda cell: cell.rstrip(".)").isdecimal()):
            found[0] = UNUSED
        return [UNKNOWN if role == "text" or (role != UNUSED and found.count(role) > 1) else role for role in found]

    def _content_role(self, at: int) -> str:
        table = self._grid
        if table.values[at] <= {"-", "–", "—", ":", "v", "vs", "vs."}:
            return UNUSED
        if mostly(table, at, is_result):
            return "result"
        if mostly(table, at, is_date):
            return "date"
        return UNKNOWN if mostly(table, at, lambda cell: scores.number(cell.rstrip(".)")) is not None) else "text"

    def _doubt(self, at: int, roles: Roles) -> Message | None:
        table, system = self._grid, self._context.system
        column, heading = name_of(table, at), table.meanings[at]
        name_columns = [place for place, role in enumerate(roles.by_column) if role in (*_NAMES, "place")]
        wants_names = not pair_in(roles.by_column) and "place" not in roles
        if (
            heading.meaning in ("name", "partner", "given_name", "surname")
            or self._holds_names(at, name_columns)
            or (wants_names and self._content_role(at) == "text")
        ):
            return Message("Column {column} seems to hold players’ names. Choose its role", column=column)
        if self._is_handicap(at):
            return Message(
                "Column {column} is a handicap, which {system} does not rate. "
                "Choose another system, or set the column to Not used",
                column=column,
                system=system.name,
            )
        if heading.meaning == "result" or self._holds_results(at, roles):
            return Message("Column {column} seems to hold results. Choose its role", column=column)
        numbers = mostly(table, at, lambda cell: scores.number(cell) is not None)
        if numbers and self._result_is_a_lone_number(roles):
            return Message("Column {column} holds numbers, which may be scores. Choose its role", column=column)
        for spec in self._context.handicaps:
            if spec.name not in roles and columns.suit(table, at, spec):
                return may_be(table, at, spec.column)
        if self._may_be_ratings(at, roles, name_columns):
            return may_be(table, at, _DETAILS["rating"])
        return None

    def _holds_names(self, at: int, name_columns: Sequence[int]) -> bool:
        known = [self._context.listed, *(self._keys[other] for other in name_columns)]
        return any(key in keys for key in _keys_in(self._grid, at) for keys in known)

    def _is_handicap(self, at: int) -> bool:
        every = (spec for system in SYSTEMS.values() for spec in handicaps_of(system))
        named = any(is_heading_of(spec, self._grid.headings[at]) for spec in every)
        return named and not self._context.handicaps and bool(self._grid.values[at] - {"0", "-"})

    def _holds_results(self, at: int, roles: Roles) -> bool:
        def is_telling(cell: str) -> bool:
            return is_result(cell) and scores.number(cell) is None and not _CLOCK.fullmatch(cell) and cell != "-"

        tidied = {scores.tidy(value) for value in self._grid.values[at]}
        if any(map(_FORFEIT.fullmatch, tidied)) or mostly(self._grid, at, is_telling):
            return True
        # Beside a winner and a loser, only another column can say that a game was drawn.
        may_mark_draws = pair_in(roles.by_column) == PAIRS[2] and "draw" not in roles
        says_draw = any(scores.own_result(text) == "draw" for text in tidied)
        return may_mark_draws and (says_draw or (tidied <= scores.YES | scores.NO and bool(tidied & scores.YES)))

    def _result_is_a_lone_number(self, roles: Roles) -> bool:
        at = roles.at("result")
        if at is None:
            return not any(role in roles for role in ("winner", "score-b", "place", "set"))
        return "winner" not in roles and mostly(self._grid, at, lambda cell: scores.number(cell) is not None)

    def _may_be_ratings(self, at: int, roles: Roles, name_columns: Sequence[int]) -> bool:
        """Ratings in the results matter only for someone whom the list lacks."""
        if "rating-a" in roles and "rating-b" in roles:
            return False
        if not mostly(self._grid, at, partial(looks_like_rating, self._context.system)):
            return False
        return any(key not in self._context.listed for place in name_columns for key in self._keys[place])


class _Keys(dict[int, set[str]]):
    """The names in each column, worked out when first needed."""

    def __init__(self, table: Table) -> None:
        self._grid = table

    def __missing__(self, at: int) -> set[str]:
        self[at] = set(_keys_in(self._grid, at))
        return self[at]


def _keys_in(table: Table, at: int) -> Iterator[str]:
    return (names.key(value) for value in table.values[at] if not names.is_nobody(value) and not value.isdecimal())


def is_result(cell: str) -> bool:
    """A column of players may hold a White or a Black, so a colour alone does not count."""
    found = scores.outcome(cell)
    return found is not None and (found.whose != "white" or "+" in cell) and found != scores.BYE


def _side_in(pair: tuple[str, str], left_to_right: Sequence[str], side: str) -> str:
    """Score 1 belongs to the name on the left, whatever that is called."""
    if side in pair:
        return side
    return {"first": left_to_right[0], "second": left_to_right[1]}.get(side, "")
