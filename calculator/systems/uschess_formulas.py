"""US Chess’s standard and special formulas, for one player in one pass."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import fsum, sqrt
from typing import NamedTuple

from calculator.model import (
    POINTS,
    AnyPlayer,
    Game,
    Line,
    Step,
    Tally,
)
from calculator.numbers import enough_places, fixed, plain, signed
from calculator.systems import steps
from calculator.systems.curves import LN10, logistic

BONUS_THRESHOLD_SINCE_2025 = 10  # 12 before 1 January 2025
ESTABLISHED = 50
MOST_FOR_SPECIAL = 8
LOWEST, HIGHEST_SPECIAL = 100, 2700
ADULT_AGE, PER_YEAR = 26, 50

# Where the earlier games are placed, and what share of them was won.
_HISTORIES = {"mixed": (0, 0.5), "all-wins": (-400, 1.0), "all-losses": (400, 0.0)}


class Record(NamedTuple):
    """What a player brings to an event."""

    rating: float
    prior: float
    history: str

    @classmethod
    def of(cls, player: AnyPlayer) -> "Record":
        rating, facts = player
        if rating is None:
            return cls(PER_YEAR * min(facts.get("age", ADULT_AGE), ADULT_AGE), 0, "mixed")
        prior = facts.get("prior_games", ESTABLISHED)
        return cls(rating, prior, facts.get("history", "mixed") if prior else "mixed")

    @property
    def special(self) -> bool:
        return self.prior <= MOST_FOR_SPECIAL or self.history != "mixed"

    @property
    def most_effective(self) -> float:
        return 50 if self.rating > 2355 else 50 / sqrt(0.662 + 0.00000739 * (2569 - self.rating) ** 2)

    @property
    def effective(self) -> float:
        return min(self.prior, self.most_effective)


def _straight(lead: float) -> float:
    """The special formula's expected score."""
    return 0.0 if lead <= -400 else 1.0 if lead >= 400 else 0.5 + lead / 800


def _curved(lead: float) -> float:
    return logistic(lead * LN10 / 400)


def _special(start: float, games: Sequence[tuple[float, float]], target: float) -> float:
    """The rating nearest `start` whose expected score in these (opponent, weight) games is the target."""

    def shortfall(rating: float) -> float:
        return target - fsum([weight * _straight(rating - opponent) for opponent, weight in games])

    slack = 1e-12 * (1 + target)
    if abs(short := shortfall(start)) <= slack:
        return start
    # The sum is straight between corners, so find the stretch where it reaches the target and read it off.
    way = 1 if short > 0 else -1
    corners = {opponent + edge for opponent, _ in games for edge in (-400, 400)}
    ahead = [start, *sorted((at for at in corners if way * (at - start) > 0), reverse=way < 0)]
    end = bisect_left(ahead, True, 1, len(ahead) - 1, key=lambda at: way * shortfall(at) <= slack)
    near, far = ahead[end - 1], ahead[end]
    before, after = shortfall(near), shortfall(far)
    return near + (far - near) * before / (before - after)


def _no_bonus(games: Sequence[Game[float]], played: float) -> str:
    """Why these games can earn no bonus, or nothing if they can."""
    meetings = max(Counter(game.key for game in games if game.key).values(), default=1)
    if played < 3:
        return "It takes three games or more."
    if meetings > 2:
        return "One opponent was met more than twice."
    return "With three games, all the opponents must differ." if played == 3 and meetings > 1 else ""


class Formula(NamedTuple):
    """A formula's answer before floors. `steps` is not run until it is read."""

    rating: float
    lines: Sequence[Line]
    tally: Tally
    steps: Callable[[], Iterator[Step]]


