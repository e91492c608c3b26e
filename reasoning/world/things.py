"""Things, and what is believed about each."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice

from ...language.lexicon.inflection import plural
from ...language.reference import Referent

_MAX_NESTING = 100
_OBJECT_FORMS = {"I": "me", "we": "us", "he": "him", "she": "her"}


@dataclass(frozen=True, slots=True)
class Belief:
    """One attribute's value, and where it came from."""

    value: str
    since: int = 0
    """The sentence, or the step of a `World`, that set it; 0 for what was observed at the start."""
    certainty: float = 1.0
    place: "Thing | None" = None
    full: bool = False
    stated: bool = True
    """False if it was only taken for granted: what is taken from a box was open."""
    told: bool = False
    """The text says so outright."""
    away: bool = False
    """Gone but not destroyed; left behind on purpose; or held by someone who was given it."""
    packed: bool = False
    """It was set down or found there, not poured, so a drink is still in its bottle."""
    beside: bool = False
    """It lies by its place, and is only taken to be on it."""
    cause: str = ""
    """What the sentence did, if that says it all: "broke it"."""


@dataclass(frozen=True, eq=False, slots=True)
class Site:
    """One stay of an agent somewhere. `place` is None where the text does not say."""

    place: "Thing | None" = None
    since: int = 0
    before: "Site | None" = None


@dataclass(frozen=True, slots=True)
class Nature:
    """The features that the store gives a noun or any of its kinds."""

    traits: frozenset[str] = frozenset()
    parts: frozenset[str] = frozenset()
    """The kinds of part that it may have."""
    lacks: frozenset[str] = frozenset()
    """The attributes that only other kinds bear."""


@dataclass(eq=False)
class Thing(Referent):
    nature: Nature = field(default=Nature(), repr=False)
    uses: frozenset[str] = field(default_factory=frozenset, repr=False)
    defaults: Mapping[str, str] = field(default_factory=dict, repr=False)
    beliefs: dict[str, Belief] = field(default_factory=dict, repr=False)
    contents: "dict[Thing, None]" = field(default_factory=dict, repr=False)
    """What is directly in it, on it or held by it."""
    whole: "Thing | None" = field(default=None, repr=False)
    """What it is a part of."""
    site: Site | None = field(default=None, repr=False)
    station: "Thing | None" = field(default=None, repr=False)
    """The furniture or fixture at which it stands."""
    color: str = ""
    """The one that the text has given it by painting or dyeing."""
    count: int | None = None
    acted_on: bool = False
    """A step has done something to it, so it is more than scenery."""
    handler: "Thing | None" = field(default=None, repr=False)
    """Who last moved it."""

    def has(self, *traits: str) -> bool:
        """Whether it has any of the traits."""
        return not self.nature.traits.isdisjoint(traits)

    def value(self, attribute: str) -> str:
        belief = self.beliefs.get(attribute)
        return belief.value if belief else ""

    @property
    def gone(self) -> bool:
        return self.value("presence") == "absent"

    @property
    def shut(self) -> Belief | None:
        """The belief that it was closed or locked, if the text gave one."""
        belief = self.beliefs.get("openness")
        return belief if belief and belief.stated and belief.value in ("closed", "locked") else None

    @property
    def support(self) -> Belief | None:
        """How it is held, or in or on something."""
        for attribute, values in (("possession", ("held",)), ("location", ("in", "on"))):
            belief = self.beliefs.get(attribute)
            if belief and belief.place and belief.value in values:
                return belief
        return None

    @property
    def holder(self) -> "Thing | None":
        """Who holds it, or what it is in or on."""
        return support.place if (support := self.support) else None

    def supports(self) -> Iterator[tuple["Thing", Belief]]:
        """Each thing that it is in, on or held by, from the innermost outwards."""
        thing = self
        for _ in range(_MAX_NESTING):
            if (belief := thing.support) is None or belief.place is None:
                return
            thing = belief.place
            yield thing, belief

    def within(self, other: "Thing") -> bool:
        return any(outer is other for outer, _ in self.supports())

    def everything_in(self, limit: int = 200) -> list["Thing"]:
        """Its contents and theirs; of a crowded thing, those put there last."""
        found: list[Thing] = [self]
        for thing in found:
            found.extend(islice(reversed(thing.contents), limit + 1 - len(found)))
        return found[1:]

    @property
    def pronoun(self) -> str:
        """As an object."""
        if self.is_a("person") and not self.plural:
            return {"he": "him", "she": "her"}.get(self.gender, self.words)
        return "them" if self.plural else "it"

    @property
    def subject(self) -> str:
        """With its verb: "the keys are"."""
        verb = "am" if self.name == "I" else "are" if self.plural or self.name in ("you", "we") else "is"
        return f"{self.name or self.words} {verb}"

    @property
    def words(self) -> str:
        """As an object: "the red keys", "me"."""
        if self.name:
            return _OBJECT_FORMS.get(self.name, self.name)
        label, _, number = (self.label or self.noun).rpartition(" ")
        numbered = number.isdecimal() and not self.noun.endswith(number)
        label = label if numbered else self.label or self.noun
        if label.startswith("part of "):
            lot = plural(self.noun) if self.count or self.plural else self.noun
            return f"{'one' if self.count == 1 else 'some'} of the {lot}"
        if self.plural:
            label = plural(self.noun).join(label.rsplit(self.noun, 1))
        return label if "'s " in label else f"the {'other ' * (numbered and number == '2')}{label}"
