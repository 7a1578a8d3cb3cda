"""Gives places to the players of a game, from whichever of their places, wins and scores were written down."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import fsum, inf
from typing import NamedTuple

from calculator.i18n.messages import NOTHING, Message
from calculator.model import Side
from calculator.sheets.context import Context
from calculator.sheets.limits import MAX_SIDES
from calculator.sheets.values import scores
from calculator.sheets.written import Entries, WrittenGame

ONE_SIDE = Message("A game with only one side")


class Seat(NamedTuple):
    """One player, or one team in a cell. Those with the same `team` play together."""

    players: Entries
    score: float | None = None
    place: float | None = None
    won: bool = False
    team: str = ""


class Play(NamedTuple):
    """A game whose seats have no places yet. `lowest_wins` is None unless the file says."""

    line: int
    seats: Sequence[Seat]
    date: str = ""
    category: str = ""
    season: str = ""
    not_rated: Message = NOTHING
    lowest_wins: bool | None = None


def placed(plays: Sequence[Play], context: Context) -> Iterator[WrittenGame]:
    """A place or a win outranks the scores. Below the winners, scores count the way that most winners' did."""
    low_wins = _votes_for_the_lowest(plays)
    for play in plays:
        seats = _in_teams(play.seats)
        lowest = context.lowest_wins
        if play.lowest_wins is not None:
            lowest = play.lowest_wins
        elif votes := low_wins[play.category.casefold()]:
            lowest = votes > 0
        not_rated = play.not_rated or _why_not(play.line, seats, context)
        keys = [_key(seat, lowest) for seat in seats]
        in_order = sorted(keys)
        sides = (
            Side(seat.players, in_order.index(key) + 1, seat.score) for seat, key in zip(seats, keys, strict=True)
        )
        yield WrittenGame(
            play.line, tuple(sides), play.date, play.category, not_rated=not_rated, season=play.season
        )


def _key(seat: Seat, lowest_wins: bool) -> tuple[float, bool, float]:
    """Returns what to sort by. Those who were given the same place, or who all won, stay level."""
    if seat.place is not None or seat.won:
        return 1 if seat.place is None else seat.place, not seat.won, 0
    if seat.score is None:
        return inf, True, inf
    return inf, True, seat.score if lowest_wins else -seat.score


def _why_not(line: int, seats: Sequence[Seat], context: Context) -> Message:
    if len(seats) < 2:
        return ONE_SIDE
    if len(seats) > MAX_SIDES:
        context.report.stop(line, Message("A finishing order can have at most {most} players", most=MAX_SIDES))
    if any(seat.won or seat.place is not None for seat in seats):
        return NOTHING
    unscored = sum(seat.score is None for seat in seats)
    if unscored == len(seats):
        return scores.PENDING.reason
    if not unscored:
        return NOTHING
    question = Message("A player in this game has no score. How should such games count?")
    options = {"last": Message("That player came last"), "skip": Message("Leave these games out")}
    answer = context.report.ask("no score", line, question, options)
    return {None: scores.UNCLEAR.reason, "skip": scores.LEFT_OUT.reason}.get(answer, NOTHING)


def _in_teams(seats: Sequence[Seat]) -> Sequence[Seat]:
    if not any(seat.team for seat in seats):
        return seats
    teams: dict[object, list[Seat]] = {}
    for number, seat in enumerate(seats):
        teams.setdefault(seat.team.casefold() or number, []).append(seat)
    return list(map(_team, teams.values()))


def _team(members: Sequence[Seat]) -> Seat:
    """A score that stands beside every member is the team's. Different ones add up."""
    given = [seat.score for seat in members if seat.score is not None]
    score = None if not given else given[0] if len(set(given)) == 1 else fsum(given)
    place = min((seat.place for seat in members if seat.place is not None), default=None)
    players = tuple(entry for seat in members for entry in seat.players)
    return Seat(players, score, place, any(seat.won for seat in members))


def _votes_for_the_lowest(plays: Sequence[Play]) -> Counter[str]:
    """Returns, for each category, how many more winners had the lowest score than the highest."""
    votes = Counter[str]()
    for play in plays:
        winner = next((seat for seat in play.seats if seat.won or seat.place == 1), None)
        if winner and winner.score is not None:
            given = [seat.score for seat in play.seats if seat.score is not None]
            votes[play.category.casefold()] += (winner.score == min(given)) - (winner.score == max(given))
    return votes
