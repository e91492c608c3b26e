"""Which of a noisy source's statements about things to keep. None may make a described thing worse."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...core.records import Claim
from ...kb.aggregation import LIKELY
from ...kb.things import Description, describe
from ...kb.things.entries import Entry, entry_of
from ...kb.things.properties import AS_STATE, BY_MEASURE, OF_MATERIAL, YES
from ..reading import Reading
from .terms import Noun, Nouns

NOT_PHYSICAL = "it is not about a physical thing, or about another sense of the word"
KNOWN = "the thing already has this from its kinds or materials"
AT_ODDS = "the store describes the thing otherwise"

DOUBTFUL = 0.4
"""The confidence of a statement that is kept as evidence, but is not believed by itself."""
_UNSURE = 0.3
"""A source may tip a property to which the store gives this chance."""
_ALIKE_MASS = 4
_LASTING_STATES = ("liquid", "edible", "fixed")


class Statement(NamedTuple):
    noun: Noun
    claim: Claim
    other: Noun | None = None
    """The kind or the part."""


class Screen:
    """Collects a file's statements, since one may show that the noun of another is a thing."""

    def __init__(self, reading: Reading) -> None:
        self.nouns = Nouns(reading.words)
        self._reading, self._words = reading, reading.words
        self._statements: defaultdict[str, list[Statement]] = defaultdict(list)
        self._kinds: dict[str, Description] = {}
        """The nearest kind in the store of each noun that this file places."""

    def add(self, noun: Noun, claim: Claim, other: Noun | None = None) -> None:
        self._statements[noun.name].append(Statement(noun, claim._replace(noun=noun.name), other))

    def claims(self) -> Iterator[Claim]:
        placing = self._place()
        for statements in self._statements.values():
            own = entry_of(self._words, statements[0].noun.name)
            for statement in statements:
                why = placing.get(statement) if statement in placing else self._objection(statement, own)
                yield from self._reading.skip(why) if why else self._reading.kept([self._weighed(statement)])

    def _place(self) -> dict[Statement, str]:
        """Any objection to each kind. A noun is placed once, under nouns placed before it: so no circles."""
        waiting: defaultdict[str, list[Statement]] = defaultdict(list)
        objections: dict[Statement, str] = {}
        ready: list[Statement] = []
        for statement in (each for found in self._statements.values() for each in found):
            noun, claim, kind = statement
            if claim.relation == "is_a" and kind and claim.stance == "asserts":
                objections[statement] = NOT_PHYSICAL
                (ready if kind.standing == "listed" else waiting[kind.name]).append(statement)
            elif claim.relation == "made_of" and noun.standing == "new" and claim.stance == "asserts":
                self._kinds.setdefault(noun.name, noun.thing)
        is_kind = {kind.name for _, _, kind in objections if kind}
        placed: set[str] = set()
        for is_last in (False, True):
            while ready:
                by_noun: defaultdict[str, list[Statement]] = defaultdict(list)
                for statement in ready:
                    by_noun[statement.noun.name].append(statement)
                for name, statements in by_noun.items():
                    objections |= dict.fromkeys(statements, AT_ODDS)
                    if name not in placed:
                        objections |= self._choose_kinds(statements, name in is_kind)
                new = {each.noun.name for each in ready if not objections[each]} - placed
                placed |= new
                ready = [statement for name in sorted(new) for statement in waiting.pop(name, ())]
            if not is_last:  # kinds that are known only by their material
                roots = sorted(self._kinds.keys() - placed)
                placed.update(roots)
                ready = [statement for name in roots for statement in waiting.pop(name, ())]
        return objections

    def _choose_kinds(self, statements: list[Statement], is_kind: bool) -> dict[Statement, str]:
        """Of a word with several senses, the one that the source is surest of; if there is a tie, none."""
        kinds = {
            each: self._kinds.get(each.other.name, each.other.thing) for each in statements if each.other
        }
        found = {
            each: AT_ODDS
            if each.noun.standing == "listed" and each.claim.value != kind.noun  # the kind is the file's own
            else self._kind_objection(each.noun, kind, is_kind)
            for each, kind in kinds.items()
        }
        fitting = [each for each in statements if not found[each]]
        if not fitting or fitting[0].noun.standing == "listed":
            return found
        best = max(fitting, key=lambda each: (each.claim.confidence, len(kinds[each].kinds), each.claim))
        rivals = [each for each in fitting if not self._share_a_domain(kinds[each], kinds[best])]
        if any(each.claim.confidence == best.claim.confidence for each in rivals):
            rivals = fitting
        else:
            self._kinds[best.noun.name] = kinds[best]
        return found | dict.fromkeys(rivals, AT_ODDS)

    def _kind_objection(self, noun: Noun, kind: Description, is_kind: bool) -> str:
        thing = noun.thing
        if noun.standing == "listed":
            if thing.is_a(kind.noun):
                return "" if thing.kinds[1:2] == (kind.noun,) else KNOWN
            is_free = not is_kind and not self.nouns.has_members(noun.name)
            return "" if is_free and _is_sibling(thing, kind) else AT_ODDS
        if kind.is_a("person") or kind.is_a("place"):  # most are proper names
            return KNOWN if thing.is_a(kind.noun) else NOT_PHYSICAL
        if noun.domains and noun.domains.isdisjoint(self.nouns.domains(kind)):
            return NOT_PHYSICAL
        if noun.standing == "new":
            return ""
        if self._words.in_class(kind.noun, "noun", "other in wordnet") and kind.is_a("artifact"):
            return NOT_PHYSICAL  # a sextant is an instrument, but not a musical one
        # What stands in for the noun is lost to it, so only a narrow kind will do.
        stand_in = self._words.names(thing.name.entry)[-1]
        if kind.is_a(stand_in):
            return "" if kind.mass_kg or thing.name.modifiers or kind.kinds[0] != stand_in else KNOWN
        if thing.is_a(kind.noun):
            return KNOWN
        return "" if kind.mass_kg and not thing.mass_kg else AT_ODDS

    def _objection(self, statement: Statement, own: Entry) -> str:
        noun, claim, other = statement
        is_placed_here = noun.standing != "listed" and noun.name in self._kinds
        thing = self._kinds[noun.name] if is_placed_here else noun.thing
        is_unknown = noun.standing == "new" or (is_placed_here and not noun.thing.name.modifiers)
        if claim.stance == "denies":
            held = (*thing.kinds, *thing.materials, *thing.parts)
            return "" if is_unknown or claim.value not in held else AT_ODDS
        match claim.relation:
            case "made_of":
                return "" if is_unknown else self._material_objection(noun, claim.value, own)
            case "has_part" if other:
                return self._part_objection(noun, thing, other, own)
            case "has_property":
                return self._property_objection(noun, thing, claim)
            case "has_measure":
                return self._mass_objection(noun, thing, float(claim.value))
            case _:
                return ""

    def _mass_objection(self, noun: Noun, thing: Description, mass: float) -> str:
        if noun.standing == "listed" and thing.mass_kg:
            return KNOWN
        low, high = thing.mass_kg or (mass, mass)
        is_vague = self.nouns.has_members(noun.name) or thing.states.get("mobility") == "fixed"
        return AT_ODDS if is_vague or not low / _ALIKE_MASS <= mass <= high * _ALIKE_MASS else ""

    def _material_objection(self, noun: Noun, material: str, own: Entry) -> str:
        usual = list(noun.thing.materials)
        if not usual or list(own.materials)[:1] == [material]:
            return ""
        stuffs = [describe(self._words, name) for name in usual]
        if any(stuff.is_a(material) or material in stuff.materials for stuff in stuffs):
            return KNOWN
        is_only_guessed = noun.standing == "placed" and not noun.thing.name.modifiers
        return "" if is_only_guessed and "artifact" in noun.domains else AT_ODDS

    def _part_objection(self, noun: Noun, thing: Description, part: Noun, own: Entry) -> str:
        if part.name in own.parts:
            return ""
        if part.name in thing.parts or part.name in thing.kinds:
            return KNOWN
        wholes = [describe(self._words, whole) for whole in self.nouns.wholes(part.name)]
        is_placed_here = part.standing == "new" and part.name in self._kinds
        if not thing.kinds[1:] or (is_placed_here and (own.parts or noun.standing == "new")):
            return "" if wholes or part.standing == "listed" or is_placed_here else NOT_PHYSICAL
        is_organ = "animal" in self.nouns.domains(thing) and "body" in part.domains
        if not is_organ and not any(self._share_a_domain(whole, thing) for whole in wholes):
            return NOT_PHYSICAL
        if noun.standing == "new":
            return ""
        near = {kind for kind in thing.kinds if len(self._words.kinds(kind)) > 2}
        hides_others = not own.parts and (
            thing.parts or (self.nouns.has_members(noun.name) and not thing.mass_kg)
        )
        is_usual = is_organ or any(near.intersection(whole.kinds) for whole in wholes)
        return "" if is_usual and not hides_others else AT_ODDS

    def _property_objection(self, noun: Noun, thing: Description, claim: Claim) -> str:
        name, belief = claim.attribute, thing.belief(claim.attribute)
        chance = belief and (belief.probability if claim.value == YES else 1 - belief.probability)
        if chance is not None and chance >= LIKELY and noun.standing != "new":
            facts = self._words.facts_about(noun.name)  # a weaker claim on the noun would hide a surer one
            return "" if any((f.relation, f.attribute) == ("has_property", name) for f in facts) else KNOWN
        if name in BY_MEASURE or (name in AS_STATE and name not in _LASTING_STATES):  # a big ant, a hot day
            return "" if noun.standing == "new" and (chance is None or chance >= LIKELY) else AT_ODDS
        if noun.standing == "new":
            return ""
        if self.nouns.has_members(noun.name):
            return AT_ODDS
        if belief is None or chance is None or chance >= _UNSURE:
            return ""
        if noun.standing == "placed" and claim.value != YES:  # an emu is a bird that does not fly
            return ""
        is_unspoken = belief.basis == "unstated" and name in OF_MATERIAL and name not in AS_STATE
        return "" if is_unspoken and not noun.domains & {"animal", "person"} else AT_ODDS

    def _weighed(self, statement: Statement) -> Claim:
        """A bare verb makes a tool of a thing, in plans and rules. One voice is not enough for that."""
        noun, claim, _ = statement
        if claim.relation != "used_for":
            return claim
        if claim.value in self._words.uses(noun.name):  # agreeing must not lower what it inherits
            facts = (fact for kind in self._words.kinds(noun.name) for fact in self._words.facts_about(kind))
            usual = next(fact for fact in facts if (fact.relation, fact.value) == ("used_for", claim.value))
            return claim if usual.noun == noun.name else claim._replace(confidence=usual.probability)
        is_bare = noun.standing == "listed" and self._words.is_verb(claim.value)
        return claim._replace(confidence=min(claim.confidence, DOUBTFUL)) if is_bare else claim

    def _share_a_domain(self, first: Description, second: Description) -> bool:
        ours, theirs = self.nouns.domains(first), self.nouns.domains(second)
        return ours == theirs or not ours.isdisjoint(theirs)


def _is_sibling(thing: Description, kind: Description) -> bool:
    """Whether the kind is so like the thing, as a dumpling is like a gyoza, that it would change nothing."""
    if not (thing.mass_kg and kind.mass_kg) or kind.is_a(thing.noun):
        return False
    ratio = math.sqrt(math.prod(thing.mass_kg) / math.prod(kind.mass_kg))
    return (
        set(kind.kinds[1:]) <= set(thing.kinds)
        and 1 / _ALIKE_MASS < ratio < _ALIKE_MASS
        and list(thing.materials)[:1] == list(kind.materials)[:1]
        and _likely(kind) == _likely(thing)
        and set(thing.lexicon.uses(kind.noun)) <= set(thing.lexicon.uses(thing.noun))
        and kind.states.items() <= thing.states.items()
    )


def _likely(thing: Description) -> set[str]:
    return {name for name in thing.suggested_properties() if (thing.probability(name) or 0) >= LIKELY}
