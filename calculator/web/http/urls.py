"""The addresses that every page repeats. Flask is slow to build one, so they are cached."""

from functools import lru_cache

from flask import request, url_for


def path_of(endpoint: str) -> str:
    return _cached_path(request.script_root, endpoint, None)


def static_path(filename: str) -> str:
    return _cached_path(request.script_root, "static", filename)


@lru_cache(maxsize=256)
def _cached_path(_script_root: str, endpoint: str, filename: str | None) -> str:
    return url_for(endpoint, filename=filename)
