"""Steps in the wrong order: a sentence brings about a state that an earlier one already relied on."""

from collections.abc import Iterator
from dataclasses import replace

from ....core.vocabulary import ATTRIBUTES
from ....language.wording import describe_state
from ...world.rules import LIKELY, Rule
from ...world.things import Thing
from ..conflicts import Conflict, Pair
from ..simulation import Simulation
from ..verdict_tuning import INFERRED
from .clues import ties

TOO_LATE = "too late"
"""The probe's class for such conflicts, and their kind."""

_READYING = {
    **{("possession", "held"): "in hand", ("presence", "present"): "there", ("openness", "open"): "open"},
    **{("running", "on"): "on", ("power", "powered"): "powered", ("burning", "lit"): "lit"},
    **{("visibility", "visible"): "in sight", ("wearing", "removed"): "off", ("wearing", "worn"): "on"},
}
"""The states that a step may rely on without naming their thing, and how to say them."""
_ENDING = {"absent", "failed", "released", "closed", "locked", "off", "out", "unpowered", "hidden", "asleep"}
"""Values that end a thing's use, so that no earlier step is waiting for them."""


def late_steps(simulation: Simulation, pair: Pair) -> Iterator[Conflict]:
    """One for each state that the later sentence brings about and the earlier one may have needed.

    The probability is that of the state, given that the later sentence should have come first.
    """
    because, sentence = pair
    cued = {each.entity for each in simulation.suspicions if each.pair == pair and not each.needs}
    earlier = [each.thing for each in simulation.appearances[because - 1]]
    for thing, _, central, verb in simulation.appearances[sentence - 1]:
        if not (thing.label and thing.kinds) or thing.is_a("abstraction"):
            continue
        rule = simulation.scene.rules.rule(verb, thing.noun)
        if thing.is_a("person"):
            if rule.goes and thing in earlier:
                yield from _placed(simulation, pair, thing, 1 if thing.label in cued else INFERRED)
            continue
        first = next((each for each in earlier if each is thing or each.noun == thing.noun), thing)
        tied = first.label in cued or any("rival" not in tie for tie in ties(simulation, because, thing))
        if central and rule.places and tied:
            yield from _placed(simulation, pair, thing, INFERRED)
        elif central and (state := _brought_about(rule)) and (tied or state in _READYING):
            sure = tied and (state in _READYING or _relied_on(simulation, because, first, *state))
            words = _READYING.get(state) or describe_state(*state)
            yield replace(_as_conflict(pair, first, *state, words), probability=1 if sure else INFERRED)


def _brought_about(rule: Rule) -> tuple[str, str] | None:
    if rule.needs("patient", "visibility", "hidden"):
        return "visibility", "visible"
    if rule.takes and not (rule.places or rule.makes("wearing") or rule.makes("running")):
        return "possession", "held"
    if rule.brings_about:
        return "presence", "present"
    states = (
        (fact.attribute, "open" if fact.value == "unlocked" else fact.value)
        for fact in rule.causes
        if fact.role == "patient" and fact.probability >= LIKELY
    )
    main = next((each for each in states if each[1] in ATTRIBUTES.get(each[0], ())), None)
    return main if main and main[0] != "location" and main[1] not in _ENDING else None


def _relied_on(simulation: Simulation, because: int, thing: Thing, attribute: str, value: str) -> bool:
    if simulation.states[because - 1].get(thing.label, {}).get(attribute) == value:
        return True
    verbs = (each.verb for each in simulation.appearances[because - 1] if each.thing is thing)
    rules = simulation.scene.rules
    return any(rules.rule(verb, thing.noun).needs("patient", attribute, value) for verb in verbs)


def _placed(simulation: Simulation, pair: Pair, thing: Thing, chance: float) -> Iterator[Conflict]:
    """Only if the later sentence names the place, and the simulator has the thing nowhere else before."""
    before, after = (simulation.states[at - 1].get(thing.label, {}).get("location", "") for at in pair)
    relation, _, label = after.partition(" ")
    place = next(
        (each.thing for each in simulation.appearances[pair[1] - 1] if each.thing.label == label), None
    )
    if place and (before == after or " " not in before):
        conflict = _as_conflict(pair, thing, "location", after, f"{relation} {place.words}")
        yield replace(conflict, needs="out", probability=chance)


def _as_conflict(pair: Pair, thing: Thing, attribute: str, value: str, words: str) -> Conflict:
    because, sentence = pair
    needs = next(each for each in ATTRIBUTES[attribute] if each != value)
    text = (
        f"Sentence {sentence} needs {thing.words} not to be {words} yet,"
        f" but sentence {because} already had {thing.pronoun} {words}."
    )
    return Conflict(sentence, because, thing.label, attribute, needs, value, text, 1, TOO_LATE)
