"""Turns games as they are written into games between the roster's players."""

import datetime
from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cache

from calculator.i18n.messages import NOTHING, Message
from calculator.model import Match, Side, Team
from calculator.sheets import limits
from calculator.sheets.labels import Labels
from calculator.sheets.players.match_names import Appearances, NameMatcher
from calculator.sheets.players.roster import Roster
from calculator.sheets.players.split_teams import TeamSplitter
from calculator.sheets.report import LEAVE_OUT, Report
from calculator.sheets.values import scores
from calculator.sheets.written import Entry, WrittenGame
from calculator.systems.base import AnySystem

UNCLEAR_NAME = Message("A name is much like another, or a player’s details are not clear")
NOT_RATABLE = Message("It cannot be rated as it stands")


@dataclass(slots=True)
class LeftOut:
    """A game or a row that does not count. The `reason` quotes nothing, so it can be shown to anyone.

    One that is `in_doubt` would count if it were fixed. `players` are the positions of those who are known.
    """

    line: int
    names: Sequence[str]
    reason: Message
    in_doubt: bool = False
    date: datetime.date | None = None
    category: str = ""
    players: Team = ()


class EventBuilder:
    """Matches the names in the games to the roster, and adds the newcomers to it."""

    def __init__(
        self,
        games: Sequence[WrittenGame],
        roster: Roster,
        system: AnySystem,
        report: Report,
        add_newcomers: bool,
        are_chess_games: bool,
    ) -> None:
        self._roster, self._system, self._report = roster, system, report
        self._are_chess_games, self._rates_teams = are_chess_games, system.traits.rates_teams
        self._size = len(games)
        limits.check_games(self._size)
        self._labels = Labels()
        self._teams: Mapping[Entry, Team] = {}
        self._unclear: Set[Entry] = set()
        self._forfeits: Set[Entry] = set()
        # A line that the user left out may be no game at all, so its names make no players.
        self._find_players([game for game in games if game.not_rated != scores.LEFT_OUT.reason], add_newcomers)
        self._sides = _MatchedSides(self._teams)
        # So many more games than their number, the team games and finishing orders count as.
        self.extra_size = 0

    def game(self, game: WrittenGame, day: datetime.date | None) -> Match | LeftOut:
        category, season = self._labels[game.category], self._labels[game.season]
        # Most games are sound duels, which need no further look.
        if len(game.sides) == 2 and not (game.not_rated or self._forfeits):
            one, other = self._sides[game.sides[0]], self._sides[game.sides[1]]
            if len(one.players) == len(other.players) == 1 and one.players != other.players:
                return Match((one, other), game.line, day, category, game.facts, season)
        sides = tuple(map(self._sides.__getitem__, game.sides))
        match = Match(sides, game.line, day, category, game.facts, season)
        players = match.players
        # It has been counted as a duel so far.
        extra = limits.size_of(len(sides), len(players)) - 1
        self._size += extra
        limits.check_games(self._size)
        reason, in_doubt = self._why_not(game, sides, players)
        if not reason:
            self.extra_size += extra
            return match
        names = game.names if in_doubt or reason == scores.LEFT_OUT.reason else self._names(sides)
        return LeftOut(game.line, names, reason, in_doubt, day, category, tuple(players))

    def _why_not(
        self, game: WrittenGame, sides: Sequence[Side[int]], players: Sequence[int]
    ) -> tuple[Message, bool]:
        """Returns why the game does not count, if it does not, and whether that is a doubt."""
        if game.not_rated == scores.LEFT_OUT.reason:
            return game.not_rated, False
        if self._unclear and not self._unclear.isdisjoint(game.entries):
            return UNCLEAR_NAME, True
        if len(sides) < 2:
            return game.not_rated, False
        if len(sides) == 2 and not (sides[0].players and sides[1].players):
            return scores.BYE.reason, False
        if problem := self._problem(sides, players):
            topic = f"game {game.names}" if self._rates_teams or len(players) == 2 else "teams"
            left_out = self._report.ask(topic, game.line, problem, {"skip": LEAVE_OUT})
            return (scores.LEFT_OUT.reason, False) if left_out else (NOT_RATABLE, True)
        if self._forfeits and not self._forfeits.isdisjoint(game.entries):
            return scores.FORFEIT.reason, False
        return game.not_rated, game.not_rated == scores.UNCLEAR.reason

    def _problem(self, sides: Sequence[Side[int]], players: Sequence[int]) -> Message:
        if len(sides) > 2 and not all(side.players for side in sides):
            return Message("A finishing order has no byes. Leave out anyone who did not play")
        if len(set(players)) < len(players):
            twice = next(player for player in players if players.count(player) > 1)
            return Message("{name} is in this game twice. Check the names", name=self._roster.members[twice].name)
        if len(players) > 2 and not self._rates_teams:
            return Message(
                "{system} rates only games between two players. "
                "Doubles and finishing orders need a plain Elo system",
                system=self._system.name,
            )
        return NOTHING

    def _find_players(self, games: Sequence[WrittenGame], add_newcomers: bool) -> None:
        splitter = TeamSplitter(games, self._roster.positions, self._system, self._report, self._are_chess_games)
        found = splitter.everyone()
        people: dict[Entry, int] = {}
        for entry, members in found.items():
            for person in members.people:
                people.setdefault(person, splitter.first_lines[entry])

        @cache
        def appearances() -> dict[Entry, Appearances]:
            numbers = defaultdict(set)
            for number, game in enumerate(games):
                for entry in game.entries:
                    for person in found[entry].people if entry in found else ():
                        numbers[person].add(number)
            return {
                person: Appearances(own, min(games[number].line for number in own))
                for person, own in numbers.items()
            }

        matcher = NameMatcher(
            people, lambda person: appearances()[person], self._roster, self._system, self._report
        )
        positions = matcher.settle(add_newcomers)
        indexes = {
            entry: [matcher.indexes[person] for person in members.people] for entry, members in found.items()
        }
        self._teams = {
            entry: tuple(positions[index] for index in own)
            for entry, own in indexes.items()
            if all(index in positions for index in own)
        }
        self._unclear = splitter.first_lines.keys() - self._teams.keys()
        self._forfeits = {entry for entry, members in found.items() if members.forfeit}

    def _names(self, sides: Sequence[Side[int]]) -> list[str]:
        members = self._roster.members
        named = [" & ".join(members[player].name for player in side.players) for side in sides if side.players]
        return named or ["–"]


class _MatchedSides(dict[Side[Entry], Side[int]]):
    """Each written side with its players' positions. Equal sides share one record."""

    def __init__(self, teams: Mapping[Entry, Team]) -> None:
        self._teams = teams

    def __missing__(self, side: Side[Entry]) -> Side[int]:
        entries, place, score = side
        team: Team = ()
        for entry in entries:
            team += self._teams.get(entry, ())
        # One name twice on a side is how some sheets write singles.
        self[side] = matched = Side(tuple(dict.fromkeys(team)), place, score)
        return matched
