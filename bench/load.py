"""The real server under load, on this machine's loopback address."""

import random
import re
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from time import monotonic, sleep

from bench.measure import Finding

CONNECTIONS, SECONDS = 64, 30
_MOST_REQUESTS = 20_000


def _visitor(port: int, seed: int, until: float) -> tuple[int, int]:
    """Requests made, and how many of them failed."""
    chance, connection = random.Random(seed), HTTPConnection("127.0.0.1", port, timeout=10)
    made = failed = 0
    while monotonic() < until and made < _MOST_REQUESTS:
        made += 1
        path = f"/?rating={chance.randint(1000, 2400)}&opponent={chance.randint(1000, 2400)}&result=win"
        try:
            connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
            reply = connection.getresponse()
            failed += not (reply.read() and reply.status == 200)
        except (OSError, HTTPException):
            failed += 1
            connection.close()
    connection.close()
    return made, failed


def _megabytes(pid: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / 1000


def load() -> Iterator[Finding]:
    command = [str(Path(sys.executable).with_name("elo-calculator")), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.findall(r":(\d+)/", server.stdout.readline() if server.stdout else "")[0])
            until = monotonic() + SECONDS
            with ThreadPoolExecutor(CONNECTIONS) as pool:
                visitors = [pool.submit(_visitor, port, seed, until) for seed in range(CONNECTIONS)]
                sleep(SECONDS / 3)
                warm = _megabytes(server.pid)
                made, failed = map(sum, zip(*(visitor.result() for visitor in visitors), strict=True))
            end = _megabytes(server.pid)
        finally:
            server.terminate()
    yield Finding(f"Failures, {CONNECTIONS} connections for {SECONDS} s", failed, 0, "", f"{made:,} requests")
    yield Finding("Memory growth over the last 20 s", end - warm, 5, " MB", f"{end:.0f} MB at the end")
