"""Guesses which columns are the seats of a game for any number of players, and their scores or places."""

from collections.abc import Iterator, Sequence

from calculator.sheets.layouts.log.survey import MIN_ROWS_TO_JUDGE, Guess, Survey
from calculator.sheets.layouts.log.winners import repeats_a_player, split_off_repeats
from calculator.sheets.logs.lines import name_and_score
from calculator.sheets.tables.profile import Kind, names_in
from calculator.sheets.values import scores

_USUAL = 0.9


def guesses(survey: Survey) -> Iterator[Guess]:
    groups = survey.name_groups or ([survey.unshared_names] if len(survey.unshared_names) > 2 else [])
    for group in groups:
        players, repeats = split_off_repeats(survey, group)
        for roles, sure, _ in _in_seats(survey, players, repeats) if len(players) > 1 else ():
            yield Guess(roles, sure and len(groups) == 1)
    yield from _in_one_cell(survey)
    for at in survey.of_kind(Kind.TEXT):
        if survey.profiles[at].share(lambda cell: " > " in cell) > _USUAL:
            yield Guess({at: "place"}, True)


def are_places(rows: Sequence[Sequence[str]]) -> bool:
    """Whether most games' figures start at 1, and go no higher than the number of players."""
    games = [[number for cell in cells if (number := scores.points(cell)) is not None] for cells in rows]
    games = [figures for figures in games if len(figures) > 1]
    return bool(games) and sum(min(one) == 1 and max(one) <= len(one) for one in games) >= 0.8 * len(games)


def _in_seats(survey: Survey, players: Sequence[int], repeats: Sequence[int]) -> Iterator[Guess]:
    sides = [survey.hints[at].side for at in players]
    figures = list(_figure_sets(survey, players))
    scored = [own for own in figures if all(map(survey.says_score, own))]
    places = [own for own in figures if all(map(survey.says_place, own))]
    headed = {
        at: role
        for role, sets in (("seat-score", scored), ("seat-place", places))
        for own in sets[:1]
        for at in own
    }
    seats = dict.fromkeys(players, "seat")

    if (
        all(survey.means(at, "place") or side == "winner" for at, side in zip(players, sides, strict=True))
        and "" in sides
    ):
        yield Guess(dict.fromkeys(players, "place") | {at: "seat-score" for own in scored[:1] for at in own}, True)
    elif sides.count("winner") == 1 and len(players) > 2:
        winner = players[sides.index("winner")]
        yield Guess(dict.fromkeys(players, "other") | {winner: "winner"}, sides.count("loser") > 2)
        yield Guess(dict.fromkeys(players, "place"), False)
    elif len(players) == 2:
        # Two players with scores are two sides, but places need seats.
        ranked = [own for own in figures if own not in scored and are_places(_cells(survey, own))]
        for own in places[:1] or ranked:
            is_alone = not (scored or repeats or survey.of_kind(Kind.RESULT))
            yield Guess(
                seats | dict.fromkeys(own, "seat-place"),
                bool(places) and is_alone and are_places(_cells(survey, own)),
            )
    elif not {"white", "loser"} & set(sides):
        yield from _deciders(survey, seats, headed, figures if len(scored) != 1 and not places else [], repeats)


def _deciders(
    survey: Survey,
    seats: dict[int, str],
    headed: dict[int, str],
    unclear: Sequence[Sequence[int]],
    repeats: Sequence[int],
) -> Iterator[Guess]:
    """`headed` are the scores and places that say what they are. The `unclear` may be either, or neither."""
    winners = [at for at in repeats if survey.hints[at].side == "winner" or survey.means(at, "result")]
    are_alike = len({survey.stem(at) for at in seats}) == 1
    is_doubles = len(seats) % 2 == 0 and not are_alike and len({survey.stem(at) for at in seats}) < len(seats)
    winner = dict.fromkeys(winners[:1], "winner")
    if unclear:
        for own in unclear:
            as_places = are_places(_cells(survey, own))
            is_plain = len(unclear) == 1 and not as_places and len(survey.rows) >= MIN_ROWS_TO_JUDGE
            is_plain = is_plain and not survey.holds_ratings(own[0]) and bool(winner or not repeats)
            if as_places:
                yield Guess(seats | dict.fromkeys(own, "seat-place") | winner, False)
            yield Guess(seats | dict.fromkeys(own, "seat-score") | winner, is_plain and not is_doubles)
    if winner or (headed and not unclear):
        yield Guess(seats | headed | winner, not unclear and not is_doubles)
    for at in repeats if not winner and not headed else ():
        yield Guess(seats | {at: "winner"}, False)
        yield Guess(seats | {at: "loser"}, False)
    if not (winner or headed or unclear):
        first = min(seats)
        yield Guess(dict.fromkeys(seats, "place"), False)
        yield Guess(dict.fromkeys(seats, "other") | {first: "winner"}, False)


