"""Whole events, from request to CSV."""

import csv
import io
import random
import re
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from string import ascii_lowercase

from bench.measure import Finding, prepare, seconds
from bench.pages import SYSTEMS
from calculator import create_app
from calculator.formats.workbook import write_workbook

_ROUNDS = 20


def _event(players: int) -> tuple[str, str]:
    """A list, and ten games for each player on it."""
    chance = random.Random(players)
    names = [f"Player{number} Surname{chance.randint(1, 999)}" for number in range(players)]
    listed = [f"{name},{chance.randint(1400, 2400)}" for name in names]
    results = ("1-0", "0-1", "1/2-1/2")
    games = [",".join((*chance.sample(names, 2), chance.choice(results))) for _ in range(10 * players)]
    return "\n".join(["Name,Rating", *listed]), "\n".join(["White,Black,Result", *games])


def _request(players: str, results: str | bytes, status: int = 200, **settings: str) -> Callable[[], bytes]:
    """Bytes are sent as a file."""
    data: dict[str, object] = {"players": players, "order": "start", "format": "csv", **settings}
    data |= {"results": results} if isinstance(results, str) else {"results_file": (io.BytesIO(results), "file")}
    return prepare(create_app(), "/event", status, method="POST", data=data, content_type="multipart/form-data")


def _workbook(results: str) -> bytes:
    return write_workbook("Results", csv.reader(io.StringIO(results)))


def _crosstable(players: int) -> str:
    """A Swiss of twenty rounds, which is ten games for each player."""
    chance = random.Random(players)
    listed = [line.split(",") for line in _event(players)[0].splitlines()[1:]]
    rows = [[str(number), *cells] for number, cells in enumerate(listed, 1)]
    for _ in range(_ROUNDS):
        order = chance.sample(range(players), players)
        for white, black in zip(order[::2], order[1::2], strict=True):
            scores = chance.choice(("10", "01", "½½"))
            rows[white].append(f"{black + 1}w{scores[0]}")
            rows[black].append(f"{white + 1}b{scores[1]}")
    header = ["No.", "Name", "Rtg", *(f"{number}.Rd" for number in range(1, _ROUNDS + 1))]
    return "\n".join("\t".join(cells) for cells in (header, *rows))


def _in_each_form(players: int) -> dict[str, Callable[[], Callable[[], bytes]]]:
    listed, results = _event(players)
    return {
        "a table": lambda: _request(listed, results),
        "typed lines": lambda: _request(listed, re.sub(r"(.*),(.*),(.*)", r"\1 \3 \2", results.partition("\n")[2])),
        "a crosstable": lambda: _request("", _crosstable(players)),
        "a workbook": lambda: _request(listed, _workbook(results)),
    }


def _peak_megabytes(form: str) -> float:
    _in_each_form(20_000)[form]()()
    # Not getrusage, whose figure a new process inherits from its parent.
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def memory() -> Iterator[Finding]:
    for form in _in_each_form(2):
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            peak = fresh.submit(_peak_megabytes, form).result()
        yield Finding(f"Peak memory for 200,000 games, {form}", peak, 500, " MB")


def scale() -> Iterator[Finding]:
    players, results = _event(2000)
    forms = {form: prepared() for form, prepared in _in_each_form(2000).items()}
    jobs = forms | {key: _request(players, results, system=key) for key in SYSTEMS[1:]}
    jobs["a ladder"] = _request(players, results, order="running")
    took = seconds({"csv": lambda: list(csv.reader(io.StringIO(results))), **jobs}, 7)
    for name in jobs:
        detail = f"{took[name] * 1000:.0f} ms against {took['csv'] * 1000:.1f} ms"
        most = 250 if name == "a workbook" else 100
        yield Finding(f"20,000 games, {name}, against csv.reader", took[name] / took["csv"], most, "×", detail)
    for form, prepared in _in_each_form(20_000).items():
        took = seconds({"small": forms[form], "large": prepared()}, 3)
        detail = f"{took['large']:.1f} s"
        yield Finding(f"200,000 games against 20,000, {form}", took["large"] / took["small"], 18, "×", detail)


def newcomers() -> Iterator[Finding]:
    """Long names that differ in only a few letters are the hardest to search for near ones."""
    chance = random.Random(3)
    names = [
        f"Member of the Tuesday club {''.join(chance.choices(ascii_lowercase, k=8))} of Town" for _ in range(20_000)
    ]
    results = "\n".join(f"{white},{black},1-0" for white, black in zip(names[::2], names[1::2], strict=True))
    took = seconds({"names": _request("", results), "largest": _request(*_event(20_000))}, 1)
    detail = f"{took['names']:.1f} s"
    yield Finding("20,000 newcomers against the largest event", took["names"] / took["largest"], 1, "×", detail)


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
