"""Turns scores, places, results and winners into places. No other code does."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from math import inf
from typing import NamedTuple, TypeAlias

from calculator.i18n.messages import NOTHING, Message
from calculator.model import NO_FACTS, Facts, Side
from calculator.sheets.context import Context
from calculator.sheets.limits import MAX_SIDES, TOO_MANY_SIDES
from calculator.sheets.values import names, scores
from calculator.sheets.values.scores import Outcome
from calculator.sheets.written import Entries, Entry, WrittenGame

ONE_SIDE = Message("A game with only one side")
LEAVE_THESE_OUT = Message("Leave these games out")
WINNER_OR_SCORE = "winner or score"  # the topic of a question

# So many games between two say as much about which way the scores count as one game for more players.
_DUELS_TO_A_VOTE = 3


class Mark(NamedTuple):
    """What was written down for one side of a game."""

    score: float | None = None
    place: float | None = None
    won: bool = False


Marks: TypeAlias = tuple[Mark, ...]


@dataclass(eq=False, slots=True)
class Verdict:
    """The marks of a game's sides, or why it is `not_rated`. Rows that have the same cells share one.

    Two scores in `either_order` may have been written winner first. `lowest_wins` is None unless the file says.
    """

    marks: Marks
    not_rated: Message = NOTHING
    either_order: bool = False
    lowest_wins: bool | None = None
    facts: Facts = field(default_factory=dict)


class _Ranking(NamedTuple):
    """Each side's place and score."""

    sides: Sequence[tuple[int, float | None]]
    not_rated: Message


class _Sides(dict[Entries, Side[Entry]]):
    """The sides that have one place and score, by their players. Equal sides share one record."""

    def __init__(self, place: int, score: float | None) -> None:
        self._place, self._score = place, score

    def __missing__(self, team: Entries) -> Side[Entry]:
        self[team] = side = Side(team, self._place, self._score)
        return side


class NoGame(Exception):
    """Raised for a game that does not count, or whose question has no answer yet."""

    def __init__(self, reason: Message = scores.UNCLEAR.reason) -> None:
        self.reason = reason


def unless_skipped(answer: str | None) -> str:
    """Returns the answer to a question about a game. Raises NoGame if there is none, or it leaves the game out."""
    if answer is None or answer == "skip":
        raise NoGame(scores.LEFT_OUT.reason if answer else scores.UNCLEAR.reason)
    return answer


def places(marks: Marks, lowest_wins: bool = False) -> list[int]:
    """Returns each side's place. A place or a win outranks the scores, and equal marks share a place."""

    def key(mark: Mark) -> tuple[float, bool, float]:
        if mark.place is not None or mark.won:
            return 1 if mark.place is None else mark.place, not mark.won, 0
        if mark.score is None:
            return inf, True, inf
        return inf, True, mark.score if lowest_wins else -mark.score

    keys = list(map(key, marks))
    in_order = sorted(keys)
    return [in_order.index(own) + 1 for own in keys]


def are_places(games: Iterable[Sequence[float]]) -> bool:
    """Returns whether nearly every game's figures start at 1, and go no higher than the number of its players."""
    fitting = [min(figures) == 1 and max(figures) <= len(figures) for figures in games if len(figures) > 1]
    return bool(fitting) and sum(fitting) >= 0.75 * len(fitting)


def verdict_of(outcome: Outcome, beside: Outcome | None = None, either_order: bool = False) -> Verdict:
    """Returns the verdict of a game between two sides. `beside` may give the scores that go with the outcome."""
    if outcome.reason:
        return Verdict((Mark(), Mark()), outcome.reason)
    figures = beside.scores if beside else None
    if outcome.figures and not figures:
        return Verdict((Mark(outcome.figures[0]), Mark(outcome.figures[1])))
    own, other = figures or (None, None)
    marks = Mark(own, won=outcome.result != "loss"), Mark(other, won=outcome.result != "win")
    return Verdict(marks, either_order=either_order)


