"""The Python entry point. Each method imports its module on first use, so light work starts fast."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..core.lazy import LazyMethod
from ..core.records import Claim, Source
from .curation import overrule
from .effects import effects
from .knowledge import Knowledge
from .location import StorePath, open_store
from .store import SourceInfo

_LEARNERS = {"embeddings/towers": "effects", "story-reader": "story"}
"""Each artifact that is learned from the store's claims, by its name in `ensue learn`."""


class KnowledgeBase(Knowledge):
    """A store and everything that can be asked of it. Safe to share between threads and to pickle.

    `path` defaults to `ENSUE_KB`, then to the user's data folder. A store that does not exist yet is
    created, with the starter knowledge unless `starter` is false. With `create` false, a named store
    must exist.
    """

    def __init__(
        self, path: StorePath = None, *, read_only: bool = False, starter: bool = True, create: bool = True
    ) -> None:
        super().__init__(open_store(path, read_only, starter, create))

    effects = effects
    overrule = overrule
    if TYPE_CHECKING:
        from .disputes import disputes
        from .embeddings.causes.ranking import causes
        from .embeddings.features.lookup import lookup
        from .embeddings.words.similarity import similar
        from .exports.exporting import export
        from .exports.libraries import to_networkx, to_rdflib
        from .exports.selection import selected
        from .inferring import infer
        from .neighborhood import neighborhood
        from .neo4j.pushing import push
        from .objects import describe_object as object
        from .query import cypher, sparql
        from .snapshot import snapshot
        from .text_reading import read
    else:
        disputes = LazyMethod(".disputes", __package__)
        causes = LazyMethod(".embeddings.causes.ranking", __package__)
        lookup = LazyMethod(".embeddings.features.lookup", __package__)
        similar = LazyMethod(".embeddings.words.similarity", __package__)
        export = LazyMethod(".exports.exporting", __package__)
        selected = LazyMethod(".exports.selection", __package__)
        to_networkx = LazyMethod(".exports.libraries", __package__)
        to_rdflib = LazyMethod(".exports.libraries", __package__)
        neighborhood = LazyMethod(".neighborhood", __package__)
        object = LazyMethod(".objects", __package__, "describe_object")
        infer = LazyMethod(".inferring", __package__)
        push = LazyMethod(".neo4j.pushing", __package__)
        cypher = LazyMethod(".query", __package__)
        sparql = LazyMethod(".query", __package__)
        read = LazyMethod(".text_reading", __package__)
        snapshot = LazyMethod(".snapshot", __package__)

    def load(self, source: Source | str, claims: Iterable[Claim]) -> bool:
        """Replace a source's claims, all or nothing. False if they were already there."""
        if isinstance(source, str):  # it keeps its licence and credit
            source = self.store.source(source) or Source(source)
        return self.store.load(source, claims).changed

    def sources(self) -> list[SourceInfo]:
        return self.store.sources()

    def forget(self, source: str) -> list[str]:
        """Remove a source from the file and its views. Returns the models learned from it, which go too."""
        from ..language.vector_cache import forget_vectors
        from .views import remove_views

        dropped = self.store.forget(source)
        remove_views(self.store)
        forget_vectors(self.store.identity, source)
        self.store.scrub()
        return [_LEARNERS.get(name, name) for name in dropped]

    def exclude(self, source: str) -> None:
        """Leave a source out of every answer and export until it is included again."""
        self.store.set_excluded(source, True)

    def include(self, source: str) -> None:
        self.store.set_excluded(source, False)
