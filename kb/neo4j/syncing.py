"""The steps of one push, inside its transaction and one snapshot of the store."""

from collections.abc import Iterable, Set

from ...core.progress import tracked
from ..changes import Subject
from ..graph.mapping import graph_elements
from ..graph.updates import GraphUpdate, graph_stamp, graph_updates
from ..knowledge import Knowledge
from .connection import STAGED
from .mirror import Mirror
from .ownership import check_ownership
from .record import PushRecord, read_record, take_census, write_record
from .vectors import current_version, held_vectors, write_vectors
from .writer import BatchWriter

LARGE_FACTS = 100_000


class Sync:
    def __init__(self, writer: BatchWriter, kb: Knowledge, vectors: bool) -> None:
        self.mirror = Mirror(writer)
        self._writer, self._kb = writer, kb
        self._version = current_version(kb) if vectors else ""

    def run(self, replace: bool, full: bool) -> PushRecord:
        store, last, census = self._kb.store, read_record(self._writer), take_census(self._writer)
        if not replace:
            check_ownership(self._writer, store, last)
        changes = store.changes_since(last.revision) if last and last.store == store.identity else None
        is_intact = last and last.census == census and not full
        if last and changes and is_intact and (updates := graph_updates(store, last.stamp)):
            record = self._in_part(last, updates, changes.subjects)
        else:
            record = self._in_whole()
        if changes is None:  # a source may have been forgotten
            self.mirror.retired.forget(store)
        self.mirror.publish()
        growth = self.mirror.added.total() - self.mirror.removed.total()
        write_record(self._writer, record := record._replace(census=census + growth))
        return record

    def _in_whole(self) -> PushRecord:
        mirror, store = self.mirror, self._kb.store
        (facts,) = store.connection().execute("SELECT count(*) FROM facts").fetchone()
        mirror.write_whole(tracked(graph_elements(store), "Pushing"), large=facts > LARGE_FACTS)
        return self._record(mirror.seen["nodes"], mirror.seen["relationships"], self._write_vectors(None))

    def _in_part(
        self, last: PushRecord, updates: Iterable[GraphUpdate], subjects: Set[Subject]
    ) -> PushRecord:
        if last.stamp == graph_stamp(self._kb.store) and self._version in ("", last.vector_version):
            return last
        some = subjects if self._version and self._version == last.vector_version else None
        # Vectors go with their nodes, so they are counted first.
        others = 0 if some is None else last.vectors - len(held_vectors(self._writer, "Action", some))
        self.mirror.write_updates(updates)
        added, removed = self.mirror.added, self.mirror.removed
        return self._record(
            last.nodes + added["nodes"] - removed["nodes"],
            last.relationships + added["relationships"] - removed["relationships"],
            others + self._write_vectors(some),
        )

    def _write_vectors(self, subjects: Set[Subject] | None) -> int:
        label = STAGED if self.mirror.staging else "Action"
        return write_vectors(self._writer, self._kb, label, subjects) if self._version else 0

    def _record(self, nodes: int, relationships: int, vectors: int) -> PushRecord:
        store = self._kb.store
        return PushRecord(
            store.identity, store.revision, graph_stamp(store), nodes, relationships, vectors, self._version
        )
