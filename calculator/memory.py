"""Garbage collection, for a process that is the calculator's own."""

import gc


def collect_less_often() -> None:
    """A sheet is a great many small objects that all stay in use.

    At Python's usual thresholds, looking through them again and again is a third of the time that rating takes.
    """
    gc.set_threshold(50_000, 2, 2)
