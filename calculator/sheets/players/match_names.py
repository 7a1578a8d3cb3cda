"""Gives everyone named in the results a place on the roster, asking before a doubtful name becomes a player."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence, Set
from functools import cached_property
from typing import NamedTuple

from calculator.i18n.messages import InputError, Message, Plural, quoted
from calculator.numbers import parse
from calculator.sheets.players.roster import Member, Roster, rated
from calculator.sheets.players.similar_names import near_names, same_words
from calculator.sheets.report import Report, listing
from calculator.sheets.values import names
from calculator.sheets.written import Entry
from calculator.systems.base import AnySystem

_NEW = "new"
_FEW = 3
_MAX_SUGGESTIONS = 4
_MAX_IN_A_MENU = 500
_MAX_NEWCOMERS_OFFERED = 20


class Appearances(NamedTuple):
    """The games that someone is in, by their numbers in the order played, and their first line in the sheet."""

    games: Set[int] = frozenset()
    first_line: int = 0


class NameMatcher:
    """Decides which names are the same person.

    Until `settle`, people are known by their index: the listed first, then the others as they appear.
    """

    def __init__(
        self,
        people: Mapping[Entry, int],
        appearances: Callable[[Entry], Appearances],
        roster: Roster,
        system: AnySystem,
        report: Report,
    ) -> None:
        """`people` has the line of each one's first game. `appearances` is only called where names are in doubt."""
        self._roster, self._system, self._report, self._appearances = roster, system, report, appearances
        self._listed = len(roster.members)
        self._named = [Member(member.line, member.name) for member in roster.members]
        # Each person's entries that give a rating, with their lines.
        self._stated = defaultdict[int, dict[Entry, int]](dict)
        self._by_key = dict(roster.positions)
        # The positions whose rating the results gave, with its line.
        self._from_results: dict[int, int] = {}
        self._ids: dict[str, set[str]] = defaultdict(set)
        for person in people:
            if person.id:
                self._ids[names.key(person.name)].add(person.id)
        self.indexes = {person: self._enter(person, line) for person, line in people.items()}
        self._people: dict[int, list[Entry]] = defaultdict(list)
        for person, index in self.indexes.items():
            self._people[index].append(person)
        self._seen_so_far: dict[int, Appearances] = {}

    def settle(self, add_newcomers: bool) -> dict[int, int]:
        """Adds the newcomers to the roster, and gives each index its position there, unless it is in question."""
        positions = {index: index for index in range(self._listed)}
        strangers = range(self._listed, len(self._named))
        near = self._near() if strangers else {}
        alike = {
            index: [other for other in near.get(index, ()) if not self._told_apart(index, other)]
            for index in strangers
        }
        same_as = dict(self._reordered(alike))
        alike |= self._to_merge([index for index in strangers if not alike[index]])
        for index in strangers:
            if index not in same_as:
                is_doubtful = bool(alike[index] or (self._listed and not add_newcomers))
                same_as[index] = (
                    self._ask(index, alike[index], near.get(index, ())) if is_doubtful else self._offer(index)
                )
            if same_as[index] == index:
                self._roster.add(self._named[index], self._report)
                positions[index] = len(self._roster.members) - 1
        for index in strangers:
            same = same_as[index]
            # A second slip may be nearest to the first.
            same = same if same is None or same in positions else same_as[same]
            if same is not None and same != index and same in positions:
                positions[index] = positions[same]
                self._keep_spelling(positions[index], self._named[index].name)
        for index, position in positions.items():
            for person, line in self._stated[index].items():
                self._state(index, position, person, line)
            self._roster.members[position] = _with_details(self._roster.members[position], self._named[index])
        self._note_grades()
        return positions

    def _to_merge(self, unasked: Sequence[int]) -> dict[int, list[int]]:
        """Returns, for a name that the user has picked as somebody's second one, whose it may be."""
        everyone = range(len(self._named))
        if self._listed or not 2 < len(everyone) <= _MAX_IN_A_MENU:
            return {}
        options = dict(sorted((self._value(index), self._named[index].name) for index in unasked))
        question = Message("Is someone here under two names? Choose the one to replace")
        picked = self._report.offer(self._report.id_of("merge"), question, options)
        return {
            index: [other for other in everyone if other != index]
            for index in unasked
            if picked == self._value(index) or self._report.is_answered(self._topic(index))
        }

    def _near(self) -> dict[int, list[int]]:
        """Returns, for each name that may be a slip or a short form, those that it may stand for."""
        near: dict[int, list[int]] = defaultdict(list)
        for later, earlier_ones in near_names([named.name for named in self._named], self._listed).items():
            for earlier in earlier_ones:
                slip, usual = sorted((later, earlier), key=self._standing)
                near[slip].append(usual)
        for index in range(self._listed, len(self._named)):
            words = self._words[index]
            holders = self._by_first_name.get(words[0], []) if len(words) == 1 and not self._named[index].id else []
            if len(holders) == 1 and (holders[0] < self._listed or self._games(holders[0]) > self._games(index)):
                near[index].append(holders[0])
        return near

    def _standing(self, index: int) -> tuple[bool, bool, int, int]:
        """Returns a key that sorts the usual spelling last: the listed one, or else the one with more games."""
        if index < self._listed:
            return True, True, 0, 0
        was_asked_about = self._report.is_answered(self._topic(index))
        return False, not was_asked_about, self._games(index), -self._seen(index).first_line

    def _games(self, index: int) -> int:
        return len(self._seen(index).games)

    def _seen(self, index: int) -> Appearances:
        """Returns someone's games under any of their entries."""
        if index not in self._seen_so_far:
            each = list(map(self._appearances, self._people[index]))
            games = set[int]().union(*(one.games for one in each))
            self._seen_so_far[index] = Appearances(games, min((one.first_line for one in each), default=0))
        return self._seen_so_far[index]

    @cached_property
    def _words(self) -> list[list[str]]:
        return [names.words(named.name) for named in self._named]

    @cached_property
    def _by_first_name(self) -> dict[str, list[int]]:
        holders = defaultdict(list)
        for index, words in enumerate(self._words):
            if len(words) > 1 and all(word.isalpha() for word in words):
                holders[words[-1] if "," in self._named[index].name else words[0]].append(index)
        return holders

    def _keep_spelling(self, position: int, name: str) -> None:
        """Adds a name to a player's others. The ratings file keeps them, so that none is asked about again."""
        member = self._roster.members[position]
        self._roster.members[position] = member._replace(aliases=[*member.aliases, name.replace(";", " ")])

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

    def _enter(self, person: Entry, line: int) -> int:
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
            self._named.append(Member(line, name))
        index = self._by_key[key]
        self._named[index] = _with_details(self._named[index], person)
        if person.rating:
            self._stated[index].setdefault(person, line)
        return index

    @cached_property
    def _without_commas(self) -> dict[str, str]:
        """The listed names without commas. A site's start list has Lee, Ann where its crosstable has Lee Ann."""
        return {_without_commas(key): key for key in self._roster.positions}

    def _told_apart(self, index: int, other: int) -> bool:
        """Returns whether two names must be two people: they met, or have different IDs or ratings."""
        ids = {self._named[index].id, self._named[other].id} - {""}
        ratings = {self._rating_in_a_column(index), self._rating_in_a_column(other)} - {None}
        are_unlisted = min(index, other) >= self._listed
        return (
            len(ids) == 2
            or (len(ratings) == 2 and are_unlisted)
            or not self._seen(index).games.isdisjoint(self._seen(other).games)
        )

    def _rating_in_a_column(self, index: int) -> float | None:
        stated = (person.rating for person in self._stated[index] if not person.rating_is_typed)
        return next(filter(None, map(self._system.scale.rating.parse, stated)), None)

    def _reordered(self, alike: Mapping[int, Sequence[int]]) -> Mapping[int, int | None]:
        """Returns the listed player for each name that is written the other way round.

        One question serves for all.
        """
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

    def _topic(self, index: int) -> str:
        return f"who {names.key(self._named[index].name)}"

    def _ask(self, index: int, alike: Sequence[int], near: Sequence[int]) -> int | None:
        """Returns the index of the person whom this name stands for: its own for a new player, or None as yet."""
        named = self._named[index]
        likely = alike or [other for other in near if other < self._listed]
        values = {"name": quoted(named.name), "other": quoted(self._named[likely[0]].name) if likely else ""}
        if not likely:
            question = Message("{name} is not on the players list. Who is it?", **values)
        elif likely[0] < self._listed:
            question = Message(
                "{name} is not on the players list. The nearest name is {other}. Who is it?", **values
            )
        else:
            question = Message("{name} is much like {other}. Who is it?", **values)
        candidates, options = self._choices(index, likely)
        answer = self._report.ask(self._topic(index), named.line, question, options)
        return candidates.get(answer, index) if answer else None

    def _offer(self, index: int) -> int:
        """Returns whom a newcomer stands for, which is themselves unless the user has picked a listed player."""
        is_offered = index < self._listed + _MAX_NEWCOMERS_OFFERED or self._report.is_answered(self._topic(index))
        if not (self._listed and is_offered):
            return index
        candidates, options = self._choices(index, ())
        question = Message(
            "{name} was added as a newcomer. Is it someone on the list?", name=quoted(self._named[index].name)
        )
        return candidates.get(
            self._report.offer(self._report.id_of(self._topic(index)), question, options) or "", index
        )

    def _choices(self, index: int, likely: Sequence[int]) -> tuple[dict[str, int], dict[str, str]]:
        """Returns whom each answer stands for, and the options: the likeliest, a new player, then the rest."""
        words = [word for word in self._words[index] if len(word) > 1]
        holders = Counter(other for word in words for other in self._by_word.get(word, ())[:_MAX_IN_A_MENU])
        first = {self._value(other): other for other in (*likely, *dict(holders.most_common(_MAX_SUGGESTIONS)))}
        # A list that is too long for a menu can still be chosen from, by sending the answer.
        given = self._report.answers.get(self._report.id_of(self._topic(index)), "")
        named = self._roster.positions.get(given.removeprefix("is "), self._listed)
        candidates = first | self._whole_list | ({given: named} if named < self._listed else {})
        options: dict[str, str] = {value: self._named[other].name for value, other in first.items()}
        options[_NEW] = Message("A new player")
        return candidates, options | {value: self._named[other].name for value, other in candidates.items()}

    def _value(self, index: int) -> str:
        return f"is {names.key(self._named[index].name)}"

    @cached_property
    def _whole_list(self) -> dict[str, int]:
        everyone = range(self._listed if self._listed <= _MAX_IN_A_MENU else 0)
        return dict(sorted((self._value(index), index) for index in everyone))

    @cached_property
    def _by_word(self) -> dict[str, list[int]]:
        by_word = defaultdict(list)
        for index in range(self._listed):
            for word in self._words[index]:
                by_word[word].append(index)
        return by_word

    def _state(self, index: int, position: int, person: Entry, line: int) -> None:
        """Gives a player the rating that the results state, if the players list has none."""
        member, given = self._roster.members[position], person.rating
        if position < self._listed and member.rating is not None and position not in self._from_results:
            return
        try:
            stated = rated(member, given, self._system)
        except InputError as error:
            self._report.add(line, error)
            return
        if stated.rating is not None and person.rating_is_typed and not self._may_start_from(index, person, line):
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

    def _may_start_from(self, index: int, person: Entry, line: int) -> bool:
        """Returns whether a rating typed beside a name is the one to start from. In a later game, it asks."""
        own, everywhere = self._appearances(person), self._seen(index)
        if own.first_line == everywhere.first_line and min(own.games) == min(everywhere.games):
            return True
        question = Message(
            "{name} has the rating {rating} here, but has played before. What should be done with such ratings?",
            name=person.name,
            rating=person.rating,
        )
        options = {"ignore": Message("Ignore them"), "start": Message("Start the player’s first game from it")}
        return self._report.ask("late rating", line, question, options, usual="ignore") == "start"


def _with_details(member: Member, other: Member | Entry) -> Member:
    """Returns the member with the other's ID and date of birth, where their own are blank."""
    if not (other.id or other.born):
        return member
    return member._replace(id=member.id or other.id, born=member.born or other.born)


def _without_commas(key: str) -> str:
    return key.replace(",", " ")
