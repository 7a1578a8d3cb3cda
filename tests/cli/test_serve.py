import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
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


def test_a_hosting_platform_sets_the_port_and_the_host(command):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        platform = {**os.environ, "PORT": port, "ELO_HOST": "localhost"}
        done = subprocess.run([command], env=platform, capture_output=True, text=True, timeout=30)
    assert f"Cannot listen on localhost port {port}" in done.stderr


def test_an_option_beats_the_environment_and_a_bad_port_is_named(command, serving):
    platform = {**os.environ, "PORT": "eighty", "ELO_HOST": "localhost"}
    with serving("--host", "127.0.0.1", env=platform) as (_, address):
        assert address.startswith("http://127.0.0.1:")
    done = subprocess.run([command], env=platform, capture_output=True, text=True, timeout=30)
    assert (done.returncode, "not 'eighty'" in done.stderr) == (2, True)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_every_request_received_before_a_stop_gets_its_whole_reply(serving, stop):
    plain = {"Content-Type": "application/x-www-form-urlencoded"}
    with serving() as (process, address), ExitStack() as stack:
        port = urlsplit(address).port
        idle, halfway, unread, *queued = (
            stack.enter_context(closing(HTTPConnection("127.0.0.1", port, timeout=60))) for _ in range(40)
        )
        idle.connect()
        # Its reply is more than the system's buffers hold.
        unread.request("POST", "/event", "results=" + "<" * 4_000_000, plain)
        unread_reply = unread.getresponse()
        for connection in queued:
            connection.request("GET", "/guide")
        halfway.request("POST", "/event", "order=start&", {**plain, "Content-Length": "31"})

        process.send_signal(stop)
        while is_listening(port):
            pass
        halfway.send(b"results=Ann+1-0+Bob")
        replies = [unread_reply, *(connection.getresponse() for connection in (halfway, *queued))]
        assert all(reply.read().rstrip().endswith(b"</html>") for reply in replies)
        assert [reply.status for reply in replies] == [400] + [200] * 38
        assert process.wait(60) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems queue fewer connections")
def test_a_crowd_cannot_use_up_the_files_that_the_system_allows(serving):
    import resource

    def few_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (100, 100))

    with serving(preexec_fn=few_files) as (process, address):
        with ExitStack() as stack:
            port = urlsplit(address).port
            first, *_ = [stack.enter_context(socket.create_connection(("127.0.0.1", port))) for _ in range(120)]
            assert "connection limit" in process.stdout.readline()
            first.sendall(b"GET /guide HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert first.recv(12) == b"HTTP/1.1 200"
        assert fetch(f"{address}/healthz").strip() == "ok"
