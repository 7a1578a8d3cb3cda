"""waitress, fitted to what the system allows, and stopping without cutting a reply."""

import logging
import select
import signal
import socket
import sys
from contextlib import suppress
from time import monotonic, time
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.server import create_server

from calculator.web.http.work_queue import MAX_FETCHES, MAX_IN_LANES, MAX_WAITING_FOR_SHEETS

# Above the app's own limits, so that an oversized upload gets the app's page rather than a bare refusal.
_MAX_BODY = 64 * 1024 * 1024
# Each read waits for a busy thread to let go of the interpreter, so an upload should need few.
_READ_SIZE = 256 * 1024
# Above any reply, so that one for a slow client waits in a file, and holds no thread.
_MAX_REPLY = 128 * 1024 * 1024
# Whoever waits for a turn or a sheet, four are left for everyone else.
_THREADS = MAX_IN_LANES + MAX_WAITING_FOR_SHEETS + 2 * MAX_FETCHES + 4

_MAX_CONNECTIONS = 900
_MAX_ON_WINDOWS = 500  # select takes 512 sockets there
_FILES_TO_A_CONNECTION = 3  # its socket, and a buffer each way
_SPARE_FILES = 64

# On stopping: how long a silent client is waited for, and everyone together.
_SILENT_SECONDS = 5
_STOP_SECONDS = 80


class Server:
    def __init__(self, app: Flask, listener: socket.socket) -> None:
        self._listener = listener
        self._sockets: dict[int, Any] = {}
        self._stopping = False
        # Its types leave out the parts that a clean stop needs.
        self._waitress: Any = create_server(
            app,
            map=self._sockets,
            sockets=[listener],
            threads=_THREADS,
            connection_limit=_connection_limit(),
            max_request_body_size=_MAX_BODY,
            outbuf_high_watermark=_MAX_REPLY,
            recv_bytes=_READ_SIZE,
        )
        # A queue is normal under load, and waitress would log a line for every request in it.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        signal.signal(signal.SIGTERM, self._stop)
        signal.signal(signal.SIGINT, self._stop)

    def run(self) -> None:
        """Serves until a signal comes. Waitress's own loop would then drop the requests in hand."""
        while not self._stopping:
            self._step(1)
        self._close_the_door()
        deadline = monotonic() + _STOP_SECONDS
        while self._waitress.active_channels and monotonic() < deadline:
            self._step(0.1)
            for connection in list(self._waitress.active_channels.values()):
                if not _is_owed_a_reply(connection):
                    connection.handle_close()

    def _stop(self, *_: object) -> None:
        self._stopping = True
        # A second Ctrl+C does not wait.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    def _step(self, longest_seconds: float) -> None:
        wasyncore.loop(longest_seconds, use_poll=True, map=self._sockets, count=1)

    def _close_the_door(self) -> None:
        """Stops listening, after letting in those whom the system has already connected."""
        for _ in range(self._waitress.adj.connection_limit - len(self._sockets)):
            if not select.select([self._listener], [], [], 0)[0]:
                break
            self._waitress.handle_accept()
        self._waitress.del_channel()
        self._listener.close()


def _is_owed_a_reply(connection: Any) -> bool:
    if connection.requests:
        return True
    under_way = connection.request is not None or connection.total_outbufs_len
    return bool(under_way and time() - connection.last_activity < _SILENT_SECONDS)


def _connection_limit() -> int:
    """Returns as many connections as the system has open files for, after asking it for more."""
    if sys.platform == "win32":
        return _MAX_ON_WINDOWS
    import resource

    wanted = _MAX_CONNECTIONS * _FILES_TO_A_CONNECTION + _SPARE_FILES
    now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= now < wanted:
        with suppress(ValueError, OSError):
            raised = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
            resource.setrlimit(resource.RLIMIT_NOFILE, (raised, most))
            now = raised
        return max((now - _SPARE_FILES) // _FILES_TO_A_CONNECTION, 4)
    return _MAX_CONNECTIONS
