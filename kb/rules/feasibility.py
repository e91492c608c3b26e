"""Whether an action can be done with these things, and what stands in its way."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..aggregation import LIKELY
from ..things import Description
from .outcome import Reason
from .pair_claims import PairClaims
from .results import Firing
from .tuning import Tuning

_PATIENT = frozenset(["patient"])


class Feasibility(NamedTuple):
    probability: float
    obstacle: str = ""
    roles: frozenset[str] = frozenset()
    reason: Reason | None = None


def feasibility(firings: Iterable[Firing], pair: PairClaims, tuning: Tuning) -> Feasibility:
    """Each unmet need is a separate chance to fail. One about unknown things is taken as met."""
    failures: dict[str, tuple[float, Firing]] = {}
    for firing in firings:
        rule, situation = firing.rule, firing.situation
        if rule.needs is None or not (applies := situation.bounds(rule.condition)[0]):
            continue
        failure = tuning.possible(applies) * (1 - tuning.possible(situation.bounds(rule.needs)[1]))
        if rule.needed_roles == _PATIENT and pair.done >= LIKELY:
            failure *= 1 - pair.done
        failures[rule.name] = failure * rule.certainty, firing
    probability = tuning.usual
    for failure, _ in failures.values():
        probability *= 1 - failure
    if objection := pair.objection:
        probability *= 1 - objection.probability
    probability = round(probability, 4)
    if probability >= LIKELY:
        return Feasibility(probability)
    failure, firing = max(failures.values(), key=lambda each: each[0], default=(0.0, None))
    if firing is None or (objection and objection.probability > failure):
        said = objection and (objection.text or f"it cannot be done, by {', '.join(objection.sources)}")
        return Feasibility(probability, said or "it cannot be done", _PATIENT)
    rule, situation = firing.rule, firing.situation
    return Feasibility(
        probability,
        _worded(rule.obstacle, situation.things),
        frozenset(map(firing.role, rule.needed_roles)),
        Reason(rule.name, tuple(dict.fromkeys(situation.grounds(rule.needs, holds=False)))),
    )


def _worded(obstacle: str, things: Mapping[str, Description]) -> str:
    return re.sub(r"{(\w+)}", lambda role: _named(things.get(role[1])) or f"the {role[1]}", obstacle)


def _named(thing: Description | None) -> str:
    if thing is None:
        return ""
    words = " ".join((*thing.modifiers.understood, thing.noun))
    if thing.is_a("substance"):
        return words
    return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"
