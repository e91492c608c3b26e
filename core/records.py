"""What the store holds: claims as sources gave them, and the facts derived from them."""

from typing import Literal, NamedTuple

Relation = Literal[
    "causes",  # an action leaves a role in a state
    "requires",  # an action needs a role in a state
    "has_role",  # an action takes `role`
    "no_effect",  # an action changes nothing physical
    "is_a",  # an object is of the kind `value`
    "same_as",  # an object is another name for `value`
    "has_state",  # an object's default state
    "used_for",  # an object serves the action or purpose `value`
    "made_of",  # an object is mainly of the material `value`
    "has_part",  # an object has the part `value`
    "has_property",  # an object has (`value` "yes") or lacks ("no") the property `attribute`
    "has_measure",  # an object's `attribute`, such as its mass, is `value`: a number or "low-high"
    "has_value",  # a user's own `attribute` takes `value`
    "has_feature",  # the word `noun`, as the part of speech `role`, has `value` for the feature `attribute`
    "inferred_causes",
    "inferred_requires",
    "inferred_no_effect",
]

IMPOSSIBLE = "impossible"
"""The `value` of a `no_effect` claim that says that the action cannot be done."""

UNSTATED_LICENSE = "LicenseRef-unstated"
"""Stands among a fact's licences for each source that states none."""

INFERRED: dict[Relation, Relation] = {
    "inferred_causes": "causes",
    "inferred_requires": "requires",
    "inferred_no_effect": "no_effect",
}
"""Ensue's own conclusions, and how the graph shows them. They are kept apart so as never to be evidence."""

Stance = Literal[
    "asserts",
    "denies",
    "overrules",  # a curator sets the fact's probability to the claim's confidence
]

Origin = Literal["public", "model-labelled", "simulated", "user"]


class Source(NamedTuple):
    """One load: the unit that is replaced, forgotten or left out."""

    name: str
    license: str = ""
    credit: str = ""
    origin: Origin = "user"


class Claim(NamedTuple):
    """One contributor's statement about an action (`verb`, `noun`) or, with no verb, an object (`noun`).

    A `causes` or `requires` claim with no attribute is untyped: only its `text` is kept.
    """

    verb: str
    """Lemma, with its particle: "turn on"."""
    noun: str
    """Lemma of the object, or empty for the verb alone."""
    relation: Relation
    role: str = ""
    attribute: str = ""
    value: str = ""
    place: str = ""
    """Where, or held by whom: a role's name or plain words."""
    when: str = ""
    """Holds only while the patient is in this state, as "attribute value"."""
    detail: str = ""
    """The specific value in words: "five pieces"."""
    full: bool = False
    """The end of the scale is reached: boiling, not thawing."""
    hard: bool = False
    """A requirement without which the action is impossible, not merely unusual."""
    general: bool = False
    """Part of a verb sense: holds for every kind of `noun` that has no nearer sense."""
    stance: Stance = "asserts"
    confidence: float = 0.65
    """Probability of the fact if this claim were its only evidence."""
    survey: bool = False
    """The contributor described the whole action, so what they left out is weak evidence against."""
    text: str = ""
    """The original words."""
    contributor: str = ""
    """Votes once per fact, across all sources. If empty, the source is the contributor."""
    source: str = ""
    """Who first published the claim; the load's name if empty."""
    license: str = ""
    """The load's licence if empty."""


class Fact(NamedTuple):
    """What the claims add up to. The first eight fields identify it.

    An untyped fact has no attribute, and its words in lower case as `value`.
    """

    verb: str
    noun: str
    relation: Relation
    role: str
    attribute: str
    value: str
    place: str
    when: str
    detail: str
    full: bool
    hard: bool
    general: bool
    """Backed by this action's own sense, so kinds of `noun` inherit it."""
    stated: bool
    """Backed by claims about this very action, not only by the sense that it inherits."""
    probability: float
    text: str
    """Words of the strongest claim that has any."""
    sources: tuple[str, ...]
    licenses: tuple[str, ...]
    support: int
    """Contributors for it."""
    against: int
    """Contributors who deny it or state its opposite."""
    voters: int
    """Contributors who had a say: for, against, or silent in a survey."""
    evidence: tuple[int, ...]
    """Row ids of the claims for and against; see `Store.claims_by_id`. Not stable between loads."""
