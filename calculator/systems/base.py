"""The interface that every rating system fills, and the result that it gives."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from keyword import iskeyword
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar, cast

from calculator.i18n.messages import NOTHING, InputError, Message, quoted
from calculator.inputs import Input, Scope
from calculator.model import POINTS, AnyGame, AnyPlayer, Game, GameResult, Match, Player, RatedGames, Tally
from calculator.systems.declaration import About, Scale, Traits
from calculator.systems.sides import games_by_player

if TYPE_CHECKING:
    from calculator.systems.replay import Replay

_NOT_PLAYED = {
    "unplayed": Message("Bye or forfeit"),
    "pending": Message("Still to play"),
}
UNRATED_OPPONENT = Message("Unrated opponent")


class Record(Protocol):
    """What a system's rules give back, beside the numbers that are their own."""

    @property
    def start(self) -> float | None: ...

    @property
    def change(self) -> float | None: ...

    @property
    def new_rating(self) -> float | None: ...

    @property
    def lines(self) -> RatedGames: ...

    @property
    def tally(self) -> Tally: ...

    @property
    def after(self) -> NamedTuple:
        """The system's own record of the player: a rating, and facts under their inputs' names."""


Settings = TypeVar("Settings")
OwnRecord = TypeVar("OwnRecord", bound=Record)


class Skipped(NamedTuple):
    position: int
    game: AnyGame
    reason: Message


class Step(NamedTuple):
    title: Message
    arithmetic: Message = NOTHING
    why: Message = NOTHING


class Figure(NamedTuple):
    field: str
    label: Message
    text: str
    note: Message = NOTHING


class Working(NamedTuple):
    """A result in words. `used` lists the settings; the first of the `performances` is the system's own."""

    steps: Sequence[Step]
    used: Message
    performances: Sequence[Figure]
    notes: Sequence[Message] = ()
    figures: Sequence[Figure] = ()


class Goal(NamedTuple):
    """Something that games count towards, such as a title norm. `working` heads its steps."""

    name: str
    verdict: Message
    figures: Sequence[Figure]
    working: Message
    steps: Sequence[Step]


class Goals(NamedTuple):
    """A table of what games count towards beside a rating. `heading` stands over the goals' names."""

    title: Message
    heading: Message
    rows: Sequence[Goal]
    note: Message


class Alternative(NamedTuple):
    """A value that a blank setting may have for this player, and whom it `suits`."""

    name: str
    value: float
    label: Message
    suits: Message


