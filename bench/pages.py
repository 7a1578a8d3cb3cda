"""The one-player pages."""

import random
from collections.abc import Callable, Iterator
from itertools import product
from urllib.parse import urlencode

from bench.measure import Finding, first_visit_kilobytes, fixed_page, prepare, seconds
from calculator import create_app
from calculator.i18n.languages import languages

SYSTEMS = ("standard", "fide", "uschess", "dwz", "egf", "lichess", "glicko2")
_ROUNDS, _BATCH = 25, 20


def _batches(calls: list[Callable[[], bytes]]) -> Callable[[], object]:
    waiting = iter(calls)
    return lambda: [next(waiting)() for _ in range(_BATCH)]


def _game(system: str, chance: random.Random) -> dict[str, object]:
    """FIDE's K is left blank, which gives the longest answer."""
    deviations = {"rd": (45, 350), "opponent_rd": (45, 350)}
    own = {
        "standard": {"k": (8, 64)},
        "dwz": {"index": (1, 90), "age": (8, 80)},
        "lichess": deviations,
        "glicko2": deviations,
    }
    ranges = {"rating": (1400, 2399), "opponent": (1400, 2400), **own.get(system, {})}
    drawn = {name: chance.randint(*span) for name, span in ranges.items()}
    return {"system": system, "result": chance.choice(("win", "draw", "loss")), **drawn}


def one_game() -> Iterator[Finding]:
    fixed, app, chance = fixed_page(), create_app(), random.Random(1)

    calls = range(_ROUNDS * _BATCH)
    jobs = {"fixed": _batches([prepare(fixed, "/") for _ in calls])}
    for key, lang in product(SYSTEMS, languages()):
        requests = [prepare(app, "/", query_string=_game(key, chance) | {"lang": lang}) for _ in calls]
        jobs[f"{key} {lang}"] = _batches(requests)
    took = seconds(jobs, _ROUNDS)
    for key in SYSTEMS:
        slowest, lang = max((took[f"{key} {lang}"], lang) for lang in languages())
        detail = f"{slowest / _BATCH * 1e6:.0f} µs against {took['fixed'] / _BATCH * 1e6:.0f} µs; {lang} is slowest"
        yield Finding(f"One game, {key}, against a fixed page", slowest / took["fixed"], 7, "×", detail)


def first_visit() -> Iterator[Finding]:
    app = create_app()

    for lang in languages():
        addresses = {key: f"/?{urlencode(_game(key, random.Random(1)) | {'lang': lang})}" for key in SYSTEMS}
        size, heaviest = max((first_visit_kilobytes(app, address), key) for key, address in addresses.items())
        yield Finding(f"A first visit, compressed, {lang}", size, 16, " kB", f"the heaviest system is {heaviest}")


def growth() -> Iterator[Finding]:
    app, chance = create_app(), random.Random(2)

    def games(count: int) -> Callable[[], bytes]:
        opponents = [chance.randint(1200, 2200) for _ in range(count)]
        results = chance.choices(("win", "draw", "loss"), k=count)
        return prepare(app, "/games", query_string={"rating": 1700, "opponent": opponents, "result": results})

    def totals(count: int) -> Callable[[], bytes]:
        counts = {"wins": 3 * count, "draws": 2 * count, "losses": count}
        return prepare(app, "/totals", query_string={"rating": 1700, "opponent": 1750, **counts})

    took = seconds({"100": games(100), "1000": games(1000)}, 21)
    detail = f"{took['1000'] * 1000:.1f} ms"
    yield Finding("/games, 1,000 games against 100", took["1000"] / took["100"], 18, "×", detail)
    took = seconds({"few": totals(1), "many": totals(333_333)}, 201)
    yield Finding("/totals, 2 million games against 6", took["many"] / took["few"], 1.25, "×")
