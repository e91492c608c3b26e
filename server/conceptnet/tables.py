"""Writes the ConceptNet view: one SQLite table of edges, whole or one subject at a time."""

import sqlite3
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...core.records import Fact
from ...kb.graph.conceptnet import ConceptEdge, edges_by_subject
from ...kb.graph.shown_facts import shown_facts, with_heirs
from ...kb.graph.updates import worth_updating
from ...kb.store import Store
from ...kb.views.databases import DatabaseView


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


COLUMNS = ", ".join(f'"{name}"' for name in Row._fields)

_FIELDS = f"id, verb, noun, {COLUMNS}"
_SLOTS = ", ".join("?" * (3 + len(Row._fields)))
# Two subjects can give one URI, as "air dry" and "air-dry" do. The first edge then hides the others.
_FILL = f"""
CREATE TABLE edges ({_FIELDS}, hidden, PRIMARY KEY (id)) WITHOUT ROWID;
INSERT INTO edges SELECT *, id != min(id) OVER (PARTITION BY start, rel, "end") FROM found ORDER BY id;
DROP TABLE found;
CREATE INDEX by_start ON edges (start, id, hidden);
CREATE INDEX by_end ON edges ("end", id, hidden);
CREATE INDEX by_relation ON edges (rel, id, hidden);
CREATE INDEX by_subject ON edges (verb, noun);
CREATE TABLE relations (rel PRIMARY KEY);
INSERT INTO relations SELECT DISTINCT rel FROM edges;
ANALYZE;
"""
_OF_A_SUBJECT = "FROM edges INDEXED BY by_subject WHERE verb = ? AND noun = ?"
_OF_A_URI = 'FROM edges INDEXED BY by_start WHERE start = ? AND rel = ? AND "end" = ?'
_SHOW_FIRST = f"""UPDATE edges SET hidden = id != (SELECT min(id) {_OF_A_URI})
    WHERE id IN (SELECT id {_OF_A_URI})"""


def _build(store: Store, connection: sqlite3.Connection) -> None:
    connection.execute(f"CREATE TEMP TABLE found ({_FIELDS})")
    connection.executemany(f"INSERT INTO found VALUES ({_SLOTS})", _rows(shown_facts(store)))
    connection.executescript(_FILL)


def _update(store: Store, connection: sqlite3.Connection, revision: str) -> bool:
    changes = store.changes_since(revision)
    if changes is None or not worth_updating(store, changed := with_heirs(store, changes.subjects)):
        return False
    for subject in changed:
        uris = set(connection.execute(f'SELECT start, rel, "end" {_OF_A_SUBJECT}', subject))
        connection.execute(f"DELETE {_OF_A_SUBJECT}", subject)
        rows = list(_rows(shown_facts(store, [subject])))
        connection.executemany(f"INSERT INTO edges VALUES ({_SLOTS}, 0)", rows)
        uris.update((start, rel, end) for _, _, _, rel, start, end, *_ in rows)
        connection.executemany(_SHOW_FIRST, [uri * 2 for uri in uris])
        connection.executemany("INSERT OR IGNORE INTO relations VALUES (?)", {uri[1:2] for uri in uris})
    return True


def _rows(facts: Iterable[Fact]) -> Iterator[tuple]:
    for subject, edges in edges_by_subject(facts):
        for edge in edges:
            sources = " ".join(each["contributor"] for each in edge.sources)
            yield (
                *(_place(edge, *subject), *subject, edge.relation, edge.start, edge.end),
                *(edge.start_label, edge.end_label, edge.surface_text, edge.weight, sources),
                *(edge.license, edge.dataset),
            )


def _place(edge: ConceptEdge, verb: str, noun: str) -> str:
    """A key that sorts the heaviest first, then facts before ties, then short terms before long."""
    start, end = (uri.removeprefix("/c/en/") for uri in (edge.start, edge.end))
    rank = f"{round(10_000 * (1 - edge.weight)):05}{not edge.facts:d}{min(len(start), 999):03}"
    return f"{rank}{start} {edge.relation[3:]} {end} {len(verb)} {verb}{noun}"


CONCEPTNET_VIEW = DatabaseView("conceptnet", 4, lambda store: store.revision, _build, _update)
