"""A thing as the nearest of its phrase, its noun, its kinds and its materials describe it."""

import math
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from ..aggregation import LIKELY
from ..lexicon import Lexicon
from ..statements import CURATED_CONFIDENCE
from .entries import Entry, entry_of
from .modifiers import read_modifiers
from .naming import Basis, Name, name_of
from .properties import AS_STATE, BY_MEASURE, NOT_OF_MATERIAL, PROPERTIES
from .statements import Range

UNSTATED = 0.04
"""The probability of a property that nothing gives to a thing whose materials are known."""

_CACHED_THINGS = 1 << 14
_MAX_NESTED_MATERIALS = 4
_SPREAD = {"mass": 1.1, "size": 0.45}
"""How far, as a natural logarithm, people differ on where "heavy" and "large" begin."""


class Belief(NamedTuple):
    probability: float
    basis: str
    """One of "phrase", "noun", "kind", "material", "measure", "unstated" and "guess"."""
    origin: str = ""
    """The modifier, kind, material or amount."""


class Description:
    """What is known of one thing. Get it from `describe`."""

    def __init__(self, lexicon: Lexicon, name: Name) -> None:
        self.lexicon, self.name, self.noun = lexicon, name, name.noun
        usual = tuple(dict.fromkeys((name.noun, *lexicon.kinds(name.entry))))
        self._own = lexicon.derived(_entry_reader)(name.noun)
        inner = () if self._own.materials else name.inner_modifiers
        self.modifiers = read_modifiers(lexicon, (*inner, *name.modifiers), usual)
        self.kinds = lexicon.kinds(self.modifiers.likeness) or usual
        """The noun and its kinds, nearest first."""
        self._entries = list(map(lexicon.derived(_entry_reader), self.kinds))
        self._beliefs: dict[tuple[str, int], Belief | None] = {}
        self._hardnesses: dict[int, float | None] = {}

    @cached_property
    def known(self) -> bool:
        """Whether the store says anything of what it is like."""
        return bool(self.materials or any(entry.properties or entry.measures for entry in self._entries))

    @cached_property
    def basis(self) -> Basis:
        if not self.known:
            return "unknown"
        if not (self.name.entry == self.noun or self.modifiers.likeness or self.is_described):
            return "head" if self.name.inner_modifiers else "wordnet" if self.name.entry else "guess"
        return "stated" if set(self.name.modifiers) <= set(self.modifiers.understood) else "head"

    @cached_property
    def is_described(self) -> bool:
        """Whether the noun's own entry says anything of what it is like."""
        return bool(self._own.materials or self._own.properties or self._own.measures)

    @cached_property
    def remark(self) -> str:
        """What was guessed or passed over, in words. Empty if nothing was."""
        lacking = f"'{self.noun}' is not in the store"
        kind = f", as a kind of {self.name.entry} by WordNet" if self.name.entry else ""
        inner = () if self.is_described else self.name.inner_modifiers
        unread = [word for word in (*self.name.modifiers, *inner) if word not in self.modifiers.understood]
        head = self.name.entry if inner else self.noun
        return {
            "head": f"taken as any {head}, whatever '{' '.join(unread)}' says of it" if unread else "",
            "wordnet": f"{lacking}, so it is guessed at{kind}",
            "guess": f"{lacking}, so it is guessed at from its name{kind and ' and' + kind[1:]}",
            "unknown": f"nothing physical is known of '{self.noun}'",
        }.get(self.basis, "")

    @cached_property
    def materials(self) -> dict[str, float]:
        """Each with the chance that a usual one is mainly of it, likeliest first."""
        return dict.fromkeys(self.modifiers.materials, 1.0) or self._usual_materials

    @cached_property
    def parts(self) -> tuple[str, ...]:
        return next((entry.parts for entry in self._entries if entry.parts), ())

    @cached_property
    def states(self) -> dict[str, str]:
        """Attribute to value: its usual state, but for what the phrase says."""
        return self.lexicon.default_state(self.modifiers.likeness or self.name.entry) | self.modifiers.states

    @cached_property
    def sources(self) -> tuple[str, ...]:
        return tuple(sorted({source for entry in self._consulted for source in entry.sources}))

    @cached_property
    def licenses(self) -> tuple[str, ...]:
        return tuple(sorted({name for entry in self._consulted for name in entry.licenses}))

    @cached_property
    def mass_kg(self) -> Range | None:
        return self._measure("mass", self.modifiers.scale**3)

    @cached_property
    def size_m(self) -> Range | None:
        """The longest side."""
        return self._measure("size", self.modifiers.scale)

    @cached_property
    def strength(self) -> float | None:
        """The kilograms that it can lift."""
        stated = self._measure("strength", self.modifiers.scale**2)
        return stated and sum(stated) / 2

    @cached_property
    def hardness(self) -> float | None:
        """From 0 (water) to 10 (diamond)."""
        return self._hardness(0)

    def is_a(self, kind: str) -> bool:
        return kind in self.kinds

    def probability(self, name: str) -> float | None:
        """The chance that it has the property. None if too little is known to say."""
        belief = self.belief(name)
        return belief.probability if belief else None

    def suggested_properties(self) -> set[str]:
        """Those that some kind or material makes likely. No other is, unless by its mass or size."""
        stated = {name for entry in self._consulted for name, p in entry.properties.items() if p >= LIKELY}
        return stated.union(filter(PROPERTIES.__contains__, self.kinds[1:]))

    def reason(self, name: str) -> str:
        """Where `probability` came from, in words."""
        probability, basis, origin = self.belief(name) or (0.0, "", "")
        quality = name if probability >= LIKELY else f"not {name}"
        return {
            "phrase": f"it is said to be {origin}",
            "noun": f"{origin}: {quality}",
            "kind": f"a kind of {origin}: {quality}",
            "material": f"made of {origin}: {quality}",
            "measure": f"about {origin}",
            "guess": f"guessed from the name {origin}: {quality}",
            "unstated": f"nothing makes it {name}",
        }.get(basis, "not known")

    def belief(self, name: str, depth: int = 0) -> Belief | None:
        if (name, depth) not in self._beliefs:
            self._beliefs[name, depth] = self._find(name, depth)
        return self._beliefs[name, depth]

    def _find(self, name: str, depth: int) -> Belief | None:
        if said := self.modifiers.properties.get(name):
            return Belief(said[0], "phrase", said[1])
        stating = next((entry for entry in self._entries if name in entry.properties), None)
        if self._follows_material(name, stating) and (belief := self._from_materials(name, depth)):
            return belief
        if stating and not (name in BY_MEASURE and self.modifiers.scale != 1):
            basis = "noun" if stating.name in self.lexicon.names(self.noun) else "kind"
            return Belief(stating.properties[name], basis, stating.name)
        if name in self.kinds[1:]:  # what is listed under the kind `fragile` is fragile
            return Belief(CURATED_CONFIDENCE, "kind", name)
        if name in BY_MEASURE:
            return self._from_measure(*BY_MEASURE[name])
        return Belief(UNSTATED, "unstated") if self.materials or self.hardness is not None else None

    @cached_property
    def _consulted(self) -> list[Entry]:
        """The entries of its kinds, its materials, theirs, and so on."""
        things: list[Description] = [self]
        for thing in things:
            things.extend(stuff for stuff, _ in thing._stuff(0) if stuff not in things)
        return [entry for thing in things for entry in thing._entries]

    @cached_property
    def _usual_materials(self) -> dict[str, float]:
        return next((entry.materials for entry in self._entries if entry.materials), {})

    def _follows_material(self, name: str, stating: Entry | None) -> bool:
        if name in NOT_OF_MATERIAL:
            return False
        if name in AS_STATE:  # bleach is mostly water, yet no drink; but a wax apple is no food
            return bool(self.modifiers.materials) or (stating is None and name == "liquid")
        return stating is None or self._differs_in_material(stating)

    def _differs_in_material(self, kind: Entry) -> bool:
        """What holds for cups, which are mostly ceramic, need not hold for a paper cup."""
        usual = describe(self.lexicon, kind.name).materials
        if not usual or not self.materials:
            return bool(self.modifiers.materials)
        return next(iter(usual)) != next(iter(self.materials))

    def _stuff(self, depth: int) -> list[tuple["Description", float]]:
        """Its materials with their shares. A glass is made of glass, which says nothing new."""
        others = {name: share for name, share in self.materials.items() if name != self.noun}
        if depth >= _MAX_NESTED_MATERIALS:
            return []
        total = sum(others.values())
        return [(describe(self.lexicon, name), share / total) for name, share in others.items()]

    def _from_materials(self, name: str, depth: int) -> Belief | None:
        beliefs = [(stuff.belief(name, depth + 1), share, stuff.noun) for stuff, share in self._stuff(depth)]
        stated = any(belief and belief.basis != "unstated" for belief, *_ in beliefs)
        if not stated and not (self.modifiers.materials and any(belief for belief, *_ in beliefs)):
            return None
        mixed = sum(share * (belief.probability if belief else UNSTATED) for belief, share, _ in beliefs)
        return Belief(round(mixed, 4), "material", " or ".join(noun for *_, noun in beliefs))

    def _from_measure(self, measure: str, midpoint: float, side: int) -> Belief | None:
        amounts, unit = (self.mass_kg, "kg") if measure == "mass" else (self.size_m, "m")
        if amounts is None:
            return None
        usual = math.sqrt(amounts[0] * amounts[1])
        odds = (usual / midpoint) ** (side / _SPREAD[measure])
        return Belief(round(odds / (1 + odds), 4), "measure", f"{float(f'{usual:.2g}'):g} {unit}")

    def _hardness(self, depth: int) -> float | None:
        if depth not in self._hardnesses:
            self._hardnesses[depth] = self._find_hardness(depth)
        return self._hardnesses[depth]

    def _find_hardness(self, depth: int) -> float | None:
        stating = next((entry for entry in self._entries if "hardness" in entry.measures), None)
        if stating is None or self._differs_in_material(stating):
            found = [(stuff._hardness(depth + 1), share) for stuff, share in self._stuff(depth)]
            if shares := [(hardness, share) for hardness, share in found if hardness is not None]:
                return round(sum(h * share for h, share in shares) / sum(share for _, share in shares), 2)
        return stating and sum(stating.measures["hardness"]) / 2

    def _measure(self, name: str, scale: float) -> Range | None:
        stated = next((entry.measures[name] for entry in self._entries if name in entry.measures), None)
        return stated and (float(f"{stated[0] * scale:.6g}"), float(f"{stated[1] * scale:.6g}"))


def describe(lexicon: Lexicon, noun: str, modifiers: Iterable[str] = ()) -> Description:
    """`noun` is a lemma, and may still hold its modifiers: "plastic cup". Loads no model."""
    return lexicon.derived(_describer)(noun, tuple(modifiers))


def _entry_reader(lexicon: Lexicon) -> Callable[[str], Entry]:
    return lru_cache(_CACHED_THINGS)(partial(entry_of, lexicon))


def _describer(lexicon: Lexicon) -> Callable[[str, tuple[str, ...]], Description]:
    @lru_cache(_CACHED_THINGS)
    def described(noun: str, modifiers: tuple[str, ...]) -> Description:
        return Description(lexicon, name_of(lexicon, noun, modifiers))

    return described
