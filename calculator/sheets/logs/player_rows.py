"""Reads a log with a row for each player of each game: which rows make one game, and who played together."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import groupby
from math import fsum
from typing import TypeAlias

from calculator.i18n.messages import Message, quoted
from calculator.model import POINTS
from calculator.sheets.files.text import is_blank
from calculator.sheets.logs.cells import Cells, Seated
from calculator.sheets.logs.plan import Role
from calculator.sheets.logs.rank import Mark, unless_skipped
from calculator.sheets.logs.seats import Seat, judged, with_the_winner
from calculator.sheets.tables.rows import Row
from calculator.sheets.values import names, scores

# The topics of two questions.
BLANK_ROWS = "blank rows"
NAME_AGAIN = "name again"

# The cells that tell a row's game, with the game's number first if it has one.
_Key: TypeAlias = tuple[str, ...]
# The positions of one game's rows.
_Group: TypeAlias = list[int]

_DAY_LENGTH = len("2026-03-04")


class RowReader:
    def __init__(self, cells: Cells) -> None:
        self._cells, plan, self._rows = cells, cells.plan, list(cells.table.rows)
        self._players = cells.names(plan.all(Role.PLAYER)[0])
        self._is_numbered = Role.PLAY in plan
        self._score = next(iter(plan.having(Role.SEAT_SCORE, Role.SEAT_LOW)), None)
        self._place, self._won, self._team = map(plan.at, (Role.SEAT_PLACE, Role.WON, Role.TEAM))
        self._teams_add_up = False

    def seated(self) -> Iterator[Seated]:
        named = []
        for index, (row, player) in enumerate(zip(self._rows, self._players, strict=True)):
            if player and sum(map(bool, row.cells)) > 1:
                named.append(index)
            else:
                has_a_score = self._score is not None and bool(row.cells[self._score])
                yield index, [self._cells.player(player)] * has_a_score, None
        groups = self._groups(self._with_a_game_number(named))
        self._teams_add_up = any(map(self._has_team_mates_who_differ, groups))
        for group in groups:
            self._cells.report.account_for(*(self._rows[index].line for index in group))
            first, present = group[0], [self._players[at] for at in group]
            yield judged(self._cells, first, self._rows[first], partial(self._seats, group), present)

    def _with_a_game_number(self, named: Sequence[int]) -> Sequence[int]:
        """Asks about each row whose game number is no number. A blank one continues the game above."""
        cells, at = self._cells, self._cells.plan.at(Role.PLAY)
        written = [] if at is None else [self._rows[index].cells[at] for index in named]
        if 2 * sum(cells.number(text) is not None for text in written) <= sum(map(bool, written)):
            return named
        kept: list[int] = []
        for index, text in zip(named, written, strict=True):
            if cells.number(text) is not None or (kept and not text):
                kept.append(index)
            else:
                row = self._rows[index]
                cells.report.offer_to_pass_over(
                    row.line, cells.table.text_of(row), Message("This row has no game number")
                )
        return kept

    def _groups(self, named: Sequence[int]) -> list[_Group]:
        written = self._written_keys(named)
        keys = dict(zip(named, _filled_down(written), strict=True))
        runs = [list(run) for _, run in groupby(named, keys.__getitem__)]
        if self._is_numbered and (gathered := _sorted_apart(runs, keys, self._players)):
            return gathered
        # Where a game's date or name stands only on its first row, it starts the next game even if it is the same.
        after_blanks = {
            index
            for index, own, above in zip(named[1:], written[1:], written, strict=False)
            if any(own) and not any(above)
        }
        return [group for run in runs for group in self._parted(run, set() if self._is_numbered else after_blanks)]

    def _written_keys(self, named: Sequence[int]) -> list[_Key]:
        plan, plain = self._cells.plan, cache(lambda cell: " ".join(names.words(cell)))
        # A form stamps each row with its own time, so beside a game's number only the day counts.
        roles = (
            (Role.PLAY, Role.DATE, Role.CATEGORY) if self._is_numbered else (Role.DATE, Role.TIME, Role.CATEGORY)
        )
        lengths = {
            at: _DAY_LENGTH if self._is_numbered and role == Role.DATE else None
            for role in roles
            for at in plan.all(role)
        }
        return [
            tuple([plain(self._rows[index].cells[at][:length]) for at, length in lengths.items()])
            for index in named
        ]

    def _parted(self, run: _Group, starts: set[int]) -> Iterator[_Group]:
        """Yields the games among rows that agree on every column which tells games apart."""
        group: _Group = []
        present: set[str] = set()
        for index in run:
            name = self._players[index].casefold()
            if group and (index in starts or self._starts_a_game(index, name in present)):
                yield group
                group, present = [], set()
            group.append(index)
            present.add(name)
        yield group

    def _starts_a_game(self, index: int, is_there_already: bool) -> bool:
        report, line = self._cells.report, self._rows[index].line
        is_after_a_gap = self._rows[index - 1].line < line - 1 and is_blank(self._cells.table.tab.line(line - 1))
        if is_after_a_gap and is_there_already:
            return True
        if is_after_a_gap and not self._is_numbered:
            question = Message("An empty row stands above this one. Does a new game start here?")
            options = {"new": Message("An empty row starts a new game"), "same": Message("Empty rows mean nothing")}
            return report.ask(BLANK_ROWS, line, question, options, usual="same") != "same"
        if is_there_already:
            name = quoted(self._players[index])
            question = Message("{name} is in this game already. Does a new game start here?", name=name)
            options = {
                "new": Message("A new game starts when a name comes again"),
                "same": Message("The name is there twice by mistake"),
            }
            return report.ask(NAME_AGAIN, line, question, options, usual="same") != "same"
        return False

    def _seats(self, group: _Group) -> list[Seat]:
        cells, naming = self._cells, self._cells.plan.naming
        seats = [self._seat(index) for index in group]
        if self._team is not None:
            teams = defaultdict[object, list[Seat]](list)
            for number, seat in enumerate(seats):
                teams[seat.label.casefold() or number].append(seat)
            seats = [as_a_team(members, self._teams_add_up) for members in teams.values()]
        if naming is None:
            return seats
        winners = dict.fromkeys(filter(None, (self._rows[index].cells[naming] for index in group)))
        return with_the_winner(cells, self._rows[group[0]].line, ", ".join(winners), seats)

    def _seat(self, index: int) -> Seat:
        cells, row = self._cells, self._rows[index]
        mark = Mark(cells.figure(row, self._score), cells.figure(row, self._place), self._has_won(row))
        return Seat(cells.player(self._players[index]), mark, "" if self._team is None else row.cells[self._team])

    def _has_won(self, row: Row) -> bool:
        """Returns whether a row's player won. Those who drew count as winners, so that they share first place."""
        written = "" if self._won is None else row.cells[self._won]
        text = scores.tidy(written)
        if result := scores.own_result(text):
            return POINTS[result] > 0
        if text in scores.YES or text in scores.NO:
            return text in scores.YES
        question = Message("What does {text} mean?", text=quoted(written))
        options = {"yes": Message("A win"), "draw": Message("A draw"), "no": Message("A loss")}
        return unless_skipped(self._cells.report.ask(f"{Role.WON} {text}", row.line, question, options)) != "no"

    def _has_team_mates_who_differ(self, group: _Group) -> bool:
        if self._team is None or self._score is None:
            return False
        scored = {(cells[self._team], cells[self._score]) for cells in (self._rows[index].cells for index in group)}
        teams = [team for team, score in scored if team and score]
        return len(set(teams)) < len(teams)


