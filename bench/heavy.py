"""What the heaviest requests cost the real server, and its other visitors."""

import io
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from time import sleep
from typing import Any

from werkzeug.datastructures import FileStorage

from bench import made_up
from bench.measure import Finding
from bench.served import serving

_ONE_GAME = "/?rating=1500&opponent=1600&result=win"
_AT_ONCE = 6
_MAX_BODY = 16_000_000


def _form(players: str, results: str | bytes, **settings: str) -> dict[str, Any]:
    """Bytes are sent as a file."""
    form: dict[str, Any] = {"order": "start", "players": players, **settings}
    if isinstance(results, bytes):
        return form | {"results_file": FileStorage(io.BytesIO(results), "file")}
    return form | {"results": results}


def memory() -> Iterator[Finding]:
    players, results = made_up.event(20_000)
    header, *members = players.splitlines()
    note = "&" * ((_MAX_BODY - len(players) - len(results)) // len(members) - 5) + "🙂"
    noted = "\n".join([f"{header},Notes", *(f"{member},{note}" for member in members)])
    forms = {
        "a table": _form(players, results),
        "a crosstable": _form("", made_up.crosstable(20_000)),
        "a workbook": _form(players, made_up.workbook(results)),
        "one player's steps": _form("", "Ann 1-0 Bob\n" * 200_000, show="Ann"),
        "all unrated, FIDE": _form("", results, system="fide"),
        "DWZ": _form(made_up.with_dwz_facts(players), results, system="dwz"),
        "notes of & and emoji": _form(noted, results),
    }
    for name, form in forms.items():
        with serving() as server:
            status, _ = server.ask("/event", form)
            if status != 200:
                raise RuntimeError(f"{name} got status {status}")
            yield Finding(f"Peak memory, 200,000 games, {name}", server.megabytes(), 500, " MB")


def waiting() -> Iterator[Finding]:
    largest = _form(*made_up.event(20_000))
    orders = _form("", "\n".join([" > ".join(f"Runner{number}" for number in range(200))] * 10))
    with serving() as server:
        _, alone = server.ask("/event", largest)
    for name, form in ("finishing orders", orders), ("largest events", largest):
        with serving() as server, ThreadPoolExecutor(_AT_ONCE) as pool:
            server.ask(_ONE_GAME)
            events = [pool.submit(server.ask, "/event", form) for _ in range(_AT_ONCE)]
            waits = []
            while not all(event.done() for event in events):
                status, seconds = server.ask(_ONE_GAME)
                waits.append(seconds if status == 200 else float("inf"))
                sleep(0.05)
            rated = [event.result()[0] for event in events].count(200)
            detail = f"{rated} rated; one largest event takes {alone:.1f} s"
            yield Finding(f"A player's wait beside six {name}", max(waits), 2, " s", detail)
            yield Finding(f"Peak memory with six {name}", server.megabytes(), 1000, " MB")
