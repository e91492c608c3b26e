"""Which server, as the environment names it, and its failures in Ensue's terms."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ...core.errors import BusyError, InputError, StoreError

if TYPE_CHECKING:
    import neo4j

STAGED = "EnsueStaged"
"""The label of every node until a large first push is complete."""
RETIRED = "EnsueRetired"
"""The label of a node that the store no longer has, but to which others have added something."""
VECTOR, VECTOR_DIGEST, RECORD = BOOKKEEPING = "ensue_embedding", "ensue_embedding_digest", "ensue_mirror"
"""The properties that only the copy on Neo4j has."""

_CONNECT_SECONDS = 10


@dataclass(frozen=True)
class Server:
    uri: str
    user: str = "neo4j"
    password: str | None = field(default=None, repr=False)
    database: str | None = None

    @classmethod
    def from_environment(cls, uri: str | None = None) -> "Server":
        uri = uri or os.environ.get("NEO4J_URI")
        if not uri:
            raise InputError("set NEO4J_URI, such as neo4j://localhost:7687, and NEO4J_PASSWORD")
        if "@" in uri or "password" in uri.partition("?")[2].lower():
            raise StoreError("the Neo4j URI must hold no credentials; set NEO4J_USERNAME and NEO4J_PASSWORD")
        user = os.environ.get("NEO4J_USERNAME") or os.environ.get("NEO4J_USER") or "neo4j"
        return cls(uri, user, os.environ.get("NEO4J_PASSWORD"), os.environ.get("NEO4J_DATABASE") or None)

    def driver(self) -> "neo4j.Driver":
        import neo4j

        try:
            return neo4j.GraphDatabase.driver(
                self.uri,
                auth=(self.user, self.password) if self.password else None,
                connection_timeout=_CONNECT_SECONDS,
                notifications_min_severity="OFF",
                telemetry_disabled=True,
            )
        except (neo4j.exceptions.ConfigurationError, ValueError) as error:
            raise StoreError(f"cannot use the Neo4j URI: {error}") from None

    @contextmanager
    def explaining_failures(self) -> Iterator[None]:
        from neo4j.exceptions import AuthError, DriverError, Neo4jError

        try:
            yield
        except AuthError:
            raise StoreError("Neo4j refused the login; check NEO4J_USERNAME and NEO4J_PASSWORD") from None
        except (Neo4jError, DriverError) as error:
            if error.is_retryable():
                raise BusyError(f"Neo4j at {self.uri} is not available: {message_of(error)}") from None
            raise StoreError(f"Neo4j at {self.uri}: {message_of(error)}") from None


def message_of(error: Any) -> str:
    return str(getattr(error, "message", None) or error)


def is_out_of_memory(error: Any) -> bool:
    code = getattr(error, "code", None) or ""
    return "OutOfMemory" in code or "MemoryLimit" in code
