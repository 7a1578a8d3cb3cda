"""Matches the names in the results to the players list, making an event of the two."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from calculator.event import Event
from calculator.formats import names
from calculator.formats.players import Member, Roster, listed_rating
from calculator.formats.rows import MOST_GAMES, MOST_PLAYERS, TOO_MANY_GAMES, TOO_MANY_PLAYERS, Order, Row
from calculator.formats.scores import Outcome, outcome
from calculator.formats.text import Report, listing
from calculator.messages import InputError, quoted
from calculator.model import NO_FACTS, AnyPlayer, Facts, Game, Match, Player
from calculator.numbers import plain
from calculator.systems.base import AnySystem

Side = tuple[int, ...]


class NotCounted(NamedTuple):
    game: str
    reason: str


class Entries:
    """Takes in results row by row. Problems go to the report of the text that they are in."""

    def __init__(self, system: AnySystem, roster: Roster, add_newcomers: bool, report: Report) -> None:
        self.not_counted: list[NotCounted] = []
        self._system, self._roster, self._report = system, roster, report
        self._listed = list(roster.positions)
        self._add_newcomers = add_newcomers or not self._listed
        self._specs = {spec.name: spec for spec in system.inputs}
        self._matches: list[Match] = []
        self._lines: dict[int, int] = {}  # the line of each match that has facts to check
        self._ratings: dict[int, Member] = {}  # those given in the results
        self._met: set[int] = set()
        self._size = 0
        self._match_score = ""
        # An event repeats its names and results thousands of times, so each is understood once.
        self._singles: dict[str, Side] = {}
        self._outcomes: dict[str, Outcome] = {}

    def add(self, rows: Iterable[Row | Order]) -> None:
        for row in rows:
            try:
                self._size += self._game(row) if isinstance(row, Row) else self._order(row)
            except InputError as error:
                self._report.add(row.line, error)
            if self._size > MOST_GAMES:
                self._report.stop(0, TOO_MANY_GAMES)
        if not self._size and not self._report.problems:
            self._report.add(0, "Enter at least one result, or choose a file that has one")

    def event(self, list_report: Report) -> Event:
        members = [
            member._replace(given=found.given, rating=found.rating)
            if not member.given and (found := self._ratings.get(at))
            else member
            for at, member in enumerate(self._roster.members)
        ]
        players: list[AnyPlayer] = []
        for at, member in enumerate(members):
            if at < self._roster.doubtful and at not in self._met:
                advice = "Remove it if it is a title. If it is a player, move it below one who has a rating"
                list_report.add(member.line, f"{quoted(member.name)} has no rating and no game. {advice}")
            try:
                players.append(self._system.entrant(Player(member.rating, member.facts)))
            except InputError as error:
                players.append(Player(None))
                report = list_report if at < len(self._listed) else self._report
                if all(problem.line != member.line for problem in report.problems):
                    report.add(member.line, f"{member.name} has no rating. {error}")
        self._check(players)
        self._note(members, players)
        return Event([member.name for member in members], players, self._matches)

    def _game(self, row: Row) -> int:
        line, white_text, black_text, result_text, white_rating, black_rating, extras = row
        white, black = self._singles.get(white_text), self._singles.get(black_text)
        if white is None or black is None:
            bye = names.key(result_text) == names.BYE
            texts = [white_text, black_text or names.BYE * bye]
            try:
                white, black = self._sides(texts, line)
            except InputError as error:
                self._report.add(line, error)
                if names.BYE not in map(names.key, texts):
                    outcome(result_text)  # a bad result is reported in the same round
                return 1
        if white_rating or black_rating:
            self._rating(line, white, white_rating)
            self._rating(line, black, black_rating)
        if not (white and black):
            self.not_counted.append(NotCounted(self._names(white or black), "Bye"))
            return len(white or black)
        if (found := self._outcomes.get(result_text)) is None:
            found = self._outcomes[result_text] = outcome(result_text)
            if found.match_score and not self._match_score:
                self._match_score = result_text
        if white == black or len(white) + len(black) > 2:
            self._check_sides([white, black])
        if found.reason:
            self.not_counted.append(NotCounted(f"{self._names(white)} – {self._names(black)}", found.reason))
        else:
            facts = self._facts(line, extras) if extras else NO_FACTS
            self._matches.append(Match(self._size, white, black, found.result, 1, facts))
        return (len(white) + len(black)) // 2

    def _order(self, order: Order) -> int:
        places = [place for place, tied in enumerate(order.places) for _ in tied]
        sides = self._sides([text for tied in order.places for text in tied], order.line)
        if not all(sides):
            raise InputError("A finishing order has no byes. Leave out anyone who did not play")
        self._check_sides(sides)
        weight = 1 / (len(sides) - 1)
        for (one, white), (other, black) in combinations(zip(places, sides, strict=True), 2):
            self._matches.append(Match(self._size, white, black, "draw" if one == other else "win", weight))
        return (len(sides) - 1) * sum(map(len, sides)) // 2

    def _check_sides(self, sides: Sequence[Side]) -> None:
        seen = set()
        for member in (member for side in sides for member in side):
            if member in seen:
                raise InputError(f"{self._names((member,))} is in this game twice. Check the names")
            seen.add(member)
        if len(seen) > 2 and not self._system.traits.rates_teams:
            only = f"{self._system.name} rates only games between two players"
            raise InputError(f"{only}. Doubles and finishing orders need a plain Elo system")

    def _sides(self, texts: Sequence[str], line: int) -> list[Side]:
        """A bye is an empty side. Every unknown name on the line is reported together."""
        all_teams = all("&" in text for text in texts if names.key(text) != names.BYE)
        sides, problems = [], []
        for text in texts:
            try:
                sides.append(self._singles.get(text) or self._side(text, line, all_teams))
            except InputError as error:
                problems.append(str(error))
                if len(problems) == 4:
                    break
        if problems or not any(sides):
            raise InputError(". ".join(dict.fromkeys(problems)) or "A name is missing")
        return sides

    def _side(self, text: str, line: int, all_teams: bool) -> Side:
        if "&" not in text:
            if names.key(text) == names.BYE:
                return ()
            self._singles[text] = (self._member(text, line),)
            return self._singles[text]
        parts = text.split("&")
        team = all_teams or not self._add_newcomers or all(map(self._is_listed, parts))
        return tuple(self._member(part, line) for part in (parts if team and not self._is_listed(text) else [text]))

    def _is_listed(self, text: str) -> bool:
        return self._roster.positions.get(names.key(text), MOST_PLAYERS) < len(self._listed)

    def _member(self, text: str, line: int) -> int:
        name = names.shown(text)
        key, members = names.key(name), self._roster.members
        if key not in self._roster.positions:
            if not self._add_newcomers:
                nearest = members[names.nearest(key, self._listed)].name
                raise InputError(
                    f"{quoted(name)} is not on the players list. The nearest name is {quoted(nearest)}. "
                    "Correct it, or tick “Add newcomers”"
                )
            if key == names.BYE:
                raise InputError("A bye cannot be part of a team")
            if len(members) == MOST_PLAYERS:
                self._report.stop(0, TOO_MANY_PLAYERS)
            self._roster.positions[key] = len(members)
            members.append(Member(line, name, "", None))
        self._met.add(self._roster.positions[key])
        return self._roster.positions[key]

    def _rating(self, line: int, side: Side, text: str) -> None:
        known = self._ratings.get(side[0]) if side else None
        if not (side and text) or (known and known.given == text):
            return
        name = self._names(side)
        if len(side) > 1:
            raise InputError(f"One rating cannot stand for {name}. Give each a rating in the players list")
        rating = listed_rating(text, self._system, name)
        if not known or known.rating is None:
            self._ratings[side[0]] = Member(line, name, text, rating)
        elif rating not in (None, known.rating):
            conflict = f"{name} is rated {text} here, but {known.given} on line {known.line}"
            raise InputError(f"{conflict}. Give one starting rating")

    def _facts(self, line: int, extras: Sequence[tuple[str, str]]) -> Facts:
        self._lines[len(self._matches)] = line
        read = (
            (name, self._specs[name].kind.read(text, self._specs[name].column)) for name, text in extras if text
        )
        return {name: value for name, value in read if value}

    def _check(self, players: Sequence[AnyPlayer]) -> None:
        """Finds the lines whose handicap leaves the rules with no expected score."""
        for at, match in enumerate(self._matches) if self._lines else ():
            white, black = players[match.white[0]].rating, players[match.black[0]].rating
            if match.facts and white is not None and black is not None:
                try:
                    self._system.expected(Player(black), Game(white, match.result, facts=match.facts))
                except InputError as error:
                    self._report.add(self._lines[at], error)

    def _note(self, members: Sequence[Member], players: Sequence[AnyPlayer]) -> None:
        system, notes = self._system, self._report.notes
        if self._match_score:
            notes.append(f"A score such as {quoted(self._match_score)} counts as one game, won by the higher.")
        if self._listed and (added := [member.name for member in members[len(self._listed) :]]):
            notes.append(f"Added as newcomers: {listing(added)}.")
        unrated = [
            (member, player) for member, player in zip(members, players, strict=True) if member.rating is None
        ]
        if low := [member.name for member, _ in unrated if system.scale.rating.parse(member.given)]:
            notes.append(
                f"{system.name} starts at {plain(system.scale.rating.low)}, so these are unrated: {listing(low)}."
            )
        if unrated and (start := unrated[0][1].rating) is not None:
            notes.append(f"With no rating, these start at {plain(start)}: {listing([m.name for m, _ in unrated])}.")

    def _names(self, side: Side) -> str:
        return " & ".join(self._roster.members[member].name for member in side)
