"""A sheet as a rated ladder, worked out once for all who ask within the minute."""

from collections.abc import Callable, Hashable, Mapping
from typing import NamedTuple

from flask import Flask, current_app

from calculator.export.starter_workbook import example_texts
from calculator.i18n.messages import NOTHING, InputError, Message
from calculator.presenters.ladder import MAX_LADDER_GAMES, Board, board
from calculator.presenters.left_out import LeftOut, left_out
from calculator.web.forms.ladder import LadderForm, LiveSheet, texts_of
from calculator.web.forms.readings import given_answers
from calculator.web.live.cache import Cache, Copy, SheetCache

_MINUTE = 60
_ROOM = 2 * MAX_LADDER_GAMES
_MIN_GAMES = 500  # what a ladder counts for, so that tiny ones are bounded too

_UNREADABLE = Message("The sheet cannot be read as it stands")


class Rated(NamedTuple):
    """Either a board, or the `problem` that stands in its way."""

    board: Board | None = None
    left_out: LeftOut | None = None
    problem: Message = NOTHING

    @property
    def size(self) -> int:
        """In games."""
        if self.board is None:
            return _MIN_GAMES
        event = self.board.season.event
        return _MIN_GAMES + max(event.size, len(event.days) // 10) + len(event.players)


def install(app: Flask) -> None:
    app.extensions["copies"] = SheetCache(app.config["HOSTING"].sheet_origins)
    app.extensions["ladders"] = Cache[Rated](_MINUTE, _ROOM, lambda rated: rated.size)


def copy_of(address: str) -> Copy:
    """Raises SheetUnreachable and Busy."""
    copies: SheetCache = current_app.extensions["copies"]
    return copies.of(address)


def rated_sheet(copy: Copy, form: LadderForm) -> Rated:
    """Raises Busy."""
    return _once((form["sheet"].data, copy.read_at), form, lambda: texts_of(copy.data))


def rated_example(form: LadderForm) -> Rated:
    return _once("example", form, lambda: example_texts(form.plain_system))


def _once(source: Hashable, form: LadderForm, texts: Callable[[], Mapping[str, str]]) -> Rated:
    settings = (field.data for field in form.input_fields if field.name not in ("sheet", "title"))
    key = (source, *settings, *sorted(given_answers(form.typed).items()))
    ladders: Cache[Rated] = current_app.extensions["ladders"]
    if rated := ladders.get(key):
        return rated
    with current_app.extensions["copies"].queues.alone(key):
        return ladders.get(key) or ladders.put(key, _rated(texts, form))


def _rated(texts: Callable[[], Mapping[str, str]], form: LadderForm) -> Rated:
    try:
        sheet = LiveSheet(texts(), form)
        if sheet.reading.event is None:
            return Rated(problem=_UNREADABLE)
        skipped = left_out(sheet.reading)
        sheet.reading.let_go_of_the_text()
        return Rated(board(sheet.season(sheet.reading.event)), skipped)
    except InputError as error:
        return Rated(problem=error.message)