def _cells(survey: Survey, columns: Sequence[int]) -> list[list[str]]:
    return [[cells[at] for at in columns] for cells in survey.rows]


def _figure_sets(survey: Survey, players: Sequence[int]) -> Iterator[list[int]]:
    """Yields each set of number columns that has one for every seat: by their headings, or by where they stand."""
    usable = {*survey.numbers, *survey.of_kind(Kind.EMPTY)} - set(players)
    usable |= {at for at in survey.of_kind(Kind.TEXT) if survey.says_place(at)} - set(players)
    # Beside E, S and N, a W is the seat West and not the wins.
    usable |= {at for at in survey.of_kind(Kind.NUMBER) if len(survey.table.headings[at]) == 1} - set(players)
    stems = dict.fromkeys(survey.stem(at) for at in sorted(usable))
    by_stem = [[at for at in sorted(usable) if survey.stem(at) == stem] for stem in stems]
    by_offset = [[at + offset for at in players] for offset in (-1, *range(1, len(survey.base) - max(players)))]
    seen = []
    for own in (*by_stem, *by_offset):
        if (
            len(own) == len(players)
            and usable.issuperset(own)
            and own not in seen
            and _are_filled_alike(survey, players, own)
        ):
            seen.append(own)
            yield own


def _are_filled_alike(survey: Survey, players: Sequence[int], figures: Sequence[int]) -> bool:
    """Whether the figures stand only beside names. Headings such as Score 1 and Score 2 settle it too."""
    are_headed = all(survey.says_score(at) or survey.says_place(at) for at in figures)
    if not any(survey.profiles[at].filled for at in figures):
        return are_headed
    if are_headed and len(set(map(survey.stem, figures))) == 1:
        return True
    pairs = list(zip(players, figures, strict=True))
    no_strays = (all(cells[seat] or cells[at] in ("", "0", "-") for seat, at in pairs) for cells in survey.rows)
    return survey.share_of_rows(no_strays) >= _USUAL


def _in_one_cell(survey: Survey) -> Iterator[Guess]:
    """Yields guesses for a table where one column lists the players."""
    texts = [at for at in survey.of_kind(Kind.TEXT) if not survey.means(at, "notes")]
    lists = [at for at in texts if survey.profiles[at].share(lambda cell: len(names_in(cell)) > 1) > 0.5]
    lists = [at for at in lists if survey.is_headed_as_a_name(at) or _has_regulars(survey, at)]
    lists = [at for at in lists if survey.hints[at].side != "winner" and not survey.says_score(at)]
    if len(lists) != 1:
        return
    [at] = lists
    scored = {
        other: "seat-score"
        for other in survey.free
        if other != at and survey.says_score(other) and survey.profiles[other].kind is not Kind.NUMBER
    }
    named = [other for other in texts if other != at and repeats_a_player(survey, other, [at])]
    winners = [other for other in texts if other != at and survey.hints[other].side == "winner"]
    with_scores = survey.profiles[at].share(lambda cell: all(map(name_and_score, names_in(cell)))) > _USUAL
    for other in winners[:1] or named:
        if other in named or with_scores:
            yield Guess({at: "seat", other: "winner", **scored}, bool(winners))
        elif survey.profiles[other].share(lambda cell: len(names_in(cell)) == 1) > 0.5:
            yield Guess({at: "other", other: "winner"}, True)
    if not (winners or named) and not any(at in group and len(group) > 1 for group in survey.name_groups):
        yield Guess({at: "seat", **scored}, True) if scored or with_scores else Guess({at: "place"}, False)


def _has_regulars(survey: Survey, at: int) -> bool:
    names = survey.profiles[at].names
    return 2 * len(names) < names.total() and len(survey.profiles[at].counts) > 2
