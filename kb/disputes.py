"""Where sources or workers disagree most."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from ..core.errors import InputError
from ..core.records import Claim, Fact
from ..core.vocabulary import excludes
from .fact_words import Quote, quote_of, statement_of
from .knowledge import Knowledge
from .rows import fact_from
from .schema import FACT_COLUMNS, FACT_KEY

MAX_DISPUTES = 1_000
QUOTES = 5

_OPPOSED = f"SELECT {FACT_COLUMNS} FROM facts WHERE against AND support ORDER BY {FACT_KEY}"
_NAMED = """SELECT 1 FROM loads WHERE name = ?1
    UNION ALL SELECT 1 FROM claims WHERE source = ?1 AND source != load"""


@dataclass(frozen=True)
class Party:
    """One side of a dispute."""

    votes: int
    sources: list[str]
    evidence: list[Quote]
    """Up to five claims."""


@dataclass(frozen=True)
class Dispute:
    verb: str
    """Empty for a thing."""
    noun: str
    fact: str
    """Of the facts at odds, the likeliest."""
    probability: float
    score: float
    """The smaller side's votes, times its size relative to the larger: 3 for 3 to 3, 0.25 for 1 to 4."""
    support: Party
    against: Party


@dataclass(frozen=True)
class Disputes:
    total: int
    disputes: list[Dispute]
    """The highest scores first."""


def disputes(kb: Knowledge, source: str | None = None, limit: int = 20) -> Disputes:
    """The facts on which sources or workers disagree most, with the evidence of both sides.

    With `source`, only those in which that source takes a side. What was overruled is settled.
    """
    if not 0 <= limit <= MAX_DISPUTES:
        raise InputError(f"the limit must be from 0 to {MAX_DISPUTES:,}")
    total = 0

    def counted() -> Iterator[Dispute]:
        nonlocal total
        for dispute in _disputes(kb):
            if source is None or source in dispute.support.sources + dispute.against.sources:
                total += 1
                yield dispute

    with kb.store.snapshot() as connection:
        if source is not None and not connection.execute(_NAMED, (source,)).fetchone():
            raise InputError(f"the store has no source '{source}'; see 'ensue sources'")
        ranked = heapq.nlargest(limit or 1, counted(), key=lambda dispute: dispute.score)
    return Disputes(total, ranked[:limit])


def _disputes(kb: Knowledge) -> Iterator[Dispute]:
    facts = map(fact_from, kb.store.connection().execute(_OPPOSED))
    for (verb, noun), group in groupby(facts, lambda fact: fact[:2]):
        rulings = {claim[2:5] for claim in kb.store.claims(verb, noun) if claim.stance == "overrules"}
        heard: set[frozenset[int]] = set()
        for fact in sorted(group, key=lambda fact: -fact.probability):
            # "Wet" against "dry" is the same dispute as "dry" against "wet".
            if fact[2:5] in rulings or any(evidence.issuperset(fact.evidence) for evidence in heard):
                continue
            heard.add(frozenset(fact.evidence))
            claims = kb.store.claims_by_id(fact.evidence)
            if any(claim.noun == noun for claim in claims):  # else it is the sense's, and listed there
                yield _dispute(fact, claims)


def _dispute(fact: Fact, claims: list[Claim]) -> Dispute:
    fewer, more = sorted((fact.support, fact.against))
    return Dispute(
        *(fact.verb, fact.noun, statement_of(*fact[2:8]), fact.probability, round(fewer * fewer / more, 4)),
        support=_party(fact.support, [claim for claim in claims if not _opposes(claim, fact)]),
        against=_party(fact.against, [claim for claim in claims if _opposes(claim, fact)]),
    )


def _opposes(claim: Claim, fact: Fact) -> bool:
    if claim.stance == "denies" or claim.relation != fact.relation:
        return True
    return bool(fact.attribute) and excludes(fact.attribute, claim.value, fact.value)


def _party(votes: int, claims: list[Claim]) -> Party:
    return Party(votes, sorted({claim.source for claim in claims}), list(map(quote_of, claims[:QUOTES])))
