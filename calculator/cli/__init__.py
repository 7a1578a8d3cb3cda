"""The `elo-calculator` command."""

import argparse
import gc
import sys
from collections.abc import Sequence
from typing import NoReturn

from calculator.memory import collect_less_often


def main(arguments: Sequence[str] | None = None) -> None:
    # This comes before the imports, which it makes quicker too.
    collect_less_often()
    from calculator.cli import rate, serve

    parser = argparse.ArgumentParser(
        prog="elo-calculator",
        description="With no command, this serves the rating calculator’s pages. "
        "The commands rate a file of games without a server.",
    )
    serve.add_options(parser)
    parser.add_argument(
        "--version", action="store_const", const=_print_version, dest="run", help="show the version"
    )
    rate.add_commands(parser.add_subparsers(title="commands", metavar="[COMMAND]").add_parser)
    options = parser.parse_args(arguments)
    # What is loaded by now stays to the end, so no collection need look through it, not even the one on exit.
    gc.freeze()
    options.run(options)


def _print_version(_: argparse.Namespace) -> NoReturn:
    # This is slow to load, and nothing else needs it.
    from importlib.metadata import version

    print("elo-calculator", version("elo-calculator"))
    sys.exit(0)
