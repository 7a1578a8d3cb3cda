import socket
import subprocess
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest


def fetch(address):
    with build_opener(ProxyHandler({})).open(address, timeout=20) as reply:
        return reply.read().decode()


def run(command, *arguments):
    return subprocess.run([command, *arguments], capture_output=True, text=True, timeout=30)


def test_help_and_version(command):
    assert "ELO_PUBLIC_URL" in run(command, "--help").stdout
    assert run(command, "--version").stdout.startswith("elo-calculator 1.")


def test_a_busy_port_gets_one_line(command):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        done = run(command, "--port", str(busy.getsockname()[1]))
    [line] = done.stderr.splitlines()
    assert (done.returncode, "already in use" in line) == (1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_it_serves_past_idle_connections_logs_nothing_and_stops_cleanly(serving):
    with serving("--url-prefix", "/elo") as (process, address), ExitStack() as idle:
        assert address.startswith("http://127.0.0.1:")
        for _ in range(200):
            idle.enter_context(socket.create_connection(("127.0.0.1", urlsplit(address).port)))
        assert "1512.8" in fetch(f"{address}/?rating=1500&opponent=1600&result=win")
        process.terminate()
        assert (process.wait(20), process.stdout.read()) == (0, "")
