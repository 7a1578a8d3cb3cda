"""What a system says of itself, as plain data."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from calculator.i18n.messages import NOTHING, InputError, Message
from calculator.inputs import RATING, Input, Number, Scope
from calculator.numbers import cut, plain, rounded

_UNRATED = frozenset(
    (
        *("unrated", "unr", "unr."),
        *("ohne", "ohne wertungszahl", "ohne zahl", "ohne elo", "ohne dwz"),
        *("nc", "non classé", "non classée", "non classe"),
        *("sin elo", "sin rating", "sin puntuación"),
    )
)
_NONE_LISTED = frozenset(("", "-", "–", "—", "?", "new", "n/a", "none", "nr"))

# Headings in the menu of systems.
CHESS = Message("A chess federation")
GO = Message("A Go federation")
ONLINE = Message("A website")


class GuideTable(NamedTuple):
    caption: Message
    headings: Sequence[Message]
    rows: Sequence[Sequence[str]]
    intro: Message = NOTHING


class CommonQuestion(NamedTuple):
    question: Message
    answer: Message


class About(NamedTuple):
    """What the pages say to explain a system.

    `group` heads it in the menu, and `short` names it in a title. `formula` has a row for each step: its name, its
    arithmetic and the fields that it uses. `tables` are shown only in the guide.
    """

    title: Message
    rules: Message
    checked: Message
    leaves_out: Message
    group: Message = CHESS
    short: Message = NOTHING
    in_force_since: date | None = None
    tables: Sequence[GuideTable] = ()
    formula: Sequence[Sequence[Message]] = ()
    k_rule: GuideTable | None = None
    profiles: GuideTable | None = None
    questions: Sequence[CommonQuestion] = ()


class Scale(NamedTuple):
    """How ratings are read and shown."""

    rating: Number = RATING
    hint: Message = NOTHING
    rates_unrated: bool = False
    unrated_below: bool = False  # in a list, a rating under the lowest is an unrated player's
    too_low: Message = NOTHING  # what to do about a typed rating under the lowest
    letters: tuple[str, ...] = ()  # those that a rating may hold
    lists_zero: bool = False  # in a list, 0 is a rating
    with_facts: re.Pattern[str] | None = None  # a rating and facts in one, as groups named for their inputs
    cuts: bool = False  # a whole rating drops its decimals, and is not rounded
    # Decimals shown for ratings, changes and expected scores, and kept in the ratings CSV.
    rating_places: int = 2
    change_places: int = 2
    expected_places: int = 3
    list_places: int = 2

    def is_rating(self, text: str) -> bool:
        """Returns whether a text has the form of a listed rating, within the limits or not."""
        text, _ = self._split(text)
        return _says_unrated(text) or self.rating.parse(text) is not None

    def read(self, text: str, label: Message) -> float | None:
        """Returns a typed rating. None is unrated."""
        text, _ = self._split(text)
        # Federations that rate newcomers list them at 0.
        if _says_unrated(text) or (self.rates_unrated and self.rating.parse(text) == 0):
            return None
        if self.too_low and 0 < (self.rating.parse(text) or 0) < self.rating.low:
            raise InputError(self.too_low)
        return self.rating.read(text, label)

    def read_listed(self, text: str, label: Message) -> tuple[float | None, dict[str, float]]:
        """Returns a rating in a list or a table, with any fact that is written onto it."""
        text, facts = self._split(text)
        value = self.rating.parse(text)
        if text.casefold() in _NONE_LISTED or (value == 0 and not self.lists_zero):
            return None, {}
        if self.unrated_below and value and 0 < value < self.rating.low:
            return None, {}
        return self.read(text, label), facts

    def facts_in(self, text: str) -> dict[str, float]:
        return self._split(text)[1]

    def whole(self, rating: float, start: float) -> float:
        return cut(rating) if self.cuts else rounded(rating, 0, start)

    def _split(self, text: str) -> tuple[str, dict[str, float]]:
        found = self.with_facts.fullmatch(text.strip()) if self.with_facts else None
        if not found:
            return text, {}
        facts = found.groupdict()
        return facts.pop("rating"), {name: float(value) for name, value in facts.items()}


class Refusal(NamedTuple):
    """Why a page has no meaning under a system, and the key of one under which it has."""

    reason: Message
    instead: str


class Traits(NamedTuple):
    """Where a system differs from the usual. Each message is the reason, and is empty where there is none."""

    draw_value: float = 0.5
    rates_teams: bool = False
    game_by_game: bool = False
    has_periods: bool = True  # so that a long season cannot be taken for one event unasked
    can_overshoot: bool = False  # passing the performance is a flaw of rating too many games at once
    no_opponent_change: Message = NOTHING
    opponent_assumed: Message = NOTHING  # shown unless the user describes the opponent
    no_score_needed: Message = NOTHING
    not_exact_alone: Message = NOTHING
    no_totals: Refusal | None = None
    no_events: Refusal | None = None


def _says_unrated(text: str) -> bool:
    return " ".join(text.casefold().split()) in _UNRATED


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


def given_twice(label: Message, in_rating: float, apart: float) -> Message:
    return Message(
        "{label} is {apart}, but the rating has {in_rating}. Correct one of them",
        label=label,
        apart=apart,
        in_rating=in_rating,
    )
