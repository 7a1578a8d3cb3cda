"""Where the calculator is served: its sub-path, its public address, and who may frame it."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_PATH = r"(?:/[\w~-][\w.~-]*)*"
_HOST = r"(?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::\d+)?"
_FLAGS = re.ASCII | re.IGNORECASE

VARIABLES = {
    "url_prefix": "ELO_URL_PREFIX",
    "public_url": "ELO_PUBLIC_URL",
    "frame_origins": "ELO_FRAME_ORIGINS",
}


@dataclass(frozen=True)
class Hosting:
    prefix: str = ""
    origin: str = ""
    frame_origins: tuple[str, ...] = ()

    @classmethod
    def read(cls, url_prefix: str = "", public_url: str = "", frame_origins: str = "") -> "Hosting":
        """Checks an operator's settings. Raises ValueError with a message for them."""
        prefix = f"/{url_prefix.strip().strip('/')}".rstrip("/")
        if not re.fullmatch(_PATH, prefix, _FLAGS):
            raise ValueError(f"the URL prefix must be a path like /elo, not {url_prefix!r}")
        origin = ""
        if public_url.strip():
            found = re.fullmatch(f"(https?://{_HOST})({_PATH})/?", public_url.strip(), _FLAGS)
            if not found:
                raise ValueError(f"the public URL must be like https://example.org/elo, not {public_url!r}")
            if prefix and found[2] not in ("", prefix):
                raise ValueError(f"the public URL ends in {found[2]}, but the URL prefix is {prefix}")
            origin, prefix = found[1], prefix or found[2]
        origins = tuple(site.rstrip("/") for site in frame_origins.replace(",", " ").split())
        for site in origins:
            if not re.fullmatch(rf"https?://(?:\*\.)?{_HOST}", site, _FLAGS):
                raise ValueError(f"a frame origin must be like https://club.example, not {site!r}")
        return cls(prefix, origin, origins)

    @classmethod
    def from_environment(cls) -> "Hosting":
        return cls.read(**{name: os.environ.get(variable, "") for name, variable in VARIABLES.items()})

    def mount(self, app: WSGIApplication) -> WSGIApplication:
        """Serves under the prefix, whether or not a proxy has already taken it off the path."""

        def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            path = environ.get("PATH_INFO", "")
            if f"{path}/".startswith(f"{self.prefix}/"):
                environ["PATH_INFO"] = path.removeprefix(self.prefix) or "/"
            environ["SCRIPT_NAME"] = self.prefix
            return app(environ, start_response)

        return mounted if self.prefix else app
