"""A game as a sentence, so that a misreading is seen at a glance."""

from collections.abc import Sequence

from calculator.i18n.messages import COMMA, Formula, Message, joined
from calculator.model import Side
from calculator.numbers import plain, points


def sentence(sides: Sequence[Side[str]]) -> Message:
    """Returns who beat whom. The sides hold names."""
    ranked = sorted(sides, key=lambda side: side.place)
    names = [" & ".join(side.players) for side in ranked]
    if len(ranked) != 2:
        return joined(COMMA, (_placed(side, name) for side, name in zip(ranked, names, strict=True)))
    first, second = ranked
    if first.place == second.place:
        said = Message("{one} drew with {other}", one=names[0], other=names[1])
    else:
        said = Message("{winner} beat {loser}", winner=names[0], loser=names[1])
    return joined(COMMA, (said, score_line(first, second)))


def score_line(first: Side[object], second: Side[object]) -> str:
    if first.score is None or second.score is None:
        return ""
    return Formula("{one}–{other}", one=points(first.score), other=points(second.score))


def _placed(side: Side[str], name: str) -> Message:
    if side.score is None:
        return Formula("{place}. {name}", place=side.place, name=name)
    return Formula("{place}. {name} ({score})", place=side.place, name=name, score=plain(side.score))
