"""Plain Elo. Its profiles differ only in the largest gap that they count."""

from collections.abc import Sequence
from dataclasses import dataclass

from calculator.inputs import K_FACTOR, K_HEADINGS, RATING, THOUSANDS, Choice, Input, Number, Scope
from calculator.messages import COMMA, NOTHING, Message, joined
from calculator.model import AnyPlayer, Game, Match, Player
from calculator.numbers import plain
from calculator.systems.base import Result, System, Working, rated
from calculator.systems.declaration import About, Scale, Traits, start_input
from calculator.systems.elo import rules, working
from calculator.systems.elo.advice import K_BANDS

_ORDER_MATTERS = Message(
    "In a ladder no score can be promised, as the order of the results matters. "
    "Try results in the rows, or rate the games as one event."
)


def _inputs(usual: rules.Settings) -> tuple[Input, ...]:
    orders = {
        "start": Message("One event: from starting ratings"),
        "running": Message("A ladder: game by game"),
    }
    return (
        Input(
            "k",
            Message("K-factor"),
            K_FACTOR,
            Scope.SETTING,
            hint=Message("The most that one game can move a rating."),
            placeholder=plain(usual.k),
            slider=(K_BANDS[0].usual[0], K_BANDS[-1].usual[1]),
            column=Message("K"),
            aliases=K_HEADINGS,
        ),
        Input(
            "order",
            Message("How to rate the games"),
            Choice(orders, default=usual.order),
            Scope.SEQUENCE,
            hint=Message("A tournament is one event. A long run of games is a ladder."),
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
            "advantage",
            Message("Your advantage"),
            Number(-1000, 1000, example=35, groups=THOUSANDS),
            Scope.DUEL,
            hint=Message(
                "Rating points for first move, home table or a handicap. Negative if it is your opponent’s."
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
            hint=Message("A draw’s share of a win, from 0 to 1. League points (3-1-0) are not a draw value."),
            placeholder=plain(usual.draw),
            rare=True,
        ),
        Input(
            "cap",
            Message("Gap cap"),
            Number(0, 5000, example=400, groups=THOUSANDS),
            Scope.SETTING,
            hint=Message("The largest rating gap that counts. 0 is no cap."),
            placeholder=plain(usual.cap) if usual.cap else Message("none"),
            rare=True,
        ),
        Input(
            "scale",
            Message("Scale"),
            Number(50, 2000, example=400, groups=THOUSANDS),
            Scope.SETTING,
            hint=Message("The gap that makes the odds ten to one."),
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
    suits: Message

    about = About(
        title=Message("Plain Elo"),
        short=Message("Elo"),
        group=Message("Plain Elo"),
        rules=Message("Elo’s logistic formula. The profiles are house presets, not any federation’s rules."),
        checked=Message("Independent arithmetic."),
        leaves_out=Message("Everything that a federation adds, so it will not match a federation’s list."),
    )
    scale = Scale(rating_places=working.PLACES, change_places=working.PLACES)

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

    def performance(self, record: rules.Record) -> float | None:
        return rules.performance(self.settings, record)

    def explain(self, result: Result[rules.Record]) -> Working:
        return working.explain(self.settings, result)

    def describe(self) -> Message:
        used = working.settings_used(self.settings, self.settings.k)
        return used if self.settings.ladder else joined(COMMA, (used, Message("from starting ratings")))

    def entrant(self, player: AnyPlayer) -> AnyPlayer:
        return Player(self.settings.start, player.facts) if player.rating is None else player

    def rate_event(self, players: Sequence[AnyPlayer], matches: Sequence[Match]) -> list[Result[rules.Record]]:
        records = rules.rate_event(self.settings, [_player(player) for player in players], matches)
        return [Result(self, record) for record in records]


def _player(player: AnyPlayer) -> rules.Player:
    return rules.Player(rated(player), **player.facts)


def _game(game: Game[float]) -> rules.Game:
    return rules.Game(game.opponent, game.result, game.weight, **game.facts)


def _profile(key: str, name: Message, cap: float, suits: Message) -> Elo:
    settings = rules.Settings(cap=cap)
    return Elo(key, name, settings, _inputs(settings), suits)


PROFILES = (
    _profile(
        "standard",
        Message("Standard Elo"),
        cap=0,
        suits=Message("board-game ladders, club nights, a community’s own list"),
    ),
    _profile(
        "chess-club",
        Message("Chess club"),
        cap=400,
        suits=Message("a quick figure for club chess"),
    ),
    _profile(
        "go-club",
        Message("Go club"),
        cap=600,
        suits=Message("a simple Go ladder, where strengths lie far apart"),
    ),
    _profile(
        "tabletop",
        Message("Tabletop tournament"),
        cap=500,
        suits=Message("Swiss or league events with a mixed field"),
    ),
    _profile(
        "online-arena",
        Message("Online arena"),
        cap=350,
        suits=Message("fast online pools, with large gaps squeezed most"),
    ),
)
