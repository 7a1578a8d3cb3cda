"""FIDE standard, rapid and blitz ratings."""

from collections.abc import Sequence
from typing import TypeAlias

from calculator.inputs import COUNT, K_FACTOR, K_HEADINGS, THOUSANDS, Input, Number, Scope
from calculator.messages import Message
from calculator.model import AnyGame, AnyPlayer, Game, Player
from calculator.numbers import plain
from calculator.systems.base import Result, System, Working
from calculator.systems.declaration import About, Scale, Traits
from calculator.systems.fide import rules, working

_Record: TypeAlias = rules.Change | rules.FirstRating

_USUAL_K = {"usual": rules.USUAL_K, "masters": rules.MASTERS_K, "rating": rules.MASTERS_FROM}
_K_PLACEHOLDER = Message("{usual}, or {masters} from {rating}", **_USUAL_K)
_INPUTS = (
    Input(
        "k",
        Message("K-factor"),
        K_FACTOR,
        Scope.SETTING,
        hint=Message(
            "As on the FIDE profile: 10 after ever reaching 2400; otherwise 40 for the first 30 games, or "
            "under 2300 until the end of the year of turning 18; otherwise 20."
        ),
        placeholder=_K_PLACEHOLDER,
        column=Message("K"),
        aliases=K_HEADINGS,
        personal=True,
    ),
    Input(
        "opponent_k",
        Message("Opponent’s K-factor"),
        K_FACTOR,
        Scope.OPPONENT,
        placeholder=_K_PLACEHOLDER,
        rare=True,
        opponents="k",
    ),
    Input(
        "other_games",
        Message("Games left out this month"),
        COUNT,
        Scope.PLAYER,
        hint=Message(
            "FIDE rounds once a month, so enter all of a month’s games together. For a look at only some of them, "
            "count the rest here, as K × games may not pass {most}.",
            most=rules.MOST_K_TIMES_GAMES,
        ),
        placeholder=plain(0),
        rare=True,
    ),
)
_TRAITS = Traits(
    opponent_assumed=Message("The opponent’s K is assumed to be {usual}, or {masters} from {rating}.", **_USUAL_K),
)
_LOPSIDED = Message(
    "The gap is {gap} or more, with a player above {rating}", gap=rules.LOPSIDED_GAP, rating=rules.LOPSIDED_ABOVE
)


class Fide(System[rules.Settings, _Record]):
    about = About(
        title=Message("FIDE"),
        rules=Message(
            "Handbook B.02, in force from March 2024 and amended on 1 October 2025, as read in October 2026."
        ),
        checked=Message(
            "26 event changes and a first rating published by FIDE, and 34 new ratings and performances from "
            "arbiters’ reports, all matched. No published rapid or blitz case was found."
        ),
        leaves_out=Message(
            "Your history, which sets K, so you enter it. FIDE rounds once a month, so enter a month’s games "
            "together. A first rating uses only the games entered."
        ),
        tables=working.TABLES,
    )
    scale = Scale(
        Number(rules.LOWEST, 10_000, example=1800, groups=THOUSANDS, whole=True),
        hint=Message("Or write unrated."),
        rates_unrated=True,
        unrated_below=True,
        too_low=Message(
            "FIDE’s list starts at {lowest}, and anyone lower is unrated. "
            "Write unrated, or for a club or national rating choose a plain Elo system",
            lowest=rules.LOWEST,
        ),
        rating_places=0,
        expected_places=working.PLACES,
        list_places=0,
    )

    @property
    def traits(self) -> Traits:
        return _TRAITS

    def apply_rules(self, player: AnyPlayer, games: Sequence[Game[float]]) -> _Record:
        own_games = [rules.Game(game.opponent, game.result, game.weight) for game in games]
        return rules.rate(self.settings, rules.Player(player.rating, **player.facts), own_games)

    def expected(self, player: Player[float], game: Game[float]) -> float:
        return rules.percent_expected(self.settings, player.rating, game.opponent) / 100

    def performance(self, record: _Record) -> float:
        return rules.performance(record).rating

    def explain(self, result: Result[_Record]) -> Working:
        return working.explain(self.settings, result)

    def describe(self) -> Message:
        if self.settings.k is not None:
            return Message("K {k} unless the list gives one", k=self.settings.k)
        return Message("K assumed to be {usual}, or {masters} from {rating}, unless the list gives one", **_USUAL_K)

    def why_not(self, rating: float | None, game: AnyGame) -> Message:
        reason = super().why_not(rating, game)
        if reason or rating is None or game.opponent is None:
            return reason
        return _LOPSIDED if rules.is_lopsided(self.settings, rating, game.opponent) else reason


STANDARD = Fide("fide", Message("FIDE standard"), rules.Settings(), _INPUTS)
RAPID = Fide("fide-rapid", Message("FIDE rapid and blitz"), rules.Settings(rapid=True), _INPUTS)
