"""Places within places. A box has no regions, so what holds of a town and of its country is settled here."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from ..composition.scenes import Atom, Clause, Scene, Trait
from ..composition.vocabulary import Vocabulary

_OF_THE_WHOLE = ("across", "around", "through", "along", "past")
"""To drive through a town is not to drive through its country."""


def with_regions(premise: Scene, hypothesis: Scene, vocabulary: Vocabulary) -> Scene:
    """What goes to a town goes to its country; the reverse is left open. "Far from" runs the other way."""
    said = _affirmed(premise)
    places = {
        at for at, thing in enumerate(premise.things) if thing.named or vocabulary.is_a(thing.noun, "place")
    }
    places -= {atom.things[0] for atom in said if atom.end > atom.start}  # a name that moves is a person's
    for town, country in (atom.things for atom in said if atom.word == "in" and places >= {*atom.things}):
        clauses = [_reread(clause, said, town, country) for clause in hypothesis.clauses]
        hypothesis = replace(hypothesis, clauses=clauses)
    return hypothesis


def in_two_places(premise: Scene, hypothesis: Scene) -> Iterator[Atom]:
    """Who is in one of two places that lie apart is not in the other."""
    denied = (atom for clause in premise.clauses for atom in clause.atoms if atom.denied != clause.negated)
    apart = {frozenset(atom.things) for atom in denied if atom.word == "in" and _named(premise, atom)}
    kinds = [trait for clause in premise.clauses for trait in clause.traits if trait.name == "kind"]
    apart |= {frozenset(a.things + b.things) for a, b in combinations(kinds, 2) if a.value == b.value}
    for here in (atom for atom in _affirmed(premise) if atom.word == "in"):
        for there in (atom for clause in hypothesis.clauses for atom in clause.atoms if atom.word == "in"):
            if here.things[0] == there.things[0] and frozenset((here.things[1], there.things[1])) in apart:
                yield Atom("in", there.things, here.start, here.start)


def _reread(clause: Clause, said: list[Atom], town: int, country: int) -> Clause:
    asked = next((a for a in clause.atoms if a.things[1:] in ((town,), (country,)) and not a.typical), None)
    if asked is None or asked.word == "in" or asked.things[0] in (town, country):
        return clause
    figure, place = asked.things
    other = town + country - place
    related = {atom.things for atom in said}
    if (figure, place) in related or (figure, other) not in related:
        return clause
    of_the_whole = any(trait.name in _OF_THE_WHOLE for trait in clause.traits)
    follows = (place == country) != (asked.word == "far from") and not of_the_whole

    def moved(things: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(other if thing == place else thing for thing in things)

    return replace(
        clause,
        atoms=[atom._replace(things=moved(atom.things)) for atom in clause.atoms],
        traits=[trait._replace(things=moved(trait.things)) for trait in clause.traits]
        + [Trait("region", asked.things)] * (not follows),
    )


def _affirmed(scene: Scene) -> list[Atom]:
    return [
        atom for clause in scene.clauses if not clause.negated for atom in clause.atoms if not atom.denied
    ]


def _named(scene: Scene, atom: Atom) -> bool:
    return all(scene.things[thing].named for thing in atom.things)
