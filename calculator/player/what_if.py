"""What else the rules can tell: each result's worth, the opponent's side, the way there, and every gap."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from math import fsum
from typing import NamedTuple

from calculator.i18n.messages import InputError
from calculator.model import POINTS, AnyGame, AnyPlayer, Facts, Game, GameResult, Player
from calculator.numbers import rounded
from calculator.systems import sides
from calculator.systems.base import AnyResult, AnySystem

GAPS = (0, 50, 100, 200, 300, 400, 600, 800)
ALL_GAPS = range(0, 801, 50)
_MAX_PENDING_STAKES = 20  # each one rates all the games three times
_CURVE_POINTS = 8  # on each side of an even game


class Pairing(NamedTuple):
    """One game, from one player's side."""

    system: AnySystem
    player: Player[float]
    game: Game[float]

    def rate(self) -> AnyResult:
        return self.system.rate(self.player, [self.game])

    def expected(self) -> float:
        return self.system.expected(self.player, self.game)

    def stakes(self) -> Mapping[GameResult, float | None]:
        """Returns the change that each result would bring, or None where the rules give none."""
        if self.system.why_not(self.player.rating, self.game):
            return dict.fromkeys(POINTS, 0)
        return self.system.stakes(self.player, self.game)

    def against(self, opponent: float) -> "Pairing":
        return Pairing(self.system, self.player, Game(opponent, self.game.result, facts=self.game.facts))

    def other_side(self, about_opponent: Facts) -> "Pairing":
        inputs = self.system.inputs
        personal = {spec.name: None for spec in inputs if spec.personal}
        opponent, game = sides.other_side(inputs, self.player, self.game, about_opponent)
        return Pairing(self.system.using(**personal), opponent, game)


class GapRow(NamedTuple):
    """One game at a gap, from both sides. `own` marks the gap that was really played at."""

    gap: float
    own: bool
    yours: Pairing
    theirs: Pairing


def at_the_start(system: AnySystem, player: AnyPlayer) -> Player[float] | None:
    """Returns the player with a rating: their own, or the one that the rules start a newcomer from, if they do."""
    rating, facts = system.rate(player, []).after if player.rating is None else player
    return None if rating is None else Player(rating, facts)


def usual_opponent(system: AnySystem, games: Sequence[AnyGame]) -> float | None:
    """Returns the average of the opponents who are known, to stand in for one who is not."""
    game = typical_game(system, [Game(game.opponent, "draw") for game in games if game.result != "unplayed"])
    return game.opponent if game else None


def ratings_along(
    system: AnySystem, player: AnyPlayer, games: Sequence[AnyGame], counts: Iterable[int]
) -> dict[int, float]:
    """Returns the rating that the first so many games would give by themselves."""
    ratings = {}
    for count in counts:
        with suppress(InputError):
            result = system.rate(player, games[:count])
            if result.start is not None and result.change is not None:
                # Someone who drops off the list still has a change to show.
                ratings[count] = result.start + result.change if result.new_rating is None else result.new_rating
    return ratings


def pending_stakes(
    system: AnySystem, player: AnyPlayer, games: Sequence[AnyGame]
) -> dict[int, dict[GameResult, float]]:
    """Returns what each result of a game still to play would add to the games played, by the game's position.

    Each is rated together with the games played, since under most rules they affect what it is worth.
    """
    played = [game for game in games if game.result != "pending"]
    so_far = system.rate(player, played).change
    pending = (
        (position, game)
        for position, game in enumerate(games)
        if game.result == "pending" and not system.why_not(player.rating, game._replace(result="win"))
    )
    stakes = {}
    for position, game in islice(pending, _MAX_PENDING_STAKES):
        with suppress(InputError):
            changes = {
                result: system.rate(player, [*played, game._replace(result=result)]).change for result in POINTS
            }
            if so_far is not None:
                stakes[position] = {result: (change or 0) - so_far for result, change in changes.items()}
    return stakes


def typical_game(system: AnySystem, games: Sequence[AnyGame]) -> Game[float] | None:
    """Returns one game against the average rated opponent, or None if there is no such opponent."""
    rated = [Game(game.opponent, "draw", game.weight, game.facts) for game in games if game.opponent is not None]
    if not rated:
        return None
    first = rated[0]
    if all((game.opponent, game.facts) == (first.opponent, first.facts) for game in rated):
        return first._replace(weight=1)

    def average(values: Sequence[float]) -> float:
        weighted = fsum(value * game.weight for value, game in zip(values, rated, strict=True))
        return weighted / fsum(game.weight for game in rated)

    # Handicaps belong to single games; what describes an opponent, such as an RD, can be averaged.
    facts = {
        spec.name: average([game.facts[spec.name] for game in rated])
        for spec in system.inputs
        if spec.opponents and all(spec.name in game.facts for game in rated)
    }
    opponent = average([game.opponent for game in rated])
    return Game(rounded(opponent, min(1, system.scale.rating_places)), "draw", facts=facts)


def gap_table(pairing: Pairing, about_opponent: Facts, gaps: Iterable[int]) -> Iterator[GapRow]:
    """Yields both sides of this game at each of the gaps and at its own, with the opponent moved to suit."""
    rating, opponent = pairing.player.rating, pairing.game.opponent
    way = 1 if opponent > rating else -1
    own_gap = rounded(abs(opponent - rating), 3)
    opponents: dict[float, float] = {gap: rating + way * gap for gap in gaps}
    opponents[own_gap] = opponent

    other_side = pairing.other_side(about_opponent)
    for gap, moved in sorted(opponents.items()):
        theirs = Pairing(other_side.system, Player(moved, other_side.player.facts), other_side.game)
        yield GapRow(gap, gap == own_gap, pairing.against(moved), theirs)


def curve(pairing: Pairing, reach: int) -> list[tuple[float, float]]:
    """Returns the player's expected score by their lead in rating, from −reach to +reach."""
    rating = pairing.player.rating
    leads = {*range(-reach, reach + 1, reach // _CURVE_POINTS), rating - pairing.game.opponent}
    points = []
    for lead in sorted(leads):
        with suppress(InputError):
            points.append((lead, pairing.against(rating - lead).expected()))
    return points
