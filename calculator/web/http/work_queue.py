"""Large events wait in a queue, so that they cannot starve other visitors of time or add up in memory.

Work is counted in games. A club night waits for nothing, and a large event never waits for a huge one.
"""

from threading import Lock, Semaphore

from flask import Flask, current_app, g

from calculator.sheets.rate import Progress

# What other work costs, in games.
_CHARACTERS_TO_A_GAME = 50
_GAMES_TO_A_PLAYER = 4
_GAMES_TO_PUBLISH_ONE = 3

LARGE, HUGE = 2_000, 30_000
MAX_WAITING = 5
# With the work itself, this stays within the minute that proxies allow.
MAX_WAIT_SECONDS = 20
# Those at work or waiting in the two lanes, each of which holds one of the server's threads.
MAX_IN_LANES = 2 * (1 + MAX_WAITING)
# Those who wait for a live sheet, and those who fetch one of each of its two kinds.
MAX_WAITING_FOR_SHEETS = 28
MAX_FETCHES = 4


class Busy(Exception):
    """The request would wait too long."""


class Lane:
    """One request at a time, with room for a few to wait. `games` is the least work that must use it."""

    def __init__(self, games: int = 0, waiting: int = MAX_WAITING) -> None:
        self.games = games
        self._places = Semaphore(1 + waiting)
        self._lock = Lock()

    def enter(self, wait: bool = True) -> None:
        if not self._places.acquire(blocking=False):
            raise Busy
        if not self._lock.acquire(timeout=MAX_WAIT_SECONDS if wait else 0):
            self._places.release()
            raise Busy

    def leave(self) -> None:
        self._lock.release()
        self._places.release()


def install(app: Flask) -> None:
    app.extensions["lanes"] = [Lane(HUGE), Lane(LARGE)]
    app.teardown_request(lambda _: leave())


def _wait_for(games: float) -> None:
    """Returns when this much work may start, or raises Busy. The place is held until the reply is made."""
    lane = next((lane for lane in current_app.extensions["lanes"] if games >= lane.games), None)
    if lane is None or ("lane" in g and g.lane.games >= lane.games):
        return
    leave()
    lane.enter()
    g.lane = lane


def wait_to_read(characters: int) -> None:
    _wait_for(characters / _CHARACTERS_TO_A_GAME)


def wait_for(work: Progress, as_ladder: bool) -> None:
    games = work.games * (_GAMES_TO_PUBLISH_ONE if as_ladder else 1)
    _wait_for(games + _GAMES_TO_A_PLAYER * work.players + work.characters / _CHARACTERS_TO_A_GAME)


def leave() -> None:
    """Gives up this request's place, if it has one."""
    if lane := g.pop("lane", None):
        lane.leave()
