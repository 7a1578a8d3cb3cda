"""Finds rows that were pasted in twice."""

from collections.abc import Sequence

from calculator.i18n.messages import NOTHING, Message
from calculator.sheets.written import WrittenGame

_RUN = 3


def repeated_run(games: Sequence[WrittenGame]) -> Message:
    """A note on the first run of three or more different rows that stands twice."""
    # Hashes take a fraction of the memory, and a chance match could only cause a needless note.
    rows = [hash((game.date, game.sides, game.not_rated)) for game in games]
    runs = list(map(hash, zip(*(rows[offset:] for offset in range(_RUN)), strict=False)))
    if len(set(runs)) == len(runs):
        return NOTHING
    first_at: dict[int, int] = {}
    for again, run in enumerate(runs):
        first = first_at.setdefault(run, again)
        # A crosstable has several games on one line, and may rightly hold the same ones twice.
        if (
            first + _RUN <= again
            and len(set(rows[again : again + _RUN])) == _RUN
            and games[first + _RUN - 1].line < games[again].line
        ):
            length = _RUN
            while first + length < again < len(rows) - length and rows[first + length] == rows[again + length]:
                length += 1
            return Message(
                "Lines {again} to {again_end} repeat lines {first} to {first_end}. "
                "Both are counted, so delete one if it was pasted twice.",
                again=games[again].line,
                again_end=games[again + length - 1].line,
                first=games[first].line,
                first_end=games[first + length - 1].line,
            )
    return NOTHING
