"""Lichess's ratings, for one player's games in the order played."""

import re
from collections.abc import Iterator, Mapping, Sequence

from calculator.i18n.messages import InputError, Message
from calculator.inputs import RD_HEADINGS, THOUSANDS, Choice, Input, Number, Scope
from calculator.model import OTHER_COLOUR, POINTS, AnyPlayer, Game, GameResult, Player
from calculator.systems.base import Result, System, Working, rated
from calculator.systems.declaration import Refusal, Scale, Traits
from calculator.systems.lichess import rules, working
from calculator.systems.lichess.about import ABOUT

# Wider than Lichess's own limits, which the rules apply.
_RD = Number(1, 1000, example=60)
# A provisional rating is shown with a question mark.
_PROVISIONAL = re.compile(r"(?P<rating>[\d.,]{3,12}) ?\?")
_NO_RD = Message("Enter your RD. On your Lichess profile, press the pool’s rating and look for Rating deviation")
_NO_OPPONENT_RD = Message(
    "Enter your opponent’s RD. On their Lichess profile, press the pool’s rating and look for Rating deviation"
)
_INPUTS = (
    Input("pool", Message("Pool"), Choice(working.POOL_NAMES, default=rules.Settings.pool), Scope.SETTING),
    Input(
        "rd",
        Message("Your RD"),
        _RD,
        Scope.PLAYER,
        hint=Message("Rating deviation. On a profile, press the pool’s rating to see it."),
        missing=_NO_RD,
    ),
    Input(
        "opponent_rd",
        Message("Opponent’s RD"),
        _RD,
        Scope.GAME,
        hint=Message("Each opponent’s RD is on their profile."),
        missing=_NO_OPPONENT_RD,
        column=Message("RD"),
        aliases=(*RD_HEADINGS, "Opp RD"),
        opponents="rd",
    ),
    Input(
        "colour",
        Message("Your colour"),
        Choice({"white": Message("White"), "black": Message("Black")}),
        Scope.GAME,
        placeholder=Message("Not known"),
        column=Message("Colour"),
        opposites=OTHER_COLOUR,
    ),
)
_TRAITS = Traits(
    game_by_game=True,
    no_score_needed=Message("This can’t be worked out for Lichess, because the order of the results matters."),
    no_totals=Refusal(
        Message(
            "Lichess rates one game after another, so totals have no meaning. "
            "Enter the games in order under Several games, or choose Glicko-2."
        ),
        instead="glicko2",
    ),
    no_events=Refusal(
        Message("A club’s games are not Lichess games. To rate them in much the same way, choose Glicko-2."),
        instead="glicko2",
    ),
)


class Lichess(System[rules.Settings, rules.Record]):
    about = ABOUT
    scale = Scale(Number(rules.LOWEST, 10_000, example=1500, groups=THOUSANDS), with_facts=_PROVISIONAL, cuts=True)

    @property
    def traits(self) -> Traits:
        return _TRAITS

    def apply_rules(self, player: AnyPlayer, games: Sequence[Game[float]]) -> rules.Record:
        return rules.rate(self.settings, _player(player), list(_one_by_one(games)))

    def expected(self, player: Player[float], game: Game[float]) -> float:
        return rules.expected_score(self.settings, player.rating, _game(game))

    def stakes(self, player: Player[float], game: Game[float]) -> Mapping[GameResult, float]:
        own, own_game = _player(player), _game(game)
        return {
            result: rules.play(self.settings, own, own_game._replace(result=result)).change for result in POINTS
        }

    def performance(self, record: rules.Record) -> float | None:
        return rules.performance(self.settings, record)

    def explain(self, result: Result[rules.Record]) -> Working:
        return working.explain(self.settings, result)

    def describe(self) -> Message:
        return working.used(self.settings)


def _player(player: AnyPlayer) -> rules.Player:
    if "rd" not in player.facts:
        raise InputError(_NO_RD, "rd")
    return rules.Player(rated(player), **player.facts)


def _one_by_one(games: Sequence[Game[float]]) -> Iterator[rules.Game]:
    for game in games:
        if game.weight % 1:
            raise InputError(Message("Lichess rates whole games only"))
        yield from [_game(game)] * int(game.weight)


def _game(game: Game[float]) -> rules.Game:
    if "opponent_rd" not in game.facts:
        raise InputError(_NO_OPPONENT_RD, "opponent_rd")
    return rules.Game(game.opponent, game.result, **game.facts)


LICHESS = Lichess("lichess", Message("Lichess"), rules.Settings(), _INPUTS)
