"""Where the calculator is served: its sub-path, its public address, who may frame it, and what it may fetch."""

import os
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

GOOGLE = "google"

_PATH = r"(?:/[\w~-][\w.~-]*)*"
_HOST = r"(?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::\d+)?"
_MIN_SECRET_LENGTH = 32
_FLAGS = re.ASCII | re.IGNORECASE

VARIABLES = {
    "url_prefix": "ELO_URL_PREFIX",
    "public_url": "ELO_PUBLIC_URL",
    "frame_origins": "ELO_FRAME_ORIGINS",
    "sheet_origins": "ELO_SHEET_ORIGINS",
    "secret": "ELO_SECRET",
}


@dataclass(frozen=True)
class Hosting:
    prefix: str = ""
    origin: str = ""
    frame_origins: tuple[str, ...] = ()
    sheet_origins: tuple[str, ...] = (GOOGLE,)
    secrets: tuple[str, ...] = field(default=(), repr=False)

    @classmethod
    def read(
        cls,
        url_prefix: str = "",
        public_url: str = "",
        frame_origins: str = "",
        sheet_origins: str = "",
        secret: str = "",
    ) -> "Hosting":
        """Checks an operator's settings. Raises ValueError with a message for them."""
        prefix = _prefix(url_prefix)
        origin, public_prefix = _origin_and_prefix(public_url)
        if prefix and public_prefix not in ("", prefix):
            raise ValueError(f"the public URL ends in {public_prefix}, but the URL prefix is {prefix}")
        origins = _frame_origins(frame_origins), _sheet_origins(sheet_origins)
        return cls(prefix or public_prefix, origin, *origins, _secrets(secret))

    @classmethod
    def from_environment(cls) -> "Hosting":
        return cls.read(**{name: os.environ.get(variable, "") for name, variable in VARIABLES.items()})

    def mount(self, app: WSGIApplication, pages: Collection[str]) -> WSGIApplication:
        """Gives the app its public address, so that `url_for` writes links that work from outside."""

        def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            if self.origin:
                environ["wsgi.url_scheme"], environ["HTTP_HOST"] = self.origin.lower().split("://")
            if self.prefix:
                environ["PATH_INFO"] = self._inside(environ.get("PATH_INFO", ""), pages)
                environ["SCRIPT_NAME"] = self.prefix
            return app(environ, start_response)

        return mounted

    def _inside(self, path: str, pages: Collection[str]) -> str:
        """The path without the prefix, which a proxy may or may not have taken off.

        Under the prefix /games, the path /games is the page of that name. The site's root is /games/.
        """
        if path in pages or not f"{path}/".startswith(f"{self.prefix}/"):
            return path
        return path.removeprefix(self.prefix) or "/"


def _prefix(text: str) -> str:
    prefix = f"/{text.strip().strip('/')}".rstrip("/")
    if not re.fullmatch(_PATH, prefix, _FLAGS):
        raise ValueError(f"the URL prefix must be a path like /elo, not {text!r}")
    return prefix


def _origin_and_prefix(public_url: str) -> tuple[str, str]:
    if not public_url.strip():
        return "", ""
    found = re.fullmatch(f"(https?://{_HOST})({_PATH})/?", public_url.strip(), _FLAGS)
    if not found:
        raise ValueError(f"the public URL must be like https://example.org/elo, not {public_url!r}")
    return found[1], found[2]


def _frame_origins(text: str) -> tuple[str, ...]:
    origins = tuple(site.rstrip("/") for site in text.replace(",", " ").split())
    for site in origins:
        if not re.fullmatch(rf"https?://(?:\*\.)?{_HOST}", site, _FLAGS):
            raise ValueError(f"a frame origin must be like https://club.example, not {site!r}")
    return origins


def _sheet_origins(text: str) -> tuple[str, ...]:
    origins = tuple(site.rstrip("/").lower() for site in text.replace(",", " ").split())
    if origins == ("none",):
        return ()
    for site in origins:
        if site != GOOGLE and not re.fullmatch(f"https?://{_HOST}", site, _FLAGS):
            raise ValueError(
                f"a sheet origin must be google or like https://club.example, or none alone, not {site!r}"
            )
    return origins or (GOOGLE,)


def _secrets(text: str) -> tuple[str, ...]:
    secrets = tuple(text.replace(",", " ").split())
    if any(len(secret) < _MIN_SECRET_LENGTH for secret in secrets):
        raise ValueError(
            f"each secret in ELO_SECRET needs at least {_MIN_SECRET_LENGTH} characters. "
            'Make one with: python3 -c "import secrets; print(secrets.token_urlsafe())"'
        )
    return secrets
