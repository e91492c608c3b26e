"""Nodes that the store no longer has: deleted, or if others have added to them, retired."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from ...core.vocabulary import ATTRIBUTES
from ..graph.elements import ID, LABEL_PROPERTIES, digest
from ..store import Store
from .connection import BOOKKEEPING, RETIRED
from .writer import BatchWriter

LABEL_OF = {label.lower(): label for label in LABEL_PROPERTIES}
"""By the prefix of a node's identifier."""

_QUOTING = ("Claim", "Phrase")
_TERMS = ("verb", "noun", "attribute", "feature", "value")
_NAMING = ("name", "part", *_TERMS)
_STORED_TERMS = " UNION ".join(
    [f"SELECT {column} FROM claims" for column in ("verb", "noun", "role", "attribute", "value")]
    + ["SELECT name FROM loads"]
)


def label_of(node: str) -> str:
    return LABEL_OF[node[: node.index(":")]]


def added_to(node: str, label: str, edges: int = 0) -> str:
    """Cypher for whether others have added to the variable `node`, at which Ensue has that many edges."""
    ours = [ID, *BOOKKEEPING, *LABEL_PROPERTIES[label]]
    return f"""COUNT {{ ({node})--() }} > {edges} OR size(labels({node})) > 1
        OR any(key IN keys({node}) WHERE NOT key IN {ours})"""


class Retired:
    """A retired node keeps what others added, and of Ensue's only what names it. A nameless one has a digest
    for an identifier, by which it is found when the store has it again.
    """

    def __init__(self, writer: BatchWriter) -> None:
        self._writer = writer
        rows = writer.run(f"MATCH (n:{RETIRED}) WHERE n.{ID} IS NOT NULL RETURN n.{ID}").value()
        self._nodes: set[str] = {node for node in rows if node.partition(":")[0] in LABEL_OF}

    def revive(self, node: str) -> str | None:
        """The identifier under which the node is retired, if it is. The caller gives it its label back."""
        for known in (node, _nameless(node)) if self._nodes else ():
            if known in self._nodes:
                self._nodes.remove(known)
                return known
        return None

    def remove(self, nodes: Iterable[tuple[str, str]]) -> None:
        """Delete or retire nodes, given with their present labels, that have none of Ensue's edges left."""
        self._writer.send(self._removal(node, held, label_of(node) not in _QUOTING) for node, held in nodes)

    def forget(self, store: Store) -> None:
        """Remove all words that the store no longer has, and the nodes that nobody adds to any more."""
        self._writer.send(list(self._forgetting(store)))

    def _forgetting(self, store: Store) -> Iterator[tuple[str, Any]]:
        query = f"MATCH (n:{RETIRED}) RETURN n.{ID}, n {{{', '.join(f'.{key}' for key in _NAMING)}}}"
        if not (
            rows := [row for row in self._writer.run(query) if str(row[0]).partition(":")[0] in LABEL_OF]
        ):
            return
        stored = {term for (term,) in store.connection().execute(_STORED_TERMS)}
        stored.update(ATTRIBUTES, *ATTRIBUTES.values())
        for node, properties in rows:
            label = label_of(node)
            terms = [properties[key] for key in _TERMS if key in LABEL_PROPERTIES[label] and properties[key]]
            named = label not in _QUOTING and stored.issuperset(map(str, terms or [properties["name"]]))
            yield self._removal(node, RETIRED, named)

    def _removal(self, node: str, held: str, named: bool) -> tuple[str, Any]:
        new = node if named else _nameless(node)
        while new in self._nodes and (
            new != node or held != RETIRED
        ):  # 0.2.0 made again what it did not find
            new = f"{_nameless(new)}~"
        return _removing(label_of(node), held, named), (node, new)


def _nameless(node: str) -> str:
    prefix, _, words = node.partition(":")
    return node if prefix == "claim" or words.startswith("~") else f"{prefix}:~{digest((node,))}"


@cache
def _removing(label: str, held: str, named: bool) -> str:
    ours = [*BOOKKEEPING, *LABEL_PROPERTIES[label]]
    lost = ", ".join(f"n.{key}" for key in ours if not (named and key in _NAMING))
    return f"""MATCH (n:{held} {{{ID}: row[0]}})
    WITH n, row, {added_to("n", label)} AS shared
    FOREACH (_ IN CASE WHEN shared THEN [1] END | REMOVE n:{held}, {lost} SET n.{ID} = row[1], n:{RETIRED})
    FOREACH (_ IN CASE WHEN NOT shared THEN [1] END | DELETE n)"""
