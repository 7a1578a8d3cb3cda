"""A file to save."""

from collections.abc import Iterable
from pathlib import PurePath

from flask import Response

_TYPES = {
    ".csv": "text/csv",
    ".html": "text/html",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def download(content: bytes | Iterable[str], name: str) -> Response:
    response = Response(content, mimetype=_TYPES[PurePath(name).suffix])
    response.headers["Content-Disposition"] = f"attachment; filename={name}"
    return response
