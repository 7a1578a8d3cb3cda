"""Guesses which columns are the two sides of a game, and which say who won."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TypeAlias

from calculator.sheets.layouts.log.guess_sets import headed_sets, sets_by_content, sets_in_two_columns
from calculator.sheets.layouts.log.roles import PAIRS
from calculator.sheets.layouts.log.survey import MIN_ROWS_TO_JUDGE, Guess, Survey
from calculator.sheets.layouts.log.verdicts import is_a_label, side_labels
from calculator.sheets.layouts.log.winners import split_off_repeats
from calculator.sheets.tables.profile import Kind
from calculator.sheets.values import scores
from calculator.sheets.values.headings import TEAM_WORDS, understand

# The columns of the two sides.
Sides: TypeAlias = tuple[Sequence[int], Sequence[int]]

_MAX_NAME_COLUMNS = 12


def guesses(survey: Survey) -> Iterator[Guess]:
    groups = _name_groups(survey)
    for group in groups:
        players, repeats = split_off_repeats(survey, group)
        for sides, is_sure in _splits(survey, players) if len(players) <= _MAX_NAME_COLUMNS else ():
            for roles, sure, _ in _deciders(survey, sides, repeats):
                yield Guess(roles, sure and is_sure and len(groups) == 1)


def _name_groups(survey: Survey) -> list[list[int]]:
    """A short log, or one in which the same person always comes first, has names that no other column shares."""
    groups, texts = survey.name_groups, survey.plain_texts
    is_bare = len(survey.base) == 3 and not survey.table.header.line
    for result_at in (2, 1) if is_bare else ():
        if survey.profiles[result_at].kind is Kind.RESULT or _is_one_sided(survey, result_at):
            return [[0, 3 - result_at]]
    is_headed = any(map(survey.is_headed_as_a_name, texts))
    if len(survey.unshared_names) == 4 and texts not in groups and not (groups and is_headed):
        return [texts, *groups]
    # Headings such as jogador_a and jogador_b make a pair in any language.
    twins = [at for at in texts if sum(survey.stem(at) == survey.stem(other) != () for other in texts) == 2]
    if len(twins) == 2 and not groups:
        return [twins]
    has_results = bool(survey.of_kind(Kind.RESULT)) or len(survey.numbers) > 1
    return [texts] if len(texts) == 2 and not groups and (has_results or survey.unshared_names) else groups


def _splits(survey: Survey, players: Sequence[int]) -> Iterator[tuple[Sides, bool]]:
    """Yields the ways to share the name columns between two sides, and whether each is sure."""
    if len(players) == 2:
        yield (players[:1], players[1:]), True
        return
    if sides := _by_side_words(survey, players):
        others = [at for at in players if at not in (*sides[0], *sides[1])]
        # One winner beside several losers may have beaten a team, or each of them.
        is_even = len(sides[0]) == len(sides[1])
        yield sides, is_even and not others
        if not is_even:
            yield (sides[0][:1], sides[1][:1]), False
        if not others:
            return
    if len(players) % 2 or not players:
        return
    shared = list(_by_shared_words(survey, players))
    likeliest = [sides for sides in shared if _is_named_elsewhere(survey, sides)]
    likeliest = (
        likeliest or [sides for sides in shared if not _labels(survey, sides)[0] & {"partner", "1", "2"}][:2]
    )
    if len(likeliest) == 1 or len(shared) == 1:
        yield (likeliest or shared)[0], True
        return
    half = len(players) // 2
    plain: list[Sides] = [(players[:half], players[half:]), (players[::2], players[1::2])]
    fitting = [sides for sides in plain if _are_even(survey, sides)]
    for sides in fitting:
        yield sides, len(fitting) == 1


def _by_side_words(survey: Survey, players: Sequence[int]) -> Sides | None:
    """Returns the sides that the headings name: White and Black, Winner and Loser, or Player and Opponent."""
    for one, other in PAIRS:
        first, second = ([at for at in players if survey.hints[at].side == side] for side in (one, other))
        unsided = [at for at in players if not survey.hints[at].side and survey.is_headed_as_a_name(at)]
        if second and not first and other == "second":
            first, unsided = unsided, []
        # Player 1 and Player 2 beside Player 3 are seats, and not sides.
        if first and second and not any(survey.stem(at) == survey.stem(first[0]) for at in unsided):
            return (first, second) if first < second else (second, first)
    return None


def _by_shared_words(survey: Survey, players: Sequence[int]) -> Iterator[Sides]:
    """Yields each way in which a word of the headings parts them in halves, as red and 1 do in red_1."""
    seen = []
    for place in range(max(len(survey.words[at]) for at in players)):
        words = [[*survey.words[at][place : place + 1], ""][0] for at in players]
        first = [at for at, word in zip(players, words, strict=True) if word == words[0]]
        if len(set(words)) == 2 and 2 * len(first) == len(players) and first not in seen:
            seen.append(first)
            yield first, [at for at in players if at not in first]


def _labels(survey: Survey, sides: Sides) -> list[set[str]]:
    return side_labels([[survey.table.headings[at] for at in side] for side in sides])


def _is_named_elsewhere(survey: Survey, sides: Sides) -> bool:
    """Whether the sides have teams' names, or words that the score columns have too."""
    labels = _labels(survey, sides)
    others = [set(survey.words[at]) for at in survey.numbers]
    in_scores = all(any(label & words for words in others) for label in labels)
    by_number = all(
        survey.starts_with_team(at) and survey.words[at][:2] == survey.words[side[0]][:2]
        for side in sides
        for at in side
    )
    return by_number or bool(labels[0] & TEAM_WORDS) or (in_scores and not labels[0] <= {"1", "2"})


