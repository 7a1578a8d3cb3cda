"""Whole events, from request to CSV."""

import csv
import io
import random
import resource
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from bench.measure import Finding, prepare, seconds
from bench.pages import SYSTEMS
from calculator import create_app


def _event(players: int) -> tuple[str, str]:
    """A list, and ten games for each player on it."""
    chance = random.Random(players)
    names = [f"Player{number} Surname{chance.randint(1, 999)}" for number in range(players)]
    listed = [f"{name},{chance.randint(1400, 2400)}" for name in names]
    results = ("1-0", "0-1", "1/2-1/2")
    games = [",".join((*chance.sample(names, 2), chance.choice(results))) for _ in range(10 * players)]
    return "\n".join(["Name,Rating", *listed]), "\n".join(["White,Black,Result", *games])


def _request(players: str, results: str, status: int = 200, **settings: str) -> Callable[[], bytes]:
    data = {"players": players, "results": results, "order": "start", "format": "csv", **settings}
    return prepare(create_app(), "/event", status, method="POST", data=data, content_type="multipart/form-data")


def _peak_megabytes() -> float:
    _request(*_event(20_000))()
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def scale() -> Iterator[Finding]:
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        yield Finding("Peak memory for 200,000 games", fresh.submit(_peak_megabytes).result(), 500, " MB")
    players, results = _event(2000)
    jobs = {key: _request(players, results, system=key) for key in SYSTEMS}
    jobs["a ladder"] = _request(players, results, order="running")
    took = seconds({"csv": lambda: list(csv.reader(io.StringIO(results))), **jobs}, 7)
    for name in jobs:
        detail = f"{took[name] * 1000:.0f} ms against {took['csv'] * 1000:.1f} ms"
        yield Finding(f"20,000 games, {name}, against csv.reader", took[name] / took["csv"], 100, "×", detail)
    took = seconds({"small": jobs["standard"], "large": _request(*_event(20_000))}, 5)
    detail = f"{took['large']:.1f} s"
    yield Finding("200,000 games against 20,000", took["large"] / took["small"], 18, "×", detail)


def awkward() -> Iterator[Finding]:
    """Input built to be slow, near the size limit."""
    players, size = _event(20_000)[0], 15_000_000
    order = " > ".join(f"P{number}" for number in range(200)) + "\n"
    texts = {
        "one huge line": ("", "Ann " * (size // 4)),
        "unknown names": (players, "".join(f"Stranger{n},Guest{n},1-0\n" for n in range(200_000))),
        "long finishing orders": ("", order * 10_000),
        "an unclosed quote": ("", 'White,Black,Result\n"' + "Ann,Bob,1-0\n" * 900_000),
        "unclosed comments": ("", '[White "Ann"]\n' + "{ 1. e4 " * (size // 8)),
        "empty cells": ("", "White,Black,Result\n" + ("," * 15 + "\n") * 900_000),
        "nested comments": ("", '[White "Ann"]\n' + "{{}" * (size // 3)),
        "stacked accents": ("", '[White "' + "\u0301\u0323" * (size // 4) + '"][Black "Bob"][Result "1-0"]'),
        "tags without games": ("", '[Site ""]\n[A ""]' * (size // 16)),
    }
    for name, (listed, results) in texts.items():
        took = seconds({name: _request(listed, results, 400)}, 1)[name]
        yield Finding(f"Refusing {name}", took, 5, " s")
