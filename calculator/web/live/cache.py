"""The caches and queues of live sheets. A thousand visitors cause one fetch, and no club holds up another."""

from collections import deque
from collections.abc import Callable, Collection, Hashable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from hashlib import sha256
from threading import Lock, Semaphore
from time import monotonic
from typing import Generic, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from cachetools import TTLCache

from calculator.i18n.messages import Message
from calculator.web.http import work_queue
from calculator.web.http.work_queue import MAX_FETCHES, MAX_WAITING_FOR_SHEETS, Busy, Lane
from calculator.web.live.fetch import SheetUnpublished, SheetUnreachable, fetch

MINUTE = 60
_DAY = 24 * 60 * MINUTE
_MAX_BYTES = 32 * 1024 * 1024
_MIN_BYTES = 10_000  # what a copy counts for, so that tiny ones are bounded too
_NEW_SHEETS_A_MINUTE = 60
_GOOD_SHEETS_A_MINUTE = 600
_MAX_WAITING_FOR_ONE = 20
_CUT_OFF = Message("The sheet’s download was cut off")

Value = TypeVar("Value")


class Copy(NamedTuple):
    data: bytes
    digest: bytes
    read_at: datetime


class Cache(Generic[Value]):
    """A cache that threads may share. Past `room`, what was used longest ago goes."""

    def __init__(self, seconds: float, room: float, size: Callable[[Value], float]) -> None:
        self._cache: TTLCache[Hashable, Value] = TTLCache(room, seconds, lambda: monotonic(), size)
        self._lock = Lock()

    def get(self, key: Hashable) -> Value | None:
        with self._lock:
            self._cache.expire()
            return self._cache.get(key)

    def put(self, key: Hashable, value: Value) -> Value:
        with self._lock:
            self._cache[key] = value
        return value

    def drop(self, key: Hashable) -> None:
        with self._lock:
            self._cache.pop(key, None)


class _Budget:
    """Allows so many fetches a minute, and only a few at once."""

    def __init__(self, a_minute: int) -> None:
        self._started: deque[float] = deque(maxlen=a_minute)
        self._at_once = Semaphore(MAX_FETCHES)

    @contextmanager
    def spent(self) -> Iterator[None]:
        """Runs a block as one of the fetches that are allowed. Raises Busy."""
        too_often = len(self._started) == self._started.maxlen and monotonic() - self._started[0] < MINUTE
        if too_often or not self._at_once.acquire(blocking=False):
            raise Busy
        self._started.append(monotonic())
        try:
            yield
        finally:
            self._at_once.release()


class SheetCache:
    """Keeps each sheet's download for a minute, and the last copy that gave a ladder for a day."""

    def __init__(self, origins: Collection[str]) -> None:
        self._origins = origins
        self._latest = Cache[Copy | SheetUnreachable](MINUTE, _MAX_BYTES, _size)
        self._good = Cache[Copy](_DAY, _MAX_BYTES, _size)
        # A sheet that is known to be good has its own budget, which dead links cannot use up.
        self._for_new, self._for_good = _Budget(_NEW_SHEETS_A_MINUTE), _Budget(_GOOD_SHEETS_A_MINUTE)
        self._lanes = WeakValueDictionary[str, Lane]()
        self._lanes_lock = Lock()
        self._waiting = Semaphore(MAX_WAITING_FOR_SHEETS)

    def latest(self, address: str, afresh: bool = False) -> Copy:
        """Returns this minute's copy, or one fetched `afresh`. Raises SheetUnreachable or Busy."""
        if afresh:
            with suppress(Busy), self.alone(address):
                self._fetch(address, self._for_new)
        found = self._latest.get(address) or self._renewed(address)
        if isinstance(found, SheetUnreachable):
            raise SheetUnpublished if isinstance(found, SheetUnpublished) else SheetUnreachable(found.message)
        return found

    def last_good(self, address: str) -> Copy | None:
        return self._good.get(address)

    def keep(self, address: str, copy: Copy) -> None:
        """Notes that a copy gave a ladder."""
        if self._latest.get(address) is copy and self._good.get(address) is not copy:
            self._good.put(address, copy)

    def forget(self, address: str) -> None:
        self._good.drop(address)

    @contextmanager
    def alone(self, address: str, wait: bool = True) -> Iterator[None]:
        """Lets one visitor at a time work on a sheet, so that it holds one place in the work queue. Raises Busy."""
        with self._lanes_lock:
            lane = self._lanes.setdefault(address, Lane(waiting=_MAX_WAITING_FOR_ONE))
        may_wait = wait and self._waiting.acquire(blocking=False)
        try:
            lane.enter(may_wait)
        finally:
            if may_wait:
                self._waiting.release()
        try:
            yield
        finally:
            work_queue.leave()
            lane.leave()

    def _renewed(self, address: str) -> Copy | SheetUnreachable:
        """Fetches a sheet again. Where there is a good copy, nobody waits for another visitor's fetch."""
        good = self._good.get(address)
        try:
            with self.alone(address, wait=good is None):
                budget = self._for_good if good else self._for_new
                return self._latest.get(address) or self._fetch(address, budget)
        except Busy:
            if good is None:
                raise
            return good

    def _fetch(self, address: str, budget: _Budget) -> Copy | SheetUnreachable:
        try:
            with budget.spent():
                data = fetch(address, self._origins)
        except SheetUnreachable as failure:
            if isinstance(failure, SheetUnpublished):
                self.forget(address)
            return self._latest.put(address, failure.with_traceback(None))
        if (good := self._good.get(address)) and _is_cut_off(data, good.data):
            return self._latest.put(address, SheetUnreachable(_CUT_OFF))
        return self._latest.put(address, Copy(data, sha256(data).digest(), datetime.now(UTC)))


def _is_cut_off(data: bytes, whole: bytes) -> bool:
    """Returns whether it is the start of an earlier copy, and ends within a row.

    Deleting rows leaves the others whole.
    """
    lost = whole[len(data) :] if data and whole.startswith(data) else b""
    ends_within_a_row = data[-1:] not in b"\r\n" and lost[:1] not in b"\r\n"
    return ends_within_a_row and b"\n" in lost.rstrip()


def _size(found: Copy | SheetUnreachable) -> int:
    return max(len(found.data), _MIN_BYTES) if isinstance(found, Copy) else _MIN_BYTES
