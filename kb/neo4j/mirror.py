"""Makes Ensue's part of a Neo4j database equal to the store's graph, by writing only the difference."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any
from zlib import crc32

from ..graph.elements import ID, LABELS, NODE_PROPERTIES, Edge, Element, Node
from .connection import STAGED, VECTOR, VECTOR_DIGEST
from .writer import BatchWriter

RETIRED = "EnsueRetired"
"""The label of a node that the store no longer has, but to which others have added something."""

_LABEL_OF = {label.lower(): label for label in LABELS}
_MUTABLE = ("Source", "WordModel")  # the identifier of any other node settles its properties
_OURS = [ID, VECTOR, VECTOR_DIGEST, *NODE_PROPERTIES]
_HELD = f"""MATCH (n:%s) WHERE n.{ID} IS NOT NULL
RETURN n.{ID}, n.{VECTOR_DIGEST}, [(n)-[r]->() WHERE r.{ID} IS NOT NULL | r.{ID}]"""


class Mirror:
    def __init__(self, writer: BatchWriter, large: bool) -> None:
        self.counts: Counter[str] = Counter()
        self._writer = writer
        self._stale_nodes: set[str] = set()
        self._stale_edges: dict[str, str] = {}
        self._digests: dict[str, int] = {}
        for label in LABELS:
            self._read(label)
        first = not self._stale_nodes
        self._read(STAGED)
        # With no earlier graph to protect, a large one is built in many transactions under another label.
        self._staging = writer.commit_early = first and (large or bool(self._stale_nodes))
        self._retired = set(writer.run(f"MATCH (n:{RETIRED}) RETURN n.{ID}").value())

    def write(self, elements: Iterable[Element], vectors: Mapping[str, Any] | None) -> None:
        """With `vectors` None, those on the server stay as they are."""
        for element in elements:
            if self._node(element) if isinstance(element, Node) else self._edge(element):
                self._writer.flush(first="WITH")
        self._writer.flush(first="WITH")
        self._each(self._edge_removals())
        self._each(self._node_removals())
        if vectors is not None:
            self._each(self._vectors(vectors))
        for prefix, label in _LABEL_OF.items() if self._staging else ():
            publish = f"MATCH (n:{STAGED}) WHERE n.{ID} STARTS WITH $prefix SET n:{label} REMOVE n:{STAGED}"
            self._writer.run(publish, prefix=f"{prefix}:").consume()

    def _read(self, label: str) -> None:
        for node, digest, edges in self._writer.run(_HELD % label):
            self._stale_nodes.add(node)
            self._stale_edges.update(dict.fromkeys(edges, node))
            if digest is not None:
                self._digests[node] = digest

    def _label(self, node: str) -> str:
        return STAGED if self._staging else _LABEL_OF[node[: node.index(":")]]

    def _node(self, node: Node) -> bool:
        """Statements about nodes start with WITH, by which they are sent before those about edges."""
        self.counts["nodes"] += 1
        label, known = self._label(node.id), node.id in self._stale_nodes
        self._stale_nodes.discard(node.id)
        if known and node.label not in _MUTABLE:
            return False
        self.counts["added"] += not known
        if not known and node.id not in self._retired:
            return self._writer.add(
                _new_node(label, (*node.properties,)), (node.id, *node.properties.values())
            )
        change = (
            f"(n:{label} {{{ID}: row[0]}})" if known else f"(n:{RETIRED} {{{ID}: row[0]}}) REMOVE n:{RETIRED}"
        )
        differs = " WHERE any(key IN keys(row[1]) WHERE coalesce(n[key], '') <> coalesce(row[1][key], ''))"
        properties = dict.fromkeys(NODE_PROPERTIES) | node.properties
        return self._writer.add(
            f"WITH row MATCH {change}{differs * known} SET n:{label}, n += row[1]", (node.id, properties)
        )

    def _edge(self, edge: Edge) -> bool:
        self.counts["relationships"] += 1
        if self._stale_edges.pop(identifier := edge.id, None):
            return False
        self.counts["added"] += 1
        statement = _new_edge(self._label(edge.start), edge.type, self._label(edge.end), (*edge.properties,))
        return self._writer.add(statement, (edge.start, edge.end, identifier, *edge.properties.values()))

    def _edge_removals(self) -> Iterable[tuple[str, Any]]:
        self.counts["removed"] += len(self._stale_edges) + len(self._stale_nodes)
        for edge, start in self._stale_edges.items():
            yield (
                f"MATCH (:{self._label(start)} {{{ID}: row[0]}})-[r {{{ID}: row[1]}}]->() DELETE r",
                (start, edge),
            )

    def _node_removals(self) -> Iterable[tuple[str, Any]]:
        for node in self._stale_nodes:
            yield _old_node(self._label(node)), node

    def _vectors(self, vectors: Mapping[str, Any]) -> Iterable[tuple[str, Any]]:
        action = f"MATCH (n:{self._label('action:')} {{{ID}: row[0]}})"
        for node, vector in vectors.items():
            self.counts["vectors"] += 1
            if self._digests.pop(node, None) != (digest := crc32(vector.tobytes())):
                change = f"SET n.{VECTOR_DIGEST} = row[1] WITH n, row CALL db.create.setNodeVectorProperty"
                yield f"{action} {change}(n, '{VECTOR}', row[2])", (node, digest, vector.tolist())
        for node in self._digests:
            yield f"{action} REMOVE n.{VECTOR}, n.{VECTOR_DIGEST}", (node,)

    def _each(self, changes: Iterable[tuple[str, Any]]) -> None:
        for change in changes:
            if self._writer.add(*change):
                self._writer.flush()
        self._writer.flush()


@cache
def _new_node(label: str, keys: tuple[str, ...]) -> str:
    return f"WITH row CREATE (:{label} {_map((ID, *keys), 0)})"


@cache
def _new_edge(start: str, kind: str, end: str, keys: tuple[str, ...]) -> str:
    ends = f"MATCH (a:{start} {{{ID}: row[0]}}) MATCH (b:{end} {{{ID}: row[1]}})"
    return f"{ends} CREATE (a)-[:{kind} {_map((ID, *keys), 2)}]->(b)"


@cache
def _old_node(label: str) -> str:
    return f"""MATCH (n:{label} {{{ID}: row}})
    WITH n, EXISTS {{ (n)--() }} OR size(labels(n)) > 1
        OR any(key IN keys(n) WHERE NOT key IN {_OURS}) AS shared
    FOREACH (_ IN CASE WHEN shared THEN [1] END | SET n:{RETIRED}
        REMOVE n:{label}, n.{VECTOR}, n.{VECTOR_DIGEST})
    FOREACH (_ IN CASE WHEN NOT shared THEN [1] END | DELETE n)"""


def _map(keys: tuple[str, ...], first: int) -> str:
    return "{" + ", ".join(f"`{key}`: row[{place}]" for place, key in enumerate(keys, first)) + "}"
