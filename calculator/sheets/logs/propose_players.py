"""Lists the ways in which a log's columns could say who played. It is generous, and judges none."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, product

from calculator.sheets.logs.duels import sides_in
from calculator.sheets.logs.plan import PAIRS, PARTNERS, Assigned, Role
from calculator.sheets.logs.seats import names_in
from calculator.sheets.logs.survey import FEW_ROWS, PEOPLE, Survey, share
from calculator.sheets.logs.typed_line import is_a_whole_game, name_and_score
from calculator.sheets.report import UNUSED
from calculator.sheets.tables.profile import USUAL, Kind
from calculator.sheets.values import dates, scores
from calculator.sheets.values.log_headings import LOSER, WINNER, Topic

_MAX_GROUPS = 30
_MAX_IN_TEAMS = 24
_MAX_CANDIDATES = 3
_MAX_UNHEADED_TEAMS = 6
_MAX_ODD_COLUMNS = 4
_MIN_STEADINESS = 0.3
_MIN_ROWS_TO_JUDGE = 4


def lineups(survey: Survey) -> Iterator[Assigned]:
    """Yields the roles of the columns that may say who played."""
    for group in _name_groups(survey):
        for sides in _ways_to_part(survey, group):
            yield _with_surnames(survey, _two_sides(survey, *sides))
        yield _with_surnames(survey, dict.fromkeys(group, Role.SEAT))
        if share(name_and_score(cells[at]) for cells in survey.rows for at in group if cells[at]) > USUAL:
            yield dict.fromkeys(group, Role.SCORED_SEAT)
    yield from _in_one_cell(survey)
    yield from _a_row_each(survey)
    if survey.table.header.line:
        yield from _a_column_each(survey)
    yield from _games_across(survey)


def may_hold_names(survey: Survey, at: int) -> bool:
    """Returns whether a column could hold players. One may be called D or Drew, or be only a number."""
    meaning, kind, profile = survey.meanings[at], survey.kind(at), survey.profiles[at]
    if kind is Kind.TEXT:
        return True
    is_headed = meaning.topic in PEOPLE or (meaning.topic is Topic.ID and bool(meaning.side or meaning.marks))
    are_results = meaning.side in (WINNER, LOSER) and (kind is Kind.YES_OR_NO or profile.share(scores.outcome) == 1)
    is_in_letters = profile.share(str.isalpha) == 1 and not are_results
    return is_headed and (kind is Kind.EMPTY or is_in_letters or profile.usually(str.isdecimal))


def _name_groups(survey: Survey) -> list[tuple[int, ...]]:
    """Returns sets of columns that may be the players: by heading, by the names that they share, or by position."""
    possible = [at for at in survey.free if may_hold_names(survey, at) and survey.topic(at) is not Topic.SURNAME]
    texts = [at for at in possible if survey.kind(at) is Kind.TEXT]
    headed = [at for at in possible if survey.topic(at) in PEOPLE]
    groups = [
        [at for at in headed if survey.kind(at) is not Kind.NUMBER],
        [at for at in headed if survey.topic(at) is not Topic.TEAM and survey.kind(at) is not Kind.NUMBER],
        [at for at in headed if survey.topic(at) is Topic.TEAM],
        [at for at in survey.chosen if at in possible],
        *_sharing_names(survey, texts),
        [at for at in possible if survey.kind(at) is Kind.NUMBER],
    ]
    unnamed = [at for at in texts if survey.topic(at) in (*PEOPLE, Topic.UNKNOWN)]
    if len(survey.rows) < FEW_ROWS or len(unnamed) < 5:
        runs = (unnamed[start : start + size] for size in (2, 4, 3) for start in range(min(len(unnamed), 4)))
        groups += [unnamed, *runs, unnamed[::2], unnamed[1::2]]
    groups += [list(own) for _, own in groupby(sorted(texts, key=survey.stem), survey.stem)]
    if not texts:
        groups += _numbered_players(survey)
    variants = (variant for group in groups if len(group) > 1 for variant in _variants(survey, sorted(group)))
    return list(dict.fromkeys(tuple(group) for group in variants if len(group) > 1))[:_MAX_GROUPS]


def _sharing_names(survey: Survey, columns: Sequence[int]) -> list[list[int]]:
    groups = {at: frozenset([at]) for at in columns}
    for one, other in combinations(columns, 2):
        if other not in groups[one] and (survey.shares_names(one, [other]) or survey.shares_names(other, [one])):
            groups |= dict.fromkeys(joined := groups[one] | groups[other], joined)
    return [sorted(group) for group in dict.fromkeys(groups.values())]


def _numbered_players(survey: Survey) -> list[list[int]]:
    whole = [
        at for at in survey.of_kind(Kind.NUMBER) if survey.topic(at) is Topic.UNKNOWN and not survey.counts_up(at)
    ]
    return [whole[:2], whole[:4], whole[1:3], whole[1:5]]


def _variants(survey: Survey, group: Sequence[int]) -> Iterator[Sequence[int]]:
    """Yields a group with its empty seats, and then without the columns that may only repeat one of its players."""
    stems = {survey.stem(at) for at in group} - {()}
    group = sorted({*group, *(at for at in survey.of_kind(Kind.EMPTY) if survey.stem(at) in stems)})
    yield group
    yield [at for at in group if survey.meanings[at].side not in (WINNER, LOSER)]
    players = list(group)
    for at in reversed(group):
        if survey.repeats_a_player(at, players):
            players.remove(at)
    yield players
    yield [at for at in players if survey.meanings[at].is_wholly(*PEOPLE)]
    yield from ([at for _, at in run] for _, run in groupby(enumerate(players), lambda pair: pair[1] - pair[0]))
    if 2 < len(players) < 6:
        yield from (players[:-1], players[1:])


def _ways_to_part(survey: Survey, group: Sequence[int]) -> list[tuple[Sequence[int], Sequence[int]]]:
    if len(group) > _MAX_IN_TEAMS:
        return []
    ways: list[tuple[Sequence[int], Sequence[int]]] = [*filter(None, [survey.headed_sides(group)])]
    labellings: list[Sequence[object]] = [
        [survey.meanings[at].side for at in group],
        [survey.words[at][:1] for at in group],
        [at - turn for turn, at in enumerate(group)],
    ]
    if len(group) % 2 == 0:
        labellings += [
            [2 * turn < len(group) for turn in range(len(group))],
            [turn % 2 for turn in range(len(group))],
        ]
    for labels in labellings if len(group) > 2 else ():
        one = [at for at, label in zip(group, labels, strict=True) if label == labels[0]]
        if len(set(map(str, labels))) == 2 and all(one not in way for way in ways):
            ways.append((one, [at for at in group if at not in one]))
    return ways


def _two_sides(survey: Survey, one: Sequence[int], other: Sequence[int]) -> dict[int, str]:
    has_colours = (survey.meanings[one[0]].side, survey.meanings[other[0]].side) == PAIRS[0]
    roles: dict[int, str] = {}
    for side, role, partner in zip((one, other), PAIRS[0 if has_colours else 1], PARTNERS, strict=True):
        roles |= {**dict.fromkeys(side, partner), side[0]: role}
    are_single = len(one) == len(other) == 1 and survey.topic(one[0]) is not Topic.TEAM
    return roles | (_details(survey, (one, other)) if are_single else {})


def _details(survey: Survey, sides: Sequence[Sequence[int]]) -> dict[int, str]:
    """Returns the roles of the ratings, IDs and dates of birth beside two single players."""

    def headed(topic: Topic) -> list[int]:
        return [at for at in survey.free if survey.meanings[at].is_wholly(topic) and [at] not in sides]

    ratings = [at for at in headed(Topic.RATING) if survey.holds_ratings(at)]
    ids = headed(Topic.ID)
    found = {
        "rating": ratings if len(ratings) > 1 else headed(Topic.GRADE) or ratings,
        # An ID that names no side is the game's, unless each side has one.
        "id": [at for at in ids if survey.owner(at, sides) is not None] or (ids if len(ids) == 2 else []),
        "born": headed(Topic.BORN) if survey.context.births else [],
    }
    roles: dict[int, str] = {}
    for detail, columns in found.items():
        owned = {at: survey.owner(at, sides) for at in columns if len(columns) == 1}
        owned |= {at: number for number, at in enumerate(survey.shared_out(columns, sides) or ())}
        roles |= {at: f"{detail}-{'ab'[owner]}" for at, owner in owned.items() if owner is not None}
    return roles


def _with_surnames(survey: Survey, roles: Assigned) -> Assigned:
    surnames = [at for at in survey.of_kind(Kind.TEXT) if survey.topic(at) is Topic.SURNAME and at not in roles]
    return {**roles, **dict.fromkeys(surnames, Role.SURNAME)}


def _in_one_cell(survey: Survey) -> Iterator[Assigned]:
    for at in survey.of_kind(Kind.TEXT):
        profile = survey.profiles[at]
        if profile.mostly(lambda cell: " > " in cell):
            yield {at: Role.PLACE}
        elif survey.topic(at) not in PEOPLE and profile.usually(lambda cell: " " in cell and is_a_whole_game(cell)):
            yield {at: Role.TYPED}
        elif profile.usually(lambda cell: all(sides_in(cell))):
            yield {at: Role.PAIRING}
        elif profile.mostly(lambda cell: len(survey.members(cell)) > 1):
            yield {at: Role.SEAT}


def _a_row_each(survey: Survey) -> Iterator[Assigned]:
    # A kind of game that changes from row to row is something else, such as each player's own deck.
    unsteady = [at for at, role in survey.common.items() if role == Role.CATEGORY and at not in survey.chosen]
    dropped = {
        at: UNUSED for at in unsteady if survey.steadiness(at) < _MIN_STEADINESS and len(survey.rows) > FEW_ROWS
    }
    for player, keys in product(_player_columns(survey), _game_keys(survey)):
        if not player.keys() & set(keys) and _may_be_a_log(survey, min(player), keys):
            roles = {**dropped, **dict.fromkeys(keys, Role.PLAY), **player}
            yield roles
            yield from ({**roles, at: Role.TEAM} for at in _team_columns(survey) if at not in roles)


def _player_columns(survey: Survey) -> list[Assigned]:
    def unlikeliness(at: int) -> tuple[bool, bool, bool]:
        is_headed = survey.topic(at) is Topic.NAME and not survey.meanings[at].side
        return survey.steadiness(at) > 0.5, not (is_headed and survey.meanings[at].whole), not is_headed

    possible = [at for at in survey.free if may_hold_names(survey, at) and survey.profiles[at].filled]
    possible += [
        at for at in survey.of_kind(Kind.NUMBER) if survey.topic(at) is Topic.ID and len(survey.words[at]) > 1
    ]
    likeliest = sorted(dict.fromkeys(possible), key=unlikeliness)[:_MAX_CANDIDATES]
    found = [_with_surnames(survey, {at: Role.PLAYER}) for at in likeliest]
    # In French, Nom beside Prénom is the surname.
    named = [at for at in survey.of_kind(Kind.TEXT) if survey.meanings[at].is_wholly(Topic.NAME)]
    given = [at for at in named if survey.table.meanings[at].meaning == "given_name"]
    return [*({at: Role.PLAYER, other: Role.SURNAME} for at in given for other in named if other != at), *found]


def _game_keys(survey: Survey) -> list[tuple[int, ...]]:
    """Returns the sets of columns that may tell one game from the next, beside its date and kind."""
    filled = [at for at in survey.free if survey.profiles[at].filled and survey.kind(at) is not Kind.YES_OR_NO]
    headed = [at for at in filled if is_headed_as_a_key(survey, at)]
    steady = [
        at for at in filled if survey.steadiness(at) >= _MIN_STEADINESS and len(survey.profiles[at].counts) > 1
    ]
    steady = sorted(steady, key=lambda at: (at not in headed, survey.steadiness(at), at))[: _MAX_CANDIDATES + 1]
    together = tuple(at for at in headed if survey.steadiness(at) >= _MIN_STEADINESS)
    singles = ((at,) for at in (*headed[:_MAX_CANDIDATES], *steady, *filled[:1]))
    return list(dict.fromkeys([together, *singles, (), *combinations(sorted(steady[:_MAX_CANDIDATES]), 2)]))


def is_headed_as_a_key(survey: Survey, at: int) -> bool:
    meaning = survey.meanings[at]
    is_a_players = not {"player", "user", "team"}.isdisjoint(survey.words[at])
    return meaning.is_wholly(Topic.PLAY, Topic.ID, Topic.CATEGORY) and not (meaning.side or is_a_players)


def _may_be_a_log(survey: Survey, player: int, keys: Sequence[int]) -> bool:
    """Returns False for a table of standings, where nobody comes twice and no game has a date or number."""
    profile = survey.profiles[player]
    is_numbered = any(is_headed_as_a_key(survey, at) and survey.kind(at) is not Kind.TEXT for at in keys)
    return len(profile.counts) < profile.filled or is_numbered or Role.DATE in survey.common.values()


def _team_columns(survey: Survey) -> list[int]:
    most = min(len(survey.rows) / 3, _MAX_UNHEADED_TEAMS)

    def may_be(at: int) -> bool:
        is_open = survey.topic(at) is Topic.UNKNOWN and 1 < len(survey.profiles[at].counts) <= most
        return survey.topic(at) is Topic.TEAM or (is_open and survey.steadiness(at) < USUAL)

    possible = filter(may_be, survey.of_kind(Kind.TEXT, Kind.NUMBER, Kind.RESULT, Kind.YES_OR_NO))
    return sorted(possible, key=lambda at: (survey.topic(at) is not Topic.TEAM, survey.kind(at) is Kind.NUMBER))[:2]


def _a_column_each(survey: Survey) -> Iterator[Assigned]:
    """Yields the columns under players' names: all that could be, and then without any that is unlike the rest."""
    for kinds in (Kind.NUMBER, Kind.RESULT), (Kind.TEXT, Kind.YES_OR_NO):
        headed = [at for at in survey.of_kind(*kinds) if survey.table.headings[at] and not survey.only_grows(at)]
        named = [
            at for at in headed if not survey.meanings[at].whole or survey.is_listed(survey.table.headings[at])
        ]
        groups = [headed, named, [at for at in headed if named and named[0] <= at <= named[-1]]]
        groups += [[at for at in headed if survey.topic(at) is topic] for topic in (Topic.SCORE, Topic.POINTS)]
        if len(named) < 2:
            continue
        odd = [at for at in headed if at not in named or is_unlike(survey, at, named)]
        groups += [[at for at in named if at not in odd]]
        groups += [[at for at in headed if at != out] for out in (*odd[:_MAX_ODD_COLUMNS], headed[0], headed[-1])]
        groups += [[at for _, at in run] for _, run in groupby(enumerate(headed), lambda pair: pair[1] - pair[0])]
        for group in dict.fromkeys(tuple(group) for group in groups if len(group) > 1):
            headings = names_in([survey.table.headings[at] for at in group])
            if not any(scores.points(heading) or dates.is_full_date(heading) for heading in headings):
                yield dict.fromkeys(_with_newcomers(survey, group), Role.OWN_MARK)


