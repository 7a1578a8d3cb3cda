"""Direct WSGI calls, and timings that can be compared."""

import io
from collections.abc import Callable, Mapping
from statistics import median
from time import perf_counter
from typing import Any, NamedTuple

from flask import Flask
from werkzeug.test import EnvironBuilder


class Finding(NamedTuple):
    what: str
    value: float
    most: float
    unit: str
    detail: str = ""


def prepare(app: Flask, path: str, status: int = 200, **request: Any) -> Callable[[], bytes]:
    """A call that sends one request. Building it is kept out of the timing."""
    environ = EnvironBuilder(path, **request).get_environ()
    body = environ["wsgi.input"].read()

    def start(line: str, *_: Any) -> Any:
        if not line.startswith(str(status)):
            raise RuntimeError(f"{path} answered {line}")

    return lambda: b"".join(app({**environ, "wsgi.input": io.BytesIO(body)}, start))


def seconds(jobs: Mapping[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """Each job's median time. They take turns, so that a busy spell slows all alike."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(rounds):
        for name, job in jobs.items():
            started = perf_counter()
            job()
            times[name].append(perf_counter() - started)
    return {name: median(each) for name, each in times.items()}
