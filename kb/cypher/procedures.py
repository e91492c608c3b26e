"""The procedures that list the graph's labels, relationship types and property keys."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from .view import EDGE_COLUMNS, NODE_COLUMNS, GraphReader


class Listing(NamedTuple):
    column: str
    values: Callable[[GraphReader], list[str]]


def _relationship_types(graph: GraphReader) -> list[str]:
    return [kind for (kind,) in graph.execute("SELECT DISTINCT kind FROM edges ORDER BY kind")]


def _property_keys(graph: GraphReader) -> list[str]:
    def used() -> Iterator[str]:
        for table, columns in (("nodes", NODE_COLUMNS), ("edges", EDGE_COLUMNS)):
            counts = ", ".join(f'count("{column}")' for column in columns)
            row = graph.execute(f"SELECT {counts} FROM {table}").fetchone()
            yield from (column for column, count in zip(columns, row, strict=True) if count)

    return sorted(set(used()))


PROCEDURES = {
    "db.labels": Listing(
        "label", lambda graph: [kind for (kind,) in graph.execute("SELECT kind FROM sizes ORDER BY kind")]
    ),
    "db.relationshipTypes": Listing("relationshipType", _relationship_types),
    "db.propertyKeys": Listing("propertyKey", _property_keys),
}
