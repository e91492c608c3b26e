"""The Python entry point. Each method imports its module on first use, so light work starts fast."""

import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from ..core.lazy import LazyMethod
from ..core.records import Claim, Source
from .curation import overrule
from .effects import effects
from .lexicon import Lexicon
from .location import open_store
from .store import SourceInfo

T = TypeVar("T")


class KnowledgeBase:
    """A store and everything that can be asked of it. Safe to share between threads and to pickle.

    `path` defaults to `ENSUE_KB`, then to the user's data folder. A store that does not exist yet is
    created, with the starter knowledge unless `starter` is false.
    """

    def __init__(
        self, path: str | os.PathLike[str] | None = None, *, read_only: bool = False, starter: bool = True
    ) -> None:
        self.store = open_store(path, read_only, starter)
        self._derived: tuple[str | None, dict[Callable[..., Any], Any]] = None, {}

    def __getstate__(self) -> dict[str, Any]:
        return {"store": self.store, "_derived": (None, {})}

    def __enter__(self) -> "KnowledgeBase":
        return self

    def __exit__(self, *_: object) -> None:
        self.store.close()

    def derived(self, build: Callable[["KnowledgeBase"], T]) -> T:
        """`build(self)`, computed once for each revision of the store."""
        revision, values = self._derived
        if revision != (current := self.store.revision):
            self._derived = revision, values = current, {}
        if build not in values:
            values[build] = build(self)
        return values[build]

    @property
    def lexicon(self) -> Lexicon:
        return self.derived(_lexicon)

    effects = effects
    overrule = overrule
    if TYPE_CHECKING:
        from .embeddings.causes.ranking import causes
        from .embeddings.features.lookup import lookup
        from .embeddings.words.similarity import similar
        from .exports.exporting import export
        from .exports.libraries import to_networkx, to_rdflib
        from .neighborhood import neighborhood
        from .neo4j.pushing import push
        from .query import cypher, sparql
        from .snapshot import snapshot
    else:
        causes = LazyMethod(".embeddings.causes.ranking", __package__)
        lookup = LazyMethod(".embeddings.features.lookup", __package__)
        similar = LazyMethod(".embeddings.words.similarity", __package__)
        export = LazyMethod(".exports.exporting", __package__)
        to_networkx = LazyMethod(".exports.libraries", __package__)
        to_rdflib = LazyMethod(".exports.libraries", __package__)
        neighborhood = LazyMethod(".neighborhood", __package__)
        push = LazyMethod(".neo4j.pushing", __package__)
        cypher = LazyMethod(".query", __package__)
        sparql = LazyMethod(".query", __package__)
        snapshot = LazyMethod(".snapshot", __package__)

    def load(self, source: Source | str, claims: Iterable[Claim]) -> bool:
        """Replace a source's claims, all or nothing. False if they were already there."""
        return self.store.load(Source(source) if isinstance(source, str) else source, claims)

    def sources(self) -> list[SourceInfo]:
        return self.store.sources()

    def forget(self, source: str) -> None:
        """Remove a source and restore the facts as they would be without it."""
        self.store.forget(source)

    def exclude(self, source: str) -> None:
        """Leave a source out of every answer and export until it is included again."""
        self.store.set_excluded(source, True)

    def include(self, source: str) -> None:
        self.store.set_excluded(source, False)


def _lexicon(kb: KnowledgeBase) -> Lexicon:
    return Lexicon(kb.store.connection)
