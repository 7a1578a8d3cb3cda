"""European Go Federation ratings (GoR), by the formula in force since April 2021."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import exp, log, log1p

from calculator.inputs import Choice, Input, Number, Scope
from calculator.model import (
    POINTS,
    AnyPlayer,
    Facts,
    Figure,
    Game,
    InputError,
    Line,
    Player,
    Result,
    Skipped,
    Stakes,
    Step,
    Tally,
    Working,
)
from calculator.numbers import count, enough_places, fixed, plain, rounded, signed, term
from calculator.systems import performance, steps
from calculator.systems.base import About, System, rated
from calculator.systems.curves import balance, logistic

CEILING, LOWEST = 3300, -900
FIRST_DAN, PER_GRADE = 2100, 100
WEIGHTS = {"A": 1.0, "B": 0.75, "C": 0.5, "D": 0.25}

_GRADE = re.compile(r"([1-9]|[12][0-9]|30) ?(?:k|kyu)|([1-9]) ?(?:d|dan)")


class _Gor(Number):
    """A rating, or a grade standing for one."""

    def parse(self, text: str) -> float | None:
        if found := _GRADE.fullmatch(text.strip().lower()):
            return float(FIRST_DAN + PER_GRADE * (-int(found[1]) if found[1] else int(found[2]) - 1))
        return super().parse(text)


def grade(rating: float) -> str:
    above = min(8, int(rounded((rating - FIRST_DAN) / PER_GRADE, 0, away_from=-1e9)))
    return f"{above + 1} dan" if above >= 0 else f"{-above} kyu"


_INPUTS = (
    Input(
        "stones",
        "Handicap stones",
        Number(-9, 9, "3", whole=True),
        Scope.GAME,
        "Stones: 3 if you took three as Black, −3 if you gave them.",
        "0",
        words=True,
        column="Stones",
        aliases=("Handicap",),
        signed=True,
    ),
    Input(
        "class",
        "Tournament class",
        Choice(tuple((key, f"{key}{' (online)' * (key == 'D')}: weight {w:g}") for key, w in WEIGHTS.items()), "A"),
        Scope.SETTING,
    ),
)


def _con(rating: float) -> float:
    return float(((CEILING - rating) / 200) ** 1.6)


def _bonus(rating: float) -> float:
    return log1p(exp((2300 - rating) / 80)) / 5


def _handicaps(game: Game[float]) -> tuple[float, float]:
    """The points added to the player's rating and to the opponent's. Only Black gets any."""
    stones = game.facts.get("stones", 0)
    worth = PER_GRADE * abs(stones) - 50
    return (worth, 0) if stones > 0 else (0, worth) if stones else (0, 0)


def _log_odds(rating: float, opponent: float) -> float:
    """beta(rating) − beta(opponent), where beta(x) = −7 ln(3300 − x)."""
    return 7 * log((CEILING - opponent) / max(CEILING - rating, 1e-12))


@dataclass(frozen=True)
class Egf(System):
    class_: str = "A"

    about = About(
        "European Go Federation",
        "The GoR formula in force since April 2021.",
        "11 rows of European Go Database figures and 124 third-party values, all matched to 0.001.",
        "Two rules that could not be confirmed: a limit of 100 points lost in one tournament, and the reset on "
        "a newly declared grade.",
    )
    # Ratings have three decimals, so a point never sets off thousands.
    rating = _Gor(LOWEST, CEILING, "1850 or 3k", ", '", below_high=True)
    rating_hint = "Or a grade: 3k, 2d."
    rating_places = change_places = list_places = 3

    @property
    def inputs(self) -> Sequence[Input]:
        return _INPUTS

    def event_settings(self) -> str:
        return f"class {self.class_} (weight {plain(WEIGHTS[self.class_])})"

    def newcomer(self, facts: Facts) -> AnyPlayer:
        raise InputError("Give a rating or a grade, such as 12k, in the players list")

    def expected(self, player: Player[float], game: Game[float]) -> float:
        return logistic(_log_odds(*self._strengths(player.rating, game)))

    def stakes(self, player: Player[float], game: Game[float]) -> Stakes:
        start, expected, weight = player.rating, self.expected(player, game), WEIGHTS[self.class_]
        con, bonus = _con(start), _bonus(start)
        changes = [max(LOWEST - start, weight * (con * (score - expected) + bonus)) for score in POINTS.values()]
        return Stakes(expected, *changes)

    def performance(self, result: Result) -> float | None:
        pairs = [
            (own, line.game.opponent + theirs) for line in result.lines for own, theirs in [_handicaps(line.game)]
        ]
        guess = performance.average_opponent(result.lines)
        return balance(result.lines, lambda rating: [_log_odds(rating + own, other) for own, other in pairs], guess)

    def _strengths(self, rating: float, game: Game[float]) -> tuple[float, float]:
        own, theirs = _handicaps(game)
        if min(rating, game.opponent) < LOWEST:
            raise InputError(f"No EGF rating is below {plain(LOWEST)}", "rating")
        if (highest := max(rating + own, game.opponent + theirs)) >= CEILING:
            message = f"A rating with its handicap must stay under {CEILING}, and this makes {plain(highest)}"
            raise InputError(f"{message}. Check the stones, and who took them", "stones")
        return rating + own, game.opponent + theirs

    def _rate(self, player: AnyPlayer, games: Sequence[Game[float]], skipped: Sequence[Skipped]) -> Result:
        start, weight = rated(player), WEIGHTS[self.class_]
        con, bonus = _con(min(start, CEILING)), _bonus(max(start, LOWEST))
        lines = []
        for game in games:
            expected, score = logistic(_log_odds(*self._strengths(start, game))), POINTS[game.result]
            change = game.weight * weight * (con * (score - expected) + bonus)
            lines.append(Line(game, game.opponent - start, expected, score, change))
        tally = Tally.of(lines)
        surplus = tally.score - tally.expected
        earned = con * surplus + bonus * tally.games
        new = max(LOWEST, start + weight * earned)

        def working() -> Iterator[Step]:
            places = enough_places(surplus, con, 3)
            yield from steps.games_and_score(lines, skipped, tally)
            yield from self._expectation(start, lines, tally, places)
            yield steps.surplus(tally, places)
            arithmetic = f"(({CEILING} − {term(start)}) ÷ 200)^1.6 = {plain(con, 5)}"
            yield Step("The factor con", arithmetic, "Go’s K. It is larger for weaker players.")
            arithmetic = f"ln(1 + e^((2300 − {term(start)}) ÷ 80)) ÷ 5 = {plain(bonus, 5)}"
            yield Step("Bonus", arithmetic, "It is paid on every game, so even a loss can raise a rating.")
            paid = f"{plain(tally.games)} × " * (tally.games != 1) + plain(bonus, 5)
            yield Step("Change", f"{plain(con, 5)} × {signed(surplus, places)} + {paid} = {signed(earned, 3)}")
            if weight != 1:
                arithmetic = f"{plain(weight)} × {signed(earned, 3)} = {signed(weight * earned, 3)}"
                yield Step(f"Weigh for class {self.class_}", arithmetic)
            if start + weight * earned < LOWEST:
                yield Step("The lowest rating", f"{fixed(start + weight * earned, 3)} becomes {plain(LOWEST)}")
            yield steps.new_rating(start, new, 3)

        def explain() -> Working:
            all_steps = list(working()) if lines else steps.unchanged(start, skipped, 3)
            return Working(all_steps, self.event_settings(), figures=[Figure("grade", "Grade", grade(new))])

        return Result(start, new, new - start, tally, tuple(lines), skipped, player.facts, explain)

    def _expectation(self, start: float, lines: Sequence[Line], tally: Tally, places: int) -> Iterator[Step]:
        rule = "A handicap of H adds 100 × H − 50 to Black’s rating, in the expected score only."
        if not steps.one_opponent(lines):
            if given := sum(bool(line.game.facts.get("stones")) for line in lines):
                yield Step("Handicaps", "", f"{rule} This affects {steps.which_games(given, lines)}.")
            formula = f"Each game’s is 1 ÷ (1 + (({CEILING} − own rating) ÷ ({CEILING} − opponent’s))^7)."
            yield steps.expected_total(lines, tally, places, formula)
            return
        game = lines[0].game
        own, theirs = self._strengths(start, game)
        if stones := game.facts.get("stones"):
            black, strength = (start, own) if stones > 0 else (game.opponent, theirs)
            arithmetic = f"{plain(black)} + {plain(strength - black)} = {plain(strength)}"
            yield Step(f"A handicap of {count(abs(stones), 'stone')}", arithmetic, rule)
        arithmetic = f"1 ÷ (1 + (({CEILING} − {term(own)}) ÷ ({CEILING} − {term(theirs)}))^7)"
        why = "The same gap counts for more between strong players than between weak ones."
        yield from steps.expected_alike(lines[0], tally, places, arithmetic, why)


EGF = Egf("egf", "European Go (GoR)")
