"""Makes Ensue's part of a Neo4j database equal to the store's graph, by writing only the difference."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from ..graph.elements import ID, LABEL_PROPERTIES, LINKS, Edge, Element, Node
from ..graph.updates import UNLINKED_LABELS, GraphUpdate
from .connection import RETIRED, STAGED
from .retirement import LABEL_OF, Retired, label_of
from .succession import hand_over
from .writer import BatchWriter

_HELD = f"""MATCH (n:%s) WHERE n.{ID} STARTS WITH $prefix
RETURN n.{ID}, [(n)-[r]->() WHERE r.{ID} IS NOT NULL | r.{ID}]"""
_LISTED = f"UNWIND $nodes AS node MATCH (n:%s {{{ID}: node}})"
_EDGES = f"WHERE r.{ID} IS NOT NULL RETURN r.{ID}, startNode(r).{ID}, endNode(r).{ID}"
_OWNED = f"{_LISTED} MATCH (n)-[r]->() {_EDGES} UNION ALL {_LISTED} MATCH (n)<-[r:ABOUT]-() {_EDGES}"
_UNLINKED = f"{_LISTED} WHERE NOT EXISTS {{ (n)-[r]-() WHERE r.{ID} IS NOT NULL }} RETURN node"


class Mirror:
    def __init__(self, writer: BatchWriter) -> None:
        self.retired = Retired(writer)
        self.added: Counter[str] = Counter()
        self.removed: Counter[str] = Counter()
        self.seen: Counter[str] = Counter()
        """Like the other two, it counts "nodes" and "relationships"."""
        self.staging = False
        self._writer = writer
        self._is_whole = False
        # What the database holds of the part in hand, less what has turned out to be wanted.
        self._nodes: set[str] = set()
        self._edges: dict[str, str] = {}

    def write_whole(self, elements: Iterable[Element], large: bool) -> None:
        """Compare everything. With no earlier graph to protect, a large one is staged until `publish`."""
        self._is_whole = True
        for prefix, label in LABEL_OF.items():
            self._read_whole(label, f"{prefix}:")
        first = not self._nodes
        self._read_whole(STAGED, "")
        self.staging = self._writer.commit_early = first and (large or bool(self._nodes))
        self._write(elements)
        self._remove_nodes(self._nodes)

    def write_updates(self, updates: Iterable[GraphUpdate]) -> None:
        """Compare only what the updates cover."""
        loosened: set[str] = set()
        for update in updates:
            covered = self._read_covered(update)
            named = (element.id for element in update.elements if isinstance(element, Node))
            dropped = {node for label in update.labels for node in self._all(label)}
            self._nodes = dropped | set(self._matching(f"{_LISTED} RETURN node", named))
            self._edges = {edge: start for edge, (start, _) in covered.items()}
            self._write(update.elements)
            loosened.update(end for edge in self._edges for end in covered[edge])
            self._remove_nodes(dropped & self._nodes)
        linked = (node for node in loosened if label_of(node) not in UNLINKED_LABELS)
        self._remove_nodes(set(self._matching(_UNLINKED, linked)))

    def publish(self) -> None:
        for prefix, label in LABEL_OF.items() if self.staging else ():
            publish = f"MATCH (n:{STAGED}) WHERE n.{ID} STARTS WITH $prefix SET n:{label} REMOVE n:{STAGED}"
            self._writer.run(publish, prefix=f"{prefix}:").consume()

    def _read_whole(self, label: str, prefix: str) -> None:
        for node, edges in self._writer.run(_HELD % label, prefix=prefix):
            self._nodes.add(node)
            self._edges.update(dict.fromkeys(edges, node))

    def _read_covered(self, update: GraphUpdate) -> dict[str, tuple[str, str]]:
        """The start and end of each edge."""
        rows = [
            row
            for label, nodes in _by_label(update.owners).items()
            for row in self._writer.run(_OWNED % (label, label), nodes=nodes)
        ]
        for label in update.labels:
            at_label = f"MATCH (n:{label})-[r]-() WHERE n.{ID} STARTS WITH $prefix WITH r {_EDGES}"
            rows += self._writer.run(at_label, prefix=f"{label.lower()}:")
        return {edge: (start, end) for edge, start, end in rows if start and end}

    def _all(self, label: str) -> list[str]:
        query = f"MATCH (n:{label}) WHERE n.{ID} STARTS WITH $prefix RETURN n.{ID}"
        return self._writer.run(query, prefix=f"{label.lower()}:").value()

    def _matching(self, query: str, nodes: Iterable[str]) -> Iterator[str]:
        for label, listed in _by_label(nodes).items():
            yield from self._writer.run(query % label, nodes=listed).value()

    def _write(self, elements: Iterable[Element]) -> None:
        for element in elements:
            if self._node(element) if isinstance(element, Node) else self._edge(element):
                self._writer.flush(first="WITH")
        self._writer.flush(first="WITH")
        renamed = hand_over(
            self._writer, [node for node in self._edges.values() if node.startswith("claim:")]
        )
        self._nodes -= renamed
        self.removed["nodes"] += len(renamed)
        self.removed["relationships"] += len(self._edges)
        self._writer.send(
            (_old_edge(self._label(start)), (start, edge)) for edge, start in self._edges.items()
        )

    def _remove_nodes(self, nodes: set[str]) -> None:
        self.removed["nodes"] += len(nodes)
        self.retired.remove((node, self._label(node)) for node in nodes)

    def _label(self, node: str) -> str:
        return STAGED if self.staging else label_of(node)

    def _node(self, node: Node) -> bool:
        """Statements about nodes start with WITH, by which they are sent before those about edges."""
        self.seen["nodes"] += 1
        label = self._label(node.id)
        if node.id in self._nodes:
            self._nodes.remove(node.id)
            # Links differ only from those of another version's push, which is then compared whole.
            may_differ = node.label in UNLINKED_LABELS or (self._is_whole and node.properties.keys() & LINKS)
            return bool(may_differ) and self._writer.add(_changed_node(label), (node.id, _properties(node)))
        self.added["nodes"] += 1
        if retired := self.retired.revive(node.id):
            return self._writer.add(_revived_node(label), (retired, _properties(node)))
        return self._writer.add(_new_node(label, (*node.properties,)), (node.id, *node.properties.values()))

    def _edge(self, edge: Edge) -> bool:
        self.seen["relationships"] += 1
        if self._edges.pop(identifier := edge.id, None):
            return False
        self.added["relationships"] += 1
        statement = _new_edge(self._label(edge.start), edge.type, self._label(edge.end), (*edge.properties,))
        return self._writer.add(statement, (edge.start, edge.end, identifier, *edge.properties.values()))


def _by_label(nodes: Iterable[str]) -> dict[str, list[str]]:
    grouped: defaultdict[str, list[str]] = defaultdict(list)
    for node in nodes:
        grouped[label_of(node)].append(node)
    return grouped


def _properties(node: Node) -> dict[str, object]:
    """Each property that is Ensue's on this label; None removes one."""
    return {**dict.fromkeys(LABEL_PROPERTIES[node.label]), **node.marked()}


