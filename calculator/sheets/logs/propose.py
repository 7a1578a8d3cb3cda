"""Lists the plans that could go with one way of saying who played: each way in which columns could say who won."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, islice, product

from calculator.sheets.logs.cells import labelled
from calculator.sheets.logs.plan import GAME_FIGURES, OWN_FIGURES, PAIRS, SEAT_FIGURES, Assigned, Plan, Role, Shape
from calculator.sheets.logs.survey import Survey
from calculator.sheets.tables.columns import UNKNOWN
from calculator.sheets.tables.profile import Kind
from calculator.sheets.values import scores
from calculator.sheets.values.log_headings import LOSER, WINNER, Topic

FIGURES = (Topic.SCORE, Topic.POINTS)

_MAX_OF_A_KIND = 8
_MAX_TO_JOIN = 3
_MAX_SETS = 9
_MAX_CODES = 3
_SIDE_NUMBERS = ("1", "2", "a", "b")


def lineup_of(survey: Survey, roles: Assigned) -> Plan:
    """Returns the plan that says who played, and not yet who won."""
    plan = survey.plan(roles)
    is_numbered = survey.numbering is not None and plan.shape is not Shape.ROWS and survey.numbering not in roles
    return plan.changed({survey.numbering or 0: Role.PLAY}) if is_numbered else plan


def plans_for(survey: Survey, lineup: Plan) -> Iterator[Plan]:
    """Yields the plans with a named winner, those with figures, and those with both."""
    if lineup.decides:
        yield lineup
    if Role.TYPED in lineup:
        return
    options = _Options(survey, lineup)
    named, figures = list(options.named()), list(options.figures())
    yield from (lineup.changed(roles) for roles in (*named, *figures))
    scored = [roles for roles in figures if not {Role.SEAT_LOW, Role.OWN_LOW}.intersection(roles.values())]
    for one, other in product(named[: 2 * _MAX_TO_JOIN], scored[:_MAX_TO_JOIN]):
        if joined := options.joined(one, other):
            yield lineup.changed(joined)
    yield from options.coded()
    # A set has no role for the second side's figure first, so the sides change places.
    if lineup.pair == PAIRS[1]:
        yield from (_turned(lineup).changed(roles) for roles in figures if Role.SET in roles.values())


class _Options:
    """The columns that could say who won, beside one lineup. Those whose headings say so come first."""

    def __init__(self, survey: Survey, lineup: Plan) -> None:
        self._survey, self._lineup = survey, lineup
        self._free = [at for at in survey.free if lineup.by_column[at] == UNKNOWN]
        self._is_a_duel = lineup.shape is Shape.SIDES

    def named(self) -> Iterator[Assigned]:
        """Yields the ways to say outright who won: by the order of the names, a name, a result or a place."""
        orders = list(self._orders())
        is_said = any(self._survey.meanings[at].side == WINNER for at in self._lineup.players)
        yield from orders[:is_said]
        for at in islice(self._likeliest(self._free, Topic.NAME, Topic.RESULT, Topic.PLACE), 3 * _MAX_OF_A_KIND):
            yield from ({at: role} for role in self._naming_roles(at))
        yield from (
            dict.fromkeys(columns, Role.SEAT_PLACE)
            for columns in self._seat_columns(Topic.PLACE)
            if self._has_a_first(columns)
        )
        yield from orders[is_said:]

    def figures(self) -> Iterator[Assigned]:
        lineup = self._lineup
        if self._is_a_duel:
            yield from self._two_scores()
            yield from self._sets()
        elif lineup.shape is Shape.COLUMNS:
            yield from (dict.fromkeys(lineup.players, role) for role in OWN_FIGURES)
        elif lineup.shape is Shape.ACROSS:
            yield from (dict.fromkeys(lineup.deciding, role) for role in GAME_FIGURES[1:])
        else:
            # Two players with scores are two sides, unless the lowest wins.
            roles = SEAT_FIGURES[:2] if len(lineup.players) != 2 or lineup.shape is Shape.ROWS else [Role.SEAT_LOW]
            yield from (dict.fromkeys(own, role) for own in self._seat_columns(*FIGURES) for role in roles)

    def joined(self, named: Assigned, figures: Assigned) -> Assigned | None:
        """Returns a named winner with figures beside it, if their columns are different ones."""
        is_result = not {Role.RESULT, Role.RESULT_B}.isdisjoint(named.values())
        # Beside a result, points are most often those that the players had before the game.
        if named.keys() & figures.keys() or (is_result and Topic.POINTS in map(self._survey.topic, figures)):
            return None
        is_reversed = any(named.get(at) == Role.LOSER for at in self._lineup.sides[0]) and self._is_a_duel
        if Role.RESULT in figures.values() and is_result:
            figures = dict.fromkeys(figures, Role.SET)
        return {**(_other_way_round(figures) if is_reversed else figures), **named}

    def coded(self) -> Iterator[Plan]:
        """Yields plans for a column with two or three words that the reader does not know. The rarest is a draw."""
        if self._lineup.shape not in (Shape.SIDES, Shape.ROWS):
            return
        role, meanings = (
            (Role.RESULT, ("win", "loss", "draw")) if self._is_a_duel else (Role.WON, ("yes", "no", "draw"))
        )
        for at in islice(
            self._likeliest(self._of_kind(Kind.TEXT, Kind.NUMBER, Kind.YES_OR_NO, Kind.RESULT), Topic.RESULT), 12
        ):
            counts = Counter({scores.tidy(text): count for text, count in self._survey.profiles[at].counts.items()})
            codes = [code for code, _ in counts.most_common(_MAX_CODES + 1)]
            is_unknown = any(not scores.outcome(code) and code not in scores.YES | scores.NO for code in codes)
            if 1 < len(codes) <= _MAX_CODES and is_unknown and max(map(len, codes)) < 15:
                for order in codes, [codes[1], codes[0], *codes[2:]]:
                    answers = zip((f"{role} {code}" for code in order), meanings, strict=False)
                    yield self._lineup.changed({at: role}, tuple(answers))

    def _of_kind(self, *kinds: Kind) -> list[int]:
        return [at for at in self._free if self._survey.kind(at) in kinds]

    def _likeliest(self, columns: Sequence[int], *topics: Topic) -> list[int]:
        def unlikeliness(at: int) -> tuple[bool, bool, bool, int]:
            meaning = self._survey.meanings[at]
            is_final = not {"total", "final"}.isdisjoint(self._survey.words[at])
            return not meaning.is_wholly(*topics), meaning.topic not in topics, meaning.whole and not is_final, at

        return sorted(columns, key=unlikeliness)

    def _orders(self) -> Iterator[Assigned]:
        lineup = self._lineup
        if self._is_a_duel and lineup.pair:
            first, second = (side[0] for side in lineup.sides)
            yield {first: Role.WINNER, second: Role.LOSER}
            yield _other_way_round(
                {**dict(enumerate(lineup.by_column)), first: Role.WINNER, second: Role.LOSER}, only_changes=True
            )
        elif Role.SEAT in lineup and len(lineup.players) != 2:
            seats = lineup.all(Role.SEAT)
            yield dict.fromkeys(seats, Role.PLACE)
            winners = [at for at in (*seats, *self._of_kind(Kind.TEXT)) if self._survey.meanings[at].side == WINNER]
            if winners := winners or (seats if seats[1:] else self._of_kind(Kind.TEXT)):
                yield {**dict.fromkeys(seats, Role.OTHER), winners[0]: Role.WINNER}

    def _naming_roles(self, at: int) -> Iterator[Role]:
        """Yields the roles in which one column could say outright who won."""
        survey, profile, shape = self._survey, self._survey.profiles[at], self._lineup.shape
        is_said = survey.meanings[at].side in (WINNER, LOSER) or survey.topic(at) is Topic.RESULT
        is_a_result = profile.holds_verdicts or profile.kind is Kind.RESULT or survey.topic(at) is Topic.RESULT
        if self._is_a_duel and is_a_result and not profile.holds_scores:
            yield from (Role.RESULT, Role.RESULT_B)
        elif shape is Shape.ROWS and (profile.holds_verdicts or (is_said and profile.kind is Kind.EMPTY)):
            yield Role.WON
        has_two_seats = shape is Shape.SEATS and len(self._lineup.players) == 2
        if not (profile.holds_scores or has_two_seats or shape is Shape.ACROSS) and (is_said or self._may_name(at)):
            yield from PAIRS[2][:: -1 if survey.meanings[at].side == LOSER else 1]

    def _may_name(self, at: int) -> bool:
        """Returns whether a column's cells could each name one of the players or sides."""
        survey, lineup, profile = self._survey, self._lineup, self._survey.profiles[at]
        if self._is_a_duel:
            labels = survey.labels(lineup.sides)
            if profile.mostly(lambda cell: cell.casefold() in _SIDE_NUMBERS or any(labelled(cell, labels))):
                return len(profile.counts) > 1
        if lineup.shape is Shape.COLUMNS:
            everyone = {survey.table.headings[other].casefold() for other in lineup.players}
            is_a_heading = profile.mostly(lambda cell: cell.casefold() in everyone)
            return is_a_heading or survey.shares_names(at, lineup.players)
        players = [*lineup.players, *lineup.all(Role.TEAM)]
        return profile.kind is Kind.TEXT and (survey.shares_names(at, players) or Role.PAIRING in lineup)

    def _numbers(self, *topics: Topic) -> list[int]:
        survey = self._survey
        numbers = [at for at in self._of_kind(Kind.NUMBER) if not survey.counts_up(at)]
        unfilled = [
            at for at in self._of_kind(Kind.EMPTY) if survey.topic(at) in (*topics, Topic.SET, Topic.UNKNOWN)
        ]
        # Places may be written 1st, and scores 1, ½ and 0.
        others = [at for at in self._of_kind(Kind.TEXT, Kind.RESULT, Kind.DATE) if survey.topic(at) in topics]
        return sorted({*numbers, *unfilled, *others})

    def _has_a_first(self, columns: Sequence[int]) -> bool:
        is_said = all(self._survey.topic(at) is Topic.PLACE for at in columns)
        return is_said or any(1 in self._survey.profiles[at].numbers for at in columns)

    def _seat_columns(self, *topics: Topic) -> list[Sequence[int]]:
        """Returns the sets of columns that have a figure for each player."""
        lineup, survey = self._lineup, self._survey
        seats = lineup.having(Role.SEAT, Role.PLACE, Role.PLAYER)
        if lineup.shape not in (Shape.SEATS, Shape.ROWS) or not seats:
            return []
        if len(seats) > 1:
            return self._one_for_each([[at] for at in seats], *topics)
        if lineup.shape is Shape.ROWS:
            varying = [
                at for at in self._numbers(*topics) if survey.steadiness(at) < 0.6 or survey.topic(at) in topics
            ]
            return [[at] for at in self._likeliest(varying, *topics)[: 2 * _MAX_OF_A_KIND]]
        lists = [at for at in self._of_kind(Kind.TEXT, Kind.RESULT) if survey.profiles[at].mostly(_has_figures)]
        return [[at] for at in self._likeliest(lists, *topics)[:_MAX_TO_JOIN]]

    def _one_for_each(self, sides: Sequence[Sequence[int]], *topics: Topic) -> list[Sequence[int]]:
        """Returns sets of columns that are headed alike, or evenly spaced. Never every combination."""
        survey, numbers, count = self._survey, self._numbers(*topics), len(sides)
        headed = [at for at in numbers if survey.topic(at) in topics]
        found = [
            [at for at in headed if survey.topic(at) is topic and survey.meanings[at].whole] for topic in topics
        ]
        found += [headed, *(list(own) for _, own in groupby(sorted(numbers, key=survey.stem), survey.stem))]
        numbers = [at for at in numbers if not survey.meanings[at].is_wholly(Topic.ASIDE, Topic.RATING, Topic.ID)]
        starts = sorted(side[-1] for side in sides)
        found += [[at + offset for at in starts] for offset in (1, 2, 3, -1)]
        found += [numbers[start : start + count] for start in range(len(numbers))]
        found += [list(two) for two in combinations(numbers[:4], 2)]
        fitting = (tuple(own) for own in found if len(own) == count and set(own) <= {*numbers, *headed})
        filled = (own for own in fitting if set(own) <= set(headed) or survey.profiles[own[1]].filled)
        return list(islice(dict.fromkeys(filled), _MAX_OF_A_KIND))

    def _two_scores(self) -> Iterator[Assigned]:
        sides = self._lineup.sides
        pairs = self._one_for_each(sides, *FIGURES)
        in_order = [
            self._survey.shared_out(own, sides) or own[:: 1 if sides[0] <= sides[1] else -1] for own in pairs
        ]
        scored = [{one: Role.SCORE_A, other: Role.SCORE_B} for one, other in in_order]
        cells = [at for at in self._of_kind(Kind.RESULT, Kind.TIME, Kind.EMPTY) if self._may_hold_a_score(at)]
        cells = self._likeliest(cells, *FIGURES, Topic.RESULT)[:_MAX_TO_JOIN]
        found: list[Assigned] = [*scored, *({at: Role.RESULT} for at in cells)]
        found.sort(
            key=lambda roles: not all(self._survey.meanings[at].is_wholly(*FIGURES, Topic.RESULT) for at in roles)
        )
        yield from found
        yield from map(_other_way_round, found)

    def _may_hold_a_score(self, at: int) -> bool:
        is_said = self._survey.topic(at) in FIGURES
        return self._survey.topic(at) is not Topic.SET and (is_said or self._survey.kind(at) is Kind.RESULT)

    def _sets(self) -> Iterator[Assigned]:
        """Yields sets in a column each, or in two: set by set, or all of one side's and then the other's."""
        survey = self._survey
        cells = self._of_kind(Kind.RESULT, Kind.EMPTY, Kind.DATE, Kind.TIME)
        for columns in [at for at in cells if survey.topic(at) is Topic.SET], self._of_kind(Kind.RESULT):
            if len(columns) > 1 or any(survey.topic(at) is Topic.SET for at in columns):
                yield dict.fromkeys(columns, Role.SET)
        left, right = (Role.SET_A, Role.SET_B)[:: 1 if self._lineup.sides[0] <= self._lineup.sides[1] else -1]
        _, on_the_right = survey.labels(sorted(self._lineup.sides))
        runs = [
            [at for _, at in run] for _, run in groupby(enumerate(self._numbers()), lambda pair: pair[1] - pair[0])
        ]
        longest = max(runs, key=len, default=[])
        for run in longest, longest[1:], longest[:-1], longest[2:], longest[:-2]:
            if len(run) % 2 == 0 and 2 < len(run) <= 2 * _MAX_SETS:
                for own in run[::2], run[: len(run) // 2]:
                    roles = {at: left if at in own else right for at in run}
                    words, _ = survey.labels([own, [at for at in run if at not in own]])
                    yield roles if words.isdisjoint(on_the_right) else _other_way_round(roles)


def _other_way_round(roles: Assigned, only_changes: bool = False) -> Assigned:
    """Returns the roles with each side's given to the other."""
    swaps: dict[str, str] = {Role.RESULT: Role.RESULT_B, Role.WINNER: Role.LOSER}
    swaps |= {role: f"{role[:-1]}b" for role in Role if role.endswith("-a")}
    swaps |= {other: role for role, other in swaps.items()}
    return {at: swaps.get(role, role) for at, role in roles.items() if role in swaps or not only_changes}


def _turned(lineup: Plan) -> Plan:
    first, second = (side[0] for side in lineup.sides)
    details = _other_way_round(dict(enumerate(lineup.by_column)))
    return lineup.changed({**details, first: Role.SECOND, second: Role.FIRST})


def _has_figures(cell: str) -> bool:
    return any(map(str.isdecimal, cell))
