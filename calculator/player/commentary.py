"""What a result means, in plain sentences."""

from collections.abc import Callable
from typing import NamedTuple

from calculator.i18n.messages import NOTHING, Message, Plural, sentences
from calculator.model import games_with
from calculator.numbers import fixed, percent, points, rounded
from calculator.systems.base import AnyResult
from calculator.systems.steps import not_counted

_OUTRATED = 0.4
_CHEAP = 16  # points a game


class Pattern(NamedTuple):
    """The guide lists `name` and `effect`; `remark` stands beside a result that fits."""

    name: Message
    effect: Message
    remark: Message
    fits: Callable[[AnyResult], bool]


def _upsets(result: AnyResult) -> bool:
    as_underdog = [line for line in result.lines if (line.expected or 0) < _OUTRATED]
    return games_with("win", as_underdog) >= 2 and result.tally.surplus >= 1 and (result.change or 0) > 0


def _draws(result: AnyResult) -> bool:
    return games_with("draw", result.lines) > max(1, result.tally.games / 2)


def _beaten(result: AnyResult) -> bool:
    tally = result.tally
    cheap = (result.change or 0) >= -_CHEAP * tally.games
    return cheap and tally.expected < _OUTRATED * tally.games and games_with("loss", result.lines) > tally.games / 2


def _plus(result: AnyResult) -> bool:
    return result.tally.games > 1 and games_with("win", result.lines) > games_with("loss", result.lines)


# The first that fits is the one mentioned.
PATTERNS = (
    Pattern(
        Message("Beating stronger players"),
        Message("You gain a lot, because little was expected of you."),
        Message("Beating stronger players gains a lot, because little was expected of you."),
        _upsets,
    ),
    Pattern(
        Message("Mostly drawing"),
        Message("A draw gains points against a stronger player, and costs points against a weaker one."),
        Message("A draw gains points against a stronger player, and costs points against a weaker one."),
        _draws,
    ),
    Pattern(
        Message("Losing to stronger players"),
        Message("You lose only a little, because little was expected of you."),
        Message("Losing to stronger players costs only a little, because little was expected of you."),
        _beaten,
    ),
    Pattern(
        Message("Winning more than you lose"),
        Message("Your rating rises only if you also score more than was expected against those opponents."),
        Message("Winning more than you lose raises your rating only if you also score more than was expected."),
        _plus,
    ),
)

_ONE_GAME: dict[str, Callable[[str], Message]] = {
    "win": lambda percent: Message("You were expected to score {percent}%, and you won.", percent=percent),
    "draw": lambda percent: Message("You were expected to score {percent}%, and you drew.", percent=percent),
    "loss": lambda percent: Message("You were expected to score {percent}%, and you lost.", percent=percent),
}
# By the sign of the change, where a floor or a bonus sets it apart from the score.
_EVEN_SO = {
    1: Message("Even so, your rating rises."),
    0: Message("Even so, your rating stays where it was."),
    -1: Message("Even so, your rating falls."),
}


def meaning(result: AnyResult) -> Message:
    tally = result.tally
    if not tally.games:
        return sentences(Message("No game counts, so your rating stays where it was."), not_counted(result.skipped))
    if result.start is None or result.new_rating is None:
        return Plural(
            "You scored {score} against rated opposition.",
            "You scored {score} from {count} games against rated opposition.",
            tally.games,
            score=points(tally.score),
        )
    change = rounded(result.new_rating - result.start, result.system.scale.rating_places)
    follows = _sign(change) == _sign(rounded(tally.surplus, 3))
    surprise = NOTHING if follows else _EVEN_SO[_sign(change)]
    expected = percent(tally.expected / tally.games)
    if tally.games == 1:
        return sentences(_ONE_GAME[result.lines[0].game.result](expected), surprise)
    outcome = Message(
        "You were expected to score {expected}%, and you scored {scored}%.",
        expected=expected,
        scored=percent(tally.score / tally.games),
    )
    remark = next((pattern.remark for pattern in PATTERNS if pattern.fits(result)), NOTHING)
    return sentences(outcome, surprise, remark)


def overshoot(result: AnyResult, name: str = "") -> Message:
    """Returns a warning when the rating has moved past the level that the games showed."""
    start, new = result.start, result.new_rating
    if not result.system.traits.can_overshoot or start is None or new is None or result.performance is None:
        return NOTHING
    if not min(start, new) + 0.5 < result.performance < max(start, new) - 0.5:
        return NOTHING
    level = fixed(result.performance)
    if name:
        fault = Message(
            "The new rating of {name} has gone past {level}, the level that these games showed.",
            name=name,
            level=level,
        )
    else:
        fault = Message("The new rating has gone past {level}, the level that these games showed.", level=level)
    advice = Message(
        "That happens when many games are all rated from one starting rating (K × games above about 700). "
        "Rate them in smaller batches."
    )
    return sentences(fault, advice)


def rounding_note(start: float, new: float, places: int) -> Message:
    """Explains a pair such as 1510.5 and 1510, which looks like a slip."""
    shown = rounded(new, places, start)
    if not places or shown % 1 != 0.5 or rounded(new, 0, start) > shown:
        return NOTHING
    for finer in range(places + 1, 9):
        if rounded(new, finer) != shown:
            return Message("{rating} before rounding.", rating=fixed(new, finer))
    return Message("A half rounds away from the old rating.")


def _sign(value: float) -> int:
    if value == 0:
        return 0
    return 1 if value > 0 else -1
