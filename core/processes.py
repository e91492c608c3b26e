"""Work in plain Python, shared among the machine's cores."""

import gc
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from .errors import EnsueError

Item = TypeVar("Item")
Result = TypeVar("Result")

_MAX_PROCESSES = 4
"""Each warms its own caches, so more gain little."""
_ALLOCATIONS_A_COLLECTION = 200_000

_work: Callable[[Any], Any]


def mapped_in_processes(work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """`map`, in order, with only a few items in hand at once. Call it before any model is loaded."""
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if (count := min(cores, _MAX_PROCESSES)) == 1:
        yield from map(work, items)
        return
    pending: deque[Future[Result]] = deque()
    with ProcessPoolExecutor(count, initializer=_start, initargs=(work,)) as pool:
        try:
            for item in items:
                pending.append(pool.submit(_run, item))
                if len(pending) > 2 * count:
                    yield pending.popleft().result()
            yield from (future.result() for future in pending)
        except BrokenExecutor:
            raise EnsueError("a worker process was killed, perhaps for lack of memory") from None


def can_fork() -> bool:
    """Whether a library may start processes unasked: any other way runs its caller's script again."""
    import multiprocessing

    method = multiprocessing.get_start_method(allow_none=True) or multiprocessing.get_all_start_methods()[0]
    is_main = threading.current_thread() is threading.main_thread() and not multiprocessing.parent_process()
    return method == "fork" and is_main


@contextmanager
def few_collections() -> Iterator[None]:
    """For work that keeps many records, which the garbage collector would go over again and again."""
    earlier = gc.get_threshold()
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
    try:
        yield
    finally:
        gc.set_threshold(*earlier)


def end_with_parent() -> None:
    """For a process that `multiprocessing` started, which would otherwise outlive a parent that is killed."""
    from multiprocessing import parent_process

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent has the same Ctrl-C, and decides
    threading.Thread(target=watch, daemon=True).start()


def _start(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    end_with_parent()


def _run(item: Any) -> Any:
    return _work(item)
