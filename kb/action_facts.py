"""The facts that hold for a verb and noun: their own, else their sense's, else those of like objects."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from ..core.records import IMPOSSIBLE, Fact
from .knowledge import Knowledge
from .lexicon import ABSTRACT, Lexicon
from .outvoting import is_outvoted

Basis = Literal["stated", "inferred", "unknown"]

_CACHED_ACTIONS = 1 << 12
_POOLED_PAIRS = 50
_POOLING_DISCOUNT = 0.85


class ActionFacts(NamedTuple):
    basis: Basis
    facts: Sequence[Fact] = ()
    inferred_from: tuple[str, ...] = ()
    """The senses or neighbouring actions that stood in."""
    physical: bool | None = None


def action_facts(kb: Knowledge, verb: str, noun: str) -> ActionFacts:
    """The facts that hold for a verb and noun lemma, from the store alone. No model is loaded."""
    lexicon, stored = kb.derived(_stored_facts)
    kind = lexicon.sense(verb, noun)
    sense = [fact for fact in stored(verb, kind) if fact.general] if kind is not None else []
    stand_in = (f"{verb} {kind}".strip(),) if sense else ()
    own = next(filter(None, (stored(verb, name) for name in lexicon.names(noun))), [])
    if own:
        facts = own + [
            fact for fact in sense if fact.relation in ("has_role", "no_effect") and kind != own[0].noun
        ]
        if sense and not any(
            fact.stated and (fact.attribute or fact.general or fact.relation == "no_effect") for fact in own
        ):
            return _judged("inferred", facts, stand_in)
        return _judged("stated", facts, ())
    if sense:
        return _judged("inferred", sense, stand_in)
    if lexicon.is_verb(verb) and lexicon.is_a(noun, ABSTRACT):
        return ActionFacts("inferred", (), (ABSTRACT,), physical=False)
    return _pooled(kb, verb, noun)


def _stored_facts(kb: Knowledge) -> tuple[Lexicon, Callable[[str, str], list[Fact]]]:
    """Most nouns share their verb's few senses, so those are read once."""
    return kb.lexicon, lru_cache(_CACHED_ACTIONS)(lambda verb, noun: list(kb.store.facts(verb, noun)))


def _pooled(kb: Knowledge, verb: str, noun: str) -> ActionFacts:
    """The average over the verb's other objects, those nearest in kind only."""
    lexicon = kb.lexicon
    query = "SELECT DISTINCT noun FROM facts WHERE verb = ? AND relation = 'causes' AND attribute != ''"
    others = [other for (other,) in kb.store.connection().execute(query, (verb,))]
    by_kind = ([other for other in others if lexicon.is_a(other, kind)] for kind in lexicon.kinds(noun))
    others = next(filter(None, by_kind), others)[:_POOLED_PAIRS]
    alike: defaultdict[tuple[str, ...], list[Fact]] = defaultdict(list)
    for other in others:
        for fact in (own := list(kb.store.facts(verb, other))):
            if (fact.attribute or fact.relation == "has_role") and not is_outvoted(fact, own):
                alike[fact[2:8]].append(fact)
    facts = [
        max(group, key=lambda fact: fact.probability)._replace(
            probability=round(_POOLING_DISCOUNT * sum(fact.probability for fact in group) / len(others), 4),
            text="",
            detail="",
        )
        for group in alike.values()
    ]
    return (
        _judged("inferred", facts, tuple(f"{verb} {other}".strip() for other in others))
        if facts
        else ActionFacts("unknown")
    )


def _judged(basis: Basis, facts: list[Fact], inferred_from: tuple[str, ...]) -> ActionFacts:
    facts = [fact for fact in facts if not (fact.against and is_outvoted(fact, facts))]

    def best(relation: str) -> float:
        likely = (
            f.probability
            for f in facts
            if f.relation == relation and (f.attribute or (relation == "no_effect" and f.value != IMPOSSIBLE))
        )
        return max(likely, default=0.0)

    changes, nothing = best("causes"), best("no_effect")
    return ActionFacts(basis, facts, inferred_from, changes >= nothing if changes or nothing else None)
