"""What a database remembers of its last push.

It lies on the Source nodes: it commits with the graph, and no extra node makes a query's answer differ from
the embedded engine's.
"""

import json
from contextlib import suppress
from typing import NamedTuple

from ..graph.elements import EDGE_TYPES, ID, LABELS
from .connection import RECORD, STAGED
from .writer import BatchWriter

_SOURCES = f"MATCH (n:Source) WHERE n.{ID} STARTS WITH 'source:'"
_PATTERNS = (*(f"(:{label})" for label in (*LABELS, STAGED)), *(f"()-[:{kind}]->()" for kind in EDGE_TYPES))


class PushRecord(NamedTuple):
    store: str
    """The store's identity."""
    revision: str
    stamp: str
    nodes: int
    relationships: int
    vectors: int
    vector_version: str
    """Empty unless the vectors are those of `stamp`."""
    census: int = 0
    """If `take_census` finds another number later, someone else has changed the graph."""


def read_record(writer: BatchWriter) -> PushRecord | None:
    for text in writer.run(f"{_SOURCES} RETURN DISTINCT n.{RECORD}").value():
        with suppress(TypeError, ValueError):
            return PushRecord(**json.loads(text))
    return None


def write_record(writer: BatchWriter, record: PushRecord) -> None:
    writer.run(f"{_SOURCES} SET n.{RECORD} = $text", text=json.dumps(record._asdict())).consume()


def take_census(writer: BatchWriter) -> int:
    """The elements with Ensue's labels and types, whoever made them. Neo4j keeps these counts at hand."""
    counts = " UNION ALL ".join(f"MATCH {pattern} RETURN count(*) AS number" for pattern in _PATTERNS)
    return sum(writer.run(counts).value())
