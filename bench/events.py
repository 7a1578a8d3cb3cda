"""Whole events, from request to CSV."""

import csv
import io
import random
import re
from collections.abc import Callable, Iterator
from string import ascii_lowercase

from bench import made_up
from bench.measure import Finding, prepare, seconds
from calculator import create_app


def _request(players: str, results: str | bytes, status: int = 200, **settings: str) -> Callable[[], bytes]:
    """Bytes are sent as a file."""
    data: dict[str, object] = {"players": players, "order": "start", "format": "csv", **settings}
    data |= {"results": results} if isinstance(results, str) else {"results_file": (io.BytesIO(results), "file")}
    return prepare(create_app(), "/event", status, method="POST", data=data, content_type="multipart/form-data")


def _in_each_form(players: int) -> dict[str, Callable[[], Callable[[], bytes]]]:
    listed, results = made_up.event(players)
    return {
        "a table": lambda: _request(listed, results),
        "typed lines": lambda: _request(listed, re.sub(r"(.*),(.*),(.*)", r"\1 \3 \2", results.partition("\n")[2])),
        "a crosstable": lambda: _request("", made_up.crosstable(players)),
        "a workbook": lambda: _request(listed, made_up.workbook(results)),
    }


def scale() -> Iterator[Finding]:
    players, results = made_up.event(2000)
    forms = {form: prepared() for form, prepared in _in_each_form(2000).items()}
    jobs = forms | {key: _request(players, results, system=key) for key in ("fide", "uschess", "egf", "glicko2")}
    jobs["dwz"] = _request(made_up.with_dwz_facts(players), results, system="dwz")
    jobs["a ladder"] = _request(players, results, order="running")
    took = seconds({"csv": lambda: list(csv.reader(io.StringIO(results))), **jobs}, 7)
    for name in jobs:
        detail = f"{took[name] * 1000:.0f} ms against {took['csv'] * 1000:.1f} ms"
        yield Finding(f"20,000 games, {name}, against csv.reader", took[name] / took["csv"], 100, "×", detail)
    for form, prepared in _in_each_form(20_000).items():
        took = seconds({"small": forms[form], "large": prepared()}, 3)
        detail = f"{took['large']:.1f} s"
        yield Finding(f"200,000 games against 20,000, {form}", took["large"] / took["small"], 15, "×", detail)


def newcomers() -> Iterator[Finding]:
    """Long names that differ in only a few letters are the hardest to search for near ones."""
    chance = random.Random(3)
    names = [
        f"Member of the Tuesday club {''.join(chance.choices(ascii_lowercase, k=8))} of Town" for _ in range(20_000)
    ]
    results = "\n".join(f"{white},{black},1-0" for white, black in zip(names[::2], names[1::2], strict=True))
    took = seconds({"names": _request("", results), "largest": _request(*made_up.event(20_000))}, 1)
    detail = f"{took['names']:.1f} s"
    yield Finding("20,000 newcomers against the largest event", took["names"] / took["largest"], 1, "×", detail)


def awkward() -> Iterator[Finding]:
    """Input built to be slow, near the size limit."""
    players, size = made_up.event(20_000)[0], 15_000_000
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
