"""Statements sent to Neo4j in batches, while the next batch is being prepared."""

from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import neo4j

BATCH_ROWS = 5000
_COMMIT_ROWS = 50_000


class BatchWriter:
    """Everything is one transaction, unless `commit_early` is set."""

    def __init__(self, session: neo4j.Session) -> None:
        self.commit_early = False
        self._session = session
        self._transaction = session.begin_transaction()
        self._batches: defaultdict[str, list[Any]] = defaultdict(list)
        self._sender = ThreadPoolExecutor(1)
        self._sending: Future[None] | None = None
        self._uncommitted = 0

    def __enter__(self) -> "BatchWriter":
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self._sender.shutdown()
        if not failure:
            self._wait()
            self._transaction.commit()

    def add(self, statement: str, row: Any) -> bool:
        """Queue `statement` for one more `row`. True once it is time to `flush`."""
        rows = self._batches[statement]
        rows.append(row)
        return len(rows) >= BATCH_ROWS

    def flush(self, first: str = "") -> None:
        """Send what is queued, starting with the statements that start with `first`."""
        batches = sorted(self._batches.items(), key=lambda batch: not batch[0].startswith(first))
        self._batches.clear()
        self._wait()
        self._sending = self._sender.submit(self._send, batches)

    def send(self, changes: Iterable[tuple[str, Any]]) -> None:
        """Send statements, each with its row, whose order does not matter."""
        for change in changes:
            if self.add(*change):
                self.flush()
        self.flush()

    def run(self, statement: str, **parameters: Any) -> neo4j.Result:
        """Run one statement, after all that has been flushed."""
        self._wait()
        return self._transaction.run(statement, parameters)  # pyright: ignore[reportArgumentType]

    def _wait(self) -> None:
        if self._sending:
            self._sending.result()

    def _send(self, batches: list[tuple[str, list[Any]]]) -> None:
        for statement, rows in batches:
            self._transaction.run(f"UNWIND $rows AS row {statement}", rows=rows).consume()  # pyright: ignore
            self._uncommitted += len(rows)
        if self.commit_early and self._uncommitted >= _COMMIT_ROWS:
            self._transaction.commit()
            self._transaction, self._uncommitted = self._session.begin_transaction(), 0
