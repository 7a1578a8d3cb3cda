"""The answer at each value that a blank setting may have, where no single one is the answer."""

from collections.abc import Sequence
from typing import NamedTuple

from calculator.i18n.messages import Message
from calculator.model import AnyGame, AnyPlayer, Game, Player
from calculator.numbers import exact
from calculator.player.what_if import Pairing
from calculator.presenters import figures
from calculator.presenters.figures import Headline, Stake
from calculator.systems.base import AnySystem, Figure


class Option(NamedTuple):
    """One of the answers. Before a game it has no `headline`.

    `choice` is the input that chooses it, and `suffix` ends the names of its figures.
    """

    label: Message
    suits: Message
    choice: str
    suffix: str
    system: AnySystem
    headline: Headline | None = None
    outcomes: Sequence[Stake] = ()
    needed: Figure | None = None


def after_games(system: AnySystem, player: AnyPlayer, games: Sequence[AnyGame]) -> list[Option]:
    return [
        option._replace(headline=figures.headline(option.system.rate(player, games)))
        for option in _options(system, player)
    ]


def before_a_game(system: AnySystem, player: AnyPlayer, game: Game[float]) -> list[Option]:
    if player.rating is None:
        return []
    rated, unplayed = Player(player.rating, player.facts), game._replace(result="win")
    return [
        option._replace(outcomes=figures.outcomes(Pairing(option.system, rated, unplayed)))
        for option in _options(system, player)
    ]


def _options(system: AnySystem, player: AnyPlayer) -> list[Option]:
    options: list[Option] = []
    for name, value, label, suits in system.alternatives(player):
        suffix = f"-{name}{exact(value)}" if options else ""
        options.append(Option(label, suits, f"{name}={exact(value)}", suffix, system.using(**{name: value})))
    return options
