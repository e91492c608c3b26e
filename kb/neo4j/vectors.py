"""The actions' vectors on their nodes. The embeddings are imported only by a push that sends them."""

from collections.abc import Collection, Iterator
from typing import Any
from zlib import crc32

from ..changes import Subject
from ..graph.elements import ID, action_id
from ..knowledge import Knowledge
from .connection import VECTOR, VECTOR_DIGEST
from .writer import BatchWriter


def current_version(kb: Knowledge) -> str:
    from ..embeddings.features.term_vectors import vector_version

    return vector_version(kb)


def write_vectors(
    writer: BatchWriter, kb: Knowledge, label: str, subjects: Collection[Subject] | None
) -> int:
    """Send those of `subjects`, or of all, that differ. Gives how many of them have one."""
    from ..embeddings.features.term_vectors import action_vectors

    action = f"MATCH (n:{label} {{{ID}: row[0]}})"
    change = f"SET n.{VECTOR_DIGEST} = row[1] WITH n, row CALL db.create.setNodeVectorProperty"
    held, count = held_vectors(writer, label, subjects), 0

    def changes() -> Iterator[tuple[str, Any]]:
        nonlocal count
        for verb, noun, vector in action_vectors(kb, subjects):
            if vector.any():
                count += 1
                if held.pop(node := action_id(verb, noun), None) != (digest := crc32(vector.tobytes())):
                    yield f"{action} {change}(n, '{VECTOR}', row[2])", (node, digest, vector.tolist())
        for node in held:
            yield f"{action} REMOVE n.{VECTOR}, n.{VECTOR_DIGEST}", (node,)

    writer.send(changes())
    return count


def held_vectors(writer: BatchWriter, label: str, subjects: Collection[Subject] | None) -> dict[str, int]:
    """The digest of each vector that the database holds for `subjects`, or for any."""
    nodes = [action_id(verb, noun) for verb, noun in subjects or () if verb]
    chosen = "IS NOT NULL" if subjects is None else "IN $nodes"
    query = f"MATCH (n:{label}) WHERE n.{ID} {chosen} AND n.{VECTOR_DIGEST} IS NOT NULL"
    rows = writer.run(f"{query} RETURN n.{ID}, n.{VECTOR_DIGEST}", nodes=nodes).values()
    return {row[0]: row[1] for row in rows}