def by_special_formula(record: Record, effective: float, games: Sequence[Game[float]]) -> Formula:
    start, (shift, won) = record.rating, _HISTORIES[record.history]
    lines = [Line(g, g.opponent - start, _straight(start - g.opponent), POINTS[g.result], None) for g in games]
    tally = Tally.of(lines)
    target = tally.score + effective * won
    solved = _special(start, [(start + shift, effective), *((g.opponent, g.weight) for g in games)], target)

    def working() -> Iterator[Step]:
        few = record.history == "mixed"
        reason = f"with {MOST_FOR_SPECIAL} prior games or fewer" if few else "after a one-sided history"
        kind = {0.5: "draws", 1.0: "wins", 0.0: "losses"}[won]
        earlier = f" Earlier games count as {kind} against {plain(start + shift)}." * bool(effective)
        arithmetic = f"{plain(tally.score)} + {plain(effective)} × {plain(won)} = {plain(target)}"
        yield Step("Score to match", arithmetic, f"The special formula applies {reason}.{earlier}")
        terms = [f"{plain(effective)} × P({plain(start + shift)})"] * bool(effective)
        terms += [f"{plain(g.weight)} × " * (g.weight != 1) + f"P({plain(g.opponent, 2)})" for g in games[:12]]
        yield Step(
            "Find the rating that expects it",
            f"{' + '.join(terms)}{' + …' * (len(games) > 12)} = {plain(target)} at R = {fixed(solved, 2, start)}",
            "P(X) is 0.5 + (R − X) ÷ 800, held between 0 and 1. If many R fit, the nearest to the old one counts.",
        )
        if solved > HIGHEST_SPECIAL:
            yield Step("The special formula’s limit", f"{fixed(solved, 2)} becomes {HIGHEST_SPECIAL}")

    return Formula(min(solved, HIGHEST_SPECIAL), lines, tally, working)


def _k(record: Record, played: float, dual: bool) -> tuple[float, float]:
    """K, and the share of it that applies."""
    share = max(0.25, 6.5 - 0.0025 * record.rating) if dual and record.rating > 2200 else 1
    return 800 / (record.effective + played), share


def by_standard_formula(record: Record, games: Sequence[Game[float]], dual: bool) -> Formula:
    start, effective = record.rating, record.effective
    played = fsum([game.weight for game in games])
    full_k, share = _k(record, played, dual)
    k = full_k * share
    lines = []
    for game in games:
        expected, score = _curved(start - game.opponent), POINTS[game.result]
        lines.append(Line(game, game.opponent - start, expected, score, k * game.weight * (score - expected)))
    tally = Tally.of(lines)
    surplus = tally.score - tally.expected
    excess = k * surplus - BONUS_THRESHOLD_SINCE_2025 * sqrt(max(played, 4))
    barred = _no_bonus(games, played) if excess > 0 else ""
    bonus = 0 if barred else max(0, excess)

    def working() -> Iterator[Step]:
        places = enough_places(surplus, k, 2)
        yield Step("K", f"800 ÷ ({plain(effective, 4)} + {plain(played)}) = {plain(full_k, 4)}")
        if share < 1:
            why = "Above 2200, K is multiplied by 6.5 − 0.0025 × rating, and from 2500 by 0.25."
            yield Step("A dual-rated event", f"{plain(full_k, 4)} × {plain(share, 6)} = {plain(k, 4)}", why)
        if steps.one_opponent(lines):
            yield steps.gap(lines[0])
            arithmetic = f"1 ÷ (1 + 10^({plain(lines[0].gap or 0)} ÷ 400))"
            yield from steps.expected_alike(lines[0], tally, places, arithmetic, "No gap is capped.")
        else:
            yield steps.expected_total(lines, tally, places, "Each game’s is 1 ÷ (1 + 10^(gap ÷ 400)).")
        yield steps.surplus(tally, places)
        yield steps.times_k(k, surplus, places, k * surplus, 2)
        if bonus:
            threshold = f"{BONUS_THRESHOLD_SINCE_2025} × √{plain(max(played, 4))}"
            why = "A gain past the threshold counts twice. The root is of the games played, or of 4 if fewer."
            yield Step("Bonus", f"{fixed(k * surplus, 2)} − {threshold} = {signed(bonus, 2)}", why)
        elif barred:
            yield Step("No bonus", "", barred)

    return Formula(start + k * surplus + bonus, lines, tally, working)


def expected_score(record: Record, opponent: float) -> float:
    return (_straight if record.special else _curved)(record.rating - opponent)


def after_one_game(record: Record, opponent: float, dual: bool) -> list[float]:
    """The rating after a win, a draw and a loss, before floors. One game earns no bonus."""
    start = record.rating
    if record.special:
        (shift, won), effective = _HISTORIES[record.history], record.effective
        games = [(start + shift, effective), (opponent, 1)]
        return [min(_special(start, games, s + effective * won), HIGHEST_SPECIAL) for s in POINTS.values()]
    (k, share), expected = _k(record, 1, dual), _curved(start - opponent)
    return [start + k * share * (score - expected) for score in POINTS.values()]