def _with_newcomers(survey: Survey, group: Sequence[int]) -> list[int]:
    """Returns the players' columns, with the empty ones of those who have not played yet."""
    columns = set(group)
    for at in survey.of_kind(Kind.EMPTY):
        if at - 1 in columns and survey.table.headings[at] and survey.topic(at) is Topic.UNKNOWN:
            columns.add(at)
    return sorted(columns)


def is_unlike(survey: Survey, at: int, group: Sequence[int]) -> bool:
    """Returns whether a column among players' is on another scale, or nearly alone in being always filled in."""
    is_known = survey.is_listed(survey.table.headings[at]) or survey.kind(at) is Kind.YES_OR_NO
    if is_known or len(survey.rows) < _MIN_ROWS_TO_JUDGE:
        return False
    always = [other for other in group if all(survey.sample.column(other))]
    is_rare = len(always) == 1 or (len(survey.rows) >= FEW_ROWS and 2 * len(always) <= len(group))
    if at in always and is_rare:
        return True
    ranges = list(_beside_the_others(survey, at, group))
    is_above = share(own > high for own, _, high in ranges)
    is_below = share(own < low for own, low, _ in ranges)
    is_far = share(not low / 2 <= own <= 2 * high for own, low, high in ranges if low > 0)
    return len(group) > 2 and len(ranges) >= _MIN_ROWS_TO_JUDGE and max(is_above, is_below, is_far) >= USUAL


def _beside_the_others(survey: Survey, at: int, group: Sequence[int]) -> Iterator[tuple[float, float, float]]:
    """Yields a column's number on each row, with the lowest and the highest of the others in its group."""
    for cells, row in zip(survey.rows, survey.figures(group), strict=True):
        if (own := survey.points(cells[at])) is not None and len(row) > 1:
            yield own, row[1] if own == row[0] else row[0], row[-2] if own == row[-1] else row[-1]


def _games_across(survey: Survey) -> Iterator[Assigned]:
    """Yields players down the side of a table that has a column for each game."""
    figures = [at for at in survey.of_kind(Kind.NUMBER) if not survey.counts_up(at)]
    games = [at for at in figures if survey.topic(at) in (Topic.UNKNOWN, Topic.SET, Topic.PLAY, Topic.DATE)]
    for at in survey.of_kind(Kind.TEXT)[:1]:
        is_a_list = len(survey.profiles[at].counts) == survey.profiles[at].filled
        if is_a_list and len(games) > 1 and at < games[0] and (len(games) > 2 or survey.meanings[games[0]].marks):
            yield {at: Role.PLAYER, **dict.fromkeys(games, Role.GAME_SCORE)}
