"""Plain Elo. Its profiles differ only in the largest gap that they count."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from calculator.i18n.messages import COMMA, NOTHING, Message, joined
from calculator.inputs import (
    COUNT,
    K_FACTOR,
    K_HEADINGS,
    PRIOR_HEADINGS,
    RATING,
    THOUSANDS,
    Choice,
    Input,
    Number,
    Scope,
)
from calculator.model import AnyPlayer, Game, GameResult, Match, Player
from calculator.numbers import plain
from calculator.systems import performance
from calculator.systems.base import Result, System, Working, rated
from calculator.systems.declaration import Scale, Traits, start_input
from calculator.systems.elo import rules, working
from calculator.systems.elo.about import ABOUT, K_RANGE, PROFILES, Preset
from calculator.systems.elo.ladder import LadderReplay, Totals

_ORDER_MATTERS = Message(
    "This can’t be worked out for a ladder, because the order of the results matters. "
    "Try out some results in the rows, or rate the games as a tournament."
)


def _inputs(usual: rules.Settings) -> tuple[Input, ...]:
    orders = {
        "start": Message("Tournament: update ratings once, at the end"),
        "running": Message("Ladder: update after every game"),
    }
    return (
        Input(
            "k",
            Message("K-factor"),
            K_FACTOR,
            Scope.SETTING,
            hint=Message("The higher K is, the further one game moves a rating."),
            placeholder=plain(usual.k),
            slider=K_RANGE,
            column=Message("K"),
            aliases=K_HEADINGS,
        ),
        Input(
            "boost",
            Message("Boost for newcomers"),
            Number(0, 5000, example=800, groups=THOUSANDS),
            Scope.SETTING,
            hint=Message(
                "Adds boost ÷ (games played + 5) to K, so that new ratings settle quickly. Try 800 with K 10."
            ),
            placeholder=plain(0),
            rare=True,
        ),
        Input(
            "prior_games",
            Message("Prior games"),
            COUNT,
            Scope.PLAYER,
            hint=Message("The rated games that you have played so far. It matters only with a boost."),
            placeholder=plain(rules.ASSUMED_GAMES),
            rare=True,
            column=Message("Prior games"),
            aliases=PRIOR_HEADINGS,
        ),
        Input(
            "order",
            Message("How to rate the games"),
            Choice(orders, default=usual.order),
            Scope.SEQUENCE,
            hint=Message("For games played over weeks or months, choose the ladder."),
            rare=True,
        ),
        Input(
            "opponent_k",
            Message("Opponent’s K-factor"),
            K_FACTOR,
            Scope.OPPONENT,
            placeholder=Message("same as yours"),
            rare=True,
            opponents="k",
        ),
        Input(
            "opponent_prior_games",
            Message("Opponent’s prior games"),
            COUNT,
            Scope.OPPONENT,
            placeholder=plain(rules.ASSUMED_GAMES),
            rare=True,
            opponents="prior_games",
        ),
        Input(
            "advantage",
            Message("Your advantage"),
            Number(-1000, 1000, example=35, groups=THOUSANDS),
            Scope.DUEL,
            hint=Message(
                "What moving first or a handicap is worth to you, in rating points. Use a minus if it helps "
                "your opponent."
            ),
            placeholder=plain(0),
            rare=True,
            signed=True,
        ),
        start_input(usual.start),
        Input(
            "draw",
            Message("Draw value"),
            Number(0, 1, example=0.5, also="1/3", fractions=True),
            Scope.SETTING,
            hint=Message(
                "What a draw scores, where a win scores 1. Leave it blank even if your league gives 3 points "
                "for a win."
            ),
            placeholder=plain(usual.draw),
            rare=True,
        ),
        Input(
            "cap",
            Message("Gap cap"),
            Number(0, 5000, example=400, groups=THOUSANDS),
            Scope.SETTING,
            hint=Message("A larger rating gap is counted as this much. Enter 0 for no cap."),
            placeholder=plain(usual.cap) if usual.cap else Message("none"),
            rare=True,
        ),
        Input(
            "scale",
            Message("Scale"),
            Number(50, 2000, example=400, groups=THOUSANDS),
            Scope.SETTING,
            hint=Message("The rating gap at which one player is ten times as likely to win as the other."),
            placeholder=plain(usual.scale),
            rare=True,
        ),
        Input(
            "floor",
            Message("Rating floor"),
            RATING,
            Scope.SETTING,
            hint=Message("No rating falls below it."),
            placeholder=Message("none"),
            rare=True,
        ),
    )


@dataclass(frozen=True)
class Elo(System[rules.Settings, rules.Record]):
    usual: rules.Settings  # the profile's own, before the user changes any

    about = ABOUT
    scale = Scale(rating_places=working.PLACES, change_places=working.PLACES)

    @property
    def family(self) -> str:
        return "elo"

    @property
    def traits(self) -> Traits:
        ladder = self.settings.ladder
        return Traits(
            draw_value=self.settings.draw,
            rates_teams=True,
            game_by_game=ladder,
            has_periods=False,
            can_overshoot=not ladder,
            no_score_needed=_ORDER_MATTERS if ladder else NOTHING,
        )

    def apply_rules(self, player: AnyPlayer, games: Sequence[Game[float]]) -> rules.Record:
        return rules.rate(self.settings, _player(player), [_game(game) for game in games])

    def expected(self, player: Player[float], game: Game[float]) -> float:
        return rules.expected_score(self.settings, player.rating, _game(game))

    def stakes(self, player: Player[float], game: Game[float]) -> Mapping[GameResult, float]:
        return rules.stakes(self.settings, _player(player), _game(game))

    def performance(self, record: rules.Record | Totals) -> float | None:
        if isinstance(record, Totals):
            return performance.against(record.opponents, record.weights, record.tally, self.settings.scale)
        return rules.performance(self.settings, record)

    def explain(self, result: Result[rules.Record]) -> Working:
        return working.explain(self.settings, self.usual, result)

    def describe(self) -> Message:
        used = working.settings_used(self.settings, self.usual)
        return used if self.settings.ladder else joined(COMMA, (used, Message("updated once, at the end")))

    def entrant(self, player: AnyPlayer) -> AnyPlayer:
        if player.rating is not None:
            return player
        newcomer = {"prior_games": 0} if self.settings.boost else {}
        return Player(self.settings.start, {**newcomer, **player.facts})

    def rate_event(self, players: Sequence[AnyPlayer], matches: Sequence[Match]) -> list[Result[rules.Record]]:
        records = rules.rate_event(self.settings, [_player(player) for player in players], matches)
        return [Result(self, record) for record in records]

    def rate_ladder(self, players: Sequence[AnyPlayer], matches: Sequence[Match]) -> LadderReplay:
        return LadderReplay(self, [_player(player) for player in players], matches)


def _player(player: AnyPlayer) -> rules.Player:
    return rules.Player(rated(player), **player.facts)


def _game(game: Game[float]) -> rules.Game:
    return rules.Game(game.opponent, game.result, game.weight, **game.facts)


def _system(profile: Preset) -> Elo:
    settings = rules.Settings(cap=profile.cap)
    return Elo(profile.key, profile.name, settings, _inputs(settings), usual=settings)


SYSTEMS = tuple(map(_system, PROFILES))
