"""A plan in words: the labels of its roles, its rule, and what it makes of a row."""

from collections.abc import Iterator, Sequence

from calculator.i18n.messages import COLON, COMMA, SEMICOLON, Formula, Message, joined, quoted
from calculator.model import Side
from calculator.sheets.context import Context
from calculator.sheets.logs.plan import GAME_FIGURES, OWN, PAIRS, RESULTS, SEATS, Plan, Role, Shape
from calculator.sheets.logs.trial import Trial
from calculator.sheets.report import column_letters, listing
from calculator.sheets.sentences import sentence
from calculator.sheets.tables.table import Table
from calculator.sheets.written import WrittenGame

SHAPES: dict[str, Message] = {
    Shape.SIDES: Message("A game between two sides"),
    Shape.SEATS: Message("A game for several players"),
    Shape.ROWS: Message("One player’s result"),
    Shape.COLUMNS: Message("A game, with a column for each player"),
    Shape.ACROSS: Message("A player, with a column for each game"),
}

_SIDES: dict[str, Message] = {
    Role.WHITE: Message("White"),
    Role.BLACK: Message("Black"),
    Role.FIRST: Message("Player 1"),
    Role.SECOND: Message("Player 2"),
    Role.WINNER: Message("Winner"),
    Role.LOSER: Message("Loser"),
}
_DETAILS = {
    "partner": Message("Partner"),
    "score": Message("Score"),
    "set": Message("One set"),
    "rating": Message("Rating"),
    "id": Message("ID"),
}
_HIGHEST, _LOWEST, _PLACE = Message("Score"), Message("Score, where the lowest wins"), Message("Place")
_OTHERS: dict[str, Message] = {
    Role.PAIRING: Message("Both sides, such as Ann vs Bob"),
    Role.RESULT: Message("Result, such as 3-1 or Win"),
    Role.RESULT_B: Message("Result for the second side"),
    Role.SET: Message("One set"),
    Role.COLOUR: Message("Player 1’s colour"),
    Role.DRAW: Message("Draw, yes or no"),
    Role.SEAT: Message("A player, or a list of players"),
    Role.SCORED_SEAT: Message("A player and their score, such as Ann 10"),
    Role.PLACE: Message("Players in finishing order"),
    Role.OTHER: Message("Players who did not win"),
    Role.SEAT_SCORE: _HIGHEST,
    Role.SEAT_LOW: _LOWEST,
    Role.SEAT_PLACE: _PLACE,
    Role.PLAYER: Message("Player"),
    Role.TEAM: Message("Team"),
    Role.WON: Message("Won or lost"),
    Role.GAME_SCORE: Message("One game’s scores"),
    Role.GAME_LOW: Message("One game’s scores, where the lowest wins"),
    Role.GAME_PLACE: Message("One game’s places"),
    Role.OWN_SCORE: Message("This player’s score"),
    Role.OWN_LOW: Message("This player’s score, where the lowest wins"),
    Role.OWN_PLACE: Message("This player’s place"),
    Role.OWN_MARK: Message("Filled in if this player played"),
    Role.TYPED: Message("The whole game, such as Ann beat Bob"),
    Role.SURNAME: Message("Surname"),
    Role.PLAY: Message("Game number, round or table"),
    Role.DATE: Message("Date"),
    Role.TIME: Message("Time"),
    Role.STAMP: Message("Date, where the other is blank"),
    Role.CATEGORY: Message("Kind of game"),
    Role.SEASON: Message("Season"),
    Role.FORFEIT: Message("Forfeit, yes or no"),
    Role.RATED: Message("Rated, yes or no"),
    Role.UNRATED: Message("Not rated, yes or no"),
    Role.REMARK: Message("A note, such as Draw or Forfeit"),
}


