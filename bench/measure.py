"""Direct WSGI calls, and timings that can be compared."""

import gzip
import io
import re
from collections.abc import Callable, Mapping
from resource import RUSAGE_CHILDREN, getrusage
from time import process_time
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
    """Returns each job's least CPU time, as other programs only add to it. The jobs take turns."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(rounds):
        for name, job in jobs.items():
            started = _cpu_time()
            job()
            times[name].append(_cpu_time() - started)
    return {name: min(each) for name, each in times.items()}


def ratio(took: Mapping[str, float], job: str, against: str, most: float) -> Finding:
    detail = f"{took[job] * 1000:.0f} ms against {took[against] * 1000:.1f} ms"
    return Finding(f"{job}, against {against}", took[job] / took[against], most, "×", detail)


def _cpu_time() -> float:
    """Child processes count too, as a workbook is read in one."""
    children = getrusage(RUSAGE_CHILDREN)
    return process_time() + children.ru_utime + children.ru_stime


def fixed_page() -> Flask:
    """An application whose one page is a Jinja template of about a result's size."""
    app = Flask("fixed")
    row = "<tr>{% for cell in row %}<td>{{ cell }}</td>{% endfor %}</tr>"
    template = app.jinja_env.from_string("<table>{% for row in rows %}" + row + "{% endfor %}</table>")
    rows = [[f"Cell {row} & {column}" for column in range(8)] for row in range(100)]
    app.add_url_rule("/", "fixed", lambda: template.render(rows=rows))
    return app


def first_visit_kilobytes(app: Flask, address: str) -> float:
    """The page with its styles, scripts and icon, compressed."""
    headers = {"Accept-Encoding": "gzip"}
    page = prepare(app, address, headers=headers)()
    assets = re.findall(r' (?:src|href)="(/static/[^"]+)"', gzip.decompress(page).decode())
    return (len(page) + sum(len(prepare(app, path, headers=headers)()) for path in assets)) / 1000
