"""What a sentence is read into."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from ..lexicon.directions import DIRECTION_ADVERBIALS
from ..lexicon.prepositions import role_positions

if TYPE_CHECKING:
    from spacy.tokens import Token

_PATHS_AND_MEANS = ("across", "along", "with", "using")

Mode = Literal[
    "actual",
    "purpose",  # "went out to buy milk": the aim of an actual event
    "tried",
    "unable",  # "could not lift it"
    "intended",  # wishes, plans, orders, conditions, questions and the future
]

_BOUNDS = ("until", "till", "for", "through", "well", "late")


@dataclass(eq=False)
class Mention:
    """A noun phrase. Clauses that share a subject or an object share the same `Mention`."""

    noun: str
    """Singular, in lower case, compounds whole: "coffee mug". A pronoun or a name stands as it is."""
    text: str
    token: "Token" = field(repr=False)
    modifiers: tuple[str, ...] = ()
    determiner: str = ""
    quantity: str = ""
    """"all", "some", "rest", "last", "half", "no", "more", a number in digits, or a portion: "slice"."""
    plural: bool = False
    pronoun: bool = False
    name: bool = False
    expletive: bool = False
    """The "it" of "it rained", which refers to nothing."""
    owner: "Mention | None" = None
    """From "Ann's mug" and "her mug"."""
    of: "Mention | None" = None
    """The water in "a glass of water", the car in "the trunk of the car"."""
    region: str = ""
    """The side or part by which it is named: "back" for "the back of the box", whose noun is "box"."""
    phrases: "list[Phrase]" = field(default_factory=list)
    """Phrases that can only describe this noun: "the cup on the table fell".

    "A pot with an apple in it" has the phrase "with in" the apple.
    """


@dataclass(eq=False)
class Phrase:
    preposition: str
    """One word or several: "into", "out of", "to the left of"."""
    mentions: list[Mention]
    vague: bool = False
    """It names a side of nothing in particular: "in the corner"."""


@dataclass(eq=False)
class Event:
    """One clause. A passive is turned round, and a state sentence has the verb "be"."""

    verb: str
    """The lemma, with its particle or preposition if the store knows the two together."""
    lemma: str
    token: "Token" = field(repr=False)
    particle: str = ""
    agents: list[Mention] = field(default_factory=list)
    """The subjects, also of intransitive verbs and of "be"."""
    patients: list[Mention] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)
    """In the order written. An indirect object comes with "to", and the X of "used X to" with "using"."""
    states: list[str] = field(default_factory=list)
    """What the subject is, or the object becomes: "was cold", "pushed it open"."""
    adverbs: list[str] = field(default_factory=list)
    times: list[str] = field(default_factory=list)
    """Phrases that say when or for how long, as written: "for ten minutes"."""
    negated: bool = False
    mode: Mode = "actual"
    passive: bool = False
    imperative: bool = False
    """A command, or a verb that continues one."""
    ongoing: bool = False
    """Begun but not said to be finished: "was eating", "began to eat"."""
    earlier: bool = False
    """Happened at some time before the sentence: "had eaten", "the cake that she baked"."""
    relative: bool = False
    """It tells which thing is meant: "the cake that she baked"."""
    link: str = ""
    """The word that joins it to the sentence: "and", "then", "while", "before", "after", "because"."""
    governor: "Event | None" = field(default=None, repr=False)
    """The clause that it completes: "wanted" for "wanted to go", "saw" for "saw that it fell"."""

    @property
    def happens(self) -> bool:
        return self.mode == "actual" and not self.negated

    @property
    def word(self) -> str:
        """The verb as written, in lower case."""
        return self.token.lower_

    @property
    def past(self) -> bool:
        """In the simple past."""
        return self.token.tag_ == "VBD" and not self.imperative

    @property
    def bounded(self) -> bool:
        """Told with its end, so it is over: "slept until dawn"."""
        return self.past and any(token.lower_ in _BOUNDS for token in self.token.children)

    @property
    def again(self) -> bool:
        return not {"again", "back"}.isdisjoint((*self.adverbs, self.particle))

    @property
    def direction(self) -> str:
        """ "left", "right", "up" or "down", if an adverbial says so. A particle need not: "cut it up"."""
        placed = any(phrase.preposition not in _PATHS_AND_MEANS for phrase in self.phrases)
        adverbs = (word for word in self.adverbs if not (placed and word == "right"))  # "right behind it"
        return next((DIRECTION_ADVERBIALS[word] for word in adverbs if word in DIRECTION_ADVERBIALS), "")

    @property
    def roles(self) -> dict[str, list[Mention]]:
        """The filled roles."""
        roles = {"agent": self.agents, "patient": self.patients}
        roles |= {role: phrase.mentions for role, phrase in self.role_phrases.items()}
        return {role: mentions for role, mentions in roles.items() if mentions}

    @property
    def role_phrases(self) -> dict[str, Phrase]:
        """For the source, destination and instrument, the phrase that names it."""
        chosen = role_positions([phrase.preposition for phrase in self.phrases])
        chosen |= role_positions([phrase.preposition * (not phrase.vague) for phrase in self.phrases])
        return {role: self.phrases[at] for role, at in chosen.items()}
