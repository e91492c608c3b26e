"""A store with what is cached for its current revision. Every operation takes one."""

from collections.abc import Callable
from copy import copy
from typing import Any, Self, TypeVar

from .lexicon import Lexicon
from .store import Store

T = TypeVar("T")


class Knowledge:
    """Safe to share between threads and to pickle. `KnowledgeBase` adds the operations as methods."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._derived: tuple[str | None, dict[Callable[..., Any], Any]] = None, {}

    def __getstate__(self) -> dict[str, Any]:
        return {"store": self.store, "_derived": (None, {})}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.store.close()

    def on(self, store: Store) -> Self:
        """The same operations on another store, which is open already."""
        other = copy(self)
        other.store = store
        return other

    def derived(self, build: Callable[[Self], T]) -> T:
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


def _lexicon(kb: Knowledge) -> Lexicon:
    return Lexicon(kb.store.connection)
