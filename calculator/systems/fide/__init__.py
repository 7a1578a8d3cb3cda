"""FIDE standard, rapid and blitz ratings."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Self, TypeAlias

from calculator.i18n.messages import Message
from calculator.inputs import BORN, COUNT, K_FACTOR, K_HEADINGS, PRIOR_HEADINGS, THOUSANDS, Input, Number, Scope
from calculator.model import AnyGame, AnyPlayer, Game, GameResult, Player
from calculator.numbers import plain
from calculator.systems.base import Alternative, Figure, Goals, Result, System, Working
from calculator.systems.declaration import Scale, Traits
from calculator.systems.fide import k_factor, norms, norms_working, rules, working
from calculator.systems.fide.about import ABOUT

_Record: TypeAlias = rules.Change | rules.FirstRating

_USUAL_K = {"usual": rules.USUAL_K, "masters": rules.MASTERS_K, "rating": rules.MASTERS_FROM}
_K_PLACEHOLDER = Message("{usual}, or {masters} from {rating}", **_USUAL_K)
_INPUTS = (
    Input(
        "k",
        Message("K-factor"),
        K_FACTOR,
        Scope.SETTING,
        hint=Message("It is on your FIDE profile. If you are not sure, leave it blank."),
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
            "FIDE rounds once a month, so enter all of a month’s games together. If you leave some out, say how "
            "many here, because FIDE lowers K when K × games is over {most}.",
            most=rules.MAX_K_TIMES_GAMES,
        ),
        placeholder=plain(0),
        rare=True,
    ),
    Input(
        "peak",
        Message("Peak"),
        Number(0, 10_000, example=2310, groups=THOUSANDS),
        Scope.LISTED,
        column=Message("Peak"),
        aliases=(
            "Peak rating",
            "Peak Elo",
            "Highest rating",
            "Höchste Elo",
            "Meilleur Elo",
            "Elo máximo",
            "Rating máximo",
        ),
    ),
    Input(
        "prior_games",
        Message("Prior games"),
        COUNT,
        Scope.LISTED,
        column=Message("Prior games"),
        aliases=PRIOR_HEADINGS,
    ),
    BORN,
)
_TRAITS = Traits(
    opponent_assumed=Message("The opponent’s K is assumed to be {usual}, or {masters} from {rating}.", **_USUAL_K),
)
_LOPSIDED = Message(
    "The gap is {gap} or more, with a player above {rating}", gap=rules.LOPSIDED_GAP, rating=rules.LOPSIDED_ABOVE
)


class Fide(System[rules.Settings, _Record]):
    about = ABOUT
    scale = Scale(
        Number(rules.LOWEST, 10_000, example=1800, groups=THOUSANDS, whole=True),
        hint=Message("If you have none, type “unrated”."),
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
        return rules.rate(self._settings_for(player), _player(player), own_games)

    def expected(self, player: Player[float], game: Game[float]) -> float:
        return rules.percent_expected(self.settings, player.rating, game.opponent) / 100

    def stakes(self, player: Player[float], game: Game[float]) -> Mapping[GameResult, float]:
        return rules.stakes(self._settings_for(player), player.rating, _player(player), game.opponent)

    def performance(self, record: _Record) -> float:
        return rules.performance(record).rating

    def explain(self, result: Result[_Record]) -> Working:
        return working.explain(self.settings, result)

    def describe(self) -> Message:
        if self.settings.k is not None:
            return Message("K {k} unless the list gives one", k=self.settings.k)
        return Message("K by FIDE’s rule unless the list gives one")

    def alternatives(self, player: AnyPlayer) -> Sequence[Alternative]:
        record = self.apply_rules(player, [])
        if isinstance(record, rules.Change) and record.ground is rules.Ground.RATING_ALONE:
            return k_factor.alternatives(record.start)
        return ()

    def goals(self, games: Sequence[AnyGame]) -> Goals | None:
        if self.settings.rapid:
            return None
        if found := norms.progress(games):
            return norms_working.explain(found)
        return norms_working.TOO_FEW_GAMES if norms.could_lead_to_a_norm(games) else None

    def in_standings(self, result: Result[_Record]) -> list[Figure]:
        return [k_factor.in_standings(result.latest)]

    def played_on(self, day: date) -> Self:
        return self.using(year=day.year, month=day.month)

    def why_not(self, rating: float | None, game: AnyGame) -> Message:
        reason = super().why_not(rating, game)
        if reason or rating is None or game.opponent is None:
            return reason
        return _LOPSIDED if rules.is_lopsided(self.settings, rating, game.opponent) else reason

    def _settings_for(self, player: AnyPlayer) -> rules.Settings:
        """Returns the settings with the year of the games, which is this one unless it was given."""
        if "born" in player.facts and not self.settings.year:
            return replace(self.settings, year=date.today().year)
        return self.settings


def _player(player: AnyPlayer) -> rules.Player:
    return rules.Player(player.rating, **player.facts)


class FideRapid(Fide):
    scale = Fide.scale._replace(
        hint=Message(
            "No rapid or blitz rating yet? Enter your standard FIDE rating. If you have none, type “unrated”."
        )
    )


STANDARD = Fide("fide", Message("FIDE standard"), rules.Settings(), _INPUTS)
RAPID = FideRapid("fide-rapid", Message("FIDE rapid and blitz"), rules.Settings(rapid=True), _INPUTS)
