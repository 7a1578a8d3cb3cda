"""Reads a log with any number of players on each row: in seats, in one cell, or each under their own name."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from calculator.i18n.messages import Message, quoted
from calculator.model import POINTS
from calculator.sheets.logs.cells import NO_FIGURE, Cells, Seated, labelled, named, side_labels
from calculator.sheets.logs.plan import OWN, SEATS, Role
from calculator.sheets.logs.rank import LEAVE_THESE_OUT, Mark, NoGame, Verdict, unless_skipped
from calculator.sheets.logs.typed_line import name_and_score, with_scores
from calculator.sheets.tables.columns import heading_of
from calculator.sheets.tables.rows import Row
from calculator.sheets.values import names, scores
from calculator.sheets.values.log_headings import LOSER, WINNER, Topic, meaning_of
from calculator.sheets.written import Entries

ABSENT = "zeros"  # how the topic of a question starts

_BETWEEN_NAMES = re.compile(r"\s*[,;|\n]\s*")
_BETWEEN_ANY_NAMES = re.compile(r"\s*[,;|\n/&+]\s*| and ")
_BETWEEN_FIGURES = re.compile(r"\s*[,;|\n/&+]\s*|(?<=\d) ?[-–:] ?(?=\d)")
_NAME_THEN_FIGURE = re.compile(r"([^\W\d_]+)(\d+)")
_FIGURE_WORD = re.compile(
    r"(?i:['’]s)?[ _:-]*\(?(?i:score|points|pts|place|rank)\)?$|^(?i:score|points|pts)[ _:-]+"
)
_MAX_CELL_LENGTH = 10_000


class Seat(NamedTuple):
    """One side of a game. A winner may be given by its `label`: a team's name, or a deck."""

    players: Entries
    mark: Mark
    label: str = ""


def judged(cells: Cells, index: int, row: Row, read: Callable[[], list[Seat]], present: Sequence[str]) -> Seated:
    """Returns the game that `read` gives, or else the names that are `present` with the reason why it is none."""
    try:
        seats = read()
        not_rated = cells.not_rated(row)
    except NoGame as no_game:
        seats, not_rated = [Seat(cells.player(name), Mark()) for name in present], no_game.reason
    lowest_wins = Role.SEAT_LOW in cells.plan or Role.OWN_LOW in cells.plan
    verdict = Verdict(tuple(seat.mark for seat in seats), not_rated, lowest_wins=lowest_wins or None)
    return index, [seat.players for seat in seats], verdict


def with_the_winner(
    cells: Cells, line: int, said: str, seats: list[Seat], headings: Sequence[str] = ()
) -> list[Seat]:
    """Marks the seats that a winner's or a loser's cell names. `headings` are those of the seats."""
    if not said or cells.is_nobody(said):
        return seats
    is_named = named(said, [seat.players for seat in seats])
    if not any(is_named):
        is_named = [seat.label.casefold() == said.casefold() for seat in seats]
    if not any(is_named) and len(headings) == len(seats):
        is_named = labelled(said, side_labels([[heading] for heading in headings]))
    if not any(is_named) and scores.own_result(said) == "draw":
        has_figures = any(seat.mark != Mark() for seat in seats)
        return seats if has_figures else [seat._replace(mark=Mark(won=True)) for seat in seats]
    if not any(is_named):
        is_named = _ask_who(cells, line, said, seats)
    if len(seats) > 1 and all(is_named) and all(seat.mark == Mark() for seat in seats):
        question = Message("Everyone in this game is named as its winner. How should such games count?")
        options = {"skip": Message("They played together against the game"), "draw": Message("A draw")}
        unless_skipped(cells.report.ask("all won", line, question, options))
    names_the_winner = Role.WINNER in cells.plan
    return [
        seat._replace(mark=seat.mark._replace(won=own == names_the_winner))
        for seat, own in zip(seats, is_named, strict=True)
    ]


def _ask_who(cells: Cells, line: int, said: str, seats: Sequence[Seat]) -> list[bool]:
    present = [seat.players[0].name for seat in seats]
    question = Message("{name} is not among this game’s players. Who is meant?", name=quoted(said))
    options: dict[str, str] = {f"is {names.key(name)}": name for name in present}
    options["skip"] = Message("Do not count it")
    answer = unless_skipped(cells.report.ask(f"winner {said} {present}", line, question, options))
    return [f"is {names.key(name)}" == answer for name in present]