@dataclass(frozen=True)
class System(ABC, Generic[Settings, OwnRecord]):
    """A system with its settings chosen. It stands between what was entered and its own typed rules."""

    key: str
    name: Message
    settings: Settings
    inputs: Sequence[Input] = field(repr=False)

    about: ClassVar[About]
    scale: ClassVar[Scale]

    # Every system writes these five.

    @abstractmethod
    def apply_rules(self, player: AnyPlayer, games: Sequence[Game[float]]) -> OwnRecord:
        """Rates games that all count."""

    @abstractmethod
    def expected(self, player: Player[float], game: Game[float]) -> float:
        """Returns the expected score in one game. Raises InputError where the rules have none."""

    @abstractmethod
    def performance(self, record: OwnRecord) -> float | None: ...

    @abstractmethod
    def explain(self, result: "Result[OwnRecord]") -> Working: ...

    @abstractmethod
    def describe(self) -> Message:
        """Returns the settings in force for a whole event."""

    # A system changes these where its rules differ.

    @property
    def family(self) -> str:
        """The name shared by systems with the same rules, which also share what is typed for their settings."""
        return self.key

    @property
    def traits(self) -> Traits:
        return Traits()

    def why_not(self, rating: float | None, game: AnyGame) -> Message:
        """Returns why a game does not count, or nothing if it does."""
        if game.result in POINTS:
            return UNRATED_OPPONENT if game.opponent is None else NOTHING
        if game.result in _NOT_PLAYED:
            return _NOT_PLAYED[game.result]
        text = quoted(str(game.result))
        raise InputError(Message("A result is win, draw, loss, unplayed or pending, not {text}", text=text))

    def stakes(self, player: Player[float], game: Game[float]) -> Mapping[GameResult, float | None]:
        """Returns the change that each result of one game would bring, or None where the rules refuse it.

        The gap table asks this for every row, so a system may work out once what the three results share.
        """
        changes: dict[GameResult, float | None] = dict.fromkeys(POINTS)
        for result in POINTS:
            with suppress(InputError):
                changes[result] = self.apply_rules(player, [Game(game.opponent, result, 1, game.facts)]).change
        return changes

    def alternatives(self, player: AnyPlayer) -> Sequence[Alternative]:
        """Returns the values that a blank setting could have for this player. The rules take the first."""
        return ()

    def goals(self, games: Sequence[AnyGame]) -> Goals | None:
        """Returns what one player's games, played or not, count towards beside a rating."""
        return None

    def in_standings(self, result: "Result[OwnRecord]") -> Sequence[Figure]:
        """Returns a player's figures in the system's own columns. A figure with a note is marked."""
        return ()

    def played_on(self, day: date) -> Self:
        """Returns the system for a rating period that ends on this day."""
        return self

    def entrant(self, player: AnyPlayer) -> AnyPlayer:
        """Returns a player from an event's list, with what the list leaves blank filled in."""
        return player

    def idle(self, player: AnyPlayer, periods: int) -> AnyPlayer:
        """Returns the player after so many rating periods with no game."""
        return player

    def rate_event(self, players: Sequence[AnyPlayer], matches: Sequence[Match]) -> list["Result[OwnRecord]"]:
        """Rates the games as one rating period."""
        games = games_by_player(self.inputs, players, matches)
        return list(map(self.rate, players, games))

    def rate_ladder(self, players: Sequence[AnyPlayer], matches: Sequence[Match]) -> "Replay":
        """Rates each game from the ratings that the last one left. Only a `game_by_game` system is asked."""
        raise NotImplementedError

    # These are the same for all.

    def rate(self, player: AnyPlayer, games: Iterable[AnyGame]) -> "Result[OwnRecord]":
        counted, skipped = [], []
        for position, game in enumerate(games):
            if reason := self.why_not(player.rating, game):
                skipped.append(Skipped(position, game, reason))
            else:
                counted.append(game)
        record = self.apply_rules(player, cast("list[Game[float]]", counted))
        return Result(self, record, tuple(skipped))

    def using(self, **settings: Any) -> Self:
        """Returns the same system with other settings."""
        changes = {f"{name}_" if iskeyword(name) else name: value for name, value in settings.items()}
        return replace(self, settings=replace(cast(Any, self.settings), **changes))

    def inputs_for(self, *scopes: Scope) -> list[Input]:
        return [spec for spec in self.inputs if spec.scope in scopes]


@dataclass(frozen=True)
class Result(Generic[OwnRecord]):
    """One player's answer. Words and the performance cost time, so they wait until they are asked for."""

    system: System[Any, OwnRecord]
    record: OwnRecord
    skipped: Sequence[Skipped] = ()

    @property
    def start(self) -> float | None:
        return self.record.start

    @property
    def change(self) -> float | None:
        return self.record.change

    @property
    def new_rating(self) -> float | None:
        return self.record.new_rating

    @property
    def lines(self) -> RatedGames:
        return self.record.lines

    @property
    def tally(self) -> Tally:
        return self.record.tally

    @property
    def latest(self) -> OwnRecord:
        """The record of the last period, where a result covers several."""
        return self.record

    @cached_property
    def after(self) -> AnyPlayer:
        """The player as they are now, ready to be rated again."""
        facts = self.record.after._asdict()
        rating = facts.pop("rating")
        return Player(rating, {name: value for name, value in facts.items() if value is not None})

    @cached_property
    def performance(self) -> float | None:
        return self.system.performance(self.record) if self.tally.games else None

    def explain(self) -> Working:
        return self.system.explain(self)


AnySystem: TypeAlias = System[Any, Any]
AnyResult: TypeAlias = Result[Any]


def rated(player: AnyPlayer) -> float:
    """Returns the rating of a player under a system that cannot do without one."""
    if player.rating is None:
        raise InputError(Message("This system needs a rating to start from"), "rating")
    return player.rating
