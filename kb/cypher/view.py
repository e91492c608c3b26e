"""Reads the Cypher view: the graph in two indexed SQLite tables."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from ..graph.elements import EDGE_PROPERTIES, ID, NODE_PROPERTIES
from .values import Node, Relationship

T = TypeVar("T")

INDEXED = (ID, "name", "verb", "noun", "attribute")

NODE_COLUMNS: Mapping[str, type] = {ID: str, **NODE_PROPERTIES}
EDGE_COLUMNS: Mapping[str, type] = {ID: str, **EDGE_PROPERTIES}
COLUMNS = {Node: NODE_COLUMNS, Relationship: EDGE_COLUMNS}
DECODERS: Mapping[type, Callable[[Any], Any]] = {bool: bool, tuple: lru_cache(1024)(json.loads)}
_CACHED_NODES = 1 << 18


def column_list(columns: Iterable[str]) -> str:
    return "".join(f', "{column}"' for column in columns)


def _among(types: Sequence[str]) -> str:
    return f" AND kind IN ({', '.join('?' * len(types))})" if types else ""


class GraphReader:
    """One query's access to the view. It fetches only the properties that the query names."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.execute = connection.execute
        self._columns: dict[type, list[str]] = {Node: [], Relationship: []}
        self.sizes = {kind: (nodes, ends) for kind, nodes, ends in self.execute("SELECT * FROM sizes")}
        """For each label, its nodes and the ends of edges at them."""
        self._caches: list[Any] = []
        self.node = self.cached(self._node, _CACHED_NODES)
        self._select = lru_cache(None)(self._selection)

    def cached(self, read: Callable[[int], T], size: int) -> Callable[[int], T]:
        """Remembers what is read for a node, until `forget` at the end of a run."""
        self._caches.append(lru_cache(size)(read))
        return self._caches[-1]

    def forget(self) -> None:
        for cache in self._caches:
            cache.cache_clear()

    def getter(self, kind: type, key: str) -> Callable[[tuple], Any]:
        """Reads one property. Ask for all of them before the first node or relationship is fetched."""
        known, columns = COLUMNS[kind], self._columns[kind]
        if key not in known:
            return lambda _: None
        if key not in columns:
            columns.append(key)
        place = columns.index(key) + (2 if kind is Node else 4)
        if decode := DECODERS.get(known[key]):
            return lambda entity: None if entity[place] is None else decode(entity[place])
        return lambda entity: entity[place]

    def nodes(self, label: str | None) -> Iterator[Node]:
        condition, values = ("kind = ?", (label,)) if label else ("1", ())
        return map(Node, self.execute(self._select(Node, condition), values))

    def nodes_with(self, key: str, values: Iterable[Any]) -> Iterator[Node]:
        """Nodes whose property `key`, one of `INDEXED`, is among the values."""
        query = self._select(Node, f"{key} = ?")
        for value in dict.fromkeys(value for value in values if type(value) is str):
            yield from map(Node, self.execute(query, (value,)))

    def steps(self, node: int, direction: str, types: Sequence[str]) -> Iterator[tuple[Relationship, int]]:
        """The relationships at a node, of these types or of any, each with its far end."""
        kinds = _among(types)
        if direction != "in":
            for row in self.execute(self._select(Relationship, f"tail = ?{kinds}"), (node, *types)):
                yield Relationship(row), row[3]
        if direction != "out":
            for row in self.execute(self._select(Relationship, f"head = ?{kinds}"), (node, *types)):
                if direction == "in" or row[2] != node:  # a loop has been seen already
                    yield Relationship(row), row[2]

    def between(self, ends: tuple[int, int], types: Sequence[str]) -> list[Relationship]:
        query = self._select(Relationship, f"tail = ? AND head = ?{_among(types)}")
        return list(map(Relationship, self.execute(query, (*ends, *types))))

    def properties(self, holder: Node | Relationship | dict[str, Any]) -> dict[str, Any]:
        if isinstance(holder, dict):
            return holder
        table, columns = ("nodes", NODE_COLUMNS) if type(holder) is Node else ("edges", EDGE_COLUMNS)
        row = self.execute(f"SELECT * FROM {table} WHERE number = ?", holder[:1]).fetchone()
        return {
            key: DECODERS[kind](value) if kind in DECODERS else value
            for (key, kind), value in zip(columns.items(), row[-len(columns) :], strict=True)
            if value is not None
        }

    @staticmethod
    def element_id(entity: Node | Relationship) -> str:
        return f"{'node' if type(entity) is Node else 'edge'}:{entity[0]}"

    def _node(self, number: int) -> Node:
        return Node(self.execute(self._select(Node, "number = ?"), (number,)).fetchone())

    def _selection(self, kind: type, condition: str) -> str:
        fixed, table = ("number, kind", "nodes") if kind is Node else ("number, kind, tail, head", "edges")
        return f"SELECT {fixed}{column_list(self._columns[kind])} FROM {table} WHERE {condition}"
