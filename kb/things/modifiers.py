"""What the words before a noun say of the thing: "plastic cup", "wet rag", "toy car"."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from ...core.errors import InputError
from ...language.lexicon.inflection import verb_forms
from ..aggregation import LIKELY
from ..lexicon import Lexicon
from .entries import state_properties
from .statements import read_property


@dataclass
class Modifiers:
    understood: list[str] = field(default_factory=list)
    materials: list[str] = field(default_factory=list)
    properties: dict[str, tuple[float, str]] = field(default_factory=dict)
    """Each with its probability and the word that says so."""
    states: dict[str, str] = field(default_factory=dict)
    scale: float = 1.0
    """Of the longest side."""
    likeness: str = ""
    """The kind that it really is, if it only has the noun's shape: a toy car is a toy."""


def is_modifier(lexicon: Lexicon, word: str) -> bool:
    return bool(read_modifiers(lexicon, [word], ()).understood)


def read_modifiers(lexicon: Lexicon, words: Iterable[str], kinds: Collection[str]) -> Modifiers:
    read = Modifiers()
    for word in words:
        materials, properties, scales, likenesses, states = (
            fitting(lexicon.features(word, "adjective", feature), kinds)
            for feature in ("material", "property", "scale", "likeness", "state")
        )
        said: dict[str, float] = {}
        states = states or _left_by_verb(lexicon, word)
        for state in states:
            attribute, _, value = state.partition(" ")
            said |= state_properties(attribute, value)
            read.states |= {attribute: value} if value else {}
        with suppress(InputError, ValueError):  # claims loaded from Python are not checked
            said |= dict(map(read_property, properties))
            read.scale *= float(scales[0]) if scales else 1
        read.properties |= {name: (probability, word) for name, probability in said.items()}
        read.materials += materials
        read.likeness = likenesses[0] if likenesses else read.likeness
        if materials or said or scales or likenesses or any(" " in state for state in states):
            read.understood.append(word)
    return read


def _left_by_verb(lexicon: Lexicon, word: str) -> list[str]:
    """The state that a participle names: "unplugged", "switched-off"."""
    participle, *particle = word.replace("-", " ").split() or [""]
    for head in verb_forms(participle) if not participle.endswith(("ing", "s")) else ():
        verb = " ".join((head, *particle))
        if head != participle and (named := lexicon.features(verb, "verb", "names")):
            return [
                f"{claim.attribute} {claim.value}"
                for claim in lexicon.curated_effects(head)
                if (claim.verb, claim.noun, claim.role) == (verb, "", "patient")
                if claim.attribute in named and claim.confidence >= LIKELY
            ]
    return []


def fitting(values: Iterable[str], kinds: Collection[str]) -> list[str]:
    """A value such as "stuffed animal (animal | bird)" holds only for a thing of one of those kinds."""
    parts = (value.removesuffix(")").partition(" (") for value in values)
    return [value for value, _, only in parts if not only or any(kind in kinds for kind in only.split(" | "))]
