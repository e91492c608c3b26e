"""What the requests of one server share: the store, the lanes and the worker processes."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from flask import current_app
from werkzeug.local import LocalProxy

from ..core.errors import StoreError
from ..kb import KnowledgeBase
from ..kb.query import CypherResult, Limits, SparqlResult, cypher, sparql
from ..kb.query.cancellation import POLL_SECONDS, stop_if_abandoned
from ..kb.query.lanes import Lane
from ..kb.query.pool import POOL, Pool
from .answers import Sent, answer, arguments_of
from .operations import OPERATIONS
from .settings import Settings
from .tasks import Crash, StoreFile, build_view, opened, run_task

T = TypeVar("T")

_MODEL_WORKERS = 2
_VIEW_LIMITS = Limits(seconds=24 * 3600, megabytes=1 << 20)
_VIEWS = ("sparql", "cypher", "conceptnet")
_LONG_BUILD_SECONDS = 5
"""A builder is kept for the next small change, but not with the memory that a long build leaves behind."""
_CACHE_KILOBYTES = 2048
_WATCH_SECONDS = 1


class Service:
    def __init__(self, path: Path, settings: Settings) -> None:
        self.settings = settings
        # Each kind of request has its own share of the threads, so none can starve another.
        # A second lookup at once would only fight the first for the interpreter's lock.
        self.lookups = Lane("lookups", running=1, waiting=47)
        self.edges = Lane("ConceptNet requests", running=1, waiting=39)
        self.queries = Lane("queries", running=POOL.size, waiting=POOL.waiting)
        self.models = Lane("model requests", running=_MODEL_WORKERS, waiting=14)
        self._path = path
        self._workers = Pool(_MODEL_WORKERS)
        self._builders = Pool(len(_VIEWS))
        self._prepared: dict[str, tuple[str, list[Path]]] = {}
        self._builds: dict[str, Future[None]] = {}
        self._starting = threading.Lock()
        self._thread = threading.local()

    @property
    def capacity(self) -> int:
        """The requests that can be admitted at once; each holds a thread."""
        return sum(lane.capacity for lane in (self.lookups, self.edges, self.queries, self.models))

    @property
    def kb(self) -> KnowledgeBase:
        kb = opened(self._file())
        if getattr(self._thread, "kb", None) is not kb:
            # Every thread has a connection, so full-size caches would add up to gigabytes.
            kb.store.connection().execute(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")
            self._thread.kb = kb
        return kb

    def answer(self, name: str, read: Callable[[], Sent]) -> bytes:
        """An operation's answer as JSON. What was sent is `read` only once it is the request's turn."""
        if is_lookup := OPERATIONS[name].is_lookup:
            with self.lookups:
                kb, arguments = self.kb, arguments_of(name, read())
                if is_lookup(kb, arguments):
                    return answer(kb, name, arguments)
        with self.models:
            return self.run_in_worker(answer, {"name": name, "sent": read()})

    def sparql(self, query: str, *graphs: Sequence[str]) -> SparqlResult:
        """The caller holds a place in `queries`, here and for Cypher, until it has used the result."""
        self.prepare("sparql")
        return sparql(self.kb, query, self.settings.query_limits, *graphs)

    def cypher(self, query: str, parameters: dict[str, Any] | None) -> CypherResult:
        self.prepare("cypher")
        return cypher(self.kb, query, parameters, self.settings.query_limits)

    def run_in_worker(self, function: Callable[..., T], arguments: dict[str, Any]) -> T:
        """`function(kb, **arguments)` in a process that keeps its models, and is stopped at the limits."""
        return self._run(self._workers, self.settings.model_limits, function, arguments)

    def prepare(self, view: str) -> None:
        """Have a view built for this revision. A process of its own leaves this one quick and small."""
        while not self._is_prepared(view, revision := self.kb.store.revision):
            with self._starting:
                build = self._builds.get(view)
                fresh = False
                if build is None or build.done():
                    fresh = True
                    build = self._builds[view] = Future()
                    threading.Thread(target=self._build, args=(view, revision, build), daemon=True).start()
            while not wait([build], POLL_SECONDS).done:
                stop_if_abandoned()
            if fresh:
                build.result()
                return

    def keep_prepared(self) -> None:
        """Build the views now and again after each load, without waiting for a request to need them."""
        failed = None
        while True:
            with suppress(Exception):  # a request will meet the same error, and report it
                self.kb.store.checkpoint(0)  # a writer could not, if a request was reading
                if failed != (revision := self.kb.store.revision):
                    failed = revision  # unless all goes well
                    for view in dict.fromkeys(("sparql", "cypher", *self._prepared)):
                        self.prepare(view)
                    failed = None
            time.sleep(_WATCH_SECONDS)

    def _is_prepared(self, view: str, revision: str) -> bool:
        """`forget` and `restore` remove views, also those of the present revision."""
        built, paths = self._prepared.get(view, (None, ()))
        return built == revision and all(map(Path.exists, paths))

    def _build(self, view: str, revision: str, build: Future[None]) -> None:
        """On a thread of its own: others need the view too, so it goes on when a client leaves."""
        try:
            started = time.monotonic()
            paths = self._run(self._builders, _VIEW_LIMITS, build_view, {"name": view})
            if time.monotonic() - started > _LONG_BUILD_SECONDS:
                self._builders.close()
            self._prepared[view] = revision, paths
            build.set_result(None)
        except Exception as error:
            build.set_exception(error)

    def _run(self, pool: Pool, limits: Limits, function: Callable[..., T], arguments: dict[str, Any]) -> T:
        result = pool.run(run_task, limits, self._file(), function, arguments)
        if isinstance(result, Crash):
            raise RuntimeError(f"in a worker:\n{result.traceback}")
        return result

    def _file(self) -> StoreFile:
        try:
            status = self._path.stat()
        except OSError as error:
            raise StoreError(f"{self._path}: {error.strerror}") from error
        return StoreFile(self._path, status.st_dev, status.st_ino)


service = cast(Service, LocalProxy(lambda: current_app.extensions["ensue"]))
"""The service of the request in hand."""
