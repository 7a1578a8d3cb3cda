"""Runs the named measurements, or all of them, and fails if one is past its limit."""

import sys

from bench.core import advice, core, interfaces, reading, shapes, start_up, whole_club
from bench.events import awkward, newcomers, scale
from bench.heavy import memory, waiting
from bench.ladders import ladder, periods
from bench.load import load
from bench.pages import first_visit, growth, one_game

PARTS = {
    part.__name__: part
    for part in (
        one_game,
        first_visit,
        growth,
        core,
        reading,
        whole_club,
        start_up,
        shapes,
        advice,
        interfaces,
        scale,
        newcomers,
        awkward,
        ladder,
        periods,
        memory,
        waiting,
        load,
    )
}

if __name__ == "__main__":
    missed = False
    for name in sys.argv[1:] or PARTS:
        for what, value, most, unit, detail in PARTS[name]():
            missed |= value > most
            verdict = "MISSED" if value > most else "ok"
            print(f"{what:<60}{value:8.2f}{unit:<4} {verdict:<7}(at most {most:g})  {detail}", flush=True)
    sys.exit(missed)
