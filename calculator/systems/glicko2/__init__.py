"""Glicko-2, with the games entered as one rating period."""

from collections.abc import Mapping, Sequence

from calculator.i18n.messages import InputError, Message
from calculator.inputs import RD_HEADINGS, Input, Number, Scope
from calculator.model import AnyPlayer, Game, GameResult, Player
from calculator.numbers import fixed, plain
from calculator.systems.base import Figure, Result, System, Working, rated
from calculator.systems.declaration import Scale, Traits, start_input
from calculator.systems.glicko2 import rules, working
from calculator.systems.glicko2.about import ABOUT

_WILDEST_CHANGE = 1e6

_RD = Number(rules.MIN_RD, rules.MAX_RD, example=80)
_NO_RD = Message("Enter your RD (rating deviation). A newcomer has {rd}.", rd=rules.NEW_RD)
_NO_OPPONENT_RD = Message("Enter your opponent’s RD (rating deviation). A newcomer has {rd}.", rd=rules.NEW_RD)
_INPUTS = (
    Input(
        "rd",
        Message("Your RD"),
        _RD,
        Scope.PLAYER,
        hint=Message("Rating deviation: how uncertain your rating is. A newcomer has {rd}.", rd=rules.NEW_RD),
        missing=_NO_RD,
        column=Message("RD"),
        aliases=RD_HEADINGS,
        places=working.PLACES,
    ),
    Input(
        "opponent_rd",
        Message("Opponent’s RD"),
        _RD,
        Scope.GAME,
        hint=Message("Each opponent needs an RD. A newcomer has {rd}.", rd=rules.NEW_RD),
        missing=_NO_OPPONENT_RD,
        column=Message("RD"),
        aliases=(*RD_HEADINGS, "Opp RD"),
        opponents="rd",
    ),
    start_input(rules.Settings.start),
    Input(
        "volatility",
        Message("Volatility"),
        Number(rules.MIN_VOLATILITY, rules.MAX_VOLATILITY, example=rules.USUAL_VOLATILITY),
        Scope.PLAYER,
        hint=Message("How erratic your results are."),
        placeholder=plain(rules.USUAL_VOLATILITY),
        rare=True,
        column=Message("Volatility"),
        aliases=("Vol", "Sigma", "Volatilität", "Volatilité", "Volatilidad"),
        places=working.FINE_PLACES,
    ),
    Input(
        "tau",
        Message("Tau"),
        Number(0.1, 2, example=rules.Settings.tau),
        Scope.SETTING,
        hint=Message("How fast volatility may change."),
        placeholder=plain(rules.Settings.tau),
        rare=True,
    ),
)
_TRAITS = Traits(
    opponent_assumed=Message("The opponent’s volatility is assumed to be {usual}.", usual=rules.USUAL_VOLATILITY),
    no_score_needed=Message("This can’t be worked out under Glicko-2, because it matters which games you win."),
)


class Glicko2(System[rules.Settings, rules.Record]):
    about = ABOUT
    scale = Scale()

    @property
    def traits(self) -> Traits:
        return _TRAITS

    def apply_rules(self, player: AnyPlayer, games: Sequence[Game[float]]) -> rules.Record:
        record = rules.rate(self.settings, _player(player), [_game(game) for game in games])
        if abs(record.change) > _WILDEST_CHANGE:
            raise InputError(
                Message(
                    "These results are too far from what the ratings predict for Glicko-2 to give a usable rating. "
                    "Check the ratings, or rate fewer games at a time"
                )
            )
        return record

    def expected(self, player: Player[float], game: Game[float]) -> float:
        return rules.expected_score(player.rating, _game(game))

    def stakes(self, player: Player[float], game: Game[float]) -> Mapping[GameResult, float | None]:
        changes = rules.stakes(self.settings, _player(player), _game(game))
        return {result: change if abs(change) <= _WILDEST_CHANGE else None for result, change in changes.items()}

    def performance(self, record: rules.Record) -> float | None:
        return rules.performance(record)

    def explain(self, result: Result[rules.Record]) -> Working:
        return working.explain(self.settings, result)

    def describe(self) -> Message:
        return Message(
            "tau {tau}; RD {rd} and volatility {volatility} unless the list gives them",
            tau=self.settings.tau,
            rd=rules.NEW_RD,
            volatility=rules.USUAL_VOLATILITY,
        )

    def in_standings(self, result: Result[rules.Record]) -> list[Figure]:
        return [Figure("rd", Message("RD"), fixed(result.after.facts["rd"], working.PLACES))]

    def entrant(self, player: AnyPlayer) -> AnyPlayer:
        rating = self.settings.start if player.rating is None else player.rating
        return Player(rating, {"rd": rules.NEW_RD, **player.facts})

    def idle(self, player: AnyPlayer, periods: int) -> AnyPlayer:
        own = _player(player)
        return Player(own.rating, {"rd": rules.idle_rd(own, periods), "volatility": own.volatility})


def _player(player: AnyPlayer) -> rules.Player:
    if "rd" not in player.facts:
        raise InputError(_NO_RD, "rd")
    return rules.Player(rated(player), **player.facts)


def _game(game: Game[float]) -> rules.Game:
    if "opponent_rd" not in game.facts:
        raise InputError(_NO_OPPONENT_RD, "opponent_rd")
    return rules.Game(game.opponent, game.result, game.weight, **game.facts)


GLICKO2 = Glicko2("glicko2", Message("Glicko-2"), rules.Settings(), _INPUTS)
