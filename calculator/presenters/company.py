"""Who played with whom, and who finished above whom. The rules know only ratings, so the names come in here."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from calculator.club.event import Event, Meeting
from calculator.i18n.messages import SEMICOLON, Message, Plural, joined, sentences
from calculator.model import Team
from calculator.systems.base import Step
from calculator.systems.steps import MAX_TERMS


def opponents(event: Event, meeting: Meeting) -> str:
    against = _names(event, meeting.against)
    if not meeting.partners:
        return against
    return Message("{opponents} (with {partners})", opponents=against, partners=_names(event, meeting.partners))


def steps(event: Event, position: int, meetings: Sequence[Meeting]) -> Iterator[Step]:
    name = event.names[position]
    games = [list(at_once) for _, at_once in groupby(meetings, attrgetter("number"))]
    in_company = [game for game in games if len(game) > 1 or game[0].partners or len(game[0].against) > 1]
    for game in in_company[:MAX_TERMS]:
        if len(game) > 1:
            yield Step(
                Message("A finishing order"),
                why=sentences(*_partners(event, name, game[0]), *_places(event, name, game)),
            )
        else:
            played = Message(
                "{name} played against {opponents}.", name=name, opponents=_names(event, game[0].against)
            )
            yield Step(Message("A team game"), why=sentences(*_partners(event, name, game[0]), played))
    if more := len(in_company[MAX_TERMS:]):
        why = Plural("The table of games has {count} more.", "The table of games has {count} more.", more)
        yield Step(Message("Other such games"), why=why)


def _partners(event: Event, name: str, meeting: Meeting) -> Iterator[Message]:
    if meeting.partners:
        yield Message("{name} played with {partners}.", name=name, partners=_names(event, meeting.partners))


def _places(event: Event, name: str, game: Sequence[Meeting]) -> Iterator[Message]:
    def others(result: str) -> Message:
        return joined(SEMICOLON, (_names(event, meeting.against) for meeting in game if meeting.result == result))

    if below := others("win"):
        yield Message("{name} finished above {others}.", name=name, others=below)
    if level := others("draw"):
        yield Message("{name} finished level with {others}.", name=name, others=level)
    if above := others("loss"):
        yield Message("{name} finished below {others}.", name=name, others=above)


def _names(event: Event, side: Team) -> str:
    return " & ".join(event.names[position] for position in side)