@cache
def _new_node(label: str, keys: tuple[str, ...]) -> str:
    return f"WITH row CREATE (:{label} {_map((ID, *keys), 0)})"


def _changed_node(label: str) -> str:
    differs = "any(key IN keys(row[1]) WHERE coalesce(n[key], '') <> coalesce(row[1][key], ''))"
    return f"WITH row MATCH (n:{label} {{{ID}: row[0]}}) WHERE {differs} SET n += row[1]"


def _revived_node(label: str) -> str:
    return f"WITH row MATCH (n:{RETIRED} {{{ID}: row[0]}}) REMOVE n:{RETIRED} SET n += row[1], n:{label}"


@cache
def _new_edge(start: str, kind: str, end: str, keys: tuple[str, ...]) -> str:
    ends = f"MATCH (a:{start} {{{ID}: row[0]}}) MATCH (b:{end} {{{ID}: row[1]}})"
    return f"{ends} CREATE (a)-[:{kind} {_map((ID, *keys), 2)}]->(b)"


@cache
def _old_edge(start: str) -> str:
    return f"MATCH (:{start} {{{ID}: row[0]}})-[r {{{ID}: row[1]}}]->() DELETE r"


def _map(keys: tuple[str, ...], first: int) -> str:
    return "{" + ", ".join(f"`{key}`: row[{place}]" for place, key in enumerate(keys, first)) + "}"
