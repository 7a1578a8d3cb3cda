"""What can be said of a log's columns whatever its shape: which hold names, which numbers, and which the date."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations, pairwise
from statistics import median
from typing import NamedTuple

from calculator.sheets.context import Context
from calculator.sheets.tables.columns import UNKNOWN
from calculator.sheets.tables.profile import Kind, names_in
from calculator.sheets.tables.table import Table
from calculator.sheets.values import dates, names, scores
from calculator.sheets.values.headings import TEAM_WORDS, Heading, by_its_words, is_heading_of, words_of

SAMPLE_ROWS = 500

_STAMPS = set("timestamp zeitstempel horodateur marca created updated modified submitted entered".split())
_TIMES = {"time", "zeit", "uhrzeit", "heure", "hora", "start"}
_DURATIONS = {"duration", "length", "elapsed", "control", "played", "dauer", "duree", "duracion"}
_TEAMS = {"team", "teams", "mannschaft", "equipe", "equipo"}
_PLACES = set("place pl pos position rank ranking finish placement platz rang puesto posicion".split())
_AFTERWARDS = {"after", "new", "post", "change", "delta", "diff", "gain", "end", "neu", "nach", "apres", "nuevo"}
_FILLER = {"by", "of", "the", "who", "de", "du", "one", "two", "three", "four"}
_MIN_RATING = 300
_MIN_RUN = 8

# With fewer rows than this, figures may fit a reading by chance.
MIN_ROWS_TO_JUDGE = 5


class Guess(NamedTuple):
    """One way to read a table: the roles of some columns.

    One that is not `sure` is only used once it is chosen. Beside one that `casts_doubt`, no other is sure.
    """

    roles: Mapping[int, str]
    sure: bool
    casts_doubt: bool = False


class Survey:
    """`base` has the roles that every guess shares. The guesses choose among the `free` columns."""

    def __init__(self, table: Table, ignored: Collection[int], context: Context) -> None:
        self.table, self.profiles, self.context = table, table.profiles, context
        self.words = [words_of(heading) for heading in table.headings]
        self.hints = [
            known if known.meaning else by_its_words(heading)
            for heading, known in zip(table.headings, table.meanings, strict=True)
        ]
        self.rows = [row.cells for row in table.rows[:SAMPLE_ROWS] if sum(map(bool, row.cells)) > 1]
        self.free = [at for at in range(len(table.headings)) if at not in ignored]
        self.base = [UNKNOWN] * len(table.headings)
        self._leave_out_a_table_beside()
        for at, role in self._common_roles():
            self.base[at] = role
            self.free.remove(at)

    def of_kind(self, *kinds: Kind) -> list[int]:
        return [at for at in self.free if self.profiles[at].kind in kinds]

    def means(self, at: int, *meanings: str) -> bool:
        return self.hints[at].meaning in meanings

    def says_place(self, at: int) -> bool:
        return not _PLACES.isdisjoint(self.words[at])

    def starts_with_team(self, at: int) -> bool:
        return not _TEAMS.isdisjoint(self.words[at][:1])

    def says_team(self, at: int) -> bool:
        others = (by_its_words(word).meaning for word in self.words[at] if word not in _TEAMS and len(word) > 1)
        return not _TEAMS.isdisjoint(self.words[at]) and "name" not in others and self.words[at].count("p") == 0

    def says_score(self, at: int) -> bool:
        """Puntuación is both a rating and a score, so the figures decide."""
        is_small = self.means(at, "rating") and not self.holds_ratings(at) and not self.is_afterwards(at)
        return self.means(at, "score", "points") or is_small or not {"wins", "vp"}.isdisjoint(self.words[at])

    def is_afterwards(self, at: int) -> bool:
        return not _AFTERWARDS.isdisjoint(self.words[at])

    def holds_ratings(self, at: int) -> bool:
        numbers = [number for number in self.profiles[at].numbers if number]
        return not numbers or median(numbers) >= _MIN_RATING

    def stem(self, at: int) -> tuple[str, ...]:
        """Returns a heading's words without its number, which Score 1 and Score 2 share."""
        return tuple(word for word in self.words[at] if not word.isdecimal() and (len(word) > 1 or word == "p"))

    @cached_property
    def numbers(self) -> list[int]:
        """The columns that could be scores or places."""
        return [
            at
            for at in self.of_kind(Kind.NUMBER)
            if self.says_score(at)
            or self.says_place(at)
            or (self.means(at, "", "name", "result", "category", "set") and not self.counts_up(at))
        ]

    def counts_up(self, at: int) -> bool:
        """Whether a column numbers the games or the rounds."""
        values = [number for cells in self.rows if (number := scores.points(cells[at].rstrip(".)"))) is not None]
        steps = [later - earlier for earlier, later in pairwise(values)]
        if len(values) < _MIN_RUN:
            return at == 0 and set(steps) <= {0, 1} and values[:1] == [1]
        one_way = max(sum(step >= 0 for step in steps), sum(step <= 0 for step in steps)) >= 0.95 * len(steps)
        by_ones = steps.count(1) + steps.count(-1) >= 0.8 * len(steps) and at == 0
        return (one_way and len(set(values)) > 2) or by_ones

    def share_of_rows(self, fits: Iterable[bool]) -> float:
        verdicts = list(fits)
        return sum(verdicts) / len(verdicts) if verdicts else 1

    @cached_property
    def name_groups(self) -> list[list[int]]:
        """The sets of columns that may hold the players, the likeliest first."""
        texts = [at for at in self.of_kind(Kind.TEXT) if not self.means(at, "notes", "id", "born", "grade")]
        groups = self._sharing(texts)
        headed = self._headed_as_names()
        if len(headed) > 1:
            return [
                self._with_empty_seats(
                    {*headed, *(at for group in groups if set(group) & set(headed) for at in group)}
                )
            ]
        listed = [group for group in groups if any(map(self.is_listed, group))]
        # A Winner that holds Red and Blue says nothing of where the players are.
        others = {at for at in headed if self.hints[at].side != "winner" or [at] not in groups}
        known = [group for group in groups if others.intersection(group)]
        several = [group for group in listed or known or groups if len(group) > 1]
        return [self._with_empty_seats(group) for group in several]

    @property
    def plain_texts(self) -> list[int]:
        """The text columns whose headings do not say that they are something other than names."""
        return [at for at in self.of_kind(Kind.TEXT) if self.means(at, "", "name", "partner", "place")]

    @property
    def unshared_names(self) -> list[int]:
        """The text columns of a log so short that no name has come up in two of them yet."""
        profiles = [self.profiles[at] for at in self.plain_texts]
        is_short = all(
            profile.filled < _MIN_RUN or len(profile.counts) > 0.6 * profile.filled for profile in profiles
        )
        return self.plain_texts if is_short else []

    def is_listed(self, at: int) -> bool:
        def is_a_player(cell: str) -> bool:
            return any(names.key(name) in self.context.listed for name in (cell, *names_in(cell)))

        return bool(self.context.listed) and self.profiles[at].share(is_a_player) > 0.5

    def is_headed_as_a_name(self, at: int) -> bool:
        """Winning player is, but winner_country is not."""
        hints = [
            Heading("name") if word in TEAM_WORDS else by_its_words(word)
            for word in self.words[at]
            if len(word) > 1 and word.isalpha() and word not in _FILLER
        ]
        by_words = bool(hints) and all(hint.side or hint.meaning in ("name", "partner") for hint in hints)
        return self.table.meanings[at].meaning in ("name", "partner", "place") or by_words

    def is_headed_as_a_side(self, at: int) -> bool:
        """White and Player 2 are, but Winner may only repeat one of them."""
        meaning, side = self.table.meanings[at]
        return meaning == "name" and side not in ("", "winner", "loser")

    def _headed_as_names(self) -> list[int]:
        headed = [at for at in self.free if self.is_headed_as_a_name(at)]
        # A list of chess games may have a player called D, but the column Winner may also hold 1 or White.
        texts = [
            at
            for at in headed
            if self.profiles[at].kind in (Kind.TEXT, Kind.EMPTY)
            or (self.is_headed_as_a_side(at) and self.profiles[at].share(str.isalpha) == 1)
        ]
        people = [at for at in texts if not self.says_team(at)]
        if len([at for at in people if self.hints[at].side != "winner"]) > 1:
            return people
        # A lone Team beside a lone Player is that player's team, and not the opponent.
        if len(texts) - len(people) == 1 and people and not self._sharing(texts)[0][1:]:
            return people
        if len(texts) > 1 or any(len(group) > 1 for group in self._sharing(self.plain_texts)):
            return texts
        # Some programs write only the players' numbers.
        numbered = [at for at in self.free if self.means(at, "id") and self.hints[at].side]
        if len(headed) > 1 and self.hints[headed[0]].side:
            return headed
        return numbered[:3] if len(numbered) > 1 else texts

    def _sharing(self, columns: Sequence[int]) -> list[list[int]]:
        """Returns the columns in groups that hold the same names."""
        groups = {at: {at} for at in columns}
        for one, other in combinations(columns, 2):
            if groups[one] is not groups[other] and self._share_names(one, other):
                groups[one] |= groups[other]
                groups |= dict.fromkeys(groups[one], groups[one])
        return sorted(map(sorted, {frozenset(group) for group in groups.values()}))

    def _share_names(self, one: int, other: int) -> bool:
        """Whether a good part of either column's names stand in the other too."""
        fewer, more = sorted((self.profiles[one].names, self.profiles[other].names), key=len)
        shared = sum(count for name, count in fewer.items() if name in more)
        return shared > 0 and shared >= 0.3 * fewer.total()

    def _with_empty_seats(self, group: Collection[int]) -> list[int]:
        """A fifth seat that nobody has taken yet is still a seat."""
        stems = {self.stem(at) for at in group} - {()}
        return sorted({*group, *(at for at in self.of_kind(Kind.EMPTY, Kind.TEXT) if self.stem(at) in stems)})

    def _leave_out_a_table_beside(self) -> None:
        """Many sheets have their standings to the right of the games, past an empty column."""
        for gap in self.free:
            left = [at for at in self.of_kind(Kind.TEXT) if at < gap]
            right = [at for at in self.of_kind(Kind.TEXT) if at > gap]
            if self.table.headings[gap] or self.profiles[gap].filled or len(left) < 2 or not right:
                continue
            is_a_list = all(max(self.profiles[at].counts.values()) == 1 for at in right)
            if is_a_list and self.profiles[right[0]].filled != self.profiles[left[0]].filled:
                self.free = [at for at in self.free if at < gap]
                return

    def _common_roles(self) -> Iterator[tuple[int, str]]:
        if (date_at := self._date()) is not None:
            yield date_at, "date"
            times = (at for at in self.free if self.profiles[at].may_be_times and self._says_time(at, date_at))
            if (time_at := next(times, None)) is not None:
                yield time_at, "time"
        wanted = {"category": (Kind.TEXT,), "season": tuple(Kind), "colour": (Kind.RESULT, Kind.TEXT)}
        wanted |= dict.fromkeys(("draw", "forfeit", "rated"), tuple(Kind))
        for role, heading in self.context.label_columns.items():
            for at in [at for at in self.free if names.key(self.table.headings[at]) == names.key(heading)][:1]:
                del wanted[role]
                yield at, role
        for role, kinds in wanted.items():
            for at in [at for at in self.of_kind(*kinds) if self._is_the(role, at)][:1]:
                yield at, role
        for spec in self.context.handicaps:
            for at in [at for at in self.free if is_heading_of(spec, self.table.headings[at])][:1]:
                yield at, spec.name

    def _is_the(self, role: str, at: int) -> bool:
        hint = self.hints[at]
        if hint.meaning != role or hint.side == "second" or any(word.isdecimal() for word in self.words[at]):
            return False
        if role == "colour":
            return not hint.side or hint.side == "first"
        # WO full of names is not a forfeit, and a Tournament that changes on every row is no kind of game.
        others = (other for other in self.of_kind(Kind.TEXT) if other != at)
        holds_names = self.profiles[at].kind is Kind.TEXT and any(self._share_names(at, other) for other in others)
        return not holds_names and not hint.side

    def _date(self) -> int | None:
        """A form stamps when it was filled in, so a column for the day of play outranks that."""
        dated = [
            at
            for at in self.free
            if (self.profiles[at].kind is Kind.DATE and not self.means(at, "born", "result", "score", "set", "id"))
            or self.means(at, "date")
        ]
        full = [at for at in dated if self.profiles[at].share(dates.is_full_date) or self._is_an_empty_date(at)]
        return min(
            full,
            key=lambda at: (
                not self.profiles[at].filled,
                not _STAMPS.isdisjoint(self.words[at]),
                not self.means(at, "date"),
            ),
            default=None,
        )

    def _is_an_empty_date(self, at: int) -> bool:
        return not self.table.rows and self.table.meanings[at] == Heading("date")

    def _says_time(self, at: int, date_at: int) -> bool:
        if not _DURATIONS.isdisjoint(self.words[at]) or self.means(at, "result", "score"):
            return False
        return not _TIMES.isdisjoint(self.words[at]) or (at == date_at + 1 and self.profiles[at].kind is Kind.TIME)