def role_labels(plan: Plan, context: Context) -> dict[str, Message]:
    """Returns every role's label. Those of a side's details have that side's own word."""
    labels: dict[str, Message] = {**_SIDES}
    for detail, label in (_DETAILS | context.births).items():
        for letter, side in zip("ab", plan.pair or PAIRS[1], strict=True):
            labels[f"{detail}-{letter}"] = Message("{detail} ({side})", detail=label, side=_SIDES[side])
    return {**labels, **_OTHERS, **{spec.name: spec.column for spec in context.handicaps}}


def in_words(game: WrittenGame) -> Message:
    return sentence(
        [Side(tuple(entry.name for entry in side.players), side.place, side.score) for side in game.sides]
    )


def options(table: Table, trials: Sequence[Trial]) -> tuple[dict[str, str], list[int]]:
    """Returns each reading's label by its value, and the lines that the labels show."""
    lines = _telling_lines(trials)
    lineups = [list(_Rule(table, trial.plan).players()) for trial in trials]
    days = {trial.plan.at(Role.DATE) for trial in trials}
    labels: dict[str, str] = {}
    for trial, lineup in zip(trials, lineups, strict=True):
        rule = _Rule(table, trial.plan)
        # What all the options agree on need not be said.
        is_agreed = trial.plan.shape is not Shape.ACROSS and all(other == lineup for other in lineups)
        parts = [*(() if is_agreed else lineup), *rule.winners(), *trial.assumed]
        parts += rule.day() if len(days) > 1 else ()
        games = [in_words(game) for line in lines if (game := _game_on(trial, line))] or [in_words(trial.games[0])]
        labels[trial.plan.value] = joined(COLON, (joined(". ", parts), joined(SEMICOLON, games)))
    return labels, lines


def _game_on(trial: Trial, line: int) -> WrittenGame | None:
    is_there = (
        (lambda game: game.line <= line) if trial.plan.shape is Shape.ROWS else (lambda game: game.line == line)
    )
    games = reversed(trial.games) if trial.plan.shape is Shape.ROWS else trial.games
    return next(filter(is_there, games), None)


def _telling_lines(trials: Sequence[Trial]) -> list[int]:
    """Returns the line on which the readings differ most, and a second if that tells more of them apart."""

    def variety(*lines: int) -> tuple[int, int]:
        read = [tuple(trial.standings.get((line, 0)) for line in lines) for trial in trials]
        return len(set(read)), sum(None not in own for own in read)

    candidates = [line for line, _ in trials[0].standings]
    first = max(candidates, key=variety)
    second = max(candidates, key=lambda line: variety(first, line))
    return sorted({first, second}) if variety(first, second)[0] > variety(first)[0] else [first]


