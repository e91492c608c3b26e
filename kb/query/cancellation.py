"""Whether anyone still waits for the work in hand. Lanes and workers ask, and give up when nobody does."""

from collections.abc import Callable
from contextvars import ContextVar

from ...core.errors import BusyError

POLL_SECONDS = 0.2
"""How long a wait may last between two calls of `stop_if_abandoned`."""

caller_left: ContextVar[Callable[[], bool]] = ContextVar("caller_left", default=lambda: False)
"""A server sets it for each request. Any thread may call the function."""


class AbandonedError(BusyError):
    def __init__(self) -> None:
        super().__init__("the work was stopped because its client left")


def stop_if_abandoned() -> None:
    if caller_left.get()():
        raise AbandonedError
