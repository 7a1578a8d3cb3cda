"""A ladder's games as they were played: with their scores, and each player's place."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from calculator.club.event import Event
from calculator.club.ladder import Ladder
from calculator.i18n.messages import COLON, COMMA, Formula, Message, joined
from calculator.model import GameResult, Match, Side, Team
from calculator.numbers import plain, signed
from calculator.sheets.sentences import score_line

_NAMED = 3
_MAX_SIDES_NAMED = 8
_SCORES = {"win": "1–0", "draw": "½–½", "loss": "0–1"}


class Badge(NamedTuple):
    """A short text, its class in the stylesheet, and the words that it stands for."""

    text: str
    tone: str
    words: Message


_RESULTS = {
    "win": Badge(Message("W"), "win", Message("Won")),
    "draw": Badge(Message("D"), "draw", Message("Drew")),
    "loss": Badge(Message("L"), "loss", Message("Lost")),
}


class Latest(NamedTuple):
    """A game between two sides, where `won` is the first's result. A finishing order has only its `text`.

    `points` are what each of the two sides won or lost.
    """

    first: str = ""
    score: str = ""
    second: str = ""
    won: str = ""
    text: str = ""
    points: tuple[str, ...] = ()


def mark(match: Match, side: Side[int], result: GameResult, as_a_place: bool) -> Badge:
    """Returns a side's result as a badge. Second of five is no loss, so a finishing order shows the place."""
    return (
        _RESULTS[result] if len(match.sides) == 2 and not as_a_place else _place_mark(side.place, len(match.sides))
    )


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


def latest(ladder: Ladder, number: int, labelled: bool) -> Latest:
    event, match = ladder.season.event, ladder.matches[number]
    label, points = match.category * labelled, tuple(_points(ladder, number, side) for side in match.sides)
    if len(match.sides) > 2:
        return Latest(text=joined(COLON, (label, finishing_order(event, match, points))))
    first, second = match.sides
    result = first.result_against(second)
    score = score_line(first, second) or _SCORES[result]
    return Latest(side_name(event, first.players), score, side_name(event, second.players), result, label, points)


def _points(ladder: Ladder, number: int, side: Side[int]) -> str:
    """Returns a side's change, or each member's where they differ."""
    changes = [ladder.points_won(number, position) for position in side.players[:_NAMED]]
    texts = [signed(change, 0) for change in changes if change is not None]
    return "/".join(texts[:1] if len(set(texts)) == 1 else texts)


def finishing_order(event: Event, match: Match, points: Sequence[str]) -> str:
    """Returns Ann 10 (+9), Bob 8 (0), Cy 7 (−9), or the places where no scores were kept."""
    ranked = sorted(zip(match.sides, points, strict=True), key=lambda pair: pair[0].place)
    finishers = ((_finisher(event, side), own) for side, own in ranked[:_MAX_SIDES_NAMED])
    named = joined(
        COMMA, (Formula("{who}\u00a0({own})", who=who, own=own) if own else who for who, own in finishers)
    )
    return _and_more(named, len(ranked) - _MAX_SIDES_NAMED)


def side_name(event: Event, side: Team) -> str:
    named = " & ".join([event.names[position] for position in side[:_NAMED]])
    return _and_more(named, len(side) - _NAMED)


def record(results: Mapping[GameResult, int], with_draws: bool) -> Message:
    return _record(results["win"], results["draw"] if with_draws else None, results["loss"])


def record_heading(with_draws: bool) -> Badge:
    if with_draws:
        return Badge(Message("W–D–L"), "", Message("Wins, draws and losses"))
    return Badge(Message("W–L"), "", Message("Wins and losses"))


@lru_cache(maxsize=4096)
def _record(wins: int, draws: int | None, losses: int) -> Message:
    return joined("–", (wins, "" if draws is None else draws, losses))


@cache
def _place_mark(place: int, sides: int) -> Badge:
    return Badge(plain(place), "win" if place == 1 else "draw", place_of(place, sides))


def _finisher(event: Event, side: Side[int]) -> Message:
    name = side_name(event, side.players)
    if side.score is None:
        return Formula("{place}.\u00a0{name}", place=side.place, name=name)
    return Formula("{name} {score}", name=name, score=side.score)


def _and_more(named: str, others: int) -> str:
    return Message("{first} and {others} more", first=named, others=others) if others > 0 else named
