"""What a system says of itself, as plain data."""

from collections.abc import Sequence
from typing import NamedTuple

from calculator.inputs import RATING, Input, Number, Scope
from calculator.messages import NOTHING, Message
from calculator.numbers import plain

_UNRATED = frozenset(("unrated", "unr", "unr."))


class Table(NamedTuple):
    caption: Message
    headings: Sequence[Message]
    rows: Sequence[Sequence[str]]


class About(NamedTuple):
    """What the guide says of a system. `group` is its heading in the menu."""

    title: Message
    rules: Message
    checked: Message
    leaves_out: Message
    group: Message = Message("Official systems")
    tables: Sequence[Table] = ()


class Scale(NamedTuple):
    """How ratings are read and shown."""

    rating: Number = RATING
    hint: Message = NOTHING
    rates_unrated: bool = False
    unrated_below: bool = False  # in a list, a rating under the lowest is an unrated player's
    # Decimals shown for ratings, changes and expected scores, and kept in the ratings CSV.
    rating_places: int = 2
    change_places: int = 2
    expected_places: int = 3
    list_places: int = 2

    def is_rating(self, text: str) -> bool:
        """Whether a text has the form of a rating, within the limits or not."""
        return text.strip().casefold() in _UNRATED or self.rating.parse(text) is not None

    def read(self, text: str, label: Message, *, listed: bool = False) -> float | None:
        """A typed rating, or one `listed` in an event's tables. None is unrated."""
        if text.strip().casefold() in _UNRATED:
            return None
        value = self.rating.parse(text)
        # Federations that rate newcomers list them at 0; elsewhere 0 is a rating.
        if self.rates_unrated and value == 0:
            return None
        if listed and self.unrated_below and value and 0 < value < self.rating.low:
            return None
        return self.rating.read(text, label)


class Traits(NamedTuple):
    """Where a system differs from the usual. Each message is the reason, and is empty where there is none."""

    rates_teams: bool = False
    can_overshoot: bool = False  # passing the performance is a flaw of rating too many games at once
    no_opponent_change: Message = NOTHING
    opponent_assumed: Message = NOTHING  # shown unless the user describes the opponent
    no_score_needed: Message = NOTHING
    not_exact_alone: Message = NOTHING


def start_input(default: float, kind: Number = RATING) -> Input:
    return Input(
        "start",
        Message("Starting rating"),
        kind,
        Scope.EVENT,
        hint=Message("For players who have no rating yet."),
        placeholder=plain(default),
        rare=True,
    )
