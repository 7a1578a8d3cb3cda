"""A club's sheet against the scripts that it could write for itself, and through each interface."""

import csv
import io
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from bench import made_up
from bench.measure import Finding, prepare, ratio, seconds
from calculator import create_app, rate_sheet
from calculator.memory import collect_less_often
from calculator.sheets.advice import advice_for, with_boost
from calculator.sheets.rate import rate_again

_SCORES = {"1-0": 1, "1/2-1/2": 0.5, "0-1": 0}
_COMMAND = [str(Path(sys.executable).with_name("elo-calculator")), "rate", "-", "--order", "running"]


def _rows(text: str) -> Iterator[list[str]]:
    rows = csv.reader(io.StringIO(text))
    next(rows)
    return rows


def _glicko2_script(text: str) -> object:
    import glicko2

    players = defaultdict[str, Any](glicko2.Player)
    for _, white, black, result in _rows(text):
        one, other = players[white], players[black]
        rating, rd = one.rating, one.rd
        one.update_player([other.rating], [other.rd], [_SCORES[result]])
        other.update_player([rating], [rd], [1 - _SCORES[result]])
    return sorted(player.rating for player in players.values())


def _elote_script(text: str) -> object:
    from elote import EloCompetitor

    players = defaultdict[str, Any](partial(EloCompetitor, initial_rating=1500))
    for _, white, black, result in _rows(text):
        if result == "1-0":
            players[white].beat(players[black])
        elif result == "0-1":
            players[black].beat(players[white])
        else:
            players[white].tied(players[black])
    return sorted(player.rating for player in players.values())


def _request(text: str, kind: str, **options: str) -> Callable[[], bytes]:
    data = {"results": text, "order": "running", "format": kind, **options}
    return prepare(create_app(), "/event", method="POST", data=data, content_type="multipart/form-data")


def _plain_reading(text: str) -> Callable[[], object]:
    return lambda: list(csv.reader(io.StringIO(text)))


def core() -> Iterator[Finding]:
    """200 players and 20,000 dated games, rated as a ladder."""
    text = made_up.season(200, 20_000, 300)
    reading = rate_sheet(text, order="running").reading
    jobs: dict[str, Callable[[], object]] = {
        "csv.reader": _plain_reading(text),
        "a glicko2 script": partial(_glicko2_script, text),
        "an elote script": partial(_elote_script, text),
        "A season to the CSV": _request(text, "csv"),
        "A season to the ladder file": _request(text, "html"),
        "A season again under another K": lambda: rate_again(reading, order="running", k=32).players,
    }
    took = seconds(jobs, 7)
    yield ratio(took, "A season to the CSV", "csv.reader", 22)
    yield ratio(took, "A season to the CSV", "a glicko2 script", 0.75)
    yield ratio(took, "A season to the ladder file", "csv.reader", 120)
    yield ratio(took, "A season again under another K", "an elote script", 0.6)


def reading() -> Iterator[Finding]:
    """Other ways in which a club's games come."""
    text, doubles, wide = made_up.season(200, 20_000, 300), made_up.doubles(200, 10_000), made_up.wide(40)
    workbook = made_up.workbook(text)
    jobs: dict[str, Callable[[], object]] = {
        "10,000 doubles": _request(doubles, "csv"),
        "csv.reader": _plain_reading(doubles),
        "A workbook": lambda: rate_sheet(workbook, order="running").players,
        "Choosing a plan for 40 columns": lambda: rate_sheet(wide, order="running").questions,
        "the season as text": lambda: rate_sheet(text, order="running").players,
        "a glicko2 script": partial(_glicko2_script, text),
    }
    took = seconds(jobs, 5)
    yield ratio(took, "10,000 doubles", "csv.reader", 45)
    yield ratio(took, "A workbook", "the season as text", 2.5)
    yield ratio(took, "Choosing a plan for 40 columns", "a glicko2 script", 2.4)


