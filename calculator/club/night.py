"""Club night: who should play whom, and what is at stake."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from calculator.club.season import Season
from calculator.i18n.messages import InputError
from calculator.model import Match, Side, Team

MAX_PLAYERS = 12

_PLACES = {"win": (1, 2), "draw": (1, 1), "loss": (2, 1)}


class Matchup(NamedTuple):
    one: Team
    other: Team


class Stake(NamedTuple):
    """One player's expected score, and the change that each result of theirs would bring."""

    expected: float | None
    changes: Mapping[str, float | None]


def closest_pairings(season: Season, players: Sequence[int]) -> tuple[list[Matchup], int | None]:
    """Returns the pairs with the least total gap, and who sits out if the number is odd."""
    levels = _levels(season, players)
    ranked = sorted(players, key=lambda player: -levels[player])

    def pairs_without(resting: int | None) -> list[tuple[int, int]]:
        playing = [player for player in ranked if player != resting]
        return list(zip(playing[::2], playing[1::2], strict=True))

    def total_gap(resting: int) -> float:
        return sum(levels[one] - levels[other] for one, other in pairs_without(resting))

    resting = min(ranked, key=total_gap) if len(ranked) % 2 else None
    return [Matchup((one,), (other,)) for one, other in pairs_without(resting)], resting


def fairest_teams(season: Season, players: Sequence[int]) -> list[Matchup]:
    """Returns each way to make two teams of much the same size, those with the closest averages first."""
    levels = _levels(season, players)

    def gap(pairing: Matchup) -> float:
        one, other = (fmean([levels[player] for player in team]) for team in pairing)
        return abs(one - other)

    teams = combinations(players, (len(players) + 1) // 2)
    # With an even number, each team's opponents would come up again as a team.
    once = (team for team in teams if len(players) % 2 or players[0] in team)
    return sorted((against_the_rest(team, players) for team in once), key=gap)


def doubles_games(season: Season, players: Sequence[int]) -> list[Matchup]:
    """Returns a game for each four who are next to each other in rating. The strongest plays with the weakest."""
    levels = _levels(season, players)
    ranked = sorted(players, key=lambda player: -levels[player])
    fours = (ranked[start : start + 4] for start in range(0, len(ranked) - 3, 4))
    return [Matchup((first, fourth), (second, third)) for first, second, third, fourth in fours]


def against_the_rest(team: Team, players: Sequence[int]) -> Matchup:
    return Matchup(team, tuple(player for player in players if player not in team))


def stakes(season: Season, pairing: Matchup) -> dict[int, Stake]:
    """Returns each player's stake, by rating the game under each result. It is empty where the rules refuse."""
    playing = [*pairing.one, *pairing.other]
    players = [season.replay.ends[player] for player in playing]
    one, other = tuple(range(len(pairing.one))), tuple(range(len(pairing.one), len(playing)))
    day = season.event.last_day
    system = season.system.played_on(day) if day else season.system
    try:
        by_result = {
            result: system.rate_event(players, [Match((Side(one, first), Side(other, second)))])
            for result, (first, second) in _PLACES.items()
        }
    except InputError:
        return {}
    found = {}
    for at, player in enumerate(playing):
        own_results = _PLACES if at in one else reversed(_PLACES)
        changes = {own: rated[at].change for own, rated in zip(own_results, by_result.values(), strict=True)}
        won = by_result["win"][at]
        found[player] = Stake(won.tally.expected if won.start is not None and won.tally.games else None, changes)
    return found


def _levels(season: Season, players: Sequence[int]) -> dict[int, float]:
    """Returns the players' ratings. Someone with none yet is taken to be as strong as the weakest of the others."""
    ratings = {player: season.replay.ends[player].rating for player in players}
    lowest = min((rating for rating in ratings.values() if rating is not None), default=0)
    return {player: lowest if rating is None else rating for player, rating in ratings.items()}
