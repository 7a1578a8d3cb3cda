"""The interface that every rating system fills."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from keyword import iskeyword
from typing import Any, ClassVar, NamedTuple, Self, cast

from calculator.inputs import RATING, Input, Number, Scope
from calculator.model import (
    NO_FACTS,
    OPPOSITE,
    POINTS,
    AnyGame,
    AnyPlayer,
    Facts,
    Figure,
    Game,
    InputError,
    Match,
    Player,
    Rating_co,
    Result,
    Skipped,
    Stakes,
)
from calculator.systems.performance import exact_figure

_UNRATED = frozenset(("unrated", "unr", "unr."))
_NOT_PLAYED = {"unplayed": "Bye or forfeit", "pending": "Still to play"}


def start_input(default: float, kind: Number = RATING) -> Input:
    hint = "For players who have no rating yet."
    return Input("start", "Starting rating", kind, Scope.EVENT, hint, f"{default:g}", rare=True)


class Table(NamedTuple):
    caption: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


class About(NamedTuple):
    """What the guide says of a system."""

    title: str
    rules: str
    checked: str
    leaves_out: str
    tables: Sequence[Table] = ()


@dataclass(frozen=True)
class System(ABC):
    """A system with its settings chosen. A subclass has a field for each setting that it declares."""

    key: str
    name: str

    about: ClassVar[About]
    group: ClassVar[str] = "Official systems"
    rating: ClassVar[Number] = RATING
    rating_hint: ClassVar[str] = ""
    # Decimals shown for ratings, changes and expected scores, and kept in the ratings CSV.
    rating_places: ClassVar[int] = 2
    change_places: ClassVar[int] = 2
    expected_places: ClassVar[int] = 3
    list_places: ClassVar[int] = 2
    rates_unrated: ClassVar[bool] = False
    rates_teams: ClassVar[bool] = False
    # Each of these is the reason why something cannot be given, or empty where it can.
    no_opponent_change: ClassVar[str] = ""
    no_score_needed: ClassVar[str] = ""
    not_exact_alone: ClassVar[str] = ""

    @property
    @abstractmethod
    def inputs(self) -> Sequence[Input]: ...

    @abstractmethod
    def expected(self, player: Player[float], game: Game[float]) -> float:
        """The expected score in one game. Raises InputError where the rules have none."""

    @abstractmethod
    def stakes(self, player: Player[float], game: Game[float]) -> Stakes:
        """What `rate` would give for each result of one game, without the working: a page asks for dozens."""

    @abstractmethod
    def _rate(self, player: AnyPlayer, games: Sequence[Game[float]], skipped: Sequence[Skipped]) -> Result:
        """Rate the games that count."""

    @abstractmethod
    def performance(self, result: Result) -> float | None: ...

    @abstractmethod
    def event_settings(self) -> str:
        """The settings in force for a whole event, in words."""

    def inputs_for(self, *scopes: Scope) -> list[Input]:
        return [spec for spec in self.inputs if spec.scope in scopes]

    def using(self, **settings: Any) -> Self:
        """The same system with other settings."""
        return replace(self, **{name + "_" * iskeyword(name): value for name, value in settings.items()})

    def from_start(self) -> Self:
        """The same system, with every game rated from the starting rating."""
        return self

    def can_overshoot(self) -> bool:
        """Whether a rating that passes its performance is a flaw of rating too many games at once."""
        return False

    def is_rating(self, text: str) -> bool:
        """Whether a text has the form of a rating, within the limits or not."""
        return text.strip().casefold() in _UNRATED or self.rating.parse(text) is not None

    def read_rating(self, text: str, label: str, *, listed: bool = False) -> float | None:
        """A typed rating, or one `listed` in an event's tables. None is unrated."""
        # Federations that rate newcomers list them at 0; elsewhere 0 is a rating.
        if text.strip().casefold() in _UNRATED or (self.rates_unrated and self.rating.parse(text) == 0):
            return None
        return self.rating.read(text, label)

    def why_not(self, rating: float | None, game: AnyGame) -> str:
        """Why a game does not count, or nothing if it does."""
        if game.result not in POINTS:
            if game.result not in _NOT_PLAYED:
                raise InputError(f"A result is win, draw, loss, unplayed or pending, not {game.result!r}")
            return _NOT_PLAYED[game.result]
        return "Unrated opponent" if game.opponent is None else ""

    def rate(self, player: AnyPlayer, games: Iterable[AnyGame]) -> Result:
        counted, skipped = [], []
        for position, game in enumerate(games):
            if reason := self.why_not(player.rating, game):
                skipped.append(Skipped(position, game, reason))
            else:
                counted.append(game)
        return self._rate(player, cast("list[Game[float]]", counted), tuple(skipped))

    def other_side(self, player: Player[float], game: Game[float]) -> tuple[Player[float], Game[float]]:
        """The opponent, and the same game as they saw it."""
        theirs = {i.opponents: game.facts[i.name] for i in self.inputs if i.opponents and i.name in game.facts}
        facts = {**self._facing(player), **self.turned(game.facts)}
        return Player(game.opponent, theirs), Game(player.rating, OPPOSITE[game.result], game.weight, facts)

    def opponent_note(self, game: Game[float]) -> str:
        """What had to be assumed to rate the opponent, or why they cannot be rated."""
        return self.no_opponent_change

    def performance_figure(self, result: Result, rating: float | None) -> Figure:
        """How to show the rating that `performance` gave."""
        return exact_figure(rating)

    def other_performances(self, result: Result) -> Sequence[Figure]:
        return ()

    def newcomer(self, facts: Facts) -> AnyPlayer:
        """How a player with no rating enters an event."""
        return Player(None, facts)

    def rate_event(self, players: Sequence[AnyPlayer], matches: Sequence[Match]) -> list[Result]:
        games = self._games([player.rating for player in players], players, matches)
        return list(map(self.rate, players, games))

    def turned(self, facts: Facts) -> Facts:
        """The handicaps among a game's facts, as the opponent has them."""
        return {i.name: -facts[i.name] for i in self.inputs if i.signed and i.name in facts}

    def _facing(self, opponent: AnyPlayer) -> Facts:
        """The facts of any game against this opponent."""
        facts = opponent.facts
        if not facts:
            return NO_FACTS
        return {i.name: facts[i.opponents] for i in self.inputs if i.opponents in facts}

    def _games(
        self, strengths: Sequence[Rating_co], players: Sequence[AnyPlayer], matches: Sequence[Match]
    ) -> list[list[Game[Rating_co]]]:
        """Each player's side of one-against-one matches, with opponents at these strengths."""
        facing = [self._facing(player) for player in players]
        games: list[list[Game[Rating_co]]] = [[] for _ in players]
        for _, white, black, result, weight, facts in matches:
            (w,), (b,) = white, black
            whites = {**facing[b], **self.turned(facts)} if facts else facing[b]
            blacks = {**facing[w], **facts} if facts else facing[w]
            games[w].append(Game(strengths[b], result, weight, whites, black))
            games[b].append(Game(strengths[w], OPPOSITE[result], weight, blacks, white))
        return games


def rated(player: AnyPlayer) -> float:
    """The rating of a player under a system that cannot do without one."""
    if player.rating is None:
        raise InputError("This system needs a rating to start from", "rating")
    return player.rating
