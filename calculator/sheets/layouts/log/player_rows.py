"""A row for each player of each game. Rows with the same game number are one game."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from calculator.i18n.messages import Message
from calculator.model import POINTS
from calculator.sheets.layouts.log.group_rows import game_keys, neighbours, sorted_apart
from calculator.sheets.layouts.log.guess_seats import are_places
from calculator.sheets.layouts.log.rows import Rows, UnclearRow
from calculator.sheets.layouts.log.survey import Guess, Survey
from calculator.sheets.layouts.placing import Play, Seat, placed
from calculator.sheets.tables import columns
from calculator.sheets.tables.columns import Roles
from calculator.sheets.tables.profile import Kind, names_in
from calculator.sheets.tables.table import Row
from calculator.sheets.values import scores
from calculator.sheets.written import WrittenGame

LAYOUT = Message("A table with a row for each player of each game")

_USUAL = 0.9
_MAX_CANDIDATES = 4
_MIN_GAMES_TO_JUDGE = 5

# Each game's rows, as cells.
_Games = Sequence[Sequence[Sequence[str]]]


def fits(roles: Roles) -> bool:
    return "player" in roles


def guesses(survey: Survey) -> Iterator[Guess]:
    texts = [at for at in survey.plain_texts if not survey.says_team(at) and survey.hints[at].side != "winner"]
    if any(survey.hints[at].side in ("loser", "white", "black", "second") for at in texts):
        return
    headed = [at for at in texts if survey.is_headed_as_a_name(at) or survey.is_listed(at)]
    if len([at for at in headed if survey.means(at, "name")]) > 1 or any(
        len(set(group) & set(texts)) > 1 for group in survey.name_groups
    ):
        return
    found = [
        (player, grouping)
        for player in (headed or texts)[:_MAX_CANDIDATES]
        if (grouping := _grouping(survey, player))
    ]
    for player, (roles, games) in found:
        roles |= {player: "player"} | {
            at: "team"
            for at in survey.free
            if survey.says_team(at) and at not in roles and not survey.says_score(at)
        }
        for decider, sure, _ in _deciders(survey, games, roles):
            yield Guess({**decider, **roles}, sure and len(found) == 1)


def _grouping(survey: Survey, player: int) -> tuple[dict[int, str], _Games] | None:
    """Returns the column that numbers the games, and the games. The date and the kind of game may do instead."""
    shared = [at for at, role in enumerate(survey.base) if role in ("date", "time", "category")]
    numbering = [at for at in survey.of_kind(Kind.NUMBER, Kind.TEXT, Kind.DATE) if at != player]
    numbering = [
        at for at in numbering if not (survey.says_score(at) or survey.says_place(at) or survey.says_team(at))
    ]
    numbering.sort(key=lambda at: not (survey.counts_up(at) or survey.means(at, "id")))
    rows = [cells for cells in survey.rows if cells[player]]
    # In a table of standings nobody comes twice, and equal figures beside each other would pass for a game.
    if len({cells[player] for cells in rows}) == len(rows) and "date" not in survey.base:
        if any(survey.means(at, "games") for at in survey.of_kind(Kind.NUMBER)):
            return None
        numbering = [at for at in numbering if _plainly_numbers_games(survey, at)]
    candidates = numbering[: 2 * _MAX_CANDIDATES]
    # Rows that stand together are the better evidence, so every column is tried that way first.
    for may_be_sorted, play in (*product((False, True), candidates), (False, None)):
        keys = list(game_keys(rows, shared if play is None else [play, *shared]))
        runs = neighbours(keys)
        groups = sorted_apart(runs, keys, [cells[player] for cells in rows]) if may_be_sorted else runs
        if may_be_sorted and len(groups) < _MIN_GAMES_TO_JUDGE:
            continue
        games = [[rows[at] for at in group] for group in groups]
        is_its_own = (
            play is None
            or len({game[0][play] for game in games}) > len(games) / 4
            or survey.means(play, "id", "other", "category", "number")
        )
        if play is not None and survey.profiles[play].kind is Kind.TEXT and not survey.hints[play].meaning:
            is_its_own = is_its_own and len(games) >= _MIN_GAMES_TO_JUDGE
        is_sound = [len(game) > 1 and len({cells[player] for cells in game}) == len(game) for game in games]
        if games and (shared or play is not None) and is_its_own and sum(is_sound) >= 0.7 * len(games):
            return {} if play is None else {play: "play"}, games
    return None


def _plainly_numbers_games(survey: Survey, at: int) -> bool:
    if survey.profiles[at].kind is not Kind.NUMBER or survey.means(at, "id"):
        return survey.means(at, "", "id", "category")
    numbers = [scores.points(cell) or 0 for cell in dict.fromkeys(cells[at] for cells in survey.rows) if cell]
    return numbers == [1] or {later - earlier for earlier, later in pairwise(numbers)} == {1}


def _deciders(survey: Survey, games: _Games, taken: dict[int, str]) -> Iterator[Guess]:
    def varies(at: int) -> bool:
        return survey.share_of_rows(len({cells[at] for cells in game}) > 1 for game in games) > 0.5

    def holds_places(at: int) -> bool:
        return are_places([[cells[at] for cells in game] for game in games])

    numbers = [
        at for at in survey.of_kind(Kind.NUMBER) if at not in taken and varies(at) and not survey.is_afterwards(at)
    ]
    numbers = [
        at
        for at in numbers
        if at in survey.numbers or survey.hints[at].side == "winner" or survey.means(at, "other")
    ]
    flags = [
        at
        for at in (*survey.of_kind(Kind.YES_OR_NO, Kind.RESULT), *numbers)
        if at not in taken and _is_won(survey, at)
    ]
    named = [at for at in survey.of_kind(Kind.TEXT) if survey.hints[at].side == "winner"]
    scored = [at for at in numbers if survey.says_score(at) and at not in flags]
    scored = [
        at
        for at in scored
        if len(survey.words[at]) == 1 or "total" in survey.words[at] or "final" in survey.words[at]
    ] or scored
    places = [
        at
        for at in survey.free
        if survey.says_place(at)
        and at not in taken
        and survey.profiles[at].filled
        and not {"start", "starting", "seat"} & set(survey.words[at])
    ]
    places = places or [at for at in numbers if survey.means(at, "result") and at not in flags and holds_places(at)]
    won = dict.fromkeys(flags[:1], "won") or dict.fromkeys(named[:1], "winner")

    headed = dict.fromkeys(scored[:1], "seat-score") | dict.fromkeys(places[:1], "seat-place") | won
    if scored and places and not _agree(games, scored[0], places[0]):
        # A Position that has nothing to do with the scores is where each player sat.
        yield Guess({scored[0]: "seat-score"} | won, False)
        yield Guess(headed, False)
    elif len(scored) > 1 and not places:
        yield from (Guess({at: "seat-score"} | won, False) for at in scored[:_MAX_CANDIDATES])
    elif headed:
        yield Guess(headed, True)
    else:
        for at in numbers[:_MAX_CANDIDATES]:
            if holds_places(at):
                yield Guess({at: "seat-place"}, False)
            is_plain = len(numbers) == 1 and len(games) >= _MIN_GAMES_TO_JUDGE and not survey.holds_ratings(at)
            yield Guess({at: "seat-score"}, is_plain and not holds_places(at))
        for at in survey.of_kind(Kind.YES_OR_NO, Kind.RESULT)[:_MAX_CANDIDATES]:
            yield Guess({at: "won"}, False)


def _is_won(survey: Survey, at: int) -> bool:
    profile = survey.profiles[at]
    says_so = survey.hints[at].side == "winner" or survey.means(at, "result") or "win" in survey.words[at]
    return (says_so and set(profile.numbers) <= {0, 0.5, 1}) or profile.share(
        lambda cell: cell.isalpha() and scores.own_result(cell)
    ) > _USUAL


def _agree(games: _Games, score_at: int, place_at: int) -> bool:
    """Whether in most games the first place has the highest or the lowest score."""
    verdicts = []
    for game in games:
        figures = {
            scores.points(cells[place_at]): score
            for cells in game
            if (score := scores.points(cells[score_at])) is not None
        }
        if 1 in figures and len(figures) > 2:
            verdicts.append(figures[1] in (min(figures.values()), max(figures.values())))
    return sum(verdicts) >= 0.8 * len(verdicts)


def read(rows: Rows) -> Iterator[WrittenGame]:
    roles = rows.roles
    if not any(role in roles for role in ("seat-score", "seat-place", "won", "winner")):
        columns.refuse(rows.report, Message("No column says who won. Choose the winner, or the scores or places"))
    player_at = roles.by_column.index("player")
    is_numbered = any(rows.table.profiles[at].kind is Kind.NUMBER for at in roles.all("play"))
    seated: list[tuple[Row, str, str, str]] = []
    others: list[WrittenGame] = []
    for row, date, category, season in rows:
        if rows.is_a_sum(row):
            continue
        if not row.cells[player_at] or sum(map(bool, row.cells)) < 2:
            others += rows.odd_row(row, date, has_a_name=bool(roles.cell(row.cells, "seat-score")))
        elif is_numbered and not _tells_its_game(rows, row, is_first=not seated):
            problem = Message("This row has no game number")
            rows.report.offer_to_pass_over(row.line, rows.table.text_of(row), problem)
        else:
            seated.append((row, date, category, season))
    telling = [at for role in ("play", "date", "time", "category") for at in roles.all(role)]
    cells = [row.cells for row, *_ in seated]
    keys = list(game_keys(cells, telling))
    runs = neighbours(keys)
    gathered = sorted_apart(runs, keys, [own[player_at] for own in cells]) if "play" in roles else []
    reader = _Reader(rows)
    plays = [reader.play([seated[at] for at in group]) for group in gathered or runs]
    return heapq.merge(placed(plays, rows.context), others, key=lambda game: game.line)


def _tells_its_game(rows: Rows, row: Row, is_first: bool) -> bool:
    """Whether the row has a game number, or leaves it blank to continue the game above."""
    cells = [row.cells[at] for at in rows.roles.all("play")]
    return any(rows.number(cell) is not None for cell in cells) or not (is_first or any(cells))


class _Reader:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._player, self._score, self._place, self._won, self._winner, self._team = map(
            rows.roles.at, ("player", "seat-score", "seat-place", "won", "winner", "team")
        )

    def play(self, game: Sequence[tuple[Row, str, str, str]]) -> Play:
        first, date, category, season = game[0]
        own = [row for row, *_ in game]
        self._rows.report.account_for(*[row.line for row in own])
        winners = [] if self._winner is None else names_in(first.cells[self._winner])
        try:
            seats, not_rated = [self._seat(row, winners) for row in own], self._rows.not_rated(first)
        except UnclearRow as unclear:
            seats, not_rated = (
                [Seat((self._rows.entry(row.cells[self._player or 0]),)) for row in own],
                unclear.reason,
            )
        return Play(first.line, seats, date, category, season, not_rated)

    def _seat(self, row: Row, winners: Sequence[str]) -> Seat:
        rows, name = self._rows, row.cells[self._player or 0]
        team = "" if self._team is None else row.cells[self._team]
        place = rows.figure(row, self._place)
        won = bool(winners) and (name.casefold() in winners or team.casefold() in winners)
        if self._won is not None:
            result = scores.own_result(row.cells[self._won])
            flag = POINTS[result] > 0 if result else rows.flag("won", row)
            if flag is None:
                raise UnclearRow(scores.UNCLEAR.reason)
            won = flag
        return Seat((rows.entry(name),), rows.figure(row, self._score), place, won, team)
