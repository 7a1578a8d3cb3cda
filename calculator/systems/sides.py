"""One game as each of its two players sees it."""

from collections.abc import Sequence

from calculator.inputs import Input, Scope
from calculator.model import NO_FACTS, OPPOSITE, AnyGame, AnyPlayer, Facts, Game, Match, Player, as_duel


def games_by_player(
    inputs: Sequence[Input], players: Sequence[AnyPlayer], matches: Sequence[Match]
) -> list[list[AnyGame]]:
    """Returns each player's side of an event's one-against-one matches."""
    facing = [_facing(inputs, player) for player in players]
    games: list[list[AnyGame]] = [[] for _ in players]
    for match in matches:
        white, black, result = as_duel(match)
        whites_facts, blacks_facts = facing[black], facing[white]
        if match.facts:
            whites_facts = {**whites_facts, **_turned(inputs, match.facts)}
            blacks_facts = {**blacks_facts, **match.facts}
        games[white].append(Game(players[black].rating, result, 1, whites_facts, (black,)))
        games[black].append(Game(players[white].rating, OPPOSITE[result], 1, blacks_facts, (white,)))
    return games


def other_side(
    inputs: Sequence[Input], player: Player[float], game: Game[float], about_opponent: Facts
) -> tuple[Player[float], Game[float]]:
    """Returns the opponent, and the same game as they saw it."""
    known = {**game.facts, **about_opponent}
    theirs = {spec.opponents: known[spec.name] for spec in inputs if spec.opponents and spec.name in known}
    facts = {**_facing(inputs, player), **_turned(inputs, game.facts)}
    return Player(game.opponent, theirs), Game(player.rating, OPPOSITE[game.result], game.weight, facts)


def _facing(inputs: Sequence[Input], opponent: AnyPlayer) -> Facts:
    """Returns the facts of any game against this opponent, such as their RD."""
    if not opponent.facts:
        return NO_FACTS
    return {
        spec.name: opponent.facts[spec.opponents]
        for spec in inputs
        if spec.scope is Scope.GAME and spec.opponents in opponent.facts
    }


def _turned(inputs: Sequence[Input], facts: Facts) -> Facts:
    """Returns the handicaps and the colour among a game's facts, as the opponent has them."""
    return {
        spec.name: spec.opposites[facts[spec.name]] if spec.opposites else -facts[spec.name]
        for spec in inputs
        if (spec.signed or spec.opposites) and spec.name in facts
    }
