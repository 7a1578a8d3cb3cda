"""US Chess ratings, after Glickman and Doan's description of the system."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from calculator.inputs import COUNT, THOUSANDS, Choice, Input, Number, Scope, Tick
from calculator.model import (
    AnyPlayer,
    Facts,
    Figure,
    Game,
    Match,
    Player,
    Result,
    Skipped,
    Stakes,
    Step,
    Tally,
    Working,
)
from calculator.numbers import count, fixed, plain
from calculator.systems import performance, steps
from calculator.systems.base import About, System, start_input
from calculator.systems.uschess_formulas import (
    ADULT_AGE,
    BONUS_THRESHOLD_SINCE_2025,
    ESTABLISHED,
    HIGHEST_SPECIAL,
    LOWEST,
    PER_YEAR,
    Formula,
    Record,
    after_one_game,
    by_special_formula,
    by_standard_formula,
    expected_score,
)

_RATING = Number(LOWEST, 10_000, "1500", THOUSANDS)
_INPUTS = (
    Input(
        "prior_games",
        "Prior games",
        COUNT,
        Scope.PLAYER,
        "Rated games before this event.",
        f"{ESTABLISHED} or more",
        column="Prior games",
    ),
    start_input(ADULT_AGE * PER_YEAR, _RATING),
    Input(
        "floor",
        "Rating floor",
        Number(LOWEST, HIGHEST_SPECIAL, "1400", THOUSANDS),
        Scope.PLAYER,
        "Your peak established rating less 200, rounded down to a hundred, from 1200 to 2100.",
        "none",
        rare=True,
        column="Floor",
    ),
    Input(
        "history",
        "History",
        Choice((("mixed", "Mixed results"), ("all-wins", "All wins"), ("all-losses", "All losses")), "mixed"),
        Scope.PLAYER,
        "Whether every earlier rated game went the same way.",
        rare=True,
        column="History",
    ),
    Input(
        "age",
        "Age",
        Number(2, 120, "12"),
        Scope.PLAYER,
        "Only if you are unrated.",
        f"{ADULT_AGE} or over",
        rare=True,
    ),
    Input("dual", "Dual-rated event", Tick(), Scope.SETTING, "This lowers K above 2200.", rare=True),
)


@dataclass(frozen=True)
class UsChess(System):
    dual: bool = False
    start: float = ADULT_AGE * PER_YEAR
    # Within an event: opponents count at their ratings from the first pass.
    second_pass: bool = False

    about = About(
        "US Chess",
        "Glickman and Doan’s description, with the bonus threshold of 10 in force since 1 January 2025.",
        "208 results published from August 2025 to May 2026, all matched to 0.01: 45 with nothing assumed, the "
        "rest once a few unpublished floors, histories and starting ratings were filled in. No published case "
        "of the dual-rated K was found, and the bonus rule for exactly three games has one source.",
        "Floors, which depend on your history, so you enter them; and starting ratings converted from other "
        "lists. One player alone gets an estimate, which missed by a median of 2.8 points, and by more than 12 "
        "one time in ten.",
    )
    rating = _RATING
    rating_hint = "Or write unrated."
    rates_unrated = True
    no_opponent_change = "Your opponent’s change depends on their own history, so it cannot be given here."
    not_exact_alone = (
        "US Chess rates everyone twice, so the official figure depends on your opponents’ other games. It is "
        "usually within a few points of this one. Here every opponent counts as a different person."
    )

    @property
    def inputs(self) -> Sequence[Input]:
        return _INPUTS

    def event_settings(self) -> str:
        return f"two passes, {self._used()}; established unless the list gives prior games"

    def newcomer(self, facts: Facts) -> AnyPlayer:
        return Player(self.start, {**facts, "prior_games": 0})

    def expected(self, player: Player[float], game: Game[float]) -> float:
        return expected_score(Record.of(player), game.opponent)

    def stakes(self, player: Player[float], game: Game[float]) -> Stakes:
        record, floor = Record.of(player), _floor(player)
        changes = [max(end, floor) - record.rating for end in after_one_game(record, game.opponent, self.dual)]
        return Stakes(expected_score(record, game.opponent), *changes)

    def performance(self, result: Result) -> float | None:
        return performance.exact(result, 400)

    def other_performances(self, result: Result) -> Sequence[Figure]:
        return [performance.linear_figure(result, 400)]

    def rate_event(self, players: Sequence[AnyPlayer], matches: Sequence[Match]) -> list[Result]:
        records = [Record.of(player) for player in players]
        strengths = [record.rating for record in records]
        if any(record.prior == 0 for record in records):
            strengths = [
                max(LOWEST, by_special_formula(record, 1, games).rating) if record.prior == 0 else record.rating
                for record, games in zip(records, self._games(strengths, players, matches), strict=True)
            ]
        strengths = [
            max(LOWEST, self._formula(record, games).rating)
            for record, games in zip(records, self._games(strengths, players, matches), strict=True)
        ]
        final = self.using(second_pass=True)
        return list(map(final.rate, players, self._games(strengths, players, matches)))

    def _used(self) -> str:
        return f"bonus threshold {BONUS_THRESHOLD_SINCE_2025}{', dual rated' * self.dual}"

    def _formula(self, record: Record, games: Sequence[Game[float]]) -> Formula:
        if not games:
            return Formula(record.rating, (), Tally.of(()), lambda: iter(()))
        if record.special:
            return by_special_formula(record, record.effective, games)
        return by_standard_formula(record, games, self.dual)

    def _rate(self, player: AnyPlayer, games: Sequence[Game[float]], skipped: Sequence[Skipped]) -> Result:
        record, floor = Record.of(player), _floor(player)
        start, formula = record.rating, self._formula(record, games)
        lines, tally = tuple(formula.lines), formula.tally
        new = max(formula.rating, floor) if games else start

        def working() -> Iterator[Step]:
            if player.rating is None:
                why = f"An unrated player starts from {PER_YEAR} × age, counting no age past {ADULT_AGE}."
                yield Step("Starting rating", f"{PER_YEAR} × {plain(start / PER_YEAR)} = {plain(start)}", why)
            if self.second_pass:
                why = "Everyone is rated once from the old ratings. Opponents count here at what that gave them."
                yield Step("The second pass", "", why)
            yield from steps.games_and_score(lines, skipped, tally)
            prior, most = plain(record.prior), plain(record.most_effective, 4)
            yield Step(
                "Effective games",
                f"The lesser of {prior} and {most} = {plain(record.effective, 4)}",
                "The prior games, but at most 50 ÷ √(0.662 + 0.00000739 × (2569 − rating)²), or 50 above 2355.",
            )
            yield from formula.steps()
            if new > formula.rating:
                arithmetic = f"{fixed(formula.rating, 2)} becomes {plain(floor)}"
                yield Step("Apply the floor", arithmetic, "No result is below the player’s floor, or below 100.")
            yield steps.new_rating(start, new, 2)

        def explain() -> Working:
            assumed = player.rating is not None and "prior_games" not in player.facts
            prior = "an established rating (assumed)" if assumed else count(record.prior, "prior game")
            used = f"{prior}, {'special' if record.special else 'standard'} formula, floor {plain(floor)}"
            all_steps = list(working()) if games else steps.unchanged(start, skipped, 2)
            return Working(all_steps, f"{used}, {self._used()}")

        return Result(start, new, new - start, tally, lines, skipped, _carry(player, record, tally), explain)


def _floor(player: AnyPlayer) -> float:
    return float(player.facts.get("floor", LOWEST))


def _carry(player: AnyPlayer, record: Record, tally: Tally) -> Facts:
    """A blank count of games means established, and stays blank."""
    facts = {name: value for name, value in player.facts.items() if name != "history"}
    if record.prior == 0 or "prior_games" in facts:
        facts["prior_games"] = min(record.prior + tally.games, COUNT.high)
    for history, score in ("all-wins", tally.games), ("all-losses", 0):
        if tally.score == score and (record.history == history or (record.prior == 0 and tally.games)):
            facts["history"] = history
    return facts


US_CHESS = UsChess("uschess", "US Chess")
