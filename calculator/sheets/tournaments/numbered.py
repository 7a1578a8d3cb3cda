"""What crosstables share: numbered players, and every game told twice."""

from collections.abc import Iterator, Mapping, Sequence
from math import fsum
from typing import NamedTuple

from calculator.i18n.messages import InputError, Message, quoted
from calculator.model import NO_FACTS, OPPOSITE, Facts
from calculator.sheets import limits
from calculator.sheets.logs.rank import duel
from calculator.sheets.report import SHOWN_ROWS, Column, Report
from calculator.sheets.values import names, scores
from calculator.sheets.values.scores import Outcome
from calculator.sheets.written import NOBODY, Entry, WrittenGame, within_limits

_ROLES = {"name": Message("Name"), "rating": Message("Rating"), "games": Message("Games")}


class Meeting(NamedTuple):
    """One player's side of one round. Opponent 0 is nobody. `points` are what the table's total counts."""

    opponent: int
    outcome: Outcome
    points: float = 0
    colour: str = ""
    facts: Facts = NO_FACTS


class Entrant(NamedTuple):
    line: int
    number: int
    name: str
    rating: str
    rounds: Mapping[int, Meeting]
    points: float | None = None
    born: str = ""


class Headcount:
    """Stops a table that is past the limits as its rows are read, before they fill the memory."""

    _players = _rounds = 0

    def add_player(self, rounds: int) -> None:
        self._players += 1
        self._rounds += rounds
        limits.check_players(self._players)
        limits.check_games(self._rounds // 2)


def games_of(entrants: Sequence[Entrant], report: Report, date: str = "") -> list[WrittenGame]:
    """Returns every game once, round by round."""
    by_number = _by_number(entrants, report)
    report.account_for(*(entrant.line for entrant in entrants))
    # With a row missing, all its opponents would be reported too.
    if report.problems:
        report.halt()
    entries = {
        number: (Entry(entrant.name, entrant.rating, str(number), born=entrant.born),)
        for number, entrant in by_number.items()
    }
    games = []
    for entrant in entrants:
        # Someone who never played still belongs on the list.
        for round_, meeting in (entrant.rounds or {0: Meeting(0, scores.BYE)}).items():
            if not meeting.opponent:
                games.append((round_, duel(entrant.line, entries[entrant.number], (NOBODY,), scores.BYE, date)))
                continue
            for white, black, outcome, facts in _game(entrant, round_, by_number, report):
                games.append(
                    (round_, duel(entrant.line, entries[white], entries[black], outcome, date, facts=facts))
                )
    if not report.problems:
        _check_points(entrants, report)
    games.sort(key=lambda game: game[0])
    return within_limits(game for _, game in games)


def preview(entrants: Sequence[Entrant], games: Sequence[str]) -> list[Column]:
    """Returns the columns to show for a format that has no header. `games` are each player's, as written."""
    first = entrants[:SHOWN_ROWS]
    return [
        Column("", [entrant.name for entrant in first], _ROLES, "name"),
        Column("", [entrant.rating for entrant in first], _ROLES, "rating"),
        Column("", games[:SHOWN_ROWS], _ROLES, "games"),
    ]


def _by_number(entrants: Sequence[Entrant], report: Report) -> dict[int, Entrant]:
    by_number: dict[int, Entrant] = {}
    for entrant in entrants:
        try:
            names.shown(entrant.name)
        except InputError as error:
            report.add(entrant.line, error)
        first = by_number.setdefault(entrant.number, entrant)
        if first is not entrant:
            report.add(
                entrant.line,
                Message("Number {number} is also on line {line}", number=entrant.number, line=first.line),
            )
    return by_number


def _game(
    entrant: Entrant, round_: int, by_number: Mapping[int, Entrant], report: Report
) -> Iterator[tuple[int, int, Outcome | None, Facts]]:
    """Yields White's number, Black's, White's outcome and the facts, unless the opponent's row has told them."""
    meeting = entrant.rounds[round_]
    opponent = by_number.get(meeting.opponent)
    if opponent is None or opponent is entrant:
        problem = Message(
            "In round {round}, {name} meets number {number}, who is not among the others in the table. "
            "Copy the whole table",
            round=round_,
            name=quoted(entrant.name),
            number=meeting.opponent,
        )
        report.stop(entrant.line, problem)
    reply = opponent.rounds.get(round_)
    if reply and reply.opponent != entrant.number:
        reply = None
    if reply and opponent.number < entrant.number:
        return
    outcome: Outcome | None = meeting.outcome
    if not reply or _turned(reply.outcome) != outcome or reply.facts != meeting.facts:
        chosen = _disagreement(entrant, opponent, round_, reply is not None, report)
        if reply and chosen == "other":
            meeting = meeting._replace(outcome=_turned(reply.outcome), facts=reply.facts)
        outcome = {None: None, "skip": scores.LEFT_OUT}.get(chosen, meeting.outcome)
    if meeting.colour == "black" or (reply and reply.colour == "white" and not meeting.colour):
        yield opponent.number, entrant.number, outcome and _turned(outcome), meeting.facts
    else:
        yield entrant.number, opponent.number, outcome, meeting.facts


def _disagreement(one: Entrant, other: Entrant, round_: int, both_tell: bool, report: Report) -> str | None:
    question = Message(
        "The entries of {one} and {other} (line {line}) disagree about their game. Choose which is right",
        one=quoted(one.name),
        other=quoted(other.name),
        line=other.line,
    )
    options = {"one": Message("The entry of {name}", name=one.name)}
    if both_tell:
        options["other"] = Message("The entry of {name}", name=other.name)
    options["skip"] = Message("Do not count it")
    return report.ask(f"game {one.name} {other.name} {round_}", one.line, question, options)


def _turned(outcome: Outcome) -> Outcome:
    return Outcome(OPPOSITE[outcome.result]) if outcome.result in OPPOSITE else outcome


def _check_points(entrants: Sequence[Entrant], report: Report) -> None:
    """Asks about a total that differs from the results. A round may be missing, or be scored another way."""
    for entrant in entrants:
        total = fsum(meeting.points for meeting in entrant.rounds.values())
        if entrant.points is not None and entrant.points != total:
            question = Message(
                "{name} has {points} in the points column, but the results add up to {total}. "
                "Check that every round was copied",
                name=quoted(entrant.name),
                points=entrant.points,
                total=total,
            )
            report.ask(
                "points", entrant.line, question, {"results": Message("Go by the results, whatever the points")}
            )
            return
