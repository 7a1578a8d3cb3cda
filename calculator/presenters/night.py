"""Club night, for those whose names were ticked."""

from collections.abc import Sequence
from typing import NamedTuple

from calculator.club import night
from calculator.club.ladder import Ladder
from calculator.club.night import MAX_PLAYERS, Matchup, Stake
from calculator.i18n.messages import NOTHING, Message
from calculator.model import POINTS, Team
from calculator.numbers import fixed
from calculator.presenters import figures
from calculator.presenters.figures import NO_FIGURE, ShownChange
from calculator.presenters.ladder import whole

_SPLITS_SHOWN = 3
_MIN_FOR_TEAMS = 4


class Line(NamedTuple):
    """One player in a suggested game. `changes` are for a win, a draw and a loss."""

    name: str
    rating: str
    expected: str
    changes: Sequence[ShownChange]


class Suggestion(NamedTuple):
    """One way to pair those who are present. Each of the `games` is its two sides."""

    title: Message
    games: Sequence[Sequence[Sequence[Line]]]
    note: Message = NOTHING


def problem(playing: Sequence[int]) -> Message:
    if len(playing) > MAX_PLAYERS:
        return Message("Tick at most {most} names", most=MAX_PLAYERS)
    return Message("Tick at least two names") if len(playing) == 1 else NOTHING


def allows_teams(ladder: Ladder, playing: Sequence[int]) -> bool:
    return ladder.season.system.traits.rates_teams and 2 < len(playing) <= MAX_PLAYERS


def suggestions(ladder: Ladder, playing: Sequence[int], team: Team) -> list[Suggestion]:
    """Returns the most even games, the club's usual kind first.

    `team` are players whom the visitor put together.
    """
    season = ladder.season
    if not playing or problem(playing):
        return []
    if allows_teams(ladder, playing) and 0 < len(team) < len(playing):
        return [_suggestion(ladder, Message("What is at stake"), [night.against_the_rest(team, playing)])]
    pairings, resting = night.closest_pairings(season, playing)
    if len(playing) == 2:
        return [_suggestion(ladder, Message("What is at stake"), pairings)]
    note = NOTHING if resting is None else Message("{name} sits out.", name=season.event.names[resting])
    found = [_suggestion(ladder, Message("The closest pairings"), pairings, note)]
    if allows_teams(ladder, playing) and len(playing) >= _MIN_FOR_TEAMS:
        splits = night.fairest_teams(season, playing)[:_SPLITS_SHOWN]
        note = Message("These are different ways to make two teams, the fairest first.")
        found.append(_suggestion(ladder, Message("The fairest teams"), splits, note))
    if allows_teams(ladder, playing) and len(playing) > _MIN_FOR_TEAMS and len(playing) % _MIN_FOR_TEAMS == 0:
        found.append(
            _suggestion(ladder, Message("Doubles games for everyone"), night.doubles_games(season, playing))
        )
    in_teams = sum(len(match.sides[0].players) > 1 for match in season.event.matches)
    return found[::-1] if 2 * in_teams > len(season.event.matches) else found


def _suggestion(ladder: Ladder, title: Message, pairings: Sequence[Matchup], note: Message = NOTHING) -> Suggestion:
    games = []
    for pairing in pairings:
        stakes = night.stakes(ladder.season, pairing)
        games.append([[_line(ladder, player, stakes.get(player)) for player in side] for side in pairing])
    return Suggestion(title, games, note)


def _line(ladder: Ladder, player: int, stake: Stake | None) -> Line:
    career = ladder.careers[player]
    expected = NO_FIGURE if stake is None or stake.expected is None else fixed(stake.expected, 2)
    changes = [figures.change(stake.changes[result] if stake else None, 1) for result in POINTS]
    return Line(career.name, whole(career.rating), expected, changes)
