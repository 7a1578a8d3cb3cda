"""A file's bytes as tabs. Its kind is told by its content, never by its name."""

import re
from io import BytesIO
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

import chardet

from calculator.i18n.messages import InputError, Message
from calculator.sheets.files.tabs import Tab, text_tab
from calculator.sheets.files.text import unify

_UNREAD = re.compile("media/|Pictures/|calcChain|pivotCache")
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


class File(NamedTuple):
    """A file's contents. `encoding` is named where it had to be guessed, so that the user can check the accents."""

    tabs: list[Tab]
    encoding: str = ""


def read_file(data: bytes) -> File:
    """Returns a file's tabs. Raises InputError, saying what the file is, if it cannot be read."""
    if data.startswith((_ZIP, _OLD_OFFICE)):
        if any(part.filename.endswith((".iwa", "Index.zip")) for part in _parts(data)):
            raise InputError(
                Message("This is a Numbers file (.numbers). Export it to Excel or CSV, and choose that file")
            )
        # The command starts faster on a text without the means to run a child process.
        from calculator.sheets.files.workbook import read_workbook

        return File(read_workbook(data, size_to_read(data)))
    text, encoding = _decode(data)
    if not text.strip():
        raise InputError(Message("The file is empty. Choose another"))
    guessed = not text.isascii() and not encoding.lower().startswith("utf")
    return File([text_tab(unify(text))], encoding if guessed else "")


def size_to_read(data: bytes) -> int:
    """Returns the number of bytes to read. For a workbook that is its XML, unzipped, without its pictures."""
    if not data.startswith(_ZIP):
        return len(data)
    return sum(part.file_size for part in _parts(data) if not _UNREAD.search(part.filename))


def _parts(data: bytes) -> list[ZipInfo]:
    """Returns the files in a zip archive, or none if it is damaged."""
    try:
        return ZipFile(BytesIO(data)).infolist()
    except (BadZipFile, NotImplementedError, ValueError):
        return []


def _decode(data: bytes) -> tuple[str, str]:
    found = chardet.detect(
        data,
        max_bytes=len(data) or 1,
        exclude_encodings=["utf-7"],
        prefer_superset=True,
    )
    if not found["encoding"]:
        raise InputError(
            Message("This file is not text or a workbook. Copy its cells into the box, or save it as CSV")
        )
    return data.decode(found["encoding"], "replace"), found["encoding"]
