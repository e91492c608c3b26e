"""The store's ConceptNet edges as a derived view: one table, heaviest first, indexed by each part."""

import sqlite3
import threading
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, closing
from pathlib import Path
from typing import NamedTuple

from ...kb import KnowledgeBase
from ...kb.graph.conceptnet import all_edges
from ...kb.store import Store
from ...kb.views import published

_FILE = "edges.db"
_ANY_TERM = "/c/en"


class Row(NamedTuple):
    rel: str
    start: str
    end: str
    start_label: str
    end_label: str
    surface_text: str
    weight: float
    sources: str
    """URIs, with a space between them."""
    license: str
    dataset: str


Criteria = Mapping[str, Sequence[str]]
"""For `rel`, `start`, `end`, `node`, `other`, `source` or `dataset`, the URIs of which one must match."""

_COLUMNS = ", ".join(f'"{name}"' for name in Row._fields)


class EdgeIndex:
    """The edges of one revision. The open file stays readable after a newer view has replaced it."""

    def __init__(self, kb: KnowledgeBase) -> None:
        with _view(kb.store) as folder:
            uri = f"{(folder / _FILE).as_uri()}?immutable=1"
            self._connection = sqlite3.connect(uri, uri=True, check_same_thread=False)
        self._connection.execute("PRAGMA cache_size = -16384")
        self._lock = threading.Lock()
        self.lexicon = kb.lexicon

    def has(self, term: str) -> bool:
        query = 'SELECT 1 FROM edges WHERE start = ?1 UNION ALL SELECT 1 FROM edges WHERE "end" = ?1 LIMIT 1'
        return bool(self._rows(query, [term]))

    def relations(self) -> list[str]:
        return [name for (name,) in self._rows("SELECT rel FROM relations", [])]

    def find(self, criteria: Criteria, offset: int = 0, limit: int = 1) -> list[Row]:
        """Matching edges, heaviest first."""
        ways = [{"node": "start", "other": "end"}]
        if "node" in criteria:
            ways.append({"node": "end", "other": "start"})
        selects, values = [], list[object]()
        for columns in ways:
            conditions = [_condition(columns.get(key, key), uris, values) for key, uris in criteria.items()]
            selects.append(f"SELECT id FROM edges WHERE {' AND '.join(conditions) or 1}")
        page = f"{' UNION '.join(selects)} ORDER BY id LIMIT ? OFFSET ?"
        query = f"SELECT {_COLUMNS} FROM edges WHERE id IN ({page}) ORDER BY id"
        return list(map(Row._make, self._rows(query, [*values, limit, offset])))

    def _rows(self, query: str, values: Sequence[object]) -> list[tuple]:
        with self._lock:
            return self._connection.execute(query, values).fetchall()


def prepare_index(kb: KnowledgeBase) -> None:
    with _view(kb.store):
        pass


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


def _view(store: Store) -> AbstractContextManager[Path]:
    return published(store, "conceptnet", lambda folder: _build(store, folder / _FILE))


def _build(store: Store, file: Path) -> None:
    rows = (
        (
            *(edge.relation, edge.start, edge.end, edge.start_label, edge.end_label, edge.surface_text),
            *(
                edge.weight,
                " ".join(each["contributor"] for each in edge.sources),
                edge.license,
                edge.dataset,
            ),
            bool(edge.facts),
        )
        for edge in all_edges(store)
    )
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(
            f"""PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
            CREATE TEMP TABLE found ({_COLUMNS}, is_fact);
            CREATE TABLE edges (id INTEGER PRIMARY KEY, {_COLUMNS});"""
        )
        connection.executemany(f"INSERT INTO found VALUES ({'?, ' * len(Row._fields)} ?)", rows)
        # Two words can share a URI; the heavier edge stands for both.
        connection.executescript(
            f"""INSERT INTO edges SELECT NULL, {_COLUMNS} FROM
                (SELECT *, max(weight) FROM found GROUP BY start, rel, "end")
                ORDER BY weight DESC, is_fact DESC, length(start), start, rel, "end";
            CREATE INDEX by_start ON edges (start);
            CREATE INDEX by_end ON edges ("end");
            CREATE INDEX by_relation ON edges (rel);
            CREATE TABLE relations AS SELECT DISTINCT rel FROM edges;
            ANALYZE;"""
        )
