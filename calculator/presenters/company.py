"""Who played with whom, and who finished above whom. The rules know only ratings, so the names come in here."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from calculator.club.event import Event
from calculator.i18n.messages import NOTHING, SEMICOLON, Formula, Message, Plural, joined, sentences
from calculator.model import GameResult, Match, Team
from calculator.numbers import fixed
from calculator.systems.base import Step
from calculator.systems.steps import MAX_TERMS

_PLACES = 2


def opponents(event: Event, position: int, match: Match) -> Iterator[str]:
    """Yields the name of each side that a player met in one game."""
    own = match.side_of(position)
    partners = _names(event, partners_of(position, match))
    for side in match.sides:
        if side is not own:
            against = _names(event, side.players)
            yield (
                Message("{opponents} (with {partners})", opponents=against, partners=partners)
                if partners
                else against
            )


def partners_of(position: int, match: Match) -> Team:
    return tuple(member for member in match.side_of(position).players if member != position)


def steps(
    event: Event, position: int, matches: Sequence[Match], ratings: Mapping[int, float | None] = {}
) -> Iterator[Step]:
    """Yields a step for each of a player's team games and finishing orders. `ratings` are those before one game."""
    name = event.names[position]
    in_company = [match for match in matches if len(match.players) > 2]
    for match in in_company[:MAX_TERMS]:
        partners = _names(event, partners_of(position, match))
        with_whom = Message("{name} played with {partners}.", name=name, partners=partners) if partners else NOTHING
        if len(match.sides) > 2:
            yield Step(Message("A finishing order"), why=sentences(with_whom, *_places(event, position, match)))
        else:
            other = next(side for side in match.sides if position not in side.players)
            against = Message(
                "{name} played against {opponents}.", name=name, opponents=_names(event, other.players)
            )
            yield Step(Message("A team game"), why=sentences(with_whom, against))
        teams = (side.players for side in match.sides if len(side.players) > 1 and ratings)
        yield from (_average(event, team, [ratings[member] or 0 for member in team]) for team in teams)
    if more := len(in_company[MAX_TERMS:]):
        why = Plural("The table of games has {count} more.", "The table of games has {count} more.", more)
        yield Step(Message("Other such games"), why=why)


def _average(event: Event, team: Team, ratings: Sequence[float]) -> Step:
    terms = joined(" + ", (fixed(rating, _PLACES) for rating in ratings))
    average = Formula(
        "({terms}) ÷ {size} = {average}", terms=terms, size=len(team), average=fixed(fmean(ratings), _PLACES)
    )
    return Step(Message("The average of {team}", team=_names(event, team)), average)


def _places(event: Event, position: int, match: Match) -> Iterator[Message]:
    name, own = event.names[position], match.side_of(position)

    def others(result: GameResult) -> Message:
        sides = (side for side in match.sides if side is not own and own.result_against(side) == result)
        return joined(SEMICOLON, (_names(event, side.players) for side in sides))

    if below := others("win"):
        yield Message("{name} finished above {others}.", name=name, others=below)
    if level := others("draw"):
        yield Message("{name} finished level with {others}.", name=name, others=level)
    if above := others("loss"):
        yield Message("{name} finished below {others}.", name=name, others=above)


def _names(event: Event, team: Team) -> str:
    return " & ".join(event.names[position] for position in team)
