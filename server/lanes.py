"""Admission. Each kind of request has its own share of the threads, so none can starve another."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from ..core.errors import BusyError

MAX_WAIT_SECONDS = 10


class Lane:
    """Lets `running` requests in at once and `waiting` more queue for a while; refuses the rest."""

    def __init__(self, kind: str, running: int, waiting: int = 0) -> None:
        self.capacity = running + waiting
        self._kind = kind
        self._places = threading.Semaphore(self.capacity)
        self._turns = threading.Semaphore(running)

    @contextmanager
    def admit(self) -> Iterator[None]:
        with self._holding(self._places, 0), self._holding(self._turns, MAX_WAIT_SECONDS):
            yield

    @contextmanager
    def _holding(self, semaphore: threading.Semaphore, seconds: float) -> Iterator[None]:
        if not semaphore.acquire(timeout=seconds):
            raise BusyError(f"too many {self._kind} at once; try again shortly")
        try:
            yield
        finally:
            semaphore.release()
