"""A live sheet as a ladder. A copy is read once and rated once for each set of options, whoever asks."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from flask import Flask, current_app

from calculator.i18n.messages import NOTHING, InputError, Message
from calculator.presenters.club import Honours, live_honours
from calculator.presenters.ladder import Board, board
from calculator.sheets.files.formats import read_file, size_to_read
from calculator.sheets.files.pins import pins_in
from calculator.sheets.limits import MAX_LADDER_GAMES
from calculator.sheets.logs.plan import NAMES
from calculator.sheets.options import READING_OPTIONS
from calculator.sheets.policy import UNATTENDED
from calculator.sheets.privacy import has_contact_column
from calculator.sheets.rate import rate_again
from calculator.sheets.rated import RatedSheet
from calculator.sheets.reading import Reading, read_sheet
from calculator.sheets.sources import open_sources
from calculator.sheets.tables.pinned import CHANGED
from calculator.web.http import work_queue
from calculator.web.live.cache import MINUTE, Cache, Copy, SheetCache
from calculator.web.live.fetch import SheetUnpublished, SheetUnreachable

_KEPT_SECONDS = 10 * MINUTE
_ROOM = 2 * MAX_LADDER_GAMES
_MIN_GAMES = 500  # what a ladder counts for, so that tiny ones are bounded too
_UNREADABLE = Message("The sheet cannot be read as it stands")


class SheetPaused(Exception):
    """The sheet has a column of private details, so its link must not be handed out."""


class LiveLadder(NamedTuple):
    """A rated copy. It has a `board` unless the sheet has doubts. `failure` says why it is not the latest."""

    copy: Copy
    sheet: RatedSheet
    board: Board | None
    honours: Honours
    is_private: bool
    failure: Message = NOTHING

    @property
    def has_games(self) -> bool:
        return self.board is not None and bool(self.sheet.reading.games)


class _Read(NamedTuple):
    reading: Reading
    is_private: bool


class LiveLadders:
    def __init__(self, sheets: SheetCache) -> None:
        self.sheets = sheets
        self._readings = Cache[_Read | InputError](_KEPT_SECONDS, _ROOM, _games_in)
        self._ladders = Cache[LiveLadder](_KEPT_SECONDS, _ROOM, _games_in)

    def for_members(
        self, address: str, options: Mapping[str, Any], answers: Mapping[str, str], is_sealed: bool
    ) -> LiveLadder:
        """Returns the latest ladder, or else the last good one. A sealed link never pauses.

        Raises SheetUnreachable, InputError for a file that is no sheet, SheetPaused or Busy.
        """
        try:
            latest = self.rated(address, self.sheets.latest(address), options, answers)
        except SheetUnpublished:
            raise
        except (SheetUnreachable, InputError) as error:
            if earlier := self._last_good(address, options, answers):
                return earlier._replace(failure=error.message)
            raise
        if latest.is_private and not is_sealed:
            self.sheets.forget(address)
            raise SheetPaused
        if not latest.has_games and (earlier := self._last_good(address, options, answers)):
            return earlier._replace(failure=_UNREADABLE) if earlier.has_games or not latest.board else latest
        if latest.board:
            self.sheets.keep(address, latest.copy)
        return latest

    def rated(self, address: str, copy: Copy, options: Mapping[str, Any], answers: Mapping[str, str]) -> LiveLadder:
        """Returns the ladder of one copy. Raises InputError for a file that is no sheet, or Busy."""
        key = (copy.digest, *sorted(options.items()), *sorted(answers.items()))
        if not (ladder := self._ladders.get(key)):
            with self.sheets.alone(address):
                ladder = self._ladders.get(key) or self._ladders.put(key, self._rate(copy, options, answers))
        return ladder._replace(copy=copy)

    def _last_good(self, address: str, options: Mapping[str, Any], answers: Mapping[str, str]) -> LiveLadder | None:
        copy = self.sheets.last_good(address)
        ladder = copy and self.rated(address, copy, options, answers)
        return ladder if ladder and ladder.board else None

    def _rate(self, copy: Copy, options: Mapping[str, Any], answers: Mapping[str, str]) -> LiveLadder:
        how_to_read = {spec.name: options[spec.name] for spec in READING_OPTIONS if spec.name in options}
        key = (copy.digest, *how_to_read.items(), *sorted(answers.items()))
        read = self._readings.get(key) or self._readings.put(key, _read(copy, how_to_read, answers))
        if isinstance(read, InputError):
            raise InputError(read.message)
        wait = partial(work_queue.wait_for, as_ladder=True)
        sheet = rate_again(read.reading, as_ladder=True, on_progress=wait, **options)
        # The cache of ladders must not keep a download alive.
        front, honours = (board(sheet), live_honours(sheet)) if sheet.season else (None, Honours())
        return LiveLadder(copy._replace(data=b""), sheet, front, honours, read.is_private)


def install(app: Flask) -> None:
    app.extensions["ladders"] = LiveLadders(SheetCache(app.config["HOSTING"].sheet_origins))


def live_ladders() -> LiveLadders:
    ladders: LiveLadders = current_app.extensions["ladders"]
    return ladders


def problem_of(sheet: RatedSheet) -> Message:
    """Returns why there is no ladder, in words that quote nothing from the sheet."""
    doubts = [one.text for one in sheet.option_questions] + [one.text for one in sheet.option_problems]
    doubts += [one.text for one in sheet.problems if one.text == CHANGED]
    return doubts[0] if doubts else _UNREADABLE


def _read(copy: Copy, options: Mapping[str, Any], answers: Mapping[str, str]) -> _Read | InputError:
    work_queue.wait_to_read(size_to_read(copy.data))
    try:
        file = read_file(copy.data)
    except InputError as error:
        return error.with_traceback(None)
    sources = open_sources({"results": file}, pins_in(answers))
    reading = read_sheet(sources, options, answers, UNATTENDED, as_ladder=True)
    players = [column.heading for column in reading.results_report.columns if column.role in NAMES]
    return _Read(reading, has_contact_column(file.tabs, players))


def _games_in(kept: _Read | InputError | LiveLadder) -> int:
    if isinstance(kept, InputError):
        return _MIN_GAMES
    reading = kept.reading if isinstance(kept, _Read) else kept.sheet.reading
    return min(_ROOM, _MIN_GAMES + len(reading.games))
