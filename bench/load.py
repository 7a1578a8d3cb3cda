"""The real server under load, on this machine's loopback address."""

import random
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from time import monotonic, sleep

from bench.measure import Finding
from bench.served import serving

CONNECTIONS, SECONDS = 64, 30
_MAX_REQUESTS = 20_000


def _visitor(port: int, seed: int, until: float) -> tuple[int, int]:
    """Requests made, and how many of them failed."""
    chance, connection = random.Random(seed), HTTPConnection("127.0.0.1", port, timeout=10)
    made = failed = 0
    while monotonic() < until and made < _MAX_REQUESTS:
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


def load() -> Iterator[Finding]:
    with serving() as server, ThreadPoolExecutor(CONNECTIONS) as pool:
        until = monotonic() + SECONDS
        visitors = [pool.submit(_visitor, server.port, seed, until) for seed in range(CONNECTIONS)]
        sleep(SECONDS / 3)
        warm = server.megabytes("VmRSS")
        made, failed = map(sum, zip(*(visitor.result() for visitor in visitors), strict=True))
        end = server.megabytes("VmRSS")
    yield Finding(f"Failures, {CONNECTIONS} connections for {SECONDS} s", failed, 0, "", f"{made:,} requests")
    yield Finding("Memory growth over the last 20 s", end - warm, 15, " MB", f"{end:.0f} MB at the end")
