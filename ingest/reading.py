"""What a reader is given, and its count of what became of each record."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from ..core.files import File, name_of
from ..core.records import Claim
from .words import CuratedWords

if TYPE_CHECKING:
    from ..kb import KnowledgeBase


@dataclass(frozen=True)
class Columns:
    """The fields of a crowd file that hold each part. One left out is found by its usual names."""

    verb: str | None = None
    noun: str | None = None
    action: str | None = None
    """A whole phrase, instead of verb and noun."""
    effects: Sequence[str] = ()
    worker: str | None = None


@dataclass
class Reading:
    kb: "KnowledgeBase"
    file: File
    columns: Columns = field(default_factory=Columns)
    typed: int = 0
    untyped: int = 0
    skipped: Counter[str] = field(default_factory=Counter)

    @cached_property
    def words(self) -> CuratedWords:
        return CuratedWords(self.kb)

    @property
    def name(self) -> str:
        return name_of(self.file)

    def kept(self, claims: list[Claim]) -> list[Claim]:
        """Counts one record that gave these claims."""
        if (
            claims
            and not claims[0].attribute
            and all(not c.attribute and c.relation in ("causes", "requires") for c in claims)
        ):
            self.untyped += 1
        else:
            self.typed += 1
        return claims

    def skip(self, why: str, count: int = 1) -> list[Claim]:
        """Counts records that gave no claim."""
        if count:
            self.skipped[why] += count
        return []


Reader = Callable[[Reading], Iterator[Claim]]