def as_a_team(members: Sequence[Seat], adds_up: bool) -> Seat:
    """Returns one seat for all the members. Unless their scores add up, each of them has the team's."""
    given = [seat.mark.score for seat in members if seat.mark.score is not None]
    score = None if not given else fsum(given) if adds_up else given[0]
    place = min((seat.mark.place for seat in members if seat.mark.place is not None), default=None)
    players = tuple(entry for seat in members for entry in seat.players)
    return Seat(players, Mark(score, place, any(seat.mark.won for seat in members)), members[0].label)


def _filled_down(written: Sequence[_Key]) -> Iterator[_Key]:
    key = written[0] if written else ()
    for own in written:
        key = own if all(own) else tuple([cell or above for cell, above in zip(own, key, strict=True)])
        yield key


def _sorted_apart(runs: Sequence[_Group], keys: dict[int, _Key], players: Sequence[str]) -> list[_Group]:
    """Returns each game's rows, if sorting has parted them into several `runs`.

    The sign of that is a row alone, away from the rest of its game. Without it the list is empty.
    It is also empty if a player has one key twice, since the club then reuses its numbers, as it would for tables.
    """
    alone = {keys[run[0]] for run in runs if len(run) == 1}
    games = defaultdict[_Key, _Group](list)
    for index, key in keys.items() if alone else ():
        games[key].append(index)
    if all(len(games[key]) == 1 for key in alone):
        return []
    is_reused = len({(key, players[at]) for at, key in keys.items()}) < len(keys)
    return [] if is_reused else list(games.values())
