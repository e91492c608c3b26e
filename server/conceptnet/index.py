"""Finds the store's ConceptNet edges by any of their parts, heaviest first."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ...kb import KnowledgeBase
from ...kb.lexicon import Lexicon
from ...kb.views.databases import connect, reading, up_to_date
from ...kb.views.readers import ViewRemovedError, opened
from .tables import COLUMNS, CONCEPTNET_VIEW, Row

_ANY_TERM = "/c/en"


Criteria = Mapping[str, Sequence[str]]
"""For `rel`, `start`, `end`, `node`, `other`, `source` or `dataset`, the URIs of which one must match."""


class EdgeIndex:
    """The edges of one revision."""

    def __init__(self, connection: sqlite3.Connection, lexicon: Lexicon) -> None:
        self._connection = connection
        self.lexicon = lexicon

    def has(self, term: str) -> bool:
        query = 'SELECT 1 FROM edges WHERE start = ?1 UNION ALL SELECT 1 FROM edges WHERE "end" = ?1 LIMIT 1'
        return bool(self._rows(query, [term]))

    def relations(self) -> list[str]:
        return [name for (name,) in self._rows("SELECT rel FROM relations ORDER BY rel", [])]

    def find(self, criteria: Criteria, offset: int = 0, limit: int = 1) -> list[Row]:
        """Matching edges, heaviest first."""
        ways = [{"node": "start", "other": "end"}]
        if "node" in criteria:
            ways.append({"node": "end", "other": "start"})
        selects, values = [], list[object]()
        for columns in ways:
            conditions = [_condition(columns.get(key, key), uris, values) for key, uris in criteria.items()]
            selects.append(f"SELECT id FROM edges WHERE {' AND '.join(['NOT hidden', *conditions])}")
        page = f"{' UNION '.join(selects)} ORDER BY id LIMIT ? OFFSET ?"
        query = f"SELECT {COLUMNS} FROM edges WHERE id IN ({page}) ORDER BY id"
        return list(map(Row._make, self._rows(query, [*values, limit, offset])))

    def _rows(self, query: str, values: Sequence[object]) -> list[tuple]:
        return self._connection.execute(query, values).fetchall()


@contextmanager
def edge_index(kb: KnowledgeBase) -> Iterator[EdgeIndex]:
    with ExitStack() as stack:
        connection = None
        while connection is None:
            with suppress(ViewRemovedError):
                connection = stack.enter_context(opened(_open, up_to_date(kb.store, CONCEPTNET_VIEW)))
        with reading(connection):
            yield EdgeIndex(connection, kb.lexicon)


def prepare_index(kb: KnowledgeBase) -> Path:
    return up_to_date(kb.store, CONCEPTNET_VIEW)


def _open(marker: Path) -> sqlite3.Connection:
    connection = connect(marker)
    connection.execute("PRAGMA cache_size = -16384")
    return connection


def _condition(column: str, uris: Sequence[str], values: list[object]) -> str:
    """A URI matches itself and whatever continues it with a slash."""
    if column in ("source", "dataset"):
        values.extend(f" {uri}/" for uri in uris)
        text = "replace(sources, ' ', '/ ')" if column == "source" else column
        return f"({' OR '.join([f'''instr(' ' || {text} || '/', ?)'''] * len(uris))})"
    if column != "rel" and _ANY_TERM in uris:
        return "1"
    values.extend(uris)
    return f'"{column}" IN ({", ".join("?" * len(uris))})'