def duel(
    line: int, white: Entries, black: Entries, outcome: Outcome | None, date: str = "", facts: Facts = NO_FACTS
) -> WrittenGame:
    """Returns a tournament's game. The outcome is White's, and None while in question."""
    (first, second), not_rated = _duel_ranking(outcome or scores.UNCLEAR)
    return WrittenGame(line, (Side(white, *first), Side(black, *second)), date, "", facts, not_rated)


@lru_cache(maxsize=64)
def _duel_ranking(outcome: Outcome) -> _Ranking:
    return _ranking(verdict_of(outcome).marks, False, outcome.reason)


def _ranking(marks: Marks, lowest_wins: bool, not_rated: Message) -> _Ranking:
    figures = tuple(mark.score for mark in marks)
    shown = (None, None) if figures in scores.PLAIN_RESULTS else figures
    return _Ranking(list(zip(places(marks, lowest_wins), shown, strict=True)), not_rated)


class Ranker:
    """Ranks the games of one log, and asks where their marks leave the places in doubt.

    `verdicts` are those of the whole log, each with its kind of game. They show which way scores count below a
    named winner. Where `winners_are_final`, a winner need not agree with the scores.
    """

    def __init__(
        self, context: Context, verdicts: Iterable[tuple[str, Verdict]] = (), winners_are_final: bool = False
    ) -> None:
        self._context, self._report, self._winners_are_final = context, context.report, winners_are_final
        self._votes = Counter[str]()
        self._lowest_score = 0.0
        for (category, verdict), count in Counter(verdicts).items():
            if not verdict.either_order:
                self._votes[category.casefold()] += count * _vote_for_the_lowest(verdict.marks)
            self._lowest_score = min(self._lowest_score, *(mark.score or 0 for mark in verdict.marks), 0)
        self._duels: dict[tuple[Verdict, str], tuple[_Sides, _Sides, Message]] = {}
        self._sides = cache(_Sides)

    def sides(
        self, line: int, teams: Sequence[Entries], verdict: Verdict, category: str
    ) -> tuple[tuple[Side[Entry], ...], Message]:
        """Returns the sides with their places, and the reason if the game does not count."""
        if len(teams) != 2:
            placed, not_rated = self._rank(line, verdict, category)
            return tuple(Side(team, *own) for team, own in zip(teams, placed, strict=True)), not_rated
        # Most games are duels, whose results repeat all down a log.
        known = self._duels.get((verdict, category))
        if known is None:
            (first, second), not_rated = self._rank(line, verdict, category)
            known = self._duels[verdict, category] = self._sides(*first), self._sides(*second), not_rated
        firsts, seconds, not_rated = known
        return (firsts[teams[0]], seconds[teams[1]]), not_rated

    def game(self, line: int, teams: Sequence[Entries], verdict: Verdict, date: str, category: str) -> WrittenGame:
        sides, not_rated = self.sides(line, teams, verdict, category)
        return WrittenGame(line, sides, date, category, not_rated=not_rated)

    def _rank(self, line: int, verdict: Verdict, category: str) -> _Ranking:
        if len(verdict.marks) > MAX_SIDES:
            self._report.stop(line, TOO_MANY_SIDES)
        lowest_wins = self._lowest_wins(category) if verdict.lowest_wins is None else verdict.lowest_wins
        try:
            marks = verdict.marks if verdict.not_rated else self._checked(line, verdict, lowest_wins)
        except NoGame as no_game:
            return _ranking(verdict.marks, lowest_wins, no_game.reason)
        return _ranking(marks, lowest_wins, verdict.not_rated)

    def _lowest_wins(self, category: str) -> bool:
        votes = self._votes[category.casefold()]
        if names.key(category) in self._context.low_wins:
            return True
        return votes > 0 if abs(votes) >= _DUELS_TO_A_VOTE else self._context.lowest_wins

    def _checked(self, line: int, verdict: Verdict, lowest_wins: bool) -> Marks:
        """Returns the marks to rank by. Raises NoGame."""
        marks = verdict.marks
        if len(marks) < 2:
            raise NoGame(ONE_SIDE)
        self._check_minus_one(line, marks)
        if not any(mark.won or mark.place is not None for mark in marks):
            self._check_scores(line, marks)
            return marks
        self._check_first_place(line, marks)
        if _agree(marks, lowest_wins):
            return marks
        if verdict.either_order and not all(mark.won for mark in marks):
            return marks[0]._replace(score=marks[1].score), marks[1]._replace(score=marks[0].score)
        if self._winners_are_final:
            return marks
        question = Message("The scores do not agree with who is said to have won. What decides such games?")
        options = {
            "winner": Message("The winner or the places count, whatever the scores"),
            "score": Message("The scores count, whoever is said to have won"),
            "skip": LEAVE_THESE_OUT,
        }
        answer = unless_skipped(self._report.ask(WINNER_OR_SCORE, line, question, options))
        return marks if answer == "winner" else tuple(Mark(mark.score) for mark in marks)

    def _check_minus_one(self, line: int, marks: Marks) -> None:
        """Asks whether −1 marks an absent player, unless other scores in the log are lower still."""
        absent = sum(mark.score == -1 for mark in marks)
        if absent == len(marks) or (absent and len(marks) == 2 and self._lowest_score >= -1):
            question = Message(
                "A score of −1 often marks a player who did not turn up. How should such games count?"
            )
            options = {"skip": LEAVE_THESE_OUT, "score": Message("Go by the score")}
            if (answer := self._report.ask("minus one", line, question, options)) != "score":
                raise NoGame(scores.FORFEIT.reason if answer else scores.UNCLEAR.reason)

    def _check_scores(self, line: int, marks: Marks) -> None:
        unscored = sum(mark.score is None for mark in marks)
        if unscored == len(marks):
            raise NoGame(scores.PENDING.reason)
        if unscored:
            question = Message("A player in this game has no score. How should such games count?")
            options = {"last": Message("That player came last"), "skip": LEAVE_THESE_OUT}
            unless_skipped(self._report.ask("no score", line, question, options))

    def _check_first_place(self, line: int, marks: Marks) -> None:
        if not self._winners_are_final and all(not mark.won and (mark.place or inf) >= 2 for mark in marks):
            question = Message("Nobody is first in this game. How should such games count?")
            options = {"skip": LEAVE_THESE_OUT, "places": Message("Go by the places that are given")}
            unless_skipped(self._report.ask("nobody first", line, question, options))


