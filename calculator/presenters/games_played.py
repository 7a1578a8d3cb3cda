"""A ladder's games as they were played: with their scores, and each player's place."""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from calculator.club.event import Event
from calculator.i18n.messages import COLON, COMMA, Formula, Message, joined
from calculator.model import Match, Side, Team
from calculator.numbers import plain
from calculator.sheets.sentences import score_line

_NAMED = 3
_MAX_SIDES_NAMED = 8
_SCORES = {"win": "1–0", "draw": "½–½", "loss": "0–1"}


class Mark(NamedTuple):
    """A short text, its class in the stylesheet, and the words that it stands for."""

    text: str
    tone: str
    words: Message


_RESULTS = {
    "win": Mark(Message("W"), "win", Message("Won")),
    "draw": Mark(Message("D"), "draw", Message("Drew")),
    "loss": Mark(Message("L"), "loss", Message("Lost")),
}


class Latest(NamedTuple):
    """A game between two sides, where `won` is the first's result. A finishing order has only its `text`."""

    first: str = ""
    score: str = ""
    second: str = ""
    won: str = ""
    text: str = ""


def mark(match: Match, side: Side[int], result: str) -> Mark:
    """Second of five is no loss, so a finishing order shows the place."""
    return _RESULTS[result] if len(match.sides) == 2 else _place_mark(side.place, len(match.sides))


def place_of(place: int, sides: int) -> Message:
    if place == 1:
        return Message("1st of {sides}", sides=sides)
    if place == 2:
        return Message("2nd of {sides}", sides=sides)
    if place == 3:
        return Message("3rd of {sides}", sides=sides)
    if place <= 20:
        return Message("{place}th of {sides}", place=place, sides=sides)
    return Message("Place {place} of {sides}", place=place, sides=sides)


def latest(event: Event, match: Match, label: str) -> Latest:
    if len(match.sides) > 2:
        return Latest(text=joined(COLON, (label, finishing_order(event, match))))
    first, second = match.sides
    result = first.result_against(second)
    score = score_line(first, second) or _SCORES[result]
    return Latest(side_name(event, first.players), score, side_name(event, second.players), result, label)


def finishing_order(event: Event, match: Match) -> str:
    """Returns Ann 10, Bob 8, Cy 7, or the places where no scores were kept."""
    ranked = sorted(match.sides, key=lambda side: side.place)
    named = joined(COMMA, (_finisher(event, side) for side in ranked[:_MAX_SIDES_NAMED]))
    return _and_more(named, len(ranked) - _MAX_SIDES_NAMED)


def side_name(event: Event, side: Team) -> str:
    named = " & ".join([event.names[position] for position in side[:_NAMED]])
    return _and_more(named, len(side) - _NAMED)


def record(results: Counter[str], with_draws: bool) -> Message:
    return _record(results["win"], results["draw"] if with_draws else None, results["loss"])


def record_heading(with_draws: bool) -> Mark:
    if with_draws:
        return Mark(Message("W–D–L"), "", Message("Wins, draws and losses"))
    return Mark(Message("W–L"), "", Message("Wins and losses"))


@lru_cache(maxsize=4096)
def _record(wins: int, draws: int | None, losses: int) -> Message:
    return joined("–", (wins, "" if draws is None else draws, losses))


@cache
def _place_mark(place: int, sides: int) -> Mark:
    return Mark(plain(place), "win" if place == 1 else "draw", place_of(place, sides))


def _finisher(event: Event, side: Side[int]) -> Message:
    name = side_name(event, side.players)
    if side.score is None:
        return Formula("{place}.\u00a0{name}", place=side.place, name=name)
    return Formula("{name} {score}", name=name, score=side.score)


def _and_more(named: str, others: int) -> str:
    return Message("{first} and {others} more", first=named, others=others) if others > 0 else named
