"""What a store answers about one subject: its own facts, with what it inherits and what the rules add."""

from collections.abc import Collection
from typing import NamedTuple

from ...core.records import IMPOSSIBLE, INFERRED, Fact
from ...core.vocabulary import implies
from ..action_facts import action_facts
from ..aggregation import LIKELY
from ..changes import Subject
from ..knowledge import Knowledge
from ..rules import judge
from ..things import describe
from ..things.properties import NO, YES


class Key(NamedTuple):
    """What identifies a fact of a given subject."""

    relation: str
    role: str = ""
    attribute: str = ""
    value: str = ""
    place: str = ""
    when: str = ""


class Belief(NamedTuple):
    probability: float
    fact: Fact | None = None
    reason: str = ""
    """Where it comes from, if not from the subject's own claims alone."""


Beliefs = dict[Key, Belief]

CANNOT_BE_DONE = Key("no_effect", value=IMPOSSIBLE)


def beliefs_of(before: Knowledge, after: Knowledge, subject: Subject) -> tuple[Beliefs, Beliefs]:
    """For each store. No model is loaded, so guesses from the embeddings are left out."""
    verb, noun = subject
    if verb:
        return _of_action(before, verb, noun), _of_action(after, verb, noun)
    mentioned = {Key(*claim[2:8]) for kb in (before, after) for claim in kb.store.claims("", noun)}
    return _of_thing(before, noun, mentioned), _of_thing(after, noun, mentioned)


def belief_in(key: Key, beliefs: Beliefs) -> Belief:
    """A fact that was taken in by a more exact one still holds: what is in pieces has changed in pieces."""
    if key in beliefs:
        return beliefs[key]
    exacter = (
        belief
        for other, belief in beliefs.items()
        if key.attribute and other[:3] == key[:3] and other.when == key.when
        if key.place in ("", other.place) and implies(key.attribute, other.value, key.value)
    )
    return max(exacter, key=lambda belief: belief.probability, default=Belief(0.0))


def _of_action(kb: Knowledge, verb: str, noun: str) -> Beliefs:
    found = action_facts(kb, verb, noun)
    outcome = judge(kb, verb, {"patient": describe(kb.lexicon, noun)} if noun else {}, facts=found.facts)
    inherited = f"inferred from {', '.join(found.inferred_from[:3])}" * bool(found.inferred_from)
    beliefs: Beliefs = {}
    for fact in sorted(outcome.facts, key=lambda fact: fact.probability):
        rule = outcome.reasons.get(fact[3:7]) if fact.relation == "causes" else None
        beliefs[Key(*fact[2:8])] = Belief(fact.probability, fact, f"rule {rule.rule}" if rule else inherited)
    objection = beliefs.pop(CANNOT_BE_DONE, Belief(0.0))
    if outcome.feasibility is not None:
        beliefs[CANNOT_BE_DONE] = Belief(round(1 - outcome.feasibility, 4), objection.fact, outcome.obstacle)
    written = (fact for fact in kb.store.facts(verb, noun, inferred=True) if fact.relation in INFERRED)
    return beliefs | {Key(*fact[2:8]): Belief(fact.probability, fact) for fact in written}


def _of_thing(kb: Knowledge, noun: str, mentioned: Collection[Key]) -> Beliefs:
    """Of all that it inherits, only what either store says of this very noun is looked at."""
    own = {Key(*fact[2:8]): Belief(fact.probability, fact) for fact in kb.store.facts("", noun)}
    if all(key.relation in ("has_feature", "has_value") for key in mentioned):
        return own
    beliefs = _inherited(kb, noun, mentioned) | {k: b for k, b in own.items() if k.relation != "has_property"}
    thing = describe(kb.lexicon, noun)
    for name in {key.attribute for key in mentioned if key.relation == "has_property"}:
        if (found := thing.belief(name)) and found.basis != "unstated":
            has = found.probability >= LIKELY
            key = Key("has_property", attribute=name, value=YES if has else NO)
            fact = own[key].fact if key in own else None
            probability = found.probability if has else round(1 - found.probability, 4)
            beliefs[key] = Belief(probability, fact, "" if fact else thing.reason(name))
    return beliefs


def _inherited(kb: Knowledge, noun: str, mentioned: Collection[Key]) -> Beliefs:
    lexicon, thing = kb.lexicon, describe(kb.lexicon, noun)
    topics = {(key.relation, key.attribute) for key in mentioned}
    measured: set[str] = set()
    found: Beliefs = {}
    for kind in thing.kinds:
        facts = [fact for fact in lexicon.facts_about(kind) if (fact.relation, fact.attribute) in topics]
        for fact in facts if kind != noun else ():
            match fact.relation:
                case "is_a":
                    holds = thing.is_a(fact.value)
                case "has_state":
                    holds = thing.states.get(fact.attribute) == fact.value
                case "used_for":
                    holds = fact.value in lexicon.uses(noun)
                case "made_of":
                    holds = fact.value in thing.materials
                case "has_part":
                    holds = fact.value in thing.parts
                case _:
                    holds = fact.relation == "has_measure" and fact.attribute not in measured
            # A new kind brings all the wider ones, and their uses, which would only repeat it.
            if holds and (fact.relation not in ("is_a", "used_for") or Key(*fact[2:8]) in mentioned):
                found.setdefault(Key(*fact[2:8]), Belief(fact.probability, fact, f"a kind of {kind}"))
        measured.update(fact.attribute for fact in facts if fact.relation == "has_measure")
    return found