class _Rule:
    """The sentences that say how a plan reads a table."""

    def __init__(self, table: Table, plan: Plan) -> None:
        self._headings, self._plan = table.headings, plan

    def players(self) -> Iterator[Message]:
        plan = self._plan
        if plan.shape is Shape.SIDES and plan.pair:
            one, other = map(self._side, sorted(plan.sides))
            yield Message("{one} plays {other}", one=one, other=other)
        elif plan.shape is Shape.ROWS:
            yield Message("Each row is one player, named in {columns}", columns=self._named(plan.players))
            if keys := plan.having(Role.PLAY, Role.DATE, Role.CATEGORY):
                yield Message("Rows that agree on {columns} are one game", columns=self._named(keys))
            if Role.TEAM in plan:
                yield Message("{column} gives the teams", column=self._with(Role.TEAM))
        elif plan.shape is Shape.COLUMNS:
            yield Message("The players are {columns}", columns=self._with(*OWN))
        elif plan.shape is Shape.ACROSS:
            yield Message("Each of {columns} is a game", columns=self._with(*GAME_FIGURES))
        else:
            yield Message("The players are named in {columns}", columns=self._named(plan.players))

    def winners(self) -> Iterator[Message]:
        plan = self._plan
        if Role.PLACE in plan:
            yield Message("They stand in the order in which they finished")
        elif plan.is_in_order:
            yield Message("{side} always wins", side=self._side(plan.sides[0] or plan.all(Role.WINNER)))
        elif plan.naming is not None and Role.WINNER in plan:
            yield Message("{column} names the winner", column=self._with(Role.WINNER))
        elif plan.naming is not None:
            yield Message("{column} names the loser", column=self._with(Role.LOSER))
        yield from self._of_two_sides() if plan.shape is Shape.SIDES else self._of_figures()
        marks = {
            Role.DRAW: Message("{column} marks draws", column=self._with(Role.DRAW)),
            Role.REMARK: Message(
                "{column} marks draws and games that do not count", column=self._with(Role.REMARK)
            ),
            Role.RATED: Message("{column} marks the games that count", column=self._with(Role.RATED)),
            Role.UNRATED: Message("{column} marks games that do not count", column=self._with(Role.UNRATED)),
        }
        yield from (said for role, said in marks.items() if role in plan)

    def day(self) -> list[Message]:
        return [Message("{column} is the day of play", column=self._with(Role.DATE))]

    def _of_two_sides(self) -> Iterator[Message]:
        plan = self._plan
        if Role.TYPED in plan:
            yield Message("{column} holds the whole game", column=self._with(Role.TYPED))
        for role, side in zip(RESULTS, map(self._side, plan.sides_as_read), strict=True):
            if role in plan and not (plan.is_in_order or plan.naming is not None):
                yield Message("{column} is the result for {side}", column=self._with(role), side=side)
        for roles in (Role.SCORE_A, Role.SCORE_B), (Role.SET_A, Role.SET_B):
            if roles[0] in plan:
                own, other = map(self._with, roles)
                yield Message(
                    "{side} scored {own} against {other}", side=self._side(plan.sides[0]), own=own, other=other
                )
        if Role.SET in plan and (plan.is_in_order or plan.naming is not None):
            yield Message("The sets are in {columns}", columns=self._with(Role.SET))
        elif Role.SET in plan:
            yield Message(
                "The sets are in {columns}, with the score of {side} first",
                columns=self._with(Role.SET),
                side=self._side(plan.sides_as_read[0]),
            )

    def _of_figures(self) -> Iterator[Message]:
        plan = self._plan
        rules = {
            Role.SEAT_SCORE: Message("The highest score in {columns} is best", columns=self._with(Role.SEAT_SCORE)),
            Role.SEAT_LOW: Message("The lowest score in {columns} is best", columns=self._with(Role.SEAT_LOW)),
            Role.SEAT_PLACE: Message("The places are in {columns}", columns=self._with(Role.SEAT_PLACE)),
            Role.WON: Message("{column} says whether they won", column=self._with(Role.WON)),
            **dict.fromkeys((Role.OWN_SCORE, Role.GAME_SCORE), Message("The highest score is best")),
            **dict.fromkeys((Role.OWN_LOW, Role.GAME_LOW), Message("The lowest score is best")),
            **dict.fromkeys((Role.OWN_PLACE, Role.GAME_PLACE), Message("The figures are places")),
        }
        yield from (rule for role, rule in rules.items() if role in plan)
        if plan.having(*SEATS) and not (plan.deciding or plan.is_in_order):
            yield Message("The highest score is best")

    def _name(self, at: int) -> Message:
        """Returns a column's heading, with its letter if that alone would not tell which is meant."""
        heading, letter = self._headings[at], column_letters(at)
        if not heading:
            return Message("column {letter}", letter=letter)
        is_unique = self._headings.count(heading) == 1
        return (
            quoted(heading)
            if is_unique
            else Formula("{heading} ({letter})", heading=quoted(heading), letter=letter)
        )

    def _named(self, columns: Sequence[int]) -> Message:
        return listing([self._name(at) for at in columns], COMMA)

    def _with(self, *roles: str) -> Message:
        return self._named(self._plan.having(*roles))

    def _side(self, columns: Sequence[int]) -> Message:
        return joined(" & ", map(self._name, columns))
