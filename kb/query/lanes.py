"""Admission: a bound on how much of one kind of work runs, and on how much waits."""

import time
from queue import Empty, SimpleQueue

from ...core.errors import BusyError
from .cancellation import POLL_SECONDS, stop_if_abandoned


class Lane:
    """A `with` block that `running` requests are in at once. `waiting` more may queue; others are refused."""

    def __init__(self, kind: str, running: int, waiting: int = 0, patience: float = 10.0) -> None:
        self.capacity, self._patience = running + waiting, patience
        self._refusal = f"too many {kind} at once; try again shortly"
        self._places, self._turns = _tokens(self.capacity), _tokens(running)

    def __enter__(self) -> None:
        self._take(self._places, 0)
        try:
            self._take(self._turns, self._patience)
        except BaseException:
            self._places.put(None)
            raise

    def __exit__(self, *_: object) -> None:
        self._turns.put(None)
        self._places.put(None)

    def _take(self, tokens: SimpleQueue[None], seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while True:
            stop_if_abandoned()
            try:
                return tokens.get(timeout=min(seconds, POLL_SECONDS))
            except Empty:
                if (seconds := deadline - time.monotonic()) <= 0:
                    raise BusyError(self._refusal) from None


def _tokens(count: int) -> SimpleQueue[None]:
    """A semaphore that is written in C."""
    tokens = SimpleQueue[None]()
    for _ in range(count):
        tokens.put(None)
    return tokens
