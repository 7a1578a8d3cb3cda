"""Glicko-2, by Glickman's published algorithm, for one rating period."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import exp, fsum, log, pi, sqrt

from calculator.inputs import Input, Number, Scope
from calculator.model import (
    POINTS,
    AnyPlayer,
    Facts,
    Figure,
    Game,
    InputError,
    Line,
    Match,
    Player,
    Result,
    Skipped,
    Stakes,
    Step,
    Tally,
    Working,
)
from calculator.numbers import fixed, plain, signed, term
from calculator.systems import performance, steps
from calculator.systems.base import About, System, rated, start_input
from calculator.systems.curves import balance, logistic, root

SCALE = 173.7178
NEW_RD, USUAL_VOLATILITY = 350, 0.06
# Against far-off opponents the games' information reaches zero, and v would divide by it.
_LEAST_INFORMATION = 1e-30
_WILDEST_CHANGE = 1e6

_RD, _VOLATILITY = Number(1, 500, "80"), Number(0.001, 0.5, "0.06")
_NEWCOMER = f"A newcomer has {NEW_RD}."
_INPUTS = (
    Input(
        "rd",
        "Your RD",
        _RD,
        Scope.PLAYER,
        f"Rating deviation. {_NEWCOMER}",
        missing=f"Enter your RD (rating deviation). {_NEWCOMER}",
        column="RD",
        aliases=("Rating deviation", "Deviation"),
        places=2,
    ),
    Input(
        "opponent_rd",
        "Opponent’s RD",
        _RD,
        Scope.GAME,
        f"Each opponent needs an RD. {_NEWCOMER}",
        missing=f"Enter your opponent’s RD (rating deviation). {_NEWCOMER}",
        column="RD",
        aliases=("Rating deviation", "Deviation"),
        opponents="rd",
    ),
    start_input(1500),
    Input(
        "volatility",
        "Volatility",
        _VOLATILITY,
        Scope.PLAYER,
        "How erratic your results are.",
        f"{USUAL_VOLATILITY}",
        rare=True,
        column="Volatility",
        places=6,
    ),
    Input("tau", "Tau", Number(0.1, 2, "0.5"), Scope.SETTING, "How fast volatility may change.", "0.5", rare=True),
)


def _fact(facts: Facts, name: str) -> float:
    if name not in facts:
        raise InputError(f"Glicko-2 needs {name}", name)
    return float(facts[name])


def _trust(game: Game[float]) -> float:
    """Glickman's g: an uncertain opponent counts for less."""
    return 1 / sqrt(1 + 3 * (_fact(game.facts, "opponent_rd") / SCALE / pi) ** 2)


def _new_variance(phi: float, sigma: float, tau: float, v: float, surplus: float) -> float:
    """The new volatility, squared."""
    variance, spread, swing = sigma * sigma, phi * phi + v, (v * surplus) ** 2
    # Volatility seldom moves far, and then one step from the old value lands within 1e-6 of the root.
    step = tau * tau * variance * (swing - spread - variance) / (2 * (spread + variance) ** 2)
    if -5e-4 < step < 5e-4 and tau * tau * variance < 1e-3 * spread:
        return variance * exp(step)
    a = log(variance)

    def f(x: float) -> float:
        grown = exp(x)
        return grown * (swing - spread - grown) / (2 * (spread + grown) ** 2) - (x - a) / (tau * tau)

    # The first term of f is never below −½, so with tau at most 2 one step down always brackets the root.
    b = log(swing - spread) if swing > spread else a - tau * max(1, tau / 2)
    return exp(root(f, (a, f(a)), (b, f(b)), 1e-6))


def _new_phi_squared(phi: float, variance: float, v: float) -> float:
    return 1 / (1 / (phi * phi + variance) + 1 / v)


