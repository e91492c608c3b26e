"""From two stores' beliefs about a subject to the facts gained, lost, reversed and changed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ...core.records import Claim
from ...core.vocabulary import excludes
from ..aggregation import LIKELY
from ..changes import Subject
from ..fact_words import Quote, quote_of, statement_of
from ..knowledge import Knowledge
from .beliefs import CANNOT_BE_DONE, Belief, Beliefs, Key, belief_in

Kind = Literal["gained", "lost", "reversed", "changed"]

SMALLEST_CHANGE = 0.05
QUOTES = 3

_STATES = ("causes", "requires", "has_state", "has_property", "inferred_causes", "inferred_requires")


@dataclass(frozen=True)
class Side:
    """A fact as one of the two stores has it."""

    fact: str
    probability: float
    reason: str
    """The sense, kind or rule that it comes from, if any."""
    sources: list[str]
    support: int
    against: int
    voters: int
    evidence: list[Quote]
    """Up to three claims, first those that the other store lacks."""


@dataclass(frozen=True)
class Change:
    kind: Kind
    verb: str
    """Empty for a thing or a word."""
    noun: str
    relation: str
    size: float
    """How far the probability moved; of a reversal, the fall and the rise together."""
    before: Side
    after: Side


class Shift(NamedTuple):
    """A change whose evidence has not been read yet."""

    kind: Kind
    subject: Subject
    size: float
    keys: tuple[Key, Key]
    beliefs: tuple[Belief, Belief]


def is_untyped(key: Key) -> bool:
    return key.relation in _STATES and not key.attribute


def shifts(subject: Subject, before: Beliefs, after: Beliefs) -> Iterator[Shift]:
    moved: dict[Key, Shift] = {}
    for key in sorted(before.keys() | after.keys()):
        if is_untyped(key):
            continue
        old, new = belief_in(key, before), belief_in(key, after)
        size = round(abs(new.probability - old.probability), 4)
        was_likely, is_likely = old.probability >= LIKELY, new.probability >= LIKELY
        if was_likely != is_likely:
            moved[key] = Shift("gained" if is_likely else "lost", subject, size, (key, key), (old, new))
        elif size >= SMALLEST_CHANGE and (is_likely or key != CANNOT_BE_DONE):
            moved[key] = Shift("changed", subject, size, (key, key), (old, new))
    for old_key, lost in [item for item in moved.items() if item[1].kind == "lost"]:
        opposites = (key for key, each in moved.items() if each.kind == "gained" and _opposes(old_key, key))
        if new_key := next(opposites, None):
            gained = moved.pop(new_key)
            size, beliefs = round(lost.size + gained.size, 4), (lost.beliefs[0], gained.beliefs[1])
            moved[old_key] = Shift("reversed", subject, size, (old_key, new_key), beliefs)
    return iter(moved.values())


def with_evidence(shift: Shift, before: Knowledge, after: Knowledge) -> Change:
    (old_key, new_key), (old, new) = shift.keys, shift.beliefs
    old_claims, new_claims = _claims(before, old), _claims(after, new)
    sides = _side(old_key, old, old_claims, new_claims), _side(new_key, new, new_claims, old_claims)
    return Change(shift.kind, *shift.subject, new_key.relation, shift.size, *sides)


def _opposes(first: Key, second: Key) -> bool:
    is_rival = first.relation in _STATES and first._replace(value=second.value) == second
    return is_rival and excludes(first.attribute, first.value, second.value)


def _claims(kb: Knowledge, belief: Belief) -> list[Claim]:
    return kb.store.claims_by_id(belief.fact.evidence) if belief.fact else []


def _side(key: Key, belief: Belief, claims: list[Claim], others: list[Claim]) -> Side:
    fact, shared = belief.fact, set(others)
    quotes = [quote_of(claim) for claim in sorted(claims, key=shared.__contains__)[:QUOTES]]
    sources = list(fact.sources) if fact else []
    votes = (fact.support, fact.against, fact.voters) if fact else (0, 0, 0)
    return Side(statement_of(*key), belief.probability, belief.reason, sources, *votes, quotes)
