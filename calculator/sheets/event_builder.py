"""Makes an event of the players list and the games as written."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, filterfalse
from typing import NamedTuple

from calculator.club.event import Event
from calculator.i18n.messages import InputError, Message
from calculator.inputs import BORN
from calculator.model import AnyPlayer, Game, Match, Player, Team
from calculator.numbers import parse
from calculator.sheets.limits import MAX_EVENT_GAMES, TOO_MANY_GAMES
from calculator.sheets.players.ages import When, keep_years_of_birth, with_age
from calculator.sheets.players.match_names import NameMatcher
from calculator.sheets.players.roster import Roster
from calculator.sheets.players.split_teams import Person, TeamSplitter
from calculator.sheets.report import Report, listing
from calculator.sheets.values import scores
from calculator.sheets.written import Entry, Order, Pairing
from calculator.systems.base import AnySystem

_WHO = Message("A name is much like another, or a player’s details are not clear")
_WHAT = Message("The result is missing or not clear")
_NOT_RATABLE = Message("It cannot be rated as it stands")


class NotCounted(NamedTuple):
    sides: Sequence[str]
    reason: Message


class InDoubt(NamedTuple):
    """The reason quotes nothing, so that it can be shown to anyone."""

    game: Pairing | Order
    reason: Message


class EventBuilder:
    """Problems go to the report of the text that they are in."""

    def __init__(self, system: AnySystem, roster: Roster, list_report: Report, report: Report) -> None:
        self._system, self._roster, self._list_report, self._report = system, roster, list_report, report
        self._listed = len(roster.members)
        self._matches: list[Match] = []
        self._players: list[AnyPlayer] = []
        self._size = 0
        self._unfit: set[int] = set()
        self.in_doubt: list[InDoubt] = []
        self.not_counted: list[NotCounted] = []

    def event(self, numbered: Mapping[int, Pairing | Order], add_newcomers: bool, when: When) -> Event:
        """The games are in the order played. One that has a problem is left out, and named in `in_doubt`."""
        if sum(map(_fewest_games, numbered.values())) > MAX_EVENT_GAMES:
            self._report.stop(0, TOO_MANY_GAMES)
        # A line that the user left out may be no game at all, so its names make no players.
        for game in filter(_is_left_out, numbered.values()):
            self.leave_out(game, scores.LEFT_OUT.reason)
        games = list(filterfalse(_is_left_out, numbered.values()))
        sides, forfeited = self._find_players(games, add_newcomers)
        self._players = list(self._entrants(when))
        keep_years_of_birth(self._roster, self._players)
        if self._unfit:
            sides = {entry: side for entry, side in sides.items() if self._unfit.isdisjoint(side)}
        for number, game in numbered.items():
            try:
                if not _is_left_out(game):
                    self._enter(number, game, sides, forfeited)
            except InputError as error:
                self._report.add(game.line, error)
                self.in_doubt.append(InDoubt(game, _NOT_RATABLE))
            if self._size > MAX_EVENT_GAMES:
                self._report.stop(0, TOO_MANY_GAMES)
        self._note_births()
        if any(isinstance(game, Pairing) and game.outcome and game.outcome.match_score for game in games):
            self._report.notes.append(Message("A score such as 3-1 counts as one game, won by the higher."))
        return Event(
            [member.name for member in self._roster.members], self._players, self._matches, (), self._listed
        )

    def leave_out(self, game: Pairing | Order, reason: Message) -> None:
        self.not_counted.append(NotCounted([entry.name for entry in game.entries], reason))

    def _enter(
        self, number: int, game: Pairing | Order, sides: Mapping[Entry, Team], forfeited: set[Entry]
    ) -> None:
        if not all(map(sides.__contains__, game.entries)):
            self.in_doubt.append(InDoubt(game, _WHO))
        elif isinstance(game, Order):
            self._order(number, game, sides)
        else:
            lost_by_default = bool(forfeited) and not forfeited.isdisjoint(game.entries)
            self._pairing(number, game, sides[game.white], sides[game.black], lost_by_default)

    def _find_players(
        self, games: Sequence[Pairing | Order], add_newcomers: bool
    ) -> tuple[dict[Entry, Team], set[Entry]]:
        """Each side's positions on the roster, and the sides that are marked as forfeits."""
        reader = TeamSplitter(games, self._roster.positions, self._system, self._report)
        found = reader.everyone()
        people: dict[Person, int] = {}
        for entry, who in found.items():
            for person in who.people:
                people.setdefault(person, reader.first_lines[entry])
        roll = NameMatcher(people, self._roster, self._system, self._report)
        indexes = {entry: [roll.indexes[person] for person in who.people] for entry, who in found.items()}

        @cache
        def games_of() -> dict[int, set[int]]:
            played: dict[int, set[int]] = {}
            for number, game in enumerate(games):
                for index in (index for entry in game.entries for index in indexes.get(entry, ())):
                    played.setdefault(index, set()).add(number)
            return played

        def met(one: int, other: int) -> bool:
            return not games_of().get(one, set()).isdisjoint(games_of().get(other, ()))

        positions = roll.settle(add_newcomers, met)
        self._note_grades(roll.from_results)
        sides = {
            entry: tuple(positions[index] for index in own)
            for entry, own in indexes.items()
            if all(index in positions for index in own)
        }
        return sides, {entry for entry, who in found.items() if who.forfeit}

    def _pairing(self, number: int, game: Pairing, white: Team, black: Team, forfeited: bool) -> None:
        self._size += (len(white) + len(black) + 1) // 2
        if not (white and black):
            self.not_counted.append(NotCounted([self._names(white or black) or "–"], scores.BYE.reason))
            return
        if white == black or len(white) + len(black) > 2:
            self._check_sides([white, black])
        outcome = scores.FORFEIT if forfeited else game.outcome
        if outcome is None:
            self.in_doubt.append(InDoubt(game, _WHAT))
        elif outcome.reason:
            self.not_counted.append(NotCounted([self._names(white), self._names(black)], outcome.reason))
        else:
            match = Match(number, white, black, outcome.result, 1, game.facts)
            if game.facts:
                self._check_handicap(match)
            self._matches.append(match)

    def _order(self, number: int, order: Order, known: Mapping[Entry, Team]) -> None:
        placed = [(place, known[entry]) for place, tied in enumerate(order.places) for entry in tied]
        sides = [side for _, side in placed]
        if not all(sides):
            raise InputError(Message("A finishing order has no byes. Leave out anyone who did not play"))
        self._check_sides(sides)
        self._size += (len(sides) - 1) * sum(map(len, sides)) // 2
        weight = 1 / (len(sides) - 1)
        for (one, higher), (other, lower) in combinations(placed, 2):
            self._matches.append(Match(number, higher, lower, "draw" if one == other else "win", weight))

    def _check_sides(self, sides: Sequence[Team]) -> None:
        seen = set()
        for member in (member for side in sides for member in side):
            if member in seen:
                raise InputError(
                    Message("{name} is in this game twice. Check the names", name=self._names((member,)))
                )
            seen.add(member)
        if len(seen) > 2 and not self._system.traits.rates_teams:
            problem = Message(
                "{system} rates only games between two players. "
                "Doubles and finishing orders need a plain Elo system",
                system=self._system.name,
            )
            raise InputError(problem)

    def _check_handicap(self, match: Match) -> None:
        """Raises InputError where it leaves the rules with no expected score."""
        white, black = self._players[match.white[0]].rating, self._players[match.black[0]].rating
        if white is not None and black is not None:
            self._system.expected(Player(black), Game(white, match.result, facts=match.facts))

    def _entrants(self, when: When) -> Iterator[AnyPlayer]:
        starts: dict[float, list[str]] = {}
        bad_lines = {problem.line for problem in self._list_report.problems}
        for position, member in enumerate(self._roster.members):
            if position < self._listed and member.line in bad_lines:
                self._unfit.add(position)
            player: AnyPlayer = Player(member.rating, member.facts)
            try:
                player = self._system.entrant(Player(member.rating, with_age(member, self._system, when)))
            except InputError as error:
                self._unfit.add(position)
                report = self._list_report if position < self._listed else self._report
                if all(problem.line != member.line for problem in report.problems):
                    report.add(member.line, Message("{name}: {problem}", name=member.name, problem=error.message))
            if member.rating is None and player.rating is not None:
                starts.setdefault(player.rating, []).append(member.name)
            yield player
        self._note_newcomers(starts)

    def _note_newcomers(self, starts: Mapping[float, Sequence[str]]) -> None:
        system, members, notes = self._system, self._roster.members, self._report.notes
        if self._listed and (added := [member.name for member in members[self._listed :]]):
            notes.append(Message("Added as newcomers: {names}.", names=listing(added)))
        if low := [
            member.name for member in members if member.rating is None and system.scale.rating.parse(member.given)
        ]:
            values = {"system": system.name, "names": listing(low)}
            notes.append(
                Message(
                    "{system} starts at {lowest}, so these are unrated: {names}.",
                    lowest=system.scale.rating.low,
                    **values,
                )
            )
        for start, unrated in starts.items():
            notes.append(
                Message("With no rating, these start at {start}: {names}.", start=start, names=listing(unrated))
            )

    def _note_births(self) -> None:
        listed = zip(self._roster.members, self._players, strict=True)
        unread = [member.name for member, player in listed if member.born and BORN.name not in player.facts]
        if unread and BORN in self._system.inputs:
            note = Message("These have no likely year of birth, such as 2012: {names}.", names=listing(unread))
            self._report.notes.append(note)

    def _note_grades(self, from_results: Mapping[int, int]) -> None:
        members = [self._roster.members[position] for position in from_results]
        graded = [
            member.name
            for member in members
            if member.given[-1:].isalpha() and parse(member.given) is None and member.rating is not None
        ]
        if graded:
            note = Message(
                "These start from their grades, as no players list gives their ratings: {names}.",
                names=listing(graded),
            )
            self._report.notes.append(note)

    def _names(self, side: Team) -> str:
        return " & ".join(self._roster.members[member].name for member in side)


def _is_left_out(game: Pairing | Order) -> bool:
    return isinstance(game, Pairing) and game.outcome is scores.LEFT_OUT


def _fewest_games(game: Pairing | Order) -> int:
    sides = len(game.entries)
    return sides * (sides - 1) // 2
