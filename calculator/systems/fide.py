"""FIDE standard, rapid and blitz ratings. Clause numbers are those of Handbook B.02."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import fsum

from calculator.inputs import COUNT, K_FACTOR, THOUSANDS, Input, Number, Scope
from calculator.model import (
    POINTS,
    AnyGame,
    AnyPlayer,
    Figure,
    Game,
    Line,
    Player,
    Result,
    Skipped,
    Stakes,
    Step,
    Tally,
    Working,
)
from calculator.numbers import count, fixed, plain, rounded, signed, term
from calculator.systems import performance, steps
from calculator.systems.base import About, System
from calculator.systems.fide_tables import TABLES, band, difference, expected_percent

LOWEST = 1400  # 7.2.1
GAP_LIMIT = 400  # 8.3.1
NO_LIMIT_FROM = 2650  # 8.3.1
MOST_K_TIMES_GAMES = 700  # 8.3.3
FIRST_GAMES = 5  # 7.1.4
FIRST_OPPONENT = 1800  # 8.2
HIGHEST_FIRST = 2200  # 8.2
LOPSIDED_GAP, LOPSIDED_ABOVE = 600, 2600  # rapid and blitz only

_OFF_THE_LIST = f"FIDE’s list starts at {LOWEST}. Below that a player is unrated, not held there."
_TOO_FEW = f"A first rating takes {FIRST_GAMES} games against rated players, and a score above zero."
_USUAL_K = "20, or 10 from 2400"
_INPUTS = (
    Input(
        "k",
        "K-factor",
        K_FACTOR,
        Scope.SETTING,
        "As on the FIDE profile: 10 after ever reaching 2400; otherwise 40 for the first 30 games, or "
        "under 2300 until the end of the year of turning 18; otherwise 20.",
        _USUAL_K,
        column="K",
    ),
    Input(
        "opponent_k",
        "Opponent’s K-factor",
        K_FACTOR,
        Scope.DUEL,
        placeholder=_USUAL_K,
        rare=True,
        opponents="k",
    ),
    Input(
        "other_games",
        "Other games this month",
        COUNT,
        Scope.PLAYER,
        f"Rated games elsewhere in the same period. K × games may not pass {MOST_K_TIMES_GAMES}.",
        "0",
        rare=True,
    ),
)


def usual_k(rating: float) -> float:
    return 10 if rating >= 2400 else 20


@dataclass(frozen=True)
class Fide(System):
    rapid: bool = False
    k: float | None = None

    about = About(
        "FIDE",
        "Handbook B.02, in force from March 2024 and amended on 1 October 2025, as read in October 2026.",
        "Event changes published by FIDE: these rules give 41 of 42, and the other fell under the 2022 rules. "
        "The next list matched in 21 of 25, mostly because FIDE corrected a starting rating. "
        "No published rapid or blitz case was found.",
        "Your history, which sets K, so you enter it. FIDE rounds once a month, so enter a month’s games "
        "together. A first rating uses only the games entered.",
        TABLES,
    )
    rating = Number(LOWEST, 10_000, "1800", THOUSANDS, whole=True)
    rating_hint = "Or write unrated."
    rating_places = list_places = 0
    expected_places = 2
    rates_unrated = True

    @property
    def inputs(self) -> Sequence[Input]:
        return _INPUTS

    def event_settings(self) -> str:
        k = f"assumed to be {_USUAL_K}," if self.k is None else plain(self.k)
        return f"K {k} unless the list gives one"

    def read_rating(self, text: str, label: str, *, listed: bool = False) -> float | None:
        if listed and 0 < (self.rating.parse(text) or 0) < LOWEST:
            return None
        return super().read_rating(text, label)

    def why_not(self, rating: float | None, game: AnyGame) -> str:
        reason = super().why_not(rating, game)
        if not reason and rating and game.opponent and self._lopsided(rating, game.opponent):
            return f"The gap is {LOPSIDED_GAP} or more, with a player above {LOPSIDED_ABOVE}"
        return reason

    def expected(self, player: Player[float], game: Game[float]) -> float:
        return expected_percent(self._limited(player.rating, game.opponent - player.rating)) / 100

    def stakes(self, player: Player[float], game: Game[float]) -> Stakes:
        expected = self.expected(player, game)
        k = 0 if self._lopsided(player.rating, game.opponent) else self._k(player, 1)[1]
        return Stakes.at(k, expected)

    def other_side(self, player: Player[float], game: Game[float]) -> tuple[Player[float], Game[float]]:
        opponent, their_game = super().other_side(player, game)
        # K is personal, so the player's own never stands in for the opponent's.
        return opponent._replace(facts={"k": None, **opponent.facts}), their_game

    def opponent_note(self, game: Game[float]) -> str:
        return "" if "opponent_k" in game.facts else f"The opponent’s K is assumed to be {_USUAL_K}."

    def performance(self, result: Result) -> float | None:
        return sum(_performance_parts(result)[:2])

    def performance_figure(self, result: Result, rating: float | None) -> Figure:
        average, bonus, percent = _performance_parts(result)
        note = f"The average opponent, {fixed(average)}, and {signed(bonus, 0)} for scoring {percent}%."
        return Figure("performance-fide", "FIDE performance", fixed(average + bonus), note)

    def other_performances(self, result: Result) -> Sequence[Figure]:
        return [performance.exact_figure(performance.exact(result, 400)), performance.linear_figure(result, 400)]

    def _lopsided(self, rating: float, opponent: float) -> bool:
        return self.rapid and abs(rating - opponent) >= LOPSIDED_GAP and max(rating, opponent) > LOPSIDED_ABOVE

    def _limited(self, rating: float, gap: float) -> float:
        if -GAP_LIMIT <= gap <= GAP_LIMIT or (rating >= NO_LIMIT_FROM and not self.rapid):
            return gap
        return GAP_LIMIT if gap > 0 else -GAP_LIMIT

    def _k(self, player: Player[float], games: float) -> tuple[float, float]:
        """The player's K, and what is left of it after this many games in the month."""
        own = player.facts.get("k", self.k) or usual_k(player.rating)
        games += player.facts.get("other_games", 0)
        return own, MOST_K_TIMES_GAMES // games if own * games > MOST_K_TIMES_GAMES else own

    def _rate(self, player: AnyPlayer, games: Sequence[Game[float]], skipped: Sequence[Skipped]) -> Result:
        start, facts = player
        if start is None:
            return _first_rating(player, games, skipped)
        played = fsum([game.weight for game in games])
        own_k, k = self._k(Player(start, facts), played)
        lines, hundredths = [], 0.0
        for game in games:
            gap, score = game.opponent - start, POINTS[game.result]
            percent = expected_percent(self._limited(start, gap))
            surplus = game.weight * (100 * score - percent)
            hundredths += surplus
            lines.append(Line(game, gap, percent / 100, score, k * surplus / 100))
        change, tally = k * hundredths / 100, Tally.of(lines)
        reached = start + rounded(change)  # 8.3.4

        def working() -> Iterator[Step]:
            yield from steps.games_and_score(lines, skipped, tally)
            yield from self._expectation(start, lines, tally)
            yield steps.surplus(tally, 2)
            if k < own_k:
                month = plain(played + facts.get("other_games", 0))
                why = f"K × games in a month may not pass {MOST_K_TIMES_GAMES}, so K {plain(own_k)} is too much."
                yield Step("Limit K", f"{MOST_K_TIMES_GAMES} ÷ {month}, rounded down = {plain(k)}", why)
            yield steps.times_k(k, hundredths / 100, 2, change, 2)
            why = "Once for the month, with a half going away from zero."
            yield Step("Round the change", f"{signed(change, 2)} becomes {signed(reached - start, 0)}", why)
            yield steps.new_rating(start, reached, 0)
            if reached < LOWEST:
                yield Step("Off the list", f"{fixed(reached)} is under {LOWEST}", "The player becomes unrated.")

        def explain() -> Working:
            assumed = facts.get("k", self.k) is None
            used = f"K {plain(own_k)}{' (assumed)' * assumed}" + f", limited to {plain(k)}" * (k < own_k)
            notes = [f"K {plain(own_k)} is assumed from the rating. Juniors and new players often have 40."]
            all_steps = list(working()) if lines else steps.unchanged(start, skipped, 2)
            return Working(all_steps, used, notes * assumed + [_OFF_THE_LIST] * (reached < LOWEST))

        new = reached if reached >= LOWEST else None
        return Result(start, new, change, tally, tuple(lines), skipped, facts, explain)

    def _expectation(self, start: float, lines: Sequence[Line], tally: Tally) -> Iterator[Step]:
        alike, gap = steps.one_opponent(lines), lines[0].gap or 0
        limited = self._limited(start, gap)
        if alike:
            yield steps.gap(lines[0])
        if wide := sum(abs(line.gap or 0) > GAP_LIMIT for line in lines):
            where = f"This affects {steps.which_games(wide, lines)}."
            if self._limited(start, GAP_LIMIT + 1) > GAP_LIMIT:
                yield Step("No 400-point limit", "", f"From {NO_LIMIT_FROM} up, the whole gap counts. {where}")
            else:
                arithmetic = f"{plain(gap)} counts as {plain(limited)}" if alike else ""
                yield Step("The 400-point rule", arithmetic, f"No gap counts as more than {GAP_LIMIT}. {where}")
        if alike:
            side = "lower" if gap > 0 else "higher"
            looked_up = f"A gap of {band(expected_percent(limited))}, as the {side} rated"
            yield from steps.expected_alike(lines[0], tally, 2, looked_up, "From FIDE’s table 8.1.2.")
        else:
            yield steps.expected_total(lines, tally, 2, "Each game’s is read from FIDE’s table 8.1.2.")


