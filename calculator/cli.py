"""The `elo-calculator` command."""

import argparse
import logging
import os
import signal
import socket
import sys
from collections.abc import Sequence
from importlib.metadata import version

from waitress.server import create_server

from calculator import create_app
from calculator.web.hosting import VARIABLES, Hosting

# Above the app's own limits, so that an oversized upload gets the app's page rather than a bare refusal.
_LARGEST_BODY = 64 * 1024 * 1024
# Under the usual limit of 1,024 open files.
_MOST_CONNECTIONS = 900
_HOSTING_HELP = {
    "url_prefix": ("PATH", "serve under a sub-path, such as /elo"),
    "public_url": ("URL", "the address that visitors use, such as https://example.org/elo"),
    "frame_origins": ("ORIGINS", "the only sites that may embed it, separated by commas"),
}


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("must be a number from 0 to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="elo-calculator", description="Serve the rating calculator.")
    parser.add_argument("--host", default="127.0.0.1", help="address to listen on (default: %(default)s)")
    parser.add_argument("--port", type=_port, default=8000, help="0 picks a free one (default: %(default)s)")
    for name, (metavar, text) in _HOSTING_HELP.items():
        option, variable = "--" + name.replace("_", "-"), VARIABLES[name]
        parser.add_argument(
            option, metavar=metavar, default=os.environ.get(variable, ""), help=f"{text} (or set {variable})"
        )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('elo-calculator')}")
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    try:
        hosting = Hosting.read(options.url_prefix, options.public_url, options.frame_origins)
    except ValueError as error:
        parser.error(str(error))
    ipv6 = ":" in options.host
    try:
        family = socket.AF_INET6 if ipv6 else socket.AF_INET
        listener = socket.create_server((options.host, options.port), family=family)
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "Unknown host"
        sys.exit(f"Cannot listen on {options.host} port {options.port}: {reason}. Try another --port or --host.")
    server = create_server(
        create_app(hosting),
        sockets=[listener],
        connection_limit=_MOST_CONNECTIONS,
        asyncore_use_poll=True,
        max_request_body_size=_LARGEST_BODY,
    )
    # A queue is normal under load, and waitress would log a line for every request in it.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # On SystemExit waitress lets its threads finish the requests in hand.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    host = f"[{options.host}]" if ipv6 else options.host
    print(f"Serving on http://{host}:{listener.getsockname()[1]}{hosting.prefix}/ (Ctrl+C stops it)", flush=True)
    server.run()
