"""States as the atoms of a planning problem."""

from collections.abc import Iterator
from typing import NamedTuple

from ...core.vocabulary import CHANGED, Attributes, excludes, implies
from ..world.things import Thing

Term = Thing | str
"""A string is a variable that ranges over all things."""

PLACED = ("location", "possession")
SUPPORTS = (("location", "in"), ("location", "on"), ("possession", "held"))
STOWAGE = "closable container"
DONE = "done"
"""The attribute of atoms that only record a step: a verb that the goal names, or a stage that is passed."""


class Atom(NamedTuple):
    attribute: str
    value: str
    terms: tuple[Term, ...]


class Literal(NamedTuple):
    atom: Atom
    holds: bool = True


def has(attribute: str, value: str, *terms: Term) -> Literal:
    if attribute == "openness":
        terms = tuple(opened_by(term) if isinstance(term, Thing) else term for term in terms)
    return Literal(Atom(attribute, value, terms))


def lacks(attribute: str, value: str, *terms: Term) -> Literal:
    return Literal(has(attribute, value, *terms).atom, False)


def opened_by(thing: Thing) -> Thing:
    """A door or lid shares one openness with what it shuts."""
    return thing.whole if thing.whole and thing.has("shuts its whole") else thing


def unopposed(attributes: Attributes, thing: Thing, attribute: str, value: str) -> list[Literal]:
    """As in the simulator, a need is met unless a state is known that excludes it."""
    others = attributes.get(attribute, ()) if value != CHANGED else ()
    return [lacks(attribute, other, thing) for other in others if excludes(attribute, other, value)]


def becoming(attributes: Attributes, thing: Thing, attribute: str, value: str) -> Iterator[Literal]:
    """The state, those that it implies, and the end of those that it excludes."""
    for other in dict.fromkeys((value, *attributes.get(attribute, ()))):
        if implies(attribute, value, other):
            yield has(attribute, other, thing)
    yield from unopposed(attributes, thing, attribute, value)


def clash(first: Literal, second: Literal) -> bool:
    """Whether the two cannot hold together."""
    a, b = first.atom, second.atom
    if a == b:
        return first.holds != second.holds
    if a.terms[0] is not b.terms[0] or not (first.holds and second.holds):
        return False
    if a[:2] in SUPPORTS and b[:2] in SUPPORTS:
        return a.terms != b.terms
    for gone, placed in ((a, b), (b, a)):
        if gone.value == "absent" and placed[:2] in SUPPORTS:
            return not (isinstance(place := placed.terms[1], Thing) and place.is_a("waste container"))
    return a.attribute == b.attribute not in (DONE, *PLACED) and excludes(a.attribute, a.value, b.value)


def meets(effect: Literal, need: Literal) -> bool:
    if effect.holds != need.holds or effect.atom[:2] != need.atom[:2]:
        return False
    if need.atom.attribute == "shut":
        thing, place = need.atom.terms[0], effect.atom.terms[1]
        return isinstance(thing, Thing) and isinstance(place, Thing) and thing.within(place)
    return all(a is b or a == "?x" for a, b in zip(effect.atom.terms, need.atom.terms, strict=True))
