"""The `elo-calculator` command."""

import argparse
from collections.abc import Sequence
from importlib.metadata import version

from calculator.cli import rate, serve
from calculator.memory import collect_less_often


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="elo-calculator",
        description="With no command, this serves the rating calculator’s pages. "
        "The commands rate a file of games without a server.",
    )
    serve.add_options(parser)
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('elo-calculator')}")
    rate.add_commands(parser.add_subparsers(title="commands", metavar="[COMMAND]").add_parser)
    options = parser.parse_args(arguments)
    collect_less_often()
    options.run(options)