def whole_club() -> Iterator[Finding]:
    """The ladder file of 25 kinds of game over five years, against the same games as one table."""
    games = made_up.season(200, 20_000, 250)
    jobs = {
        "club": _request(made_up.with_kinds(games, 25), "html", category_column="Game"),
        "one": _request(made_up.with_one_season(games), "html", season_column="Season"),
    }
    took = seconds(jobs, 5)
    detail = f"{took['club'] * 1000:.0f} ms, {jobs['club']().count(b'<caption')} tables"
    yield Finding("A whole club's file against one table, in time", took["club"] / took["one"], 2, "×", detail)
    yield Finding("The same, in size", len(jobs["club"]()) / len(jobs["one"]()), 2, "×")
    office = _request(made_up.office_year(29, 706), "html")()
    yield Finding("The file for a year of doubles", len(office) / 1000, 580, " kB")


def start_up() -> Iterator[Finding]:
    """Fresh processes, against one that only imports Flask."""
    games = made_up.season(23, 170, 12).encode()
    commands = {
        "import flask": [sys.executable, "-c", "import flask"],
        "import calculator": [sys.executable, "-c", "import calculator"],
        "The command on a small sheet": _COMMAND,
    }
    # An installed package has its bytecode, so the first round writes it for both.
    with TemporaryDirectory() as folder:
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        run = partial(subprocess.run, input=games, env=environment, capture_output=True, check=True)
        took = seconds({name: partial(run, command) for name, command in commands.items()}, 15)
    yield ratio(took, "import calculator", "import flask", 0.6)
    yield ratio(took, "The command on a small sheet", "import flask", 1.5)


def shapes() -> Iterator[Finding]:
    """Games for four, which are six pairs each. So 3,333 of them are as much work as the 20,000 above."""
    duels = made_up.season(200, 20_000, 300)
    small, large = made_up.board_games(200, 3333), made_up.board_games(200, 33_330)
    for shape in small:
        jobs = {"duels": duels, "small": small[shape], "large": large[shape]}
        took = seconds({name: _request(text, "csv") for name, text in jobs.items()}, 3)
        detail = f"{took['small'] * 1000:.0f} ms"
        yield Finding(f"A log of {shape}, against duels", took["small"] / took["duels"], 1.6, "×", detail)
        yield Finding(f"Ten times the games, {shape}", took["large"] / took["small"], 13, "×")


def advice() -> Iterator[Finding]:
    collect_less_often()  # as the page and the command do
    sheet = rate_sheet(made_up.season(200, 20_000, 300), order="running")
    # A short job's best time can fall in a quiet moment that a long one never gets, so both are about as long.
    replays = 5
    jobs: dict[str, Callable[[], object]] = {
        "replays": lambda: [len(with_boost(sheet, 800).replay.ends) for _ in range(replays)],
        "advice": lambda: advice_for(sheet),
    }
    took = seconds(jobs, 7)
    detail = f"{took['advice'] * 1000:.0f} ms"
    yield Finding("The advice, against one replay", took["advice"] / (took["replays"] / replays), 7, "×", detail)


def interfaces() -> Iterator[Finding]:
    """Each way to call the core, on a club's term and on a large sheet. Only the growth has a limit."""
    took = [
        _through_each_interface(made_up.season(*size))
        for size in ((23, 170, 12), (310, 4700, 90), (310, 47_000, 90))
    ]
    for name in took[0]:
        small, medium, large = (times[name] for times in took)
        detail = f"170 games {small * 1000:.0f} ms, 47,000 games {large:.2f} s"
        yield Finding(f"Ten times the games, {name}", large / medium, 13, "×", detail)


def _through_each_interface(text: str) -> dict[str, float]:
    kinds = {"the page": "", "CSV": "csv", "workbook": "xlsx", "JSON": "json", "the ladder file": "html"}
    jobs: dict[str, Callable[[], object]] = {name: _request(text, kind) for name, kind in kinds.items()}
    took = seconds(jobs | {"Python": lambda: rate_sheet(text, order="running").players}, 3)
    started = perf_counter()
    subprocess.run(_COMMAND, input=text.encode(), capture_output=True, check=True)
    return took | {"the command": perf_counter() - started}
