"""A sheet as a rated ladder, worked out once for all who ask within the minute."""

from collections.abc import Hashable, Mapping
from functools import partial
from typing import Any, NamedTuple

from flask import Flask, current_app

from calculator.i18n.messages import Message
from calculator.presenters.ladder import Board, board
from calculator.presenters.left_out import DoubtfulRows, doubtful_rows
from calculator.sheets.limits import MAX_LADDER_GAMES
from calculator.sheets.rate import rate_sheet
from calculator.sheets.rated import RatedSheet
from calculator.sheets.tables.files import size_to_read
from calculator.web.http import work_queue
from calculator.web.live.cache import Cache, Copy, SheetCache

_MINUTE = 60
_ROOM = 2 * MAX_LADDER_GAMES
_MIN_GAMES = 500  # what a ladder counts for, so that tiny ones are bounded too


class LiveLadder(NamedTuple):
    sheet: RatedSheet
    board: Board | None
    left_out: DoubtfulRows

    @property
    def problem(self) -> Message:
        doubts = [one.text for one in self.sheet.option_questions] + [
            one.text for one in self.sheet.option_problems
        ]
        doubts += [one.text for one in self.sheet.problems if one.control.endswith("_file")]
        return doubts[0] if doubts else Message("The sheet cannot be read as it stands")


def install(app: Flask) -> None:
    app.extensions["copies"] = SheetCache(app.config["HOSTING"].sheet_origins)
    app.extensions["ladders"] = Cache[LiveLadder](
        _MINUTE, _ROOM, lambda ladder: min(_ROOM, _MIN_GAMES + len(ladder.sheet.reading.games))
    )


def copy_of(address: str) -> Copy:
    """Raises SheetUnreachable and Busy."""
    copies: SheetCache = current_app.extensions["copies"]
    return copies.of(address)


def rated(
    source: Hashable, results: bytes | str, players: str, options: Mapping[str, Any], answers: Mapping[str, str]
) -> LiveLadder:
    """Raises Busy."""
    key = (source, *sorted(options.items()), *sorted(answers.items()))
    ladders: Cache[LiveLadder] = current_app.extensions["ladders"]
    if found := ladders.get(key):
        return found
    with current_app.extensions["copies"].queues.alone(key):
        if found := ladders.get(key):
            return found
        if isinstance(results, bytes):
            work_queue.wait_to_read(size_to_read(results))
        wait = partial(work_queue.wait_for, as_ladder=True)
        sheet = rate_sheet(
            results, players, answers=answers, as_ladder=True, skip_bad_rows=True, on_progress=wait, **options
        )
        return ladders.put(
            key, LiveLadder(sheet, board(sheet.ladder) if sheet.season else None, doubtful_rows(sheet))
        )