@dataclass(frozen=True)
class Glicko2(System):
    tau: float = 0.5
    start: float = 1500

    about = About(
        "Glicko-2",
        "Glickman’s published algorithm, with the games entered as one rating period.",
        "The example in his paper, which at full precision gives 1464.0507, RD 151.5165 and volatility 0.059996.",
        "The rules that Lichess and Chess.com add, so it does not match either site.",
    )
    no_score_needed = "Glicko-2 has no score needed: its change depends on which games were won."

    @property
    def inputs(self) -> Sequence[Input]:
        return _INPUTS

    def event_settings(self) -> str:
        return f"tau {plain(self.tau)}; RD {NEW_RD} and volatility {USUAL_VOLATILITY} unless the list gives them"

    def newcomer(self, facts: Facts) -> AnyPlayer:
        return Player(self.start, facts)

    def opponent_note(self, game: Game[float]) -> str:
        return f"The opponent’s volatility is assumed to be {USUAL_VOLATILITY}."

    def expected(self, player: Player[float], game: Game[float]) -> float:
        return logistic(_trust(game) * (player.rating - game.opponent) / SCALE)

    def stakes(self, player: Player[float], game: Game[float]) -> Stakes:
        trust = _trust(game)
        odds = trust * (player.rating - game.opponent) / SCALE
        expected = logistic(odds)
        v = 1 / max(trust * trust * expected * logistic(-odds), _LEAST_INFORMATION)
        phi, sigma = _fact(player.facts, "rd") / SCALE, player.facts.get("volatility", USUAL_VOLATILITY)
        changes = []
        for score in POINTS.values():
            surplus = trust * (score - expected)
            variance = _new_variance(phi, sigma, self.tau, v, surplus)
            changes.append(SCALE * _new_phi_squared(phi, variance, v) * surplus)
        return Stakes(expected, *changes)

    def performance(self, result: Result) -> float | None:
        terms = [(_trust(line.game), line.game.opponent) for line in result.lines]
        return balance(
            result.lines,
            lambda rating: [trust * (rating - opponent) / SCALE for trust, opponent in terms],
            performance.average_opponent(result.lines),
            [trust * line.game.weight for (trust, _), line in zip(terms, result.lines, strict=True)],
        )

    def rate_event(self, players: Sequence[AnyPlayer], matches: Sequence[Match]) -> list[Result]:
        return super().rate_event([Player(rating, {"rd": NEW_RD, **facts}) for rating, facts in players], matches)

    def _rate(self, player: AnyPlayer, games: Sequence[Game[float]], skipped: Sequence[Skipped]) -> Result:
        start, rd = rated(player), _fact(player.facts, "rd")
        phi, sigma = rd / SCALE, player.facts.get("volatility", USUAL_VOLATILITY)
        trusts = [_trust(game) for game in games]
        odds = [trust * (start - game.opponent) / SCALE for trust, game in zip(trusts, games, strict=True)]
        terms = list(zip(games, trusts, map(logistic, odds), odds, strict=True))
        information = fsum([game.weight * g * g * e * logistic(-x) for game, g, e, x in terms])
        surpluses = [game.weight * g * (POINTS[game.result] - e) for game, g, e, _ in terms]
        v, surplus = 1 / max(information, _LEAST_INFORMATION), fsum(surpluses)
        variance = _new_variance(phi, sigma, self.tau, v, surplus) if games else sigma * sigma
        new_sigma, new_phi = sqrt(variance), sqrt(_new_phi_squared(phi, variance, v))
        factor, new_rd = SCALE * new_phi**2, SCALE * new_phi
        new = start + factor * surplus
        if abs(new - start) > _WILDEST_CHANGE:
            raise InputError(
                "These results are too far from what the ratings predict for Glicko-2 to give a usable rating. "
                "Check the ratings, or rate fewer games at a time"
            )
        lines = tuple(
            Line(game, game.opponent - start, e, POINTS[game.result], factor * own)
            for (game, _, e, _), own in zip(terms, surpluses, strict=True)
        )
        tally = Tally.of(lines)
        carry = {"rd": _RD.nearest(new_rd), "volatility": _VOLATILITY.nearest(new_sigma)}

        def working() -> Iterator[Step]:
            yield from steps.games_and_score(lines, skipped, tally)
            yield Step(
                "Change the scale", f"φ = {plain(rd)} ÷ {SCALE} = {plain(phi, 6)}", "φ is RD in Glicko-2’s units."
            )
            grown = f"{plain(phi, 6)}² + {fixed(new_sigma, 6)}²"
            if not lines:
                why = "With no games the rating stays, and only its uncertainty grows."
                yield Step("New RD", f"{SCALE} × √({grown}) = {fixed(new_rd, 2)}", why)
                return
            yield from _expectation(lines, tally, trusts[0])
            why = "The smaller v is, the more these games tell."
            yield Step("Variance", f"v = 1 ÷ sum of g² × E × (1 − E) = {plain(v, 6)}", why)
            yield Step("Score less expected", f"U = sum of g × (score − E) = {signed(surplus, 6)}")
            why = f"Found by Glickman’s iteration from v, U and tau {plain(self.tau)}. Surprising results raise it."
            yield Step("New volatility", f"{plain(sigma, 6)} becomes {fixed(new_sigma, 6)}", why)
            arithmetic = f"φ′ = 1 ÷ √(1 ÷ ({grown}) + 1 ÷ {plain(v, 6)}) = {plain(new_phi, 6)}"
            yield Step("New RD", arithmetic, f"Times {SCALE}, that is an RD of {fixed(new_rd, 2)}.")
            yield Step("Change", f"{SCALE} × {plain(new_phi, 6)}² × {term(surplus, 6)} = {signed(new - start, 2)}")
            yield steps.new_rating(start, new, 2)

        def explain() -> Working:
            likely = f"{fixed(new - 2 * new_rd)} to {fixed(new + 2 * new_rd)}"
            figures = [
                Figure("new-rd", "New RD", fixed(new_rd, 2)),
                Figure("new-volatility", "Volatility", fixed(new_sigma, 6)),
                Figure("likely-range", "Likely range", likely, "The rating ± 2 RD."),
            ]
            held = carry != {"rd": new_rd, "volatility": new_sigma}
            note = f"For next time, use RD {plain(carry['rd'], 2)} and volatility {plain(carry['volatility'], 6)}"
            used = f"RD {plain(rd)}, volatility {plain(sigma, 6)}, tau {plain(self.tau)}"
            return Working(list(working()), used, [f"{note}, the nearest within the limits."] * held, figures)

        return Result(start, new, new - start, tally, lines, skipped, carry, explain)


