"""Serves the pages."""

import argparse
import os
import socket
import sys
from functools import partial

from calculator import create_app
from calculator.web.http.hosting import VARIABLES, Hosting

_HOSTING_HELP = {
    "url_prefix": ("PATH", "serve under a sub-path, such as /elo"),
    "public_url": ("URL", "the address that visitors use, such as https://example.org/elo"),
    "frame_origins": ("ORIGINS", "the only sites that may embed it, separated by commas"),
    "sheet_origins": ("ORIGINS", "where live sheets may come from: google, exact origins, or none"),
}


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"the port must be a number from 0 to 65535, not {text!r}")
    return int(text)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=partial(_serve, parser))
    parser.add_argument(
        "--host",
        default=os.environ.get("ELO_HOST") or "127.0.0.1",
        help="address to listen on (or set ELO_HOST; default: %(default)s)",
    )
    parser.add_argument(
        "--port",
        type=_port,
        default=os.environ.get("PORT") or "8000",
        help="0 picks a free one (or set PORT; default: %(default)s)",
    )
    for name, (metavar, text) in _HOSTING_HELP.items():
        option, variable = "--" + name.replace("_", "-"), VARIABLES[name]
        parser.add_argument(
            option, metavar=metavar, default=os.environ.get(variable, ""), help=f"{text} (or set {variable})"
        )


def _serve(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    # The other commands start faster without Flask.
    from calculator.web.http.server import Server

    try:
        # The secret has no option, since other users of the machine could see it there.
        secret = os.environ.get(VARIABLES["secret"], "")
        hosting = Hosting.read(**{name: getattr(options, name) for name in _HOSTING_HELP}, secret=secret)
    except ValueError as error:
        parser.error(str(error))
    ipv6 = ":" in options.host
    try:
        family = socket.AF_INET6 if ipv6 else socket.AF_INET
        listener = socket.create_server((options.host, options.port), family=family)
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "Unknown host"
        sys.exit(f"Cannot listen on {options.host} port {options.port}: {reason}. Try another --port or --host.")
    server = Server(create_app(hosting), listener)
    host = f"[{options.host}]" if ipv6 else options.host
    print(f"Serving on http://{host}:{listener.getsockname()[1]}{hosting.prefix}/ (Ctrl+C stops it)", flush=True)
    server.run()