def _are_even(survey: Survey, sides: Sides) -> bool:
    def is_even(cells: Sequence[str]) -> bool:
        return sum(bool(cells[at]) for at in sides[0]) == sum(bool(cells[at]) for at in sides[1])

    uneven = survey.share_of_rows(not is_even(cells) for cells in survey.rows)
    return uneven < 0.1 or not survey.rows


def _deciders(survey: Survey, sides: Sides, repeats: Sequence[int]) -> Iterator[Guess]:
    """Yields a guess for each set of columns that may say who won."""
    said = [survey.hints[side[0]].side for side in sides]
    pair = next((pair for pair in PAIRS if set(said) == set(pair)), PAIRS[1])
    if pair != PAIRS[1] and said[0] == pair[1]:
        sides = sides[1], sides[0]
    named = _details(survey, sides, pair) | _names(sides, pair)
    pairs = list(_score_pairs(survey, sides))
    sure_scores = next((guess.roles for guess in pairs if guess.sure), {})
    split_sets = [] if sure_scores else sets_in_two_columns(survey, "ab" if sides[0][0] < sides[1][0] else "ba")
    sets = next((guess.roles for guess in split_sets if guess.sure), headed_sets(survey))
    taken = {*named, *sure_scores, *sets}
    results = [guess for guess in _results(survey, sides) if taken.isdisjoint(guess.roles)]
    sure_result = next((guess.roles for guess in results if guess.sure), {})
    winners = [guess for guess in _winners(survey, sides, repeats) if not guess.roles.keys() & named.keys()]
    sure_winner = {} if pair == PAIRS[2] else next((guess.roles for guess in winners if guess.sure), {})

    if pair == PAIRS[2] or sure_winner or sure_result:
        yield Guess({**sure_scores, **sure_result, **sure_winner, **named}, True)
    elif len([guess for guess in pairs if guess.sure]) == 1 or sets:
        yield Guess({**(sure_scores or sets), **named}, True)
    else:
        others = [*split_sets, *sets_by_content(survey), *results, *pairs, *winners]
        yield from (Guess({**guess.roles, **named}, False) for guess in others)
    if (
        pair != PAIRS[2]
        and not (sure_winner or sure_result or sure_scores or sets)
        and not _has_seat_figures(survey, sides)
    ):
        yield Guess(_names(sides, PAIRS[2]), False)
        yield Guess(_names((sides[1], sides[0]), PAIRS[2]), False)


def _has_seat_figures(survey: Survey, sides: Sides) -> bool:
    return len(survey.numbers) >= len(sides[0]) + len(sides[1]) > 2


def _names(sides: Sides, pair: tuple[str, str]) -> dict[int, str]:
    roles: dict[int, str] = {}
    for side, role, letter in zip(sides, pair, "ab", strict=True):
        roles |= dict.fromkeys(side, f"partner-{letter}") | {side[0]: role}
    return roles


