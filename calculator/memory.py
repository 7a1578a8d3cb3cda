"""Garbage collection.

A sheet is a great many small objects that all stay in use. At Python's usual thresholds, looking through them again
and again is a third of the time that rating takes.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


def collect_less_often() -> None:
    """Sets the thresholds for a process that is the calculator's own."""
    gc.set_threshold(50_000, 2, 2)


@contextmanager
def collection_paused() -> Iterator[None]:
    """Runs work that makes no reference cycles. Only the thread that paused the collector starts it again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
