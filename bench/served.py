"""The real command, on this machine's loopback address. Its memory can be read on Linux only."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

from werkzeug.test import encode_multipart


class Server(NamedTuple):
    pid: int
    port: int

    def ask(self, path: str, form: dict[str, Any] | None = None) -> tuple[int, float]:
        """The status, and the seconds until the whole reply had come."""
        boundary, body = encode_multipart(form) if form else ("", None)
        headers = {"Content-Type": f"multipart/form-data; boundary={boundary}"} if form else {}
        started = perf_counter()
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=300)) as connection:
            connection.request("POST" if form else "GET", path, body, headers)
            reply = connection.getresponse()
            reply.read()
        return reply.status, perf_counter() - started

    def megabytes(self, figure: str = "VmHWM") -> float:
        """The peak, unless another of the kernel's figures is named."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition(f"{figure}:")[2].split()[0]) * 1024 / 1e6


@contextmanager
def serving() -> Iterator[Server]:
    command = [str(Path(sys.executable).with_name("elo-calculator")), "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            port = re.findall(r":(\d+)/", process.stdout.readline() if process.stdout else "")[0]
            yield Server(process.pid, int(port))
        finally:
            process.terminate()