def _owner(survey: Survey, sides: Sides, at: int) -> int | None:
    """Returns the side that a column's heading names, if any."""
    for number, labels in enumerate(_labels(survey, sides)):
        if labels.intersection(survey.words[at]):
            return number
    side = survey.hints[at].side
    if side in PAIRS[1] and all(survey.hints[own[0]].side not in PAIRS[1] for own in sides):
        # Score 1 belongs to the name on the left, whatever that is called.
        return (side == "second") != (sides[0][0] > sides[1][0])
    owners = [number for number, own in enumerate(sides) if side and survey.hints[own[0]].side == side]
    return owners[0] if owners else {"first": 0, "second": 1}.get(side)


def _shared_out(survey: Survey, sides: Sides, columns: Sequence[int]) -> dict[int, int]:
    """Returns the side of each column: the one that it names, or else the one that is left, from left to right."""
    owners = {at: owner for at in columns if (owner := _owner(survey, sides, at)) is not None}
    left = [
        number for number in sorted((0, 1), key=lambda number: sides[number][0]) if number not in owners.values()
    ]
    plain = [at for at in columns if at not in owners]
    owners |= dict(zip(plain, left, strict=True)) if len(plain) == len(left) else {}
    return owners if len(set(owners.values())) == len(owners) else {}


def _details(survey: Survey, sides: Sides, pair: tuple[str, str]) -> dict[int, str]:
    """Returns the roles of the ratings, IDs and birth dates beside two single players."""
    if len(sides[0]) + len(sides[1]) > 2:
        return {}
    ratings = [at for at in survey.free if survey.means(at, "rating") and not survey.is_afterwards(at)]
    ratings = [at for at in ratings if survey.holds_ratings(at)]
    grades = [at for at in survey.free if survey.means(at, "grade")]
    found = {
        "rating": ratings if len(ratings) > 1 or not grades else grades,
        "id": [at for at in survey.free if survey.table.meanings[at].meaning == "id"],
        "born": [at for at in survey.free if survey.means(at, "born") and survey.context.births],
    }
    owners = ((detail, _shared_out(survey, sides, columns)) for detail, columns in found.items())
    return {at: f"{detail}-{'ab'[owner]}" for detail, own in owners for at, owner in own.items()}


def _score_pairs(survey: Survey, sides: Sides) -> Iterator[Guess]:
    """Yields the pairs of columns that may be the two scores."""
    numbers = [at for at in survey.numbers if not survey.says_place(at) and at not in (*sides[0], *sides[1])]
    numbers += [at for at in survey.of_kind(Kind.EMPTY) if survey.says_score(at) and not survey.means(at, "rating")]
    # A score says more than the points so far.
    headed = [at for at in numbers if survey.means(at, "score")]
    headed = (
        headed
        if len(headed) > 1
        else [at for at in numbers if survey.says_score(at) and not survey.is_afterwards(at)]
    )
    if len(sides[0]) > 1 and len(numbers) >= 2 * len(sides[0]) and len(headed) != 2:
        return
    candidates = sorted(headed if len(headed) > 1 else numbers)[:6]
    pairs = [owners for pair in combinations(candidates, 2) if len(owners := _shared_out(survey, sides, pair)) == 2]
    alike = [
        pair
        for pair in pairs
        if len({survey.stem(at) for at in pair}) == 1 or all(_owner(survey, sides, at) is not None for at in pair)
    ]
    pairs = [pair for pair in alike if _are_twins(survey, sides, *pair)] or alike or pairs
    for pair in pairs:
        is_sure = all(at in headed for at in pair) or (pair in alike and _look_like_scores(survey, *pair))
        yield Guess({at: f"score-{'ab'[owner]}" for at, owner in pair.items()}, is_sure and len(pairs) == 1)


def _are_twins(survey: Survey, sides: Sides, one: int, other: int) -> bool:
    """Whether two headings differ only in the side that they name."""
    labels = set.union(*_labels(survey, sides), {"1", "2", "a", "b"})
    return set(survey.words[one]) - labels == set(survey.words[other]) - labels


def _look_like_scores(survey: Survey, one: int, other: int) -> bool:
    """Places are 1 and 2, ratings are large, and in two columns of scores each side sometimes has the higher."""
    figures = [(scores.points(cells[one]), scores.points(cells[other])) for cells in survey.rows]
    leads = [first - second for first, second in figures if first is not None and second is not None]
    are_places = {*survey.profiles[one].numbers, *survey.profiles[other].numbers} <= {1, 2}
    is_mixed = len(leads) >= MIN_ROWS_TO_JUDGE and min(leads) < 0 < max(leads)
    return is_mixed and not are_places and not survey.holds_ratings(one) and min(survey.profiles[one].numbers) >= -1


