"""What a noun has from its kinds and materials, as facts, so that a query need not work it out."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence, Set

from ...core.records import Fact, Relation
from ...language.lexicon.wordnet_words import wider_nouns
from ..aggregation import LIKELY
from ..lexicon import ABSTRACT, Lexicon
from ..statements import CURATED_CONFIDENCE
from .description import Description, describe
from .properties import YES
from .statements import range_text

_LINKS = """SELECT noun, relation, value FROM facts
    WHERE verb = '' AND relation IN ('is_a', 'same_as', 'made_of')"""
_UNSTATED = "", "", "", False, False, False, False
"""A fact's fields from `place` to `stated`."""


def inherited_facts(lexicon: Lexicon, noun: str, own: Sequence[Fact]) -> list[Fact]:
    """Its materials, parts, measures and likely properties, but for those that `own` states."""
    if not noun or all(fact.relation == "has_feature" for fact in own):
        return []
    thing = describe(lexicon, noun)
    stated = {(fact.relation, fact.attribute) for fact in own}
    credit = thing.sources, thing.licenses
    return [
        Fact("", noun, relation, "", attribute, value, *_UNSTATED, probability, "", *credit, 0, 0, 0, ())
        for relation, attribute, value, probability in _described(thing)
        if (relation, attribute) not in stated
    ]


def _described(thing: Description) -> Iterator[tuple[Relation, str, str, float]]:
    hardness = None if thing.hardness is None else (thing.hardness, thing.hardness)
    for name, amounts in (("hardness", hardness), ("mass", thing.mass_kg), ("size", thing.size_m)):
        if amounts:
            yield "has_measure", name, range_text(amounts), CURATED_CONFIDENCE
    for part in thing.parts:
        yield "has_part", "", part, CURATED_CONFIDENCE
    for name in sorted(thing.suggested_properties()):
        if (probability := thing.probability(name) or 0) >= LIKELY:
            yield "has_property", name, YES, probability
    for material, probability in thing.materials.items():
        yield "made_of", "", material, probability


def heirs(connection: sqlite3.Connection, nouns: Set[str]) -> set[str]:
    """The nouns, and every listed noun that may inherit from one of them."""
    listed = set(Lexicon(lambda: connection).things())
    below: defaultdict[str, set[str]] = defaultdict(set)
    frontier, kindless = set(nouns), listed - {"thing", ABSTRACT}
    for noun, relation, value in connection.execute(_LINKS):
        below[value].add(noun)
        if relation != "made_of":
            kindless.discard(noun)
        if relation == "made_of" and value not in listed:  # it may stand for any entry, by WordNet
            frontier.add(noun)
    frontier.update(noun for noun in kindless if wider_nouns(noun.rpartition(" ")[2]))  # so may these
    for noun in listed.union(below):
        while head := noun.partition(" ")[2]:
            below[head].add(noun)
            noun = head
    found = set[str]()
    while frontier:
        found |= frontier
        frontier = {heir for noun in frontier for heir in below.get(noun, ())} - found
    return found & (listed | nouns)