class SeatReader:
    """Reads rows whose cells hold the players' names."""

    def __init__(self, cells: Cells) -> None:
        self._cells, plan = cells, cells.plan
        self._columns = plan.having(*SEATS)
        self._scores, self._places = plan.having(Role.SEAT_SCORE, Role.SEAT_LOW), plan.all(Role.SEAT_PLACE)
        self._in_order = Role.PLACE in plan
        self._ranks = places_by_heading([cells.table.headings[at] for at in self._columns])

    def seated(self) -> Iterator[Seated]:
        cells = self._cells
        for index, (row, *written) in enumerate(
            zip(cells.table.rows, *map(cells.names, self._columns), strict=True)
        ):
            present = [name for name in written if name]
            if not present or (len(written) > 1 and sum(map(bool, row.cells)) < 2):
                yield index, list(map(cells.player, present)), None
            else:
                yield judged(cells, index, row, partial(self._seats, row, written), present)

    def _seats(self, row: Row, written: Sequence[str]) -> list[Seat]:
        cells, plan = self._cells, self._cells.plan
        seats = self._listed(row, written[0]) if len(written) == 1 else list(self._side_by_side(row, written))
        if Role.OTHER in plan:
            winners = filter(None, _BETWEEN_NAMES.split(names.unbracketed(plan.cell(row.cells, Role.WINNER))))
            return [*(Seat(cells.player(name), Mark(won=True)) for name in winners), *seats]
        if plan.naming is None:
            return seats
        headings = [cells.table.headings[at] for at, name in zip(self._columns, written, strict=True) if name]
        return with_the_winner(cells, row.line, row.cells[plan.naming], seats, headings)

    def _side_by_side(self, row: Row, written: Sequence[str]) -> Iterator[Seat]:
        cells = self._cells
        for name, rank, score_at, place_at in zip_longest(written, self._ranks, self._scores, self._places):
            if not name and score_at is not None and cells.number(row.cells[score_at]):
                question = Message("A score in this game has no name beside it. How should such games count?")
                options = {"named": Message("Rate the players who are named"), "skip": LEAVE_THESE_OUT}
                unless_skipped(cells.report.ask("no name", row.line, question, options))
            if not name or cells.is_nobody(name):
                continue
            score = cells.figure(row, score_at)
            if Role.SCORED_SEAT in cells.plan:
                name, score = name_and_score(name) or (name, None)
            if self._in_order:
                yield from self._tied(name, Mark(score, rank))
            else:
                yield Seat(cells.player(name), Mark(score, cells.figure(row, place_at)))

    def _tied(self, text: str, mark: Mark) -> list[Seat]:
        """Returns the players who share a place, written like Ann = Bob."""
        return [Seat(self._cells.player(name.strip()), mark) for name in text.split("=") if name.strip()]

    def _listed(self, row: Row, cell: str) -> list[Seat]:
        """Reads a cell that lists the players. Where it has commas, Ann & Bob between two of them is a team."""
        cell = names.unbracketed(cell[:_MAX_CELL_LENGTH])
        if self._in_order and ">" in cell:
            return [
                seat
                for place, tied in enumerate(cell.split(">"), 1)
                for seat in self._tied(tied, Mark(place=place))
            ]
        between = _BETWEEN_NAMES if _BETWEEN_NAMES.search(cell) else _BETWEEN_ANY_NAMES
        listed = [name for name in between.split(cell) if name and not self._cells.is_nobody(name)]
        figures = self._figures(row, self._scores, listed)
        if not any(figures) and (scored := with_scores(listed)):
            listed, figures = [name for name, _ in scored], [score for _, score in scored]
        places = range(1, len(listed) + 1) if self._in_order else self._figures(row, self._places, listed)
        marks = map(Mark, figures, places)
        return [Seat(self._cells.player(name), mark) for name, mark in zip(listed, marks, strict=True)]

    def _figures(self, row: Row, columns: Sequence[int], listed: Sequence[str]) -> list[float | None]:
        """Returns a figure for each listed player. A list of them is in the same order, or has the names again."""
        texts = [row.cells[at] for at in columns]
        if len(texts) == 1:
            texts = _BETWEEN_FIGURES.split(names.unbracketed(texts[0][:_MAX_CELL_LENGTH]))
        glued = (_NAME_THEN_FIGURE.sub(r"\1 \2", text) for text in texts)
        if by_name := dict(with_scores(list(glued))):
            return list(map(by_name.get, listed))
        figures = [self._cells.number(text) for text in texts if text]
        return figures if len(figures) == len(listed) else [None] * len(listed)


