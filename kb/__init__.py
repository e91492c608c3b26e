"""The store, its facts, and every way to query or export them."""

from ..core.records import Claim, Fact, Source
from .effects import Effect, Effects
from .knowledge_base import KnowledgeBase

__all__ = ["Claim", "Effect", "Effects", "Fact", "KnowledgeBase", "Source"]
