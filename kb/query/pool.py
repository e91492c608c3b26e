"""Worker processes that run one query each at a time, and are killed at a limit or when nobody waits."""

import atexit
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from ...core.errors import BusyError, EnsueError
from .cancellation import AbandonedError, caller_left, stop_if_abandoned
from .lanes import Lane
from .limits import Limits, too_deep

_POLL_SECONDS = 0.02
_START_SECONDS = 60
_GRACE_SECONDS = 0.5
"""Abandoned work that ends this soon spares its worker, whose successor would have to load models again."""
_QUERIES_BETWEEN_CHECKS = 64
_CRASHES = (-signal.SIGSEGV, -signal.SIGABRT, -getattr(signal, "SIGBUS", signal.SIGSEGV), 0xC00000FD)
# Not multiprocessing, which runs the caller's script again or forks its threads.
_LAUNCH = f"import sys; sys.path[:] = sys.argv[1:]; from {__package__}.worker import serve; serve()"


class _WorkerLostError(Exception):
    pass


@dataclass
class _Watch:
    limits: Limits
    deadline: float
    caller_left: Callable[[], bool]
    wanted_at: float
    """When the caller was last known to be waiting."""


class _Worker:
    """The caller talks to the process itself. A thread watches the limits, and ends the wait by killing."""

    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", _LAUNCH, *filter(None, map(str, sys.path))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.queries = 0
        self._loaded: set[Callable[..., Any]] = set()
        self._changed = threading.Condition(threading.Lock())
        self._watched: _Watch | None = None
        self._stopped: EnsueError | None = None
        threading.Thread(target=self._watch, name="ensue-query", daemon=True).start()

    def load(self, task: Callable[..., Any], limits: Limits) -> None:
        """Have the task's module imported. That, and starting, is not the query's time."""
        if task not in self._loaded:
            self.ask((callable, (task,)), replace(limits, seconds=_START_SECONDS))
            self._loaded.add(task)

    def ask(self, request: Any, limits: Limits) -> tuple[Any, Exception | None]:
        into, out, reply = self.process.stdin, self.process.stdout, None
        assert into and out
        self.queries += 1
        with self._changed:
            now = time.monotonic()
            self._watched = _Watch(limits, now + limits.seconds, caller_left.get(), now)
            self._changed.notify()
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            into.write(pickle.dumps(request))
            into.flush()
            reply = pickle.load(out)
        with self._changed:
            self._watched = None
        if self._stopped:
            raise self._stopped
        if reply is None:
            raise too_deep() if self.process.wait() in _CRASHES else _WorkerLostError
        return reply

    def megabytes(self) -> float:
        import psutil

        try:
            return psutil.Process(self.process.pid).memory_info().rss / 1e6
        except psutil.Error:
            return 0

    def kill(self) -> None:
        with self._changed, suppress(OSError), self.process:  # which closes the pipes, and waits
            self.process.kill()
            self._changed.notify()

    def _watch(self) -> None:
        while self.process.returncode is None:
            time.sleep(_POLL_SECONDS)
            with self._changed:
                if self._watched:
                    self._enforce(self._watched)
                elif self.process.returncode is None:
                    self._changed.wait()

    def _enforce(self, watch: _Watch) -> None:
        now = time.monotonic()
        if not watch.caller_left():
            watch.wanted_at = now
        if now > watch.wanted_at + _GRACE_SECONDS:
            self._stopped = AbandonedError()
        elif now > watch.deadline:
            self._stopped = watch.limits.too_slow()
        elif self.megabytes() > watch.limits.megabytes:
            self._stopped = watch.limits.too_large()
        if self._stopped:
            self.process.kill()


class Pool:
    """Runs `size` queries at once. `waiting` more may wait for `patience` seconds; others are refused."""

    def __init__(self, size: int = 4, waiting: int = 32, patience: float = 10.0) -> None:
        self.size, self.waiting, self.patience = size, waiting, patience
        self.forget()

    def forget(self) -> None:
        """Start afresh, as a forked child must: the workers are its parent's."""
        self._lane = Lane("queries", self.size, self.waiting, self.patience)
        self._idle: list[_Worker] = []

    def run(self, task: Callable[..., Any], limits: Limits, *arguments: Any) -> Any:
        """`task(limits, *arguments)` in a worker. Tasks only read, so a lost one is tried again."""
        with self._lane:
            for worker in (self._idle_worker, self._new_worker):
                stop_if_abandoned()
                with suppress(_WorkerLostError):
                    return self._run_on(worker(), (task, (limits, *arguments)), limits)
        raise BusyError("the query's worker process was killed; try again")

    def close(self) -> None:
        """Stop the idle workers. Later queries start new ones."""
        with suppress(IndexError):
            while True:
                self._idle.pop().kill()

    def _run_on(self, worker: _Worker, request: Any, limits: Limits) -> Any:
        try:
            worker.load(request[0], limits)
            started = time.monotonic()
            result, error = worker.ask(request, limits)
        except BaseException:
            worker.kill()
            raise
        # Memory that one query left behind must not count against the next.
        suspect = time.monotonic() - started > _POLL_SECONDS or not worker.queries % _QUERIES_BETWEEN_CHECKS
        if suspect and worker.megabytes() > limits.megabytes / 3:
            worker.kill()
        else:
            self._idle.append(worker)
        if error:
            raise error
        return result

    def _idle_worker(self) -> _Worker:
        with suppress(IndexError):
            return self._idle.pop()
        return self._new_worker()

    def _new_worker(self) -> _Worker:
        try:
            return _Worker()
        except OSError as error:
            raise BusyError(f"cannot start a query worker: {error}") from error


POOL = Pool()
atexit.register(POOL.close)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=POOL.forget)
