"""The Python interface: the one place where facts arrive under names that nobody has checked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from calculator.i18n.messages import Formula, InputError, Message, quoted
from calculator.inputs import BORN, SETTINGS, Input, Scope, checked_arguments
from calculator.model import AnyGame, AnyPlayer, Facts
from calculator.systems import ALL_SETTINGS, DEFAULT, SYSTEM, SYSTEMS
from calculator.systems.base import AnyResult, AnySystem

# The year of the games. The pages take it from their dates, or from the calendar.
_YEAR = Input("year", Formula("year"), BORN.kind)


@dataclass(frozen=True)
class Calculator:
    """A rating system with its settings."""

    _system: AnySystem

    def rate(self, player: AnyPlayer, games: Iterable[AnyGame]) -> AnyResult:
        """Rates one player's games.

        A fact that only other systems use is ignored, and one that none knows is an error.
        """
        games = list(games)
        everyones = [spec for other in SYSTEMS.values() for spec in other.inputs]
        _refuse_unknown([player.facts], {spec.name for spec in everyones if spec.describes_player})
        _refuse_unknown([game.facts for game in games], {spec.name for spec in everyones if _describes_game(spec)})

        player_inputs = [spec for spec in self._system.inputs if spec.describes_player]
        game_inputs = self._system.inputs_for(Scope.GAME, Scope.DUEL)
        return self._system.rate(
            player._replace(facts=_only(player_inputs, player.facts)),
            [game._replace(facts=_only(game_inputs, game.facts)) for game in games],
        )


def system(key: str = DEFAULT.key, **settings: Any) -> Calculator:
    """Returns a rating system with its settings, such as system("chess-club", k=32). Raises InputError."""
    plain = SYSTEMS[SYSTEM.checked(key)]
    used = [*plain.inputs_for(*SETTINGS), *([_YEAR] if hasattr(plain.settings, _YEAR.name) else [])]
    return Calculator(plain.using(**checked_arguments(settings, used, [*ALL_SETTINGS, _YEAR])))


def _describes_game(spec: Input) -> bool:
    return spec.scope in (Scope.GAME, Scope.DUEL, Scope.OPPONENT)


def _refuse_unknown(all_facts: Iterable[Facts], known: set[str]) -> None:
    for facts in all_facts:
        for name in facts.keys() - known:
            message = Message(
                "No rating system knows the fact {name} here. Use one of these: {known}",
                name=quoted(str(name)),
                known=", ".join(sorted(known)),
            )
            raise InputError(message, name)


def _only(inputs: Sequence[Input], facts: Facts) -> Facts:
    return {spec.name: facts[spec.name] for spec in inputs if spec.name in facts}
