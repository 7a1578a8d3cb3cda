"""The commands `rate` and `ladder`."""

import argparse
import os
import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from calculator.cli import sources, terminal
from calculator.cli.options import add_inputs, answer, column, option_name
from calculator.cli.output import write_file
from calculator.export import json, ratings_file
from calculator.i18n import languages
from calculator.i18n.messages import InputError
from calculator.presenters.theme import ACCENT, THEME
from calculator.sheets.options import LADDER_OPTIONS, RATING_OPTIONS, READING_OPTIONS
from calculator.sheets.rate import rate_sheet
from calculator.sheets.rated import RatedSheet
from calculator.systems import ALL_SETTINGS

_INPUTS = (*READING_OPTIONS, *RATING_OPTIONS, *LADDER_OPTIONS, *ALL_SETTINGS)
_SURROGATE = re.compile("[\\ud800-\\udfff]")
_FORMATS = {"rate": ("table", "csv", "xlsx", "json"), "ladder": ("html", "json")}
_PURPOSES = {
    "rate": "work out everyone’s new rating from a file of games",
    "ladder": "write a club’s ladder as one web page, to upload to any site",
}
_EXAMPLES = {
    "rate": """examples:
  elo-calculator rate games.csv --order running
  elo-calculator rate games.xlsx --players members.csv --system fide -o ratings.csv""",
    "ladder": """example:
  elo-calculator ladder games.csv --title "Tuesday club" -o ladder.html""",
}
_ON_DOUBT = """If something in the file is unclear, nothing is written. The command prints the
question with the option that answers it, and exits with 1."""


def add_commands(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    for command, purpose in _PURPOSES.items():
        parser = add_parser(
            command,
            help=purpose,
            usage=f"elo-calculator {command} FILE... [options]",
            description=f"{purpose.capitalize()}.\n\n{_ON_DOUBT}",
            epilog=_EXAMPLES[command],
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        parser.set_defaults(run=partial(_run, parser), command=command)
        _add_options(parser, command)


def _add_options(parser: argparse.ArgumentParser, command: str) -> None:
    formats = _FORMATS[command]
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        help="the games: CSV, a workbook, JSON, PGN, TRF, text, or a published sheet’s link. - is standard input.",
    )
    parser.add_argument("--players", metavar="FILE", help="names and starting ratings, or last time’s ratings file")
    parser.add_argument("-o", "--output", metavar="OUT", help="the file to write, in place of standard output")
    parser.add_argument(
        "--format", choices=formats, help=f"what to write (default: by OUT’s extension, or {formats[0]})"
    )
    parser.add_argument(
        "--answer",
        metavar="ID=VALUE",
        type=answer,
        action="append",
        default=[],
        help="answers a question; may be repeated",
    )
    parser.add_argument(
        "--column",
        metavar="HEADING=ROLE",
        type=column,
        action="append",
        default=[],
        help="says what a column holds, by its heading or its letter; may be repeated",
    )
    parser.add_argument(
        "--advice",
        action="store_true",
        help="also say how well a ladder predicts its games, and which settings suit it",
    )
    parser.add_argument("--skip-bad-rows", action="store_true", help="leave out doubtful rows, and rate the rest")
    parser.add_argument("--verbose", action="store_true", help="also say what was assumed, and what was not used")
    parser.add_argument(
        "--lang", choices=languages.languages(), default=languages.ENGLISH, help="the output’s language"
    )
    add_inputs(parser.add_argument_group("reading the file"), (*READING_OPTIONS, *RATING_OPTIONS))
    add_inputs(
        parser.add_argument_group("the system’s settings (those of other systems are ignored)"), ALL_SETTINGS
    )
    if command == "ladder":
        add_inputs(parser.add_argument_group("the page"), (*LADDER_OPTIONS, THEME, ACCENT))


def _run(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    languages.use(options.lang)
    kind = _format(parser, options)
    _check_texts(parser, options)
    progress = terminal.ProgressLine()
    try:
        sheet = _rate(options, progress)
        content = _content(sheet, kind, options) if sheet.season or kind == "json" else b""
    except InputError as error:
        parser.error(terminal.CONTROLS.sub("", f"{option_name(error.field)}: {languages.show(error.message)}"))
    finally:
        progress.clear()

    for line in (
        terminal.remarks(sheet, options.verbose, kind == "html") if sheet.season else terminal.doubts(sheet)
    ):
        terminal.tell(line)
    if sheet.season or not options.output:
        _write(content, options.output)
    if options.advice and sheet.season:
        for line in terminal.advice(sheet):
            terminal.tell(line)
    sys.exit(0 if sheet.season else 1)


def _format(parser: argparse.ArgumentParser, options: argparse.Namespace) -> str:
    """Returns the format to write. It refuses an output that would be a surprise, before any work is done."""
    formats = _FORMATS[options.command]
    if options.output == "-":
        options.output = None
    output = Path(options.output or "")
    extension = {".txt": "table", ".htm": "html"}.get(output.suffix.lower(), output.suffix.lower()[1:])
    if extension and extension not in formats and not options.format:
        parser.error(f"this command writes no {output.suffix} file. Choose a --format: {', '.join(formats)}")
    kind: str = options.format or extension or formats[0]
    if sys.stdout is None and not options.output:
        sys.exit("Cannot write to standard output, which is closed. Add -o with a file’s name")
    if kind == "xlsx" and not options.output and sys.stdout.isatty():
        parser.error("a workbook cannot be shown on a terminal. Add -o ratings.xlsx")
    if options.output and output.resolve() in (Path(name).resolve() for name in options.files):
        parser.error("the output would replace the file of games. Choose another name for it")
    if [*options.files, options.players].count("-") > 1:
        parser.error("only one of the files can be standard input")
    return kind


def _check_texts(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    """Refuses an argument that is not UTF-8. Python keeps its bytes as lone surrogates, which no page can hold."""
    for spec in _INPUTS:
        if _SURROGATE.search(getattr(options, spec.name, None) or ""):
            parser.exit(2, f"{option_name(spec.name)} is not UTF-8 text. Check your terminal’s encoding\n")


def _rate(options: argparse.Namespace, progress: terminal.ProgressLine) -> RatedSheet:
    return rate_sheet(
        sources.games_in(options.files),
        sources.read(options.players) if options.players else "",
        answers=dict(options.answer),
        columns=dict(options.column),
        as_ladder=options.command == "ladder",
        skip_bad_rows=options.skip_bad_rows,
        on_progress=progress,
        **{spec.name: getattr(options, spec.name, None) for spec in _INPUTS},
    )


def _content(sheet: RatedSheet, kind: str, options: argparse.Namespace) -> bytes:
    if kind == "json":
        is_public = options.command == "ladder" and sheet.season
        text = "".join(json.encoded(json.of_ladder(sheet) if is_public else json.of_sheet(sheet)))
        return terminal.CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text).encode()
    if kind == "html":
        # Only this format needs Jinja.
        from calculator.export.ladder_page import ladder_page

        theme, accent = (
            THEME.checked(options.theme or "auto"),
            ACCENT.checked(options.accent) if options.accent else "",
        )
        return b"".join(piece.encode() for piece in ladder_page(sheet, theme, accent))
    if kind == "table":
        return terminal.standings_table(sheet).encode()
    return ratings_file.as_csv(sheet) if kind == "csv" else ratings_file.as_workbook(sheet)


def _write(content: bytes, output: str | None) -> None:
    try:
        if output:
            write_file(Path(output), content)
        else:
            sys.stdout.buffer.write(content)
            sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as head, has all it wants. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        sys.exit(f"Cannot write {output or 'to standard output'}: {error.strerror}")
