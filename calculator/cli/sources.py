"""The files and links that a command is given. One that cannot be had ends the command with one line."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from calculator.cli import terminal
from calculator.i18n.languages import show
from calculator.i18n.messages import InputError
from calculator.sheets.files.formats import File, read_file
from calculator.sheets.sources import as_one

_LINKS = ("http://", "https://")


def games_in(names: Sequence[str]) -> bytes | File:
    """Returns the games in these files. Several become the tabs of one, and are rated together in date order."""
    if len(names) == 1:
        return read(names[0])
    files = []
    for number, name in enumerate(names, 1):
        label = f"link {number}" if name.startswith(_LINKS) else Path(name).name.encode(errors="replace").decode()
        try:
            files.append((label, read_file(read(name))))
        except InputError as error:
            _fail(label, show(error.message))
    return as_one(files)


def read(name: str) -> bytes:
    if name.startswith(_LINKS):
        return _fetched(name)
    if name == "-" and sys.stdin is None:
        _fail("standard input", "It is closed")
    try:
        return sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    except OSError as error:
        _fail("standard input" if name == "-" else name, str(error.strerror))


def _fetched(link: str) -> bytes:
    """Fetches as the server does, with its limits, and only from where ELO_SHEET_ORIGINS allows."""
    from calculator.web.http.hosting import Hosting
    from calculator.web.live.fetch import SheetUnreachable, address_of, fetch

    try:
        origins = Hosting.from_environment().sheet_origins
        return fetch(address_of(link, origins), origins)
    except (SheetUnreachable, InputError) as error:
        _fail("the link", show(error.message))
    except ValueError as error:
        _fail("the link", str(error))


def _fail(what: str, why: str) -> NoReturn:
    sys.exit(terminal.CONTROLS.sub("", f"Cannot read {what}: {why}"))
