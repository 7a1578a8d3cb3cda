"""Who is meant by one side of a game: nobody, one player or a team, without the words that cling to a name."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from calculator.i18n.messages import InputError, Message, quoted
from calculator.sheets.limits import check_players
from calculator.sheets.report import Report
from calculator.sheets.values import names, scores
from calculator.sheets.values.headings import understand
from calculator.sheets.written import Entries, Entry, WrittenGame
from calculator.systems.base import AnySystem

NUMBERS_TOPIC = "numbers after names"

_IN_BRACKETS = re.compile(
    r"(.+?) ?[(\[](\d{3,4}(?:[.,P/]\d+)?|\d\d? ?(?:k|kyu|d|dan)|0|unr\.?|unrated)[)\]]", re.IGNORECASE
)
_FORFEITED = re.compile(rf"(.+?),? \(?(?:{scores.FORFEIT_WORDS})\)?", re.IGNORECASE)
_NUMBER_AFTER = re.compile(r"(.*[^\d\s]) \(?(\d+(?:[.,]\d+)?)\)?")
_JOINED = re.compile(r" ?[&/+|;] ?")
_LISTED = re.compile(r" ?[,|;&] ?")
_OTHER_SEPARATORS = (" - ", "-", "_", " ")
_AND = re.compile(r" (?:and|und|et|y) ")
_TITLE = re.compile(r"W?[GIFC]M|[AN]?[A-Z]?M|Dr\.?")
_REMARK = re.compile(r"[(\[][^()\[\]]*[)\]]?|(?: [-–—]|:) .*")
_NUMBERED_THINGS = ("guest", "gast", "bot", "table", "user", "student", "pupil", "group", "pair")


class SideMembers(NamedTuple):
    """The people on one side, who are none for a bye, and whether the side says that the game was forfeited."""

    people: Sequence[Entry]
    forfeit: bool = False


class TeamSplitter:
    """Splits each written side into its people. `listed` holds the keys of the players list."""

    def __init__(
        self,
        games: Sequence[WrittenGame],
        listed: Collection[str],
        system: AnySystem,
        report: Report,
        are_chess_games: bool,
    ) -> None:
        self._listed, self._system, self._report = listed, system, report
        self.first_lines: dict[Entry, int] = {}
        self._among_teams: set[Entry] = set()
        self._among_numbered: set[Entry] = set()
        sides: dict[Entries, int] = {}
        for game in games:
            for side in game.sides:
                sides.setdefault(side.players, game.line)
        for entries, line in sides.items():
            for entry in entries:
                self.first_lines.setdefault(entry, line)
        self._key = cache(names.key)
        self._are_chess_games = are_chess_games
        self._compare_opponents(games)

    def everyone(self) -> dict[Entry, SideMembers]:
        """Returns the people in each entry, apart from the entries that are problems."""
        found: dict[Entry, SideMembers] = {}
        keys: set[str] = set()
        for entry in self.first_lines:
            if who := self._who(entry):
                found[entry] = who
                keys.update(self._key(person.name) for person in who.people)
            # Twice the limit, as some names will turn out to be one player's.
            check_players((len(keys) + 1) // 2)
        return found

    def _who(self, entry: Entry) -> SideMembers | None:
        try:
            as_it_stands = entry.id or self._key(entry.name) in self._listed
            forfeited = None if as_it_stands else _FORFEITED.fullmatch(entry.name)
            people = self._people(entry, forfeited[1] if forfeited else entry.name)
            if people is None:
                return None
            if len(people) > 1 and entry.rating:
                raise InputError(_one_rating(entry))
            born = entry.born if len(people) == 1 else ""
            shown = [person._replace(name=names.shown(person.name), born=born) for person in people]
            return SideMembers(shown, bool(forfeited))
        except InputError as error:
            self._report.add(self.first_lines[entry], error)
            return None

    def _compare_opponents(self, games: Iterable[WrittenGame]) -> None:
        """Notes that A & B against C & D are teams, and that Player 1 against Player 2 are numbered."""
        joined = {entry for entry in self.first_lines if "&" in entry.name}
        stems = {entry: found[1] for entry in self.first_lines if (found := _NUMBER_AFTER.fullmatch(entry.name))}
        numbered_stems: set[str] = set()
        for game in games if joined or stems else ():
            entries = [
                entry
                for entry in game.entries
                if entry in joined or entry in stems or not names.is_nobody(entry.name)
            ]
            if len(entries) > 1 and joined.issuperset(entries):
                self._among_teams.update(entries)
            own = [stems[entry] for entry in entries if entry in stems]
            if len(set(own)) < len(own):
                numbered_stems.update(stem for stem in own if own.count(stem) > 1)
        self._among_numbered = {entry for entry, stem in stems.items() if stem in numbered_stems}

    def _people(self, entry: Entry, text: str) -> Sequence[Entry] | None:
        if names.is_nobody(text):
            return ()
        if entry.id or self._key(text) in self._listed:
            return [Entry(text, entry.rating, entry.id)]
        parts = self._team(entry, text)
        if parts is None:
            return None
        people = [self._person(entry, part.strip()) for part in parts]
        if len(parts) > 1 and any(map(names.is_nobody, parts)):
            raise InputError(Message("A bye cannot be part of a team"))
        return None if None in people else [person for person in people if person]

    def _team(self, entry: Entry, text: str) -> Sequence[str] | None:
        """Returns the text as one name, or as its members' names."""
        if (inside := names.unbracketed(text)) != text and (listed := _LISTED.split(inside))[0]:
            return listed
        marks = _JOINED.split(text)
        parts = marks if len(marks) > 1 else _AND.split(text)
        if len(parts) == 1 and "," in text:
            return self._with_commas(entry, text)
        if len(parts) == 1 and self._other_separator and self._other_separator in text:
            parts = [part for part in text.split(self._other_separator) if part.strip()]
            return self._ask_team(f"teams with {self._other_separator}", entry, text, parts, usual="one")
        provisional = _IN_BRACKETS.fullmatch(text) and len(parts) == 2 and parts[1].rstrip(")]").isdecimal()
        if len(parts) == 1 or provisional or not all(part.strip() for part in parts):
            return [text]
        # Ann, Bob & Cy are three, but Lee, Ann & Ray, Bob are two.
        if parts[0].count(",") and not parts[-1].count(",") and not self._is_known(parts[0]):
            parts = [name for part in parts for name in part.split(",")]
        topic = f"team {self._key(text)}"
        if not self._report.is_answered(topic):
            known = [self._is_known(part) or self._partnerships[self._key(part)] > 1 for part in parts]
            if all(known) or ("&" in text and (any(known) or entry in self._among_teams)):
                return parts
            # Ortega y Gasset is one name.
            if len(marks) == 1 and " y " in text and not any(known):
                return [text]
            if any(known) and len(marks) > 1:
                return parts
            topic = "teams with " + ("and" if len(marks) == 1 else text[len(parts[0]) :].strip()[0])
        return self._ask_team(topic, entry, text, parts)

    def _with_commas(self, entry: Entry, text: str) -> Sequence[str] | None:
        """Returns Lee, Ann as one person or Ann, Bob as two. The sheet is taken to use all its commas one way."""
        parts = [part.strip() for part in text.split(",")]
        if (
            entry.rating
            or (entry.typed and self._commas_make_teams is None)
            or not all(parts)
            or not self._system.traits.rates_teams
        ):
            return [text]
        if self._commas_make_teams is None:
            return self._ask_team("teams with ,", entry, text, parts)
        return parts if self._commas_make_teams else [text]

    @cached_property
    def _other_separator(self) -> str:
        """The mark that seems to part team-mates, because the same names turn up on both sides of it."""
        for separator in _OTHER_SEPARATORS if self._system.traits.rates_teams else ():
            split = [parts for entry in self.first_lines if len(parts := entry.name.split(separator)) > 1]
            on_both_sides = {parts[0] for parts in split} & {parts[-1] for parts in split if parts[-1] != parts[0]}
            everyone = {part for parts in split for part in parts}
            if 2 * len(split) > len(self.first_lines) and 3 * len(on_both_sides) > len(everyone):
                return separator
        return ""

    @cached_property
    def _commas_make_teams(self) -> bool | None:
        """Whether commas part team-mates, or None if in doubt.

        They do where most such names also stand elsewhere.
        """
        cells = [
            [self._key(part) for part in entry.name.split(",")] for entry in self.first_lines if "," in entry.name
        ]
        on_both_sides = {parts[0] for parts in cells} & {part for parts in cells for part in parts[1:]}
        shown = sum(any(part in on_both_sides or self._is_known(part) for part in parts) for parts in cells)
        if self._report.is_answered("teams with ,"):
            return None
        if 2 * shown > len(cells):
            return True
        # Chess players are listed by surname, and do not play in pairs.
        return False if self._are_chess_games or any("," in key for key in self._listed) else None

    @cached_property
    def _partnerships(self) -> Counter[str]:
        """How many different teams each name would be part of."""
        teams = {frozenset(map(self._key, _JOINED.split(_AND.sub("&", entry.name)))) for entry in self.first_lines}
        return Counter(name for team in teams if len(team) > 1 for name in team)

    def _ask_team(
        self, topic: str, entry: Entry, text: str, parts: Sequence[str], usual: str = ""
    ) -> Sequence[str] | None:
        question = Message(
            "Is {text} a team or one player? The answer holds for all such names.", text=quoted(text)
        )
        options = {"team": Message("A team"), "one": Message("One player")}
        answer = self._report.ask(topic, self.first_lines[entry], question, options, usual=usual)
        return {None: None, "team": parts, "one": [text]}[answer]

    def _person(self, entry: Entry, text: str) -> Entry | None:
        if self._key(text) in self._listed:
            return Entry(text, entry.rating)
        if (found := _IN_BRACKETS.fullmatch(text)) and self._system.scale.is_rating(found[2]):
            return Entry(found[1], entry.rating or found[2], rating_is_typed=not entry.rating)
        if found := _NUMBER_AFTER.fullmatch(text):
            return self._with_number(entry, text, found[1], found[2])
        bare = _bare(text) if entry.typed or "(" in text or "[" in text else text
        if bare == text or not bare or not (entry.typed or self._is_known(bare)):
            return Entry(text, entry.rating)
        question = Message("Is all of {text} a name?", text=quoted(text))
        options = {
            "bare": Message("The name is {name}", name=quoted(bare)),
            "whole": Message("All of it is the name"),
        }
        answer = self._report.ask(f"name {self._key(text)}", self.first_lines[entry], question, options)
        return Entry(bare if answer == "bare" else text, entry.rating) if answer else None

    def _with_number(self, entry: Entry, text: str, name: str, number: str) -> Entry | None:
        generic = understand(name).meaning == "name" or names.key(name) in _NUMBERED_THINGS
        if generic or entry in self._among_numbered or not (entry.typed or self._is_known(name) or "(" in text):
            return Entry(text, entry.rating)
        answer = ask_about_numbers(text, self.first_lines[entry], self._report)
        if answer == "name":
            return Entry(text, entry.rating)
        if answer == "rating":
            return Entry(name, number, rating_is_typed=True)
        return Entry(name, entry.rating) if answer else None

    @cached_property
    def _written(self) -> set[str]:
        return {self._key(entry.name) for entry in self.first_lines}

    def _is_known(self, text: str) -> bool:
        key = names.key(text)
        return key in self._listed or key in self._written


