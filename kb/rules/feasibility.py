"""Whether an action can be done with these things, and what stands in its way."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ...core.records import Fact
from ...core.vocabulary import excludes
from ..aggregation import LIKELY
from ..starter_files import STARTER
from ..things import Description
from .conditions import Situation
from .outcome import Reason
from .pair_claims import PairClaims
from .results import Firing
from .tuning import TUNING

_PATIENT = frozenset(["patient"])
_UNOPPOSED = 0.98
_LASTING = ("solidity", "edibility", "mobility")
"""Attributes whose usual value is not simply put right before acting, as a shut door is opened."""


class Feasibility(NamedTuple):
    probability: float
    obstacle: str = ""
    roles: frozenset[str] = frozenset()
    reason: Reason | None = None


class _Failure(NamedTuple):
    probability: float
    obstacle: str
    roles: frozenset[str]
    firing: Firing | None = None


def feasibility(
    situation: Situation, firings: Iterable[Firing], facts: Iterable[Fact], pair: PairClaims
) -> Feasibility:
    """Each unmet need is a separate chance to fail. One about unknown things is taken as met."""
    failures = [*_unmet_needs(firings, pair), *_unmet_requirements(facts, situation.things)]
    if said := pair.objection:
        obstacle = said.text or f"it cannot be done, by {', '.join(said.sources)}"
        failures.append(_Failure(said.probability, obstacle, _PATIENT))
    probability = _UNOPPOSED * math.prod(1 - failure.probability for failure in failures)
    if not situation.assumed:
        probability = TUNING.with_agent(probability)
    if (probability := round(probability, 5)) >= LIKELY:
        return Feasibility(probability)
    _, obstacle, roles, firing = max(failures, key=lambda failure: failure.probability)
    if firing is None:
        return Feasibility(probability, obstacle, roles)
    because = dict.fromkeys(firing.situation.grounds(firing.rule.needs, holds=False))
    obstacle = _worded(obstacle, firing.situation.things)
    return Feasibility(probability, obstacle, roles, Reason(firing.rule.name, tuple(because)))


def _unmet_needs(firings: Iterable[Firing], pair: PairClaims) -> Iterator[_Failure]:
    for firing in {firing.rule: firing for firing in firings if firing.rule.needs}.values():
        rule, situation = firing.rule, firing.situation
        if not (applies := situation.bounds(rule.condition)[0]):
            continue
        unmet = TUNING.possible(applies) * (1 - TUNING.possible(situation.bounds(rule.needs)[1]))
        if unmet and rule.is_about_patient_alone(situation.things.keys() - {situation.assumed}):
            unmet *= 1 - pair.done
        if unmet:
            roles = frozenset(map(firing.role, rule.needed_roles))
            yield _Failure(unmet * rule.certainty, rule.obstacle, roles, firing)


def _unmet_requirements(facts: Iterable[Fact], things: Mapping[str, Description]) -> Iterator[_Failure]:
    """A user's verb that needs a liquid, given a rock. The starter's verbs have rules for this."""
    for fact in facts:
        is_hard = fact.relation == "requires" and fact.hard and fact.attribute in _LASTING
        if is_hard and STARTER.name not in fact.sources and (thing := things.get(fact.role)):
            usual = thing.states.get(fact.attribute)
            if usual and excludes(fact.attribute, usual, fact.value):
                yield _Failure(fact.probability, f"{_named(thing)} is {usual}", frozenset([fact.role]))


def _worded(obstacle: str, things: Mapping[str, Description]) -> str:
    return re.sub(r"{(\w+)}", lambda role: _named(things.get(role[1])) or f"the {role[1]}", obstacle)


def _named(thing: Description | None) -> str:
    if thing is None:
        return ""
    words = " ".join((*thing.modifiers.understood, thing.noun))
    if thing.is_a("substance"):
        return f"the {words}"
    return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"
