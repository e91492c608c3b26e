"""What the store says of one noun itself, before anything is inherited."""

from contextlib import suppress
from typing import NamedTuple

from ...core.errors import InputError
from ...core.records import Fact
from ...core.vocabulary import excludes
from ..aggregation import LIKELY
from ..lexicon import Lexicon
from ..starter_files import STARTER
from .properties import AS_STATE, DENIED, NO, YES
from .statements import Range, read_measure

_USUAL_STATE = 0.95


class Entry(NamedTuple):
    name: str
    materials: dict[str, float]
    """Likeliest first."""
    parts: tuple[str, ...]
    properties: dict[str, float]
    measures: dict[str, Range]
    sources: frozenset[str]
    licenses: frozenset[str]


def entry_of(lexicon: Lexicon, noun: str) -> Entry:
    # Of two equally likely measures, a user's own comes before the starter's.
    facts = sorted(lexicon.facts_about(noun), key=lambda f: (-f.probability, f.sources == (STARTER.name,)))
    measures: dict[str, Range] = {}
    for fact in facts:
        if fact.relation == "has_measure" and fact.probability >= LIKELY:
            with suppress(InputError):  # claims loaded from Python are not checked
                measures.setdefault(fact.attribute, read_measure(fact.attribute, fact.value))
    return Entry(
        noun,
        {fact.value: fact.probability for fact in facts if fact.relation == "made_of"},
        tuple(fact.value for fact in facts if fact.relation == "has_part" and fact.probability >= LIKELY),
        _given_by_states(facts) | _properties(facts),
        measures,
        frozenset(source for fact in facts for source in fact.sources),
        frozenset(name for fact in facts for name in fact.licenses),
    )


def state_properties(attribute: str, value: str) -> dict[str, float]:
    """What is solid is not liquid."""
    return {
        name: _USUAL_STATE if value == named else DENIED
        for name, (of, named) in AS_STATE.items()
        if of == attribute and (value == named or excludes(attribute, value, named))
    }


def _given_by_states(facts: list[Fact]) -> dict[str, float]:
    found: dict[str, float] = {}
    for fact in reversed(facts):
        if fact.relation == "has_state" and fact.probability >= LIKELY:
            found |= state_properties(fact.attribute, fact.value)
    return found


def _properties(facts: list[Fact]) -> dict[str, float]:
    said = {(f.attribute, f.value): f.probability for f in facts if f.relation == "has_property"}
    found: dict[str, float] = {}
    for name, _ in said:
        has, lacks = said.get((name, YES)), said.get((name, NO))
        found[name] = round(has / (has + lacks) if has and lacks else has or 1 - (lacks or 0), 4)
    return found
