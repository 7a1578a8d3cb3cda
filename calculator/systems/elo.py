"""Plain Elo. Its profiles differ only in the largest gap that they count."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from math import fsum
from operator import attrgetter
from typing import Self

from calculator.inputs import K_FACTOR, RATING, THOUSANDS, Choice, Input, Number, Scope
from calculator.model import (
    NO_FACTS,
    OPPOSITE,
    AnyPlayer,
    Facts,
    Figure,
    Game,
    Line,
    Match,
    Player,
    Result,
    Skipped,
    Stakes,
    Tally,
    Working,
)
from calculator.systems import performance
from calculator.systems.base import About, System, rated, start_input
from calculator.systems.curves import LN10, logistic
from calculator.systems.elo_working import Rules, explain


@cache
def _inputs(cap: float) -> tuple[Input, ...]:
    return (
        Input(
            "k",
            "K-factor",
            K_FACTOR,
            Scope.SETTING,
            "The most that one game can move a rating.",
            "20",
            slider=(8, 64),
            column="K",
        ),
        Input(
            "order",
            "How to rate the games",
            Choice(
                (
                    ("start", "One event: from starting ratings"),
                    ("running", "A ladder: game by game"),
                ),
                default="start",
            ),
            Scope.SEQUENCE,
            "A tournament is one event. A long run of games is a ladder.",
            rare=True,
        ),
        Input(
            "opponent_k",
            "Opponent’s K-factor",
            K_FACTOR,
            Scope.DUEL,
            placeholder="same as yours",
            rare=True,
            opponents="k",
        ),
        Input(
            "advantage",
            "Your advantage",
            Number(-1000, 1000, "35", THOUSANDS),
            Scope.DUEL,
            "Rating points for first move, home table or a handicap. Negative if it is your opponent’s.",
            "0",
            rare=True,
            signed=True,
        ),
        start_input(Elo.start),
        Input(
            "draw",
            "Draw value",
            Number(0, 1, "0.5 or 1/3", fractions=True),
            Scope.SETTING,
            "A draw’s share of a win, from 0 to 1. League points (3-1-0) are not a draw value.",
            "0.5",
            rare=True,
        ),
        Input(
            "cap",
            "Gap cap",
            Number(0, 5000, "400", THOUSANDS),
            Scope.SETTING,
            "The largest rating gap that counts. 0 is no cap.",
            f"{cap:g}" if cap else "none",
            rare=True,
        ),
        Input(
            "scale",
            "Scale",
            Number(50, 2000, "400", THOUSANDS),
            Scope.SETTING,
            "The gap that makes the odds ten to one.",
            "400",
            rare=True,
        ),
        Input("floor", "Rating floor", RATING, Scope.SETTING, "No rating falls below it.", "none", rare=True),
    )


@dataclass(frozen=True)
class Elo(System):
    suits: str = ""
    k: float = 20
    draw: float = 0.5
    cap: float = 0
    scale: float = 400
    floor: float | None = None
    order: str = "start"
    start: float = 1500

    about = About(
        "Plain Elo",
        "Elo’s logistic formula. The profiles are house presets, not any federation’s rules.",
        "Independent arithmetic.",
        "Everything that a federation adds, so it will not match a federation’s list.",
    )
    group = "Plain Elo"
    rating_places = change_places = 1
    rates_teams = True

    @property
    def inputs(self) -> Sequence[Input]:
        return _inputs(self.cap)

    def from_start(self) -> Self:
        return replace(self, order="start")

    def can_overshoot(self) -> bool:
        return self.order != "running"

    def event_settings(self) -> str:
        rules = self._rules(self.k)
        return rules.in_words() + ("" if rules.ladder else ", from starting ratings")

    def newcomer(self, facts: Facts) -> AnyPlayer:
        return Player(self.start, facts)

    def expected(self, player: Player[float], game: Game[float]) -> float:
        return self._expected(game.opponent - player.rating - game.facts.get("advantage", 0))

    def stakes(self, player: Player[float], game: Game[float]) -> Stakes:
        rating, facts = player
        stakes = Stakes.at(facts.get("k", self.k), self.expected(player, game), self.draw)
        if self.floor is None:
            return stakes
        return Stakes(stakes.expected, *[self._moved(rating, change) - rating for change in stakes[1:]])

    def performance(self, result: Result) -> float | None:
        # A stronger partner or an advantage is worth the same as a weaker opponent.
        opponents = [
            game.opponent - game.facts.get("partners", 0) - game.facts.get("advantage", 0)
            if game.facts
            else game.opponent
            for game, *_ in result.lines
        ]
        return performance.exact(result, self.scale, opponents)

    def other_performances(self, result: Result) -> Sequence[Figure]:
        return [performance.linear_figure(result, self.scale)]

    def rate_event(self, players: Sequence[AnyPlayer], matches: Sequence[Match]) -> list[Result]:
        ratings = [rated(player) for player in players]
        ks = [player.facts.get("k", self.k) for player in players]
        lines: list[list[Line]] = [[] for _ in players]
        ladder = self.order == "running"
        for _, at_once in groupby(matches, attrgetter("number")) if ladder else [(0, matches)]:
            moves: dict[int, float] = {}
            for member, game in _games(at_once, ratings):
                line = self._line(ratings[member], ks[member], game)
                lines[member].append(line)
                if ladder:
                    moves[member] = moves.get(member, 0) + (line.change or 0)
            for member, change in moves.items():
                ratings[member] = self._moved(ratings[member], change)
        return [
            self._result(player, own, (), rating if ladder else None)
            for player, own, rating in zip(players, lines, ratings, strict=True)
        ]

    def _rate(self, player: AnyPlayer, games: Sequence[Game[float]], skipped: Sequence[Skipped]) -> Result:
        rating, k = rated(player), player.facts.get("k", self.k)
        if self.order != "running":
            return self._result(player, [self._line(rating, k, game) for game in games], skipped, None)
        lines = []
        for game in games:
            lines.append(self._line(rating, k, game))
            rating = self._moved(rating, lines[-1].change or 0)
        return self._result(player, lines, skipped, rating)

    def _rules(self, k: float) -> Rules:
        return Rules(k, self.draw, self.cap, self.scale, self.floor, self.order == "running")

    def _expected(self, gap: float) -> float:
        if self.cap:
            gap = max(-self.cap, min(self.cap, gap))
        return logistic(-gap * LN10 / self.scale)

    def _line(self, rating: float, k: float, game: Game[float]) -> Line:
        opponent, result, weight, facts, _ = game
        gap = counted = opponent - rating
        if facts:
            gap -= facts.get("partners", 0)
            counted = gap - facts.get("advantage", 0)
        expected = self._expected(counted)
        score = 1.0 if result == "win" else 0.0 if result == "loss" else self.draw
        return Line(game, gap, expected, score, k * weight * (score - expected))

    def _moved(self, rating: float, change: float) -> float:
        """A floor stops a fall, but lifts nobody who was already below it."""
        return rating + change if self.floor is None else max(rating + change, min(rating, self.floor))

    def _result(
        self, player: AnyPlayer, lines: Sequence[Line], skipped: Sequence[Skipped], reached: float | None
    ) -> Result:
        """`reached` is where a ladder has already taken the rating."""
        start, k, tally = rated(player), player.facts.get("k", self.k), Tally.of(lines)
        earned = k * (tally.score - tally.expected)
        new = self._moved(start, earned) if reached is None else reached

        def working() -> Working:
            return explain(self._rules(k), start, new, earned, tally, lines, skipped)

        return Result(start, new, new - start, tally, tuple(lines), skipped, player.facts, working)


def _games(matches: Iterable[Match], ratings: Sequence[float]) -> Iterator[tuple[int, Game[float]]]:
    """Each player's side of each match. A team plays at its average rating."""
    for _, white, black, result, weight, _ in matches:
        if len(white) == len(black) == 1:
            yield white[0], Game(ratings[black[0]], result, weight, NO_FACTS, black)
            yield black[0], Game(ratings[white[0]], OPPOSITE[result], weight, NO_FACTS, white)
            continue
        for side, other, outcome in (white, black, result), (black, white, OPPOSITE[result]):
            own, theirs = (fsum(ratings[member] for member in team) / len(team) for team in (side, other))
            for member in side:
                facts = {"partners": own - ratings[member]} if len(side) > 1 else NO_FACTS
                yield member, Game(theirs, outcome, weight, facts, other)


PROFILES = (
    Elo("standard", "Standard Elo", "board-game ladders, club nights, a community’s own list"),
    Elo("chess-club", "Chess club", "a quick figure for club chess", cap=400),
    Elo("go-club", "Go club", "a simple Go ladder, where strengths lie far apart", cap=600),
    Elo("tabletop", "Tabletop tournament", "Swiss or league events with a mixed field", cap=500),
    Elo("online-arena", "Online arena", "fast online pools, with large gaps squeezed most", cap=350),
)
