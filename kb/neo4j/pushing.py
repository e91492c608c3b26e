"""The push operation."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ...core.errors import StoreError
from ..graph.elements import ID, LABELS
from ..knowledge import Knowledge
from .connection import RETIRED, STAGED, VECTOR, Server, is_out_of_memory

if TYPE_CHECKING:
    import neo4j

VECTOR_INDEX = "ensue_actions"

_LOCK = "EnsueLock"
_RETRY_SECONDS = (1, 2, 4, 8, 15)
# Only nodes with Ensue's identifier are constrained, so others may share its labels.
_INDEXES = {
    f"ensue_{label}": f"CREATE CONSTRAINT %s IF NOT EXISTS FOR (n:{label}) REQUIRE n.{ID} IS UNIQUE"
    for label in (*LABELS, STAGED, RETIRED, _LOCK)
} | {
    f"ensue_{label}_{key}": f"CREATE INDEX %s IF NOT EXISTS FOR (n:{label}) ON (n.{key})"
    for label, key in (("Action", "name"), ("Action", "verb"), ("Object", "name"))
}


@dataclass(frozen=True)
class Pushed:
    nodes: int = 0
    relationships: int = 0
    vectors: int = 0
    added: int = 0
    """Nodes and relationships. A fact that has changed is one added and one removed."""
    removed: int = 0


def push(
    kb: Knowledge, uri: str | None = None, vectors: bool = True, *, replace: bool = False, full: bool = False
) -> Pushed:
    """Make the Neo4j server at `uri` or `NEO4J_URI` hold this store's graph. Others' data stays.

    Readers see the earlier graph until the whole push commits. The password is `NEO4J_PASSWORD`.
    A database that mirrors another store is refused unless `replace` is set. With `full`, the whole graph
    is compared, and not only what has changed in the store.
    """
    from .syncing import Sync
    from .writer import BatchWriter

    def attempt() -> Pushed:
        with (
            driver.session(database=server.database) as guard,
            driver.session(database=server.database) as session,
        ):
            # Never committed: a second push waits on the constraint until this one ends or dies.
            guard.begin_transaction().run(f"CREATE (:{_LOCK} {{{ID}: 'push'}})").consume()
            with BatchWriter(session) as writer, kb.store.snapshot():
                record = (sync := Sync(writer, kb, vectors)).run(replace, full)
        added, removed = sync.mirror.added.total(), sync.mirror.removed.total()
        return Pushed(record.nodes, record.relationships, record.vectors * vectors, added, removed)

    server = Server.from_environment(uri)
    with server.explaining_failures(), server.driver() as driver:
        driver.verify_connectivity()
        indexes = dict(_execute(driver, server, "SHOW INDEXES YIELD name, options RETURN name, options"))
        for name, statement in _INDEXES.items():
            if name not in indexes:
                _execute(driver, server, statement % name)
        pushed = _with_retries(attempt)
        if pushed.vectors:
            _index_vectors(driver, server, indexes.get(VECTOR_INDEX))
        return pushed


def _with_retries(attempt: Callable[[], Pushed]) -> Pushed:
    from neo4j.exceptions import DriverError, Neo4jError

    pauses = iter(_RETRY_SECONDS)
    while True:
        try:
            return attempt()
        except (Neo4jError, DriverError) as error:
            if is_out_of_memory(error):
                raise StoreError(
                    "Neo4j has too little memory to make this change in one transaction, and keeps its "
                    "earlier graph; raise server.memory.heap.max_size, or push to an empty database"
                ) from None
            if not error.is_retryable() or (pause := next(pauses, None)) is None:
                raise
            time.sleep(pause)


def _index_vectors(driver: "neo4j.Driver", server: Server, present: dict[str, Any] | None) -> None:
    any_vector = f"MATCH (n:Action) WHERE n.{VECTOR} IS NOT NULL RETURN size(n.{VECTOR}) LIMIT 1"
    for (width,) in _execute(driver, server, any_vector):
        if not present or present["indexConfig"]["vector.dimensions"] != width:
            options = (
                f"{{indexConfig: {{`vector.dimensions`: {width}, `vector.similarity_function`: 'cosine'}}}}"
            )
            create = f"CREATE VECTOR INDEX {VECTOR_INDEX} IF NOT EXISTS FOR (n:Action) ON n.{VECTOR}"
            if present:
                _execute(driver, server, f"DROP INDEX {VECTOR_INDEX} IF EXISTS")
            _execute(driver, server, f"{create} OPTIONS {options}")
        _execute(driver, server, f"CALL db.awaitIndex('{VECTOR_INDEX}', 3600)")


def _execute(driver: "neo4j.Driver", server: Server, statement: Any) -> list[Any]:
    return driver.execute_query(statement, database_=server.database).records
