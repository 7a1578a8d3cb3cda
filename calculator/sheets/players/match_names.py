"""Gives everyone named in the results a place on the roster, asking before a doubtful name becomes a player."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from calculator.i18n.messages import InputError, Message, Plural, quoted
from calculator.numbers import parse
from calculator.sheets.players.roster import Member, Roster, rated
from calculator.sheets.players.similar_names import near_names, same_words
from calculator.sheets.players.split_teams import Person
from calculator.sheets.report import Report, listing
from calculator.sheets.values import names
from calculator.systems.base import AnySystem

_NEW = "new"
_FEW = 3
_MAX_SUGGESTIONS = 4


@dataclass
class _Named:
    """Someone on the list or in the results, under one spelling. `stated` are ratings from the results, by line."""

    name: str
    line: int
    id: str = ""
    born: str = ""
    stated: dict[str, int] = field(default_factory=dict)


class NameMatcher:
    """Until `settle`, people are known by their index: the listed first, then the others as they appear."""

    def __init__(self, people: Mapping[Person, int], roster: Roster, system: AnySystem, report: Report) -> None:
        """`people` has the line where each first stands."""
        self._roster, self._system, self._report = roster, system, report
        self._listed = len(roster.members)
        self._named = [_Named(member.name, member.line) for member in roster.members]
        self._by_key = dict(roster.positions)
        # The positions whose rating the results gave, with its line.
        self._from_results: dict[int, int] = {}
        self._ids: dict[str, set[str]] = defaultdict(set)
        for person in people:
            if person.id:
                self._ids[names.key(person.name)].add(person.id)
        self.indexes = {person: self._enter(person, line) for person, line in people.items()}

    def settle(self, add_newcomers: bool, games_of: Callable[[int], set[int]]) -> dict[int, int]:
        """Adds the newcomers to the roster, and gives each index its position there, unless it is in question."""
        positions = {index: index for index in range(self._listed)}
        strangers = range(self._listed, len(self._named))
        near = near_names([named.name for named in self._named], self._listed) if strangers else {}
        alike = {
            index: [other for other in near.get(index, ()) if not self._told_apart(index, other, games_of)]
            for index in strangers
        }
        reordered = self._reordered(alike)
        for index in strangers:
            same = reordered.get(index, index)
            if same == index and (alike[index] or (self._listed and not add_newcomers)):
                same = self._ask(index, alike[index] or near.get(index, []), bool(alike[index]))
            if same == index:
                positions[index] = self._add(self._named[index])
            elif same is not None and same in positions:
                positions[index] = positions[same]
        for index, position in positions.items():
            for given, line in self._named[index].stated.items():
                self._state(position, given, line)
            self._give_birth_date(position, self._named[index].born)
        self._note_grades()
        return positions

    def _note_grades(self) -> None:
        members = [self._roster.members[position] for position in self._from_results]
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

    def _enter(self, person: Person, line: int) -> int:
        name, key = person.name, names.key(person.name)
        if person.id:
            # Namesakes are told apart by their IDs, and keep them on later lists.
            with_id = f"{name} ({person.id})"
            if len(self._ids[key]) > 1 or names.key(with_id) in self._roster.positions:
                name, key = with_id, names.key(with_id)
            elif key not in self._by_key:
                key = self._without_commas.get(_without_commas(key), key)
        if key not in self._by_key:
            self._by_key[key] = len(self._named)
            self._named.append(_Named(name, line))
        named = self._named[self._by_key[key]]
        named.id = named.id or person.id
        named.born = named.born or person.born
        if person.rating:
            named.stated.setdefault(person.rating, line)
        return self._by_key[key]

    @cached_property
    def _without_commas(self) -> dict[str, str]:
        """A site's start list has Surname, Given where its crosstable has Surname Given."""
        return {_without_commas(key): key for key in self._roster.positions}

    def _told_apart(self, index: int, other: int, games_of: Callable[[int], set[int]]) -> bool:
        ids = {self._named[index].id, self._named[other].id} - {""}
        ratings = {self._rating(index), self._rating(other)} - {None}
        return len(ids) == 2 or len(ratings) == 2 or not games_of(index).isdisjoint(games_of(other))

    def _rating(self, index: int) -> float | None:
        if index < self._listed and self._roster.members[index].rating is not None:
            return self._roster.members[index].rating
        stated = (self._system.scale.rating.parse(given) for given in self._named[index].stated)
        return next(filter(None, stated), None)

    def _reordered(self, alike: Mapping[int, Sequence[int]]) -> Mapping[int, int | None]:
        """Where a whole list has its names the other way round, one question serves for all."""
        pairs = {}
        for index, others in alike.items():
            words = same_words(self._named[index].name) if others else ()
            listed = [
                other for other in others if other < self._listed and same_words(self._named[other].name) == words
            ]
            if len(listed) == 1:
                pairs[index] = listed[0]
        if len(pairs) <= _FEW:
            return {}
        first, listed_as = next(iter(pairs.items()))
        question = Plural(
            "{count} name is written differently from the players list: {name} for {listed}. "
            "Is it the same person?",
            "{count} names are written differently from the players list, such as {name} for {listed}. "
            "Are they the same people?",
            len(pairs),
            name=quoted(self._named[first].name),
            listed=quoted(self._named[listed_as].name),
        )
        options = {"same": Message("Yes, all of them"), "each": Message("Ask about each")}
        answer = self._report.ask("reordered names", self._named[first].line, question, options)
        if answer is None:
            return dict.fromkeys(pairs)
        return pairs if answer == "same" else {}

    def _ask(self, index: int, near: Sequence[int], doubtful: bool) -> int | None:
        """The index of the person whom this name stands for: its own for a new player, or None as yet."""
        named = self._named[index]
        if not doubtful:
            near = [other for other in near if other < self._listed]
        values = {"name": quoted(named.name), "other": quoted(self._named[near[0]].name) if near else ""}
        if not near:
            question = Message("{name} is not on the players list. Choose who it is", **values)
        elif near[0] < self._listed:
            question = Message(
                "{name} is not on the players list. The nearest name is {other}. Choose who it is", **values
            )
        else:
            question = Message("{name} is much like {other}. Choose who it is", **values)
        candidates = {
            f"is {names.key(self._named[other].name)}": other for other in near or self._sharing_a_word(named.name)
        }
        options: dict[str, str] = {value: self._named[other].name for value, other in candidates.items()}
        answer = self._report.ask(
            f"who {names.key(named.name)}", named.line, question, {**options, _NEW: Message("A new player")}
        )
        return candidates.get(answer, index) if answer else None

    def _sharing_a_word(self, name: str) -> Iterable[int]:
        """Ann may be Ann Lee, so the few listed names that hold all its words are offered too."""
        words = [word for word in names.words(name) if len(word) > 1]
        holders = [self._by_word.get(word, set()) for word in words]
        found = set.intersection(*holders) if holders else set()
        return sorted(found) if len(found) <= _MAX_SUGGESTIONS else ()

    @cached_property
    def _by_word(self) -> dict[str, set[int]]:
        by_word = defaultdict(set)
        for index in range(self._listed):
            for word in names.words(self._named[index].name):
                by_word[word].add(index)
        return by_word

    def _add(self, named: _Named) -> int:
        self._roster.add(Member(named.line, named.name), self._report)
        return len(self._roster.members) - 1

    def _give_birth_date(self, position: int, born: str) -> None:
        member = self._roster.members[position]
        if born and not member.born:
            self._roster.members[position] = member._replace(born=born)

    def _state(self, position: int, given: str, line: int) -> None:
        """A rating in the results stands in for one that the list lacks."""
        member = self._roster.members[position]
        if position < self._listed and member.rating is not None and position not in self._from_results:
            return
        try:
            stated = rated(member, given, self._system)
        except InputError as error:
            self._report.add(line, error)
            return
        if member.rating is None:
            self._roster.members[position] = stated
            self._from_results[position] = line
        elif stated.rating not in (None, member.rating):
            question = Message(
                "{name} is rated {rating} here, but {first} on line {line}. Give one starting rating",
                name=member.name,
                rating=given,
                first=member.given,
                line=self._from_results[position],
            )
            self._report.ask(
                "two ratings", line, question, {"first": Message("Start everyone from the first rating given")}
            )


def _without_commas(key: str) -> str:
    return key.replace(",", " ")
