"""Any number of players on each row: in seats with scores or places, in finishing order, or listed in one cell."""

import re
from collections.abc import Iterator, Sequence

from calculator.i18n.messages import Message, quoted
from calculator.sheets.layouts.log.guess_seats import guesses
from calculator.sheets.layouts.log.rows import Rows, UnclearRow
from calculator.sheets.layouts.placing import Play, Seat, placed
from calculator.sheets.logs.lines import name_and_score
from calculator.sheets.tables import columns
from calculator.sheets.tables.columns import Roles
from calculator.sheets.tables.profile import names_in
from calculator.sheets.tables.table import Row
from calculator.sheets.values import names, scores
from calculator.sheets.written import WrittenGame

__all__ = ["LAYOUT", "fits", "guesses", "read"]

LAYOUT = Message("A table with a game of any size on each row")

_BETWEEN_NAMES = re.compile(r"\s*[,;|\n]\s*")
_BETWEEN_ANY_NAMES = re.compile(r"\s*[,;|\n/&+]\s*| and ")
_MAX_CELL_LENGTH = 10_000


def fits(roles: Roles) -> bool:
    return any(role in roles for role in ("seat", "other", "place"))


def read(rows: Rows) -> Iterator[WrittenGame]:
    roles = rows.roles
    if (
        not any(role in roles for role in ("place", "seat-score", "seat-place", "winner", "loser"))
        and roles.all("seat")[1:]
    ):
        columns.refuse(rows.report, Message("No column says who won. Choose the winner, or the scores or places"))
    reader = _Reader(rows)
    plays = []
    others: list[WrittenGame] = []
    for row, date, category, season in rows:
        if rows.is_a_sum(row):
            continue
        if (sum(map(bool, row.cells)) < 2 and not reader.is_one_cell) or not any(
            row.cells[at] for at in reader.names
        ):
            others += rows.odd_row(row, date, has_a_name=any(row.cells[at] for at in reader.names))
            continue
        try:
            seats, not_rated = reader.seats(row), rows.not_rated(row)
        except UnclearRow as unclear:
            seats, not_rated = reader.names_alone(row), unclear.reason
        plays.append(Play(row.line, seats, date, category, season, not_rated))
    games = placed(plays, rows.context)
    return iter(sorted([*games, *others], key=lambda game: game.line)) if others else games


class _Reader:
    """The first score or place goes with the first player, the second with the second, and so on."""

    def __init__(self, rows: Rows) -> None:
        self._rows, roles = rows, rows.roles
        self._in_order = "place" in roles
        self.names = roles.all("place") or roles.all("seat") or roles.all("other")
        self.is_one_cell = len(self.names) == 1
        padding = [None] * len(self.names)
        self._figures = list(
            zip([*roles.all("seat-score"), *padding], [*roles.all("seat-place"), *padding], strict=False)
        )
        self._naming_role = next((role for role in ("winner", "loser") if role in roles), "")

    def names_alone(self, row: Row) -> list[Seat]:
        return [Seat((self._rows.entry(row.cells[at]),)) for at in self.names if row.cells[at]]

    def seats(self, row: Row) -> Sequence[Seat]:
        rows, seats = self._rows, []
        for number, (at, (score_at, place_at)) in enumerate(zip(self.names, self._figures, strict=False), 1):
            cell = row.cells[at]
            if not cell and score_at is not None and rows.number(row.cells[score_at]):
                self._ask_about_a_nameless_score(row)
            if not cell or rows.is_nobody(cell):
                continue
            if self.is_one_cell and self._in_order and ">" in cell:
                seats += [seat for place, tied in enumerate(cell.split(">"), 1) for seat in self._tied(tied, place)]
            elif self.is_one_cell:
                seats += self._listed(cell, row, score_at)
            elif self._in_order:
                seats += self._tied(cell, number, rows.figure(row, score_at))
            else:
                seats.append(Seat((rows.entry(cell),), rows.figure(row, score_at), rows.figure(row, place_at)))
        return self._with_the_winner(row, seats) if self._naming_role else seats

    def _ask_about_a_nameless_score(self, row: Row) -> None:
        question = Message("A score in this game has no name beside it. How should such games count?")
        options = {"named": Message("Rate the players who are named"), "skip": Message("Leave these games out")}
        answer = self._rows.report.ask("no name", row.line, question, options)
        if answer != "named":
            raise UnclearRow(scores.LEFT_OUT.reason if answer else scores.UNCLEAR.reason)

    def _tied(self, text: str, place: int, score: float | None = None) -> list[Seat]:
        """Returns the players who share a place, written like Ann = Bob."""
        return [Seat((self._rows.entry(name.strip()),), score, place) for name in text.split("=") if name.strip()]

    def _listed(self, cell: str, row: Row, score_at: int | None) -> list[Seat]:
        """Commas part the players where there are any, so that Ann & Bob between them is a team."""
        between = _BETWEEN_NAMES if _BETWEEN_NAMES.search(cell) else _BETWEEN_ANY_NAMES
        parts = [part for part in between.split(cell[:_MAX_CELL_LENGTH]) if part]
        figures = (
            [] if score_at is None else list(map(scores.points, _BETWEEN_ANY_NAMES.split(row.cells[score_at])))
        )
        scored = [name_and_score(part) for part in parts]
        if len(figures) != len(parts) and all(scored) and len({one[0] for one in scored if one}) == len(parts):
            parts, figures = [one[0] for one in scored if one], [one[1] for one in scored if one]
        figures = figures if len(figures) == len(parts) else [None] * len(parts)
        return [
            Seat((self._rows.entry(name),), score, place if self._in_order else None)
            for place, (name, score) in enumerate(zip(parts, figures, strict=True), 1)
        ]

    def _with_the_winner(self, row: Row, seats: Sequence[Seat]) -> Sequence[Seat]:
        rows = self._rows
        said = rows.roles.cell(row.cells, self._naming_role)
        if not said or rows.is_nobody(said):
            return seats
        if "other" in rows.roles:
            return [*(Seat((rows.entry(name),), won=True) for name in _BETWEEN_NAMES.split(said) if name), *seats]
        winners = set(names_in(names.key(said)))
        present = [set(names_in(names.key(seat.players[0].name))) for seat in seats]
        if winners <= set().union(*present):
            is_named = [bool(own) and (own <= winners or winners <= own) for own in present]
        elif scores.own_result(said) == "draw":
            has_figures = any(seat.score is not None or seat.place is not None for seat in seats)
            return seats if has_figures else [seat._replace(won=True) for seat in seats]
        else:
            is_named = self._ask_who(row, said, seats)
        return [
            seat._replace(won=named == (self._naming_role == "winner"))
            for seat, named in zip(seats, is_named, strict=True)
        ]

    def _ask_who(self, row: Row, said: str, seats: Sequence[Seat]) -> list[bool]:
        seated = [seat.players[0].name for seat in seats]
        question = Message("{name} is not among this game’s players. Who is meant?", name=quoted(said))
        options: dict[str, str] = {f"is {names.key(name)}": name for name in seated}
        answer = self._rows.report.ask(
            f"winner {said} {seated}", row.line, question, options | {"skip": Message("Do not count it")}
        )
        if answer in (None, "skip"):
            raise UnclearRow(scores.LEFT_OUT.reason if answer else scores.UNCLEAR.reason)
        return [f"is {names.key(name)}" == answer for name in seated]