def _expectation(lines: Sequence[Line], tally: Tally, trust: float) -> Iterator[Step]:
    why = "An opponent whose rating is uncertain counts for less."
    rd = lines[0].game.facts["opponent_rd"]
    if steps.one_opponent(lines) and all(line.game.facts["opponent_rd"] == rd for line in lines):
        yield Step(
            "Weigh the opponent", f"g = 1 ÷ √(1 + 3 × ({plain(rd)} ÷ {SCALE})² ÷ π²) = {plain(trust, 6)}", why
        )
        arithmetic = f"E = 1 ÷ (1 + e^({plain(trust, 6)} × {term(lines[0].gap or 0)} ÷ {SCALE}))"
        yield from steps.expected_alike(lines[0], tally, 4, arithmetic, "The gap is scaled by that weight.")
        return
    each = f": {', '.join(fixed(_trust(line.game), 4) for line in lines)}" if len(lines) <= 12 else ""
    yield Step("Weigh each opponent", f"g = 1 ÷ √(1 + 3 × (RD ÷ {SCALE})² ÷ π²){each}", why)
    yield steps.expected_total(lines, tally, 4, f"Each game’s is E = 1 ÷ (1 + e^(g × gap ÷ {SCALE})).")


GLICKO2 = Glicko2("glicko2", "Glicko-2")
