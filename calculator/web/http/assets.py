"""The stylesheet, scripts and icon, held in memory under addresses that change with their content."""

from hashlib import sha256
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, request
from rcssmin import cssmin
from rjsmin import jsmin

_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# The sources are written for readers, and a visitor need not fetch their comments.
_SHORTEN = {".css": cssmin, ".js": jsmin, ".svg": str.strip}
_FOR_A_YEAR = "public, max-age=31536000, immutable"
_FOR_AN_HOUR = "public, max-age=3600"


class Assets:
    def __init__(self, folder: Path) -> None:
        sources = {path: path.read_text("utf-8") for path in folder.iterdir() if path.suffix in _TYPES}
        self._files: dict[str, bytes] = {
            path.name: _SHORTEN[path.suffix](text).encode() for path, text in sources.items()
        }
        self._versions = {name: sha256(data).hexdigest()[:10] for name, data in self._files.items()}

    @property
    def paths(self) -> list[str]:
        return [f"/static/{name}" for name in self._files]

    def register(self, app: Flask) -> None:
        app.add_url_rule("/static/<filename>", "static", self._serve)
        app.url_defaults(self._add_version)

    def _add_version(self, endpoint: str, values: dict[str, Any]) -> None:
        if endpoint == "static":
            values.setdefault("v", self._versions[values["filename"]])

    def _serve(self, filename: str) -> Response:
        if filename not in self._files:
            abort(404)
        response = Response(self._files[filename], mimetype=_TYPES[Path(filename).suffix])
        # Clubs' pages name embed.js without a version, so that they get its fixes.
        versioned = request.args.get("v") == self._versions[filename]
        response.headers["Cache-Control"] = _FOR_A_YEAR if versioned else _FOR_AN_HOUR
        return response
