"""The score needed, as a figure with its explanation."""

from collections.abc import Sequence

from calculator.i18n.messages import NOTHING, Message, Plural, sentences
from calculator.model import AnyGame, AnyPlayer
from calculator.numbers import fixed, points
from calculator.player.target_score import Needed, score_needed
from calculator.systems.base import AnySystem, Figure


def needed_figure(system: AnySystem, player: AnyPlayer, games: Sequence[AnyGame], target: float) -> Figure:
    label = Message("Score needed for {target}", target=target)
    if system.traits.no_score_needed:
        return Figure("needed", label, Message("none"), system.traits.no_score_needed)
    needed = score_needed(system, player, games, target)
    if needed.score is None:
        return Figure("needed", label, Message("out of reach"), sentences(_at_best(needed), _left_out(needed)))
    source = _from_games(needed) if needed.score else Message("Any score is enough.")
    return Figure("needed", label, points(needed.score), sentences(source, _left_out(needed)))


def _at_best(needed: Needed) -> Message:
    if not needed.games:
        return NOTHING
    if needed.best is None:
        return Plural(
            "Even a win in the last game would not yet give you a rating.",
            "Even winning all {count} games would not yet give you a rating.",
            needed.games,
        )
    best = fixed(needed.best)
    if needed.remaining:
        return Plural(
            "Even a win in the last game would only take you to {best}.",
            "Even winning the last {count} games would only take you to {best}.",
            needed.games,
            best=best,
        )
    return Plural(
        "Even a win would only take you to {best}.",
        "Even winning all {count} games would only take you to {best}.",
        needed.games,
        best=best,
    )


def _from_games(needed: Needed) -> Message:
    if needed.remaining:
        return Plural("From the one game still to play.", "From the {count} games still to play.", needed.games)
    return Plural("From the one game.", "From the {count} games.", needed.games)


def _left_out(needed: Needed) -> Message:
    if not needed.remaining or not needed.left_out:
        return NOTHING
    return Plural(
        "{count} game still to play will not count, as its opponent is unrated or too far away. "
        "If you do not know the opponent yet, leave the rating blank.",
        "{count} games still to play will not count, as their opponents are unrated or too far away. "
        "If you do not know an opponent yet, leave the rating blank.",
        needed.left_out,
    )
