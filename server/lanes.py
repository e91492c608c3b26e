"""Admission. Each kind of request has its own share of the threads, so none can starve another."""

from queue import Empty, SimpleQueue

from ..core.errors import BusyError

MAX_WAIT_SECONDS = 10


class Lane:
    """A `with` block that `running` requests are in at once. `waiting` more may queue; others are refused."""

    def __init__(self, kind: str, running: int, waiting: int = 0) -> None:
        self.capacity = running + waiting
        self._refusal = f"too many {kind} at once; try again shortly"
        self._places, self._turns = _tokens(self.capacity), _tokens(running)

    def __enter__(self) -> None:
        self._take(self._places, 0)
        try:
            self._take(self._turns, MAX_WAIT_SECONDS)
        except BusyError:
            self._places.put(None)
            raise

    def __exit__(self, *_: object) -> None:
        self._turns.put(None)
        self._places.put(None)

    def _take(self, tokens: SimpleQueue[None], seconds: float) -> None:
        try:
            tokens.get(timeout=seconds)
        except Empty:
            raise BusyError(self._refusal) from None


def _tokens(count: int) -> SimpleQueue[None]:
    """A semaphore that is written in C."""
    tokens = SimpleQueue[None]()
    for _ in range(count):
        tokens.put(None)
    return tokens
