"""Reasoners over the graph. Each operation is one function that takes a `KnowledgeBase` first."""

from ..core.lazy import lazy_exports

_EXPORTS: dict[str, str] = {}

__getattr__ = lazy_exports(__name__, _EXPORTS)
