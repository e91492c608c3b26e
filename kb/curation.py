"""A user's corrections, kept as claims of their own source so that they outlast every reload."""

from typing import TYPE_CHECKING

from ..core.errors import InputError
from ..core.records import Claim, Source
from .actions import read_action
from .effects import action_facts
from .statements import read_statement

if TYPE_CHECKING:
    from .knowledge_base import KnowledgeBase

CURATION = Source("curation", credit="Corrections made in this store")


def overrule(
    kb: "KnowledgeBase", action: str, statement: str, probability: float = 0.0, requirement: bool = False
) -> None:
    """Set one fact's probability whatever its claims say; 0 removes the fact."""
    if not 0 <= probability <= 1:
        raise InputError("the probability must be between 0 and 1")
    with kb.store.writing():
        read = read_action(action, kb.lexicon)
        if read is None or not kb.lexicon.is_verb(read.verb):
            raise InputError(f"the store knows no verb in '{action}'; load it with 'ensue ingest knowledge'")
        noun = read.nouns[0] if read.nouns else ""
        facts = action_facts(kb, read.verb, noun)
        if facts.basis == "stated":
            noun = facts.facts[0].noun  # the name under which the store has it
        relation = "requires" if requirement else "causes"
        ruling = read_statement(statement, relation, kb.lexicon.attributes())._replace(
            verb=read.verb,
            noun=noun,
            stance="overrules",
            confidence=probability,
            contributor=_next_ruling(kb, read.verb, noun),
            general=kb.lexicon.sense(read.verb, noun) == noun,
        )
        earlier = kb.store.claims_of(CURATION.name)
        rulings = _placed(
            ruling, [fact[2:8] for fact in facts.facts] + [c[2:8] for c in earlier if c[:2] == ruling[:2]]
        )
        if not rulings and probability == 0:
            raise InputError(f"'{action}' has no fact '{statement}'; see 'ensue effects'")
        rulings = rulings or [ruling]
        replaced = {claim[:8] for claim in rulings}
        kb.store.load(CURATION, [claim for claim in earlier if claim[:8] not in replaced] + rulings)


def _next_ruling(kb: "KnowledgeBase", verb: str, noun: str) -> str:
    """Rulings are numbered and the last wins, also over an earlier one that came back in a dump."""
    names = (claim.contributor for claim in kb.store.claims(verb, noun) if claim.stance == "overrules")
    numbers = (int(name[-6:]) for name in names if name[-6:].isdecimal())
    return f"ruling {max(numbers, default=0) + 1:06}"


def _placed(ruling: Claim, known: list[tuple[str, ...]]) -> list[Claim]:
    """The ruling for each known fact that it names; a place or condition left out matches any."""
    return [
        ruling._replace(place=place, when=when)
        for *state, place, when in dict.fromkeys(known)
        if tuple(state) == ruling[2:6] and ruling.place in ("", place) and ruling.when in ("", when)
    ]