def places_by_heading(headings: Sequence[str]) -> list[int]:
    """Returns the place that each column stands for: the one in its heading if all have one, or else its turn."""

    def place(heading: str) -> int:
        topic, side, marks, _ = meaning_of(heading)
        if topic is Topic.ORDINAL and marks[0].isdecimal():
            return int(marks[0])
        return {WINNER: 1, LOSER: len(headings)}.get(side, 0)

    said = list(map(place, headings))
    return said if all(said) and len(set(said)) == len(said) else list(range(1, len(headings) + 1))


class ColumnReader:
    """Reads rows in which each player has a column, under their name."""

    def __init__(self, cells: Cells) -> None:
        self._cells, self._columns = cells, cells.plan.having(*OWN)
        self._names = dict(
            zip(self._columns, names_in([heading_of(cells.table, at) for at in self._columns]), strict=True)
        )

    def seated(self) -> Iterator[Seated]:
        absent = self._absent()
        for index, row in enumerate(self._cells.table.rows):
            present = [at for at in self._columns if row.cells[at].casefold() not in absent]
            if not present or sum(map(bool, row.cells)) == 1:
                yield index, (), None
            else:
                everyone = [self._names[at] for at in present]
                yield judged(self._cells, index, row, partial(self._seats, row, present), everyone)

    def _seats(self, row: Row, present: Sequence[int]) -> list[Seat]:
        cells, naming = self._cells, self._cells.plan.naming
        seats = [Seat(cells.player(self._names[at]), self._mark(row, at), row.cells[at]) for at in present]
        return seats if naming is None else with_the_winner(cells, row.line, row.cells[naming], seats)

    def _mark(self, row: Row, at: int) -> Mark:
        cells, role, text = self._cells, self._cells.plan.by_column[at], row.cells[at]
        if role == Role.OWN_MARK:
            return Mark()
        if cells.number(text) is None and (result := scores.own_result(text)):
            return Mark(won=POINTS[result] > 0)
        figure = cells.figure(row, at)
        return Mark(place=figure) if role == Role.OWN_PLACE else Mark(figure, won=text.endswith("*"))

    def _absent(self) -> frozenset[str]:
        """Returns what stands for someone who did not play. Where nothing is blank, that may be a 0 or a code."""
        if Role.OWN_MARK in self._cells.plan:
            return NO_FIGURE - {"x"} | {"0", "no", "false"}
        games = [row for row in self._cells.table.rows if any(row.cells[at] for at in self._columns)]
        counts = Counter(row.cells[at] for row in games for at in self._columns)
        commonest, count = next(iter(counts.most_common(1)), ("", 0))
        code = commonest if 2 * count > counts.total() and self._cells.number(commonest) is not None else "0"
        if len(self._columns) < 3 or code not in counts or not NO_FIGURE.isdisjoint(map(str.casefold, counts)):
            return NO_FIGURE
        question = Message("Does {figure} mean that someone did not play?", figure=quoted(code))
        options = {
            "absent": Message("{figure} means that they did not play", figure=quoted(code)),
            "score": Message("{figure} is a score like any other", figure=quoted(code)),
        }
        example = next(row.cells for row in games if code in row.cells)
        # Had such cells been there when the link was made, it would hold the answer.
        usual = "score" if self._cells.table.pinned else ""
        answer = self._cells.report.ask(
            ABSENT if code == "0" else f"{ABSENT} {code}", 0, question, options, example, usual
        )
        return NO_FIGURE if answer == "score" else NO_FIGURE | {code}


def names_in(headings: Sequence[str]) -> list[str]:
    """Returns the players' names in their columns' headings, without a word such as Score that they all have."""
    bare = [_FIGURE_WORD.sub("", heading) for heading in headings]
    return (
        bare if all(name and name != heading for name, heading in zip(bare, headings, strict=True)) else [*headings]
    )
