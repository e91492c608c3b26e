"""What a sentence is linked into: things, the word models that observe them, and their discrete traits."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ....core.errors import InputError
from ....language.reference import Referent


class Atom(NamedTuple):
    """One word model on its participants. Time counts events from 0; a position has `start == end`."""

    word: str
    things: tuple[int, ...]
    start: float
    end: float
    denied: bool = False
    typical: bool = False
    """Imagined, but not needed for the sentence to be true."""

    def shifted(self, start: float, end: float) -> "Atom":
        """The atom of a one-event clause, stretched from `start` to `end`."""
        return self._replace(start=start + self.start * (end - start), end=start + self.end * (end - start))


class Trait(NamedTuple):
    """What no box shows: a colour, a manner, a state. The values of one name exclude each other."""

    name: str
    things: tuple[int, ...]
    value: str = "yes"
    denied: bool = False
    typical: bool = False


@dataclass
class Thing:
    noun: str
    """Empty for one that is only implied, such as the agent of a bare passive."""
    modifiers: tuple[str, ...] = ()
    named: bool = False
    plural: bool = False
    owner: int | None = None
    role: str = ""
    """What it first was in the text: "subject", "object" or "landmark"."""
    referent: Referent | None = field(default=None, repr=False, compare=False)
    twin_of: int | None = None
    """The other one, where a plural has to be two things: "the boats drifted apart"."""
    part: str = ""
    """The part by which it was named, and which names it again: "the edge of the cliff"."""
    travels: bool = False
    """It moves along with another thing."""

    @property
    def label(self) -> str:
        return self.noun.title() if self.named else " ".join((*self.modifiers, self.noun or "someone"))


@dataclass
class Clause:
    """What one clause says. Its atoms' times run from 0 to 1, within the clause's own event."""

    atoms: list[Atom] = field(default_factory=list)
    traits: list[Trait] = field(default_factory=list)
    negated: bool = False
    event: int = 0
    """Which of the events in a row it belongs to."""
    time: str = "during"
    """Or, for a clause that states a position or a state: "start", "end", "always",
    "sometime", or "open" where a premise does not say when."""
    present: bool = False
    describes: bool = False
    """It holds what the noun phrases say: "the red cup on the table"."""
    unbroken: bool = False
    """It has held ever since it first did: "is still on the shelf"."""
    first: bool = False
    """Said of the first of the events: "went to the door first"."""
    whole: bool = False
    """Said of all the events together: "it stayed still"."""


class Deed(NamedTuple):
    """An action that may change a state."""

    verb: str
    agent: int
    theme: int
    """The object, or the subject if there is none."""
    event: int


@dataclass
class Scene:
    """One reading of a text."""

    things: list[Thing] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list)
    sentences: list[str] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    attachments: list[str] = field(default_factory=list)
    """In words, how each ambiguous phrase was read."""
    ordered: bool = False
    """The text says in which order its events happen."""
    later: bool = False
    """It may tell of what came after another text: "threw it back"."""
    skipped: list[str] = field(default_factory=list)
    """Unknown words whose clauses were left out. What the rest says still holds."""
    gaps: list[str] = field(default_factory=list)
    """Those of them that may tell of something physical."""
    vague: list[str] = field(default_factory=list)
    """Words taken at face value: the same word means the same, and nothing more is known of it."""
    doubts: list[str] = field(default_factory=list)
    """Those of them that say something about space."""
    asides: list[str] = field(default_factory=list)
    """Phrases of time and amount that were left out: "for an hour"."""
    cut_short: bool = False
    """A skipped clause comes after one that was read, and may have undone it."""
    ongoing: bool = False
    """It says what is happening now."""
    read_as: dict[str, str] = field(default_factory=dict)
    """Unknown verbs, each with the near one that stands in for it."""

    @property
    def events(self) -> int:
        return max((clause.event for clause in self.clauses), default=0) + 1

    @property
    def acts(self) -> bool:
        return any(clause.time == "during" and not clause.describes for clause in self.clauses)


def check_seed(seed: int) -> None:
    if seed < 0:
        raise InputError("the seed must not be negative")
