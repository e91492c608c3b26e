"""The push operation."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ...core.errors import StoreError
from ...core.progress import tracked
from ..graph.elements import ID, LABELS, action_id
from ..graph.mapping import graph_elements
from .connection import STAGED, VECTOR, Server, is_out_of_memory

if TYPE_CHECKING:
    import neo4j

    from ..knowledge_base import KnowledgeBase

VECTOR_INDEX = "ensue_actions"
LARGE_FACTS = 100_000

_LOCK = "EnsueLock"
_RETRY_SECONDS = (1, 2, 4, 8, 15)


@dataclass(frozen=True)
class Pushed:
    nodes: int = 0
    relationships: int = 0
    vectors: int = 0
    added: int = 0
    """Nodes and relationships. A fact that has changed is one added and one removed."""
    removed: int = 0


def push(kb: "KnowledgeBase", uri: str | None = None, vectors: bool = True) -> Pushed:
    """Make the Neo4j server at `uri` or `NEO4J_URI` hold this store's graph. Others' data stays.

    Readers see the earlier graph until the whole push commits. The password is `NEO4J_PASSWORD`.
    """
    server = Server.from_environment(uri)
    with server.explaining_failures(), server.driver() as driver, kb.store.snapshot():
        driver.verify_connectivity()
        embedded = _action_vectors(kb) if vectors else None
        _constrain(driver, server)
        pushed = _with_retries(kb, driver, server, embedded)
        if embedded:
            _index_vectors(driver, server, len(next(iter(embedded.values()))))
        return pushed


def _action_vectors(kb: "KnowledgeBase") -> dict[str, Any]:
    from ..embeddings.features.term_vectors import action_vectors

    return {action_id(verb, noun): vector for verb, noun, vector in action_vectors(kb) if vector.any()}


def _constrain(driver: "neo4j.Driver", server: Server) -> None:
    """Only nodes with Ensue's identifier are constrained, so others may share its labels."""
    from .mirror import RETIRED

    for label in (*LABELS, STAGED, RETIRED, _LOCK):
        statement = f"CREATE CONSTRAINT ensue_{label} IF NOT EXISTS FOR (n:{label}) REQUIRE n.{ID} IS UNIQUE"
        _execute(driver, server, statement)
    for label, key in (("Action", "name"), ("Action", "verb"), ("Object", "name")):
        _execute(
            driver, server, f"CREATE INDEX ensue_{label}_{key} IF NOT EXISTS FOR (n:{label}) ON (n.{key})"
        )


def _with_retries(
    kb: "KnowledgeBase", driver: "neo4j.Driver", server: Server, vectors: Mapping[str, Any] | None
) -> Pushed:
    from neo4j.exceptions import DriverError, Neo4jError

    pauses = iter(_RETRY_SECONDS)
    while True:
        try:
            return _attempt(kb, driver, server, vectors)
        except (Neo4jError, DriverError) as error:
            if is_out_of_memory(error):
                raise StoreError(
                    "Neo4j has too little memory to make this change in one transaction, and keeps its "
                    "earlier graph; raise server.memory.heap.max_size, or push to an empty database"
                ) from None
            if not error.is_retryable() or (pause := next(pauses, None)) is None:
                raise
            time.sleep(pause)


def _attempt(
    kb: "KnowledgeBase", driver: "neo4j.Driver", server: Server, vectors: Mapping[str, Any] | None
) -> Pushed:
    from .mirror import Mirror
    from .writer import BatchWriter

    (facts,) = kb.store.connection().execute("SELECT count(*) FROM facts").fetchone()
    with (
        driver.session(database=server.database) as guard,
        driver.session(database=server.database) as session,
    ):
        # Never committed: a second push waits on the constraint until this one ends or dies.
        guard.begin_transaction().run(f"CREATE (:{_LOCK} {{{ID}: 'push'}})").consume()
        with BatchWriter(session) as writer:
            mirror = Mirror(writer, large=facts > LARGE_FACTS)
            mirror.write(tracked(graph_elements(kb.store), "Pushing"), vectors)
    return Pushed(**mirror.counts)


def _index_vectors(driver: "neo4j.Driver", server: Server, width: int) -> None:
    show = f"SHOW INDEXES YIELD name, options WHERE name = '{VECTOR_INDEX}' RETURN options.indexConfig"
    if any(row[0]["vector.dimensions"] != width for row in _execute(driver, server, show)):
        _execute(driver, server, f"DROP INDEX {VECTOR_INDEX}")
    options = f"{{indexConfig: {{`vector.dimensions`: {width}, `vector.similarity_function`: 'cosine'}}}}"
    create = (
        f"CREATE VECTOR INDEX {VECTOR_INDEX} IF NOT EXISTS FOR (n:Action) ON n.{VECTOR} OPTIONS {options}"
    )
    _execute(driver, server, create)
    _execute(driver, server, f"CALL db.awaitIndex('{VECTOR_INDEX}', 3600)")


def _execute(driver: "neo4j.Driver", server: Server, statement: Any) -> list[Any]:
    return driver.execute_query(statement, database_=server.database).records
