"""The stylesheet, scripts and icon, held in memory under names that change with their content."""

from hashlib import sha256
from pathlib import Path

from flask import Response, abort, request

from calculator.systems import SYSTEMS

_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def _field_rules() -> bytes:
    """Hides the fields of every system but the one picked, with no script."""
    picked = (f'form:has(#system [value="{key}"]:checked) [data-for]:not([data-for~="{key}"])' for key in SYSTEMS)
    return f"{','.join(picked)}{{display:none}}\n".encode()


class Assets:
    def __init__(self, folder: Path) -> None:
        self._files = {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix in _TYPES}
        self._files["style.css"] += _field_rules()
        self._versions = {name: sha256(data).hexdigest()[:10] for name, data in self._files.items()}
        self.paths = {name: f"/static/{name}?v={version}" for name, version in self._versions.items()}

    def serve(self, name: str) -> Response:
        if name not in self._files:
            abort(404)
        response = Response(self._files[name], mimetype=_TYPES[Path(name).suffix])
        # Clubs' pages name embed.js without a version, so that they get its fixes.
        versioned = request.args.get("v") == self._versions[name]
        response.headers["Cache-Control"] = "public, max-age=" + ("31536000, immutable" if versioned else "3600")
        return response