def _agree(marks: Marks, lowest_wins: bool) -> bool:
    """Returns whether the scores bear out the winner or the places. Among three or more, the lowest may win."""
    scored = tuple(mark for mark in marks if mark.score is not None)
    if len(scored) < 2:
        return True
    by_place = places(tuple(mark._replace(score=None) for mark in scored))
    if len(marks) == 2 and by_place == [1, 1]:
        return scored[0].score == scored[1].score

    def runs_down(sign: int) -> bool:
        in_order = sorted(zip(by_place, (-sign * (mark.score or 0) for mark in scored), strict=True))
        best_at_each_place = list(dict(reversed(in_order)).values())[::-1]
        return best_at_each_place == sorted(best_at_each_place)

    return runs_down(-1 if lowest_wins else 1) or (len(marks) > 2 and runs_down(1 if lowest_wins else -1))


def _vote_for_the_lowest(marks: Marks) -> int:
    """Returns a positive number if the winner had the lowest score, and a negative one for the highest."""
    winner = next((mark for mark in marks if mark.won or mark.place == 1), None)
    if winner is None or winner.score is None:
        return 0
    given = [mark.score for mark in marks if mark.score is not None]
    weight = _DUELS_TO_A_VOTE if len(given) > 2 else 1
    return weight * ((winner.score == min(given)) - (winner.score == max(given)))
