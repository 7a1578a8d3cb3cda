"""Single figures, as each system shows them."""

from typing import NamedTuple

from calculator.i18n.messages import NOTHING, Message
from calculator.model import GameResult
from calculator.numbers import fixed, plain, rounded, signed
from calculator.player.commentary import rounding_note
from calculator.player.what_if import Pairing
from calculator.systems.base import AnyResult

NO_FIGURE = "–"
UNRATED = Message("unrated")
RESULTS = {"win": Message("Win"), "draw": Message("Draw"), "loss": Message("Loss")}


class ShownChange(NamedTuple):
    """A change in rating as it is shown. `tone` is its class in the stylesheet."""

    text: str
    tone: str
    value: float | None = None


class Stake(NamedTuple):
    """What one result of the game is worth."""

    result: GameResult
    change: ShownChange

    @property
    def label(self) -> Message:
        return RESULTS[self.result]


class Headline(NamedTuple):
    """The figures at the top of an answer. `whole` is empty, and `change` None, where there is no such figure."""

    start: str
    origin: Message
    new: str
    whole: str
    change: ShownChange | None
    rounding: Message
    rating: float | None


def change(value: float | None, places: int) -> ShownChange:
    if value is None:
        return ShownChange(NO_FIGURE, "level")
    shown = rounded(value, places)
    if shown == 0:
        return ShownChange(signed(value, places), "level", value)
    return ShownChange(signed(value, places), "gain" if shown > 0 else "drop", value)


def outcomes(pairing: Pairing) -> list[Stake]:
    places = pairing.system.scale.change_places
    stakes = pairing.stakes().items()
    return [Stake(result, change(worth, places)) for result, worth in stakes]


def old_rating(result: AnyResult) -> str:
    return UNRATED if result.start is None else fixed(result.start, result.system.scale.rating_places, result.start)


def new_rating(result: AnyResult) -> str:
    if result.new_rating is None:
        return UNRATED
    return fixed(result.new_rating, result.system.scale.rating_places, result.start or 0)


def expected_total(result: AnyResult, otherwise: str = NO_FIGURE) -> str:
    """Returns the expected score of all the games. An unrated player has none."""
    return otherwise if result.start is None else fixed(result.tally.expected, result.system.scale.expected_places)


def headline(result: AnyResult) -> Headline:
    scale, new = result.system.scale, result.new_rating
    start = result.start or 0
    return Headline(
        start=UNRATED if result.start is None else plain(start),
        origin=Message("From unrated.") if result.start is None else Message("From {rating}.", rating=start),
        new=new_rating(result),
        whole="" if new is None else fixed(scale.whole(new, start)),
        change=None if result.change is None else change(result.change, scale.change_places),
        rounding=NOTHING if new is None or scale.cuts else rounding_note(start, new, scale.rating_places),
        rating=new,
    )
