"""Writes the Cypher view: the graph in two indexed SQLite tables, whole or one update at a time."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice

from ..graph.elements import EDGE_PROPERTIES, ID, NODE_PROPERTIES, Edge, Element, Node
from ..graph.updates import UNLINKED_LABELS, GraphUpdate
from .view import EDGE_COLUMNS, INDEXED, NODE_COLUMNS, column_list

_LISTS = [key for key, kind in EDGE_PROPERTIES.items() if kind is tuple]
_encoded = lru_cache(1024)(json.dumps)

_TABLES = f"""
CREATE TABLE nodes (number INTEGER PRIMARY KEY, kind{column_list(NODE_COLUMNS)});
CREATE TABLE edges (number INTEGER PRIMARY KEY, kind, tail INT, head INT{column_list(EDGE_COLUMNS)});
"""
_INDEXES = f"""
CREATE INDEX outgoing ON edges (tail, kind, head);
CREATE INDEX incoming ON edges (head, kind, tail);
CREATE INDEX labelled ON nodes (kind);
{"".join(f"CREATE INDEX by_{key} ON nodes ({key}) WHERE {key} IS NOT NULL;" for key in INDEXED)}
CREATE TABLE sizes (kind PRIMARY KEY, nodes, ends);
INSERT INTO sizes SELECT kind, count(*), sum(
    (SELECT count(*) FROM edges WHERE tail = nodes.number)
    + (SELECT count(*) FROM edges WHERE head = nodes.number)
) FROM nodes GROUP BY kind;
"""
_KEEPING_SIZES = """
CREATE TRIGGER node_{event} AFTER {event} ON nodes BEGIN
    INSERT INTO sizes VALUES ({row}.kind, 1, 0) ON CONFLICT (kind) DO UPDATE SET nodes = nodes {step};
    DELETE FROM sizes WHERE nodes = 0;
END;
CREATE TRIGGER edge_{event} AFTER {event} ON edges BEGIN
    UPDATE sizes SET ends = ends {step} WHERE kind = (SELECT kind FROM nodes WHERE number = {row}.tail);
    UPDATE sizes SET ends = ends {step} WHERE kind = (SELECT kind FROM nodes WHERE number = {row}.head);
END;
"""
_ADD_NODE = f"INSERT INTO nodes VALUES (?, ?, ?{', ?' * len(NODE_PROPERTIES)})"
_ADD_EDGE = f"INSERT INTO edges VALUES (NULL, ?, ?, ?{', ?' * len(EDGE_COLUMNS)})"

_GIVEN = "(SELECT value FROM json_each(?))"
_OWNERS = f"(SELECT number FROM nodes WHERE {ID} IN {_GIVEN})"
_LABELLED = f"(SELECT number FROM nodes WHERE kind IN {_GIVEN})"
_REMOVE_ORPHAN = f"""DELETE FROM nodes WHERE number = ?1 AND kind NOT IN {UNLINKED_LABELS}
    AND NOT EXISTS (SELECT 1 FROM edges WHERE tail = ?1)
    AND NOT EXISTS (SELECT 1 FROM edges WHERE head = ?1)"""


def build_tables(connection: sqlite3.Connection, elements: Iterator[Element]) -> None:
    connection.executescript(_TABLES)
    numbers: dict[str, int] = {}
    while batch := list(islice(elements, 10_000)):
        nodes = [element for element in batch if isinstance(element, Node)]
        connection.executemany(
            _ADD_NODE, [(numbers.setdefault(node.id, len(numbers)), *_node_row(node)) for node in nodes]
        )
        connection.executemany(_ADD_EDGE, _edge_rows(batch, numbers))
    connection.executescript(_INDEXES)
    for event, row, step in (("INSERT", "new", "+ 1"), ("DELETE", "old", "- 1")):
        connection.executescript(_KEEPING_SIZES.format(event=event, row=row, step=step))


def update_tables(connection: sqlite3.Connection, update: GraphUpdate) -> None:
    """Writing the covered rows again costs no more than comparing them."""
    owners, labels, ends = json.dumps(update.owners), json.dumps(update.labels), set[int]()
    for covered, given in (
        (f"tail IN {_OWNERS}", owners),
        (f"head IN {_OWNERS} AND kind = 'ABOUT'", owners),
        (f"tail IN {_LABELLED}", labels),
        (f"head IN {_LABELLED}", labels),
    ):
        ends.update(*connection.execute(f"SELECT tail, head FROM edges WHERE {covered}", (given,)))
        connection.execute(f"DELETE FROM edges WHERE {covered}", (given,))
    connection.execute(f"DELETE FROM nodes WHERE kind IN {_GIVEN}", (labels,))
    numbers = {node.id: _number(connection, node) for node in update.elements if isinstance(node, Node)}
    connection.executemany(_ADD_EDGE, _edge_rows(update.elements, numbers))
    connection.executemany(_REMOVE_ORPHAN, zip(ends.difference(numbers.values())))


def _number(connection: sqlite3.Connection, node: Node) -> int:
    """Of the node's row, which is added if there is none."""
    found = connection.execute(f"SELECT number FROM nodes WHERE {ID} = ?", (node.id,)).fetchone()
    return found[0] if found else connection.execute(_ADD_NODE, (None, *_node_row(node))).lastrowid or 0


def _node_row(node: Node) -> tuple:
    return node.label, node.id, *map(node.properties.get, NODE_PROPERTIES)


def _edge_rows(elements: Iterable[Element], numbers: Mapping[str, int]) -> Iterator[tuple]:
    for edge in elements:
        if isinstance(edge, Edge):
            properties = edge.marked()
            properties.update({key: _encoded(properties[key]) for key in _LISTS if key in properties})
            yield edge.type, numbers[edge.start], numbers[edge.end], *map(properties.get, EDGE_COLUMNS)
