"""The sources whose claims a server answers from."""

from dataclasses import dataclass

from ..kb import KnowledgeBase
from ..kb.store import SourceInfo


@dataclass(frozen=True)
class Sources:
    sources: list[SourceInfo]


def sources(kb: KnowledgeBase) -> Sources:
    """The sources behind the answers, with their licences and credit."""
    return Sources([source for source in kb.sources() if not source.excluded])
