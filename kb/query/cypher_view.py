"""The Cypher view, and how it follows the store."""

import sqlite3

from ...core.progress import tracked
from ..cypher.tables import build_tables, update_tables
from ..graph import mapping
from ..graph.updates import graph_stamp, graph_updates
from ..store import Store
from ..views.databases import DatabaseView


def _build(store: Store, connection: sqlite3.Connection) -> None:
    build_tables(connection, iter(tracked(mapping.graph_elements(store), "Building the cypher view")))


def _update(store: Store, connection: sqlite3.Connection, stamp: str) -> bool:
    updates = graph_updates(store, stamp)
    for update in updates or ():
        update_tables(connection, update)
    return updates is not None


CYPHER_VIEW = DatabaseView("cypher", mapping.version(), graph_stamp, _build, _update)