def _performance_parts(result: Result) -> tuple[float, int, int]:
    percent = int(rounded(100 * result.tally.score / result.tally.games))
    return rounded(performance.average_opponent(result.lines)), difference(percent), percent


def _first_rating(player: AnyPlayer, games: Sequence[Game[float]], skipped: Sequence[Skipped]) -> Result:
    lines = tuple(Line(game, None, None, POINTS[game.result], None) for game in games)
    tally = played, score, _ = Tally.of(lines)
    total = fsum([game.opponent * game.weight for game in games])
    average = (total + 2 * FIRST_OPPONENT) / (played + 2)
    percent = int(rounded(100 * (score + 1) / (played + 2)))
    earned = rounded(average + difference(percent))
    qualifies = played >= FIRST_GAMES and score > 0

    def working() -> Iterator[Step]:
        yield from steps.games_and_score(lines, skipped, tally)
        if not qualifies:
            yield Step("No rating yet", f"{plain(score)} from {count(played, 'game')}", _TOO_FEW)
            return
        yield Step(
            "Average opponent",
            f"({plain(total)} + 2 × {FIRST_OPPONENT}) ÷ ({plain(played)} + 2) = {plain(average, 2)}",
            f"Two draws against {FIRST_OPPONENT} are added to the real games.",
        )
        arithmetic = f"({plain(score)} + 1) ÷ ({plain(played)} + 2) = {percent}%"
        yield Step("Percentage", arithmetic, f"FIDE’s table 8.1.1 makes that {signed(difference(percent), 0)}.")
        yield Step("First rating", f"{plain(average, 2)} + {term(difference(percent))} = {fixed(earned)}")
        if earned > HIGHEST_FIRST:
            yield Step("The highest first rating", f"{fixed(earned)} becomes {HIGHEST_FIRST}")
        if earned < LOWEST:
            yield Step("Not on the list", f"{fixed(earned)} is under {LOWEST}", "The player stays unrated.")

    new = min(earned, HIGHEST_FIRST) if qualifies and earned >= LOWEST else None
    notes = [] if new else [_OFF_THE_LIST if qualifies else _TOO_FEW]

    def explain() -> Working:
        return Working(list(working()), "the rules for a first rating", notes)

    return Result(None, new, None, tally, lines, skipped, player.facts, explain)


STANDARD = Fide("fide", "FIDE standard")
RAPID = Fide("fide-rapid", "FIDE rapid and blitz", rapid=True)
