"""The states that a verb names: effects that the store has for it."""

from collections import defaultdict
from collections.abc import Sequence

from ...core.records import Claim
from ...core.vocabulary import CHANGED
from .state import State

Senses = dict[str, tuple[State, ...]]
"""A kind of thing ("" for any), with the states that a word names when it is said of one."""

MAIN_EFFECT = 0.8
"""The least probability of a main effect."""
_REMOVED_BELOW = 0.5
_SELECTIVE_SOURCE = "starter"
"""Most of its verbs tell a manner ("kick") and no result, so it lists those that name one."""


def verb_senses(
    claims: Sequence[Claim], names: Sequence[str], may_name: Sequence[str], listed: Senses
) -> Senses:
    """From a verb's effects and corrections, and its features `names`, `may name` and `state`."""
    if not claims:
        return listed
    effects: defaultdict[str, list[Claim]] = defaultdict(list)
    rulings: defaultdict[str, dict[State, float]] = defaultdict(dict)
    for claim in sorted(claims, key=lambda claim: claim.contributor):  # the last ruling wins
        passes_to_another = claim.attribute == "possession" and claim.place not in ("", "agent")
        if claim.role == "patient" and not claim.when and not passes_to_another:
            if claim.stance == "overrules":
                rulings[claim.noun][_state(claim)._replace(full=False)] = claim.confidence
            else:
                effects[claim.noun].append(claim)
    senses: Senses = {}
    for kind, each in effects.items():
        named = [claim for claim in each if claim.attribute in names and not kind]
        named += [c for c in _main(each) if c.attribute in may_name and kind]
        named += _main([claim for claim in each if claim.source != _SELECTIVE_SOURCE])
        if named:
            senses[kind] = tuple(dict.fromkeys(map(_state, named)))
    senses |= {kind: states if kind else (*states, *senses.get("", ())) for kind, states in listed.items()}
    for kind, ruled in sorted(rulings.items()):
        states = senses.get(kind, senses.get("", ()))
        kept = [state for state in states if ruled.get(state._replace(full=False), 1) >= _REMOVED_BELOW]
        known = {state[:2] for state in kept} | {
            _state(claim)[:2] for claim in (*effects[kind], *effects[""])
        }
        kept += [state for state, p in ruled.items() if p >= MAIN_EFFECT and state[:2] not in known]
        if tuple(kept) != states:  # else a wider kind's sense may still apply
            senses[kind] = tuple(kept)
    return senses


def moves_something(claims: Sequence[Claim]) -> bool:
    """Whether the main effect of a verb's general sense is that something comes to or leaves a place."""
    ordered = sorted(claims, key=lambda claim: (claim.stance == "overrules", claim.contributor))
    latest = {claim[3:7]: claim for claim in ordered if not claim.noun}
    return any(claim.attribute == "location" for claim in _main(list(latest.values())))


def _main(effects: list[Claim]) -> list[Claim]:
    surest = max([MAIN_EFFECT, *(claim.confidence for claim in effects)])
    return [claim for claim in effects if claim.confidence == surest]


def _state(effect: Claim) -> State:
    """The verb alone does not say where a thing goes."""
    value = CHANGED if effect.attribute == "location" else effect.value
    return State(effect.attribute, value, full=effect.full)