def ask_about_numbers(text: str, line: int, report: Report) -> str | None:
    question = Message("A number follows the name in {text}. Choose what such numbers are", text=quoted(text))
    options = {
        "points": Message("Points scored in that game"),
        "rating": Message("Starting ratings"),
        "name": Message("Part of the name"),
    }
    return report.ask(NUMBERS_TOPIC, line, question, options)


def _one_rating(entry: Entry) -> Message:
    return Message(
        "One rating cannot stand for the team of {name}. Give each a rating in the players list",
        name=quoted(entry.name),
    )


def _bare(text: str) -> str:
    """Returns a typed name without a title, a remark, figures, or the small words of a sentence after it."""
    words = _REMARK.sub("", text).rstrip("!?,;: ").split()
    figures = [
        at for at, word in enumerate(words) if not any(map(str.isalpha, word)) and any(map(str.isdecimal, word))
    ]
    if figures:
        words = words[figures[-1] + 1 :] or words[: figures[0]]
    if len(words) > 1 and _TITLE.fullmatch(words[0]) and len(words[0]) > 1:
        del words[0]
    while len(words) > 1 and words[-1].islower() and not words[0].islower():
        words.pop()
    return " ".join(words).rstrip(",") if " ".join(words) != " ".join(text.split()) else text
