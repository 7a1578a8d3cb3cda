"""Seasons, and the live ladder, whose sheets come from a server on this machine's loopback address."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any
from urllib.parse import urlencode

from bench import made_up
from bench.measure import Finding, first_visit_kilobytes, fixed_page, prepare, seconds
from calculator import create_app
from calculator.web.http.hosting import Hosting

_BATCH = 20


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def _publishing(**sheets: str) -> Iterator[str]:
    """Gives the origin at which each sheet has its name."""
    with (
        TemporaryDirectory() as folder,
        ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server,
    ):
        for name, text in sheets.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def _repeated(call: Callable[[], bytes]) -> Callable[[], object]:
    call()
    return lambda: [call() for _ in range(_BATCH)]


def ladder() -> Iterator[Finding]:
    usual = made_up.season(60, 3000, 50)
    with _publishing(
        small=made_up.season(25, 150, 30), usual=usual, long=made_up.season(60, 30_000, 500)
    ) as origin:
        app = create_app(Hosting.read(sheet_origins=origin))

        def address(sheet: str, **inputs: object) -> str:
            return f"/ladder?{urlencode({'sheet': f'{origin}/{sheet}', 'order': 'running', **inputs})}"

        yield Finding("A first visit to a ladder of 25", first_visit_kilobytes(app, address("small")), 20, " kB")

        player = usual.splitlines()[1].split(",")[1]
        pages = {"standings": address("usual"), "a player": address("usual", player=player)}
        jobs = {name: _repeated(prepare(app, path)) for name, path in pages.items()}
        took = seconds({"fixed": _repeated(prepare(fixed_page(), "/")), **jobs}, 15)
        for name in pages:
            detail = f"{took[name] / _BATCH * 1000:.1f} ms"
            yield Finding(
                f"A ladder of 60, {name}, against a fixed page", took[name] / took["fixed"], 15, "×", detail
            )

        # Another K each time, so that it is rated afresh.
        factors = count(21)

        def afresh(sheet: str) -> bytes:
            return prepare(app, address(sheet, k=next(factors)))()

        took = seconds({sheet: partial(afresh, sheet) for sheet in ("usual", "long")}, 5)
        detail = f"{took['long']:.1f} s"
        yield Finding("Rating a ladder, 30,000 games against 3,000", took["long"] / took["usual"], 15, "×", detail)


def periods() -> Iterator[Finding]:
    """The same games, over a year and over ten. Glicko-2 changes even those who do not play."""

    def weekly(weeks: int) -> Callable[[], bytes]:
        data = {
            "results": made_up.season(2000, 5000, weeks),
            "system": "glicko2",
            "period": "week",
            "format": "csv",
        }
        return prepare(create_app(), "/event", method="POST", data=data)

    took = seconds({"one": weekly(52), "ten": weekly(520)}, 5)
    yield Finding(
        "2,000 players, 520 weeks against 52", took["ten"] / took["one"], 1.5, "×", f"{took['ten']:.1f} s"
    )
