"""What is kept in memory of live sheets, so that a thousand visitors cause one fetch and one rating."""

from collections import Counter, deque
from collections.abc import Callable, Collection, Hashable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from threading import Lock, Semaphore
from time import monotonic
from typing import Generic, NamedTuple, TypeVar

from cachetools import TTLCache

from calculator.i18n.messages import NOTHING, Message
from calculator.web.http.work_queue import MAX_WAITING_FOR_SHEETS, Busy
from calculator.web.live.fetch import SheetUnpublished, SheetUnreachable, fetch

_MINUTE, _DAY = 60, 24 * 60 * 60
_MAX_BYTES = 32 * 1024 * 1024
_MIN_BYTES = 10_000  # what a copy counts for, so that tiny ones are bounded too
_MAX_AT_ONCE = 4
_MAX_PER_MINUTE = 60
_MAX_FOR_ONE = 20

Kept = TypeVar("Kept")


class Copy(NamedTuple):
    """`failure` says why there is no newer one."""

    data: bytes
    read_at: datetime
    failure: Message = NOTHING


class Cache(Generic[Kept]):
    """A cache that threads may share. Past `room`, what was used longest ago goes."""

    def __init__(self, seconds: float, room: float, size: Callable[[Kept], float]) -> None:
        self._cache: TTLCache[Hashable, Kept] = TTLCache(room, seconds, lambda: monotonic(), size)
        self._lock = Lock()

    def get(self, key: Hashable) -> Kept | None:
        with self._lock:
            self._cache.expire()
            return self._cache.get(key)

    def put(self, key: Hashable, value: Kept) -> Kept:
        with self._lock:
            self._cache[key] = value
        return value

    def drop(self, key: Hashable) -> None:
        with self._lock:
            self._cache.pop(key, None)


class Queues:
    """One visitor does a sheet's work, and a few others wait for it."""

    def __init__(self) -> None:
        self._guard = Lock()
        self._locks: dict[Hashable, Lock] = {}
        self._visitors: Counter[Hashable] = Counter()

    @contextmanager
    def alone(self, key: Hashable, wait: bool = True) -> Iterator[None]:
        """Raises Busy where there is no room, or another is at work and the visitor would not `wait`."""
        with self._guard:
            if self._visitors.total() >= MAX_WAITING_FOR_SHEETS or self._visitors[key] >= (
                _MAX_FOR_ONE if wait else 1
            ):
                raise Busy
            self._visitors[key] += 1
            lock = self._locks.setdefault(key, Lock())
        try:
            with lock:
                yield
        finally:
            with self._guard:
                self._visitors[key] -= 1
                if not self._visitors[key]:
                    del self._visitors[key], self._locks[key]


class SheetCache:
    def __init__(self, origins: Collection[str]) -> None:
        self.queues = Queues()
        self._origins = origins
        self._good = Cache[Copy](_DAY, _MAX_BYTES, lambda copy: max(len(copy.data), _MIN_BYTES))
        # For each sheet tried within the minute: what failed, or nothing.
        self._tried = Cache[tuple[Message, bool]](_MINUTE, 2 * _MAX_PER_MINUTE, lambda _: 1)
        self._fetching = Semaphore(_MAX_AT_ONCE)
        self._started: deque[float] = deque(maxlen=_MAX_PER_MINUTE)

    def of(self, address: str) -> Copy:
        """This minute's copy, or else the last good one. Raises SheetUnreachable or Busy where there is neither."""
        if self._tried.get(address) is None:
            try:
                with self.queues.alone(address, wait=self._good.get(address) is None):
                    if self._tried.get(address) is None:
                        self._fetch(address)
            except Busy:
                if self._good.get(address) is None:
                    raise
        failure, gone = self._tried.get(address) or (NOTHING, False)
        if copy := self._good.get(address):
            return copy._replace(failure=failure)
        raise SheetUnpublished if gone else SheetUnreachable(failure) if failure else Busy

    def _fetch(self, address: str) -> None:
        too_often = len(self._started) == _MAX_PER_MINUTE and monotonic() - self._started[0] < _MINUTE
        if too_often or not self._fetching.acquire(blocking=False):
            raise Busy
        self._started.append(monotonic())
        try:
            self._good.put(address, Copy(fetch(address, self._origins), datetime.now(UTC)))
            self._tried.put(address, (NOTHING, False))
        except SheetUnreachable as error:
            if isinstance(error, SheetUnpublished):
                self._good.drop(address)
            self._tried.put(address, (error.message, isinstance(error, SheetUnpublished)))
        finally:
            self._fetching.release()
