"""A thing that a text speaks of."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, Protocol, TypeVar


class Nouns(Protocol):
    """What the resolver asks of the store."""

    def kinds(self, noun: str) -> tuple[str, ...]: ...
    def names(self, noun: str) -> tuple[str, ...]: ...
    def features(self, word: str, part: str, feature: str) -> tuple[str, ...]: ...
    def words(self, part: str, feature: str, value: str) -> frozenset[str]: ...


@dataclass(eq=False)
class Referent:
    noun: str
    name: str = ""
    """A proper name, as written."""
    modifiers: tuple[str, ...] = ()
    plural: bool = False
    gender: str = ""
    """"he" or "she", if known."""
    owner: "Referent | None" = None
    namesake: "Referent | None" = None
    """An earlier thing of this noun, which the text introduced anew as if it had not been mentioned."""
    sole: bool = False
    """There are no others like it: "the last egg", "all the milk"."""
    plenty: bool = False
    """An unmeasured amount ("some milk"), of which there may be more."""
    role: str = ""
    """What it first was in the text, if the caller said: "subject", "object" or "landmark"."""
    label: str = ""
    """Its name in results, unique within a text."""
    kinds: frozenset[str] = field(default_factory=frozenset, repr=False)

    def is_a(self, *kinds: str) -> bool:
        return not self.kinds.isdisjoint(kinds)

    @property
    def animate(self) -> bool:
        return self.is_a("person", "animal")


R = TypeVar("R", bound=Referent)

Fit = Callable[[R], float]
"""How well a referent suits the place of a mention: 0 not at all, 1 if nothing is known."""


class Resolution(NamedTuple, Generic[R]):
    referent: R
    confidence: float = 1.0
    new: bool = False