def _results(survey: Survey, sides: Sides) -> Iterator[Guess]:
    """Yields the single columns that may hold the result, the likeliest first."""
    columns = [at for at in survey.free if not survey.means(at, "set", "notes", "rating", "id")]
    columns = [at for at in columns if at not in (*sides[0], *sides[1])]
    for meaning in "result", "score", "points":
        headed = [at for at in columns if survey.means(at, meaning) and not survey.says_place(at)]
        # Two columns of numbers are the two sides' scores.
        if len(headed) == 1 or (meaning == "result" and headed and _is_one_sided(survey, headed[0])):
            at = headed[0]
            is_lone_number = survey.profiles[at].kind is Kind.NUMBER and not _is_one_sided(survey, at)
            is_lone_number = is_lone_number and not set(survey.profiles[at].numbers) <= {0, 0.5, 1}
            if not is_lone_number:
                is_seconds = _owner(survey, sides, at) == (sides[0][0] < sides[1][0]) and meaning == "result"
                has_a_rival = (
                    meaning != "result" and survey.profiles[at].kind is Kind.NUMBER and len(survey.numbers) > 1
                )
                yield Guess({at: "result-b" if is_seconds else "result"}, not has_a_rival)
    by_content = [
        at for at in columns if survey.profiles[at].kind is Kind.RESULT and not survey.profiles[at].may_be_times
    ]
    by_content = [
        at
        for at in by_content
        if survey.profiles[at].share(_is_a_played_result) > 0.3 or not survey.table.header.line
    ]
    for at in by_content:
        names_a_colour = survey.profiles[at].share(lambda cell: understand(cell).meaning == "name") > 0.5
        if not names_a_colour:
            yield Guess({at: "result"}, len(by_content) == 1 and survey.hints[at].side != "second")
    for at in columns:
        if (
            survey.profiles[at].kind in (Kind.NUMBER, Kind.YES_OR_NO)
            and _is_one_sided(survey, at)
            and not survey.counts_up(at)
        ):
            owner = _owner(survey, sides, at)
            says_won = (
                owner is not None
                and not {"won", "win", "wins"}.isdisjoint(survey.words[at])
                and len(survey.numbers) < 2
            )
            is_the_only = not survey.table.header.line and len(survey.table.headings) == 3
            is_seconds = owner == (sides[0][0] < sides[1][0])
            yield Guess({at: "result-b" if is_seconds else "result"}, says_won or is_the_only)
            yield Guess({at: "result" if is_seconds else "result-b"}, False)


def _is_a_played_result(cell: str) -> bool:
    found = scores.outcome(cell)
    return found is not None and not found.reason


def _is_one_sided(survey: Survey, at: int) -> bool:
    """Whether a column holds one side's 1, ½ and 0, or their wins and losses."""
    return (
        survey.profiles[at].share(
            lambda cell: scores.own_result(cell) or cell.casefold() in ("true", "false", "yes", "no")
        )
        > 0.8
    )


def _winners(survey: Survey, sides: Sides, repeats: Sequence[int]) -> Iterator[Guess]:
    """Yields the columns that may name the winner, or the winning side."""
    labels = set.union(*_labels(survey, sides), {"1", "2", "a", "b", "w", "white", "black"})

    by_number = survey.means(sides[0][0], "id")

    def names_a_side(cell: str) -> bool:
        return is_a_label(cell, labels) or scores.own_result(cell) == "draw"

    for at in survey.free:
        is_a_detail = survey.means(at, "score", "points", "rating") or (survey.means(at, "id") and not by_number)
        side = "" if is_a_detail else survey.hints[at].side
        profile = survey.profiles[at]
        # Under Winner, 0 and 1 may be the first side's score, or the winner's number counted from 0.
        counts_from_zero = profile.kind is Kind.NUMBER and 0 in profile.numbers and 2 not in profile.numbers
        is_plain = by_number or survey.is_headed_as_a_name(at) or at in repeats or profile.share(names_a_side) > 0.8
        if side in PAIRS[2] and is_plain and not counts_from_zero and profile.kind is not Kind.YES_OR_NO:
            yield Guess({at: side}, True)
        elif at in repeats:
            yield Guess({at: "winner"}, False)
            yield Guess({at: "loser"}, False)
        elif profile.share(names_a_side) > 0.8 and len(profile.counts) > 1 and not counts_from_zero:
            yield Guess({at: "winner"}, survey.means(at, "result") and profile.kind is Kind.TEXT)
