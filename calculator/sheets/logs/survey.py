"""What can be said of a log's columns whatever its shape: what their headings mean, and what their cells hold."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import islice, pairwise
from statistics import median

from calculator.sheets.context import Context
from calculator.sheets.logs.cells import side_labels
from calculator.sheets.logs.plan import CORE, REPEATED, Assigned, Plan, Role, Shape
from calculator.sheets.report import UNUSED
from calculator.sheets.tables.columns import UNKNOWN, is_all_but_empty
from calculator.sheets.tables.profile import USUAL, Kind
from calculator.sheets.tables.rows import Row
from calculator.sheets.tables.table import Table
from calculator.sheets.values import dates, names, scores
from calculator.sheets.values.headings import is_heading_of, words_of
from calculator.sheets.values.log_headings import Topic, meaning_of

SAMPLE_ROWS = 60
# With fewer rows than this, names need not have come up again.
FEW_ROWS = 8
PEOPLE = (Topic.NAME, Topic.TEAM, Topic.PARTNER, Topic.ORDINAL)

_SHARED_NAMES = 0.3
_MIN_RATING = 300
_EARLIEST_HOUR = 6
_PLAYED = {"played", "play", "game", "match", "gespielt", "joue", "jugado"}
_NUMBERS_GAMES = {"game", "match", "play", "id", "no", "nr", "num", "number", "partie", "partida"}
_FLAGS = {Topic.DRAW: Role.DRAW, Topic.FORFEIT: Role.FORFEIT, Topic.RATED: Role.RATED, Topic.UNRATED: Role.UNRATED}


class Survey:
    """The facts about one log's columns that plans are made from.

    `chosen` are the user's roles. Every plan has the `common` ones, and picks from the `free` columns.
    """

    def __init__(self, table: Table, chosen: Assigned, context: Context) -> None:
        self.table, self.profiles, self.context, self.chosen = table, table.profiles, context, chosen
        self.columns = range(len(table.headings))
        self.words = [words_of(heading) for heading in table.headings]
        self.meanings = [meaning_of(heading) for heading in table.headings]
        self.members, self.points = cache(names.members), cache(scores.points)
        self._own_result = cache(scores.own_result)
        self.sample = self._sample(table.rows)
        self.rows = [row.cells for row in self.sample.rows]
        self._samples_by_game: dict[int, Table] = {}
        self._figures: dict[tuple[int, ...], list[list[float]]] = {}
        self.common = {at: role for at, role in chosen.items() if role not in CORE}
        self.free = [at for at in self.columns if at not in self.common]
        for at, role in self._common_roles():
            if at not in chosen and (role not in chosen.values() or role in REPEATED):
                self.common[at] = role
                self.free.remove(at)

    @cached_property
    def all_but_empty(self) -> set[int]:
        return {at for at in self.columns if is_all_but_empty(self.table, at, self.context.report)}

    def figures(self, columns: Sequence[int]) -> list[list[float]]:
        """Returns the numbers in these columns on each of the sample's rows, from the lowest."""
        key = tuple(columns)
        if key not in self._figures:
            rows = ([self.points(cells[at]) for at in columns] for cells in self.rows)
            self._figures[key] = [sorted([number for number in row if number is not None]) for row in rows]
        return self._figures[key]

    def plan(self, roles: Assigned) -> Plan:
        """Returns the plan with these roles beside the common ones."""
        given = {**self.common, **roles}
        return Plan([UNKNOWN if (role := given.get(at, UNUSED)) == UNUSED else role for at in self.columns])

    def sample_for(self, plan: Plan) -> Table:
        """Returns the rows to try a plan on. Sorting may have put one game's rows far apart."""
        numbering = plan.all(Role.PLAY) if plan.shape is Shape.ROWS else []
        is_sorted = len(numbering) == 1 and self.steadiness(numbering[0]) < _SHARED_NAMES
        return self._first_games(numbering[0]) if is_sorted else self.sample

    def of_kind(self, *kinds: Kind) -> list[int]:
        return [at for at in self.free if self.kind(at) in kinds]

    def kind(self, at: int) -> Kind:
        return self.profiles[at].kind

    def topic(self, at: int) -> Topic:
        return self.meanings[at].topic

    def stem(self, at: int) -> tuple[str, ...]:
        """Returns a heading's words without its number, which Score 1 and Score 2 share."""
        return tuple(word for word in self.words[at] if not word.isdecimal() and (len(word) > 1 or word == "p"))

    def overlap(self, at: int, others: Iterable[int]) -> float:
        """Returns the share of a column's names that stand in the other columns too."""
        own, pools = self.profiles[at].names, [self.profiles[other].names for other in others if other != at]
        return sum(count for name, count in own.items() if any(name in pool for pool in pools)) / (own.total() or 1)

    def shares_names(self, at: int, others: Iterable[int]) -> bool:
        return self.overlap(at, others) >= _SHARED_NAMES

    def repeats_a_player(self, at: int, others: Sequence[int]) -> bool:
        """Returns whether a column mostly names someone whom the other columns of its row name too."""
        filled = [cells for cells in self.rows if cells[at] and self._own_result(cells[at]) != "draw"]

        def repeats(cells: Sequence[str]) -> bool:
            present = {name for other in others if other != at for name in self.members(cells[other])}
            return present.issuperset(self.members(cells[at]))

        return bool(filled) and share(map(repeats, filled)) >= USUAL

    def steadiness(self, at: int) -> float:
        """Returns the share of rows on which a column stays as it was on the row above."""
        return share(cells[at] in ("", above[at]) for above, cells in pairwise(self.rows))

    def counts_up(self, at: int) -> bool:
        """Returns whether a column numbers the rows, one by one."""
        return at in self._counting

    @cached_property
    def _counting(self) -> set[int]:
        return set(filter(self._goes_by_ones, self.columns))

    def _goes_by_ones(self, at: int) -> bool:
        values = [number for cells in self.rows if (number := self.points(cells[at].rstrip(".)"))) is not None]
        steps = [later - earlier for earlier, later in pairwise(values)]
        if len(values) < FEW_ROWS:
            return at == 0 and set(steps) <= {1} and (values[:1] == [1] or len(steps) > 1)
        return max(steps.count(1), steps.count(-1)) >= USUAL * len(steps)

    def only_grows(self, at: int) -> bool:
        """Returns whether a column numbers the rows, or groups of them."""
        values = [self.points(cells[at]) for cells in self.rows]
        steps = {later - earlier for earlier, later in pairwise(filter(None, values))}
        return self.counts_up(at) or (len(values) >= FEW_ROWS and all(values) and steps in ({0, 1}, {0, -1}))

    def holds_ratings(self, at: int) -> bool:
        numbers = [number for number in self.profiles[at].numbers if number]
        return not numbers or median(numbers) >= _MIN_RATING

    def is_listed(self, heading: str) -> bool:
        return names.key(heading) in self.context.listed

    def headed_sides(self, columns: Sequence[int]) -> tuple[list[int], list[int]] | None:
        """Returns the two sides into which their headings part these columns. White or the winner comes first."""
        splits = [self._split(columns, [self.meanings[at].side for at in columns])]
        if len(columns) == 2:
            splits = [([columns[0]], [columns[1]])]
        elif splits == [None]:
            marks = zip(*(self.meanings[at].marks for at in columns), strict=False)
            by_mark = [split for own in marks if (split := self._split(columns, own))]
            splits = [split for split in by_mark if len(by_mark) == 1 or self._owns_the_scores(split)]
            # Under Player 1, Player 2, Player 1, Player 2, the numbers are not the sides'.
            splits = [split for split in splits if split and len({self.table.headings[at] for at in split[0]}) > 1]
        if len(splits) != 1 or splits[0] is None:
            return None
        one, other = splits[0]
        is_reversed = self.meanings[one[0]].side in ("black", "second", "loser")
        return (other, one) if is_reversed or self.meanings[other[0]].side in ("white", "winner") else (one, other)

    def owner(self, at: int, sides: Sequence[Sequence[int]]) -> int | None:
        """Returns which side a heading says that its column belongs to."""
        shared = [set.intersection(*map(self._keys, side)) for side in sides]
        named = [number for number, own in enumerate(shared) if (own - set.intersection(*shared)) & self._keys(at)]
        if len(named) == 1:
            return named[0]
        side, marks = self.meanings[at].side, self.meanings[at].marks
        if side in ("first", "second") and len(sides) == 2:
            return int(side == "second")
        # Score 1 belongs to the name on the left, whatever that is called.
        from_the_left = sorted(range(len(sides)), key=lambda number: sides[number][0])
        turn = {"a": "1", "b": "2"}.get(marks[0], marks[0]) if len(marks) == 1 else ""
        return from_the_left[int(turn) - 1] if turn.isdecimal() and 0 < int(turn) <= len(sides) else None

    def labels(self, sides: Sequence[Sequence[int]]) -> list[set[str]]:
        """Returns the words that set each side's headings apart."""
        return side_labels([[self.table.headings[at] for at in side] for side in sides])

    def named_first(self, at: int, sides: Sequence[Sequence[int]]) -> int | None:
        """Returns the side that a heading names first, as Score (Away-Home) does."""
        labels = self.labels(sides)
        return next((number for word in self.words[at] for number, own in enumerate(labels) if word in own), None)

    def shared_out(self, columns: Sequence[int], sides: Sequence[Sequence[int]]) -> list[int] | None:
        """Returns one column for each side, in the sides' order, if the headings leave no doubt whose is whose."""
        owners = {at: self.owner(at, sides) for at in columns}
        plain = [at for at in sorted(columns) if owners[at] is None]
        left = sorted(set(range(len(sides))) - set(owners.values()), key=lambda number: sides[number][0])
        if len(columns) != len(sides) or len(left) != len(plain) or len({self.stem(at) for at in plain}) > 1:
            return None
        owners |= dict(zip(plain, left, strict=True))
        return sorted(columns, key=lambda at: owners[at] or 0)

    @cached_property
    def days(self) -> list[int]:
        """The columns that may give the day of play, the likeliest first. A form's timestamp comes last."""

        def is_dated(at: int) -> bool:
            profile, meaning = self.profiles[at], self.meanings[at]
            if meaning.topic in (Topic.DATE, Topic.STAMP):
                # Under such a heading, 14-11 is no score and 14.11 no number, but a date without its year.
                is_unread = profile.usually(_may_be_a_date) and not profile.may_be_times
                is_as_headed = profile.kind is Kind.DATE or is_unread or not self.table.rows
                return (meaning.whole and is_as_headed) or bool(profile.share(dates.is_full_date))
            is_other = meaning.topic in (Topic.BORN, Topic.RESULT, Topic.SCORE, Topic.SET, Topic.ID)
            is_said = meaning.whole and "played" not in self.words[at]
            is_ruled_out = is_said or meaning.topic is Topic.BORN or profile.share(dates.is_full_date) < 1
            return profile.kind is Kind.DATE and not (is_other and is_ruled_out)

        return sorted(filter(is_dated, self.free), key=self.unlikeliness_as_a_day)

    def unlikeliness_as_a_day(self, at: int) -> tuple[bool, bool, bool]:
        says_played = self.meanings[at].is_wholly(Topic.DATE) or not _PLAYED.isdisjoint(self.words[at])
        return not self.profiles[at].share(dates.is_full_date), self.topic(at) is Topic.STAMP, not says_played

    def _keys(self, at: int) -> set[str]:
        return {*self.words[at], self.meanings[at].side, *self.meanings[at].marks} - {""}

    def _split(self, columns: Sequence[int], labels: Sequence[str]) -> tuple[list[int], list[int]] | None:
        one = [at for at, label in zip(columns, labels, strict=True) if label == labels[0]]
        is_even = len(set(labels)) == 2 and 2 * len(one) == len(columns)
        return (one, [at for at in columns if at not in one]) if is_even else None

    def _owns_the_scores(self, sides: tuple[list[int], list[int]]) -> bool:
        marks = {self.meanings[at].marks for at in self.free if self.topic(at) in (Topic.SCORE, Topic.POINTS)}
        return all(
            any(own and set(own) <= set.intersection(*map(self._keys, side)) for own in marks) for side in sides
        )

    def _sample(self, rows: Iterable[Row]) -> Table:
        """Titles, totals and broken formulas say nothing of how the games are written."""

        def is_telling(row: Row) -> bool:
            filled = [cell for cell in row.cells if cell and not names.is_an_error(cell)]
            return len(filled) > (len(row.cells) > 2) and not names.is_a_sum(filled[0]) and self._has_company(row)

        return self.table.with_rows(list(islice(filter(is_telling, rows), SAMPLE_ROWS)))

    def _has_company(self, row: Row) -> bool:
        return all(row.cells) or len(row.cells) != 2 or not self.profiles[1].filled

    def _first_games(self, at: int) -> Table:
        if at not in self._samples_by_game:
            first = set(islice(self.profiles[at].counts, SAMPLE_ROWS // 5))
            self._samples_by_game[at] = self._sample(row for row in self.table.rows if row.cells[at] in first)
        return self._samples_by_game[at]

    def _common_roles(self) -> Iterator[tuple[int, str]]:
        for at in self.days[:1]:
            yield at, Role.DATE
        yield from [(at, Role.STAMP) for at in self.days[1:] if self.topic(at) is Topic.STAMP][:1]
        yield from [(at, Role.TIME) for at in self.free if self._is_a_time_of_day(at)][:1]
        for role, heading in self.context.label_columns.items():
            yield from [(at, role) for at in self.free if names.key(self.table.headings[at]) == names.key(heading)][
                :1
            ]
        for spec in self.context.handicaps:
            yield from [(at, spec.name) for at in self.free if is_heading_of(spec, self.table.headings[at])][:1]
        for at in list(self.free):
            if (headed := self._headed_role(at)) and headed not in self.common.values():
                yield at, headed

    def _is_a_time_of_day(self, at: int) -> bool:
        """Returns whether a column says when a game began. One that stays under a few hours is a game's length."""
        profile, is_beside = self.profiles[at], at - 1 in self.days[:1] and self.topic(at) is Topic.UNKNOWN
        is_said = self.topic(at) is Topic.TIME or (is_beside and profile.kind is Kind.TIME)
        return bool(self.days) and is_said and profile.may_be_times and profile.mostly(_is_in_the_daytime)

    def _headed_role(self, at: int) -> Role | None:
        meaning, profile = self.meanings[at], self.profiles[at]
        # WO may be full of names, and Game 1 or Winner type is no kind of game.
        is_plain = not (meaning.side or meaning.marks)
        if profile.kind is Kind.TEXT and self.shares_names(at, self.of_kind(Kind.TEXT)):
            return None
        if meaning.whole and is_plain and meaning.topic in _FLAGS and set(profile.numbers) <= {0, 1}:
            return _FLAGS[meaning.topic]
        if meaning.topic is Topic.COLOUR and meaning.side in ("", "first") and meaning.marks in ((), ("1",)):
            return Role.COLOUR if profile.kind in (Kind.RESULT, Kind.TEXT) else None
        if is_plain and meaning.topic is Topic.CATEGORY and profile.kind is Kind.TEXT:
            return Role.CATEGORY
        return Role.SEASON if is_plain and meaning.topic is Topic.SEASON else None

    @cached_property
    def numbering(self) -> int | None:
        """The column that gives each row's game a number of its own."""
        keys = [at for at in self.free if self.topic(at) in (Topic.PLAY, Topic.ID, Topic.CATEGORY)]
        for at in keys[:1]:
            profile, is_said = (
                self.profiles[at],
                self.meanings[at].whole and _NUMBERS_GAMES.issuperset(self.words[at]),
            )
            if is_said and len(profile.counts) == profile.filled and profile.share(str.isdecimal) == 1:
                return at
        return None


def share(verdicts: Iterable[object]) -> float:
    """Returns the share of these that are true. Of none, that is 0."""
    listed = list(map(bool, verdicts))
    return sum(listed) / (len(listed) or 1)


def _may_be_a_date(cell: str) -> bool:
    return any(map(str.isdecimal, cell)) and not cell.isdecimal()


def _is_in_the_daytime(cell: str) -> bool:
    moment = dates.moment_of(f"2000-01-01 {cell}", "")
    return bool(moment and moment.time and moment.time.hour >= _EARLIEST_HOUR)
