"""Tries a plan on a sample of the rows. Whatever it would ask or report is thrown away."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from calculator.i18n.messages import COLON, Message, joined, quoted
from calculator.sheets.logs.plan import Plan, Role, Shape
from calculator.sheets.logs.player_rows import BLANK_ROWS, NAME_AGAIN
from calculator.sheets.logs.rank import ONE_SIDE, WINNER_OR_SCORE
from calculator.sheets.logs.run import WINNERS_TOGETHER, run
from calculator.sheets.logs.seats import ABSENT
from calculator.sheets.logs.survey import Survey
from calculator.sheets.policy import UNATTENDED
from calculator.sheets.report import Question, Report
from calculator.sheets.tables.table import Table
from calculator.sheets.values import scores
from calculator.sheets.values.outcomes import WHOSE
from calculator.sheets.written import WrittenGame

# Who beat whom in one game: each side's players, with its place.
Standing: TypeAlias = frozenset[tuple[frozenset[str], int]]

# The questions whose answers change the whole reading, each with the answers that a plan may take for granted.
_FORKS = {
    ABSENT: ("absent", "score"),
    BLANK_ROWS: ("new", "same"),
    NAME_AGAIN: ("new",),
    WINNERS_TOGETHER: ("teams", "each"),
    WINNER_OR_SCORE: ("winner", "score"),
    WHOSE: ("first",),  # the other answer is the plan with the second side's result
}
# So many rows may be slips in any log, however short.
_SLIPS = 2
_SHARE_OF_SLIPS = 0.2
# So many of the longest finishing orders stay within the limit on games.
_ROWS_WITHIN_LIMITS = 10


class Trial(NamedTuple):
    """What a plan makes of the sample.

    `seated` are the games that have two sides or more and nobody twice, and `games` those of them that count.
    So many rows are `misfits`. `assumed` says in words what the plan's answers take for granted.
    """

    plan: Plan
    seated: Sequence[WrittenGame]
    games: Sequence[WrittenGame]
    standings: Mapping[tuple[int, int], Standing]
    misfits: int
    coverage: float
    assumed: Sequence[Message]

    @property
    def fits(self) -> bool:
        """Whether nearly every row makes a game. The others each get a question of their own."""
        return self.misfits <= max(_SLIPS, _SHARE_OF_SLIPS * len(self.games))

    @property
    def outcome(self) -> object:
        """The games and their days, by which two plans can be compared."""
        return tuple(self.standings.values()), tuple(game.date for game in self.games)


class Trials:
    """Tries each plan once."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self._tried: dict[Plan, list[Trial]] = {}

    def of(self, plan: Plan) -> list[Trial]:
        """Returns one trial, or one for each answer if the plan leaves a question about the whole log open."""
        if plan not in self._tried:
            self._tried[plan] = self._try(plan, self.survey.sample_for(plan))
        return self._tried[plan]

    def _try(self, plan: Plan, sample: Table) -> list[Trial]:
        context = self.survey.context
        report = Report(context.report.box, context.report.answers, UNATTENDED)
        written: list[WrittenGame] = []
        with report.reading():
            written = run(sample, plan, context._replace(report=report))
        # Passing a limit is no fault of the plan's. The user hears of it when the whole log is read.
        if report.stopped and len(sample.rows) > _ROWS_WITHIN_LIMITS:
            return self._try(plan, sample.with_rows(list(islice(sample.rows, _ROWS_WITHIN_LIMITS))))
        for question in report.open_questions():
            for topic in (topic for topic in _FORKS if question.topic.startswith(topic)):
                return [
                    trial
                    for answer in _FORKS[topic]
                    for trial in self.of(plan.changed({}, ((question.topic, answer),)))
                ]
        seated = [game for game in written if len(game.sides) > 1 and self._has_nobody_twice(game)]
        games = [game for game in seated if not game.not_rated]
        # A bye or a fixture is no fault of the plan's.
        neutral = [game for game in written if game.not_rated not in ("", scores.UNCLEAR.reason, ONE_SIDE)]
        misfits = len({problem.line for problem in report.problems} - {game.line for game in written})
        misfits += len(written) - len(games) - len(neutral) + (len(sample.rows) if report.stopped else 0)
        rows = len(plan.deciding) if plan.shape is Shape.ACROSS else len(sample.rows)
        # A league's list may be mostly fixtures. One column that is mostly blank is more likely a column of notes.
        if len(plan.deciding) > 1 and plan.shape is Shape.SIDES and not plan.is_in_order:
            rows -= sum(not any(cells) for cells in zip(*map(sample.column, plan.deciding), strict=True))
        counted = games if plan.decides else seated
        covered = sum(len(game.entries) for game in counted) if plan.shape is Shape.ROWS else len(counted)
        assumed = [_in_words(one) for one in report.questions.values() if (one.topic, one.answer) in plan.answers]
        return [Trial(plan, seated, games, self._standings(games), misfits, covered / (rows or 1), assumed)]

    def _players(self, game: WrittenGame) -> list[frozenset[str]]:
        members = self.survey.members
        return [frozenset(name for entry in side.players for name in members(entry.name)) for side in game.sides]

    def _has_nobody_twice(self, game: WrittenGame) -> bool:
        # Lee, Ann and Lee, Bob are two people.
        sides = self._players(game)
        if any("," in entry.name for entry in game.entries):
            return len(set(sides)) == len(sides) and not any(one < other for one in sides for other in sides if one)
        return len(frozenset().union(*sides)) == sum(map(len, sides))

    def _standings(self, games: Sequence[WrittenGame]) -> dict[tuple[int, int], Standing]:
        """Returns each game by its line, and by its turn among those on that line."""
        standings: dict[tuple[int, int], Standing] = {}
        key = 0, 0
        for game in games:
            key = game.line, key[1] + 1 if game.line == key[0] else 0
            standings[key] = frozenset(zip(self._players(game), (side.place for side in game.sides), strict=True))
        return standings


def bears_out(trial: Trial, other: Trial) -> bool:
    """Returns whether the `other` decides some games, and says nothing of them that the first does not."""

    def follows(own: Standing, said: Standing) -> bool:
        places = dict(own)
        if len(said) == 2 or places.keys() != dict(said).keys():
            return own == said
        return all(places[one] < places[two] for one, first in said for two, second in said if first < second)

    shared = [key for key in other.standings if key in trial.standings]
    return bool(shared) and all(follows(trial.standings[key], other.standings[key]) for key in shared)


def _in_words(question: Question) -> Message:
    answer = joined("", [question.options[question.answer or ""]])
    role, _, code = question.topic.partition(" ")
    return joined(COLON, (quoted(code), answer)) if role in (Role.RESULT, Role.WON) else answer
