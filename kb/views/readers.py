"""The views that this process keeps open between questions, each until its path is removed."""

import gc
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from ...core.errors import BusyError

T = TypeVar("T")

_WATCH_SECONDS = 0.5

_lock = threading.RLock()
_open: dict[tuple[Callable[[Path], Any], Path, tuple[int, int] | None], Any] = {}


class ViewRemovedError(BusyError):
    """A source was forgotten between finding a view and opening it."""


@contextmanager
def opened(open_view: Callable[[Path], T], path: Path) -> Iterator[T]:
    """`open_view(path)`, for one thread at a time. Keep no reference to it after the block."""
    with _lock:
        key = open_view, path, _identity(path)
        if key not in _open:
            try:
                view = open_view(path)
            except Exception:
                if _identity(path) is None:
                    raise ViewRemovedError("the store is being changed; try again") from None
                raise
            if not _open:
                threading.Thread(target=_close_removed, name="ensue-views", daemon=True).start()
            _open[key] = view
        yield _open[key]


def _close_removed() -> None:
    """An open file stays on the disk after it is deleted, and with it the words of a forgotten source."""
    while True:
        time.sleep(_WATCH_SECONDS)
        with _lock:
            if removed := [key for key in _open if key[2] is None or key[2] != _identity(key[1])]:
                for key in removed:
                    del _open[key]
                gc.collect()  # query plans refer to themselves, and to their connection
            if not _open:
                return


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns
